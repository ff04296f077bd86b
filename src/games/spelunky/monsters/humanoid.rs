//! What the monsters that stand upright, and leave a body, share.

use super::walker::{self, has_wall};
use super::{STURDY, encounter};
use crate::games::spelunky::items::strike::TOSS;
use crate::games::spelunky::prelude::*;

const HOP: f64 = 6.0;
/// The frame of a sheet that has its eyes shut, and the one that throws.
const HURT_FRAME: usize = 3;
const THROWING_FRAME: usize = 4;

pub const HUMANOID: Spec = Spec {
    fields: monster_fields![Idle, Walk, Charge, Throw, Stunned, Dead],
    finish_pose: Some(finish_throw),
    draw,
    ..STURDY
};

pub fn check_death(game: &mut Tick, monster: &mut Object) {
    if monster.is_limp() {
        walker::crush_if_buried(game, monster, 12);
    } else if !monster.is_held {
        walker::crush_if_buried(game, monster, 8);
    }
    if monster.hp < 1 && monster.state != State::Stunned {
        monster.state = State::Dead;
    }
}

pub fn idle(game: &mut Tick, monster: &mut Object, contacts: Contacts) {
    if contacts.floor && Facing::ALL.iter().any(|&side| has_wall(game.tiles, monster, side)) {
        monster.vx = monster.facing.by(1.0);
        monster.vy = Real(-HOP);
        monster.timer -= 10;
    }
    wait(game, monster, contacts);
}

/// Idles, but does not hop.
pub fn wait(game: &mut Tick, monster: &mut Object, contacts: Contacts) {
    if monster.vy < 0.0 && contacts.ceiling {
        monster.vy = Real::ZERO;
    }
    if contacts.floor {
        count_down(&mut monster.timer);
    }
    if monster.timer < 1 {
        walker::set_off(game, monster);
    }
}

/// It steers even in the air.
pub fn walk(game: &mut Tick, monster: &mut Object, contacts: Contacts) {
    walker::turn_at_walls(monster, contacts);
    walker::pace(game, monster);
    walker::rest_by_chance(game, monster);
}

pub fn walk_if_on_floor(game: &mut Tick, monster: &mut Object, contacts: Contacts) {
    walker::turn_at_walls(monster, contacts);
    if contacts.floor && !walker::rest_by_chance(game, monster) {
        walker::pace(game, monster);
    }
}

pub fn charge(game: &Tick, monster: &mut Object, contacts: Contacts) {
    monster.rate = 1.0;
    walker::turn_at_walls(monster, contacts);
    monster.vx = monster.facing.by(game.numbers.of(monster, RunSpeed));
}

pub fn lie_stunned(game: &mut Tick, monster: &mut Object, contacts: Contacts) {
    let pose = match (monster.vx == 0.0, monster.has_rebounded) {
        (true, _) if monster.hp > 0 => Pose::Dazed,
        (_, true) if monster.vy < 0.0 => Pose::Rebound,
        (_, true) => Pose::Drop,
        (true, false) => Pose::TumbleStill,
        (false, false) => Pose::Tumble,
    };
    monster.take_pose(pose);
    walker::lie_stunned(game, monster, contacts);
}

/// A body that is disturbed counts as stunned until it is at rest again.
pub fn lie_dead(monster: &mut Object, is_disturbed: bool) {
    monster.take_pose(Pose::Dead);
    if is_disturbed {
        monster.state = State::Stunned;
    }
}

/// The end of the turn.
pub fn close(game: &mut Tick, monster: &mut Object, contacts: Contacts) {
    if monster.is_limp() {
        walker::limp_physics(monster, contacts);
        if monster.is_still() && monster.hp < 1 && monster.state != State::Dead {
            monster.state = State::Dead;
            game.log.tell(monster, Change::CameToRestDead);
        }
    }
    monster.coast(0.5);
    let pose = match monster.state {
        _ if monster.is_held && monster.hp > 0 => Pose::Carried,
        _ if monster.is_held => Pose::CarriedDead,
        State::Stunned | State::Dead | State::Throw => return,
        State::Leap => Pose::Leap,
        State::Fly => Pose::Fly,
        State::Hang => Pose::Hang,
        _ if monster.vx == 0.0 => Pose::Stand,
        _ => Pose::Run,
    };
    monster.take_pose(pose);
}

/// Throws the player, or bites him where a block leaves no room for that.
pub fn seize(game: &mut Tick, monster: &mut Object) {
    if game.tiles.block_at(monster.x + 8, monster.y - 4) {
        encounter::bite(game, monster);
    } else if monster.state != State::Throw {
        throw(game, monster);
    }
}

fn throw(game: &mut Tick, monster: &mut Object) {
    let player = &mut *game.player;
    let way = Facing::right_if(player.x > monster.x + 8);
    let speed = way.by(game.numbers.of(monster, FlingSpeed));
    (monster.vx, monster.facing) = (Real::ZERO, way);
    monster.enter(State::Throw, Pose::Throw);
    (player.x, player.y) = (monster.x + way.pick(16, 0), monster.y);
    player.launch(speed, TOSS);
    (player.is_stunned, player.has_rebounded, player.flung_by) = (true, false, Some(monster.kind));
    game.log.tell_of_player(Change::Flung { by: monster.kind, way });
    game.log.tell(monster, Change::FlungPlayer);
    game.play(Sound::Throw);
    game.lose_grip(speed, TOSS);
}

fn finish_throw(_: &mut Tick, monster: &mut Object) {
    if monster.pose() == Pose::Throw {
        monster.enter(State::Idle, Pose::Stand);
    }
}

/// Which of its two steps is showing.
pub fn step_of(monster: &Figure) -> usize {
    monster.frame_index() * 2 / monster.shape.frames.len()
}

pub fn draw(brush: &mut Brush, monster: &Object) {
    let art = monster.spec().art;
    match monster.state {
        _ if monster.is_held => brush.carried(monster, art.frame(HURT_FRAME)),
        State::Stunned | State::Dead => brush.limp(monster, art.frame(HURT_FRAME), monster.hp > 0),
        State::Throw => draw_upright(brush, monster, art.frame(THROWING_FRAME)),
        _ if matches!(monster.pose(), Pose::Run | Pose::Leap) => {
            draw_upright(brush, monster, art.frame(1 + step_of(monster)));
        }
        _ => draw_upright(brush, monster, art),
    }
}

pub fn draw_upright(brush: &mut Brush, monster: &Object, sheet: Sheet) {
    let (x, y) = monster.pixel();
    brush.sprite(sheet.facing(monster.facing), x, y);
    if monster.is_invincible {
        // The game's only invincible monster has come out of the ice.
        let drip = brush.clock as i32 / 2;
        for (across, start) in [(-8, 0), (7, 5), (-5, 11), (5, 14)] {
            let y = y - 9 + (start + drip) % 16;
            brush.fill(Area::new(x + across, y, x + across, y + 1), b'i');
        }
    }
}
