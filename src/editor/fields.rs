//! Changing one field of one thing, and making a slider of it.

use super::board_text::{BoardText, is_loose};
use super::cells::Cells;
use super::makers::Maker;
use super::scripts::SCRIPT_POSITION;
use super::sheet::Sheet;
use super::typed::Typed;
use super::{Editing, Outcome, When, refusal, without_place};
use crate::catalogue::{Catalogue, Field, Kind, Name};
use crate::engine::Simulation;
use crate::geometry::{Point, Size};
use crate::ruleset::Subject;
use crate::scene::{Edit, Line, Scene, SceneError, Statement, Thing, Value};
use crate::text::{parse_thing, spells};

impl Editing<'_> {
    /// What the eyedropper takes. At the start that is the thing as it is stated, options and all.
    pub fn thing_at(&self, cell: Point) -> Thing {
        let mut seen = self.world().thing_at(cell);
        seen.fields.0.retain(|(name, _)| *name != SCRIPT_POSITION);
        let names_option =
            |thing: &Thing| thing.fields.iter().any(|(_, value)| matches!(value, Value::Option(_)));
        if self.now() > 0 || self.scene().catalogue.options().next().is_none() {
            return seen;
        }
        let text = BoardText { scene: &mut self.scene().clone(), index: self.board() };
        let stated = text.maker(cell, &seen).map(|(_, stated)| stated).filter(names_option);
        let Some(mut stated) = stated else { return seen };
        // A loose thing goes where it is painted.
        if is_loose(&self.scene().catalogue, &stated) {
            stated.fields.0.retain(|(name, _)| *name != "x" && *name != "y");
        }
        stated
    }

    /// The value is written as in a scene, and may be an option's name.
    pub fn set_field(
        &mut self,
        when: When,
        subject: Subject,
        field: &str,
        value: &str,
    ) -> Result<Outcome, SceneError> {
        let mut sheet = self.sheet(when, self.board())?;
        let element = self.still_there(&sheet, subject)?.element;
        let stated = parse_thing(&sheet.scene.catalogue, &format!("{element} {field} {value}"))?;
        let Some((field, value)) = stated.fields.0.into_iter().next() else {
            return Err(refusal("the field is missing"));
        };
        let subject = sheet.set_field(subject, field, value)?;
        Ok(Outcome { subject, ..self.commit(sheet)? })
    }

    /// Declares an option for a field, offers it to readers, and makes the line that states the
    /// thing name it. All that the line makes follow the option.
    pub fn add_slider(&mut self, subject: Subject, field: &str) -> Result<Outcome, SceneError> {
        let (board, now) = (self.board(), self.now());
        let mut sheet = self.sheet(When::Start, board)?;
        let seen = self.still_there(&sheet, subject)?;
        let catalogue = sheet.scene.catalogue.clone();
        let known =
            catalogue.element(&seen.element).into_iter().flat_map(|own| catalogue.fields_of(own));
        let field = known.into_iter().find(|known| spells(field, &known.name));
        let Some((field, (low, high))) = field.and_then(|field| Some((field, field.kind.range()?)))
        else {
            return Err(refusal("only a number or a switch can be a slider"));
        };
        let cell = sheet.place_of(subject)?;
        let find = |text: &BoardText| {
            text.maker(cell, &seen).ok_or_else(|| refusal("no line of the set-up makes this thing"))
        };
        if let (_, stated) = find(&BoardText { scene: &mut sheet.scene, index: board })?
            && let Some(Value::Option(_)) = stated.fields.get(&field.name)
        {
            return Err(refusal(format!("{} has a slider already", field.name)));
        }

        let name = unused_name(&catalogue, &seen, field)?;
        let value = seen.fields.whole(&field.name).unwrap_or(0);
        let kind = match field.kind {
            Kind::Switch => field.kind,
            Kind::Whole(low, high) => range_near(value, low, high),
            _ => Kind::Whole(low as i32, high as i32),
        };
        declare(&mut sheet.scene, name, kind, value);
        // Only a text that is read again has the option in its catalogue.
        let declared =
            Typed::parse(&self.editor.typed.text_of(&sheet.scene)).map_err(without_place)?;
        let mut scene = declared.scene.clone();
        let option = Value::Option(scene.catalogue.option(&name).unwrap_or(0));
        let mut text = BoardText { scene: &mut scene, index: board };
        if !text.set_on_own_line(cell, &field.name, &option) {
            let (maker, stated) = find(&text)?;
            text.restate(maker, stated.with(field.name, option));
        }
        let furthest = self.timeline.furthest;
        Typed::parse(&declared.text_of(&scene))
            .and_then(|typed| self.start(typed))
            .map_err(without_place)?;
        self.timeline.furthest = furthest;
        Ok(self.sight_of(board, now))
    }

    /// The subject on a sheet, which must be what is shown.
    fn still_there(&self, sheet: &Sheet, subject: Subject) -> Result<Thing, SceneError> {
        let thing = sheet.inspect(subject)?;
        let shown = self.world().inspect(subject).map(|shown| shown.thing.element);
        if shown == Some(thing.element) { Ok(thing) } else { Err(sheet.absence()) }
    }
}

impl Sheet {
    /// Gives the subject afterwards, if it is a loose thing.
    pub(super) fn set_field(
        &mut self,
        subject: Subject,
        field: Name,
        value: Value,
    ) -> Result<Option<Subject>, SceneError> {
        let (cell, whole) = (self.place_of(subject)?, self.inspect(subject)?);
        let loose = if let Subject::Thing(id) = subject { Some(self.loose(id)?) } else { None };
        let scene = self.scene.declarations();
        let changed = |thing: Thing| without_rivals(&scene, thing, field, &value);
        if let Some(mut text) = self.text() {
            // Only a `put` line is found again once its thing has left the cell.
            let stays_found = |maker| {
                loose.is_none() || matches!(maker, Maker::Put(_)) || !["x", "y"].contains(&&*field)
            };
            if (loose.is_none() && text.set_on_own_line(cell, &field, &value))
                || text.maker(cell, &whole).is_some_and(|(maker, stated)| {
                    stays_found(maker) && text.restate_one(maker, cell, &changed(stated))
                })
            {
                self.reread()?;
                return Ok(loose.map(|_| subject));
            }
        }

        let Some(loose) = loose else {
            let stated = self.text().and_then(|text| text.maker(cell, &whole));
            let brief =
                Some(self.world().thing_at(cell)).filter(|top| top.element == whole.element);
            let thing = stated.map(|(_, stated)| stated).or(brief).unwrap_or(whole);
            self.paint(Cells::of(&[cell]), &changed(thing))?;
            return Ok(None);
        };
        if whole.element == self.scene.catalogue.player {
            self.append(vec![Edit::Put(cell, changed(whole))])?;
        } else if self.is_timed() {
            self.restack(&loose, Some(changed(whole)))?;
        } else {
            self.erase(&loose)?;
            self.append(vec![Edit::Put(cell, changed(whole))])?;
        }
        let same_kind =
            self.world().loose_things().into_iter().filter(|new| new.element == loose.element);
        Ok(same_kind.map(|new| new.id).max().map(Subject::Thing))
    }

    fn place_of(&self, subject: Subject) -> Result<Point, SceneError> {
        match subject {
            Subject::Cell(cell) => Ok(cell),
            Subject::Thing(id) => Ok(self.cell_of(&self.loose(id)?)),
            Subject::World => Err(refusal("nothing is selected")),
        }
    }
}

/// The thing with a field set, and without the fields that would overrule it, as a Fire's `stage`
/// does its `param`. The game is asked which those are.
fn without_rivals(declarations: &Scene, mut thing: Thing, field: Name, value: &Value) -> Thing {
    let read_back = |thing| field_when_put(declarations, thing, field);
    let alone = Thing::new(thing.element).with(field, value.clone());
    if let Some(wanted) = read_back(alone.clone()) {
        thing.fields.0.retain(|(name, other)| {
            *name == field
                || read_back(alone.clone().with(*name, other.clone()))
                    .is_none_or(|got| got == wanted)
        });
    }
    thing.with(field, value.clone())
}

/// What a field of a thing is once that is on a board.
pub(super) fn field_when_put(declarations: &Scene, thing: Thing, field: Name) -> Option<Value> {
    const CELL: Point = Point::new(1, 1);
    let mut scene = declarations.clone();
    scene.push(Statement::Size(Size::new(3, 3)));
    scene.push_edit(Edit::Put(CELL, thing));
    let sample = Simulation::of(scene).ok()?;
    let loose = sample.world().loose_things().pop();
    let subject = loose.map_or(Subject::Cell(CELL), |thing| Subject::Thing(thing.id));
    sample.world().inspect(subject)?.thing.fields.get(&field).cloned()
}

/// Most fields can hold far more than means anything, so a slider reaches about twice as far as
/// the value that it starts from, in tens.
fn range_near(value: i32, low: i32, high: i32) -> Kind {
    const ROUND: i64 = 10;
    const LONGEST_KEPT_WHOLE: u32 = 20;
    if high.abs_diff(low) <= LONGEST_KEPT_WHOLE {
        return Kind::Whole(low, high);
    }
    let reach = ((2 * i64::from(value).abs() + ROUND - 1) / ROUND * ROUND).max(ROUND);
    let [from, to] = [if value < 0 { -reach } else { 0 }, reach];
    let [from, to] = [from, to].map(|end| end.clamp(low.into(), high.into()) as i32);
    Kind::Whole(from, to)
}

/// The field's label if that is free, or else with the element's name, and then a number.
fn unused_name(catalogue: &Catalogue, thing: &Thing, field: &Field) -> Result<Name, SceneError> {
    let label = field.label.to_ascii_lowercase();
    let label =
        label.rsplit(": ").flat_map(|part| part.split(['(', ','])).next().unwrap_or_default();
    let words: Vec<_> = label
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let (short, long) = (words.join("-"), format!("{}-{}", thing.element, words.join("-")));
    let numbered =
        (2..=catalogue.settings.len() + 2).map(|number| format!("{}-{number}", field.name));
    let is_free = |name: &String| {
        let mut taken = catalogue
            .settings
            .iter()
            .map(|setting| setting.field.name)
            .chain(catalogue.counters.iter().map(|counter| counter.name))
            .chain(catalogue.elements.iter().map(|element| element.name));
        !taken.any(|taken| spells(name, &taken))
            && ![&*field.name, "seed", "color"].contains(&name.as_str())
    };
    let mut names = [short, long].into_iter().chain(numbered).filter(is_free);
    names.find_map(|name| Name::copied(&name)).ok_or_else(|| refusal("no name is free for it"))
}

/// Adds an option after the others, or else after the scene's heading, and offers it to readers.
fn declare(scene: &mut Scene, name: Name, kind: Kind, value: i32) {
    let is_option = |line: &Line| matches!(line.statement, Statement::Option(..));
    let is_heading =
        |line: &Line| matches!(line.statement, Statement::Title(_) | Statement::Seed(_));
    let last = scene.lines.iter().rposition(is_option).or(scene.lines.iter().rposition(is_heading));
    scene
        .lines
        .insert(last.map_or(0, |last| last + 1), Statement::Option(name, kind, value).into());
    let toggles = scene.lines.iter_mut().rev().find_map(|line| match &mut line.statement {
        Statement::Toggles(names) => Some(names),
        _ => None,
    });
    match toggles {
        Some(names) => names.push(name),
        None => scene.push(Statement::Toggles(vec![name])),
    }
}
