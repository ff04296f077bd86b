//! Rotators carry what is loose round the ring of eight cells about them.

use super::animations;
use crate::games::megazeux::prelude::*;
use crate::geometry::Point;

/// From the northwest, against the turn: each cell receives from the next.
const CLOCKWISE: [(i32, i32); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)];

pub fn act(game: &mut Tick, here: Place, rotator: Layer) {
    animations::show_next(game, here, rotator.param, 3);
    let (centre, size) = (game.board.point(here), game.board.size());
    if !(1..size.width - 1).contains(&centre.x) || !(1..size.height - 1).contains(&centre.y) {
        return game.routine(here, why!("A rotator on the board's edge moves nothing."));
    }
    let mut ring = CLOCKWISE.map(|(x, y)| {
        let (x, y) = if rotator.id == Id::ClockwiseRotator { (x, y) } else { (y, x) };
        game.board.place(Point::new(centre.x + x, centre.y + y))
    });
    match ring.iter().position(|&place| is_gap(game.board.id(place))) {
        Some(gap) => {
            ring.rotate_left(gap);
            fill_gaps(game, ring, rotator.id);
        }
        None => shift_all(game, ring, rotator.id),
    }
}

fn is_loose(id: Id) -> bool {
    id.is(Pushable) || id == Id::Transport
}

fn is_gap(id: Id) -> bool {
    id.is(Floor) && id != Id::Goop
}

fn fill_gaps(game: &mut Tick, ring: [Place; 8], rotator: Id) {
    let mut was_vacated = false;
    for (&to, &from) in ring.iter().zip(&ring[1..]) {
        let thing = game.board.top(from);
        let receives = was_vacated || is_gap(game.board.id(to));
        was_vacated = receives && is_loose(thing.id) && !game.board.is_spun(from);
        if was_vacated {
            game.report_move(from, to, why!("The {rotator} carried the {} round.", thing.id));
            game.board.put(to, thing);
            game.board.take(from);
            game.board.set_spun(to);
        }
    }
}

fn shift_all(game: &mut Tick, ring: [Place; 8], rotator: Id) {
    let things = ring.map(|place| game.board.top(place));
    if things.iter().all(|thing| is_loose(thing.id)) {
        for (index, &to) in ring.iter().enumerate() {
            let next = (index + 1) % ring.len();
            let why =
                why!("The {rotator} turned its full ring, and the {} with it.", things[next].id);
            let report = if index == 0 { Tick::report_displacing } else { Tick::report_move };
            report(game, ring[next], to, why);
            game.board.set_top(to, things[next]);
        }
    }
}
