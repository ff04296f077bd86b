//! The Caveman, the Hawkman and the Yeti, and what the Vampire shares with them.

use super::walker::{self, has_wall};
use super::{glance, vampire};
use crate::games::spelunky::object::count_down;
use crate::games::spelunky::prelude::*;

const HOP: f64 = -6.0;
const CHARGE: f64 = 3.0;

pub fn turn(game: &mut Tick, monster: &mut Object) {
    let Some(contacts) = walker::open(game, monster) else { return };
    let is_vampire = monster.kind == Kind::Vampire;
    match monster.state {
        state @ (State::Idle | State::Walk) => {
            let action = if state == State::Idle { idle } else { walk };
            action(game, monster, contacts);
            if is_vampire {
                vampire::sense_player(game, monster, state);
            } else {
                glance::look(game, monster);
            }
        }
        State::Stunned => walker::lie_stunned(game, monster, contacts),
        _ if is_vampire => vampire::act(game, monster, contacts),
        State::Charge => charge(game.tiles, monster, contacts),
        State::Dead => lie_dead(monster),
        _ => {}
    }

    if monster.is_limp() {
        walker::limp_physics(monster, contacts);
        if monster.is_still() && monster.hp < 1 && monster.state != State::Dead {
            monster.state = State::Dead;
            tell!(game, monster, Change:
                "This {monster} comes to rest with no hit points, and is dead.");
        }
    }
    monster.vx = (monster.vx - Facing::left_if(monster.vx < 0.0).by(0.1)).unless_under(0.5);
    choose_pose(monster);
}

fn idle(game: &mut Tick, monster: &mut Object, contacts: Contacts) {
    monster.has_rebounded &= monster.kind == Kind::Hawkman;
    if contacts.floor && Facing::ALL.iter().any(|&side| has_wall(game.tiles, monster, side)) {
        monster.vx = monster.facing.by(1.0);
        monster.vy = Real(HOP);
        monster.timer -= 10;
    }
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

pub fn walk(game: &mut Tick, monster: &mut Object, contacts: Contacts) {
    walker::turn_at_walls(monster, contacts);
    if !matches!(monster.kind, Kind::Yeti | Kind::Vampire) {
        walker::pace(game, monster);
        walker::rest_by_chance(game, monster);
    } else if contacts.floor && !walker::rest_by_chance(game, monster) {
        walker::pace(game, monster);
    }
}

fn charge(tiles: &Tiles, monster: &mut Object, contacts: Contacts) {
    monster.rate = 1.0;
    walker::turn_at_walls(monster, contacts);
    monster.vx = monster.facing.by(CHARGE);
    if monster.kind == Kind::Hawkman && contacts.floor && !tiles.block_at(monster.x, monster.y - 16)
    {
        monster.vy = Real(HOP);
    }
}

fn lie_dead(monster: &mut Object) {
    monster.take_pose(Pose::Dead);
    let is_disturbed = match monster.kind {
        Kind::Yeti => monster.vx > 0.0 || monster.vy > 0.0,
        _ => !monster.is_still(),
    };
    if is_disturbed {
        monster.state = State::Stunned;
    }
}

fn choose_pose(monster: &mut Object) {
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
