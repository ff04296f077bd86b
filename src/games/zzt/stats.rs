//! Stats: the records that make cells act. Nothing ties one to its cell but its position.

use std::ops::{Index, IndexMut};

use super::board::Tile;
use super::programs::ProgramId;
use super::space::{Pos, Step};

/// A place in the list. Rules hold on to a slot even when removals slide another stat into it.
pub type Slot = u8;

pub const PLAYER: Slot = 0;
/// Including the player's.
pub const MOST_STATS: u8 = 151;
/// What a rule gets when it asks for the stat of a cell that has none.
pub const DUMMY: Slot = Slot::MAX;
/// A follower or a leader that is no stat.
pub const NO_LINK: i16 = -1;
/// The code position of a program that has ended.
pub const STOPPED: i16 = -1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stat {
    pub pos: Pos,
    pub step: Step,
    pub cycle: i16,
    pub p1: u8,
    pub p2: u8,
    pub p3: u8,
    pub follower: i16,
    pub leader: i16,
    /// What it stands on.
    pub under: Tile,
    pub code_position: i16,
    /// Means something only within a running board.
    pub program: ProgramId,
}

impl Stat {
    pub const BLANK: Self = Self { follower: NO_LINK, leader: NO_LINK, ..Self::ZERO };

    const ZERO: Self = Self {
        pos: Pos::new(0, 0),
        step: Step::IDLE,
        cycle: 0,
        p1: 0,
        p2: 0,
        p3: 0,
        follower: 0,
        leader: 0,
        under: Tile::EMPTY,
        code_position: 0,
        program: ProgramId::NONE,
    };

    /// In the original it overlaps the edge cells east of the board, and reads as their bytes.
    const DUMMY: Self = Self {
        pos: Pos::new(0, 1),
        step: Step::new(256, 256),
        cycle: 256,
        p2: 1,
        follower: 1,
        leader: 1,
        ..Self::ZERO
    };

    pub fn ahead(&self) -> Pos {
        self.pos + self.step
    }

    pub fn behind(&self) -> Pos {
        self.pos - self.step
    }
}

/// Slots past the live ones keep what they last held, and rules in progress read that.
#[derive(Clone)]
pub struct Stats {
    slots: [Stat; 1 << Slot::BITS],
    count: u8,
}

impl Stats {
    pub fn with_player(player: Stat) -> Self {
        let mut stats = Self { slots: [Stat::ZERO; _], count: 1 };
        stats[PLAYER] = player;
        stats[DUMMY] = Stat::DUMMY;
        stats
    }

    pub fn count(&self) -> u8 {
        self.count
    }

    pub fn is_full(&self) -> bool {
        self.count == MOST_STATS
    }

    pub fn live(&self) -> &[Stat] {
        &self.slots[..self.count.into()]
    }

    /// Live or not.
    pub fn all(&self) -> &[Stat] {
        &self.slots[..MOST_STATS.into()]
    }

    pub fn last_mut(&mut self) -> &mut Stat {
        let last = self.count.saturating_sub(1);
        &mut self[last]
    }

    /// The lowest live slot at a position.
    pub fn at(&self, pos: Pos) -> Option<Slot> {
        self.live().iter().position(|stat| stat.pos == pos).map(|slot| slot as Slot)
    }

    pub fn at_or_dummy(&self, pos: Pos) -> Slot {
        self.at(pos).unwrap_or(DUMMY)
    }

    /// The list must not be full.
    pub fn push(&mut self, stat: Stat) {
        self.slots[usize::from(self.count)] = stat;
        self.count += 1;
    }

    /// Later stats slide down a slot, and links follow them.
    pub fn remove(&mut self, slot: Slot) {
        let (removed, count) = (usize::from(slot), usize::from(self.count));
        for stat in self.slots[..count].iter_mut().skip(1) {
            for link in [&mut stat.follower, &mut stat.leader] {
                if *link >= i16::from(slot) {
                    *link = if *link == i16::from(slot) { NO_LINK } else { *link - 1 };
                }
            }
        }
        if removed < count {
            self.slots.copy_within(removed + 1..count, removed);
        }
        self.count = self.count.saturating_sub(1);
    }

    /// Takes another board's live stats. The spare slots and the dummy belong to the game.
    pub fn load(&mut self, other: &Self) {
        self.slots.iter_mut().for_each(|stat| stat.program = ProgramId::NONE);
        self.slots[..other.count.into()].copy_from_slice(other.live());
        self.count = other.count;
    }
}

impl Index<Slot> for Stats {
    type Output = Stat;

    #[inline]
    fn index(&self, slot: Slot) -> &Stat {
        &self.slots[usize::from(slot)]
    }
}

impl IndexMut<Slot> for Stats {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut Stat {
        &mut self.slots[usize::from(slot)]
    }
}
