//! All that happened in one tick, in the engine's order.

use super::{Entry, EntryKind, edits};
use crate::engine::Simulation;
use crate::engine::Timeline;
use crate::ruleset::{EventKind, Log, Subject};
use crate::scene::{Keys, Tick};
use crate::text::write_keys;

/// Replays the timeline's latest tick, in slices if the way to it is long.
pub struct TickLog {
    simulation: Simulation,
    tick: Tick,
    limit: usize,
    with_routine: bool,
}

impl TickLog {
    /// It gives at most `limit` entries.
    pub fn new(timeline: &Timeline, limit: usize, with_routine: bool) -> Self {
        let mut simulation = timeline.simulation().clone();
        timeline.rewind(&mut simulation, timeline.now().saturating_sub(1));
        Self { simulation, tick: timeline.now(), limit, with_routine }
    }

    /// Runs at most this many ticks towards the tick, and gives its entries once it has run.
    pub fn advance(&mut self, budget: u32) -> Option<Vec<Entry>> {
        let before = self.tick.saturating_sub(1);
        let goal = before.min(self.simulation.now().saturating_add(budget));
        let goes_on = self.simulation.run_to(goal).is_ok();
        (goal == before || !goes_on).then(|| self.read())
    }

    fn read(&self) -> Vec<Entry> {
        let (mut simulation, tick) = (self.simulation.clone(), self.tick);
        let catalogue = &simulation.catalogue().clone();
        let is_wanted: fn(EventKind) -> bool =
            if self.with_routine { |_| true } else { |kind| kind != EventKind::Routine };
        let mut log = Log::of_kinds(self.limit, is_wanted).quoting();
        let mut entries = Vec::new();
        if tick > 0 {
            let keys = simulation.keys_during(tick);
            if keys != Keys::NONE {
                let sentence = format!("The keys held were: {}.", write_keys(catalogue, keys));
                entries.push(Entry::new(tick, EntryKind::Keys, Subject::World, sentence));
            }
            // A tick that stops the run has still said what led to that.
            let _ = simulation.tick_logged(&mut log);
        }
        entries.extend(log.into_events().into_iter().map(|event| Entry::of_event(tick, event)));
        let edits = edits::by_tick(simulation.scene()).remove(&tick).unwrap_or_default();
        entries.extend(edits.iter().map(|edit| edits::entry(catalogue, tick, edit)));
        entries.truncate(self.limit);
        entries
    }
}
