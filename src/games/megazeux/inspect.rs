//! What an author's tools ask about a cell.

use super::MegaZeux;
use super::board::{Cell, Place};
use super::definition::{Fate, Trait};
use super::hook::hook;
use super::id::Id;
use super::written;
use crate::catalogue::Element;
use crate::geometry::Point;
use crate::rules;
use crate::ruleset::{AsRules, Inspect, Inspection, Observe, Phrase, ScriptView, Subject};
use crate::scene::Thing;

impl Inspect for MegaZeux {
    fn phrases(&self) -> &'static [Phrase] {
        super::phrases::all()
    }

    fn thing_at(&self, cell: Point) -> Thing {
        let place = self.board.place(cell);
        let name = self.name_of(self.board.id(place));
        self.completed(place, self.board.cell(place).in_brief(name, &|id| self.placed(id)), false)
    }

    fn inspect(&self, subject: Subject) -> Option<Inspection> {
        let Subject::Cell(cell) = subject else { return None };
        let place = self.size().bounds().contains(cell).then(|| self.board.place(cell))?;
        let name = self.name_of(self.board.id(place));
        let thing = self.completed(place, self.board.cell(place).in_full(name), true);
        let facts = if cfg!(feature = "lab") { self.facts(place) } else { Vec::new() };
        let script = if cfg!(feature = "editor") { self.text_at(place) } else { None };
        Some(Inspection { thing, facts, script })
    }

    #[cfg(all(feature = "robotic", feature = "lab"))]
    fn runners(&self) -> Vec<crate::ruleset::Runner> {
        self.robots_with_lines()
    }

    #[cfg(all(feature = "robotic", feature = "lab"))]
    fn program_counters(&self, runner: Option<u32>) -> Vec<(String, crate::ruleset::Reading)> {
        self.counters_for(runner.and_then(|number| number.try_into().ok()))
    }

    #[cfg(feature = "robotic")]
    fn cuts(&self, scene: &crate::scene::Scene) -> Vec<crate::ruleset::Cut> {
        self.cut_scenes(scene)
    }

    fn as_rules(&self, element: &Element) -> AsRules {
        written::as_rules(self, Id(element.id as u8))
    }
}

impl MegaZeux {
    /// With the fields that are no part of the game's cell.
    fn completed(&self, place: Place, mut thing: Thing, with_defaults: bool) -> Thing {
        if self.rules.get().is_some() {
            rules::describe(self, place.0, &mut thing, with_defaults);
        }
        let top = self.board.top(place);
        let described = &mut thing;
        hook!(describe(self, top, described, with_defaults));
        let is_duplicate = self.board.id(place) == Id::PLAYER && place != self.player.place;
        if is_duplicate { thing.with("duplicate", true) } else { thing }
    }

    /// Of a Sign, a Scroll or a robot.
    fn text_at(&self, place: Place) -> Option<ScriptView> {
        let top = self.board.top(place);
        if !matches!(top.id, Id::SIGN | Id::SCROLL) {
            return hook!(script_of(self, top) else None);
        }
        let code = self.board.scenery.scroll(top.param).unwrap_or_default().to_vec();
        Some(ScriptView { code, line: None })
    }

    /// What the wiki's box of facts says about an element.
    fn facts(&self, place: Place) -> Vec<(&'static str, String)> {
        let Cell { top, under } = self.board.cell(place);
        let shown = self.character(place);
        let attributes = [
            (Trait::Floor, "Floor"),
            (Trait::Entrance, "Entrance"),
            (Trait::Active, "Active"),
            (Trait::Pushable, "Pushable"),
            (Trait::Foe, "Enemy"),
            (Trait::Harmful, "Hurts"),
        ];
        let attributes = attributes.iter().filter(|(wanted, _)| self.board.is(top.id, *wanted));
        let mut attributes: Vec<_> = attributes.map(|(_, name)| *name).collect();
        match self.board.model(top.id).when_blasted() {
            Fate::Destroyed => attributes.push("Blows up"),
            Fate::Detonated => attributes.push("Explosive"),
            _ => {}
        }
        let (model, is_own) = (self.board.model(top.id), top.id.element().is_none());
        let damage = if is_own { 0 } else { self.look.damage(top.id) };
        let beneath = self.catalogue().elements[usize::from(under.id.0)].label;
        let facts = [
            (!is_own, "ID", top.id.0.to_string()),
            (is_own, "Like", model.to_string()),
            (true, "Shown as", format!("char {} in c{:02x}", shown.glyph, shown.color)),
            (!attributes.is_empty(), "Attributes", attributes.join(", ")),
            (damage > 0, "ID damage", damage.to_string()),
            (self.board.is(under.id, Trait::Active), "Paused beneath it", beneath.into()),
        ];
        facts.into_iter().filter(|fact| fact.0).map(|(_, label, text)| (label, text)).collect()
    }
}
