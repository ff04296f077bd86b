//! Builds the world that a scene starts with.

use super::weight::{weight, weight_of_edit};
use super::{State, edits};
use crate::catalogue::Catalogue;
use crate::geometry::{Rect, Size};
use crate::limits::{self, ration};
use crate::ruleset::{Game, Refusal};
use crate::scene::{
    Claim, Directive, Edit, Figure, Line, Scene, SceneError, Statement, Symbols, Thing,
};
use crate::text::wording;

pub(super) fn build(game: &Game, scene: &Scene) -> Result<State, SceneError> {
    let mut state = describe(game, scene, limits::BOARDS)?;
    state.world.begin().map_err(|refusal| SceneError::on_line(0, refusal.0))?;
    Ok(state)
}

/// The world in mid set-up, as the lines up to the end of this board leave it.
pub fn describe(game: &Game, scene: &Scene, board: usize) -> Result<State, SceneError> {
    let catalogue = &*scene.catalogue;
    let sizes = board_sizes(catalogue, scene)?;
    let mut state = State::new((game.create)(scene, sizes[0])?);
    state.start_options(scene);
    for line in &scene.lines {
        if let Some(block) = as_block(catalogue, line) {
            state.world.apply(block).map_err(on(line))?;
        }
    }

    let (empty, player) = (Thing::new(catalogue.empty), Thing::new(catalogue.player));
    let mut legend = Symbols::new(&empty, &player);
    for (index, (lines, &size)) in scene.boards().zip(&sizes).enumerate().take(board + 1) {
        if index > 0 {
            let number = lines.first().map_or(0, |line| line.number);
            state
                .world
                .add_board(size)
                .map_err(|refusal| SceneError::on_line(number, refusal.0))?;
        }
        for line in lines {
            if let Statement::Legend(symbol, thing) = &line.statement {
                legend.insert(*symbol, thing);
            }
        }
        for line in lines.iter().filter(|line| as_block(catalogue, line).is_none()) {
            match &line.statement {
                Statement::Edit(Edit::Set(name, _)) if catalogue.option(name).is_some() => {}
                Statement::Edit(edit) => state.apply(scene, edit).map_err(on(line))?,
                Statement::Board(rows) => {
                    put_rows(&mut state, catalogue, rows, &legend).map_err(on(line))?
                }
                _ => {}
            }
        }
    }
    Ok(state)
}

fn on(line: &Line) -> impl Fn(Refusal) -> SceneError {
    |refusal| SceneError::on_line(line.number, refusal.0)
}

fn as_block<'a>(catalogue: &Catalogue, line: &'a Line) -> Option<&'a Directive> {
    match &line.statement {
        Statement::Edit(Edit::Directive(directive)) => {
            catalogue.line(directive.keyword)?.block.then_some(directive)
        }
        _ => None,
    }
}

fn put_rows(
    state: &mut State,
    catalogue: &Catalogue,
    rows: &[String],
    legend: &Symbols<&Thing>,
) -> Result<(), Refusal> {
    for (y, row) in (0..).zip(rows) {
        let symbols: Vec<char> = row.chars().collect();
        let mut x = 0;
        for run in symbols.chunk_by(|left, right| left == right) {
            let in_row = |cause: &str| Refusal(format!("at cell {x}, {y} of this board: {cause}"));
            let thing = legend.get(run[0]).ok_or_else(|| in_row("it has no legend"))?;
            let area = Rect::new(x, y, run.len() as i32, 1);
            let thing = state.resolve(catalogue, thing).map_err(|refusal| in_row(&refusal.0))?;
            state.world.put(area, &thing).map_err(|refusal| in_row(&refusal.0))?;
            x += area.width;
        }
    }
    Ok(())
}

fn board_sizes(catalogue: &Catalogue, scene: &Scene) -> Result<Vec<Size>, SceneError> {
    scene.boards().map(|lines| board_size(catalogue, lines)).collect()
}

/// Refuses whatever is too much, or lies off the board, before any work is done.
pub fn check(catalogue: &Catalogue, scene: &Scene) -> Result<(), SceneError> {
    let mut starts =
        scene.lines.iter().filter(|line| matches!(line.statement, Statement::NextBoard));
    if let Some(line) = starts.nth(limits::BOARDS - 1) {
        let cause = wording!("a scene may have at most {} boards", limits::BOARDS);
        return Err(SceneError::on_line(line.number, cause));
    }
    let largest = largest_board(catalogue, scene)?;
    let (mut callouts, mut watches, mut brushes) = (0, 0, 0);
    for line in &scene.lines {
        match &line.statement {
            Statement::At(_, edit) => edits::check_fits(edit, largest),
            Statement::Callout(callout) => match callout.is_watch() {
                true => count_one(&mut watches, limits::WATCHES, "watches"),
                false => count_one(&mut callouts, limits::CALLOUTS, "labels, arrows and outlines"),
            }
            .and_then(|()| check_ends(&callout.figure, largest)),
            Statement::Brush(_) => count_one(&mut brushes, limits::BRUSHES, "brushes"),
            Statement::Show(area) => edits::check_within(*area, largest),
            Statement::Expect(_, claim) if let Claim::Cell(cell, _) = claim.plain() => {
                edits::check_within(Rect::at(*cell), largest)
            }
            _ => Ok(()),
        }
        .map_err(on(line))?;
    }
    check_cells_written(scene, largest, 0)?;
    ration::admit(|| weight(scene))
}

fn count_one(count: &mut usize, limit: usize, what: &str) -> Result<(), Refusal> {
    *count += 1;
    if *count > limit {
        return Err(Refusal(wording!("a scene may have at most {limit} {what}")));
    }
    Ok(())
}

fn check_ends(figure: &Figure, board: Size) -> Result<(), Refusal> {
    let Some([start, end]) = figure.ends() else { return Ok(()) };
    edits::check_within(start, board).and(edits::check_within(end, board))
}

/// Refuses an edit that would take a scene past what `check` allows.
pub(super) fn check_room_for(
    catalogue: &Catalogue,
    scene: &Scene,
    edit: &Edit,
) -> Result<(), SceneError> {
    let largest = largest_board(catalogue, scene)?;
    let cost = edits::cost(edit, largest).min(largest.area());
    check_cells_written(scene, largest, cost)
        .map_err(|error| SceneError::on_line(0, error.into_cause()))?;
    ration::admit(|| Ok(weight(scene)? + weight_of_edit(catalogue, edit, largest)))
}

fn check_cells_written(scene: &Scene, board: Size, mut written: u64) -> Result<(), SceneError> {
    for line in &scene.lines {
        if let Statement::Edit(edit) | Statement::At(_, edit) = &line.statement {
            written += edits::cost(edit, board);
        }
        if written > limits::CELLS_WRITTEN {
            let cause =
                wording!("a scene's edits may cover at most {} cells", limits::CELLS_WRITTEN);
            return Err(SceneError::on_line(line.number, cause));
        }
    }
    Ok(())
}

/// A size that holds every board, since a timed line acts on whichever is in play.
pub(super) fn largest_board(catalogue: &Catalogue, scene: &Scene) -> Result<Size, SceneError> {
    Ok(board_sizes(catalogue, scene)?.iter().fold(Size::default(), |largest, size| {
        Size::new(largest.width.max(size.width), largest.height.max(size.height))
    }))
}

/// The size that a board's lines state, or else that of its rows, or else the game's own.
pub fn board_size(catalogue: &Catalogue, lines: &[Line]) -> Result<Size, SceneError> {
    let (mut stated, mut drawn) = (None, None);
    for Line { number, statement } in lines {
        let (slot, size, keyword) = match statement {
            Statement::Size(size) => (&mut stated, *size, "size"),
            Statement::Board(rows) => {
                let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
                (&mut drawn, Size::new(width as i32, rows.len() as i32), "board")
            }
            _ => continue,
        };
        check_size(catalogue, size).map_err(|cause| SceneError::on_line(*number, cause))?;
        if slot.replace((size, *number)).is_some() {
            return Err(SceneError::on_line(*number, wording!("this is a second {keyword} line")));
        }
    }
    if let (Some((size, _)), Some((rows, number))) = (stated, drawn) {
        edits::check_within(rows.bounds(), size)
            .map_err(|refusal| SceneError::on_line(number, refusal.0))?;
    }
    Ok(stated.or(drawn).map_or(catalogue.default_size, |(size, _)| size))
}

fn check_size(catalogue: &Catalogue, size: Size) -> Result<(), String> {
    let Size { width, height } = size;
    let most = catalogue.max_size;
    if size.area() == 0 {
        Err(wording!("the board has no cells"))
    } else if width > most.width || height > most.height {
        let (label, limit) = (catalogue.label, wording!("{} by {}", most.width, most.height));
        Err(wording!("the board is {width} by {height}, and {label} allows at most {limit}"))
    } else if size.area() > limits::BOARD_CELLS {
        let limit = limits::BOARD_CELLS;
        Err(wording!("the board is {width} by {height}, over the limit of {limit} cells"))
    } else {
        Ok(())
    }
}
