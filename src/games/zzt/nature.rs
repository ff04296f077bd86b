//! How each element answers to other things. A world has its own table, as a scene can add to it.

use super::Zzt;
use super::id::Id;
use super::space::Pos;

#[derive(Clone, Copy)]
#[repr(align(8))]
pub struct Nature {
    /// The built-in element that it is shot, pushed and swum in as. A built-in one's is itself.
    pub model: Id,
    pub glyph: u8,
    pub is_walkable: bool,
    pub is_pushable: bool,
    pub is_destructible: bool,
    pub is_seen_in_the_dark: bool,
}

impl Nature {
    pub fn of(id: Id) -> Self {
        let traits = id.traits();
        Self {
            model: id,
            glyph: traits.glyph,
            is_walkable: traits.is_walkable,
            is_pushable: traits.is_pushable,
            is_destructible: traits.is_destructible,
            is_seen_in_the_dark: traits.is_seen_in_the_dark,
        }
    }

    /// Whether bullets and stars fly over it.
    pub fn lets_shots_pass(&self) -> bool {
        self.is_walkable || self.model == Id::WATER
    }
}

impl Zzt {
    #[inline(always)]
    pub(super) fn nature(&self, id: Id) -> &Nature {
        &self.natures[usize::from(id.0)]
    }

    #[inline(always)]
    pub(super) fn at(&self, pos: Pos) -> &Nature {
        self.nature(self.board.id(pos))
    }
}
