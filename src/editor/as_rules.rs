//! "Show its rules": a built-in element as written rules that a reader can edit.

use crate::engine::Simulation;
use crate::ruleset::AsRules;
use crate::scene::Statement;
use crate::text;

impl Simulation {
    /// The lines that state an element's rules in this scene, or why there are none.
    pub fn as_rules(&self, name: &str) -> AsRules {
        let element = self.catalogue().element(name);
        let Some(element) = element.and_then(|element| self.game().element_by_id(element.id))
        else {
            return AsRules::Reason("Its rules are the scene's own, and stand in its text.".into());
        };
        if self.replaces_rules_of(element.id) {
            let label = element.label;
            return AsRules::Reason(format!("The scene's text has the {label}'s rules already."));
        }
        let rules = match self.world().as_rules(element) {
            AsRules::Rules(rules) => rules,
            reason => return reason,
        };
        let declarations = text::print(&self.scene().declarations());
        match text::parse(&[self.game()], &format!("{declarations}{rules}")) {
            Ok(_) => AsRules::Rules(rules),
            Err(error) => {
                AsRules::Reason(format!("Its rules would clash with the scene's: {}.", error.cause))
            }
        }
    }

    /// Whether a block starts with `change NAME instead`.
    fn replaces_rules_of(&self, element: u16) -> bool {
        self.scene().statements().any(|statement| {
            let Statement::Definition(text) = statement else { return false };
            let words: Vec<String> =
                text.split_whitespace().take(3).map(str::to_ascii_lowercase).collect();
            let names_it = |name| self.catalogue().element(name).is_some_and(|it| it.id == element);
            matches!(&words[..], [change, name, instead]
                if change == "change" && instead == "instead" && names_it(name))
        })
    }
}
