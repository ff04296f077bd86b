//! Leaving boards out of a scene.
//!
//! Each keeps its number, as a `left-out` board, because the ways between boards and the hash name it.

use std::collections::{BTreeMap, BTreeSet};

use super::Cut;
use crate::scene::{Claim, Directive, Edit, Fields, Line, Scene, Statement, Thing};

/// Of a dropped board's settings and own lines, `stays` is asked with the board's number.
pub fn cut(
    scene: &Scene,
    is_kept: &dyn Fn(usize) -> bool,
    stays: &dyn Fn(usize, &Edit) -> bool,
) -> Cut {
    let left_out = Statement::Edit(Edit::Directive(Directive::new("left-out")));
    let (mut lines, mut boards_left_out) = (Vec::<Line>::new(), 0);
    // The legends of dropped boards, which later rows may use.
    let mut legends: BTreeMap<char, &Line> = BTreeMap::new();
    for (index, board) in scene.boards().enumerate() {
        if index > 0 {
            lines.push(Statement::NextBoard.into());
        }
        let own_legends = board.iter().filter_map(|line| match line.statement {
            Statement::Legend(symbol, _) => Some((symbol, line)),
            _ => None,
        });
        if is_kept(index) {
            for (symbol, _) in own_legends {
                legends.remove(&symbol);
            }
            lines.extend(symbols(board).filter_map(|symbol| legends.remove(&symbol)).cloned());
            lines.extend_from_slice(board);
        } else {
            legends.extend(own_legends);
            boards_left_out += usize::from(board.iter().all(|line| line.statement != left_out));
            lines.push(left_out.clone().into());
            lines.extend(
                board.iter().filter_map(|line| outliving(scene, line, &|edit| stays(index, edit))),
            );
        }
    }
    drop_unused_scripts(&mut lines);
    Cut { scene: Scene { catalogue: scene.catalogue.clone(), lines }, boards_left_out }
}

fn symbols(board: &[Line]) -> impl Iterator<Item = char> {
    let rows = board.iter().flat_map(|line| match &line.statement {
        Statement::Board(rows) => &rows[..],
        _ => &[],
    });
    rows.flat_map(|row| row.chars())
}

/// What stays of a dropped board's line: what it says of the world, and of the run.
fn outliving(scene: &Scene, line: &Line, stays: &dyn Fn(&Edit) -> bool) -> Option<Line> {
    let stays = match &line.statement {
        // Each scatter picks by how many came before it.
        Statement::Edit(Edit::Scatter(..)) => {
            return Some(
                Statement::Edit(Edit::Scatter(Thing::new(scene.catalogue.empty), 0.into())).into(),
            );
        }
        Statement::Edit(edit @ (Edit::Set(..) | Edit::Directive(_))) => stays(edit),
        Statement::Callout(callout) => callout.narrates() || callout.is_watch(),
        Statement::Edit(_) | Statement::Comment(_) => false,
        Statement::Legend(..) | Statement::Size(_) | Statement::Board(_) => false,
        _ => true,
    };
    stays.then(|| line.clone())
}

fn drop_unused_scripts(lines: &mut Vec<Line>) {
    let fold = |&byte: &u8| if byte == b'_' { b'-' } else { byte.to_ascii_lowercase() };
    let named = |fields: &Fields, field| Some(fields.get(field)?.text().iter().map(fold).collect());
    let fields = lines.iter().filter_map(|line| fields_of(&line.statement));
    let used: BTreeSet<Vec<u8>> = fields.filter_map(|fields| named(fields, "script")).collect();
    lines.retain(|line| match &line.statement {
        Statement::Edit(Edit::Directive(block)) if block.keyword == "script" => {
            named(&block.fields, "name").is_some_and(|name| used.contains(&name))
        }
        _ => true,
    });
}

fn fields_of(statement: &Statement) -> Option<&Fields> {
    match statement {
        Statement::Legend(_, thing)
        | Statement::Expect(_, Claim::Cell(_, thing) | Claim::Some(thing)) => Some(&thing.fields),
        Statement::Edit(edit) | Statement::At(_, edit) => match edit {
            Edit::Put(_, thing) | Edit::Rect(_, thing) | Edit::Fill(thing) => Some(&thing.fields),
            Edit::Flood(_, thing) | Edit::Scatter(thing, _) => Some(&thing.fields),
            Edit::Directive(directive) => Some(&directive.fields),
            _ => None,
        },
        _ => None,
    }
}
