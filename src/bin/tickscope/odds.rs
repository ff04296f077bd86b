//! `tickscope odds`

use std::sync::Mutex;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;
use tickscope::catalogue::Name;
use tickscope::engine::Table;
use tickscope::lab::odds::{
    Draw, Extras, HeatMap, MOST_SEEDS, Plan, Report, Sample, Summary, Tally,
};
use tickscope::scene::Tick;
use tickscope::text::parse_element;

use crate::failure::{Failure, output, warn};
use crate::source::{Source, tick_count};

const PROGRESS: &str = "{wide_bar} {human_pos} of {human_len} seeds, {eta} left";

#[derive(clap::Args)]
pub struct Arguments {
    /// A scene's file, a link, or - for standard input
    scene: String,
    /// How many seeds to run: 1 to this, or in ZZT as many drawn ones
    #[arg(long, default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_SEEDS)))]
    seeds: u32,
    /// How many ticks each run has [default: a link's own tick, or the scene's last]
    #[arg(long, value_parser = tick_count())]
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
}

#[derive(Serialize)]
struct Odds {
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

/// A line of the table.
struct Figures<'a> {
    tick: Tick,
    kind: &'static str,
    name: Name,
    summary: &'a Summary,
}

pub fn main(arguments: Arguments) -> Result<(), Failure> {
    let source = Source::open(&arguments.scene)?;
    let game = &source.start()?.catalogue().clone();
    let own_ticks = source.tick().into_iter().chain([source.scene.last_tick()]).find(|&t| t > 0);
    let ticks = (arguments.ticks.or(own_ticks))
        .ok_or_else(|| source.failure("it names no tick, so give --ticks"))?;
    let element = arguments.heat_map.as_ref().map(|name| parse_element(game, name)).transpose();
    let element = element.map_err(|error| Failure::of("--heat-map", error.cause))?;

    let extras = Extras { over_time: arguments.over_time, heat_map: element.is_some() };
    let plan = Plan::new(source.scene.clone(), ticks, extras);
    let tally = run_seeds(&plan.map_err(|error| source.failure(error))?, arguments.seeds);
    let odds = Odds {
        seeds: arguments.seeds,
        draw: tally.plan().draw().clone(),
        report: tally.report(),
        over_time: arguments.over_time.then(|| tally.over_time(None)),
        heat_map: element.map(|element| tally.heat_map(element.id)),
    };

    if arguments.json {
        let json = serde_json::to_string(&odds).map_err(|error| source.failure(error))?;
        output(format_args!("{json}\n"))?;
    } else {
        output(if arguments.csv { odds.as_csv() } else { odds.as_text() })?;
    }
    report_stops(&source, &odds)
}

fn run_seeds(plan: &Plan, seeds: u32) -> Tally {
    let style = ProgressStyle::with_template(PROGRESS).expect("the template is sound");
    let bar =
        ProgressBar::new(seeds.into()).with_style(style).with_finish(ProgressFinish::AndClear);
    let tally = Mutex::new(Tally::new(plan.clone()));
    (1..=seeds).into_par_iter().for_each(|number| {
        let outcome = plan.run(number);
        tally.lock().expect("no other run has panicked").add(number, outcome);
        bar.inc(1);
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

impl Odds {
    fn figures(&self) -> Vec<Figures<'_>> {
        fn of<'a>(
            tick: Tick,
            tables: [&'a Table<Summary>; 2],
        ) -> impl Iterator<Item = Figures<'a>> {
            ["count", "counter"].into_iter().zip(tables).flat_map(move |(kind, table)| {
                table.0.iter().map(move |(name, summary)| Figures {
                    tick,
                    kind,
                    name: *name,
                    summary,
                })
            })
        }
        match &self.over_time {
            Some(samples) => {
                samples.iter().flat_map(|at| of(at.tick, [&at.counts, &at.player])).collect()
            }
            None => of(self.report.ticks, [&self.report.counts, &self.report.player]).collect(),
        }
    }

    fn as_csv(&self) -> String {
        if let Some(HeatMap { area, rows }) = &self.heat_map {
            let cells = area.points().zip(rows.iter().flatten());
            let lines = cells.map(|(cell, share)| format!("{},{},{share}\n", cell.x, cell.y));
            return format!("x,y,share\n{}", lines.collect::<String>());
        }
        let mut csv =
            "tick,kind,name,runs,mean,ci95_low,ci95_high,sd,min,p5,median,p95,max\n".to_owned();
        for Figures { tick, kind, name, summary } in self.figures() {
            let Summary { mean, ci95, sd, min, p5, median, p95, max, .. } = summary;
            let interval = ci95.map_or(",".into(), |[low, high]| format!("{low},{high}"));
            csv += &format!("{tick},{kind},{name},{},{mean},{interval},{sd},", self.report.runs);
            csv += &format!("{min},{p5},{median},{p95},{max}\n");
        }
        csv
    }

    fn as_text(&self) -> String {
        let heading =
            ["", "tick", "mean", "95% interval", "min", "median", "max"].map(String::from);
        let lines = self.figures().into_iter().map(|Figures { tick, kind, name, summary }| {
            let Summary { mean, ci95, min, median, max, .. } = summary;
            [
                format!("{kind} {name}"),
                tick.to_string(),
                format!("{mean:.4}"),
                ci95.map_or("none".into(), |[low, high]| format!("{low:.4} to {high:.4}")),
                min.to_string(),
                median.to_string(),
                max.to_string(),
            ]
        });
        let table = aligned(&[heading].into_iter().chain(lines).collect::<Vec<_>>());
        let heat_map = self.heat_map.as_ref().map_or(String::new(), draw_heat_map);
        if !self.draw.draws_seeds {
            return format!("seeds 1 to {}\n{table}{heat_map}", self.seeds);
        }
        let drawn = self.draw.settings(0).0.into_iter();
        let drawn: String = drawn.map(|(name, _)| format!(", each with its own {name}")).collect();
        let fixed = self.draw.fixed.iter();
        let fixed: String = fixed.map(|name| format!(", all with the scene's {name}")).collect();
        format!("{} drawn seeds{drawn}{fixed}\n{table}{}{heat_map}", self.seeds, self.examples())
    }

    /// A run from each end of whatever varies, since nobody can guess a drawn seed.
    fn examples(&self) -> String {
        let mut text = String::new();
        for (kind, table) in [("count", &self.report.counts), ("counter", &self.report.player)] {
            for (name, summary) in &table.0 {
                let [lowest, .., highest] = &summary.histogram[..] else { continue };
                for bar in [lowest, highest] {
                    let Some(seed) = bar.seed else { continue };
                    let up_to =
                        if bar.to > bar.from { format!(" to {}", bar.to) } else { "".into() };
                    text += &format!(
                        "{kind} {name} {}{up_to}: {}\n",
                        bar.from,
                        self.draw.describe(seed)
                    );
                }
            }
        }
        if text.is_empty() { text } else { format!("\nsome runs, and how each started\n{text}") }
    }
}

/// The first column to the left, and the others to the right.
fn aligned<const COLUMNS: usize>(lines: &[[String; COLUMNS]]) -> String {
    let width = |column: usize| lines.iter().map(|line| line[column].len()).max().unwrap_or(0);
    let widths: [usize; COLUMNS] = std::array::from_fn(width);
    let mut text = String::new();
    for line in lines {
        text += &format!("{:1$}", line[0], widths[0]);
        for (cell, width) in line.iter().zip(widths).skip(1) {
            text += &format!("  {cell:>width$}");
        }
        text.push('\n');
    }
    text
}

fn draw_heat_map(HeatMap { area, rows }: &HeatMap) -> String {
    let symbol = |&share: &f64| match share {
        0.0 => '.',
        1.0 => '#',
        _ => char::from(b'0' + (share * 10.0) as u8),
    };
    let rows: String = rows.iter().flat_map(|row| row.iter().map(symbol).chain(['\n'])).collect();
    format!("\nfrom cell {}, {}, in tenths of the runs (. never, # always)\n{rows}", area.x, area.y)
}
