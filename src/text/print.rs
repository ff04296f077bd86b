//! From a scene to text that parses to the same scene.

use super::bytes::{END, write_block};
use super::number::write_number;
use super::statements::NO_KEYS;
use super::values::{write_fields, write_thing, write_value};
use super::words::tidy;
use crate::games;
use crate::geometry::{Point, Rect};
use crate::ruleset::{Field, Game, Kind};
use crate::scene::{Bound, Claim, Directive, Edit, Keys, Scene, Statement};

pub fn print(scene: &Scene) -> String {
    let mut text = format!("game {}\n", scene.game);
    if let Some(game) = games::named(scene.game) {
        for statement in scene.statements() {
            text += write_statement(game, statement).trim_end();
            text.push('\n');
        }
    }
    text
}

fn write_statement(game: &Game, statement: &Statement) -> String {
    match statement {
        Statement::Comment(comment) => format!("# {}", tidy(comment)),
        Statement::Title(title) => format!("title {}", tidy(title)),
        Statement::Seed(seed) => format!("seed {seed}"),
        Statement::Legend(symbol, thing) => format!("legend {symbol} {}", write_thing(game, thing)),
        Statement::Size(size) => format!("size {} {}", size.width, size.height),
        Statement::Board(rows) => format!("board\n{}\n{END}", rows.join("\n")),
        Statement::NextBoard => format!("\n{}", game.next_board.unwrap_or_default()),
        Statement::Edit(edit) => write_edit(game, edit),
        Statement::At(tick, edit) => format!("at {tick} {}", write_edit(game, edit)),
        Statement::Input(tick, keys) => format!("input {tick} {}", write_keys(game, *keys)),
        Statement::Choice(tick, answer) => format!("choice {tick} {answer}"),
        Statement::Note(tick, note) => format!("note {tick} {}", tidy(note)),
        Statement::Toggles(names) => format!("toggles {}", names.join(" ")),
        Statement::Expect(tick, claim) => format!("expect {tick} {}", write_claim(game, claim)),
        Statement::Show(cells) => format!("show {}", write_rect(*cells)),
        Statement::Autoplay => "autoplay".into(),
        Statement::Loop(tick) => format!("loop {tick}"),
    }
}

fn write_edit(game: &Game, edit: &Edit) -> String {
    let (start, thing) = match edit {
        Edit::Put(cell, thing) => (format!("put {}", write_cell(*cell)), thing),
        Edit::Rect(area, thing) => (format!("rect {}", write_rect(*area)), thing),
        Edit::Fill(thing) => ("fill".into(), thing),
        Edit::Flood(cell, thing) => (format!("flood {}", write_cell(*cell)), thing),
        Edit::Directive(directive) => return write_directive(game, directive),
        Edit::Set(name, value) => {
            let kind = game.setting(name).map_or(Kind::Text, |setting| setting.field.kind);
            return format!("set {name} {}", write_value(game, kind, value));
        }
    };
    format!("{start} {}", write_thing(game, thing))
}

fn write_directive(game: &Game, directive: &Directive) -> String {
    let mut text = directive.keyword.to_string();
    let Some(spec) = game.line(directive.keyword) else { return text };
    for argument in spec.arguments {
        if let Some(value) = directive.fields.get(argument.name) {
            text += &format!(" {}", write_value(game, argument.kind, value));
        }
    }
    let known: Vec<&Field> = spec.fields.iter().collect();
    text += &write_fields(game, &known, &directive.fields);
    if spec.block {
        text += &format!("\n{}{END}", write_block(&directive.body));
    }
    text
}

/// As an `expect` line has it after the tick.
pub fn write_claim(game: &Game, claim: &Claim) -> String {
    match claim {
        Claim::Count(element, bound, count) => {
            format!("count {element} {}{count}", write_bound(*bound))
        }
        Claim::Cell(cell, thing) => {
            format!("cell {} {}", write_cell(*cell), write_thing(game, thing))
        }
        Claim::Some(thing) => format!("some {}", write_thing(game, thing)),
        Claim::Counter(name, bound, number) => {
            format!("counter {name} {}{}", write_bound(*bound), write_number(*number))
        }
        Claim::Reads(name, words) => format!("counter {name} {words}"),
        Claim::Message(message) => format!("message {message}"),
        Claim::Sound(number) => format!("sound {number}"),
    }
}

/// As an `input` line has them after the tick.
pub fn write_keys(game: &Game, keys: Keys) -> String {
    let held = game.keys.iter().enumerate().filter(|(index, _)| keys.holds(*index));
    let names: Vec<&str> = held.map(|(_, key)| key.name).collect();
    if names.is_empty() { NO_KEYS.into() } else { names.join(" ") }
}

fn write_bound(bound: Bound) -> &'static str {
    match bound {
        Bound::Exactly => "",
        Bound::AtLeast => "at-least ",
        Bound::AtMost => "at-most ",
    }
}

fn write_cell(cell: Point) -> String {
    format!("{} {}", cell.x, cell.y)
}

fn write_rect(area: Rect) -> String {
    format!("{} {} {}", write_cell(area.origin()), area.width, area.height)
}
