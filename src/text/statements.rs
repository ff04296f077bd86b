//! The grammar of a single line.

use super::number::read_integer;
use super::values::{read_element, read_fields, read_real_within, read_thing, read_value};
use super::words::{Words, quote, spells};
use crate::geometry::{Point, Rect, Size};
use crate::limits;
use crate::ruleset::{Field, Game, LineSpec, Setting};
use crate::scene::{Bound, Claim, Directive, Edit, Keys, Name, SceneError, Statement, Tick};

const KEYWORDS: [Name; 15] = [
    "game", "title", "seed", "legend", "size", "board", "at", "input", "choice", "note", "toggles",
    "expect", "show", "autoplay", "loop",
];
const EDITS: [Name; 5] = ["set", "put", "rect", "fill", "flood"];
const CLAIMS: [Name; 6] = ["count", "cell", "some", "counter", "message", "sound"];
pub(super) const NO_KEYS: Name = "none";

/// The statement of a line that has a word. A board's rows and a block's body are left empty.
pub(super) fn read_statement(game: &Game, words: &mut Words) -> Result<Statement, SceneError> {
    let own = game.lines.iter().map(|line| line.keyword);
    let keywords: Vec<Name> =
        EDITS.into_iter().chain(KEYWORDS).chain(game.next_board).chain(own).collect();
    Ok(match keywords[words.one_of("keyword", &mut keywords.iter().copied())?] {
        "game" => return Err(words.error("the game is named twice".into())),
        "title" => Statement::Title(words.take_rest()),
        "seed" => Statement::Seed(read_seed(game, words)?),
        "legend" => Statement::Legend(read_symbol(words)?, read_thing(game, words)?),
        "size" => Statement::Size(read_size(game, words)?),
        "board" => Statement::Board(Vec::new()),
        "at" => Statement::At(read_tick(words, 0)?, read_timed_edit(game, words)?),
        "input" => Statement::Input(read_tick(words, 1)?, read_keys(game, words)?),
        "choice" => Statement::Choice(read_tick(words, 1)?, read_short(words, "the answer")?),
        "note" => Statement::Note(read_tick(words, 0)?, words.take_rest()),
        "toggles" => Statement::Toggles(read_toggles(game, words)?),
        "expect" => Statement::Expect(read_tick(words, 0)?, read_claim(game, words)?),
        "show" => Statement::Show(read_rect(game, words)?),
        "autoplay" => Statement::Autoplay,
        "loop" => Statement::Loop(read_tick(words, 1)?),
        keyword if game.next_board == Some(keyword) => Statement::NextBoard,
        keyword => Statement::Edit(read_edit(game, keyword, words)?),
    })
}

fn read_timed_edit(game: &Game, words: &mut Words) -> Result<Edit, SceneError> {
    let own = game.lines.iter().filter(|line| !line.block).map(|line| line.keyword);
    let keywords: Vec<Name> = EDITS.into_iter().chain(own).collect();
    let keyword = keywords[words.one_of("edit", &mut keywords.iter().copied())?];
    read_edit(game, keyword, words)
}

fn read_edit(game: &Game, keyword: Name, words: &mut Words) -> Result<Edit, SceneError> {
    if let Some(spec) = game.line(keyword) {
        return read_directive(game, spec, words).map(Edit::Directive);
    }
    Ok(match keyword {
        "put" => Edit::Put(read_cell(game, words)?, read_thing(game, words)?),
        "rect" => Edit::Rect(read_rect(game, words)?, read_thing(game, words)?),
        "fill" => Edit::Fill(read_thing(game, words)?),
        "flood" => Edit::Flood(read_cell(game, words)?, read_thing(game, words)?),
        _ => {
            let field = &read_setting(game, words)?.field;
            Edit::Set(field.name, read_value(game, field, words)?)
        }
    })
}

fn read_directive(
    game: &Game,
    spec: &LineSpec,
    words: &mut Words,
) -> Result<Directive, SceneError> {
    let mut directive = Directive::new(spec.keyword);
    for argument in spec.arguments {
        directive.fields.set(argument.name, read_value(game, argument, words)?);
    }
    let known: Vec<&Field> = spec.fields.iter().collect();
    read_fields(game, spec.keyword, &known, words, &mut directive.fields)?;
    Ok(directive)
}

pub(super) fn read_claim(game: &Game, words: &mut Words) -> Result<Claim, SceneError> {
    Ok(match CLAIMS[words.one_of("claim", &mut CLAIMS.into_iter())?] {
        "count" => {
            let element = read_element(game, words)?.name;
            let bound = read_bound(words);
            Claim::Count(element, bound, words.integer("the count", 0..=u32::MAX.into())? as u64)
        }
        "cell" => Claim::Cell(read_cell(game, words)?, read_thing(game, words)?),
        "some" => Claim::Some(read_thing(game, words)?),
        "counter" => read_counter_claim(game, words)?,
        "message" => Claim::Message(words.take_rest()),
        _ => Claim::Sound(read_short(words, "the sound number")?),
    })
}

fn read_counter_claim(game: &Game, words: &mut Words) -> Result<Claim, SceneError> {
    let mut names = game.counters.iter().map(|counter| counter.name);
    let name = game.counters[words.one_of("counter", &mut names)?].name;
    let bound = read_bound(words);
    if bound == Bound::Exactly && words.rest().starts_with(char::is_alphabetic) {
        return Ok(Claim::Reads(name, words.take_rest()));
    }
    let number = read_real_within(words, "the value", i32::MIN.into(), i32::MAX.into())?;
    Ok(Claim::Counter(name, bound, number))
}

fn read_bound(words: &mut Words) -> Bound {
    if words.accept("at-least") {
        Bound::AtLeast
    } else if words.accept("at-most") {
        Bound::AtMost
    } else {
        Bound::Exactly
    }
}

pub(super) fn read_setting(game: &Game, words: &mut Words) -> Result<&'static Setting, SceneError> {
    let mut names = game.settings.iter().map(|setting| setting.field.name);
    Ok(&game.settings[words.one_of("setting", &mut names)?])
}

fn read_toggles(game: &Game, words: &mut Words) -> Result<Vec<Name>, SceneError> {
    let mut names = Vec::new();
    while !words.is_done() {
        let name = read_setting(game, words)?.field.name;
        if !names.contains(&name) {
            names.push(name);
        }
    }
    Ok(names)
}

pub(super) fn read_keys(game: &Game, words: &mut Words) -> Result<Keys, SceneError> {
    let mut keys = Keys::NONE;
    while !words.is_done() {
        let mut names = game.keys.iter().map(|key| key.name).chain([NO_KEYS]);
        let key = words.one_of("key", &mut names)?;
        if key < game.keys.len() {
            keys = keys.with(key);
        }
    }
    Ok(keys)
}

pub(super) fn read_seed(game: &Game, words: &mut Words) -> Result<u64, SceneError> {
    let word = words.word("the seed")?;
    let seed = read_integer(word).and_then(|seed| u64::try_from(seed).ok());
    seed.filter(|&seed| seed <= game.max_seed).ok_or_else(|| {
        words.wrong("the seed", &format!("a whole number from 0 to {}", game.max_seed), word)
    })
}

fn read_symbol(words: &mut Words) -> Result<char, SceneError> {
    let word = words.word("the legend's character")?;
    let mut characters = word.chars();
    match (characters.next(), characters.next()) {
        (Some(symbol), None) if !symbol.is_control() => Ok(symbol),
        _ => Err(words.error(format!("a legend takes one visible character, not {}", quote(word)))),
    }
}

fn read_tick(words: &mut Words, first: i64) -> Result<Tick, SceneError> {
    Ok(words.integer("the tick", first..=limits::TICKS.into())? as Tick)
}

fn read_short(words: &mut Words, what: &str) -> Result<u16, SceneError> {
    Ok(words.integer(what, 0..=u16::MAX.into())? as u16)
}

fn read_cell(game: &Game, words: &mut Words) -> Result<Point, SceneError> {
    let x = words.integer("x", 0..=i64::from(game.max_size.width) - 1)?;
    let y = words.integer("y", 0..=i64::from(game.max_size.height) - 1)?;
    Ok(Point::new(x as i32, y as i32))
}

fn read_size(game: &Game, words: &mut Words) -> Result<Size, SceneError> {
    let width = words.integer("the width", 1..=game.max_size.width.into())?;
    let height = words.integer("the height", 1..=game.max_size.height.into())?;
    Ok(Size::new(width as i32, height as i32))
}

fn read_rect(game: &Game, words: &mut Words) -> Result<Rect, SceneError> {
    let (corner, size) = (read_cell(game, words)?, read_size(game, words)?);
    Ok(Rect::new(corner.x, corner.y, size.width, size.height))
}

/// Whether a line holds this word alone.
pub(super) fn is_only(line: &str, keyword: Name) -> bool {
    let word = line.trim();
    word.len() == keyword.len() && spells(word, keyword)
}
