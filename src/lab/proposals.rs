//! Claims that are true now, for an author to choose from.

use super::claims::judge;
use super::why::element_of;
use crate::catalogue::Shown;
use crate::engine::Simulation;
use crate::ruleset::{Reading, Subject};
use crate::scene::{Bound, Claim, Statement, Thing};
use crate::text::tidy;

/// Those about the subject come first.
pub fn true_claims(simulation: &Simulation, subject: Option<Subject>) -> Vec<Claim> {
    let (catalogue, world) = (simulation.catalogue(), simulation.world());
    let mut claims = subject.map_or(Vec::new(), |subject| about(simulation, subject));

    let counts = simulation.counts_by_id();
    let is_in_legend = |name| {
        simulation.scene().statements().any(
            |statement| matches!(statement, Statement::Legend(_, thing) if thing.element == name),
        )
    };
    for element in catalogue.elements.iter() {
        let count = counts[usize::from(element.id)];
        if count > 0 || is_in_legend(element.name) {
            claims.push(Claim::Count(element.name, Bound::Exactly, count));
        }
    }

    let counters = simulation.live_counters().iter();
    claims.extend(counters.filter_map(|counter| {
        let (name, is_always_shown) = (counter.name, counter.shown == Shown::Always);
        match world.counter(&name) {
            Reading::Whole(number) if number != 0 || is_always_shown => {
                Some(Claim::Counter(name, Bound::Exactly, number.into()))
            }
            Reading::Switch(true) => Some(Claim::Reads(name, "on".into())),
            Reading::Text(text) if !text.is_empty() => Some(Claim::Reads(name, tidy(&text))),
            _ => None,
        }
    }));

    let message = tidy(&world.message());
    claims.extend((!message.is_empty()).then_some(Claim::Message(message)));
    claims.extend(world.sounds().iter().map(|&sound| Claim::Sound(sound)));
    claims.dedup();
    claims
}

/// The bare element, then the element with each of its own fields.
fn about(simulation: &Simulation, subject: Subject) -> Vec<Claim> {
    let world = simulation.world();
    let exists = element_of(world, subject).is_some();
    let Some(inspection) = exists.then(|| world.inspect(subject)).flatten() else {
        return Vec::new();
    };
    let bare = Thing::new(inspection.thing.element);
    let fields =
        simulation.catalogue().element(&bare.element).map_or(&[][..], |element| element.fields);
    let detailed = fields.iter().filter_map(|field| {
        Some(bare.clone().with(field.name, inspection.thing.fields.get(&field.name)?.clone()))
    });
    let claim = |thing| match subject {
        Subject::Cell(cell) => Claim::Cell(cell, thing),
        _ => Claim::Some(thing),
    };
    let claims = [bare.clone()].into_iter().chain(detailed).map(claim);
    claims.filter(|claim| judge(simulation, claim).1).collect()
}
