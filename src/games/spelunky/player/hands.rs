//! What the player holds, and the kind that he remembers.

use super::TEETER_TIME;
use crate::games::spelunky::objects::Slot;
use crate::games::spelunky::prelude::*;

impl Tick<'_> {
    pub fn held(&self) -> Option<Slot> {
        self.objects.find(self.player.holding?)
    }

    pub fn hold(&mut self, slot: Slot) {
        let object = &mut self.objects[slot];
        object.is_held = true;
        (self.player.holding, self.player.teeter_time) = (Some(object.id), TEETER_TIME);
    }

    /// Makes a thing at his position, in his hands.
    pub fn hold_new(&mut self, kind: Kind) -> Object {
        let object = self.spawn(kind, self.player.middle());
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
        let slot = self.empty_hands()?;
        if self.player.remembered == Some(self.objects[slot].kind) {
            self.player.remembered = None;
        }
        self.take_out_remembered();
        Some(slot)
    }
}
