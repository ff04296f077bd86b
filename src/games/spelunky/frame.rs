//! What a recording's frame shows, which is also what the hash covers.

use super::Spelunky;
use super::prelude::*;
use crate::ruleset::Digest;

#[derive(Clone, Copy)]
pub enum Shown {
    /// To four decimals.
    Number(Real),
    Switch(bool),
    Word(Option<&'static str>),
}

/// Takes each value with its name in the recordings.
type Sink<'a> = &'a mut dyn FnMut(&'static str, Shown);

fn word(name: &'static str) -> Shown {
    Shown::Word(Some(name))
}

impl Player {
    pub fn show(&self, show: Sink) {
        for (name, number) in [("x", self.x), ("y", self.y), ("vx", self.vx), ("vy", self.vy)] {
            show(name, Shown::Number(number));
        }
        show("state", word(self.stance.name()));
        show("facing", word(self.facing.name()));
        show("stunned", Shown::Switch(self.is_stunned));
        show("dead", Shown::Switch(self.is_dead));
        show("whipping", Shown::Switch(self.is_whipping));
        show("exiting", Shown::Switch(self.is_exiting));
    }
}

impl Object {
    pub fn show(&self, show: Sink) {
        const LIVING: Kinds = Kinds::MONSTERS.with(Kind::Damsel);
        const MOVING: Kinds = LIVING.and(Kinds::ITEMS).with(Kind::Magma);
        let fields = [
            (Kinds::ALL, "kind", word(self.kind.name())),
            (Kinds::ALL, "x", Shown::Number(self.x)),
            (Kinds::ALL, "y", Shown::Number(self.y)),
            (MOVING, "vx", Shown::Number(self.vx)),
            (MOVING, "vy", Shown::Number(self.vy)),
            (LIVING, "hp", Shown::Number(self.hp.into())),
            (LIVING.with(Kind::Bomb).with(Kind::Magma), "state", word(self.state.name())),
            (LIVING, "facing", word(self.facing.name())),
            (MOVING.except(Kinds::FISH.with(Kind::Magma)), "held", Shown::Switch(self.is_held)),
            (Kinds::DARTS, "angle", Shown::Number(self.angle)),
        ];
        for (kinds, name, value) in fields {
            if self.kind.is(kinds) {
                show(name, value);
            }
        }
    }
}

impl Spelunky {
    pub fn show(&self, show: Sink) {
        let player = &self.room.player;
        show("life", Shown::Number(self.stock.life.into()));
        show("bombs", Shown::Number(self.stock.bombs.into()));
        show("hud", Shown::Word(player.pictured_item().map(Kind::name)));
        show("carry", Shown::Word(player.carried.map(Kind::name)));
    }

    /// `docs/games/spelunky.md` gives this order, and links rely on it.
    pub(super) fn write_digest(&self, digest: &mut Digest) {
        let (room, size) = (&self.room, self.room.tiles.size());
        for number in [self.room_index as i32, size.width, size.height] {
            digest.number(number);
        }
        room.tiles.all().for_each(|tile| digest.bytes(&[tile as u8]));
        let held = room.things().position(|thing| Some(thing.id) == room.player.holding);
        let held = held.map_or(-1, |place| place as i32);
        for number in [room.view.x, room.view.y, room.player.is_present.into(), held] {
            digest.number(number);
        }
        let mut write = |_, value| match value {
            Shown::Number(number) => digest.number(number.ten_thousandths()),
            Shown::Switch(is_on) => digest.number(is_on),
            Shown::Word(word) => digest.text(word.unwrap_or_default().as_bytes()),
        };
        self.show(&mut write);
        if room.player.is_present {
            room.player.show(&mut write);
        }
        room.things().for_each(|thing| thing.show(&mut write));
    }
}
