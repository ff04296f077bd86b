//! A board's rows, and the legends that they need.

use super::board_text::{BoardText, UNDER, is_loose};
use super::cells::Cells;
use crate::catalogue::Catalogue;
use crate::engine::board_size;
use crate::geometry::Size;
use crate::scene::{Edit, Line, PLAYER_SYMBOL, Statement, Thing};
use crate::text::Legend;

/// A larger board is not given rows, nor are its short rows filled up.
pub(super) const MOST_CELLS_IN_NEW_ROWS: u64 = 128 * 128;

impl BoardText<'_> {
    /// Takes from `cells` those that the rows hold. One that they cannot take goes to `covered`.
    pub fn paint_rows(
        &mut self,
        place: usize,
        cells: &mut Cells,
        covered: &mut Cells,
        thing: &Thing,
    ) {
        let catalogue = self.scene.catalogue.clone();
        let erases = thing.element == catalogue.empty;
        let padding =
            self.size().filter(|_| self.is_small() && !erases).zip(self.background(place));
        let Statement::Board(rows) = &self.scene.lines[place].statement else { return };
        let mut rows = rows.clone();
        let mut legend = self.legend(&catalogue);
        // What each character becomes. A loose thing stays, over the new ground.
        let mut changes: Vec<(char, Option<char>)> = Vec::new();
        let mut change = |old: char, legend: &mut Legend| {
            if let Some(&(_, new)) = changes.iter().find(|(known, _)| *known == old) {
                return new;
            }
            let meaning = self.meaning(old).1;
            let new = if meaning == *thing {
                Some(old)
            } else if erases || !is_loose(&catalogue, &meaning) {
                legend.symbol(thing)
            } else {
                let ground = catalogue.element(&thing.element).filter(|_| thing.fields.is_empty());
                ground.and_then(|ground| legend.symbol(&meaning.with(UNDER, ground.id)))
            };
            changes.push((old, new));
            new
        };

        let points: Vec<_> = cells.points().collect();
        for line in points.chunk_by(|one, next| one.y == next.y) {
            let (y, last) = (line[0].y as usize, line[line.len() - 1].x as usize);
            if let Some((size, background)) = &padding
                && rows.get(y).is_none_or(|row| row.chars().count() <= last)
                && let Some(blank) = legend.symbol(background)
            {
                let full = blank.to_string().repeat(size.width as usize);
                rows.resize(rows.len().max(y + 1), full);
                rows[y] = rows[y]
                    .chars()
                    .chain(std::iter::repeat(blank))
                    .take(size.width as usize)
                    .collect();
            }
            let Some(row) = rows.get_mut(y) else { break };
            let mut symbols: Vec<char> = row.chars().collect();
            for &cell in line {
                let Some(symbol) = symbols.get_mut(cell.x as usize) else { break };
                cells.remove(cell);
                match change(*symbol, &mut legend) {
                    Some(new) => *symbol = new,
                    None => covered.insert(cell),
                }
            }
            *row = symbols.into_iter().collect();
        }
        self.scene.lines[place].statement = Statement::Board(rows);
        self.add_legends(legend.into_added());
    }

    /// Gives rows to a small board that has none, if some of these cells could go in them.
    pub fn start_rows(&mut self, cells: &Cells) {
        let is_in_rect = |cell| {
            let covers = |line: &Line| matches!(line.statement, Statement::Edit(Edit::Rect(area, _)) if area.contains(cell));
            self.lines().iter().any(covers)
        };
        if self.rows_place().is_some() || !self.can_have_rows() || cells.points().all(is_in_rect) {
            return;
        }
        let lines = &self.scene.lines;
        let fill = self
            .range()
            .rfind(|&place| matches!(lines[place].statement, Statement::Edit(Edit::Fill(_))));
        let first = self.range().find(|&place| writes_cells(&lines[place]));
        let place = match (fill, first) {
            (Some(fill), _) => fill + 1,
            (None, Some(first)) => self.above_comments(first),
            (None, None) => self.end_of_set_up(),
        };
        let catalogue = self.scene.catalogue.clone();
        let mut legend = self.legend(&catalogue);
        let blank = self.background(place).and_then(|background| legend.symbol(&background));
        let (Some(blank), Some(size)) = (blank, self.size()) else { return };
        let rows = vec![blank.to_string().repeat(size.width as usize); size.height as usize];
        self.scene.lines.insert(place, Statement::Board(rows).into());
        self.add_legends(legend.into_added());
    }

    /// Whether painting would go into rows, were there no other line in its way.
    pub fn can_have_rows(&self) -> bool {
        !self.has_searching_line() && (self.rows_place().is_some() || self.is_small())
    }

    /// What a character stands for, and the place of its legend if it has one.
    pub fn meaning(&self, symbol: char) -> (Option<usize>, Thing) {
        let catalogue = &self.scene.catalogue;
        let stated = (0..self.range().end).rev().find_map(|place| {
            match &self.scene.lines[place].statement {
                Statement::Legend(known, thing) if *known == symbol => {
                    Some((Some(place), thing.clone()))
                }
                _ => None,
            }
        });
        let usual = if symbol == PLAYER_SYMBOL { catalogue.player } else { catalogue.empty };
        stated.unwrap_or_else(|| (None, Thing::new(usual)))
    }

    /// The thing's character, for which a legend is added if need be.
    pub fn symbol(&mut self, thing: &Thing) -> Option<char> {
        let catalogue = self.scene.catalogue.clone();
        let mut legend = self.legend(&catalogue);
        let symbol = legend.symbol(thing);
        self.add_legends(legend.into_added());
        symbol
    }

    /// What every cell holds before the line at this place, if they all hold the same.
    pub fn background(&self, place: usize) -> Option<Thing> {
        let catalogue = &self.scene.catalogue;
        let earlier = &self.scene.lines[self.range().start..place];
        match earlier.iter().rfind(|line| writes_cells(line)).map(|line| &line.statement) {
            None => Some(Thing::new(catalogue.empty)),
            Some(Statement::Edit(Edit::Fill(thing))) if !is_loose(catalogue, thing) => {
                Some(thing.clone())
            }
            Some(_) => None,
        }
    }

    /// After the board's other legends, or else just above its rows.
    pub fn add_legends(&mut self, legends: Vec<Statement>) {
        let is_legend =
            |&place: &usize| matches!(self.scene.lines[place].statement, Statement::Legend(..));
        let rows = self.rows_place().unwrap_or(self.end_of_set_up());
        let place =
            match (self.range().start..rows).rfind(is_legend).or(self.range().rfind(is_legend)) {
                Some(last) => last + 1,
                None => self.above_comments(rows),
            };
        self.scene.lines.splice(place..place, legends.into_iter().map(Line::from));
    }

    pub fn size(&self) -> Option<Size> {
        board_size(&self.scene.catalogue, self.lines()).ok()
    }

    fn is_small(&self) -> bool {
        self.size().is_some_and(|size| size.area() <= MOST_CELLS_IN_NEW_ROWS)
    }

    fn legend<'a>(&self, catalogue: &'a Catalogue) -> Legend<'a> {
        Legend::new(catalogue, self.scene.statements().take(self.range().end))
    }

    /// A comment stays with the line below it.
    fn above_comments(&self, place: usize) -> usize {
        let earlier = self.scene.lines[self.range().start..place].iter().rev();
        place - earlier.take_while(|line| matches!(line.statement, Statement::Comment(_))).count()
    }
}

pub(super) fn writes_cells(line: &Line) -> bool {
    match &line.statement {
        Statement::Edit(edit) => edit.thing().is_some(),
        other => matches!(other, Statement::Board(_)),
    }
}
