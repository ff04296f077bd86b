//! From a scene's words to the state.

use super::catalogue::UNDER;
use super::{EMPTY, Sandbox};
use crate::geometry::Rect;
use crate::rules::{Id, Spot};
use crate::ruleset::{Edit, Refusal};
use crate::scene::{Directive, Thing, Value};

impl Edit for Sandbox {
    fn put(&mut self, area: Rect, thing: &Thing) -> Result<(), Refusal> {
        let Some(element) = self.rules.catalogue().element(&thing.element) else {
            return Err(Refusal("the sandbox has no player, so \"@\" needs a legend line".into()));
        };
        let (top, beneath) = (element.id as Id, thing.fields.get(UNDER).map_or(EMPTY, Value::byte));
        let (_, [own, own_beneath]) = self.rules.split(thing, top, beneath);
        for point in area.points() {
            let cell = self.annex.cell(point);
            self.place(Spot::top(cell), top, own);
            self.place(Spot::beneath(cell), beneath, own_beneath);
            self.give_way(cell);
        }
        Ok(())
    }

    /// The only one is `edges`.
    fn set(&mut self, _: &str, value: &Value) -> Result<(), Refusal> {
        self.wraps = value.is_on();
        Ok(())
    }

    fn set_option(&mut self, place: usize, value: i32) {
        self.rules.set_option(place, value);
    }

    fn apply(&mut self, directive: &Directive) -> Result<(), Refusal> {
        Err(Refusal(format!("the sandbox has no line \"{}\"", directive.keyword)))
    }

    fn begin(&mut self) -> Result<(), Refusal> {
        Ok(())
    }
}
