//! The keys as programs see them: which are held, which is fresh, and their labels.

use super::labels;
use super::prelude::*;
use crate::catalogue::Key;
use crate::scene::Keys;

const ENTER: i32 = 13;
/// How many of the keys are the game's own.
pub const GAMES_KEYS: usize = 7;

macro_rules! keys {
    ($($name:literal $label:literal [$($code:literal)*] $number:literal $scan_code:literal;)*) => {
        /// The game's own come first, in their places.
        pub static KEYS: &[Key] = &[$(Key::new($name, $label, &[$($code),*])),*];
        /// By the key's place: its number, and its scan code.
        static CODES: &[(u16, u8)] = &[$(($number as u16, $scan_code)),*];
    };
}

keys! {
    "up" "Walk north" ["ArrowUp" "Numpad8"] 273 72;
    "down" "Walk south" ["ArrowDown" "Numpad2"] 274 80;
    "right" "Walk east" ["ArrowRight" "Numpad6"] 275 77;
    "left" "Walk west" ["ArrowLeft" "Numpad4"] 276 75;
    "space" "Shoot" ["Space"] 32 57;
    "delete" "Lay a bomb" ["Delete" "Backspace" "NumpadDecimal"] 127 83;
    "insert" "Switch bombs" ["Insert" "Numpad0"] 277 82;
    "enter" "Enter" ["Enter"] 13 28; "escape" "Esc" ["Escape"] 27 1;
    "tab" "Tab" [] 9 15; "backspace" "Backspace" [] 8 14;
    "home" "Home" ["Home"] 278 71; "end" "End" ["End"] 279 79;
    "page-up" "Page Up" ["PageUp"] 280 73; "page-down" "Page Down" ["PageDown"] 281 81;
    "shift" "Shift" ["ShiftLeft" "ShiftRight"] 304 42; "ctrl" "Ctrl" [] 306 29;
    "1" "1" ["Digit1"] b'1' 2; "2" "2" ["Digit2"] b'2' 3; "3" "3" ["Digit3"] b'3' 4;
    "4" "4" ["Digit4"] b'4' 5; "5" "5" ["Digit5"] b'5' 6; "6" "6" ["Digit6"] b'6' 7;
    "7" "7" ["Digit7"] b'7' 8; "8" "8" ["Digit8"] b'8' 9; "9" "9" ["Digit9"] b'9' 10;
    "0" "0" ["Digit0"] b'0' 11;
    "q" "Q" ["KeyQ"] b'q' 16; "w" "W" ["KeyW"] b'w' 17; "e" "E" ["KeyE"] b'e' 18;
    "r" "R" ["KeyR"] b'r' 19; "t" "T" ["KeyT"] b't' 20; "y" "Y" ["KeyY"] b'y' 21;
    "u" "U" ["KeyU"] b'u' 22; "i" "I" ["KeyI"] b'i' 23; "o" "O" ["KeyO"] b'o' 24;
    "p" "P" ["KeyP"] b'p' 25;
    "a" "A" ["KeyA"] b'a' 30; "s" "S" ["KeyS"] b's' 31; "d" "D" ["KeyD"] b'd' 32;
    "f" "F" ["KeyF"] b'f' 33; "g" "G" ["KeyG"] b'g' 34; "h" "H" ["KeyH"] b'h' 35;
    "j" "J" ["KeyJ"] b'j' 36; "k" "K" ["KeyK"] b'k' 37; "l" "L" ["KeyL"] b'l' 38;
    "z" "Z" ["KeyZ"] b'z' 44; "x" "X" ["KeyX"] b'x' 45; "c" "C" ["KeyC"] b'c' 46;
    "v" "V" ["KeyV"] b'v' 47; "b" "B" ["KeyB"] b'b' 48; "n" "N" ["KeyN"] b'n' 49;
    "m" "M" ["KeyM"] b'm' 50;
    "minus" "-" ["Minus"] b'-' 12; "equals" "=" ["Equal"] b'=' 13;
    "left-bracket" "[" ["BracketLeft"] b'[' 26; "right-bracket" "]" ["BracketRight"] b']' 27;
    "semicolon" ";" ["Semicolon"] b';' 39; "apostrophe" "'" ["Quote"] b'\'' 40;
    "backquote" "`" ["Backquote"] b'`' 41; "backslash" "\\" ["Backslash"] b'\\' 43;
    "comma" "," ["Comma"] b',' 51; "period" "." ["Period"] b'.' 52; "slash" "/" ["Slash"] b'/' 53;
}

#[derive(Clone, Default)]
pub struct Keyboard {
    pub held: Keys,
    /// The last key to go down in this tick.
    fresh: Option<usize>,
    /// The scan code of the last key released, until the next press.
    pub released: i32,
    /// The `key` counter, from 2.80.
    pub last_pressed: i32,
    /// Keys that change in the next tick do so in this order, after any others.
    pub order: Vec<usize>,
}

/// What a key is known by.
#[derive(Clone, Copy)]
pub enum Code {
    Number,
    Scan,
}

impl Code {
    pub fn of(self, key: usize) -> i32 {
        match self {
            Self::Number => CODES[key].0.into(),
            Self::Scan => CODES[key].1.into(),
        }
    }

    pub fn key(self, code: i32) -> Option<usize> {
        (0..KEYS.len()).find(|&key| self.of(key) == code)
    }
}

impl Keyboard {
    /// As a tick begins. Releases come before presses.
    pub fn hold(&mut self, keys: Keys) {
        let (before, order) = (self.held, std::mem::take(&mut self.order));
        (self.held, self.fresh) = (keys, None);
        if before == keys {
            return;
        }
        let last = |changed: Keys| {
            (0..KEYS.len()).chain(order.iter().copied()).rfind(|&key| changed.holds(key))
        };
        if let Some(key) = last(before.without(keys)) {
            self.released = Code::Scan.of(key);
        }
        self.fresh = last(keys.without(before));
        if self.fresh.is_some() {
            let number = self.fresh(Code::Number);
            self.last_pressed =
                u8::try_from(number).map_or(number, |it| it.to_ascii_uppercase().into());
            self.released = 0;
        }
    }

    /// 0 if no key is.
    pub fn fresh(&self, code: Code) -> i32 {
        self.fresh.map_or(0, |key| code.of(key))
    }

    pub fn holds(&self, code: Code, number: i32) -> bool {
        code.key(number).is_some_and(|key| self.held.holds(key))
    }
}

pub fn tell_key_labels(game: &mut Tick) {
    let (number, version) = (game.robotic.keyboard.fresh(Code::Number), game.settings.version);
    let Ok(byte @ 1..) = u8::try_from(number).map(|byte| byte.to_ascii_uppercase()) else { return };
    let is_used = match byte {
        b'A'..=b'Z' => true,
        b'1'..=b'9' => version > V100,
        _ => version >= V262,
    };
    if !is_used {
        return;
    }
    if version.is_dos() {
        game.board.stage.last_key = byte.into();
    }
    labels::tell_all(game, &[b'k', b'e', b'y', byte]);
    if number == ENTER {
        labels::tell_all(game, b"keyenter");
    }
}
