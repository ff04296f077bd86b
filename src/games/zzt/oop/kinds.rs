//! Kinds: an element with an optional colour, as `#put`, `#become`, `#change` and `any` take.

use super::{Run, reader};
use crate::games::zzt::id::Coloring;
use crate::games::zzt::prelude::*;

const WORK_OF_SCANNING: usize = 1500;
const WORK_OF_PLACING: usize = 50;

#[derive(Clone, Copy, PartialEq)]
pub struct Kind {
    id: Id,
    color: Option<u8>,
}

impl Run<'_, '_> {
    /// A bad kind is this error.
    pub(super) fn kind(&mut self, error: &[u8]) -> Option<Kind> {
        let mut word = self.read(reader::word);
        let is_named =
            |&color: &u8| word.eq_ignore_ascii_case(color::NAMES[usize::from(color)].as_bytes());
        let color = (color::BLUE..=color::WHITE).find(is_named);
        if color.is_some() {
            word = self.read(reader::word);
        }
        let Some(id) = element_named(&word) else {
            self.error(&[error]);
            return None;
        };
        Some(Kind { id, color })
    }
}

/// Our names for the elements that ZZT-OOP cannot name have a hyphen, which no word has.
fn element_named(word: &[u8]) -> Option<Id> {
    // QUIRK(no_word_names_the_board_edge): it is the first element without a name, so
    // `#put n` makes one. Evidence: oop/put-blank-kind.
    if word.is_empty() {
        return Some(Id::EDGE);
    }
    (0..Id::UNKNOWN.0).map(Id).find(|id| word.eq_ignore_ascii_case(id.element().name.as_bytes()))
}

/// An element as `#put` makes it over a tile, when no colour is named.
pub fn placed(id: Id, old: Tile) -> Tile {
    Tile::new(id, Kind { id, color: None }.color_over(old))
}

impl Kind {
    pub const EMPTY: Self = Self { id: Id::EMPTY, color: None };

    fn matches(self, tile: Tile) -> bool {
        let has_color = |wanted| match self.id.traits().coloring {
            Coloring::Fixed(_) => false,
            Coloring::Any => color::foreground(tile.color) == wanted,
            Coloring::Background => tile.color / color::COUNT + color::DARK_COUNT == wanted,
        };
        tile.id == self.id && self.color.is_none_or(has_color)
    }

    pub fn is_on_board(self, game: &mut Tick) -> bool {
        game.spend(WORK_OF_SCANNING);
        Pos::all().any(|pos| self.matches(game.board.tile(pos)))
    }

    pub fn change_into(self, new: Self, game: &mut Tick, cause: Cause) {
        game.spend(WORK_OF_SCANNING);
        for pos in Pos::all() {
            if self.matches(game.board.tile(pos)) && game.spend(WORK_OF_PLACING) {
                new.place(game, pos, cause);
            }
        }
    }

    pub fn place(self, game: &mut Tick, pos: Pos, cause: Cause) {
        let old = game.board.tile(pos);
        if old.id == Id::PLAYER {
            return game.refuse(pos, Fact::PlayerNotReplaced { cause });
        }
        let tile = Tile::new(self.id, self.color_over(old));
        if old.id != self.id {
            // Only a stat's going is worth a line of its own in the log.
            match game.board.stats.at(pos) {
                Some(slot) => game.damage_stat(slot, cause),
                None if self.id.has_stat() && old.id != Id::EMPTY => game.clear(pos, cause),
                None => {}
            }
            if self.id.has_stat() {
                game.add_new(pos, tile, cause);
                return game.redraw(pos);
            }
        }
        game.replace(pos, tile, cause);
    }

    /// With no colour word, it takes whatever colour the cell was left with.
    fn color_over(self, old: Tile) -> u8 {
        let left = if old.color == color::BLACK { color::WHITE } else { old.color };
        let wanted = self.color.unwrap_or(left);
        match self.id.traits().coloring {
            Coloring::Fixed(color) => color,
            Coloring::Any => wanted,
            Coloring::Background => {
                wanted.wrapping_sub(color::DARK_COUNT).wrapping_mul(color::COUNT) + color::WHITE
            }
        }
    }
}
