//! Programs as an author's tools see them.

use super::{LINE_END, line_at};
use crate::games::zzt::Zzt;
use crate::games::zzt::prelude::*;
use crate::ruleset::{Quote, Runner, Site, Subject};
use crate::screen::cp437;

impl Zzt {
    pub(in crate::games::zzt) fn scripted_stats(&self) -> Vec<Runner> {
        let runs = |&slot: &Slot| {
            let pos = self.board.stats[slot].pos;
            self.board.shows(pos)
                && self.board.id(pos).runs_code()
                && !self.board.code(slot).is_empty()
        };
        (0..self.board.stats.count()).filter(runs).map(|slot| self.runner(slot)).collect()
    }

    fn runner(&self, slot: Slot) -> Runner {
        let (Stat { pos, code_position, .. }, code) =
            (self.board.stats[slot], self.board.code(slot));
        let name = match line_of(code, 0).strip_prefix(b"@") {
            Some(name @ [_, ..]) => cp437::decode(name),
            _ => self.board.id(pos).element().label.to_string(),
        };
        let subject =
            if self.board.shows(pos) { Subject::Cell(pos.cell()) } else { Subject::World };
        Runner { number: slot.into(), name, subject, line: line_at(code, code_position) }
    }
}

impl Tick<'_> {
    /// Tells the log of the instruction at the stat's position, unless a line ends there.
    #[cold]
    pub(super) fn before_line(&mut self, slot: Slot) {
        let world = &*self.world;
        let (position, code) = (world.board.stats[slot].code_position, world.board.code(slot));
        if let Some(line) = line_at(code, position)
            && code[position as usize] != LINE_END
        {
            let text = || cp437::decode(line_of(code, line));
            let quote = || Quote { runner: world.runner(slot), text: text() };
            self.log.before_line(Site { runner: slot.into(), line }, world, &quote);
        }
    }
}

fn line_of(code: &[u8], index: usize) -> &[u8] {
    code.split(|&byte| byte == LINE_END).nth(index).unwrap_or_default()
}
