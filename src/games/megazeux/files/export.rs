//! From a scene to a world or a board file, with notices of what it cannot hold.

use super::capture::Capture;
use super::kept::{Keepsakes, Kept};
use super::{Slot, TITLE_BYTES, World, pack, read_back};
use crate::engine::Simulation;
use crate::formats::export::{Exported, fitted_title};
use crate::formats::notices::{counted, listed};
use crate::formats::{FileError, Result};
use crate::games::megazeux::{FACE, LookTable, MegaZeux};
use crate::ruleset::Observe;
use crate::screen::cp437;
use crate::text;

const MOST_BOARDS: usize = 250;

pub fn write_world(simulation: &Simulation, name: &str) -> Result<Exported> {
    let game = Capture::original(simulation);
    let (count, current) = (game.robotic.boards.count().max(1), game.board_index());
    if count > MOST_BOARDS {
        return Err(FileError(format!("a world holds {MOST_BOARDS} boards, and this has {count}")));
    }
    let mut capture = Capture::new(simulation);
    let mut world = capture.world();
    let title = simulation.scene().title().unwrap_or(name);
    let exact = cp437::decode(world.kept.get(Kept::Title));
    let is_unchanged =
        text::tidy(&exact) == title || world.kept.get(Kept::Untitled) == title.as_bytes();
    let title = if is_unchanged { &exact } else { title };
    world.title = fitted_title(title, TITLE_BYTES - 1, &mut capture.notices);

    capture.lost.extend(present([(world.kept.number(Kept::Password) != 0, "password")]));

    world.slots.resize_with(count, || None);
    for number in [current].into_iter().chain((0..count).filter(|&number| number != current)) {
        let (own, board) = capture.board(number);
        let title = match game.robotic.is_on {
            true => fitted_title(&cp437::decode(&own), TITLE_BYTES - 1, &mut capture.notices),
            false => world.title.clone(),
        };
        world.slots[number] = Some(Slot { title, board: Ok(board) });
    }
    let blank = game.robotic.boards.count_left_out();
    if blank > 0 {
        let boards = counted(
            blank,
            "board that the scene leaves out is",
            "boards that the scene leaves out are",
        );
        capture.notices.push(format!("{boards} blank."));
    }
    finish(pack::world(&world)?, capture, simulation, Some(&world))
}

pub fn write_board(simulation: &Simulation, name: &str) -> Result<Exported> {
    let game = Capture::original(simulation);
    let mut capture = Capture::new(simulation);
    let (own, board) = capture.board(game.board_index());
    capture.lost.extend(parts_of_a_world(game));
    capture.lost.extend(Keepsakes::stated_in(&simulation.scene().lines, Kept::OF_WORLD).names());
    let own = cp437::decode(&own);
    let title = if own.is_empty() { simulation.scene().title().unwrap_or(name) } else { &own };
    let title = fitted_title(title, TITLE_BYTES - 1, &mut capture.notices);
    finish(pack::board(&title, &board)?, capture, simulation, None)
}

fn finish(
    bytes: Vec<u8>,
    Capture { notices: given, mut lost, .. }: Capture,
    simulation: &Simulation,
    world: Option<&World>,
) -> Result<Exported> {
    let game = Capture::original(simulation);
    let mut notices = Vec::new();
    for notice in given {
        if !notices.contains(&notice) {
            notices.push(notice);
        }
    }
    lost.extend(state_of_play(game));
    if !lost.is_empty() {
        let file = if world.is_some() { "world" } else { "board" };
        notices.push(format!("A {file} file cannot hold the {}.", listed(&Vec::from_iter(lost))));
    }
    let others = game.robotic.boards.count().saturating_sub(1);
    if world.is_none() && others > 0 {
        let others = counted(others, "other board is", "other boards are");
        notices.push(format!("{others} left out; an .MZX holds them all."));
    }
    notices.extend(read_back::differences(simulation, &bytes, world.is_some()));
    Ok(Exported { bytes, notices })
}

/// Those that the scene has changed.
fn parts_of_a_world(game: &MegaZeux) -> impl Iterator<Item = &'static str> {
    let (usual, robotic) = (LookTable::default(), &game.robotic);
    let differs = |entry| game.look.get(entry, 0) != usual.get(entry, 0);
    let has_glyphs = game.face.glyphs != FACE.glyphs || !robotic.display.more_glyphs().is_empty();
    present([
        (has_glyphs, "character set"),
        (game.face.palette != FACE.palette, "palette"),
        ((0..LookTable::ENTRIES as u16).any(differs), "look table"),
        (game.board.cast.robot(0).is_some_and(|it| !it.program.lines.is_empty()), "global robot"),
        (!robotic.vlayer.written().is_empty(), "vlayer"),
    ])
}

/// What only a saved game has.
fn state_of_play(game: &MegaZeux) -> impl Iterator<Item = &'static str> {
    let robotic = &game.robotic;
    present([
        (robotic.is_on && game.has_stored_counters(), "stored counters"),
        (robotic.strings.all().any(|(_, text)| !text.is_empty()), "strings"),
        (robotic.sprites.all().iter().any(|sprite| sprite.is_on), "sprites"),
    ])
}

fn present<const N: usize>(all: [(bool, &'static str); N]) -> impl Iterator<Item = &'static str> {
    all.into_iter().filter_map(|(is_there, name)| is_there.then_some(name))
}
