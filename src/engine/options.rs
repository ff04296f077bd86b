//! A scene's options: their values, and putting those where an edit names them.

use std::borrow::Cow;

use super::{Simulation, State};
use crate::catalogue::{Catalogue, Field};
use crate::ruleset::Refusal;
use crate::scene::{Directive, Edit, Fields, Scene, Statement, Thing, Value};
use crate::text::write_number;

impl State {
    /// The set-up's `set` lines hold from its very start, wherever they stand.
    pub(super) fn start_options(&mut self, scene: &Scene) {
        for statement in scene.statements() {
            if let Statement::Option(_, _, value) = *statement {
                self.world.set_option(self.options.len(), value);
                self.options.push(value);
            }
        }
        for statement in scene.statements() {
            if let Statement::Edit(Edit::Set(name, value)) = statement
                && let Some(place) = scene.catalogue.option(name)
            {
                self.set_option(place, value.whole());
            }
        }
    }

    fn set_option(&mut self, place: usize, value: i32) {
        self.options[place] = value;
        self.world.set_option(place, value);
    }

    pub(super) fn setting(&self, catalogue: &Catalogue, name: &str) -> Value {
        match catalogue.option(name) {
            Some(place) => self.options[place].into(),
            None => self.world.setting(name),
        }
    }

    /// Changes an option or one of the game's settings.
    pub(super) fn set(
        &mut self,
        catalogue: &Catalogue,
        name: &str,
        value: &Value,
    ) -> Result<(), Refusal> {
        if let Some(place) = catalogue.option(name) {
            self.set_option(place, value.whole());
            return Ok(());
        }
        let field = catalogue.setting(name).map(|setting| &setting.field);
        let value = self.resolve_value(catalogue, field, value)?;
        self.world.set(name, &value)
    }

    /// The thing with each option's value in place of its name.
    pub fn resolve<'a>(
        &self,
        catalogue: &Catalogue,
        thing: &'a Thing,
    ) -> Result<Cow<'a, Thing>, Refusal> {
        if !names_option(&thing.fields) {
            return Ok(Cow::Borrowed(thing));
        }
        let element = catalogue.element(&thing.element);
        let known: Vec<_> = element.into_iter().flat_map(|own| catalogue.fields_of(own)).collect();
        let fields = self.resolve_fields(catalogue, &known, &thing.fields)?;
        Ok(Cow::Owned(Thing { element: thing.element, fields }))
    }

    pub(super) fn resolve_line<'a>(
        &self,
        catalogue: &Catalogue,
        line: &'a Directive,
    ) -> Result<Cow<'a, Directive>, Refusal> {
        let Some(spec) = catalogue.line(line.keyword).filter(|_| names_option(&line.fields)) else {
            return Ok(Cow::Borrowed(line));
        };
        let known: Vec<_> = spec.arguments.iter().chain(spec.fields).collect();
        let fields = self.resolve_fields(catalogue, &known, &line.fields)?;
        Ok(Cow::Owned(Directive { fields, ..line.clone() }))
    }

    fn resolve_fields(
        &self,
        catalogue: &Catalogue,
        known: &[&Field],
        fields: &Fields,
    ) -> Result<Fields, Refusal> {
        let mut fields = fields.clone();
        for (name, value) in &mut fields.0 {
            let field = known.iter().copied().find(|field| field.name == *name);
            *value = self.resolve_value(catalogue, field, value)?;
        }
        Ok(fields)
    }

    pub(super) fn resolve_value(
        &self,
        catalogue: &Catalogue,
        field: Option<&Field>,
        value: &Value,
    ) -> Result<Value, Refusal> {
        let Value::Option(place) = *value else { return Ok(value.clone()) };
        let number = self.options[place];
        if let Some((option, field)) = catalogue.options().nth(place).zip(field)
            && let Some((low, high)) = field.kind.range()
            && !(low..=high).contains(&number.into())
        {
            let [low, high] = [low, high].map(write_number);
            let (option, field) = (option.field.name, field.name);
            return Err(Refusal(format!(
                "{option} is {number}, and {field} goes from {low} to {high}"
            )));
        }
        Ok(number.into())
    }
}

fn names_option(fields: &Fields) -> bool {
    fields.iter().any(|(_, value)| matches!(value, Value::Option(_)))
}

impl Simulation {
    /// One of the catalogue's settings, options included, as it is now.
    pub fn setting(&self, name: &str) -> Value {
        self.state.setting(self.catalogue(), name)
    }
}
