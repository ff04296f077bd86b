//! A picture of a whole board, for choosing and cropping it.

use super::{Choice, FileError, GameFile, Result};
use crate::geometry::{Point, Size};
use crate::scene::Edit;
use crate::screen::Screen;

/// A board that would be longer than this, in pixels, is shown with a pixel or less for a cell.
const LONGEST_SIDE: i32 = 2048;
/// The settings that would hide a part of the board.
const COVERS: [&str; 2] = ["dark", "show-hud"];

pub struct Preview {
    /// In pixels. They cover the whole board, but need not be square.
    pub size: Size,
    pub rgba: Vec<u8>,
}

impl GameFile {
    pub fn preview(&self, board: usize) -> Result<Preview> {
        let mut simulation =
            self.import(&Choice { board, alone: true, ..Choice::default() })?.simulation;
        let game = simulation.catalogue().clone();
        for name in COVERS.into_iter().filter(|name| game.setting(name).is_some()) {
            let off = Edit::Set(name.into(), false.into());
            simulation.edit(off).map_err(|error| FileError(error.into_cause()))?;
        }
        let world = simulation.world();
        let cells = world.size();
        let pixels = cells.bounds().to_pixels(game.cell);
        let mut screen = Screen::default();
        if pixels.width.max(pixels.height) <= LONGEST_SIDE {
            screen.set_view(pixels);
            world.draw(&mut screen);
        } else {
            let size = Size::new(cells.width.min(LONGEST_SIDE), cells.height.min(LONGEST_SIDE));
            screen.set_view(size.bounds());
            screen.draw_points(|Point { x, y }| {
                let cell = Point::new(x * cells.width / size.width, y * cells.height / size.height);
                world.cell_color(cell)
            });
        }
        Ok(Preview { size: screen.view().size(), rgba: screen.rgba().to_vec() })
    }
}
