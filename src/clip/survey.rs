//! The first pass over a clip's ticks: where things happen, and what is said below the board.

use super::camera::Camera;
use super::picture::{Picture, union};
use super::request::Crop;
use super::status::StatusSurvey;
use crate::engine::{Simulation, View};
use crate::geometry::{Rect, Size};

/// Cells that are kept on each side of the action.
const MARGIN: i32 = 2;

pub(super) struct Survey {
    crop: Crop,
    cell: Size,
    /// The board in play at the first tick, and its pixels that were in view.
    opening: (usize, Rect),
    /// Of all the views so far. Boards differ in size.
    largest: Size,
    previous: Option<Picture>,
    /// In the view's own pixels.
    changes: Option<Rect>,
    status: StatusSurvey,
}

impl Survey {
    pub fn new(simulation: &Simulation, crop: Crop) -> Self {
        Self {
            crop,
            cell: simulation.catalogue().cell,
            opening: (simulation.world().board_index(), crop.area(simulation)),
            largest: Size::new(1, 1),
            previous: None,
            changes: None,
            status: StatusSurvey::new(simulation),
        }
    }

    pub fn look(&mut self, simulation: &mut Simulation) {
        let area = self.crop.area(simulation);
        self.largest = union(self.largest.bounds(), area.size().bounds()).size();
        self.status.look(simulation, area);
        if self.crop != Crop::Action {
            return;
        }
        if (simulation.world().board_index(), area) != self.opening {
            self.crop = Crop::View;
            return;
        }
        simulation.set_view(Some(View::Pixels(area)));
        let picture = Picture::of(simulation.draw());
        let changes = self.previous.as_ref().and_then(|previous| picture.changes_from(previous));
        self.changes = self.changes.into_iter().chain(changes).reduce(union);
        self.previous = Some(picture);
    }

    pub fn camera(&self, is_bare: bool) -> Camera {
        let action = self.action();
        let size = action.map_or(self.largest, Rect::size);
        let strip = if is_bare { None } else { self.status.strip(size.width) };
        Camera::new(self.crop, action, size, strip)
    }

    /// In the board's pixels.
    fn action(&self) -> Option<Rect> {
        let (_, view) = self.opening;
        let changes = self.changes.filter(|_| self.crop == Crop::Action)?;
        let Rect { x, y, width, height } =
            Rect { x: view.x + changes.x, y: view.y + changes.y, ..changes }.to_cells(self.cell);
        let cells = Rect::new(x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN);
        Some(cells.to_pixels(self.cell).intersection(view))
    }
}
