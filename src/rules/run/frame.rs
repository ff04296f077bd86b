//! What lasts for one turn or event.

use crate::geometry::Point;
use crate::rules::why::Finding;
use crate::rules::{Annex, Id, Spot};

pub struct Frame {
    pub actor: Spot,
    /// Of the actor's cell.
    pub point: Point,
    /// What the actor was at first.
    pub element: Id,
    /// Another thing may stand in its place, even one of the same element.
    pub is_gone: bool,
    /// What `it` is at the start of each sentence.
    pub sender: It,
    pub it: It,
    pub rolled: i32,
    /// Other cells are seen as the tick began.
    pub sees_past: bool,
    /// Of the last test.
    pub finding: Finding,
    /// Of the sentence's last `chance`.
    pub roll: Option<i32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum It {
    Nothing,
    Player,
    At(Spot),
}

impl Frame {
    #[inline]
    pub fn new(annex: &Annex, actor: Spot, element: Id, sender: It) -> Self {
        Self {
            actor,
            point: annex.point(actor.cell),
            element,
            is_gone: false,
            sender,
            it: sender,
            rolled: 0,
            sees_past: false,
            finding: Finding::None,
            roll: None,
        }
    }

    /// Keeps the actor and `it` with their things, which have gone to these spots or are no more.
    #[inline]
    pub fn follow(&mut self, annex: &Annex, moves: &[(Spot, Option<Spot>)]) {
        let moved = |spot| moves.iter().find(|(from, _)| *from == spot).map(|&(_, to)| to);
        let followed = |it| match it {
            It::At(spot) if let Some(to) = moved(spot) => to.map_or(It::Nothing, It::At),
            _ => it,
        };
        (self.it, self.sender) = (followed(self.it), followed(self.sender));
        match moved(self.actor) {
            Some(Some(to)) => (self.actor, self.point) = (to, annex.point(to.cell)),
            Some(None) => self.is_gone = true,
            None => {}
        }
    }
}
