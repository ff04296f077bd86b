//! Pushing a row of things.

use super::transport::{find_exit, transport};
use crate::games::megazeux::prelude::*;

/// Shifts the row that starts next to the pusher by one cell, if it can be shifted.
pub fn push(game: &mut Tick, pusher: Place, direction: Direction) -> bool {
    let Some(first) = game.board.next(pusher, direction) else { return false };
    let Some(end) = row_end(game, first, direction) else { return false };

    let by = game.board.id(pusher);
    let mut from = first;
    let mut carried = game.board.cell(first);
    game.board.take(first);
    while let Some(to) = game.board.next(from, direction) {
        let displaced = game.board.cell(to);
        hook!(push(game, carried.top));
        if to == end && displaced.top.id == Id::TRANSPORT {
            if transport(game, to, direction, carried.top, from).is_none() {
                game.changed(from, Cause::LostInTransport { id: carried.top.id });
            }
            break;
        }
        let cause = Cause::Pushed { by, id: carried.top.id, direction };
        if to == end {
            game.report_move(from, to, cause);
            game.board.put(to, carried.top);
        } else {
            game.report_displacing(from, to, cause);
            game.board.set_top(to, carried.top);
        }
        if (carried.top.id, carried.under.id) == (Id::PLAYER, Id::SENSOR) {
            drag_sensor(game, from, to);
            hook!(push(game, carried.under));
        } else if (carried.top.id, to) == (Id::PLAYER, end) {
            hook!(land_on(game, displaced.top));
        }
        if to == end {
            break;
        }
        (from, carried) = (to, displaced);
    }
    game.play(Sound::Push);
    true
}

pub fn slides(game: &Tick, id: Id, direction: Direction) -> bool {
    game.board.is(id, if direction.is_vertical() { SlidesNorthSouth } else { SlidesEastWest })
}

/// The cell that takes in the row's last thing.
fn row_end(game: &mut Tick, first: Place, direction: Direction) -> Option<Place> {
    let mut place = first;
    let mut follows_free_player = false;
    while game.spend_work() {
        let cell = game.board.cell(place);
        match cell.top.id {
            Id::SENSOR if follows_free_player => return Some(place),
            // QUIRK(a_trial_transport_really_pushes): asking whether a Transport has an exit
            // already shifts what stands there. Read from the engine's source; no recording
            // depends on it.
            Id::TRANSPORT => return find_exit(game, place, direction, false).map(|_| place),
            id if game.board.is(id, Floor) => {
                return (!matches!(game.board.model(id), Id::LAVA | Id::GOOP)).then_some(place);
            }
            id if !slides(game, id, direction) => return None,
            _ => {}
        }
        follows_free_player = cell.top.id == Id::PLAYER && cell.under.id != Id::SENSOR;
        place = game.board.next(place, direction)?;
    }
    None
}

// QUIRK(a_dragged_sensor_replaces_what_follows): the engine assumes that the Sensor is on top of
// the cell that the player left. Further back in a row something else has been pushed there,
// and turns into a second Sensor. Evidence: the recording elements/sensor-mid-row.
fn drag_sensor(game: &mut Tick, left: Place, arrived: Place) {
    let cell = game.board.cell(left);
    let (mut sensor, mut uncovered) = (cell.top.with_id(Id::SENSOR), cell.under);
    if uncovered.id == Id::SENSOR {
        std::mem::swap(&mut sensor, &mut uncovered);
    }
    game.replace(left, uncovered, Cause::SensorDragged);
    let board = &mut game.board;
    board.set_under(left, board.spare);
    board.spare = board.under(arrived);
    board.set_under(arrived, sensor);
}
