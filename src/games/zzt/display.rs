//! The text screen. It is state: a cell changes only when a rule redraws it, so it can be stale.

use super::Zzt;
use super::board::Grid;
use super::elements::{
    bomb, conveyor, duplicator, line, pusher, spinning_gun, star, text, transporter,
};
use super::id::VARIES;
use super::prelude::*;
use super::space::{HEIGHT, SURROUNDINGS, WIDTH};
use crate::screen::Character;

const BLANK: Character = Character { glyph: b' ', color: color::WHITE };
const DARKNESS: Character = Character { glyph: 176, color: color::GREY };
/// From column 0 to where the original's unchecked write for it lands.
const COLUMN_0_SLIP: Step = Step::new(16, 3);

#[derive(Clone)]
pub struct Display(Grid<Character>);

impl Default for Display {
    fn default() -> Self {
        Self(Grid::filled(BLANK))
    }
}

impl Display {
    pub fn get(&self, pos: Pos) -> Character {
        self.0.get(pos)
    }

    #[inline]
    pub fn write(&mut self, pos: Pos, character: Character) {
        self.0.set(pos, character);
    }
}

impl Zzt {
    #[inline(never)]
    pub(super) fn redraw(&mut self, pos: Pos) {
        self.redraw_as(pos, self.board.tile(pos));
    }

    /// For a caller that has just written this tile. Most look the same wherever and whenever
    /// they are drawn, and take the short way.
    #[inline(always)]
    pub(super) fn redraw_as(&mut self, pos: Pos, tile: Tile) {
        let glyph = self.nature(tile.id).glyph;
        if glyph == VARIES || self.board.info.is_dark || pos.x == 0 {
            self.redraw_with_care(pos);
        } else {
            let color = if tile.id == Id::EMPTY { BLANK.color } else { tile.color };
            self.display.write(pos, Character { glyph, color });
        }
    }

    #[inline(never)]
    fn redraw_with_care(&mut self, pos: Pos) {
        let character = if self.is_hidden(pos) { DARKNESS } else { self.picture(pos) };
        // QUIRK(column_0_is_drawn_inside_the_board): touching a statless bomb redraws the dummy
        // stat's cell, 0, 1, and so blanks the screen at 16, 4. Evidence: bomb/statless.
        let slips = pos.x == 0 && pos.y > 0;
        self.display.write(if slips { pos + COLUMN_0_SLIP } else { pos }, character);
    }

    pub(super) fn is_hidden(&self, pos: Pos) -> bool {
        self.board.info.is_dark
            && !self.at(pos).is_seen_in_the_dark
            && !(self.inventory.torch_ticks > 0 && self.board.player_pos().lights(pos))
    }

    fn picture(&mut self, pos: Pos) -> Character {
        let Tile { id, mut color } = self.board.tile(pos);
        let stat = || &self.board.stats[self.board.stats.at_or_dummy(pos)];
        let glyph = match id {
            Id::EMPTY => return BLANK,
            Id::PLAYER => self.player.glyph,
            Id::OBJECT => stat().p1,
            Id::BOMB => bomb::glyph(stat()),
            Id::DUPLICATOR => duplicator::glyph(stat()),
            Id::PUSHER => pusher::glyph(stat()),
            Id::TRANSPORTER => transporter::glyph(stat(), self.counter),
            Id::SPINNING_GUN => spinning_gun::glyph(self.counter),
            Id::CLOCKWISE | Id::COUNTER => conveyor::glyph(id, self.counter),
            Id::LINE => line::glyph(&self.board, pos),
            Id::STAR => {
                // QUIRK(drawing_recolours_a_star): whatever redraws a star moves its own colour
                // on, even a blast that misses it. Evidence: bomb/star-redrawn.
                color = color::cycled(color);
                self.board.set_color(pos, color);
                star::glyph(self.counter)
            }
            _ if id.is_text() => return text::character(Tile { id, color }),
            _ => id.traits().glyph,
        };
        Character { glyph, color }
    }

    pub(super) fn redraw_surroundings(&mut self, centre: Pos) {
        self.redraw_all(&mut centre.around(SURROUNDINGS));
    }

    /// The corners are drawn twice, which a star there shows.
    pub(super) fn redraw_border(&mut self) {
        let rows = (1..=WIDTH).flat_map(|x| [Pos::new(x, 1), Pos::new(x, HEIGHT)]);
        let columns = (1..=HEIGHT).flat_map(|y| [Pos::new(1, y), Pos::new(WIDTH, y)]);
        self.redraw_all(&mut rows.chain(columns));
    }

    pub(super) fn redraw_board(&mut self) {
        self.redraw_border();
        self.redraw_all(&mut Pos::all());
    }

    pub(super) fn redraw_all(&mut self, cells: &mut dyn Iterator<Item = Pos>) {
        for pos in cells {
            self.redraw(pos);
        }
    }
}
