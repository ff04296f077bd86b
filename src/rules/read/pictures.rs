//! `looks` lines, colours and sprites.

use super::places::symbols;
use super::tokens::{Definition, Token, read_rgb};
use super::values::Extent;
use super::{Compiler, Read};
use crate::catalogue::{Field, Kind as ValueKind};
use crate::limits::rules as limits;
use crate::rules::program::{Appearance, Block, Figure, Paint, Sprite, Value};
use crate::screen::{PC_PALETTE, cp437};
use crate::text::lexis::{QUOTES, Words, around, read_integer, read_literal};

const COLORS: u8 = PC_PALETTE.len() as u8;
const WHITE: u8 = COLORS - 1;
/// Elements that state no look take these in turn.
const INITIAL_COLORS: [u8; 7] = [WHITE, 14, 11, 10, 12, 13, 9];

impl<'a> Compiler<'a> {
    /// Each written element looks like its name's initial, unless a later look holds.
    pub(super) fn give_initials(&mut self) {
        let written = self.program.first_written..self.program.element_count;
        for (id, &color) in written.zip(INITIAL_COLORS.iter().cycle()) {
            let initial = self.element_of(id as u8).and_then(|it| it.name.chars().next());
            let figure = Figure::Glyph(initial.and_then(cp437::from_char).unwrap_or(b'?'));
            // In a game, a `legend` can give such a thing its colour.
            let own_color = self.field_by_name("color").map(Value::Mine);
            let paint = Paint::Byte(own_color.unwrap_or(Value::Number(color.into())));
            let behaviour = &mut self.program.elements[id];
            behaviour.color = color;
            behaviour.looks.push(self.program.blocks.len());
            let looks = vec![Appearance { figure, paint, clauses: Vec::new() }];
            self.program.blocks.push(Block { looks, ..Block::default() });
        }
    }

    pub(super) fn appearance(&mut self) -> Read<Appearance> {
        let keyword = self.sentence.last();
        self.scope.is_restless = false;
        let figure = self.figure()?;
        let is_plain = self.sentence.peek(0).is_none_or(|next| next.is("if"));
        let paint = match figure {
            Figure::Sprite(_) if is_plain => Paint::Byte(Value::Number(WHITE.into())),
            _ if is_plain => {
                return keyword.error("the colour is missing: write \"looks GLYPH COLOR\"");
            }
            _ => self.paint()?,
        };
        let mut clauses = Vec::new();
        while self.sentence.accept(if clauses.is_empty() { "if" } else { "and" }) {
            clauses.push(self.clause()?);
        }
        self.sentence.finish(&["if", "and"])?;
        if self.scope.is_restless {
            return keyword
                .error("a look cannot roll, or depend on other looks: keep that in a field");
        }
        Ok(Appearance { figure, paint, clauses })
    }

    /// A colour, with `-on-` and a second for the background, or any value as a colour byte.
    pub(super) fn paint(&mut self) -> Read<Paint> {
        let token = self.sentence.next("the colour")?;
        if !token.text().contains(['#']) {
            self.sentence.at -= 1;
            return self.value_spelt(&[ValueKind::Color], Extent::Sum).map(Paint::Byte);
        }
        let (ink, paper) = around(token.text(), "-on-").unwrap_or((token.text(), "black"));
        Ok(Paint::Mixed { ink: self.color(token, ink)?, paper: self.color(token, paper)? })
    }

    fn figure(&mut self) -> Read<Figure> {
        let token = self.sentence.next("the glyph")?;
        if let Some(sprite) = self.sprites.iter().position(|name| token.is(name)) {
            return Ok(Figure::Sprite(sprite as u8));
        }
        if token.text().starts_with(QUOTES) || read_integer(token.text()).is_some() {
            let field = Field::new("the glyph", "", ValueKind::Glyph);
            return Ok(Figure::Glyph(
                read_literal(self.catalogue, &field, &mut token.0.clone())?.byte(),
            ));
        }
        if self.value_named(token).is_some() || Self::is_value_word(token) {
            self.sentence.at -= 1;
            return self.value().map(Figure::LastDigit);
        }
        let mut letters = token.text().chars();
        if let (Some(glyph), None) = (letters.next().and_then(cp437::from_char), letters.next()) {
            return Ok(Figure::Glyph(glyph));
        }
        let sprites = || self.sprites.iter().map(|name| &**name).collect();
        Err(self.unknown_value(token, "glyph, field or sprite", sprites))
    }

    /// The place in the palette of a name, or of a colour such as `#ff8800`.
    fn color(&mut self, at: &Token, word: &str) -> Read<u8> {
        let Some(rgb) = read_rgb(word).filter(|_| word.len() == "#rrggbb".len()) else {
            let field = Field::new("the colour", "", ValueKind::Color);
            let words = &mut Words::new(0, word);
            let named = read_literal(self.catalogue, &field, words).map(|it| it.byte() % COLORS);
            return named.map_err(|error| at.mistake_of(|| error.into_cause()));
        };
        self.need_blank_game(at, "RGB colours")?;
        let palette = &mut self.program.palette;
        // Text mode's black stands for no background, so no other colour may share its place.
        let known = palette.iter().skip(1).position(|&known| known == rgb).map(|place| place + 1);
        if known.is_none() {
            at.within_limit(palette.len() - PC_PALETTE.len(), limits::COLORS, "RGB colours")?;
            palette.push(rgb);
        }
        Ok(known.unwrap_or(palette.len() - 1) as u8)
    }

    /// Rows of pixels, and `color LETTER COLOR` lines in any order.
    pub(super) fn declare_sprite(&mut self, definition: &'a Definition<'a>) -> Read {
        self.need_blank_game(self.sentence.last(), "sprites")?;
        let (name, at_name) = self.new_name("the sprite's name")?;
        at_name.within_limit(self.sprites.len(), limits::NAMES, "sprites")?;
        if self.sprites.iter().any(|known| at_name.is(known)) {
            return at_name.error("there is a sprite named _ already");
        }
        self.sentence.finish(&[])?;

        let (mut inks, mut rows) = (vec![('.', Sprite::CLEAR), ('x', Sprite::INK)], Vec::new());
        for sentence in definition.body() {
            self.sentence = sentence;
            if self.sentence.accept_among(&["color", "colour"]).is_none() {
                rows.push(symbols(sentence));
                continue;
            }
            let letter = self.sentence.next("the letter")?;
            let [symbol] = letter.text().chars().collect::<Vec<_>>()[..] else {
                return letter.error("a colour is given to one letter");
            };
            let color = self.sentence.next("the colour")?;
            inks.push((symbol, self.color(color, color.text())?));
            self.sentence.finish(&[])?;
        }

        let Some(width) = rows.iter().map(Vec::len).max() else {
            return at_name.error("this sprite has no rows");
        };
        at_name.within_limit(
            width.max(rows.len()) - 1,
            limits::SPRITE_SIDE,
            "pixels along a sprite's side",
        )?;
        let mut pixels = vec![Sprite::CLEAR; width * rows.len()];
        for (row, pixels) in rows.iter().zip(pixels.chunks_mut(width)) {
            for ((symbol, at), pixel) in row.iter().zip(pixels) {
                let Some((_, ink)) = inks.iter().rfind(|(known, _)| known == symbol) else {
                    let cause =
                        || format!("no \"color\" line of this sprite says what \"{symbol}\" is");
                    return Err(at.mistake_of(cause));
                };
                *pixel = *ink;
            }
        }
        let count = |pixel: &&u8| pixels.iter().filter(|other| other == pixel).count();
        let drawn = pixels.iter().filter(|&&pixel| pixel != Sprite::CLEAR);
        let commonest = drawn.max_by_key(count).copied().unwrap_or(Sprite::CLEAR);
        self.sprites.push(name);
        self.program.sprites.push(Sprite { width, pixels, commonest });
        Ok(())
    }
}

impl Block {
    /// That of its last look that has no test, if it is a number.
    pub(super) fn plain_color(&self) -> Option<u8> {
        match self.looks.iter().rfind(|look| look.clauses.is_empty())?.paint {
            Paint::Byte(Value::Number(color)) => Some(color as u8),
            _ => None,
        }
    }
}
