//! What `#if` can ask.

use super::{Run, reader};
use crate::games::zzt::explain::Fact;
use crate::games::zzt::inventory::Word;

impl Run<'_, '_> {
    pub(super) fn condition(&mut self) -> bool {
        let mut is_negated = false;
        let mut word = self.read(reader::word);
        while *word == *b"NOT" {
            is_negated = !is_negated;
            word = self.read(reader::word);
        }
        let holds = self.plain_condition(word) != is_negated;
        self.game.routine(self.stat().pos, Fact::Tested { holds });
        holds
    }

    fn plain_condition(&mut self, word: Word) -> bool {
        let player = self.game.board.player_pos();
        match &*word {
            b"ALLIGNED" => self.stat().pos.is_aligned_with(player),
            b"CONTACT" => self.stat().pos.is_beside(player),
            b"ENERGIZED" => self.game.inventory.is_energized(),
            b"BLOCKED" => {
                let step = self.direction();
                !self.game.at(self.stat().pos + step).is_walkable
            }
            b"ANY" => self.kind(b"Bad object kind").is_some_and(|kind| kind.is_on_board(self.game)),
            _ => self.game.inventory.has_flag(&word),
        }
    }
}
