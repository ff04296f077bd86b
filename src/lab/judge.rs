//! Tests one claim against one state. Every build has this, and a small one words nothing.

use crate::catalogue::Catalogue;
use crate::engine::Simulation;
use crate::geometry::Point;
use crate::ruleset::{LooseThing, Reading, Subject};
use crate::scene::{Claim, Thing};
use crate::text::{tidy, wording, write_thing};

/// What is so, for a claim on a counter that only a player has.
pub(super) const NO_PLAYER: &str = "there is no player";

/// What is so in this run, in words, and whether that meets the claim.
pub fn judge(simulation: &Simulation, claim: &Claim) -> (String, bool) {
    let world = simulation.world();
    match claim {
        Claim::Count(element, bound, stated) => {
            let count = simulation.count(element);
            (wording!("{count}"), bound.admits(count, *stated))
        }
        Claim::Cell(cell, stated) => {
            judge_things(simulation, stated, subjects_in(simulation, *cell))
        }
        Claim::Some(stated) => judge_things(simulation, stated, subjects_of(simulation, stated)),
        Claim::Counter(name, ..) | Claim::Reads(name, _)
            if is_players(simulation, name) && !world.has_player() =>
        {
            (NO_PLAYER.into(), false)
        }
        Claim::Counter(name, bound, stated) => {
            let reading = world.counter(name);
            let number = match reading {
                Reading::Whole(number) => Some(number),
                Reading::Switch(on) => Some(on.into()),
                Reading::Text(_) => None,
            };
            (
                wording!("{}", describe(&reading)),
                number.is_some_and(|number| bound.admits(number.into(), *stated)),
            )
        }
        Claim::Reads(name, stated) => {
            let actual = describe(&world.counter(name));
            let met = actual.eq_ignore_ascii_case(stated);
            (actual, met)
        }
        #[cfg(feature = "robotic")]
        Claim::String(name, stated) => {
            let actual = match world.counter(name) {
                Reading::Text(text) => text,
                number => describe(&number),
            };
            (format!("\"{actual}\""), actual == crate::screen::cp437::decode(stated))
        }
        Claim::Message(stated) => {
            let message = tidy(&world.message());
            let met = message == *stated || message == stated.trim_matches(['"', '“', '”']);
            (if message.is_empty() { "no message".into() } else { wording!("\"{message}\"") }, met)
        }
        Claim::Chance(claim, _) => judge(simulation, claim),
        Claim::Sound(stated) => {
            (wording!("{}", describe_sounds(world.sounds())), world.sounds().contains(stated))
        }
    }
}

/// The game's own counters are the player's. Those that a scene declares are not.
fn is_players(simulation: &Simulation, counter: &str) -> bool {
    simulation.game().counters.iter().any(|own| own.name == counter)
}

fn describe(reading: &Reading) -> String {
    match reading {
        Reading::Whole(number) => number.to_string(),
        Reading::Switch(on) => if *on { "on" } else { "off" }.into(),
        Reading::Text(text) if text.is_empty() => "none".into(),
        Reading::Text(text) => tidy(text),
    }
}

fn describe_sounds(sounds: &[u16]) -> String {
    let played: Vec<String> = sounds.iter().map(|sound| format!("sound {sound}")).collect();
    if played.is_empty() { "no sound".into() } else { played.join(", ") }
}

fn subjects_in(simulation: &Simulation, cell: Point) -> Vec<Subject> {
    let size = simulation.catalogue().cell;
    let is_inside = |thing: &LooseThing| {
        let (x, y) =
            (thing.bounds.x + thing.bounds.width / 2, thing.bounds.y + thing.bounds.height / 2);
        Point::new(x.div_euclid(size.width), y.div_euclid(size.height)) == cell
    };
    let loose = simulation.world().loose_things().into_iter().filter(is_inside);
    let on_board = simulation.world().size().bounds().contains(cell);
    loose
        .map(|thing| Subject::Thing(thing.id))
        .chain(on_board.then_some(Subject::Cell(cell)))
        .collect()
}

fn subjects_of(simulation: &Simulation, stated: &Thing) -> Vec<Subject> {
    let world = simulation.world();
    let id = simulation.catalogue().element(&stated.element).map(|element| element.id);
    let loose = world.loose_things().into_iter().filter(|thing| Some(thing.element) == id);
    let cells = world.size().bounds().points().filter(|&cell| Some(world.element_at(cell)) == id);
    loose.map(|thing| Subject::Thing(thing.id)).chain(cells.map(Subject::Cell)).collect()
}

/// Met if any of the subjects is the stated thing. Otherwise the closest is described.
pub(super) fn judge_things(
    simulation: &Simulation,
    stated: &Thing,
    subjects: Vec<Subject>,
) -> (String, bool) {
    let stated = match simulation.state().resolve(simulation.catalogue(), stated) {
        Ok(stated) => stated,
        Err(refusal) => return (refusal.0, false),
    };
    let mut closest: Option<Thing> = None;
    for inspection in subjects.into_iter().filter_map(|subject| simulation.world().inspect(subject))
    {
        let mut actual = Thing::new(inspection.thing.element);
        for (name, _) in &stated.fields.0 {
            if let Some(value) = inspection.thing.fields.get(name) {
                actual.fields.set(*name, value.clone());
            }
        }
        if actual == *stated {
            return (wording!("{}", write_thing(simulation.catalogue(), &actual)), true);
        }
        if closest.is_none() || actual.element == stated.element {
            closest = Some(actual);
        }
    }
    (wording!("{}", describe_miss(simulation.catalogue(), &stated, closest)), false)
}

fn describe_miss(catalogue: &Catalogue, stated: &Thing, closest: Option<Thing>) -> String {
    closest.map_or_else(|| format!("no {}", stated.element), |thing| write_thing(catalogue, &thing))
}
