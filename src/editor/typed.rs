//! A scene's text as its author typed it, and the least change that makes it say another scene.

use std::ops::Range;

use crate::games;
use crate::scene::{Line, Scene, SceneError, Statement};
use crate::text::{print, spells, tidy, without_invisibles, write_for_author};

pub(super) struct Typed {
    text: String,
    /// What the text parses to.
    pub scene: Scene,
}

/// A statement with its comment, or a comment alone, and where it stands in the text.
struct Passage<'a> {
    /// From 0, without the blank lines that follow.
    span: Range<usize>,
    lines: &'a [Line],
}

impl Typed {
    pub fn new(text: &str, scene: Scene) -> Self {
        Self { text: text.into(), scene }
    }

    pub fn parse(text: &str) -> Result<Self, SceneError> {
        games::parse(text).map(|scene| Self::new(text, scene))
    }

    /// A line of the scene that has its number and still says the same is kept as it was typed.
    pub fn text_of(&self, scene: &Scene) -> String {
        if *scene == self.scene {
            return self.text.clone();
        }
        if scene.catalogue.name != self.scene.catalogue.name {
            return print(scene);
        }
        let plain = without_invisibles(&self.text);
        let source: Vec<&str> = plain.lines().collect();
        let game_line = source.iter().position(|line| names_game(line)).unwrap_or(0);
        let passages = self.passages(&source, game_line);
        let mut writer = Writer {
            typed: &self.scene,
            scene,
            source,
            game_line,
            passed: 0,
            text: String::new(),
            waiting: Vec::new(),
        };
        let mut ahead = &passages[..];
        for lines in scene.lines.chunk_by(share_a_line) {
            let start = (lines[0].number as usize).checked_sub(1);
            match ahead.binary_search_by_key(&start, |passage| Some(passage.span.start)) {
                Ok(place) => {
                    ahead[..place].iter().for_each(|dropped| writer.leave_out(dropped));
                    writer.rewrite(&ahead[place], lines);
                    ahead = &ahead[place + 1..];
                }
                Err(_) => {
                    // Nothing new goes above the game's name, if only comments stand there.
                    let is_preamble = |passage: &&Passage| {
                        passage.span.start <= game_line && statement_of(passage.lines).is_none()
                    };
                    let waits = ahead.first().filter(is_preamble).is_some();
                    writer.add(lines, waits);
                }
            }
        }
        ahead.iter().for_each(|dropped| writer.leave_out(dropped));
        let text = writer.finish();
        if self.text.contains("\r\n") { text.replace('\n', "\r\n") } else { text }
    }

    fn passages(&self, source: &[&str], game_line: usize) -> Vec<Passage<'_>> {
        let mut end = source.len();
        let backwards = self.scene.lines.chunk_by(share_a_line).rev().map(|lines| {
            let start = (lines[0].number as usize).saturating_sub(1).min(end);
            let limit = if (start + 1..end).contains(&game_line) { game_line } else { end };
            let last = source[start..limit].iter().rposition(|line| !line.trim().is_empty());
            end = start;
            Passage { span: start..start + last.unwrap_or(0) + 1, lines }
        });
        let mut passages: Vec<_> = backwards.collect();
        passages.reverse();
        passages
    }
}

struct Writer<'a> {
    typed: &'a Scene,
    scene: &'a Scene,
    source: Vec<&'a str>,
    game_line: usize,
    /// How many lines of the source have been written or left out.
    passed: usize,
    text: String,
    /// New lines that wait for the game's name.
    waiting: Vec<String>,
}

impl Writer<'_> {
    /// Copies the source up to this line. Between passages that is the game and blank lines.
    fn copy_to(&mut self, end: usize) {
        for place in self.passed..end {
            self.push(self.source[place]);
            if place == self.game_line {
                std::mem::take(&mut self.waiting).iter().for_each(|line| self.push(line));
            }
        }
        self.passed = self.passed.max(end);
    }

    fn leave_out(&mut self, passage: &Passage) {
        self.copy_to(passage.span.start);
        if passage.span.start != self.game_line {
            self.passed = passage.span.end;
        }
    }

    fn add(&mut self, lines: &[Line], waits: bool) {
        let is_game_next = self.source[self.passed.min(self.game_line)..self.game_line]
            .iter()
            .all(|line| line.trim().is_empty());
        if is_game_next && !waits {
            self.copy_to(self.game_line + 1);
        }
        for line in lines {
            let text = write_for_author(&self.scene.catalogue, &line.statement);
            match waits {
                true => self.waiting.push(text.trim_end().into()),
                false => self.push(text.trim_end()),
            }
        }
    }

    fn rewrite(&mut self, passage: &Passage, lines: &[Line]) {
        if passage.lines == lines {
            return self.copy_to(passage.span.end);
        }
        self.leave_out(passage);
        let (Some(old), Some(new)) = (statement_of(passage.lines), statement_of(lines)) else {
            return self.add(lines, false);
        };
        let source = &self.source[passage.span.clone()];
        let is_board = matches!(old, Statement::Board(_));
        let spelt = if is_board { with_blank_lines_joined(source) } else { owned(source) };
        let comment = trailing_comment(source[0], passage.lines);
        let old = write_for_author(&self.typed.catalogue, old);
        let new = write_for_author(&self.scene.catalogue, new);
        let (old, new): (Vec<_>, Vec<_>) = (old.lines().collect(), new.lines().collect());

        let body =
            spelt.iter().take(spelt.len() - 1).skip(1).filter(|line| !line.trim().is_empty());
        let margins = body.map(|line| indent(line).rsplit('\n').next().unwrap_or_default());
        let margin = margins.min_by_key(|margin| margin.len()).unwrap_or_default();
        // Escapes can join or part a block's lines, and then none can be told to be the same.
        let known = if old.len() == spelt.len() { &old[..] } else { &[] };
        for (place, &line) in new.iter().enumerate() {
            let same = match known.get(place) {
                _ if place > 0 && place + 1 == new.len() => Some(spelt.len() - 1),
                Some(&old) if old == line => Some(place),
                _ if is_board || place == 0 => None,
                _ => known.iter().skip(1).position(|&old| old == line).map(|found| found + 1),
            };
            let text = match same {
                Some(same) => spelt[same].clone(),
                None if place == 0 => format!("{}{}{comment}", indent(&spelt[0]), line.trim_end()),
                None if line.is_empty() => String::new(),
                None if is_board && place + 1 < spelt.len() => {
                    [indent(&spelt[place]), line].concat()
                }
                None => [margin, line].concat(),
            };
            self.push(&text);
        }
    }

    fn finish(mut self) -> String {
        self.copy_to(self.source.len());
        self.text
    }

    fn push(&mut self, line: &str) {
        self.text += line;
        self.text.push('\n');
    }
}

fn names_game(line: &str) -> bool {
    line.split_whitespace().next().is_some_and(|word| spells(word, "game"))
}

fn share_a_line(one: &Line, next: &Line) -> bool {
    one.number != 0 && one.number == next.number
}

fn statement_of(lines: &[Line]) -> Option<&Statement> {
    let mut statements = lines.iter().map(|line| &line.statement);
    statements.find(|statement| !matches!(statement, Statement::Comment(_)))
}

/// With the space before it.
fn trailing_comment<'a>(line: &'a str, lines: &[Line]) -> &'a str {
    let Statement::Comment(comment) = &lines[0].statement else { return "" };
    let mut starts = line.rmatch_indices('#').map(|(start, _)| start);
    let start = starts.find(|&start| tidy(&line[start + 1..]) == *comment);
    start.map_or("", |start| &line[line[..start].trim_end().len()..])
}

fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

fn owned(lines: &[&str]) -> Vec<String> {
    lines.iter().map(|&line| line.into()).collect()
}

/// Each written line, after the blank ones that lead to it.
fn with_blank_lines_joined(lines: &[&str]) -> Vec<String> {
    lines.split_inclusive(|line| !line.trim().is_empty()).map(|lines| lines.join("\n")).collect()
}
