//! Writes worlds and boards in the zip layout, with every property that the engine writes.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::header::{BOARD_MARK, Version};
use super::kept::Kept;
use super::legacy::{CHARACTER_SET_BYTES, STATUS_COUNTER_BYTES, STAY};
use super::properties::{self, Properties, board, world};
use super::records::write_scroll;
use super::zipped::{
    CHARACTER_SET, GLOBAL_ROBOT, GLYPH_PAGES, PALETTE, SOUNDS, SUPER_MEMBERS, WORLD,
};
use super::{Board, Destination, NO_BOARD, Picture, Slot, TITLE_BYTES, World};
use crate::formats::{FileError, Result};
use crate::games::megazeux::Id;
use crate::geometry::{Point, Rect};

const NOWHERE: [i32; 2] = [-1, -1];

/// A zip's, with their names.
type Members = Vec<(String, Vec<u8>)>;

/// In the layout of 2.93, which alone holds every board setting.
pub fn board(title: &[u8], board: &Board) -> Result<Vec<u8>> {
    let header = [&[BOARD_MARK][..], &Version::V293.magic()].concat();
    zip_after(&header, board_members(0, title, board, Version::V293))
}

/// One with older rules takes the layout of 2.92, in which its sounds and status counters are kept.
pub fn world(world: &World) -> Result<Vec<u8>> {
    let rules = world.version.unwrap_or(Version::V293);
    let layout = rules.max(Version::V292);
    let mut glyphs = world.character_set.clone();
    glyphs.resize(GLYPH_PAGES * CHARACTER_SET_BYTES, 0);
    let leading = [properties::TITLE, world::FILE_VERSION, world::RULES_VERSION];
    let mut members: Members = vec![
        (WORLD.into(), world_properties(world, rules, layout).to_bytes_led_by(&leading)),
        (GLOBAL_ROBOT.into(), world.global_robot.write(NOWHERE).to_bytes()),
        (CHARACTER_SET.into(), glyphs),
        (PALETTE.into(), [&world.palette, world.kept.get(Kept::SuperColors)].concat()),
    ];
    for (name, what) in [(SOUNDS, Kept::Sounds)].into_iter().chain(SUPER_MEMBERS) {
        let bytes = world.kept.get(what);
        members.extend((!bytes.is_empty()).then(|| (name.into(), bytes.to_vec())));
    }
    members.extend(world.vlayer.members("", world::VLAYER_PLANES));
    for (number, Slot { title, board }) in world.boards().enumerate() {
        members.extend(board_members(number, title, board.as_ref().map_err(Clone::clone)?, layout));
    }
    let mut header = world.title.clone();
    header.resize(TITLE_BYTES + 1, 0);
    header.extend(layout.magic());
    zip_after(&header, members)
}

fn world_properties(world: &World, rules: Version, layout: Version) -> Properties {
    let mut stated = Properties::default();
    stated.set(properties::TITLE, &title_field(&world.title, layout));
    stated.set_word(world::RULES_VERSION, rules.0).set_word(world::FILE_VERSION, layout.0);
    stated.set(world::BOARDS, &[world.slots.len() as u8]);
    stated.set(world::FIRST_BOARD, &[world.first_board]);
    stated.set(world::ONLY_BY_SWAP, &[world.kept.number(Kept::OnlyBySwap)]);
    stated.set(world::SUPER_MZX_MODE, &[world.kept.number(Kept::SuperMode)]);
    for ((_, look), (key, entries)) in world.look.iter().cycle().zip(world::LOOK) {
        stated.set(key, &look[entries]);
    }
    let mut names = world.kept.get(Kept::StatusCounters).to_vec();
    if names.is_empty() && layout == Version::V293 {
        names = Properties::default().to_bytes();
    } else if layout < Version::V293 {
        names.resize(STATUS_COUNTER_BYTES, 0);
    }
    stated.set(world::STATUS_COUNTERS, &names);
    stated.set_all(&world::SETTINGS, &world.settings);
    stated.set_all(&world::SCRIPTED_SETTINGS, &world.scripted_settings);

    let stays = world.settings.iter().any(|(name, _)| *name == "on-death");
    for (destination, otherwise, [board_key, x_key, y_key]) in [
        (world.after_death, if stays { STAY } else { NO_BOARD }, world::DEATH),
        (world.after_game_over, NO_BOARD, world::GAME_OVER),
    ] {
        let Destination { board, cell } =
            destination.unwrap_or(Destination { board: otherwise, cell: Point::default() });
        stated
            .set(board_key, &[board])
            .set_word(x_key, cell.x as u16)
            .set_word(y_key, cell.y as u16);
    }
    stated
}

fn board_members(number: usize, title: &[u8], board: &Board, layout: Version) -> Members {
    let name = format!("b{number:02X}");
    let mut stated = board_properties(board, layout);
    stated.set(properties::TITLE, &title_field(title, layout));
    let mut members = vec![(name.clone(), stated.to_bytes())];
    let planes = board::PLANES.iter().zip(&board.planes);
    members.extend(planes.map(|(ending, plane)| (format!("{name}{ending}"), plane.clone())));
    if let Some((_, overlay)) = &board.overlay {
        members.extend(overlay.members(&name, board::OVERLAY_PLANES));
    }

    let mut cells = [NOWHERE; 256];
    let [ids, _, params, ..] = &board.planes;
    for (cell, (&id, &number)) in board.size.bounds().points().zip(ids.iter().zip(params)) {
        if Id(id).is_robot() {
            cells[usize::from(number)] = [cell.x, cell.y];
        }
    }
    let mut add = |kind: &str, number: &u8, record: Properties| {
        members.push((format!("{name}{kind}{number:02X}"), record.to_bytes()));
    };
    let records = &board.records;
    records
        .robots
        .iter()
        .for_each(|(at, robot)| add("r", at, robot.write(cells[usize::from(*at)])));
    records.scrolls.iter().for_each(|(at, text)| add("sc", at, write_scroll(text)));
    records.sensors.iter().for_each(|(at, sensor)| add("se", at, sensor.write()));
    members
}

fn board_properties(board: &Board, layout: Version) -> Properties {
    let Board { size, records, kept, .. } = board;
    let mut stated = Properties::default();
    stated.set_word(board::WIDTH, size.width as u16).set_word(board::HEIGHT, size.height as u16);
    stated.set(board::OVERLAY_MODE, &[board.overlay.as_ref().map_or(0, |(mode, _)| *mode)]);
    stated.set_word(board::VERSION, layout.0);
    for (key, highest) in [
        (board::ROBOTS, records.robots.keys().last()),
        (board::SCROLLS, records.scrolls.keys().last()),
        (board::SENSORS, records.sensors.keys().last()),
    ] {
        stated.set(key, &[highest.copied().unwrap_or(0)]);
    }
    let Rect { x, y, width, height } = board.viewport;
    for (key, number) in board::VIEWPORT.into_iter().zip([x, y, width, height]) {
        stated.set_number(key, number);
    }
    for ((key, _), &exit) in board::EXITS.into_iter().zip(&board.exits) {
        stated.set(key, &[exit]);
    }
    stated.set(board::SAVE_MODE, &[kept.number(Kept::Saving)]);
    stated.set(board::MUSIC, kept.get(Kept::Music));
    stated.set(board::CHARACTER_SET_FILE, kept.get(Kept::CharacterSetFile));
    stated.set(board::PALETTE_FILE, kept.get(Kept::PaletteFile));
    stated.set_all(&board::SETTINGS, &board.settings);
    stated.set_all(&board::SCRIPTED_SETTINGS, &board.scripted_settings);
    stated
}

/// Before 2.93 it fills its field.
fn title_field(title: &[u8], layout: Version) -> Vec<u8> {
    let mut field = title.to_vec();
    field.resize(if layout < Version::V293 { TITLE_BYTES } else { title.len() }, 0);
    field
}

impl Picture {
    fn members(&self, stem: &str, [glyphs, colors]: [&str; 2]) -> [(String, Vec<u8>); 2] {
        [(glyphs, &self.glyphs), (colors, &self.colors)]
            .map(|(ending, plane)| (format!("{stem}{ending}"), plane.clone()))
    }
}

/// The zip's offsets count from the start of the file.
fn zip_after(header: &[u8], members: Members) -> Result<Vec<u8>> {
    let pack = || -> zip::result::ZipResult<Vec<u8>> {
        let mut file = Cursor::new(Vec::new());
        file.write_all(header)?;
        let mut zip = ZipWriter::new(file);
        for (name, bytes) in members {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(&bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    pack().map_err(|_| FileError::new("it is too large for a zip"))
}
