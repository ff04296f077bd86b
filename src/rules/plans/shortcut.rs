//! The quiet part of a turn, for a game that packs a thing's fields in one byte.
//!
//! Most turns of most things roll, count in a field, look at the ground and end. Those steps need
//! no board, so a game can run them in its own tightest loop. Each run of steps that reads or
//! writes only the byte is one table.

use super::{Folder, sole_turn};
use crate::rules::Id;
use crate::rules::program::{
    Action, Deed, FieldId, Home, Program, Step, Target, Test, Value, Verdict, written,
};

const BYTES: usize = 1 << u8::BITS;
/// Where a hop leads: the number of a step, that number with this bit to leave the shortcut there,
/// or the end. A turn that costs nothing has fewer steps than this.
const LEAVE: u8 = 0x80;
const END: u8 = u8::MAX;

pub struct Shortcut {
    /// By step.
    hops: Vec<Hop>,
}

/// Where [`crate::rules::finish_turn`] takes a turn up.
#[derive(Clone, Copy, Debug)]
pub struct Resume {
    pub(in crate::rules) step: u8,
    pub(in crate::rules) rolled: u8,
}

/// For each byte, the new byte and where to go on.
type ByteTable = [(u8, u8); BYTES];

#[repr(u8)]
#[expect(clippy::large_enum_variant, reason = "a boxed table would cost each hop a load")]
enum Hop {
    /// With what follows for the byte if the roll is not below, and if it is.
    Chance {
        below: u32,
        sides: u32,
        sequels: [ByteTable; 2],
    },
    /// With the way on for each roll, since a test of it mostly follows.
    Roll {
        sides: u32,
        ways: [u8; BYTES],
    },
    ByByte(ByteTable),
    ByRolled([u8; BYTES]),
    ByBeneath([u8; BYTES]),
    /// The step needs the board.
    Leave(u8),
}

impl Shortcut {
    pub(super) fn new(program: &Program, options: &[i32], element: Id) -> Option<Self> {
        let (block, steps) = sole_turn(program, element)?;
        let maker = Maker { program, options, element, steps };
        let hops = || (0..steps.len()).map(|at| maker.hop(at)).collect();
        (block.is_instead || block.is_own).then(|| Self { hops: hops() })
    }

    /// Takes a thing's turn as far as it is quiet. Nothing is left of it if nothing is returned.
    #[inline(always)]
    pub fn run(
        &self,
        byte: &mut u8,
        beneath: Id,
        mut roll: impl FnMut(u32) -> u32,
    ) -> Option<Resume> {
        let (mut at, mut rolled) = (0, 0);
        while let Some(hop) = self.hops.get(usize::from(at)) {
            at = match hop {
                Hop::Chance { below, sides, sequels } => {
                    let (new, then) =
                        sequels[usize::from(roll(*sides) < *below)][usize::from(*byte)];
                    *byte = new;
                    then
                }
                Hop::Roll { sides, ways } => {
                    rolled = roll(*sides) as u8;
                    ways[usize::from(rolled)]
                }
                Hop::ByByte(table) => {
                    let (new, then) = table[usize::from(*byte)];
                    *byte = new;
                    then
                }
                Hop::Leave(way) => *way,
                Hop::ByRolled(table) => table[usize::from(rolled)],
                Hop::ByBeneath(table) => table[usize::from(beneath)],
            };
        }
        (at != END && at & LEAVE != 0).then_some(Resume { step: at & !LEAVE, rolled })
    }
}

struct Maker<'a> {
    program: &'a Program,
    options: &'a [i32],
    element: Id,
    steps: &'a [Step],
}

impl Maker<'_> {
    fn hop(&self, at: usize) -> Hop {
        self.hop_without_byte(at).unwrap_or_else(|| match self.step_byte(&self.steps[at], 0) {
            Some(_) => Hop::ByByte(self.byte_table(at)),
            None => Hop::Leave(self.way_to(at) | LEAVE),
        })
    }

    fn hop_without_byte(&self, at: usize) -> Option<Hop> {
        let step = &self.steps[at];
        let constant = |value| Folder { options: self.options, known: &|_| None }.value(value);
        let sides = |value| constant(value).filter(|&sides| sides > 0).map(|sides| sides as u32);
        let clause = match &step.deed {
            Deed::When(clause) | Deed::If(clause) => clause,
            Deed::Act(Action::Roll(value)) => {
                let sides = sides(value).filter(|&sides| sides as usize <= BYTES)?;
                let next = self.steps.get(step.next).and_then(|_| self.hop_without_byte(step.next));
                let ways = match next {
                    Some(Hop::ByRolled(ways)) => ways,
                    _ => [self.way_to(step.next); BYTES],
                };
                return Some(Hop::Roll { sides, ways });
            }
            Deed::Act(_) => return None,
        };
        let after = |holds: bool| self.way_to(if holds { step.next } else { step.otherwise });
        let [otherwise, then] = [false, true].map(|holds| after(holds != clause.is_negated));
        Some(match &clause.test {
            Test::Chance(below, of) => {
                let below = constant(below)?.max(0) as u32;
                let sequel =
                    |holds| if holds != clause.is_negated { step.next } else { step.otherwise };
                let sequels = [false, true].map(|holds| self.byte_table(sequel(holds)));
                Hop::Chance { below, sides: sides(of)?, sequels }
            }
            Test::Beneath(kind) => {
                Hop::ByBeneath(self.program.kinds[*kind].verdicts.map(|verdict| match verdict {
                    Verdict::No => otherwise,
                    Verdict::Yes if !step.uses_it => then,
                    _ => at as u8 | LEAVE,
                }))
            }
            Test::Compare(Value::Rolled, _) => Hop::ByRolled(std::array::from_fn(|rolled| {
                let known =
                    &|value: &Value| matches!(value, Value::Rolled).then_some(rolled as i32);
                Folder { options: self.options, known }
                    .holds(clause)
                    .map_or(at as u8 | LEAVE, after)
            })),
            _ => return None,
        })
    }

    fn way_to(&self, at: usize) -> u8 {
        match self.steps.get(at).map(|step| &step.deed) {
            None | Some(Deed::Act(Action::Stop)) => END,
            Some(_) => at as u8,
        }
    }

    fn byte_table(&self, at: usize) -> ByteTable {
        std::array::from_fn(|byte| self.follow_byte(at, byte as u8))
    }

    /// The byte after the steps from here on that need nothing else, and the way on from those.
    fn follow_byte(&self, mut at: usize, mut byte: u8) -> (u8, u8) {
        while let Some(after) = self.steps.get(at).and_then(|step| self.step_byte(step, byte)) {
            (byte, at) = after;
        }
        (byte, self.way_to(at))
    }

    fn step_byte(&self, step: &Step, byte: u8) -> Option<(u8, usize)> {
        let part = |field: FieldId| match self.program.home(field, self.element) {
            home @ Home::Game { bits, .. } => bits.zip(home.range()),
            _ => None,
        };
        let read = |field| part(field).map(|(bits, _)| i32::from(byte >> bits.lowest & bits.max));
        let known =
            &|value: &Value| if let Value::Mine(field) = value { read(*field) } else { None };
        let folder = Folder { options: self.options, known };
        let (field, value, adds) = match &step.deed {
            Deed::When(clause) | Deed::If(clause) => {
                return Some((
                    byte,
                    if folder.holds(clause)? { step.next } else { step.otherwise },
                ));
            }
            Deed::Act(Action::Set(Target::Mine(field), value)) => (*field, value, false),
            Deed::Act(Action::Add(Target::Mine(field), value)) => (*field, value, true),
            Deed::Act(_) => return None,
        };
        let (bits, range) = part(field)?;
        let new = written(read(field)?, folder.value(value)?, adds, range) as u8 & bits.max;
        Some((byte & !(bits.max << bits.lowest) | new << bits.lowest, step.next))
    }
}
