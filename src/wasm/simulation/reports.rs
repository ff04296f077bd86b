//! What a run tells of its game and its board. Values cross as scene words.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Run;
use crate::catalogue::{Field, Name, SettingGroup};
use crate::engine::{View, check_within};
use crate::geometry::{Point, Rect, Size};
use crate::ruleset::{LooseThing, Subject};
use crate::scene::SceneError;
use crate::text::write_value;
use crate::wasm::to_js;

#[derive(Serialize, Tsify)]
struct Measures {
    ticks_per_second: f64,
    board: Size,
    cell: Size,
    /// In pixels, which in an overview are cells.
    view: Rect,
    overview: bool,
}

/// An element, or one thing of it. Only a thing's fields have values.
#[derive(Serialize, Tsify)]
struct Described {
    name: Name,
    label: Name,
    fields: Vec<FieldWord>,
}

#[derive(Serialize, Tsify)]
struct FieldWord {
    field: Field,
    word: String,
    /// Of a setting.
    group: Option<SettingGroup>,
}

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(unchecked_return_type = "Measures")]
    pub fn measures(&self) -> JsValue {
        let (game, view) = (self.simulation().catalogue(), self.simulation().view());
        to_js(&Measures {
            ticks_per_second: game.ticks_per_second,
            board: self.simulation().world().size(),
            cell: game.cell,
            view: view.area(),
            overview: matches!(view, View::Overview(_)),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Described[]")]
    pub fn elements(&self) -> JsValue {
        let game = self.simulation().catalogue();
        let blank = |&field| FieldWord { field, word: String::new(), group: None };
        to_js(&Vec::from_iter(game.elements.iter().map(|element| Described {
            name: element.name,
            label: element.label,
            fields: game.fields_of(element).map(blank).collect(),
        })))
    }

    #[wasm_bindgen(unchecked_return_type = "FieldWord[]")]
    pub fn settings(&self) -> JsValue {
        let game = self.simulation().catalogue();
        let mut settings = Vec::new();
        for setting in game.settings.iter().filter(|it| it.group != SettingGroup::Hidden) {
            let field = setting.field;
            let word = write_value(game, field.kind, &self.simulation().setting(&field.name));
            settings.push(FieldWord { field, word, group: Some(setting.group) });
        }
        to_js(&settings)
    }

    #[wasm_bindgen(unchecked_return_type = "Described")]
    pub fn cell(&self, x: i32, y: i32) -> Result<JsValue, SceneError> {
        let (game, world) = (self.simulation().catalogue(), self.simulation().world());
        let cell = Point::new(x, y);
        check_within(Rect::at(cell), world.size()).map_err(|it| super::refusal(it.0))?;
        let (id, pixels) = (world.element_at(cell), Rect::at(cell).to_pixels(game.cell));
        let is_on_top = |thing: &&LooseThing| {
            let Rect { x, y, width, height } = thing.bounds;
            thing.element == id && pixels.contains(Point::new(x + width / 2, y + height / 2))
        };
        let loose = world.loose_things().iter().rfind(is_on_top).map(|it| Subject::Thing(it.id));
        let thing = world.inspect(loose.unwrap_or(Subject::Cell(cell))).map(|it| it.thing);

        let element = self.element(id);
        let mut fields = Vec::new();
        for &field in game.fields_of(&element) {
            if let Some(value) = thing.as_ref().and_then(|thing| thing.fields.get(&field.name)) {
                let word = write_value(game, field.kind, value);
                fields.push(FieldWord { field, word, group: None });
            }
        }
        Ok(to_js(&Described { name: element.name, label: element.label, fields }))
    }
}
