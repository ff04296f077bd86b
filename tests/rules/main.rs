//! The written rules, in the sandbox. Each game's tests hold its own side of them.

#[path = "../support/mod.rs"]
mod support;

mod drawing;
mod explanations;
mod golly;
mod meaning;
mod mistakes;
mod random_rules;
mod reference;
mod text;
mod time;

use tickscope::Simulation;
use tickscope::geometry::Point;
use tickscope::ruleset::Reading;

/// A sandbox with these rules and rows. A row's letter is the element with that initial.
#[track_caller]
fn sandbox(rules: &str, rows: &str) -> Simulation {
    let names = rules.lines().filter_map(|line| line.trim().strip_prefix("element "));
    let legend =
        |name: &str| format!("legend {} {}\n", &name[..1], name.split(' ').next().unwrap());
    let legends: String = names.map(legend).collect();
    let rows = rows.replace(' ', "\n");
    support::start(&format!("game sandbox\nlegend # wall\n{legends}board\n{rows}\nend\n{rules}"))
}

#[track_caller]
fn after(ticks: u32, rules: &str, rows: &str) -> Simulation {
    let mut simulation = sandbox(rules, rows);
    simulation.run_to(ticks).unwrap();
    simulation
}

/// The rows as [`sandbox`] takes them.
fn rows(simulation: &Simulation) -> String {
    let (world, elements) = (simulation.world(), &simulation.catalogue().elements);
    let symbol = |x, y| match world.element_at(Point::new(x, y)) {
        0 => '.',
        1 => '#',
        id => elements[usize::from(id)].name.chars().next().unwrap(),
    };
    let row = |y| (0..world.size().width).map(|x| symbol(x, y)).collect::<String>();
    (0..world.size().height).map(row).collect::<Vec<_>>().join(" ")
}

/// As a `legend` line would have it.
fn thing(simulation: &Simulation, x: i32, y: i32) -> String {
    let thing = simulation.world().thing_at(Point::new(x, y));
    tickscope::text::write_thing(simulation.catalogue(), &thing)
}

#[track_caller]
fn counter(simulation: &Simulation, name: &str) -> i32 {
    let Reading::Whole(number) = simulation.world().counter(name) else { panic!("{name}") };
    number
}
