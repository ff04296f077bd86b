//! The settings, by name.

use std::sync::Arc;

use super::Spelunky;
use super::catalogue::number_named;
use super::chance::Source;
use super::numbers::Stat;
use super::prelude::*;
use crate::catalogue::SettingGroup::{Board, Drawing, Hidden, Player};
use crate::catalogue::{Kind as Of, Setting};
use crate::scene::{Edit, Scene, Statement, Value};

/// Those that are no kind's own.
pub const GENERAL: &[Setting] = &[
    Setting::new(Player, "health", "Life", Of::Whole(0, 99)),
    Setting::new(Player, "bombs", "Bombs", Of::Whole(0, 99)),
    Setting::new(Player, "ropes", "Ropes", Of::Whole(0, 99)),
    Setting::new(Player, "money", "Money", Of::Whole(0, 9_999_999)),
    Setting::new(Player, "arrows", "Arrows", Of::Whole(0, 999)),
    Setting::new(Player, "has-spectacles", "Has spectacles", Of::Switch),
    Setting::new(Player, "has-gloves", "Has gloves", Of::Switch),
    Setting::new(Player, "has-mitt", "Has the mitt", Of::Switch),
    Setting::new(Player, "has-spring-shoes", "Has spring shoes", Of::Switch),
    Setting::new(Player, "has-spike-shoes", "Has spike shoes", Of::Switch),
    Setting::new(Player, "has-cape", "Has the Cape", Of::Switch),
    Setting::new(Player, "has-jetpack", "Has the jetpack", Of::Switch),
    Setting::new(Player, "has-compass", "Has the compass", Of::Switch),
    Setting::new(Player, "has-parachute", "Has a parachute", Of::Switch),
    Setting::new(Player, "has-paste", "Has paste", Of::Switch),
    Setting::new(Player, "has-udjat-eye", "Has the Udjat eye", Of::Switch),
    Setting::new(Board, "lava-spouts", "Lava spouts", Of::Switch),
    Setting::new(Board, "buried-treasure", "Blocks hide treasure", Of::Switch),
    Setting::new(Hidden, "chance", "Chance", Of::Choice(Source::NAMES)),
    Setting::new(Drawing, "show-hit-boxes", "Hit boxes", Of::Switch),
    Setting::new(Drawing, "show-view-edge", "View's edge", Of::Switch),
    Setting::new(Drawing, "show-path", "Flight path", Of::Switch),
    Setting::new(Drawing, "bone-unturned", "Draw the bone unturned", Of::Switch),
    Setting::new(Drawing, "show-hud", "HUD", Of::Switch),
];

#[derive(Clone, Copy)]
pub struct Switches {
    pub lava_spouts: bool,
    pub buried_treasure: bool,
    pub show_hit_boxes: bool,
    pub show_view_edge: bool,
    pub show_path: bool,
    pub bone_unturned: bool,
    pub show_hud: bool,
}

impl Default for Switches {
    fn default() -> Self {
        Self {
            lava_spouts: true,
            buried_treasure: false,
            show_hit_boxes: false,
            show_view_edge: false,
            show_path: false,
            bone_unturned: false,
            show_hud: true,
        }
    }
}

impl Switches {
    fn named(&mut self, name: &str) -> Option<&mut bool> {
        match name {
            "lava-spouts" => Some(&mut self.lava_spouts),
            "buried-treasure" => Some(&mut self.buried_treasure),
            "show-hit-boxes" => Some(&mut self.show_hit_boxes),
            "show-view-edge" => Some(&mut self.show_view_edge),
            "show-path" => Some(&mut self.show_path),
            "bone-unturned" => Some(&mut self.bone_unturned),
            "show-hud" => Some(&mut self.show_hud),
            _ => None,
        }
    }
}

/// The equipment that a setting gives.
fn equipment_named(name: &str) -> Option<Kind> {
    Kind::named(name.strip_prefix("has-")?)
}

impl Spelunky {
    pub(super) fn read_setting(&self, name: &str) -> Value {
        if let Some(count) = { self.stock }.named(name) {
            (*count).max(0).into()
        } else if let Some(is_on) = { self.switches }.named(name) {
            (*is_on).into()
        } else if let Some(kind) = equipment_named(name) {
            self.stock.has(kind).into()
        } else if let Some((element, number)) = number_named(name) {
            self.numbers.of_element(element, number.stat).into()
        } else {
            (self.chance.source as u8).into()
        }
    }

    pub(super) fn write_setting(&mut self, name: &str, value: &Value) {
        if let Some(count) = self.stock.named(name) {
            *count = value.whole();
        } else if let Some(is_on) = self.switches.named(name) {
            *is_on = value.is_on();
        } else if let Some(kind) = equipment_named(name) {
            self.stock.unequip(kind);
            if value.is_on() {
                self.stock.equip(kind);
            }
        } else if name == "chance" {
            self.chance.source = Source::ALL[usize::from(value.is_on())];
        } else {
            self.write_number(name, value.real());
        }
    }

    /// A thing takes its timers as it is put, so the set-up's numbers hold from its very start.
    pub(super) fn start_numbers(&mut self, scene: &Scene) {
        for statement in scene.statements() {
            if let Statement::Edit(Edit::Set(name, Value::Number(value))) = statement {
                self.write_number(name, *value);
            }
        }
    }

    fn write_number(&mut self, name: &str, value: f64) {
        let Some((element, &Number { stat, .. })) = number_named(name) else { return };
        let change = value - self.numbers.of_element(element, stat);
        Arc::make_mut(&mut self.numbers).set(element, stat, value);
        if let Some(kind) = Kind::of_element(element).filter(|_| change != 0.0) {
            self.add_to_things(
                kind.spec().heir.map_or(kind.into(), |heir| kind | heir),
                stat,
                change,
            );
        }
    }

    /// The living keep their wounds. One whose hit points the scene stated keeps those.
    fn add_to_things(&mut self, kinds: Kinds, stat: Stat, added: f64) {
        if !matches!(stat, HitPoints | Strength) {
            return;
        }
        let rooms = Arc::make_mut(&mut self.rooms).iter_mut().chain([&mut self.room]);
        for object in rooms.flat_map(|room| room.objects.all_mut()) {
            let is_alive = object.state != State::Dead && !object.has_died;
            match stat {
                _ if !object.kind.is(kinds) || !is_alive || object.has_stated_hp => {}
                Strength => object.strength += added,
                _ => object.hp = object.hp.saturating_add(added as i32),
            }
        }
    }
}
