//! The `if` commands.

use std::cmp::Ordering;

use crate::games::megazeux::robotic::directions::*;
use crate::games::megazeux::robotic::placing::Named;
use crate::games::megazeux::robotic::prefixes::{Pair, Prefix};
use crate::games::megazeux::robotic::prelude::*;
use crate::games::megazeux::robotic::{sprites, strings};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Comparison(i32);

impl Comparison {
    const EQUAL: Self = Self(0);
    const LESS: Self = Self(1);
    const GREATER: Self = Self(2);
    const AT_LEAST: Self = Self(3);
    const AT_MOST: Self = Self(4);
    const UNEQUAL: Self = Self(5);
    pub const SAME: Self = Self(6);
    pub const MATCHES: Self = Self(7);
    pub const MATCHES_EXACTLY: Self = Self(8);

    pub fn in_line(line: &Line) -> Self {
        Self(line.stored(1))
    }

    #[inline]
    pub fn admits(self, order: Ordering) -> bool {
        match self {
            Self::EQUAL | Self::SAME | Self::MATCHES | Self::MATCHES_EXACTLY => order.is_eq(),
            Self::LESS => order.is_lt(),
            Self::GREATER => order.is_gt(),
            Self::AT_LEAST => order.is_ge(),
            Self::AT_MOST => order.is_le(),
            Self::UNEQUAL => order.is_ne(),
            _ => false,
        }
    }
}

// The conditions. The six keys follow them.
const WALKING: u8 = 0;
const SWIMMING: u8 = 1;
const FIREWALKING: u8 = 2;
const TOUCHING: u8 = 3;
const BLOCKED: u8 = 4;
const ALIGNED: u8 = 5;
const ALIGNED_NORTH_SOUTH: u8 = 6;
const ALIGNED_EAST_WEST: u8 = 7;
const LAST_SHOT: u8 = 8;
const LAST_TOUCH: u8 = 9;
const RIGHT_PRESSED: u8 = 10;
/// Right, left, up, down, space and delete, by their places among the keys.
const PRESSED: [usize; 6] = [2, 3, 0, 1, 4, 5];

pub fn key_of_condition(condition: u8) -> Option<usize> {
    PRESSED.get(usize::from(condition.checked_sub(RIGHT_PRESSED)?)).copied()
}

pub fn compare(game: &mut Tick, line: &Line) -> Flow {
    let (comparison, mut buffer) = (Comparison::in_line(line), Text::new());
    let holds = match &line[0] {
        name @ Operand::Text(_) => match game.borrowed_text(name, &mut buffer) {
            name if strings::is_name(name) => {
                strings::commands::compare(game, name, comparison, &line[4])
            }
            name => {
                is_true_of_numbers(game, comparison, game.counter_named(name, game.run.me), line)
            }
        },
        left => is_true_of_numbers(game, comparison, game.number(left), line),
    };
    game.jump_if(holds, line)
}

/// Before 2.90 it goes by the wrapped difference.
#[inline]
pub fn is_true_of_numbers(game: &Tick, comparison: Comparison, left: i32, line: &Line) -> bool {
    let (right, is_exact) = (game.number(&line[2]), game.settings.version >= V290);
    comparison.admits(if is_exact { left.cmp(&right) } else { left.wrapping_sub(right).cmp(&0) })
}

pub fn condition(game: &mut Tick, line: &Line) -> Flow {
    let holds = is_true_of_condition(game, line);
    game.jump_if(holds, line)
}

pub fn condition_reads_survey(line: &Line) -> bool {
    let [condition, direction] = (line.stored(0) as u16).to_le_bytes();
    condition == BLOCKED || reads_survey(direction)
}

#[inline]
pub fn is_true_of_condition(game: &mut Tick, line: &Line) -> bool {
    let [condition, direction] = (line.stored(0) as u16).to_le_bytes();
    let (value, is_negated) =
        (game.resolve(direction, game.run.origin), line.op() != Op::IF_CONDITION);
    let holds = match condition {
        // QUIRK(a_side_that_was_shot_at_is_blocked_and_not): `not` flips only the weight's lowest
        // bit. Evidence: the recording dir-survey.
        BLOCKED => return blockage(game, value) ^ u8::from(is_negated) != 0,
        WALKING => match value {
            ..RANDNS => game.me().walk == value,
            _ => (game.me().walk == IDLE) == (value == NODIR),
        },
        RIGHT_PRESSED.. => {
            key_of_condition(condition).is_some_and(|key| game.robotic.keyboard.held.holds(key))
        }
        _ => !game.is_global() && holds_on_board(game, condition, value),
    };
    holds != is_negated
}

#[inline(never)]
fn blockage(game: &mut Tick, value: u8) -> u8 {
    let mut weights = game.run.weights;
    if matches!(game.prefix(Pair::Plain), Prefix::Player | Prefix::Counters) {
        weights = game.weights(game.shift(Pair::Plain));
        game.run.is_resurveying = true;
    }
    let any = weights.iter().fold(0, |any, weight| any | weight);
    match cardinal(value) {
        Some(side) => weights[side as usize],
        None => any ^ u8::from(matches!(value, IDLE | NODIR)),
    }
}

fn holds_on_board(game: &mut Tick, condition: u8, value: u8) -> bool {
    let (origin, player) = (game.run.origin, game.player_cell());
    let (across, down) = (origin.x.abs_diff(player.x), origin.y.abs_diff(player.y));
    match condition {
        SWIMMING => game.board.under(game.here()).id.is(Water),
        FIREWALKING => matches!(game.board.under(game.here()).id, Id::LAVA | Id::FIRE),
        LAST_SHOT => cardinal(value).is_some() && value == game.me().last_shot,
        LAST_TOUCH => {
            let value = game.resolve(value, origin);
            cardinal(value).is_some() && value == game.me().last_touch
        }
        _ if !game.player.is_present => (condition, value) == (TOUCHING, NODIR),
        TOUCHING => match value {
            ANYDIR => across + down == 1,
            NODIR => across + down != 1,
            _ => cardinal(value).is_some_and(|side| shifted(origin, side, 1) == player),
        },
        ALIGNED => across == 0 || down == 0,
        ALIGNED_NORTH_SOUTH => across == 0,
        ALIGNED_EAST_WEST => down == 0,
        _ => false,
    }
}

/// `if any` and `if no`.
pub fn any(game: &mut Tick, line: &Line) -> Flow {
    let (wanted, version) = (game.named(line, 0), game.settings.version);
    game.spend_on_board();
    let places = game.board.places();
    let count = places.filter(|&place| wanted.matches_top(game.board.top(place), version)).count();
    match line.op() {
        Op::IF_NO => game.jump_if(count == 0, line),
        _ => jump_for_each(game, line, count, (V280..=V284).contains(&version)),
    }
}

/// Where every match jumps, a subroutine's returns pile up.
fn jump_for_each(game: &mut Tick, line: &Line, matches: usize, every_match_jumps: bool) -> Flow {
    for _ in 0..if every_match_jumps { matches } else { matches.min(1) } {
        if game.spend(line.cost as usize) {
            game.jump(line.last());
        }
    }
    Flow::Next
}

pub fn thing_at(game: &mut Tick, line: &Line) -> Flow {
    let wanted = game.named(line, 0);
    let holds = match wanted.id {
        sprites::SPRITE => sprites::commands::is_at(game, wanted, game.pair(line, 3)),
        sprites::COLLIDING => sprites::commands::collides(game, wanted, game.pair(line, 3)),
        _ => wanted.matches_top(game.board.top(game.fitted_place(line, 3)), game.settings.version),
    };
    game.jump_if(holds, line)
}

pub fn thing_beside(game: &mut Tick, line: &Line) -> Flow {
    let is_seen = sees(game, game.run.origin, line.stored(3), game.named(line, 0));
    game.jump_if(is_seen == (line.op() == Op::IF_THING_DIR), line)
}

pub fn thing_by_player(game: &mut Tick, line: &Line) -> Flow {
    let is_seen = sees(game, game.player_cell(), line.stored(0), game.named(line, 1));
    game.jump_if(is_seen, line)
}

fn sees(game: &mut Tick, from: Point, direction: i32, wanted: Named) -> bool {
    let (here, version, argument) =
        (game.board.place(from), game.settings.version, direction as u8);
    if direction == i32::from(BENEATH) {
        return wanted.matches(game.board.under(here), version);
    }
    let seeks_from_robot = BASE.of(argument) == SEEK && !RANDP.is_set(argument);
    let seeker = if seeks_from_robot { game.reported_position(game.me()) } else { from };
    let place = match cardinal(game.resolve(argument, seeker)) {
        Some(side) => game.neighbour(from, side),
        None => Some(here),
    };
    place.is_some_and(|place| wanted.matches_top(game.board.top(place), version))
}

pub fn aligned_robot(game: &mut Tick, line: &Line) {
    let (mut name, version, cast) = (Text::new(), game.settings.version, &game.board.cast);
    let name = game.text(&line[0], &mut name);
    game.spend(cast.robots.len());
    // QUIRK(alignedrobot_tests_the_next_name): in 2.80 to 2.92, if no robot has the name.
    // Evidence: the engine's own test worlds, IF ALIGNEDROBOT.
    let stand_in = cast.first_from(name).filter(|_| (V280..=V292).contains(&version));
    let is_aligned = |&number: &u8| {
        let Point { x, y } = game.reported_position(&cast.robots[usize::from(number)]);
        (cast.is_named(number, name) || Some(number) == stand_in)
            && (x == game.run.origin.x || y == game.run.origin.y)
    };
    let count = cast.numbers().skip(1).filter(is_aligned).count();
    jump_for_each(game, line, count, !version.is_dos());
}

/// The tests of what was typed.
pub fn input(game: &Tick, line: &Line) -> bool {
    let (mut wanted, stage) = (Text::new(), &game.board.stage);
    let (wanted, typed) = (game.text(&line[0], &mut wanted), &stage.input_text[..]);
    match line.op() {
        Op::IF_STRING => text::same(typed, wanted),
        Op::IF_STRING_NOT => !text::same(typed, wanted),
        Op::IF_FIRST_STRING => {
            let first = text::before(typed, b' ');
            text::same(if first.len() as i32 <= stage.input_size { first } else { typed }, wanted)
        }
        _ => text::before(wanted, b'*').iter().enumerate().all(|(index, sign)| {
            let byte = typed.get(index).unwrap_or(&0);
            match sign {
                b'?' => true,
                b'#' => byte.is_ascii_digit(),
                b'_' => byte.is_ascii_alphabetic(),
                _ => sign.eq_ignore_ascii_case(byte),
            }
        }),
    }
}
