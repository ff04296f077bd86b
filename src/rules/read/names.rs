//! The names that definitions give: elements, groups, counters, shapes and sprites.

use super::tokens::{Definition, Token};
use super::{Compiler, Group, Read};
use crate::catalogue::{Counter, Element, Name, Shown};
use crate::limits::rules as limits;
use crate::rules::Id;
use crate::rules::program::Value;
use crate::text::lexis::find_element;

/// The palette's heading for a scene's own elements.
const PALETTE_GROUP: &str = "This scene";

impl<'a> Compiler<'a> {
    pub(super) fn declare_names(&mut self, definitions: &'a [Definition<'a>]) -> Read {
        // No other name may be a shape's, so those come first.
        for definition in definitions.iter().filter(|definition| definition.is("shape")) {
            self.sentence = definition.head();
            self.declare_shape(definition)?;
        }
        let mut models = Vec::new();
        for definition in definitions {
            self.sentence = definition.head();
            match self.sentence.last().among(&["element", "group", "counter", "sprite", "speed"]) {
                Some(0) => models.push(self.declare_element()?),
                Some(1) => self.declare_group()?,
                Some(2) => self.declare_counter()?,
                Some(3) => self.declare_sprite(definition)?,
                Some(_) => self.declare_speed()?,
                None => {}
            }
        }
        self.find_models(&models)
    }

    /// Reads a name that no shape has.
    pub(super) fn new_name(&mut self, what: &str) -> Read<(Name, &'a Token<'a>)> {
        let token = self.sentence.next(what)?;
        if self.shapes.iter().any(|(name, _)| token.is(name)) {
            return token.error("there is a shape named _ already");
        }
        Ok((token.new_name(what)?, token))
    }

    pub(super) fn element_named(&self, token: &Token) -> Option<Id> {
        find_element(self.catalogue, token.text()).map(|element| element.id as Id)
    }

    pub(super) fn element(&self, token: &Token) -> Read<Id> {
        self.element_named(token)
            .ok_or_else(|| token.unknown_among("element", || self.element_names()))
    }

    pub(super) fn element_names(&self) -> Vec<&str> {
        self.catalogue.elements.iter().map(|element| &*element.name).collect()
    }

    pub(super) fn element_of(&self, id: Id) -> Option<Element> {
        self.catalogue.element_by_id(id.into()).copied()
    }

    /// Elements and groups share their names.
    fn new_kind_name(&mut self, what: &str) -> Read<(Name, &'a Token<'a>)> {
        let (name, token) = self.new_name(what)?;
        if self.element_names().iter().any(|name| token.is(name)) {
            Err(token.mistake_of(|| {
                format!("there is such an element already; write \"change {name}\" to alter it")
            }))
        } else if self.groups.iter().any(|group| token.is(&group.name)) {
            token.error("there is a group named _ already")
        } else {
            Ok((name, token))
        }
    }

    /// Gives the word after `like`.
    fn declare_element(&mut self) -> Read<Option<&'a Token<'a>>> {
        let (name, token) = self.new_kind_name("the element's name")?;
        let id = self.program.element_count;
        token.within_limit(id - self.program.first_written, limits::ELEMENTS, "elements")?;
        let element = Element::new(id as u16, "", "", PALETTE_GROUP);
        self.catalogue.elements.to_mut().push(Element { name, label: name.as_label(), ..element });
        self.program.element_count += 1;
        let model = self.sentence.accept("like").then(|| self.sentence.next("the model"));
        self.sentence.finish(&["like"])?;
        model.transpose()
    }

    /// Each written element is, in the end, like a built-in one.
    fn find_models(&mut self, models: &[Option<&Token>]) -> Read {
        let first = self.program.first_written;
        let wall = self.catalogue.element(self.dialect.wall).map_or(0, |wall| wall.id as Id);
        for start in 0..models.len() {
            let (mut model, mut steps) = ((first + start) as Id, 0);
            while let Some(written) = usize::from(model).checked_sub(first) {
                model = match models[written] {
                    None => wall,
                    Some(token) if steps > models.len() => {
                        return token.error("_ is like itself");
                    }
                    Some(token) => self.element(token)?,
                };
                steps += 1;
            }
            let behaviour = &mut self.program.elements[first + start];
            (behaviour.model, behaviour.is_walkable) = (model, (self.dialect.is_walkable)(model));
        }
        Ok(())
    }

    fn declare_group(&mut self) -> Read {
        let (name, token) = self.new_kind_name("the group's name")?;
        token.within_limit(self.groups.len(), limits::NAMES, "groups")?;
        self.groups.push(Group { name, rest: Some(self.sentence), kind: None });
        Ok(())
    }

    fn declare_counter(&mut self) -> Read {
        let (name, token) = self.new_name("the counter's name")?;
        token.within_limit(self.program.counters.len(), limits::NAMES, "counters")?;
        if self.catalogue.counters.iter().any(|counter| token.is(&counter.name))
            || self.catalogue.settings.iter().any(|setting| token.is(&setting.field.name))
        {
            return token.error("there is a counter or a setting named _ already");
        }
        let option = self.catalogue.options().position(|it| self.sentence.accept(&it.field.name));
        let start = match option {
            Some(place) => Value::Option(place),
            None if self.sentence.is_done() => Value::Number(0),
            None => Value::Number(self.integer("the counter's first value", i32::MIN, i32::MAX)?),
        };
        self.program.counters.push((name, start));
        let counter = Counter { name, label: name.as_label(), shown: Shown::Always };
        self.catalogue.counters.to_mut().push(counter);
        self.sentence.finish(&[])
    }

    fn declare_speed(&mut self) -> Read {
        self.need_blank_game(self.sentence.last(), "a speed of its own")?;
        let speed = self.integer("the ticks in a second", 1, limits::SPEED)?;
        self.catalogue.ticks_per_second = speed.into();
        self.sentence.finish(&[])
    }

    pub(super) fn need_blank_game(&self, token: &Token, what: &str) -> Read {
        match self.dialect.is_blank {
            true => Ok(()),
            false => {
                Err(token
                    .mistake_of(|| format!("only a scene of \"game sandbox\" can have {what}")))
            }
        }
    }

    pub(super) fn integer(&mut self, what: &str, low: i32, high: i32) -> Read<i32> {
        Ok(self.sentence.next(what)?.0.clone().integer(what, low.into()..=high.into())? as i32)
    }
}
