//! Things placed where play could not put them.

use tickscope::Simulation;
use tickscope::games::spelunky::GAME;

use crate::room;
use crate::support::{run, start};

fn things() -> impl Iterator<Item = &'static str> {
    let things = GAME.elements.iter().filter(|it| it.loose && it.name != "player");
    things.map(|element| element.name.as_str())
}

#[test]
fn any_thing_runs_in_a_wall_and_in_a_corner() {
    for thing in things() {
        let lines = format!("put 4 7 {thing}\nput 0 0 {thing}\nput 17 7 {thing}\nput 4 5 player");
        assert_eq!(run(&room(&lines), 60).now(), 60, "{thing}");
    }
}

#[test]
fn a_thing_outside_the_room_is_refused_with_its_line() {
    for thing in things() {
        let error = Simulation::parse(&room(&format!("put 1 1 {thing} x 900 y 20")))
            .err()
            .unwrap()
            .to_string();
        assert!(error.contains("line 4") && error.contains("outside the room"), "{error}");
    }
}

#[test]
fn a_thousand_in_one_cell_run_or_stop_with_the_reason() {
    for thing in
        ["push-block", "boulder", "falling-platform", "rope-piece", "web", "ufo", "gold-bar"]
    {
        let heap = format!("put 4 3 {thing}\n").repeat(1000);
        let mut simulation = start(&room(&format!("{heap}put 4 5 player\nput 4 3 rock vy 3")));
        if let Err(stop) = simulation.run_to(2) {
            assert!(stop.to_string().contains("heaped together"), "{thing}: {stop}");
        }
    }
}
