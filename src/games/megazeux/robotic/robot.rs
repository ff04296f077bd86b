//! A robot's state, and how labels move it through its program.

use arrayvec::ArrayVec;

use super::language::Command;
use super::prelude::*;
use super::program::{Label, Program};
use crate::games::megazeux::board::SMILEY;

/// The number of the global robot, and its place in the cast of the board in play.
pub const GLOBAL: u8 = 0;
/// The position of a robot that runs no line.
pub const STOPPED: u32 = 0;
/// Of the global robot, and of one that is on no cell.
pub const NOWHERE: Point = Point::new(-1, -1);

const LOCALS: usize = 32;
const MOST_RETURNS: usize = 32768;

pub type Name = ArrayVec<u8, 14>;

#[derive(Clone)]
pub struct Robot {
    /// Otherwise its number is free, and the rest means nothing.
    pub exists: bool,
    /// The scene gave it no number, so it gives way to one that asks for this one.
    pub is_unnumbered: bool,
    pub name: Name,
    /// Its place among the robots of its name, the lowest first.
    pub rank: i64,
    pub glyph: u8,
    pub program: Arc<Program>,
    /// A bit for each label line that is not as it was written. It may be short.
    pub flipped: Vec<u8>,
    /// The line that runs next, from 1.
    pub position: u32,
    pub progress: i32,
    pub stack: Vec<Return>,
    pub cycle: i32,
    pub cycle_count: i32,
    pub is_locked: bool,
    pub wakefulness: Wakefulness,
    /// These three are direction values.
    pub walk: u8,
    pub last_touch: u8,
    pub last_shot: u8,
    pub bullet_type: u8,
    pub lava_walk: u8,
    pub goop_walk: u8,
    pub loopcount: i32,
    pub locals: [i32; LOCALS],
    /// Where it was last put.
    pub cell: Option<Place>,
    /// A copy of its origin, which before 2.92 is where it says that it is.
    pub noted_origin: Point,
}

#[derive(Clone, Copy)]
pub struct Return {
    pub position: u32,
    pub progress: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wakefulness {
    Busy,
    Idle,
    /// It takes an extra turn in the reverse scan.
    Woken,
}

pub fn name_of(text: &[u8]) -> Name {
    Name::try_from(text::cut(text, Name::new().capacity())).unwrap_or_default()
}

impl Robot {
    pub fn new(program: Arc<Program>) -> Self {
        Self {
            exists: true,
            is_unnumbered: false,
            name: Name::new(),
            rank: 0,
            glyph: SMILEY,
            position: u32::from(!program.lines.is_empty()),
            program,
            flipped: Vec::new(),
            progress: 0,
            stack: Vec::new(),
            cycle: 0,
            cycle_count: 0,
            is_locked: false,
            wakefulness: Wakefulness::Busy,
            walk: 0,
            last_touch: 0,
            last_shot: 0,
            bullet_type: 1,
            lava_walk: 0,
            goop_walk: 0,
            loopcount: 0,
            locals: [0; LOCALS],
            cell: None,
            noted_origin: NOWHERE,
        }
    }

    pub fn without_lines() -> Self {
        Self::new(Arc::default())
    }

    /// Starts it on another program. It keeps all else, even its progress.
    pub fn load(&mut self, program: Arc<Program>) {
        self.position = u32::from(!program.lines.is_empty());
        (self.program, self.flipped, self.stack) = (program, Vec::new(), Vec::new());
    }

    pub fn duplicate(&self) -> Self {
        Self {
            position: self.position.min(1),
            progress: 0,
            stack: Vec::new(),
            wakefulness: Wakefulness::Busy,
            ..self.clone()
        }
    }

    /// Its program as it is now, with what `zap` and `restore` have done.
    pub fn commands(&self) -> Vec<Command> {
        (1..=self.program.lines.len() as u32).map(|position| self.command_at(position)).collect()
    }

    pub fn command_at(&self, position: u32) -> Command {
        let written = &self.program.lines[position as usize - 1].command;
        Command { op: self.op_at(position), ..written.clone() }
    }

    /// The line that runs next, from 0, unless it has stopped.
    pub fn line(&self) -> Option<usize> {
        (self.position as usize).checked_sub(1)
    }

    /// Of a line that it has.
    #[inline]
    pub fn op_at(&self, position: u32) -> Op {
        let flips = self.flipped.get(position as usize / 8);
        match self.program.lines[position as usize - 1].op() {
            op if flips.is_none_or(|flips| flips >> (position % 8) & 1 == 0) => op,
            Op::LABEL => Op::ZAPPED_LABEL,
            _ => Op::LABEL,
        }
    }

    /// Zaps a label line, or restores it.
    pub fn flip(&mut self, position: u32) {
        self.flipped.resize(self.program.lines.len() / 8 + 1, 0);
        self.flipped[position as usize / 8] ^= 1 << (position % 8);
    }

    /// Goes one line on, and tells whether there is one.
    #[inline]
    pub fn advance(&mut self) -> bool {
        self.progress = 0;
        self.move_to(self.position + 1);
        self.position != STOPPED
    }

    #[inline]
    pub fn move_to(&mut self, position: u32) {
        let has_line = position as usize <= self.program.lines.len();
        self.position = if has_line { position } else { STOPPED };
    }

    /// Tells whether the label took. A subroutine that it called itself returns to the next line.
    pub fn follow(&mut self, label: Label, is_own_call: bool, version: Version) -> bool {
        let to = match label {
            Label::Return => self.stack.pop(),
            Label::Top => {
                self.stack.truncate(1);
                self.stack.pop()
            }
            Label::Lines { label, first, is_subroutine } => {
                let line = if self.flipped.is_empty() {
                    first.map(u32::from)
                } else {
                    self.first_unzapped(label)
                };
                let Some(line) = line else { return false };
                if is_subroutine {
                    self.remember_way_back(is_own_call, version);
                }
                Some(Return { position: self.program.arrival_at(line), progress: 0 })
            }
            Label::Missing => None,
        };
        let Some(Return { position, progress }) = to else { return false };
        self.move_to(position);
        (self.progress, self.cycle_count) = (progress, self.cycle.wrapping_sub(1));
        if self.wakefulness == Wakefulness::Idle || version == V100 {
            self.wakefulness = Wakefulness::Woken;
        }
        true
    }

    #[inline(never)]
    fn first_unzapped(&self, label: u32) -> Option<u32> {
        self.program.positions_of(label).iter().copied().find(|&line| self.op_at(line) == Op::LABEL)
    }

    #[inline(never)]
    fn remember_way_back(&mut self, is_own_call: bool, version: Version) {
        let way_back = match self.position {
            STOPPED => Return { position: STOPPED, progress: 0 },
            position => Return {
                position: position + u32::from(is_own_call || version.is_dos()),
                progress: if version >= V290 { self.progress } else { 0 },
            },
        };
        if self.stack.len() < MOST_RETURNS {
            self.stack.push(way_back);
        }
    }

    pub fn footprint(&self) -> usize {
        // A script's program is the scene's, and no robot's own.
        let own = if self.program.name.is_empty() { self.program.footprint } else { 0 };
        size_of::<Self>() + size_of_val(&*self.stack) + self.flipped.len() + own
    }
}
