//! Odds as text and as CSV.

use tickscope::engine::Table;
use tickscope::lab::odds::{HeatMap, Share, Summary};
use tickscope::scene::Tick;
use tickscope::text::{printable, write_number};

use super::Odds;

const CSV_HEADING: &str = "tick,kind,name,runs,mean,ci95_low,ci95_high,sd,min,p5,median,p95,max";
const TEXT_HEADING: [&str; 7] = ["", "tick", "mean", "95% interval", "min", "median", "max"];
const SHARE_HEADING: [&str; 5] = ["", "tick", "seeds", "share", "95% interval"];

/// A line of the table of means.
struct Figures<'a> {
    tick: Tick,
    kind: &'static str,
    name: &'a str,
    runs: u32,
    summary: &'a Summary,
}

/// A line of the table of shares.
struct Outcome<'a> {
    tick: Tick,
    kind: &'static str,
    name: &'a str,
    share: Share,
}

/// Several odds are those of a sweep, and each line then starts with the swept value.
pub fn as_csv(all: &[Odds], swept: Option<&str>) -> String {
    if let [Odds { heat_map: Some(HeatMap { area, rows }), .. }] = all {
        let cells = area.points().zip(rows.iter().flatten());
        let lines = cells.map(|(cell, share)| format!("{},{},{share}\n", cell.x, cell.y));
        return format!("x,y,share\n{}", lines.collect::<String>());
    }
    let mut csv = format!("{}{CSV_HEADING}\n", swept.map_or("", |_| "value,"));
    for odds in all {
        let value = odds.value.map_or(String::new(), |value| format!("{value},"));
        for Figures { tick, kind, name, runs, summary } in odds.figures() {
            let Summary { mean, ci95, sd, min, p5, median, p95, max, .. } = summary;
            let interval = ci95.map_or(",".into(), |[low, high]| format!("{low},{high}"));
            csv += &format!("{value}{tick},{kind},{},{runs},{mean},{interval},{sd},", quoted(name));
            csv += &format!("{min},{p5},{median},{p95},{max}\n");
        }
        for Outcome { tick, kind, name, share } in odds.outcomes() {
            let (name, mean, Share { seeds, ci95: [low, high], .. }) =
                (quoted(name), share.fraction(), share);
            csv += &format!("{value}{tick},{kind},{name},{seeds},{mean},{low},{high},,,,,,\n");
        }
    }
    csv
}

/// A claim starts with a keyword, so no spreadsheet takes it for a formula.
fn quoted(text: &str) -> String {
    let text = printable(text);
    if text.contains([',', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

pub fn as_text(all: &[Odds], swept: Option<&str>) -> String {
    let (mut means, mut shares) = (Vec::new(), Vec::new());
    for odds in all {
        let line = |kind, name: &str, cells: &[String]| {
            let label = [format!("{kind} {}", printable(name))];
            Vec::from_iter(
                label.into_iter().chain(odds.value.map(write_number)).chain(cells.to_vec()),
            )
        };
        for Figures { tick, kind, name, summary, .. } in odds.figures() {
            let Summary { mean, ci95, min, median, max, .. } = summary;
            let cells = [
                tick.to_string(),
                format!("{mean:.4}"),
                ci95.map_or("none".into(), |[low, high]| format!("{low:.4} to {high:.4}")),
                min.to_string(),
                median.to_string(),
                max.to_string(),
            ];
            means.push(line(kind, name, &cells));
        }
        for Outcome { tick, kind, name, share } in odds.outcomes() {
            let [low, high] = share.ci95.map(|end| end * 100.0);
            let cells = [
                tick.to_string(),
                format!("{} of {}", share.held, share.seeds),
                format!("{:.1}%", share.fraction() * 100.0),
                format!("{low:.1}% to {high:.1}%"),
            ];
            shares.push(line(kind, name, &cells));
        }
    }

    let mut text = all[0].heading() + &table(&TEXT_HEADING, swept, means);
    if !shares.is_empty() {
        text += &format!("\n{}", table(&SHARE_HEADING, swept, shares));
    }
    if let [odds] = all {
        if odds.draw.draws_seeds {
            text += &odds.examples();
        }
        text.extend(odds.heat_map.as_ref().map(draw_heat_map));
    }
    text
}

impl Odds {
    fn heading(&self) -> String {
        if !self.draw.draws_seeds {
            return format!("seeds 1 to {}\n", self.seeds);
        }
        let drawn = self.draw.settings(0).0.into_iter();
        let drawn: String = drawn.map(|(name, _)| format!(", each with its own {name}")).collect();
        let fixed = self.draw.fixed.iter();
        let fixed: String = fixed.map(|name| format!(", all with the scene's {name}")).collect();
        format!("{} drawn seeds{drawn}{fixed}\n", self.seeds)
    }

    fn figures(&self) -> Vec<Figures<'_>> {
        let report = &self.report;
        let moments: Vec<(Tick, [&Table<Summary>; 2])> = match &self.over_time {
            Some(samples) => samples.iter().map(|at| (at.tick, [&at.counts, &at.player])).collect(),
            None => vec![(report.ticks, [&report.counts, &report.player])],
        };
        let mut figures = Vec::new();
        for (tick, tables) in moments {
            for (kind, table) in ["count", "counter"].into_iter().zip(tables) {
                for (name, summary) in &table.0 {
                    figures.push(Figures { tick, kind, name, runs: report.runs, summary });
                }
            }
        }
        if let Some(until) = &report.until
            && let Some(summary) = &until.ticks
        {
            let (tick, name, runs) = (report.ticks, &until.claim, until.share.held);
            figures.push(Figures { tick, kind: "ticks-until", name, runs, summary });
        }
        figures
    }

    fn outcomes(&self) -> Vec<Outcome<'_>> {
        let (report, tick) = (&self.report, self.report.ticks);
        let claims = report.claims.iter().map(|odds| Outcome {
            tick: odds.tick,
            kind: "claim",
            name: &odds.claim,
            share: odds.share,
        });
        let ever = report.until.iter();
        let ever = ever.map(|it| Outcome { tick, kind: "ever", name: &it.claim, share: it.share });
        let share = Share::new(report.stopped.runs, self.seeds);
        let stopped =
            (share.held > 0).then_some(Outcome { tick, kind: "stopped", name: "runs", share });
        claims.chain(ever).chain(stopped).collect()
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

/// The first column to the left, and the others to the right. A sweep's lines go by what they count.
fn table(heading: &[&str], swept: Option<&str>, mut lines: Vec<Vec<String>>) -> String {
    let mut heading: Vec<String> = heading.iter().map(|&text| text.into()).collect();
    if let Some(name) = swept {
        heading.insert(1, name.into());
        lines.sort_by(|one, other| one[0].cmp(&other[0]));
    }
    lines.insert(0, heading);
    let width = |column: usize| lines.iter().map(|line| line[column].chars().count()).max();
    let widths: Vec<usize> = (0..lines[0].len()).filter_map(width).collect();
    let mut text = String::new();
    for line in &lines {
        text += &format!("{:1$}", line[0], widths[0]);
        for (cell, width) in line.iter().zip(&widths).skip(1) {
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
