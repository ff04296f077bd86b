//! Commands that steer a program.

use crate::games::megazeux::robotic::directions::cardinal;
use crate::games::megazeux::robotic::labels::{self, Manner};
use crate::games::megazeux::robotic::prelude::*;
use crate::games::megazeux::robotic::robot::{STOPPED, Wakefulness, name_of};

/// Before 2.80, to meet the same label twice ends the run.
#[inline]
pub fn label(game: &mut Tick) -> Flow {
    let position = game.run.position;
    let repeats = game.settings.version.is_dos()
        && game.me().op_at(position) == Op::LABEL
        && std::mem::replace(&mut game.run.last_label, position) == position;
    if repeats { Flow::End } else { Flow::Uncounted }
}

pub fn end(game: &mut Tick) -> Flow {
    let robot = game.me_mut();
    (robot.position, robot.progress) = (STOPPED, 0);
    rest(game)
}

pub fn wait(game: &mut Tick, line: &Line) -> Flow {
    if game.me().progress >= i32::from(game.argument(line, 0) as u8) {
        return Flow::Next;
    }
    game.me_mut().progress += 1;
    rest(game)
}

/// A robot that did nothing else in this turn is idle.
fn rest(game: &mut Tick) -> Flow {
    if game.run.is_first_line {
        game.me_mut().wakefulness = Wakefulness::Idle;
    }
    Flow::End
}

pub fn comment(game: &mut Tick, line: &Line) {
    if line.sign(0) == Some(b'@') {
        let name = name_of(game.text(&line[0], &mut Text::new()));
        let rank = game.board.cast.new_rank();
        let robot = game.me_mut();
        (robot.name, robot.rank) = (name, rank);
    }
}

/// `zap` starts from the first of a label's lines, and `restore` from the last.
pub fn zap_or_restore(game: &mut Tick, line: &Line) {
    let (program, mut count) = (game.me().program.clone(), game.argument(line, 1));
    let positions = program.positions_named(game.text(&line[0], &mut Text::new()));
    game.spend_on(positions.len());
    for index in 0..positions.len() {
        let (position, wanted) = match line.op() {
            Op::ZAP => (positions[index], Op::LABEL),
            _ => (positions[positions.len() - 1 - index], Op::ZAPPED_LABEL),
        };
        if count > 0 && game.me().op_at(position) == wanted {
            game.me_mut().flip(position);
            count -= 1;
        }
    }
}

pub fn repeat(game: &mut Tick, line: &Line) {
    let last = game.argument(line, 0);
    game.run.last_label = STOPPED;
    let robot = game.me_mut();
    if robot.loopcount < last {
        robot.position = line.stored(1) as u32;
    }
    robot.loopcount = robot.loopcount.wrapping_add(1);
}

pub fn abort_loop(game: &mut Tick, line: &Line) {
    if let end @ 1.. = line.stored(0) {
        game.me_mut().position = end as u32;
    }
}

pub fn send(game: &mut Tick, line: &Line) {
    let mut label = Text::new();
    game.text(line.last(), &mut label);
    let place = match line.op() {
        Op::SEND_DIR => game.beside(line, 0),
        Op::SEND_XY => Some(game.fitted_place(line, 0)),
        Op::SEND_DIR_OF_PLAYER => {
            let player = game.player_cell();
            let direction = cardinal(game.resolve(line.stored(0) as u8, player));
            direction.and_then(|direction| game.neighbour(player, direction))
        }
        _ => {
            labels::send_by_name(game, game.text(&line[0], &mut Text::new()), &label);
            None
        }
    };
    if let Some(number) = place.and_then(|place| game.board.cast.number_of(game.board.top(place))) {
        let manner = if number == game.run.me { Manner::Own } else { Manner::Plain };
        labels::send(game, number, &label, manner);
    }
    game.run.has_jumped = game.me().position != game.run.position;
}
