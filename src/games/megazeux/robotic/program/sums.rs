//! The lines that only count, compare and jump, in which busy programs spend their time.
//!
//! They leave the board, the player and the robot's program alone, so a stretch of them needs none
//! of the checks that follow other lines. `commands` runs the same lines when this cannot.

use super::{Label, Operand, Program};
use crate::games::megazeux::robotic::commands::{
    Comparison, condition_reads_survey, is_true_of_condition, is_true_of_numbers,
};
use crate::games::megazeux::robotic::counters::Change;
use crate::games::megazeux::robotic::prelude::*;
use crate::games::megazeux::robotic::robot::STOPPED;

#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Sum {
    Label,
    /// Of the first argument, by the second.
    Change(Change),
    /// With the position that it jumps to while no label has been zapped or restored.
    If(Comparison, u32),
    IfCondition(u32),
    Goto(u32),
}

impl Sum {
    pub(super) fn of(program: &Program, position: u32) -> Option<Self> {
        // Before 2.80 a run must remember its labels.
        let line = program.line(position).filter(|_| !program.version.is_dos())?;
        let destination = || match *line.last() {
            Operand::Label(Label::Lines { first, is_subroutine: false, .. }) => {
                Some(program.arrival_at(first?.get()))
            }
            _ => None,
        };
        let change = match line.op() {
            Op::LABEL | Op::ZAPPED_LABEL => return Some(Self::Label),
            Op::GOTO => return destination().map(Self::Goto),
            Op::IF_COUNTER if !matches!(line[0], Operand::Text(_)) => {
                return Some(Self::If(Comparison::in_line(line), destination()?));
            }
            Op::IF_CONDITION | Op::IF_NOT_CONDITION if !condition_reads_survey(line) => {
                return destination().map(Self::IfCondition);
            }
            // Its value may name a file.
            Op::SET if matches!(line[1], Operand::Text(_) | Operand::BuiltIn(..)) => return None,
            Op::SET => Change::Set,
            Op::INC => Change::Add,
            Op::DEC => Change::Subtract,
            Op::MULTIPLY => Change::Multiply,
            Op::DIVIDE => Change::Divide,
            Op::MODULO => Change::Modulo,
            _ => return None,
        };
        let is_plain =
            matches!(line[0], Operand::Stored(_) | Operand::Local(_) | Operand::Numbered(_));
        is_plain.then_some(Self::Change(change))
    }
}

impl Program {
    /// Runs the stretch of sums that starts at the running robot's position, and counts its
    /// lines. Tells whether the run goes on.
    #[inline(always)]
    pub fn run_sums(&self, game: &mut Tick, mut position: u32, counted: &mut i32) -> bool {
        let (commands, mut has_jumped, mut goes_on) = (game.robotic.dials.commands, false, true);
        while goes_on && let Some(line @ Line { sum: Some(sum), .. }) = self.line(position) {
            game.run.position = position;
            if !game.spend(line.cost as usize) {
                goes_on = false;
                break;
            }
            position += 1;
            *counted += 1;
            match *sum {
                Sum::Label => *counted -= 1,
                Sum::Change(change) => game.change(&line[0], change, game.number(&line[1])),
                Sum::If(comparison, _)
                    if !is_true_of_numbers(game, comparison, game.number(&line[0]), line) => {}
                Sum::IfCondition(_) if !is_true_of_condition(game, line) => {}
                Sum::If(_, to) | Sum::IfCondition(to) | Sum::Goto(to) => {
                    (position, has_jumped) = (to, true)
                }
            }
            goes_on = *counted < commands;
        }
        game.run.is_first_line = false;
        let robot = game.me_mut();
        if has_jumped {
            robot.cycle_count = robot.cycle.wrapping_sub(1);
        }
        (robot.position, robot.progress) =
            (if self.line(position).is_some() { position } else { STOPPED }, 0);
        goes_on
    }
}
