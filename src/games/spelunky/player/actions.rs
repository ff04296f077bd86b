//! The one action that a step allows: switch, rope, bomb or attack.

use super::keys::{Buttons, Key};
use super::{exit, throwing, whip};
use crate::games::spelunky::causes::Hindrance;
use crate::games::spelunky::items::bomb;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::ropes::end;
use crate::games::spelunky::treasure::{chest, wooden_crate};
use crate::games::spelunky::weapons::{self, bow};

/// The rope key and the bomb key alone are read afresh.
pub fn act(game: &mut Tick, buttons: Buttons) {
    whip::swing(game);
    open_container(game);
    exit::enter_if_asked(game);
    let (player, keys) = (&*game.player, game.player.keys.buttons);
    let can_spend = |key, count| {
        buttons.pressed(key) && !player.is_whipping && count > 0 && game.stock.life > 0
    };
    if player.is_limp() || player.is_exiting {
    } else if keys.pressed(Key::Switch) && !player.is_whipping {
        switch(game);
    } else if can_spend(Key::Rope, game.stock.ropes) {
        end::use_from_stock(game);
    } else if can_spend(Key::Bomb, game.stock.bombs) {
        if !bow::tip_with_bomb(game) {
            throwing::throw_bomb(game);
        }
    } else if keys.pressed(Key::Attack) {
        attack(game, keys);
    }
    bow::pull(game);
}

fn open_container(game: &mut Tick) {
    let keys = game.player.keys.buttons;
    if keys.held(Key::Up)
        && keys.pressed(Key::Attack)
        && (chest::open(game) || wooden_crate::open(game))
    {
        game.player.keys.buttons.use_up(Key::Attack);
    }
}

/// It goes round: a bomb, a rope, and the remembered kind.
fn switch(game: &mut Tick) {
    let held = game.held().map(|slot| game.objects[slot]);
    let rope = (game.stock.ropes > 0).then_some(Kind::RopeEnd);
    let supply = if game.stock.bombs > 0 { Some(Kind::Bomb) } else { rope };
    let next = match held {
        Some(held) if held.state == State::Unlit || held.kind == Kind::RopeEnd => {
            game.log.tell(&held, Change::PutInStock);
            *game.stock.supply_of(held.kind) += 1;
            rope.filter(|_| held.kind == Kind::Bomb)
        }
        Some(held) if held.spec().is_heavy || held.kind == Kind::Bomb => {
            return game.log.tell(&held, Refusal::CannotPutAway);
        }
        _ if supply.is_none() => return,
        Some(held) => {
            bow::shoot_if_drawn(game);
            game.log.tell(&held, Change::PutAway);
            game.player.remembered = Some(held.kind);
            supply
        }
        None => supply,
    };
    game.put_away();
    let Some(kind) = next else { return game.take_out_remembered() };
    *game.stock.supply_of(kind) -= 1;
    let taken = game.hold_new(kind);
    if kind == Kind::Bomb {
        game.log.tell(&taken, Change::TakenOutUnlit);
    } else {
        game.log.tell(&taken, Feat::TakenFromStock);
    }
}

fn attack(game: &mut Tick, keys: Buttons) {
    let Some(slot) = game.held() else {
        let player = &*game.player;
        if !player.is_whipping && !matches!(player.stance, Stance::Ducking | Stance::Flipping) {
            whip::start_swing(game, Kind::Lash, 0.6);
        } else if keys.held(Key::Down) {
            lift(game);
        }
        return;
    };
    let held = &mut game.objects[slot];
    if held.state == State::Unlit {
        bomb::light(game.numbers, held);
        game.log.tell(held, Change::Lit { steps: bomb::steps_left(held) });
        game.play(Sound::Fuse);
    } else if held.kind == Kind::RopeEnd {
        end::use_from_hands(game, slot);
    } else if let Some(wield) = held.spec().wielded {
        weapons::use_or_put_down(game, slot, wield);
    } else {
        throwing::throw_held(game, slot);
    }
    if let Some(slot) = game.held() {
        game.with(slot, |game, held| {
            held.y = game.player.y;
            if keys.held(Key::Down) {
                held.x = game.player.x;
            }
        });
    }
}

fn lift(game: &mut Tick) {
    let at_feet = Area::at(game.player.x, game.player.y, [-8, 0, 8, 8]);
    let nearest = |kinds| game.nearest_if_reached(kinds, at_feet, game.player);
    let Some(slot) = nearest(ITEMS).or_else(|| nearest(MONSTERS)) else { return };
    let object = &mut game.objects[slot];
    let hindrance = if object.spec().is_wide {
        Some(Hindrance::Huge)
    } else if !object.kind.is(ITEMS) {
        (!object.is_limp()).then_some(Hindrance::Awake)
    } else if object.state == State::Exit {
        Some(Hindrance::Leaving)
    } else {
        game.tiles.block_at(object.x, object.y).then_some(Hindrance::InBlock)
    };
    if let Some(reason) = hindrance {
        return game.log.tell(object, Refusal::CannotLift(reason));
    }
    if let Some(take) = object.spec().lifted {
        game.player.remembered = None;
        return game.with(slot, take);
    }
    if object.kind == Kind::Damsel {
        object.take_pose(Pose::Carried);
    }
    game.player.remembered = Some(object.kind);
    game.log.tell(object, Change::Lifted);
    bow::take_arrows(game, slot);
    game.hold(slot);
    game.play(Sound::Lift);
}
