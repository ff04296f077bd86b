//! From a scene's room to a level, which has one letter for each cell.

use super::kept::Kept;
use super::letters::{self, BONES, ENTRANCE, MEGAMOUTH, PIRANHA, SIGN, WATER};
use super::level::{Level, MOST_OF_A_SUPPLY, NOTHING};
use super::{NamedLevel, ROOM};
use crate::engine::Simulation;
use crate::formats::export::{Exported, settings_left_out};
use crate::formats::notices::{Tally, counted};
use crate::formats::{Choice, FileError, Result, Source};
use crate::games::spelunky::catalogue::number_named;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::room::Room;
use crate::games::spelunky::terrain::sign;
use crate::games::spelunky::traps::arrow_trap::FIRED;
use crate::games::spelunky::{GAME, Spelunky, fields};
use crate::geometry::{Point, Size};
use crate::scene::Thing;
use crate::text;

pub fn write_level(simulation: &Simulation, _name: &str) -> Result<Exported> {
    let world: &Spelunky = simulation.world_as().expect("only this game's scenes come here");
    let (room, mut notices) = (&world.room, Vec::new());
    let lines = simulation.scene().boards().nth(world.room_index).unwrap_or_default();
    let Kept { mut level, letters, texts } = Kept::read(lines);
    level.texts = texts;

    level.add_terrain(&room.tiles, &mut notices);
    level.add_sign_texts(room);
    if simulation.scene().boards().nth(1).is_some() {
        notices.push("A level is one room; the others are left out.".into());
    }
    let player = room.player.figure().map(|player| player.cell().point());
    let player = player.filter(|&cell| ROOM.bounds().contains(cell));
    if player.is_some_and(|cell| level.start_at(cell)) {
        notices.push("The player's cell becomes an entrance.".into());
    }
    let written = level.add_things(room, &mut notices);
    level.add_kept_letters(letters);
    if player.is_none() {
        level.admit_player(room, &mut notices);
    }
    let supplies = [
        ("health", 1, &mut level.life),
        ("bombs", 0, &mut level.bombs),
        ("ropes", 0, &mut level.ropes),
    ];
    for (name, least, supply) in supplies {
        let count = world.read_setting(name).whole();
        *supply = count.clamp(least, MOST_OF_A_SUPPLY);
        if *supply != count {
            notices.push(format!("A level cannot start with {name} {count}; it is {supply}."));
        }
    }

    let bytes = level.to_text().into_bytes();
    let copy = read_back(&bytes, simulation.scene().seed())?;
    let copy: &Spelunky = copy.world_as().expect("a level makes a scene of this game");
    notices.extend(details_left_out(room, &written, &copy.room));
    // Changed numbers get a notice of their own, in every game.
    let is_held = |name: &str| {
        matches!(name, "health" | "bombs" | "ropes" | "buried-treasure")
            || number_named(name).is_some()
    };
    notices.extend(settings_left_out(simulation, is_held));
    Ok(Exported { bytes, notices })
}

/// With the same seed, so that what is rolled as a level starts comes out the same.
fn read_back(bytes: &[u8], seed: u64) -> Result<Simulation> {
    let file = NamedLevel { name: String::new(), level: Level::read(bytes)? };
    let (mut scene, _) = file.describe(&Choice::default(), ROOM.bounds())?.finish();
    scene.set_seed(seed);
    Simulation::new(&GAME, scene).map_err(|error| FileError(error.into_cause()))
}

/// A letter makes a thing at rest, in its place in the cell.
fn details_left_out(room: &Room, written: &[&Object], copy: &Room) -> Vec<String> {
    let bare = |mut thing: Thing| {
        thing.fields.0.retain(|(name, _)| *name != "under");
        thing
    };
    let is_changed = |&&thing: &&&Object| {
        let mut alike =
            copy.things().filter(|it| it.kind == thing.kind && it.cell() == thing.cell());
        let words = bare(fields::read_object(room, thing));
        !alike.any(|other| bare(fields::read_object(copy, other)) == words)
    };
    let is_player_changed = room.player.is_present
        && bare(fields::read_player(room)) != bare(fields::read_player(copy));
    let count = written.iter().filter(is_changed).count() + usize::from(is_player_changed);
    let things = counted(count, "thing loses its", "things lose their");
    let mut cells = Cell::within(copy.tiles.inside());
    let has_other_spouts = cells.any(|cell| room.spouts.period(cell) != copy.spouts.period(cell));
    let look = |room: &Room, cell| (room.tiles.tile(cell), room.tiles.is_wet(cell));
    let is_kept = |cell| room.tiles.is_ring(cell) || copy.tiles.tile(cell) == Tile::Entrance;
    let is_altered = |&cell: &Cell| !is_kept(cell) && look(room, cell) != look(copy, cell);
    let altered = Cell::within(copy.tiles.inside()).filter(is_altered).count();
    let is_used = |&cell: &Cell| match (room.tiles.square(cell), copy.tiles.square(cell)) {
        (own, new) if own.tile == Tile::Spikes => own.variant != new.variant,
        (own, _) => own.tile == Tile::ArrowTrap && own.count == FIRED,
    };
    let used = Cell::within(copy.tiles.inside()).filter(is_used).count();
    let notices = [
        (altered > 0).then(|| {
            let cells = counted(altered, "cell gains or loses", "cells gain or lose");
            format!("{cells} water: only a Megamouth floods a cell that holds something else.")
        }),
        (used > 0).then(|| format!("{} as new.", counted(used, "used trap is", "used traps are"))),
        (count > 0).then(|| format!("{things} exact place, speed or state.")),
        has_other_spouts.then(|| "The game chooses its own lava spouts.".into()),
    ];
    notices.into_iter().flatten().collect()
}

impl Level {
    /// Beyond a small room, its ring of blocks fills the level.
    fn add_terrain(&mut self, tiles: &Tiles, notices: &mut Vec<String>) {
        for point in ROOM.bounds().points() {
            *self.at_mut(point) = letters::letter_of(tiles, Cell::of(point));
        }
        let Size { width, height } = tiles.size();
        if width > ROOM.width || height > ROOM.height {
            notices.push("A level is 40 by 32 cells; the rest of the room is left out.".into());
        }
        if width < ROOM.width || height < ROOM.height {
            notices.push(format!(
                "A level is 40 by 32 cells, so blocks fill it beyond the room's {width} by {height}."
            ));
        }
    }

    fn add_sign_texts(&mut self, room: &Room) {
        for point in ROOM.bounds().points() {
            if self.at(point) == SIGN {
                let words = sign::decode(room.signs.text(Cell::of(point)));
                self.texts.push((point, text::tidy(&words)));
            }
        }
    }

    /// Gives those that have a letter now.
    fn add_things<'a>(&mut self, room: &'a Room, notices: &mut Vec<String>) -> Vec<&'a Object> {
        let (mut letterless, mut crowded) = (Tally::default(), Tally::default());
        let (mut written, mut heaps) = (Vec::new(), Vec::new());
        // A Megamouth's water is the ground of others, and a heap's letter brings a Skull.
        let stated =
            |kinds: Kinds| room.things().filter(move |it| it.kind.is(kinds) && !it.is_implied);
        let order = [Kind::Megamouth.into(), !(Kind::Megamouth | Kind::Skull), Kind::Skull.into()];
        for thing in order.into_iter().flat_map(stated) {
            let (spec, cell) = (thing.spec(), thing.cell().point());
            let is_free = ROOM.bounds().contains(cell)
                && match spec.letter {
                    Some(PIRANHA) => self.at(cell) == WATER,
                    Some(MEGAMOUTH) => matches!(self.at(cell), WATER | NOTHING),
                    _ => self.at(cell) == NOTHING || self.at(cell) == self.ground_at(cell),
                };
            let heap = heaps.iter().position(|&heap| thing.kind == Kind::Skull && heap == cell);
            match (spec.letter, heap) {
                (_, Some(heap)) => {
                    heaps.swap_remove(heap);
                    written.push(thing);
                }
                (None, _) => letterless.add(spec.label),
                (Some(letter), _) if is_free => {
                    *self.at_mut(cell) = letter;
                    heaps.extend((letter == BONES).then_some(cell));
                    written.push(thing);
                }
                _ => crowded.add(spec.label),
            }
        }
        notices.extend(letterless.list().map(|list| format!("A level has no letter for: {list}.")));
        notices.extend(crowded.list().map(|list| {
            format!(
                "A thing needs an empty cell of its own, and a Piranha water. Left out: {list}."
            )
        }));
        if !heaps.is_empty() {
            let heaps = counted(heaps.len(), "heap of bones gains", "heaps of bones gain");
            notices.push(format!("{heaps} a Skull."));
        }
        written
    }

    /// Each goes back if its cell is as the import left it.
    fn add_kept_letters(&mut self, kept: Vec<(Point, char)>) {
        for (cell, letter) in kept {
            let makes_nothing = letter == NOTHING || !letters::is_known(letter);
            if makes_nothing && self.at(cell) == self.ground_at(cell) {
                *self.at_mut(cell) = letter;
            }
        }
    }

    fn admit_player(&mut self, room: &Room, notices: &mut Vec<String>) {
        if self.at(self.start()) == ENTRANCE {
            return notices.push("The game adds a player, at an entrance.".into());
        }
        let cell @ Point { x, y } = self.safe_cell(room);
        *self.at_mut(cell) = ENTRANCE;
        notices
            .push(format!("The game adds a player, so an entrance is made for him at {x}, {y}."));
    }
}
