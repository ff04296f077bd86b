//! Where a command gets its scene: a file, a link, or standard input.

use std::fmt::Display;
use std::io::Read;
use std::path::{Path, PathBuf};

use tickscope::link::Link;
use tickscope::scene::{Scene, Tick};
use tickscope::{Simulation, limits, text};

use crate::failure::{Failure, unreadable, warn};
use crate::{gallery, host};

pub const STANDARD_INPUT: &str = "-";
/// Its name in messages.
pub const LINK: &str = "the link";
/// Of a scene's file. UTF-16 takes two bytes for one.
const MOST_SCENE_BYTES: usize = 2 * limits::SCENE_BYTES;

#[derive(clap::Args)]
pub struct SceneArguments {
    /// A scene's file, a link, or - for standard input
    pub scene: PathBuf,
    /// In place of the scene's own seed
    #[arg(long)]
    pub seed: Option<String>,
}

pub struct Source {
    /// For messages.
    pub name: String,
    pub scene: Scene,
    /// A link's tick.
    tick: Option<Tick>,
    /// A packed one, which holds what its author saw.
    link: Option<Link>,
}

impl SceneArguments {
    pub fn open(&self) -> Result<Source, Failure> {
        let mut source = Source::open(&self.scene)?;
        if let Some(seed) = &self.seed {
            let game = source.scene.catalogue.clone();
            let seed =
                text::parse_seed(&game, seed).map_err(|error| Failure::of("--seed", error))?;
            if seed != source.scene.seed() {
                source.link = None;
                source.scene.end_notes(0);
            }
            source.scene.set_seed(seed);
        }
        Ok(source)
    }
}

impl Source {
    pub fn open(argument: impl AsRef<Path>) -> Result<Self, Failure> {
        let (name, text) = read_text(argument.as_ref())?;
        Self::from_text(name, &text)
    }

    /// The text is a scene or a link.
    pub fn from_text(name: String, text: &str) -> Result<Self, Failure> {
        let (text, tick, link) = if Link::is_link(text) {
            let link = Link::read(text).map_err(|error| Failure::of(&name, error))?;
            (link.text.clone(), Some(link.tick), Some(link))
        } else if let Some(opened) = gallery::open(text) {
            let opened = opened.map_err(|cause| Failure::of(&name, cause))?;
            opened.notice.into_iter().for_each(warn);
            (opened.text, opened.tick, None)
        } else {
            (text.into(), None, None)
        };
        let scene = tickscope::games::parse(&text).map_err(|error| Failure::of(&name, error))?;
        Ok(Self { name, scene, tick, link })
    }

    /// A link's tick.
    pub fn tick(&self) -> Option<Tick> {
        self.tick
    }

    /// The scene at tick 0. What it holds that is not simulated is said on standard error.
    pub fn start(&self) -> Result<Simulation, Failure> {
        let simulation = Simulation::of(self.scene.clone()).map_err(|error| self.failure(error))?;
        simulation.world().notices().into_iter().for_each(warn);
        Ok(simulation)
    }

    /// Runs as far towards a tick as the scene goes, and says if a link's outcome has changed.
    pub fn run(&self, last: Tick) -> Result<Simulation, Failure> {
        let mut simulation = self.start()?;
        let said = simulation.world().notices();
        if let Some(link) = self.link.as_ref().filter(|link| link.tick <= last)
            && simulation.run_to(link.tick).is_ok()
        {
            link.change_in(&simulation).into_iter().for_each(warn);
        }
        // The caller finds the cause in the simulation.
        let _ = simulation.run_to(last);
        simulation.world().notices().into_iter().filter(|new| !said.contains(new)).for_each(warn);
        Ok(simulation)
    }

    pub fn failure(&self, cause: impl Display) -> Failure {
        Failure::of(&self.name, cause)
    }

    pub fn check_running(&self, simulation: &Simulation) -> Result<(), Failure> {
        let stopped = |stop| self.failure(format!("stopped in tick {}: {stop}", simulation.now()));
        simulation.stopped().map_or(Ok(()), |stop| Err(stopped(stop)))
    }
}

/// A name for messages, and the text of a file or of standard input. A link is its own text.
pub fn read_text(argument: &Path) -> Result<(String, String), Failure> {
    let Some(address) = argument.to_str().filter(|_| !host::is_taken(argument)) else {
        return read_file(argument);
    };
    if gallery::is_any_link(address) {
        return Ok((LINK.into(), address.into()));
    }
    if address.contains("://") {
        return Err(Failure::of(LINK, tickscope::link::LinkError::NotALink));
    }
    read_file(argument)
}

pub fn read_file(path: &Path) -> Result<(String, String), Failure> {
    let (name, reader) = open(path)?;
    text_of(name, reader)
}

/// Gives the name back, with all that is left to read.
pub fn text_of(name: String, reader: impl Read) -> Result<(String, String), Failure> {
    let bytes = bytes_of(&name, reader, MOST_SCENE_BYTES)?;
    Ok((name, text::decode(&bytes)))
}

/// A name for messages, and a file or standard input to read.
pub fn open(path: &Path) -> Result<(String, Box<dyn Read>), Failure> {
    if path == Path::new(STANDARD_INPUT) {
        return Ok(("standard input".into(), Box::new(host::standard_input())));
    }
    let file = host::open(path).map_err(|error| Failure::of(path.display(), unreadable(&error)))?;
    Ok((path.display().to_string(), Box::new(file)))
}

pub fn read_bytes(path: &Path, limit: usize) -> Result<(String, Vec<u8>), Failure> {
    let (name, reader) = open(path)?;
    let bytes = bytes_of(&name, reader, limit)?;
    Ok((name, bytes))
}

fn bytes_of(name: &str, reader: impl Read, limit: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    reader
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| Failure::of(name, unreadable(&error)))?;
    if bytes.len() > limit {
        return Err(Failure::of(
            name,
            format!("it is longer than the limit of {} MiB", limit >> 20),
        ));
    }
    Ok(bytes)
}
