//! Which elements a scene is about.

use crate::catalogue::{Catalogue, Kind, Name};
use crate::scene::{Edit, Scene, Statement, Thing, Value};

/// Those that its lines put, offer or give as a value, in the catalogue's order.
pub fn named_elements(scene: &Scene) -> Vec<Name> {
    let catalogue = &*scene.catalogue;
    let mut is_named = vec![false; catalogue.id_count()];
    for statement in scene.statements() {
        let ids = match statement {
            Statement::Legend(_, thing) | Statement::Brush(thing) => ids_in(catalogue, thing),
            Statement::Edit(edit) | Statement::At(_, edit) => match edit {
                Edit::Set(name, value) => {
                    let kind = catalogue.setting(name).map(|setting| setting.field.kind);
                    Vec::from_iter(kind.and_then(|kind| id_of(kind, value)))
                }
                _ => edit.thing().map(|thing| ids_in(catalogue, thing)).unwrap_or_default(),
            },
            _ => continue,
        };
        ids.into_iter().for_each(|id| is_named[usize::from(id)] = true);
    }
    let named = catalogue.elements.iter().filter(|element| {
        is_named[usize::from(element.id)] || catalogue.written.subjects.contains(&element.label)
    });
    named.map(|element| element.name).collect()
}

/// Its own, and those of what it holds or stands on.
fn ids_in(catalogue: &Catalogue, thing: &Thing) -> Vec<u16> {
    let Some(element) = catalogue.element(&thing.element) else { return Vec::new() };
    let fields = catalogue.fields_of(element);
    let held = fields.filter_map(|field| id_of(field.kind, thing.fields.get(&field.name)?));
    held.chain([element.id]).collect()
}

fn id_of(kind: Kind, value: &Value) -> Option<u16> {
    (kind == Kind::Element).then(|| value.whole() as u16)
}
