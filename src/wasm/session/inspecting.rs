//! The eyedropper and the inspector.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{SAMPLE_CELL, Session, sample};
use crate::catalogue::Name;
use crate::editor::named_elements;
use crate::engine::{Simulation, Table};
use crate::geometry::{Point, Rect};
use crate::ruleset::Subject;
use crate::scene::{SceneError, Thing};
use crate::text::{plainly, write_block_until, write_thing, write_value};
use crate::wasm::to_js;

#[derive(Serialize, Tsify)]
struct ThingWords {
    element: Name,
    fields: Table<String>,
    text: String,
}

#[derive(Serialize, Tsify)]
struct Inspected {
    thing: ThingWords,
    bounds: Rect,
    facts: Vec<(&'static str, String)>,
    script: Option<String>,
    script_line: Option<usize>,
}

#[wasm_bindgen]
impl Session {
    /// What `paint` needs to make a cell's top again: only fields that differ from the defaults.
    #[wasm_bindgen(unchecked_return_type = "ThingWords")]
    pub fn thing_at(&mut self, x: i32, y: i32) -> Result<JsValue, SceneError> {
        let cell = self.cell(x, y)?;
        let thing = self.editing().thing_at(cell);
        Ok(to_js(&ThingWords::of(self.simulation(), &thing)))
    }

    /// The thing with every field that it gets when it is put.
    #[wasm_bindgen(unchecked_return_type = "ThingWords")]
    pub fn with_defaults(declarations: &str, thing: &str) -> Result<JsValue, SceneError> {
        let sample = sample(declarations, thing)?;
        let loose = sample.world().loose_things().pop();
        let subject = loose.map_or(Subject::Cell(SAMPLE_CELL), |thing| Subject::Thing(thing.id));
        let mut thing = sample.world().inspect(subject).map(|inspection| inspection.thing);
        // A loose thing goes where it is painted.
        if let Some(thing) = thing.as_mut().filter(|_| loose.is_some()) {
            thing.fields.0.retain(|(name, _)| *name != "x" && *name != "y");
        }
        Ok(to_js(&thing.map(|thing| ThingWords::of(&sample, &thing))))
    }

    /// The elements that the scene's lines put or offer, whether or not any is there now.
    pub fn named_elements(&self) -> Vec<String> {
        named_elements(self.simulation().scene()).into_iter().map(String::from).collect()
    }

    /// The loose thing at a pixel of the board, or else the cell.
    #[wasm_bindgen(unchecked_return_type = "Subject | null")]
    pub fn subject_at(&self, x: i32, y: i32) -> JsValue {
        let (world, pixel) = (self.simulation().world(), Point::new(x, y));
        let loose = world.loose_things().into_iter().rfind(|thing| thing.bounds.contains(pixel));
        let cell = Rect::at(pixel).to_cells(self.simulation().catalogue().cell).origin();
        let cell = world.size().bounds().contains(cell).then_some(Subject::Cell(cell));
        to_js(&loose.map(|thing| Subject::Thing(thing.id)).or(cell))
    }

    /// Nothing, if the subject is gone.
    #[wasm_bindgen(unchecked_return_type = "Inspected | null")]
    pub fn inspect(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Subject")] subject: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&Inspected::of(self.shown(), serde_wasm_bindgen::from_value(subject)?)))
    }
}

impl ThingWords {
    fn of(simulation: &Simulation, thing: &Thing) -> Self {
        let game = simulation.catalogue();
        let known =
            game.element(&thing.element).into_iter().flat_map(|element| game.fields_of(element));
        let fields = known.filter_map(|field| {
            Some((field.name, write_value(game, field.kind, thing.fields.get(&field.name)?)))
        });
        Self {
            element: thing.element,
            fields: Table(fields.collect()),
            text: write_thing(game, thing),
        }
    }
}

impl Inspected {
    fn of(simulation: &Simulation, subject: Subject) -> Option<Self> {
        let world = simulation.world();
        let bounds = match subject {
            Subject::Cell(cell) if world.size().bounds().contains(cell) => {
                Rect::at(cell).to_pixels(simulation.catalogue().cell)
            }
            Subject::Thing(id) => world.loose_things().iter().find(|thing| thing.id == id)?.bounds,
            Subject::Cell(_) => return None,
            Subject::World => Rect::new(0, 0, 0, 0),
        };
        let inspection = world.inspect(subject)?;
        Some(Self {
            thing: ThingWords::of(simulation, &inspection.thing),
            bounds,
            facts: inspection.facts,
            script_line: inspection.script.as_ref().and_then(|script| script.line),
            // Its box is no block, so no line ends it.
            script: inspection.script.map(|it| plainly(&write_block_until(&it.code, &|_| false))),
        })
    }
}
