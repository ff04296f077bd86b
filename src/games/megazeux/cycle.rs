//! The order of one tick.

use super::definition::Trait::Entrance;
use super::hook::hook;
use super::output::Sound;
use super::scan::scan;
use super::settings::Version;
use super::tick::Tick;
use super::{MegaZeux, player};
use crate::geometry::Point;
use crate::rules::{self, Event};
use crate::ruleset::{Input, Log, Play, Stop, Window};
use crate::scene::Keys;

const SHIMMER_COLORS: std::ops::RangeInclusive<u8> = 7..=15;

#[derive(Clone)]
pub struct Clocks {
    /// Flips on every tick that is not frozen. Half-speed things rest while it is on.
    pub beat: bool,
    /// Whether this tick skips the board.
    pub frozen: bool,
    /// The colour of Scrolls and of the message.
    pub shimmer: u8,
    odd_tick: bool,
}

impl Default for Clocks {
    fn default() -> Self {
        Self { beat: false, frozen: false, shimmer: *SHIMMER_COLORS.end(), odd_tick: false }
    }
}

#[inline]
fn advance_clocks(MegaZeux { clocks, player, board, .. }: &mut MegaZeux) {
    clocks.frozen = player.freeze_time != 0 || (player.slow_time != 0 && !clocks.frozen);
    if !clocks.frozen {
        clocks.beat = !clocks.beat;
        board.advance_lazer_clock();
    }
    clocks.odd_tick = !clocks.odd_tick;
    if !clocks.odd_tick {
        let next = Some(clocks.shimmer + 1).filter(|color| SHIMMER_COLORS.contains(color));
        clocks.shimmer = next.unwrap_or(*SHIMMER_COLORS.start());
    }
}

impl Play for MegaZeux {
    fn tick(&mut self, input: Input, log: &mut Log) -> Result<(), Stop> {
        self.output.sounds.clear();
        self.output.windows.clear();
        let (mut game, keys) = (Tick::new(self, input, log), input.keys);
        if game.rules.get().is_some() {
            game.board.begin_tick();
            rules::begin_tick(&mut game, keys);
        }
        run(&mut game, keys);
        game.outcome()
    }

    fn click(&mut self, cell: Point, log: &mut Log) -> Result<(), Stop> {
        let mut game = Tick::between(self, log);
        game.answers(Event::Click, game.board.place(cell), None);
        game.outcome()
    }

    fn sounds(&self) -> &[u16] {
        &self.output.sounds
    }

    fn windows(&self) -> &[Window] {
        &self.output.windows
    }
}

fn run(game: &mut Tick, keys: Keys) {
    let takes_fresh_keys = hook!(begin_tick(game, keys) else true);
    if game.player.is_present {
        player::switch_bombs(game, keys, takes_fresh_keys);
        run_with_player(game, keys);
    } else {
        run_without_player(game);
    }
    hook!(end_tick(game));
}

fn run_with_player(game: &mut Tick, keys: Keys) {
    let message_timer = game.board.banner.timer;
    advance_clocks(game);
    if !game.clocks.frozen && !game.clocks.beat {
        player::run_clock(game);
    }
    // QUIRK(out_of_time_inherits_the_old_message_timer): the timer was read before the clock ran.
    // Evidence: the recording elements/time-limit.
    if message_timer > 0 {
        game.board.banner.timer = message_timer - 1;
    }
    player::wear_off_effects(game);
    player::feel_the_floor(game);
    player::feel_the_wind(game);
    if !game.player.is_game_over && !hook!(is_title_screen(game) else false) {
        player::obey(game, keys);
    }
    hook!(global_turn(game));

    let is_on_entrance = |game: &Tick| game.board.under(game.player.place).id.is(Entrance);
    let was_on_entrance = is_on_entrance(game);
    game.player.was_sent_home = false;
    if game.clocks.frozen || scan(game) {
        player::locate(game);
    }
    let was_carried_in = is_on_entrance(game) && !was_on_entrance && !game.player.was_sent_home;
    if was_carried_in && !game.clocks.frozen && game.settings.version != Version::V100 {
        game.play(Sound::Entrance);
        let entrance = game.board.under(game.player.place);
        hook!(use_entrance(game, entrance));
    }
    hook!(hide_player(game));
    player::check_for_death(game);
}

fn run_without_player(game: &mut Tick) {
    advance_clocks(game);
    game.board.banner.timer = game.board.banner.timer.saturating_sub(1);
    player::wear_off_effects(game);
    hook!(global_turn(game));
    if !game.clocks.frozen {
        scan(game);
    }
}
