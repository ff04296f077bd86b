//! Sprites: pictures from the board or the vlayer, shown somewhere else.

mod collision;
pub mod commands;
mod fields;
mod old_collision;

pub use fields::Field;

use super::layers::Plane;
use super::picture::glyphs::GLYPHS;
use super::prefixes::sum;
use super::prelude::*;
use crate::screen::GLYPH_SIZE;

/// The things that stand for sprites in `put` and `if`.
pub const SPRITE: Id = Id(98);
pub const COLLIDING: Id = Id(99);

/// In the collision list.
const BOARD: i16 = -1;

#[derive(Clone, Default)]
pub struct Sprites {
    /// By number, as far as any has been written.
    all: Vec<Sprite>,
    /// `spr_num`
    pub chosen: i32,
    pub are_drawn_by_height: bool,
    /// Those past the count keep their old values.
    collisions: Vec<i16>,
    pub collision_count: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Sprite {
    pub is_on: bool,
    /// Its position and its box are then in pixels.
    pub is_unbound: bool,
    pub position: Point,
    /// In cells of its layer.
    pub picture: Rect,
    /// From its position.
    pub collision_box: Rect,
    pub is_on_vlayer: bool,
    /// Its position is then from the viewport's corner.
    pub is_static: bool,
    pub is_overlaid: bool,
    pub skips_spaces: bool,
    pub skips_blanks: bool,
    pub is_off_on_exit: bool,
    /// Otherwise all of it has its own colour.
    pub has_pictures_colors: bool,
    pub color: u8,
    /// Added to its glyphs.
    pub offset: i32,
    /// The colour number that an unbound one does not draw.
    pub clear_color: i32,
    pub z: i32,
}

impl Sprites {
    pub fn all(&self) -> &[Sprite] {
        &self.all
    }

    pub fn get(&self, number: u8) -> Sprite {
        self.all.get(usize::from(number)).copied().unwrap_or_default()
    }

    fn get_mut(&mut self, number: u8) -> &mut Sprite {
        let number = usize::from(number);
        if number >= self.all.len() {
            self.all.resize(number + 1, Sprite::default());
        }
        &mut self.all[number]
    }

    pub fn chosen_as_read(&self, version: Version) -> i32 {
        if version < V270 { (self.chosen as i8).into() } else { self.chosen }
    }

    pub fn collision(&self, entry: u8) -> i32 {
        self.collisions.get(usize::from(entry)).map_or(0, |&number| number.into())
    }

    pub fn leave_board(&mut self) {
        self.all.iter_mut().for_each(|sprite| sprite.is_on &= !sprite.is_off_on_exit);
    }
}

impl Sprite {
    pub fn plane(&self) -> Plane {
        if self.is_on_vlayer { Plane::Vlayer } else { Plane::Board }
    }

    /// From its own units to pixels.
    pub fn in_pixels(&self, area: Rect) -> Rect {
        if self.is_unbound { area } else { area.to_pixels(GLYPH_SIZE) }
    }

    /// The pixels that its picture covers.
    pub fn covered(&self) -> Rect {
        let Rect { x, y, .. } = self.in_pixels(Rect::at(self.position));
        Rect { x, y, ..self.picture.to_pixels(GLYPH_SIZE) }
    }

    /// On the board, in its own units.
    fn placed_box(&self) -> Rect {
        let Point { x, y } = sum(self.position, self.collision_box.origin());
        Rect { x, y, ..self.collision_box }
    }

    /// A static one is moved to where it appears.
    pub fn as_it_appears(mut self, view: Point) -> Self {
        if self.is_static {
            let view =
                if self.is_unbound { Rect::at(view).to_pixels(GLYPH_SIZE).origin() } else { view };
            self.position = sum(self.position, view);
        }
        self
    }

    /// The cell of its layer that is this far into its picture, even beyond its size.
    pub fn character(&self, world: &MegaZeux, within: Point) -> Option<Character> {
        let character = world.character_within(self.plane(), sum(self.picture.origin(), within))?;
        Some(if self.has_pictures_colors {
            character
        } else {
            Character { color: self.color, ..character }
        })
    }

    pub fn offset_glyph(&self, glyph: u8) -> usize {
        (self.offset as u32).wrapping_add(glyph.into()) as usize % GLYPHS
    }
}

/// From 2.93, a static sprite is tested where it appears.
fn as_tested(world: &MegaZeux, sprite: Sprite) -> Sprite {
    if world.settings.version >= V293 && sprite.is_static {
        return sprite.as_it_appears(world.view());
    }
    sprite
}

/// Makes the collision list anew, as if the sprite were at this position. Tells if it has any.
fn collide(game: &mut Tick, number: u8, position: Point) -> bool {
    let sprite = as_tested(game, Sprite { position, ..game.robotic.sprites.get(number) });
    if !sprite.is_on {
        return false;
    }
    let is_old = game.settings.version < V290;
    let hits_board = if is_old { old_collision::hits_board } else { collision::hits_board };
    let hits_sprite = if is_old { old_collision::hits_sprite } else { collision::hits_sprite };
    let mut list = Vec::new();
    if let Some(is_hit) = hits_board(game, &sprite) {
        list.extend(is_hit.then_some(BOARD));
        for (other_number, other) in (0..).zip(game.robotic.sprites.all()) {
            if other.is_on
                && other_number != i16::from(number)
                && game.spend(1)
                && hits_sprite(game, &sprite, &as_tested(game, *other))
            {
                list.push(other_number);
            }
        }
    }
    let sprites = &mut game.robotic.sprites;
    sprites.collision_count = list.len();
    list.extend_from_slice(sprites.collisions.get(list.len()..).unwrap_or_default());
    sprites.collisions = list;
    sprites.collision_count > 0
}

/// Whether it holds for some point, in reading order. Each one costs a step.
fn any_point(game: &Tick, area: Rect, holds: &dyn Fn(Point) -> bool) -> bool {
    for y in area.y..area.bottom() {
        for x in area.x..area.right() {
            if !game.spend(1) {
                return false;
            } else if holds(Point::new(x, y)) {
                return true;
            }
        }
        if area.is_empty() {
            break;
        }
    }
    false
}

fn difference(one: Point, other: Point) -> Point {
    Point::new(one.x.wrapping_sub(other.x), one.y.wrapping_sub(other.y))
}

fn is_custom_block(world: &MegaZeux, cell: Point) -> bool {
    world.board.place_within(cell).is_some_and(|place| world.board.id(place) == Id::CUSTOM_BLOCK)
}
