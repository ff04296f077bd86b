//! The Bomb's two fuses. Otherwise it is a plain item.

use super::explosion;
use crate::games::spelunky::object::Alarm;
use crate::games::spelunky::prelude::*;

const SLOW_FUSE: i32 = 80;
const QUICK_FUSE: i32 = 39;

pub fn light(bomb: &mut Object) {
    (bomb.state, bomb.slow_fuse) = (State::Lit, Alarm(SLOW_FUSE));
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
        tell!(game, bomb, Routine:
            "This Bomb's slow fuse has burned out. The quick one takes {QUICK_FUSE} steps.");
    } else if bomb.alarm.count_down() {
        tell!(game, bomb, Change: "This Bomb's fuse runs out, and it explodes.");
        explode(game, bomb);
    }
}

pub fn explode(game: &mut Tick, bomb: &mut Object) {
    game.destroy(bomb);
    explosion::start(game, bomb);
}

/// Knocks it away from an explosion or a Magma Man.
pub fn push(game: &mut Tick, bomb: &mut Object, source: &Figure) {
    bomb.vx = Facing::left_if(bomb.x < source.x).by(game.roll(2, 3));
    if bomb.y < source.y {
        bomb.vy = Real(-game.roll(2, 3));
    }
}
