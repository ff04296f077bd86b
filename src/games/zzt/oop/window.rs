//! What a run says: one line is flashed, and more open a window.

use super::{labels, reader};
use crate::games::zzt::actions::USUAL;
use crate::games::zzt::inventory::Word;
use crate::games::zzt::player::Keyboard;
use crate::games::zzt::prelude::*;
use crate::games::zzt::short_text::ShortText;
use crate::ruleset::{EventKind, Window, WindowLine};
use crate::screen::cp437;

pub const UNTITLED: &[u8] = b"Interaction";
/// The original overwrites its own memory with any more.
const MOST_LINES: usize = 1024;
const WORK_OF_A_LINE: usize = 2000;

const LINK: u8 = b'!';
const CENTRED: u8 = b'$';
const ANCHOR: u8 = b':';
/// After the `!`, for a link to a file on disk.
const FILE: u8 = b'-';

pub type Line = ShortText<50>;

/// The first line is kept apart, so that flashing one allocates nothing.
#[derive(Default)]
pub struct Text {
    first: Option<Line>,
    rest: Vec<Line>,
}

impl Text {
    pub fn add(&mut self, line: Line) {
        if self.first.is_none() {
            self.first = Some(line);
        } else if self.rest.len() + 1 < MOST_LINES {
            self.rest.push(line);
        }
    }

    pub fn add_blank_line(&mut self) {
        if self.first.is_some() {
            self.add(Line::EMPTY);
        }
    }
}

/// With its lines as the program wrote them.
#[derive(Clone)]
pub struct TextWindow {
    pub title: Line,
    pub lines: Vec<Line>,
}

/// Tells whether a link was chosen that made the stat itself jump.
pub fn show(game: &mut Tick, slot: Slot, text: Text, untitled: &[u8]) -> bool {
    let Text { first: Some(first), rest: mut lines } = text else { return false };
    if lines.is_empty() {
        game.flash(USUAL, &[&first]);
        return false;
    }
    lines.insert(0, first);
    game.spend(lines.len() * WORK_OF_A_LINE);
    let window = TextWindow { title: title(game, slot, untitled), lines };

    let answer = game.answers.get(game.output.windows.len()).copied().unwrap_or(0);
    let chosen = window.lines.iter().take(answer.into()).next_back();
    let message = chosen.and_then(|line| message_of(line));
    let title = window.title;
    game.report(game[slot].pos, EventKind::Message, Fact::WindowOpened { title });
    game.output.windows.push(window.for_reader());
    game.output.text_windows.push(window);
    // QUIRK(window_eats_the_key): so the player does not step onto a scroll that opened one.
    // Evidence: oop/text-eats-key.
    game.keyboard = Keyboard::default();
    message.is_some_and(|message| labels::send(game, slot, &message))
}

fn title(game: &mut Tick, slot: Slot, untitled: &[u8]) -> Line {
    let read_name = |code: &mut reader::Reader| {
        (reader::byte(code) == b'@').then(|| reader::rest_of_line(code))
    };
    match reader::read(game, slot, 0, read_name).0 {
        Some(name) if name.is_empty() => UNTITLED.into(),
        Some(name) => name,
        None => untitled.into(),
    }
}

/// What a link sends. It is not put into capitals.
fn message_of(line: &[u8]) -> Option<Word> {
    let target = Word::from(line.strip_prefix(&[LINK])?);
    let message = target.split(|&byte| byte == b';').next()?;
    (*message.first()? != FILE).then(|| message.into())
}

impl TextWindow {
    fn for_reader(&self) -> Window {
        let line_for_reader = |(line, number): (&Line, u16)| {
            let semicolon = line.iter().position(|&byte| byte == b';');
            let start = match line.first() {
                Some(&(LINK | ANCHOR)) => semicolon.map_or(0, |place| place + 1),
                Some(&CENTRED) => 1,
                _ => 0,
            };
            WindowLine {
                text: cp437::decode(&line[start..]),
                centred: line.starts_with(&[CENTRED]),
                answer: line.starts_with(&[LINK]).then_some(number),
            }
        };
        let lines = self.lines.iter().zip(1..).map(line_for_reader).collect();
        Window::new(cp437::decode(&self.title), lines)
    }
}
