//! From a whole text to a scene: its lines, its blocks, and the legends of its boards.

use std::borrow::Cow;
use std::sync::Arc;

use super::bytes::{END, read_block};
use super::declarations::declare;
use super::definitions::text_of;
use super::statements::{is_only, read_statement};
use super::words::wording;
use super::words::{Words, quote, tidy};
use crate::catalogue::Catalogue;
use crate::limits;
use crate::scene::{Edit, Line, Scene, SceneError, Statement, Symbols};

/// Checks every word against the game's catalogue. Whether the edits fit the board is found
/// when a simulation starts.
pub fn parse(games: &[&Catalogue], text: &str) -> Result<Scene, SceneError> {
    if text.len() > limits::SCENE_BYTES {
        let cause =
            wording!("the scene is longer than the limit of {} MiB", limits::SCENE_BYTES >> 20);
        return Err(SceneError::on_line(0, cause));
    }
    let text = without_invisibles(text);
    let source: Vec<&str> = text.split('\n').take(limits::SCENE_LINES + 2).collect();
    if source.len() > limits::SCENE_LINES + 1 {
        let cause = wording!("the scene has more than the limit of {} lines", limits::SCENE_LINES);
        return Err(SceneError::on_line(source.len() as u32 - 1, cause));
    }

    let (game, game_line) = find_game(games, &source)?;
    let (catalogue, passages) = declare(game, &source)?;
    let (shared, mut passages) = (Arc::new(catalogue), passages.iter().peekable());
    let catalogue = &*shared;
    let mut scene = Scene { catalogue: shared.clone(), lines: Vec::new() };
    let mut number = 0;
    while let Some(line) = source.get(number as usize) {
        number += 1;
        if let Some(passage) = passages.next_if(|passage| passage.first_line == number) {
            scene.lines.push(Line { number, statement: Statement::Definition(text_of(passage)) });
            number += passage.lines.len() as u32 - 1;
            continue;
        }
        let mut words = Words::new(number, line);
        let mut statement = None;
        if number == game_line {
            read_game(games, &mut words)?;
        } else if !words.is_done() {
            statement = Some(read_statement(catalogue, &mut words)?);
        }
        words.finish()?;
        if let Some(comment) = words.rest().strip_prefix('#') {
            scene.lines.push(Line { number, statement: Statement::Comment(tidy(comment)) });
        }
        if let Some(mut statement) = statement {
            let taken = read_body(catalogue, &mut statement, number, &source[number as usize..])?;
            scene.lines.push(Line { number, statement });
            number += taken;
        }
    }
    check_rows(&mut scene, &source)?;
    Ok(scene)
}

/// Makes every line end a line feed, and drops the marks that editors and web pages add unseen.
pub fn without_invisibles(text: &str) -> Cow<'_, str> {
    const END_OF_FILE: char = '\u{1a}';
    let is_invisible =
        |c| matches!(c, '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}');
    let is_line_end = |c| matches!(c, '\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
    let text = text.trim_end_matches(['\0', END_OF_FILE]);
    if !text.contains(|c| is_invisible(c) || is_line_end(c)) {
        return text.into();
    }
    let lines = text.split_inclusive('\n').flat_map(|line| {
        let bare = line.strip_suffix("\r\r\n").or(line.strip_suffix("\r\n"));
        bare.map_or([line, ""], |bare| [bare, "\n"])
    });
    // Arabic, Hebrew and the scripts of India are spelt with joiners and marks of direction.
    let is_shaped = |c| matches!(c, '\u{590}'..='\u{dff}');
    let shapes = |c| matches!(c, '\u{200c}'..='\u{200f}');
    let (mut plain, mut line_start, mut keeps_shaping) = (String::new(), 0, None);
    for c in lines.flat_map(str::chars) {
        if c == '\n' || is_line_end(c) {
            plain.push('\n');
            (line_start, keeps_shaping) = (plain.len(), None);
        } else if !is_invisible(c) || (shapes(c) && keeps_shaping == Some(true)) {
            if is_shaped(c) && keeps_shaping.is_none() {
                keeps_shaping = Some(is_prose(&plain[line_start..]));
            }
            plain.push(c);
        }
    }
    plain.into()
}

/// Whether a line that starts so goes on in a reader's own language.
fn is_prose(start: &str) -> bool {
    ["title", "note", "label", "at"].iter().any(|keyword| Words::new(0, start).accept(keyword))
}

/// The game comes first by custom, but may be named on any line.
fn find_game<'a>(
    games: &[&'a Catalogue],
    source: &[&str],
) -> Result<(&'a Catalogue, u32), SceneError> {
    let lines = || (1..).zip(source).map(|(number, line)| (number, Words::new(number, line)));
    if let Some((number, mut words)) = lines().find(|(_, words)| words.clone().accept("game")) {
        return Ok((read_game(games, &mut words)?, number));
    }
    let examples: Vec<String> =
        games.iter().map(|game| wording!("\"game {}\"", game.name)).collect();
    let advice = wording!("a scene starts with one of {}", examples.join(", "));
    Err(match lines().find(|(_, words)| !words.is_done()) {
        Some((_, words)) if words.rest().contains(['\0']) => {
            words.error(wording!("this has zero bytes; save UTF-16 with its byte-order mark"))
        }
        Some((_, mut words)) => {
            let word = quote(words.word("")?);
            words.error(wording!("{advice}, not with {word}"))
        }
        None => SceneError::on_line(1, wording!("the scene is empty; {advice}")),
    })
}

fn read_game<'a>(games: &[&'a Catalogue], words: &mut Words) -> Result<&'a Catalogue, SceneError> {
    words.accept("game");
    Ok(games[words.one_of("game", &mut games.iter().map(|game| game.name))?])
}

/// Fills in a board's rows or a block's body, and tells how many lines that took.
fn read_body(
    catalogue: &Catalogue,
    statement: &mut Statement,
    number: u32,
    following: &[&str],
) -> Result<u32, SceneError> {
    let lines_to_end = |keyword: &str| {
        #[cfg(feature = "robotic")]
        if catalogue.is_script(keyword) {
            let end = following.iter().position(|line| super::scripts::is_ending(line, keyword));
            let cause = format!("this {keyword} has no \"end {keyword}\" line");
            return end.map(|end| &following[..end]).ok_or(SceneError::on_line(number, cause));
        }
        let end = following.iter().position(|line| is_only(line, END));
        let unclosed =
            || SceneError::on_line(number, wording!("this {keyword} has no \"end\" line"));
        end.map(|end| &following[..end]).ok_or_else(unclosed)
    };
    let body = match statement {
        Statement::Board(rows) => {
            let body = lines_to_end("board")?;
            rows.extend(
                body.iter().map(|row| row.trim()).filter(|row| !row.is_empty()).map(String::from),
            );
            body
        }
        Statement::Edit(Edit::Directive(directive))
            if catalogue.line(directive.keyword).is_some_and(|spec| spec.block) =>
        {
            let body = lines_to_end(directive.keyword)?;
            directive.body = read_block(number + 1, body)?;
            body
        }
        _ => return Ok(0),
    };
    Ok(body.len() as u32 + 1)
}

/// Every character of a row needs a legend, which may stand below the board.
fn check_rows(scene: &mut Scene, source: &[&str]) -> Result<(), SceneError> {
    const ELLIPSIS: char = '…';
    let mut symbols = Symbols::new((), ());
    for board in scene.lines.split_mut(|line| matches!(line.statement, Statement::NextBoard)) {
        for line in board.iter() {
            if let Statement::Legend(symbol, _) = line.statement
                && symbols.insert(symbol, ()).is_some()
                && symbol == char::REPLACEMENT_CHARACTER
            {
                // Two letters that a reader of UTF-8 has lost would pass for one.
                let cause =
                    wording!("this legend's character was unreadable; save the scene as UTF-8");
                return Err(SceneError::on_line(line.number, cause));
            }
        }
        for Line { number, statement } in board {
            let Statement::Board(rows) = statement else { continue };
            let written = (*number + 1..).zip(&source[*number as usize..]);
            let written = written.filter(|(_, text)| !text.trim().is_empty());
            for (row, (line, text)) in rows.iter_mut().zip(written) {
                let is_known = |symbol: char| symbol == ELLIPSIS || symbols.get(symbol).is_some();
                if let Some(symbol) = row.chars().find(|&symbol| !is_known(symbol)) {
                    let indent = text.chars().take_while(|c| c.is_whitespace()).count();
                    let place = row.chars().take_while(|&symbol| is_known(symbol)).count();
                    let column = (indent + place + 1) as u32;
                    return Err(SceneError::at(line, column, lacks_legend(symbol)));
                }
                // Word processors make one character of three dots.
                if row.contains([ELLIPSIS]) && symbols.get(ELLIPSIS).is_none() {
                    *row = row.replace(ELLIPSIS, "...");
                }
            }
        }
    }
    Ok(())
}

fn lacks_legend(symbol: char) -> String {
    if symbol.is_whitespace() {
        return wording!("a row cannot hold a space; write \".\" for an empty cell");
    }
    wording!("no legend line says what {} is", quote(&symbol.to_string()))
}
