//! Commands that change counters, the player's items and their keys.

use crate::games::megazeux::robotic::counters::{BuiltIn, Change, ITEMS, Meaning};
use crate::games::megazeux::robotic::prelude::*;
use crate::games::megazeux::robotic::robot::STOPPED;
use crate::games::megazeux::robotic::strings;

/// `set`, `inc` and `dec`.
pub fn assign(game: &mut Tick, line: &Line, change: Change) -> Flow {
    game.run.last_label = STOPPED;
    if let Operand::Text(_) = line[0] {
        return assign_by_name(game, line, change);
    } else if let Some(flow) = name_a_file(game, line, change) {
        return flow;
    }
    game.change(&line[0], change, game.number(&line[1]));
    Flow::Next
}

#[inline(never)]
fn assign_by_name(game: &mut Tick, line: &Line, change: Change) -> Flow {
    let mut buffer = Text::new();
    let name = game.borrowed_text(&line[0], &mut buffer);
    if !strings::is_name(name) {
        return name_a_file(game, line, change).unwrap_or_else(|| {
            game.change_named(name, game.run.me, change, game.number(&line[1]));
            Flow::Next
        });
    }
    match change {
        Change::Set => strings::commands::set(game, name, &line[2]),
        Change::Add => strings::commands::append(game, name, &line[2]),
        _ => strings::commands::shorten(game, name, game.argument(line, 1)),
    }
    Flow::Next
}

/// The first argument of `set "a.txt" "fread_open"` is no counter. No program reaches a file.
#[inline]
fn name_a_file(game: &Tick, line: &Line, change: Change) -> Option<Flow> {
    let BuiltIn { meaning, .. } = match &line[1] {
        _ if change != Change::Set => return None,
        Operand::BuiltIn(counter, _) => *counter,
        name @ Operand::Text(_) => built_in_named(game, name)?,
        _ => return None,
    };
    match meaning {
        Meaning::SavedGame if game.settings.version < V290 => Some(Flow::Yield),
        Meaning::SavedGame | Meaning::File | Meaning::FileOfRobot => Some(Flow::Next),
        _ => None,
    }
}

#[inline(never)]
fn built_in_named(game: &Tick, name: &Operand) -> Option<BuiltIn> {
    game.built_in(game.text(name, &mut Text::new()))
}

pub fn by(game: &mut Tick, line: &Line, change: Change, amount: i32) {
    game.run.last_label = STOPPED;
    game.change(&line[0], change, amount);
}

pub fn at_random(game: &mut Tick, line: &Line, change: Change) {
    let Point { x: one, y: other } = game.pair(line, 1);
    let roll = if one == other { 0 } else { game.random.up_to(one.abs_diff(other)) };
    by(game, line, change, one.min(other).wrapping_add_unsigned(roll));
}

/// `give`, `take` and `trade`.
pub fn trade(game: &mut Tick, line: &Line) -> Flow {
    let offer = |place| {
        let (item, name) = ITEMS[line.stored(place + 1) as usize % ITEMS.len()];
        Some((item, name.as_bytes(), game.argument(line, place)))
    };
    let (given, taken) = match line.op() {
        Op::GIVE => (offer(0), None),
        Op::TRADE => (offer(0), offer(2)),
        _ => (None, offer(0)),
    };
    game.run.last_label = STOPPED;
    if taken.is_some_and(|(item, _, amount)| item.of(game) < amount) {
        return game.jump_if(line.op() != Op::TAKE, line);
    }
    for (offer, change) in [(taken, Change::Subtract), (given, Change::Add)] {
        if let Some((_, name, amount)) = offer {
            game.change_named(name, game.run.me, change, amount);
        }
    }
    Flow::Next
}

pub fn hand_key(game: &mut Tick, line: &Line) -> Flow {
    let (color, keys) = (game.argument(line, 0) as u8, &mut game.player.keys);
    let gives = matches!(line.op(), Op::GIVEKEY | Op::GIVEKEY_OR);
    let is_done = if gives { keys.add(color) } else { keys.spend(color) };
    game.jump_if(!is_done && matches!(line.op(), Op::GIVEKEY_OR | Op::TAKEKEY_OR), line)
}
