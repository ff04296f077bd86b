//! How a thing looks.

use super::frame::{Frame, It};
use super::reader::{Pick, Reader};
use crate::limits::rules as limits;
use crate::rules::program::{Appearance, Block, Figure, Paint, Value};
use crate::rules::{Cells, Spot};
use crate::screen::Character;

const COLORS: u8 = 16;

/// Its colours are places in the rules' palette, which starts with the sixteen of text mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub picture: Picture,
    pub ink: u8,
    pub paper: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    Glyph(u8),
    Sprite(u8),
}

impl Look {
    /// For a game in text mode, which has neither sprites nor other colours.
    pub fn character(self) -> Character {
        let (Picture::Glyph(glyph) | Picture::Sprite(glyph)) = self.picture;
        Character { glyph, color: self.ink % COLORS + self.paper % COLORS * COLORS }
    }
}

impl Block {
    /// Its last look, if that always holds and asks nothing.
    pub fn fixed_look(&self) -> Option<Look> {
        let last =
            self.looks.last().filter(|last| last.clauses.is_empty() && self.guard.is_none())?;
        let picture = match last.figure {
            Figure::Glyph(glyph) => Picture::Glyph(glyph),
            Figure::Sprite(sprite) => Picture::Sprite(sprite),
            Figure::LastDigit(_) => return None,
        };
        let (ink, paper) = match last.paint {
            Paint::Mixed { ink, paper } => (ink, paper),
            Paint::Byte(Value::Number(byte)) => (byte as u8 % COLORS, byte as u8 / COLORS),
            Paint::Byte(_) => return None,
        };
        Some(Look { picture, ink, paper })
    }
}

/// Nothing, for a built-in element that is to be drawn as its game draws it.
#[inline]
pub fn look<C: Cells>(cells: &C, spot: Spot) -> Option<Look> {
    let (program, annex) = (&*cells.rules().program, cells.annex());
    let element = cells.element(spot);
    let behaviour = program.behaviour(element);
    if behaviour.fixed_look.is_some() || behaviour.looks.is_empty() {
        return behaviour.fixed_look;
    }
    let frame = &mut Frame::new(annex, spot, element, It::Player);
    let budget = i64::from(limits::BUDGET as u32 / annex.area() as u32);
    let budget = budget.max(limits::LEAST_LOOK_BUDGET);
    Reader { cells, program, frame, dice: cells.dice(), budget }.own_look()
}

impl<'a, C: Cells> Reader<'a, C> {
    fn own_look(&mut self) -> Option<Look> {
        let program = self.program;
        for &block in program.behaviour(self.frame.element).looks.iter().rev() {
            let (block, actor) = (&program.blocks[block], self.frame.actor);
            if block.guard.is_none_or(|kind| self.is_of_kind(&program.kinds[kind], actor))
                && let Some(appearance) = block.looks.iter().rfind(|look| self.is_shown(look))
            {
                let picture = match &appearance.figure {
                    Figure::Glyph(glyph) => Picture::Glyph(*glyph),
                    Figure::Sprite(sprite) => Picture::Sprite(*sprite),
                    Figure::LastDigit(value) => {
                        Picture::Glyph(b'0' + (self.value(value).unsigned_abs() % 10) as u8)
                    }
                };
                let (ink, paper) = self.colors(&appearance.paint);
                return Some(Look { picture, ink, paper });
            }
        }
        None
    }

    fn is_shown(&mut self, appearance: &Appearance) -> bool {
        self.frame.it = self.frame.sender;
        appearance.clauses.iter().all(|clause| {
            self.budget -= 1;
            let holds = self.budget >= 0 && self.holds(clause, Pick::First);
            // A search that was cut short has found nothing out.
            holds && self.budget >= 0
        })
    }

    fn colors(&mut self, paint: &Paint) -> (u8, u8) {
        match paint {
            Paint::Mixed { ink, paper } => (*ink, *paper),
            Paint::Byte(value) => {
                let byte = self.value(value) as u8;
                (byte % COLORS, byte / COLORS)
            }
        }
    }

    pub fn is_painted(&mut self, spot: Spot, paint: &Paint) -> bool {
        let Self { cells, program, dice, budget, .. } = *self;
        let frame = &mut Frame::new(cells.annex(), spot, cells.element(spot), It::Player);
        let mut other = Reader { cells, program, frame, dice, budget };
        let look = other.own_look();
        self.budget = other.budget;
        let (ink, _) = self.colors(paint);
        look.is_some_and(|look| look.ink == ink)
    }
}
