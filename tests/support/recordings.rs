//! Compares replays with the original engines' recordings, exactly.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use flate2::read::GzDecoder;
use serde_json::Value;

use super::replay::Replay;
use super::{files_below, project_path};

/// Replays a folder of `tests/recordings/`, which must hold this many.
pub fn assert_all_match(folder: &str, count: usize) {
    let paths = files_below(&project_path("tests/recordings").join(folder), ".jsonl.gz");
    assert_eq!(paths.len(), count, "recordings in {folder}");
    let failures: Vec<String> = paths
        .iter()
        .filter_map(|path| Some(format!("{}: {}", path.display(), compare(path).err()?)))
        .collect();
    assert!(failures.is_empty(), "{} differ:\n{}", failures.len(), failures.join("\n"));
}

/// The setup, then each frame.
pub fn read(path: &Path) -> Vec<Value> {
    let lines = BufReader::new(GzDecoder::new(File::open(path).unwrap())).lines();
    lines.map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

fn compare(path: &Path) -> Result<(), String> {
    let lines = read(path);
    let (setup, recorded) = lines.split_first().unwrap();
    let mut frames = Vec::new();
    let outcome = Replay::of(setup).and_then(|replay| replay.run(|frame| frames.push(frame)));
    for (tick, (recorded, frame)) in recorded.iter().zip(&frames).enumerate() {
        if let Some(difference) = first_difference(recorded, frame) {
            return Err(format!("tick {tick}{difference}"));
        }
    }
    outcome.map_err(|error| error.to_string())?;
    assert_eq!(frames.len(), recorded.len(), "frames of {}", path.display());
    Ok(())
}

/// As JSON values, so 2 and 2.0 are the same number.
fn first_difference(recorded: &Value, ours: &Value) -> Option<String> {
    match (recorded, ours) {
        (Value::Number(a), Value::Number(b)) if a.as_f64() == b.as_f64() => None,
        (Value::Array(a), Value::Array(b)) if a.len() == b.len() => {
            (0..a.len()).find_map(|index| {
                Some(format!("[{index}]{}", first_difference(&a[index], &b[index])?))
            })
        }
        (Value::Object(a), Value::Object(b)) => a.keys().chain(b.keys()).find_map(|key| {
            let difference = match (a.get(key), b.get(key)) {
                (Some(a), Some(b)) => first_difference(a, b)?,
                (a, b) => format!(": recorded {:.300}, ours {:.300}", show(a), show(b)),
            };
            Some(format!(".{key}{difference}"))
        }),
        _ if recorded == ours => None,
        _ => Some(format!(
            ": recorded {:.300}, ours {:.300}",
            recorded.to_string(),
            ours.to_string()
        )),
    }
}

fn show(value: Option<&Value>) -> String {
    value.map_or("nothing".into(), Value::to_string)
}
