//! Composes each frame: a part of the board, and the strip below it.

use super::picture::Picture;
use super::request::Crop;
use super::status::Strip;
use crate::engine::{Simulation, View};
use crate::geometry::{Point, Rect, Size};

pub(super) struct Camera {
    crop: Crop,
    /// The board's pixels where things happen, if the clip is cropped to them.
    action: Option<Rect>,
    /// The room above the strip. A smaller view is centred in it.
    stage: Size,
    strip: Option<Strip>,
}

impl Camera {
    pub fn new(crop: Crop, action: Option<Rect>, board: Size, strip: Option<Strip>) -> Self {
        let width = board.width.max(strip.as_ref().map_or(0, |strip| strip.size().width));
        Self { crop, action, stage: Size { width, ..board }, strip }
    }

    pub fn size(&self) -> Size {
        let below = self.strip.as_ref().map_or(0, |strip| strip.size().height);
        Size::new(self.stage.width, self.stage.height + below)
    }

    pub fn stage(&self) -> Size {
        self.stage
    }

    /// The board's pixel at the picture's top left.
    pub fn origin(&self, simulation: &Simulation) -> Point {
        let area = self.area(simulation);
        let corner = self.centred(area.size());
        Point::new(area.x - corner.x, area.y - corner.y)
    }

    pub fn shoot(&mut self, simulation: &mut Simulation) -> Picture {
        let mut picture = Picture::black(self.size());
        let area = self.area(simulation);
        // A chosen region may miss a later, smaller board.
        if !area.is_empty() {
            simulation.set_view(Some(View::Pixels(area)));
            let screen = simulation.draw();
            picture.paste(screen, self.centred(screen.view().size()));
        }
        if let Some(strip) = &mut self.strip {
            let corner = Point::new((self.stage.width - strip.size().width) / 2, self.stage.height);
            picture.paste(strip.draw(simulation, area), corner);
        }
        picture
    }

    fn area(&self, simulation: &Simulation) -> Rect {
        self.action.unwrap_or_else(|| self.crop.area(simulation))
    }

    fn centred(&self, size: Size) -> Point {
        Point::new((self.stage.width - size.width) / 2, (self.stage.height - size.height) / 2)
    }
}
