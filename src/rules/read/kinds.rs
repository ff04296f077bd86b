//! Kinds and groups, and the things that rules make.

use super::tokens::Token;
use super::values::Extent;
use super::{Compiler, Read, Scope, include};
use crate::limits::rules as limits;
use crate::rules::Id;
use crate::rules::program::{Base, Comparison, FieldId, Kind, KindId, Product, Term, Verdict};

const WORDS: [&str; 4] = ["thing", "walkable", "color", "colour"];

pub fn any_thing() -> Kind {
    let (any, but) = (Vec::new(), Vec::new());
    Kind { verdicts: [Verdict::Yes; _], any, but, cost: 0, is_restless: false }
}

impl Compiler<'_> {
    pub(super) fn starts_kind(&self, token: Option<&Token>) -> bool {
        token.is_some_and(|token| {
            token.among(&WORDS).is_some()
                || self.group_named(token).is_some()
                || self.element_named(token).is_some()
        })
    }

    pub(super) fn kind(&mut self) -> Read<KindId> {
        self.terms(false)
    }

    pub(super) fn read_groups(&mut self) -> Read {
        for group in 0..self.groups.len() {
            if let Some(rest) = self.groups[group].rest {
                self.group(group, rest.last())?;
            }
        }
        Ok(())
    }

    pub(super) fn product(&mut self) -> Read<Product> {
        let token = self.sentence.next("the element")?;
        if self.group_named(token).is_some() {
            return token.error("_ is a group; name one element");
        }
        let element = self.element(token)?;
        let mut fields = Vec::new();
        while let Some(token) = self.sentence.peek(0).filter(|token| !token.is("if")) {
            token.within_limit(fields.len(), limits::STATED_FIELDS, "fields of one thing")?;
            if self.starts_action(token) && self.field_named(token).is_none() {
                break;
            }
            let field = self.field_of(&[element])?;
            let spellings = self.spellings_of(field, &[element]);
            fields.push((field, self.value_spelt(&spellings, Extent::Sum)?));
        }
        Ok(Product { element, fields })
    }

    fn group_named(&self, token: &Token) -> Option<usize> {
        self.groups.iter().position(|group| token.is(&group.name))
    }

    /// Reads a group when it is first needed.
    fn group(&mut self, index: usize, at: &Token) -> Read<KindId> {
        if let Some(kind) = self.groups[index].kind {
            return Ok(kind);
        }
        let Some(rest) = self.groups[index].rest.take() else {
            return at.error("the group _ holds itself");
        };
        let scope = Scope { is_open: true, depth: self.scope.depth, ..Scope::default() };
        let outer = (
            std::mem::replace(&mut self.sentence, rest),
            std::mem::replace(&mut self.scope, scope),
        );
        let kind = self.nested(at, |compiler| compiler.terms(true))?;
        // Any block may use it.
        self.recall_fields_read_afar();
        (self.sentence, self.scope) = outer;
        self.groups[index].kind = Some(kind);
        Ok(kind)
    }

    /// A group's kinds need no `or` between them.
    fn terms(&mut self, is_list: bool) -> Read<KindId> {
        let start = self.sentence.at;
        let was_in_search = std::mem::replace(&mut self.scope.is_in_search, true);
        let was_restless = std::mem::take(&mut self.scope.is_restless);
        let (mut any, mut but, mut is_excepting) = (Vec::new(), Vec::new(), false);
        loop {
            let term = self.term(is_list)?;
            if is_excepting { &mut but } else { &mut any }.push(term);
            let goes_on = is_list && (self.sentence.accept_comma() || !self.sentence.is_done());
            if self.sentence.accept("but") {
                is_excepting = true;
            } else if !self.sentence.accept("or") && !goes_on {
                break;
            }
        }
        let is_restless = self.scope.is_restless;
        (self.scope.is_in_search, self.scope.is_restless) =
            (was_in_search, was_restless | is_restless);

        let of = |terms: &[Term], id| terms.iter().map(|term| self.verdict(term, id)).max();
        let mut verdicts = [Verdict::No; _];
        for (id, verdict) in (0..=Id::MAX).zip(&mut verdicts) {
            let unless = match of(&but, id) {
                Some(Verdict::Yes) => Verdict::No,
                Some(Verdict::Ask) => Verdict::Ask,
                _ => Verdict::Yes,
            };
            *verdict = of(&any, id).unwrap_or(Verdict::No).min(unless);
        }
        // About one cell read for every four words.
        let cost = (self.sentence.at - start).div_ceil(4) as i64;
        self.program.kinds.push(Kind { verdicts, any, but, cost, is_restless });
        Ok(self.program.kinds.len() - 1)
    }

    fn verdict(&self, term: &Term, element: Id) -> Verdict {
        let certain = |is_so| if is_so { Verdict::Yes } else { Verdict::No };
        let of_base = match term.base {
            Base::Thing => Verdict::Yes,
            Base::Walkable => certain(self.program.is_walkable(element)),
            Base::Element(id) => certain(id == element),
            Base::Group(group) => self.program.kinds[group].verdicts[usize::from(element)],
            Base::Painted(_) => Verdict::Ask,
        };
        let may_have = |(field, _): &(FieldId, _)| self.any_has(&[element], *field);
        match term.fields.is_empty() || of_base == Verdict::No {
            true => of_base,
            false => certain(term.fields.iter().all(may_have)).min(Verdict::Ask),
        }
    }

    fn term(&mut self, is_list: bool) -> Read<Term> {
        let token = self.sentence.next("the kind")?;
        let mut fields = Vec::new();
        let base = match (token.among(&WORDS), self.group_named(token)) {
            (Some(0), _) => Base::Thing,
            (Some(1), _) => Base::Walkable,
            (Some(_), _) if let Some(color) = self.field_named(token) => {
                fields.push(self.field_test(color, &[])?);
                Base::Thing
            }
            (Some(_), _) => {
                self.scope.is_restless = true;
                Base::Painted(self.paint()?)
            }
            (None, Some(group)) => {
                let kind = self.group(group, token)?;
                self.scope.is_restless |= self.program.kinds[kind].is_restless;
                Base::Group(kind)
            }
            (None, None) => Base::Element(self.element_named(token).ok_or_else(|| {
                token.unknown_among("element or group", || {
                    let groups = self.groups.iter().map(|group| &*group.name);
                    let mut names = self.element_names();
                    names.extend(groups.chain(WORDS.into_iter().take(3)));
                    names
                })
            })?),
        };

        let elements: &[Id] = if let Base::Element(id) = &base { &[*id] } else { &[] };
        while let Some(next) = self.sentence.peek(0)
            && let Some(field) = self.field_named(next)
        {
            // The word may instead be the next kind of a group, or the amount of a `hurt`.
            let is_next_kind = is_list && self.starts_kind(Some(next));
            let is_had =
                if elements.is_empty() { !is_next_kind } else { self.any_has(elements, field) };
            let is_last = self.sentence.peek(1).is_none_or(|after| after.is("if"));
            if !is_had || is_last {
                break;
            }
            let start = self.sentence.at;
            self.sentence.at += 1;
            match self.field_test(field, elements) {
                Ok(test) => fields.push(test),
                Err(_) if is_next_kind => {
                    self.sentence.at = start;
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(Term { base, fields })
    }

    fn field_test(&mut self, field: FieldId, elements: &[Id]) -> Read<(FieldId, Comparison)> {
        include(&mut self.scope.read_afar, field);
        self.sentence.accept("is");
        Ok((field, self.comparison(&self.spellings_of(field, elements), false)?))
    }
}
