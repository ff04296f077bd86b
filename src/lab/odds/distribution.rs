//! The values that one quantity took over many runs.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Draw;
use crate::engine::Table;

/// With more different values than this, neighbours share a bin.
const MOST_BINS: usize = 1024;
const MOST_BARS: i64 = 24;

#[derive(Clone, Default)]
pub(super) struct Distribution {
    runs: u32,
    sum: i128,
    sum_of_squares: i128,
    range: Option<(i32, i32)>,
    /// A value's bin is the value shifted right by this.
    shift: u32,
    bins: BTreeMap<i32, Bin>,
}

#[derive(Clone, Copy)]
struct Bin {
    runs: u32,
    /// The lowest.
    seed: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Summary {
    pub mean: f64,
    /// The mean's 95% confidence interval. One run gives none.
    pub ci95: Option<[f64; 2]>,
    /// The sample's standard deviation.
    pub sd: f64,
    pub min: i32,
    pub p5: i32,
    pub median: i32,
    pub p95: i32,
    pub max: i32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub histogram: Vec<Bar>,
}

/// The runs whose values lie from `from` to `to`, both included.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Bar {
    pub from: i64,
    pub to: i64,
    pub runs: u32,
    /// The lowest that gave such a value.
    pub seed: Option<u32>,
    /// What else was drawn for that run.
    #[serde(skip_serializing_if = "Table::is_empty")]
    pub set: Table<i32>,
}

impl Distribution {
    pub fn add(&mut self, seed: u32, value: i32) {
        self.runs += 1;
        self.sum += i128::from(value);
        self.sum_of_squares += i128::from(value).pow(2);
        let (min, max) = self.range.unwrap_or((value, value));
        self.range = Some((min.min(value), max.max(value)));
        self.add_to_bin(value >> self.shift, Bin { runs: 1, seed });
        while self.bins.len() > MOST_BINS {
            self.shift += 1;
            for (key, bin) in std::mem::take(&mut self.bins) {
                self.add_to_bin(key >> 1, bin);
            }
        }
    }

    pub fn runs(&self) -> u32 {
        self.runs
    }

    fn add_to_bin(&mut self, key: i32, added: Bin) {
        let bin = self.bins.entry(key).or_insert(Bin { runs: 0, ..added });
        *bin = Bin { runs: bin.runs + added.runs, seed: bin.seed.min(added.seed) };
    }

    /// Without the histogram.
    pub fn summary(&self) -> Summary {
        let (min, max) = self.range.unwrap_or_default();
        let runs = f64::from(self.runs.max(1));
        let mean = self.sum as f64 / runs;
        let spread = i128::from(self.runs) * self.sum_of_squares - self.sum.pow(2);
        let sd = (spread as f64 / (runs * (runs - 1.0).max(1.0))).sqrt();
        let margin = (self.runs > 1).then(|| student_t(self.runs - 1) * sd / runs.sqrt());
        // What is never negative, such as a count, has no negative mean.
        let floor = if min >= 0 { 0.0 } else { f64::MIN };
        let percentile = |percent| self.percentile(percent).clamp(min, max);
        Summary {
            mean,
            ci95: margin.map(|margin| [(mean - margin).max(floor), mean + margin]),
            sd,
            min,
            p5: percentile(5),
            median: percentile(50),
            p95: percentile(95),
            max,
            histogram: Vec::new(),
        }
    }

    /// By nearest rank. It is the middle of its bin, and so exact while no bin is shared.
    fn percentile(&self, percent: u32) -> i32 {
        let rank = (self.runs * percent).div_ceil(100);
        let mut below = 0;
        let bin = self.bins.iter().find(|(_, bin)| {
            below += bin.runs;
            below >= rank
        });
        bin.map_or(0, |(key, _)| (key << self.shift) + (1 << self.shift >> 1))
    }

    /// Bars of one round width from the least value to the greatest, empty ones too.
    pub fn histogram(&self, draw: &Draw) -> Vec<Bar> {
        let (min, max) = self.range.unwrap_or_default();
        let (min, max) = (i64::from(min), i64::from(max));
        let round = (0..10).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10_i64.pow(zeros)));
        let width = round
            .map(|width| width << self.shift)
            .find(|&width| max.div_euclid(width) - min.div_euclid(width) < MOST_BARS)
            .expect("the widest bar holds every value");

        let first = min.div_euclid(width);
        let bar = |index| Bar {
            from: index * width,
            to: (index + 1) * width - 1,
            runs: 0,
            seed: None,
            set: Table::default(),
        };
        let mut bars: Vec<Bar> = (first..=max.div_euclid(width)).map(bar).collect();
        for (&key, bin) in &self.bins {
            let bar =
                &mut bars[((i64::from(key) << self.shift).div_euclid(width) - first) as usize];
            bar.runs += bin.runs;
            bar.seed = Some(bar.seed.map_or(bin.seed, |seed| seed.min(bin.seed)));
        }
        for bar in &mut bars {
            bar.set = bar.seed.map(|seed| draw.settings(seed)).unwrap_or_default();
        }
        bars
    }
}

/// The 97.5th percentile of Student's t, to three decimals.
fn student_t(degrees: u32) -> f64 {
    const FEW: [f64; 9] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262];
    // Fisher's expansion about the normal distribution, by powers of 1 / degrees.
    const TERMS: [f64; 4] = [1.959_964, 2.372_271, 2.822_499, 2.555_850];
    let expanded = || TERMS.iter().rfold(0.0, |rest, term| term + rest / f64::from(degrees));
    FEW.get(degrees as usize - 1).copied().unwrap_or_else(expanded)
}
