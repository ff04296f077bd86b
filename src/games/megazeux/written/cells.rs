//! The world as written rules read it.

use crate::games::megazeux::catalogue::{SETTINGS, place_of};
use crate::games::megazeux::prelude::*;
use crate::rules::{self, Annex, Cell, Cells, Dialect, Handle, Rules, Side, Spot};
use crate::ruleset::Xorshift;

pub static DIALECT: Dialect = Dialect {
    wall: "normal",
    is_walkable: |id| Id(id).is(Floor),
    field: |id, name| Field::named(Id(id), name).map(Field::handle),
    bits: |handle| match Field::of(handle) {
        Field::Part(Bits { lowest, max }) => Some(rules::Bits { lowest, max }),
        _ => None,
    },
    number: |name| {
        let derived = || Some(SETTINGS.len() + DERIVED.iter().position(|&known| known == name)?);
        place_of(name).or_else(derived).map(|place| place as Handle)
    },
    is_blank: false,
};

/// The counters that are no settings, and that no rule can set. Their handles follow the settings'.
const DERIVED: [&str; 4] = ["x", "y", "keys", "game-over"];

#[derive(Clone, Copy)]
pub enum Field {
    Part(Bits),
    Color,
    Under,
    UnderColor,
    UnderParam,
}

impl Field {
    fn named(id: Id, name: &str) -> Option<Self> {
        Some(match name {
            "color" => Self::Color,
            "param" => Self::Part(Bits::ALL),
            "under" => Self::Under,
            "under-color" => Self::UnderColor,
            "under-param" => Self::UnderParam,
            _ => Self::Part(id.parts().find(|it| it.field.name == name && it.max > 0)?.bits),
        })
    }

    /// A part has bits, so a handle without any is one of the others.
    fn handle(self) -> Handle {
        Handle::from_be_bytes(match self {
            Self::Part(Bits { lowest, max }) => [max, lowest],
            Self::Color => [0, 0],
            Self::Under => [0, 1],
            Self::UnderColor => [0, 2],
            Self::UnderParam => [0, 3],
        })
    }

    #[inline]
    pub fn of(handle: Handle) -> Self {
        match handle.to_be_bytes() {
            [0, 0] => Self::Color,
            [0, 1] => Self::Under,
            [0, 2] => Self::UnderColor,
            [0, _] => Self::UnderParam,
            [max, lowest] => Self::Part(Bits { lowest, max }),
        }
    }
}

impl Cells for MegaZeux {
    type Dice = Xorshift;

    #[inline]
    fn rules(&self) -> &Rules {
        self.rules.get().expect("only a scene with rules runs any")
    }

    #[inline]
    fn annex(&self) -> &Annex {
        &self.board.extension.get().expect("only a scene with rules runs any").annex
    }

    #[inline]
    fn element(&self, spot: Spot) -> rules::Id {
        self.board.id_at(spot).0
    }

    #[inline]
    fn field(&self, spot: Spot, field: Handle) -> Option<i32> {
        let beneath = || spot.top_cell().map(|cell| self.board.stored(Spot::beneath(cell)));
        let value = match Field::of(field) {
            Field::Part(bits) => bits.of(self.board.stored(spot).param),
            Field::Color => self.board.stored(spot).color,
            Field::Under => beneath()?.id.0,
            Field::UnderColor => beneath()?.color,
            Field::UnderParam => beneath()?.param,
        };
        Some(value.into())
    }

    fn facing(&self, spot: Spot) -> Side {
        let thing = self.board.stored(spot);
        let direction = match thing.id {
            Id::PLAYER => Some(self.board.facing),
            id => Direction::from_number(id.direction().of(thing.param)),
        };
        Side::ALL[direction.unwrap_or(Direction::North) as usize]
    }

    fn number(&self, handle: Handle) -> i32 {
        let place = usize::from(handle);
        match place.checked_sub(SETTINGS.len()) {
            None => self.setting_at(place),
            Some(0) => self.board.point(self.player.place).x,
            Some(1) => self.board.point(self.player.place).y,
            Some(2) => self.key_colors().count() as i32,
            Some(_) => self.player.is_game_over.into(),
        }
    }

    /// Where the engine believes them to be.
    fn player(&self) -> Option<Cell> {
        self.player.is_present.then_some(self.player.place.0)
    }

    #[inline]
    fn dice(&self) -> Xorshift {
        self.random
    }

    #[inline]
    fn roll(dice: &mut Xorshift, sides: u32) -> u32 {
        dice.below(sides)
    }

    fn copy_tops(&self, first: Cell, tops: &mut [rules::Id]) {
        tops.iter_mut().zip(self.board.ids().skip(first)).for_each(|(top, id)| *top = id.0);
    }
}
