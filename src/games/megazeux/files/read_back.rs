//! Opens an export as the game would, and says what has not come back.

use super::capture::Capture;
use crate::catalogue::SettingGroup::Player;
use crate::engine::Simulation;
use crate::formats::export::edits_so_far;
use crate::formats::limits::Budget;
use crate::formats::notices::{counted, listed};
use crate::formats::{Choice, Result};
use crate::games::megazeux::board::{Board, Layer, Place};
use crate::games::megazeux::{GAME, Id, MegaZeux};
use crate::geometry::Point;
use crate::ruleset::Observe;
use crate::scene::Edit;

/// A file has these as they are in force, which need not be as the scene states them.
const FITTED: &str =
    "viewport-x viewport-y viewport-width viewport-height first-board title-screen";

pub fn differences(simulation: &Simulation, bytes: &[u8], is_world: bool) -> Vec<String> {
    let again = match reopen(bytes, is_world) {
        Ok(again) => again,
        Err(error) => {
            return vec![format!("The file could not be read back and compared: {error}.")];
        }
    };
    let (game, again) = (Capture::original(simulation), Capture::original(&again));
    let (mut kept, mut lost, mut notices) = (stated_settings(simulation), Vec::new(), Vec::new());
    let mut compare = |game: &MegaZeux, again: &MegaZeux, board: &str| {
        lost.extend(kept.extract_if(.., |name| game.setting(name) != again.setting(name)));
        notices.extend(cells_changed(&game.board, &again.board, board));
    };
    if is_world && game.robotic.boards.count() > 1 {
        for number in 0..game.robotic.boards.count() {
            let board = format!(" of board {number}");
            compare(&game.with_board(number), &again.with_board(number), &board);
        }
    } else {
        compare(game, again, "");
    }
    if !lost.is_empty() {
        notices.push(format!("The file cannot hold these settings: {}.", listed(&lost)));
    }
    notices.extend(counters_left_out(game, again));
    notices
}

/// The file as a game of it starts.
fn reopen(bytes: &[u8], is_world: bool) -> Result<Simulation> {
    let read = if is_world { super::read_world } else { super::read_board };
    let file = read("", bytes, &mut Budget::default())?;
    Ok(file.import(&Choice { board: file.start, plain: true, ..Choice::default() })?.simulation)
}

fn stated_settings(simulation: &Simulation) -> Vec<&str> {
    let mut stated = Vec::new();
    for edit in edits_so_far(simulation) {
        if let Edit::Set(name, _) = edit
            && GAME.setting(name).is_some_and(|setting| setting.group != Player)
            && !FITTED.split(' ').any(|fitted| *name == fitted)
            && !stated.contains(&name.as_str())
        {
            stated.push(name.as_str());
        }
    }
    stated
}

/// The board that comes back may have further rows, for a player.
fn cells_changed(own: &Board, again: &Board, board: &str) -> Option<String> {
    let is_same = |place: Place| {
        let layers = [(own.top(place), again.top(place)), (own.under(place), again.under(place))];
        layers.into_iter().all(|(one, other)| is_same_thing(own, one, again, other))
    };
    let has_room =
        again.size().width == own.size().width && again.size().height >= own.size().height;
    let mut changed = own.places().filter(|&place| !has_room || !is_same(place));
    let Point { x, y } = own.point(changed.next()?);
    let cells = counted(1 + changed.count(), "cell", "cells");
    Some(format!("The file differs from the scene in {cells}{board}, starting at {x}, {y}."))
}

/// The numbers of robots, scrolls and sensors may change, as long as what they stand for does not.
fn is_same_thing(own: &Board, one: Layer, again: &Board, other: Layer) -> bool {
    let program = |board: &Board, layer: Layer| {
        board.cast.robot(layer.param).map_or_else(Vec::new, |robot| robot.commands())
    };
    match one.id {
        // A scene's own element has had its notice.
        id if Id::from_number(id.0).is_none() => true,
        id if (id, one.color) != (other.id, other.color) => false,
        id if id.is_robot() => program(own, one) == program(again, other),
        Id::SIGN | Id::SCROLL | Id::SENSOR => true,
        _ => one.param == other.param,
    }
}

/// Names what the player has, and would not have in a new game of the file.
fn counters_left_out(game: &MegaZeux, again: &MegaZeux) -> Option<String> {
    let counters = GAME.settings.iter().filter(|setting| setting.group == Player);
    let names = counters.map(|setting| setting.field.name.as_str());
    let mut lost: Vec<_> = names.filter(|name| game.setting(name) != again.setting(name)).collect();
    lost.extend(game.key_colors().next().map(|_| "keys"));
    (!lost.is_empty()).then(|| format!("The file cannot hold the player's {}.", listed(&lost)))
}
