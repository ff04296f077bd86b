//! `tickscope render`

use std::path::{Path, PathBuf};

use tickscope::clip::{Clip, ClipError, Crop, Format, Recorder, Request, file_line};
use tickscope::geometry::Rect;
use tickscope::scene::Tick;

use crate::destination::Destination;
use crate::failure::{Failure, output, warn};
use crate::host::{Existing, Progress};
use crate::link::DEFAULT_BASE;
use crate::numbers::{tick_count, whole};
use crate::source::SceneArguments;

const PROGRESS_STEPS: u32 = 100;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    scene: SceneArguments,
    /// The file to write, ending in .gif or .png
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// A GIF's last tick, or a PNG's only one [default: by a link's tick, the scene's loop or the
    /// last line; for a PNG, a link's tick or 0]
    #[arg(long, value_parser = tick_count)]
    ticks: Option<Tick>,
    /// A GIF's first tick [default: 0]
    #[arg(long, value_name = "TICK", value_parser = tick_count)]
    from: Option<Tick>,
    /// view, action (where things happen), or cells as X,Y,W,H [default: action for a large view]
    #[arg(long, value_parser = parse_crop)]
    crop: Option<Crop>,
    /// Pixels for each of the game's [default: 2 for a small picture, else 1]
    #[arg(long, value_parser = whole::<i32>)]
    scale: Option<i32>,
    /// Leave out the counters, messages and watches below the board
    #[arg(long)]
    bare: bool,
    /// Write the scene's captions below the board
    #[arg(long)]
    captions: bool,
    /// The address of the playground, for the link in the wikitext
    #[arg(long, default_value = DEFAULT_BASE)]
    base: String,
}

pub fn main(arguments: Arguments) -> Result<(), Failure> {
    let Arguments { output: path, ticks: last, from: first, crop, scale, bare, .. } = arguments;
    let destination = Destination::new(&path, &arguments.scene.scene, Existing::Replace)?;
    let format = format_of(&path)?;
    if format == Format::Png && first.is_some() {
        return Err(Failure::of("--from", "a PNG shows one tick, which --ticks names"));
    }
    let source = arguments.scene.open()?;
    let present = source.tick().unwrap_or(0);
    // Reaching a link's tick tells whether its outcome has changed.
    let simulation = source.run(present.min(last.unwrap_or(present)))?;
    let request =
        Request { format, first, last, present, crop, scale, bare, captions: arguments.captions };
    let clip = Recorder::new(simulation, request).and_then(record);
    let clip = clip.map_err(|error| source.failure(error))?;

    destination.write(&clip.bytes)?;
    clip.warnings.iter().for_each(warn);
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let base = arguments.base.split('#').next().unwrap_or_default();
    output(format_args!("{}\n", file_line(&name, &format!("{base}#{}", clip.fragment), &clip.alt)))
}

fn record(mut recorder: Recorder) -> Result<Clip, ClipError> {
    let bar = Progress::new(PROGRESS_STEPS, "parts");
    loop {
        if let Some(clip) = recorder.step()? {
            return Ok(clip);
        }
        bar.set((recorder.progress() * f64::from(PROGRESS_STEPS)) as u32);
    }
}

fn format_of(path: &Path) -> Result<Format, Failure> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("gif") => Ok(Format::Gif),
        Some("png") => Ok(Format::Png),
        _ => Err(Failure::of(path.display(), "the file's name must end in .gif or .png")),
    }
}

fn parse_crop(text: &str) -> Result<Crop, &'static str> {
    let numbers: Result<Vec<u16>, _> = text.split(',').map(|part| part.trim().parse()).collect();
    match (text.to_ascii_lowercase().as_str(), numbers.as_deref()) {
        ("view", _) => Ok(Crop::View),
        ("action", _) => Ok(Crop::Action),
        (_, Ok(&[x, y, width, height])) => {
            Ok(Crop::Cells(Rect::new(x.into(), y.into(), width.into(), height.into())))
        }
        _ => Err("write view, action, or four numbers of cells such as 2,3,20,10"),
    }
}
