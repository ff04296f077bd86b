//! Where a scene's definitions start and end. What they say is for the written rules to read.

use super::bytes::END;
use super::words::wording;
use super::words::{Words, quote, spells};
use crate::catalogue::{Catalogue, Passage};
use crate::scene::SceneError;

/// Those of blocks come first.
pub(super) const KEYWORDS: [&str; 7] =
    ["element", "change", "shape", "sprite", "group", "counter", "speed"];
const BLOCKS: usize = 4;
/// Like a definition's keyword, these start no line of a block.
const OUTSIDERS: [&str; 3] = ["board", "legend", "option"];

/// The definition that starts with the first of these lines, if one does.
pub(super) fn definition_at<'a>(
    game: &Catalogue,
    first_line: u32,
    lines: &'a [&'a str],
) -> Result<Option<Passage<'a>>, SceneError> {
    let mut words = Words::new(first_line, lines[0]);
    let Some(place) = KEYWORDS.iter().position(|keyword| words.accept(keyword)) else {
        return Ok(None);
    };
    if game.written.read.is_none() || !cfg!(feature = "rules") {
        let (keyword, label) = (quote(KEYWORDS[place]), game.label);
        let lack =
            if cfg!(feature = "rules") { "which need a grid" } else { "which this build lacks" };
        return Err(words.error(wording!("{keyword} is for written rules, {lack}, in {label}")));
    }

    let (keyword, has_end) = (KEYWORDS[place], place < BLOCKS);
    let passage = |last: usize| Some(Passage { first_line, lines: &lines[..=last], has_end });
    let mut last_written = 0;
    for (index, line) in lines.iter().enumerate() {
        let code = line.split('#').next().unwrap_or_default().trim();
        if !code.is_empty() {
            last_written = index;
        }
        if if has_end { spells(code, END) } else { !code.is_empty() && !code.ends_with(',') } {
            return Ok(passage(index));
        }
        let mut words = Words::new(first_line + index as u32, line);
        if has_end && index > 0 && KEYWORDS.iter().chain(&OUTSIDERS).any(|it| words.accept(it)) {
            return Err(words.error(wording!(
                "the {keyword} on line {first_line} needs its \"end\" before this line"
            )));
        }
    }
    if has_end {
        return Err(words.error(wording!("this {keyword} has no \"end\" line")));
    }
    Ok(passage(last_written))
}

/// As it was typed, but for what a terminal would obey.
pub(super) fn text_of(passage: &Passage) -> String {
    let is_unsafe = |letter: char| letter.is_control() && !matches!(letter, '\n' | '\t');
    passage.lines.join("\n").replace(is_unsafe, " ").trim_end().into()
}
