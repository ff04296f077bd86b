//! The history of a cell or a thing, read backwards from the present.
//!
//! Only going backwards tells where a thing was, and ticks run only forwards. So a trace replays
//! a span of ticks with its log on one subject, reads that from the end, and turns to the span
//! before. It halves the way from a snapshot, so a thing that moves in every tick costs a few
//! replayed ticks for each.

use super::edits::{self, EditsByTick, Elements};
use super::{Entry, EntryKind, Row, element_of, rows};
use crate::engine::Timeline;
use crate::engine::{Simulation, State};
use crate::geometry::Point;
use crate::ruleset::{Event, EventKind, Log, Subject};
use crate::scene::Tick;

const LONGEST_SPAN: Tick = 256;
const MOST_EVENTS_IN_A_TICK: usize = 1024;
const CHECKPOINT_BYTES: usize = 32 << 20;

pub struct Trace {
    simulation: Simulation,
    edits: EditsByTick,
    board: usize,
    trail: Trail,
    /// The latest tick that is still to be read.
    last: Tick,
    /// States before `last`, the nearest on top.
    checkpoints: Vec<State>,
    task: Task,
    /// From the span that is being replayed, in order.
    found: Vec<Entry>,
    rows: Vec<Row>,
}

#[derive(Clone, Copy, PartialEq)]
enum Task {
    Plan,
    /// Runs to this tick, and leaves a checkpoint.
    Approach(Tick),
    /// Runs to `last` with the log on. A loose thing may not exist at the span's start.
    Read {
        start: Tick,
        existed: bool,
    },
    Done,
}

/// Where the traced thing is, at the point that reading has come back to.
struct Trail {
    subject: Subject,
    follows_moves: bool,
    /// Things that left the cell later. Their arrivals are not the traced thing's.
    visitors: u32,
    /// The moves that have been followed within the tick being read: from and to.
    crossed: Vec<(Point, Subject)>,
    /// Where the thing is at the end of that tick.
    resting: Subject,
}

impl Trace {
    /// Without `follows_moves`, a cell's history is that of the place, whatever passed through.
    pub fn new(timeline: &Timeline, subject: Subject, follows_moves: bool) -> Self {
        let simulation = timeline.simulation().clone();
        Self {
            edits: edits::by_tick(simulation.scene()),
            board: simulation.world().board_index(),
            simulation,
            trail: Trail { subject, follows_moves, visitors: 0, crossed: vec![], resting: subject },
            last: timeline.now(),
            checkpoints: Vec::new(),
            task: Task::Plan,
            found: Vec::new(),
            rows: Vec::new(),
        }
    }

    /// Runs at most `budget` ticks, and tells whether there are this many rows or no more.
    /// The timeline may have moved since the trace began, but its past must be the same.
    pub fn advance(&mut self, timeline: &Timeline, budget: u32, rows: usize) -> bool {
        for _ in 0..budget {
            match self.task {
                Task::Done => return true,
                Task::Plan if self.rows.len() >= rows => return true,
                Task::Plan => self.plan(timeline),
                Task::Approach(tick) => self.approach(tick),
                Task::Read { start, existed } => self.read(start, existed),
            }
        }
        false
    }

    /// The latest first.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The latest tick that is still to be read, unless the history is complete.
    pub fn unread(&self) -> Option<Tick> {
        (self.task != Task::Done).then_some(self.last)
    }

    fn plan(&mut self, timeline: &Timeline) {
        if self.last == 0 {
            return self.describe_start();
        }
        self.checkpoints.retain(|state| state.tick() < self.last);
        match self.checkpoints.last() {
            Some(state) => self.simulation.restore(state.clone()),
            None => {
                timeline.rewind(&mut self.simulation, self.last - 1);
                self.leave_checkpoint();
            }
        }
        let start = self.simulation.now();
        let longest = if self.trail.crossed.is_empty() { LONGEST_SPAN } else { 1 };
        self.task = match self.last - start {
            span if span > longest => Task::Approach(start + span / 2),
            _ => Task::Read { start, existed: self.element().is_some() },
        };
    }

    fn approach(&mut self, tick: Tick) {
        if self.simulation.tick().is_err() {
            self.task = Task::Done;
        } else if self.simulation.now() == tick {
            self.leave_checkpoint();
            self.task = Task::Plan;
        }
    }

    fn leave_checkpoint(&mut self) {
        let size = self.simulation.world().footprint();
        if !self.checkpoints.is_empty() && self.checkpoints.len() * size > CHECKPOINT_BYTES {
            self.checkpoints.remove(0);
        }
        self.checkpoints.push(self.simulation.state().clone());
    }

    fn read(&mut self, start: Tick, existed: bool) {
        let (catalogue, subject) = (&self.simulation.catalogue().clone(), self.trail.subject);
        let tick = self.simulation.now() + 1;
        let edits = self.edits.get(&tick);
        let before = edits.and_then(|_| self.element());
        let mut log = Log::keeping(MOST_EVENTS_IN_A_TICK, Some(subject)).quoting();
        let has_stopped = self.simulation.tick_logged(&mut log).is_err();

        if self.is_on_the_board() {
            let events = leavers_first(log.into_events(), subject).into_iter();
            self.found.extend(events.map(|event| Entry::of_event(tick, event)));
            for edit in edits.into_iter().flatten() {
                if edits::concerns(
                    catalogue,
                    edit,
                    subject,
                    Elements { before, after: self.element() },
                ) {
                    self.found.push(edits::entry(catalogue, tick, edit));
                }
            }
        }
        if tick == self.last || has_stopped {
            self.read_back(start);
            let is_born = !existed && !self.rows.is_empty() && matches!(subject, Subject::Thing(_));
            self.task = if is_born { Task::Done } else { Task::Plan };
        }
    }

    /// Takes the span's entries from its end, as far as a move that leads to another cell.
    fn read_back(&mut self, start: Tick) {
        let mut found = std::mem::take(&mut self.found);
        found.truncate(self.trail.unread_count(&found));
        while let Some(entry) = found.pop() {
            self.come_to(entry.tick);
            let has_moved = self.trail.pass(&entry);
            rows::push(&mut self.rows, Entry { subject: self.trail.resting, ..entry });
            if has_moved {
                return;
            }
        }
        self.come_to(start);
    }

    fn come_to(&mut self, tick: Tick) {
        if tick < self.last {
            self.last = tick;
            self.trail.crossed.clear();
            self.trail.resting = self.trail.subject;
        }
    }

    fn describe_start(&mut self) {
        self.task = Task::Done;
        self.simulation.restart();
        let element = self.element().filter(|_| self.is_on_the_board());
        let Some(element) = element.and_then(|id| self.simulation.catalogue().element_by_id(id))
        else {
            return;
        };
        let sentence = match self.trail.subject {
            Subject::Cell(Point { x, y }) => {
                format!("The scene starts with {} at {x}, {y}.", element.label)
            }
            _ => format!("The scene starts with this {}.", element.label),
        };
        self.rows.push(Row::Entry(Entry::new(0, EntryKind::Start, self.trail.subject, sentence)));
    }

    fn element(&self) -> Option<u16> {
        element_of(self.simulation.world(), self.trail.subject)
    }

    /// A cell of another board is another cell.
    fn is_on_the_board(&self) -> bool {
        matches!(self.trail.subject, Subject::Thing(_))
            || self.simulation.world().board_index() == self.board
    }
}

/// Puts a displaced thing's departure before the arrival that displaced it. Otherwise the two
/// would read as one thing passing through.
fn leavers_first(mut events: Vec<Event>, cell: Subject) -> Vec<Event> {
    let leaves = |event: &Event| event.kind.origin().map(Subject::Cell) == Some(cell);
    let mut index = 0;
    while let Some(event) = events.get(index) {
        if matches!(event.kind, EventKind::Displace(_))
            && event.subject == cell
            && let Some(distance) = events[index..].iter().position(leaves)
        {
            events[index..=index + distance].rotate_right(1);
            index += distance;
        }
        index += 1;
    }
    events
}

impl Trail {
    /// Goes back past an entry, and tells whether that leads to another cell.
    fn pass(&mut self, entry: &Entry) -> bool {
        // What an edit put there came from nowhere.
        self.follows_moves &= entry.kind != EntryKind::Edit;
        let is_cell = matches!(self.subject, Subject::Cell(_));
        let Some(from) = entry.from.filter(|_| self.follows_moves && is_cell) else { return false };
        let (leaves, arrives) =
            (Subject::Cell(from) == self.subject, entry.subject == self.subject);
        match (leaves, arrives, self.visitors) {
            (true, false, _) => self.visitors += 1,
            (false, true, 1..) => self.visitors -= 1,
            (false, true, 0) => {
                self.crossed.push((from, self.subject));
                self.subject = Subject::Cell(from);
                return true;
            }
            _ => {}
        }
        false
    }

    /// How many of a tick's entries came before the move that was last followed. A thing can make
    /// the same move twice in one tick.
    fn unread_count(&self, entries: &[Entry]) -> usize {
        let Some(&(from, to)) = self.crossed.last() else { return entries.len() };
        let times = self.crossed.iter().filter(|&&crossed| crossed == (from, to)).count();
        let is_that_move =
            |(_, entry): &(usize, &Entry)| (entry.from, entry.subject) == (Some(from), to);
        entries.iter().enumerate().filter(is_that_move).nth_back(times - 1).map_or(0, |(at, _)| at)
    }
}
