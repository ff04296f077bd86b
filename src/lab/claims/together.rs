//! Tests many claims against one state, with one count and one search of the board for them all.

use std::borrow::Cow;
use std::cell::LazyCell;

use crate::engine::Simulation;
use crate::lab::judge::{judge, judge_things};
use crate::ruleset::Subject;
use crate::scene::{Claim, Thing};

/// What [`judge`] gives for each.
pub fn judge_all(simulation: &Simulation, claims: &[&Claim]) -> Vec<(String, bool)> {
    let counts = LazyCell::new(|| simulation.counts_by_id());
    let verdict = |(claim, witness): (&&Claim, Option<Subject>)| match claim.plain() {
        Claim::Count(name, bound, stated) => {
            let element = simulation.catalogue().element(name);
            let count = element.map_or(0, |element| counts[usize::from(element.id)]);
            (count.to_string(), bound.admits(count, *stated))
        }
        Claim::Some(stated) => judge_things(simulation, stated, Vec::from_iter(witness)),
        other => judge(simulation, other),
    };
    claims.iter().zip(witnesses(simulation, claims)).map(verdict).collect()
}

/// The `some` claims about one element.
#[derive(Clone, Default)]
struct Search<'a> {
    /// Those that nothing has met yet, each with its place.
    open: Vec<(usize, Cow<'a, Thing>)>,
    /// What they were last tried on.
    last: Option<(Subject, Thing)>,
}

/// For each `some` claim: the first thing that meets it, or else the last of its element.
fn witnesses(simulation: &Simulation, claims: &[&Claim]) -> Vec<Option<Subject>> {
    let (world, catalogue) = (simulation.world(), simulation.catalogue());
    let (mut searches, mut left) = (Vec::new(), 0);
    for (place, claim) in claims.iter().enumerate() {
        if let Claim::Some(stated) = claim.plain()
            && let Some(element) = catalogue.element(&stated.element)
            && let Ok(stated) = simulation.state().resolve(catalogue, stated)
        {
            searches.resize(catalogue.id_count(), Search::default());
            searches[usize::from(element.id)].open.push((place, stated));
            left += 1;
        }
    }

    let mut witnesses = vec![None; claims.len()];
    if left == 0 {
        return witnesses;
    }
    let loose = world.loose_things().into_iter().map(|it| (Subject::Thing(it.id), it.element));
    let cells = world.size().bounds().points().map(|it| (Subject::Cell(it), world.element_at(it)));
    for (subject, element) in loose.chain(cells) {
        let Search { open, last } = &mut searches[usize::from(element)];
        let Some((_, wanted)) = open.first() else { continue };
        let thing = world.inspect(subject).map(|inspection| inspection.thing);
        let Some(thing) = thing.filter(|thing| thing.element == wanted.element) else { continue };
        if last.as_ref().is_none_or(|(_, tried)| *tried != thing) {
            let is_met = |(_, stated): &mut (usize, Cow<Thing>)| {
                stated.fields.iter().all(|(name, value)| thing.fields.get(name) == Some(value))
            };
            for (place, _) in open.extract_if(.., is_met) {
                witnesses[place] = Some(subject);
                left -= 1;
            }
        }
        *last = Some((subject, thing));
        if left == 0 {
            break;
        }
    }
    for Search { open, last } in searches {
        for (place, _) in open {
            witnesses[place] = last.as_ref().map(|(subject, _)| *subject);
        }
    }
    witnesses
}
