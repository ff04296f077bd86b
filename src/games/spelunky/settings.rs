//! The settings, by name.

use super::Spelunky;
use super::chance::Source;
use crate::catalogue::{
    Kind, Setting,
    SettingGroup::{Board, Drawing, Hidden, Player, Rule},
};
use crate::scene::Value;

pub const SETTINGS: &[Setting] = &[
    Setting::new(Player, "health", "Life", Kind::Whole(0, 99)),
    Setting::new(Player, "bombs", "Bombs", Kind::Whole(0, 99)),
    Setting::new(Board, "lava-spouts", "Lava spouts", Kind::Switch),
    Setting::new(Hidden, "chance", "Chance", Kind::Choice(Source::NAMES)),
    Setting::new(Rule, "bone-throw-speed", "Bone's throwing speed", Kind::Real(0.0, 16.0)),
    Setting::new(Rule, "bone-throw-rise", "Bone's rise when thrown", Kind::Real(0.0, 12.0)),
    Setting::new(Rule, "bone-first-gravity", "Bone's first gravity", Kind::Real(0.0, 2.0)),
    Setting::new(Rule, "bone-gravity", "Bone's gravity", Kind::Real(0.0, 2.0)),
    Setting::new(Rule, "bone-hit-speed", "Bone's hitting speed", Kind::Real(0.0, 12.0)),
    Setting::new(Drawing, "show-hit-boxes", "Hit boxes", Kind::Switch),
    Setting::new(Drawing, "show-view-edge", "View's edge", Kind::Switch),
    Setting::new(Drawing, "show-path", "Flight path", Kind::Switch),
    Setting::new(Drawing, "bone-unturned", "Draw the bone unturned", Kind::Switch),
    Setting::new(Drawing, "show-hud", "HUD", Kind::Switch),
];

/// The Fish Bone's numbers.
#[derive(Clone, Copy)]
pub struct BoneRules {
    pub throw_speed: f64,
    pub throw_rise: f64,
    pub first_gravity: f64,
    pub gravity: f64,
    pub hit_speed: f64,
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub bone: BoneRules,
    pub lava_spouts: bool,
    pub show_hit_boxes: bool,
    pub show_view_edge: bool,
    pub show_path: bool,
    pub bone_unturned: bool,
    pub show_hud: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            bone: BoneRules {
                throw_speed: 8.0,
                throw_rise: 3.0,
                first_gravity: 0.2,
                gravity: 0.6,
                hit_speed: 2.0,
            },
            lava_spouts: true,
            show_hit_boxes: false,
            show_view_edge: false,
            show_path: false,
            bone_unturned: false,
            show_hud: true,
        }
    }
}

impl Settings {
    fn rule(&mut self, name: &str) -> Option<&mut f64> {
        match name {
            "bone-throw-speed" => Some(&mut self.bone.throw_speed),
            "bone-throw-rise" => Some(&mut self.bone.throw_rise),
            "bone-first-gravity" => Some(&mut self.bone.first_gravity),
            "bone-gravity" => Some(&mut self.bone.gravity),
            "bone-hit-speed" => Some(&mut self.bone.hit_speed),
            _ => None,
        }
    }

    fn switch(&mut self, name: &str) -> Option<&mut bool> {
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

    pub fn read_rule(mut self, name: &str) -> Option<Value> {
        self.rule(name).map(|number| (*number).into())
    }

    fn read_switch(mut self, name: &str) -> Value {
        self.switch(name).is_some_and(|is_on| *is_on).into()
    }
}

impl Spelunky {
    pub(super) fn read_setting(&self, name: &str) -> Value {
        match name {
            "health" => self.stock.life.max(0).into(),
            "bombs" => self.stock.bombs.into(),
            "chance" => (self.chance.source as u8).into(),
            _ => self.settings.read_rule(name).unwrap_or_else(|| self.settings.read_switch(name)),
        }
    }

    pub(super) fn write_setting(&mut self, name: &str, value: &Value) {
        match name {
            "health" => self.stock.life = value.whole(),
            "bombs" => self.stock.bombs = value.whole(),
            "chance" => self.chance.source = Source::ALL[usize::from(value.is_on())],
            _ => {}
        }
        if let Some(number) = self.settings.rule(name) {
            *number = value.real();
        }
        if let Some(is_on) = self.settings.switch(name) {
            *is_on = value.is_on();
        }
    }
}
