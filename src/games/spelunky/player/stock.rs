//! What the player takes from room to room.

use crate::games::spelunky::prelude::*;

const MOST_OF_A_SUPPLY: i32 = 99;

/// In the order of the HUD.
const EQUIPMENT: [Kind; 11] = [
    Kind::Spectacles,
    Kind::Gloves,
    Kind::Mitt,
    Kind::SpringShoes,
    Kind::SpikeShoes,
    Kind::Cape,
    Kind::Jetpack,
    Kind::Compass,
    Kind::Parachute,
    Kind::Paste,
    Kind::UdjatEye,
];

#[derive(Clone, Copy, PartialEq)]
pub struct Stock {
    pub life: i32,
    pub bombs: i32,
    pub ropes: i32,
    pub money: i32,
    /// Earned, but not yet counted as money.
    pub pending: i32,
    pub arrows: i32,
    worn: [bool; EQUIPMENT.len()],
}

impl Default for Stock {
    fn default() -> Self {
        Self { life: 4, bombs: 4, ropes: 4, money: 0, pending: 0, arrows: 0, worn: [false; _] }
    }
}

impl Stock {
    /// By its setting's or its counter's name.
    pub fn named(&mut self, name: &str) -> Option<&mut i32> {
        match name {
            "health" => Some(&mut self.life),
            "bombs" => Some(&mut self.bombs),
            "ropes" => Some(&mut self.ropes),
            "money" => Some(&mut self.money),
            "pending" => Some(&mut self.pending),
            "arrows" => Some(&mut self.arrows),
            _ => None,
        }
    }

    /// The stock that a Bomb or a rope end comes from.
    pub fn supply_of(&mut self, kind: Kind) -> &mut i32 {
        if kind == Kind::Bomb { &mut self.bombs } else { &mut self.ropes }
    }

    /// Whether anything but his life and his bombs is not as he starts a game.
    pub fn has_extras(&self) -> bool {
        *self != Self { life: self.life, bombs: self.bombs, ..Self::default() }
    }

    pub fn cut_to_limits(&mut self) {
        for count in [&mut self.life, &mut self.bombs, &mut self.ropes] {
            *count = MOST_OF_A_SUPPLY.min(*count);
        }
    }

    /// Makes at most so much of the pending sum into money.
    pub fn bank(&mut self, most: i32) {
        let sum = self.pending.min(most);
        (self.pending, self.money) = (self.pending - sum, self.money.saturating_add(sum));
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.equipment().any(|worn| worn == kind)
    }

    /// Gives what that took the place of: his back has room for the Cape or the jetpack.
    pub fn equip(&mut self, kind: Kind) -> Option<Kind> {
        let rival = match kind {
            Kind::Cape => Some(Kind::Jetpack),
            Kind::Jetpack => Some(Kind::Cape),
            _ => None,
        };
        self.wear(kind, true);
        rival.filter(|&rival| self.has(rival)).inspect(|&rival| self.unequip(rival))
    }

    pub fn unequip(&mut self, kind: Kind) {
        self.wear(kind, false);
    }

    fn wear(&mut self, kind: Kind, is_worn: bool) {
        if let Some(place) = EQUIPMENT.iter().position(|&known| known == kind) {
            self.worn[place] = is_worn;
        }
    }

    pub fn equipment(&self) -> impl Iterator<Item = Kind> {
        EQUIPMENT.iter().zip(&self.worn).filter(|(_, is_worn)| **is_worn).map(|(&kind, _)| kind)
    }
}
