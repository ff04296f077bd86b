//! `option` and `scatter`, which every game has.

use tickscope::Simulation;
use tickscope::games::parse;
use tickscope::geometry::Point;
use tickscope::text::print;

const LIONS: &str = "game zzt\nlegend L lion p1 intelligence\nboard\n@......L\n....L...\nend\n";
const INTELLIGENCE: &str = "option intelligence 2 from 0 to 8\n";

fn hash_at(scene: &str, tick: u32) -> u64 {
    let mut simulation = Simulation::parse(scene).unwrap();
    simulation.run_to(tick).unwrap();
    simulation.hash()
}

fn cells_with(scene: &str, element: &str) -> Vec<Point> {
    let simulation = Simulation::parse(scene).unwrap();
    let (world, id) = (simulation.world(), simulation.catalogue().element(element).unwrap().id);
    world.size().bounds().points().filter(|&cell| world.element_at(cell) == id).collect()
}

fn refusal(scene: &str) -> String {
    Simulation::parse(scene).err().expect("a refusal").to_string()
}

#[test]
fn an_option_runs_as_its_number_would_wherever_it_is_declared_or_set() {
    let plain = |number| hash_at(&LIONS.replace("intelligence", number), 30);
    assert_ne!(plain("2"), plain("8"));
    assert_eq!(hash_at(&format!("{LIONS}{INTELLIGENCE}"), 30), plain("2"));
    assert_eq!(hash_at(&format!("{LIONS}set intelligence 8\n{INTELLIGENCE}"), 30), plain("8"));
}

#[test]
fn a_timed_edit_takes_the_value_that_the_option_has_then() {
    let scene =
        |p1| format!("{LIONS}{INTELLIGENCE}at 3 set intelligence 7\nat 4 put 1 1 lion p1 {p1}");
    assert_eq!(hash_at(&scene("intelligence"), 4), hash_at(&scene("7"), 4));
    assert_ne!(hash_at(&scene("intelligence"), 4), hash_at(&scene("2"), 4));
}

#[test]
fn options_and_scatter_print_as_they_read() {
    let text =
        "game zzt\noption share 5 from 0 to 100\noption wild on\nscatter lion p1 share share\n";
    assert_eq!(print(&parse(text).unwrap()), text);
}

#[test]
fn a_wrong_option_is_refused_with_its_line() {
    for (lines, expected) in [
        ("option a 9 from 0 to 8", "line 2"),
        ("option a 1\noption a 2", "there is a setting named \"a\" already"),
        ("option health 1", "there is a setting named \"health\" already"),
        ("option 9lives 1", "starting with a letter"),
        ("option a 300\nput 1 1 lion p1 a", "a is 300, and p1 goes from 0 to 255"),
        ("option a 1 from 0 to 8\nset a 9", "line 3"),
    ] {
        let error = refusal(&format!("game zzt\n{lines}"));
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn scatter_fills_exactly_its_share_of_the_empty_cells_in_every_game() {
    for (game, wall, thing) in [("megazeux", "solid", "tree"), ("spelunky", "ladder", "brick")] {
        let scene = |share| {
            format!("game {game}\nsize 20 11\nrect 0 0 20 1 {wall}\nscatter {thing} {share}")
        };
        for share in [0, 1, 37, 100] {
            assert_eq!(cells_with(&scene(share), thing).len(), 2 * share, "{game}, {share}");
            assert_eq!(cells_with(&scene(share), wall).len(), 20);
        }
    }
    let lions = cells_with("game zzt\nsize 11 1\nput 0 0 player\nscatter lion 30", "lion");
    assert_eq!(lions.len(), 3);
}

#[test]
fn a_higher_share_only_adds_and_another_seed_picks_other_cells() {
    let trees = |seed, share| {
        cells_with(&format!("game megazeux\nseed {seed}\nsize 20 20\nscatter tree {share}"), "tree")
    };
    let more = trees(1, 60);
    assert!(trees(1, 40).iter().all(|cell| more.contains(cell)));
    assert_ne!(trees(2, 60), more);
}

#[test]
fn scatter_leaves_the_games_generator_alone() {
    let start = "game megazeux\nseed 5\nsize 9 9\n";
    let forest = "fill tree\nput 4 4 fire\n";
    let scattered = format!("{start}scatter tree 100\nput 4 4 fire\n");
    assert_eq!(hash_at(&scattered, 200), hash_at(&format!("{start}{forest}"), 200));
}
