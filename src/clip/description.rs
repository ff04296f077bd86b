//! A clip in words, for readers who cannot see it.

use std::cmp::Reverse;

use super::Span;
use crate::engine::Simulation;
use crate::scene::Statement;
use crate::text::{printable, tidy};

/// A screen reader cannot skim alt text, so no further sentence is begun past this length.
const ENOUGH_LETTERS: usize = 200;
const MOST_CHANGES: usize = 3;

/// The simulation is at the span's first tick.
pub(super) fn alt_text(simulation: &Simulation, span: Span, final_counts: &[u64]) -> String {
    let (scene, catalogue) = (simulation.scene(), simulation.catalogue());
    let kind = if span.last > span.first { "animation" } else { "board" };
    let mut text = match scene.title().filter(|title| !title.is_empty()) {
        Some(title) => sentence(&format!("{} {kind}: {title}", catalogue.label)),
        None => format!("{} {kind}.", catalogue.label),
    };
    let mut details = captions(simulation, span);
    if details.is_empty() {
        details = changes(simulation, final_counts);
    }
    for detail in details {
        if text.chars().count() < ENOUGH_LETTERS {
            text = format!("{text} {}", sentence(&detail));
        }
    }
    printable(&tidy(&text))
}

fn captions(simulation: &Simulation, Span { first, last }: Span) -> Vec<String> {
    let scene = simulation.scene();
    let later = scene.statements().filter_map(|statement| match statement {
        Statement::Note(tick, text) if first < *tick && *tick <= last => Some((*tick, &**text)),
        _ => None,
    });
    let opening = scene.caption_at(first).map(|text| (first, text));
    let mut notes: Vec<_> = later.chain(opening).filter(|(_, text)| !text.is_empty()).collect();
    notes.sort_by_key(|&(tick, _)| tick);
    notes.into_iter().map(|(_, text)| text.to_owned()).collect()
}

/// The elements whose numbers change most.
fn changes(simulation: &Simulation, final_counts: &[u64]) -> Vec<String> {
    let (catalogue, counts) = (simulation.catalogue(), simulation.counts_by_id());
    let elements = catalogue.elements.iter().filter(|element| element.name != catalogue.empty);
    let mut changes: Vec<_> = elements
        .map(|element| (element.label, usize::from(element.id)))
        .map(|(label, id)| (label, counts[id], final_counts[id]))
        .filter(|(_, before, after)| before != after)
        .collect();
    changes.sort_by_key(|&(_, before, after)| Reverse(before.abs_diff(after)));
    let largest = changes.into_iter().take(MOST_CHANGES);
    largest.map(|(label, before, after)| format!("{label} goes from {before} to {after}")).collect()
}

fn sentence(text: &str) -> String {
    let is_ended = text.trim_end_matches(['"', '”', ')']).ends_with(['.', '!', '?', '…']);
    if is_ended { text.into() } else { format!("{text}.") }
}
