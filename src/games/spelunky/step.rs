//! One step, in the game's order.

use super::Spelunky;
use super::elements::{self, damsel, fish, glance, liquid};
use super::player::{self, Buttons};
use super::prelude::*;
use super::tiles::{Awake, Tile};
use super::touches;
use crate::geometry::Point;
use crate::ruleset::{Input, Log, Play, Stop};

impl Play for Spelunky {
    fn tick(&mut self, input: Input, log: &mut Log) -> Result<(), Stop> {
        let buttons = Buttons::new(input.keys, self.keys);
        self.keys = input.keys;
        self.chance.tick += 1;
        self.room.clock += 1;
        self.effects.sounds.clear();

        let game = &mut Tick::new(self, log);
        fire_alarms(game);
        take_turns(game, buttons);
        glance::travel(game);
        touches::react(game);
        follow_player(game);
        animate(game);
        game.objects.tidy();

        if self.room.player.has_left && self.room_index + 1 < self.rooms.len() {
            self.enter_next_room(log);
        }
        Ok(())
    }

    fn sounds(&self) -> &[u16] {
        &self.effects.sounds
    }
}

fn fire_alarms(game: &mut Tick) {
    for slot in game.objects.slots() {
        let object = &mut game.objects[slot];
        if object.is_active() {
            object.safety.count_down();
            if object.alarm.is_running() || object.slow_fuse.is_running() {
                game.with(slot, elements::count_alarms);
            }
        }
    }
}

fn take_turns(game: &mut Tick, buttons: Buttons) {
    use Kind::*;
    liquid::drain(game);
    if game.player.is_present {
        player::turn(game, buttons);
    }
    turns_of(game, &[Caveman, Rock, Bomb, Arrow]);
    fish::scent_prey(game);
    turns_of(game, &[Piranha, FishBone, Mantrap, Snake]);
    shake_and_sleep(game);
    turns_of(game, &[Damsel, Yeti]);
    liquid::spout(game);
    turns_of(game, &[Lash, Hawkman, Backswing, Jar, MagmaMan, Magma, Bones, Skull]);
    turns_of(game, &[Cape, DeadFish, Vampire]);
}

/// A new object gets a turn in the step that made it only if its kind is still to come.
fn turns_of(game: &mut Tick, kinds: &[Kind]) {
    for &kind in kinds {
        let turn = elements::turn_of(kind);
        for place in 0..game.objects.of_kind(kind).len() {
            let slot = game.objects.of_kind(kind)[place];
            if game.objects[slot].is_active() {
                game.with(slot, turn);
            }
        }
    }
}

fn shake_and_sleep(game: &mut Tick) {
    let player = game.player.figure();
    if let Some(player) = player {
        game.view.shake(player);
    }
    let awake = game.view.awake(player);
    game.tiles.awake = awake;
    let surely_awake = game.view.area();
    for object in game.objects.all_mut() {
        let is_asleep = !surely_awake.holds(object.x, object.y)
            && object.kind != Kind::Explosion
            && !awake.reaches(object.envelope());
        if is_asleep && !object.is_asleep {
            tell!(game, object, Refusal:
                "This {object} is over 96 pixels outside the view, so it sleeps.");
        }
        object.is_asleep = is_asleep;
    }
}

fn follow_player(game: &mut Tick) {
    if game.player.is_present {
        game.view.follow(game.player);
        game.player.is_mirrored = game.player.facing == Facing::Right;
    }
    damsel::mirror_all(game);
}

fn animate(game: &mut Tick) {
    if game.player.is_present {
        player::animate(game);
    }
    for slot in game.objects.slots() {
        let object = &mut game.objects[slot];
        if object.is_active() && object.animate() {
            game.with(slot, elements::finish_pose);
        }
    }
}

impl Spelunky {
    fn enter_next_room(&mut self, log: &mut Log) {
        let (carried, next_id) = (self.room.player.carried, self.room.objects.next_id);
        self.room_index += 1;
        self.room = self.rooms[self.room_index].clone();
        self.room.objects.next_id = next_id;
        self.effects.bursts.clear();
        self.effects.path.clear();
        if !self.room.player.is_present {
            let tiles = &self.room.tiles;
            let mut cells = Cell::within(tiles.inside());
            let entrance = cells.find(|&cell| tiles.tile(cell) == Tile::Entrance);
            self.room.player.appear_at(entrance.unwrap_or(Cell::of(Point::default())).middle());
        }
        self.open_room();

        let number = self.room_index + 1;
        let game = &mut Tick::new(self, log);
        tell!(game, game.player, Change: "The player arrives in room {number}.");
        if let Some(kind) = carried {
            game.empty_hands();
            let item = game.hold_new(kind);
            game.player.remembered = carried;
            tell!(game, item, Change:
                "The player carried his {kind} through the exit, so this new one is in his hands.");
        }
    }

    /// Does what the game does as it loads a level.
    pub(super) fn open_room(&mut self) {
        let room = &mut self.room;
        room.tiles.awake = Awake::ALL;
        if room.player.is_present && !room.has_stated_view {
            room.view.open_on(&room.player);
        }
        room.fit_view();
        room.liquids.choose_spouts(&room.tiles, &mut self.chance);
    }
}
