//! Actions.

use super::tokens::Token;
use super::values::Extent;
use super::{Compiler, Read, include};
use crate::limits::rules as limits;
use crate::rules::program::{Action, Direction, Value, Whom, Word};
use crate::text::lexis::read_text;

const WORDS: [&str; 14] = [
    "become", "turn", "swap", "move", "face", "vanish", "set", "add", "roll", "send", "hurt",
    "say", "sound", "stop",
];

impl Compiler<'_> {
    pub(super) fn starts_action(&self, token: &Token) -> bool {
        token.among(&WORDS).is_some()
    }

    /// `others` are the words that might have stood here in place of an action.
    pub(super) fn action(&mut self, others: &[&str]) -> Read<Action> {
        let token = self.sentence.next("an action")?;
        let unknown = || token.unknown_among("action", || [&WORDS[..], others].concat());
        Ok(match WORDS[token.among(&WORDS).ok_or_else(unknown)?] {
            "become" => {
                let product = self.product()?;
                include(&mut self.scope.actors, product.element);
                self.scope.is_open = true;
                Action::Turn(Whom::Actor, product)
            }
            "turn" => {
                let whom = self.whom(&["it", "each", "beneath"])?;
                self.sentence.expect("into")?;
                Action::Turn(whom, self.product()?)
            }
            "swap" => {
                self.sentence.expect("with")?;
                self.whom(&["it"]).map(|_| Action::Swap)?
            }
            "move" => {
                let whom = if self.sentence.sees("it") { self.whom(&["it"])? } else { Whom::Actor };
                Action::Move(whom, self.direction()?)
            }
            "face" if self.sentence.sees("it") => self.whom(&["it"]).map(|_| Action::FaceIt)?,
            "face" => match self.direction()? {
                Direction::Fixed((x, y)) if x != 0 && y != 0 => {
                    return self.sentence.last().error("a thing faces a side, never a corner");
                }
                direction => Action::Face(direction),
            },
            "vanish" => {
                self.scope.is_open = true;
                Action::Vanish
            }
            "set" => {
                let (target, spellings) = self.target()?;
                self.sentence.accept("to");
                Action::Set(target, self.value_spelt(&spellings, Extent::Sum)?)
            }
            "add" => {
                let value = self.value()?;
                self.sentence.expect("to")?;
                Action::Add(self.target()?.0, value)
            }
            "roll" => Action::Roll(self.value()?),
            "send" => {
                let word = self.event_word()?;
                include(&mut self.sent, word);
                self.sentence.expect("to")?;
                Action::Send(self.whom(&["it", "each"])?, word)
            }
            "hurt" => Action::Hurt(self.whom(&["player", "each", "it"])?, self.value()?),
            "say" => Action::Say(self.text()?.into()),
            "sound" => Action::Sound(self.sound()?),
            _ => Action::Stop,
        })
    }

    pub(super) fn event_word(&mut self) -> Read<Word> {
        let token = self.sentence.next("the event's word")?;
        if let Some(word) = self.program.words.iter().position(|word| token.is(word)) {
            return Ok(word);
        }
        token.within_limit(self.program.words.len(), limits::NAMES, "words for events")?;
        self.program.words.push(token.new_name("the event's word")?);
        Ok(self.program.words.len() - 1)
    }

    fn whom(&mut self, words: &[&str]) -> Read<Whom> {
        Ok(match words[self.sentence.one_of(words)?] {
            "each" => Whom::Each(self.search(Extent::Sum)?),
            "beneath" => Whom::Beneath,
            "player" => Whom::Player,
            _ => {
                self.scope.uses_it = true;
                Whom::It
            }
        })
    }

    /// Between quotes, or else the words up to a comma or an `if`.
    fn text(&mut self) -> Read<Vec<u8>> {
        let mut text = Vec::new();
        loop {
            let token = self.sentence.next("the text")?;
            text.extend(read_text(&mut token.0.clone(), "the text")?);
            token.within_limit(
                text.len().saturating_sub(1),
                limits::TEXT,
                "letters in a message",
            )?;
            if self.sentence.peek(0).is_none_or(|next| next.is("if")) {
                return Ok(text);
            }
            text.push(b' ');
        }
    }

    fn sound(&mut self) -> Read<Value> {
        let value = self.value()?;
        if let Value::Number(_) = value {
            self.sentence.at -= 1;
            self.integer("the sound", 0, self.catalogue.last_sound())?;
        }
        Ok(value)
    }
}
