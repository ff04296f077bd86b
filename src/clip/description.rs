//! A clip in words, for readers who cannot see it.

use std::cmp::Reverse;

use super::Span;
use crate::engine::Simulation;
use crate::ruleset::Window;
use crate::text::{printable, tidy};

/// A screen reader cannot skim alt text, so no further sentence is begun past this length.
const ENOUGH_LETTERS: usize = 200;
const MOST_CHANGES: usize = 3;

/// What is known only once a clip's ticks have been played.
pub(super) struct Ending {
    board: usize,
    counts: Vec<u64>,
    first_window: Option<Window>,
}

impl Ending {
    pub fn of(simulation: &Simulation, first_window: Option<&Window>) -> Self {
        Self {
            board: simulation.world().board_index(),
            counts: simulation.counts_by_id(),
            first_window: first_window.cloned(),
        }
    }
}

/// The simulation is at the span's first tick.
pub(super) fn alt_text(simulation: &Simulation, span: Span, ending: &Ending) -> String {
    let (scene, catalogue) = (simulation.scene(), simulation.catalogue());
    let kind = if span.last > span.first { "animation" } else { "board" };
    let mut text = match scene.title().filter(|title| !title.is_empty()) {
        Some(title) => sentence(&format!("{} {kind}: {title}", catalogue.label)),
        None => format!("{} {kind}.", catalogue.label),
    };
    let mut details = captions(simulation, span);
    if details.is_empty() {
        details.extend(ending.first_window.iter().filter(|_| span.last > span.first).map(quote));
        if ending.board == simulation.world().board_index() {
            details.extend(changes(simulation, &ending.counts));
        } else {
            details.push("The player goes to another board".into());
        }
    }
    for detail in details {
        if text.chars().count() < ENOUGH_LETTERS {
            text = format!("{text} {}", sentence(&detail));
        }
    }
    if let Some(warning) = simulation.rules_warning() {
        text = format!("{text} {warning}");
    }
    printable(&tidy(&text))
}

fn captions(simulation: &Simulation, Span { first, last }: Span) -> Vec<String> {
    let scene = simulation.scene();
    // An early note may tell of what this run never comes to.
    if !scene.notes_hold_at(last) {
        return Vec::new();
    }
    let later = scene.notes().filter(|&(tick, _)| first < tick && tick <= last);
    let opening = scene.caption_at(first).map(|text| (first, text));
    let mut notes: Vec<_> = later.chain(opening).filter(|(_, text)| !text.is_empty()).collect();
    notes.sort_by_key(|&(tick, _)| tick);
    notes.into_iter().map(|(_, text)| without_links(text)).collect()
}

/// A caption's `[[Page|words]]` as its words, as `www/callouts/links.ts` reads them.
pub(super) fn without_links(caption: &str) -> String {
    let mut plain = String::new();
    for part in caption.split_inclusive("]]") {
        let link = part.strip_suffix("]]").and_then(|start| start.rsplit_once("[["));
        match link.filter(|(_, link)| {
            !link.is_empty() && !link.starts_with('|') && !link.contains(['[', ']'])
        }) {
            Some((before, link)) => {
                let (page, words) = link.split_once('|').unwrap_or((link, ""));
                plain.extend([before, if words.is_empty() { page } else { words }]);
            }
            None => plain += part,
        }
    }
    plain
}

fn quote(window: &Window) -> String {
    let lines: Vec<&str> = window.lines.iter().map(|line| &*line.text).collect();
    let text = tidy(&lines.join(" "));
    match text.char_indices().nth(ENOUGH_LETTERS) {
        Some((end, _)) => format!("A window says: \"{}…\"", &text[..end]),
        None => format!("A window says: \"{text}\""),
    }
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
