//! The player: where the engine believes them to be, what they carry, and what they do.

mod controls;
mod forces;
mod harm;
mod walk;

pub use controls::{obey, switch_bombs};
pub use forces::{feel_the_floor, feel_the_wind, run_clock, wear_off_effects};
pub use harm::{add_lives, check_for_death, damage, damage_by, heal, hurt};
pub use walk::{hurt_by_walking_into, locate, moving, walk};
#[cfg(feature = "robotic")]
pub use {
    forces::restore_color,
    harm::{relocate, restart_if_hurt},
};

use super::board::Place;

const STARTING_LIVES: i32 = 7;
const KEY_LIMIT: usize = 16;

#[derive(Clone)]
pub struct Player {
    /// A scene needs no player, and then nothing looks for one.
    pub is_present: bool,
    /// The known position. It is stale from a push, a turn or a knock until the next locate.
    pub place: Place,
    /// Where the player restarts.
    pub home: Place,
    /// Whether damage has sent the player home since the scan began.
    pub was_sent_home: bool,
    pub is_game_over: bool,
    controls: controls::Controls,

    pub health: i32,
    pub lives: i32,
    pub ammo: i32,
    pub gems: i32,
    pub coins: i32,
    pub score: i32,
    pub low_bombs: i32,
    pub high_bombs: i32,
    pub bomb_type: BombType,
    pub time: i32,
    pub keys: KeyRing,

    // Ticks left of each effect.
    pub invincible: i32,
    pub blind: i32,
    pub firewalker: i32,
    pub freeze_time: i32,
    pub slow_time: i32,
    pub wind: i32,
    /// The player's own colour, while invincibility flashes others.
    pub true_color: Option<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BombType {
    Low,
    High,
}

/// How many keys of each colour the player holds.
#[derive(Clone, Copy, Default)]
pub struct KeyRing([u8; 16]);

pub fn gain(counter: &mut i32, amount: impl Into<i32>) {
    *counter = counter.saturating_add(amount.into());
}

impl Player {
    /// The ticks left of the five effects that simply wear off.
    pub fn durations(&mut self) -> [&mut i32; 5] {
        let Self { blind, firewalker, freeze_time, slow_time, wind, .. } = self;
        [blind, firewalker, freeze_time, slow_time, wind]
    }

    pub fn bombs(&mut self, kind: BombType) -> &mut i32 {
        match kind {
            BombType::Low => &mut self.low_bombs,
            BombType::High => &mut self.high_bombs,
        }
    }
}

impl BombType {
    pub const NAMES: &[&str] = &["low", "high"];
}

/// Only the foreground of a colour counts.
impl KeyRing {
    /// Fails if the ring is full.
    pub fn add(&mut self, color: u8) -> bool {
        let has_room = self.colors().count() < KEY_LIMIT;
        *self.held(color) += u8::from(has_room);
        has_room
    }

    /// Fails if there is no such key.
    pub fn spend(&mut self, color: u8) -> bool {
        let held = self.held(color);
        held.checked_sub(1).map(|left| *held = left).is_some()
    }

    /// One for each key, in rising order.
    pub fn colors(self) -> impl Iterator<Item = u8> {
        (0..).zip(self.0).flat_map(|(color, held)| std::iter::repeat_n(color, held.into()))
    }

    fn held(&mut self, color: u8) -> &mut u8 {
        &mut self.0[usize::from(color) % self.0.len()]
    }
}

impl Default for Player {
    fn default() -> Self {
        Self {
            is_present: false,
            place: Place::FIRST,
            home: Place::FIRST,
            was_sent_home: false,
            is_game_over: false,
            controls: Default::default(),
            health: 0,
            lives: STARTING_LIVES,
            ammo: 0,
            gems: 0,
            coins: 0,
            score: 0,
            low_bombs: 0,
            high_bombs: 0,
            bomb_type: BombType::High,
            time: 0,
            keys: KeyRing::default(),
            invincible: 0,
            blind: 0,
            firewalker: 0,
            freeze_time: 0,
            slow_time: 0,
            wind: 0,
            true_color: None,
        }
    }
}
