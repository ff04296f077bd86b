//! The brush, the eraser, the rectangle and the fill.

use std::collections::BTreeSet;

use super::board_text::is_loose;
use super::cells::Cells;
use super::sheet::Sheet;
use super::{Editing, Outcome, When, refusal};
use crate::geometry::{Point, Rect};
use crate::ruleset::Subject;
use crate::scene::{Edit, SceneError, Statement, Thing};

/// A fill that rows cannot take is written as rectangles, which later changes to the start cannot
/// move. Past this many it is one `flood` line: at the start, and at a moment.
const MOST_RECTS_AT_START: usize = 8;
const MOST_TIMED_RECTS: usize = 1000;

/// The brush's way since the last checkpoint.
pub(super) struct Stroke {
    when: When,
    thing: Thing,
    /// The board may leave the screen while the run replays.
    board: usize,
    /// An eraser that came back to a cell would take its ground too.
    touched: BTreeSet<(i32, i32)>,
}

impl Editing<'_> {
    /// Puts a thing in those of the cells that are on the board. The game's empty cell erases
    /// only what is on top.
    pub fn paint(
        &mut self,
        when: When,
        cells: &[Point],
        thing: &Thing,
    ) -> Result<Outcome, SceneError> {
        let is_player = thing.element == self.scene().catalogue.player;
        let going_on = self
            .editor
            .stroke
            .take()
            .filter(|stroke| stroke.when == when && stroke.thing == *thing);
        let mut stroke = going_on.unwrap_or_else(|| Stroke {
            when,
            thing: thing.clone(),
            board: self.board(),
            touched: BTreeSet::new(),
        });
        let mut sheet = self.sheet(when, stroke.board)?;
        let board = sheet.world().size().bounds();
        let is_new = |cell: &Point| {
            board.contains(*cell) && (is_player || stroke.touched.insert((cell.x, cell.y)))
        };
        let mut cells: Vec<Point> = cells.iter().copied().filter(is_new).collect();
        if is_player {
            cells.drain(..cells.len().saturating_sub(1));
        }

        let mut ground = Cells::of(&cells);
        if thing.element == sheet.scene.catalogue.empty {
            for &cell in &cells {
                let things = sheet.world().loose_things();
                if let Some(top) = things.iter().rfind(|thing| sheet.cell_of(thing) == cell) {
                    sheet.erase(top)?;
                    ground.remove(cell);
                }
            }
        }
        let outcome = self.paint_on(sheet, ground, thing)?;
        self.editor.stroke = Some(stroke);
        Ok(outcome)
    }

    pub fn rect(&mut self, when: When, area: Rect, thing: &Thing) -> Result<Outcome, SceneError> {
        let sheet = self.sheet(when, self.board())?;
        let cells = Cells::all_of(area.intersection(sheet.world().size().bounds()));
        self.paint_on(sheet, cells, thing)
    }

    /// Paints the cell, and all that join it by their sides and have the same ground.
    pub fn flood(
        &mut self,
        when: When,
        start: Point,
        thing: &Thing,
    ) -> Result<Outcome, SceneError> {
        let mut sheet = self.sheet(when, self.board())?;
        let (world, catalogue) = (sheet.world(), sheet.scene.catalogue.clone());
        let board = world.size().bounds();
        if !board.contains(start) {
            return Err(refusal(format!("cell {}, {} is outside the board", start.x, start.y)));
        }
        let occupied: Vec<Point> =
            world.loose_things().iter().map(|thing| sheet.cell_of(thing)).collect();
        let region = Cells::region(board, start, |cell| {
            let ground = occupied.contains(&cell).then(|| sheet.ground(cell).ok()).flatten();
            let ground = ground.and_then(|ground| catalogue.element(&ground.element));
            ground.map_or_else(|| world.element_at(cell), |ground| ground.id)
        });

        let most = match sheet.text() {
            Some(text) if text.can_have_rows() => usize::MAX,
            Some(_) => MOST_RECTS_AT_START,
            None => MOST_TIMED_RECTS,
        };
        if occupied.is_empty() && thing.element != catalogue.player && region.rects().len() > most {
            sheet.append(vec![Edit::Flood(start, thing.clone())])?;
            return self.commit(sheet);
        }
        self.paint_on(sheet, region, thing)
    }

    /// Takes away a loose thing, or what a cell holds.
    pub fn erase(&mut self, when: When, subject: Subject) -> Result<Outcome, SceneError> {
        match subject {
            Subject::Thing(id) => {
                let mut sheet = self.sheet(when, self.board())?;
                sheet.erase(&sheet.loose(id)?)?;
                self.commit(sheet)
            }
            Subject::Cell(cell) => {
                self.editor.stroke = None;
                self.paint(when, &[cell], &Thing::new(self.scene().catalogue.empty))
            }
            Subject::World => Err(refusal("nothing is selected")),
        }
    }

    /// How many lines have painted during the run, up to this tick.
    pub fn painted_later(&self) -> usize {
        self.scene().statements().filter(|line| self.painting_so_far(line).is_some()).count()
    }

    /// Moves the painting of the run so far into the start of the board that is shown.
    pub fn paint_from_start(&mut self) -> Result<Outcome, SceneError> {
        let board = self.board();
        let boards = self.boards_in_play(self.now());
        let (mut scene, mut moved) = (self.scene().clone(), Vec::new());
        scene.lines.retain(|line| {
            let painting = self.painting_so_far(&line.statement);
            let own = painting.filter(|(tick, _)| boards(*tick).is_none_or(|shown| shown == board));
            own.inspect(|&(tick, edit)| moved.push((tick, edit.clone()))).is_none()
        });
        moved.sort_by_key(|(tick, _)| *tick);

        let mut sheet = self.sheet_of(scene, board)?;
        for (_, edit) in moved {
            match &edit {
                Edit::Put(cell, thing) => sheet.paint(Cells::of(&[*cell]), thing)?,
                Edit::Rect(area, thing) => sheet.paint(Cells::all_of(*area), thing)?,
                _ => sheet.append(vec![edit])?,
            }
        }
        self.commit(sheet)
    }

    fn painting_so_far<'a>(&self, statement: &'a Statement) -> Option<(u32, &'a Edit)> {
        let Statement::At(tick, edit) = statement else { return None };
        (*tick <= self.now() && edit.thing().is_some()).then_some((*tick, edit))
    }

    fn paint_on(
        &mut self,
        mut sheet: Sheet,
        cells: Cells,
        thing: &Thing,
    ) -> Result<Outcome, SceneError> {
        let catalogue = sheet.scene.catalogue.clone();
        if !cells.is_empty() {
            sheet.paint(cells.clone(), thing)?;
        }
        let player = catalogue.element(catalogue.player).filter(|player| !player.loose);
        let is_spared = thing.element != catalogue.player
            && !is_loose(&catalogue, thing)
            && player.is_some_and(|player| {
                cells.points().any(|cell| sheet.world().element_at(cell) == player.id)
            });
        let outcome = self.commit(sheet)?;
        if is_spared {
            self.notify(format!(
                "{} lets nothing take the player's cell during a run.",
                catalogue.label
            ));
        }
        Ok(outcome)
    }
}
