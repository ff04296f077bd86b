//! What the rules keep for a whole run.

use std::sync::Arc;

use super::plans::Plans;
use super::program::{Program, Value};
use super::{Annex, Cell, Id, Shortcut, Sprite};
use crate::catalogue::Catalogue;
use crate::geometry::Size;
use crate::limits::rules as limits;
use crate::ruleset::{Refusal, Stop};
use crate::scene::{Keys, Scene, Tick};
use crate::screen::Rgb;

#[derive(Clone)]
pub struct Rules {
    pub(super) catalogue: Arc<Catalogue>,
    pub(super) program: Arc<Program>,
    /// They are made for the options' values, and dropped when one changes.
    pub(super) plans: Option<Arc<Plans>>,
    pub(super) options: Vec<i32>,
    pub(super) counters: Vec<i32>,
    pub(super) tick: Tick,
    pub(super) held: Keys,
    pub(super) pressed: Keys,
    /// What is left of the tick's budget. Below 0, no rule runs.
    pub(super) budget: i64,
    /// The line that was running when the budget was passed.
    pub(super) overdrawn_by: Option<u32>,
    pub(super) sounds: usize,
    /// How many events are running, one within another.
    pub(super) depth: u8,
    /// What each `each` that is running has found, the innermost last.
    pub(super) matches: Vec<Cell>,
}

impl Rules {
    /// Nothing, for a scene without definitions.
    pub fn of(scene: &Scene) -> Option<Self> {
        Self::of_catalogue(&scene.catalogue)
    }

    pub fn of_catalogue(catalogue: &Arc<Catalogue>) -> Option<Self> {
        let program = catalogue.written.program.as_ref().filter(|_| super::ENABLED)?;
        let program: Arc<Program> = program.clone().downcast().ok()?;
        Some(Self {
            catalogue: catalogue.clone(),
            plans: None,
            options: vec![0; catalogue.options().count()],
            counters: program
                .counters
                .iter()
                .map(|(_, start)| if let Value::Number(number) = start { *number } else { 0 })
                .collect(),
            tick: 0,
            held: Keys::NONE,
            pressed: Keys::NONE,
            budget: limits::BUDGET,
            overdrawn_by: None,
            sounds: 0,
            depth: 0,
            matches: Vec::with_capacity(256),
            program,
        })
    }

    /// For a board of this size that holds only the game's empty element.
    pub fn new_annex(&self, size: Size) -> Result<Annex, Refusal> {
        Annex::new(self.program.clone(), size)
    }

    pub fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    #[inline]
    pub fn is_written(&self, element: Id) -> bool {
        self.program.is_written(element)
    }

    /// The built-in element that it is like, which may be itself.
    #[inline]
    pub fn model(&self, element: Id) -> Id {
        self.program.behaviour(element).model
    }

    /// The colour byte of a fresh written thing.
    pub fn color(&self, element: Id) -> u8 {
        self.program.behaviour(element).color
    }

    /// Whether both keep the same written fields in the same places.
    pub fn have_same_fields(&self, one: Id, other: Id) -> bool {
        self.program.behaviour(one).own == self.program.behaviour(other).own
    }

    /// Whether any rule speaks of its turn.
    #[inline]
    pub fn has_turn(&self, element: Id) -> bool {
        self.program.has_turn[usize::from(element)]
    }

    /// It reports nothing, so it is for ticks whose log is off.
    #[inline]
    pub fn shortcut(&self, element: Id) -> Option<&Shortcut> {
        self.plans.as_ref()?.shortcuts.get(usize::from(element))?.as_ref()
    }

    pub fn set_option(&mut self, place: usize, value: i32) {
        if std::mem::replace(&mut self.options[place], value) != value {
            self.plans = None;
        }
        for (counter, (_, start)) in self.counters.iter_mut().zip(&self.program.counters) {
            if self.tick == 0 && matches!(*start, Value::Option(option) if option == place) {
                *counter = value;
            }
        }
    }

    /// One of the scene's own.
    pub fn counter(&self, name: &str) -> Option<i32> {
        let place = self.program.counters.iter().position(|(known, _)| *known == name)?;
        Some(self.counters[place])
    }

    /// In the order of the scene's `counter` lines.
    pub fn counters_mut(&mut self) -> &mut [i32] {
        &mut self.counters
    }

    pub fn sprite(&self, number: u8) -> &Sprite {
        &self.program.sprites[usize::from(number)]
    }

    pub fn palette(&self) -> &[Rgb] {
        &self.program.palette
    }

    pub fn notices(&self) -> Vec<String> {
        self.program.notices.clone()
    }

    /// Whether the run can go on.
    pub fn outcome(&self) -> Result<(), Stop> {
        self.overdrawn_by.map_or(Ok(()), |line| {
            crate::limits::ration::fall_short();
            let millions = limits::BUDGET / 1_000_000;
            Err(Stop(format!(
                "line {line}: the rules passed their budget of {millions} million cell reads in one tick"
            )))
        })
    }

    pub fn footprint(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.options) + size_of_val(&*self.counters)
    }

    /// For what costs a game far more than a step, in cell reads.
    #[inline]
    pub fn charge(&mut self, cost: i64) {
        self.budget -= cost;
    }

    /// Tells whether the budget still holds.
    #[inline]
    pub(super) fn spend(&mut self, cost: i64, line: u32) -> bool {
        self.budget -= cost;
        if self.budget < 0 {
            self.overdrawn_by.get_or_insert(line);
        }
        self.budget >= 0
    }
}
