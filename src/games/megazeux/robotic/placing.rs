//! Things as commands name them: matching, blending and placing.

use super::directions::{BENEATH, cardinal};
use super::prelude::*;
use super::sensors;

/// `p??`
pub const ANY_PARAM: i32 = 256;
/// `c?0`
pub const FOREGROUND_ONLY: i32 = 256;
/// `c0?`
const BACKGROUND_ONLY: i32 = 272;
/// `c??`
pub const ANY_COLOR: i32 = 288;

/// A colour, a thing and a param, as three arguments give them.
#[derive(Clone, Copy)]
pub struct Named {
    pub color: i32,
    pub id: Id,
    pub param: i32,
}

pub fn blend(color: i32, old: u8) -> u8 {
    match color {
        ..FOREGROUND_ONLY => color as u8,
        FOREGROUND_ONLY..BACKGROUND_ONLY => old & 0xf0 | (color - FOREGROUND_ONLY) as u8,
        BACKGROUND_ONLY..ANY_COLOR => old & 0x0f | ((color - BACKGROUND_ONLY) as u8) << 4,
        _ => old,
    }
}

/// What a colour above `c??` stands for before 2.80.
pub fn dos_color(color: i32) -> i32 {
    match color {
        ..=ANY_COLOR => color,
        _ if color & FOREGROUND_ONLY != 0 => ANY_COLOR,
        _ => FOREGROUND_ONLY + color % 16,
    }
}

pub fn color_matches(color: i32, actual: u8, version: Version) -> bool {
    let color = if version.is_dos() { dos_color(color) } else { color };
    (0..=ANY_COLOR).contains(&color) && blend(color, actual) == actual
}

/// All four Whirlpools count as the first.
pub fn unswirled(id: Id) -> Id {
    if (Id::WHIRLPOOL_1.0..=Id::WHIRLPOOL_4.0).contains(&id.0) { Id::WHIRLPOOL_1 } else { id }
}

impl Named {
    pub fn exactly(Layer { id, color, param, .. }: Layer) -> Self {
        Self { color: color.into(), id, param: param.into() }
    }

    #[inline]
    pub fn matches(self, thing: Layer, version: Version) -> bool {
        let is_any_param = self.param == ANY_PARAM || (self.param > ANY_PARAM && version.is_dos());
        thing.id == self.id
            && (is_any_param || self.param == i32::from(thing.param))
            && color_matches(self.color, thing.color, version)
    }

    /// As the `if` commands read a top.
    #[inline]
    pub fn matches_top(self, top: Layer, version: Version) -> bool {
        self.matches(top.with_id(unswirled(top.id)), version)
    }
}

impl Tick<'_> {
    /// The three arguments from this place on.
    pub(super) fn named(&self, line: &Line, place: usize) -> Named {
        let id = Id(line.stored(place + 1) as u8 % Id::COUNT as u8);
        Named { color: self.argument(line, place), id, param: self.argument(line, place + 2) }
    }

    /// Fails where the player is.
    pub(super) fn place(&mut self, place: Place, Named { color, id, param }: Named) -> bool {
        let old = self.board.top(place);
        if old.id == Id::PLAYER {
            self.refuse(place, Cause::NotOverPlayer { id });
            return false;
        }
        let shows_param = |id: Id| self.look.get(0, id.0) == Glyph::PARAM;
        let param = match param {
            _ if param != ANY_PARAM || self.settings.version.is_dos() => param as u8,
            _ if shows_param(id) && shows_param(old.id) => old.param,
            _ if matches!(id.glyph(), Glyph::Param) => 0,
            _ => id.placed().1,
        };
        self.delete(old);
        self.put(place, Layer::new(id, blend(color, old.color), param), Cause::Placed { id });
        true
    }

    /// By the run's survey.
    pub(super) fn place_towards(&mut self, from: Point, direction: i32, thing: Named) {
        if direction == i32::from(BENEATH) {
            self.place_beneath(self.board.place(from), thing);
        } else if let Some(direction) = cardinal(self.resolve(direction as u8, from))
            && let Some(place) = self.neighbour(from, direction)
        {
            self.place(place, thing);
        }
    }

    fn place_beneath(&mut self, place: Place, Named { color, id, param }: Named) {
        let old = self.board.under(place);
        let keeps_param = param == ANY_PARAM && !self.settings.version.is_dos();
        let param = if keeps_param { old.param } else { param as u8 };
        if old.id == Id::SENSOR {
            self.delete(old);
        }
        self.changed(place, Cause::PlacedBeneath { id });
        self.board.set_under(place, Layer::new(id, blend(color, old.color), param));
    }

    /// Changes a top, and leaves its under layer and its mark alone.
    pub(super) fn rewrite(&mut self, place: Place, top: Layer) {
        self.replace(place, top, Cause::Rewritten { id: top.id });
    }

    pub(super) fn recolor(&mut self, place: Place, color: u8) {
        let top = self.board.top(place);
        self.replace(place, Layer { color, ..top }, Cause::Recolored { id: top.id, color });
    }

    pub(super) fn remove(&mut self, place: Place) {
        self.take(place, Cause::Removed { id: self.board.id(place) });
    }

    /// Nothing is touched or collected. Tells whether they were elsewhere.
    pub(super) fn move_player_to(&mut self, place: Place, cause: Cause) -> bool {
        if place == self.player.place || !self.player.is_present {
            return false;
        }
        match self.board.top(place) {
            Layer { id: Id::SENSOR, param, .. } => sensors::report(self, param, b"sensoron"),
            top => self.delete(top),
        }
        player::relocate(self, place, cause);
        true
    }
}
