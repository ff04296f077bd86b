//! Each kind's numbers, as settings.

use std::collections::BTreeSet;

use tickscope::Simulation;
use tickscope::catalogue::{Setting, SettingGroup};
use tickscope::games::spelunky::GAME;

use crate::support::{assert_claims, files_below, project_path, run, start};
use crate::{claim, room};

/// The end of a setting's name, and a scene in which it may matter for `IT`. One that fits must.
const PROBES: &[(&str, &str)] = &[
    ("player-walk-speed", "put 2 5 player\ninput 1 right"),
    ("player-run-speed", "put 2 5 player\ninput 1 right run"),
    ("player-jump-speed", "put 2 5 player\ninput 20 jump"),
    ("player-safe-fall", "put 2 1 player"),
    ("player-grace-time", "put 0 5 player dx -3\nput 0 5 snake timer 99"),
    ("whip-damage", "put 2 5 player\nput 3 5 caveman timer 99\ninput 3 attack"),
    ("stomp-damage", "put 2 3 player\nput 2 5 caveman timer 99"),
    ("damsel-run-speed", "put 2 5 damsel state run facing right"),
    ("damsel-stun-time", "put 2 5 damsel state thrown"),
    ("damsel-grace-time", "put 2 5 damsel\nput 2 5 fish-bone vy -3\nat 20 put 2 5 fish-bone vy -3"),
    ("explosion-damage", "put 2 5 explosion\nput 2 5 yeti"),
    ("explosion-player-damage", "set health 99\nput 2 5 explosion\nput 2 5 player"),
    ("explosion-damsel-damage", "put 2 5 explosion\nput 2 5 damsel"),
    ("vampire-arrow-damage", "put 2 5 vampire timer 99\nput 2 3 arrow"),
    ("hawkman-throw-speed", "put 8 5 player\nput 8 5 IT"),
    ("yeti-throw-speed", "put 8 5 player\nput 8 5 IT"),
    ("-player-hit-speed", "put 8 5 player\nput 7 5 IT dy -6 vx 6"),
    ("-player-damage", "put 8 5 player\nput 7 5 IT dy -6 vx 6"),
    ("-throw-speed", THROW),
    ("-throw-rise", THROW),
    ("-hit-points", "put 2 5 IT under water"),
    ("-walk-speed", "put 8 5 IT state walk"),
    ("-swim-speed", "rect 0 4 18 2 water\nput 8 5 IT"),
    ("-charge-speed", "put 8 5 IT state charge"),
    ("-jump-speed", "put 8 5 IT state charge"),
    ("-flight-speed", "put 2 5 player\nput 9 2 IT state fly"),
    ("-sight", "rect 0 4 4 2 water\nput 1 5 player\nput 3 5 IT facing left timer 99"),
    ("-gravity", "put 8 0 IT"),
    ("-stun-time", "put 8 5 IT state stunned"),
    ("-sleep-time", "put 8 5 IT state sleepy"),
    ("-fuse-time", "put 8 5 IT state lit"),
    ("-lodge-speed", "put 15 2 IT vx 14"),
    ("-break-speed", "put 8 2 IT"),
    ("-hit-speed", STRIKE),
    ("-damage", "rect 0 4 4 2 water\nput 2 5 player\nput 2 5 IT"),
    ("-damage", STRIKE),
    ("-damage", "put 8 5 player\nput 8 5 IT dy -7\nput 9 5 player"),
    ("-damage", "put 2 5 yeti timer 99\nput 2 5 IT"),
    ("-damage", "put 2 5 player holding IT\nput 3 5 caveman timer 99\ninput 3 attack"),
    ("spears-player-damage", "put 5 5 spear-trap\nput 6 5 player dx -2"),
    ("-player-damage", "set health 99\nput 5 5 IT\nput 5 5 player dx -7"),
    ("spikes-player-damage", "put 5 5 IT\nput 5 1 player"),
    ("-stun-time", "put 5 5 IT\nput 5 5 player"),
    ("-gravity", "put 8 1 IT state leap"),
    ("falling-platform-gravity", "put 8 1 IT strength 1\nput 8 0 player"),
    ("-walk-speed", "put 2 5 player\nput 5 4 IT"),
    ("-sight", "put 2 5 player\nput 5 4 IT"),
    ("-flight-speed", "put 2 5 player\nput 9 2 IT"),
    ("-value", "put 2 5 player\nput 2 5 IT"),
    ("-value", "put 2 5 player holding IT under exit"),
    ("-supply", "put 2 5 player\nput 2 5 IT\ninput 2 down\ninput 4 down attack"),
    ("-shot-speed", THROW),
    ("-recoil", THROW),
    (
        "-reload-time",
        "set arrows 9\nput 2 5 player holding IT\ninput 3 attack\ninput 5 none\ninput 7 attack\ninput 9 none",
    ),
    ("-reload-time", "set health 99\nput 5 5 IT\nput 6 5 player dx 4"),
    ("-reload-time", "set health 99\nput 5 4 IT\nput 9 5 player"),
    (
        "smash-trap-reload-time",
        "set health 99\nput 16 5 IT state charge way right\nput 13 5 player",
    ),
    ("alien-lord-reload-time", "set health 99\nput 5 4 IT\nput 9 5 player"),
    ("-hit-points", "put 8 1 IT"),
    ("-damage", "put 5 3 block\nput 5 4 IT\nput 5 4 player dy 7"),
    ("giant-spider-damage", "put 5 4 IT\nput 5 5 player"),
    ("spring-trap-thing-speed", "put 5 5 rock under IT"),
];
const THROW: &str = "put 2 5 player holding IT\ninput 3 attack\ninput 5 none\ninput 7 attack";
const STRIKE: &str = "put 9 5 snake timer 99\nput 8 5 IT dx 4 dy -4 vx 6";

fn numbers() -> impl Iterator<Item = &'static Setting> {
    GAME.settings.iter().filter(|setting| setting.group == SettingGroup::Rule)
}

/// Whether two scenes part within so many ticks.
fn runs_differ(one: &str, other: &str, ticks: u32) -> bool {
    let (mut one, mut other) = (start(one), start(other));
    [1, 4, 10, 25, 40, 110, 210].into_iter().filter(|&tick| tick <= ticks).any(|tick| {
        one.run_to(tick).and(other.run_to(tick)).unwrap();
        one.hash() != other.hash()
    })
}

#[test]
fn every_number_has_an_effect_and_its_original_has_none() {
    // The gallery's own test shows that its controls have one.
    let scenes = files_below(&project_path("scenes/spelunky"), ".scene");
    let texts: String = scenes.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let toggles = texts.lines().filter(|line| line.starts_with("toggles "));
    let controls: BTreeSet<_> = toggles.flat_map(str::split_whitespace).collect();
    let mut idle = Vec::new();
    for Setting { field, element, .. } in numbers().filter(|it| !controls.contains(&*it.field.name))
    {
        let (name, (least, most)) = (field.name, field.kind.range().unwrap());
        let matters_in = |probe: &str| {
            let scene = room(&probe.replace("IT", element.unwrap()));
            let Ok(simulation) = Simulation::parse(&scene) else { return false };
            let parts = |value: f64, ticks| {
                runs_differ(&scene, &format!("{scene}\nset {name} {value}"), ticks)
            };
            assert!(!parts(simulation.world().original(&name).unwrap().real(), 25), "{name}");
            parts(most, 210) || parts(least, 210)
        };
        if !PROBES.iter().any(|(ending, probe)| name.ends_with(ending) && matters_in(probe)) {
            idle.push(name);
        }
    }
    assert!(idle.is_empty(), "{idle:?}");
}

#[test]
fn every_monster_has_numbers_and_each_has_a_name_and_a_label_of_its_own() {
    let owners: BTreeSet<_> = numbers().filter_map(|number| number.element).collect();
    let monsters = GAME.elements.iter().filter(|element| element.group == "Monsters");
    let without: Vec<_> = monsters.map(|it| it.name).filter(|it| !owners.contains(&**it)).collect();
    assert_eq!(without, ["magma", "hanging-spider", "pilot"], "these have another's");
    let names: BTreeSet<_> = numbers().map(|number| number.field.name).collect();
    let labels: BTreeSet<_> = numbers().map(|number| number.field.label).collect();
    assert_eq!([names.len(), labels.len()], [numbers().count(); 2]);
}

#[test]
fn a_number_holds_for_its_own_kind_alone() {
    claim(
        "set yeti-charge-speed 5\nset rock-gravity 1\nset snake-damage 3
        put 6 5 yeti state charge\nput 9 5 caveman state charge\nput 12 0 rock\nput 13 0 cape
        put 1 5 player\nput 1 5 snake timer 9
        expect 1 some yeti vx 4.9\nexpect 1 some caveman vx 2.9
        expect 2 some rock vy 2\nexpect 2 some cape vy 1.2
        expect 2 counter health 1",
    );
}

#[test]
fn a_number_holds_from_the_start_wherever_its_line_stands() {
    claim(
        "put 2 5 yeti state stunned\nput 5 5 bomb state lit\nput 9 2 magma
        set yeti-hit-points 9\nset yeti-stun-time 7\nset bomb-fuse-time 50\nset magma-man-hit-points 8
        expect 0 some yeti hp 9 timer 7\nexpect 0 some magma hp 8
        expect 49 count explosion 0\nexpect 50 count explosion 1",
    );
}

#[test]
fn new_hit_points_leave_wounds_stated_ones_and_the_dead_as_they_are() {
    claim(
        "put 2 5 yeti timer 99\nput 2 3 fish-bone\nput 8 5 yeti timer 99 hp 5\nput 14 5 yeti state dead
        at 20 set yeti-hit-points 9
        expect 19 some yeti hp 4 state stunned\nexpect 20 some yeti hp 8 state stunned
        expect 20 cell 8 5 yeti hp 5\nexpect 20 cell 14 5 yeti hp 0",
    );
    claim(
        "put 2 5 player under exit\ninput 3 up\nat 5 set snake-hit-points 4
        next-room\nsize 9 2\nput 8 1 snake
        expect 50 counter room 2\nexpect 50 some snake hp 4",
    );
}

#[test]
fn a_thrower_has_his_damage_taken_where_the_player_lands() {
    claim("set yeti-damage 3\nput 8 5 player\nput 8 5 yeti timer 99\nexpect 40 counter health 1");
}

#[test]
fn a_fish_stays_in_its_pool_at_any_speed() {
    for speed in [0.5, 1.7, 4.0] {
        claim(&format!(
            "set piranha-swim-speed {speed}\nrect 3 6 4 1 water\nput 4 6 piranha
            expect 300 count piranha 1"
        ));
    }
}

#[test]
fn a_room_of_everything_runs_with_all_numbers_at_either_end() {
    let things = GAME.elements.iter().filter(|element| element.loose).zip(0..);
    let things: String = things.map(|(it, n)| format!("put {} 4 {}\n", n % 18, it.name)).collect();
    for is_most in [false, true] {
        let line = |number: &Setting| {
            let (least, most) = number.field.kind.range().unwrap();
            format!("set {} {}\n", number.field.name, if is_most { most } else { least })
        };
        let lines: String = numbers().map(line).collect();
        let scene = room(&format!("{lines}{things}rect 0 5 4 1 water\ninput 5 right jump run"));
        let mut simulation = run(&scene, 200);
        assert_eq!(simulation.draw().view().width, 18 * 16);
    }
}

#[test]
fn an_option_stands_for_a_field_or_a_number() {
    let scene = "option toughness 3 from 1 to 9\noption pull 1 from 0 to 2
        legend s snake hp toughness\nboard\ns\nend\nput 5 0 rock\nput 9 5 yeti
        set rock-gravity pull\nset yeti-hit-points toughness";
    claim(&format!("{scene}\nexpect 2 some snake hp 3\nexpect 2 some rock vy 2"));
    claim(&format!("{scene}\nset toughness 7\nexpect 2 some snake hp 7\nexpect 2 some yeti hp 7"));
}

#[test]
fn scatter_adds_things_to_cells_that_hold_neither_terrain_nor_a_thing() {
    assert_claims(
        "game spelunky\nsize 10 11\nrect 0 10 10 1 block
        scatter rock 20\nscatter piranha under water 25\nscatter block 100
        expect 0 count rock 20\nexpect 0 count piranha 20\nexpect 0 count water 20
        expect 0 count block 70",
    );
}
