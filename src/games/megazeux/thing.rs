//! A cell as a scene's words, and back.

use super::board::{Cell, Layer, Written};
use super::id::Id;
use super::param::Part;
use super::{GAME, MegaZeux};
use crate::catalogue::{Catalogue, Kind, Name};
use crate::scene::{Thing, Value};

/// The fields that hold a layer's colour and param.
const TOP: [&str; 2] = ["color", "param"];
const UNDER: [&str; 2] = ["under-color", "under-param"];

/// The shortest words for two layers of ID, colour and param, unless an ID is above 127.
/// A Player that is not the one in play also needs the field `duplicate`.
pub fn thing_of(top: [u8; 3], under: [u8; 3]) -> Option<Thing> {
    let layer = |[id, color, param]: [u8; 3]| Some(Layer::new(Id::from_number(id)?, color, param));
    let cell = Cell { top: layer(top)?, under: layer(under)? };
    Some(cell.in_brief(cell.top.id.element()?.name, &Layer::fresh))
}

impl MegaZeux {
    /// The game's, with what the scene adds.
    pub(super) fn catalogue(&self) -> &Catalogue {
        self.written_rules().map_or(&GAME, |rules| rules.catalogue())
    }

    pub(super) fn name_of(&self, id: Id) -> Name {
        self.catalogue().elements[usize::from(id.0)].name
    }

    /// As the editor places it, or as the scene's own rules make it.
    #[inline]
    pub(super) fn placed(&self, id: Id) -> Layer {
        match self.written_rules().filter(|rules| rules.is_written(id.0)) {
            Some(rules) => Layer::new(id, rules.color(id.0), 0),
            None => Layer::fresh(id),
        }
    }

    /// What is left out is as the editor would place it, on nothing.
    pub(super) fn cell_of(&self, thing: &Thing) -> Option<Cell> {
        let Thing { element, fields } = thing;
        let layer = |id, [color, param]: [&'static str; 2]| {
            let placed = self.placed(Id(id));
            let stated = |name, default| fields.get(name).map_or(default, Value::byte);
            Layer::new(Id(id), stated(color, placed.color), stated(param, placed.param))
        };
        let mut top = layer(self.catalogue().element(element)?.id as u8, TOP);
        for part in top.id.parts() {
            if let Some(value) = fields.get(&part.field.name) {
                top.param = part.with(top.param, value.byte());
            }
        }
        let mut under = layer(fields.get("under").map_or(0, Value::byte), UNDER);
        if let Some(rules) = self.written_rules() {
            [top.written, under.written] =
                rules.split(thing, top.id.0, under.id.0).1.map(Written::new);
        }
        Some(Cell { top, under })
    }
}

impl Cell {
    /// With only the game's fields that differ from those of things as they are placed.
    pub fn in_brief(self, name: Name, placed: &dyn Fn(Id) -> Layer) -> Thing {
        let Self { top, under } = self;
        let mut thing = Thing::new(name);
        let mut state = |name: Name, value: u8, default: u8| {
            if value != default {
                thing.fields.set(name, value);
            }
        };

        let (fresh, fresh_under) = (placed(top.id), placed(under.id));
        let copy = |param, part: Part| part.with(param, part.of(top.param));
        if self.nameable_parts().fold(fresh.param, copy) == top.param {
            for part in self.nameable_parts() {
                state(part.field.name, part.of(top.param), part.of(fresh.param));
            }
        } else {
            state("param".into(), top.param, fresh.param);
        }
        state("color".into(), top.color, fresh.color);
        state("under".into(), under.id.0, Id::SPACE.0);
        state("under-color".into(), under.color, fresh_under.color);
        state("under-param".into(), under.param, fresh_under.param);
        thing
    }

    /// With all the game's fields.
    pub fn in_full(self, name: Name) -> Thing {
        let mut thing = Thing::new(name);
        for part in self.nameable_parts() {
            thing.fields.set(part.field.name, part.of(self.top.param));
        }
        let with_layer = |thing: Thing, layer: Layer, [color, param]: [&'static str; 2]| {
            thing.with(color, layer.color).with(param, layer.param)
        };
        let thing = with_layer(thing, self.top, TOP).with("under", self.under.id.0);
        with_layer(thing, self.under, UNDER)
    }

    fn nameable_parts(self) -> impl Iterator<Item = Part> {
        let is_robotics = |part: &Part| part.max == 0 && part.field.kind != Kind::Switch;
        let parts = self.top.id.parts().filter(move |part| !is_robotics(part));
        parts.filter(move |part| part.can_state(part.of(self.top.param)))
    }
}
