//! The first pass over a clip's ticks: where things happen, and what is said below the board.

use super::callouts::label_room;
use super::camera::Camera;
use super::footer::FooterSurvey;
use super::lettering::Lettering;
use super::picture::{Picture, union};
use super::request::{Crop, Format, Request};
use super::status::StatusSurvey;
use super::window::room_for;
use crate::engine::{Simulation, View};
use crate::games::SignKind;
use crate::geometry::{Rect, Size};
use crate::ruleset::Window;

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
    /// The board's pixels that are pointed at, within the view.
    pointed_at: Option<Rect>,
    /// What the largest label so far needs, in pixels.
    label_room: Size,
    status: StatusSurvey,
    footer: FooterSurvey,
    first_window: Option<Window>,
    /// What the windows so far need, in pixels.
    window_room: Size,
}

impl Survey {
    pub fn new(simulation: &Simulation, request: &Request) -> Self {
        let crop = request.crop(simulation);
        Self {
            crop,
            cell: simulation.catalogue().cell,
            opening: (simulation.world().board_index(), crop.area(simulation)),
            largest: Size::new(1, 1),
            previous: None,
            changes: None,
            pointed_at: None,
            label_room: Size::default(),
            status: StatusSurvey::new(simulation),
            footer: FooterSurvey::new(!request.bare, request.captions),
            first_window: None,
            window_room: Size::default(),
        }
    }

    pub fn look(&mut self, simulation: &mut Simulation, lettering: &mut Lettering) {
        let area = self.crop.area(simulation);
        self.largest = holding_both(self.largest, area.size());
        self.status.look(simulation, area);
        self.look_at_callouts(simulation, area, lettering);
        for (window, _) in simulation.windows() {
            self.first_window.get_or_insert_with(|| window.clone());
            self.window_room = holding_both(self.window_room, room_for(window));
        }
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

    fn look_at_callouts(&mut self, simulation: &Simulation, area: Rect, lettering: &mut Lettering) {
        let signs = simulation.signs();
        self.footer.look(simulation, &signs);
        for sign in signs.iter().filter(|it| !matches!(it.kind, SignKind::Readout | SignKind::Plot))
        {
            let seen = union(sign.ends[0], sign.ends[1]).intersection(area);
            if seen.is_empty() {
                continue;
            }
            self.pointed_at = self.pointed_at.into_iter().chain([seen]).reduce(union);
            if sign.kind == SignKind::Label {
                self.label_room = holding_both(self.label_room, label_room(lettering, &sign.text));
            }
        }
    }

    pub fn first_window(&self) -> Option<&Window> {
        self.first_window.as_ref()
    }

    pub fn camera(&self, request: &Request, lettering: &mut Lettering) -> Camera {
        let action = self.action();
        let mut size = action.map_or(self.largest, Rect::size);
        // Whatever its row, a label then fits above its cell or below it.
        let Size { width, height } = self.label_room;
        if height > 0 {
            size = holding_both(size, Size::new(width, 2 * height + self.cell.height));
        }
        if request.format == Format::Gif {
            size = holding_both(size, self.window_room);
        }
        let strip = self.status.strip(size.width, request.bare);
        let width = size.width.max(strip.as_ref().map_or(0, |strip| strip.size().width));
        Camera::new(self.crop, action, size, strip, self.footer.footer(width, lettering))
    }

    /// In the board's pixels.
    fn action(&self) -> Option<Rect> {
        let (_, view) = self.opening;
        let changes = self.changes.filter(|_| self.crop == Crop::Action)?;
        let changes = Rect { x: view.x + changes.x, y: view.y + changes.y, ..changes };
        let Rect { x, y, width, height } =
            self.pointed_at.into_iter().fold(changes, union).to_cells(self.cell);
        let cells = Rect::new(x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN);
        Some(cells.to_pixels(self.cell).intersection(view))
    }
}

fn holding_both(one: Size, other: Size) -> Size {
    union(one.bounds(), other.bounds()).size()
}
