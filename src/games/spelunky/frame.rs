//! What a recording's frame shows, which is also what the hash covers.

use super::Spelunky;
use super::player::Stock;
use super::prelude::*;
use crate::ruleset::Digest;

/// Added to a cell's byte.
const FLOODED: u8 = 128;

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
        show("kind", word(self.kind.name()));
        show("x", Shown::Number(self.x));
        show("y", Shown::Number(self.y));
        for column in self.spec().recorded {
            match column {
                Column::Speeds => {
                    show("vx", Shown::Number(self.vx));
                    show("vy", Shown::Number(self.vy));
                }
                Column::Fall => show("vy", Shown::Number(self.vy)),
                Column::Armed => show("armed", Shown::Switch(self.is_loaded)),
                Column::Strength => show("strength", Shown::Number(self.strength)),
                Column::Hp => show("hp", Shown::Number(self.hp.into())),
                Column::State => show("state", word(self.state.name())),
                Column::Facing => show("facing", word(self.facing.name())),
                Column::Held => show("held", Shown::Switch(self.is_held)),
                Column::Angle => show("angle", Shown::Number(self.angle)),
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

    /// What only an extended recording shows, but for the equipment.
    pub fn show_supplies(&self, show: Sink) {
        let Stock { ropes, money, pending, arrows, .. } = self.stock;
        for (name, count) in
            [("ropes", ropes), ("money", money), ("pending", pending), ("arrows", arrows)]
        {
            show(name, Shown::Number(count.into()));
        }
    }

    /// Its names, in the order of the HUD.
    pub fn equipment(&self) -> impl Iterator<Item = &'static str> {
        self.stock.equipment().map(Kind::name)
    }

    /// `docs/games/spelunky.md` gives this order, and links rely on it.
    pub(super) fn write_digest(&self, digest: &mut Digest) {
        let (room, size) = (&self.room, self.room.tiles.size());
        for number in [self.room_index as i32, size.width, size.height] {
            digest.number(number);
        }
        for square in room.tiles.all() {
            digest.bytes(&[square.tile as u8 + FLOODED * u8::from(square.is_flooded)]);
        }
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
        if self.stock.has_extras() {
            self.show_supplies(&mut write);
            self.equipment().for_each(|name| write("equipment", word(name)));
        }
    }
}
