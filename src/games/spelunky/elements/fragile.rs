//! The Jar and the Skull, which have a turn of their own and act wherever the view is.

use super::strike::{FAST, KNOCK, TOSS, reach};
use super::{damsel, item, vampire};
use crate::games::spelunky::prelude::*;

const BREAKING_SPEED: f64 = 3.0;
const SKULL_WALL_SPEED: f64 = 2.0;

/// What a Jar tries in turn, each one time in so many. A Snake comes last.
const FINDS: [(&str, u32); 6] = [
    ("a gold chunk", 3),
    ("a gold nugget", 6),
    ("a big emerald", 12),
    ("a big sapphire", 12),
    ("a big ruby", 12),
    ("a Spider", 6),
];
const SNAKE_ODDS: u32 = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Smash {
    Ceiling,
    /// With the way out from it: -1, 0 or 1.
    Wall(i32),
    Floor,
    Block,
    Lava,
    Strike,
    Whip,
    Blast,
}

pub fn turn(game: &mut Tick, item: &mut Object) {
    let mut cause = None;
    if item.is_held {
        item::sit_in_hands(game.player, item);
    } else {
        cause = fly(game, item);
    }
    if item.is_faster_than(FAST) && strike(game, item) {
        cause = cause.or(Some(Smash::Strike));
    }
    if let Some(cause) = cause {
        smash(game, item, cause);
    }
}

/// Gives what broke it, if anything did.
fn fly(game: &mut Tick, item: &mut Object) -> Option<Smash> {
    item::advance(game, item);
    item::gain_speed(item);
    let (contacts, is_jar) = (item.contacts(game.tiles), item.kind == Kind::Jar);
    let mut cause = None;
    let mut breaks = |condition: bool, smash| cause = cause.or(condition.then_some(smash));

    if contacts.side() {
        let limit = if is_jar { BREAKING_SPEED } else { SKULL_WALL_SPEED };
        breaks(item.vx.abs() > limit, Smash::Wall(contacts.away_from_wall()));
        item.bounce_off_wall();
    }
    if contacts.ceiling && item.vy < 0.0 {
        breaks(!is_jar || item.vy < -BREAKING_SPEED, Smash::Ceiling);
        item.bounce_off_ceiling();
    }
    breaks(is_jar && game.tiles.block_at(item.x, item.y), Smash::Block);
    if contacts.floor {
        breaks(item.vy > BREAKING_SPEED, Smash::Floor);
        item.bounce_off_floor();
    }
    if contacts.side() {
        item.vy = Real::ZERO;
        item.x += contacts.away_from_wall();
    }
    if item.vy.abs() < 1.0 && item.has_contact(game.tiles, Side::Floor, 0) {
        item.y -= 1;
        item.vy = Real::ZERO;
    }
    item::sink_in_lava(game, item);
    breaks(item::is_under_lava(game.tiles, item), Smash::Lava);
    cause
}

/// Tells whether it struck anything.
fn strike(game: &mut Tick, item: &Object) -> bool {
    let area = item.area(reach(item.kind));
    let nearest = |kinds| game.objects.nearest_if_reached(kinds, area, item.x, item.y);
    let monster = nearest(Kinds::MONSTERS).filter(|&slot| !game.objects[slot].is_invincible);
    let damsel = nearest(Kind::Damsel.into());
    if let Some(slot) = monster {
        game.with(slot, |game, monster| strike_monster(game, item, monster));
    }
    if let Some(slot) = damsel {
        game.with(slot, |game, damsel| damsel::take_hit(game, damsel, item));
        game.player.holding = None;
    }
    monster.or(damsel).is_some()
}

fn strike_monster(game: &mut Tick, item: &Object, monster: &mut Object) {
    if !monster.kind.is(Kinds::STUNNABLE) || monster.kind == Kind::Vampire {
        game.wound(monster, 1);
        tell!(game, monster, Change:
            "A fast {item} strikes this {monster}: its hit points fall by 1 to {}.", monster.hp);
        vampire::feed(game, monster, monster.middle());
    } else if monster.state != State::Stunned {
        monster.stun();
        monster.vy = TOSS;
        game.play(Sound::Hit);
        tell!(game, monster, Change: "A fast {item} stuns this {monster}, but takes no hit point.");
    }
    monster.vx = item.vx * KNOCK;
}

pub fn smash(game: &mut Tick, item: &mut Object, cause: Smash) {
    let reason = match cause {
        Smash::Ceiling => "it hit the ceiling too fast",
        Smash::Wall(_) => "it hit a wall too fast",
        Smash::Floor => "it landed faster than 3",
        Smash::Block => "it is inside a block",
        Smash::Lava => "it has sunk under the lava",
        Smash::Strike => "it struck someone at a speed over 2",
        Smash::Whip => "the whip's lash touched it",
        Smash::Blast => "an explosion touched it",
    };
    tell!(game, item, Change: "This {item} breaks: {reason}.");
    if game.player.holding == Some(item.id) {
        game.player.remembered = None;
    }
    game.shatter(item);
    game.play(Sound::Break);
    if item.kind == Kind::Jar {
        // QUIRK(a_whipped_jar_is_searched_twice): the whip tries the list of contents, and so
        // does the breaking. No recording shows it: every recorded Jar is empty.
        for _ in 0..if cause == Smash::Whip { 2 } else { 1 } {
            spill(game, item, cause);
        }
    }
}

fn spill(game: &mut Tick, jar: &Object, cause: Smash) {
    if let Some((find, odds)) = FINDS.into_iter().find(|&(_, odds)| game.chance.one_in(odds)) {
        tell!(game, jar, Change:
            "This Jar held {find} (a roll of 1 in {odds}), which is not simulated.");
        game.effects.lost_finds += 1;
        game.scatter(Debris::Treasure, jar.middle());
    } else if game.chance.one_in(SNAKE_ODDS) {
        let away = if let Smash::Wall(away) = cause { away * 8 } else { 0 };
        let snake = game.spawn(Kind::Snake, (jar.x - 8 + away, jar.y - 8));
        tell!(game, snake, Change:
            "This Snake was in a Jar: six other rolls failed, and its own of 1 in 12 came up.");
    } else {
        tell!(game, jar, Refusal: "This Jar was empty: all seven rolls for its contents failed.");
    }
}
