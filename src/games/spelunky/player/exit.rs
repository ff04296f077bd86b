//! Entering the exit, and what becomes of the thing in his hands.

use super::keys::Key;
use crate::games::spelunky::items::damsel;
use crate::games::spelunky::monsters::monkey;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::treasure::idol;

pub fn enter_if_asked(game: &mut Tick) {
    let player = &mut *game.player;
    let is_free = !player.is_limp() && !player.is_whipping && !player.is_exiting;
    if !(is_free && player.is_grounded() && player.keys.buttons.held(Key::Up)) {
        return;
    }
    let Some(exit) = game.tiles.holding(Terrain::EXIT, player.x, player.y) else { return };
    (player.x, player.y) = exit.middle();
    player.take_pose(Pose::Exit);
    (player.is_exiting, player.rate, player.immunity) = (true, 0.5, i32::MAX);
    game.log.tell_of_player(Change::EnteredExit);
    game.play(Sound::Exit);
    if let Some(slot) = game.empty_hands() {
        game.with(slot, take_along);
    }
    game.player.remembered = None;
    game.stock.bank(i32::MAX);
    monkey::shake_off(game);
}

fn take_along(game: &mut Tick, held: &mut Object) {
    if held.spec().is_keepable {
        (game.player.carried, held.is_gone) = (Some(held.kind), true);
        game.log.tell(held, Change::CarriedOut);
    } else if matches!(held.kind, Kind::Bomb | Kind::RopeEnd) {
        game.player.carried = game.player.pictured_item();
        held.is_gone = held.state != State::Lit;
        *game.stock.supply_of(held.kind) += i32::from(held.is_gone);
    } else if held.kind == Kind::Damsel && held.hp > 0 {
        damsel::leave_if_at_exit(game, held, game.player.middle());
    } else if held.kind.is(idol::IDOLS) {
        let sum = game.cash_in(held);
        game.stock.pending = game.stock.pending.saturating_add(sum);
    } else {
        game.log.tell(held, Refusal::LeftAtExit);
    }
}
