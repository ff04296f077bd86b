//! From a scene to a board file in the layout of 2.93, which alone holds every board setting.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::header::{BOARD_MARK, Version};
use super::import::{DEFAULT_ROBOT_GLYPH, SCROLL_START, SEE_THROUGH, has_accents};
use super::properties::{self, Properties, board};
use super::repair::{BLANK, PLAYER};
use super::{Cell, NO_BOARD, Overlay, Records, TITLE_BYTES, check_size};
use crate::catalogue::SettingGroup::Player;
use crate::engine::Simulation;
use crate::formats::builder::blank_world;
use crate::formats::export::{Exported, edits_so_far, fitted_title, settings_left_out};
use crate::formats::notices::{counted, listed};
use crate::formats::{FileError, Result};
use crate::games::megazeux::{GAME, Id, MegaZeux};
use crate::geometry::Size;
use crate::ruleset::Observe;
use crate::scene::{Directive, Edit, Value};

const SCREEN: Size = Size::new(80, 25);
const DEFAULT_SENSOR_GLYPH: u8 = b'S';
const EMPTY_PROGRAM: [u8; 2] = [0xff, 0];

/// A zip's members, by what follows the board's name.
type Members = Vec<(String, Vec<u8>)>;

pub fn write_board(simulation: &Simulation, name: &str) -> Result<Exported> {
    let game: &MegaZeux = simulation.world_as().expect("the target is this game's");
    let mut size = simulation.world().size();
    let cell = |point| {
        let [a, b, c, d, e, f, ..] = game.cell_record(point);
        [[a, b, c], [d, e, f]]
    };
    let mut cells: Vec<Cell> = size.bounds().points().map(cell).collect();
    let mut notices = Vec::new();
    notices.extend(replace_own_elements(game, &mut cells));
    if !simulation.world().has_player() {
        notices.push(house_a_player(&mut cells, &mut size).into());
    }
    let (records, overlay) = read_lines(simulation, size, &mut notices);

    let title = simulation.scene().title().unwrap_or(name);
    let mut stated = board_properties(simulation, size, overlay.as_ref());
    stated.set(properties::TITLE, &fitted_title(title, TITLE_BYTES - 1, &mut notices));
    let recorded = write_records(&mut cells, &records, &mut stated, &mut notices);

    let mut members = vec![(String::new(), stated.to_bytes())];
    for (place, ending) in board::PLANES.into_iter().enumerate() {
        members
            .push((ending.into(), cells.iter().map(|cell| cell.as_flattened()[place]).collect()));
    }
    if let Some(Overlay { glyphs, colors, .. }) = overlay {
        members.extend(board::OVERLAY_PLANES.map(String::from).into_iter().zip([glyphs, colors]));
    }
    members.extend(recorded);

    let is_counter = |name: &str| GAME.setting(name).is_some_and(|it| it.group == Player);
    notices.extend(settings_left_out(simulation, |name| is_held(name) || is_counter(name)));
    notices.extend(counters_left_out(game));
    let bytes = pack(members).map_err(|error| FileError(format!("zip failed: {error}")))?;
    Ok(Exported { bytes, notices })
}

/// The game has no IDs for a scene's own elements.
fn replace_own_elements(game: &MegaZeux, cells: &mut [Cell]) -> Option<String> {
    let mut replaced = BTreeMap::new();
    for [id, ..] in cells.iter_mut().flatten().filter(|[id, ..]| Id::from_number(*id).is_none()) {
        let model = Some(game.board.model(Id(*id))).filter(|&model| model != Id::PLAYER);
        replaced.insert(*id, model.unwrap_or(Id::BOX));
        *id = replaced[id].0;
    }
    let label = |id: u8| game.catalogue().elements[usize::from(id)].label;
    let changes: Vec<_> =
        replaced.iter().map(|(&id, model)| format!("{} becomes {model}", label(id))).collect();
    (!changes.is_empty())
        .then(|| format!("The game has only its own elements: {}.", listed(&changes)))
}

/// The game would put its own on the first floor, which may be the very Fire that is to be shown.
fn house_a_player(cells: &mut Vec<Cell>, size: &mut Size) -> &'static str {
    const WALL: Cell = [[Id::SOLID.0, 8, 0], BLANK];
    let taller = Size::new(size.width, size.height + 2);
    if check_size(taller).is_err() {
        return "The board has no player; MegaZeux puts one on its first floor cell.";
    }
    *size = taller;
    cells.resize(size.area() as usize, WALL);
    let middle_of_last_row = cells.len() - 1 - size.width as usize / 2;
    cells[middle_of_last_row] = [PLAYER, BLANK];
    "MegaZeux needs a player, so two rows of wall are added below, and the player stands in them."
}

/// Names what the player has, and would not have on entering the board in a new game.
fn counters_left_out(game: &MegaZeux) -> Option<String> {
    let new_game = blank_world(&GAME);
    let on_entry =
        |name| if name == "time" { game.setting("time-limit") } else { new_game.setting(name) };
    let counters = GAME.settings.iter().filter(|setting| setting.group == Player);
    let names = counters.map(|setting| setting.field.name.as_str());
    let mut lost: Vec<_> = names.filter(|&name| game.setting(name) != on_entry(name)).collect();
    lost.extend(game.key_colors().next().map(|_| "keys"));
    (!lost.is_empty()).then(|| format!("The file cannot hold the player's {}.", listed(&lost)))
}

fn is_held(name: &str) -> bool {
    board::SETTINGS.iter().any(|(_, held)| *held == name)
        || matches!(name, "overlay-mode" | "viewport-width" | "viewport-height")
}

/// What the scene's own lines add to the cells.
fn read_lines(
    simulation: &Simulation,
    size: Size,
    notices: &mut Vec<String>,
) -> (Records, Option<Overlay>) {
    let (mut records, mut overlay, mut lost) = (Records::default(), None, Vec::new());
    for edit in edits_so_far(simulation) {
        let Edit::Directive(Directive { keyword, fields, body }) = edit else { continue };
        let whole = |name| fields.whole(name).unwrap_or(0);
        let [number, glyph, color] = ["number", "glyph", "color"].map(|name| whole(name) as u8);
        match *keyword {
            "robot" => drop(records.robot_glyphs.insert(number, glyph)),
            "sensor" => drop(records.sensor_glyphs.insert(number, glyph)),
            "scroll" => drop(records.scroll_texts.insert(number, body.clone())),
            "overlay" => {
                let Overlay { glyphs, colors, .. } = overlay.get_or_insert_with(|| Overlay {
                    mode: simulation.world().setting("overlay-mode").byte(),
                    glyphs: vec![SEE_THROUGH; size.area() as usize],
                    colors: vec![BLANK[1]; size.area() as usize],
                });
                let text = fields.get("glyphs").map_or(&[][..], Value::text);
                if has_accents(text) && whole("sprites") == 0 {
                    lost.push("overlay's accented letters");
                }
                let start = (whole("y") * size.width + whole("x")) as usize;
                glyphs[start..][..text.len()].copy_from_slice(text);
                colors[start..][..text.len()].fill(color);
            }
            "glyph" => lost.push("character set"),
            "palette" => lost.push("palette"),
            "look" => lost.push("look table"),
            _ => {}
        }
    }
    lost.sort_unstable();
    lost.dedup();
    if !lost.is_empty() {
        notices.push(format!("A board file cannot hold the {}.", listed(&lost)));
    }
    (records, overlay.filter(|overlay| overlay.mode != 0))
}

fn board_properties(simulation: &Simulation, size: Size, overlay: Option<&Overlay>) -> Properties {
    let world = simulation.world();
    let mut stated = Properties::default();
    stated.set_word(board::WIDTH, size.width as u16).set_word(board::HEIGHT, size.height as u16);
    stated.set(board::OVERLAY_MODE, &[overlay.map_or(0, |overlay| overlay.mode)]);
    stated.set(board::SAVE_MODE, &[0]).set_word(board::VERSION, Version::V293.0);

    let width = world.setting("viewport-width").whole().min(size.width);
    let height = world.setting("viewport-height").whole().min(size.height);
    let centred = [
        (board::VIEWPORT_X, (SCREEN.width - width) / 2),
        (board::VIEWPORT_Y, (SCREEN.height - height) / 2),
        (board::VIEWPORT_WIDTH, width),
        (board::VIEWPORT_HEIGHT, height),
    ];
    let exits = board::EXITS.map(|key| (key, NO_BOARD.into()));
    let settings = board::SETTINGS.map(|(key, name)| (key, world.setting(name).whole()));
    for (key, number) in centred.into_iter().chain(exits).chain(settings) {
        match key {
            board::TIME_LIMIT => stated.set_word(key, number as u16),
            _ => stated.set(key, &[number as u8]),
        };
    }
    stated
}

/// The engine wants a record for each robot, scroll and sensor, numbered from 1 without gaps.
fn write_records(
    cells: &mut [Cell],
    records: &Records,
    stated: &mut Properties,
    notices: &mut Vec<String>,
) -> Members {
    type Writer = fn(&Records, u8) -> Properties;
    let kinds: [(&str, u16, &[Id], &str, Writer); 3] = [
        ("r", board::ROBOTS, &[Id::ROBOT, Id::PUSHABLE_ROBOT], "robots", robot),
        ("sc", board::SCROLLS, &[Id::SIGN, Id::SCROLL], "signs and scrolls", scroll),
        ("se", board::SENSORS, &[Id::SENSOR], "sensors", sensor),
    ];
    let mut members = Vec::new();
    for (prefix, count_key, ids, what, write) in kinds {
        let is_of_kind = |layer: &&mut [u8; 3]| ids.iter().any(|&id| id.0 == layer[0]);
        let mut layers: Vec<_> = cells.iter_mut().flatten().filter(is_of_kind).collect();
        layers.sort_by_key(|[_, _, number]| *number);
        let surplus = layers.split_off(layers.len().min(u8::MAX.into()));
        stated.set(count_key, &[layers.len() as u8]);
        if count_key == board::ROBOTS && !layers.is_empty() {
            let robots = counted(layers.len(), "robot has", "robots have");
            notices.push(format!("{robots} an empty program, since a scene holds no Robotic."));
        }
        for (number, [_, _, param]) in (1..=u8::MAX).zip(layers) {
            members.push((format!("{prefix}{number:02X}"), write(records, *param).to_bytes()));
            *param = number;
        }
        if !surplus.is_empty() {
            let count = surplus.len();
            notices.push(format!("A board holds 255 {what}; the other {count} become walls."));
        }
        for [id, _, param] in surplus {
            (*id, *param) = (Id::SOLID.0, 0);
        }
    }
    members
}

fn robot(records: &Records, number: u8) -> Properties {
    // The engine finds a robot's position from the board.
    const POSITION: [u16; 2] = [0x03, 0x04];
    let mut record = with_glyph(records.robot_glyphs.get(&number).unwrap_or(&DEFAULT_ROBOT_GLYPH));
    record.set_word(POSITION[0], 0).set_word(POSITION[1], 0);
    record.set(properties::PROGRAM, &EMPTY_PROGRAM);
    record
}

fn sensor(records: &Records, number: u8) -> Properties {
    const ROBOT_TO_TELL: u16 = 0x03;
    let mut record =
        with_glyph(records.sensor_glyphs.get(&number).unwrap_or(&DEFAULT_SENSOR_GLYPH));
    record.set(ROBOT_TO_TELL, &[]);
    record
}

fn with_glyph(glyph: &u8) -> Properties {
    let mut record = Properties::default();
    record.set(properties::TITLE, &[]).set(properties::GLYPH, &[*glyph]);
    record
}

fn scroll(records: &Records, number: u8) -> Properties {
    const LINE_COUNT: u16 = 0x01;
    let body = records.scroll_texts.get(&number).map_or(&[][..], Vec::as_slice);
    let lines = body.strip_suffix(b"\r").unwrap_or(body).split(|&code| code == b'\r');
    let mut text = vec![SCROLL_START];
    for line in lines.clone() {
        // These two codes would end the text or the line.
        text.extend(line.iter().map(|&code| if matches!(code, 0 | b'\n') { b' ' } else { code }));
        text.push(b'\n');
    }
    text.push(0);
    let mut record = Properties::default();
    record.set_word(LINE_COUNT, lines.count() as u16).set(properties::SCROLL_TEXT, &text);
    record
}

/// The zip follows the header, and its offsets count from the start of the file.
fn pack(members: Members) -> zip::result::ZipResult<Vec<u8>> {
    let mut file = Cursor::new(Vec::new());
    file.write_all(&[BOARD_MARK])?;
    file.write_all(&Version::V293.magic())?;
    let mut zip = ZipWriter::new(file);
    for (ending, bytes) in members {
        zip.start_file(format!("b00{ending}"), SimpleFileOptions::default())?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
