//! One scene for each of several values of a number.

use super::variants::Variation;
use crate::catalogue::Kind;
use crate::scene::{Scene, SceneError};
use crate::text::{parse_setting, write_number};

const MOST_STEPS: f64 = 10.0;
/// Values of a real number are rounded to this many parts of 1.
const REAL_PARTS: f64 = 1000.0;

/// The values lie evenly from one end to the other, both included.
pub fn sweep(
    scene: &Scene,
    name: &str,
    [from, to]: [&str; 2],
) -> Result<Vec<(f64, Scene)>, SceneError> {
    let (setting, from) = parse_setting(&scene.catalogue, name, from)?;
    let (from, to) = (from.real(), parse_setting(&scene.catalogue, name, to)?.1.real());
    let parts = match setting.field.kind {
        Kind::Whole(..) => 1.0,
        Kind::Real(..) => REAL_PARTS,
        _ => return Err(SceneError::on_line(0, format!("{} is not a number", setting.field.name))),
    };
    if from >= to {
        let [from, to] = [from, to].map(write_number);
        return Err(SceneError::on_line(
            0,
            format!("a sweep must rise, and {to} is not above {from}"),
        ));
    }
    let steps = ((to - from) * parts).ceil().min(MOST_STEPS);
    let value = |step| ((from + (to - from) * f64::from(step) / steps) * parts).round() / parts;
    let varied = |value: f64| (value, Variation::Set(setting, value.into()).of(scene));
    Ok((0..=steps as u32).map(value).map(varied).collect())
}
