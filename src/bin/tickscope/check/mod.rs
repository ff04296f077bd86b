//! `tickscope check`

mod files;
mod html;
mod includes;
mod markdown;
mod page;
mod site;
mod traced;
mod verdicts;
mod wikitext;

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use tickscope::text::printable;

use crate::failure::{Failure, output, warn};
use crate::source::read_text;
use page::Example;
use traced::Traced;
use verdicts::Findings;
use wikitext::Templates;

#[derive(clap::Args)]
pub struct Arguments {
    /// Scene, Markdown, wikitext or HTML files, folders of them, links, or - for standard input
    #[arg(required = true)]
    paths: Vec<PathBuf>,
}

#[derive(Default)]
struct Tally {
    scenes: usize,
    met: usize,
    failed: usize,
    errors: usize,
}

pub fn main(arguments: Arguments) -> Result<(), Failure> {
    let files: Vec<_> = arguments.paths.iter().flat_map(|path| files::files_at(path)).collect();
    let templates = Templates::among(files.iter().flatten().map(PathBuf::as_path));
    let mut tally = Tally::default();
    for file in files {
        match file.and_then(|file| examples_in(&file, &templates)) {
            Ok(examples) => {
                let findings: Vec<_> = examples.par_iter().map(verdicts::check).collect();
                findings.into_iter().try_for_each(|findings| tally.add(findings))?;
            }
            Err(failure) => tally.add(Err(failure))?,
        }
    }

    let Tally { scenes, met, failed, errors } = tally;
    say(&format!("{}: {} met, {failed} failed", counted(scenes, "scene"), counted(met, "claim")))?;
    match (errors, scenes, failed) {
        (1.., _, _) => {
            Err(Failure::Error(format!("{} could not be checked", counted(errors, "input"))))
        }
        (_, 0, _) => Err(Failure::Error("no scene was found".into())),
        (_, _, 1..) => Err(Failure::ClaimsFailed),
        _ => Ok(()),
    }
}

fn examples_in(file: &Path, templates: &Templates) -> Result<Vec<Example>, Failure> {
    let (name, text) = read_text(file)?;
    Ok(page::examples(file, Traced::of_file(&name, &text), templates))
}

impl Tally {
    fn add(&mut self, findings: Result<Findings, Failure>) -> Result<(), Failure> {
        match findings {
            Ok(Findings { met, failures, warning }) => {
                self.scenes += 1;
                self.met += met;
                self.failed += failures.len();
                warning.iter().chain(&failures).try_for_each(|line| say(line))?;
            }
            Err(failure) => {
                self.errors += 1;
                warn(failure);
            }
        }
        Ok(())
    }
}

/// A reader that has had enough must not turn a failure into a pass.
fn say(line: &str) -> Result<(), Failure> {
    match output(format_args!("{}\n", printable(line))) {
        Err(Failure::PipeClosed) => Ok(()),
        other => other,
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
