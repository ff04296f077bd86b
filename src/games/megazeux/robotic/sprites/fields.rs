//! A sprite's counters.

use super::{Sprite, collide};
use crate::games::megazeux::robotic::prelude::*;
use crate::screen::GLYPH_SIZE;

#[derive(Clone, Copy)]
#[rustfmt::skip]
pub enum Field {
    X, Y, PictureX, PictureY, Width, Height, BoxX, BoxY, BoxWidth, BoxHeight,
    OnVlayer, Static, Overlaid, Check, Off, OffOnExit, Unbound, Offset, ClearColor, Z,
    Swap, Collide, SetView,
}

impl Field {
    pub fn read(self, mut sprite: Sprite, version: Version) -> i32 {
        match self {
            Self::Off => (version >= V292 && !sprite.is_on).into(),
            Self::OffOnExit => sprite.is_off_on_exit.into(),
            Self::Unbound => sprite.is_unbound.into(),
            _ => self.number(&mut sprite).map_or(0, |number| *number),
        }
    }

    pub fn write(self, game: &mut Tick, number: u8, value: i32) {
        let version = game.settings.version;
        let (sprites, is_old, is_set) = (&mut game.robotic.sprites, version < V290, value != 0);
        let sprite = sprites.get_mut(number);
        let value = match self {
            Self::PictureX | Self::PictureY => value.max(0),
            Self::BoxX | Self::BoxY if is_old => (value as i8).into(),
            Self::Width | Self::Height | Self::BoxWidth | Self::BoxHeight if is_old => value & 255,
            _ => value,
        };
        match self {
            Self::OnVlayer => sprite.is_on_vlayer = is_set,
            Self::Static => sprite.is_static = is_set,
            Self::Overlaid => sprite.is_overlaid = is_set,
            Self::OffOnExit => sprite.is_off_on_exit = is_set,
            Self::Unbound => sprite.is_unbound = is_set,
            Self::Off => sprite.is_on &= version.is_dos() && !is_set,
            Self::Check => {
                (sprite.skips_spaces, sprite.skips_blanks) =
                    match value % if is_old { 3 } else { 4 } {
                        ..=-1 if is_old => return,
                        1 => (true, is_old && sprite.skips_blanks),
                        2 => (is_old && sprite.skips_spaces, true),
                        remainder => (remainder == 3, remainder == 3),
                    }
            }
            Self::Swap => {
                sprites.get_mut(value as u8);
                sprites.all.swap(number.into(), usize::from(value as u8));
            }
            Self::Collide => {
                let position = sprite.position;
                collide(game, number, position);
            }
            Self::SetView => {
                let sprite = *sprite;
                centre_view(game, &sprite);
            }
            _ => self.number(sprite).into_iter().for_each(|number| *number = value),
        }
    }

    fn number(self, sprite: &mut Sprite) -> Option<&mut i32> {
        Some(match self {
            Self::X => &mut sprite.position.x,
            Self::Y => &mut sprite.position.y,
            Self::PictureX => &mut sprite.picture.x,
            Self::PictureY => &mut sprite.picture.y,
            Self::Width => &mut sprite.picture.width,
            Self::Height => &mut sprite.picture.height,
            Self::BoxX => &mut sprite.collision_box.x,
            Self::BoxY => &mut sprite.collision_box.y,
            Self::BoxWidth => &mut sprite.collision_box.width,
            Self::BoxHeight => &mut sprite.collision_box.height,
            Self::Offset => &mut sprite.offset,
            Self::ClearColor => &mut sprite.clear_color,
            Self::Z => &mut sprite.z,
            _ => return None,
        })
    }
}

fn centre_view(world: &mut MegaZeux, sprite: &Sprite) {
    let (view, viewport) = (world.plain_view(), world.viewport_on_screen());
    let offset = |[position, size, shown, view, cell]: [i32; 5]| {
        if !sprite.is_unbound {
            return position.wrapping_add((size >> 1) - (shown >> 1)).wrapping_sub(view);
        }
        let centring = size.wrapping_sub(shown).wrapping_mul(cell / 2);
        position.wrapping_add(centring).wrapping_sub(cell * view) / cell
    };
    // QUIRK(setview_takes_the_column_for_the_row): for an unbound sprite, on both axes.
    // Evidence: the recording sprite-unbound.
    let row = if sprite.is_unbound { view.x } else { view.y };
    let Sprite { position, picture, .. } = *sprite;
    world.board.stage.scroll_offset = Point::new(
        offset([position.x, picture.width, viewport.width, view.x, GLYPH_SIZE.width]),
        offset([position.y, picture.height, viewport.height, row, GLYPH_SIZE.height]),
    );
}
