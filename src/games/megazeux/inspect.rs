//! What an author's tools ask about a cell.

use super::MegaZeux;
use super::board::{Cell, Place};
use super::definition::{Fate, Trait};
use super::id::Id;
use crate::geometry::Point;
use crate::ruleset::{Inspect, Inspection, Observe, Phrase, ScriptView, Subject};
use crate::scene::Thing;

impl Inspect for MegaZeux {
    fn phrases(&self) -> &'static [Phrase] {
        super::phrases::PHRASES
    }

    fn thing_at(&self, cell: Point) -> Thing {
        let place = self.board.place(cell);
        self.noting_duplicates(place, self.board.cell(place).in_brief())
    }

    fn inspect(&self, subject: Subject) -> Option<Inspection> {
        let Subject::Cell(cell) = subject else { return None };
        let place = self.size().bounds().contains(cell).then(|| self.board.place(cell))?;
        let thing = self.noting_duplicates(place, self.board.cell(place).in_full());
        let facts = if cfg!(feature = "lab") { self.facts(place) } else { Vec::new() };
        let top = self.board.top(place);
        let script = matches!(top.id, Id::SIGN | Id::SCROLL).then(|| {
            let code = self.board.scenery.scroll(top.param).unwrap_or_default().to_vec();
            ScriptView { code, line: None }
        });
        Some(Inspection { thing, facts, script })
    }
}

impl MegaZeux {
    fn noting_duplicates(&self, place: Place, thing: Thing) -> Thing {
        let is_duplicate = self.board.id(place) == Id::PLAYER && place != self.player.place;
        if is_duplicate { thing.with("duplicate", true) } else { thing }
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
        let damage = self.look.damage(top.id);
        let facts = [
            (true, "ID", top.id.0.to_string()),
            (true, "Shown as", format!("char {} in c{:02x}", shown.glyph, shown.color)),
            (!attributes.is_empty(), "Attributes", attributes.join(", ")),
            (damage > 0, "ID damage", damage.to_string()),
            (under.id.is(Trait::Active), "Paused beneath it", under.id.to_string()),
        ];
        facts.into_iter().filter(|fact| fact.0).map(|(_, label, text)| (label, text)).collect()
    }
}
