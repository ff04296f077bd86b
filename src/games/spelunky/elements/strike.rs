//! What a fast item does to monsters and to the Damsel.

use super::damsel;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::settings::Settings;

pub const FAST: f64 = 2.0;
const REACH: i8 = 2;
/// The share of an item's speed across that its victim takes.
pub const KNOCK: f64 = 0.3;
pub const TOSS: Real = Real(-6.0);

const ARROW_ON_VAMPIRE: i32 = 4;

/// How far from its position an item strikes.
pub fn reach(kind: Kind) -> i8 {
    if kind.is(Kinds::FRAGILE) { REACH + 1 } else { REACH }
}

fn hit_speed(settings: &Settings, item: &Figure) -> f64 {
    if item.kind == Kind::FishBone { settings.bone.hit_speed } else { FAST }
}

pub fn is_fast(settings: &Settings, item: &Figure) -> bool {
    item.is_faster_than(hit_speed(settings, item))
}

pub fn strike(game: &mut Tick, item: &mut Object) {
    if !is_fast(game.settings, item) {
        if game.log.is_on() {
            explain_slowness(game, item);
        }
        return;
    }
    let area = item.area(REACH);
    // QUIRK(the_nearest_monster_is_hit_not_the_one_touched): touching any monster strikes the one
    // whose top left corner is nearest, which can be a bystander on the right.
    // Evidence: the recording fish-bone/nearest-enemy.
    if let Some(slot) = game.objects.nearest_if_reached(Kinds::MONSTERS, area, item.x, item.y) {
        game.with(slot, |game, monster| strike_monster(game, item, monster));
    }
    if let Some(slot) = game.objects.first_reached(Kind::Damsel.into(), area, item.id) {
        game.with(slot, |game, damsel| strike_damsel(game, item, damsel));
    }
}

fn explain_slowness(game: &mut Tick, item: &Object) {
    let victims = Kinds::MONSTERS.with(Kind::Damsel);
    if !item.is_held
        && let Some(slot) = game.objects.first_reached(victims, item.area(REACH), item.id)
    {
        let (victim, needed) = (game.objects[slot].kind, Real(hit_speed(game.settings, item)));
        let (across, down) = (item.vx.abs(), item.vy.abs());
        tell!(game, item, Refusal:
            "This {item} touches the {victim} but is too slow to hurt: {across} across and {down} \
             vertically, where one must be over {needed}.");
    }
}

fn strike_monster(game: &mut Tick, item: &mut Object, monster: &mut Object) {
    if monster.is_invincible || monster.kind == Kind::MagmaMan {
        let reason =
            if monster.is_invincible { " that is invincible" } else { ", whom it cannot hit" };
        tell!(game, item, Refusal:
            "This {item} flies on: the nearest monster is a {monster}{reason}.");
        return;
    }
    if !monster.envelope().meets(item.area(REACH)) {
        let distance = monster.distance_to(item.x, item.y);
        tell!(game, item, Refusal:
            "This {item} spares the monster that it touches: another's top left corner is nearer, \
             {distance} pixels away.");
    }
    let fate = if item.kind.is(Kinds::DARTS) { "breaks" } else { "flies on" };
    let is_stunnable = monster.kind.is(Kinds::STUNNABLE);
    if is_stunnable && monster.state == State::Stunned {
        tell!(game, item, Change:
            "This {item} strikes the {monster}, does no harm to one already stunned, and {fate}.");
        tell!(game, monster, Refusal:
            "A fast {item} strikes this {monster}, who is already stunned and so loses nothing.");
    } else {
        let is_stake = item.kind == Kind::Arrow && monster.kind == Kind::Vampire;
        let damage = if is_stake { ARROW_ON_VAMPIRE } else { 1 };
        game.wound(monster, damage);
        if is_stunnable {
            monster.stun();
            monster.vy = TOSS;
        }
        let (across, down) = (item.vx.abs(), item.vy.abs());
        let (needed, left) = (Real(hit_speed(game.settings, item)), monster.hp);
        let stun = if is_stunnable { ", and it is stunned" } else { "" };
        tell!(game, item, Change:
            "At {across} across and {down} vertically (over {needed} hurts), this {item} strikes \
             the nearest monster, a {monster}, and {fate}.");
        tell!(game, monster, Change:
            "A fast {item} strikes this {monster}: its hit points fall by {damage} to \
             {left}{stun}.");
    }
    monster.vx = item.vx * KNOCK;
    spend(game, item);
}

fn strike_damsel(game: &mut Tick, item: &mut Object, damsel: &mut Object) {
    let spared = match damsel.state {
        State::Dead => Some("she is dead"),
        State::Exit => Some("she is leaving"),
        _ if damsel.grace > 0 => Some("she was hit less than 10 steps ago"),
        _ if damsel.is_held && item.safety.is_running() => Some("the player holds her"),
        _ => None,
    };
    if let Some(reason) = spared {
        tell!(game, item, Refusal: "This {item} passes through the Damsel, because {reason}.");
        return;
    }
    damsel::take_hit(game, damsel, item);
    damsel.grace = damsel::GRACE;
    let fate = if item.kind.is(Kinds::DARTS) { "breaks" } else { "flies on" };
    tell!(game, item, Change: "This {item} strikes the Damsel, and {fate}.");
    spend(game, item);
}

fn spend(game: &mut Tick, item: &mut Object) {
    if item.kind.is(Kinds::DARTS) {
        game.shatter(item);
    }
}
