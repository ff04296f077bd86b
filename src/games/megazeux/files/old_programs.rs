//! The programs of 1.x worlds, which the engine converts as it loads them.
//!
//! Their lines are framed as later ones are, but an argument's size follows from its command.

use crate::games::megazeux::robotic::language::{Argument, Command, Op, Slot, bytecode};

const LAST_COMMAND: Op = Op::OLD_MESSAGE_ROW;
/// Later versions have conditions in their place.
const IF_TOUCHING: Op = Op(64);
const IF_NOT_TOUCHING: Op = Op(65);
const TOUCHING: i16 = 3;

/// Those whose numbers are coordinates, each a signed byte.
const WITH_CELLS: [u8; 11] = [9, 24, 25, 63, 66, 79, 81, 83, 86, 109, 119];
/// Those whose numbers take two bytes.
const WITH_WORDS: [u8; 14] = [10, 11, 12, 16, 33, 34, 35, 39, 95, 96, 97, 98, 143, 149];
/// Those that look for a thing of any param.
const SEARCHES: [u8; 8] = [20, 21, 22, 23, 24, 26, 118, 135];

const ANY_PARAM: i16 = 256;
/// In a thing's byte: it stands for the next bit of the colour before it, which makes a `?`.
const WILD_COLOR: u8 = 0x80;
/// A line's two lengths.
const FRAME: usize = 2;

/// Gives bytecode, and moves a stored position along with it.
pub fn convert(old: &[u8], position: &mut usize) -> Vec<u8> {
    const SHORTEST_REST: usize = 4;
    let (mut commands, mut old_offset, mut new_offset) = (Vec::new(), 1, 1);
    while let Some(rest @ [length @ (1..), number, ..]) = old.get(old_offset..)
        && rest.len() >= SHORTEST_REST
        && let Some(line) = rest.get(..usize::from(*length) + FRAME)
        && let Some(command) = command(Op(*number), &line[2..line.len() - 1])
    {
        // QUIRK(converted_position_is_converted_again): the new offset is then held against the
        // old offsets of later lines. Evidence: the test world cur_prog_line.
        if (old_offset..old_offset + line.len()).contains(position) {
            *position = if *position == old_offset { new_offset } else { 0 };
        }
        let command = if bytecode::excess(&command) == 0 { command } else { Command::BLANK };
        old_offset += line.len();
        new_offset += bytecode::offset_of(std::slice::from_ref(&command), 1) - 1;
        commands.push(command);
    }
    bytecode::write(&commands)
}

/// None if its arguments overrun the line.
fn command(op: Op, mut rest: &[u8]) -> Option<Command> {
    let rest = &mut rest;
    if let IF_TOUCHING | IF_NOT_TOUCHING = op {
        let condition = Argument::Number(TOUCHING | i16::from(byte(rest)?) << 8);
        let op = if op == IF_TOUCHING { Op::IF_CONDITION } else { Op::IF_NOT_CONDITION };
        return Some(Command { op, arguments: vec![condition, text(rest)?] });
    }
    if op.0 > LAST_COMMAND.0 && op != Op::SWAP_WORLD {
        return Some(Command::BLANK);
    }
    let mut arguments = Vec::new();
    for slot in op.slots() {
        let argument = match slot {
            Slot::Text => text(rest)?,
            _ => Argument::Number(number(op, slot, &mut arguments, rest)?),
        };
        arguments.push(argument);
    }
    let op = match op {
        Op::OLD_SET => Op::SET,
        Op::OLD_INC => Op::INC,
        Op::OLD_DEC => Op::DEC,
        Op::OLD_IF_COUNTER => Op::IF_COUNTER,
        Op::VOLUME_TEXT => Op::VOLUME,
        Op::OLD_MESSAGE_COLUMN => Op::MESSAGE_COLUMN,
        Op::OLD_MESSAGE_ROW => Op::MESSAGE_ROW,
        other => other,
    };
    Some(Command { op, arguments })
}

fn number(op: Op, slot: Slot, earlier: &mut [Argument], rest: &mut &[u8]) -> Option<i16> {
    const FIRST_THING_SLOTS: usize = 3;
    let searches = SEARCHES.contains(&op.0);
    let is_word = WITH_WORDS.contains(&op.0) || (op == Op::MOD_SAM && earlier.is_empty());
    Some(match slot {
        Slot::Number if WITH_CELLS.contains(&op.0) => (byte(rest)? as i8).into(),
        Slot::Number if is_word => i16::from_le_bytes([byte(rest)?, byte(rest)?]),
        Slot::Condition => i16::from_le_bytes([byte(rest)?, byte(rest)?]),
        Slot::Param if op == Op::CHANGE && earlier.len() >= FIRST_THING_SLOTS => {
            match byte(rest)? {
                0 => ANY_PARAM,
                param => param.into(),
            }
        }
        Slot::Param if searches => ANY_PARAM,
        Slot::Thing => {
            let stored = byte(rest)?;
            if let Some(Argument::Number(color)) = earlier.last_mut()
                && (searches || op == Op::BECOME)
            {
                *color |= i16::from(stored & WILD_COLOR) << 1;
            }
            (stored & !WILD_COLOR).into()
        }
        _ => byte(rest)?.into(),
    })
}

fn byte(rest: &mut &[u8]) -> Option<u8> {
    rest.split_off_first().copied()
}

/// An ampersand had no meaning yet, so it is doubled.
fn text(rest: &mut &[u8]) -> Option<Argument> {
    let mut text = Vec::new();
    loop {
        match byte(rest)? {
            0 => return Some(Argument::Text(text)),
            b'&' => text.extend(b"&&"),
            code => text.push(code),
        }
    }
}
