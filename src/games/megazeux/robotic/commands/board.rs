//! Commands that put, move and change things on the board.

use crate::games::megazeux::elements::rotator;
use crate::games::megazeux::robotic::directions::{BENEATH, cardinal};
use crate::games::megazeux::robotic::placing::*;
use crate::games::megazeux::robotic::prelude::*;
use crate::games::megazeux::robotic::program::IMAGE_FILE;
use crate::games::megazeux::robotic::{images, sprites};

/// Of `move all`.
const GAIT: Gait = Gait::GRINDING.transporting();
/// Cleared in the param of what `change` makes an Explosion.
const HIGH_STAGES: Bits = Bits::new(2..=3);

pub fn put_at(game: &mut Tick, line: &Line) -> Flow {
    if line.stored(1) == i32::from(IMAGE_FILE) && line.sign(0) == Some(b'@') {
        return images::put(game, line);
    }
    let thing = game.named(line, 0);
    if thing.id == sprites::SPRITE {
        sprites::commands::put(game, thing, game.pair(line, 3));
    } else if !thing.id.is_object() {
        game.place(game.fitted_place(line, 3), thing);
        game.run.is_resurveying = true;
    }
    Flow::Next
}

pub fn put_beside(game: &mut Tick, line: &Line) {
    let (thing, direction) = (game.named(line, 0), line.stored(3));
    if !thing.id.is_object() {
        if direction == i32::from(BENEATH) && game.settings.version < V270 {
            return;
        }
        game.place_towards(game.run.origin, direction, thing);
    }
    game.run.is_resurveying = true;
}

pub fn put_by_player(game: &mut Tick, line: &Line) {
    let (thing, player) = (game.named(line, 0), game.player_cell());
    if !thing.id.is_object() {
        game.run.weights = game.weights(player);
        game.place_towards(player, line.stored(3), thing);
    }
    game.run.is_resurveying = true;
}

pub fn copy_cell(game: &mut Tick, from: Place, to: Place) {
    let (source, cell) = (game.board.top(from), game.board.point(to));
    if source.id != Id::PLAYER
        && game.board.id(to) != Id::PLAYER
        && let Some(copy) = super::blocks::replica(game, source, cell)
    {
        game.place(to, Named::exactly(copy));
    }
}

pub fn copy_beside(game: &mut Tick, line: &Line) {
    if let (Some(from), Some(to)) = (game.beside(line, 0), game.beside(line, 1)) {
        copy_cell(game, from, to);
        game.run.is_resurveying = true;
    }
}

/// The second direction is resolved first.
pub fn switch(game: &mut Tick, line: &Line) {
    if let (Some(other), Some(one)) = (game.beside(line, 1), game.beside(line, 0))
        && one != other
    {
        let (first, second) = (game.board.top(one), game.board.top(other));
        game.report_displacing(one, other, Cause::Switched { id: first.id });
        game.report_move(other, one, Cause::Switched { id: second.id });
        game.board.set_top(other, first);
        game.board.set_top(one, second);
        game.run.is_resurveying = true;
    }
}

pub fn push(game: &mut Tick, line: &Line) {
    if let Some(direction) = game.direction(line, 0)
        && let Some(first) = game.neighbour(game.run.origin, direction)
        && movement::slides(game, game.board.id(first), direction)
    {
        movement::push(game, game.here(), direction);
        game.run.is_resurveying = true;
    }
}

/// Only the four plain directions work. The door may push the robot as it swings.
pub fn open(game: &mut Tick, line: &Line) {
    game.direction(line, 0);
    let side = cardinal(line.stored(0) as u8);
    let Some(there) = side.and_then(|side| game.neighbour(game.run.origin, side)) else { return };
    let (here, door) = (game.here(), game.board.top(there));
    let (Id::DOOR | Id::GATE, Some(touch)) = (door.id, door.id.when_touched()) else { return };
    let body = game.board.top(here);
    game.board.set_top(here, body.with_id(Id::PUSHABLE_ROBOT));
    touch(game, there, door);
    let here = game.me().cell.filter(|_| body.param == game.run.me).unwrap_or(here);
    let top = game.board.top(here);
    if top.id == Id::PUSHABLE_ROBOT {
        game.board.set_top(here, top.with_id(body.id));
    }
    (game.run.origin, game.run.is_resurveying) = (game.board.point(here), true);
}

pub fn rotate(game: &mut Tick, is_clockwise: bool) {
    rotator::turn_ring(game, game.here(), is_clockwise);
    game.run.is_resurveying = true;
}

/// Those at the front go first.
pub fn move_all(game: &mut Tick, line: &Line) -> Flow {
    let (wanted, version) = (game.named(line, 0), game.settings.version);
    let Some(direction) = game.direction(line, 3) else { return Flow::Yield };
    let (cells, heading) =
        (game.board.size().area() as usize, Heading::new(direction, Motive::Commanded));
    let goes_forwards = matches!(direction, Direction::North | Direction::West);
    game.spend_on_board();
    for index in 0..cells {
        let place = Place(if goes_forwards { index } else { cells - 1 - index });
        if wanted.matches(game.board.top(place), version) && game.spend(1) {
            movement::step(game, place, heading, GAIT);
        }
    }
    Flow::Yield
}

pub fn change(game: &mut Tick, line: &Line) {
    let (mut old, mut new) = (game.named(line, 0), game.named(line, 3));
    let version = game.settings.version;
    if !may_change(old.id, new.id) {
        return;
    }
    let kind = |id| if id == Id::OPEN_DOOR { Id::DOOR } else { unswirled(id) };
    old.id = kind(old.id);
    new.param = match new.id {
        Id::ICE | Id::LAVA | Id::ENERGIZER | Id::FIRE | Id::LIFE => 0,
        Id::CLOCKWISE_ROTATOR | Id::COUNTER_CLOCKWISE_ROTATOR => 0,
        Id::EXPLOSION => HIGH_STAGES.cleared(new.param as u8).into(),
        id if id.0 > Id::SENSOR.0 => ANY_PARAM,
        _ if version.is_dos() => new.param.min(ANY_PARAM),
        _ => new.param,
    };
    let keeps_background = version.is_dos() && new.color < 0 && new.color & FOREGROUND_ONLY != 0;
    let color = |old: u8| match new.color {
        color if keeps_background => color as u8 | old & 0xf0,
        color => blend(if version.is_dos() { dos_color(color) } else { color }, old),
    };

    game.run.is_resurveying = true;
    game.spend_on_board();
    for place in game.board.places() {
        let top = game.board.top(place);
        if !old.matches(top.with_id(kind(top.id)), version) || !game.spend(1) {
            continue;
        }
        if !new.id.is_object() {
            game.delete(top);
        }
        if new.id != Id::SPACE {
            let param = if new.param == ANY_PARAM { top.param } else { new.param as u8 };
            game.rewrite(place, Layer::new(new.id, color(top.color), param));
            continue;
        }
        game.remove(place);
        let uncovered = game.board.top(place);
        if uncovered.id == Id::SPACE {
            game.board.set_top(place, Layer { color: color(top.color), ..uncovered });
        }
    }
}

/// Nothing gains a number that it does not have.
fn may_change(old: Id, new: Id) -> bool {
    match new {
        Id::PLAYER => false,
        Id::ROBOT | Id::PUSHABLE_ROBOT => old.is_robot(),
        Id::SENSOR => old == Id::SENSOR,
        Id::SIGN => old == Id::SCROLL,
        Id::SCROLL => old == Id::SIGN,
        _ => old != Id::PLAYER,
    }
}
