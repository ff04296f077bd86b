//! Values and things, read and written as the catalogue's kinds say.

use super::bytes::{read_hex_byte, read_text, write_text};
use super::number::{read_integer, read_real, write_number};
use super::words::wording;
use super::words::{Words, around, spells};
use crate::catalogue::{Catalogue, Element, Field, Kind, PC_COLOR_NAMES};
use crate::scene::{Fields, SceneError, Thing, Value};

/// Pairs, off before on.
const SWITCH_WORDS: [&str; 8] = ["off", "on", "no", "yes", "false", "true", "0", "1"];
const COLOR_COUNT: usize = PC_COLOR_NAMES.len();

pub(super) fn read_thing(catalogue: &Catalogue, words: &mut Words) -> Result<Thing, SceneError> {
    let element = read_element(catalogue, words)?;
    let mut thing = Thing::new(element.name);
    let known: Vec<&Field> = catalogue.fields_of(element).collect();
    read_fields(catalogue, &element.name, &known, words, &mut thing.fields)?;
    Ok(thing)
}

/// Reads `FIELD VALUE` pairs to the end of the line.
pub(super) fn read_fields(
    catalogue: &Catalogue,
    owner: &str,
    known: &[&Field],
    words: &mut Words,
    fields: &mut Fields,
) -> Result<(), SceneError> {
    while !words.is_done() && !known.is_empty() {
        let spelt_colour =
            known.iter().find(|field| field.name == "color" && words.accept("colour"));
        let mut names = known.iter().map(|field| &*field.name);
        let field = match spelt_colour {
            Some(field) => field,
            None => known[words.one_of(&wording!("{owner} field"), &mut names)?],
        };
        if fields.get(&field.name).is_some() {
            return Err(words.error(wording!("{} is given twice", field.name)));
        }
        fields.set(field.name, read_value(catalogue, field, words)?);
    }
    Ok(())
}

pub(super) fn read_element<'a>(
    catalogue: &'a Catalogue,
    words: &mut Words,
) -> Result<&'a Element, SceneError> {
    let word = words.word("the element")?;
    let single = find_element(catalogue, word);

    // The wikis write some names as two words.
    let mut ahead = words.clone();
    if let Ok(next) = ahead.word("")
        && !single.is_some_and(|single| {
            catalogue.fields_of(single).any(|field| spells(next, &field.name))
        })
        && let Some(joined) = find_element(catalogue, &format!("{word}-{next}"))
    {
        *words = ahead;
        return Ok(joined);
    }
    single.ok_or_else(|| {
        let names: Vec<&str> = catalogue.elements.iter().map(|element| &*element.name).collect();
        words.unknown(&wording!("{} element", catalogue.label), word, &names)
    })
}

pub(crate) fn find_element<'a>(catalogue: &'a Catalogue, word: &str) -> Option<&'a Element> {
    let elements = || catalogue.elements.iter();
    catalogue
        .element(word)
        .or_else(|| elements().find(|element| spells(word, &element.name)))
        .or_else(|| {
            elements().find(|element| element.aliases.iter().any(|name| spells(word, name)))
        })
        .or_else(|| elements().find(|element| spells(word, &element.label.replace(' ', ""))))
}

/// A value as it is written, or else an option that stands for it.
pub(super) fn read_value(
    catalogue: &Catalogue,
    field: &Field,
    words: &mut Words,
) -> Result<Value, SceneError> {
    let mut ahead = words.clone();
    read_literal(catalogue, field, words).or_else(|error| {
        let option = catalogue.options().position(|option| ahead.accept(&option.field.name));
        let option = option.filter(|_| field.kind.range().is_some()).ok_or(error)?;
        *words = ahead;
        Ok(Value::Option(option))
    })
}

pub(crate) fn read_literal(
    catalogue: &Catalogue,
    field: &Field,
    words: &mut Words,
) -> Result<Value, SceneError> {
    let what = wording!("the value of {}", field.name);
    let number = match field.kind {
        Kind::Text | Kind::Script => return read_text(words, &what).map(Value::Text),
        Kind::Whole(low, high) => words.integer(&what, low.into()..=high.into())? as f64,
        Kind::Element => read_element(catalogue, words)?.id.into(),
        Kind::Choice(names) => {
            words.one_of(&wording!("{} value", field.name), &mut names.iter().copied())? as f64
        }
        Kind::Switch => u8::from(read_switch(words, &what)?).into(),
        Kind::Real(low, high) => read_real_within(words, &what, low, high)?,
        Kind::Color => read_color(catalogue, words, &what)?.into(),
        Kind::Glyph if words.rest().starts_with(['"', '“']) => match read_text(words, &what)?[..]
        {
            [code] => code.into(),
            _ => return Err(words.error(wording!("{what} must be one character"))),
        },
        Kind::Glyph => words.integer(&what, 0..=u8::MAX.into())? as f64,
    };
    Ok(Value::Number(number))
}

pub(super) fn read_switch(words: &mut Words, what: &str) -> Result<bool, SceneError> {
    let word = words.word(what)?;
    let place = SWITCH_WORDS.iter().position(|name| name.eq_ignore_ascii_case(word));
    Ok(place.ok_or_else(|| words.wrong(what, "on or off", word))? % 2 == 1)
}

pub(super) fn read_real_within(
    words: &mut Words,
    what: &str,
    low: f64,
    high: f64,
) -> Result<f64, SceneError> {
    let word = words.word(what)?;
    read_real(word).filter(|number| (low..=high).contains(number)).ok_or_else(|| {
        let allowed = wording!("a number from {} to {}", write_number(low), write_number(high));
        words.wrong(what, &allowed, word)
    })
}

fn read_color(catalogue: &Catalogue, words: &mut Words, what: &str) -> Result<u8, SceneError> {
    let word = words.word(what)?;
    if let Some(number) = read_integer(word) {
        return u8::try_from(number).map_err(|_| words.wrong(what, "from 0 to 255", word));
    }
    if let Some(code) = word.strip_prefix(['c', 'C']).and_then(read_hex_byte) {
        return Ok(code);
    }
    let name = word.to_ascii_lowercase().replace('_', "-");
    let (foreground, background) = around(&name, "-on-").unwrap_or((&name, "black"));
    let index = |name| {
        color_index(catalogue, name).ok_or_else(|| words.unknown("colour", name, catalogue.colors))
    };
    Ok((index(foreground)? + index(background)? * COLOR_COUNT) as u8)
}

/// The game's own names come first. `light-` and `dark-` mean the same in every game.
fn color_index(catalogue: &Catalogue, word: &str) -> Option<usize> {
    let among =
        |names: &[&'static str], word: &str| names.iter().position(|name| spells(word, name));
    let respell = |word: &str, old: &str, new: &str| {
        word.strip_suffix(old).map_or(word.into(), |start| [start, new].concat())
    };
    let word = respell(word, "gray", "grey");
    among(catalogue.colors, &word).or_else(|| {
        let word = respell(&respell(&word, "purple", "magenta"), "light-grey", "grey");
        let dark = || among(&PC_COLOR_NAMES[..COLOR_COUNT / 2], word.strip_prefix("dark")?);
        among(&PC_COLOR_NAMES, &word).or_else(dark)
    })
}

/// As a `legend` line has it after the character.
pub fn write_thing(catalogue: &Catalogue, thing: &Thing) -> String {
    let known: Vec<&Field> = catalogue
        .element(&thing.element)
        .into_iter()
        .flat_map(|element| catalogue.fields_of(element))
        .collect();
    format!("{}{}", thing.element, write_fields(catalogue, &known, &thing.fields))
}

/// Each of the fields that is among the known ones, after a space.
pub(super) fn write_fields(catalogue: &Catalogue, known: &[&Field], fields: &Fields) -> String {
    let mut text = String::new();
    for (name, value) in fields.iter() {
        if let Some(field) = known.iter().find(|field| field.name == name) {
            text += &format!(" {name} {}", write_value(catalogue, field.kind, value));
        }
    }
    text
}

pub fn write_value(catalogue: &Catalogue, kind: Kind, value: &Value) -> String {
    if let Value::Option(place) = *value {
        return catalogue
            .options()
            .nth(place)
            .map(|option| option.field.name.to_string())
            .unwrap_or_default();
    }
    let index = value.whole() as usize;
    let name = match kind {
        Kind::Text | Kind::Script if crate::HAS_A_GAME => return write_text(value.text()),
        Kind::Color => {
            let [foreground, background] =
                [index, index / COLOR_COUNT].map(|index| catalogue.colors[index % COLOR_COUNT]);
            if index >= COLOR_COUNT {
                return format!("{foreground}-on-{background}");
            }
            Some(foreground)
        }
        Kind::Switch => Some(SWITCH_WORDS[usize::from(value.is_on())]),
        Kind::Choice(names) => names.get(index).copied(),
        Kind::Element => catalogue.element_by_id(index as u16).map(|element| &*element.name),
        Kind::Whole(..) | Kind::Real(..) | Kind::Glyph | Kind::Text | Kind::Script => None,
    };
    name.map_or_else(|| write_number(value.real()), String::from)
}
