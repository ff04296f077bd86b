//! Sounds, decorations and flight paths. No rule reads any of them.

use super::physics::real::Real;

named! {
    /// The numbers are our own.
    Sound {
        Jump = "Jump", Whip = "Whip", Throw = "Throw", Lift = "Lift", Hit = "Hit", Hurt = "Hurt",
        Death = "Death", Explosion = "Explosion", Break = "Break", Splash = "Splash",
        Alert = "Alert", Bite = "Bite", Yell = "Yell", Exit = "Exit", Fuse = "Fuse",
        Shot = "Shot", Coin = "Coin", Spring = "Spring", Roar = "Roar", Teleport = "Teleport",
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Debris {
    #[default]
    Blood,
    Rubble,
    Chips,
    Shards,
    Droplets,
    Flames,
    Treasure,
    Foliage,
}

/// Its pieces are drawn from its age alone.
#[derive(Clone, Copy, Default)]
pub struct Burst {
    pub debris: Debris,
    pub x: i16,
    pub y: i16,
    pub clock: u32,
}

/// Where an item was after one step.
#[derive(Clone, Copy, Default)]
pub struct Dot {
    pub x: i16,
    pub y: i16,
    pub is_fast: bool,
}

/// The last few of something.
#[derive(Clone)]
pub struct Recent<T, const MOST: usize> {
    entries: [T; MOST],
    count: u64,
}

impl<T: Copy + Default, const MOST: usize> Default for Recent<T, MOST> {
    fn default() -> Self {
        Self { entries: [T::default(); MOST], count: 0 }
    }
}

impl<T, const MOST: usize> Recent<T, MOST> {
    pub fn push(&mut self, entry: T) {
        self.entries[(self.count % MOST as u64) as usize] = entry;
        self.count += 1;
    }

    pub fn clear(&mut self) {
        self.count = 0;
    }

    /// In no order.
    pub fn entries(&self) -> &[T] {
        &self.entries[..self.count.min(MOST as u64) as usize]
    }
}

#[derive(Clone, Default)]
pub struct Effects {
    /// Of the last step, each once.
    pub sounds: Vec<u16>,
    pub bursts: Recent<Burst, 32>,
    pub path: Recent<Dot, 256>,
}

impl Effects {
    pub fn mark_path(&mut self, x: Real, y: Real, is_fast: bool) {
        self.path.push(Dot { x: x.round() as i16, y: y.round() as i16, is_fast });
    }
}
