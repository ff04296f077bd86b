//! Why not: the reasons for which a cell or a thing has stayed as it is.

use std::cmp::Reverse;

use serde::Serialize;

use super::{Entry, EntryKind, element_of, rows};
use crate::engine::{Simulation, Timeline};
use crate::ruleset::{Event, EventKind, Log, Miss, Question, Quote, Subject};
use crate::scene::{Statement, Tick};

const MOST_TICKS: u64 = 1000;
const FEWEST_TICKS: u64 = 16;
/// A larger board is followed through fewer ticks.
const CELL_TICKS: u64 = 1 << 24;
const MOST_EVENTS_IN_A_TICK: usize = 4096;
const MOST_REASONS: usize = 64;

/// All the times that one thing stood in the way, whatever its numbers.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Reason {
    /// The latest, or of near misses the closest.
    pub entry: Entry,
    /// In how many ticks it held.
    pub ticks: u32,
    pub first_tick: Tick,
    pub last_tick: Tick,
    #[serde(skip)]
    gap: Option<i32>,
}

/// Replays the ticks up to the present, and asks after each that has left the subject alone.
pub struct Reasons {
    simulation: Simulation,
    subject: Subject,
    cast: Vec<bool>,
    /// The ticks after the first are asked about.
    span: (Tick, Tick),
    found: Vec<Reason>,
}

impl Reasons {
    pub fn new(timeline: &Timeline, subject: Subject) -> Self {
        let mut simulation = timeline.simulation().clone();
        let cast = cast_of(&simulation);
        let ticks = CELL_TICKS / simulation.world().size().area().max(1);
        let first = timeline.now().saturating_sub(ticks.clamp(FEWEST_TICKS, MOST_TICKS) as Tick);
        timeline.rewind(&mut simulation, first);
        Self { simulation, subject, cast, span: (first, timeline.now()), found: Vec::new() }
    }

    /// Runs at most this many ticks, and tells whether it has come to the present.
    pub fn advance(&mut self, budget: u32) -> bool {
        for _ in 0..budget {
            if self.is_done() {
                break;
            }
            if self.simulation.now() < self.span.0 {
                let _ = self.simulation.tick();
            } else {
                self.ask();
            }
        }
        self.is_done()
    }

    /// Since the subject became what it is, the latest first.
    pub fn found(&self) -> &[Reason] {
        &self.found
    }

    fn is_done(&self) -> bool {
        self.simulation.now() >= self.span.1 || self.simulation.stopped().is_some()
    }

    /// A loose thing is itself in every room, and a cell of another board is another cell.
    fn identity(&self) -> Option<(u16, usize)> {
        let world = self.simulation.world();
        let board = if let Subject::Cell(_) = self.subject { world.board_index() } else { 0 };
        Some((element_of(world, self.subject)?, board))
    }

    fn ask(&mut self) {
        let (subject, before) = (self.subject, self.identity());
        let question = Question { subject, cast: &self.cast };
        let why_not = before.map(|_| self.simulation.world().why_not());
        let mut leads = why_not.map_or(Vec::new(), |game| game.leads(question));
        let mut heard = vec![subject];
        leads.retain(|lead| {
            let mut others = lead.witnesses.clone();
            others.retain(|witness| !heard.contains(witness));
            let fits = heard.len() + others.len() <= Log::MOST_SUBJECTS;
            heard.extend(others.into_iter().filter(|_| fits));
            fits
        });

        let mut log = Log::about(MOST_EVENTS_IN_A_TICK, &heard).quoting();
        let _ = self.simulation.tick_logged(&mut log);
        let (tick, events) = (self.simulation.now(), log.into_events());
        let own = || events.iter().filter(|event| event.subject == subject);
        let has_moved = |event: &Event| {
            event
                .kind
                .origin()
                .is_some_and(|from| [Subject::Cell(from), event.subject].contains(&subject))
        };
        let Some((element, _)) =
            before.filter(|_| before == self.identity() && !events.iter().any(has_moved))
        else {
            return self.found.clear();
        };
        if own().any(|event| matches!(event.kind, EventKind::Change | EventKind::Hurt)) {
            return;
        }

        // A lead that names the subject as its witness words that routine for itself.
        let is_worded = leads.iter().any(|lead| lead.witnesses.contains(&subject));
        let is_told = |event: &&Event| match event.kind {
            EventKind::Routine => !is_worded || super::line_of(event).is_some(),
            kind => kind == EventKind::Refusal,
        };
        // Of the lines that a program ran in silence, the last is where it waits.
        let (lines, mut told): (Vec<_>, Vec<_>) =
            own().filter(is_told).partition(|event| event.cause::<Quote>().is_some());
        told.extend(lines.last().filter(|_| told.is_empty()));
        let said = told.into_iter().map(|event| (Entry::of_event(tick, event.clone()), None));
        let mut said: Vec<_> = said.collect();
        let mut misses: Vec<_> =
            leads.into_iter().flat_map(|lead| (lead.follow)(&events)).collect();
        misses.extend(self.simulation.world().why_not().near_misses(question));
        if said.is_empty() && misses.is_empty() {
            let element = self.simulation.catalogue().element_by_id(element);
            misses.extend(element.map(|it| format!("Nothing acted on this {}.", it.label).into()));
        }
        said.extend(misses.into_iter().map(|Miss { sentence, line, gap }| {
            (Entry { line, ..Entry::new(tick, EntryKind::Refusal, subject, sentence) }, gap)
        }));
        for (entry, gap) in said {
            self.count(entry, gap);
        }
        self.found.sort_by_key(|reason| Reverse(reason.last_tick));
        self.found.truncate(MOST_REASONS);
    }

    fn count(&mut self, entry: Entry, gap: Option<i32>) {
        let (tick, line) = (entry.tick, entry.line);
        let is_alike =
            |known: &&mut Reason| known.entry.line == line && rows::are_alike(&known.entry, &entry);
        let Some(known) = self.found.iter_mut().find(is_alike) else {
            return self.found.push(Reason {
                entry,
                ticks: 1,
                first_tick: tick,
                last_tick: tick,
                gap,
            });
        };
        let is_new_tick = std::mem::replace(&mut known.last_tick, tick) < tick;
        known.ticks += u32::from(is_new_tick);
        if gap < known.gap || (gap.is_none() && is_new_tick) {
            (known.entry, known.gap) = (entry, gap);
        }
    }
}

/// By id: whether an element is on the board, or the scene names it.
fn cast_of(simulation: &Simulation) -> Vec<bool> {
    let mut cast: Vec<bool> = simulation.counts_by_id().iter().map(|&count| count > 0).collect();
    for statement in simulation.scene().statements() {
        let thing = match statement {
            Statement::Legend(_, thing) => Some(thing),
            Statement::Edit(edit) | Statement::At(_, edit) => edit.thing(),
            _ => None,
        };
        if let Some(element) = thing.and_then(|it| simulation.catalogue().element(&it.element)) {
            cast[usize::from(element.id)] = true;
        }
    }
    cast
}
