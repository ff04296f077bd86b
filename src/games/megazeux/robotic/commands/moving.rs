//! Commands that move a robot. None of them sends `thud` or `edge`.

use crate::games::megazeux::robotic::directions::{of_letter, shifted};
use crate::games::megazeux::robotic::placing::Named;
use crate::games::megazeux::robotic::prelude::*;
use crate::games::megazeux::robotic::turn::step;

/// The direction is resolved on every visit, even the last.
pub fn go(game: &mut Tick, line: &Line) -> Flow {
    let direction = game.direction(line, 0);
    if game.me().progress >= game.number(&line[1]) {
        return Flow::Next;
    }
    game.me_mut().progress += 1;
    if let Some(direction) = direction {
        step(game, direction, Motive::Commanded);
    }
    Flow::End
}

/// `/` and `persistent go`.
pub fn follow_route(game: &mut Tick, line: &Line) -> Flow {
    let progress = game.me().progress;
    let letter = game.text(&line[0], &mut Text::new()).get(progress as usize).map_or(0, |it| *it);
    let direction = of_letter(letter);
    if direction.is_none() && !letter.eq_ignore_ascii_case(&b'i') {
        return Flow::Next;
    }
    game.me_mut().progress += 1;
    if let Some(direction) = direction
        && step(game, direction, Motive::Commanded).is_none()
    {
        if line.op() == Op::PERSISTENT_GO {
            game.me_mut().progress -= 1;
        }
        if game.neighbour(game.run.origin, direction).is_some() {
            game.run.origin = shifted(game.run.origin, direction, 1);
        }
    }
    Flow::End
}

/// `try`
pub fn attempt(game: &mut Tick, line: &Line) -> Flow {
    let Some(direction) = game.direction(line, 0) else { return Flow::Next };
    match step(game, direction, Motive::Commanded) {
        Some(_) => Flow::Yield,
        None => game.jump(line.last()),
    }
}

pub fn go_to(game: &mut Tick, line: &Line) -> Flow {
    let (from, to) = (game.here(), game.fitted_place(line, 0));
    let robot = game.board.top(from).with_param(game.run.me);
    if to != from && game.place(to, Named::exactly(robot)) {
        game.report_move(from, to, Cause::Leapt { id: robot.id });
        game.board.take(from);
        game.run.origin = game.board.point(to);
    }
    Flow::Yield
}
