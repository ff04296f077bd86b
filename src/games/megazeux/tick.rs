//! What a rule is given: the state, and ways to change it that each name their cause.

use super::board::{Board, Layer, Place};
use super::causes::{Cause, Halt};
use super::cycle::Clocks;
use super::id::Id;
use super::look::LookTable;
use super::output::{Message, Output, Sound};
use super::param::next_frame;
use super::player::Player;
use super::random::Generator;
use super::settings::WorldSettings;
use crate::ruleset::{EventKind, Log, Subject, Window};

/// The most cells that one tick's pushes, transports and ricochets may pass. Only they can take a
/// tick over a cell more than a few times.
pub const WORK: u32 = 1 << 23;

pub struct Tick<'a> {
    pub board: &'a mut Board,
    pub random: &'a mut Generator,
    pub clocks: &'a mut Clocks,
    pub player: &'a mut Player,
    pub settings: &'a mut WorldSettings,
    pub look: &'a mut LookTable,
    pub output: &'a mut Output,
    pub answers: &'a [u16],
    pub log: &'a mut Log,
    pub work_left: u32,
    /// How many searches for a Transport's exit are under way, each within the last.
    pub transports: u32,
    pub halted: Option<Halt>,
}

impl Tick<'_> {
    #[inline]
    pub fn roll(&mut self, sides: u16) -> u8 {
        self.random.roll(sides)
    }

    #[inline(always)]
    pub fn put(&mut self, place: Place, thing: Layer, cause: Cause) {
        self.changed(place, cause);
        self.board.put(place, thing);
    }

    #[inline(always)]
    pub fn take(&mut self, place: Place, cause: Cause) {
        self.changed(place, cause);
        self.board.take(place);
    }

    /// Changes the top's ID in place. It keeps its colour, what lies under it, and its turn.
    #[inline(always)]
    pub fn turn_into(&mut self, place: Place, id: Id, param: u8, cause: Cause) {
        self.changed(place, cause);
        self.board.turn_into(place, id, param);
    }

    /// Like `turn_into`, with a new colour too.
    #[inline(always)]
    pub fn replace(&mut self, place: Place, thing: Layer, cause: Cause) {
        self.changed(place, cause);
        self.board.set_top(place, thing);
    }

    /// A new param that a reader would ask about.
    #[inline(always)]
    pub fn alter(&mut self, place: Place, param: u8, cause: Cause) {
        self.changed(place, cause);
        self.board.set_param(place, param);
    }

    /// A new param that is everyday business: an animation's frame, or a count.
    #[inline(always)]
    pub fn advance(&mut self, place: Place, param: u8, cause: Cause) {
        self.routine(place, cause);
        self.board.set_param(place, param);
    }

    /// For a thing whose whole param is its animation's frame.
    pub fn show_next_frame(&mut self, place: Place, Layer { id, param, .. }: Layer, last: u8) {
        let frame = next_frame(param, last);
        self.advance(place, frame, Cause::Frame { id, frame });
    }

    #[inline(always)]
    pub fn changed(&mut self, place: Place, cause: Cause) {
        self.report(place, EventKind::Change, cause);
    }

    #[inline(always)]
    pub fn routine(&mut self, place: Place, cause: Cause) {
        self.report(place, EventKind::Routine, cause);
    }

    /// Says why a rule that could have acted did not.
    #[inline(always)]
    pub fn refuse(&mut self, place: Place, cause: Cause) {
        self.report(place, EventKind::Refusal, cause);
    }

    /// Says that the thing in one cell came from another.
    #[inline(always)]
    pub fn report_move(&mut self, from: Place, to: Place, cause: Cause) {
        if self.log.is_on() {
            self.report(to, EventKind::Move(self.board.point(from)), cause);
        }
    }

    /// As `report_move`, for a thing that takes the place of one that has yet to be moved on.
    #[inline(always)]
    pub fn report_displacing(&mut self, from: Place, to: Place, cause: Cause) {
        if self.log.is_on() {
            self.report(to, EventKind::Displace(self.board.point(from)), cause);
        }
    }

    #[inline(always)]
    pub fn report(&mut self, place: Place, kind: EventKind, cause: Cause) {
        if self.log.is_on() {
            self.tell(place, kind, cause);
        }
    }

    #[cold]
    #[inline(never)]
    fn tell(&mut self, place: Place, kind: EventKind, cause: Cause) {
        self.log.report(Subject::Cell(self.board.point(place)), kind, || cause);
    }

    pub fn play(&mut self, sound: Sound) {
        let number = sound as u16;
        self.output.sounds.push(number);
        self.log.report(Subject::World, EventKind::Sound(number), || Cause::Played { number });
    }

    pub fn say(&mut self, text: &'static str) {
        self.say_with(text, [0; 2]);
    }

    /// Each `#` in the text stands for the next of the numbers.
    pub fn say_with(&mut self, text: &'static str, numbers: [u8; 2]) {
        let message = Message { text, numbers };
        self.board.banner.show(message);
        self.log.report(Subject::World, EventKind::Message, || message);
    }

    /// Shows a window, and gives the player's answer. 0 is Escape.
    pub fn open(&mut self, window: Window) -> u16 {
        let answer = self.answers.get(self.output.windows.len());
        self.output.windows.push(window);
        answer.copied().unwrap_or(0)
    }

    /// Counts one cell against the tick's work, and gives whether there was any left.
    #[inline]
    pub fn spend_work(&mut self) -> bool {
        if self.work_left == 0 {
            self.halt(if self.transports > 0 { Halt::EndlessTransport } else { Halt::Overwork });
            return false;
        }
        self.work_left -= 1;
        true
    }

    /// The run stops once this tick is over.
    pub fn halt(&mut self, reason: Halt) {
        self.halted.get_or_insert(reason);
    }
}
