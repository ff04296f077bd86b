//! How two runs of one game differ, and from which tick.

use serde::Serialize;

use crate::catalogue::Name;
use crate::engine::Simulation;
use crate::geometry::{Point, Rect, Size};
use crate::ruleset::{LooseThing, Reading, Subject};
use crate::scene::{Scene, SceneError, Tick};

/// How one cell differs between two runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlike {
    No,
    /// It holds the same element, with another colour or parameter.
    Fields,
    Element,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Differences {
    /// Cells that hold different elements.
    pub cells: u64,
    /// Cells and loose things that differ only in their fields.
    pub fields: u64,
    /// Loose things that are elsewhere in the other run, or not in it.
    pub things: usize,
    pub counters: Vec<(Name, Reading, Reading)>,
    pub messages: Option<(String, String)>,
    /// Only one of the runs has stopped.
    pub stop: bool,
}

impl Differences {
    pub fn between(one: &Simulation, other: &Simulation) -> Self {
        let (world, other_world) = (one.world(), other.world());
        let (size, other_size) = (world.size(), other_world.size());
        let both = Size::new(size.width.max(other_size.width), size.height.max(other_size.height));
        let live = if world.has_player() { one } else { other }.live_counters();
        let counters = live.iter().map(|counter| counter.name);
        let counters =
            counters.map(|name| (name, world.counter(&name), other_world.counter(&name)));
        let messages = (world.message(), other_world.message());
        let mut differences = Self {
            fields: things_with_other_fields(one, other) as u64,
            things: unmatched_things(one, other).len().max(unmatched_things(other, one).len()),
            counters: counters.filter(|(_, one, other)| one != other).collect(),
            messages: Some(messages).filter(|(one, other)| one != other),
            stop: one.stopped().is_some() != other.stopped().is_some(),
            ..Self::default()
        };
        for unlike in unlike_cells(one, other, both.bounds()) {
            differences.cells += u64::from(unlike == Unlike::Element);
            differences.fields += u64::from(unlike == Unlike::Fields);
        }
        differences
    }

    /// Whether more differs than fields, such as an animation's stage.
    pub fn are_plain(&self) -> bool {
        *self != Self { fields: self.fields, ..Self::default() }
    }
}

/// For each cell of an area, in reading order. Loose things are compared by themselves.
pub fn unlike_cells(
    one: &Simulation,
    other: &Simulation,
    area: Rect,
) -> impl Iterator<Item = Unlike> {
    let (catalogue, one, other) = (one.catalogue(), one.world(), other.world());
    let shared = one.size().bounds().intersection(other.size().bounds());
    let is_loose = |id| catalogue.element_by_id(id).is_some_and(|element| element.loose);
    area.points().map(move |cell: Point| {
        if !shared.contains(cell) {
            return Unlike::Element;
        }
        let (element, other_element) = (one.element_at(cell), other.element_at(cell));
        if element != other_element && !is_loose(element) && !is_loose(other_element) {
            Unlike::Element
        } else if one.raw_cell(cell) != other.raw_cell(cell) {
            Unlike::Fields
        } else {
            Unlike::No
        }
    })
}

/// The pixels of one run's loose things that have no like in the same place in the other.
pub fn unmatched_things(one: &Simulation, other: &Simulation) -> Vec<Rect> {
    let key = |thing: &LooseThing| (thing.element, thing.bounds.x, thing.bounds.y);
    let mut others: Vec<_> = other.world().loose_things().iter().map(key).collect();
    others.sort_unstable();
    let things = one.world().loose_things().into_iter();
    things.filter(|thing| others.binary_search(&key(thing)).is_err()).map(|it| it.bounds).collect()
}

/// How many are in the same place in both runs, and differ in such as speed or hit points.
fn things_with_other_fields(one: &Simulation, other: &Simulation) -> usize {
    let others = other.world().loose_things();
    let fields = |run: &Simulation, id| run.world().inspect(Subject::Thing(id)).map(|it| it.thing);
    let in_place = one.world().loose_things().into_iter().filter(|thing| others.contains(thing));
    in_place.filter(|thing| fields(one, thing.id) != fields(other, thing.id)).count()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FirstDifference {
    /// Of any kind.
    pub any: Option<Tick>,
    /// Of more than fields.
    pub plain: Option<Tick>,
    /// The last tick that has been compared.
    pub compared: Tick,
}

/// Runs two scenes in step from their start.
pub struct Search {
    runs: [Simulation; 2],
    first: FirstDifference,
}

impl Search {
    pub fn new(one: Scene, other: Scene) -> Result<Self, SceneError> {
        let runs = [Simulation::of(one)?, Simulation::of(other)?];
        let mut search = Self { runs, first: FirstDifference::default() };
        search.compare();
        Ok(search)
    }

    /// Runs at most `budget` ticks towards `last`, and tells whether the search is over.
    pub fn advance(&mut self, last: Tick, budget: u32) -> bool {
        for _ in 0..budget {
            let has_stopped = self.runs.iter().any(|run| run.stopped().is_some());
            if has_stopped || self.first.plain.is_some() || self.first.compared >= last {
                return true;
            }
            for run in &mut self.runs {
                // A stop is one of the differences.
                let _ = run.tick();
            }
            self.compare();
        }
        false
    }

    pub fn first(&self) -> FirstDifference {
        self.first
    }

    fn compare(&mut self) {
        let [one, other] = &self.runs;
        let (differences, tick) = (Differences::between(one, other), one.now());
        self.first = FirstDifference {
            any: self.first.any.or((differences != Differences::default()).then_some(tick)),
            plain: differences.are_plain().then_some(tick),
            compared: tick,
        };
    }
}
