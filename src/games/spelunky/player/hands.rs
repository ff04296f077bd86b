//! What the player holds, and the kind that he remembers.

use super::TEETER_TIME;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::treasure::idol::IDOLS;
use crate::games::spelunky::weapons::bow;

impl Tick<'_> {
    pub fn held(&self) -> Option<Slot> {
        self.objects.find(self.player.holding?)
    }

    pub fn hold(&mut self, slot: Slot) {
        let object = &mut self.objects[slot];
        object.is_held = true;
        (self.player.holding, self.player.teeter_time) = (Some(object.id), TEETER_TIME);
    }

    /// A thing that he takes out, at his position. It is not in the room until it is added.
    pub fn make_own(&mut self, kind: Kind) -> Object {
        let mut object = self.make(kind, self.player.middle());
        object.is_sticky = kind == Kind::Bomb && self.stock.has(Kind::Paste);
        bow::count_as_lifted(&mut object);
        object
    }

    /// Makes a thing at his position, in his hands.
    pub fn hold_new(&mut self, kind: Kind) -> Object {
        let object = self.make_own(kind);
        let object = self.add(object);
        if let Some(slot) = self.objects.find(object.id) {
            self.hold(slot);
        }
        object
    }

    /// Gives what he held.
    pub fn empty_hands(&mut self) -> Option<Slot> {
        let slot = self.held()?;
        (self.player.holding, self.objects[slot].is_held) = (None, false);
        Some(slot)
    }

    /// What he holds vanishes, and leaves nothing.
    pub fn put_away(&mut self) {
        if let Some(slot) = self.empty_hands() {
            self.objects[slot].is_gone = true;
        }
    }

    pub fn take_out_remembered(&mut self) {
        self.player.remembered = self.player.pictured_item();
        if let Some(kind) = self.player.remembered {
            let item = self.hold_new(kind);
            self.log.tell(&item, Change::TakenOutAgain);
        }
    }

    /// Gives what he held.
    pub fn let_go(&mut self) -> Option<Slot> {
        bow::shoot_if_drawn(self);
        let slot = self.empty_hands()?;
        if self.player.remembered == Some(self.objects[slot].kind) {
            self.player.remembered = None;
        }
        self.take_out_remembered();
        Some(slot)
    }

    /// He lets go as he flips over an edge, or is thrown.
    pub fn lose_grip(&mut self, vx: Real, vy: Real) {
        if let Some(slot) = self.let_go() {
            self.with(slot, |_, held| {
                held.y = held.y - if held.kind.is(IDOLS) { 8 } else { 0 };
                held.launch(vx, vy);
            });
        }
    }

    /// Destroys a thing. If he held it, he forgets its kind.
    pub fn use_up(&mut self, object: &mut Object) {
        if self.player.holding == Some(object.id) {
            self.player.remembered = None;
        }
        self.destroy(object);
    }
}
