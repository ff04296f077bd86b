//! Which line of the set-up made a thing, and changing it there.

use super::board_text::{BoardText, UNDER, cell_of, is_loose, searches};
use crate::geometry::Point;
use crate::scene::{Edit, Line, PLAYER_SYMBOL, Scene, Statement, Thing, Value};

/// Where the set-up states a thing.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Maker {
    /// The `put` line at this place.
    Put(usize),
    /// This character of the rows.
    Symbol(char),
    /// The line at this place, which makes others too.
    Area(usize),
}

impl BoardText<'_> {
    /// The maker of what a cell holds, and the thing as it is stated there, options and all.
    /// `seen` is the thing as the world tells of it.
    pub fn maker(&self, cell: Point, seen: &Thing) -> Option<(Maker, Thing)> {
        let loose = is_loose(&self.scene.catalogue, seen);
        // A loose thing may state a position of its own, far from its line's cell.
        let is_placed_there = |thing: &Thing| {
            let mut stated =
                ["x", "y"].into_iter().filter(|name| thing.fields.get(name).is_some()).peekable();
            loose
                && stated.peek().is_some()
                && stated.all(|name| thing.fields.get(name) == seen.fields.get(name))
        };
        let mut searching = None;
        for place in self.range().rev() {
            let found = match &self.scene.lines[place].statement {
                Statement::Edit(Edit::Put(at, thing)) if *at == cell || is_placed_there(thing) => {
                    (Maker::Put(place), thing.clone())
                }
                Statement::Edit(Edit::Rect(area, thing)) if area.contains(cell) => {
                    (Maker::Area(place), thing.clone())
                }
                Statement::Edit(Edit::Fill(thing)) => (Maker::Area(place), thing.clone()),
                Statement::Edit(Edit::Flood(_, thing) | Edit::Scatter(thing, _))
                    if thing.element == seen.element =>
                {
                    searching.get_or_insert((Maker::Area(place), thing.clone()));
                    continue;
                }
                Statement::Board(rows) => {
                    let row = rows.get(cell.y as usize);
                    let Some(symbol) = row.and_then(|row| row.chars().nth(cell.x as usize)) else {
                        continue;
                    };
                    (Maker::Symbol(symbol), self.meaning(symbol).1)
                }
                _ => continue,
            };
            if found.1.element == seen.element {
                return Some(found);
            }
            if !loose || found.1.element == self.scene.catalogue.empty {
                break;
            }
        }
        searching
    }

    /// Makes a maker state another thing, for all that it makes.
    pub fn restate(&mut self, maker: Maker, thing: Thing) {
        let place = match maker {
            Maker::Put(place) | Maker::Area(place) => place,
            Maker::Symbol(symbol) => match self.meaning(symbol).0 {
                Some(place) => place,
                None => return self.add_legends(vec![Statement::Legend(symbol, thing)]),
            },
        };
        if let Some(old) = thing_mut(&mut self.scene.lines[place].statement) {
            *old = thing;
        }
    }

    /// Makes a maker state another thing in this cell alone, and tells whether it could.
    pub fn restate_one(&mut self, maker: Maker, cell: Point, thing: &Thing) -> bool {
        match maker {
            Maker::Area(_) => return false,
            Maker::Put(_) => self.restate(maker, thing.clone()),
            Maker::Symbol(symbol) => match self.meaning(symbol).0 {
                // A slider that is dragged would else leave a legend for each value.
                Some(legend) if uses_of_legend(self.scene, legend) == 1 => {
                    self.restate(maker, thing.clone())
                }
                _ => return self.write_symbol(cell, thing),
            },
        }
        true
    }

    /// Changes one character of the rows, and tells whether it could.
    pub fn write_symbol(&mut self, cell: Point, thing: &Thing) -> bool {
        let (Some(symbol), Some(place)) = (self.symbol(thing), self.rows_place()) else {
            return false;
        };
        if let Statement::Board(rows) = &mut self.scene.lines[place].statement {
            let row = &mut rows[cell.y as usize];
            *row = (0..)
                .zip(row.chars())
                .map(|(x, old)| if x == cell.x { symbol } else { old })
                .collect();
        }
        true
    }

    /// Sets a field on the game's own line that adds to this cell, if there is one that has it.
    pub fn set_on_own_line(&mut self, cell: Point, field: &str, value: &Value) -> bool {
        let (catalogue, range) = (self.scene.catalogue.clone(), self.range());
        self.scene.lines[range].iter_mut().any(|line| {
            let Statement::Edit(Edit::Directive(line)) = &mut line.statement else { return false };
            let known = catalogue.line(line.keyword).into_iter().flat_map(|spec| spec.fields);
            let known = known
                .filter(|_| cell_of(&catalogue, line) == Some(cell))
                .find(|known| known.name == field);
            known.inspect(|known| line.fields.set(known.name, value.clone())).is_some()
        })
    }

    /// Whether more than one line or character puts the player. Then a later one has moved him,
    /// and an earlier one would have him again if that were changed.
    pub fn puts_player_twice(&self) -> bool {
        let player = self.scene.catalogue.player;
        let count = |line: &Line| match &line.statement {
            Statement::Edit(Edit::Put(_, thing)) => usize::from(thing.element == player),
            Statement::Edit(edit) => {
                2 * usize::from(edit.thing().is_some_and(|thing| thing.element == player))
            }
            Statement::Board(rows) => {
                let legends = self.scene.statements().filter_map(|statement| match statement {
                    Statement::Legend(symbol, _) if *symbol != PLAYER_SYMBOL => Some(*symbol),
                    _ => None,
                });
                let mut symbols: Vec<char> = legends.chain([PLAYER_SYMBOL]).collect();
                symbols.retain(|&symbol| self.meaning(symbol).1.element == player);
                rows.iter().map(|row| row.matches(&symbols[..]).count()).sum()
            }
            _ => 0,
        };
        self.lines().iter().map(count).sum::<usize>() > 1
    }

    /// Takes a loose thing out of the line that made it, and tells whether it could. `ground`
    /// stays in its cell.
    pub fn unmake(&mut self, cell: Point, seen: &Thing, ground: &Thing) -> bool {
        let (place, stated) = match self.maker(cell, seen) {
            Some((Maker::Put(place), stated)) => (place, stated),
            Some((Maker::Symbol(_), _)) if !self.has_searching_line() => {
                return self.write_symbol(cell, ground);
            }
            _ => return false,
        };
        if self.scene.lines[place..self.range().end].iter().any(searches) {
            return false;
        }
        let line = &mut self.scene.lines[place].statement;
        let under =
            stated.fields.whole(UNDER).and_then(|id| self.scene.catalogue.element_by_id(id as u16));
        match (thing_mut(line), under) {
            (Some(thing), Some(under)) if under.name != self.scene.catalogue.empty => {
                *thing = Thing::new(under.name)
            }
            (_, Some(_)) => return false,
            (_, None) => drop(self.scene.lines.remove(place)),
        }
        true
    }
}

/// How many cells of all the boards' rows the legend at this place stands for.
pub(super) fn uses_of_legend(scene: &Scene, place: usize) -> usize {
    let Statement::Legend(symbol, _) = scene.lines[place].statement else { return 0 };
    let defines =
        |line: &Line| matches!(line.statement, Statement::Legend(known, _) if known == symbol);
    let (mut start, mut current, mut uses) = (0, None, 0);
    for lines in scene.boards() {
        current = lines.iter().rposition(defines).map(|found| start + found).or(current);
        start += lines.len() + 1;
        for line in lines.iter().filter(|_| current == Some(place)) {
            if let Statement::Board(rows) = &line.statement {
                uses += rows.iter().map(|row| row.matches(symbol).count()).sum::<usize>();
            }
        }
    }
    uses
}

pub(super) fn thing_mut(statement: &mut Statement) -> Option<&mut Thing> {
    match statement {
        Statement::Legend(_, thing) => Some(thing),
        Statement::Edit(edit) | Statement::At(_, edit) => match edit {
            Edit::Put(_, thing)
            | Edit::Rect(_, thing)
            | Edit::Fill(thing)
            | Edit::Flood(_, thing)
            | Edit::Scatter(thing, _) => Some(thing),
            Edit::Set(..) | Edit::Click(_) | Edit::Directive(_) => None,
        },
        _ => None,
    }
}
