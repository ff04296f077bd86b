//! From a running scene to a file that the original game loads.

use serde::Serialize;

use super::builder::blank_world;
use super::notices::listed;
use super::{FileError, Result, megazeux, spelunky, zzt};
use crate::Simulation;
use crate::scene::{Edit, Name, Statement};
use crate::screen::cp437;

/// A format that can be written.
#[derive(Serialize)]
pub struct Target {
    pub game: Name,
    /// As the game writes it, without the dot.
    pub extension: &'static str,
    pub label: &'static str,
    /// How the original opens it.
    pub advice: &'static str,
    #[serde(skip)]
    write: fn(&Simulation, &str) -> Result<Exported>,
}

pub static TARGETS: &[Target] = &[
    Target {
        game: "megazeux",
        extension: "MZB",
        label: "Board",
        advice: "Import it in the editor of MegaZeux 2.93.",
        write: megazeux::write_board,
    },
    Target {
        game: "zzt",
        extension: "ZZT",
        label: "World",
        advice: "Put it beside ZZT.EXE, pick it with W, and press P.",
        write: zzt::write_world,
    },
    Target {
        game: "zzt",
        extension: "SAV",
        label: "Saved game",
        advice: "Put it beside ZZT.EXE, and restore it with R.",
        write: zzt::write_saved_game,
    },
    Target {
        game: "zzt",
        extension: "BRD",
        label: "Board",
        advice: "Import it in ZZT's editor, with T.",
        write: zzt::write_board,
    },
    Target {
        game: "spelunky",
        extension: "lvl",
        label: "Level",
        advice: "Put it in the game's levels folder, and load it by its name.",
        write: spelunky::write_level,
    },
];

pub struct Exported {
    pub bytes: Vec<u8>,
    /// What the format cannot hold.
    pub notices: Vec<String>,
}

/// Writes the state at the simulation's tick, in the format that the file's name ends in.
pub fn export(simulation: &Simulation, name: &str) -> Result<Exported> {
    let game = simulation.game();
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    let targets = || TARGETS.iter().filter(|target| target.game == game.name);
    let Some(target) = targets().find(|target| target.extension.eq_ignore_ascii_case(extension))
    else {
        let endings: Vec<String> = targets().map(|own| format!(".{}", own.extension)).collect();
        let endings = endings.join(" or ");
        return Err(FileError(format!("the name of a {} file must end in {endings}", game.label)));
    };
    let mut exported = (target.write)(simulation, super::open::stem(name))?;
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
            Statement::Choice(..) => "answers",
            Statement::At(tick, _) if *tick > simulation.now() => "later edits",
            Statement::Note(..) => "captions",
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
pub(super) fn edits_so_far(simulation: &Simulation) -> impl Iterator<Item = &Edit> {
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
pub(super) fn settings_left_out(
    simulation: &Simulation,
    is_held: impl Fn(Name) -> bool,
) -> Option<String> {
    let (world, defaults) = (simulation.world(), blank_world(simulation.game()));
    let mut names = Vec::new();
    for edit in edits_so_far(simulation) {
        if let &Edit::Set(name, _) = edit
            && !is_held(name)
            && !names.contains(&name)
            && world.setting(name) != defaults.setting(name)
        {
            names.push(name);
        }
    }
    (!names.is_empty()).then(|| format!("The file cannot hold these settings: {}.", listed(&names)))
}

/// Text in code page 437, cut to a field's length. A notice says if it has changed.
pub(super) fn fitted_title(title: &str, length: usize, notices: &mut Vec<String>) -> Vec<u8> {
    let code = |character| cp437::from_char(character).unwrap_or(b'?');
    let bytes: Vec<u8> = title.chars().map(code).take(length).collect();
    if cp437::decode(&bytes) != title {
        notices.push(format!("The title becomes \"{}\".", cp437::decode(&bytes).trim_end()));
    }
    bytes
}
