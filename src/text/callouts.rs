//! The `label`, `arrow`, `outline` and `watch` lines.

use super::print::{write_cell, write_rect};
use super::statements::{read_cell, read_counter, read_rect};
use super::values::read_element;
use super::words::{Words, tidy, wording};
use crate::WATCHES_FIELDS;
use crate::catalogue::Catalogue;
use crate::scene::{Callout, Figure, Quantity, SceneError, Statement, Ticks, Watch};

pub(super) const KEYWORDS: [&str; 4] = ["label", "arrow", "outline", "watch"];
const QUANTITIES: [&str; 4] = ["count", "counter", "each", "cell"];
const PLOT: &str = "plot";

/// Reads what follows one of the keywords.
pub(super) fn read_callout(
    catalogue: &Catalogue,
    ticks: Ticks,
    keyword: &str,
    words: &mut Words,
) -> Result<Statement, SceneError> {
    let figure = match keyword {
        "label" => {
            let cell = read_cell(catalogue, words)?;
            words.clone().word("the label's text")?;
            Figure::Label(cell, words.take_rest())
        }
        "arrow" => Figure::Arrow(read_cell(catalogue, words)?, read_cell(catalogue, words)?),
        "outline" => Figure::Outline(read_rect(catalogue, words)?),
        _ => Figure::Watch(Box::new(Watch {
            quantity: read_quantity(catalogue, words)?,
            is_plotted: words.accept(PLOT),
        })),
    };
    Ok(Statement::Callout(Callout { ticks, figure }))
}

fn read_quantity(catalogue: &Catalogue, words: &mut Words) -> Result<Quantity, SceneError> {
    let cell = match QUANTITIES[words.one_of("thing to watch", &mut QUANTITIES.into_iter())?] {
        "count" => return Ok(Quantity::Count(read_element(catalogue, words)?.name)),
        "counter" => return read_counter(catalogue, words).map(Quantity::Counter),
        _ if !WATCHES_FIELDS => return Err(words.error(String::new())),
        "each" => None,
        _ => Some(read_cell(catalogue, words)?),
    };
    let element = read_element(catalogue, words)?;
    let names: Vec<_> = catalogue.fields_of(element).map(|field| field.name).collect();
    let what = wording!("{} field", element.name);
    let field = names[words.one_of(&what, &mut names.iter().map(|name| &**name))?];
    Ok(Quantity::Field { element: element.name, field, cell })
}

pub(super) fn write_callout(Callout { ticks, figure }: &Callout) -> String {
    let mut text = String::new();
    for (word, tick) in [("at", ticks.first), ("to", ticks.last)] {
        if let Some(tick) = tick {
            text += &format!("{word} {tick} ");
        }
    }
    text + &match figure {
        Figure::Label(cell, words) => format!("label {} {}", write_cell(*cell), tidy(words)),
        Figure::Arrow(tail, head) => format!("arrow {} {}", write_cell(*tail), write_cell(*head)),
        Figure::Outline(area) => format!("outline {}", write_rect(*area)),
        Figure::Watch(watch) => {
            let plot = if watch.is_plotted { PLOT } else { "" };
            format!("watch {} {plot}", write_quantity(&watch.quantity))
        }
    }
}

/// As a `watch` line has it after its keyword.
pub fn write_quantity(quantity: &Quantity) -> String {
    match quantity {
        Quantity::Count(element) => format!("count {element}"),
        Quantity::Counter(name) => format!("counter {name}"),
        Quantity::Field { element, field, cell: None } => format!("each {element} {field}"),
        Quantity::Field { element, field, cell: Some(cell) } => {
            format!("cell {} {element} {field}", write_cell(*cell))
        }
    }
}
