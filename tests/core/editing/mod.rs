//! The editing model, driven as the page drives it.

mod callouts;
mod history;
mod model;
mod painting;
mod things;
mod typed;
mod vocabulary;

use tickscope::editor::{Editing, Editor, Outcome, When};
use tickscope::engine::Timeline;
use tickscope::games::parse;
use tickscope::geometry::{Point, Rect};
use tickscope::ruleset::{Subject, World};
use tickscope::scene::{SceneError, Thing};
use tickscope::text::{parse_keys, parse_setting, parse_thing, write_thing};

use crate::support::project_path;

struct Desk {
    editor: Editor,
    timeline: Timeline,
}

impl Desk {
    #[track_caller]
    fn new(text: &str) -> Self {
        let scene = parse(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        Self { editor: Editor::new(text, scene.clone()), timeline: Timeline::of(scene).unwrap() }
    }

    fn gallery(name: &str) -> Self {
        Self::new(&std::fs::read_to_string(project_path(&format!("scenes/{name}.scene"))).unwrap())
    }

    fn editing(&mut self) -> Editing<'_> {
        self.editor.on(&mut self.timeline)
    }

    fn text(&self) -> String {
        self.editor.text(&self.timeline)
    }

    fn world(&self) -> &dyn World {
        self.timeline.simulation().world()
    }

    fn seek(&mut self, tick: u32) {
        self.timeline.seek(tick, u32::MAX);
    }

    /// One step of undo.
    fn try_edit(
        &mut self,
        edit: impl FnOnce(&mut Editing) -> Result<Outcome, SceneError>,
    ) -> Result<Outcome, SceneError> {
        self.editing().checkpoint();
        edit(&mut self.editing()).inspect(|outcome| self.seek(outcome.tick))
    }

    #[track_caller]
    fn edit(&mut self, edit: impl FnOnce(&mut Editing) -> Result<Outcome, SceneError>) -> Outcome {
        self.try_edit(edit).unwrap_or_else(|error| panic!("{error}\n{}", self.text()))
    }

    fn thing(&self, words: &str) -> Thing {
        parse_thing(self.timeline.simulation().catalogue(), words).unwrap()
    }

    #[track_caller]
    fn paint(&mut self, when: When, x: i32, y: i32, thing: &str) {
        let thing = self.thing(thing);
        self.edit(|editing| editing.paint(when, &[Point::new(x, y)], &thing));
    }

    #[track_caller]
    fn rect(&mut self, when: When, area: Rect, thing: &str) {
        let thing = self.thing(thing);
        self.edit(|editing| editing.rect(when, area, &thing));
    }

    #[track_caller]
    fn flood(&mut self, when: When, x: i32, y: i32, thing: &str) {
        let thing = self.thing(thing);
        self.edit(|editing| editing.flood(when, Point::new(x, y), &thing));
    }

    fn set(&mut self, name: &str, value: &str) {
        let (setting, value) =
            parse_setting(self.timeline.simulation().catalogue(), name, value).unwrap();
        self.editing().checkpoint();
        let tick = self.timeline.set(&setting, value).unwrap();
        self.editing().follow().unwrap();
        self.seek(tick);
    }

    fn press(&mut self, keys: &str) {
        self.editing().checkpoint();
        self.timeline.step(Some(parse_keys(self.timeline.simulation().catalogue(), keys).unwrap()));
    }

    fn undo(&mut self) -> bool {
        self.editing().undo().unwrap().inspect(|&tick| self.seek(tick)).is_some()
    }

    fn redo(&mut self) -> bool {
        self.editing().redo().unwrap().inspect(|&tick| self.seek(tick)).is_some()
    }

    fn at(&self, x: i32, y: i32) -> String {
        write_thing(
            self.timeline.simulation().catalogue(),
            &self.world().thing_at(Point::new(x, y)),
        )
    }

    /// With every field.
    fn inspect(&self, subject: Subject) -> String {
        write_thing(
            self.timeline.simulation().catalogue(),
            &self.world().inspect(subject).unwrap().thing,
        )
    }

    fn count(&self, element: &str) -> u64 {
        let catalogue = self.timeline.simulation().catalogue();
        let mut counts = vec![0; catalogue.id_count()];
        self.world().count(&mut counts);
        counts[usize::from(catalogue.element(element).unwrap().id)]
    }

    fn notices(&mut self) -> String {
        self.editing().take_notices().join(" ")
    }
}

fn cell(x: i32, y: i32) -> Subject {
    Subject::Cell(Point::new(x, y))
}
