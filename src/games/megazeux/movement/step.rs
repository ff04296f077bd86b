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
    pub const GRINDING: Self = Self::over(|floor| floor != Id::GOOP).shoving();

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
    matches!(floor, Id::LAVA | Id::FIRE | Id::GOOP)
}

pub fn step(game: &mut Tick, from: Place, heading: Heading, gait: Gait) -> Step {
    let mover = game.board.top(from);
    let (id, motive) = (mover.id, heading.motive);
    let Some(direction) = heading.direction else {
        game.routine(from, Cause::Aimless { id });
        return Step::Blocked;
    };
    let Some(to) = game.board.next(from, direction) else {
        game.routine(from, Cause::AtEdge { id, direction });
        return Step::Blocked;
    };

    let obstacle = game.board.id(to);
    if obstacle == Id::PLAYER && gait.notices_player {
        return Step::Touch;
    } else if game.board.is(obstacle, Floor) {
        if !(gait.crosses)(game.board.model(obstacle)) {
            game.refuse(from, Cause::CannotCross { id, direction, floor: obstacle });
            return Step::Blocked;
        }
    } else if obstacle == Id::TRANSPORT && gait.transports {
        let Some(exit) = transport(game, to, direction, mover, from) else {
            game.routine(from, Cause::NoExit { id, direction });
            return Step::Blocked;
        };
        game.board.take(from);
        return Step::Moved(exit);
    } else if obstacle == Id::TRANSPORT || !gait.pushes || !push(game, from, direction) {
        game.routine(from, Cause::Blocked { id, direction, obstacle });
        return Step::Blocked;
    }

    game.report_move(from, to, Cause::Moved { id, direction, motive });
    game.board.take(from);
    game.board.put(to, mover);
    Step::Moved(to)
}
