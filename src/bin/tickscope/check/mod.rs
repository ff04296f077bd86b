//! `tickscope check`

mod dump;
mod files;
mod html;
mod includes;
mod markdown;
mod page;
mod report;
mod shape;
mod site;
mod traced;
mod verdicts;
mod wikitext;

use std::io::Read;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::failure::Failure;
use crate::source;
use dump::{Dump, Stream};
use page::{Example, Kind};
use report::{Note, Report, Within};
use traced::Traced;
use wikitext::Templates;

#[derive(clap::Args)]
pub struct Arguments {
    /// Scene, Markdown, wikitext or HTML files, a wiki's XML dump, folders of them, links, or - for
    /// standard input
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    /// Print what was found as one JSON object
    #[arg(long)]
    json: bool,
}

enum Input {
    Page(Traced),
    Dump(String, Box<dyn Read>),
    /// Such as a site map, in a folder.
    Unrelated,
}

pub fn main(Arguments { paths, json }: Arguments) -> Result<(), Failure> {
    let below = |path| files::files_at(path).into_iter().map(move |file| (path, file));
    let files: Vec<_> = paths.iter().map(PathBuf::as_path).flat_map(below).collect();
    let templates = Templates::among(files.iter().filter_map(|(_, file)| file.as_deref().ok()));
    let mut report = Report::new(json);
    for (path, file) in files {
        let named = file.as_deref().unwrap_or(path).to_owned();
        match file.and_then(|file| open(&file, file == path)) {
            Ok(Input::Page(text)) => {
                check_all(&page::examples(&named, text, &templates), None, &mut report)?;
            }
            Ok(Input::Dump(name, stream)) => check_dump(&name, stream, &mut report)?,
            Ok(Input::Unrelated) => {}
            Err(failure) => report.add_error(Note::of_failure(&named, &failure), None),
        }
    }
    report.finish()
}

/// `is_argument` if the user named the file, and not only a folder above it.
fn open(file: &Path, is_argument: bool) -> Result<Input, Failure> {
    let as_page = |(name, text): (String, String)| Input::Page(Traced::of_file(&name, &text));
    let may_be_dump = Kind::of(file).is_none();
    // What does not open may be a link.
    let Some((name, stream)) = may_be_dump.then(|| source::open(file).ok()).flatten() else {
        return source::read_text(file).map(as_page);
    };
    match Stream::sort(stream) {
        Ok(Stream::Dump(stream)) => Ok(Input::Dump(name, stream)),
        _ if !is_argument => Ok(Input::Unrelated),
        Ok(Stream::Other(stream)) => source::text_of(name, stream).map(as_page),
        Ok(Stream::Packed(command)) => {
            let cause = format!("it is packed; try \"{command} FILE | tickscope check -\"");
            Err(Failure::of(name, cause))
        }
        Err(cause) => Err(Failure::of(name, cause)),
    }
}

fn check_dump(name: &str, stream: Box<dyn Read>, report: &mut Report) -> Result<(), Failure> {
    let fault = match Dump::read(stream) {
        Ok((dump, fault)) => {
            for (page, examples) in dump.examples() {
                check_all(&examples, Some(&Within { dump: name, page }), report)?;
            }
            fault
        }
        Err(cause) => Some(cause),
    };
    fault.into_iter().for_each(|cause| report.add_error(Note::of_file(name, cause), None));
    Ok(())
}

fn check_all(
    examples: &[Example],
    within: Option<&Within>,
    report: &mut Report,
) -> Result<(), Failure> {
    for outcome in examples.par_iter().map(verdicts::check).collect::<Vec<_>>() {
        match outcome {
            Ok(findings) => report.add(findings, within)?,
            Err(error) => report.add_error(*error, within),
        }
    }
    Ok(())
}
