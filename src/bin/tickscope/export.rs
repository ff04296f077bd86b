//! `tickscope export`

use std::path::PathBuf;

use tickscope::games;
use tickscope::scene::Tick;

use crate::destination::Destination;
use crate::failure::{Failure, warn};
use crate::host::Existing;
use crate::numbers::tick_count;
use crate::source::SceneArguments;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    scene: SceneArguments,
    /// The file to write. Its ending picks the format: .ZZT, .SAV, .BRD, .MZX, .MZB or .lvl
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Write the state after this many ticks [default: a link's own tick, or 0]
    #[arg(long, value_parser = tick_count)]
    ticks: Option<Tick>,
    /// Replace the file if it is there
    #[arg(long)]
    force: bool,
}

pub fn main(arguments: Arguments) -> Result<(), Failure> {
    let path = &arguments.output;
    let existing = if arguments.force { Existing::Replace } else { Existing::Keep };
    let destination = Destination::new(path, &arguments.scene.scene, existing)?;
    let source = arguments.scene.open()?;
    let simulation = source.run(arguments.ticks.or(source.tick()).unwrap_or(0))?;
    source.check_running(&simulation)?;
    let exported = games::files::export(&simulation, &path.to_string_lossy())
        .map_err(|error| Failure::of(path.display(), error))?;
    destination.write(&exported.bytes)?;
    exported.notices.into_iter().for_each(warn);
    Ok(())
}
