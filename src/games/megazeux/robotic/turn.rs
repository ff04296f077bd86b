//! When robots get their turns, and how they step.

use super::directions::{cardinal, shifted};
use super::labels::{self, Manner};
use super::prelude::*;
use super::robot::{NOWHERE, STOPPED, Wakefulness};
use super::run::run;

// The parts of `lava_walk`.
const ENTERS_LAVA: Bits = Bits::new(0..=0);
const KEEPS_TO_WEB: Bits = Bits::new(3..=3);
const KEEPS_TO_THICK_WEB: Bits = Bits::new(4..=4);
const NOTICES_PLAYER: Bits = Bits::new(5..=5);
const KEEPS_TO_WATER: Bits = Bits::new(6..=6);
const KEEPS_TO_LAVA_AND_GOOP: Bits = Bits::new(7..=7);

pub fn take_global_turn(game: &mut Tick) {
    take_turn(game, GLOBAL, NOWHERE);
    game.run.abandons_scan = false;
}

pub fn take_turn(game: &mut Tick, number: u8, origin: Point) {
    let robot = begin(game, number, origin);
    robot.cycle_count = robot.cycle_count.wrapping_add(1);
    if robot.cycle_count < robot.cycle {
        robot.wakefulness = Wakefulness::Idle;
        return;
    }
    robot.cycle_count = 0;
    if !robot.program.lines.is_empty() {
        let may_run = cardinal(robot.walk).is_none_or(|way| number == GLOBAL || walk(game, way));
        finish(game, may_run);
    }
}

/// Visits the cells from the last to the first, for the robots that have been woken.
pub fn scan_in_reverse(game: &mut Tick) {
    let mut end = Place(game.board.size().area() as usize);
    while game.board.cast.has_woken
        && !game.run.abandons_scan
        && let Some(place) = game.board.active_before(end)
    {
        end = place;
        let cast = &game.board.cast;
        if let Some(number) = cast.number_of(game.board.top(place))
            && cast.robots[usize::from(number)].wakefulness == Wakefulness::Woken
        {
            begin(game, number, game.board.point(place)).cycle_count = 0;
            finish(game, true);
        }
    }
}

#[inline]
fn begin<'a>(game: &'a mut Tick, number: u8, origin: Point) -> &'a mut Robot {
    (game.run.me, game.run.origin) = (number, origin);
    let robot = game.me_mut();
    (robot.wakefulness, robot.noted_origin) = (Wakefulness::Busy, origin);
    robot
}

fn finish(game: &mut Tick, may_run: bool) {
    if may_run && game.me().position == STOPPED {
        game.me_mut().wakefulness = Wakefulness::Idle;
    } else if may_run {
        run(game);
    }
    let origin = if game.is_global() { NOWHERE } else { game.run.origin };
    let is_first_version = game.settings.version == V100;
    let robot = game.me_mut();
    (robot.cycle_count, robot.noted_origin) = (0, origin);
    if is_first_version {
        robot.wakefulness = Wakefulness::Busy;
    }
}

/// Tells whether the turn goes on.
#[inline(never)]
fn walk(game: &mut Tick, direction: Direction) -> bool {
    let (me, is_at_edge) = (game.run.me, game.neighbour(game.run.origin, direction).is_none());
    match step(game, direction, Motive::Walking) {
        Some(arrival) if game.settings.version >= V292 => {
            game.run.origin = game.board.point(arrival);
        }
        Some(_) => return game.board.id(game.here()) != Id::TRANSPORT,
        None if is_at_edge && labels::tell(game, me, b"edge", Manner::Forced) => {}
        None => _ = labels::tell(game, me, b"thud", Manner::Forced),
    }
    true
}

/// The running robot steps. If it moves, its origin goes one cell that way, wherever it arrives.
pub fn step(game: &mut Tick, direction: Direction, motive: Motive) -> Option<Place> {
    let here = game.here();
    let floor =
        game.neighbour(game.run.origin, direction).map(|there| (there, game.board.id(there)));
    let arrival = match floor.filter(|&(_, id)| game.board.is(id, Floor)) {
        Some((_, floor)) if !enters(game.me(), game.board.model(floor)) => {
            game.refuse(here, Cause::CannotCross { id: game.board.id(here), direction, floor });
            return None;
        }
        Some((there, _)) if !game.log.is_on() && game.board.move_robot(here, there) => there,
        _ => force_way(game, Heading::new(direction, motive))?,
    };
    game.run.origin = shifted(game.run.origin, direction, 1);
    Some(arrival)
}

/// As the game's own things step, pushing and transporting.
#[inline(never)]
fn force_way(game: &mut Tick, heading: Heading) -> Option<Place> {
    let notices_player = NOTICES_PLAYER.is_set(game.me().lava_walk);
    let gait = Gait { notices_player, ..Gait::FLYING.pushing().transporting() };
    match movement::step(game, game.here(), heading, gait) {
        Step::Moved(arrival) => Some(arrival),
        Step::Blocked | Step::Touch => None,
    }
}

#[inline]
fn enters(robot: &Robot, floor: Id) -> bool {
    if robot.lava_walk == 0 && floor != Id::GOOP {
        return floor != Id::LAVA;
    }
    let has = |part: Bits| part.is_set(robot.lava_walk);
    let keeps_to_webs = has(KEEPS_TO_WEB) || has(KEEPS_TO_THICK_WEB);
    let is_possible = match floor {
        Id::WEB if has(KEEPS_TO_WEB) => true,
        Id::THICK_WEB if has(KEEPS_TO_THICK_WEB) => true,
        _ if keeps_to_webs => false,
        Id::LAVA => has(ENTERS_LAVA),
        Id::GOOP => robot.goop_walk != 0,
        _ => true,
    };
    is_possible
        && (!has(KEEPS_TO_WATER) || floor.is(Water))
        && (!has(KEEPS_TO_LAVA_AND_GOOP) || matches!(floor, Id::LAVA | Id::GOOP))
}
