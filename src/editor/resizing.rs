//! Another size for the board that is shown. Every cell that stays on it holds what it did.

use super::board_text::{BoardText, cell_of, edits_for};
use super::cells::Cells;
use super::rows::{MOST_CELLS_IN_NEW_ROWS, writes_cells};
use super::sheet::shows_player;
use super::{Editing, Outcome, refusal};
use crate::catalogue::Catalogue;
use crate::engine::board_size;
use crate::geometry::{Point, Rect, Size};
use crate::scene::{
    Callout, Claim, Directive, Edit, Figure, Line, Scene, SceneError, Statement, Tick, Value,
};

/// The line of a game that would else seat a player where the scene has none.
const NO_PLAYER: &str = "no-player";

impl Editing<'_> {
    pub fn resize(&mut self, size: Size) -> Result<Outcome, SceneError> {
        let (catalogue, index, now) = (self.scene().catalogue.clone(), self.board(), self.now());
        if size.width < 1 || size.height < 1 {
            return Err(refusal("a board needs a width and a height of at least 1"));
        }
        board_size(&catalogue, &[Statement::Size(size).into()])?;
        let old = self.world().size();
        if size == old {
            return Ok(Outcome::at(now));
        }
        let had_player = shows_player(self.scene(), self.describe(self.scene(), index)?.world());

        let mut scene = self.scene().clone();
        self.spell_out_floods(&mut scene, index, old)?;
        let mut text = BoardText { scene: &mut scene, index };
        text.fit_rows(size);
        let range = text.range();
        let mut cut = 0;
        let is_gone = |line: &mut Line| match &mut line.statement {
            Statement::Callout(callout) if !callout.narrates() && !callout.is_watch() => {
                let is_gone = !crop_figure(&mut callout.figure, size);
                cut += usize::from(is_gone);
                is_gone
            }
            Statement::Edit(edit) => !crop(&catalogue, edit, old, size),
            _ => false,
        };
        scene.lines.extract_if(range, is_gone).for_each(drop);
        cut += self.crop_timed_lines(&mut scene, old, size)?;

        let has_player = shows_player(&scene, self.describe(&scene, index)?.world());
        let mut text = BoardText { scene: &mut scene, index };
        let none = Edit::Directive(Directive::new(NO_PLAYER));
        let is_stated =
            text.lines().iter().any(|line| line.statement == Statement::Edit(none.clone()));
        if !has_player
            && !is_stated
            && catalogue.line(NO_PLAYER).is_some()
            && (had_player || !self.world().has_player())
        {
            text.add([none]);
        }
        self.restart_with(&scene)?;
        if had_player && !has_player {
            self.notify("The player was in the part that was cut off, and is gone.".into());
        }
        match cut {
            0 => {}
            1 => self.notify(
                "One timed edit, claim or callout was in the part that was cut off, and is gone.".into(),
            ),
            _ => self.notify(format!(
                "{cut} timed edits, claims or callouts were in the part that was cut off, and are gone."
            )),
        }
        Ok(Outcome::at(now))
    }

    /// Tells which board is in play at a tick, as far as `last`. In a scene of one board, and
    /// past `last`, it tells nothing.
    pub(super) fn boards_in_play(&self, last: Tick) -> impl Fn(Tick) -> Option<usize> + use<> {
        let mut changes: Vec<(Tick, usize)> = Vec::new();
        if self.scene().boards().nth(1).is_some() {
            let mut run = self.timeline.simulation.clone();
            run.restart();
            loop {
                let board = run.world().board_index();
                if changes.last().is_none_or(|&(_, known)| known != board) {
                    changes.push((run.now(), board));
                }
                if run.now() >= last || run.tick().is_err() {
                    break;
                }
            }
        }
        move |tick| {
            changes
                .iter()
                .rfind(|&&(since, _)| since <= tick && tick <= last)
                .map(|&(_, board)| board)
        }
    }

    /// On another size a `flood` would find other cells, so it is written as those that it found.
    fn spell_out_floods(
        &self,
        scene: &mut Scene,
        index: usize,
        size: Size,
    ) -> Result<(), SceneError> {
        for place in scene.lines_of_board(index).rev() {
            let Statement::Edit(Edit::Flood(start, thing)) = scene.lines[place].statement.clone()
            else {
                continue;
            };
            let mut earlier = scene.clone();
            let later = place..earlier.lines_of_board(index).end;
            earlier.lines.extract_if(later, |line| writes_cells(line)).for_each(drop);
            let mut text = BoardText { scene: &mut earlier, index };
            text.retain(|statement| !matches!(statement, Statement::Size(_)));
            text.state_size(size);
            let state = self.describe(&earlier, index)?;
            let region = Cells::region(size.bounds(), start, |cell| state.world().element_at(cell));
            let lines =
                edits_for(&region, &thing).into_iter().map(|edit| Statement::Edit(edit).into());
            scene.lines.splice(place..=place, lines);
        }
        Ok(())
    }

    /// Gives how many are gone. A timed line acts on whichever board is in play.
    fn crop_timed_lines(
        &self,
        scene: &mut Scene,
        old: Size,
        size: Size,
    ) -> Result<usize, SceneError> {
        let catalogue = scene.catalogue.clone();
        let mut largest = Size::default();
        for lines in scene.boards() {
            let Size { width, height } = board_size(&catalogue, lines)?;
            largest = Size::new(largest.width.max(width), largest.height.max(height));
        }
        let (index, boards) = (self.board(), self.boards_in_play(self.timeline.furthest));
        let room = |tick| if boards(tick) == Some(index) { size } else { largest };
        let mut cut = 0;
        scene.lines.retain_mut(|line| {
            let stays = match &mut line.statement {
                Statement::At(tick, edit) => crop(&catalogue, edit, old, room(*tick)),
                Statement::Expect(tick, Claim::Cell(cell, _)) => {
                    room(*tick).bounds().contains(*cell)
                }
                Statement::Callout(Callout { ticks, figure }) => {
                    crop_figure(figure, ticks.first.map_or(largest, room))
                }
                Statement::Show(area) => return crop_area(area, largest),
                _ => true,
            };
            cut += usize::from(!stays);
            stays
        });
        Ok(cut)
    }
}

impl BoardText<'_> {
    /// Cuts the rows. On a small board they are filled up too, and then they give the size.
    fn fit_rows(&mut self, size: Size) {
        let (width, height) = (size.width as usize, size.height as usize);
        let is_small = size.area() <= MOST_CELLS_IN_NEW_ROWS;
        let background =
            self.rows_place().filter(|_| is_small).and_then(|place| self.background(place));
        let padding = background.and_then(|background| self.symbol(&background));
        if let Some(Statement::Board(rows)) =
            self.rows_place().map(|place| &mut self.scene.lines[place].statement)
        {
            rows.resize(
                if padding.is_some() { height } else { height.min(rows.len()) },
                String::new(),
            );
            for row in rows {
                *row = row.chars().chain(padding.into_iter().cycle()).take(width).collect();
            }
        }
        let range = self.range();
        let stated = self.scene.lines[range]
            .iter_mut()
            .find(|line| matches!(line.statement, Statement::Size(_)));
        match stated {
            Some(line) => line.statement = Statement::Size(size),
            None if padding.is_none() => self.state_size(size),
            None => {}
        }
    }

    fn state_size(&mut self, size: Size) {
        let is_heading =
            |line: &Line| matches!(line.statement, Statement::Title(_) | Statement::Seed(_));
        let after = self.lines().iter().rposition(is_heading).map_or(0, |last| last + 1);
        let place = self.range().start + after;
        self.scene.lines.insert(place, Statement::Size(size).into());
    }
}

/// Cuts an edit to the board, and tells whether anything is left of it.
fn crop(catalogue: &Catalogue, edit: &mut Edit, old: Size, size: Size) -> bool {
    match edit {
        Edit::Put(cell, _) | Edit::Flood(cell, _) | Edit::Click(cell) => {
            size.bounds().contains(*cell)
        }
        Edit::Rect(area, _) => crop_area(area, size),
        Edit::Directive(line) => {
            // One that was off the board before is meant to be.
            let Some(cell @ Point { x, .. }) =
                cell_of(catalogue, line).filter(|&cell| old.bounds().contains(cell))
            else {
                return true;
            };
            // Text among its arguments runs on from the cell, a character in each.
            let arguments = catalogue.line(line.keyword).map_or(0, |spec| spec.arguments.len());
            for (_, value) in line.fields.0.iter_mut().take(arguments) {
                if let Value::Text(characters) = value {
                    characters.truncate((size.width - x).max(0) as usize);
                }
            }
            size.bounds().contains(cell)
        }
        Edit::Set(..) | Edit::Fill(_) | Edit::Scatter(..) => true,
    }
}

/// An outline is cut to the board. Anything else would point at another place.
fn crop_figure(figure: &mut Figure, size: Size) -> bool {
    match figure {
        Figure::Outline(area) => crop_area(area, size),
        _ => figure.ends().into_iter().flatten().all(|end| size.bounds().contains(end.origin())),
    }
}

fn crop_area(area: &mut Rect, size: Size) -> bool {
    *area = area.intersection(size.bounds());
    !area.is_empty()
}
