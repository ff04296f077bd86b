//! One tick: the counter, the keyboard, and each stat's turn in the order of the slots.

use std::ops::{Deref, DerefMut, Index, IndexMut};

use super::counter::{LAST_COUNT, Turns};
use super::player::{self, Keyboard};
use super::space::Pos;
use super::stats::{Slot, Stat};
use super::{Zzt, elements};
use crate::geometry::Point;
use crate::limits::ration;
use crate::rules::{self, Event, Rules};
use crate::ruleset::{Input, Log, Play, Stop, Window};

/// In hundredths of a second.
pub const TICK_DURATION: i16 = 11;
pub const SECOND: i16 = 100;
pub const MINUTE: i16 = 60 * SECOND;

/// In bytes of code searched, or what takes as long. The original needs minutes for this much.
const WORK_PER_TICK: u32 = 100_000_000;

/// A slot so far past the list that no removals bring the cursor back.
const NO_MORE_TURNS: usize = 1 << 30;

/// What a rule is given: the world, and all that lasts only for the tick.
pub struct Tick<'a> {
    pub(super) world: &'a mut Zzt,
    pub log: &'a mut Log,
    pub keyboard: Keyboard,
    pub answers: &'a [u16],
    /// Where the search for the next turn starts: one past the cursor.
    next_slot: usize,
    /// The byte of code that was read last, from any stat.
    pub last_byte: u8,
    /// How many board edges are being touched, one within another.
    pub edge_depth: u16,
    work_left: u32,
    halt: Option<&'static str>,
}

impl Play for Zzt {
    fn tick(&mut self, input: Input, log: &mut Log) -> Result<(), Stop> {
        self.output.clear();
        self.clock = (self.clock + TICK_DURATION) % MINUTE;
        let mut game = Tick::new(self, input, log);
        let has_rules = game.rules().is_some();
        if has_rules {
            game.begin_rules(input.keys);
        }
        if game.paused {
            player::wait_for_step(&mut game);
        } else if has_rules {
            game.give_turns(Tick::take_ruled_turn);
            if !game.paused && game.halt.is_none() {
                rules::sweep(&mut game);
            }
        } else {
            game.give_turns(elements::take_turn);
        }
        game.outcome()
    }

    fn click(&mut self, cell: Point, log: &mut Log) -> Result<(), Stop> {
        let mut game = Tick::new(self, Input::default(), log);
        game.raise(Event::Click, Pos::of(cell), None);
        game.outcome()
    }

    fn sounds(&self) -> &[u16] {
        &self.output.sounds
    }

    fn windows(&self) -> &[Window] {
        &self.output.windows
    }
}

impl<'a> Tick<'a> {
    fn new(world: &'a mut Zzt, input: Input<'a>, log: &'a mut Log) -> Self {
        Self {
            world,
            log,
            keyboard: Keyboard::read(input.keys),
            answers: input.answers,
            next_slot: 0,
            last_byte: 0,
            edge_depth: 0,
            work_left: ration::allowance(WORK_PER_TICK),
            halt: None,
        }
    }

    #[inline]
    fn outcome(&self) -> Result<(), Stop> {
        self.rules().map_or(Ok(()), Rules::outcome)?;
        self.halt.map_or(Ok(()), |cause| Err(Stop(cause.into())))
    }

    fn give_turns(&mut self, take_turn: impl Fn(&mut Self, Slot)) {
        self.counter = self.counter % LAST_COUNT + 1;
        let turns = Turns::at(self.counter);
        let mut slot = 0;
        while let Some(stat) = self.board.stats.live().get(slot) {
            if turns.is_due(slot as Slot, stat.cycle) {
                self.next_slot = slot + 1;
                take_turn(self, slot as Slot);
                slot = self.next_slot;
            } else {
                slot += 1;
            }
        }
    }

    /// The slot whose turn it is, less any steps back. That can be -1.
    pub fn cursor(&self) -> isize {
        self.next_slot as isize - 1
    }

    /// Keeps the turns in step with a list that has closed up, where the original remembers to.
    pub fn lower_cursor(&mut self) {
        self.next_slot = self.next_slot.saturating_sub(1);
    }

    /// The turn in hand is completed, and later stats lose theirs.
    pub fn pause(&mut self) {
        self.paused = true;
        self.next_slot = NO_MORE_TURNS;
    }

    /// Ends the run: here the original hangs, crashes or quits.
    pub fn halt(&mut self, cause: &'static str) {
        self.halt.get_or_insert(cause);
        self.work_left = 0;
        self.next_slot = NO_MORE_TURNS;
    }

    /// Counts work that a board can multiply without end, and tells whether to go on with it.
    pub fn spend(&mut self, work: usize) -> bool {
        self.work_left = self.work_left.saturating_sub(work as u32);
        if self.work_left == 0 {
            self.overwork();
        }
        self.work_left > 0
    }

    #[cold]
    fn overwork(&mut self) {
        if self.halt.is_none() {
            ration::fall_short();
            self.halt("one tick has so much pushing, making and searching that ZZT would hang");
        }
    }
}

impl Deref for Tick<'_> {
    type Target = Zzt;

    #[inline(always)]
    fn deref(&self) -> &Zzt {
        self.world
    }
}

impl DerefMut for Tick<'_> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Zzt {
        self.world
    }
}

impl Index<Slot> for Tick<'_> {
    type Output = Stat;

    #[inline(always)]
    fn index(&self, slot: Slot) -> &Stat {
        &self.board.stats[slot]
    }
}

impl IndexMut<Slot> for Tick<'_> {
    #[inline(always)]
    fn index_mut(&mut self, slot: Slot) -> &mut Stat {
        &mut self.board.stats[slot]
    }
}
