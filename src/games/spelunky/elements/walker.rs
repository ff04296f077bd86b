//! What the Snake, Mantrap, Caveman, Hawkman, Yeti and Vampire share.

use super::strike::{FAST, TOSS};
use crate::games::spelunky::area::Offsets;
use crate::games::spelunky::object::{GRAVITY, LIGHT_GRAVITY, count_down};
use crate::games::spelunky::prelude::*;

const MARGIN_BEFORE_VIEW: i32 = 20;
const MARGIN_PAST_VIEW: i32 = 4;
const FASTEST_FALL: f64 = 10.0;
const LIMP_BODY: Offsets = [2, 6, 13, 15];
const REST_ODDS: u32 = 100;
const PACE: f64 = 1.5;

/// The start of the turn. It gives the contacts, unless the monster is too far off to act.
pub fn open(game: &mut Tick, monster: &mut Object) -> Option<Contacts> {
    if !game.view.is_near(monster, MARGIN_BEFORE_VIEW, MARGIN_PAST_VIEW) {
        return None;
    }
    if monster.is_held {
        monster.stop();
        sit_in_hands(game.player, monster);
        monster.is_held = game.player.holding.is_some() && monster.is_limp();
    }
    meet_liquids(game, monster);
    if monster.state == State::Stunned && monster.is_faster_than(FAST) {
        bowl_over(game, monster);
    }

    monster.advance(game.tiles, game.clock);
    if !monster.is_held && !matches!(monster.state, State::Hang | State::Fly) {
        monster.vy = (monster.vy + monster.gravity).at_most(FASTEST_FALL);
    }
    let contacts = monster.contacts(game.tiles);
    check_death(game, monster);
    if contacts.floor && monster.state != State::Stunned {
        monster.vy = Real::ZERO;
    }
    Some(contacts)
}

pub fn sit_in_hands(player: &Player, monster: &mut Figure) {
    monster.facing = player.facing;
    monster.x = player.x - player.facing.pick(12, 4);
    monster.y = player.y - if player.is_low() { 10 } else { 12 };
}

fn meet_liquids(game: &mut Tick, monster: &mut Object) {
    let (x, y) = (monster.x + i32::from(monster.shape.width / 2), monster.y);
    let height = i32::from(monster.shape.height);
    monster.is_swimming = game.tiles.has(Terrain::WATER, x, y + height / 2);
    monster.gravity = match monster.kind {
        Kind::Vampire if monster.state == State::Stunned => GRAVITY,
        Kind::Vampire => LIGHT_GRAVITY,
        _ if monster.is_swimming => LIGHT_GRAVITY,
        _ => GRAVITY,
    };
    if game.tiles.has(Terrain::LAVA, x, y - 1) {
        tell!(game, monster, Change: "This {monster} has sunk under the lava, and is destroyed.");
        game.destroy(monster);
    }
    if game.tiles.has(Terrain::LAVA, x, y + height - 2) {
        if monster.hp > 0 {
            tell!(game, monster, Change:
                "This {monster} is in lava, and loses all its hit points.");
            game.scatter(Debris::Flames, monster.middle());
        }
        (monster.hp, monster.gravity) = (0, Real::ZERO);
        monster.launch(0.0, 0.1);
    }
}

/// A flung monster strikes the first other one in its way, and is none the worse.
fn bowl_over(game: &mut Tick, flung: &Object) {
    let area = Area::at(flung.x, flung.y, [0, 0, 16, 16]);
    let Some(slot) = game.objects.first_reached(Kinds::MONSTERS, area, flung.id) else { return };
    game.with(slot, |game, victim| {
        let (was_limp, is_stunnable) = (victim.is_limp(), victim.kind.is(Kinds::STUNNABLE));
        if victim.is_invincible || victim.kind == Kind::MagmaMan || was_limp && is_stunnable {
            return;
        }
        game.wound(victim, 1);
        if !was_limp {
            victim.vx = flung.vx;
        }
        if is_stunnable {
            victim.stun();
            victim.vy = TOSS;
        }
        tell!(game, victim, Change:
            "A flung {flung} strikes this {victim}: its hit points fall by 1 to {}.", victim.hp);
    });
}

fn check_death(game: &mut Tick, monster: &mut Object) {
    let is_buried = |depth: i32| game.tiles.block_at(monster.x + 8, monster.y + depth);
    let is_crushed = match monster.kind {
        Kind::Snake => is_buried(8),
        Kind::Mantrap => false,
        _ if monster.is_limp() => is_buried(12),
        _ => !monster.is_held && is_buried(8),
    };
    if is_crushed {
        tell!(game, monster, Change: "This {monster} is inside a block, and is crushed.");
        game.shatter(monster);
    }
    if monster.hp < 1 && !monster.kind.is(Kinds::HUMANOIDS) {
        tell!(game, monster, Change: "This {monster} has no hit points left, and dies.");
        game.shatter(monster);
    } else if monster.hp < 1 && monster.state != State::Stunned {
        monster.state = State::Dead;
    }
}

pub fn rest(game: &mut Tick, monster: &mut Object, reason: &str) {
    (monster.state, monster.timer) = (State::Idle, 20 + game.chance.die(31));
    monster.vx = Real::ZERO;
    tell!(game, monster, Routine:
        "This {monster} {reason}, and rests for {} steps (a roll from 20 to 50).", monster.timer);
}

/// Tells whether it did.
pub fn rest_by_chance(game: &mut Tick, monster: &mut Object) -> bool {
    let rests = game.chance.one_in(REST_ODDS);
    if rests {
        rest(game, monster, "rolls its 1 in 100");
    }
    rests
}

/// Walks on, unless the ground ends.
pub fn pace(game: &mut Tick, monster: &mut Object) {
    monster.vx = monster.facing.by(PACE);
    if !has_ground(game.tiles, monster, monster.facing) {
        rest(game, monster, "has no ground ahead");
        // QUIRK(a_resting_caveman_slides_over_the_edge): he alone keeps his speed when he stops
        // at an edge. Evidence: the recording objects/caveman-wanders.
        if monster.kind == Kind::Caveman {
            monster.vx = monster.facing.by(PACE);
        }
    }
}

pub fn set_off(game: &mut Tick, monster: &mut Object) {
    (monster.state, monster.facing) = (State::Walk, Facing::left_if(game.chance.one_in(2)));
    tell!(game, monster, Routine:
        "This {monster} has rested, and a roll of 1 in 2 sends it {}.", monster.facing.name());
}

pub fn has_wall(tiles: &Tiles, monster: &Figure, side: Facing) -> bool {
    tiles.block_at(monster.x + side.pick(-1, 16), monster.y)
}

pub fn has_ground(tiles: &Tiles, monster: &Figure, side: Facing) -> bool {
    tiles.block_at(monster.x + side.pick(-1, 16), monster.y + 16)
}

/// Contact on either side turns it.
pub fn turn_at_walls(monster: &mut Figure, contacts: Contacts) {
    if contacts.side() {
        monster.turn_round();
    }
}

pub fn rise_if_embedded(tiles: &Tiles, monster: &mut Figure) {
    if monster.is_embedded(tiles) {
        monster.y -= 2;
    }
}

/// The action of the stunned state.
pub fn lie_stunned(game: &mut Tick, monster: &mut Object, contacts: Contacts) {
    let pose = match (monster.vx == 0.0, monster.has_rebounded) {
        _ if monster.kind == Kind::Mantrap => Pose::Dazed,
        _ if monster.kind == Kind::Vampire && contacts.floor => monster.pose(),
        (true, _) if monster.hp > 0 => Pose::Dazed,
        (_, true) if monster.vy < 0.0 => Pose::Rebound,
        (_, true) => Pose::Drop,
        (true, false) => Pose::TumbleStill,
        (false, false) => Pose::Tumble,
    };
    monster.take_pose(pose);
    monster.has_rebounded |= contacts.floor;
    if (monster.is_held || contacts.floor) && !count_down(&mut monster.timer) && monster.hp > 0 {
        tell!(game, monster, Change: "This {monster}'s stun timer has run out, and it wakes.");
        monster.state = State::Idle;
        if std::mem::take(&mut monster.is_held) {
            (game.player.holding, game.player.remembered) = (None, None);
        }
    }
}

pub fn limp_physics(monster: &mut Figure, contacts: Contacts) {
    monster.body = LIMP_BODY;
    if contacts.side() {
        monster.x += if contacts.right { -1 } else { 1 };
        monster.bounce_off_wall();
    }
    if contacts.floor {
        monster.vy =
            if monster.vy > 1.0 { -monster.vy * 0.5 } else { monster.vy.unless_under(1.0) };
        monster.drag();
    } else if contacts.ceiling {
        monster.y += 1;
    }
}
