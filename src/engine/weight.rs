//! How much work a scene is to build and to run, in plain cells. It is known before any is done.

use super::{edits, setup};
use crate::catalogue::Catalogue;
use crate::geometry::Size;
use crate::scene::{Edit, Scene, SceneError, Statement, Symbols, Thing, Value};

/// A claim may search the board, which is this much quicker than writing it.
const CLAIMS_AS_A_BOARD: u64 = 8;
/// Written rules take their first steps in each cell without counting them.
const RULED_CELL: u64 = 10;
const LOOSE_THING: u64 = 1000;
/// The other small builds do without the code.
const HAS_LOOSE_THINGS: bool = cfg!(feature = "spelunky");

pub fn weight(scene: &Scene) -> Result<u64, SceneError> {
    let catalogue = &*scene.catalogue;
    let board = setup::largest_board(catalogue, scene)?;
    let (mut boards, mut claims, mut cell, mut written) = (1, 0, 1, 0);
    for statement in scene.statements() {
        match statement {
            Statement::NextBoard => boards += 1,
            Statement::Expect(..) => claims += 1,
            Statement::Definition(_) => cell = RULED_CELL,
            Statement::Edit(edit) | Statement::At(_, edit) => {
                written += weight_of_edit(catalogue, edit, board)
            }
            _ => {}
        }
    }
    let cells = board.area() * (boards * cell + claims / CLAIMS_AS_A_BOARD);
    Ok(cells + written + LOOSE_THING * drawn_loose_things(scene))
}

fn drawn_loose_things(scene: &Scene) -> u64 {
    if !HAS_LOOSE_THINGS {
        return 0;
    }
    let mut legend = Symbols::new(false, false);
    for statement in scene.statements() {
        if let Statement::Legend(symbol, thing) = statement
            && is_loose(&scene.catalogue, thing)
        {
            legend.insert(*symbol, true);
        }
    }
    let rows = scene.statements().flat_map(|statement| match statement {
        Statement::Board(rows) => &rows[..],
        _ => &[],
    });
    rows.flat_map(|row| row.chars()).filter(|&it| legend.get(it) == Some(true)).count() as u64
}

pub(super) fn weight_of_edit(catalogue: &Catalogue, edit: &Edit, board: Size) -> u64 {
    let cells = edits::cost(edit, board).min(board.area());
    match edit {
        Edit::Scatter(thing, Value::Number(percent)) if is_loose(catalogue, thing) => {
            cells + cells * LOOSE_THING * *percent as u64 / 100
        }
        _ if edit.thing().is_some_and(|thing| is_loose(catalogue, thing)) => cells * LOOSE_THING,
        _ => cells,
    }
}

fn is_loose(catalogue: &Catalogue, thing: &Thing) -> bool {
    HAS_LOOSE_THINGS && catalogue.element(&thing.element).is_some_and(|it| it.loose)
}
