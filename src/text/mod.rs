//! Scene text, to and from scenes. `docs/scenes.md` describes it.

mod bytes;
mod callouts;
mod declarations;
#[cfg(feature = "files")]
mod decode;
mod definitions;
mod grid;
mod number;
mod parse;
mod print;
#[cfg(feature = "robotic")]
mod scripts;
mod shapes;
mod statements;
mod values;
mod words;

pub use bytes::{plainly, read_block, write_block, write_block_until};
pub use callouts::write_quantity;
#[cfg(feature = "files")]
pub use decode::decode;
pub use grid::{Legend, board_statements};
pub use number::write_number;
pub use parse::{parse, without_invisibles};
pub use print::{
    print, print_for_author, write_claim, write_for_author, write_keys, write_statement,
};
pub use statements::PERCENT;
pub use values::{write_thing, write_value};
pub(crate) use words::wording;
pub use words::{printable, spells, tidy};

/// The words of scene text, which written rules share.
pub(crate) mod lexis {
    pub(crate) use super::bytes::{QUOTES, read_text};
    pub(crate) use super::declarations::{PLACES, read_new_name};
    pub(crate) use super::number::read_integer;
    pub(crate) use super::values::{find_element, read_literal};
    pub(crate) use super::words::{Words, around, quote, spells};
}

use crate::catalogue::{Catalogue, Element, Setting};
use crate::scene::{Callout, Claim, Keys, SceneError, Statement, Thing, Value};
use words::Words;

/// Reads what follows the character in a `legend` line.
pub fn parse_thing(catalogue: &Catalogue, text: &str) -> Result<Thing, SceneError> {
    Words::read_all(text, |words| values::read_thing(catalogue, words))
}

pub fn parse_element(catalogue: &Catalogue, text: &str) -> Result<Element, SceneError> {
    Words::read_all(text, |words| values::read_element(catalogue, words).copied())
}

pub fn parse_setting_name(catalogue: &Catalogue, name: &str) -> Result<Setting, SceneError> {
    Words::read_all(name, |words| statements::read_setting(catalogue, words).copied())
}

/// Reads the two parts of a `set` line.
pub fn parse_setting(
    catalogue: &Catalogue,
    name: &str,
    value: &str,
) -> Result<(Setting, Value), SceneError> {
    let setting = parse_setting_name(catalogue, name)?;
    let value =
        Words::read_all(value, |words| values::read_literal(catalogue, &setting.field, words))?;
    Ok((setting, value))
}

/// Reads the keys of an `input` line.
pub fn parse_keys(catalogue: &Catalogue, text: &str) -> Result<Keys, SceneError> {
    Words::read_all(text, |words| statements::read_keys(catalogue, words))
}

pub fn parse_seed(catalogue: &Catalogue, text: &str) -> Result<u64, SceneError> {
    Words::read_all(text, |words| statements::read_seed(catalogue, words))
}

/// Reads what follows `embed`, and gives it as it is printed.
pub fn parse_shape(catalogue: &Catalogue, text: &str) -> Result<String, SceneError> {
    Words::read_all(text, |words| shapes::read_shape(catalogue, words))
}

/// Reads a whole `label`, `arrow`, `outline` or `watch` line.
pub fn parse_callout(catalogue: &Catalogue, line: &str) -> Result<Callout, SceneError> {
    match Words::read_all(line, |words| statements::read_statement(catalogue, words))? {
        Statement::Callout(callout) => Ok(callout),
        _ => Err(SceneError::on_line(0, "this is no label, arrow, outline or watch")),
    }
}

/// Reads what follows the tick in an `expect` line.
pub fn parse_claim(catalogue: &Catalogue, text: &str) -> Result<Claim, SceneError> {
    Words::read_all(text, |words| statements::read_claim(catalogue, words))
}
