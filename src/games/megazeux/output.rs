//! What a tick gives out besides the board: sounds, the message and windows.

use std::sync::Arc;

use crate::ruleset::Window;
use crate::screen::cp437;

const MESSAGE_TICKS: u8 = 160;

/// Of the last tick.
#[derive(Clone, Default)]
pub struct Output {
    pub sounds: Vec<u16>,
    pub windows: Vec<Window>,
}

/// A board's message, which shows until its timer has run down.
#[derive(Clone, Default)]
pub struct Banner {
    message: Message,
    /// What a written rule said in its place, in code page 437.
    written: Option<Arc<[u8]>>,
    pub timer: u8,
}

/// Each `#` in the text stands for the next of the numbers, so a message allocates nothing.
#[derive(Clone, Copy, Default)]
pub struct Message {
    pub text: &'static str,
    pub numbers: [u8; 2],
}

impl Banner {
    pub fn show(&mut self, message: Message) {
        *self = Self { message, written: None, timer: MESSAGE_TICKS };
    }

    pub fn show_written(&mut self, text: &Arc<[u8]>) {
        (self.written, self.timer) = (Some(text.clone()), MESSAGE_TICKS);
    }

    /// Of a message that shows. There is at least one.
    #[cfg(feature = "robotic")]
    pub fn keep_lines(&mut self, count: usize) {
        let Some(text) = self.written.as_mut().filter(|_| self.timer > 0) else { return };
        if let Some(end) = (0..text.len()).filter(|&place| text[place] == b'\n').nth(count - 1) {
            *text = text[..end].into();
        }
    }

    /// In code page 437.
    pub fn glyphs(&self) -> Vec<u8> {
        match &self.written {
            _ if self.timer == 0 => Vec::new(),
            Some(text) => text.to_vec(),
            None => self.message.words().into(),
        }
    }

    pub fn words(&self) -> String {
        cp437::decode(&self.glyphs())
    }
}

impl Message {
    pub fn words(self) -> String {
        let mut pieces = self.text.split('#');
        let mut words = String::from(pieces.next().unwrap_or_default());
        for (number, piece) in self.numbers.iter().zip(pieces) {
            words += &number.to_string();
            words += piece;
        }
        words
    }
}

macro_rules! sounds {
    ($($number:literal $sound:ident $name:literal;)*) => {
        #[derive(Clone, Copy)]
        pub enum Sound {
            $($sound = $number),*
        }

        pub const SOUND_NAMES: &[&str] = &[$($name),*];
    };
}

sounds! {
    0 Gem "gem";
    1 MagicGem "magic gem";
    2 Health "health";
    3 Ammo "ammo";
    4 Coin "coin";
    5 Life "life";
    6 LowBombFound "low bomb found";
    7 HighBombFound "high bomb found";
    8 Key "key";
    9 TooManyKeys "too many keys";
    10 LockOpened "lock opened";
    11 LockRefused "lock refused";
    12 InvisibleWall "invisible wall";
    13 Forest "forest";
    14 GateLocked "gate locked";
    15 GateOpened "gate opened";
    16 Energizer "energizer";
    17 InvincibilityBeat "invincibility beat";
    18 InvincibilityOver "invincibility over";
    19 DoorStuck "door locked or blocked";
    20 DoorOpened "door opened";
    21 Hurt "hurt";
    22 Lava "lava";
    23 Death "death";
    24 GameOver "game over";
    25 GateClosed "gate closed";
    26 Push "push";
    27 Transport "transport";
    28 Shot "player shot";
    29 Destroyed "thing destroyed";
    30 NoAmmo "no ammo";
    31 Ricochet "ricochet";
    32 NoBombs "no bombs";
    33 LowBombLit "low bomb lit";
    34 HighBombLit "high bomb lit";
    35 BombsSwitched "bomb type switched";
    36 Explosion "explosion";
    37 Entrance "entrance";
    38 Pouch "pouch";
    39 Potion "ring or potion";
    40 EmptyChest "empty chest";
    41 Chest "chest";
    42 OutOfTime "time ran out";
    43 FireOuch "fire ouch";
    44 GemStolen "gem stolen";
    45 Wounded "creature wounded";
    46 FireSpat "fire spat";
    47 Scroll "sign or scroll";
    48 Goop "goop";
}
