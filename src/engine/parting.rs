//! How far two scenes run alike.

use super::schedule::Schedule;
use crate::scene::{Scene, Statement, Tick};

/// The first tick at which two scenes can be in different states, if there is one.
pub fn parting(one: &Scene, other: &Scene) -> Option<Tick> {
    parting_by(one, other, &|_| true)
}

/// As if both scenes had only the lines that count.
pub(super) fn parting_by(
    one: &Scene,
    other: &Scene,
    counts: &dyn Fn(&Statement) -> bool,
) -> Option<Tick> {
    let difference = |one, other| first_difference(one, other, counts);
    if one.catalogue.name != other.catalogue.name
        || one.seed() != other.seed()
        || difference(set_up(one), set_up(other)).is_some()
    {
        return Some(0);
    }
    let [one, other] = [one, other].map(|scene| Schedule::of(scene).statements(scene));
    let pairs =
        [(one.inputs, other.inputs), (one.choices, other.choices), (one.edits, other.edits)];
    pairs.into_iter().filter_map(|(one, other)| difference(one, other)).min()
}

/// The earlier tick of the first two lines that are unlike. The set-up's lines have tick 0.
fn first_difference(
    one: Vec<&Statement>,
    other: Vec<&Statement>,
    counts: &dyn Fn(&Statement) -> bool,
) -> Option<Tick> {
    let [mut one, mut other] = [one, other].map(|all| all.into_iter().filter(|line| counts(line)));
    loop {
        let pair = [one.next(), other.next()];
        if pair[0] != pair[1] || pair[0].is_none() {
            return pair.into_iter().flatten().map(|line| line.tick().unwrap_or(0)).min();
        }
    }
}

fn set_up(scene: &Scene) -> Vec<&Statement> {
    use Statement::{
        Autoplay, Brush, Callout, Comment, Embed, NotesUntil, Seed, Show, Sound, Title, Toggles,
    };
    let is_aside = |line: &Statement| {
        matches!(line, Callout(_) | Brush(_) | Sound | Embed(_))
            || matches!(
                line,
                Comment(_) | Title(_) | Seed(_) | Toggles(_) | NotesUntil(_) | Show(_) | Autoplay
            )
    };
    scene.statements().filter(|line| line.tick().is_none() && !is_aside(line)).collect()
}
