//! "Show its rules": a built-in element as written rules that a reader can edit.

use crate::engine::Simulation;
use crate::ruleset::AsRules;

impl Simulation {
    /// The lines that state an element's rules in this scene, or why there are none.
    pub fn as_rules(&self, name: &str) -> AsRules {
        match self.game().element(name) {
            Some(element) => self.world().as_rules(element),
            None => AsRules::Reason("Its rules are the scene's own, and stand in its text.".into()),
        }
    }
}
