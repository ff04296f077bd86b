//! What a scene's callouts come to at one tick. The page and the clips both draw from this.

use serde::Serialize;

use crate::catalogue::{Kind, Name};
use crate::engine::Simulation;
use crate::geometry::{Point, Rect, Size};
use crate::ruleset::{Reading, Subject};
use crate::scene::{Figure, Quantity, Statement, Value, Watch};
use crate::text::lexis::around;
use crate::text::write_value;
use crate::{WATCHES_FIELDS, limits};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Sign {
    /// The place of its line among the scene's callouts.
    pub callout: usize,
    pub kind: SignKind,
    /// The board's pixels that it is about. Only an arrow's two differ.
    pub ends: [Rect; 2],
    /// A label's words, or what a watch is of.
    pub text: String,
    /// A watch's, which is empty while there is nothing to read.
    pub value: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum SignKind {
    Label,
    Arrow,
    Outline,
    /// A field's value, on its thing.
    Tag,
    /// These two stand below the board. Of several things, they tell of the first.
    Readout,
    Plot,
}

impl Simulation {
    pub fn signs(&self) -> Vec<Sign> {
        let (scene, now) = (self.scene(), self.now());
        let is_authors_run = scene.notes_hold_at(now);
        let (mut signs, mut board, mut place) = (Vec::new(), 0, 0);
        for statement in scene.statements() {
            board += usize::from(matches!(statement, Statement::NextBoard));
            let Statement::Callout(callout) = statement else { continue };
            let holds = match callout.narrates() {
                true => is_authors_run,
                false => callout.is_watch() || board == self.world().board_index(),
            };
            let (start, is_due) = (signs.len(), holds && callout.ticks.contain(now));
            if is_due || callout.is_watch() {
                self.add_signs(place, &callout.figure, &mut signs);
            }
            // A watch keeps its row, so that an embed keeps its height.
            if !is_due && let Some(own) = signs.split_off(start).pop() {
                signs.push(Sign { value: String::new(), ..own });
            }
            place += 1;
        }
        signs
    }

    fn add_signs(&self, callout: usize, figure: &Figure, signs: &mut Vec<Sign>) {
        let [start, end] = figure.ends().unwrap_or_default();
        let ends = [start.to_pixels(self.catalogue().cell), end.to_pixels(self.catalogue().cell)];
        let (text, value) = (String::new(), String::new());
        let mut sign = Sign { callout, kind: SignKind::Label, ends, text, value };
        match figure {
            Figure::Label(_, words) => sign.text.clone_from(words),
            Figure::Arrow(..) => sign.kind = SignKind::Arrow,
            Figure::Outline(_) => sign.kind = SignKind::Outline,
            Figure::Watch(watch) => {
                sign.kind = if watch.is_plotted { SignKind::Plot } else { SignKind::Readout };
                self.read(watch, &mut sign, signs);
            }
        }
        signs.push(sign);
    }

    /// Fills in a watch's own sign, and adds those on its things.
    fn read(&self, watch: &Watch, sign: &mut Sign, tags: &mut Vec<Sign>) -> Option<()> {
        let catalogue = self.catalogue();
        match watch.quantity {
            Quantity::Count(element) => {
                sign.text += &catalogue.element(&element)?.label;
                sign.value = self.count(&element).to_string();
            }
            Quantity::Counter(name) => {
                sign.text += &catalogue.counters.iter().find(|known| known.name == name)?.label;
                sign.value = match self.counters()?.get(&name)? {
                    Reading::Whole(number) => number.to_string(),
                    Reading::Switch(is_on) => {
                        write_value(catalogue, Kind::Switch, &(*is_on).into())
                    }
                    Reading::Text(text) => text.clone(),
                };
            }
            Quantity::Field { element, field, cell } if WATCHES_FIELDS => {
                let element = catalogue.element(&element)?;
                let field = catalogue.fields_of(element).find(|known| known.name == field)?;
                // Of "P1: timer", a reader needs only the meaning.
                let meaning = around(&field.label, ": ").map_or(&*field.label, |(_, own)| own);
                sign.text = format!("{}: {meaning}", element.label);
                for (subject, bounds) in self.things_of(element.id, cell) {
                    let Some(value) = self.field_of(subject, field.name) else { continue };
                    let value = write_value(catalogue, field.kind, &value);
                    if sign.value.is_empty() {
                        sign.value.clone_from(&value);
                    }
                    if !watch.is_plotted {
                        let (kind, ends) = (SignKind::Tag, [bounds; 2]);
                        tags.push(Sign { kind, ends, value, ..sign.clone() });
                    }
                }
            }
            Quantity::Field { .. } => {}
        }
        Some(())
    }

    /// With their pixels. Without a cell, they are sought in the scene's own view.
    fn things_of(&self, element: u16, cell: Option<Point>) -> Vec<(Subject, Rect)> {
        let (world, catalogue) = (self.world(), self.catalogue());
        let mut things = Vec::new();
        if catalogue.element_by_id(element).is_some_and(|element| element.loose) {
            for thing in world.loose_things() {
                let Rect { x, y, width, height } = thing.bounds;
                let middle = Point::new(x + width / 2, y + height / 2);
                let holds_it = |cell| Rect::at(cell).to_pixels(catalogue.cell).contains(middle);
                if thing.element == element && cell.is_none_or(holds_it) {
                    things.push((Subject::Thing(thing.id), thing.bounds));
                }
            }
            things.truncate(limits::WATCHED_THINGS);
            return things;
        }
        let view = self.default_view();
        let most = Size::new(limits::VIEW_PIXELS, limits::VIEW_PIXELS);
        let view = view.intersection(Rect { x: view.x, y: view.y, ..most.bounds() });
        let area = cell.map_or(view.to_cells(catalogue.cell), Rect::at);
        for cell in area.intersection(world.size().bounds()).points() {
            if things.len() < limits::WATCHED_THINGS && world.element_at(cell) == element {
                things.push((Subject::Cell(cell), Rect::at(cell).to_pixels(catalogue.cell)));
            }
        }
        things
    }

    /// To the hundredth, which is as much as can be read while it changes.
    fn field_of(&self, subject: Subject, field: Name) -> Option<Value> {
        Some(match self.world().inspect(subject)?.thing.fields.get(&field)? {
            Value::Number(number) => Value::Number((number * 100.0).round() / 100.0),
            other => other.clone(),
        })
    }
}
