//! The Alien Lord's Psychic Wave, which follows the player through blocks.

use super::wave::WAVE;
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "psychic-wave",
    label: "Psychic Wave",
    palette: Some((Group::Shots, 9)),
    numbers: &[Damage.is(3.0), PlayerDamage.is(1.0), FlightSpeed.is(2.0), StunTime.is(40.0)],
    shapes: SHAPES,
    turn: Some(|game, wave| {
        if game.player.is_present {
            let heading = Real::heading(game.player.x - wave.x, game.player.y - wave.y);
            wave.drift_on(heading, game.numbers.of_kind(Kind::PsychicWave, FlightSpeed));
        }
    }),
    ..WAVE
};

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Only, &[
        [-1, -1, 0, 0], [-2, -2, 1, 1], [-3, -3, 2, 2], [-5, -5, 4, 4], [-5, -5, 4, 4],
        [-6, -6, 5, 5], [-6, -6, 5, 5], [-6, -6, 5, 5], [-6, -6, 5, 5], [-6, -6, 5, 5],
        [-6, -6, 5, 5], [-6, -6, 5, 5], [-6, -6, 5, 5], [-6, -6, 5, 5], [-6, -6, 5, 5],
        [-6, -6, 5, 5], [-7, -7, 6, 6],
    ]),
];
