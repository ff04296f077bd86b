//! Why not, for written rules: which of them could reach a cell, and what stopped each.

use super::frame::{Frame, It};
use super::reader::Reader;
use crate::catalogue::Name;
use crate::geometry::Point;
use crate::rules::program::{
    Action, Clause, Deed, Place, Program, Script, Search, THING, Target, Test, Value, Verdict, Whom,
};
use crate::rules::{Cell, Cells, Id, Outcome, Report, Rules, Spot};
use crate::ruleset::{Event, Lead, Miss, Subject};

/// In cell reads. The rules that it does not last for go unexplained.
const BUDGET: i64 = 1 << 24;
const MOST_ACTORS: usize = 4;

/// An action on other cells, with the search that picks them.
struct Reach<'a> {
    script: usize,
    action: usize,
    /// The action itself, or a `some` before it.
    picker: usize,
    search: &'a Search,
}

struct Inquiry<'a, C: Cells> {
    cells: &'a C,
    program: &'a Program,
    cell: Cell,
    element: Id,
    budget: i64,
}

/// The cell's own tests report their failures themselves.
pub fn leads<C: Cells>(cells: &C, point: Point) -> Vec<Lead> {
    let (cell, program) = (cells.annex().cell(point), &*cells.rules().program);
    let element = cells.element(Spot::top(cell));
    let mut inquiry = Inquiry { cells, program, cell, element, budget: BUDGET };
    let behaviour = program.behaviour(element);
    let own = behaviour.turn.iter().chain(&behaviour.answers);
    let mut leads: Vec<Lead> = own.filter_map(|&script| inquiry.wait(script, cell)).collect();

    let reaches: Vec<Reach> =
        (0..program.scripts.len()).flat_map(|it| inquiry.reaches(it)).collect();
    let block = |reach: &Reach| program.scripts[reach.script].block;
    for of_block in reaches.chunk_by(|one, other| block(one) == block(other)) {
        let known = leads.len();
        for reach in of_block {
            for actor in inquiry.actors(reach) {
                leads.push(inquiry.attempt(reach, actor));
            }
        }
        if leads.len() == known && inquiry.budget >= 0 {
            leads.extend(inquiry.absence(&of_block[0]));
        }
    }
    leads
}

impl Rules {
    /// Whether the game's own rule for an element never runs.
    pub fn replaces_turn(&self, element: Id) -> bool {
        let program = &self.program;
        let mut blocks =
            program.behaviour(element).turn.iter().map(|&it| program.scripts[it].block);
        blocks
            .any(|block| program.blocks[block].is_instead && program.blocks[block].guard.is_none())
    }
}

impl<'a, C: Cells> Inquiry<'a, C> {
    fn label(&self, element: Id) -> Name {
        let known = self.cells.rules().catalogue.element_by_id(element.into());
        known.map_or("thing".into(), |known| known.label)
    }

    /// As the thing in a cell would, with nothing kept but the cost.
    fn read<T>(&mut self, actor: Cell, read: impl FnOnce(&mut Reader<C>) -> T) -> T {
        let (cells, spot) = (self.cells, Spot::top(actor));
        let frame = &mut Frame::new(cells.annex(), spot, cells.element(spot), It::Player);
        let mut reader =
            Reader { cells, program: self.program, frame, dice: cells.dice(), budget: self.budget };
        let result = read(&mut reader);
        self.budget = reader.budget;
        result
    }

    /// A script's actions that can take a cell of this element.
    fn reaches(&self, script: usize) -> Vec<Reach<'a>> {
        let (program, mut reaches) = (self.program, Vec::<Reach>::new());
        let steps = &program.scripts[script].steps;
        for (action, step) in steps.iter().enumerate() {
            let Deed::Act(deed) = &step.deed else { continue };
            let found =
                || (step.opening..action).rev().find_map(|at| Some((at, sought(&steps[at].deed)?)));
            let picked = match whom(deed) {
                Some(Whom::Each(search)) => Some((action, search)),
                Some(Whom::It) => found(),
                Some(Whom::Player) if self.cells.player() == Some(self.cell) => found(),
                _ => None,
            };
            if let Some((picker, search)) = picked
                && program.kinds[search.kind].verdicts[usize::from(self.element)] != Verdict::No
                && reaches.last().is_none_or(|last| last.picker != picker)
            {
                reaches.push(Reach { script, action, picker, search });
            }
        }
        reaches
    }

    fn elements_with(&self, script: usize) -> Vec<Id> {
        let has_it = |&id: &Id| {
            let behaviour = self.program.behaviour(id);
            behaviour.turn.contains(&script) || behaviour.answers.contains(&script)
        };
        (0..self.program.element_count).map(|id| id as Id).filter(has_it).collect()
    }

    /// The first few things that have the rule, and have the cell among its places.
    fn actors(&mut self, reach: &Reach) -> Vec<Cell> {
        let (program, cells, target) = (self.program, self.cells, self.cell);
        let (annex, elements) = (cells.annex(), self.elements_with(reach.script));
        let guard = program.blocks[program.scripts[reach.script].block].guard;
        let radius = self.read(target, |reader| radius(reader, reach.search));
        let is_local = |radius: &i32| (2 * i64::from(*radius) + 1).pow(2) < annex.area() as i64;
        let candidates: Box<dyn Iterator<Item = Cell>> = match radius.filter(is_local) {
            Some(radius) => {
                Box::new(self.read(target, |reader| around(reader, radius)).into_iter())
            }
            None => Box::new(0..annex.area()),
        };

        let mut actors = Vec::new();
        for actor in candidates {
            self.budget -= 1;
            if self.budget < 0 || actors.len() == MOST_ACTORS {
                break;
            }
            let takes_it = |reader: &mut Reader<C>| {
                let spot = Spot::top(actor);
                guard.is_none_or(|kind| reader.is_of_kind(&program.kinds[kind], spot))
                    && covers(reader, reach.search, target)
            };
            if actor != target
                && elements.contains(&cells.element(Spot::top(actor)))
                && !actors.contains(&actor)
                && self.read(actor, takes_it)
            {
                actors.push(actor);
            }
        }
        actors
    }

    fn absence(&self, reach: &Reach) -> Option<Lead> {
        let step = &self.program.scripts[reach.script].steps[reach.picker];
        let actor = match self.elements_with(reach.script)[..] {
            [] => return None,
            [only] => self.label(only).to_string(),
            _ => "thing that has this rule".into(),
        };
        let (own, quote) = (self.label(self.element), &step.quote);
        let words = format!("could not reach this {own}: no {actor} was in place for “{quote}”.");
        Some(Lead::known(miss(step.line, &words)))
    }

    /// For a script that the coming tick gives no turn, or that needs an event.
    fn wait(&mut self, index: usize, actor: Cell) -> Option<Lead> {
        let (program, at) = (self.program, self.cells.annex().point(actor));
        let Script { block, event, steps, .. } = &program.scripts[index];
        let cause = match event {
            Some(word) => format!("waits for “{}”, which did not come", program.words[*word]),
            None => {
                let every = program.blocks[*block].every.as_ref()?;
                let every = self.read(actor, |reader| reader.value(every)).unsigned_abs();
                if (self.cells.rules().tick + 1).is_multiple_of(every) {
                    return None;
                }
                format!("acts only in the ticks that {every} divides")
            }
        };
        let (name, Point { x, y }) = (self.label(self.cells.element(Spot::top(actor))), at);
        let words = format!("did not run for the {name} at {x}, {y}: it {cause}.");
        let miss = miss(steps.first()?.line, &words);
        Some(Lead::new(Vec::new(), move |events| {
            Vec::from_iter(reports(events, index, at).next().is_none().then_some(miss))
        }))
    }

    /// Follows the actor's way through its script, as far as what led it past the action.
    fn attempt(&mut self, reach: &Reach, actor: Cell) -> Lead {
        let &Reach { script, action, picker, .. } = reach;
        let (at, program) = (self.cells.annex().point(actor), self.cells.rules().program.clone());
        let (name, own) =
            (self.label(self.cells.element(Spot::top(actor))), self.label(self.element));
        let actor_name = format!("the {name} at {}, {}", at.x, at.y);
        let wait = self.wait(script, actor);
        Lead::new(vec![Subject::Cell(at)], move |events| {
            let steps = &program.scripts[script].steps;
            let told = |words: String| vec![miss(steps[action].line, &words)];
            if reports(events, script, at).next().is_none() {
                let unknown = || {
                    told(format!(
                        "left this {own} alone: {actor_name} had no turn, or acted elsewhere."
                    ))
                };
                return wait.map_or_else(unknown, |wait| (wait.follow)(events));
            }
            let failure = |step| {
                let mut failures = reports(events, script, at);
                failures.find(|it| it.step.1 == step && matches!(it.outcome, Outcome::Failed(_)))
            };
            let mut now = 0;
            while now < action {
                let (step, failure) = (&steps[now], failure(now));
                now = if failure.is_some() { step.otherwise } else { step.next };
                if let Some(report) = failure.filter(|_| now > action) {
                    return vec![Miss { line: Some(report.line), ..report.to_string().into() }];
                }
                if now > action || matches!(step.deed, Deed::Act(Action::Stop)) {
                    let first = steps[step.opening].line;
                    return told(format!(
                        "did not run for {actor_name}: line {first} fired first."
                    ));
                }
            }
            // An `each` tells the cells that it passes over.
            if picker == action {
                return Vec::new();
            }
            told(format!(
                "fired for {actor_name}, but “{}” took another cell.",
                steps[picker].quote
            ))
        })
    }
}

fn miss(line: u32, words: &str) -> Miss {
    Miss { line: Some(line), ..format!("Line {line} {words}").into() }
}

fn reports(events: &[Event], script: usize, actor: Point) -> impl Iterator<Item = &Report> {
    let all = events.iter().filter_map(Event::cause::<Report>);
    all.filter(move |report| report.step.0 == script && report.at == actor)
}

fn whom(action: &Action) -> Option<&Whom> {
    static IT: Whom = Whom::It;
    match action {
        Action::Turn(whom, _) | Action::Move(whom, _) => Some(whom),
        Action::Send(whom, _) | Action::Hurt(whom, _) => Some(whom),
        Action::Swap | Action::Set(Target::Its(_), _) | Action::Add(Target::Its(_), _) => Some(&IT),
        _ => None,
    }
}

/// The search of a test that makes something `it`.
fn sought(deed: &Deed) -> Option<&Search> {
    let (Deed::When(clause) | Deed::If(clause)) = deed else { return None };
    match clause {
        Clause { test: Test::Some(search), is_negated: false } => Some(search),
        _ => None,
    }
}

/// How far a search can lead from its actor, if that is the same for all.
fn radius<C: Cells>(reader: &mut Reader<C>, search: &Search) -> Option<i32> {
    let mut fixed = |value: &Value| {
        matches!(value, Value::Number(_) | Value::Option(_)).then(|| reader.value(value).max(0))
    };
    let mut step = 0;
    for place in &search.places {
        step = step.max(match place {
            Place::Offsets(offsets) => offsets.iter().map(|(x, y)| x.abs().max(y.abs())).max()?,
            Place::Toward(_) => 1,
            Place::Oval(size) => fixed(size)?.isqrt(),
            Place::Anywhere => return None,
        });
    }
    let steps = search.ray.as_ref().map_or(Some(1), |ray| fixed(&ray.length))?;
    step.checked_mul(steps).filter(|&radius| radius < i16::MAX.into())
}

fn around<C: Cells>(reader: &Reader<C>, radius: i32) -> Vec<Cell> {
    let (Point { x, y }, span) = (reader.frame.point, -radius..=radius);
    let offsets = span.clone().flat_map(|dy| span.clone().map(move |dx| (dx, dy)));
    offsets.filter_map(|(dx, dy)| reader.cell_at(x + dx, y + dy)).collect()
}

fn covers<C: Cells>(reader: &mut Reader<C>, search: &Search, target: Cell) -> bool {
    let mut is_covered = search.places.iter().any(|place| matches!(place, Place::Anywhere));
    if !is_covered {
        let any_cell = &reader.program.kinds[THING];
        reader.search_for(any_cell, search, &mut |_, cell| {
            is_covered = cell == target;
            !is_covered
        });
    }
    is_covered
}
