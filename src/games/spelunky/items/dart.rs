//! Darts: items that start light, take an angle, and break on a strike.

use super::explosion;
use super::item::{self, ITEM};
use crate::games::spelunky::prelude::*;

pub const DART: Spec = Spec {
    recorded: &[Column::Speeds, Column::Held, Column::Angle],
    is_keepable: true,
    is_dart: true,
    turn: Some(turn),
    blasted: Some(explosion::destroy_item),
    ..ITEM
};

fn turn(game: &mut Tick, dart: &mut Object) {
    item::turn(game, dart);
    aim(dart);
}

pub fn first_gravity(game: &mut Tick, dart: &Object, is_on_floor: bool) -> Real {
    let [first, later] = [FirstGravity, Gravity].map(|stat| Real(game.numbers.of(dart, stat)));
    game.log.tell(dart, Change::FirstFreeStep { first, later, is_on_floor });
    first
}

fn aim(dart: &mut Object) {
    let (vx, vy) = (dart.vx, dart.vy);
    let slope = || Real::degrees(libm::atan((vy.abs() / vx.abs()).0));
    dart.angle = if vx > 0.0 && vy != 0.0 {
        // QUIRK(falling_to_the_right_tilts_upward): the angle is the same as for rising.
        // Evidence: the recording fish-bone/pointing.
        slope()
    } else if vx < 0.0 && vy < 0.0 {
        Real(180.0) - slope()
    } else if vx < 0.0 && vy > 0.0 {
        Real(180.0) + slope()
    } else if vx < 0.0 {
        Real(180.0)
    } else if dart.is_stuck {
        dart.angle
    } else {
        Real::ZERO
    };
}

/// Its sheet has a level frame, and one that rises at 45 degrees.
pub fn draw_along(brush: &mut Brush, dart: &Figure, (across, down): (Real, Real)) {
    let (run, rise, sheet) = (across.abs(), down.abs(), dart.spec().art);
    let level = sheet.facing(Facing::left_if(across < 0.0));
    let sprite = if rise == 0.0 {
        level
    } else if rise < run * 0.65 {
        Sprite { slant: (down / run).0, ..level }
    } else if run < rise * 0.65 {
        Sprite { slant: (run / rise).0, is_transposed: true, is_upside_down: down < 0.0, ..level }
    } else {
        Sprite { sheet: sheet.frame(1), is_upside_down: down > 0.0, ..level }
    };
    let (x, y) = dart.pixel();
    brush.sprite(sprite, x, y + 1);
}
