//! The last part of the player's turn: money, treasure, supplies, and what he brings to the exit.

use crate::games::spelunky::items::damsel;
use crate::games::spelunky::kind::TREASURE;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::treasure::{idol, supplies};
use crate::games::spelunky::weapons::bow;

const REACH: i8 = 8;
const BANKED_IN_A_STEP: i32 = 100;
const WAIT_FOR_EACH: i32 = 20;
const LONGEST_WAIT: i32 = 100;

pub fn collect(game: &mut Tick) {
    if !count_down(&mut game.player.money_wait) {
        game.stock.bank(BANKED_IN_A_STEP);
    }
    if !game.player.is_limp() {
        let area = game.player.area(REACH);
        bow::gather(game, area);
        if let Some(slot) = game.nearest_if_reached(TREASURE, area, game.player) {
            game.with(slot, take_if_ripe);
        }
        supplies::take_all(game, area);
    }
    if let Some(slot) = game.held().filter(|_| game.player.senses(game.tiles, Terrain::EXIT, 0, 0))
    {
        game.with(slot, deliver);
    }
}

fn take_if_ripe(game: &mut Tick, treasure: &mut Object) {
    if treasure.alarm.is_running() {
        game.log.tell(treasure, Refusal::Unripe { steps: treasure.alarm.0 });
    } else {
        earn(game, treasure);
    }
}

fn deliver(game: &mut Tick, held: &mut Object) {
    if held.kind.is(idol::IDOLS) {
        earn(game, held);
    } else if held.kind == Kind::Damsel && held.hp > 0 {
        damsel::leave_if_at_exit(game, held, game.player.middle());
    } else {
        return;
    }
    (game.player.holding, game.player.remembered) = (None, None);
}

fn earn(game: &mut Tick, treasure: &mut Object) {
    let sum = game.cash_in(treasure);
    game.stock.pending = game.stock.pending.saturating_add(sum);
    game.player.money_wait = (game.player.money_wait + WAIT_FOR_EACH).min(LONGEST_WAIT);
}

impl Tick<'_> {
    /// It vanishes, and this gives its value.
    pub(super) fn cash_in(&mut self, treasure: &mut Object) -> i32 {
        let sum = self.numbers.whole(treasure, Worth);
        self.log.tell(treasure, Feat::Collected { sum });
        self.log.tell_of_player(Feat::Earned { from: treasure.kind, sum });
        self.destroy(treasure);
        self.scatter(Debris::Treasure, treasure.middle());
        self.play(Sound::Coin);
        sum
    }
}
