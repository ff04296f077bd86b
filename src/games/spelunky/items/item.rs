//! What an item is and does, unless its own file says otherwise.

use super::{arrow, bomb, dart, explosion, strike};
use crate::games::spelunky::equipment::paste;
use crate::games::spelunky::fields::{FACING, HELD, VX, VY};
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::view::ITEM_MARGIN;

const FASTEST_FALL: f64 = 8.0;
/// What falls as a Jar does gains no speed from this on.
pub const FASTEST_GAIN: f64 = 6.0;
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

pub const HEAVY: Spec =
    Spec { is_heavy: true, grip: Grip { standing: -4, crouching: -2 }, radius: 7, ..ITEM };

/// One that points as the player faces, and can be put away.
pub const POINTING: Spec = Spec {
    fields: placed![FACING, VX, VY, HELD],
    is_keepable: true,
    turn: Some(turn_and_point),
    draw: |brush, item| draw(brush, item, item.spec().art.facing(item.facing)),
    radius: 6,
    ..ITEM
};

pub fn turn_and_point(game: &mut Tick, item: &mut Object) {
    turn(game, item);
    if item.is_held {
        item.facing = game.player.facing;
        item.take_pose(game.player.facing.pick(Pose::Left, Pose::Right));
    }
}

#[inline]
pub fn turn(game: &mut Tick, item: &mut Object) {
    if !game.view.is_near(item, ITEM_MARGIN, ITEM_MARGIN) {
        if !item.is_still() {
            game.log.tell(item, Refusal::OutsideView { margin: ITEM_MARGIN });
        }
        return;
    }
    act(game, item);
}

/// The turn, wherever the view is.
pub fn act(game: &mut Tick, item: &mut Object) {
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
    let gravity = if item.is_fresh && item.spec().is_dart && item.medium != Medium::Pitched {
        dart::first_gravity(game, item, contacts.floor)
    } else {
        item.gravity(game.numbers)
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
    if item.is_sticky && item.state == State::Lit {
        paste::cling(game, item, contacts);
    } else {
        come_clear(game, item, contacts);
    }

    // QUIRK(lighter_gravity_lasts_one_free_step): the test for lava resets the gravity of every
    // item that it does not catch, so a Fish Bone's or an Arrow's own 0.2 is used once at most.
    // Evidence: the recording fish-bone/first-step-gravity.
    item.is_fresh = false;
    if !sink_in_lava(game, item) {
        item.medium = Medium::Air;
    }
    if item.kind != Kind::Sceptre && is_under_lava(game.tiles, item) {
        melt(game, item);
    }
}

fn come_clear(game: &mut Tick, item: &mut Object, contacts: Contacts) {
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
}

/// Moves, and leaves a dot on its path.
#[inline]
pub fn advance(game: &mut Tick, item: &mut Object) {
    if !item.is_still() {
        item.advance(game.tiles, game.clock);
        if !item.spec().is_heavy {
            game.effects.mark_path(item.x, item.y, item.is_fast(game.numbers));
        }
    }
}

/// How a Jar, a Skull or a Magma drop falls, which can overshoot its limit.
pub fn gain_speed(object: &mut Object, gravity: Real, limit: f64) {
    let gain = if object.vy < limit { gravity } else { Real::ZERO };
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
#[inline]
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

#[inline]
pub fn is_under_lava(tiles: &Tiles, item: &Object) -> bool {
    tiles.has(Terrain::LAVA, item.x, item.y - MELTING_DEPTH)
}

pub fn melt(game: &mut Tick, item: &mut Object) {
    game.log.tell(item, Change::MeltedInLava { depth: MELTING_DEPTH });
    if item.kind == Kind::Bomb {
        bomb::explode(game, item);
    } else {
        game.scatter(Debris::Flames, item.middle());
        game.destroy(item);
    }
}

/// It stands on the bottom of its body.
pub fn draw(brush: &mut Brush, item: &Object, sprite: impl Into<Sprite>) {
    let ((x, y), [.., bottom], sprite) = (item.pixel(), item.body, sprite.into());
    brush.sprite(sprite, x, y + i32::from(bottom) + 1 - (sprite.sheet.height + 1) / 2);
}
