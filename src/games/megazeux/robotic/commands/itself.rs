//! Commands that end a robot, turn it into something else, or copy it.

use crate::games::megazeux::elements::explosion;
use crate::games::megazeux::robotic::placing::{Named, blend};
use crate::games::megazeux::robotic::prelude::*;

/// `die`, `die item` and `explode`. The global robot stays on the line.
pub fn die(game: &mut Tick, line: &Line) -> Flow {
    if game.is_global() {
        return Flow::End;
    }
    let here = game.here();
    if line.op() == Op::EXPLODE {
        let blast = explosion::of_size((game.argument(line, 0) as u8).wrapping_sub(1));
        game.rewrite(here, Layer { color: game.board.color(here), ..blast });
    } else {
        game.remove(here);
    }
    game.me_mut().exists = false;
    if line.op() == Op::DIE_ITEM {
        game.move_player_to(here, Cause::Summoning);
    }
    Flow::End
}

/// `become`
pub fn turn_into(game: &mut Tick, line: &Line) {
    let (here, Named { color, id, param }) = (game.here(), game.named(line, 0));
    let old = game.board.top(here);
    let param = if id.is_robot() { old.param } else { param as u8 };
    game.rewrite(here, Layer::new(id, blend(color, old.color), param));
    if id.is_robot() {
        return;
    }
    game.me_mut().exists = false;
    if id.is_object() {
        game.remove(here);
    } else if id.is(Floor) {
        game.board.set_under(here, Layer::BLANK);
    }
}

/// A duplicate of the running robot, with its ID and its colour, if a number is free.
pub fn twin(game: &mut Tick, bound_for: Place) -> Option<Layer> {
    let body = if game.is_global() { Layer::fresh(Id::ROBOT) } else { game.board.top(game.here()) };
    let (robot, origin) = (game.me().duplicate(), game.board.point(bound_for));
    game.spend_on(game.board.cast.robots.len() + game.me().stack.len());
    game.board.cast.add_robot(robot, origin).map(|number| body.with_param(number))
}

pub fn duplicate(game: &mut Tick, place: Place) {
    if game.board.id(place) != Id::PLAYER
        && let Some(twin) = twin(game, place)
    {
        game.place(place, Named::exactly(twin));
    }
}

/// Onto its own cell, it starts again.
pub fn duplicate_at(game: &mut Tick, line: &Line) {
    let cell = game.fitted(line, 0);
    if cell != game.run.origin {
        return duplicate(game, game.board.place(cell));
    }
    (game.me_mut().position, game.run.has_jumped) = (1, true);
}

/// With no source, it holds until there is one.
pub fn copy_robot(game: &mut Tick, line: &Line) -> Flow {
    let place = match line.op() {
        Op::COPYROBOT_XY => Some(game.fitted_place(line, 0)),
        Op::COPYROBOT_DIR => game.beside(line, 0).filter(|_| !game.is_global()),
        _ => None,
    };
    let (cast, me) = (&game.board.cast, game.run.me);
    let source = match line.op() {
        Op::COPYROBOT_NAMED => match game.text(&line[0], &mut Text::new()) {
            name if cast.is_named(GLOBAL, name) => Some(GLOBAL),
            name => cast.first_named(name).filter(|&number| number != me),
        },
        _ => place.and_then(|place| cast.number_of(game.board.top(place))),
    };
    let Some(source) = source else { return Flow::End };
    let mut copy = cast.robots[usize::from(source)].duplicate();
    // The original frees the program before it copies it.
    if source == me {
        copy.load(Arc::default());
    }
    (copy.rank, copy.cell) = (game.board.cast.new_rank(), game.me().cell);
    if game.is_global() {
        copy.name = game.me().name.clone();
    }
    *game.me_mut() = copy;
    Flow::End
}
