//! Times a workload's ticks, from the start to the last tick that it mentions.
//!
//! `cargo bench --bench ticks -- FILE [RUNS]` prints one JSON object. `npm run bench` runs this
//! for every workload, also under callgrind, and beside the wasm.

use std::error::Error;
use std::time::Instant;

use serde_json::json;
use tickscope::Simulation;
use tickscope::ruleset::Stop;

const DEFAULT_RUNS: usize = 11;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let path =
        arguments.next().ok_or("name a file of benches/workloads, or use `npm run bench`")?;
    let runs = arguments.next().map_or(Ok(DEFAULT_RUNS), |runs| runs.parse())?;
    let text = std::fs::read_to_string(path)?;

    let mut simulation = Simulation::parse(&text)?;
    let ticks = simulation.scene().last_tick();
    let mut seconds = Vec::new();
    for _ in 0..runs {
        simulation.restart();
        let start = Instant::now();
        measured_ticks(&mut simulation, ticks)?;
        seconds.push(start.elapsed().as_secs_f64());
    }
    println!(
        "{}",
        json!({ "ticks": ticks, "hash": simulation.observe().hash, "seconds": seconds })
    );
    Ok(())
}

/// Callgrind counts only within this function, which it finds by name.
#[inline(never)]
fn measured_ticks(simulation: &mut Simulation, ticks: u32) -> Result<(), Stop> {
    std::hint::black_box(simulation.run_to(ticks))
}
