//! From a scene to text that parses to the same scene.

use super::bytes::{END, plainly, write_block};
use super::callouts::write_callout;
use super::declarations::write_option;
use super::number::write_number;
use super::statements::{NO_KEYS, PERCENT};
use super::values::{write_fields, write_thing, write_value};
use super::words::tidy;
use crate::catalogue::{Catalogue, Field, Kind};
use crate::geometry::{Point, Rect};
use crate::scene::{Bound, Chance, Claim, Directive, Edit, Keys, Scene, Statement};

pub fn print(scene: &Scene) -> String {
    let mut text = format!("game {}\n", scene.catalogue.name);
    for statement in scene.statements() {
        text += write_statement(&scene.catalogue, statement).trim_end();
        text.push('\n');
    }
    text
}

/// As [`print`], but programs are as one would type them, which a wiki's template would misread.
pub fn print_for_author(scene: &Scene) -> String {
    let mut text = format!("game {}\n", scene.catalogue.name);
    for statement in scene.statements() {
        text += write_for_author(&scene.catalogue, statement).trim_end();
        text.push('\n');
    }
    text
}

pub fn write_for_author(catalogue: &Catalogue, statement: &Statement) -> String {
    let written = write_statement(catalogue, statement);
    match statement {
        Statement::Edit(Edit::Directive(Directive { keyword: "script", .. })) => plainly(&written),
        _ => written,
    }
}

pub fn write_statement(catalogue: &Catalogue, statement: &Statement) -> String {
    match statement {
        Statement::Comment(comment) => format!("# {}", tidy(comment)),
        Statement::Title(title) => format!("title {}", tidy(title)),
        Statement::Seed(seed) => format!("seed {seed}"),
        Statement::Option(name, kind, value) => write_option(catalogue, name, *kind, *value),
        Statement::Definition(text) => text.clone(),
        Statement::Legend(symbol, thing) => {
            format!("legend {symbol} {}", write_thing(catalogue, thing))
        }
        Statement::Size(size) => format!("size {} {}", size.width, size.height),
        Statement::Board(rows) => format!("board\n{}\n{END}", rows.join("\n")),
        Statement::NextBoard => format!("\n{}", catalogue.next_board.unwrap_or_default()),
        Statement::Edit(edit) => write_edit(catalogue, edit),
        Statement::At(tick, edit) => format!("at {tick} {}", write_edit(catalogue, edit)),
        Statement::Input(tick, keys) => format!("input {tick} {}", write_keys(catalogue, *keys)),
        Statement::Choice(tick, answer) => format!("choice {tick} {answer}"),
        #[cfg(feature = "robotic")]
        Statement::Reply(tick, text) => format!("reply {tick} {}", super::bytes::write_text(text)),
        Statement::Note(tick, note) => format!("note {tick} {}", tidy(note)),
        Statement::NotesUntil(tick) => format!("notes-until {tick}"),
        Statement::Callout(callout) => write_callout(callout),
        Statement::Brush(thing) => format!("brush {}", write_thing(catalogue, thing)),
        Statement::Sound => "sound".into(),
        Statement::Toggles(names) => format!("toggles {}", names.join(" ")),
        Statement::Expect(tick, claim) => {
            format!("expect {tick} {}", write_claim(catalogue, claim))
        }
        Statement::Show(cells) => format!("show {}", write_rect(*cells)),
        Statement::Autoplay => "autoplay".into(),
        Statement::Loop(tick) => format!("loop {tick}"),
        Statement::Embed(shape) => format!("embed {shape}"),
    }
}

fn write_edit(catalogue: &Catalogue, edit: &Edit) -> String {
    let (start, thing) = match edit {
        Edit::Put(cell, thing) => (format!("put {}", write_cell(*cell)), thing),
        Edit::Rect(area, thing) => (format!("rect {}", write_rect(*area)), thing),
        Edit::Fill(thing) => ("fill".into(), thing),
        Edit::Flood(cell, thing) => (format!("flood {}", write_cell(*cell)), thing),
        Edit::Scatter(thing, percent) => {
            let percent = write_value(catalogue, PERCENT.kind, percent);
            return format!("scatter {} {percent}", write_thing(catalogue, thing));
        }
        Edit::Click(cell) => return format!("click {}", write_cell(*cell)),
        Edit::Directive(directive) => return write_directive(catalogue, directive),
        Edit::Set(name, value) => {
            let kind = catalogue.setting(name).map_or(Kind::Text, |setting| setting.field.kind);
            return format!("set {name} {}", write_value(catalogue, kind, value));
        }
    };
    format!("{start} {}", write_thing(catalogue, thing))
}

fn write_directive(catalogue: &Catalogue, directive: &Directive) -> String {
    let mut text = directive.keyword.to_string();
    let Some(spec) = catalogue.line(directive.keyword) else { return text };
    for argument in spec.arguments {
        if let Some(value) = directive.fields.get(&argument.name) {
            text += &format!(" {}", write_value(catalogue, argument.kind, value));
        }
    }
    let known: Vec<&Field> = spec.fields.iter().collect();
    text += &write_fields(catalogue, &known, &directive.fields);
    #[cfg(feature = "robotic")]
    if catalogue.is_script(spec.keyword) {
        let would_end = |line: &str| super::scripts::is_ending(line, spec.keyword);
        let body = super::bytes::write_block_until(&directive.body, &would_end);
        return format!("{text}\n{body}{END} {}", spec.keyword);
    }
    if spec.block {
        text += &format!("\n{}{END}", write_block(&directive.body));
    }
    text
}

/// As an `expect` line has it after the tick.
pub fn write_claim(catalogue: &Catalogue, claim: &Claim) -> String {
    match claim {
        Claim::Count(element, bound, count) => {
            format!("count {element} {}{count}", write_bound(*bound))
        }
        Claim::Cell(cell, thing) => {
            format!("cell {} {}", write_cell(*cell), write_thing(catalogue, thing))
        }
        Claim::Some(thing) => format!("some {}", write_thing(catalogue, thing)),
        Claim::Counter(name, bound, number) => {
            format!("counter {name} {}{}", write_bound(*bound), write_number(*number))
        }
        Claim::Reads(name, words) => format!("counter {name} {words}"),
        #[cfg(feature = "robotic")]
        Claim::String(name, text) => format!("string {name} {}", super::bytes::write_text(text)),
        Claim::Message(message) => format!("message {message}"),
        Claim::Sound(number) => format!("sound {number}"),
        Claim::Chance(claim, Chance { low, high, seeds }) => {
            let (claim, [low, high]) =
                (write_claim(catalogue, claim), [*low, *high].map(write_number));
            format!("{claim} in {low} to {high} percent of {seeds} seeds")
        }
    }
}

/// As an `input` line has them after the tick.
pub fn write_keys(catalogue: &Catalogue, keys: Keys) -> String {
    let held = catalogue.keys.iter().enumerate().filter(|(index, _)| keys.holds(*index));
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

pub(super) fn write_cell(cell: Point) -> String {
    format!("{} {}", cell.x, cell.y)
}

pub(super) fn write_rect(area: Rect) -> String {
    format!("{} {} {}", write_cell(area.origin()), area.width, area.height)
}
