//! What a rule is given: the state, and the changes that many rules make to it.

use super::Spelunky;
use super::chance::Chance;
use super::effects::{Burst, Effects};
use super::monsters::glance::Glance;
use super::objects::Objects;
use super::player::Stock;
use super::prelude::*;
use super::settings::Switches;
use super::spec::Rule;
use super::terrain::sign::Signs;
use super::touches::Touched;
use super::traps::spout::Spouts;
use super::view::View;
use crate::ruleset::{EventKind, Log, Subject};

pub struct Tick<'a> {
    pub tiles: &'a mut Tiles,
    pub spouts: &'a mut Spouts,
    pub objects: &'a mut Objects,
    pub glances: &'a mut Vec<Glance>,
    pub touched: &'a mut Vec<Touched>,
    pub signs: &'a mut Signs,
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
            signs: &mut room.signs,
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
    /// Meanwhile a solid is no part of the terrain, so its own tests do not find it.
    #[inline]
    pub fn with(&mut self, slot: Slot, rule: impl FnOnce(&mut Self, &mut Object)) {
        let mut object = self.lend(slot);
        rule(self, &mut object);
        self.take_back(slot, &object);
    }

    #[inline]
    fn lend(&mut self, slot: Slot) -> Object {
        let object = &self.objects[slot];
        if object.spec().counts_as.is_some() {
            let crowd = self.tiles.pieces.remove(object);
            self.count_work(crowd);
        }
        *object
    }

    #[inline]
    fn take_back(&mut self, slot: Slot, object: &Object) {
        if object.spec().counts_as.is_some() {
            self.tiles.pieces.insert(object);
        }
        let moved = self.objects.store(slot, object);
        self.count_work(moved);
    }

    /// For each of a kind that is awake, oldest first. One made meanwhile is left out.
    #[inline(never)]
    pub fn each(&mut self, kind: Kind, rule: Rule) {
        let is_terrain = kind.spec().counts_as.is_some();
        for place in 0..self.objects.of_kind(kind).len() {
            let slot = self.objects.of_kind(kind)[place];
            if !self.objects[slot].is_active() || self.is_overworked() {
                continue;
            }
            if is_terrain {
                self.with(slot, rule);
            } else {
                // As `with`, which would ask twice of each object whether it is terrain.
                let mut object = self.objects[slot];
                rule(self, &mut object);
                let moved = self.objects.store(slot, &object);
                self.count_work(moved);
            }
        }
    }

    /// The same for several kinds, which are taken together.
    pub fn each_of(&mut self, kinds: Kinds, rule: Rule) {
        if !kinds.is_disjoint(self.objects.present()) {
            for slot in self.objects.slots() {
                let object = &self.objects[slot];
                if object.kind.is(kinds) && object.is_active() && !self.is_overworked() {
                    self.with(slot, rule);
                }
            }
        }
    }

    /// For each cell of a terrain that takes turns and is awake, in reading order.
    pub fn each_cell(&mut self, terrain: Terrain, rule: &dyn Fn(&mut Tick, Cell)) {
        let mut place = 0;
        while let Some(cell) = self.tiles.next_listed(terrain, &mut place) {
            rule(self, cell);
        }
    }

    /// Gives the object as it is in the room, with its id.
    pub fn add(&mut self, mut object: Object) -> Object {
        if self.objects.add(&mut object) {
            self.tiles.pieces.insert(&object);
        }
        object
    }

    /// Makes a thing with these speeds.
    pub fn toss(&mut self, kind: Kind, position: (Real, Real), vx: f64, vy: f64) -> Object {
        let mut object = self.make(kind, position);
        object.launch(vx, vy);
        self.add(object)
    }

    /// The same, for a thing that comes from another.
    pub fn emit(
        &mut self,
        source: Kind,
        kind: Kind,
        position: (Real, Real),
        vx: f64,
        vy: f64,
    ) -> Object {
        let object = self.toss(kind, position, vx, vy);
        self.log.tell(&object, Feat::CameFrom(source));
        object
    }

    /// The same, with a speed across of up to 3 either way.
    pub fn spill(&mut self, source: Kind, kind: Kind, position: (Real, Real), vy: f64) -> Object {
        let vx = self.spread(4);
        self.emit(source, kind, position, vx, vy)
    }

    /// Adds a thing that comes from another, and has been made ready.
    pub fn add_from(&mut self, source: Kind, object: Object) -> Object {
        let object = self.add(object);
        self.log.tell(&object, Feat::CameFrom(source));
        object
    }

    /// Gives a thing that has been added a last touch.
    pub fn amend(&mut self, object: &Object, change: &dyn Fn(&mut Object)) {
        if let Some(slot) = self.objects.find(object.id) {
            change(&mut self.objects[slot]);
        }
    }

    /// The object is not in the room until it is added.
    pub fn make(&mut self, kind: Kind, position: (Real, Real)) -> Object {
        Object::new(kind, position, self.numbers, self.chance)
    }

    pub fn spawn(&mut self, kind: Kind, position: (Real, Real)) -> Object {
        let object = self.make(kind, position);
        self.add(object)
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

    /// One die less another.
    pub fn spread(&mut self, sides: u32) -> f64 {
        self.roll(0, sides) - self.roll(0, sides)
    }

    /// The speed down of one of a shotgun's bullets.
    pub fn stray(&mut self) -> f64 {
        (self.chance.fraction(1) - self.chance.fraction(1)).0
    }

    /// The first whose roll of one time in so many comes up.
    pub fn first_lucky(&mut self, list: &[(Kind, u16)]) -> Option<(Kind, u32)> {
        let mut list = list.iter().map(|&(kind, odds)| (kind, odds.into()));
        list.find(|&(_, odds)| self.chance.one_in(odds))
    }

    /// A whole number from `least` on, by a die.
    pub fn roll(&mut self, least: i32, sides: u32) -> f64 {
        (least + self.chance.die(sides)).into()
    }
}
