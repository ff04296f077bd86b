//! The settings, by name.

use std::sync::Arc;

use super::Spelunky;
use super::chance::Source;
use super::prelude::*;
use crate::catalogue::SettingGroup::{Board, Drawing, Hidden, Player};
use crate::catalogue::{Kind as Of, Setting};
use crate::scene::{Edit, Scene, Statement, Value};

/// Those that are no kind's own.
pub const GENERAL: &[Setting] = &[
    Setting::new(Player, "health", "Life", Of::Whole(0, 99)),
    Setting::new(Player, "bombs", "Bombs", Of::Whole(0, 99)),
    Setting::new(Board, "lava-spouts", "Lava spouts", Of::Switch),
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
            "show-hit-boxes" => Some(&mut self.show_hit_boxes),
            "show-view-edge" => Some(&mut self.show_view_edge),
            "show-path" => Some(&mut self.show_path),
            "bone-unturned" => Some(&mut self.bone_unturned),
            "show-hud" => Some(&mut self.show_hud),
            _ => None,
        }
    }
}

impl Spelunky {
    pub(super) fn read_setting(&self, name: &str) -> Value {
        match name {
            "health" => self.stock.life.max(0).into(),
            "bombs" => self.stock.bombs.into(),
            "chance" => (self.chance.source as u8).into(),
            _ => match { self.switches }.named(name) {
                Some(is_on) => (*is_on).into(),
                None => {
                    let now =
                        |(kind, number): (_, &Number)| self.numbers.of_kind(kind, number.stat);
                    Number::named(name).next().map_or(0.0, now).into()
                }
            },
        }
    }

    pub(super) fn write_setting(&mut self, name: &str, value: &Value) {
        match name {
            "health" => self.stock.life = value.whole(),
            "bombs" => self.stock.bombs = value.whole(),
            "chance" => self.chance.source = Source::ALL[usize::from(value.is_on())],
            _ => match self.switches.named(name) {
                Some(is_on) => *is_on = value.is_on(),
                None => self.write_number(name, value.real()),
            },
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
        for (kind, &Number { stat, .. }) in Number::named(name) {
            let change = value - self.numbers.of_kind(kind, stat);
            Arc::make_mut(&mut self.numbers).set(kind, stat, value);
            if stat == HitPoints && change != 0.0 {
                self.add_hit_points(kind, change as i32);
            }
        }
    }

    /// The living keep their wounds. One whose hit points the scene stated keeps those.
    fn add_hit_points(&mut self, kind: Kind, added: i32) {
        let rooms = Arc::make_mut(&mut self.rooms).iter_mut().chain([&mut self.room]);
        for object in rooms.flat_map(|room| room.objects.all_mut()) {
            let is_alive = object.state != State::Dead && !object.has_died;
            if object.kind == kind && is_alive && !object.has_stated_hp {
                object.hp = object.hp.saturating_add(added);
            }
        }
    }
}
