//! The Pilot, who bails out of a UFO. He is no monster until he lands as an Alien.

use super::encounter;
use crate::games::spelunky::equipment::parachute::SILK;
use crate::games::spelunky::fields::{FACING, VX, VY};
use crate::games::spelunky::prelude::*;

const DESCENT: f64 = 2.0;

pub static SPEC: Spec = Spec {
    name: "pilot",
    label: "Pilot",
    palette: Some((Group::Monsters, 21)),
    fields: placed![FACING, states![Rising, Floating], VX, VY],
    recorded: &[Column::Speeds, Column::State],
    shapes: SHAPES,
    animation_rate: 0.6,
    start: |pilot, chance| {
        (pilot.state, pilot.vy) = (State::Rising, Real(-6.0));
        pilot.facing = Facing::left_if(chance.one_in(2));
    },
    turn: Some(turn),
    meet_player: Some(meet_player),
    finish_pose: Some(|_, pilot| {
        if pilot.pose() == Pose::Open {
            pilot.take_pose(Pose::Float);
        }
    }),
    draw,
    ..Spec::INERT
};

/// He leans the way that he faces, until he is stuck against a block.
fn turn(game: &mut Tick, pilot: &mut Object) {
    let is_near = game.view.is_near(pilot, 20, 16) && pilot.x < game.view.area().right + 4;
    if !is_near {
        return;
    }
    pilot.drift();
    if pilot.state == State::Rising {
        pilot.vy += 0.5;
        if pilot.vy >= 0.0 || pilot.has_contact(game.tiles, Side::Ceiling, 1) {
            pilot.vy = Real::ZERO;
            pilot.enter(State::Floating, Pose::Open);
        }
        return;
    }
    pilot.launch(0.0, DESCENT);
    if pilot.senses_block(game.tiles, 0, 6) {
        land(game, pilot);
    } else if !pilot.is_stuck {
        pilot.vx = pilot.facing.by(1.0);
        pilot.is_stuck = pilot.senses_block(game.tiles, 8 * pilot.facing.sign(), 0);
    }
}

pub fn land(game: &mut Tick, pilot: &mut Object) {
    game.log.tell(pilot, Deed::Became(Kind::Alien));
    game.destroy(pilot);
    let alien = game.make(Kind::Alien, pilot.at(-8, -12));
    game.add_from(pilot.kind, alien);
}

fn meet_player(game: &mut Tick, pilot: &mut Object) {
    let player = &mut *game.player;
    if player.is_game() && player.is_airborne() && player.y < pilot.y - 3 {
        encounter::bounce(player);
        game.log.tell_of_player(Change::BouncedOff(pilot.kind));
        game.log.tell(pilot, Mechanism::Broken { by: Kind::Player });
        game.shatter(pilot);
    } else if player.immunity == 0 {
        encounter::maul(game, pilot);
    }
}

fn draw(brush: &mut Brush, pilot: &Object) {
    let (x, y) = pilot.pixel();
    if pilot.state == State::Floating || brush.is_icon() {
        brush.sprite(SILK.recolored(b"rpRP"), x, y - if brush.is_icon() { 3 } else { 9 });
    }
    brush.sprite(super::alien::ART.frame(1), x, y - 1);
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Rise, &[[-5, -4, 4, 6]]),
    Shape::new(Pose::Open, &[
        [-5, -6, 4, 6], [-5, -10, 4, 5], [-5, -12, 4, 4], [-5, -12, 4, 5], [-5, -12, 4, 6],
        [-5, -12, 4, 4],
    ]),
    Shape::new(Pose::Float, &[[-5, -12, 4, 4]]),
];
