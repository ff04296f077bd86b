//! Items that break, which have a turn of their own and act wherever the view is.

use super::item::{self, ITEM};
use super::strike::{KNOCK, TOSS};
use super::{damsel, jar};
use crate::games::spelunky::causes::Smash;
use crate::games::spelunky::prelude::*;

pub const FRAGILE: Spec =
    Spec { is_keepable: true, grip: Grip { standing: 0, crouching: 4 }, reach: 3, ..ITEM };

/// The speeds over which it breaks.
pub struct Limits {
    pub wall: f64,
    pub ceiling: f64,
    pub floor: f64,
    pub breaks_in_blocks: bool,
}

/// Gives what broke it, if anything did.
pub fn turn(game: &mut Tick, item: &mut Object, limits: Limits) -> Option<Smash> {
    let mut cause = None;
    if item.is_held {
        item::sit_in_hands(game.player, item);
    } else {
        cause = fly(game, item, limits);
    }
    if item.is_fast(game.numbers) && strike(game, item) {
        cause = cause.or(Some(Smash::Strike { limit: Real(game.numbers.of(item, HitSpeed)) }));
    }
    cause
}

fn fly(game: &mut Tick, item: &mut Object, limits: Limits) -> Option<Smash> {
    item::advance(game, item);
    item::gain_speed(item, item.gravity(game.numbers), item::FASTEST_GAIN);
    let contacts = item.contacts(game.tiles);
    let mut cause = None;
    let mut breaks = |condition: bool, smash| cause = cause.or(condition.then_some(smash));

    if contacts.side() {
        breaks(item.vx.abs() > limits.wall, Smash::Wall { away: contacts.away_from_wall() });
        item.bounce_off_wall();
    }
    if contacts.ceiling && item.vy < 0.0 {
        breaks(item.vy < -limits.ceiling, Smash::Ceiling);
        item.bounce_off_ceiling();
    }
    breaks(limits.breaks_in_blocks && game.tiles.block_at(item.x, item.y), Smash::Block);
    if contacts.floor {
        breaks(item.vy > limits.floor, Smash::Floor { limit: Real(limits.floor) });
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
fn strike(game: &mut Tick, item: &mut Object) -> bool {
    let nearest = |kinds| game.nearest_if_reached(kinds, item.striking_area(), item);
    let monster = nearest(MONSTERS).filter(|&slot| !game.objects[slot].is_invincible);
    let damsel = nearest(Kind::Damsel.into());
    if let Some(slot) = monster {
        game.with(slot, |game, monster| {
            if let Some(be_pelted) = monster.spec().pelted {
                be_pelted(game, item, monster);
            }
            monster.vx = item.vx * KNOCK;
        });
    }
    if let Some(slot) = damsel {
        game.with(slot, |game, damsel| damsel::take_hit(game, damsel, item));
        game.player.holding = None;
    }
    monster.or(damsel).is_some()
}

pub fn wound(game: &mut Tick, item: &mut Object, monster: &mut Object) {
    let damage = game.numbers.whole(item, Damage);
    game.wound(monster, damage);
    let wound = monster.wound(damage);
    game.log.tell(monster, Change::Hit { by: item.kind, wound, stuns: false });
}

pub fn stun(game: &mut Tick, item: &mut Object, monster: &mut Object) {
    if monster.state != State::Stunned {
        monster.stun(game.numbers);
        monster.vy = TOSS;
        game.play(Sound::Hit);
        game.log.tell(monster, Change::OnlyStunned { by: item.kind });
    }
}

pub fn be_shot(game: &mut Tick, _bullet: &mut Object, item: &mut Object) {
    let smash = if item.kind == Kind::Jar { jar::smash } else { smash };
    smash(game, item, Smash::Bullet);
}

pub fn smash(game: &mut Tick, item: &mut Object, cause: Smash) {
    game.log.tell(item, Change::Broke(cause));
    if game.player.holding == Some(item.id) {
        game.player.remembered = None;
    }
    game.shatter(item);
    game.play(Sound::Break);
}
