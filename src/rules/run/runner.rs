//! One thing's turn or event: its blocks in order, and each block step by step.

use super::frame::{Frame, It};
use super::reader::{Pick, Reader};
use crate::limits::rules as limits;
use crate::rules::program::{Action, Deed, Program, Script, Word};
use crate::rules::why::{Outcome, Report};
use crate::rules::{Cell, Cells, Grid, Resume, Spot};
use crate::ruleset::{EventKind, Subject};

pub struct Runner<'a, G: Grid> {
    pub grid: &'a mut G,
    pub program: &'a Program,
    pub frame: Frame,
    /// The script that is running, and its step.
    script: usize,
    step: usize,
    pub line: u32,
}

impl<'a, G: Grid> Runner<'a, G> {
    #[inline]
    pub fn new(grid: &'a mut G, program: &'a Program, actor: Spot, sender: It) -> Self {
        let frame = Frame::new(grid.cells().annex(), actor, grid.cells().element(actor), sender);
        Self { grid, program, frame, script: 0, step: 0, line: 0 }
    }

    /// If the game's own turn should follow, tells where the actor is.
    pub fn take_turn(&mut self) -> Option<Spot> {
        let behaviour = self.program.behaviour(self.frame.element);
        let line = self.program.scripts[*behaviour.turn.first()?].line;
        if !self.grid.rules_mut().spend(behaviour.turn_cost, line) {
            return None;
        }
        self.run_scripts(&behaviour.turn, None)
    }

    pub fn resume(&mut self, Resume { step, rolled }: Resume) {
        let script = self.program.behaviour(self.frame.element).turn[0];
        self.frame.sees_past = self.program.blocks[self.program.scripts[script].block].is_together;
        self.frame.rolled = rolled.into();
        self.run(script, step.into());
    }

    /// If the game's own answer should follow, tells where the actor is.
    pub fn answer(&mut self, word: Word) -> Option<Spot> {
        let answers = &self.program.behaviour(self.frame.element).answers;
        let rules = self.grid.rules_mut();
        // Rules cannot send within an event, but a game may raise one for what a rule has done.
        if rules.depth == limits::EVENT_DEPTH {
            return None;
        }
        rules.depth += 1;
        rules.budget -= answers.len() as i64;
        let outcome = self.run_scripts(answers, Some(word));
        self.grid.rules_mut().depth -= 1;
        outcome
    }

    fn run_scripts(&mut self, scripts: &[usize], event: Option<Word>) -> Option<Spot> {
        let program = self.program;
        let mut is_replaced = false;
        for &index in scripts {
            let script = &program.scripts[index];
            let block = &program.blocks[script.block];
            if script.event != event || (block.is_own && is_replaced) || !self.is_held_by(script) {
                continue;
            }
            is_replaced |= block.is_instead;
            if event.is_some() && !self.grid.rules_mut().spend(script.cost, script.line) {
                return None;
            }
            if event.is_none() && !self.is_time_for(script) {
                continue;
            }
            self.frame.sees_past = block.is_together && event.is_none();
            let goes_on = self.run(index, 0);
            self.frame.sees_past = false;
            let Frame { actor, element, is_gone, .. } = self.frame;
            if !goes_on || is_gone || self.grid.cells().element(actor) != element {
                return None;
            }
        }
        // A written element has its model's answers, such as being pushed, and never its turn.
        let has_more = event.is_some() || !program.is_written(self.frame.element);
        (has_more && !is_replaced).then_some(self.frame.actor)
    }

    #[inline]
    fn is_held_by(&mut self, script: &Script) -> bool {
        let (program, actor) = (self.program, self.frame.actor);
        self.line = script.line;
        let guard = program.blocks[script.block].guard;
        guard.is_none_or(|kind| self.read(|reader| reader.is_of_kind(&program.kinds[kind], actor)))
    }

    #[inline]
    fn is_time_for(&mut self, script: &Script) -> bool {
        self.program.blocks[script.block].every.as_ref().is_none_or(|every| {
            let every = self.read(|reader| reader.value(every)).unsigned_abs();
            self.grid.cells().rules().tick.is_multiple_of(every)
        })
    }

    /// Tells whether the turn or event goes on.
    fn run(&mut self, script: usize, mut at: usize) -> bool {
        let steps = &self.program.scripts[script].steps;
        self.script = script;
        while let Some(step) = steps.get(at) {
            if self.is_overdrawn() {
                return false;
            }
            if step.opening == at {
                (self.frame.it, self.frame.roll) = (self.frame.sender, None);
            }
            (self.step, self.line) = (at, step.line);
            at = step.next;
            match &step.deed {
                Deed::When(clause) | Deed::If(clause) => {
                    let pick = if step.uses_it { Pick::ByRoll } else { Pick::First };
                    if !self.read(|reader| reader.holds(clause, pick)) {
                        at = step.otherwise;
                        self.report_here(EventKind::Routine, Outcome::Failed(self.frame.finding));
                    }
                }
                Deed::Act(Action::Stop) => {
                    self.report_here(EventKind::Routine, Outcome::Stopped);
                    return false;
                }
                Deed::Act(action) => self.act(action),
            }
        }
        !self.is_overdrawn()
    }

    #[inline]
    pub fn is_overdrawn(&mut self) -> bool {
        self.grid.cells().rules().budget < 0 && !self.grid.rules_mut().spend(0, self.line)
    }

    #[inline]
    pub fn read<T>(&mut self, read: impl FnOnce(&mut Reader<G::Cells>) -> T) -> T {
        let mut reader = self.reader();
        let result = read(&mut reader);
        let Reader { dice, budget, .. } = reader;
        self.grid.set_dice(dice);
        self.grid.rules_mut().budget = budget;
        result
    }

    /// What it rolls and spends is forgotten.
    #[inline]
    pub fn reader(&mut self) -> Reader<'_, G::Cells> {
        let cells = self.grid.cells();
        let (dice, budget) = (cells.dice(), cells.rules().budget);
        Reader { cells, program: self.program, frame: &mut self.frame, dice, budget }
    }

    /// The rules report their own changes, so the game must not.
    #[inline]
    pub fn quietly<T>(&mut self, change: impl FnOnce(&mut G) -> T) -> T {
        let room = self.grid.log().hush();
        let result = change(self.grid);
        self.grid.log().resume(room);
        result
    }

    #[inline(always)]
    pub fn report_here(&mut self, kind: EventKind, outcome: Outcome) {
        self.report(Some(self.frame.actor.cell), kind, outcome);
    }

    /// About a cell, or else the world.
    #[inline(always)]
    pub fn report(&mut self, cell: Option<Cell>, kind: EventKind, outcome: Outcome) {
        if self.grid.log().is_on() {
            self.keep_report(cell, kind, outcome);
        }
    }

    #[cold]
    #[inline(never)]
    fn keep_report(&mut self, cell: Option<Cell>, kind: EventKind, outcome: Outcome) {
        let point = cell.map(|cell| self.grid.cells().annex().point(cell));
        let subject = point.map_or(Subject::World, Subject::Cell);
        if self.grid.log().wants(subject, kind) {
            let rules = self.grid.cells().rules();
            let report = Report {
                line: self.line,
                actor: self.frame.element,
                at: self.frame.point,
                roll: self.frame.roll,
                outcome,
                step: (self.script, self.step),
                program: rules.program.clone(),
                catalogue: rules.catalogue.clone(),
            };
            self.grid.log().report(subject, kind, || report);
        }
    }
}
