//! What follows a `#`.

use super::kinds::Kind;
use super::{Ending, Run, labels, reader};
use crate::games::zzt::actions::Owner;
use crate::games::zzt::inventory::Word;
use crate::games::zzt::prelude::*;
use crate::games::zzt::space::HEIGHT;
use crate::games::zzt::stats::STOPPED;
use crate::ruleset::EventKind;

/// What comes after a command.
#[derive(PartialEq)]
enum Then {
    SkipLine,
    /// The position is where it should be.
    Stay,
    /// The rest of the line is another command.
    Chain,
}

impl Run<'_, '_> {
    /// Tells whether the line ended in a command. If not, a new instruction starts there.
    pub(super) fn command_line(&mut self) -> bool {
        let hash_position = self.stat().code_position - 1;
        loop {
            let mut word = self.read(reader::word);
            if *word == *b"THEN" {
                word = self.read(reader::word);
            }
            if word.is_empty() {
                if self.stat().code_position == hash_position
                    && self.game.last_byte == super::NOTHING
                {
                    self.game.halt("a program ends in #, which hangs ZZT");
                }
                return false;
            }
            self.commands += 1;
            match self.command(word) {
                Then::Chain if self.game.spend(1) => continue,
                Then::SkipLine => self.read(reader::skip_line),
                _ => {}
            }
            return true;
        }
    }

    fn command(&mut self, word: Word) -> Then {
        match &*word {
            b"GO" => self.go(),
            b"TRY" => return self.try_step(),
            b"WALK" => self.stat_mut().step = self.direction(),
            b"IDLE" => self.ending = Some(Ending::Yield),
            b"END" => self.stat_mut().code_position = STOPPED,
            b"RESTART" => {
                self.stat_mut().code_position = 0;
                return Then::Stay;
            }
            b"IF" => return if self.condition() { Then::Chain } else { Then::SkipLine },
            b"SET" => self.set_flag(true),
            b"CLEAR" => self.set_flag(false),
            b"SHOOT" => self.shoot(Id::BULLET),
            b"THROWSTAR" => self.shoot(Id::STAR),
            b"GIVE" => return self.give(1),
            b"TAKE" => return self.give(-1),
            b"ENDGAME" => self.end_game(),
            b"LOCK" => self.stat_mut().p2 = 1,
            b"UNLOCK" => self.stat_mut().p2 = 0,
            b"CYCLE" => self.set_cycle(),
            b"CHAR" => self.set_glyph(),
            b"PLAY" => self.game.play(Sound::Music),
            b"SEND" => {
                let message = self.read(reader::word);
                return self.send(&message);
            }
            b"ZAP" => self.rewrite(labels::zap),
            b"RESTORE" => self.rewrite(labels::restore),
            b"BIND" => self.bind(),
            b"DIE" => self.ending = Some(Ending::Replace(Kind::EMPTY)),
            b"BECOME" => self.ending = self.kind(b"Bad #BECOME").map(Ending::Replace),
            b"PUT" => self.put(),
            b"CHANGE" => self.change(),
            message => {
                let then = self.send(message);
                if then == Then::SkipLine && !message.contains(&b':') {
                    self.error(&[b"Bad command ", message]);
                }
                return then;
            }
        }
        Then::SkipLine
    }

    fn go(&mut self) {
        let step = self.direction();
        self.ending = Some(if self.step(step) { Ending::Yield } else { Ending::Retry });
    }

    fn try_step(&mut self) -> Then {
        let step = self.direction();
        if !self.step(step) {
            return Then::Chain;
        }
        self.ending = Some(Ending::Yield);
        Then::SkipLine
    }

    fn set_flag(&mut self, is_set: bool) {
        let flag = self.read(reader::word);
        let at = self.stat().pos;
        if is_set {
            self.game.inventory.set_flag(flag);
            self.game.announce(EventKind::Change, Fact::FlagSet { at, flag });
        } else {
            self.game.inventory.clear_flag(&flag);
            self.game.announce(EventKind::Change, Fact::FlagCleared { at, flag });
        }
    }

    fn shoot(&mut self, shot: Id) {
        let step = self.direction();
        let pos = self.stat().pos;
        let cause = Cause::ProgramFired { at: pos, step };
        if self.game.shoot(shot, pos, step, Owner::Enemy, cause) && shot == Id::BULLET {
            self.game.play(Sound::Shot);
        }
        self.ending = Some(Ending::Yield);
    }

    /// Chains if the counter would end below 0, as it also does by wrapping.
    fn give(&mut self, sign: i16) -> Then {
        let name = self.read(reader::word);
        let Some(before) = self.counter(&name).copied() else { return Then::SkipLine };
        let amount = self.read(reader::number);
        if amount <= 0 {
            return Then::SkipLine;
        }
        let (pos, after) = (self.stat().pos, before.wrapping_add(sign * amount));
        if after < 0 {
            self.game.refuse(pos, Fact::CounterTooLow { counter: name, before, after });
            return Then::Chain;
        }
        if let Some(counter) = self.counter(&name) {
            *counter = after;
        }
        let kind =
            if *name == *b"HEALTH" && after < before { EventKind::Hurt } else { EventKind::Change };
        self.game.report(pos, kind, Fact::CounterChanged { at: pos, counter: name, before, after });
        Then::SkipLine
    }

    fn counter(&mut self, name: &[u8]) -> Option<&mut i16> {
        let inventory = &mut self.game.inventory;
        Some(match name {
            b"HEALTH" => &mut inventory.health,
            b"AMMO" => &mut inventory.ammo,
            b"GEMS" => &mut inventory.gems,
            b"TORCHES" => &mut inventory.torches,
            b"SCORE" => &mut inventory.score,
            b"TIME" => &mut inventory.board_seconds,
            _ => return None,
        })
    }

    fn end_game(&mut self) {
        self.game.inventory.health = 0;
        let pos = self.stat().pos;
        self.game.report(pos, EventKind::Hurt, Fact::GameEnded { at: pos });
    }

    fn set_cycle(&mut self) {
        if let cycle @ 1.. = self.read(reader::number) {
            self.stat_mut().cycle = cycle;
        }
    }

    fn set_glyph(&mut self) {
        if let Ok(glyph @ 1..) = u8::try_from(self.read(reader::number)) {
            let pos = self.stat().pos;
            self.stat_mut().p1 = glyph;
            self.game.changed(pos, Fact::GlyphSet { glyph });
            self.game.redraw(pos);
        }
    }

    fn send(&mut self, message: &[u8]) -> Then {
        if labels::send(self.game, self.slot, message) { Then::Stay } else { Then::SkipLine }
    }

    fn rewrite(&mut self, rewrite: fn(&mut Tick, Slot, &[u8])) {
        let message = self.read(reader::word);
        rewrite(self.game, self.slot, &message);
    }

    /// The skip that follows passes over the first line of the new code.
    fn bind(&mut self) {
        let name = self.read(reader::word);
        let Some(target) = labels::next_target(self.game, self.slot, PLAYER, &name) else { return };
        let Stat { pos, program, .. } = self.game[target];
        if let Some(program) = self.game.board.programs.get_mut(program) {
            program.is_bound = true;
        }
        *self.stat_mut() = Stat { program, code_position: 0, ..*self.stat() };
        self.game.changed(self.stat().pos, Fact::Bound { other: pos });
    }

    fn put(&mut self) {
        const ERROR: &[u8] = b"Bad #PUT";
        let step = self.direction();
        if step.is_idle() {
            return self.error(&[ERROR]);
        }
        let Some(kind) = self.kind(ERROR) else { return };
        let pos = self.stat().pos;
        let cause = Cause::ProgramPut { at: pos };
        // QUIRK(put_misses_the_bottom_row): the check is off by one. Evidence: oop/put-edges.
        if !(pos + step).is_on_board() || (pos + step).y == HEIGHT {
            return self.game.refuse(pos, Fact::PutOutOfBounds);
        }
        self.game.make_way(pos + step, step, cause);
        kind.place(self.game, self.stat().pos + step, cause);
    }

    /// With a bad kind, the original goes on to use a stray byte as the element.
    fn change(&mut self) {
        const ERROR: &[u8] = b"Bad #CHANGE";
        if let (Some(old), Some(new)) = (self.kind(ERROR), self.kind(ERROR)) {
            let pos = self.stat().pos;
            old.change_into(new, self.game, Cause::ProgramChanged { at: pos });
        }
    }
}
