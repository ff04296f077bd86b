//! The attributes that shape an embed. Each stands for an `embed` line at the end of its scene.

use super::traced::{Place, Traced};

/// As in `www/embed/source.ts`. On a block, each has `data-` before it.
pub const NAMES: [&str; 4] = ["bare", "speed", "stop", "variants"];
/// The one that means something when it is empty.
const SWITCH: &str = "bare";

/// The lines for a tag at this place, each after a line end.
pub fn lines(place: &Place, attribute: impl Fn(&str) -> Option<Traced>) -> Option<Traced> {
    let mut lines = Traced::at(place);
    for name in NAMES {
        if let Some(value) = attribute(name).filter(|it| name == SWITCH || !it.trim().is_empty()) {
            lines.push(&format!("\nembed {name} {}", &*value), place);
        }
    }
    Some(lines).filter(|lines| !lines.is_empty())
}
