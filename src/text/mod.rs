//! Scene text, to and from scenes. `docs/scenes.md` describes it.

mod bytes;
mod decode;
mod grid;
mod number;
mod parse;
mod print;
mod statements;
mod values;
mod words;

pub use bytes::{read_block, write_block};
pub use decode::decode;
pub use grid::{Legend, board_statements};
pub use number::write_number;
pub use parse::{parse, without_invisibles};
pub use print::{print, write_claim, write_keys};
pub use values::{write_thing, write_value};
pub use words::{printable, tidy};

use crate::ruleset::{Element, Game, Setting};
use crate::scene::{Claim, Keys, SceneError, Thing, Value};
use words::Words;

/// Reads what follows the character in a `legend` line.
pub fn parse_thing(game: &Game, text: &str) -> Result<Thing, SceneError> {
    Words::read_all(text, |words| values::read_thing(game, words))
}

pub fn parse_element(game: &Game, text: &str) -> Result<&'static Element, SceneError> {
    Words::read_all(text, |words| values::read_element(game, words))
}

pub fn parse_setting_name(game: &Game, name: &str) -> Result<&'static Setting, SceneError> {
    Words::read_all(name, |words| statements::read_setting(game, words))
}

/// Reads the two parts of a `set` line.
pub fn parse_setting(
    game: &Game,
    name: &str,
    value: &str,
) -> Result<(&'static Setting, Value), SceneError> {
    let setting = parse_setting_name(game, name)?;
    let value = Words::read_all(value, |words| values::read_value(game, &setting.field, words))?;
    Ok((setting, value))
}

/// Reads the keys of an `input` line.
pub fn parse_keys(game: &Game, text: &str) -> Result<Keys, SceneError> {
    Words::read_all(text, |words| statements::read_keys(game, words))
}

pub fn parse_seed(game: &Game, text: &str) -> Result<u64, SceneError> {
    Words::read_all(text, |words| statements::read_seed(game, words))
}

/// Reads what follows the tick in an `expect` line.
pub fn parse_claim(game: &Game, text: &str) -> Result<Claim, SceneError> {
    Words::read_all(text, |words| statements::read_claim(game, words))
}
