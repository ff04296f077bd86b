//! From a scene's room to a level, which has one letter for each cell.

use super::kept::Kept;
use super::letters::{self, BONES, ENTRANCE, MEGAMOUTH, PIRANHA, WATER};
use super::level::{Level, MOST_OF_A_SUPPLY, NOTHING};
use super::{NamedLevel, ROOM};
use crate::engine::Simulation;
use crate::formats::export::{Exported, settings_left_out};
use crate::formats::notices::{Tally, counted};
use crate::formats::{Choice, FileError, Result, Source};
use crate::games::spelunky::physics::tiles::{Style, Tile};
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::room::Room;
use crate::games::spelunky::{GAME, Spelunky, fields};
use crate::geometry::{Point, Size};
use crate::scene::Thing;

pub fn write_level(simulation: &Simulation, _name: &str) -> Result<Exported> {
    let world: &Spelunky = simulation.world_as().expect("only this game's scenes come here");
    let (room, mut notices) = (&world.room, Vec::new());
    let lines = simulation.scene().boards().nth(world.room_index).unwrap_or_default();
    let Kept { mut level, letters, texts } = Kept::read(lines);
    level.texts = texts;

    level.add_terrain(&room.tiles, &mut notices);
    if simulation.scene().boards().nth(1).is_some() {
        notices.push("A level is one room; the others are left out.".into());
    }
    let player = room.player.figure().map(|player| player.cell().point());
    let player = player.filter(|&cell| ROOM.bounds().contains(cell));
    if player.is_some_and(|cell| level.start_at(cell)) {
        notices.push("The player's cell becomes an entrance.".into());
    }
    let written = level.add_things(room, &mut notices);
    level.add_kept_letters(letters, &mut notices);
    if player.is_none() {
        level.admit_player(room, &mut notices);
    }
    for (name, least, supply) in [("health", 1, &mut level.life), ("bombs", 0, &mut level.bombs)] {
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
    let is_number = |name: &str| Number::named(name).next().is_some();
    let is_held = |name: &str| matches!(name, "health" | "bombs") || is_number(name);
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
    let notices = [
        (count > 0).then(|| format!("{things} exact place, speed or state.")),
        has_other_spouts.then(|| "The game chooses its own lava spouts.".into()),
    ];
    notices.into_iter().flatten().collect()
}

impl Level {
    /// Beyond a small room, its ring of blocks fills the level.
    fn add_terrain(&mut self, tiles: &Tiles, notices: &mut Vec<String>) {
        for point in ROOM.bounds().points() {
            let (tile, style) = (tiles.tile(Cell::of(point)), tiles.style(Cell::of(point)));
            let words = match (tile, style) {
                (Tile::Block, style) if style != Style::Cave => {
                    format!("block style {}", style.name())
                }
                _ => tile.name().into(),
            };
            *self.at_mut(point) = letters::letter_for(&words).unwrap_or(NOTHING);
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

    /// Gives those that have a letter now.
    fn add_things<'a>(&mut self, room: &'a Room, notices: &mut Vec<String>) -> Vec<&'a Object> {
        let (mut letterless, mut crowded) = (Tally::default(), Tally::default());
        let (mut written, mut heaps) = (Vec::new(), Vec::new());
        // A heap's letter brings a Skull, so the heaps go first.
        let (skulls, others): (Vec<&Object>, _) =
            room.things().partition(|it| it.kind == Kind::Skull);
        for thing in others.into_iter().chain(skulls) {
            let (spec, cell) = (thing.spec(), thing.cell().point());
            let ground = if spec.letter == Some(PIRANHA) { WATER } else { NOTHING };
            let heap = heaps.iter().position(|&heap| thing.kind == Kind::Skull && heap == cell);
            match (spec.letter, heap) {
                (_, Some(heap)) => {
                    heaps.swap_remove(heap);
                    written.push(thing);
                }
                (None, _) => letterless.add(spec.label),
                (Some(letter), _) if ROOM.bounds().contains(cell) && self.at(cell) == ground => {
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
    fn add_kept_letters(&mut self, mut kept: Vec<(Point, char)>, notices: &mut Vec<String>) {
        // The water that a Megamouth brings is the ground of the others.
        kept.sort_by_key(|&(_, letter)| letter != MEGAMOUTH);
        let mut lost = Tally::default();
        for (cell, letter) in kept {
            let ground = if letter == MEGAMOUTH { WATER } else { self.ground_at(cell) };
            if self.at(cell) == ground {
                *self.at_mut(cell) = letter;
            } else if let Some(name) = letters::name_of_unsimulated(letter) {
                lost.add(name);
            }
        }
        notices.extend(lost.list().map(|list| {
            format!("The opened level had these in cells that hold something else now: {list}.")
        }));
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
