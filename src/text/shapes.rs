//! `embed` lines. Only a page acts on them, so a scene keeps their words, in one spelling.

use super::statements::{read_seed, read_setting};
use super::values::{read_literal, write_value};
use super::words::{Words, wording};
use crate::catalogue::{Catalogue, Field, Kind};
use crate::limits;
use crate::scene::SceneError;

const SHAPES: [&str; 4] = ["bare", "speed", "stop", "variants"];
/// The value of each shape but the last.
const KINDS: [Kind; 3] =
    [Kind::Switch, Kind::Real(0.1, 16.0), Kind::Whole(1, limits::TICKS as i32)];

pub(super) fn read_shape(catalogue: &Catalogue, words: &mut Words) -> Result<String, SceneError> {
    let place = words.one_of("shape", &mut SHAPES.into_iter())?;
    let mut written = vec![String::from(SHAPES[place])];
    let read = |field: &Field, words: &mut Words| {
        read_literal(catalogue, field, words).map(|it| write_value(catalogue, field.kind, &it))
    };
    match KINDS.get(place) {
        Some(Kind::Switch) if words.is_done() => {}
        Some(&kind) => written.push(read(&Field::new(SHAPES[place], "", kind), words)?),
        None => {
            let varied =
                if words.accept("seed") { None } else { Some(read_setting(catalogue, words)?) };
            written.push(varied.map_or("seed", |setting| &setting.field.name).into());
            let mut count = 0;
            while !words.is_done() {
                written.push(match varied {
                    Some(setting) => read(&setting.field, words)?,
                    None => read_seed(catalogue, words)?.to_string(),
                });
                count += 1;
            }
            if !(2..=limits::VARIANTS).contains(&count) {
                let most = limits::VARIANTS;
                return Err(words.error(wording!("variants take 2 to {most} values, not {count}")));
            }
        }
    }
    Ok(written.join(" "))
}
