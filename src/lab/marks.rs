//! The ticks worth a mark on the scrubber: keys, edits, captions and events.

use serde::Serialize;

use super::why::describe_edit;
use crate::engine::Simulation;
use crate::engine::Timeline;
use crate::engine::parting;
use crate::ruleset::{EventKind, Log};
use crate::scene::{Keys, Statement, Tick};
use crate::text::write_keys;

/// Of each kind. Beyond this, marks that lie close together count as one.
pub const MOST_MARKS: usize = 400;
/// Finding events runs the scene a second time, which a larger board would feel.
const MOST_CELLS: u64 = 256 * 256;
const MOST_EVENTS_IN_A_TICK: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Mark {
    pub tick: Tick,
    pub kind: MarkKind,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum MarkKind {
    Caption,
    Edit,
    Keys,
    /// The player is hurt, a message or a sound comes, or an element's first comes or last goes.
    Event,
}

/// Keeps up with a timeline, and after an edit replays only what that changed.
#[derive(Default)]
pub struct Marks(Option<Scan>);

struct Scan {
    simulation: Simulation,
    events: Vec<Mark>,
}

impl Marks {
    /// Runs at most this many ticks, and tells whether all that has been played is marked.
    pub fn advance(&mut self, timeline: &Timeline, budget: u32) -> bool {
        if timeline.furthest() == 0 || timeline.simulation().world().size().area() > MOST_CELLS {
            self.0 = None;
            return true;
        }
        self.0.get_or_insert_with(|| Scan::new(timeline)).advance(timeline, budget)
    }

    /// By tick.
    pub fn all(&self, timeline: &Timeline) -> Vec<Mark> {
        let catalogue = timeline.simulation().catalogue();
        let notes_until = timeline.scene().notes_until();
        let stated = timeline.scene().statements().filter_map(|statement| {
            let (kind, text) = match statement {
                Statement::Note(at, text) if notes_until.is_none_or(|end| *at < end) => {
                    (MarkKind::Caption, text.clone())
                }
                Statement::At(_, edit) => (MarkKind::Edit, describe_edit(catalogue, edit)),
                Statement::Input(_, keys) if *keys != Keys::NONE => {
                    (MarkKind::Keys, write_keys(catalogue, *keys))
                }
                _ => return None,
            };
            Some(Mark { tick: statement.tick()?, kind, text })
        });
        let events = self.0.iter().flat_map(|scan| &scan.events).cloned();
        let played = events.filter(|mark| mark.tick <= timeline.furthest());
        let mut marks: Vec<Mark> = stated.chain(played).collect();
        marks.sort_by_key(|mark| (mark.kind as u8, mark.tick));
        let mut marks: Vec<Mark> =
            marks.chunk_by(|one, other| one.kind == other.kind).flat_map(thinned).collect();
        marks.sort_by_key(|mark| mark.tick);
        marks
    }
}

impl Scan {
    fn new(timeline: &Timeline) -> Self {
        let mut simulation = timeline.simulation().clone();
        simulation.restart();
        Self { simulation, events: Vec::new() }
    }

    fn advance(&mut self, timeline: &Timeline, budget: u32) -> bool {
        self.follow_edits(timeline);
        let mut counts = self.simulation.counts_by_id();
        for _ in 0..budget {
            if self.simulation.stopped().is_some() || self.simulation.now() >= timeline.furthest() {
                return true;
            }
            counts = self.mark_tick(&counts);
        }
        false
    }

    fn follow_edits(&mut self, timeline: &Timeline) {
        if self.simulation.scene() == timeline.scene() {
            return;
        }
        let parting = parting(self.simulation.scene(), timeline.scene());
        if parting == Some(0) {
            *self = Self::new(timeline);
            return;
        }
        self.simulation.rewrite(|scene| *scene = timeline.scene().clone());
        if let Some(parting) = parting.filter(|&tick| tick <= self.simulation.now()) {
            timeline.rewind(&mut self.simulation, parting - 1);
            self.events.retain(|mark| mark.tick <= self.simulation.now());
        }
    }

    /// Runs a tick, and gives the counts after it.
    fn mark_tick(&mut self, before: &[u64]) -> Vec<u64> {
        let is_marked =
            |kind| matches!(kind, EventKind::Hurt | EventKind::Message | EventKind::Sound(_));
        let mut log = Log::of_kinds(MOST_EVENTS_IN_A_TICK, is_marked);
        let stop = self.simulation.tick_logged(&mut log).err();
        let after = self.simulation.counts_by_id();

        let comings = self.simulation.catalogue().elements.iter().filter_map(|element| {
            match (before[usize::from(element.id)], after[usize::from(element.id)]) {
                (0, 1..) => Some(format!("{} appears.", element.label)),
                (1.., 0) => Some(format!("The last {} is gone.", element.label)),
                _ => None,
            }
        });
        let sentences: Vec<String> = comings
            .chain(log.into_events().into_iter().map(|event| event.sentence()))
            .chain(stop.map(|stop| format!("The run stops: {stop}")))
            .collect();
        if !sentences.is_empty() {
            let (tick, text) = (self.simulation.now(), sentences.join(" "));
            self.events.push(Mark { tick, kind: MarkKind::Event, text });
        }
        if self.events.len() > 4 * MOST_MARKS {
            self.events = thinned(&self.events);
        }
        after
    }
}

/// Of too many marks, the first in each stretch of ticks.
fn thinned(marks: &[Mark]) -> Vec<Mark> {
    let mut marks = marks.to_vec();
    if let Some(last) = marks.last().filter(|_| marks.len() > MOST_MARKS) {
        let stretch = last.tick / MOST_MARKS as Tick + 1;
        marks.dedup_by_key(|mark| mark.tick / stretch);
    }
    marks
}
