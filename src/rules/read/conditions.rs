//! Tests.

use super::values::Extent;
use super::{ARROWS, Compiler, Read, include};
use crate::catalogue::Kind as ValueKind;
use crate::rules::program::{Clause, Comparison, Test, Value};
use crate::scene::{Bound, Keys};

const WORDS: [&str; 5] = ["chance", "some", "key", "pressed", "beneath"];
const COMPARING: [&str; 3] = ["is", "at-least", "at-most"];
/// What follows a name, and none of the words above.
const AFTER_A_NAME: [&str; 6] = ["is", "at-least", "at-most", "plus", "minus", "and"];

impl Compiler<'_> {
    pub(super) fn clause(&mut self) -> Read<Clause> {
        let mut is_negated = self.sentence.accept("not");
        let token = self.sentence.next("the test")?;
        let is_named = self.value_named(token).is_some();
        let is_name = is_named
            && self.sentence.peek(0).is_none_or(|next| next.among(&AFTER_A_NAME).is_some())
            && !(token.is("beneath") && self.starts_kind(self.sentence.peek(1)));
        let test = match token.among(&WORDS).filter(|_| !is_name).map(|word| WORDS[word]) {
            Some("chance") => {
                self.scope.is_restless = true;
                let below = self.value()?;
                self.sentence.expect("in")?;
                Test::Chance(below, self.value()?)
            }
            Some("some") => Test::Some(self.search(Extent::Sum)?),
            Some("key") => Test::Held(self.keys()?),
            Some("pressed") => Test::Pressed(self.keys()?),
            Some(_) => {
                self.sentence.expect("is")?;
                is_negated ^= self.sentence.accept("not");
                Test::Beneath(self.kind()?)
            }
            None if !is_named && !Self::is_value_word(token) => {
                return Err(self.unknown_value(token, "test", || [&WORDS[..], &["not"]].concat()));
            }
            None => {
                self.sentence.at -= 1;
                let value = self.value()?;
                let spellings = self.spellings_like(&value, token);
                let is_bare = self.sentence.peek(0).is_none_or(|next| next.is("and"));
                if is_bare && spellings.contains(&ValueKind::Switch) {
                    let on = Comparison { bound: Bound::AtLeast, values: vec![Value::Number(1)] };
                    return Ok(Clause { test: Test::Compare(value, on), is_negated });
                }
                match self.sentence.one_of(&COMPARING)? {
                    0 => is_negated ^= self.sentence.accept("not"),
                    _ => self.sentence.at -= 1,
                }
                Test::Compare(value, self.comparison(&spellings, true)?)
            }
        };
        Ok(Clause { test, is_negated })
    }

    /// The page offers the keys that some rule asks about.
    pub(super) fn use_arrows(&mut self) -> Keys {
        ARROWS.iter().fold(Keys::NONE, |keys, name| self.use_key(keys, name))
    }

    fn use_key(&mut self, keys: Keys, name: &'static str) -> Keys {
        let Some(key) = self.catalogue.key(name) else { return keys };
        include(&mut self.catalogue.written.keys, name);
        keys.with(key)
    }

    fn keys(&mut self) -> Read<Keys> {
        let token = self.sentence.next("the key")?;
        let names: Vec<_> =
            self.catalogue.keys.iter().map(|key| key.name).chain(["arrow"]).collect();
        Ok(match names[token.among(&names).ok_or_else(|| token.unknown("key", &names))?] {
            "arrow" => self.use_arrows(),
            name => self.use_key(Keys::NONE, name),
        })
    }
}
