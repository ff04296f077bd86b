//! The web ball, which spreads into a web where it stops.

use super::{SHOT, wave};
use crate::games::spelunky::fields::{TIMER, VX, VY};
use crate::games::spelunky::items::item;
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "web-ball",
    label: "Web Ball",
    palette: Some((Group::Shots, 11)),
    fields: placed![states![Flying, Spreading], TIMER, VX, VY],
    recorded: &[Column::Speeds, Column::State],
    numbers: &[Gravity.is(0.2)],
    shapes: SHAPES,
    animation_rate: 1.0,
    start: |ball, chance| (ball.state, ball.timer) = (State::Flying, 20 + chance.die(81)),
    turn: Some(turn),
    finish_pose: Some(become_web),
    art: ART,
    draw: |brush, ball| {
        let is_spread = ball.state == State::Spreading && ball.frame_index() > 1;
        brush.creature(ball, if is_spread { Kind::Web.spec().art } else { ART });
    },
    ..SHOT
};

fn turn(game: &mut Tick, ball: &mut Object) {
    ball.drift();
    item::gain_speed(ball, ball.gravity(game.numbers), item::FASTEST_GAIN);
    if !count_down(&mut ball.timer) {
        ball.enter(State::Spreading, Pose::Spreading);
    }
    wave::end_outside_room(game, ball);
}

pub fn spread(_: &mut Tick, ball: &mut Object) {
    ball.enter(State::Spreading, Pose::Spreading);
    ball.stop();
}

fn become_web(game: &mut Tick, ball: &mut Object) {
    if ball.state == State::Spreading {
        game.log.tell(ball, Deed::Became(Kind::Web));
        game.destroy(ball);
        let mut web = game.make(Kind::Web, ball.at(-8, -8));
        web.state = State::Fading;
        game.add_from(ball.kind, web);
    }
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Flying, &[[-5, -5, 3, 3]]),
    Shape::new(Pose::Spreading, &[
        [-5, -5, 3, 3], [-7, -6, 5, 5], [-7, -7, 7, 7], [-8, -8, 7, 7], [-8, -8, 7, 7],
    ]),
];

const ART: Sheet = sheet!(
    "
..wwww..
.weewww.
wwwwewew
wewwweww
wwewwwee
wwweewwe
.ewwwee.
..eeee..
"
);
