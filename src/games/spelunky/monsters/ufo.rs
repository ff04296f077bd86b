//! The UFO, which sways above the player and fires down at him, and its Wreck.

use super::{FACELESS, SMALL, walker};
use crate::games::spelunky::fields::VY;
use crate::games::spelunky::items::{explosion, item};
use crate::games::spelunky::prelude::*;

const HEIGHT: i32 = 48;
const FIRING_FRAME: f64 = 16.0;
const PILOT_ODDS: u32 = 3;

pub static SPEC: Spec = Spec {
    name: "ufo",
    label: "UFO",
    palette: Some((Group::Monsters, 20)),
    fields: monster_fields![Search, Prowl, Fire, Stunned],
    letter: Some('U'),
    recorded: FACELESS,
    numbers: &[HitPoints.is(1.0), Damage.is(1.0), FlightSpeed.is(1.0)],
    body: [4, 2, 11, 13],
    shapes: SHAPES,
    start: |ufo, chance| {
        (ufo.state, ufo.facing) = (State::Search, Facing::right_if(chance.one_in(2)))
    },
    turn: Some(turn),
    finish_pose: Some(|_, ufo| {
        if ufo.pose() == Pose::Fire {
            ufo.enter(State::Prowl, Pose::Fly);
        }
    }),
    struck: Some(blow_up),
    art: ART,
    draw: |brush, ufo| {
        let colors: &[u8] = if ufo.state == State::Fire { b"Etyw" } else { b"" };
        let sprite = Sprite {
            is_flashing: ufo.state == State::Fire && ufo.frame_index() > 14,
            ..ART.recolored(colors)
        };
        brush.creature(ufo, sprite);
    },
    debris: Debris::Flames,
    bleeds: false,
    ..SMALL
};

pub static WRECK: Spec = Spec {
    name: "wreck",
    label: "Wreck",
    palette: Some((Group::Shots, 12)),
    fields: placed![VY],
    recorded: &[Column::Fall],
    inset: 8,
    place_in_cell: (0, 0),
    shapes: WRECK_SHAPES,
    turn: Some(|game, wreck| {
        wreck.drift();
        item::gain_speed(wreck, wreck.gravity(game.numbers), item::FASTEST_GAIN);
    }),
    draw: |brush, wreck| brush.creature(wreck, Sprite { slant: 0.3, ..ART.recolored(b"irgoeEyk") }),
    ..Spec::INERT
};

fn turn(game: &mut Tick, ufo: &mut Object) {
    if !walker::is_near_view(game, ufo) {
        return;
    }
    ufo.advance(game.tiles, game.clock);
    if ufo.hp < 1 {
        walker::die_if_spent(game, ufo);
        game.emit(ufo.kind, Kind::Wreck, ufo.at(0, 0), 0.0, 0.0);
    }
    match ufo.state {
        State::Search if game.player.is_game() => {
            let climb = Real(if ufo.y > game.player.y - HEIGHT { -2.0 } else { 2.0 });
            if ufo.vy == -climb {
                ufo.state = State::Prowl;
            }
            ufo.vy = climb;
            sway(game, ufo, 32, true);
        }
        State::Prowl => prowl(game, ufo),
        State::Fire => {
            ufo.stop();
            ufo.take_pose(Pose::Fire);
            if Real(ufo.frame) == FIRING_FRAME {
                game.emit(ufo.kind, Kind::Laser, ufo.at(8, 16), 0.0, 0.0);
                game.play(Sound::Shot);
            }
        }
        _ => {}
    }
}

fn prowl(game: &mut Tick, ufo: &mut Object) {
    ufo.vy = Real::ZERO;
    sway(game, ufo, 64, false);
    let (x, y) = game.player.middle();
    if y < ufo.y || y > ufo.y + 2 * HEIGHT {
        ufo.state = State::Search;
    } else if (x - (ufo.x + 8)).abs() < 8.0 {
        ufo.state = State::Fire;
        game.log.tell(ufo, Deed::TookAim);
    }
}

/// Its `reload` counts how far it has swayed, and it sways the way that it faces.
fn sway(game: &Tick, ufo: &mut Object, limit: i32, follows: bool) {
    let way = ufo.facing;
    ufo.vx = way.by(game.numbers.of(ufo, FlightSpeed));
    ufo.reload += way.sign();
    if ufo.reload * way.sign() >= limit {
        ufo.turn_round();
        if follows && (game.player.x - ufo.x) * way.sign() > 0.0 {
            ufo.reload = 0;
        }
    }
    for &wall in Facing::ALL {
        if ufo.has_contact(game.tiles, wall.into(), 1) {
            ufo.x -= wall.sign();
            (ufo.facing, ufo.reload) = (wall.reversed(), limit * wall.sign());
        }
    }
}

fn blow_up(game: &mut Tick, striker: &mut Object, ufo: &mut Object) {
    game.log.tell(ufo, Deed::BlewUp { by: striker.kind });
    game.destroy(ufo);
    explosion::start(game, ufo.kind, ufo.middle());
    if game.chance.one_in(PILOT_ODDS) {
        let pilot = game.spawn(Kind::Pilot, ufo.middle());
        game.log.tell(&pilot, Feat::WasIn { holder: ufo.kind, odds: PILOT_ODDS });
    }
}

pub fn crash(game: &mut Tick, wreck: &mut Object) {
    game.log.tell(wreck, Mechanism::Crashed);
    game.destroy(wreck);
    explosion::start(game, wreck.kind, wreck.middle());
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Fly, &[
        [0, 1, 15, 12], [0, 2, 15, 12], [0, 1, 15, 12], [0, 2, 15, 13], [0, 2, 15, 13],
        [0, 2, 15, 13], [0, 2, 15, 12], [0, 2, 15, 12],
    ]),
    Shape::new(Pose::Fire, &[
        [0, 2, 15, 13], [0, 2, 15, 13], [0, 2, 15, 13], [0, 2, 15, 13], [0, 2, 15, 13],
        [0, 2, 15, 13], [0, 2, 15, 13], [0, 2, 15, 13], [0, 2, 15, 13], [0, 2, 15, 13],
        [0, 2, 15, 13], [0, 2, 15, 13], [0, 2, 15, 13], [0, 2, 15, 14], [0, 0, 15, 15],
        [0, 0, 15, 15], [0, 0, 15, 15], [0, 1, 15, 15], [0, 2, 15, 13], [0, 2, 15, 13],
    ]),
];

#[rustfmt::skip]
const WRECK_SHAPES: &[Shape] = &[
    Shape::new(Pose::Only, &[[0, 4, 14, 13]]),
];

const ART: Sheet = sheet!(
    "
................
................
......iiii......
.....iiggii.....
....iiggggii....
....igkggkgi....
....iggggggi....
..wwwwwwwwwwww..
.eeeeeeeeeeeeee.
eeyeeyeeeeyeeyee
.EEEEEEEEEEEEEE.
....EEEEEEEE....
......EEEE......
................
................
................
"
);
