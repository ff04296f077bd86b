//! What a tick plays and opens.

use super::explain::Fact;
use super::oop::TextWindow;
use super::tick::Tick;
use crate::ruleset::{EventKind, Window};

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

/// Of the last tick.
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
    pub fn play(&mut self, sound: Sound) {
        self.play_number(sound as u16);
    }

    pub fn play_number(&mut self, number: u16) {
        if self.output.sounds.len() < MOST_SOUNDS {
            self.output.sounds.push(number);
        }
        self.announce(EventKind::Sound(number), Fact::Played { sound: number });
    }
}
