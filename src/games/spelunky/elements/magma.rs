//! The Magma Man, and the drop that he falls as.

use super::{bomb, humanoid, item, walker};
use crate::games::spelunky::chance::Chance;
use crate::games::spelunky::object::count_down;
use crate::games::spelunky::player::harm;
use crate::games::spelunky::prelude::*;

const MELTING_ODDS: u32 = 6;
const DROP_TURNS: i32 = 60;
const DROP_MARGIN: i32 = 4;
const BURN: i32 = 2;
const BURN_STUN: i32 = 50;

/// His hit points are the steps that he has left to live.
pub fn man_turn(game: &mut Tick, man: &mut Object) {
    count_down(&mut man.hp);
    if man.hp < 1 || game.tiles.block_at(man.x + 8, man.y + 8) {
        if man.state != State::Dead {
            let reason = if man.hp < 1 { "has burned his last hit point" } else { "is in a block" };
            tell!(game, man, Change: "This Magma Man {reason}, and dies.");
        }
        man.stop();
        man.enter(State::Dead, Pose::Dead);
    }
    let contacts = man.contacts(game.tiles);
    if contacts.floor {
        man.vy = Real::ZERO;
    } else {
        melt(game, man, Kind::Magma.hit_points(), "has no floor");
    }
    if man.state == State::Idle {
        count_down(&mut man.timer);
        if man.timer < 1 {
            walker::set_off(game, man);
            if game.chance.one_in(MELTING_ODDS) {
                melt(game, man, man.hp, "rolled 1 in 6 on setting off");
            }
        }
    } else if man.state == State::Walk {
        humanoid::walk(game, man, contacts);
    }
    man.advance(game.tiles, game.clock);
    walker::rise_if_embedded(game.tiles, man);
    if man.state != State::Dead {
        let pose = if man.vx == 0.0 { Pose::Stand } else { Pose::Run };
        man.take_pose(pose);
    }
}

fn melt(game: &mut Tick, man: &mut Object, hit_points: i32, reason: &str) {
    game.destroy(man);
    let mut drop = game.make(Kind::Magma, man.middle());
    drop.hp = hit_points;
    let drop = game.objects.add(drop);
    tell!(game, man, Change: "This Magma Man {reason}, and melts into a drop.");
    tell!(game, drop, Change: "This drop is a Magma Man who {reason}.");
}

pub fn burst(game: &mut Tick, man: &mut Object) {
    tell!(game, man, Change: "An explosion bursts this Magma Man into two drops.");
    game.shatter(man);
    for _ in 0..2 {
        let mut drop = game.make(Kind::Magma, (man.x + 8, man.y - 4));
        drop.vy = Real(-game.roll(1, 3));
        let drop = game.objects.add(drop);
        tell!(game, drop, Change: "This drop comes from a Magma Man that an explosion burst.");
    }
}

pub fn start_drop(drop: &mut Object, chance: &mut Chance) {
    (drop.state, drop.timer) = (State::Flying, DROP_TURNS);
    drop.vx = chance.fraction(4) - chance.fraction(4);
    drop.vy = Real(-1.0) - chance.fraction(2);
    drop.gravity = Real::from(1 + chance.die(6)) * 0.1;
}

pub fn drop_turn(game: &mut Tick, drop: &mut Object) {
    let is_in_view = game.view.area().grown(DROP_MARGIN).holds(drop.x, drop.y);
    if !count_down(&mut drop.timer) || !is_in_view {
        let reason = if is_in_view { "has lasted its 60 steps" } else { "has left the view" };
        tell!(game, drop, Change: "This Magma drop {reason}, and is gone.");
        game.destroy(drop);
    }
    drop.advance(game.tiles, game.clock);
    item::gain_speed(drop);
    let contacts = drop.contacts(game.tiles);
    if contacts.ceiling {
        drop.bounce_off_ceiling();
    }
    if contacts.side() {
        drop.bounce_off_wall();
    }
    if contacts.floor {
        drop.stop();
        drop.enter(State::Forming, Pose::Forming);
    }
}

pub fn finish_pose(game: &mut Tick, burner: &mut Object) {
    if burner.state == State::Forming {
        let mut man = game.make(Kind::MagmaMan, (burner.x - 8, burner.y - 8));
        man.hp = burner.hp;
        let man = game.objects.add(man);
        game.destroy(burner);
        tell!(game, burner, Change: "This drop has landed, and forms a Magma Man.");
        tell!(game, man, Change:
            "This Magma Man forms from a drop, with {} hit points. He burns one a step.", man.hp);
    } else if burner.pose() == Pose::Dead {
        game.destroy(burner);
    }
}

pub fn quench_drops(game: &mut Tick, liquid: Terrain) {
    for place in 0..game.objects.of_kind(Kind::Magma).len() {
        game.with(game.objects.of_kind(Kind::Magma)[place], |game, drop| {
            if drop.is_active() && drop.frame_box().is_some_and(|it| game.tiles.reaches(liquid, it))
            {
                tell!(game, drop, Change: "This Magma drop touches liquid, and is gone.");
                game.shatter(drop);
            }
        });
    }
}

pub fn burn_player(game: &mut Tick, burner: &mut Object) {
    if game.player.immunity > 0 {
        return;
    }
    let lost = harm::hurt_if_alive(game, BURN);
    let player = &mut *game.player;
    (player.immunity, player.is_stunned, player.stun_time) =
        (harm::IMMUNITY, true, harm::SHORT_STUN);
    let away = Facing::left_if(player.x < burner.x);
    player.launch(away.by(6.0), -4.0);
    tell!(game, player, Hurt: "A {burner} burns the player: he loses {lost} life, and is stunned.");
}

pub fn burn_monster(game: &mut Tick, burner: &mut Object, monster: &mut Object) {
    monster.lose(BURN);
    (monster.state, monster.timer) = (State::Stunned, BURN_STUN);
    // QUIRK(a_burnt_monster_is_thrown_toward_the_fire): the push is the reverse of the player's.
    // No recording shows it.
    let toward = Facing::left_if(monster.x > burner.x);
    monster.launch(toward.by(3.0), -4.0);
    game.play(Sound::Hit);
    tell!(game, monster, Change:
        "A {burner} burns this {monster}: its hit points fall by {BURN} to {}, and it is stunned.",
        monster.hp);
}

pub fn light_bomb(game: &mut Tick, man: &mut Object, bomb: &mut Object) {
    if bomb.state == State::Unlit {
        let steps = 8 + game.chance.die(5);
        bomb::light_quick_fuse(bomb, steps);
        game.play(Sound::Fuse);
        tell!(game, bomb, Change:
            "A Magma Man lights this Bomb, with a fuse of {steps} steps (a roll from 8 to 12).");
    }
    bomb::push(game, bomb, man);
    if bomb.is_held {
        game.player.holding = None;
    }
}
