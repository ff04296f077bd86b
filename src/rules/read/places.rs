//! Directions, places and shapes.

use super::tokens::{Definition, Sentence, Token};
use super::values::Extent;
use super::{Compiler, Read};
use crate::limits::rules as limits;
use crate::rules::program::{Direction, KindId, Offset, Place, Ray, Search};
use crate::text::lexis::PLACES;

/// In the order of [`PLACES`], which starts with the directions.
const DIRECTIONS: [Direction; 13] = [
    Direction::Fixed((0, -1)),
    Direction::Fixed((0, 1)),
    Direction::Fixed((1, 0)),
    Direction::Fixed((-1, 0)),
    Direction::Fixed((1, -1)),
    Direction::Fixed((-1, -1)),
    Direction::Fixed((1, 1)),
    Direction::Fixed((-1, 1)),
    Direction::Turned(0),
    Direction::Turned(2),
    Direction::Turned(3),
    Direction::Turned(1),
    Direction::Arrow,
];
const SIDES: &[Offset] = &[(0, -1), (0, 1), (1, 0), (-1, 0)];
const CORNERS: &[Offset] = &[(-1, -1), (1, -1), (-1, 1), (1, 1)];
const AROUND: &[Offset] = &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
/// Places that follow each other are joined while they hold no more offsets than this.
const JOINED_OFFSETS: usize = 32;

impl<'a> Compiler<'a> {
    pub(super) fn direction(&mut self) -> Read<Direction> {
        let (token, names) = (self.sentence.next("the direction")?, &PLACES[..DIRECTIONS.len()]);
        let place = token.among(names).ok_or_else(|| token.unknown("direction", names))?;
        if let Direction::Arrow = DIRECTIONS[place] {
            self.use_arrows();
        }
        Ok(DIRECTIONS[place])
    }

    /// Reads `KIND [in] PLACES`.
    pub(super) fn search(&mut self, extent: Extent) -> Read<Search> {
        let kind = self.kind()?;
        self.places(kind, extent)
    }

    pub(super) fn places(&mut self, kind: KindId, extent: Extent) -> Read<Search> {
        let has_in = self.sentence.accept("in");
        self.scope.is_in_search = true;
        let mut places = Vec::new();
        while places.is_empty() || self.sentence.peek(0).is_some_and(|next| self.is_place(next)) {
            let token = self.sentence.next("the place")?;
            match (self.place(token, has_in, extent)?, places.last_mut()) {
                (Place::Offsets(more), Some(Place::Offsets(last)))
                    if last.len() + more.len() <= JOINED_OFFSETS =>
                {
                    *last = [&**last, &*more].concat().into();
                }
                (place, _) => places.push(place),
            }
        }
        let mut ray = None;
        if self.sentence.accept("up-to") {
            if places.iter().any(|place| matches!(place, Place::Anywhere)) {
                return self.sentence.last().error("\"anywhere\" has no steps to repeat");
            }
            let length = self.value_spelt(&[], extent)?;
            let until = self.sentence.accept("until").then(|| self.kind()).transpose()?;
            ray = Some(Ray { length, until });
        } else if self.sentence.accept("until") {
            return self.sentence.last().error("\"until\" ends a ray: write \"up-to N\" before it");
        }
        self.scope.is_in_search = false;
        let is_simple = ray.is_none() && self.program.kinds[kind].is_plain();
        let nearby = match &places[..] {
            [Place::Offsets(few)] if is_simple && few.len() <= Search::NEARBY => Some(few.clone()),
            _ => None,
        };
        Ok(Search { kind, places, ray, nearby })
    }

    fn is_place(&self, token: &Token) -> bool {
        token.among(&PLACES).is_some() || self.shapes.iter().any(|(name, _)| token.is(name))
    }

    fn place(&mut self, token: &Token, has_in: bool, extent: Extent) -> Read<Place> {
        if let Some((_, offsets)) = self.shapes.iter().find(|(name, _)| token.is(name)) {
            return Ok(Place::Offsets(offsets.clone()));
        }
        let Some(place) = token.among(&PLACES) else {
            if !has_in && self.field_named(token).is_some() {
                return token.error("this kind has no field _");
            }
            return Err(token.unknown_among("place", || {
                let mut names: Vec<&str> = self.shapes.iter().map(|(name, _)| &**name).collect();
                names.extend(PLACES);
                if !has_in {
                    names.extend(["in", "or", "but"].into_iter().chain(self.field_names(&[])));
                }
                names
            }));
        };
        Ok(match (DIRECTIONS.get(place), PLACES[place]) {
            (Some(Direction::Fixed(offset)), _) => Place::Offsets([*offset].into()),
            (Some(_), _) => {
                self.sentence.at -= 1;
                Place::Toward(self.direction()?)
            }
            (_, "sides") => Place::Offsets(SIDES.into()),
            (_, "corners") => Place::Offsets(CORNERS.into()),
            (_, "around") => Place::Offsets(AROUND.into()),
            (_, "oval") => Place::Oval(self.value_spelt(&[], extent)?),
            _ => Place::Anywhere,
        })
    }

    pub(super) fn declare_shape(&mut self, definition: &'a Definition<'a>) -> Read {
        let (name, at_name) = self.new_name("the shape's name")?;
        at_name.within_limit(self.shapes.len(), limits::NAMES, "shapes")?;
        if self.catalogue.options().any(|option| at_name.is(&option.field.name)) {
            return at_name.error("there is an option named _ already");
        }
        self.sentence.finish(&[])?;
        let (mut cells, mut centre) = (Vec::new(), None);
        for (y, row) in definition.body().enumerate() {
            for (x, (symbol, at)) in symbols(row).into_iter().enumerate() {
                at.within_limit(x.max(y), limits::SHAPE_SIDE, "cells along a shape's side")?;
                let here = (x as i32, y as i32);
                if !matches!(symbol, 'x' | 'X' | '.' | 'o' | 'O') {
                    return at
                        .error("a shape's rows hold only \"x\", \".\" and one \"o\" or \"O\"");
                }
                if matches!(symbol, 'o' | 'O') && centre.replace(here).is_some() {
                    return at.error("this is the shape's second centre");
                }
                cells.extend(matches!(symbol, 'x' | 'X' | 'O').then_some(here));
            }
        }
        let Some((left, top)) = centre else {
            return at_name.error("this shape has no centre: mark it with \"o\" or \"O\"");
        };
        self.shapes.push((name, cells.iter().map(|(x, y)| (x - left, y - top)).collect()));
        Ok(())
    }
}

/// The characters of a drawn row, each with its place.
pub fn symbols<'a>(row: Sentence<'a>) -> Vec<(char, Token<'a>)> {
    let mut symbols = Vec::new();
    for token in row.tokens() {
        let mut rest = token.0.clone();
        while let Some(symbol) = rest.rest().chars().next() {
            rest.take(symbol.len_utf8());
            // Word processors make one character of three dots.
            let (symbol, times) = if symbol == '…' { ('.', 3) } else { (symbol, 1) };
            symbols.extend(std::iter::repeat_n((symbol, Token(rest.clone())), times));
        }
    }
    symbols
}
