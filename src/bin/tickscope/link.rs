//! `tickscope link`

use tickscope::link::Link;
use tickscope::scene::Tick;

use crate::failure::{Failure, output};
use crate::numbers::tick_count;
use crate::source::SceneArguments;

/// Where `npm start` serves.
pub const DEFAULT_BASE: &str = "http://127.0.0.1:8080/";

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    scene: SceneArguments,
    /// The tick that the link opens at [default: a link's own tick, or 0]
    #[arg(long, value_parser = tick_count)]
    ticks: Option<Tick>,
    /// The address of the playground
    #[arg(long, default_value = DEFAULT_BASE)]
    base: String,
}

pub fn main(arguments: Arguments) -> Result<(), Failure> {
    let source = arguments.scene.open()?;
    let simulation = source.run(arguments.ticks.or(source.tick()).unwrap_or(0))?;
    output(format_args!("{}\n", Link::to(&simulation).url(&arguments.base)))
}
