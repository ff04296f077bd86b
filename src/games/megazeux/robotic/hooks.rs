//! Where the rest of the game reaches Robotic. `hook!` calls these only while it is on.

use super::boards::{self, Arrival, Journey};
use super::counters::{Change, Item};
use super::directions::value_of;
use super::labels::{self, Manner};
use super::prelude::*;
use super::robot::Wakefulness;
use super::stage::{CENTRED, LAST_ROW};
use super::{keyboard, picture, sensors, turn, windows};
use crate::games::megazeux::elements::bullet::Side;
use crate::games::megazeux::elements::energizer::INVINCIBLE_TICKS;
use crate::ruleset::Refusal;
use crate::scene::Keys;

pub use super::boards::{use_entrance, use_exit};
pub use super::labels::{tell_all, tell_at};
pub use super::observe::{digest, footprint, message, named_counter, script_of};
pub use super::picture::{camera, draw, message_area};
pub use super::scene::describe;

// The set-up

pub fn follow_setting(world: &mut MegaZeux, setting: &str) {
    world.follow_setting(setting);
}

pub fn start_game(world: &mut MegaZeux) -> Result<(), Refusal> {
    world.start_game()
}

/// The health, even above its limit, and the time.
pub fn first_counters(world: &MegaZeux) -> (i32, i32) {
    (world.settings.starting_health, world.board.settings.time_limit.min(i16::MAX.into()))
}

pub fn store_counters(world: &mut MegaZeux) -> Result<(), Refusal> {
    world.store_counters()
}

// The tick, in its order

/// Gives whether step 1 is taken.
pub fn begin_tick(game: &mut Tick, keys: Keys) -> bool {
    let robotic = &mut game.robotic;
    #[cfg(feature = "cli")]
    std::mem::take(&mut robotic.seen);
    robotic.keyboard.hold(keys);
    robotic.dials.milliseconds += u64::from(robotic.dials.tick_milliseconds());
    let takes_keys = !robotic.boards.has_just_changed && !robotic.boards.is_title_screen;
    game.board.stage.volume.fade();
    if takes_keys {
        keyboard::tell_key_labels(game);
    }
    takes_keys
}

pub fn is_title_screen(world: &MegaZeux) -> bool {
    world.robotic.boards.is_title_screen
}

pub fn space_shoots(world: &MegaZeux) -> bool {
    world.robotic.dials.space_shoots
}

pub fn has_engine_messages(world: &MegaZeux) -> bool {
    world.robotic.dials.has_engine_messages
}

pub fn global_turn(game: &mut Tick) {
    turn::take_global_turn(game);
}

pub fn begin_scan(game: &mut Tick) {
    let cast = &mut game.board.cast;
    cast.has_woken = false;
    cast.robots[1..].iter_mut().for_each(|robot| robot.wakefulness = Wakefulness::Busy);
}

/// The scan visits a cell whose top has no turn of the engine's.
pub fn visit(game: &mut Tick, place: Place) {
    if let Some(number) = game.board.cast.number_of(game.board.top(place)) {
        turn::take_turn(game, number, game.board.point(place));
        if game.run.abandons_scan {
            game.board.mark_all();
        }
    }
}

/// Gives whether the scan ran to its end.
pub fn end_scan(game: &mut Tick) -> bool {
    turn::scan_in_reverse(game);
    !game.run.abandons_scan
}

/// On the title screen, after step 11.
pub fn hide_player(game: &mut Tick) {
    if is_title_screen(game) {
        (look::PLAYER..look::PLAYER_COLOR).for_each(|entry| game.look.set(entry, b' '));
        game.look.set(look::PLAYER_COLOR, 0);
    }
}

pub fn end_tick(game: &mut Tick) {
    let journey = game.robotic.boards.pending.take();
    let teleports = matches!(journey, Some(Journey { arrival: Arrival::Teleport(_), .. }));
    game.robotic.boards.has_just_changed = journey.is_some();
    game.robotic.display.end_tick(journey.is_some() && !teleports);
    if !teleports {
        picture::message::cut_at_last_row(&mut game.board);
    }
    if let Some(journey) = journey {
        #[cfg(feature = "cli")]
        game.keep_last_screen(teleports);
        boards::travel(game, journey);
    }
    game.take_shared_counters();
}

// Things

/// Before the player's walk acts on the cell.
pub fn touch(game: &mut Tick, place: Place, direction: Direction) {
    let top = game.board.top(place);
    match top.id {
        Id::SENSOR => sensors::report(game, top.param, b"sensoron"),
        Id::GOOP => tell_all(game, b"gooptouched"),
        id if id.is(Entrance) => use_entrance(game, top),
        _ => {}
    }
    if let Some(number) = game.board.cast.number_of(top) {
        if top.id == Id::ROBOT {
            game.board.cast.robots[usize::from(number)].last_touch = value_of(direction.opposite());
        }
        labels::tell(game, number, b"touch", Manner::Plain);
    }
}

/// A thing is in a row that shifts, or is dragged by one.
pub fn push(game: &mut Tick, thing: Layer) {
    if thing.id == Id::SENSOR {
        sensors::report(game, thing.param, b"sensorpushed");
    } else if let Some(number) = game.board.cast.number_of(thing) {
        labels::tell(game, number, b"pushed", Manner::Plain);
    }
}

/// The player is pushed onto a cell that had this top.
pub fn land_on(game: &mut Tick, top: Layer) {
    if top.id == Id::SENSOR {
        sensors::report(game, top.param, b"sensoron");
    }
}

/// Gives whether the bullet met a robot.
pub fn shoot(game: &mut Tick, place: Place, direction: Direction, side: Side) -> bool {
    let Some(number) = game.board.cast.number_of(game.board.top(place)) else { return false };
    game.board.cast.robots[usize::from(number)].last_shot = value_of(direction.opposite());
    let label: &[u8] = match side {
        Side::PLAYER => b"playershot",
        Side::NEUTRAL => b"neutralshot",
        _ => b"enemyshot",
    };
    if !labels::tell(game, number, label, Manner::Plain) {
        labels::tell(game, number, b"shot", Manner::Plain);
    }
    true
}

/// Shooting Fire is stopped on its way from this cell.
pub fn scorch(game: &mut Tick, from: Place, direction: Option<Direction>) {
    if let Some(place) = direction.and_then(|direction| game.board.next(from, direction)) {
        tell_at(game, place, b"spitfire");
    }
}

pub fn read_scroll(game: &mut Tick, scroll: Layer) {
    windows::open_scroll(game, scroll);
    if scroll.id == Id::SCROLL {
        game.delete(scroll);
    }
}

pub fn glyph_of(world: &MegaZeux, id: Id, number: u8) -> Option<u8> {
    match id {
        Id::SENSOR => world.board.cast.sensor(number).map(|sensor| sensor.glyph),
        _ => world.board.cast.robot(number).filter(|_| number != GLOBAL).map(|robot| robot.glyph),
    }
}

// The player's counters, which programs may have taken beyond the engine's own ranges

pub fn energize(game: &mut Tick) {
    tell_all(game, b"invinco");
    Item::Invinco.change(game, Change::Set, INVINCIBLE_TICKS);
}

pub fn lose_health(game: &mut Tick, amount: i32) {
    Item::Health.change(game, Change::Subtract, amount);
}

pub fn set_health(game: &mut Tick, health: i32) {
    Item::Health.change(game, Change::Set, health);
}

/// After the sound of a death.
pub fn die(game: &mut Tick) {
    if game.settings.version >= V293 {
        tell_all(game, b"playerdied");
    }
}

/// After a death or a game over. Gives whether the cell is on another board.
pub fn send_away(game: &mut Tick, is_game_over: bool, cell: Point) -> bool {
    let boards = &mut game.robotic.boards;
    let number = if is_game_over { boards.after_game_over } else { boards.after_death };
    let other = boards.existing(number).filter(|&board| board != boards.current);
    if let Some(board) = other {
        boards.pending = Some(Journey { board, arrival: Arrival::Position(cell) });
    }
    other.is_some()
}

pub fn end_game(game: &mut Tick) {
    if game.settings.version < V284 || has_engine_messages(game) {
        (game.board.stage.message_row, game.board.stage.message_column) = (LAST_ROW, CENTRED);
    }
}
