//! A scene's own edits, as entries. No rule reports them.

use std::collections::BTreeMap;

use super::{Entry, EntryKind};
use crate::catalogue::Catalogue;
use crate::geometry::{Point, Rect};
use crate::ruleset::Subject;
use crate::scene::{Edit, Scene, Statement, Thing, Tick};
use crate::text::write_value;

pub(super) type EditsByTick = BTreeMap<Tick, Vec<Edit>>;

/// The id of the element that a subject was before a tick, and after it and its edits.
#[derive(Clone, Copy)]
pub(super) struct Elements {
    pub before: Option<u16>,
    pub after: Option<u16>,
}

pub(super) fn by_tick(scene: &Scene) -> EditsByTick {
    let mut edits = EditsByTick::new();
    for statement in scene.statements() {
        if let Statement::At(tick, edit) = statement {
            edits.entry(*tick).or_default().push(edit.clone());
        }
    }
    edits
}

pub(super) fn entry(catalogue: &Catalogue, tick: Tick, edit: &Edit) -> Entry {
    let (kind, subject) = match edit {
        Edit::Set(..) => (EntryKind::Setting, Subject::World),
        Edit::Put(cell, _) | Edit::Flood(cell, _) => (EntryKind::Edit, Subject::Cell(*cell)),
        Edit::Click(cell) => (EntryKind::Keys, Subject::Cell(*cell)),
        Edit::Rect(..) | Edit::Fill(_) | Edit::Scatter(..) | Edit::Directive(_) => {
            (EntryKind::Edit, Subject::World)
        }
    };
    Entry::new(tick, kind, subject, describe_edit(catalogue, edit))
}

pub fn describe_edit(catalogue: &Catalogue, edit: &Edit) -> String {
    let label =
        |thing: &Thing| catalogue.element(&thing.element).map_or(thing.element, |it| it.label);
    match edit {
        Edit::Set(name, value) => match catalogue.setting(name).map(|setting| setting.field) {
            Some(field) => {
                format!(
                    "An edit set {} to {}.",
                    field.label,
                    write_value(catalogue, field.kind, value)
                )
            }
            None => format!("An edit changed {name}."),
        },
        Edit::Put(Point { x, y }, thing) => format!("An edit put {} at {x}, {y}.", label(thing)),
        Edit::Rect(Rect { x, y, width, height }, thing) => {
            format!("An edit put {} in {width} by {height} cells from {x}, {y}.", label(thing))
        }
        Edit::Click(Point { x, y }) => format!("The reader clicked {x}, {y}."),
        Edit::Fill(thing) => format!("An edit filled the board with {}.", label(thing)),
        Edit::Flood(Point { x, y }, thing) => {
            format!("An edit flooded the cells around {x}, {y} with {}.", label(thing))
        }
        Edit::Scatter(thing, _) => format!("An edit scattered {} over empty cells.", label(thing)),
        Edit::Directive(line) => format!("An edit applied the scene's {} line.", line.keyword),
    }
}

/// Whether an edit belongs in a subject's history.
pub(super) fn concerns(
    catalogue: &Catalogue,
    edit: &Edit,
    subject: Subject,
    elements: Elements,
) -> bool {
    let Elements { before, after } = elements;
    let became = |thing: &Thing| {
        before != after && catalogue.element(&thing.element).map(|element| element.id) == after
    };
    match (edit, subject) {
        (Edit::Set(..), _) => after.is_some(),
        (Edit::Put(at, _) | Edit::Click(at), Subject::Cell(cell)) => *at == cell,
        (Edit::Rect(area, _), Subject::Cell(cell)) => area.contains(cell),
        (Edit::Click(_), _) => false,
        (Edit::Fill(_), Subject::Cell(_)) => true,
        (Edit::Directive(_), _) => before.is_none() && after.is_some(),
        (
            Edit::Put(_, thing)
            | Edit::Rect(_, thing)
            | Edit::Fill(thing)
            | Edit::Flood(_, thing)
            | Edit::Scatter(thing, _),
            _,
        ) => became(thing),
    }
}
