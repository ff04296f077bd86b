//! The one keystroke that a tick reads.

use crate::catalogue::Key;
use crate::games::zzt::space::Step;
use crate::scene::Keys;

/// The soonest that a PC repeats a key.
const REPEAT_MS: u16 = 250;

/// The arrows in the order of the compass, then the commands in theirs, then Shift.
pub const KEYS: &[Key] = &[
    Key::new("up", "Walk north", &["ArrowUp", "Numpad8"]).repeating_after(REPEAT_MS),
    Key::new("down", "Walk south", &["ArrowDown", "Numpad2"]).repeating_after(REPEAT_MS),
    Key::new("left", "Walk west", &["ArrowLeft", "Numpad4"]).repeating_after(REPEAT_MS),
    Key::new("right", "Walk east", &["ArrowRight", "Numpad6"]).repeating_after(REPEAT_MS),
    Key::new("space", "Shoot", &["Space"]).repeating_after(REPEAT_MS),
    Key::new("t", "Torch", &["KeyT"]).repeating_after(REPEAT_MS),
    Key::new("p", "Pause", &["KeyP"]).repeating_after(REPEAT_MS),
    Key::new("shift", "Shoot with an arrow", &["ShiftLeft", "ShiftRight"]),
];
const COMMANDS: [Command; 3] = [Command::Shoot, Command::Torch, Command::Pause];
const SHIFT: usize = Step::COMPASS.len() + COMMANDS.len();

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Shoot,
    Torch,
    Pause,
}

/// Everything in the tick shares it, and some rules clear it.
#[derive(Clone, Copy, Default)]
pub struct Keyboard {
    pub command: Option<Command>,
    pub direction: Step,
    /// Set only with an arrow.
    pub shift: bool,
}

impl Keyboard {
    /// Of several keys, a command wins over an arrow, as a tap while walking would.
    pub fn read(keys: Keys) -> Self {
        let Some(key) = (0..SHIFT).rfind(|&key| keys.holds(key)) else { return Self::default() };
        match Step::COMPASS.get(key) {
            Some(&direction) => Self { command: None, direction, shift: keys.holds(SHIFT) },
            None => Self { command: Some(COMMANDS[key - Step::COMPASS.len()]), ..Self::default() },
        }
    }
}
