//! The look table, which holds a world's glyphs, colours and damage, and what a cell shows.

use super::MegaZeux;
use super::board::{Board, Cell, Layer, Place};
use super::definition::Glyph;
use super::direction::Direction;
use super::elements::DEFINITIONS;
use super::id::Id;
use crate::rules::{self, Spot};
use crate::screen::Character;

/// Entries are numbered as on the wiki. The first 128 are each ID's glyph.
#[derive(Clone)]
pub struct LookTable([u8; Self::ENTRIES]);

/// Some entries that belong together, by the number of the first.
pub type Group = u16;

const DAMAGE: Group = 327;
const BACKGROUND: u8 = 0xf0;

macro_rules! groups {
    ($($start:literal $group:ident [$($value:literal)+];)*) => {
        $(pub const $group: Group = $start;)*
        const GROUPS: &[u8] = &[$($($value,)+)*];
    };
}

groups! {
    128 THIN_JOINS [249 179 179 179 196 192 218 195 196 217 191 180 196 193 194 197];
    144 THICK_JOINS [249 186 186 186 205 200 201 204 205 188 187 185 205 202 203 206];
    160 ICE [32 252 253 255];
    164 LAVA [176 177 178];
    167 AMMO [163 164];
    169 LIT_BOMB [171 170 169 168 167 166 165];
    176 ENERGIZER_COLORS [1 9 3 11 15 11 3 9];
    184 EXPLOSION_COLORS [239 206 76 4];
    188 DOOR [196 179];
    190 CLOCKWISE [47 196 92 179];
    194 COUNTER_CLOCKWISE [47 179 92 196];
    198 OPEN_DOOR [47 47 92 92 92 92 47 47 179 196 179 196 179 196 179 196 179 196 179 196 179 196
        179 196 47 47 92 92 92 92 47 47];
    230 TRANSPORT [45 94 126 94 86 118 95 118 93 41 62 41 91 40 60 40 94 62 118 60];
    250 THICK_ARROWS [30 31 16 17];
    254 THIN_ARROWS [24 25 26 27];
    258 LAZER [130 196 131 196 128 179 129 179];
    266 FIRE [177 178 178 178 177 176];
    272 FIRE_COLORS [4 6 12 14 12 6];
    278 LIFE [155 156 157 158];
    282 LIFE_COLORS [15 11 3 11];
    286 RICOCHET_PANEL [28 23];
    288 MINE [143 144];
    290 SHOOTING_FIRE [15 42];
    292 SHOOTING_FIRE_COLORS [12 14];
    294 SEEKER [47 45 92 124];
    298 SEEKER_COLORS [11 14 10 12];
    302 WHIRLPOOL_COLORS [11 3 9 15];
    306 BULLET [145 146 147 148 145 146 147 148 145 146 147 148];
    318 PLAYER [2 2 2 2];
    322 PLAYER_COLOR [27];
    323 MISSILE_COLOR [8];
    324 BULLET_COLORS [15 15 15];
}

impl LookTable {
    pub const ENTRIES: usize = DAMAGE as usize + Id::COUNT;

    /// A large offset runs on into later groups, and past the end reads 255.
    pub fn get(&self, group: Group, offset: u8) -> u8 {
        self.0.get(usize::from(group) + usize::from(offset)).copied().unwrap_or(u8::MAX)
    }

    pub fn set(&mut self, entry: Group, value: u8) {
        if let Some(entry) = self.0.get_mut(usize::from(entry)) {
            *entry = value;
        }
    }

    pub fn damage(&self, id: Id) -> u8 {
        self.get(DAMAGE, id.0)
    }
}

impl Default for LookTable {
    fn default() -> Self {
        Self(
            const {
                let (mut entries, mut id) = ([0; Self::ENTRIES], 0);
                while id < Id::COUNT {
                    entries[id] = DEFINITIONS[id].glyph.entry();
                    entries[DAMAGE as usize + id] = DEFINITIONS[id].damage;
                    id += 1;
                }
                let (_, rest) = entries.split_at_mut(Id::COUNT);
                rest.split_at_mut(GROUPS.len()).0.copy_from_slice(GROUPS);
                entries
            },
        )
    }
}

/// A colour with a black background takes that of the colour behind it.
pub fn over(color: u8, behind: u8) -> u8 {
    if color & BACKGROUND == 0 { color | behind & BACKGROUND } else { color }
}

/// A bit for each direction in which a line goes on. It always goes on off the board.
pub fn joins(board: &Board, place: Place, joins_with: fn(Id) -> bool) -> u8 {
    let joins =
        |&side: &Direction| board.next(place, side).is_none_or(|next| joins_with(board.id(next)));
    Direction::ALL.into_iter().filter(joins).map(|side| 1 << side as u8).sum()
}

impl MegaZeux {
    /// Without the overlay, the message or blindness.
    pub(super) fn character(&self, place: Place) -> Character {
        let Cell { top, under } = self.board.cell(place);
        let written = self.rules.get().and_then(|_| rules::look(self, Spot::top(place.0)));
        let Character { glyph, color } = match written {
            Some(look) => look.character(),
            None => Character { glyph: self.glyph(place, top), color: self.color(top) },
        };
        Character { glyph, color: over(color, under.color) }
    }

    /// Whether its character follows from the cell alone.
    pub(super) fn looks_alike_anywhere(&self, place: Place) -> bool {
        self.rules.get().is_none() && !matches!(self.board.id(place).glyph(), Glyph::By(_))
    }

    pub(super) fn glyph(&self, place: Place, Layer { id, param, .. }: Layer) -> u8 {
        match (self.look.get(0, id.0), id.glyph()) {
            (Glyph::RULE, Glyph::Frames(group, frame)) => self.look.get(group, frame.of(param)),
            (Glyph::RULE, Glyph::By(rule)) => rule(self, place, param),
            (Glyph::PARAM, _) => param,
            (glyph, _) => glyph,
        }
    }

    pub(super) fn color(&self, Layer { id, color, param, .. }: Layer) -> u8 {
        match (id, id.colors()) {
            (Id::SCROLL, _) => over(self.clocks.shimmer, color),
            (Id::PLAYER, _) => self.look.get(PLAYER_COLOR, 0),
            (_, Some((group, frame))) => over(self.look.get(group, frame.of(param)), color),
            (_, None) => color,
        }
    }
}
