//! Changes a board's set-up as its author would, so that the rows stay a picture of it.

use std::ops::Range;

use super::cells::Cells;
use crate::catalogue::Catalogue;
use crate::geometry::{Point, Rect};
use crate::scene::{Directive, Edit, Line, Scene, Statement, Thing};

/// The field that names what lies beneath a thing, in every game. Others start with it.
pub(super) const UNDER: &str = "under";

/// The lines of one board of a scene.
pub(super) struct BoardText<'a> {
    pub scene: &'a mut Scene,
    pub index: usize,
}

impl BoardText<'_> {
    /// Makes these cells hold a thing that is not loose, and leaves all others as they are.
    ///
    /// It goes back through the lines, and changes the last that writes each cell. A cell whose
    /// line cannot be changed for it alone gets a new line after all the others.
    pub fn paint(&mut self, mut cells: Cells, thing: &Thing) {
        let catalogue = self.scene.catalogue.clone();
        let erases = thing.element == catalogue.empty;
        let has_loose = catalogue.elements.iter().any(|element| element.loose);
        let is_in_the_way =
            |old: &Thing| erases || !is_loose(&catalogue, old) || old.fields.get(UNDER).is_some();
        if !erases {
            self.start_rows(&cells);
        }
        self.retain(|statement| match statement {
            Statement::Edit(Edit::Directive(line)) if is_of_contents(&catalogue, line) => {
                !cell_of(&catalogue, line).is_some_and(|cell| cells.contains(cell))
            }
            _ => true,
        });

        let (everywhere, mut covered) = (cells.bounds(), Cells::none_of(cells.bounds()));
        let (mut place, start) = (self.range().end, self.range().start);
        while place > start {
            place -= 1;
            match &mut self.scene.lines[place].statement {
                Statement::Edit(Edit::Put(cell, old))
                    if cells.contains(*cell) && is_in_the_way(old) =>
                {
                    let is_needed = if is_loose(&catalogue, old) {
                        !erases
                    } else {
                        has_loose && old.element == catalogue.empty && !erases
                    };
                    if is_needed {
                        cells.hand_over(Rect::at(*cell), &mut covered);
                    } else if old.element == thing.element {
                        // It keeps its place, since order can be behaviour.
                        cells.remove(*cell);
                        *old = thing.clone();
                    } else {
                        self.scene.lines.remove(place);
                    }
                }
                Statement::Edit(Edit::Rect(area, old)) if is_in_the_way(old) => {
                    cells.hand_over(*area, &mut covered);
                }
                // What the last two write depends on every cell before them.
                Statement::Edit(Edit::Fill(_) | Edit::Flood(..) | Edit::Scatter(..)) => {
                    cells.hand_over(everywhere, &mut covered);
                    break;
                }
                Statement::Board(_) => {
                    self.paint_rows(place, &mut cells, &mut covered, thing);
                    // New legends may have moved them down.
                    place = self.rows_place().unwrap_or(place);
                }
                _ => {}
            }
        }
        // No line writes the cells that are left, so they are empty.
        if *thing != Thing::new(catalogue.empty) {
            cells.hand_over(everywhere, &mut covered);
        }
        self.add(edits_for(&covered, thing));
    }

    /// Adds edits after the board's last line of set-up.
    pub fn add(&mut self, edits: impl IntoIterator<Item = Edit>) {
        let place = self.end_of_set_up();
        self.scene
            .lines
            .splice(place..place, edits.into_iter().map(|edit| Statement::Edit(edit).into()));
    }

    pub fn end_of_set_up(&self) -> usize {
        let catalogue = &self.scene.catalogue;
        let is_set_up = |line: &Line| {
            use Statement::{Board, Edit, Legend, Seed, Size, Title};
            matches!(line.statement, Title(_) | Seed(_) | Legend(..) | Size(_) | Board(_) | Edit(_))
                && block_of(catalogue, &line.statement).is_none()
        };
        self.range().start + self.lines().iter().rposition(is_set_up).map_or(0, |last| last + 1)
    }

    /// After the rows, if there are any.
    pub fn has_searching_line(&self) -> bool {
        let Range { start, end } = self.range();
        self.scene.lines[self.rows_place().unwrap_or(start)..end].iter().any(searches)
    }

    pub fn retain(&mut self, keeps: impl Fn(&Statement) -> bool) {
        let range = self.range();
        self.scene.lines.extract_if(range, |line| !keeps(&line.statement)).for_each(drop);
    }

    pub fn rows_place(&self) -> Option<usize> {
        self.range().find(|&place| matches!(self.scene.lines[place].statement, Statement::Board(_)))
    }

    pub fn range(&self) -> Range<usize> {
        self.scene.lines_of_board(self.index)
    }

    pub fn lines(&self) -> &[Line] {
        &self.scene.lines[self.range()]
    }
}

/// The `put` and `rect` lines that write just these cells.
pub(super) fn edits_for(cells: &Cells, thing: &Thing) -> Vec<Edit> {
    let edit = |area: Rect| match area.size().area() {
        1 => Edit::Put(area.origin(), thing.clone()),
        _ => Edit::Rect(area, thing.clone()),
    };
    cells.rects().into_iter().map(edit).collect()
}

/// Whether a line picks its cells by what it finds, so that a change before it may move them.
pub(super) fn searches(line: &Line) -> bool {
    matches!(line.statement, Statement::Edit(Edit::Flood(..) | Edit::Scatter(..)))
}

pub(super) fn is_loose(catalogue: &Catalogue, thing: &Thing) -> bool {
    catalogue.element(&thing.element).is_some_and(|element| element.loose)
}

/// The cell that one of a game's own lines is about, if its arguments start with one.
pub(super) fn cell_of(catalogue: &Catalogue, line: &Directive) -> Option<Point> {
    let [x, y, ..] = catalogue.line(line.keyword)?.arguments else { return None };
    let cell = Point::new(line.fields.whole(&x.name)?, line.fields.whole(&y.name)?);
    (x.label == "Column").then_some(cell)
}

/// Whether a line has only a cell and fields, which then belong to what is in that cell.
fn is_of_contents(catalogue: &Catalogue, line: &Directive) -> bool {
    catalogue
        .line(line.keyword)
        .is_some_and(|spec| spec.arguments.len() == 2 && !spec.fields.is_empty())
}

pub(super) fn block_of<'a>(
    catalogue: &Catalogue,
    statement: &'a Statement,
) -> Option<&'a Directive> {
    let Statement::Edit(Edit::Directive(line)) = statement else { return None };
    catalogue.line(line.keyword)?.block.then_some(line)
}
