//! A scene's callouts and brushes, as the playground edits them.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Session;
use crate::games::SignKind;
use crate::geometry::Rect;
use crate::scene::{Callout, Figure, SceneError, Statement, Tick};
use crate::text;
use crate::wasm::to_js;

#[derive(Serialize, Tsify)]
struct StatedCallout {
    kind: SignKind,
    /// In cells.
    ends: [Rect; 2],
    /// A label's, or the words that say what a watch is of.
    text: String,
    first: Option<Tick>,
    last: Option<Tick>,
}

#[wasm_bindgen]
impl Session {
    /// In the order of their lines.
    #[wasm_bindgen(unchecked_return_type = "StatedCallout[]")]
    pub fn callouts(&self) -> JsValue {
        to_js(&Vec::from_iter(self.simulation().scene().callouts().map(StatedCallout::of)))
    }

    /// Puts a line in the place of a callout's, or adds it. Empty text removes the callout.
    /// Gives the place that it has afterwards.
    pub fn set_callout(&mut self, place: Option<usize>, line: &str) -> Result<usize, SceneError> {
        let read = || text::parse_callout(self.simulation().catalogue(), line);
        let callout = (!line.is_empty()).then(read).transpose()?;
        self.editing().set_callout(place, callout)
    }

    pub fn set_brushes(&mut self, things: Vec<String>) -> Result<(), SceneError> {
        let catalogue = self.simulation().catalogue();
        let things = things.iter().map(|thing| text::parse_thing(catalogue, thing));
        let things = things.collect::<Result<_, _>>()?;
        self.editing().set_brushes(things)
    }

    pub fn set_sound(&mut self, is_offered: bool) -> Result<(), SceneError> {
        self.editing().present(is_offered, Statement::Sound)
    }
}

impl StatedCallout {
    fn of(Callout { ticks, figure }: &Callout) -> Self {
        let (kind, text) = match figure {
            Figure::Label(_, text) => (SignKind::Label, text.clone()),
            Figure::Arrow(..) => (SignKind::Arrow, String::new()),
            Figure::Outline(_) => (SignKind::Outline, String::new()),
            Figure::Watch(watch) => {
                let kind = if watch.is_plotted { SignKind::Plot } else { SignKind::Readout };
                (kind, text::write_quantity(&watch.quantity))
            }
        };
        let ends = figure.ends().unwrap_or_default();
        Self { kind, ends, text, first: ticks.first, last: ticks.last }
    }
}
