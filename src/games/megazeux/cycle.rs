//! The order of one tick.

use super::board::Place;
use super::id::Trait::Entrance;
use super::output::Sound;
use super::settings::Version;
use super::tick::Tick;
use super::{MegaZeux, elements, player};
use crate::ruleset::{Input, Log, Play, Stop, Window};
use crate::scene::Keys;

const LAST_LAZER_TIME: i32 = 7;
const SHIMMER_COLORS: std::ops::RangeInclusive<u8> = 7..=15;

#[derive(Clone)]
pub struct Clocks {
    /// Flips on every tick that is not frozen. Half-speed things rest while it is on.
    pub beat: bool,
    /// Whether this tick skips the board.
    pub frozen: bool,
    /// Counts from -7 to 7. Each Lazer Gun fires at one value.
    pub lazer: i32,
    /// The colour of Scrolls and of the message.
    pub shimmer: u8,
    odd_tick: bool,
}

impl Default for Clocks {
    fn default() -> Self {
        Self {
            beat: false,
            frozen: false,
            lazer: LAST_LAZER_TIME,
            shimmer: *SHIMMER_COLORS.end(),
            odd_tick: false,
        }
    }
}

impl Clocks {
    fn advance(&mut self, player: &player::Player) {
        self.frozen = player.freeze_time > 0 || (player.slow_time > 0 && !self.frozen);
        if !self.frozen {
            self.beat = !self.beat;
            self.lazer = if self.lazer == LAST_LAZER_TIME { -self.lazer } else { self.lazer + 1 };
        }
        self.odd_tick = !self.odd_tick;
        if !self.odd_tick {
            let next = Some(self.shimmer + 1).filter(|color| SHIMMER_COLORS.contains(color));
            self.shimmer = next.unwrap_or(*SHIMMER_COLORS.start());
        }
    }
}

impl Play for MegaZeux {
    fn tick(&mut self, Input { keys, answers }: Input, log: &mut Log) -> Result<(), Stop> {
        self.output.sounds.clear();
        self.output.windows.clear();
        let Self { board, random, clocks, player, settings, look, output, artwork, .. } = self;
        let mut game =
            Tick { board, random, clocks, player, settings, look, output, artwork, answers, log };
        run(&mut game, keys);
        Ok(())
    }

    fn sounds(&self) -> &[u16] {
        &self.output.sounds
    }

    fn windows(&self) -> &[Window] {
        &self.output.windows
    }
}

fn run(game: &mut Tick, _keys: Keys) {
    game.clocks.advance(game.player);
    game.output.message_timer = game.output.message_timer.saturating_sub(1);
    if game.player.is_present && game.board.under(game.player.place).id == super::id::Id::Fire {
        elements::fire::burn_underfoot(game);
    }
    scan(game);
}

/// Gives each active thing its turn, in reading order. Every change takes effect at once.
fn scan(game: &mut Tick) {
    game.board.clear_marks();
    let mut from = Place::FIRST;
    while let Some(here) = game.board.next_due(from) {
        elements::act(game, here);
        from = here.following();
    }
}
