//! Copies of past states, so that a seek replays little. They are only a cache.

use super::State;
use crate::scene::Tick;

/// A page may hold many embeds, and only one playground.
const BUDGET_BYTES: usize = if cfg!(feature = "editor") { 28 << 20 } else { 8 << 20 };
const FIRST_INTERVAL: Tick = 128;

pub struct Snapshots {
    /// By tick. Each tick is a multiple of the interval.
    states: Vec<State>,
    interval: Tick,
    bytes: usize,
}

impl Default for Snapshots {
    fn default() -> Self {
        Self { states: Vec::new(), interval: FIRST_INTERVAL, bytes: 0 }
    }
}

impl Snapshots {
    /// A seek into the past replays fewer ticks than this.
    pub fn interval(&self) -> Tick {
        self.interval
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn latest_at(&self, tick: Tick) -> Option<&State> {
        self.states[..self.count_up_to(tick)].last()
    }

    /// Keeps the state if it is due. Over budget, every other snapshot goes.
    pub(super) fn offer(&mut self, state: &State) {
        let tick = state.tick();
        let is_due = |interval| tick.is_multiple_of(interval);
        if !is_due(self.interval) || self.latest_at(tick).is_some_and(|kept| kept.tick() == tick) {
            return;
        }
        let size = state.world().footprint();
        while self.bytes + size > BUDGET_BYTES && !self.states.is_empty() {
            self.interval = self.interval.saturating_mul(2);
            let interval = self.interval;
            self.retain(&|tick| tick.is_multiple_of(interval));
        }
        if is_due(self.interval) && size <= BUDGET_BYTES {
            self.states.insert(self.count_up_to(tick), state.clone());
            self.bytes += size;
        }
    }

    pub(crate) fn forget_from(&mut self, first: Tick) {
        self.retain(&|tick| tick < first);
    }

    fn retain(&mut self, keeps: &dyn Fn(Tick) -> bool) {
        self.states.retain(|state| keeps(state.tick()));
        self.bytes = self.states.iter().map(|state| state.world().footprint()).sum();
    }

    fn count_up_to(&self, tick: Tick) -> usize {
        self.states.partition_point(|state| state.tick() <= tick)
    }
}
