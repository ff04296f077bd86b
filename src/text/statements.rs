//! The grammar of a single line.

use super::callouts::{self, read_callout};
use super::declarations::read_option;
use super::definitions;
use super::number::{read_integer, read_real};
use super::shapes::read_shape;
use super::values::{
    read_element, read_fields, read_literal, read_real_within, read_thing, read_value,
};
use super::words::wording;
use super::words::{Words, around, quote, spells};
#[cfg(feature = "robotic")]
use super::{bytes::read_text, scripts};
use crate::catalogue::{Catalogue, Field, Kind, LineSpec, Name, Setting, SettingGroup};
use crate::geometry::{Point, Rect, Size};
use crate::limits;
use crate::scene::{
    Bound, Chance, Claim, Directive, Edit, Keys, SceneError, Statement, Tick, Ticks,
};

const KEYWORDS: [&str; 20] = [
    "game",
    "title",
    "seed",
    "legend",
    "size",
    "board",
    "at",
    "input",
    "choice",
    "note",
    "toggles",
    "expect",
    "show",
    "autoplay",
    "loop",
    "embed",
    "option",
    "notes-until",
    "brush",
    "sound",
];
const EDITS: [&str; 6] = ["set", "put", "rect", "fill", "flood", "scatter"];
const CLAIMS: [&str; 6] = ["count", "cell", "some", "counter", "message", "sound"];
pub(super) const NO_KEYS: &str = "none";
pub const PERCENT: Field = Field::new("percent", "Percent", Kind::Real(0.0, 100.0));

/// The statement of a line that has a word. A board's rows and a block's body are left empty.
pub(super) fn read_statement(
    catalogue: &Catalogue,
    words: &mut Words,
) -> Result<Statement, SceneError> {
    let mut keywords = [&EDITS[..], &KEYWORDS, catalogue.next_board.as_slice()].concat();
    keywords.extend(catalogue.own_lines().iter().map(|line| line.keyword));
    // A definition has been read before, and is here for the sake of a slip's nearest word.
    keywords.extend([&callouts::KEYWORDS[..], &definitions::KEYWORDS].concat());
    #[cfg(feature = "robotic")]
    keywords.extend(catalogue.written.language.map(|_| "reply"));
    Ok(match keywords[words.one_of("keyword", &mut keywords.iter().copied())?] {
        "game" => return Err(words.error(wording!("the game is named twice"))),
        "title" => Statement::Title(words.take_rest()),
        "seed" => Statement::Seed(read_seed(catalogue, words)?),
        "option" => {
            read_option(words).map(|(name, kind, value)| Statement::Option(name, kind, value))?
        }
        "legend" => Statement::Legend(read_symbol(words)?, read_thing(catalogue, words)?),
        "size" => Statement::Size(read_size(catalogue, words)?),
        "board" => Statement::Board(Vec::new()),
        "at" => read_timed(catalogue, words)?,
        "input" => Statement::Input(read_tick(words, 1)?, read_keys(catalogue, words)?),
        "choice" => Statement::Choice(read_tick(words, 1)?, read_short(words, "the answer")?),
        #[cfg(feature = "robotic")]
        "reply" => Statement::Reply(read_tick(words, 1)?, read_text(words, "the reply")?),
        // It is no definition, so only scripts can have its name.
        #[cfg(feature = "robotic")]
        "counter" => Statement::Edit(read_edit(catalogue, "store", words)?),
        "note" => Statement::Note(read_tick(words, 0)?, words.take_rest()),
        "notes-until" => Statement::NotesUntil(read_tick(words, 0)?),
        "toggles" => Statement::Toggles(read_toggles(catalogue, words)?),
        "expect" => Statement::Expect(read_tick(words, 0)?, read_claim(catalogue, words)?),
        "show" => Statement::Show(read_rect(catalogue, words)?),
        "brush" => Statement::Brush(read_thing(catalogue, words)?),
        "sound" => Statement::Sound,
        "autoplay" => Statement::Autoplay,
        "loop" => Statement::Loop(read_tick(words, 1)?),
        "embed" => Statement::Embed(read_shape(catalogue, words)?),
        keyword if callouts::KEYWORDS.contains(&keyword) => {
            read_callout(catalogue, Ticks::default(), keyword, words)?
        }
        keyword if catalogue.next_board == Some(keyword) => Statement::NextBoard,
        keyword => Statement::Edit(read_edit(catalogue, keyword, words)?),
    })
}

/// What follows `at`. Only a callout can last from one tick `to` another.
fn read_timed(catalogue: &Catalogue, words: &mut Words) -> Result<Statement, SceneError> {
    let first = read_tick(words, 0)?;
    let last = if words.accept("to") { Some(read_tick(words, first.into())?) } else { None };
    let own = catalogue.own_lines().iter().filter(|line| !line.block).map(|line| line.keyword);
    let keywords = [&EDITS[..], &["click"], &Vec::from_iter(own), &callouts::KEYWORDS].concat();
    let keyword = keywords[words.one_of("edit", &mut keywords.iter().copied())?];
    if callouts::KEYWORDS.contains(&keyword) {
        return read_callout(catalogue, Ticks { first: Some(first), last }, keyword, words);
    }
    if last.is_some() {
        return Err(words.error(wording!("{keyword} happens at one tick, so it takes no \"to\"")));
    }
    Ok(Statement::At(first, read_edit(catalogue, keyword, words)?))
}

fn read_edit(
    catalogue: &Catalogue,
    keyword: &'static str,
    words: &mut Words,
) -> Result<Edit, SceneError> {
    if let Some(spec) = catalogue.line(keyword) {
        return read_directive(catalogue, spec, words).map(Edit::Directive);
    }
    Ok(match keyword {
        "put" => Edit::Put(read_cell(catalogue, words)?, read_thing(catalogue, words)?),
        "rect" => Edit::Rect(read_rect(catalogue, words)?, read_thing(catalogue, words)?),
        "fill" => Edit::Fill(read_thing(catalogue, words)?),
        "flood" => Edit::Flood(read_cell(catalogue, words)?, read_thing(catalogue, words)?),
        "click" => Edit::Click(read_cell(catalogue, words)?),
        "scatter" => read_scatter(catalogue, words)?,
        _ => {
            let Setting { field, group, .. } = read_setting(catalogue, words)?;
            let read = if *group == SettingGroup::Option { read_literal } else { read_value };
            Edit::Set(field.name, read(catalogue, field, words)?)
        }
    })
}

/// The percentage comes last, after any of the thing's fields, and may have its sign.
fn read_scatter(catalogue: &Catalogue, words: &mut Words) -> Result<Edit, SceneError> {
    let mut last = words.split_last();
    if words.is_done() {
        *words = last;
        read_element(catalogue, words)?;
        return Err(
            words.error(wording!("the percentage is missing: write \"scatter THING PERCENT\""))
        );
    }
    let thing = read_thing(catalogue, words)?;
    words.finish()?;
    let percent = match last.clone().word("")?.strip_suffix('%').and_then(read_real) {
        Some(number) if (0.0..=100.0).contains(&number) => last.word("").map(|_| number.into())?,
        _ => read_value(catalogue, &PERCENT, &mut last)?,
    };
    *words = last;
    Ok(Edit::Scatter(thing, percent))
}

fn read_directive(
    catalogue: &Catalogue,
    spec: &LineSpec,
    words: &mut Words,
) -> Result<Directive, SceneError> {
    let mut directive = Directive::new(spec.keyword);
    for argument in spec.arguments {
        directive.fields.set(argument.name, read_value(catalogue, argument, words)?);
    }
    let known: Vec<&Field> = spec.fields.iter().collect();
    read_fields(catalogue, spec.keyword, &known, words, &mut directive.fields)?;
    Ok(directive)
}

pub(super) fn read_claim(catalogue: &Catalogue, words: &mut Words) -> Result<Claim, SceneError> {
    let mut plain = words.clone();
    // A message may end in anything.
    let ending =
        plain.split_ending("in", "seeds").filter(|it| around(it.rest(), "percent").is_some());
    let Some(ending) = ending else { return read_plain_claim(catalogue, words) };
    let claim = read_plain_claim(catalogue, &mut plain)?;
    plain.finish()?;
    *words = ending;
    Ok(Claim::Chance(Box::new(claim), read_chance(words)?))
}

/// `A to B percent of N seeds`
fn read_chance(words: &mut Words) -> Result<Chance, SceneError> {
    let expect = |words: &mut Words, wanted| match words.word("the chance")? {
        word if spells(word, wanted) => Ok(()),
        word => Err(words.wrong("a chance", "written: in A to B percent of N seeds", word)),
    };
    let low = read_real_within(words, "the lowest percentage", 0.0, 100.0)?;
    expect(words, "to")?;
    let high = read_real_within(words, "the highest percentage", low, 100.0)?;
    expect(words, "percent")?;
    expect(words, "of")?;
    let seeds = words.integer("the number of seeds", 1..=limits::CLAIM_SEEDS.into())? as u32;
    expect(words, "seeds")?;
    Ok(Chance { low, high, seeds })
}

fn read_plain_claim(catalogue: &Catalogue, words: &mut Words) -> Result<Claim, SceneError> {
    #[cfg(feature = "robotic")]
    if catalogue.written.has_scripts && words.accept("string") {
        return scripts::read_string_claim(words);
    }
    Ok(match CLAIMS[words.one_of("claim", &mut CLAIMS.into_iter())?] {
        "count" => {
            let element = read_element(catalogue, words)?.name;
            let bound = read_bound(words)?;
            Claim::Count(element, bound, words.integer("the count", 0..=u32::MAX.into())? as u64)
        }
        "cell" => Claim::Cell(read_cell(catalogue, words)?, read_thing(catalogue, words)?),
        "some" => Claim::Some(read_thing(catalogue, words)?),
        "counter" => read_counter_claim(catalogue, words)?,
        "message" => Claim::Message(words.take_rest()),
        _ => Claim::Sound(read_short(words, "the sound number")?),
    })
}

pub(super) fn read_counter(catalogue: &Catalogue, words: &mut Words) -> Result<Name, SceneError> {
    let mut names = catalogue.counters.iter().map(|counter| &*counter.name);
    #[cfg(feature = "robotic")]
    if let Some(stored) = scripts::read_counter(catalogue, words) {
        return stored;
    }
    Ok(catalogue.counters[words.one_of("counter", &mut names)?].name)
}

fn read_counter_claim(catalogue: &Catalogue, words: &mut Words) -> Result<Claim, SceneError> {
    let name = read_counter(catalogue, words)?;
    let bound = read_bound(words)?;
    if bound == Bound::Exactly
        && words.rest().starts_with(|letter: char| letter.is_ascii_alphabetic())
    {
        return Ok(Claim::Reads(name, words.take_rest()));
    }
    let number = read_real_within(words, "the value", i32::MIN.into(), i32::MAX.into())?;
    Ok(Claim::Counter(name, bound, number))
}

fn read_bound(words: &mut Words) -> Result<Bound, SceneError> {
    if words.accept("at") || words.rest().starts_with(['<', '>', '=', '≤', '≥']) {
        let word = words.word("the bound")?;
        return Err(words.wrong("a bound", "at-least or at-most", word));
    }
    Ok(if words.accept("at-least") {
        Bound::AtLeast
    } else if words.accept("at-most") {
        Bound::AtMost
    } else {
        Bound::Exactly
    })
}

pub(super) fn read_setting<'a>(
    catalogue: &'a Catalogue,
    words: &mut Words,
) -> Result<&'a Setting, SceneError> {
    let mut names = catalogue.settings.iter().map(|setting| &*setting.field.name);
    Ok(&catalogue.settings[words.one_of("setting", &mut names)?])
}

fn read_toggles(catalogue: &Catalogue, words: &mut Words) -> Result<Vec<Name>, SceneError> {
    let mut names = Vec::new();
    while !words.is_done() {
        let name = read_setting(catalogue, words)?.field.name;
        if !names.contains(&name) {
            names.push(name);
        }
    }
    Ok(names)
}

pub(super) fn read_keys(catalogue: &Catalogue, words: &mut Words) -> Result<Keys, SceneError> {
    let mut keys = Keys::NONE;
    while !words.is_done() {
        let mut names = catalogue.keys.iter().map(|key| key.name).chain([NO_KEYS]);
        let key = words.one_of("key", &mut names)?;
        if key < catalogue.keys.len() {
            keys = keys.with(key);
        }
    }
    Ok(keys)
}

pub(super) fn read_seed(catalogue: &Catalogue, words: &mut Words) -> Result<u64, SceneError> {
    let word = words.word("the seed")?;
    let seed = read_integer(word).and_then(|seed| u64::try_from(seed).ok());
    seed.filter(|&seed| seed <= catalogue.max_seed).ok_or_else(|| {
        words.wrong("the seed", &wording!("a whole number from 0 to {}", catalogue.max_seed), word)
    })
}

fn read_symbol(words: &mut Words) -> Result<char, SceneError> {
    let word = words.word("the legend's character")?;
    let mut characters = word.chars();
    match (characters.next(), characters.next()) {
        (Some(symbol), None) if !symbol.is_control() => Ok(symbol),
        _ => {
            Err(words.error(wording!("a legend takes one visible character, not {}", quote(word))))
        }
    }
}

fn read_tick(words: &mut Words, first: i64) -> Result<Tick, SceneError> {
    Ok(words.integer("the tick", first..=limits::TICKS.into())? as Tick)
}

fn read_short(words: &mut Words, what: &str) -> Result<u16, SceneError> {
    Ok(words.integer(what, 0..=u16::MAX.into())? as u16)
}

pub(super) fn read_cell(catalogue: &Catalogue, words: &mut Words) -> Result<Point, SceneError> {
    let x = words.integer("x", 0..=i64::from(catalogue.max_size.width) - 1)?;
    let y = words.integer("y", 0..=i64::from(catalogue.max_size.height) - 1)?;
    Ok(Point::new(x as i32, y as i32))
}

fn read_size(catalogue: &Catalogue, words: &mut Words) -> Result<Size, SceneError> {
    let width = words.integer("the width", 1..=catalogue.max_size.width.into())?;
    let height = words.integer("the height", 1..=catalogue.max_size.height.into())?;
    Ok(Size::new(width as i32, height as i32))
}

pub(super) fn read_rect(catalogue: &Catalogue, words: &mut Words) -> Result<Rect, SceneError> {
    let (corner, size) = (read_cell(catalogue, words)?, read_size(catalogue, words)?);
    Ok(Rect::new(corner.x, corner.y, size.width, size.height))
}

/// Whether a line holds this word alone.
pub(super) fn is_only(line: &str, keyword: &'static str) -> bool {
    let word = line.trim();
    word.len() == keyword.len() && spells(word, keyword)
}
