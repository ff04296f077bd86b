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
        let mut game = Tick {
            board: &mut self.board,
            random: &mut self.random,
            clocks: &mut self.clocks,
            player: &mut self.player,
            settings: &mut self.settings,
            look: &mut self.look,
            output: &mut self.output,
            artwork: &self.artwork,
            answers,
            log,
            search: Default::default(),
            halt: None,
        };
        if game.player.is_present {
            run(&mut game, keys);
        } else {
            run_without_player(&mut game);
        }
        game.halt.map_or(Ok(()), |reason| Err(Stop(reason.into())))
    }

    fn sounds(&self) -> &[u16] {
        &self.output.sounds
    }

    fn windows(&self) -> &[Window] {
        &self.output.windows
    }
}

fn run(game: &mut Tick, keys: Keys) {
    player::switch_bombs(game, keys);
    let message_timer = game.output.message_timer;
    game.clocks.advance(game.player);
    if !game.clocks.frozen && !game.clocks.beat {
        player::run_clock(game);
    }
    // QUIRK(out_of_time_inherits_the_old_message_timer): the timer was read before the clock ran.
    // Evidence: the recording elements/time-limit.
    if message_timer > 0 {
        game.output.message_timer = message_timer - 1;
    }
    player::wear_off_effects(game);
    player::feel_the_floor(game);
    player::feel_the_wind(game);
    if !game.player.is_game_over {
        player::obey(game, keys);
    }

    let is_on_entrance = |game: &Tick| game.board.under(game.player.place).id.is(Entrance);
    let was_on_entrance = is_on_entrance(game);
    game.player.was_sent_home = false;
    if !game.clocks.frozen {
        scan(game);
    }
    player::locate(game);
    let was_carried_in = is_on_entrance(game) && !was_on_entrance && !game.player.was_sent_home;
    if was_carried_in && !game.clocks.frozen && game.settings.version != Version::V100 {
        game.play(Sound::Entrance);
    }
    player::check_for_death(game);
}

fn run_without_player(game: &mut Tick) {
    game.clocks.advance(game.player);
    game.output.message_timer = game.output.message_timer.saturating_sub(1);
    player::wear_off_effects(game);
    if !game.clocks.frozen {
        scan(game);
    }
}

/// Gives each active thing its turn, in reading order. Every change takes effect at once.
fn scan(game: &mut Tick) {
    game.board.clear_marks();
    let mut from = Place::FIRST;
    while let Some(due) = game.board.due_from(from) {
        from = elements::act(game, due);
    }
}
