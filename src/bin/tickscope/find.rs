//! `tickscope find`

use std::path::PathBuf;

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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    changed_rules: Vec<String>,
}

pub fn main(arguments: Arguments) -> Result<(), Failure> {
    let source = Source::open(&arguments.scene)?;
    let start = source.start()?;
    let finder = Finder::new(source.scene.clone(), None).map_err(|error| source.failure(error))?;
    let seeds = accepted(&finder, arguments.seeds);

    let found = Found { seeds, changed_rules: start.observe().changed_rules };
    if arguments.json {
        let json = serde_json::to_string(&found).map_err(|error| source.failure(error))?;
        output(format_args!("{json}\n"))?;
    } else {
        start.rules_warning().into_iter().for_each(warn);
        output(String::from_iter(found.seeds.iter().map(|seed| format!("{seed}\n"))))?;
    }
    if found.seeds.is_empty() {
        warn(format!("the claims hold in none of seeds 1 to {}", arguments.seeds));
        return Err(Failure::ClaimsFailed);
    }
    Ok(())
}

fn accepted(finder: &Finder, seeds: u32) -> Vec<u32> {
    let bar = Progress::new(seeds, "seeds");
    let tried = (1..=seeds).into_par_iter().inspect(|_| bar.step());
    tried.filter(|&seed| finder.accepts(seed)).collect()
}
