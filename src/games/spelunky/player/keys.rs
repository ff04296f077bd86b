//! The keys, and what control makes of them.

use crate::catalogue;
use crate::games::spelunky::prelude::Facing;
use crate::scene::Keys;

#[derive(Clone, Copy)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Attack,
    Run,
    Bomb,
    Switch,
    Rope,
}

/// In the order of `Key`.
pub const KEYS: &[catalogue::Key] = &[
    catalogue::Key::new("left", "Left", &["ArrowLeft"]),
    catalogue::Key::new("right", "Right", &["ArrowRight"]),
    catalogue::Key::new("up", "Up", &["ArrowUp"]),
    catalogue::Key::new("down", "Down", &["ArrowDown"]),
    catalogue::Key::new("jump", "Jump", &["KeyZ", "Space"]),
    catalogue::Key::new("attack", "Attack", &["KeyX"]),
    catalogue::Key::new("run", "Run", &["ShiftLeft", "ShiftRight"]),
    catalogue::Key::new("bomb", "Bomb", &["KeyA"]),
    catalogue::Key::new("switch", "Switch", &["KeyC"]),
    catalogue::Key::new("rope", "Rope", &["KeyS"]),
];

impl From<Facing> for Key {
    fn from(facing: Facing) -> Self {
        facing.pick(Self::Left, Self::Right)
    }
}

/// The keys of one step, and of the step before.
#[derive(Clone, Copy, Default)]
pub struct Buttons {
    now: [bool; KEYS.len()],
    before: [bool; KEYS.len()],
}

impl Buttons {
    pub fn new(now: Keys, before: Keys) -> Self {
        let [now, before] = [now, before].map(|keys| std::array::from_fn(|key| keys.holds(key)));
        Self { now, before }
    }

    pub fn held(self, key: impl Into<Key>) -> bool {
        self.now[key.into() as usize]
    }

    pub fn pressed(self, key: Key) -> bool {
        self.held(key) && !self.before[key as usize]
    }

    pub fn released(self, key: Key) -> bool {
        !self.held(key) && self.before[key as usize]
    }

    /// As if it were untouched.
    pub fn ignore(&mut self, key: Key) {
        (self.now[key as usize], self.before[key as usize]) = (false, false);
    }

    /// It stays held, but is no longer pressed.
    pub fn use_up(&mut self, key: Key) {
        self.before[key as usize] = true;
    }

    /// Left wins if both are held.
    pub fn way(self) -> Option<Facing> {
        Facing::ALL.iter().copied().find(|&way| self.held(way))
    }
}

#[derive(Clone, Copy, Default)]
pub struct Reading {
    pub buttons: Buttons,
    /// For how many readings in a row left, and right, have been held.
    steps_held: [u8; 2],
}

impl Reading {
    pub fn update(&mut self, buttons: Buttons) {
        self.buttons = buttons;
        for (steps, &way) in self.steps_held.iter_mut().zip(Facing::ALL) {
            *steps = if buttons.held(way) { steps.saturating_add(1) } else { 0 };
        }
    }

    pub fn steps_held(&self, way: Facing) -> u8 {
        self.steps_held[way as usize]
    }
}
