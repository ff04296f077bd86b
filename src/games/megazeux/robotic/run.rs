//! A run: the lines that a robot carries out in one turn, and the tick's budget for them.

use std::cell::Cell;

use super::commands;
use super::prefixes::Prefixes;
use super::prelude::*;
use super::program::Program;
use super::robot::STOPPED;
use crate::limits::ration;
use crate::ruleset::Stop;
use crate::screen::cp437;

/// Work on this many bytes or cells costs as much as a line.
const BULK_PER_STEP: usize = 16;

/// What the tick knows of the robot whose turn it is.
#[derive(Default)]
pub struct Run {
    pub me: u8,
    /// Commands act from here, even once the robot has been pushed away.
    pub origin: Point,
    /// Of the line that is being run.
    pub position: u32,
    pub is_first_line: bool,
    pub has_jumped: bool,
    pub prefixes: Prefixes,
    /// The survey, by direction.
    pub weights: [u8; 4],
    /// A run starts with the survey. It is put off until a line may read it or change the board.
    pub is_survey_due: bool,
    pub is_resurveying: bool,
    /// Before 2.80, the position of the last label since any arithmetic.
    pub last_label: u32,
    /// No later thing of this scan acts.
    pub abandons_scan: bool,
    /// By all robots in this tick. Reading costs too, and changes nothing else.
    steps: Cell<usize>,
    budget: Budget,
    /// Why the simulation stops after this tick.
    stop: Option<String>,
}

struct Budget(usize);

impl Default for Budget {
    fn default() -> Self {
        Self(ration::allowance(limits::STEPS) as usize)
    }
}

impl Run {
    /// Whether the simulation can go on.
    pub fn outcome(&self) -> Result<(), Stop> {
        self.stop.clone().map_or(Ok(()), |reason| Err(Stop(reason)))
    }
}

/// What a line means for the run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Next,
    /// As `Next`, and it does not count towards `commands`.
    Uncounted,
    /// As `Uncounted`, and the prefixes stay.
    Prefix,
    Yield,
    /// The run ends there and then. Unless the line has moved the robot, it holds.
    End,
}

pub fn run(game: &mut Tick) {
    game.run.is_survey_due = true;
    game.locate();
    let run = &mut game.run;
    (run.prefixes, run.last_label) = (Prefixes::default(), STOPPED);
    (run.is_first_line, run.is_resurveying) = (true, false);
    if game.robotic.counters.are_shared() {
        game.take_shared_counters();
    }

    let (mut program, mut counted, mut flow) = (program_to_run(game), 0, Flow::Next);
    loop {
        let robot = game.me();
        let (position, has_zapped) = (robot.position, !robot.flipped.is_empty());
        if !Arc::ptr_eq(&program, &robot.program) {
            program = program_to_run(game);
        }
        let Some(line) = program.line(position) else { break };
        // An explanation hears of every line.
        if line.sum.is_some() && flow != Flow::Prefix && !has_zapped && !game.log.is_on() {
            if program.run_sums(game, position, &mut counted) {
                continue;
            }
            break;
        }
        flow = run_line(game, line, position);
        counted += i32::from(flow == Flow::Next);
        if matches!(flow, Flow::Yield | Flow::End) || counted >= game.robotic.dials.commands {
            break;
        }
    }

    #[cfg(feature = "lab")]
    if game.log.is_on() {
        game.log.leave_program();
    }
    if !game.spend(0) {
        pass_budget(game);
    }
    if game.robotic.counters.are_shared() {
        game.give_shared_counters();
    }
}

/// With all that follows it. A robot that has stopped or gone ends the run.
#[inline(always)]
fn run_line(game: &mut Tick, line: &Line, position: u32) -> Flow {
    (game.run.position, game.run.has_jumped) = (position, false);
    if !game.spend(line.cost as usize) {
        return Flow::End;
    }
    #[cfg(feature = "lab")]
    if game.log.is_on() {
        super::runners::before_line(game);
    }
    if game.run.is_survey_due && line.needs_survey {
        game.survey();
    }
    let flow = commands::carry_out(game, line);
    if flow == Flow::End {
        return Flow::End;
    }
    let (has_jumped, robot) = (game.run.has_jumped, game.me_mut());
    if !robot.exists || robot.position == STOPPED || !(has_jumped || robot.advance()) {
        return Flow::End;
    }
    if flow != Flow::Prefix {
        game.run.prefixes = Prefixes::default();
    }
    game.run.is_first_line = false;
    if game.run.is_resurveying {
        game.survey();
    }
    game.locate();
    flow
}

#[inline]
fn program_to_run(game: &mut Tick) -> Arc<Program> {
    if game.me().program.version != game.settings.version {
        recompile(game);
    }
    game.me().program.clone()
}

#[cold]
fn pass_budget(game: &mut Tick) {
    ration::fall_short();
    game.stop(&format!("passed the budget of {} steps in one tick", limits::STEPS));
}

/// A scene may change the world's version in mid-run.
#[cold]
fn recompile(game: &mut Tick) {
    let (name, commands) = (game.me().program.name.clone(), game.me().program.commands());
    let mut program = game.compile(commands);
    program.name = name;
    game.me_mut().program = Arc::new(program);
}

impl Tick<'_> {
    #[inline]
    pub(super) fn me(&self) -> &Robot {
        &self.board.cast.robots[usize::from(self.run.me)]
    }

    #[inline]
    pub(super) fn me_mut(&mut self) -> &mut Robot {
        let me = usize::from(self.run.me);
        &mut self.board.cast.robots[me]
    }

    #[inline]
    pub(super) fn is_global(&self) -> bool {
        self.run.me == GLOBAL
    }

    /// The origin of a board robot.
    #[inline]
    pub(super) fn here(&self) -> Place {
        self.board.place(self.run.origin)
    }

    #[inline]
    pub(super) fn locate(&mut self) {
        if self.board.id(self.player.place) != Id::PLAYER && self.player.is_present {
            self.search_for_player();
        }
    }

    #[cold]
    fn search_for_player(&mut self) {
        if self.run.is_survey_due {
            self.survey();
        }
        self.spend_on_board();
        player::locate(self);
    }

    /// Tells whether the budget still holds.
    #[inline]
    pub(super) fn spend(&self, steps: usize) -> bool {
        let spent = self.run.steps.get().saturating_add(steps);
        self.run.steps.set(spent);
        spent <= self.run.budget.0
    }

    /// For work on this many bytes or cells.
    pub(super) fn spend_on(&self, amount: usize) -> bool {
        self.spend(amount / BULK_PER_STEP)
    }

    pub(super) fn spend_on_board(&self) {
        self.spend_on(self.board.size().area() as usize);
    }

    /// No more lines run, and the simulation stops after this tick. The clause tells what the
    /// running robot did.
    #[cold]
    pub(super) fn stop(&mut self, clause: &str) {
        let who = match (self.run.me, &self.me().name[..]) {
            (GLOBAL, _) => "the global robot".into(),
            (number, []) => format!("robot {number}"),
            (_, name) => format!("robot \"{}\"", cp437::decode(name)),
        };
        let sentence = format!("{who}, on line {} of its script, {clause}", self.run.position);
        self.run.stop.get_or_insert(sentence);
        self.run.steps.set(usize::MAX);
    }

    /// Tells whether all that programs have made is within the limit. The boards' robots are
    /// counted only on request, since that takes time.
    pub(super) fn check_memory(&mut self, with_boards: bool) -> bool {
        let mut bytes = self.robotic.counters.footprint() + self.robotic.strings.footprint();
        if !ration::has_room_for(bytes) {
            // The turn then ends as one that has passed its budget.
            self.spend(usize::MAX);
        }
        if with_boards {
            bytes += self.board.cast.footprint() + self.robotic.boards.footprint_of_casts();
        }
        if bytes > limits::MEMORY {
            let mebibytes = limits::MEMORY >> 20;
            self.stop(&format!("took counters, strings and robots past their {mebibytes} MiB"));
        }
        bytes <= limits::MEMORY
    }
}
