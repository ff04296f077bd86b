//! From a scene to a board, a world or a saved game.

use std::io::Cursor;

use binrw::BinWriterExt;

use super::layout::{HEADER_BYTES, Header, WORLD_MARK};
use super::{board, seating, stand_ins};
use crate::catalogue::SettingGroup;
use crate::engine::Simulation;
use crate::formats::export::{Exported, fitted_title, settings_left_out};
use crate::formats::notices::{counted, listed};
use crate::formats::{FileError, Result};
use crate::games::zzt::files::data::{BoardData, FULL_SIZE, Inventory, Pos, WorldData};
use crate::games::zzt::{GAME, Zzt};

/// ZZT's buffer for one board. A longer board loads, but spoils memory when it is left.
const SAFE_BOARD_BYTES: usize = 20_000;
const MOST_BOARDS: usize = 101;
const TITLE_BYTES: usize = 50;

pub fn write_board(simulation: &Simulation, _name: &str) -> Result<Exported> {
    let mut notices = Vec::new();
    let world = world_of(simulation, &mut notices);
    let bytes = stored_board(&world, world.current_board, &mut notices)?;
    if world.boards.len() > 1 {
        notices.push("A board file is one board; the scene's others are left out.".into());
    }
    if world.inventory != Inventory::default() {
        notices.push("A board file cannot hold the player's counters, keys and flags.".into());
    }
    notices.extend(settings_left_out(simulation, is_held));
    Ok(Exported { bytes, notices })
}

pub fn write_world(simulation: &Simulation, name: &str) -> Result<Exported> {
    let mut exported = write_all_boards(simulation, name, false)?;
    if simulation.world().board_index() == 0 {
        let notice = "ZZT runs board 0 as the title screen, so it will have moved on when play \
            starts. A .SAV starts it untouched.";
        exported.notices.push(notice.into());
    }
    Ok(exported)
}

pub fn write_saved_game(simulation: &Simulation, name: &str) -> Result<Exported> {
    write_all_boards(simulation, name, true)
}

fn write_all_boards(simulation: &Simulation, name: &str, is_saved_game: bool) -> Result<Exported> {
    let mut notices = Vec::new();
    let mut world = world_of(simulation, &mut notices);
    // ZZT loads a world again by its stored name as play starts. A saved game names its world.
    if world.name.is_empty() || !is_saved_game {
        let is_plain = |byte: &u8| byte.is_ascii_graphic();
        world.name =
            name.to_ascii_uppercase().bytes().filter(is_plain).collect::<Vec<_>>()[..].into();
    }
    let mut header = Cursor::new(Vec::new());
    header.write_le(&(WORLD_MARK, Header::of(&world, is_saved_game)))?;
    let mut bytes = header.into_inner();
    bytes.resize(HEADER_BYTES, 0);
    for index in 0..world.boards.len() {
        bytes.extend(stored_board(&world, index, &mut notices)?);
    }
    let game: &Zzt = simulation.world_as().expect("the target is this game's");
    let blank = game.boards.iter().filter(|board| board.is_left_out).count();
    if blank > 0 {
        let boards = counted(blank, "board", "boards");
        notices.push(format!("The scene lacks {boards} of its world, which the file has blank."));
    }
    if world.boards.len() > MOST_BOARDS {
        let count = world.boards.len();
        notices
            .push(format!("The world has {count} boards, and ZZT 3.2 has room for {MOST_BOARDS}."));
    }
    notices.extend(settings_left_out(simulation, is_held));
    Ok(Exported { bytes, notices })
}

/// A board without a title of its own takes the scene's, unless that is the world's name.
fn world_of(simulation: &Simulation, notices: &mut Vec<String>) -> WorldData {
    let mut world = WorldData::of(simulation).expect("the target is this game's");
    let title = simulation.scene().title().filter(|_| world.name.is_empty());
    let own = &mut world.boards[world.current_board].info.title;
    if let Some(title) = title.filter(|_| own.is_empty()) {
        *own = fitted_title(title, TITLE_BYTES, notices)[..].into();
    }
    notices.extend(stand_ins::replace_written_elements(&mut world, simulation));
    for (index, board) in world.boards.iter_mut().enumerate() {
        let is_in_play = index == world.current_board;
        if is_in_play && simulation.now() > 0 {
            seating::keep_what_the_player_waits_on(board);
        }
        if is_in_play && !simulation.world().has_player() || board.stats[0].0.pos == Pos::NOWHERE {
            let notice = seating::make_room_for_player(board).to_string();
            if !notices.contains(&notice) {
                notices.push(notice);
            }
        }
    }
    world
}

/// With its size.
fn stored_board(world: &WorldData, index: usize, notices: &mut Vec<String>) -> Result<Vec<u8>> {
    let content = board::write(&world.boards[index])?;
    notices.extend(losses(&world.boards[index], &content).map(|it| format!("Board {index} {it}.")));
    let length = content.len();
    let size = u16::try_from(length).map_err(|_| {
        FileError(format!(
            "board {index} takes {length} bytes, and the format ends at {}",
            u16::MAX
        ))
    })?;
    if length > SAFE_BOARD_BYTES {
        let limit = SAFE_BOARD_BYTES;
        notices
            .push(format!("Board {index} takes {length} bytes; ZZT 3.2 may crash above {limit}."));
    }
    let filled = "ZZT's boards are 60 by 25 cells, so solid wall fills the rest.".to_string();
    if world.boards[index].size != FULL_SIZE && !notices.contains(&filled) {
        notices.push(filled);
    }
    Ok([&size.to_le_bytes()[..], &content].concat())
}

/// What a board comes back without, when its bytes are read again.
fn losses(own: &BoardData, content: &[u8]) -> Option<String> {
    let Ok(copy) = board::read_any(content) else {
        return Some("is more than the format can hold, and will not load".into());
    };
    let changed = own.stats.iter().zip(&copy.stats).filter(|(own, copy)| own != copy).count();
    let lost = [
        (own.tiles != copy.tiles).then(|| "cells".to_string()),
        (own.info != copy.info).then(|| "settings".to_string()),
        (changed > 0).then(|| counted(changed, "stat", "stats")),
    ];
    let lost: Vec<_> = lost.into_iter().flatten().collect();
    (!lost.is_empty()).then(|| format!("does not come back the same in its {}", listed(&lost)))
}

/// ZZT rolls the tick counter when play starts, and asks the PC for the time.
fn is_held(name: &str) -> bool {
    let group = GAME.setting(name).map(|setting| setting.group);
    !matches!(group, Some(SettingGroup::Rule | SettingGroup::Drawing))
        && !matches!(name, "counter" | "time-of-day")
}
