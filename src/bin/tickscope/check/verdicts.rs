//! Runs one example, and says what does not hold and where that is written.

use tickscope::lab::claims::{self, Verdict};
use tickscope::link::Link;
use tickscope::scene::SceneError;
use tickscope::{Simulation, games};

use super::page::Example;
use super::traced::{Place, Traced};
use crate::failure::Failure;
use crate::gallery;

#[derive(Default)]
pub struct Findings {
    pub met: usize,
    pub failures: Vec<String>,
    /// That the claims are not about the game's own rules.
    pub warning: Option<String>,
}

pub fn check(example: &Example) -> Result<Findings, Failure> {
    match example {
        Example::Text(text) if !gallery::is_any_link(text) => check_text(text),
        Example::Text(link) | Example::Link(link) | Example::File(link) => check_link(link),
        Example::Fault(place, cause) => Err(Failure::of(place, cause)),
    }
}

fn check_text(text: &Traced) -> Result<Findings, Failure> {
    let places = text.line_places();
    let place_of = |line: u32| {
        let place = places.get(line.saturating_sub(1) as usize).or(places.last());
        place.copied().unwrap_or(text.place(0))
    };
    check_claims(text, place_of).map_err(|error| {
        let (line, column, cause) = (error.line, error.column, error.into_cause());
        Failure::of(format!("{}:{column}", place_of(line)), cause)
    })
}

/// A packed link also claims that its tick is as its author saw it.
fn check_link(text: &Traced) -> Result<Findings, Failure> {
    let place = text.place(text.len() - text.trim_start().len());
    let in_link = |error| Failure::of(place, format!("in this link, {error}"));
    if let Some(opened) = gallery::open(text) {
        let opened = opened.map_err(|cause| Failure::of(place, cause))?;
        return match opened.notice {
            Some(notice) => Err(Failure::of(place, notice)),
            None => check_claims(&opened.text, |_| place).map_err(in_link),
        };
    }
    let Link { text, tick, hash } = Link::read(text).map_err(|error| Failure::of(place, error))?;
    let mut findings = check_claims(&text, |_| place).map_err(in_link)?;

    let mut simulation = Simulation::parse(&text).map_err(in_link)?;
    // A link may be to the very tick in which its run stopped.
    let _ = simulation.run_to(tick);
    if simulation.hash() != hash {
        findings
            .failures
            .push(format!("{place}: tick {tick} is not as it was when this link was made"));
    }
    Ok(findings)
}

fn check_claims<'a>(
    scene: &str,
    place_of: impl Fn(u32) -> &'a Place,
) -> Result<Findings, SceneError> {
    let scene = games::parse(scene)?;
    let first = place_of(1);
    let warning = Simulation::of(scene.clone())?.rules_warning();
    let warning = warning.map(|warning| format!("{first}: {warning}"));
    let mut findings = Findings { warning, ..Findings::default() };
    for Verdict { line, tick, expected, actual, met, .. } in claims::check(scene)? {
        if met {
            findings.met += 1;
        } else {
            let place = place_of(line);
            findings
                .failures
                .push(format!("{place}: at tick {tick}, expected {expected}, actual {actual}"));
        }
    }
    Ok(findings)
}
