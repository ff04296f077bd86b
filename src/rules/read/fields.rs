//! Which element has which field, and where it keeps it.

use super::tokens::{Definition, Token};
use super::{Compiler, Read, include};
use crate::catalogue::{self, AddedField, Kind as ValueKind, Name};
use crate::limits::rules as limits;
use crate::rules::program::{FACING, Field, FieldId, Home, KindId};
use crate::rules::things::UNDER;
use crate::rules::{Id, Side};

const SIDE: ValueKind = ValueKind::Choice(Side::NAMES);

/// What a block speaks of.
pub struct Subject {
    pub members: Vec<Id>,
    pub guard: Option<KindId>,
    pub is_instead: bool,
}

impl<'a> Compiler<'a> {
    /// Gives each block's subject, since a `change` gives its fields to that.
    pub(super) fn declare_fields(&mut self, blocks: &[&'a Definition<'a>]) -> Read<Vec<Subject>> {
        self.intern(Name::new("facing"));
        self.program.fields[usize::from(FACING)].homes.fill(Home::Facing);
        self.spellings[usize::from(FACING)].push(SIDE);
        self.list_game_fields();

        let native = self.program.fields.len();
        let mut stated = Vec::new();
        for block in blocks {
            stated.push(self.fields_stated_by(block, native)?);
        }
        let mut written = (self.program.first_written..).map(|id| id as Id);
        let own: Vec<_> =
            blocks.iter().map(|it| it.is("element").then(|| written.next())).collect();
        for ((block, id), fields) in blocks.iter().zip(&own).zip(&stated) {
            match id.flatten() {
                Some(id) => {
                    let facing = (FACING, block.keyword());
                    self.give(id, &[facing])?;
                    self.give(id, fields)?;
                }
                // A group may ask about such a field before it is known who has it.
                None => self.promised.extend(fields.iter().map(|(field, _)| field)),
            }
        }

        self.read_groups()?;
        let mut subjects = Vec::new();
        for ((block, id), fields) in blocks.iter().zip(&own).zip(&stated) {
            self.sentence = block.head();
            let name = self.sentence.peek(0).map(|token| token.text());
            let subject = match id.flatten() {
                Some(id) => Subject { members: vec![id], guard: None, is_instead: false },
                None => self.changed_subject()?,
            };
            subject.members.iter().try_for_each(|&id| self.give(id, fields))?;
            let label = match subject.members[..] {
                [id] => self.element_of(id).map(|element| element.label),
                _ => name.and_then(Name::copied).map(Name::as_label),
            };
            include(&mut self.catalogue.written.subjects, label.unwrap_or("Things".into()));
            subjects.push(subject);
        }
        self.promised.clear();
        Ok(subjects)
    }

    pub(super) fn field_named(&self, token: &Token) -> Option<FieldId> {
        let place = self.program.fields.iter().position(|field| token.is(&field.name));
        let spelt_colour = || self.field_by_name("color").filter(|_| token.is("colour"));
        place.map(|place| place as FieldId).or_else(spelt_colour)
    }

    pub(super) fn field_by_name(&self, name: &str) -> Option<FieldId> {
        self.program.fields.iter().position(|field| field.name == name).map(|at| at as FieldId)
    }

    /// Reads the name of a field that one of these elements has, or any if none is given.
    pub(super) fn field_of(&mut self, elements: &[Id]) -> Read<FieldId> {
        let token = self.sentence.next("the field")?;
        let is_had = |field: &FieldId| elements.is_empty() || self.any_has(elements, *field);
        let field = self.field_named(token).filter(is_had);
        field.ok_or_else(|| token.unknown_among("field", || self.field_names(elements)))
    }

    pub(super) fn any_has(&self, elements: &[Id], field: FieldId) -> bool {
        let has = |&id: &Id| !matches!(self.program.home(field, id), Home::Nowhere);
        elements.iter().any(has) || self.promised.contains(&field)
    }

    pub(super) fn field_names(&self, elements: &[Id]) -> Vec<&str> {
        let fields = (0..).zip(&self.program.fields);
        let had = fields.filter(|(field, _)| elements.is_empty() || self.any_has(elements, *field));
        had.map(|(_, field)| &*field.name).collect()
    }

    /// How a field's values are written as words: by these elements, and then by any.
    pub(super) fn spellings_of(&self, field: FieldId, elements: &[Id]) -> Vec<ValueKind> {
        let name = self.program.fields[usize::from(field)].name;
        let own = elements.first().and_then(|&id| self.element_of(id)).and_then(|element| {
            Some(self.catalogue.fields_of(&element).find(|field| field.name == name)?.kind)
        });
        own.into_iter().chain(self.spellings[usize::from(field)].iter().copied()).collect()
    }

    fn intern(&mut self, name: Name) -> FieldId {
        self.field_by_name(&name).unwrap_or_else(|| {
            let homes = vec![Home::Nowhere; self.program.element_count];
            self.program.fields.push(Field { name, homes, recall: 0 });
            self.spellings.push(Vec::new());
            self.program.fields.len() as FieldId - 1
        })
    }

    fn list_game_fields(&mut self) {
        let last_id = self.program.element_count as f64 - 1.0;
        for element in self.catalogue.elements.to_vec() {
            let fields: Vec<_> = self.catalogue.fields_of(&element).copied().collect();
            for catalogue::Field { name, kind, .. } in fields {
                let range = kind.range().or((kind == ValueKind::Element).then_some((0.0, last_id)));
                if let Some((handle, (low, high))) =
                    (self.dialect.field)(element.id as Id, &name).zip(range)
                {
                    let (field, bits) =
                        (usize::from(self.intern(name)), (self.dialect.bits)(handle));
                    let home = Home::Game { handle, low: low as i16, high: high as i16, bits };
                    self.program.fields[field].homes[usize::from(element.id)] = home;
                    include(&mut self.spellings[field], kind);
                }
            }
        }
    }

    /// Reads a block's `has` lines.
    fn fields_stated_by(
        &mut self,
        block: &'a Definition<'a>,
        native: usize,
    ) -> Read<Vec<(FieldId, &'a Token<'a>)>> {
        let mut fields = Vec::new();
        for sentence in block.body() {
            self.sentence = sentence;
            if !self.sentence.accept("has") {
                continue;
            }
            loop {
                let (name, token) = self.new_name("the field's name")?;
                if name == "under" || name.starts_with(UNDER) {
                    return token
                        .error("a name that starts with \"under\" is for what lies beneath");
                }
                let longest = Name::LONGEST - UNDER.len();
                token.within_limit(name.len() - 1, longest, "letters in a field's name")?;
                let field = self.field_named(token).unwrap_or_else(|| self.intern(name));
                let count = usize::from(field).saturating_sub(native);
                token.within_limit(count, limits::NAMES, "different fields")?;
                fields.push((field, token));
                if !self.sentence.accept_comma() && self.sentence.is_done() {
                    break;
                }
            }
        }
        Ok(fields)
    }

    fn changed_subject(&mut self) -> Read<Subject> {
        self.scope.is_open = true;
        let kind = self.kind()?;
        let is_instead = self.sentence.accept("instead");
        self.sentence.finish(&["instead"])?;
        let known = &self.program.kinds[kind];
        if known.is_restless {
            return self.sentence.last().error("what is changed cannot depend on chance or looks");
        }
        let members = known.members(self.program.element_count);
        Ok(Subject { members, guard: (!known.is_plain()).then_some(kind), is_instead })
    }

    /// An element that has a field already keeps the one that it has.
    fn give(&mut self, element: Id, fields: &[(FieldId, &Token)]) -> Read {
        for (id, token) in fields {
            if self.program.home(*id, element).range().is_some() {
                continue;
            }
            let own = &mut self.program.elements[usize::from(element)].own;
            let count = own.iter().filter(|&&own| own != FACING).count();
            if *id != FACING {
                token.within_limit(count, limits::FIELDS, "fields in an element")?;
            }
            let (kind, max) = match *id {
                FACING => (SIDE, Side::ALL.len() as u8 - 1),
                _ => (ValueKind::BYTE, u8::MAX),
            };
            let field = &mut self.program.fields[usize::from(*id)];
            field.homes[usize::from(element)] = Home::Own { slot: own.len() as u8, max };
            own.push(*id);
            let field = catalogue::Field { name: field.name, label: field.name.as_label(), kind };
            self.catalogue.added_fields.push(AddedField { element: element.into(), field });
            self.give_under(*id, field);
        }
        Ok(())
    }

    /// Every element gets `under-FIELD`, for the thing beneath it.
    fn give_under(&mut self, id: FieldId, field: catalogue::Field) {
        let name = Name::copied(&format!("{UNDER}{}", field.name)).unwrap_or(field.name);
        if self.catalogue.common_fields.iter().all(|common| common.name != name) {
            let twin = usize::from(self.intern(name));
            self.program.fields[twin].homes.fill(Home::Under(id));
            self.spellings[twin].push(field.kind);
            let twin = catalogue::Field { name, label: name.as_label(), ..field };
            self.catalogue.common_fields.to_mut().push(twin);
        }
    }

    /// Keeps the past of the fields that were read in other cells.
    pub(super) fn recall_fields_read_afar(&mut self) {
        for field in std::mem::take(&mut self.scope.read_afar) {
            if !self.program.recalled.contains(&field) {
                self.program.fields[usize::from(field)].recall = self.program.recalled.len();
                self.program.recalled.push(field);
            }
        }
    }
}
