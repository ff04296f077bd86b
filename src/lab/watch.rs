//! Run until: finds the tick in which something happens.

use serde::Deserialize;

use super::why::element_of;
use crate::engine::Simulation;
use crate::engine::Timeline;
use crate::ruleset::{EventKind, Log, Subject};
use crate::scene::Tick;

const MOST_EVENTS: usize = 256;

/// Elements are given by their ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Condition {
    /// There are more than a tick before.
    Appears(u16),
    /// The last one goes.
    Gone(u16),
    /// It becomes something else, moves, or is changed by a rule. Routine does not count.
    Changes(Subject),
    Hurt,
}

/// Runs a copy of a scene, and asks after each tick.
pub struct Watch {
    simulation: Simulation,
    condition: Condition,
    /// What `measure` gave after the previous tick.
    before: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sighting {
    /// With a sentence that says what happened.
    Met(String),
    NotYet,
    /// The run has stopped.
    Never,
}

impl Watch {
    pub fn new(simulation: &Simulation, condition: Condition) -> Self {
        let mut watch = Self { simulation: simulation.clone(), condition, before: None };
        watch.before = watch.measure();
        watch
    }

    pub fn now(&self) -> Tick {
        self.simulation.now()
    }

    /// Looks ahead by at most this many ticks, with the scene's own keys.
    pub fn advance(&mut self, budget: u32) -> Sighting {
        let mut sightings = (0..budget).map(|_| self.tick());
        sightings.find(|sighting| *sighting != Sighting::NotYet).unwrap_or(Sighting::NotYet)
    }

    /// Asks about the tick that a timeline has just played, with the keys that were pressed.
    pub fn follow(&mut self, timeline: &Timeline) -> Sighting {
        if self.simulation.scene() != timeline.scene() {
            self.simulation.rewrite(|scene| *scene = timeline.scene().clone());
        }
        self.tick()
    }

    fn tick(&mut self) -> Sighting {
        let mut log = match self.condition {
            Condition::Hurt => Log::of_kinds(1, |kind| kind == EventKind::Hurt),
            Condition::Changes(subject) => Log::keeping(MOST_EVENTS, Some(subject)),
            Condition::Appears(_) | Condition::Gone(_) => Log::default(),
        };
        let has_stopped = self.simulation.tick_logged(&mut log).is_err();
        let is_notable = |kind: EventKind| match self.condition {
            Condition::Hurt => true,
            _ => kind == EventKind::Change || kind.origin().is_some(),
        };
        let event = log.into_events().into_iter().find(|event| is_notable(event.kind));
        let after = self.measure();
        let sentence = event.map(|event| event.sentence()).or_else(|| self.describe(after));
        self.before = after;
        match sentence {
            Some(sentence) => Sighting::Met(sentence),
            None if has_stopped => Sighting::Never,
            None => Sighting::NotYet,
        }
    }

    /// An element's count, or a subject's element.
    fn measure(&self) -> Option<u64> {
        match self.condition {
            Condition::Appears(id) | Condition::Gone(id) => {
                self.simulation.counts_by_id().get(usize::from(id)).copied()
            }
            Condition::Changes(subject) => {
                element_of(self.simulation.world(), subject).map(u64::from)
            }
            Condition::Hurt => None,
        }
    }

    fn describe(&self, after: Option<u64>) -> Option<String> {
        let catalogue = self.simulation.catalogue();
        let label = |id| catalogue.element_by_id(id).map_or("nothing", |element| &element.label);
        match (self.condition, self.before, after) {
            (Condition::Appears(id), Some(before), Some(after)) if after > before => {
                Some(format!("The count of {} rose from {before} to {after}.", label(id)))
            }
            (Condition::Gone(id), Some(1..), Some(0)) => {
                Some(format!("The last {} is gone.", label(id)))
            }
            (Condition::Changes(_), Some(before), None) => {
                Some(format!("This {} is gone.", label(before as u16)))
            }
            (Condition::Changes(_), before, Some(after)) if before != Some(after) => {
                Some(format!("This is now {}.", label(after as u16)))
            }
            _ => None,
        }
    }
}
