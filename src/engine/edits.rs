//! Makes one edit to a world.

use super::State;
use crate::geometry::{Point, Rect, Size};
use crate::ruleset::{Log, Refusal, World};
use crate::scene::{Edit, Scene, Thing};

impl State {
    pub(crate) fn apply(&mut self, scene: &Scene, edit: &Edit) -> Result<(), Refusal> {
        let (catalogue, board) = (&*scene.catalogue, self.world.size());
        check_fits(edit, board)?;
        let (area, thing) = match edit {
            Edit::Put(cell, thing) => (Rect::at(*cell), thing),
            Edit::Rect(area, thing) => (*area, thing),
            Edit::Fill(thing) => (board.bounds(), thing),
            Edit::Flood(cell, thing) => {
                let thing = self.resolve(catalogue, thing)?;
                return flood(&mut *self.world, *cell, &thing);
            }
            Edit::Scatter(thing, percent) => return self.scatter(scene, thing, percent),
            Edit::Set(name, value) => return self.set(catalogue, name, value),
            Edit::Click(cell) => return self.click(*cell, &mut Log::default()),
            Edit::Directive(directive) => {
                let directive = self.resolve_line(catalogue, directive)?;
                return self.world.apply(&directive);
            }
        };
        let thing = self.resolve(catalogue, thing)?;
        self.world.put(area, &thing)
    }

    pub(super) fn click(&mut self, cell: Point, log: &mut Log) -> Result<(), Refusal> {
        check_within(Rect::at(cell), self.world.size())?;
        self.world.click(cell, log).map_err(|stop| Refusal(stop.0))
    }
}

/// The most cells that an edit can write.
pub(super) fn cost(edit: &Edit, board: Size) -> u64 {
    match edit {
        Edit::Rect(area, _) => area.size().area(),
        Edit::Fill(_) | Edit::Flood(..) | Edit::Scatter(..) => board.area(),
        Edit::Set(..) | Edit::Put(..) | Edit::Click(_) | Edit::Directive(_) => 1,
    }
}

pub(super) fn check_fits(edit: &Edit, board: Size) -> Result<(), Refusal> {
    match edit {
        Edit::Put(cell, _) | Edit::Flood(cell, _) | Edit::Click(cell) => {
            check_within(Rect::at(*cell), board)
        }
        Edit::Rect(area, _) => check_within(*area, board),
        Edit::Set(..) | Edit::Fill(_) | Edit::Scatter(..) | Edit::Directive(_) => Ok(()),
    }
}

pub fn check_within(area: Rect, board: Size) -> Result<(), Refusal> {
    if area.is_empty() {
        return Err(Refusal("an area needs a width and a height of at least 1".into()));
    }
    let corners = [area.origin(), Point::new(area.right() - 1, area.bottom() - 1)];
    match corners.into_iter().find(|&corner| !board.bounds().contains(corner)) {
        None => Ok(()),
        Some(Point { x, y }) => Err(Refusal(format!(
            "cell {x}, {y} is outside the board of {} by {} (cells count from 0)",
            board.width, board.height
        ))),
    }
}

/// Finds the whole region first, then puts its rows in reading order.
fn flood(world: &mut dyn World, start: Point, thing: &Thing) -> Result<(), Refusal> {
    let board = world.size().bounds();
    let index = |cell: Point| (cell.y * board.width + cell.x) as usize;
    let element = world.element_at(start);
    let mut flooded = vec![false; board.size().area() as usize];
    flooded[index(start)] = true;
    let mut edge = vec![start];
    while let Some(Point { x, y }) = edge.pop() {
        for next in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].map(|(x, y)| Point::new(x, y))
        {
            if board.contains(next) && !flooded[index(next)] && world.element_at(next) == element {
                flooded[index(next)] = true;
                edge.push(next);
            }
        }
    }

    for (y, row) in (0..).zip(flooded.chunks(board.width as usize)) {
        let mut x = 0;
        for run in row.chunk_by(|left, right| left == right) {
            if run[0] {
                world.put(Rect::new(x, y, run.len() as i32, 1), thing)?;
            }
            x += run.len() as i32;
        }
    }
    Ok(())
}
