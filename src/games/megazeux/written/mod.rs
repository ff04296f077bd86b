//! Where a scene's written rules reach into the game: its turns, and the four events.

mod cells;
mod grid;
mod texts;

pub use cells::DIALECT;
pub use texts::as_rules;

use super::board::{Board, Due};
use super::prelude::*;
use super::scan;
use crate::rules::{self, Resume, Shortcut, Spot};
use crate::ruleset::Xorshift;

/// Gives the turn that is due, and perhaps some that follow it, if any rule speaks of it. Returns
/// where the scan goes on.
#[inline]
pub fn take_turns(game: &mut Tick, due: Due) -> Option<Place> {
    let (here, hurries) = (due.place(), !game.log.is_on());
    let MegaZeux { board, random, rules, .. } = &mut **game;
    let id = board.id(here);
    let rules = rules.get().filter(|rules| rules.has_turn(id.0))?;
    if let Some(shortcut) = rules.shortcut(id.0).filter(|_| hurries) {
        let (here, resume) = hurry(board, random, shortcut, id, due);
        let Some(resume) = resume else { return Some(here) };
        rules::finish_turn(game, here.0, resume);
        return Some(here.following());
    }
    if let Some(cell) = rules::take_turn(game, here.0) {
        scan::take_turn(game, Place(cell));
    }
    Some(here.following())
}

/// The quiet turns of a run of things, in a function of its own for the sake of its registers.
#[inline(never)]
fn hurry(
    board: &mut Board,
    random: &mut Xorshift,
    shortcut: &Shortcut,
    id: Id,
    due: Due,
) -> (Place, Option<Resume>) {
    let mut dice = *random;
    let end = board.run_of(id, due, |param, beneath| {
        shortcut.run(param, beneath.0, |sides| dice.below(sides))
    });
    *random = dice;
    end
}

impl Tick<'_> {
    /// Raises an event for a cell's top, and tells whether the game's own answer follows.
    /// For a scene's own element that is its model's, unless its rules have moved or changed it.
    #[inline]
    pub fn answers(&mut self, event: Event, place: Place, sender: Option<Place>) -> bool {
        self.answers_at(event, Spot::top(place.0), sender)
    }

    /// As `answers`, for what the player stands on.
    #[inline]
    pub fn answers_standing(&mut self) -> bool {
        self.answers_at(Event::Stand, Spot::beneath(self.player.place.0), None)
    }

    #[inline]
    fn answers_at(&mut self, event: Event, spot: Spot, sender: Option<Place>) -> bool {
        if self.rules.get().is_none() {
            return true;
        }
        rules::raise(self, event, spot, sender.map(|place| place.0)) == Some(spot)
    }

    /// A cause's sentence with the labels of the scene's own elements, if it speaks of any.
    pub fn with_own_labels(&self, cause: Cause) -> Option<String> {
        let own = self.catalogue().elements.get(Id::COUNT..).filter(|own| !own.is_empty())?;
        let sentence = cause.to_string();
        let labelled = own.iter().fold(sentence.clone(), |sentence, element| {
            sentence.replace(&Id(element.id as u8).to_string(), &element.label)
        });
        (labelled != sentence).then_some(labelled)
    }
}
