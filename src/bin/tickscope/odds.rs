//! `tickscope odds`

mod table;

use std::path::PathBuf;
use std::sync::Mutex;

use rayon::prelude::*;
use serde::Serialize;
use tickscope::Simulation;
use tickscope::lab::odds::{Draw, Extras, HeatMap, Plan, Report, Sample, Tally};
use tickscope::lab::sweep::sweep;
use tickscope::scene::{Scene, Tick};
use tickscope::text::{parse_claim, parse_element, printable};

use crate::failure::{Failure, output, warn};
use crate::host::Progress;
use crate::numbers::{seed_count, tick_count};
use crate::source::Source;

#[derive(clap::Args)]
pub struct Arguments {
    /// A scene's file, a link, or - for standard input
    scene: PathBuf,
    /// How many seeds to run: 1 to this, or in ZZT as many drawn ones
    #[arg(long, default_value_t = 1000, value_parser = seed_count)]
    seeds: u32,
    /// How many ticks each run has [default: a link's own tick, or the scene's last]
    #[arg(long, value_parser = tick_count)]
    ticks: Option<Tick>,
    /// Print JSON, with histograms
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print CSV
    #[arg(long)]
    csv: bool,
    /// Give the figures at up to 61 ticks on the way
    #[arg(long, conflicts_with = "heat_map")]
    over_time: bool,
    /// Give how often each cell ends as this element
    #[arg(long, value_name = "ELEMENT")]
    heat_map: Option<String>,
    /// Give how often and how soon a claim comes to hold, such as "count tree 0"
    #[arg(long, value_name = "CLAIM")]
    until: Option<String>,
    /// Give the odds for up to 11 values of a setting or an option
    #[arg(long, num_args = 3, value_names = ["NUMBER", "FROM", "TO"])]
    #[arg(conflicts_with_all = ["heat_map", "over_time"])]
    #[arg(action = clap::ArgAction::Set)]
    sweep: Vec<String>,
}

#[derive(Serialize)]
struct Odds {
    /// Of the number that is swept.
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<f64>,
    seeds: u32,
    #[serde(skip)]
    draw: Draw,
    #[serde(flatten)]
    report: Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    over_time: Option<Vec<Sample>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    heat_map: Option<HeatMap>,
}

#[derive(Serialize)]
struct Sweep<'a> {
    sweep: &'a str,
    odds: &'a [Odds],
}

pub fn main(arguments: Arguments) -> Result<(), Failure> {
    let source = Source::open(&arguments.scene)?;
    source.start()?;
    let (swept, scenes) = match &arguments.sweep[..] {
        [name, from, to] => {
            let scenes = sweep(&source.scene, name, [from, to]);
            let scenes =
                scenes.map_err(|error| Failure::of("--sweep", error.into_cause()))?.into_iter();
            (Some(&**name), scenes.map(|(value, scene)| (Some(value), scene)).collect())
        }
        _ => (None, vec![(None, source.scene.clone())]),
    };
    let warning = rules_warning(&scenes);
    let all = scenes.into_iter().map(|(value, scene)| odds_of(&arguments, &source, scene, value));
    let all = all.collect::<Result<Vec<_>, _>>()?;

    if arguments.json {
        let json = match swept {
            Some(sweep) => serde_json::to_string(&Sweep { sweep, odds: &all }),
            None => serde_json::to_string(&all[0]),
        };
        output(format_args!("{}\n", json.map_err(|error| source.failure(error))?))?;
    } else if arguments.csv {
        warning.into_iter().for_each(warn);
        output(table::as_csv(&all, swept))?;
    } else {
        let warning = warning.map_or(String::new(), |text| printable(&text) + "\n");
        output(warning + &table::as_text(&all, swept))?;
    }
    all.iter().try_for_each(|odds| report_stops(&source, odds))
}

/// For a sweep, that of its last value that has one.
fn rules_warning(scenes: &[(Option<f64>, Scene)]) -> Option<String> {
    scenes.iter().rev().find_map(|(_, scene)| Simulation::of(scene.clone()).ok()?.rules_warning())
}

fn odds_of(
    arguments: &Arguments,
    source: &Source,
    scene: Scene,
    value: Option<f64>,
) -> Result<Odds, Failure> {
    let game = &scene.catalogue.clone();
    let own_ticks = source.tick().into_iter().chain([scene.last_tick()]).find(|&tick| tick > 0);
    let ticks = (arguments.ticks.or(own_ticks))
        .ok_or_else(|| source.failure("it names no tick, so give --ticks"))?;
    let element = arguments.heat_map.as_ref().map(|name| parse_element(game, name)).transpose();
    let element = element.map_err(|error| Failure::of("--heat-map", error.into_cause()))?;

    let extras = Extras { over_time: arguments.over_time, heat_map: element.is_some() };
    let mut plan = Plan::new(scene, ticks, extras).map_err(|error| source.failure(error))?;
    if let Some(words) = &arguments.until {
        let claim =
            parse_claim(game, words).map_err(|error| Failure::of("--until", error.into_cause()))?;
        plan = plan.asking(claim);
    }
    let tally = run_seeds(&plan, arguments.seeds);
    Ok(Odds {
        value,
        seeds: arguments.seeds,
        draw: plan.draw().clone(),
        report: tally.report(),
        over_time: arguments.over_time.then(|| tally.over_time(None)),
        heat_map: element.map(|element| tally.heat_map(element.id)),
    })
}

fn run_seeds(plan: &Plan, seeds: u32) -> Tally {
    let (bar, tally) = (Progress::new(seeds, "seeds"), Mutex::new(Tally::new(plan.clone())));
    (1..=seeds).into_par_iter().for_each(|number| {
        let outcome = plan.run(number);
        tally.lock().expect("no other run has panicked").add(number, outcome);
        bar.step();
    });
    tally.into_inner().expect("no run has panicked")
}

fn report_stops(source: &Source, Odds { seeds, draw, report, .. }: &Odds) -> Result<(), Failure> {
    let Some(first) = report.stopped.first.first() else { return Ok(()) };
    let example = format!("{} in tick {}: {}", draw.describe(first.seed), first.tick, first.cause);
    if report.runs == 0 {
        return Err(source.failure(format!("every run stopped, such as {example}")));
    }
    let stopped = report.stopped.runs;
    warn(format!("{stopped} of {seeds} runs stopped and are left out, such as {example}"));
    Ok(())
}
