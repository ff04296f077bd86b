//! What written rules read: cells, their fields, and the game's numbers.

use super::Layer;
use crate::games::zzt::Zzt;
use crate::games::zzt::prelude::*;
use crate::games::zzt::random::Generator;
use crate::games::zzt::settings::SETTINGS;
use crate::games::zzt::thing::written_color;
use crate::rules::{self, Annex, Cell, Cells, Dialect, Handle, Level, Rules, Side, Spot};

pub static DIALECT: Dialect = Dialect {
    wall: "solid",
    is_walkable: |id| Id(id).traits().is_walkable,
    field: |id, name| {
        let place = FIELDS.iter().position(|&(known, _)| known == name)?;
        let is_of_any = matches!(FIELDS[place].1, Field::Color | Field::Stat | Field::Under);
        (is_of_any || name == "glyph" || Id(id).has_stat()).then_some(place as Handle)
    },
    bits: |_| None,
    number: |name| {
        let settings = SETTINGS.iter().map(|setting| setting.field);
        let numbers = settings.map(|field| field.kind.range().map(|_| field.name));
        let mut names = numbers.chain(READINGS.map(|name| Some(name.into())));
        names
            .position(|known| known.is_some_and(|known| known == name))
            .map(|place| place as Handle)
    },
    is_blank: false,
};

#[derive(Clone, Copy)]
pub enum Field {
    Color,
    ColorByte,
    Stat,
    Under,
    Step,
    Byte(fn(&mut Stat) -> &mut u8),
    Number(fn(&mut Stat) -> &mut i16),
}

pub static FIELDS: [(&str, Field); 13] = [
    ("color", Field::Color),
    ("glyph", Field::ColorByte),
    ("stat", Field::Stat),
    ("under", Field::Under),
    ("step", Field::Step),
    ("p1", Field::Byte(|stat| &mut stat.p1)),
    ("p2", Field::Byte(|stat| &mut stat.p2)),
    ("p3", Field::Byte(|stat| &mut stat.p3)),
    ("cycle", Field::Number(|stat| &mut stat.cycle)),
    ("step-x", Field::Number(|stat| &mut stat.step.x)),
    ("step-y", Field::Number(|stat| &mut stat.step.y)),
    ("follower", Field::Number(|stat| &mut stat.follower)),
    ("leader", Field::Number(|stat| &mut stat.leader)),
];

/// The counters that are no settings. Their handles follow the settings', and no rule sets them.
const READINGS: [&str; 5] = ["time", "board", "x", "y", "stats"];

const NO_RULES: &str = "only a scene with rules asks";

impl Zzt {
    pub(super) fn layer(&self) -> &Layer {
        self.board.layer.get().expect(NO_RULES)
    }

    pub(super) fn layer_mut(&mut self) -> &mut Layer {
        self.board.layer.get_mut().expect(NO_RULES)
    }

    pub(super) fn pos(&self, cell: Cell) -> Pos {
        Pos::of(self.layer().annex.point(cell))
    }

    /// The stat that keeps a cell's fields and floor, and gives it its turn.
    pub(super) fn stat_in(&self, cell: Cell) -> Option<Slot> {
        let pos = self.pos(cell);
        let id = self.board.id(pos);
        if id == Id::EMPTY || self.is_written(id) { None } else { self.own_stat(pos) }
    }

    pub(super) fn tile_in(&self, Spot { cell, level }: Spot) -> Tile {
        match level {
            Level::Top => self.board.tile(self.pos(cell)),
            Level::Beneath => self
                .stat_in(cell)
                .map_or(self.layer().floors[cell], |slot| self.board.stats[slot].under),
        }
    }

    pub(super) fn set_floor(&mut self, cell: Cell, floor: Tile) {
        self.layer_mut().floors[cell] = match self.stat_in(cell) {
            Some(slot) => {
                self.board.stats[slot].under = floor;
                Tile::EMPTY
            }
            None => floor,
        };
    }
}

impl Cells for Zzt {
    type Dice = Generator;

    fn rules(&self) -> &Rules {
        Zzt::rules(self).expect(NO_RULES)
    }

    fn annex(&self) -> &Annex {
        &self.layer().annex
    }

    fn element(&self, spot: Spot) -> rules::Id {
        let id = self.tile_in(spot).id;
        if self.is_written(id) { id.0 } else { id.min(Id::UNKNOWN).0 }
    }

    fn field(&self, spot: Spot, field: Handle) -> Option<i32> {
        let stat = || Some(self.board.stats[self.stat_in(spot.top_cell()?)?]);
        Some(match FIELDS[usize::from(field)].1 {
            Field::Color => written_color(self.tile_in(spot)).into(),
            Field::ColorByte => self.tile_in(spot).color.into(),
            Field::Stat => stat().is_some().into(),
            Field::Under => self.element(Spot::beneath(spot.top_cell()?)).into(),
            Field::Step => stat()?.step.name_index()? as i32,
            Field::Byte(part) => (*part(&mut stat()?)).into(),
            Field::Number(part) => (*part(&mut stat()?)).into(),
        })
    }

    fn facing(&self, spot: Spot) -> Side {
        let stat = spot.top_cell().and_then(|cell| self.stat_in(cell));
        let Step { x, y } = stat.map_or(Step::IDLE, |slot| self.board.stats[slot].step);
        let offset = (x.signum().into(), y.signum().into());
        Side::ALL.into_iter().find(|side| side.offset() == offset).unwrap_or(Side::North)
    }

    fn number(&self, number: Handle) -> i32 {
        match usize::from(number).checked_sub(SETTINGS.len()) {
            Some(reading) => self.whole_counter(READINGS[reading]),
            None => self.setting_at(number.into()).whole(),
        }
    }

    fn player(&self) -> Option<Cell> {
        self.board.cell(self.board.player_pos())
    }

    fn dice(&self) -> Generator {
        self.random
    }

    fn roll(dice: &mut Generator, sides: u32) -> u32 {
        dice.below(sides)
    }
}
