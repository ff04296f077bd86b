//! The sceptre's wave, which follows the nearest monster through blocks.

use super::SHOT;
use crate::games::spelunky::fields::FARTHEST;
use crate::games::spelunky::physics::area::Offsets;
use crate::games::spelunky::physics::tiles::CELL;
use crate::games::spelunky::prelude::*;

const STRAIGHT_TURNS: i32 = 5;
const STRAIGHT_SPEED: f64 = 6.0;

pub(super) const WAVE: Spec = Spec {
    fields: placed![],
    recorded: &[],
    animation_rate: 0.25,
    finish_pose: Some(|game, wave| {
        game.log.tell(wave, Deed::Faded);
        game.destroy(wave);
    }),
    draw,
    ..SHOT
};

pub static SPEC: Spec = Spec {
    name: "wave",
    label: "Wave",
    palette: Some((Group::Shots, 10)),
    numbers: &[Damage.is(3.0), FlightSpeed.is(2.0)],
    shapes: &[Shape::new(Pose::Only, &FRAMES)],
    start: |wave, _| wave.timer = STRAIGHT_TURNS,
    turn: Some(turn),
    ..WAVE
};

const FRAMES: [Offsets; 25] = {
    let mut frames = [[-6, -6, 5, 5]; _];
    (frames[0], frames[1], frames[2]) = ([-1, -1, 0, 0], [-2, -2, 1, 1], [-3, -3, 2, 2]);
    (frames[3], frames[4], frames[24]) = ([-5, -5, 4, 4], [-5, -5, 4, 4], [-7, -7, 6, 6]);
    frames
};

fn turn(game: &mut Tick, wave: &mut Object) {
    let is_straight = count_down(&mut wave.timer);
    if !is_straight && let Some(slot) = game.nearest_within(MONSTERS, wave.middle(), FARTHEST) {
        let (x, y) = game.objects[slot].at(8, 8);
        wave.heading = Real::heading(x - wave.x, y - wave.y);
    }
    let (heading, speed) = (wave.heading, game.numbers.of(wave, FlightSpeed));
    wave.drift_on(heading, if is_straight { STRAIGHT_SPEED } else { speed });
    end_outside_room(game, wave);
}

pub(super) fn end_outside_room(game: &mut Tick, shot: &mut Object) {
    if !game.tiles.inside().grown(CELL).meets(shot.envelope()) {
        game.log.tell(shot, Deed::LeftRoom);
        game.destroy(shot);
    }
}

/// For either kind of wave.
pub fn hit(game: &mut Tick, wave: &mut Object, victim: &mut Object) {
    super::jolt(game, wave, victim);
    if victim.kind == Kind::Damsel {
        super::spend(game, wave, victim.kind);
    }
}

/// Rings that spread.
fn draw(brush: &mut Brush, wave: &Object) {
    let (x, y) = wave.pixel();
    let radius =
        if brush.is_icon() { 6 } else { wave.frame_box().map_or(0, |area| area.right - x) + 1 };
    let colors = if wave.kind == Kind::Wave { b"ywo" } else { b"mwp" };
    for ring in 0..(radius + 1) / 2 {
        brush.disc(x, y, radius - 2 * ring, colors[(ring as usize + brush.beat()) % colors.len()]);
    }
}
