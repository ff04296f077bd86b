//! How a scene departs from its game's rules. Every output that shows a run says so from here.

use serde::Serialize;

use super::{Simulation, State};
use crate::catalogue::{Catalogue, Name, Setting, SettingGroup};
use crate::geometry::Size;
use crate::scene::{Edit, Statement, Tick};
use crate::text::write_value;
use crate::{HAS_A_GAME, rules};

const MOST_SUBJECTS_NAMED: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Departure {
    pub kind: DepartureKind,
    /// Of the setting, or of the first element.
    pub name: Name,
    /// A clause, such as `Bomb's damage is 50 (the game has 10)`.
    pub text: String,
    /// The value that gives a setting back to the game.
    pub original: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum DepartureKind {
    /// A number that the game fixes has another value.
    Number,
    /// The rules are those that a wiki describes, and no engine has.
    Wiki,
    /// The scene writes an element's rules.
    Written,
}

impl Simulation {
    /// Whatever is not the game's at any tick of the scene, whether or not that tick has run.
    pub fn departures(&self) -> Vec<Departure> {
        let (catalogue, mut departures) = (&**self.catalogue(), Vec::new());
        departures.extend(written(catalogue));
        let start = HAS_A_GAME.then(|| self.starting_settings(None)).flatten();
        let Some(mut state) = start else { return departures };
        let mut look_at = |state: &State, settings: &[Setting], tick| {
            for setting in settings {
                if !departures.iter().any(|known: &Departure| known.name == setting.field.name) {
                    departures.extend(departure(catalogue, state, setting, tick));
                }
            }
        };

        // Of several values within one tick, only the last is ever played under.
        let (mut changed, mut since) = (catalogue.settings.to_vec(), 0);
        for statement in self.schedule.statements(self.scene()).edits {
            let Statement::At(tick, Edit::Set(name, value)) = statement else { continue };
            if *tick > since {
                look_at(&state, &changed, since);
                changed.clear();
                since = *tick;
            }
            // One that is refused here, such as a player's health, is no rule.
            let _ = state.set(catalogue, name, value);
            changed.extend(catalogue.setting(name));
        }
        look_at(&state, &changed, since);
        departures
    }

    /// The departures as one sentence, if there are any.
    pub fn rules_warning(&self) -> Option<String> {
        let clauses: Vec<_> = self.departures().into_iter().map(|one| one.text).collect();
        (!clauses.is_empty()).then(|| format!("Not the game's rules: {}.", clauses.join("; ")))
    }

    /// A world with the set-up's settings, perhaps but for one, and nothing on its board.
    pub(super) fn starting_settings(&self, without: Option<Name>) -> Option<State> {
        let scene = self.scene();
        let mut state = State::new((self.game().create)(scene, Size::new(1, 1)).ok()?);
        state.start_options(scene);
        for statement in scene.statements() {
            if let Statement::Edit(Edit::Set(name, value)) = statement
                && Some(*name) != without
            {
                let _ = state.set(&scene.catalogue, name, value);
            }
        }
        state.world.begin().ok()?;
        Some(state)
    }
}

/// A game with no player of its own, the sandbox, has no rules to depart from.
fn written(catalogue: &Catalogue) -> Option<Departure> {
    let subjects = &catalogue.written.subjects;
    let &name = subjects
        .first()
        .filter(|_| HAS_A_GAME && rules::ENABLED && !catalogue.player.is_empty())?;
    let mut text = format!("written rules for {name}");
    for subject in subjects.iter().take(MOST_SUBJECTS_NAMED).skip(1) {
        text += &format!(", {subject}");
    }
    if subjects.len() > MOST_SUBJECTS_NAMED {
        text += " and others";
    }
    Some(Departure { kind: DepartureKind::Written, name, text, original: None })
}

fn departure(
    catalogue: &Catalogue,
    state: &State,
    Setting { field, group, .. }: &Setting,
    tick: Tick,
) -> Option<Departure> {
    let original = state.world.original(&field.name)?;
    let value = state.world.setting(&field.name);
    if value == original {
        return None;
    }
    let [value, original] = [value, original].map(|it| write_value(catalogue, field.kind, &it));
    let (kind, mut text) = match group {
        SettingGroup::Rule => (DepartureKind::Number, format!("{} is {value}", field.label)),
        _ => (DepartureKind::Wiki, format!("the wiki's {}", field.label)),
    };
    if tick > 0 {
        text += &format!(" from tick {tick}");
    }
    text += &format!(" (the game has {original})");
    Some(Departure { kind, name: field.name, text, original: Some(original) })
}
