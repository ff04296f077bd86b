//! The step, by which everything moves but the player's own walking.

use super::{push, transport};
use crate::games::megazeux::prelude::*;

/// Where a mover can go.
#[derive(Clone, Copy)]
pub struct Gait {
    /// Asked only about floors.
    pub crosses: fn(Id) -> bool,
    pub pushes: bool,
    pub transports: bool,
    /// A mover that does not notice the player pushes them like a block.
    pub notices_player: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Moved(Place),
    Blocked,
    /// The player is in the way, and nothing has moved.
    Touch,
}

impl Gait {
    pub const WALKING: Self = Self::over(|floor| !floor.is(Water) && !is_hazard(floor));
    pub const WADING: Self = Self::over(|floor| !is_hazard(floor));
    pub const FLYING: Self = Self::over(|_| true);
    /// Of doors and walls.
    pub const GRINDING: Self = Self::over(|floor| floor != Id::Goop).shoving();

    pub const fn over(crosses: fn(Id) -> bool) -> Self {
        Self { crosses, pushes: false, transports: false, notices_player: true }
    }

    pub const fn pushing(self) -> Self {
        Self { pushes: true, ..self }
    }

    /// Pushing, and the player too.
    pub const fn shoving(self) -> Self {
        Self { notices_player: false, ..self.pushing() }
    }

    pub const fn transporting(self) -> Self {
        Self { transports: true, ..self }
    }
}

fn is_hazard(floor: Id) -> bool {
    matches!(floor, Id::Lava | Id::Fire | Id::Goop)
}

pub fn step(game: &mut Tick, from: Place, heading: Heading, gait: Gait) -> Step {
    let mover = game.board.top(from);
    let (id, motive) = (mover.id, heading.motive);
    let Some(direction) = heading.direction else {
        game.routine(from, why!("This {id} stood still: its direction is none of the four."));
        return Step::Blocked;
    };
    let Some(to) = game.board.next(from, direction) else {
        game.routine(from, why!("This {id} met the board's edge to the {direction}."));
        return Step::Blocked;
    };

    let obstacle = game.board.id(to);
    if obstacle == Id::Player && gait.notices_player {
        return Step::Touch;
    } else if obstacle.is(Floor) {
        if !(gait.crosses)(obstacle) {
            let why = why!("This {id} tried to go {direction}, but it cannot cross {obstacle}.");
            game.refuse(from, why);
            return Step::Blocked;
        }
    } else if obstacle == Id::Transport && gait.transports {
        let Some(exit) = transport(game, to, direction, mover, from) else {
            game.routine(from, why!("The Transport to the {direction} had no exit for this {id}."));
            return Step::Blocked;
        };
        game.board.take(from);
        return Step::Moved(exit);
    } else if obstacle == Id::Transport || !gait.pushes || !push(game, from, direction) {
        game.routine(from, why!("The {obstacle} to the {direction} blocked this {id}."));
        return Step::Blocked;
    }

    game.report_move(from, to, why!("The {id} moved {direction}: {motive}."));
    game.board.take(from);
    game.board.put(to, mover);
    Step::Moved(to)
}
