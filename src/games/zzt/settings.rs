//! Every setting: how a scene writes it, and where it is kept.

use super::Zzt;
use super::catalogue::fields::{COORDINATE, NUMBER};
use super::counter::LAST_COUNT;
use super::short_text::ShortText;
use super::tick::MINUTE;
use crate::catalogue::Kind::{self, Switch, Text, Whole};
use crate::catalogue::{Setting, SettingGroup};
use crate::scene::Value;

const BYTE: Kind = Kind::BYTE;

pub trait Stored {
    fn get(&self) -> Value;
    fn set(&mut self, value: &Value);
}

macro_rules! settings {
    ($($group:ident $name:literal $label:literal $kind:expr => $($part:ident).+ $([$index:literal])?;)*) => {
        pub const SETTINGS: &[Setting] = &[$(Setting::new(SettingGroup::$group, $name, $label, $kind)),*];

        /// Each is by the setting's place in the list.
        impl Zzt {
            fn stored(&self, place: usize) -> &dyn Stored {
                let mut places = 0..;
                $(if places.next() == Some(place) {
                    return &self.$($part).+$([$index])?;
                })*
                unreachable!()
            }

            fn stored_mut(&mut self, place: usize) -> &mut dyn Stored {
                let mut places = 0..;
                $(if places.next() == Some(place) {
                    return &mut self.$($part).+$([$index])?;
                })*
                unreachable!()
            }
        }
    };
}

settings! {
    Featured "dark" "Dark board" Switch => board.info.is_dark;
    Featured "reenter" "Re-enter when hurt" Switch => board.info.reenters;
    Board "board-title" "Title" Text => board.info.title;
    Board "max-shots" "Shots in flight" BYTE => board.info.max_shots;
    Board "time-limit" "Time limit" NUMBER => board.info.time_limit;
    Board "exit-north" "Board to the north" BYTE => board.info.exits[0];
    Board "exit-south" "Board to the south" BYTE => board.info.exits[1];
    Board "exit-west" "Board to the west" BYTE => board.info.exits[2];
    Board "exit-east" "Board to the east" BYTE => board.info.exits[3];
    Hidden "entry-x" "Entry column" COORDINATE => board.info.entry.x;
    Hidden "entry-y" "Entry row" COORDINATE => board.info.entry.y;
    Hidden "message" "Message" Text => board.info.message;

    Player "health" "Health" NUMBER => inventory.health;
    Player "ammo" "Ammo" NUMBER => inventory.ammo;
    Player "torches" "Torches" NUMBER => inventory.torches;
    Player "gems" "Gems" NUMBER => inventory.gems;
    Player "score" "Score" NUMBER => inventory.score;
    Player "torch-ticks" "Torchlight left" NUMBER => inventory.torch_ticks;
    Player "energizer-ticks" "Energizer left" NUMBER => inventory.energizer_ticks;
    Player "blue-key" "Blue key" Switch => inventory.keys[0];
    Player "green-key" "Green key" Switch => inventory.keys[1];
    Player "cyan-key" "Cyan key" Switch => inventory.keys[2];
    Player "red-key" "Red key" Switch => inventory.keys[3];
    Player "purple-key" "Purple key" Switch => inventory.keys[4];
    Player "yellow-key" "Yellow key" Switch => inventory.keys[5];
    Player "white-key" "White key" Switch => inventory.keys[6];
    World "paused" "Paused until a step" Switch => paused;
    Hidden "world-name" "World name" Text => name;
    Hidden "start-board" "Starting board" BYTE => start_board;
    Hidden "counter" "Tick counter" Whole(0, LAST_COUNT as i32) => counter;
    Hidden "time-of-day" "Time of day" Whole(0, MINUTE as i32 - 1) => clock;
    Hidden "board-seconds" "Seconds on this board" NUMBER => inventory.board_seconds;
    Hidden "board-clock" "Clock at the last second" NUMBER => inventory.board_clock;

    Rule "bomb-reach" "Bomb's reach (dx² + 2·dy²)" Whole(1, 400) => bomb.reach;
    Rule "bomb-damage" "Bomb's damage" Whole(0, 100) => bomb.damage;
    Rule "bomb-fuse" "Bomb's fuse" Whole(2, 9) => bomb.fuse;
    Drawing "blinking" "Blinking colours" Switch => blinking;
}

fn place_of(name: &str) -> Option<usize> {
    SETTINGS.iter().position(|setting| setting.field.name == name)
}

/// The game counts a coordinate from 1, and a scene from 0.
fn shifted(place: usize, value: Value, by: i32) -> Value {
    let is_coordinate = SETTINGS[place].field.kind.range() == COORDINATE.range();
    if is_coordinate { (value.whole() + by).into() } else { value }
}

impl Zzt {
    pub(super) fn read_setting(&self, name: &str) -> Option<Value> {
        place_of(name).map(|place| self.setting_at(place))
    }

    pub(super) fn write_setting(&mut self, name: &str, value: &Value) {
        if let Some(place) = place_of(name) {
            self.set_setting_at(place, value);
        }
    }

    pub(super) fn setting_at(&self, place: usize) -> Value {
        shifted(place, self.stored(place).get(), -1)
    }

    pub(super) fn set_setting_at(&mut self, place: usize, value: &Value) {
        self.stored_mut(place).set(&shifted(place, value.clone(), 1));
    }
}

macro_rules! stored_numbers {
    ($($number:ty: $read:expr),*) => {$(
        impl Stored for $number {
            fn get(&self) -> Value {
                (*self).into()
            }

            fn set(&mut self, value: &Value) {
                *self = $read(value);
            }
        }
    )*};
}

stored_numbers!(bool: Value::is_on, u8: Value::byte, i16: |value: &Value| value.whole() as i16);

impl<const LIMIT: usize> Stored for ShortText<LIMIT> {
    fn get(&self) -> Value {
        self[..].into()
    }

    fn set(&mut self, value: &Value) {
        *self = value.text().into();
    }
}
