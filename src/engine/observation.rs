//! What `observe()` and `run --json` report.

use serde::{Serialize, Serializer};

use super::Simulation;
use crate::catalogue::{Counter, Name};
use crate::ruleset::{Digest, Reading};
use crate::scene::Tick;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Observation {
    pub tick: Tick,
    pub hash: String,
    /// Of the elements that are present.
    pub counts: Table<u64>,
    pub player: Option<Table<Reading>>,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<String>,
    /// How the scene departs from its game's rules, if it does.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changed_rules: Vec<String>,
    /// These three are of a MegaZeux scene that has Robotic, or a counter of its own.
    #[cfg(feature = "robotic")]
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, number>"))]
    pub counters: Option<Table<i32, String>>,
    #[cfg(feature = "robotic")]
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, string>"))]
    pub strings: Option<Table<String, String>>,
    #[cfg(feature = "robotic")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<usize>,
}

/// Named values in the catalogue's order. In JSON it is an object.
#[derive(Clone, Debug, PartialEq)]
pub struct Table<T, N = Name>(pub Vec<(N, T)>);

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Table<T> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        self.0.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }
}

impl<T: Serialize, N: Serialize> Serialize for Table<T, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl Simulation {
    pub fn observe(&self) -> Observation {
        let counts = self.counts_by_id();
        let elements = self.catalogue().elements.iter();
        let counts = elements.map(|element| (element.name, counts[usize::from(element.id)]));
        #[cfg(feature = "robotic")]
        let mut stored = self.world().stored();
        Observation {
            tick: self.now(),
            hash: format!("{:016x}", self.hash()),
            counts: Table(counts.filter(|(_, count)| *count > 0).collect()),
            player: self.counters(),
            message: self.world().message(),
            stopped: self.stopped().map(|stop| stop.0.clone()),
            changed_rules: self.departures().into_iter().map(|one| one.text).collect(),
            #[cfg(feature = "robotic")]
            counters: stored.as_mut().map(|it| Table(std::mem::take(&mut it.counters))),
            #[cfg(feature = "robotic")]
            strings: stored.as_mut().map(|it| Table(std::mem::take(&mut it.strings))),
            #[cfg(feature = "robotic")]
            board: stored.map(|it| it.board),
        }
    }

    pub fn hash(&self) -> u64 {
        let mut digest = Digest::default();
        self.world().digest(&mut digest);
        digest.finish()
    }

    /// The player's counters if there is a player, and the scene's own.
    pub fn live_counters(&self) -> &[Counter] {
        let skipped = if self.world().has_player() { 0 } else { self.game().counters.len() };
        &self.catalogue().counters[skipped..]
    }

    /// Their readings, if there are any.
    pub fn counters(&self) -> Option<Table<Reading>> {
        let names = self.live_counters().iter().map(|counter| counter.name);
        let readings = Table(names.map(|name| (name, self.world().counter(&name))).collect());
        (!readings.is_empty()).then_some(readings)
    }

    pub fn counts_by_id(&self) -> Vec<u64> {
        let mut counts = vec![0; self.catalogue().id_count()];
        self.world().count(&mut counts);
        counts
    }

    /// How many there are of an element. An unknown name counts 0.
    pub fn count(&self, element: &str) -> u64 {
        self.catalogue()
            .element(element)
            .map_or(0, |element| self.counts_by_id()[usize::from(element.id)])
    }
}
