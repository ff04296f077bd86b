//! `set`, `inc`, `dec` and `if` on a string.

use super::{Splice, edit, is_name, pattern, read, write};
use crate::games::megazeux::robotic::commands::Comparison;
use crate::games::megazeux::robotic::counters::pointed;
use crate::games::megazeux::robotic::language::parse_line;
use crate::games::megazeux::robotic::prelude::*;

const LONGEST_SCAN: usize = 63;
const END_OF_SCAN: u8 = b'*';
/// `load_robot` breaks a longer one.
const LONGEST_LINE: usize = 255;
/// To read or to write a line takes about as long as to run this many.
const STEPS_PER_LINE: usize = 64;

/// Nothing, for a string that is missing.
fn source<'a>(game: &'a Tick, operand: &'a Operand, buffer: &'a mut Text) -> Option<&'a [u8]> {
    let text = game.borrowed_text(operand, buffer);
    if is_name(text) { read(game, text) } else { Some(text) }
}

/// Lends a copy of a source, unless it is missing.
fn with_source(game: &mut Tick, operand: &Operand, work: &mut dyn FnMut(&mut Tick, &[u8], bool)) {
    let mut buffer = Text::new();
    let text = game.borrowed_text(operand, &mut buffer);
    if !is_name(text) {
        return work(game, text, true);
    }
    let mut copy = std::mem::take(&mut game.robotic.strings.spare);
    let exists = read(game, text).map(|bytes| copy.extend_from_slice(bytes)).is_some();
    game.spend_on(copy.len());
    work(game, &copy, exists);
    copy.clear();
    game.robotic.strings.spare = copy;
}

pub fn set(game: &mut Tick, name: &[u8], source: &Operand) {
    let Some(splice) = Splice::of(name) else { return };
    with_source(game, source, &mut |game, value, _| {
        let (is, version) =
            (|word: &str| text::same(value, word.as_bytes()), game.settings.version);
        let special = if is("board_name") {
            game.board.stage.title.clone()
        } else if is("robot_name") {
            game.me().name.to_vec()
        } else if is("input") {
            game.board.stage.input_text.clone()
        } else if is("mod_name") {
            Vec::new()
        } else if is("board_scan") {
            return write(game, Splice::whole(splice.name), &scan_board(game));
        } else if is("smzx_indices") {
            return;
        } else if let Some(digits) = text::after(value, "save_robot").filter(|_| version >= V292) {
            let Some(number) = robot_in(game, digits) else { return };
            save_robot(game, number)
        } else if let Some(digits) = text::after(value, "load_robot").filter(|_| version >= V290) {
            if let Some(number) = robot_in(game, digits) {
                load_robot(game, number, splice.name);
            }
            return;
        } else {
            return write(game, splice, value);
        };
        write(game, splice, &special);
    });
}

pub fn append(game: &mut Tick, name: &[u8], source: &Operand) {
    if matches!(source, Operand::Number(_)) || !Splice::of(name).is_some_and(Splice::is_whole) {
        return;
    }
    with_source(game, source, &mut |game, more, exists| {
        if exists {
            edit(game, name, 0, |bytes| {
                if bytes.len() + more.len() <= limits::STRING_BYTES {
                    bytes.extend_from_slice(more);
                }
            });
        }
    });
}

/// A negative amount brings back what was cut off. Spaces follow, for the original's stray bytes.
pub fn shorten(game: &mut Tick, name: &[u8], amount: i32) {
    let is_whole = Splice::of(name).is_some_and(Splice::is_whole);
    let Some(place) = game.robotic.strings.names.find(name).filter(|_| is_whole) else { return };
    let stored = &mut game.robotic.strings.stored[place];
    let old_length = stored.bytes.len();
    let length = (old_length as i32).saturating_sub(amount).max(0) as usize;
    let mut cut = std::mem::take(&mut stored.cut);
    game.spend_on(old_length.saturating_sub(length));
    super::edit(game, name, 0, |bytes| {
        cut.extend(bytes.drain(length.min(old_length)..).rev());
        bytes.resize_with(length.min(limits::STRING_BYTES), || cut.pop().unwrap_or(b' '));
    });
    game.robotic.strings.stored[place].cut = cut;
}

pub fn compare(game: &Tick, name: &[u8], comparison: Comparison, other: &Operand) -> bool {
    let (mut buffer, version) = (Text::new(), game.settings.version);
    let mut string = read(game, name).unwrap_or_default();
    let mut other = source(game, other, &mut buffer).unwrap_or_default();
    game.spend_on(string.len() + other.len());
    if version < V281 {
        (string, other) = (text::before(string, 0), text::before(other, 0));
    }
    match comparison {
        _ if version < V291 => comparison.admits(text::order(string, other)),
        Comparison::SAME => string == other,
        Comparison::MATCHES => pattern::matches(game, string, other, false),
        Comparison::MATCHES_EXACTLY => pattern::matches(game, string, other, true),
        _ => comparison.admits(text::order(string, other)),
    }
}

fn scan_board(game: &Tick) -> Vec<u8> {
    let places = game.board.places().skip(pointed(game).0).take(LONGEST_SCAN);
    places.map(|place| game.board.top(place).param).take_while(|&it| it != END_OF_SCAN).collect()
}

/// With no digits, the running one.
fn robot_in(game: &Tick, digits: &[u8]) -> Option<u8> {
    let number =
        if digits.is_empty() { game.run.me } else { text::decimal(digits).try_into().ok()? };
    game.board.cast.robot(number).map(|_| number)
}

fn save_robot(game: &Tick, number: u8) -> Vec<u8> {
    let mut text = Vec::new();
    for command in game.board.cast.robots[usize::from(number)].commands() {
        game.spend(STEPS_PER_LINE);
        text.extend(command.canonical());
        text.push(b'\n');
    }
    text
}

fn load_robot(game: &mut Tick, number: u8, name: &[u8]) -> Option<()> {
    let text = game.robotic.strings.get(name).filter(|text| !text.is_empty())?;
    let mut commands = Vec::new();
    for line in text.split_inclusive(|&byte| byte == b'\n') {
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        let mut rest = line.strip_suffix(b"\r").unwrap_or(line);
        loop {
            let piece = text::cut(rest, LONGEST_LINE);
            game.spend(STEPS_PER_LINE + piece.len()).then_some(())?;
            commands.push(parse_line(piece).ok()?);
            rest = &rest[piece.len()..];
            if rest.is_empty() {
                break;
            }
        }
    }
    let program = Arc::new(game.compile(commands));
    game.board.cast.robots[usize::from(number)].load(program);
    game.run.has_jumped = number == game.run.me;
    game.check_memory(true).then_some(())
}
