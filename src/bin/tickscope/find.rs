//! `tickscope find`

use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};

use rayon::prelude::*;
use serde::Serialize;
use tickscope::lab::find::Finder;

use crate::failure::{Failure, output, warn};
use crate::host::Progress;
use crate::numbers::seed_count;
use crate::source::Source;

#[derive(clap::Args)]
pub struct Arguments {
    /// A scene's file, a link, or - for standard input
    scene: PathBuf,
    /// Try seeds 1 to this
    #[arg(long, default_value_t = 1000, value_parser = seed_count)]
    seeds: u32,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Found {
    seeds: Vec<u32>,
    /// How many runs stopped before their claims could be tested.
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    changed_rules: Vec<String>,
}

pub fn main(arguments: Arguments) -> Result<(), Failure> {
    let source = Source::open(&arguments.scene)?;
    let start = source.start()?;
    let finder = Finder::new(source.scene.clone(), None).map_err(|error| source.failure(error))?;
    let (seeds, stopped) = accepted(&finder, arguments.seeds);

    let stopped = (stopped > 0).then_some(stopped);
    let found = Found { seeds, stopped, changed_rules: start.observe().changed_rules };
    if arguments.json {
        let json = serde_json::to_string(&found).map_err(|error| source.failure(error))?;
        output(format_args!("{json}\n"))?;
    } else {
        start.rules_warning().into_iter().for_each(warn);
        output(String::from_iter(found.seeds.iter().map(|seed| format!("{seed}\n"))))?;
    }
    if let Some(stopped) = stopped {
        let seeds = arguments.seeds;
        warn(format!("{stopped} of {seeds} runs stopped before their claims could be tested"));
    }
    if found.seeds.is_empty() {
        warn(format!("the claims hold in none of seeds 1 to {}", arguments.seeds));
        return Err(Failure::ClaimsFailed);
    }
    Ok(())
}

/// With the number of runs that stopped.
fn accepted(finder: &Finder, seeds: u32) -> (Vec<u32>, u32) {
    let (bar, stopped) = (Progress::new(seeds, "seeds"), AtomicU32::new(0));
    let tried = (1..=seeds).into_par_iter().inspect(|_| bar.step());
    let accepts = |&seed: &u32| {
        let verdict = finder.accepts(seed);
        stopped.fetch_add(verdict.is_none().into(), Ordering::Relaxed);
        verdict == Some(true)
    };
    (tried.filter(accepts).collect(), stopped.into_inner())
}
