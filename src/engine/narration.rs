//! Notes tell of their author's run, so they stop where a run leaves it.

use super::parting::parting_by;
use super::{Simulation, State, Timeline};
use crate::catalogue::SettingGroup;
use crate::scene::{Edit, Scene, Statement, Tick};

/// The scene that some notes were written for.
pub struct Narration {
    scene: Scene,
    start: State,
}

impl Narration {
    /// Takes the notes to tell of the scene as it is. A scene without notes needs none.
    pub fn of(simulation: &Simulation) -> Option<Self> {
        let scene = simulation.scene();
        scene.narration().next()?;
        Some(Self { scene: scene.clone(), start: simulation.starting_settings(None)? })
    }

    /// Whether a scene has the notes that this one has.
    pub fn has_notes_of(&self, scene: &Scene) -> bool {
        self.scene.narration().eq(scene.narration())
    }

    /// The tick from which the notes no longer hold for another scene.
    pub fn end_in(&self, scene: &Scene) -> Option<Tick> {
        let parting = parting_by(&self.scene, scene, &|statement| !self.is_harmless(statement));
        parting.into_iter().chain(self.scene.notes_until()).min()
    }

    fn is_harmless(&self, statement: &Statement) -> bool {
        let catalogue = &self.scene.catalogue;
        let draws = |name: &str| {
            catalogue.setting(name).is_some_and(|it| it.group == SettingGroup::Drawing)
        };
        match statement {
            // A window that has no answer is closed.
            Statement::Choice(_, answer) => *answer == 0,
            #[cfg(feature = "robotic")]
            Statement::Reply(_, text) => text.is_empty(),
            Statement::At(_, Edit::Set(name, _)) => draws(name),
            Statement::Edit(Edit::Set(name, value)) => {
                let is_stated = |own: &Statement| matches!(own, Statement::Edit(Edit::Set(set, _)) if set == name);
                // A switch that is flipped and flipped back leaves a line that says nothing new.
                let is_idle = || {
                    catalogue.setting(name).is_some()
                        && !self.scene.statements().any(is_stated)
                        && self.start.setting(catalogue, name) == *value
                };
                draws(name) || is_idle()
            }
            _ => false,
        }
    }
}

impl Simulation {
    /// Says that the run leaves its author's now.
    pub fn end_notes(&mut self) {
        let (scene, now) = (self.scene(), self.now());
        if scene.notes_hold_at(now) && scene.narration().next().is_some() {
            self.rewrite(|scene| scene.set_notes_until(Some(now)));
        }
    }
}

impl Timeline {
    /// States where the notes stop, or that they do not.
    pub fn set_notes_until(&mut self, tick: Option<Tick>) {
        if self.scene().notes_until() != tick {
            self.simulation.rewrite(|scene| scene.set_notes_until(tick));
        }
    }
}
