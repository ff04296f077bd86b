//! From commands to lines: what each argument is compiled as.

use std::num::NonZeroU32;

use super::expression::Compiler;
use super::{Line, Operand, Piece, Program, Sum};
use crate::games::megazeux::robotic::counters::Counters;
use crate::games::megazeux::robotic::directions::reads_survey;
use crate::games::megazeux::robotic::language::{Argument, Command, Op, Slot};
use crate::games::megazeux::settings::Version;

/// A line costs one step, and one more for each so many bytes of its texts.
const BYTES_PER_STEP: usize = 32;
/// What a line, and a byte of its texts, take in memory once compiled.
const LINE_FOOTPRINT: usize = 200;
const BYTE_FOOTPRINT: usize = 16;

/// What a text argument is for.
#[derive(Clone, Copy)]
enum Role {
    Evaluated,
    Interpolated,
    /// Interpolated, but for the sign that starts it.
    Signed,
    /// The counter or the string that is changed.
    Target,
    Label,
    /// The command reads it as it is written, or not at all.
    Unread,
}

impl Program {
    pub fn compile(commands: Vec<Command>, version: Version, counters: &mut Counters) -> Self {
        let mut program = Self { version, ..Self::default() };
        for (position, command) in (1..).zip(&commands) {
            if let (Op::LABEL | Op::ZAPPED_LABEL, [Argument::Text(name)]) =
                (command.op, &command.arguments[..])
            {
                let label = program.labels.find(name).unwrap_or_else(|| {
                    program.label_lines.push(Default::default());
                    program.labels.add(name)
                });
                let lines = &mut program.label_lines[label];
                lines.positions.push(position);
                if command.op == Op::LABEL && lines.first_unzapped.is_none() {
                    lines.first_unzapped = NonZeroU32::new(position);
                }
            }
        }
        let mut compiler = Compiler::new(version, counters);
        for command in commands {
            program.add_line(command, &mut compiler);
        }
        program.join_loops();
        for index in 0..program.lines.len() {
            program.lines[index].sum = Sum::of(&program, index as u32 + 1);
        }
        program
    }

    fn add_line(&mut self, command: Command, compiler: &mut Compiler) {
        let (mut operands, mut bytes) = (Vec::new(), 0);
        for (place, (slot, argument)) in command.op.slots().zip(&command.arguments).enumerate() {
            let role = role(&command, place, slot);
            if let (Argument::Text(text), false) = (argument, matches!(role, Role::Unread)) {
                bytes += text.len();
            }
            operands.push(self.operand(argument, role, compiler));
        }
        // What a string takes as its source is the same argument, but not evaluated.
        if let (Op::SET | Op::INC | Op::IF_COUNTER, Some(Operand::Text(_))) =
            (command.op, operands.first())
        {
            let source = &command.arguments[if command.op == Op::IF_COUNTER { 2 } else { 1 }];
            operands.push(self.operand(source, Role::Interpolated, compiler));
        }
        self.footprint += LINE_FOOTPRINT + BYTE_FOOTPRINT * bytes;
        let is_plain_go = matches!((command.op, &operands[..]), (Op::GO, &[Operand::Number(way), _]) if !reads_survey(way as u8));
        self.lines.push(Line {
            command,
            operands,
            sum: None,
            needs_survey: !is_plain_go,
            cost: 1 + (bytes / BYTES_PER_STEP) as u32,
        });
    }

    fn operand(&self, argument: &Argument, role: Role, compiler: &mut Compiler) -> Operand {
        let text = match argument {
            Argument::Number(number) => return Operand::Number((*number).into()),
            Argument::Text(text) => text,
        };
        match role {
            Role::Evaluated => compiler.value(text),
            Role::Interpolated => Operand::Text(compiler.text(text)),
            Role::Signed => Operand::Text(compiler.text(&text[1..])),
            Role::Target => {
                let name = compiler.text(text);
                compiler.counter(name)
            }
            Role::Label => {
                let name = compiler.text(text);
                match Piece::constant(&name) {
                    Some(name) => Operand::Label(self.label(name)),
                    None => Operand::Text(name),
                }
            }
            Role::Unread => Operand::Number(0),
        }
    }

    /// Gives `loop` the position that it goes back to, and `abort loop` that of the next `loop`.
    fn join_loops(&mut self) {
        let (mut start, mut end) = (1, 0);
        for (position, line) in (1..).zip(&mut self.lines) {
            match line.op() {
                Op::LOOP_START => start = position,
                Op::LOOP => line.operands.push(Operand::Number(start)),
                _ => {}
            }
        }
        for (index, line) in self.lines.iter_mut().enumerate().rev() {
            match line.op() {
                Op::LOOP => end = index as i32 + 1,
                Op::ABORT_LOOP => line.operands.push(Operand::Number(end)),
                _ => {}
            }
        }
    }
}

fn role(command: &Command, place: usize, slot: Slot) -> Role {
    let is_last = place + 1 == command.arguments.len();
    let sign = match &command.arguments[place] {
        Argument::Text(text) => text.first().copied().unwrap_or(0),
        Argument::Number(_) => 0,
    };
    match (command.op, place, sign) {
        (Op::COPY_XY, _, b'+' | b'#')
        | (Op::COPY_BLOCK | Op::COPY_OVERLAY_BLOCK, 0 | 1 | 4 | 5, b'+' | b'#')
        | (Op::COPY_BLOCK | Op::COPY_OVERLAY_BLOCK, 4, b'@')
        | (Op::COMMENT, _, b'@') => Role::Signed,
        (Op::PUT_XY, 0, b'@') if command.arguments[1] == Argument::Number(IMAGE_FILE) => {
            Role::Signed
        }
        (Op::LABEL | Op::ZAPPED_LABEL | Op::COMMENT, ..) => Role::Unread,
        (Op::IF_COUNTER | Op::BOX_OPTION_IF | Op::VOLUME_TEXT, 0, _) => Role::Evaluated,
        (op, 0, _) if stores(op) => Role::Target,
        _ => match slot {
            Slot::Text if is_last && jumps(command.op) => Role::Label,
            Slot::Text => Role::Interpolated,
            Slot::Direction | Slot::Thing | Slot::Comparison | Slot::Condition | Slot::Item => {
                Role::Unread
            }
            _ => Role::Evaluated,
        },
    }
}

pub const IMAGE_FILE: i16 = 100;

/// Whether its first argument names a counter or a string that it changes.
pub fn stores(op: Op) -> bool {
    matches!(op, Op::SET | Op::INC | Op::DEC | Op::SET_RANDOM | Op::INC_RANDOM | Op::DEC_RANDOM)
        || matches!(op, Op::DOUBLE | Op::HALF | Op::MULTIPLY | Op::DIVIDE | Op::MODULO)
}

fn jumps(op: Op) -> bool {
    op.word() == "if"
        || matches!(op, Op::GOTO | Op::TRY | Op::TAKE_OR | Op::TRADE | Op::MOVE_PLAYER_OR)
        || matches!(op, Op::GIVEKEY_OR | Op::TAKEKEY_OR)
}
