use proptest::prelude::*;
use tickscope::Simulation;
use tickscope::games::parse;
use tickscope::link::Link;
use tickscope::ruleset::{Log, Subject};
use tickscope::scene::Scene;
use tickscope::text::print;

use crate::arbitrary;
use crate::support::seeded;

/// Drops each line that the game refuses, so that something is left to run.
fn accepted(scene: &Scene) -> Option<Simulation> {
    let mut scene = parse(&print(scene)).unwrap();
    loop {
        match Simulation::of(scene.clone()) {
            Ok(simulation) => return Some(simulation),
            Err(error) if error.line == 0 => return None,
            Err(error) => scene.lines.retain(|line| line.number != error.line),
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn scene_to_text_to_scene_loses_nothing(scene in arbitrary::scene()) {
        prop_assert_eq!(parse(&print(&scene)), Ok(scene));
    }

    #[test]
    fn scene_to_link_to_scene_loses_nothing(scene in arbitrary::scene(), tick in 0..100_000_u32, hash: u64) {
        let link = Link { text: print(&scene), tick, hash };
        let fragment = link.fragment();
        prop_assert!(fragment.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        let opened = Link::read(&fragment).unwrap();
        prop_assert_eq!(parse(&opened.text), Ok(scene));
        prop_assert_eq!(opened, link);
    }

    #[test]
    fn watching_a_run_does_not_change_it(scene in arbitrary::scene()) {
        let Some(mut plain) = accepted(&scene) else { return Ok(()) };
        let mut watched = plain.clone();
        for _ in 0..50 {
            prop_assert_eq!(plain.tick(), watched.tick_logged(&mut Log::keeping(1000, None)));
        }
        watched.draw();
        for cell in watched.world().size().bounds().points() {
            watched.world().inspect(Subject::Cell(cell));
            watched.world().thing_at(cell);
            watched.world().cell_color(cell);
        }
        prop_assert_eq!(plain.observe(), watched.observe());
    }

    #[test]
    fn damaged_text_is_a_scene_or_an_error(scene in arbitrary::scene(), cut: proptest::sample::Index, noise in ".{0,4}") {
        let mut characters: Vec<char> = print(&scene).chars().collect();
        let place = cut.index(characters.len());
        characters.splice(place..=place, noise.chars());
        let text: String = characters.into_iter().collect();
        match parse(&text) {
            Ok(scene) => prop_assert_eq!(parse(&print(&scene)), Ok(scene)),
            Err(error) => prop_assert!(error.line > 0 && !error.cause.is_empty()),
        }
    }
}
