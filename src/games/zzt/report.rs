//! What a tick tells: its sounds and windows, and for the log, why each thing happened.

use super::oop::TextWindow;
use super::space::Pos;
use super::tick::Tick;
use crate::ruleset::{EventKind, Subject, Window};

/// A cause for the log, from `why!`: a clause, which the action that takes it ends with ", so ...".
pub type Why<'a> = &'a dyn Fn() -> String;

/// A whole sentence for the log, from `why!`.
pub trait Sentence: Fn() -> String + Copy {}

impl<Words: Fn() -> String + Copy> Sentence for Words {}

/// Enough to hear. The log has them all.
const MOST_SOUNDS: usize = 64;

macro_rules! sounds {
    ($($sound:ident $name:literal,)*) => {
        /// ZZT does not number its sounds. Scenes claim these numbers, so they never change.
        #[derive(Clone, Copy)]
        pub enum Sound { $($sound),* }

        pub const SOUND_NAMES: &[&str] = &[$($name),*];
    };
}

sounds! {
    Shot "Shot",
    Ouch "Ouch",
    Reenter "Sent back",
    GameOver "Game over",
    Destroyed "Destroyed",
    Ricochet "Ricochet",
    Push "Push",
    Transport "Transporter",
    Passage "Passage",
    Ammo "Ammo",
    Gem "Gem",
    Torch "Torch",
    TorchOut "Torch out",
    Key "Key",
    KeyRefused "Key refused",
    DoorOpened "Door opened",
    DoorLocked "Door locked",
    Forest "Forest",
    Water "Water",
    Invisible "Invisible wall",
    Energizer "Energizer",
    Scroll "Scroll",
    Slime "Slime",
    BombLit "Bomb lit",
    BombTick "Bomb ticks",
    BombBlast "Bomb explodes",
    Duplicated "Duplicated",
    DuplicatorBlocked "Duplicator blocked",
    TimeLow "Time is low",
    Music "Music",
    Error "Error",
}

/// What the last tick played and opened.
#[derive(Clone, Default)]
pub struct Output {
    pub sounds: Vec<u16>,
    pub text_windows: Vec<TextWindow>,
    /// The same windows, as a reader sees them.
    pub windows: Vec<Window>,
}

impl Output {
    pub fn clear(&mut self) {
        self.sounds.clear();
        self.text_windows.clear();
        self.windows.clear();
    }
}

impl Tick<'_> {
    #[inline(always)]
    pub fn changed(&mut self, pos: Pos, sentence: &impl Sentence) {
        self.report(pos, EventKind::Change, sentence);
    }

    /// Everyday business, such as a count or a roll that came to nothing.
    #[inline(always)]
    pub fn routine(&mut self, pos: Pos, sentence: &impl Sentence) {
        self.report(pos, EventKind::Routine, sentence);
    }

    /// Says why a rule that could have acted did not.
    #[inline(always)]
    pub fn refuse(&mut self, pos: Pos, sentence: &impl Sentence) {
        self.report(pos, EventKind::Refusal, sentence);
    }

    /// Only the copy's address is taken, so nothing is stored for the sentence while the log is off.
    #[inline(always)]
    pub fn report(&mut self, pos: Pos, kind: EventKind, sentence: &impl Sentence) {
        if self.log.is_on() {
            let copy = *sentence;
            self.report_at(pos, kind, &copy);
        }
    }

    #[cold]
    fn report_at(&mut self, pos: Pos, kind: EventKind, sentence: Why) {
        let subject =
            if self.board.shows(pos) { Subject::Cell(pos.cell()) } else { Subject::World };
        self.log.report(subject, kind, sentence);
    }

    /// For what happens to no one cell.
    #[inline(always)]
    pub fn announce(&mut self, kind: EventKind, sentence: Why) {
        self.log.report(Subject::World, kind, sentence);
    }

    pub fn play(&mut self, sound: Sound) {
        let number = sound as u16;
        if self.output.sounds.len() < MOST_SOUNDS {
            self.output.sounds.push(number);
        }
        let sentence = why!("Sound {number} played: {}.", SOUND_NAMES[usize::from(number)]);
        self.announce(EventKind::Sound(number), sentence);
    }
}
