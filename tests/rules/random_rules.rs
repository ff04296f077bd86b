//! Random rules run as a plain interpreter runs them, and damaged ones do no harm.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use tickscope::geometry::Point;
use tickscope::rules::words::WORDS;
use tickscope::ruleset::{Log, Subject, Xorshift};
use tickscope::text::print;
use tickscope::{Simulation, games};

use crate::counter;
use crate::reference::*;
use crate::support::{files_below, project_path, seeded, start};

fn element() -> impl Strategy<Value = usize> + Clone {
    0..ELEMENTS.len()
}

fn search() -> impl Strategy<Value = Search> + Clone {
    (vec(element(), 1..3), 0..PLACES.len()).prop_map(|(elements, place)| Search { elements, place })
}

fn value() -> impl Strategy<Value = Value> + Clone {
    prop_oneof![
        (-2..4).prop_map(Value::Number),
        Just(Value::Mine),
        Just(Value::Counter),
        (0..4).prop_map(Value::Any),
        search().prop_map(Value::Count),
        (0..PLACES.len()).prop_map(Value::Highest),
    ]
}

/// Those that an automaton's table can hold.
fn counting_test() -> BoxedStrategy<Test> {
    let count = (search(), 0..3, 1..4)
        .prop_map(|(search, one, other)| Test::Is(Value::Count(search), one, other));
    prop_oneof![count, search().prop_map(Test::Some)].boxed()
}

fn any_test() -> BoxedStrategy<Test> {
    prop_oneof![
        3 => counting_test(),
        1 => (0..4_u32, 1..5_u32).prop_map(|(below, sides)| Test::Chance(below, sides)),
        2 => (value(), 0..3).prop_map(|(value, least)| Test::AtLeast(value, least)),
        1 => element().prop_map(Test::Beneath),
    ]
    .boxed()
}

fn any_action() -> BoxedStrategy<Action> {
    prop_oneof![
        element().prop_map(Action::Become),
        element().prop_map(Action::TurnIt),
        (search(), element()).prop_map(|(search, element)| Action::TurnEach(search, element)),
        Just(Action::Swap),
        (0..DIRECTIONS).prop_map(Action::Move),
        value().prop_map(Action::Set),
        value().prop_map(Action::AddToIts),
        value().prop_map(Action::Count),
        select(vec![Action::Vanish, Action::Stop]),
    ]
    .boxed()
}

fn block(
    test: BoxedStrategy<Test>,
    action: BoxedStrategy<Action>,
    together: f64,
) -> impl Strategy<Value = Block> {
    let test = (proptest::bool::weighted(0.25), test);
    let actions = vec((action, vec(test.clone(), 0..2)), 1..3);
    let rule = (any::<bool>(), vec(test, 0..3), actions)
        .prop_map(|(is_otherwise, when, actions)| Rule { is_otherwise, when, actions });
    (select(&[0, 2, 3, 4][..]), proptest::bool::weighted(together), vec(rule, 1..4))
        .prop_map(|(element, is_together, rules)| Block { element, is_together, rules })
}

fn blocks() -> impl Strategy<Value = Vec<Block>> {
    let automaton = block(counting_test(), element().prop_map(Action::Become).boxed(), 0.95);
    vec(prop_oneof![block(any_test(), any_action(), 0.4), automaton], 1..5)
}

/// The game's name, and what it calls the reference's first two elements.
const GAMES: [[&str; 3]; 3] =
    [["sandbox", "empty", "wall"], ["megazeux", "space", "solid"], ["zzt", "empty", "solid"]];

fn generator(game: &str, seed: u32) -> Box<dyn FnMut(u32) -> u32> {
    let (mut pascal, mut xorshift) = (seed, Xorshift::new(seed.into()));
    match game {
        "zzt" => Box::new(move |sides| {
            pascal = pascal.wrapping_mul(134_775_813).wrapping_add(1);
            (pascal >> 16) % sides
        }),
        _ => Box::new(move |sides| xorshift.below(sides)),
    }
}

/// In the reference's terms.
fn cell_of(simulation: &Simulation, names: &[&str], cell: Point) -> [Thing; 2] {
    let thing = simulation.world().thing_at(cell);
    let number = |field| thing.fields.whole(field).unwrap_or(0);
    let under = simulation.catalogue().element_by_id(number("under") as u16).unwrap().name;
    [(thing.element, "p"), (under, "under-p")].map(|(name, field)| Thing {
        element: names.iter().position(|known| *known == name).unwrap(),
        p: number(field) as u8,
    })
}

fn gallery_words() -> Vec<Vec<String>> {
    let paths = files_below(&project_path("scenes"), ".scene");
    let texts = paths.iter().map(|path| std::fs::read_to_string(path).unwrap());
    let texts = texts.filter(|text| text.contains("\nelement ") || text.contains("\nchange "));
    let declared = |text: String| {
        let scene = games::parse(&text).unwrap();
        let own = scene.catalogue.elements.iter().rev().take(5).enumerate();
        let puts: String =
            own.map(|(x, element)| format!("put {x} 1 {}\n", element.name)).collect();
        format!("{}size 6 4\n{puts}at 1 click 1 1", print(&scene.declarations()))
    };
    texts
        .map(|text| declared(text).replace(',', " ,").split(' ').map(String::from).collect())
        .collect()
}

const QUIET_TESTS: [&str; 9] = [
    "chance 1 in 2",
    "not chance k in 3",
    "rolled at-least k",
    "not rolled is 1 or range",
    "beneath is ice",
    "not beneath is ice color 3",
    "range at-most delay",
    "not param is 0 or k",
    "n at-most 50",
];
const QUIET_ACTIONS: [&str; 9] = [
    "add 1 to range",
    "add -3 to delay",
    "set range k plus delay",
    "set param 300 if chance 1 in 9",
    "add 77 to param",
    "roll k plus 1",
    "add rolled to n",
    "turn it into floor",
    "stop",
];

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn in_each_game_rules_run_as_a_plain_interpreter_runs_them_explained_or_not(
        blocks in blocks(),
        [game, empty, wall] in select(&GAMES[..]),
        (width, height, wraps) in (1..12, 1..8, any::<bool>()),
        seed in 1..1000_u32,
    ) {
        let (wraps, names) = (wraps && game == "sandbox", [&[empty, wall], &ELEMENTS[2..]].concat());
        let mut dice = Xorshift::new(u64::from(seed) + 1000);
        let mut cell = |_| [Thing { element: dice.below(5) as usize, p: 0 }, Thing::default()];
        let cells = (0..width * height).map(&mut cell).collect();
        let mut world = World { width, wraps, cells, counter: 0, roll: generator(game, seed) };

        let mut scene = format!("game {game}
seed {seed}
size {width} {height}
");
        scene += if wraps { "set edges wrap
" } else if game == "zzt" { "no-player
" } else { "" };
        scene += &blocks.iter().map(Block::to_string).collect::<String>().replace("wall", wall);
        scene += DECLARATIONS;
        let point = |index| Point::new(index % width, index / width);
        for (Point { x, y }, cell) in (0..).map(point).zip(&world.cells) {
            scene += &format!("put {x} {y} {}
", names[cell[0].element]);
        }
        let mut simulation = start(&scene);
        let mut explained = simulation.clone();
        for tick in 1..=5 {
            world.tick(&blocks);
            simulation.tick().unwrap();
            let room = if tick % 2 == 0 { 40 } else { 9999 };
            explained.tick_logged(&mut Log::keeping(room, None)).unwrap();
            for (at, cell) in (0..).map(point).zip(&world.cells) {
                let actual = cell_of(&simulation, &names, at);
                prop_assert_eq!(actual, *cell, "tick {}, {:?}
{}", tick, at, scene);
            }
            prop_assert_eq!(counter(&simulation, "n"), world.counter);
            prop_assert_eq!(explained.hash(), simulation.hash());
        }
    }

    /// An explained tick takes no shortcut.
    #[test]
    fn a_shortcut_changes_no_result(
        rules in vec((select(&["", "otherwise "][..]), vec(select(&QUIET_TESTS[..]), 1..3), vec(select(&QUIET_ACTIONS[..]), 1..3)), 1..6),
    ) {
        let rules = rules.iter().map(|(otherwise, tests, actions)| {
            format!("{otherwise}when {}, {}\n", tests.join(" and "), actions.join(", "))
        });
        let mut quick = start(&format!(
            "game megazeux\nsize 70 2\nfill bear\nrect 9 0 30 1 bear under ice\noption k 2\nat 3 set k 0\n\
             counter n\nchange bear instead\nroll 5\n{}end",
            rules.collect::<String>()
        ));
        let mut explained = quick.clone();
        for _ in 0..6 {
            quick.tick().unwrap();
            explained.tick_logged(&mut Log::of_kinds(1, |_| false)).unwrap();
            prop_assert_eq!(quick.hash(), explained.hash());
        }
    }

    #[test]
    fn damaged_rules_are_refused_in_their_place_or_else_run(
        mut words in select(gallery_words()),
        damage in vec((any::<Index>(), any::<Index>(), 0..4), 1..3),
    ) {
        for (place, other, sort) in damage {
            let word = match sort {
                0 => String::new(),
                1 => other.get(WORDS).word.into(),
                2 => other.get(&["0", "-1", "255", "2147483647", "-2147483648", "\"", "#", "é", ",\n"]).to_string(),
                _ => other.get(&words).clone(),
            };
            *place.get_mut(&mut words[2..]) = word;
        }
        let text = words.join(" ");
        match Simulation::parse(&text) {
            Err(error) => prop_assert!((1..=text.lines().count() as u32).contains(&error.line), "{error}"),
            Ok(mut simulation) => {
                prop_assert_eq!(&games::parse(&simulation.to_scene()).unwrap(), simulation.scene());
                let mut log = Log::keeping(200, None);
                let _ = (0..3).try_for_each(|_| simulation.tick_logged(&mut log));
                prop_assert!(log.into_events().iter().all(|event| !event.sentence().is_empty()));
                prop_assert!(simulation.world().inspect(Subject::Cell(Point::new(1, 1))).is_some());
                simulation.draw();
            }
        }
    }
}
