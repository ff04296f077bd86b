//! The Centipede Head leads Segments that are linked to it by slot. P1 is intelligence, P2 deviance.

use crate::games::zzt::prelude::*;
use crate::games::zzt::stats::{MOST_STATS, NO_LINK};

/// A walk down a chain that ends visits no link more often than this allows.
const LONGEST_WALK: usize = 4 * MOST_STATS as usize;
const ENDLESS: &str = "a centipede's followers form a loop, which hangs ZZT";

pub fn tick(game: &mut Tick, head: Slot) {
    steer(game, head);
    if !is_open(game, game[head].ahead()) {
        avoid_obstacle(game, head);
    }
    if game[head].step.is_idle() {
        reverse(game, head);
    } else if game.id(game[head].ahead()) == Id::PLAYER {
        bite(game, head);
    } else {
        crawl(game, head);
    }
}

fn steer(game: &mut Tick, head: Slot) {
    let Stat { pos, step, p1: intelligence, p2: deviance, .. } = game[head];
    let way = game.board.player_pos() - pos;
    for (is_in_line, toward) in [(way.x == 0, way.along_column()), (way.y == 0, way.along_row())] {
        if is_in_line {
            let roll = game.random.roll(10);
            game.routine(pos, Fact::HeadInLine { roll, intelligence });
            if roll < intelligence {
                game[head].step = toward;
                return;
            }
        }
    }
    let (roll, limit) = (game.random.roll(10), deviance.div_ceil(4));
    game.routine(pos, Fact::HeadRolledStraying { roll, limit });
    if roll < limit || step.is_idle() {
        game[head].step = game.random.direction().step();
    }
}

fn is_open(game: &Tick, pos: Pos) -> bool {
    game.at(pos).is_walkable || game.id(pos) == Id::PLAYER
}

fn avoid_obstacle(game: &mut Tick, head: Slot) {
    let Stat { pos, step, .. } = game[head];
    let across = step.transposed();
    let x = game.random.either(-across, across).x;
    let y = game.random.either(-across, across).y;
    let side = Step::new(x, y);
    let open = [side, -side, -step].into_iter().find(|&way| is_open(game, pos + way));
    game[head].step = open.unwrap_or(Step::IDLE);
    game.routine(pos, Fact::HeadBlocked { step, side });
}

/// The slot that a link names. One that names no slot, where the original strays, ends the chain.
fn linked(link: i16) -> Option<Slot> {
    Slot::try_from(link).ok().filter(|&slot| slot < MOST_STATS)
}

/// The tail becomes the head. The screen shows it only when they next move.
fn reverse(game: &mut Tick, head: Slot) {
    let cause = Cause::CentipedeTurned;
    game.turn_into_unseen(game[head].pos, Id::SEGMENT, cause);
    game[head].leader = NO_LINK;
    let mut link = head;
    for _ in 0..LONGEST_WALK {
        let Stat { pos, follower, leader, .. } = game[link];
        game[link].follower = leader;
        let Some(next) = linked(follower).filter(|&next| next != PLAYER) else {
            return game.turn_into_unseen(pos, Id::HEAD, cause);
        };
        game[link].leader = follower;
        link = next;
    }
    game.halt(ENDLESS);
}

fn bite(game: &mut Tick, head: Slot) {
    if let Some(heir) = linked(game[head].follower) {
        let pos = game[heir].pos;
        game[heir].step = game[head].step;
        game.turn_into_unseen(pos, Id::HEAD, Cause::HeadBit);
        game.redraw(pos);
    }
    game.attack(head, game[head].ahead());
}

fn crawl(game: &mut Tick, head: Slot) {
    game.move_stat(head, game[head].ahead(), Cause::HeadCrawled);
    let mut link = head;
    for _ in 0..LONGEST_WALK {
        if game[link].follower < 0 {
            adopt_follower(game, link);
        }
        let Stat { p1, p2, follower, .. } = game[link];
        let Some(next) = linked(follower) else { return };
        if next != PLAYER {
            let gap = game[link].behind();
            let step = gap - game[next].pos;
            game[next] = Stat { leader: link.into(), p1, p2, step, ..game[next] };
            game.move_stat(next, gap, Cause::LeaderCrawled { leader: link });
        }
        link = next;
    }
    game.halt(ENDLESS);
}

/// Takes a leaderless segment from beside the cell that the link has just left.
fn adopt_follower(game: &mut Tick, link: Slot) {
    let (gap, step) = (game[link].behind(), game[link].step);
    let places = [gap - step, gap - step.transposed(), gap + step.transposed()];
    let segments = places.into_iter().filter(|&pos| game.id(pos) == Id::SEGMENT);
    let mut stats = segments.filter_map(|pos| game.board.stats.at(pos));
    if let Some(segment) = stats.find(|&segment| game[segment].leader < 0) {
        game[link].follower = segment.into();
        game.changed(game[segment].pos, Fact::SegmentJoined { leader: link });
    }
}
