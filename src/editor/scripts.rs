//! A thing's script, or a scroll's text. It is changed for the whole run.

use super::board_text::{BoardText, block_of};
use super::fields::field_when_put;
use super::makers::{thing_mut, uses_of_legend};
use super::{Editing, Outcome, refusal};
use crate::catalogue::{Catalogue, Field, Kind, LineSpec};
use crate::geometry::Point;
use crate::ruleset::Subject;
use crate::scene::{Directive, Edit, Fields, Scene, SceneError, Statement, Thing, Value};

/// The field that says how far a script has run.
pub(super) const SCRIPT_POSITION: &str = "position";
/// With those that say it of a robot.
const SCRIPT_POSITIONS: [&str; 3] = [SCRIPT_POSITION, "line", "progress"];

/// How a thing names its block: its field holds the block's first argument.
struct Naming {
    field: Field,
    block: &'static LineSpec,
    /// What the field is where it is not stated.
    usual: Option<Value>,
}

impl Editing<'_> {
    /// Gives what is in a cell a new script, and leaves others that had the same one as they are.
    pub fn set_script(&mut self, cell: Point, code: Vec<u8>) -> Result<Outcome, SceneError> {
        let shown = self.world().inspect(Subject::Cell(cell));
        let Some(shown) = shown else { return Err(refusal("that cell is outside the board")) };
        let thing = shown.thing;
        let naming = shown.script.and(Naming::of(self.scene(), &thing));
        let naming =
            naming.ok_or_else(|| refusal(format!("{} cannot have a script", thing.element)))?;
        let key = thing.fields.get(&naming.field.name);
        let old = key.and_then(|key| Some((key, naming.place_of(self.scene(), key)?)));
        let users = key.map_or(0, |key| naming.users(self.scene(), key));

        let (now, fresh) =
            (self.now(), naming.unused_key(self.scene(), &format!("at-{}-{}", cell.x, cell.y))?);
        let wants_own = old.is_none() || users > 1;
        let own = if wants_own { self.with_key(cell, &thing, &naming, &fresh)? } else { None };
        let is_shared = wants_own && own.is_none() && old.is_some();
        let (mut scene, key) = match (own, old) {
            (None, Some((key, place))) => {
                let mut scene = self.scene().clone();
                if let Statement::Edit(Edit::Directive(block)) = &mut scene.lines[place].statement {
                    block.body = code;
                }
                (scene, key)
            }
            (own, _) => {
                let mut scene =
                    own.unwrap_or_else(|| self.with_key_from_now(cell, &naming, &fresh));
                naming.add_block(&mut scene, self.board(), &fresh, code);
                (scene, &fresh)
            }
        };
        // A place in the old script means nothing in the new.
        for fields in scene.lines.iter_mut().filter_map(|line| fields_mut(&mut line.statement)) {
            if fields.get(&naming.field.name) == Some(key) {
                fields.0.retain(|(name, _)| !SCRIPT_POSITIONS.contains(&name.as_str()));
            }
        }
        self.restart_with(&scene)?;
        if is_shared {
            self.notify("Others share this script, and have the new one too. To change one alone, edit it at tick 0.".into());
        }
        Ok(Outcome::at(now))
    }

    /// The same for the program that is on no cell: a line without arguments names it.
    pub fn set_world_script(&mut self, code: Vec<u8>) -> Result<Outcome, SceneError> {
        let shown = self.world().inspect(Subject::World);
        let naming = shown.as_ref().and_then(|shown| Naming::of(self.scene(), &shown.thing));
        let (Some(shown), Some(naming)) = (shown, naming) else {
            return Err(refusal("this world has no program of its own"));
        };
        let (mut scene, now, name) = (self.scene().clone(), self.now(), naming.field.name);
        let is_its = |line: &&LineSpec| {
            line.arguments.is_empty() && line.fields.iter().any(|field| field.name == name)
        };
        let keyword = scene.catalogue.lines.iter().find(is_its).map_or("", |line| line.keyword);
        let own = shown.thing.fields.get(&name).filter(|key| naming.users(&scene, key) == 1);
        let key = match own.and_then(|key| Some((key, naming.place_of(&scene, key)?))) {
            Some((key, place)) => {
                scene.lines[place].statement =
                    Statement::Edit(Edit::Directive(naming.block(key, code)));
                key.clone()
            }
            None => {
                let key = naming.unused_key(&scene, keyword)?;
                naming.add_block(&mut scene, self.board(), &key, code);
                key
            }
        };
        let stated = scene.lines.iter_mut().rev().find_map(|line| match &mut line.statement {
            Statement::Edit(Edit::Directive(line)) if line.keyword == keyword => Some(line),
            _ => None,
        });
        match stated {
            Some(line) => {
                line.fields.set(name, key);
                line.fields.0.retain(|(name, _)| !SCRIPT_POSITIONS.contains(&name.as_str()));
            }
            None => scene.push_edit(Edit::Directive(Directive::new(keyword).with(name, key))),
        }
        self.restart_with(&scene)?;
        Ok(Outcome::at(now))
    }

    /// The scene in which this thing alone names another block, if the line that made it is known.
    fn with_key(
        &self,
        cell: Point,
        thing: &Thing,
        naming: &Naming,
        key: &Value,
    ) -> Result<Option<Scene>, SceneError> {
        let name = naming.field.name;
        let mut scene = self.scene().clone();
        let painted = scene.lines.iter_mut().filter_map(|line| match &mut line.statement {
            Statement::At(tick, Edit::Put(at, put)) if *tick <= self.now() && *at == cell => {
                Some((*tick, put))
            }
            _ => None,
        });
        if let Some((_, put)) = painted.max_by_key(|(tick, _)| *tick)
            && put.element == thing.element
        {
            put.fields.set(name, key.clone());
            return Ok(Some(scene));
        }

        // The game must know a block before a thing can name it.
        scene.push_edit(Edit::Directive(naming.block(key, Vec::new())));
        let mut sheet = self.sheet_of(scene, self.board())?;
        let first = sheet.inspect(Subject::Cell(cell))?;
        if first.element != thing.element || first.fields.get(&name) != thing.fields.get(&name) {
            return Ok(None);
        }
        sheet.set_field(Subject::Cell(cell), name, key.clone())?;
        if let Some(place) = naming.place_of(&sheet.scene, key) {
            sheet.scene.lines.remove(place);
        }
        Ok(Some(sheet.scene))
    }

    fn with_key_from_now(&self, cell: Point, naming: &Naming, key: &Value) -> Scene {
        let mut scene = self.scene().clone();
        let thing = self.world().thing_at(cell).with(naming.field.name, key.clone());
        scene.push(Statement::At(self.now(), Edit::Put(cell, thing)));
        scene
    }
}

impl Naming {
    fn of(scene: &Scene, thing: &Thing) -> Option<Self> {
        let (field, block) = Self::link(&scene.catalogue, thing)?;
        let usual = field_when_put(&scene.declarations(), Thing::new(thing.element), field.name);
        Some(Self { field, block, usual })
    }

    /// A field that is named as a block is, or else as a block's first argument is.
    fn link(catalogue: &Catalogue, thing: &Thing) -> Option<(Field, &'static LineSpec)> {
        let element = catalogue.element(&thing.element)?;
        let field =
            |name: &str| catalogue.fields_of(element).find(|field| field.name == name).copied();
        let blocks = || catalogue.lines.iter().filter(|line| line.block);
        let by_keyword = blocks().find_map(|block| Some((field(block.keyword)?, block)));
        by_keyword.or_else(|| {
            blocks().find_map(|block| Some((field(&block.arguments.first()?.name)?, block)))
        })
    }

    fn block(&self, key: &Value, body: Vec<u8>) -> Directive {
        Directive { body, ..Directive::new(self.block.keyword) }
            .with(self.block.arguments[0].name, key.clone())
    }

    fn place_of(&self, scene: &Scene, key: &Value) -> Option<usize> {
        scene.lines.iter().rposition(|line| {
            block_of(&scene.catalogue, &line.statement).is_some_and(|block| {
                block.keyword == self.block.keyword
                    && block.fields.get(&self.block.arguments[0].name) == Some(key)
            })
        })
    }

    /// After the scene's other blocks, or else after this board's set-up.
    fn add_block(&self, scene: &mut Scene, board: usize, key: &Value, body: Vec<u8>) {
        let last = scene
            .lines
            .iter()
            .rposition(|line| block_of(&scene.catalogue, &line.statement).is_some());
        let place =
            last.map_or_else(|| BoardText { scene, index: board }.end_of_set_up(), |last| last + 1);
        scene.lines.insert(place, Statement::Edit(Edit::Directive(self.block(key, body))).into());
    }

    /// How many things name a block. An area counts as several.
    fn users(&self, scene: &Scene, key: &Value) -> usize {
        let name = self.field.name;
        let names_it = |thing: &Thing| match thing.fields.get(&name) {
            Some(value) => value == key,
            None => {
                self.usual.as_ref() == Some(key) && Self::link(&scene.catalogue, thing).is_some()
            }
        };
        let count = |(place, statement): (usize, &Statement)| match statement {
            Statement::Legend(_, thing) if names_it(thing) => uses_of_legend(scene, place),
            Statement::Edit(edit) | Statement::At(_, edit) => match edit {
                Edit::Put(_, thing) => names_it(thing).into(),
                Edit::Directive(line) if line.keyword != self.block.keyword => {
                    (line.fields.get(&name) == Some(key)).into()
                }
                _ => 2 * usize::from(edit.thing().is_some_and(names_it)),
            },
            _ => 0,
        };
        scene.statements().enumerate().map(count).sum()
    }

    fn unused_key(&self, scene: &Scene, stem: &str) -> Result<Value, SceneError> {
        let is_free =
            |key: &Value| self.place_of(scene, key).is_none() && self.users(scene, key) == 0;
        let free = match self.field.kind {
            Kind::Whole(_, highest) => (1..=highest).map(Value::from).find(is_free),
            _ => {
                let names = [stem.to_string()]
                    .into_iter()
                    .chain((2..).map(|number| format!("{stem}-{number}")));
                names.map(|name| Value::Text(name.into_bytes())).find(is_free)
            }
        };
        free.ok_or_else(|| refusal(format!("every {} number is in use", self.block.keyword)))
    }
}

fn fields_mut(statement: &mut Statement) -> Option<&mut Fields> {
    match statement {
        Statement::Edit(Edit::Directive(line)) => Some(&mut line.fields),
        _ => thing_mut(statement).map(|thing| &mut thing.fields),
    }
}
