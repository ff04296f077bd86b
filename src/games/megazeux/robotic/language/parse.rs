//! From typed lines to commands.

use super::tokens::{self, Kind, Token, count_while};
use super::{Argument, Command, EXACT_WORD, Op, Part, Slot, bytecode};
use crate::screen::cp437;

/// The commands whose text needs no quotes.
const SHORT_FORMS: [Op; 8] = [
    Op::MESSAGE,
    Op::BOX_TEXT,
    Op::BOX_COLORED,
    Op::BOX_CENTERED,
    Op::SLASH,
    Op::LABEL,
    Op::ZAPPED_LABEL,
    Op::COMMENT,
];
/// A longer word is cut short in a message.
const QUOTED_LENGTH: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Within the program, from 1.
    pub line: u32,
    /// In bytes, from 1.
    pub column: u32,
    pub message: String,
}

impl Mistake {
    pub(super) fn at(place: usize, message: String) -> Self {
        Self { line: 1, column: place as u32 + 1, message }
    }
}

/// A program whose lines each end in a carriage return, a line feed or both. The last need not.
pub fn parse(mut source: &[u8]) -> Result<Vec<Command>, Mistake> {
    let mut commands = Vec::new();
    while !source.is_empty() {
        let length = count_while(source, &|byte| !matches!(byte, b'\r' | b'\n'));
        let (mut line, rest) = source.split_at(length);
        source = rest.strip_prefix(b"\r\n").or(rest.get(1..)).unwrap_or(rest);
        while let [start @ .., b' '] = line {
            line = start;
        }
        let number = commands.len() as u32 + 1;
        commands.push(read(line, true).map_err(|mistake| Mistake { line: number, ..mistake })?);
    }
    Ok(commands)
}

/// As `load_robot` reads a line: a short form keeps its last spaces, and there is no exact form.
pub fn parse_line(line: &[u8]) -> Result<Command, Mistake> {
    read(line, false)
}

fn read(line: &[u8], may_be_exact: bool) -> Result<Command, Mistake> {
    let after_spaces = |place: usize| place + count_while(&line[place..], &|byte| byte == b' ');
    let start = after_spaces(0);
    if start == line.len() {
        return Ok(Command::BLANK);
    }
    let text = &line[after_spaces(start + 1)..];
    let short_form = SHORT_FORMS.into_iter().find(|op| op.starts_with(&line[start..=start]));
    let command = match short_form {
        Some(op) if !text.starts_with(b"\"") => {
            Command { op, arguments: vec![Argument::text(text)] }
        }
        _ => {
            let end = start + count_while(&line[start..], &|byte| byte != b' ');
            let (word, tokens) = (&line[start..end], tokens::read(line, end)?);
            let typed = Typed { word, start, tokens, end: line.len() };
            if may_be_exact && word.eq_ignore_ascii_case(EXACT_WORD.as_bytes()) {
                typed.exact()?
            } else {
                typed.assemble()?
            }
        }
    };
    match bytecode::excess(&command) {
        0 => Ok(command),
        excess => Err(Mistake::at(start, format!("this line is {excess} bytes too long"))),
    }
}

/// A line that is not a short form.
struct Typed<'a> {
    word: &'a [u8],
    /// Of the command word.
    start: usize,
    tokens: Vec<Token<'a>>,
    end: usize,
}

impl Typed<'_> {
    fn assemble(self) -> Result<Command, Mistake> {
        let mut candidates = Op::all().filter(|op| op.starts_with(self.word) && op.can_be_typed());
        let Some(op) = candidates.find(|&op| self.first_misfit(op).is_none()) else {
            return Err(self.explain());
        };
        let values = self.tokens.into_iter().filter(|token| token.kind != Kind::Keyword);
        let arguments: Vec<_> = values.map(|token| token.value).collect();
        let is_volume_text = op == Op::VOLUME && matches!(arguments[0], Argument::Text(_));
        Ok(Command { op: if is_volume_text { Op::VOLUME_TEXT } else { op }, arguments })
    }

    fn exact(self) -> Result<Command, Mistake> {
        let mut arguments: Vec<_> = self.tokens.into_iter().map(|token| token.value).collect();
        let Some(&Argument::Number(number @ 0..=255)) = arguments.first() else {
            let message = format!("{EXACT_WORD} needs a command's number, from 0 to 255");
            return Err(Mistake::at(self.start, message));
        };
        arguments.remove(0);
        let op = Op(number as u8);
        let loads = op.slots().zip(&arguments).all(|(slot, argument)| argument.loads_as(slot));
        if !loads || op.slots().count() != arguments.len() {
            let message = format!("these are not the arguments of: {}", op.usage());
            return Err(Mistake::at(self.start, message));
        }
        Ok(Command { op, arguments })
    }

    /// The place among the tokens where the line leaves this form, and what the form has there.
    fn first_misfit(&self, op: Op) -> Option<(usize, Option<Part>)> {
        let mut place = 0;
        for part in wanted(op) {
            if !self.tokens.get(place).is_some_and(|token| fits(token, part)) {
                return Some((place, Some(part)));
            }
            place += 1;
        }
        (place < self.tokens.len()).then_some((place, None))
    }

    fn explain(&self) -> Mistake {
        let typed = Op::all().filter(|op| op.can_be_typed());
        let nearest = typed.min_by_key(|&op| self.distance(op)).unwrap_or(Op::END);
        let (place, fault) = match self.first_misfit(nearest) {
            Some((place, part)) if nearest.starts_with(self.word) => self.misfit(place, part),
            _ => (self.start, format!("unknown command {}", quoted(self.word))),
        };
        Mistake::at(place, format!("{fault}; the nearest command is: {}", nearest.usage()))
    }

    fn misfit(&self, place: usize, part: Option<Part>) -> (usize, String) {
        let expected = match part {
            Some(Part::Slot(slot)) => slot.description().into(),
            Some(Part::Keyword(word) | Part::Noise(word)) => quoted(word.as_bytes()),
            None => "the end of the line".into(),
        };
        let Some(token) = self.tokens.get(place) else {
            return (self.end, format!("expected {expected}"));
        };
        let is_reserved = token.written[0].is_ascii_alphabetic() && token.kind != Kind::Text;
        let hint = match part {
            Some(Part::Slot(Slot::Text)) if is_reserved => ", which Robotic reads as its own word",
            _ => "",
        };
        (token.start, format!("expected {expected}, not {}{hint}", quoted(token.written)))
    }

    /// The slips in the command word, and then what it would take to give the tokens this form.
    fn distance(&self, op: Op) -> (usize, usize) {
        const SLIP: usize = 1;
        const GAP: usize = 2;
        const WRONG: usize = 2 * GAP;
        let is_sign = op.starts_with(&self.word[..1]);
        let in_word = slips(self.word, op.word()).min(if is_sign { 1 } else { usize::MAX });

        // The edit distance between the form's parts and the tokens, a row at a time.
        let tokens = &self.tokens[..self.tokens.len().min(QUOTED_LENGTH)];
        let mut row: Vec<usize> = (0..=tokens.len()).map(|count| GAP * count).collect();
        for part in wanted(op) {
            let mut diagonal = row[0];
            row[0] += GAP;
            for (place, token) in tokens.iter().enumerate() {
                let change = match part {
                    _ if fits(token, part) => 0,
                    Part::Keyword(word) if 3 * slips(token.written, word) <= word.len() => SLIP,
                    Part::Slot(_) if token.kind != Kind::Keyword => GAP,
                    _ => WRONG,
                };
                let least = (diagonal + change).min(row[place].min(row[place + 1]) + GAP);
                diagonal = std::mem::replace(&mut row[place + 1], least);
            }
        }
        (in_word, row[tokens.len()])
    }
}

fn wanted(op: Op) -> impl Iterator<Item = Part> {
    op.parts().filter(|part| !matches!(part, Part::Noise(_)))
}

fn fits(token: &Token, part: Part) -> bool {
    let slot = match part {
        Part::Slot(slot) => slot,
        Part::Keyword(word) | Part::Noise(word) => {
            return word.as_bytes().eq_ignore_ascii_case(token.written);
        }
    };
    let kinds: &[Kind] = match slot {
        Slot::Text => &[Kind::Text],
        Slot::Number | Slot::Character | Slot::WideCharacter => {
            &[Kind::Number, Kind::Character, Kind::Text]
        }
        Slot::Color => &[Kind::Color, Kind::Text],
        Slot::Param => &[Kind::Param, Kind::Number, Kind::Text],
        Slot::Direction => &[Kind::Direction],
        Slot::Thing => &[Kind::Thing],
        Slot::Comparison => &[Kind::Comparison],
        Slot::Condition => &[Kind::Condition],
        Slot::Item => &[Kind::Item],
    };
    kinds.contains(&token.kind)
}

fn slips(typed: &[u8], word: &str) -> usize {
    let typed = typed[..typed.len().min(QUOTED_LENGTH)].to_ascii_lowercase();
    strsim::osa_distance(&cp437::decode(&typed), word)
}

fn quoted(written: &[u8]) -> String {
    let ellipsis = if written.len() > QUOTED_LENGTH { "…" } else { "" };
    let shown = cp437::decode(&written[..written.len().min(QUOTED_LENGTH)]);
    let quote = if written.starts_with(b"\"") { "" } else { "\"" };
    format!("{quote}{shown}{ellipsis}{quote}")
}
