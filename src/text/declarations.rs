//! The names that a scene gives. They are read first, so that a use may stand before them.

use super::bytes::END;
use super::definitions::definition_at;
#[cfg(feature = "robotic")]
use super::scripts;
use super::statements::is_only;
use super::values::{read_switch, write_value};
use super::words::wording;
use super::words::{Words, quote, spells};
use crate::catalogue::{Catalogue, Field, Kind, Name, Passage, Setting, SettingGroup};
use crate::limits;
use crate::scene::SceneError;

/// Of an option that states no range.
const ANY_NUMBER: Kind = Kind::Whole(i32::MIN, i32::MAX);

/// The written rules' places, directions first. No name is one of them, or a word that joins.
pub(crate) const PLACES: [&str; 18] = [
    "north",
    "south",
    "east",
    "west",
    "northeast",
    "northwest",
    "southeast",
    "southwest",
    "ahead",
    "behind",
    "left",
    "right",
    "arrow",
    "sides",
    "corners",
    "around",
    "oval",
    "anywhere",
];
const JOINING_WORDS: &str =
    "in into to or but and if not is it its my thing color colour walkable until plus minus";

/// The game's catalogue with all that these lines add to it, and where the definitions are.
pub(super) fn declare<'a>(
    game: &Catalogue,
    source: &'a [&'a str],
) -> Result<(Catalogue, Vec<Passage<'a>>), SceneError> {
    let (mut catalogue, mut passages) = (game.clone(), Vec::new());
    #[cfg(feature = "robotic")]
    scripts::find_scripts(&mut catalogue, source);
    let mut lines = (1..).zip(source);
    while let Some((number, line)) = lines.next() {
        let mut words = Words::new(number, line);
        #[cfg(feature = "robotic")]
        if let Some(keyword) = words.clone().word("").ok().filter(|word| game.is_script(word)) {
            // One that has no end is refused in its turn.
            let body = &source[number as usize..];
            let length = body.iter().position(|line| scripts::is_ending(line, keyword));
            scripts::check(&mut catalogue, number + 1, &body[..length.unwrap_or(0)])?;
            lines.nth(length.unwrap_or(body.len()));
            continue;
        } else if scripts::accept_store(game, &mut catalogue, words.clone()) {
            continue;
        }
        if words.accept("option") {
            declare_option(&mut catalogue, &mut words)?;
        } else if starts_body(game, &mut words) {
            lines.find(|(_, line)| is_only(line, END));
        } else if let Some(passage) = definition_at(game, number, &source[number as usize - 1..])? {
            lines.by_ref().take(passage.lines.len() - 1).for_each(drop);
            passages.push(passage);
        }
    }
    if let Some(read) = game.written.read.filter(|_| !passages.is_empty()) {
        read(&mut catalogue, &passages)?;
    }
    Ok((catalogue, passages))
}

fn starts_body(game: &Catalogue, words: &mut Words) -> bool {
    words.accept("board")
        || game.own_lines().iter().any(|line| line.block && words.accept(line.keyword))
}

fn declare_option(catalogue: &mut Catalogue, words: &mut Words) -> Result<(), SceneError> {
    let mut at_name = words.clone();
    let (name, kind, _) = read_option(words)?;
    at_name.word("")?;
    if name == "seed" || catalogue.settings.iter().any(|known| spells(&name, &known.field.name)) {
        return Err(at_name.error(wording!("there is a setting named {} already", quote(&name))));
    }
    if catalogue.options().count() == limits::OPTIONS {
        return Err(at_name.error(wording!("a scene may have at most {} options", limits::OPTIONS)));
    }
    let field = Field { name, label: name.as_label(), kind };
    catalogue.settings.push(Setting { field, group: SettingGroup::Option, element: None });
    Ok(())
}

/// Reads `NAME VALUE [from A to B]`.
pub(super) fn read_option(words: &mut Words) -> Result<(Name, Kind, i32), SceneError> {
    let name = read_new_name(words, "the option's name")?;
    let what = wording!("the value of {name}");
    if words.rest().starts_with(|letter: char| letter.is_ascii_alphabetic()) {
        return Ok((name, Kind::Switch, read_switch(words, &what)?.into()));
    }
    let (least, most) = (i32::MIN.into(), i32::MAX.into());
    let mut at_value = words.clone();
    let value = words.integer(&what, least..=most)?;
    if !words.accept("from") {
        return Ok((name, ANY_NUMBER, value as i32));
    }
    let low = words.integer("the lowest value", least..=most)?;
    words.one_of("word", &mut ["to"].into_iter())?;
    let high = words.integer("the highest value", low..=most)?;
    at_value.integer(&what, low..=high)?;
    Ok((name, Kind::Whole(low as i32, high as i32), value as i32))
}

pub(super) fn write_option(catalogue: &Catalogue, name: &str, kind: Kind, value: i32) -> String {
    let line = format!("option {name} {}", write_value(catalogue, kind, &value.into()));
    match kind {
        Kind::Whole(low, high) if kind != ANY_NUMBER => format!("{line} from {low} to {high}"),
        _ => line,
    }
}

/// A name in its canonical spelling: small letters and digits, joined by hyphens.
pub(crate) fn read_new_name(words: &mut Words, what: &str) -> Result<Name, SceneError> {
    let word = words.word(what)?;
    let canonical = |letter: char| match letter {
        _ if letter == '_' || super::words::is_dash(letter) => '-',
        _ => letter.to_ascii_lowercase(),
    };
    let name: String = word.chars().map(canonical).collect();
    // Any script's letters will do, and Unicode's tables would cost every embed 2 KB.
    let is_letter = |letter: char| letter.is_ascii_alphabetic() || !letter.is_ascii();
    let is_sound = name.starts_with(is_letter)
        && name.chars().all(|letter| is_letter(letter) || letter.is_ascii_digit() || letter == '-');
    if !is_sound {
        return Err(words.wrong(what, "letters, digits and hyphens, starting with a letter", word));
    }
    if JOINING_WORDS.split(' ').chain(PLACES).any(|taken| spells(word, taken)) {
        return Err(
            words.error(wording!("{} is a word of the rules, and cannot be a name", quote(word)))
        );
    }
    let too_long = || words.wrong(what, &wording!("at most {} letters long", Name::LONGEST), word);
    Name::copied(&name).ok_or_else(too_long)
}
