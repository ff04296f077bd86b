//! From a running scene to a file that the original game loads.

use serde::Serialize;

use super::builder::blank_world;
use super::notices::listed;
use super::{FileError, Result};
use crate::engine::Simulation;
use crate::scene::{Edit, Figure, Statement};
use crate::screen::cp437;

const OWN_RULES: &str = "The game will play the file by its own.";

/// A format that can be written.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Target {
    pub game: &'static str,
    /// As the game writes it, without the dot.
    pub extension: &'static str,
    pub label: &'static str,
    /// How the original opens it.
    pub advice: &'static str,
    #[serde(skip)]
    pub write: fn(&Simulation, &str) -> Result<Exported>,
}

pub struct Exported {
    pub bytes: Vec<u8>,
    /// What the format cannot hold.
    pub notices: Vec<String>,
}

/// Writes the state at the simulation's tick, in the format that the file's name ends in.
pub fn export(targets: &[&Target], simulation: &Simulation, name: &str) -> Result<Exported> {
    let game = simulation.catalogue();
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    let targets = || targets.iter();
    let Some(target) = targets().find(|target| target.extension.eq_ignore_ascii_case(extension))
    else {
        if targets().next().is_none() {
            return Err(FileError(format!("{} has no files of its own", game.label)));
        }
        let endings: Vec<String> = targets().map(|own| format!(".{}", own.extension)).collect();
        let endings = endings.join(" or ");
        return Err(FileError(format!("the name of a {} file must end in {endings}", game.label)));
    };
    let mut exported = (target.write)(simulation, super::open::stem(name))?;
    exported.notices.extend(simulation.rules_warning().map(|it| format!("{it} {OWN_RULES}")));
    exported.notices.extend(lines_left_out(simulation));
    Ok(exported)
}

/// No game's file holds what a scene says about time, or to its reader.
fn lines_left_out(simulation: &Simulation) -> Option<String> {
    let mut kinds = Vec::new();
    for statement in simulation.scene().statements() {
        let kind = match statement {
            Statement::Seed(_) => "seed",
            Statement::Input(..) => "key presses",
            Statement::Choice(..) | Statement::Reply(..) => "answers",
            Statement::At(tick, _) if *tick > simulation.now() => "later edits",
            Statement::Note(..) => "captions",
            Statement::Callout(callout) => match callout.figure {
                Figure::Label(..) => "labels",
                Figure::Arrow(..) => "arrows",
                Figure::Outline(_) => "outlines",
                Figure::Watch(_) => "watches",
            },
            Statement::Brush(_) => "brushes",
            Statement::Expect(..) => "claims",
            _ => continue,
        };
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    (!kinds.is_empty()).then(|| format!("The file cannot hold the scene's {}.", listed(&kinds)))
}

/// The edits that have been made up to the simulation's tick, in order.
pub fn edits_so_far(simulation: &Simulation) -> impl Iterator<Item = &Edit> {
    let timed = simulation.scene().statements().filter_map(|statement| match statement {
        Statement::Edit(edit) => Some((None, edit)),
        Statement::At(tick, edit) if *tick <= simulation.now() => Some((Some(*tick), edit)),
        _ => None,
    });
    let mut timed: Vec<_> = timed.collect();
    timed.sort_by_key(|(tick, _)| *tick);
    timed.into_iter().map(|(_, edit)| edit)
}

/// Names the settings that the scene changes and that the format lacks.
pub fn settings_left_out(
    simulation: &Simulation,
    is_held: impl Fn(&str) -> bool,
) -> Option<String> {
    let (world, defaults) = (simulation.world(), blank_world(simulation.game()));
    let mut names = Vec::new();
    for edit in edits_so_far(simulation) {
        if let &Edit::Set(name, _) = edit
            && !is_held(&name)
            && !names.contains(&name)
            && simulation.catalogue().option(&name).is_none()
            && world.setting(&name) != defaults.setting(&name)
        {
            names.push(name);
        }
    }
    (!names.is_empty()).then(|| format!("The file cannot hold these settings: {}.", listed(&names)))
}

/// Text in code page 437, cut to a field's length. A notice says if it has changed.
pub fn fitted_title(title: &str, length: usize, notices: &mut Vec<String>) -> Vec<u8> {
    let code = |character| cp437::from_char(character).unwrap_or(b'?');
    let bytes: Vec<u8> = title.chars().map(code).take(length).collect();
    if cp437::decode(&bytes) != title {
        notices.push(format!("The title becomes \"{}\".", cp437::decode(&bytes).trim_end()));
    }
    bytes
}
