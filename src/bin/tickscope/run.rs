//! `tickscope run`

use serde::{Serialize, Serializer};
use tickscope::Simulation;
use tickscope::catalogue::Shown;
use tickscope::engine::Observation;
use tickscope::geometry::Point;
use tickscope::ruleset::{Reading, World};
use tickscope::scene::{EMPTY_SYMBOL, Statement, Thing, Tick};
use tickscope::text::{Legend, printable};

use crate::failure::{Failure, output};
use crate::numbers::tick_count;
use crate::source::SceneArguments;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    scene: SceneArguments,
    /// How many ticks to run [default: a link's own tick, or 0]
    #[arg(long, value_parser = tick_count)]
    ticks: Option<Tick>,
    /// Print the tick, the hash, the counts and the player as JSON
    #[arg(long)]
    json: bool,
    /// Add every cell as [id, color, param] to the JSON
    #[arg(long, requires = "json")]
    cells: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    observation: Observation,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Cells<'a>>,
}

/// Written row by row, since a large board would take much memory as JSON values.
struct Cells<'a>(&'a dyn World);

impl Serialize for Cells<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let size = self.0.size();
        let row =
            |y| (0..size.width).map(|x| self.0.raw_cell(Point::new(x, y))).collect::<Vec<_>>();
        serializer.collect_seq((0..size.height).map(row))
    }
}

pub fn main(arguments: Arguments) -> Result<(), Failure> {
    let source = arguments.scene.open()?;
    let simulation = source.run(arguments.ticks.or(source.tick()).unwrap_or(0))?;
    let world = simulation.world();
    if arguments.cells && world.raw_cell(Point::default()).is_none() {
        let game = simulation.catalogue().label;
        return Err(Failure::of("--cells", format!("{game} is not a grid of cells")));
    }
    if arguments.json {
        let report = Report {
            observation: simulation.observe(),
            cells: arguments.cells.then_some(Cells(world)),
        };
        let json = serde_json::to_string(&report).map_err(|error| source.failure(error))?;
        output(format_args!("{json}\n"))?;
    } else {
        output(as_text(&simulation))?;
    }
    source.check_running(&simulation)
}

/// The rows, then what each character is, then the counters.
fn as_text(simulation: &Simulation) -> String {
    let (game, world) = (simulation.catalogue(), simulation.world());
    let observation = simulation.observe();
    let symbols = symbols_by_id(simulation, &observation);
    let mut text = String::new();
    for cell in world.size().bounds().points() {
        text.push(symbols[usize::from(world.element_at(cell))]);
        if cell.x + 1 == world.size().width {
            text.push('\n');
        }
    }

    text += &format!("\ntick {}, hash {}\n", observation.tick, observation.hash);
    for element in game.elements.iter() {
        if let Some(count) = observation.counts.get(&element.name) {
            text += &format!("{} {} {count}\n", symbols[usize::from(element.id)], element.name);
        }
    }
    let always = game.counters.iter().filter(|counter| counter.shown == Shown::Always);
    let counters = always.filter_map(|counter| {
        Some(match observation.player.as_ref()?.get(&counter.name)? {
            Reading::Whole(number) => format!("{} {number}", counter.name),
            Reading::Switch(on) => format!("{} {}", counter.name, if *on { "on" } else { "off" }),
            Reading::Text(words) if words.is_empty() => return None,
            Reading::Text(words) => format!("{} {}", counter.name, printable(words)),
        })
    });
    if observation.player.is_some() {
        text += &format!("player: {}\n", counters.collect::<Vec<_>>().join(", "));
    }
    if !observation.message.is_empty() {
        text += &format!("message: {}\n", printable(&observation.message));
    }
    if let Some(warning) = simulation.rules_warning() {
        text += &format!("{}\n", printable(&warning));
    }
    text
}

/// The scene's own character for an element, where it has one.
fn symbols_by_id(simulation: &Simulation, observation: &Observation) -> Vec<char> {
    let game = simulation.catalogue();
    let stated: Vec<Statement> = simulation
        .scene()
        .statements()
        .filter_map(|statement| match statement {
            Statement::Legend(symbol, thing) => {
                Some(Statement::Legend(*symbol, Thing::new(thing.element)))
            }
            _ => None,
        })
        .collect();
    let mut legend = Legend::new(game, stated.iter());
    let mut symbols = vec![EMPTY_SYMBOL; game.id_count()];
    for element in
        game.elements.iter().filter(|element| observation.counts.get(&element.name).is_some())
    {
        symbols[usize::from(element.id)] =
            legend.symbol(&Thing::new(element.name)).unwrap_or(char::REPLACEMENT_CHARACTER);
    }
    symbols
}
