//! The Bomb, with its two fuses. Otherwise it is a plain item.

use super::explosion;
use super::item::{self, ITEM};
use crate::games::spelunky::draw::SPARK;
use crate::games::spelunky::fields::{FUSE, HELD, STICKY, VX, VY};
use crate::games::spelunky::prelude::*;

/// The last part of the fuse's time.
const QUICK_FUSE: i32 = 39;

pub static SPEC: Spec = Spec {
    name: "bomb",
    label: "Bomb",
    palette: Some((Group::Items, 8)),
    fields: placed![states![Unlit, Lit], FUSE, STICKY, VX, VY, HELD],
    recorded: &[Column::Speeds, Column::State, Column::Held],
    numbers: &[
        FuseTime.is(119.0),
        ThrowSpeed.is(8.0),
        ThrowRise.is(3.0),
        Gravity.is(0.6),
        HitSpeed.is(2.0),
        Damage.is(1.0).called(&["bomb-hit-damage", "Thrown Bomb's damage"]),
    ],
    shapes: &[Shape::new(Pose::Only, &[[-3, -3, 3, 3]])],
    outline: |_| Some(&OUTLINE),
    start: |bomb, _| bomb.state = State::Unlit,
    count_alarms: burn,
    blasted: Some(be_blasted),
    art: ART,
    draw,
    ..ITEM
};

pub fn light(numbers: &Numbers, bomb: &mut Object) {
    let steps = numbers.whole(bomb, FuseTime);
    if steps > QUICK_FUSE {
        (bomb.state, bomb.slow_fuse) = (State::Lit, Alarm(steps - QUICK_FUSE));
    } else {
        light_quick_fuse(bomb, steps);
    }
}

pub fn light_quick_fuse(bomb: &mut Object, steps: i32) {
    (bomb.state, bomb.alarm) = (State::Lit, Alarm(steps));
}

/// Until it explodes, or 0 if it is not lit.
pub fn steps_left(bomb: &Object) -> i32 {
    let (slow, quick) = (bomb.slow_fuse, bomb.alarm);
    let is_reset = slow.is_running() && (!quick.is_running() || slow.0 <= quick.0);
    if is_reset { slow.0 + QUICK_FUSE } else { quick.0 }
}

pub fn burn(game: &mut Tick, bomb: &mut Object) {
    if bomb.slow_fuse.count_down() {
        bomb.alarm = Alarm(QUICK_FUSE);
        game.log.tell(bomb, Routine::SlowFuseEnded { steps: QUICK_FUSE });
    } else if bomb.alarm.count_down() {
        game.log.tell(bomb, Change::Exploded);
        explode(game, bomb);
    }
}

pub fn explode(game: &mut Tick, bomb: &mut Object) {
    game.destroy(bomb);
    explosion::start(game, bomb.kind, bomb.middle());
}

/// Knocks it away from an explosion or a Magma Man.
pub fn push(game: &mut Tick, bomb: &mut Object, source: &Figure) {
    bomb.vx = Facing::left_if(bomb.x < source.x).by(game.roll(2, 3));
    if bomb.y < source.y {
        bomb.vy = Real(-game.roll(2, 3));
    }
}

fn be_blasted(game: &mut Tick, explosion: &mut Object, bomb: &mut Object) {
    let steps = 4 + game.chance.die(5);
    light_quick_fuse(bomb, steps);
    push(game, bomb, explosion);
    bomb.host = None;
    game.log.tell(bomb, Change::LitByBlast { steps });
}

fn draw(brush: &mut Brush, bomb: &Object) {
    let ((x, y), clock, is_lit) = (bomb.pixel(), brush.clock as usize, bomb.state == State::Lit);
    let pace = if bomb.alarm.is_running() { 2 } else { 8 };
    let sheet = ART.frame(if is_lit { clock / pace } else { 0 });
    item::draw(brush, bomb, sheet.recolored(if bomb.is_sticky { PASTED } else { b"" }));
    if is_lit {
        brush.stamp(SPARK.frame(clock / 2), x + 1, y - 7);
    }
}

/// On the tip of an Arrow.
pub fn draw_lit(brush: &mut Brush, x: i32, y: i32) {
    brush.sprite(ART.frame(brush.beat()), x, y);
}

/// The colours of a sticky one.
pub const PASTED: &[u8] = b"EGBg";

#[rustfmt::skip]
const OUTLINE: Outline = Outline { first_row: -3, rows: &[
    [-1, 1], [-2, 2], [-3, 3], [-3, 3], [-3, 3], [-2, 2], [-1, 1],
] };

/// Cold, and flashing.
const ART: Sheet = sheet!(
    "
....hh.. ....hh..
...ee... ...ee...
..EEEE.. ..rrrr..
.EwwEEE. .rwwrrr.
EEwEEEEB rrwrrrrR
EEEEEEEB rrrrrrrR
EEEEEEBB rrrrrrRR
.EEEBBB. .rrrRRR.
..BBBB.. ..RRRR..
"
);
