//! Boards that no editor would make: any ID, colour and param in both layers, with any keys.

use proptest::collection::vec;
use proptest::prelude::*;
use tickscope::Simulation;
use tickscope::catalogue::Kind;
use tickscope::games::megazeux::{GAME, thing_of};
use tickscope::geometry::{Point, Size};
use tickscope::ruleset::{Event, EventKind, Log, Subject};
use tickscope::scene::{Edit, Keys, Scene, Statement, Thing};

use crate::cell;
use crate::support::seeded;

const TICKS: u32 = 60;

pub fn layer(blank_weight: u32) -> impl Strategy<Value = [u8; 3]> {
    let id = prop_oneof![10 => 0..98u8, 1 => 122..128u8];
    let color = prop_oneof![any::<u8>(), Just(6)];
    let param = prop_oneof![any::<u8>(), 0..16u8];
    prop_oneof![blank_weight => Just([0, 7, 0]), 2 => (id, color, param).prop_map(<[u8; 3]>::from)]
}

fn setting() -> impl Strategy<Value = Edit> {
    (0..GAME.settings.len(), 0..300i32).prop_map(|(index, number)| {
        let field = GAME.settings[index].field;
        let number = match field.kind {
            Kind::Whole(least, most) => number.clamp(least, most),
            Kind::Choice(words) => number % words.len() as i32,
            _ => number % 2,
        };
        Edit::Set(field.name, number.into())
    })
}

prop_compose! {
    pub fn scene()(
        seed: u64,
        size in (1..12, 1..9).prop_map(|(width, height)| Size::new(width, height)),
        cells in vec((layer(2), layer(6)), 11 * 8),
        player in proptest::option::weighted(0.9, (0..12, 0..9)),
        settings in vec(setting(), 0..12),
        keys in vec(vec(0..GAME.keys.len(), 0..3), TICKS as usize),
    ) -> Scene {
        let mut scene = Scene::new(&GAME);
        scene.push(Statement::Seed(seed));
        scene.push(Statement::Size(size));
        for (point, (top, under)) in size.bounds().points().zip(cells) {
            scene.push_edit(Edit::Put(point, thing_of(top, under).unwrap()));
        }
        if let Some((x, y)) = player {
            let point = Point::new(x % size.width, y % size.height);
            scene.push_edit(Edit::Put(point, Thing::new("player")));
        }
        let supplies = ["ammo", "high-bombs"].map(|counter| Edit::Set(counter.into(), 9.into()));
        supplies.into_iter().chain(settings).for_each(|edit| scene.push_edit(edit));
        for (tick, keys) in (1..).zip(keys) {
            scene.push(Statement::Input(tick, keys.into_iter().fold(Keys::NONE, Keys::with)));
        }
        scene
    }
}

fn concerns(event: &Event, point: Point) -> bool {
    event.subject == Subject::Cell(point) || event.kind == EventKind::Move(point)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_board_runs_and_draws(scene in scene()) {
        let mut simulation = Simulation::of(scene).unwrap();
        let had_player = simulation.world().has_player();
        let outcome = simulation.run_to(TICKS);
        simulation.draw();
        prop_assert!(outcome.is_ok() || simulation.stopped().unwrap().0.contains("MegaZeux would"));
        prop_assert!(!had_player || simulation.count("player") > 0);
    }

    #[test]
    fn every_change_is_explained_and_explaining_changes_nothing(scene in scene()) {
        let mut plain = Simulation::of(scene).unwrap();
        let mut explained = plain.clone();
        while plain.now() < TICKS && plain.stopped().is_none() {
            let mut log = Log::keeping(usize::MAX, None);
            let _ = explained.tick_logged(&mut log);
            let events = log.into_events();
            for point in plain.world().size().bounds().points() {
                let [before, after] = [&plain, &explained].map(|run| cell(run, point.x, point.y));
                let is_explained = events.iter().any(|event| concerns(event, point));
                prop_assert!(before == after || is_explained, "{point:?}: {before:?}, {after:?}");
            }
            for sentence in events.iter().map(Event::sentence) {
                prop_assert!(sentence.starts_with(char::is_uppercase), "{sentence}");
                prop_assert!(sentence.ends_with(['.', '"']), "{sentence}");
            }
            let _ = plain.tick();
            prop_assert_eq!(plain.hash(), explained.hash());
        }
    }
}
