//! What an item is and does, unless its own file says otherwise.

use super::{arrow, bomb, dart, explosion, strike};
use crate::games::spelunky::fields::{HELD, VX, VY};
use crate::games::spelunky::object::WATER_GRAVITY;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::view::ITEM_MARGIN;

const FASTEST_FALL: f64 = 8.0;
const FASTEST_GAIN: f64 = 6.0;
const LAVA_REACH: i8 = 3;
const SINKING: f64 = 0.05;
const MELTING_DEPTH: i32 = 5;

pub const ITEM: Spec = Spec {
    fields: placed![VX, VY, HELD],
    recorded: &[Column::Speeds, Column::Held],
    family: Family::Item,
    place_in_cell: (8, 12),
    turn: Some(turn),
    blasted: Some(explosion::throw_item),
    layer: Layer::Small,
    draw: |brush, item| draw(brush, item, item.spec().art),
    radius: 5,
    ..Spec::INERT
};

pub fn turn(game: &mut Tick, item: &mut Object) {
    if !game.view.is_near(item, ITEM_MARGIN, ITEM_MARGIN) {
        if !item.is_still() {
            game.log.tell(item, Refusal::OutsideView { margin: ITEM_MARGIN });
        }
        return;
    }
    if item.is_held {
        item.stop();
        sit_in_hands(game.player, item);
        item.is_held = game.player.holding.is_some();
    } else if game.tiles.block_at(item.x, item.y) {
        ease_out(game.tiles, item);
    } else {
        fly(game, item);
    }
    strike::strike(game, item);
}

pub fn sit_in_hands(player: &Player, item: &mut Figure) {
    let Grip { standing, crouching } = item.spec().grip;
    item.x = player.x + player.facing.by(4.0);
    item.y = player.y + if player.is_low() { crouching } else { standing };
}

fn ease_out(tiles: &Tiles, item: &mut Object) {
    let contacts = item.contacts(tiles);
    if contacts.ceiling && !contacts.floor {
        item.y += 1;
    } else if contacts.left != contacts.right {
        item.x += contacts.away_from_wall();
    } else {
        item.stop();
    }
}

fn fly(game: &mut Tick, item: &mut Object) {
    advance(game, item);
    let contacts = item.contacts(game.tiles);
    item.is_stuck &= contacts.side();
    let gravity = if item.is_fresh && item.spec().is_dart {
        dart::first_gravity(game, item, contacts.floor)
    } else {
        gravity(game.numbers, item)
    };
    if !contacts.floor && !item.is_stuck {
        item.vy += gravity;
    }
    item.vy = item.vy.at_most(FASTEST_FALL);

    if contacts.side() {
        item.bounce_off_wall();
        if item.vx != 0.0 {
            game.log.tell(item, Routine::OffWall { across: item.vx });
        }
    }
    if contacts.floor {
        land(game, item);
    }
    let lodges = item.kind == Kind::Arrow && arrow::lodge(game, item, contacts);
    if !lodges && !item.is_stuck {
        item.x += contacts.away_from_wall();
    }
    if item.has_contact(game.tiles, Side::Ceiling, 1) {
        if item.vy < 0.0 {
            item.bounce_off_ceiling();
            game.log.tell(item, Routine::OffCeiling { down: item.vy });
        } else {
            item.y += 1;
        }
    }

    // QUIRK(lighter_gravity_lasts_one_free_step): the test for lava resets the gravity of every
    // item that it does not catch, so a Fish Bone's or an Arrow's own 0.2 is used once at most.
    // Evidence: the recording fish-bone/first-step-gravity.
    item.is_fresh = false;
    if !sink_in_lava(game, item) {
        item.medium = Medium::Air;
    }
    if is_under_lava(game.tiles, item) {
        melt(game, item);
    }
}

pub fn gravity(numbers: &Numbers, item: &Object) -> Real {
    Real(match item.medium {
        Medium::Air => numbers.of(item, Gravity),
        Medium::Water => WATER_GRAVITY,
        Medium::Lava => 0.0,
    })
}

/// Moves, and leaves a dot on its path.
pub fn advance(game: &mut Tick, item: &mut Object) {
    if !item.is_still() {
        item.advance(game.tiles, game.clock);
        if !item.spec().is_heavy {
            game.effects.mark_path(item.x, item.y, item.is_fast(game.numbers));
        }
    }
}

/// How a Jar, a Skull or a Magma drop falls, which can overshoot its limit.
pub fn gain_speed(object: &mut Object, gravity: Real) {
    let gain = if object.vy < FASTEST_GAIN { gravity } else { Real::ZERO };
    object.vy += gain;
}

fn land(game: &mut Tick, item: &mut Object) {
    let fall = item.vy;
    item.bounce_off_floor();
    if item.vy.abs() < 1.0 {
        item.vy = Real::ZERO;
        if item.has_contact(game.tiles, Side::Floor, 0) {
            item.y -= 1;
        }
    } else {
        game.log.tell(item, Routine::OffFloor { fall, across: item.vx });
    }
}

/// Tells whether lava has caught it.
pub fn sink_in_lava(game: &mut Tick, item: &mut Object) -> bool {
    let is_caught = game.tiles.reaches(Terrain::LAVA, item.area(LAVA_REACH));
    if is_caught {
        if item.medium != Medium::Lava && item.kind != Kind::Damsel {
            game.log.tell(item, Change::CaughtInLava { sinking: Real(SINKING) });
            game.scatter(Debris::Flames, item.middle());
        }
        item.stop();
        item.medium = Medium::Lava;
        item.y += SINKING;
    }
    is_caught
}

pub fn is_under_lava(tiles: &Tiles, item: &Object) -> bool {
    tiles.has(Terrain::LAVA, item.x, item.y - MELTING_DEPTH)
}

fn melt(game: &mut Tick, item: &mut Object) {
    game.log.tell(item, Change::MeltedInLava { depth: MELTING_DEPTH });
    if item.kind == Kind::Bomb {
        bomb::explode(game, item);
    } else {
        game.scatter(Debris::Flames, item.middle());
        game.destroy(item);
    }
}

/// It stands on the bottom of its body.
pub fn draw(brush: &mut Brush, item: &Object, sheet: Sheet) {
    let ((x, y), [.., bottom]) = (item.pixel(), item.body);
    brush.sprite(sheet, x, y + i32::from(bottom) + 1 - (sheet.height + 1) / 2);
}
