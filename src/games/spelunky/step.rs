//! One step, in the game's order.

use super::Spelunky;
use super::equipment::paste;
use super::items::damsel;
use super::monsters::glance;
use super::order::{RANKS, Rank};
use super::physics::liquids;
use super::physics::tiles::Awake;
use super::player::{self, Buttons};
use super::prelude::*;
use super::search::MOST_WORK;
use super::terrain::{self, falling_platform, push_block, tree};
use super::touches;
use super::traps::{arrow_trap, spear_trap, spout, spring_trap};
use super::treasure::buried;
use super::view::SLEEP_MARGIN;
use crate::geometry::Point;
use crate::limits::ration;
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
        paste::follow_hosts(game);
        follow_player(game);
        animate(game);
        game.objects.tidy();
        if game.is_overworked() {
            ration::fall_short();
            return Err(Stop(format!(
                "too many things are heaped together: one step may look at {MOST_WORK} at most"
            )));
        }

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
    game.signs.count_down();
    arrow_trap::lay_beams(game);
    let is_counting = |object: &Object| {
        object.safety.is_running() | object.alarm.is_running() | object.slow_fuse.is_running()
    };
    if !game.objects.all().iter().any(is_counting) {
        return;
    }
    for kind in game.objects.present() {
        for place in 0..game.objects.of_kind(kind).len() {
            let slot = game.objects.of_kind(kind)[place];
            let object = &mut game.objects[slot];
            if object.is_active() {
                object.safety.count_down();
                if object.alarm.is_running() || object.slow_fuse.is_running() {
                    game.with(slot, kind.spec().count_alarms);
                }
            }
        }
    }
}

fn take_turns(game: &mut Tick, buttons: Buttons) {
    for &(rank, kind) in RANKS {
        match (rank, kind) {
            (Rank::Player, _) if game.player.is_present => player::turn(game, buttons),
            (_, Some(kind)) if !game.objects.of_kind(kind).is_empty() => turns_of(game, kind),
            (_, Some(_)) => {}
            (Rank::Clock, _) => {
                falling_platform::move_all(game);
                push_block::fall_all(game);
                liquids::drain(game);
            }
            (Rank::View, _) => shake_and_sleep(game),
            (Rank::Lava, _) => spout::turns(game),
            (Rank::SpearTrapTops, _) => spear_trap::turns(game, spear_trap::TOP),
            (Rank::SpearTrapBottoms, _) => spear_trap::turns(game, spear_trap::BOTTOM),
            (Rank::Trunks, _) => tree::turns(game),
            (Rank::SpringTraps, _) => spring_trap::turns(game),
            _ => {}
        }
    }
}

/// A new object gets a turn in the step that made it only if its kind is still to come.
fn turns_of(game: &mut Tick, kind: Kind) {
    if let Some(prepare) = kind.spec().before_turns {
        prepare(game);
    }
    if let Some(turn) = kind.spec().turn {
        game.each(kind, turn);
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
            && !object.spec().never_sleeps
            && !awake.reaches(object.envelope());
        if is_asleep && !object.is_asleep && object.spec().palette.is_some() {
            game.log.tell(object, Refusal::Asleep { margin: SLEEP_MARGIN });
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
    spring_trap::animate(game);
    // One that is made meanwhile is left out.
    let mut slots = game.objects.slots();
    let finishes = |object: &mut Object| {
        object.is_active() && object.animate() && object.spec().finish_pose.is_some()
    };
    while let Some(slot) = game.objects.next_that(&mut slots, finishes) {
        if let Some(finish) = game.objects[slot].spec().finish_pose {
            game.with(slot, finish);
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

        let room = self.room_index + 1;
        let game = &mut Tick::new(self, log);
        game.log.tell_of_player(Change::Arrived { room });
        if let Some(kind) = carried {
            game.empty_hands();
            let item = game.hold_new(kind);
            game.player.remembered = carried;
            game.log.tell(&item, Change::CarriedIn);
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
        room.spouts.choose(&room.tiles, &mut self.chance);
        let inside = room.tiles.inside();
        terrain::settle(&mut room.tiles, inside);
        if self.switches.buried_treasure {
            self.change(buried::bury);
        }
    }
}
