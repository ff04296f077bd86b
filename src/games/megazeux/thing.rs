//! A cell as a scene's words, and back.

use super::GAME;
use super::board::{Cell, Layer};
use super::id::Id;
use super::param::Part;
use crate::catalogue::Name;
use crate::scene::{Thing, Value};

/// The fields that hold a layer's colour and param.
const TOP: [&str; 2] = ["color", "param"];
const UNDER: [&str; 2] = ["under-color", "under-param"];

/// The shortest words for two layers of ID, colour and param, unless an ID is above 127.
/// A Player that is not the one in play also needs the field `duplicate`.
pub fn thing_of(top: [u8; 3], under: [u8; 3]) -> Option<Thing> {
    let layer = |[id, color, param]: [u8; 3]| Some(Layer::new(Id::from_number(id)?, color, param));
    Some(Cell { top: layer(top)?, under: layer(under)? }.in_brief())
}

fn name_of(id: Id) -> Name {
    GAME.elements[usize::from(id.0)].name
}

impl Cell {
    /// What is left out is as the editor would place it, on nothing.
    pub fn from_thing(Thing { element, fields }: &Thing) -> Option<Self> {
        let layer = |id, [color, param]: [&'static str; 2]| {
            let fresh = Layer::fresh(id);
            let stated = |name, default| fields.get(name).map_or(default, Value::byte);
            Layer::new(id, stated(color, fresh.color), stated(param, fresh.param))
        };
        let mut top = layer(Id::from_number(GAME.element(element)?.id as u8)?, TOP);
        for part in top.id.parts() {
            if let Some(value) = fields.get(&part.field.name) {
                top.param = part.with(top.param, value.byte());
            }
        }
        let under = Id::from_number(fields.get("under").map_or(0, Value::byte))?;
        Some(Self { top, under: layer(under, UNDER) })
    }

    /// With only the fields that differ from the defaults.
    pub fn in_brief(self) -> Thing {
        let Self { top, under } = self;
        let mut thing = Thing::new(name_of(top.id));
        let mut state = |name: Name, value: u8, default: u8| {
            if value != default {
                thing.fields.set(name, value);
            }
        };

        let fresh = Layer::fresh(top.id);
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
        state("under-color".into(), under.color, under.id.placed().0);
        state("under-param".into(), under.param, under.id.placed().1);
        thing
    }

    /// With every field.
    pub fn in_full(self) -> Thing {
        let mut thing = Thing::new(name_of(self.top.id));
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
        self.top.id.parts().filter(move |part| part.can_state(part.of(self.top.param)))
    }
}
