//! What a rule is given: the state, and ways to change it that each name their cause.

use super::board::{Board, Layer, Place};
use super::cycle::Clocks;
use super::draw::Artwork;
use super::id::Id;
use super::look::LookTable;
use super::movement::Search;
use super::output::{Message, Output, SOUND_NAMES, Sound};
use super::player::Player;
use super::random::Generator;
use super::settings::Settings;
use crate::ruleset::{EventKind, Log, Subject, Window};

/// A sentence that says why something happened. `why!` makes one.
pub trait Why: FnOnce() -> String + Copy {}

impl<Sentence: FnOnce() -> String + Copy> Why for Sentence {}

pub struct Tick<'a> {
    pub board: &'a mut Board,
    pub random: &'a mut Generator,
    pub clocks: &'a mut Clocks,
    pub player: &'a mut Player,
    pub settings: &'a mut Settings,
    pub look: &'a mut LookTable,
    pub output: &'a mut Output,
    pub artwork: &'a Artwork,
    pub answers: &'a [u16],
    pub log: &'a mut Log,
    pub search: Search,
    /// Why the original would not survive this tick.
    pub halt: Option<&'static str>,
}

impl Tick<'_> {
    #[inline]
    pub fn roll(&mut self, sides: u16) -> u8 {
        self.random.roll(sides)
    }

    #[inline]
    pub fn put(&mut self, place: Place, thing: Layer, why: impl Why) {
        self.changed(place, why);
        self.board.put(place, thing);
    }

    #[inline]
    pub fn take(&mut self, place: Place, why: impl Why) {
        self.changed(place, why);
        self.board.take(place);
    }

    /// Changes the top's ID in place. It keeps its colour, what lies under it, and its turn.
    #[inline]
    pub fn turn_into(&mut self, place: Place, id: Id, param: u8, why: impl Why) {
        self.replace(place, Layer { id, param, ..self.board.top(place) }, why);
    }

    /// Like `turn_into`, with a new colour too.
    #[inline]
    pub fn replace(&mut self, place: Place, thing: Layer, why: impl Why) {
        self.changed(place, why);
        self.board.set_top(place, thing);
    }

    /// A new param that a reader would ask about.
    #[inline]
    pub fn alter(&mut self, place: Place, param: u8, why: impl Why) {
        self.changed(place, why);
        self.board.set_param(place, param);
    }

    /// A new param that is everyday business: an animation's frame, or a count.
    #[inline]
    pub fn advance(&mut self, place: Place, param: u8, why: impl Why) {
        self.routine(place, why);
        self.board.set_param(place, param);
    }

    #[inline]
    pub fn changed(&mut self, place: Place, why: impl Why) {
        self.report(place, EventKind::Change, why);
    }

    #[inline]
    pub fn routine(&mut self, place: Place, why: impl Why) {
        self.report(place, EventKind::Routine, why);
    }

    /// Says why a rule that could have acted did not.
    #[inline]
    pub fn refuse(&mut self, place: Place, why: impl Why) {
        self.report(place, EventKind::Refusal, why);
    }

    /// Says that the thing in one cell came from another.
    #[inline]
    pub fn report_move(&mut self, from: Place, to: Place, why: impl Why) {
        if self.log.is_on() {
            self.report(to, EventKind::Move(self.board.point(from)), why);
        }
    }

    /// As `report_move`, for a thing that takes the place of one that has yet to be moved on.
    #[inline]
    pub fn report_displacing(&mut self, from: Place, to: Place, why: impl Why) {
        if self.log.is_on() {
            self.report(to, EventKind::Displace(self.board.point(from)), why);
        }
    }

    #[inline(always)]
    pub fn report(&mut self, place: Place, kind: EventKind, why: impl Why) {
        if self.log.is_on() {
            self.log.report(Subject::Cell(self.board.point(place)), kind, why);
        }
    }

    pub fn play(&mut self, sound: Sound) {
        let number = sound as u16;
        self.output.sounds.push(number);
        let why = why!("Sound {number} played: {}.", SOUND_NAMES[usize::from(number)]);
        self.log.report(Subject::World, EventKind::Sound(number), why);
    }

    pub fn say(&mut self, message: impl Into<Message>) {
        let message = message.into();
        self.output.show(message);
        let why = why!("The game said \"{}\"", message.words());
        self.log.report(Subject::World, EventKind::Message, why);
    }

    /// Shows a window, and gives the player's answer. 0 is Escape.
    pub fn open(&mut self, window: Window) -> u16 {
        let answer = self.answers.get(self.output.windows.len());
        self.output.windows.push(window);
        answer.copied().unwrap_or(0)
    }
}
