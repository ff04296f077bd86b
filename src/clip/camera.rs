//! Composes each frame: a part of the board, its callouts, and the words below it.

use super::callouts::Pen;
use super::footer::Footer;
use super::lettering::Lettering;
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
    footer: Footer,
}

impl Camera {
    pub fn new(
        crop: Crop,
        action: Option<Rect>,
        board: Size,
        strip: Option<Strip>,
        footer: Footer,
    ) -> Self {
        let width = board.width.max(strip.as_ref().map_or(0, |strip| strip.size().width));
        let stage = Size { width: width.max(footer.size.width), ..board };
        Self { crop, action, stage, strip, footer }
    }

    pub fn size(&self) -> Size {
        let below = self.strip.as_ref().map_or(0, |strip| strip.size().height);
        Size::new(self.stage.width, self.stage.height + below + self.footer.size.height)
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

    pub fn shoot(&mut self, simulation: &mut Simulation, lettering: &mut Lettering) -> Picture {
        let mut picture = Picture::black(self.size());
        let area = self.area(simulation);
        // A chosen region may miss a later, smaller board.
        if !area.is_empty() {
            simulation.set_view(Some(View::Pixels(area)));
            let screen = simulation.draw();
            picture.paste(screen, self.centred(screen.view().size()));
        }
        let (signs, stage, origin) =
            (simulation.signs(), self.stage.bounds(), self.origin(simulation));
        Pen { picture: &mut picture, lettering, stage, origin, view: area }.draw(&signs);
        self.footer.draw(&mut picture, simulation, &signs, lettering);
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
