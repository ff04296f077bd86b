//! What a rule is given: the state, and the changes that many rules make to it.

use super::Spelunky;
use super::chance::Chance;
use super::effects::{Burst, Effects};
use super::monsters::glance::Glance;
use super::objects::{Objects, Slot};
use super::player::Stock;
use super::prelude::*;
use super::settings::Switches;
use super::traps::spout::Spouts;
use super::view::View;
use crate::ruleset::{EventKind, Log, Subject};

pub struct Tick<'a> {
    pub tiles: &'a mut Tiles,
    pub spouts: &'a mut Spouts,
    pub objects: &'a mut Objects,
    pub glances: &'a mut Vec<Glance>,
    pub touched: &'a mut Vec<(u8, Slot)>,
    pub player: &'a mut Player,
    pub stock: &'a mut Stock,
    pub view: &'a mut View,
    pub clock: u32,
    pub chance: &'a mut Chance,
    pub numbers: &'a Numbers,
    pub switches: &'a Switches,
    pub effects: &'a mut Effects,
    pub log: &'a mut Log,
    /// Known from just before the Piranhas' turns.
    pub is_prey_swimming: bool,
    /// How many things this step has looked at.
    pub work: std::cell::Cell<u32>,
}

impl<'a> Tick<'a> {
    pub fn new(world: &'a mut Spelunky, log: &'a mut Log) -> Self {
        let Spelunky { room, stock, chance, numbers, switches, effects, .. } = world;
        Self {
            tiles: &mut room.tiles,
            spouts: &mut room.spouts,
            objects: &mut room.objects,
            glances: &mut room.glances,
            touched: &mut room.touched,
            player: &mut room.player,
            view: &mut room.view,
            clock: room.clock,
            stock,
            chance,
            numbers,
            switches,
            effects,
            log,
            is_prey_swimming: false,
            work: 0.into(),
        }
    }

    /// Lends a rule a copy of an object, so that it can change the rest of the game too.
    #[inline]
    pub fn with(&mut self, slot: Slot, rule: impl FnOnce(&mut Self, &mut Object)) {
        let mut object = self.objects[slot];
        rule(self, &mut object);
        let moved = self.objects.store(slot, object);
        self.count_work(moved);
    }

    /// The object is not in the room until it is added.
    pub fn make(&mut self, kind: Kind, position: (Real, Real)) -> Object {
        Object::new(kind, position, self.numbers, self.chance)
    }

    pub fn spawn(&mut self, kind: Kind, position: (Real, Real)) -> Object {
        let object = self.make(kind, position);
        self.objects.add(object)
    }

    pub fn destroy(&mut self, object: &mut Object) {
        object.is_gone = true;
        self.player.holding.take_if(|id| *id == object.id);
    }

    /// Destroys an object, which flies apart.
    pub fn shatter(&mut self, object: &mut Object) {
        self.destroy(object);
        self.scatter(object.spec().debris, object.middle());
    }

    pub fn scatter(&mut self, debris: Debris, (x, y): (Real, Real)) {
        let (x, y) = (x.round() as i16, y.round() as i16);
        self.effects.bursts.push(Burst { debris, x, y, clock: self.clock });
    }

    /// Takes hit points from a monster or the Damsel.
    pub fn wound(&mut self, victim: &mut Object, hit_points: i32) {
        victim.lose(hit_points);
        self.play(Sound::Hit);
        if victim.spec().bleeds {
            self.scatter(Debris::Blood, victim.middle());
        }
    }

    pub fn play(&mut self, sound: Sound) {
        let number = sound as u16;
        if !self.effects.sounds.contains(&number) {
            self.effects.sounds.push(number);
            self.log.report(Subject::World, EventKind::Sound(number), || sound);
        }
    }

    /// A whole number from `least` on, by a die.
    pub fn roll(&mut self, least: i32, sides: u32) -> f64 {
        (least + self.chance.die(sides)).into()
    }
}
