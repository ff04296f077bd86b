//! The overlay and the vlayer, and the board seen as such a layer of glyphs and colours.

use super::prelude::*;
use crate::games::megazeux::board::{Overlaid, OverlayMode};
use crate::games::megazeux::draw::SEE_THROUGH;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plane {
    Board,
    Overlay,
    Vlayer,
}

/// The world's store of cells, which is never shown.
#[derive(Clone)]
pub struct Vlayer {
    /// As far as any has been written.
    cells: Arc<Vec<Character>>,
    pub size: i32,
    /// How the store is read. It is never more than the size.
    pub shape: Size,
}

impl Default for Vlayer {
    fn default() -> Self {
        Self { cells: Arc::default(), size: 256 * 128, shape: Size::new(256, 128) }
    }
}

impl Vlayer {
    pub fn written(&self) -> &[Character] {
        &self.cells
    }

    pub fn at(&self, index: usize) -> Character {
        self.cells.get(index).copied().unwrap_or(SEE_THROUGH)
    }

    pub fn set(&mut self, index: usize, character: Character) {
        let cells = Arc::make_mut(&mut self.cells);
        if index >= cells.len() {
            cells.resize(index + 1, SEE_THROUGH);
        }
        cells[index] = character;
    }

    /// Sets one side, and the other follows. Gives how many cells it had to move.
    pub fn reshape(&mut self, is_width: bool, length: i32, keeps_picture: bool) -> usize {
        let (length, old) = (length.clamp(1, self.size), self.shape);
        let other = self.size / length;
        let new = if is_width { Size::new(length, other) } else { Size::new(other, length) };
        self.shape = new;
        if !keeps_picture || new.width == old.width {
            return 0;
        }
        let cells = std::mem::take(&mut self.cells);
        let rows = cells.chunks(old.width as usize).take(old.height.min(new.height) as usize);
        for (y, row) in rows.enumerate() {
            for (x, &character) in row.iter().take(new.width as usize).enumerate() {
                self.set(y * new.width as usize + x, character);
            }
        }
        cells.len() + self.cells.len()
    }

    pub fn resize(&mut self, size: i32) {
        if size > limits::VLAYER_CELLS {
            return;
        }
        let size = size.max(1);
        if size < self.size {
            Arc::make_mut(&mut self.cells).truncate(size as usize);
            let rows = size / self.shape.width;
            self.shape =
                if rows == 0 { Size::new(size, 1) } else { Size::new(self.shape.width, rows) };
        }
        self.size = size;
    }

    /// After a scene has set the three numbers one by one: the size grows to hold the shape.
    pub fn settle(&mut self) {
        let Size { width, height } = self.shape;
        self.shape.height = height.min(limits::VLAYER_CELLS / width);
        self.size = self.size.max(width * self.shape.height);
    }
}

impl Overlaid {
    /// As a program writes it: an accented letter's code shows the game's picture.
    pub fn picture(glyph: u8, color: u8) -> Self {
        Self { character: Character { glyph, color }, is_sprite: true }
    }
}

impl MegaZeux {
    /// As the counter reads it.
    pub(super) fn overlay_mode(&self) -> i32 {
        match self.board.settings.overlay {
            _ if self.board.scenery.overlay.is_empty() => 0,
            OverlayMode::Scrolling => 1,
            OverlayMode::Fixed => 2,
            OverlayMode::Hidden => 3,
        }
    }

    /// A board without one gets a hidden one.
    pub(super) fn overlay_mut(&mut self) -> &mut [Overlaid] {
        if self.board.scenery.overlay.is_empty() {
            let blank = Overlaid::picture(SEE_THROUGH.glyph, SEE_THROUGH.color);
            self.scenery_mut().overlay = vec![blank; self.board.size().area() as usize];
            self.board.settings.overlay = OverlayMode::Hidden;
        }
        &mut self.scenery_mut().overlay
    }

    /// For a command that uses this layer.
    pub(super) fn prepare(&mut self, plane: Plane) {
        if plane == Plane::Overlay {
            self.overlay_mut();
        }
    }

    pub(super) fn size_of(&self, plane: Plane) -> Size {
        if plane == Plane::Vlayer { self.robotic.vlayer.shape } else { self.board.size() }
    }

    fn index_on(&self, plane: Plane, cell: Point) -> usize {
        (cell.y * self.size_of(plane).width + cell.x) as usize
    }

    /// For the board, what the cell shows. An overlay must have been prepared.
    pub(super) fn character_on(&self, plane: Plane, cell: Point) -> Character {
        let index = self.index_on(plane, cell);
        match plane {
            Plane::Board => self.character(Place(index)),
            Plane::Overlay => self.board.scenery.overlay[index].character,
            Plane::Vlayer => self.robotic.vlayer.at(index),
        }
    }

    pub(super) fn character_within(&self, plane: Plane, cell: Point) -> Option<Character> {
        self.size_of(plane).bounds().contains(cell).then(|| self.character_on(plane, cell))
    }
}

impl Tick<'_> {
    /// On the board it becomes a Custom Block.
    pub(super) fn set_character(&mut self, plane: Plane, cell: Point, character: Character) {
        let (index, Character { glyph, color }) = (self.index_on(plane, cell), character);
        match plane {
            Plane::Board => {
                self.overwrite(Place(index), Layer::new(Id::CUSTOM_BLOCK, color, glyph), None);
            }
            Plane::Overlay => self.overlay_mut()[index] = Overlaid::picture(glyph, color),
            Plane::Vlayer => {
                self.spend_on(index.saturating_sub(self.robotic.vlayer.cells.len()));
                self.robotic.vlayer.set(index, character);
            }
        }
    }

    /// As a block writes a cell, with no mark. It fails where the player is.
    pub(super) fn overwrite(&mut self, place: Place, top: Layer, under: Option<Layer>) -> bool {
        let old = self.board.top(place);
        if old.id == Id::PLAYER {
            return false;
        }
        self.delete(old);
        if old != top {
            self.changed(place, Cause::Copied { id: top.id });
        }
        self.board.set_top(place, top);
        if let Some(under) = under {
            self.board.set_under(place, under);
        }
        true
    }
}
