//! Directions, with any number of words that turn them.

use super::{Run, reader};
use crate::games::zzt::prelude::*;

/// In quarter turns clockwise.
const RIGHT: u32 = 1;
const ABOUT: u32 = 2;
const LEFT: u32 = 3;
const FULL_TURN: u32 = 4;

impl Run<'_, '_> {
    /// A bad one is an error, and counts as no step.
    pub(super) fn direction(&mut self) -> Step {
        self.parse_direction().unwrap_or_else(|| {
            self.error(&[b"Bad direction"]);
            Step::IDLE
        })
    }

    /// Turns can be made in any order, so they are summed where the original recurses.
    pub(super) fn parse_direction(&mut self) -> Option<Step> {
        let (mut turns, mut random_turns) = (0, 0);
        let word = loop {
            let word = self.read(reader::word);
            match &*word {
                b"CW" => turns += RIGHT,
                b"OPP" => turns += ABOUT,
                b"CCW" => turns += LEFT,
                b"RNDP" => random_turns += 1,
                _ => break word,
            }
        };
        let step = self.plain_direction(&word);
        for _ in 0..random_turns {
            turns += self.game.random.either(RIGHT, LEFT);
        }
        Some((0..turns % FULL_TURN).fold(step?, |step, _| step.clockwise()))
    }

    fn plain_direction(&mut self, word: &[u8]) -> Option<Step> {
        Some(match word {
            b"N" | b"NORTH" => Step::NORTH,
            b"S" | b"SOUTH" => Step::SOUTH,
            b"W" | b"WEST" => Step::WEST,
            b"E" | b"EAST" => Step::EAST,
            b"I" | b"IDLE" => Step::IDLE,
            b"FLOW" => self.stat().step,
            b"SEEK" => self.game.seek(self.stat().pos).step(),
            b"RND" => self.game.random.direction().step(),
            b"RNDNS" => self.game.random.either(Step::NORTH, Step::SOUTH),
            b"RNDNE" => self.game.random.either(Step::NORTH, Step::EAST),
            _ => return None,
        })
    }
}
