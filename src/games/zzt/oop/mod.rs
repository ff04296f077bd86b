//! ZZT-OOP. A program is interpreted straight from its bytes, and may rewrite them.

mod commands;
mod conditions;
mod directions;
mod kinds;
mod labels;
mod reader;
#[cfg(feature = "lab")]
mod runners;
mod window;

pub use kinds::placed;
pub use labels::{send, send_event};
pub use window::{Line, TextWindow, UNTITLED};

use super::actions::USUAL;
use super::prelude::*;
use super::stats::STOPPED;
use kinds::Kind;
use reader::Reader;
use window::Text;

pub const LINE_END: u8 = b'\r';
/// What is read outside the code.
const NOTHING: u8 = 0;
/// A run ends with the instruction that brings its commands to this many.
const MOST_COMMANDS: u32 = 33;

/// The line, from 0, that a program at this position runs next.
pub fn line_at(code: &[u8], position: i16) -> Option<usize> {
    let position = usize::try_from(position).ok().filter(|&position| position < code.len())?;
    // A jump lands on the line end before its label.
    Some(code[..=position].iter().filter(|&&byte| byte == LINE_END).count())
}

/// Runs a stat's program for one turn, and again after each link that makes it jump.
pub fn run(game: &mut Tick, slot: Slot, untitled: &[u8]) {
    loop {
        let mut run =
            Run { game, slot, start: 0, commands: 0, ending: None, text: Text::default() };
        run.follow_instructions();
        let Run { ending, text, .. } = run;
        if window::show(game, slot, text, untitled) {
            continue;
        }
        if let Some(Ending::Replace(kind)) = ending {
            let pos = game[slot].pos;
            let cause = Cause::ProgramReplacedItself { at: pos };
            game.damage_stat(slot, cause);
            kind.place(game, pos, cause);
        }
        #[cfg(feature = "lab")]
        if game.log.is_on() {
            game.log.leave_program();
        }
        return;
    }
}

/// Why a run is over.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Yield,
    /// The same instruction runs again in the next turn.
    Retry,
    Replace(Kind),
}

struct Run<'a, 'tick> {
    game: &'a mut Tick<'tick>,
    /// Its code and position are read afresh each time: a removal can put another stat there.
    slot: Slot,
    /// The position of the instruction in hand.
    start: i16,
    commands: u32,
    ending: Option<Ending>,
    text: Text,
}

impl Run<'_, '_> {
    fn follow_instructions(&mut self) {
        while self.ending.is_none() && self.commands < MOST_COMMANDS {
            while !self.instruction() {}
        }
        if self.ending == Some(Ending::Retry) {
            self.stat_mut().code_position = self.start;
        }
        // QUIRK(failed_search_stops_a_program): the end of the code is told by the last byte
        // read from any stat, so a 33rd command that searched another in vain stops this one.
        // Evidence: oop/limit-halts.
        if self.game.last_byte == NOTHING {
            self.stat_mut().code_position = STOPPED;
            self.game.routine(self.stat().pos, Fact::ProgramStopped);
        } else if self.ending.is_none() {
            self.game.routine(self.stat().pos, Fact::TurnUsedUp { commands: MOST_COMMANDS });
        }
    }

    /// Tells whether the instruction was one. A `#` with no word leads straight into the next.
    fn instruction(&mut self) -> bool {
        self.start = self.stat().code_position;
        if !self.game.spend(1) {
            self.ending = Some(Ending::Yield);
            return true;
        }
        let mut first = self.first_byte();
        while first == b':' {
            self.read(reader::skip_line);
            first = self.first_byte();
        }
        match first {
            b'\'' | b'@' => self.read(reader::skip_line),
            b'/' | b'?' => self.short_move(first == b'/'),
            b'#' => return self.command_line(),
            LINE_END => self.text.add_blank_line(),
            NOTHING => self.ending = Some(Ending::Yield),
            _ => {
                let rest = self.read(reader::rest_of_line);
                self.text.add(window::Line::joined(&[&[first], &rest]));
            }
        }
        true
    }

    #[inline(always)]
    fn first_byte(&mut self) -> u8 {
        #[cfg(feature = "lab")]
        if self.game.log.is_on() {
            self.game.before_line(self.slot);
        }
        self.read(reader::byte)
    }

    /// A `/` insists, and a `?` tries once.
    fn short_move(&mut self, insists: bool) {
        let Some(step) = self.parse_direction() else {
            self.ending = insists.then_some(Ending::Retry);
            return self.error(&[b"Bad direction"]);
        };
        let is_done = step.is_idle() || self.step(step);
        self.read(reader::skip_line_end);
        self.ending = Some(if insists && !is_done { Ending::Retry } else { Ending::Yield });
    }

    /// Pushes if it must, and tells whether the stat moved.
    fn step(&mut self, step: Step) -> bool {
        let pos = self.stat().pos;
        self.game.make_way(pos + step, step, Cause::ProgramPushed { at: pos, step });
        let to = self.stat().pos + step;
        let (ahead, cause) = (self.game.id(to), Cause::ProgramWent { step });
        if self.game.nature(ahead).is_walkable {
            self.game.move_stat(self.slot, to, cause);
        } else {
            self.game.refuse(pos, Fact::InTheWay { cause, obstacle: ahead });
        }
        self.game.nature(ahead).is_walkable
    }

    /// The instruction carries on, and reads nothing but zeros.
    fn error(&mut self, parts: &[&[u8]]) {
        let error = window::Line::joined(parts);
        self.game.changed(self.stat().pos, Fact::ProgramFailed { error });
        self.game.flash(USUAL, &[b"ERR: ", &error]);
        self.game.play(Sound::Error);
        self.stat_mut().code_position = STOPPED;
    }

    fn read<T>(&mut self, read: impl FnOnce(&mut Reader<'_>) -> T) -> T {
        let position = self.stat().code_position;
        let (value, end) = reader::read(self.game, self.slot, position, read);
        self.stat_mut().code_position = end;
        value
    }

    fn stat(&self) -> &Stat {
        &self.game[self.slot]
    }

    fn stat_mut(&mut self) -> &mut Stat {
        &mut self.game[self.slot]
    }
}
