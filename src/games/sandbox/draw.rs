//! The picture: a glyph or a sprite in each square cell, over a hint of what lies beneath.

use std::ops::RangeInclusive;

use super::{Sandbox, WALL};
use crate::geometry::{Point, Rect, Size};
use crate::rules::{self, Cells, Look, Picture, Spot, Sprite};
use crate::ruleset::Draw;
use crate::screen::{Face, GLYPH_SIZE, Glyph, Rgb, Screen};

const SIDE: usize = 16;
pub const CELL: Size = Size::new(SIDE as i32, SIDE as i32);

/// In cells. A page shows more than this from farther away.
const LARGEST_CAMERA: Size = Size::new(256, 256);
/// As a background, it lets through what lies beneath.
const BLACK: u8 = 0;
const GREY: u8 = 7;
const DARK_GREY: u8 = 8;
const BLANK: Look = Look { picture: Picture::Glyph(b' '), ink: BLACK, paper: BLACK };
const STONE: Look = Look { picture: Picture::Glyph(176), ink: GREY, paper: DARK_GREY };
/// Shades, lines and blocks, which must meet those of the next cell.
const TILING_GLYPHS: RangeInclusive<u8> = 176..=223;
const SHADES: RangeInclusive<u8> = 176..=178;
const LEFTMOST_PIXEL: u8 = 0x80;

static GLYPHS: [Glyph; 256] = Face::PC.glyphs;

impl Draw for Sandbox {
    fn draw(&self, screen: &mut Screen) {
        let looks_at = |cell: Point| match self.size.bounds().contains(cell) {
            true => [self.top(cell), Spot::beneath(self.top(cell).cell)].map(|it| self.look(it)),
            false => [BLANK; 2],
        };
        let key_at =
            |cell| looks_at(cell).into_iter().fold(0, |key, look| key << u32::BITS | key_of(look));
        screen.draw_tiles(CELL, &key_at, &|cell, pixels| {
            let [top, beneath] = looks_at(cell);
            for (index, pixel) in pixels.iter_mut().enumerate() {
                let (x, y) = (index % SIDE, index / SIDE);
                *pixel = self.pixel(top, x, y).unwrap_or_else(|| self.backdrop(beneath, x, y));
            }
        });
    }

    fn cell_color(&self, cell: Point) -> Rgb {
        self.tint(self.look(self.top(cell)))
    }

    fn camera(&self) -> Rect {
        self.size.bounds().intersection(LARGEST_CAMERA.bounds()).to_pixels(CELL)
    }
}

fn key_of(Look { picture, ink, paper }: Look) -> u64 {
    let bytes = match picture {
        Picture::Glyph(glyph) => [0, glyph, ink, paper],
        Picture::Sprite(sprite) => [1, sprite, ink, paper],
    };
    u32::from_le_bytes(bytes).into()
}

impl Sandbox {
    pub(super) fn look(&self, spot: Spot) -> Look {
        rules::look(self, spot).unwrap_or(if self.element(spot) == WALL { STONE } else { BLANK })
    }

    fn color(&self, place: u8) -> Rgb {
        self.rules.palette()[usize::from(place)]
    }

    /// Nothing, where it is clear.
    fn pixel(&self, look: Look, x: usize, y: usize) -> Option<Rgb> {
        let pixel = match look.picture {
            Picture::Glyph(glyph) if is_inked(glyph, x, y) => Sprite::INK,
            Picture::Glyph(_) => Sprite::CLEAR,
            Picture::Sprite(sprite) => {
                let Sprite { width, pixels, .. } = self.rules.sprite(sprite);
                pixels[y * (pixels.len() / width) / SIDE * width + x * width / SIDE]
            }
        };
        self.shade(look, pixel)
    }

    fn shade(&self, look: Look, pixel: u8) -> Option<Rgb> {
        match pixel {
            Sprite::CLEAR => (look.paper != BLACK).then(|| self.color(look.paper)),
            Sprite::INK => Some(self.color(look.ink)),
            _ => Some(self.color(pixel)),
        }
    }

    /// One glyph over another could not be read, so only a dim colour shows of it.
    fn backdrop(&self, beneath: Look, x: usize, y: usize) -> Rgb {
        match beneath.picture {
            Picture::Sprite(_) => self.pixel(beneath, x, y).unwrap_or_default(),
            Picture::Glyph(_) if beneath.paper != BLACK => self.color(beneath.paper),
            Picture::Glyph(_) => self.tint(beneath).map(|channel| channel / 3),
        }
    }

    /// The one colour that stands for a look.
    fn tint(&self, look: Look) -> Rgb {
        let pixel = match look.picture {
            Picture::Glyph(0 | b' ' | u8::MAX) => Sprite::CLEAR,
            Picture::Glyph(_) => Sprite::INK,
            Picture::Sprite(sprite) => self.rules.sprite(sprite).commonest,
        };
        self.shade(look, pixel).unwrap_or_default()
    }
}

/// A glyph is twice as wide as in text mode, with a row more above and below.
fn is_inked(glyph: u8, x: usize, y: usize) -> bool {
    const LAST_ROW: usize = GLYPH_SIZE.height as usize - 1;
    let row = match y.checked_sub(1) {
        Some(row @ ..=LAST_ROW) => row,
        _ if !TILING_GLYPHS.contains(&glyph) => return false,
        Some(_) => LAST_ROW - 1,
        None => 1,
    };
    // A shade is repeated, since it would be stripes if stretched.
    let column = if SHADES.contains(&glyph) { x % GLYPH_SIZE.width as usize } else { x / 2 };
    GLYPHS[usize::from(glyph)][row] << column & LEFTMOST_PIXEL != 0
}
