//! Runs one example, and says what does not hold and where that is written.

use tickscope::lab::claims::{self, Verdict};
use tickscope::link::Link;
use tickscope::scene::SceneError;
use tickscope::{Simulation, games};

use super::page::{Example, Source};
use super::report::{FailedClaim, Findings, Note};
use super::traced::{Place, Traced};
use crate::gallery;

/// A note is large, and an error is rare.
type Outcome = Result<Findings, Box<Note>>;

pub fn check(Example { source, shape }: &Example) -> Outcome {
    let shape = shape.as_ref();
    match source {
        Source::Text(text) if !gallery::is_any_link(text) => check_text(text, shape),
        Source::Text(link) | Source::Link(link) | Source::File(link) => {
            check_link(link, shape.map_or("", |lines| lines))
        }
        Source::Fault(place, cause) => Err(Note::at(place, cause).into()),
    }
}

fn check_text(text: &Traced, shape: Option<&Traced>) -> Outcome {
    let mut text = text.clone();
    shape.into_iter().for_each(|lines| text.append(lines));
    let places = text.line_places();
    let place_of = |line: u32| {
        let place = places.get(line.saturating_sub(1) as usize).or(places.last());
        place.copied().unwrap_or(text.place(0))
    };
    check_claims(&text, place_of).map_err(|error| {
        let note = Note::at(place_of(error.line), &error.cause);
        Note { column: Some(error.column), ..note }.into()
    })
}

/// A packed link also claims that its tick is as its author saw it.
fn check_link(text: &Traced, shape: &str) -> Outcome {
    let place = text.place(text.len() - text.trim_start().len());
    let in_link = |error| Box::new(Note::at(place, format!("in this link, {error}")));
    let check = |scene: &str| check_claims(&[scene, shape].concat(), |_| place).map_err(in_link);
    if let Some(opened) = gallery::open(text) {
        let opened = opened.map_err(|cause| Note::at(place, cause))?;
        return match opened.notice {
            Some(notice) => Err(Note::at(place, notice).into()),
            None => check(&opened.text),
        };
    }
    let Link { text, tick, hash } = Link::read(text).map_err(|error| Note::at(place, error))?;
    let mut findings = check(&text)?;

    let mut simulation = Simulation::parse(&text).map_err(in_link)?;
    // A link may be to the very tick in which its run stopped.
    let _ = simulation.run_to(tick);
    if simulation.hash() != hash {
        let cause = format!("tick {tick} is not as it was when this link was made");
        findings.failures.push(Note::at(place, cause));
    }
    Ok(findings)
}

fn check_claims<'a>(
    scene: &str,
    place_of: impl Fn(u32) -> &'a Place,
) -> Result<Findings, SceneError> {
    let scene = games::parse(scene)?;
    let warning = Simulation::of(scene.clone())?.rules_warning();
    let warning = warning.map(|warning| Note::at(place_of(1), warning));
    let mut findings = Findings { warning, ..Findings::default() };
    for Verdict { line, tick, expected, actual, met, .. } in claims::check(scene)? {
        if met {
            findings.met += 1;
        } else {
            let message = format!("at tick {tick}, expected {expected}, actual {actual}");
            let claim = Some(FailedClaim { tick, expected, actual });
            findings.failures.push(Note { claim, ..Note::at(place_of(line), message) });
        }
    }
    Ok(findings)
}
