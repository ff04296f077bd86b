//! Copies of past states, so that a seek replays little. They are only a cache.

use super::State;
use crate::scene::Tick;

/// A page may hold many embeds, and only one playground.
const BUDGET_BYTES: usize = if cfg!(feature = "editor") { 28 << 20 } else { 8 << 20 };
const FIRST_INTERVAL: Tick = 128;
/// How long before its target a seek leaves further copies, so that stepping back is quick.
const NEAR: [Tick; 2] = [8, 64];
/// Of each of those: a board of 1000 by 1000 cells fits, in an embed too.
const NEAR_BYTES: usize = 14 << 20;

pub struct Snapshots {
    /// By tick. Each tick is a multiple of the interval.
    states: Vec<State>,
    interval: Tick,
    bytes: usize,
    /// One for each of [`NEAR`]. They are not counted in `bytes`.
    near: [Option<State>; NEAR.len()],
}

impl Default for Snapshots {
    fn default() -> Self {
        Self { states: Vec::new(), interval: FIRST_INTERVAL, bytes: 0, near: Default::default() }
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
        let near = self.near.iter().flatten().filter(|state| state.tick() <= tick);
        near.chain(self.regular_at(tick)).max_by_key(|state| state.tick())
    }

    fn regular_at(&self, tick: Tick) -> Option<&State> {
        self.states[..self.count_up_to(tick)].last()
    }

    /// Keeps the state if a seek to this target is about to end.
    pub(super) fn offer_near(&mut self, state: &State, target: Tick) {
        if let Some(place) = NEAR.iter().position(|&ticks| state.tick() + ticks == target)
            && state.world().footprint() <= NEAR_BYTES
        {
            self.near[place] = Some(state.clone());
        }
    }

    /// Keeps the state if it is due. Over budget, every other snapshot goes.
    pub(super) fn offer(&mut self, state: &State) {
        let tick = state.tick();
        let is_due = |interval| tick.is_multiple_of(interval);
        if !is_due(self.interval) || self.regular_at(tick).is_some_and(|kept| kept.tick() == tick) {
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
        for near in &mut self.near {
            near.take_if(|state| state.tick() >= first);
        }
    }

    fn retain(&mut self, keeps: &dyn Fn(Tick) -> bool) {
        self.states.retain(|state| keeps(state.tick()));
        self.bytes = self.states.iter().map(|state| state.world().footprint()).sum();
    }

    fn count_up_to(&self, tick: Tick) -> usize {
        self.states.partition_point(|state| state.tick() <= tick)
    }
}
