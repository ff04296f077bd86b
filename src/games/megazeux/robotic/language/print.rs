//! From commands to text.

use super::table::UNUSED;
use super::tokens::{ANY_BACKGROUND, ANY_COLOR, ANY_FOREGROUND, ANY_PARAM, ESCAPES};
use super::words::{self, name_in};
use super::{Argument, Command, EXACT_WORD, Part, Slot, parse_line};

const OUT_OF_RANGE: &str = "??";

/// Source that parses to the same commands. Each line ends in a carriage return.
pub fn print(commands: &[Command]) -> Vec<u8> {
    let mut source = Vec::new();
    for command in commands {
        let canonical = command.canonical();
        let is_faithful = parse_line(&canonical).is_ok_and(|read| read == *command);
        source.extend(if is_faithful { canonical } else { command.exact() });
        source.push(b'\r');
    }
    source
}

impl Command {
    /// The line as the original's editor shows it.
    pub fn canonical(&self) -> Vec<u8> {
        let mut line = Text(self.op.word().into());
        let mut arguments = self.arguments.iter();
        for part in self.op.parts() {
            match part {
                Part::Keyword(word) | Part::Noise(word) => line.word(word),
                Part::Slot(slot) => {
                    arguments.next().into_iter().for_each(|value| line.argument(slot, value));
                }
            }
        }
        line.0
    }

    fn exact(&self) -> Vec<u8> {
        let mut line = Text(EXACT_WORD.into());
        line.number(Slot::Number, self.op.0.into());
        self.arguments.iter().for_each(|argument| line.argument(Slot::Number, argument));
        line.0
    }
}

struct Text(Vec<u8>);

impl Text {
    fn word(&mut self, word: &str) {
        self.0.push(b' ');
        self.0.extend_from_slice(word.as_bytes());
    }

    fn argument(&mut self, slot: Slot, argument: &Argument) {
        match argument {
            Argument::Number(number) => self.number(slot, *number),
            Argument::Text(text) => self.quoted(b'"', text),
        }
    }

    fn number(&mut self, slot: Slot, number: i16) {
        let [low, high] = number.to_le_bytes();
        match slot {
            Slot::Character => self.quoted(b'\'', &[low]),
            Slot::WideCharacter if high == 0 => self.quoted(b'\'', &[low]),
            Slot::Text | Slot::Number | Slot::WideCharacter => self.word(&number.to_string()),
            Slot::Color => self.word(&match number {
                ..ANY_BACKGROUND => format!("c{low:02x}"),
                ANY_BACKGROUND..ANY_FOREGROUND => format!("c?{:x}", low % 16),
                ANY_FOREGROUND..ANY_COLOR => format!("c{:x}?", low % 16),
                ANY_COLOR.. => "c??".into(),
            }),
            Slot::Param if number == ANY_PARAM => self.word("p??"),
            Slot::Param => self.word(&format!("p{low:02x}")),
            Slot::Direction => self.direction(low),
            Slot::Thing => self.word(words::thing_name(number).unwrap_or(UNUSED)),
            Slot::Comparison => self.listed(words::COMPARISONS, number),
            Slot::Item => self.listed(words::ITEMS, number),
            Slot::Condition => {
                self.listed(words::CONDITIONS, low.into());
                if words::takes_direction(low.into()) {
                    self.direction(high);
                }
            }
        }
    }

    fn listed(&mut self, list: &[&'static str], value: i16) {
        self.word(name_in(list, value).unwrap_or(OUT_OF_RANGE));
    }

    fn direction(&mut self, direction: u8) {
        for (name, bit) in words::MODIFIERS {
            if i16::from(direction) & bit != 0 {
                self.word(name);
            }
        }
        self.word(words::DIRECTIONS[usize::from(direction) % words::DIRECTIONS.len()]);
    }

    fn quoted(&mut self, quote: u8, bytes: &[u8]) {
        self.0.extend([b' ', quote]);
        for &byte in bytes {
            match ESCAPES.iter().find(|(_, escaped)| *escaped == byte) {
                Some(&(sign, _)) => self.0.extend([b'\\', sign]),
                None => self.0.push(byte),
            }
        }
        self.0.push(quote);
    }
}
