//! What a scene says besides its cells: captions, claims and how it is presented.

use std::mem::discriminant;

use super::Editing;
use crate::scene::{SceneError, Statement, Tick};
use crate::text::tidy;

impl Editing<'_> {
    /// Sets the caption that starts at a tick. Empty text removes it.
    pub fn set_note(&mut self, tick: Tick, text: &str) -> Result<(), SceneError> {
        let text = tidy(text);
        let note = (!text.is_empty()).then_some(Statement::Note(tick, text));
        self.restate(|old| matches!(old, Statement::Note(at, _) if *at == tick), note)
    }

    /// States a title, toggles, a shown region, autoplay or a loop in place of the old one, or
    /// else only removes the old one.
    pub fn present(&mut self, is_stated: bool, statement: Statement) -> Result<(), SceneError> {
        let kind = discriminant(&statement);
        self.restate(|old| discriminant(old) == kind, is_stated.then_some(statement))
    }

    /// States one of an embed's shapes in place of the old one of that name, or only removes that.
    pub fn set_shape(&mut self, name: &str, shape: Option<String>) -> Result<(), SceneError> {
        let is_named = |shape: &str| shape.split(' ').next() == Some(name);
        self.restate(
            |old| matches!(old, Statement::Embed(shape) if is_named(shape)),
            shape.map(Statement::Embed),
        )
    }

    /// Adds a line that does not act on the world, such as a claim.
    pub fn annotate(&mut self, statement: Statement) -> Result<(), SceneError> {
        self.restate(|old| *old == statement, Some(statement.clone()))
    }

    /// The new line takes the place of the last old one, or else goes among those of its kind.
    fn restate(
        &mut self,
        is_old: impl Fn(&Statement) -> bool,
        new: Option<Statement>,
    ) -> Result<(), SceneError> {
        self.timeline.simulation.rewrite(|scene| {
            let lines = &mut scene.lines;
            let last = lines.iter().rposition(|line| is_old(&line.statement));
            let older = ..last.map_or(0, |last| last + usize::from(new.is_none()));
            match (new, last) {
                (None, _) => {}
                (Some(new), Some(last)) => lines[last].statement = new,
                (Some(new @ Statement::Title(_)), None) => lines.insert(0, new.into()),
                (Some(new), None) => {
                    let earlier = lines.iter().rposition(|line| {
                        discriminant(&line.statement) == discriminant(&new)
                            && line.statement.tick() <= new.tick()
                    });
                    lines.insert(earlier.map_or(lines.len(), |last| last + 1), new.into());
                }
            }
            lines.extract_if(older, |line| is_old(&line.statement)).for_each(drop);
        });
        self.catch_up()
    }
}
