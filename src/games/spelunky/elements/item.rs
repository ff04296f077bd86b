//! The turn that the Fish Bone, Rock, Arrow, Bomb, Cape and Damsel share.

use super::{bomb, dart, strike};
use crate::games::spelunky::object::GRAVITY;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::view::ITEM_MARGIN;

const FASTEST_FALL: f64 = 8.0;
const FASTEST_GAIN: f64 = 6.0;
const LAVA_REACH: i8 = 3;
const SINKING: f64 = 0.05;
const MELTING_DEPTH: f64 = 5.0;

pub fn turn(game: &mut Tick, item: &mut Object) {
    if !game.view.is_near(item, ITEM_MARGIN, ITEM_MARGIN) {
        if !item.is_still() {
            tell!(game, item, Refusal:
                "This {item} is 16 or more pixels outside the view, so it hangs where it is and \
                 keeps its speed.");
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
    let below = match (item.kind, player.is_low()) {
        (Kind::Damsel, true) => 2,
        (Kind::Damsel | Kind::Jar | Kind::Skull, false) => 0,
        (_, true) => 4,
        (_, false) => 2,
    };
    (item.x, item.y) = (player.x + player.facing.by(4.0), player.y + below);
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
    let gravity = dart::gravity(game, item, contacts.floor);
    if !contacts.floor && !item.is_stuck {
        item.vy += gravity;
    }
    item.vy = item.vy.at_most(FASTEST_FALL);

    if contacts.side() {
        item.bounce_off_wall();
        if item.vx != 0.0 {
            tell!(game, item, Routine:
                "This {item} bounces off a wall at half its speed: {} across.", item.vx);
        }
    }
    if contacts.floor {
        land(game, item);
    }
    if !dart::lodge(game, item, contacts) && !item.is_stuck {
        item.x += contacts.away_from_wall();
    }
    if item.has_contact(game.tiles, Side::Ceiling, 1) {
        if item.vy < 0.0 {
            item.bounce_off_ceiling();
            tell!(game, item, Routine:
                "This {item} bounces off the ceiling, and falls at {}.", item.vy);
        } else {
            item.y += 1;
        }
    }

    // QUIRK(lighter_gravity_lasts_one_free_step): the test for lava resets the gravity of every
    // item that it does not catch, so a Fish Bone's or an Arrow's own 0.2 is used once at most.
    // Evidence: the recording fish-bone/first-step-gravity.
    item.is_fresh = false;
    if !sink_in_lava(game, item) {
        item.gravity = GRAVITY;
    }
    if is_under_lava(game.tiles, item) {
        melt(game, item);
    }
}

/// Moves, and leaves a dot on its path.
pub fn advance(game: &mut Tick, item: &mut Object) {
    if !item.is_still() {
        item.advance(game.tiles, game.clock);
        if item.kind != Kind::Damsel {
            game.effects.mark_path(item.x, item.y, strike::is_fast(game.settings, item));
        }
    }
}

/// The gravity of a Jar, a Skull or a Magma drop, which can overshoot its limit.
pub fn gain_speed(object: &mut Object) {
    let gain = if object.vy < FASTEST_GAIN { object.gravity } else { Real::ZERO };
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
        tell!(game, item, Routine:
            "This {item} lands at {fall} and bounces at half that. The floor cuts its speed \
             across to {}.", item.vx);
    }
}

/// Tells whether lava has caught it.
pub fn sink_in_lava(game: &mut Tick, item: &mut Object) -> bool {
    let is_caught = game.tiles.reaches(Terrain::LAVA, item.area(LAVA_REACH));
    if is_caught {
        if item.gravity != 0.0 && item.kind != Kind::Damsel {
            tell!(game, item, Change:
                "This {item} touches lava, so it stops, and sinks 0.05 of a pixel a step.");
            game.scatter(Debris::Flames, item.middle());
        }
        item.stop();
        item.gravity = Real::ZERO;
        item.y += SINKING;
    }
    is_caught
}

pub fn is_under_lava(tiles: &Tiles, item: &Object) -> bool {
    tiles.has(Terrain::LAVA, item.x, item.y - MELTING_DEPTH)
}

fn melt(game: &mut Tick, item: &mut Object) {
    tell!(game, item, Change: "This {item} has sunk 5 pixels under the lava, and is destroyed.");
    if item.kind == Kind::Bomb {
        bomb::explode(game, item);
    } else {
        game.scatter(Debris::Flames, item.middle());
        game.destroy(item);
    }
}
