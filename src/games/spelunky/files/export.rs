//! From a scene's room to a level, which has one letter for each cell.

use super::ROOM;
use super::letters::{self, BONES, ENTRANCE, PIRANHA, WATER};
use super::level::{Level, MOST_OF_A_SUPPLY, NOTHING};
use crate::catalogue::Element;
use crate::formats::Result;
use crate::formats::export::{Exported, settings_left_out};
use crate::formats::notices::{Tally, counted};
use crate::games::spelunky::GAME;
use crate::geometry::Point;
use crate::ruleset::{LooseThing, Subject, World};
use crate::scene::Thing;
use crate::{Simulation, text};

/// Stands for the ring, around a room that is smaller than a level.
const WALL: char = '1';
/// On an entrance where the player must not start.
const OTHER_LABEL: &str = "OTHER";

pub fn write_level(simulation: &Simulation, _name: &str) -> Result<Exported> {
    let world = simulation.world();
    let mut notices = Vec::new();
    let mut level = Level::default();
    for cell in ROOM.bounds().points() {
        *level.at_mut(cell) = terrain_letter(world, cell).unwrap_or(WALL);
    }
    let size = world.size();
    if size.width > ROOM.width || size.height > ROOM.height {
        notices.push("A level is 40 by 32 cells; the rest of the room is left out.".into());
    }
    if simulation.scene().boards().nth(1).is_some() {
        notices.push("A level is one room; the others are left out.".into());
    }

    let (player, things): (Vec<_>, Vec<_>) =
        world.loose_things().into_iter().partition(|thing| element_of(thing).name == GAME.player);
    match player.first().map(cell_of).filter(|&cell| ROOM.bounds().contains(cell)) {
        Some(cell) => level.start_at(cell, &mut notices),
        None => notices.push("The game adds a player, at an entrance or at the top left.".into()),
    }
    level.add_things(world, &things, &mut notices);
    notices.extend(details_left_out(world, player.iter().chain(&things)));

    for (name, least, supply) in [("health", 1, &mut level.life), ("bombs", 0, &mut level.bombs)] {
        let count = world.setting(name).whole();
        *supply = count.clamp(least, MOST_OF_A_SUPPLY);
        if *supply != count {
            notices.push(format!("A level cannot start with {name} {count}; it is {supply}."));
        }
    }
    notices.extend(settings_left_out(simulation, |name| matches!(name, "health" | "bombs")));
    Ok(Exported { bytes: level.to_text().into_bytes(), notices })
}

fn terrain_letter(world: &dyn World, cell: Point) -> Option<char> {
    let is_in_room = world.size().bounds().contains(cell);
    let Thing { element, fields } = is_in_room.then(|| world.inspect(Subject::Cell(cell)))??.thing;
    let styled = fields.get("style").map(|style| Thing::new(element).with("style", style.clone()));
    let words = styled.map(|thing| text::write_thing(&GAME, &thing));
    words.and_then(|words| letters::letter_for(&words)).or_else(|| letters::letter_for(&element))
}

fn element_of(thing: &LooseThing) -> &'static Element {
    GAME.element_by_id(thing.element).expect("a thing of this game")
}

fn cell_of(LooseThing { bounds, .. }: &LooseThing) -> Point {
    let (x, y) = (bounds.x + bounds.width / 2, bounds.y + bounds.height / 2);
    Point::new(x.div_euclid(GAME.cell.width), y.div_euclid(GAME.cell.height))
}

/// A letter makes a thing at rest, in its place in the cell.
fn details_left_out<'a>(
    world: &dyn World,
    things: impl Iterator<Item = &'a LooseThing>,
) -> Option<String> {
    let skull = text::parse_thing(&GAME, letters::SKULL).ok();
    let has_details = |cell: &Point| {
        let thing = world.thing_at(*cell);
        thing.fields.iter().any(|(name, _)| name != "under") && Some(thing) != skull
    };
    let cells = things.map(cell_of).filter(|&cell| world.size().bounds().contains(cell));
    let count = cells.filter(has_details).count();
    let things = counted(count, "thing loses its", "things lose their");
    (count > 0).then(|| format!("{things} exact place, speed or state."))
}

impl Level {
    /// Only an entrance says where the player starts.
    fn start_at(&mut self, cell: Point, notices: &mut Vec<String>) {
        if self.start() != cell && self.at(cell) != ENTRANCE {
            *self.at_mut(cell) = ENTRANCE;
            notices.push("The player's cell becomes an entrance.".into());
        }
        let is_other = |door: Point| door != cell && self.at(door) == ENTRANCE;
        let label = |door| if is_other(door) { OTHER_LABEL.into() } else { String::new() };
        self.door_labels = self.doors().map(label).collect();
    }

    fn add_things(&mut self, world: &dyn World, things: &[LooseThing], notices: &mut Vec<String>) {
        let (mut letterless, mut crowded) = (Tally::default(), Tally::default());
        let is_skull = |thing: &&LooseThing| element_of(thing).name == "skull";
        let area = ROOM.bounds().intersection(world.size().bounds());
        let mut heaps = Vec::new();
        // A heap's letter brings a Skull, so the heaps go first.
        for thing in things.iter().filter(|t| !is_skull(t)).chain(things.iter().filter(is_skull)) {
            let (element, cell) = (element_of(thing), cell_of(thing));
            let (letter, ground) = match element.name.as_str() {
                "piranha" => (Some(PIRANHA), WATER),
                name => (letters::letter_for(name), NOTHING),
            };
            let heap = heaps.iter().position(|&heap| is_skull(&thing) && heap == cell);
            match (letter, heap) {
                (_, Some(heap)) => drop(heaps.swap_remove(heap)),
                (None, _) => letterless.add(&element.label),
                (Some(letter), _) if area.contains(cell) && self.at(cell) == ground => {
                    *self.at_mut(cell) = letter;
                    heaps.extend((letter == BONES).then_some(cell));
                }
                _ => crowded.add(&element.label),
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
    }
}
