//! `tickscope check`

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use tickscope::lab::claims::{self, Verdict};
use tickscope::link::Link;
use tickscope::scene::SceneError;
use tickscope::text::printable;
use walkdir::{DirEntry, WalkDir};

use crate::documents::{self, Embedded};
use crate::failure::{Failure, output, warn};
use crate::source::read_text;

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
    let mut tally = Tally::default();
    for file in arguments.paths.iter().flat_map(|path| files_at(path)) {
        match file.and_then(|file| read_text(&file.to_string_lossy()).map(|read| (file, read))) {
            Ok((file, (name, text))) => {
                check_file(&name, documents::scenes_in(&file, &text), &mut tally)?
            }
            Err(failure) => {
                failure.report();
                tally.errors += 1;
            }
        }
    }

    let Tally { scenes, met, failed, errors } = tally;
    output(format_args!(
        "{}: {} met, {failed} failed\n",
        counted(scenes, "scene"),
        counted(met, "claim")
    ))?;
    match (errors, scenes, failed) {
        (1.., _, _) => {
            Err(Failure::Error(format!("{} could not be checked", counted(errors, "input"))))
        }
        (_, 0, _) => Err(Failure::Error("no scene was found".into())),
        (_, _, 1..) => Err(Failure::ClaimsFailed),
        _ => Ok(()),
    }
}

/// The path itself, or the documents below it if it is a folder.
fn files_at(path: &Path) -> Vec<Result<PathBuf, Failure>> {
    if !path.is_dir() {
        return vec![Ok(path.into())];
    }
    let is_skipped = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() > 0 && (name.starts_with('.') || name == "node_modules")
    };
    let entries =
        WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(|entry| !is_skipped(entry));
    let is_wanted = |path: &Path| path.is_file() && documents::may_hold_scenes(path);
    let files = entries.filter_map(|entry| match entry {
        Ok(entry) => is_wanted(entry.path()).then(|| Ok(entry.into_path())),
        Err(error) => Some(Err(Failure::Error(error.to_string()))),
    });
    files.collect()
}

fn check_file(name: &str, scenes: Vec<Embedded>, tally: &mut Tally) -> Result<(), Failure> {
    let outcomes: Vec<_> = scenes.par_iter().map(|scene| check_scene(&scene.text)).collect();
    for (scene, outcome) in scenes.iter().zip(outcomes) {
        match outcome {
            Ok(verdicts) => {
                tally.scenes += 1;
                for Verdict { line, tick, expected, actual, met } in verdicts {
                    *(if met { &mut tally.met } else { &mut tally.failed }) += 1;
                    if !met {
                        let line = scene.line_in_file(line);
                        let report = format!(
                            "{name}:{line}: at tick {tick}, expected {expected}, actual {actual}"
                        );
                        output(format_args!("{}\n", printable(&report)))?;
                    }
                }
            }
            Err(SceneError { line, column, cause }) => {
                tally.errors += 1;
                warn(format!("{name}:{}:{column}: {cause}", scene.line_in_file(line)));
            }
        }
    }
    Ok(())
}

fn check_scene(text: &str) -> Result<Vec<Verdict>, SceneError> {
    if Link::is_link(text) {
        let link = Link::read(text).map_err(|error| SceneError::on_line(0, error.to_string()))?;
        return claims::check(tickscope::games::parse(&link.text)?);
    }
    claims::check(tickscope::games::parse(text)?)
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
