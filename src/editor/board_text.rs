//! Changes a board's set-up as its author would, so that the rows stay a picture of it.

use crate::catalogue::Catalogue;
use crate::engine::board_size;
use crate::geometry::{Point, Rect, Size};
use crate::scene::{Claim, EMPTY_SYMBOL, Edit, Line, Scene, Statement, Thing};
use crate::text::Legend;

/// A larger board that has no rows is not given any.
const MOST_CELLS_IN_NEW_ROWS: u64 = 128 * 128;

/// The lines of one board of a scene.
pub(super) struct BoardText<'a> {
    pub catalogue: &'a Catalogue,
    pub scene: &'a mut Scene,
    pub index: usize,
}

impl BoardText<'_> {
    pub fn paint(&mut self, cell: Point, thing: &Thing) {
        let catalogue = self.catalogue;
        let is_loose =
            |thing: &Thing| catalogue.element(&thing.element).is_some_and(|element| element.loose);
        if *thing == Thing::new(catalogue.player) {
            self.remove_player();
        }

        // A `put` line is rewritten where it stands, since order can be behaviour.
        let erases = thing.element == catalogue.empty;
        let replaces = |old: &Thing| match (is_loose(old), is_loose(thing)) {
            (true, true) => old.element == thing.element,
            (true, false) => erases,
            (false, loose) => !loose,
        };
        let is_replaced = |line: &Statement| matches!(line, Statement::Edit(Edit::Put(at, old)) if *at == cell && replaces(old));
        let put = Statement::Edit(Edit::Put(cell, thing.clone()));
        let last = self.lines().iter().rposition(|line| covers(&line.statement, cell));
        if let Some(last) =
            last.filter(|&last| !erases && is_replaced(&self.lines()[last].statement))
        {
            self.lines_mut()[last] = put.into();
            return;
        }
        self.retain(|line| !is_replaced(line));

        if is_loose(thing) || !self.paint_in_rows(cell, thing) {
            self.add(put);
        }
    }

    /// Tells whether the rows could take it.
    fn paint_in_rows(&mut self, cell: Point, thing: &Thing) -> bool {
        self.start_rows();
        let Some(place) = self.rows_place() else { return false };
        let is_later_cover = |line: &Line| covers(&line.statement, cell);
        if self.scene.lines[place + 1..self.range().end].iter().any(is_later_cover) {
            return false;
        }
        let mut legend =
            Legend::new(self.catalogue, self.scene.statements().take(self.range().end));
        let Some(symbol) = legend.symbol(thing) else { return false };
        let Statement::Board(rows) = &mut self.scene.lines[place].statement else { return false };
        let Some(row) = rows.get_mut(cell.y as usize) else { return false };
        let Some((start, old)) = row.char_indices().nth(cell.x as usize) else { return false };
        row.replace_range(start..start + old.len_utf8(), symbol.encode_utf8(&mut [0; 4]));
        self.scene.lines.splice(place..place, legend.into_added().into_iter().map(Line::from));
        true
    }

    /// Gives a blank board its rows.
    fn start_rows(&mut self) {
        let writes_cells = |line: &Line| match &line.statement {
            Statement::Edit(edit) => !matches!(edit, Edit::Set(..) | Edit::Directive(_)),
            other => matches!(other, Statement::Board(_)),
        };
        let Ok(size) = board_size(self.catalogue, self.lines()) else { return };
        if size.area() <= MOST_CELLS_IN_NEW_ROWS && !self.lines().iter().any(writes_cells) {
            let Some(blank) = self.blank_symbol() else { return };
            let row = blank.to_string().repeat(size.width as usize);
            self.add(Statement::Board(vec![row; size.height as usize]));
        }
    }

    fn blank_symbol(&mut self) -> Option<char> {
        let mut legend =
            Legend::new(self.catalogue, self.scene.statements().take(self.range().end));
        let symbol = legend.symbol(&Thing::new(self.catalogue.empty));
        let start = self.range().start;
        self.scene.lines.splice(start..start, legend.into_added().into_iter().map(Line::from));
        symbol
    }

    /// There is one player, so painting it moves it. One with fields is left to the game.
    fn remove_player(&mut self) {
        let player = Thing::new(self.catalogue.player);
        self.retain(|line| !matches!(line, Statement::Edit(Edit::Put(_, old)) if *old == player));
        let mut legend =
            Legend::new(self.catalogue, self.scene.statements().take(self.range().end));
        let (Some(symbol), Some(blank)) = (legend.symbol(&player), self.blank_symbol()) else {
            return;
        };
        for line in self.lines_mut() {
            if let Statement::Board(rows) = &mut line.statement {
                for row in rows.iter_mut().filter(|row| row.contains(symbol)) {
                    *row = row.replace(symbol, &blank.to_string());
                }
            }
        }
    }

    pub fn resize(&mut self, size: Size) {
        let blank = self.blank_symbol().unwrap_or(EMPTY_SYMBOL);
        self.retain(|line| !matches!(line, Statement::Size(_)));
        let is_small = size.area() <= MOST_CELLS_IN_NEW_ROWS;
        let has_fill = self
            .lines()
            .iter()
            .any(|line| matches!(line.statement, Statement::Edit(Edit::Fill(_))));
        let pads = is_small && !has_fill && self.rows_place().is_some();
        for line in self.lines_mut() {
            if let Statement::Board(rows) = &mut line.statement {
                fit_rows(rows, size, pads.then_some(blank));
            }
        }
        if !pads {
            let is_heading =
                |line: &&Line| matches!(line.statement, Statement::Title(_) | Statement::Seed(_));
            let place = self.range().start + self.lines().iter().take_while(is_heading).count();
            self.scene.lines.insert(place, Statement::Size(size).into());
        }

        let range = self.range();
        let mut place = 0;
        self.scene.lines.retain_mut(|line| {
            place += 1;
            !range.contains(&(place - 1)) || crop(&mut line.statement, size.bounds())
        });
    }

    /// Adds a line after the board's last line of set-up.
    pub fn add(&mut self, statement: Statement) {
        let is_set_up = |line: &Line| {
            use Statement::{Board, Edit, Legend, Seed, Size, Title};
            matches!(line.statement, Title(_) | Seed(_) | Legend(..) | Size(_) | Board(_) | Edit(_))
        };
        let after = self.lines().iter().rposition(is_set_up).map_or(0, |last| last + 1);
        let place = self.range().start + after;
        self.scene.lines.insert(place, statement.into());
    }

    fn retain(&mut self, keeps: impl Fn(&Statement) -> bool) {
        let range = self.range();
        self.scene.lines.extract_if(range, |line| !keeps(&line.statement)).for_each(drop);
    }

    fn rows_place(&self) -> Option<usize> {
        self.range().find(|&place| matches!(self.scene.lines[place].statement, Statement::Board(_)))
    }

    fn range(&self) -> std::ops::Range<usize> {
        self.scene.lines_of_board(self.index)
    }

    fn lines(&self) -> &[Line] {
        &self.scene.lines[self.range()]
    }

    fn lines_mut(&mut self) -> &mut [Line] {
        let range = self.range();
        &mut self.scene.lines[range]
    }
}

/// Whether a line of set-up may write this cell.
fn covers(statement: &Statement, cell: Point) -> bool {
    match statement {
        Statement::Edit(Edit::Put(at, _)) => *at == cell,
        Statement::Edit(Edit::Rect(area, _)) => area.contains(cell),
        Statement::Edit(Edit::Fill(_) | Edit::Flood(..) | Edit::Scatter(..))
        | Statement::Board(_) => true,
        _ => false,
    }
}

fn fit_rows(rows: &mut Vec<String>, size: Size, padding: Option<char>) {
    let height = size.height as usize;
    rows.resize(if padding.is_some() { height } else { height.min(rows.len()) }, String::new());
    for row in rows {
        *row = row.chars().chain(padding.into_iter().cycle()).take(size.width as usize).collect();
    }
}

/// Cuts a line to the board, and tells whether anything is left of it.
fn crop(statement: &mut Statement, board: Rect) -> bool {
    let area = match statement {
        Statement::Edit(edit) | Statement::At(_, edit) => match edit {
            Edit::Put(cell, _) | Edit::Flood(cell, _) => return board.contains(*cell),
            Edit::Rect(area, _) => area,
            _ => return true,
        },
        Statement::Expect(_, Claim::Cell(cell, _)) => return board.contains(*cell),
        Statement::Show(area) => area,
        _ => return true,
    };
    *area = area.intersection(board);
    !area.is_empty()
}
