//! The board and the overlay, with the sprites over them.

use super::camera;
use crate::games::megazeux::board::OverlayMode;
use crate::games::megazeux::look::over;
use crate::games::megazeux::robotic::prelude::*;
use crate::games::megazeux::robotic::sprites::Sprite;
use crate::screen::GLYPH_SIZE;

/// No colour has this number.
const OPAQUE: i32 = -1;

/// Some of the board's cells as they are seen.
pub struct Composition {
    area: Rect,
    characters: Vec<Character>,
    /// What is drawn over the cells pixel by pixel, in order, while an unbound sprite is on.
    pub stamps: Vec<Stamp>,
    has_stamps: bool,
}

pub struct Stamp {
    /// In the board's pixels.
    pub corner: Point,
    pub glyph: usize,
    pub color: u8,
    pub clear_color: i32,
}

impl Composition {
    pub fn of(world: &MegaZeux, area: Rect) -> Self {
        let shown = |cell| world.board.place_within(cell).map(|_| world.shown(cell));
        let sprites = in_drawing_order(world);
        let mut picture = Self {
            area,
            characters: area.points().map(|cell| shown(cell).unwrap_or_default()).collect(),
            stamps: Vec::new(),
            has_stamps: sprites.iter().any(|sprite| sprite.is_unbound),
        };
        for sprite in &sprites {
            if !(picture.has_stamps && sprite.is_overlaid) {
                picture.add(world, sprite);
            }
        }
        if picture.has_stamps {
            for cell in camera(world).points().filter(|&cell| is_overlaid(world, cell)) {
                picture.cover(cell, world.shown(cell));
            }
            sprites.iter().filter(|it| it.is_overlaid).for_each(|it| picture.add(world, it));
        }
        picture
    }

    pub fn at(&self, cell: Point) -> Character {
        self.index(cell).map_or_else(Character::default, |index| self.characters[index])
    }

    pub fn cover(&mut self, cell: Point, character: Character) {
        self.cover_with(cell, character, character.glyph.into());
    }

    fn cover_with(&mut self, cell: Point, character: Character, glyph: usize) {
        let Some(index) = self.index(cell) else { return };
        self.characters[index] = character;
        if self.has_stamps {
            let corner = Rect::at(cell).to_pixels(GLYPH_SIZE).origin();
            self.stamps.push(Stamp { corner, glyph, color: character.color, clear_color: OPAQUE });
        }
    }

    fn index(&self, cell: Point) -> Option<usize> {
        let Rect { x, y, width, .. } = self.area;
        self.area.contains(cell).then(|| ((cell.y - y) * width + cell.x - x) as usize)
    }

    /// As much of it as lies in the viewport.
    fn add(&mut self, world: &MegaZeux, sprite: &Sprite) {
        let viewport = camera(world);
        let covered = sprite.as_it_appears(viewport.origin()).covered();
        let seen = covered.intersection(viewport.to_pixels(GLYPH_SIZE));
        if seen.is_empty() {
            return;
        }
        let seen = Rect { x: seen.x - covered.x, y: seen.y - covered.y, ..seen };
        for within in seen.to_cells(GLYPH_SIZE).points() {
            let Some(Character { glyph, color }) = sprite.character(world, within) else {
                continue;
            };
            let offset_glyph = sprite.offset_glyph(glyph);
            if sprite.skips_blanks && !sprite.skips_spaces && world.is_blank(offset_glyph) {
                continue;
            }
            let Rect { x, y, .. } = Rect::at(within).to_pixels(GLYPH_SIZE);
            let corner = Point::new(covered.x + x, covered.y + y);
            if sprite.is_unbound {
                let clear_color = sprite.clear_color;
                self.stamps.push(Stamp { corner, glyph: offset_glyph, color, clear_color });
                continue;
            }
            let cell = Rect::at(corner).to_cells(GLYPH_SIZE).origin();
            // A static sprite asks a scrolling overlay about its own coordinates.
            let is_adrift =
                sprite.is_static && world.board.settings.overlay == OverlayMode::Scrolling;
            let asked =
                if is_adrift { Point::new(cell.x - viewport.x, cell.y - viewport.y) } else { cell };
            if glyph != b' ' && (sprite.is_overlaid || !is_overlaid(world, asked)) {
                let color = over(color, self.at(cell).color);
                self.cover_with(cell, Character { glyph, color }, offset_glyph);
            }
        }
    }
}

/// The overlay hides sprites even from a blind player.
fn is_overlaid(world: &MegaZeux, cell: Point) -> bool {
    world.overlay_if_sighted(cell).is_some_and(|overlaid| overlaid.character.glyph != b' ')
}

/// Those that are on, from the lowest `z`. Ties may go by height, and then go by number.
fn in_drawing_order(world: &MegaZeux) -> Vec<&Sprite> {
    let sprites = &world.robotic.sprites;
    let key = |sprite: &Sprite| {
        let height = sprite.covered().y.wrapping_add(sprite.collision_box.y);
        (sprite.z, if sprites.are_drawn_by_height { height } else { 0 })
    };
    let mut order: Vec<&Sprite> = Vec::new();
    for sprite in sprites.all().iter().filter(|sprite| sprite.is_on) {
        order.insert(order.partition_point(|earlier| key(earlier) <= key(sprite)), sprite);
    }
    order
}
