//! Values, and what a bare name means.

use super::tokens::Token;
use super::{Compiler, Mistake, Read, include};
use crate::catalogue::{Field, Kind as ValueKind};
use crate::rules::program::{Comparison, FieldId, THING, Target, Value};
use crate::scene::Bound;
use crate::text::lexis::{read_integer, read_literal};

const WORDS: [&str; 8] = ["my", "its", "tick", "rolled", "any", "count", "highest", "lowest"];

/// How much of `A plus B` a value takes. The last part of another value leaves the sum to that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Sum,
    Term,
}

impl Compiler<'_> {
    pub(super) fn value(&mut self) -> Read<Value> {
        self.value_spelt(&[], Extent::Sum)
    }

    /// A value that may be a word of one of these kinds, such as `north` or `red`.
    pub(super) fn value_spelt(&mut self, spellings: &[ValueKind], extent: Extent) -> Read<Value> {
        let mut terms = vec![(1, self.value_term(spellings)?)];
        while extent == Extent::Sum
            && let Some(word) = self.sentence.accept_among(&["plus", "minus"])
        {
            terms.push(([1, -1][word], self.value_term(spellings)?));
        }
        Ok(if terms.len() == 1 { terms.remove(0).1 } else { Value::Sum(terms) })
    }

    /// Reads `N`, `at-least N` or `at-most N`. In a kind, `or` leads to a value only before a digit.
    pub(super) fn comparison(
        &mut self,
        spellings: &[ValueKind],
        is_test: bool,
    ) -> Read<Comparison> {
        let word = self.sentence.accept_among(&["at-least", "at-most"]);
        let bound = word.map_or(Bound::Exactly, |word| [Bound::AtLeast, Bound::AtMost][word]);
        let mut values = vec![self.value_spelt(spellings, Extent::Sum)?];
        while bound == Bound::Exactly
            && self.sentence.peek(1).is_some_and(|it| is_test || read_integer(it.text()).is_some())
            && self.sentence.accept("or")
        {
            values.push(self.value_spelt(spellings, Extent::Sum)?);
        }
        Ok(Comparison { bound, values })
    }

    /// How the values that this one is compared with are written as words.
    pub(super) fn spellings_like(&self, value: &Value, name: &Token) -> Vec<ValueKind> {
        match *value {
            Value::Mine(field) => self.spellings_of(field, &self.scope.actors),
            Value::Its(field) | Value::Highest(field, _) | Value::Lowest(field, _) => {
                self.spellings_of(field, &[])
            }
            Value::Option(_) | Value::Game(_) => {
                let setting = self.catalogue.settings.iter().find(|it| name.is(&it.field.name));
                vec![setting.map_or(ValueKind::Switch, |setting| setting.field.kind)]
            }
            _ => Vec::new(),
        }
    }

    /// A field of the actor hides an option or a counter.
    pub(super) fn value_named(&self, token: &Token) -> Option<Value> {
        let (catalogue, field) = (&*self.catalogue, self.field_named(token));
        let own = field.filter(|&field| self.any_has(&self.scope.actors, field));
        let option = || catalogue.options().position(|option| token.is(&option.field.name));
        let counter = || self.program.counters.iter().position(|(name, _)| token.is(name));
        let of_game = || {
            let settings = catalogue.settings.iter().map(|setting| &setting.field.name);
            let mut names = catalogue.counters.iter().map(|counter| &counter.name).chain(settings);
            (self.dialect.number)(names.find(|name| token.is(name))?)
        };
        (own.map(Value::Mine))
            .or_else(|| option().map(Value::Option))
            .or_else(|| counter().map(Value::Counter))
            .or_else(|| of_game().map(Value::Game))
            .or_else(|| field.filter(|_| self.scope.is_open).map(Value::Mine))
    }

    /// What `set` or `add` changes, and how its values are written.
    pub(super) fn target(&mut self) -> Read<(Target, Vec<ValueKind>)> {
        let token = self.sentence.next("the field or counter")?;
        let value = match token.among(&WORDS) {
            Some(0) => Value::Mine(self.own_field()?),
            Some(1) => Value::Its(self.its_field()?),
            _ => self
                .value_named(token)
                .ok_or_else(|| self.unknown_name(token, "field or counter", Vec::new))?,
        };
        let is_counter = self.catalogue.counters.iter().any(|counter| token.is(&counter.name));
        let target = match value {
            Value::Mine(field) => Target::Mine(field),
            Value::Its(field) => Target::Its(field),
            Value::Counter(place) => Target::Counter(place),
            Value::Game(handle) if is_counter => Target::Game(handle),
            _ => {
                return token.error("_ is the reader's to set; a rule needs a counter");
            }
        };
        Ok((target, self.spellings_like(&value, token)))
    }

    /// The error for a word that is no name, nor any of these.
    fn unknown_name<'n>(
        &'n self,
        token: &Token,
        what: &str,
        words: impl FnOnce() -> Vec<&'n str>,
    ) -> Mistake {
        if self.field_named(token).is_some() {
            return token.mistake("this element has no field _; \"has\" gives it one");
        }
        token.unknown_among(what, || {
            let mut names = self.field_names(&self.scope.actors);
            names.extend(self.catalogue.counters.iter().map(|counter| &*counter.name));
            names.extend(self.catalogue.settings.iter().map(|setting| &*setting.field.name));
            names.retain(|name| !token.is(name));
            names.extend(words());
            names
        })
    }

    pub(super) fn is_value_word(token: &Token) -> bool {
        token.among(&WORDS).is_some() || read_integer(token.text()).is_some()
    }

    pub(super) fn unknown_value<'n>(
        &'n self,
        token: &Token,
        what: &str,
        words: impl FnOnce() -> Vec<&'n str>,
    ) -> Mistake {
        self.unknown_name(token, what, || [&words()[..], &WORDS].concat())
    }

    fn own_field(&mut self) -> Read<FieldId> {
        let actors = if self.scope.is_open { Vec::new() } else { self.scope.actors.clone() };
        self.field_of(&actors)
    }

    fn its_field(&mut self) -> Read<FieldId> {
        self.scope.uses_it = true;
        self.field_afar()
    }

    fn field_afar(&mut self) -> Read<FieldId> {
        let field = self.field_of(&[])?;
        include(&mut self.scope.read_afar, field);
        Ok(field)
    }

    fn value_term(&mut self, spellings: &[ValueKind]) -> Read<Value> {
        let token = self.sentence.next("the value")?;
        if token
            .text()
            .trim_start_matches(['-', '+', '−', '–'])
            .starts_with(|it: char| it.is_ascii_digit())
        {
            self.sentence.at -= 1;
            return self.integer("a number", i32::MIN, i32::MAX).map(Value::Number);
        }
        let mut misspelt = None;
        for &kind in spellings.iter().filter(|kind| !matches!(kind, ValueKind::Whole(..))) {
            let field = Field::new("this", "", kind);
            match read_literal(self.catalogue, &field, &mut token.0.clone()) {
                Ok(value) => return Ok(Value::Number(value.whole())),
                Err(_) => misspelt = misspelt.or(Some(kind)),
            }
        }
        let (named, next) = (self.value_named(token), self.sentence.peek(0));
        let is_word = match token.among(&WORDS).map(|word| WORDS[word]) {
            None => false,
            Some(_) if named.is_none() => true,
            Some("count") => self.starts_kind(next),
            Some("highest" | "lowest") => next.is_some_and(|next| self.field_named(next).is_some()),
            Some("any") => next
                .is_some_and(|next| Self::is_value_word(next) || self.value_named(next).is_some()),
            Some(_) => false,
        };
        if is_word {
            return self.nested(token, |compiler| compiler.value_after(token, spellings));
        }
        let literals = || match misspelt {
            Some(ValueKind::Choice(names)) => names.into(),
            Some(ValueKind::Color) => self.catalogue.colors.into(),
            Some(ValueKind::Element) => self.element_names(),
            Some(ValueKind::Switch) => vec!["on", "off"],
            _ => Vec::new(),
        };
        named.ok_or_else(|| self.unknown_value(token, "value", literals))
    }

    fn value_after(&mut self, word: &Token, spellings: &[ValueKind]) -> Read<Value> {
        Ok(match word.among(&WORDS).map_or("", |word| WORDS[word]) {
            "my" => Value::Mine(self.own_field()?),
            "its" => Value::Its(self.its_field()?),
            "tick" => Value::Tick,
            "rolled" => Value::Rolled,
            "any" => {
                self.scope.is_restless = true;
                let low = self.value_spelt(spellings, Extent::Sum)?;
                self.sentence.expect("to")?;
                Value::Any(Box::new([low, self.value_spelt(spellings, Extent::Term)?]))
            }
            _ if self.scope.is_in_search => {
                return word.error("a kind or a place cannot hold a _");
            }
            "count" => Value::Count(Box::new(self.search(Extent::Term)?)),
            name => {
                let (field, search) = (self.field_afar()?, self.places(THING, Extent::Term)?);
                let extreme = if name == "highest" { Value::Highest } else { Value::Lowest };
                extreme(field, Box::new(search))
            }
        })
    }
}
