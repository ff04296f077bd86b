//! Rotators carry what is loose round the ring of eight cells about them.

use crate::games::megazeux::prelude::*;
use crate::geometry::Point;

pub const CLOCKWISE_ROTATOR: Definition = Definition {
    aliases: &["cw-rotate", "cwrotate"],
    glyph: Glyph::Frames(look::CLOCKWISE, FRAME.bits),
    parts: &[FRAME],
    turn: Turn::HalfSpeed(act),
    ..Definition::new("clockwise-rotator", "Clockwise Rotator", Shelf::Machines)
};

pub const COUNTER_CLOCKWISE_ROTATOR: Definition = Definition {
    aliases: &["ccw-rotate", "ccwrotate"],
    glyph: Glyph::Frames(look::COUNTER_CLOCKWISE, FRAME.bits),
    parts: &[FRAME],
    turn: Turn::HalfSpeed(act),
    ..Definition::new("counter-clockwise-rotator", "Counter-clockwise Rotator", Shelf::Machines)
};

/// From the northwest, against a clockwise turn: each cell receives from the next.
const RING: [(i32, i32); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)];

fn act(game: &mut Tick, here: Place, rotator: Layer) {
    game.show_next_frame(here, rotator, 3);
    turn_ring(game, here, rotator.id == Id::CLOCKWISE_ROTATOR);
}

pub fn turn_ring(game: &mut Tick, here: Place, is_clockwise: bool) {
    let rotator = game.board.id(here);
    let (centre, size) = (game.board.point(here), game.board.size());
    if !(1..size.width - 1).contains(&centre.x) || !(1..size.height - 1).contains(&centre.y) {
        return game.routine(here, Cause::RotatorOnEdge);
    }
    let ring = RING.map(|(x, y)| {
        let (x, y) = if is_clockwise { (x, y) } else { (y, x) };
        game.board.place(Point::new(centre.x + x, centre.y + y))
    });
    match ring.iter().position(|&place| is_gap(game, place)) {
        Some(gap) => fill_gaps(game, ring, gap, rotator),
        None => shift_all(game, ring, rotator),
    }
}

fn is_loose(game: &Tick, id: Id) -> bool {
    game.board.is(id, Pushable) || id == Id::TRANSPORT
}

fn is_gap(game: &Tick, place: Place) -> bool {
    let model = game.board.model(game.board.id(place));
    model.is(Floor) && model != Id::GOOP
}

fn fill_gaps(game: &mut Tick, ring: [Place; 8], first_gap: usize, rotator: Id) {
    let mut was_vacated = false;
    for index in first_gap..first_gap + ring.len() - 1 {
        let (to, from) = (ring[index % ring.len()], ring[(index + 1) % ring.len()]);
        let thing = game.board.top(from);
        let receives = was_vacated || is_gap(game, to);
        was_vacated = receives && is_loose(game, thing.id) && !game.board.is_spun(from);
        if was_vacated {
            game.report_move(from, to, Cause::Carried { rotator, id: thing.id });
            game.board.put(to, thing);
            game.board.take(from);
            game.board.set_spun(to);
        }
    }
}

fn shift_all(game: &mut Tick, ring: [Place; 8], rotator: Id) {
    let things = ring.map(|place| game.board.top(place));
    if things.iter().all(|thing| is_loose(game, thing.id)) {
        for (index, &to) in ring.iter().enumerate() {
            let next = (index + 1) % ring.len();
            let report = if index == 0 { Tick::report_displacing } else { Tick::report_move };
            report(game, ring[next], to, Cause::RingTurned { rotator, id: things[next].id });
            game.board.set_top(to, things[next]);
        }
    }
}
