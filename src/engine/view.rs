//! The part of the board that the framebuffer shows. It is no part of the state.

use super::Simulation;
use crate::geometry::{Rect, Size};
use crate::limits;
use crate::screen::Screen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// These pixels of the board.
    Pixels(Rect),
    /// These cells, at one pixel each.
    Overview(Rect),
}

impl Simulation {
    /// `None` gives the default view.
    pub fn set_view(&mut self, view: Option<View>) {
        self.view = view;
    }

    /// In pixels: the scene's `show` line, or else what the game would show.
    pub fn default_view(&self) -> Rect {
        let board = self.world().size().bounds();
        let shown = self.scene().shown_cells().map(|cells| cells.intersection(board));
        match shown.filter(|cells| !cells.is_empty()) {
            Some(cells) => cells.to_pixels(self.catalogue().cell),
            None => self.world().camera(),
        }
    }

    /// The view as it will be drawn: moved and cut to lie on the board.
    pub fn view(&self) -> View {
        let board = self.world().size().bounds();
        match self.view.unwrap_or_else(|| View::Pixels(self.default_view())) {
            View::Pixels(area) => {
                View::Pixels(fit(area, board.to_pixels(self.catalogue().cell).size()))
            }
            View::Overview(area) => View::Overview(fit(area, board.size())),
        }
    }

    /// Brings the framebuffer up to date.
    pub fn draw(&mut self) -> &Screen {
        let view = self.view();
        let world = &*self.state.world;
        self.screen.set_view(view.area());
        match view {
            View::Pixels(_) => world.draw(&mut self.screen),
            View::Overview(_) => self.screen.draw_points(|cell| world.cell_color(cell)),
        }
        &self.screen
    }
}

impl View {
    /// Its size is the framebuffer's.
    pub fn area(self) -> Rect {
        let (Self::Pixels(area) | Self::Overview(area)) = self;
        area
    }
}

fn fit(area: Rect, board: Size) -> Rect {
    let width = area.width.clamp(1, board.width.min(limits::VIEW_PIXELS));
    let height = area.height.clamp(1, board.height.min(limits::VIEW_PIXELS));
    let (x, y) = (area.x.clamp(0, board.width - width), area.y.clamp(0, board.height - height));
    Rect::new(x, y, width, height)
}
