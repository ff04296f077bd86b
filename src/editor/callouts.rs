//! Adding, changing and removing what a scene points at and watches.

use super::{Editing, refusal, without_place};
use crate::engine::check;
use crate::scene::{Callout, Line, Scene, SceneError, Statement, Thing};

impl Editing<'_> {
    /// Puts a callout in the place of the scene's nth, or with none removes that. Without a
    /// place it is added. Gives the place that it has afterwards.
    pub fn set_callout(
        &mut self,
        place: Option<usize>,
        callout: Option<Callout>,
    ) -> Result<usize, SceneError> {
        let mut scene = self.scene().clone();
        let gone = || refusal("that is no longer in the scene");
        let old = place.map(|place| lines_of_callouts(&scene).nth(place).ok_or_else(gone));
        let old = old.transpose()?;
        let own = scene.lines_of_board(self.board());
        // One that is not timed belongs to the board that it stands under.
        let is_anywhere = callout.as_ref().is_some_and(|new| new.narrates() || new.is_watch());
        let kept = old.filter(|old| is_anywhere || own.contains(old));
        let last = lines_of_callouts(&scene).filter(|line| own.contains(line)).last();
        let mut line = kept.unwrap_or(last.map_or(own.end, |last| last + 1));
        match (callout.map(Statement::Callout), kept) {
            (Some(new), Some(_)) => scene.lines[line].statement = new,
            (new, _) => {
                if let Some(old) = old {
                    scene.lines.remove(old);
                    line -= usize::from(old < line);
                }
                scene.lines.splice(line..line, new.map(Line::from));
            }
        }
        let place = lines_of_callouts(&scene).take_while(|&earlier| earlier < line).count();
        self.present_as(scene).map(|()| place)
    }

    /// What a reader may drop on the board.
    pub fn set_brushes(&mut self, things: Vec<Thing>) -> Result<(), SceneError> {
        let mut scene = self.scene().clone();
        let mut wanted: Vec<Statement> = things.into_iter().map(Statement::Brush).collect();
        scene.lines.retain(|Line { statement, .. }| {
            !matches!(statement, Statement::Brush(_))
                || wanted.extract_if(.., |new| new == statement).count() > 0
        });
        wanted.into_iter().for_each(|statement| scene.push(statement));
        self.present_as(scene)
    }

    /// Goes on with a scene that runs alike, unless it is past a limit.
    fn present_as(&mut self, scene: Scene) -> Result<(), SceneError> {
        check(&scene.catalogue, &scene).map_err(without_place)?;
        self.timeline.simulation.rewrite(|old| *old = scene);
        self.catch_up()
    }
}

fn lines_of_callouts(scene: &Scene) -> impl Iterator<Item = usize> {
    (0..scene.lines.len())
        .filter(|&line| matches!(scene.lines[line].statement, Statement::Callout(_)))
}
