//! What a fast item does to monsters and to the Damsel.

use super::{damsel, explosion};
use crate::games::spelunky::causes::{Sparing, Speeds};
use crate::games::spelunky::equipment::paste;
use crate::games::spelunky::prelude::*;

/// The share of an item's speed across that its victim takes.
pub const KNOCK: f64 = 0.3;
pub const TOSS: Real = Real(-6.0);

pub fn strike(game: &mut Tick, item: &mut Object) {
    if !item.is_fast(game.numbers) {
        return game.explain(|game| explain_slowness(game, item));
    }
    if item.is_sticky {
        return paste::find_host(game, item);
    }
    let area = item.striking_area();
    // QUIRK(the_nearest_monster_is_hit_not_the_one_touched): touching any monster strikes the one
    // whose top left corner is nearest, which can be a bystander on the right.
    // Evidence: the recording fish-bone/nearest-enemy.
    if let Some(slot) = game.nearest_if_reached(MONSTERS, area, item) {
        game.with(slot, |game, monster| strike_monster(game, item, monster));
    }
    if let Some(slot) = game.first_reached(Kind::Damsel.into(), area, item.id) {
        game.with(slot, |game, damsel| strike_damsel(game, item, damsel));
    }
}

fn speeds(numbers: &Numbers, item: &Figure) -> Speeds {
    let needed = Real(numbers.of(item, HitSpeed));
    Speeds { across: item.vx.abs(), down: item.vy.abs(), needed }
}

fn explain_slowness(game: &mut Tick, item: &Object) {
    if !item.is_held
        && let Some(slot) =
            game.first_reached(MONSTERS | Kind::Damsel, item.striking_area(), item.id)
    {
        let (victim, speeds) = (game.objects[slot].kind, speeds(game.numbers, item));
        game.log.tell(item, Refusal::TooSlow { victim, speeds });
    }
}

fn strike_monster(game: &mut Tick, item: &mut Object, monster: &mut Object) {
    let (victim, spec) = (monster.kind, monster.spec());
    if monster.is_invincible || spec.is_burning {
        return game
            .log
            .tell(item, Refusal::FlewOn { victim, is_invincible: monster.is_invincible });
    }
    if !monster.envelope().meets(item.striking_area()) {
        let distance = monster.distance_to(item.x, item.y);
        game.log.tell(item, Refusal::AnotherIsNearer { distance });
    }
    let breaks = item.spec().is_dart;
    if let Some(be_struck) = spec.struck {
        game.log.tell(item, Change::Struck { victim, speeds: speeds(game.numbers, item), breaks });
        be_struck(game, item, monster);
    } else if spec.is_stunnable && monster.state == State::Stunned {
        game.log.tell(item, Change::StruckInVain { victim, breaks });
        game.log.tell(monster, Refusal::AlreadyStunned { by: item.kind });
    } else {
        let damage = (spec.damage_from)(game.numbers, item);
        game.wound(monster, damage);
        if spec.is_stunnable {
            monster.stun(game.numbers);
            monster.vy = TOSS;
        }
        game.log.tell(item, Change::Struck { victim, speeds: speeds(game.numbers, item), breaks });
        let wound = monster.wound(damage);
        game.log.tell(monster, Change::Hit { by: item.kind, wound, stuns: spec.is_stunnable });
    }
    monster.vx = item.vx * KNOCK;
    if item.kind == Kind::Arrow && item.state == State::Lit {
        explosion::start(game, item.kind, item.middle());
    }
    spend(game, item);
}

/// The plain harm of a strike, for a monster that has its own terms.
pub fn wound(game: &mut Tick, striker: &Object, monster: &mut Object) {
    let is_item = striker.kind.is(ITEMS);
    let (by, damage) =
        (striker.kind, if is_item { game.numbers.whole(striker, Damage) } else { 1 });
    game.wound(monster, damage);
    let wound = monster.wound(damage);
    game.log.tell(
        monster,
        if is_item {
            Change::Hit { by, wound, stuns: false }
        } else {
            Change::BowledOver { by, wound }
        },
    );
}

fn strike_damsel(game: &mut Tick, item: &mut Object, damsel: &mut Object) {
    let grace = game.numbers.whole(damsel, GraceTime);
    let sparing = match damsel.state {
        State::Dead => Some(Sparing::Dead),
        State::Exit => Some(Sparing::Leaving),
        _ if damsel.grace > 0 => Some(Sparing::JustHit { steps: grace }),
        _ if damsel.is_held && item.safety.is_running() => Some(Sparing::Held),
        _ => None,
    };
    if let Some(reason) = sparing {
        return game.log.tell(item, Refusal::SparedDamsel(reason));
    }
    damsel::take_hit(game, damsel, item);
    damsel.grace = grace as u8;
    game.log.tell(item, Change::StruckDamsel { breaks: item.spec().is_dart });
    spend(game, item);
}

fn spend(game: &mut Tick, item: &mut Object) {
    if item.spec().is_dart {
        game.shatter(item);
    }
}
