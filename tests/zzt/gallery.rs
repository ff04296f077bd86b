//! What the gallery's scenes must be, beyond meeting their claims.

use tickscope::Simulation;
use tickscope::engine::state_setting;
use tickscope::geometry::Point;
use tickscope::scene::{Edit, Scene, Statement, Thing};

use crate::support::{files_below, project_path, start};

fn gallery(name: &str) -> Simulation {
    start(&std::fs::read_to_string(project_path(&format!("scenes/zzt/{name}.scene"))).unwrap())
}

/// At the start, in the middle and at the end.
fn hashes(scene: Scene) -> [u64; 3] {
    let last = scene.loop_tick().unwrap();
    let mut run = Simulation::of(scene).unwrap();
    [0, last / 2, last].map(|tick| {
        run.run_to(tick).unwrap();
        run.hash()
    })
}

#[test]
fn each_scene_offers_controls_and_each_control_changes_its_run() {
    for path in files_below(&project_path("scenes/zzt"), ".scene") {
        let scene = start(&std::fs::read_to_string(&path).unwrap()).scene().clone();
        let toggles = scene.statements().find_map(|statement| match statement {
            Statement::Toggles(names) => Some(names),
            _ => None,
        });
        let own = hashes(scene.clone());
        for name in toggles.unwrap_or_else(|| panic!("{} offers nothing", path.display())) {
            let setting = scene.catalogue.setting(name).unwrap();
            let (low, high) = setting.field.kind.range().unwrap();
            let ends = [low, high].map(|value| {
                let mut changed = scene.clone();
                state_setting(&mut changed, 0, setting, value.into());
                hashes(changed)
            });
            // There the reader's own touch lights a bomb, and the blast is the reader's to meet.
            let needs_play = path.ends_with("bomb-blast.scene") && *name != "bomb-reach";
            assert!(needs_play || ends != [own; 2], "{name} does nothing in {}", path.display());
        }
    }
}

#[test]
fn a_gem_in_the_place_of_whatever_a_blast_spares_is_destroyed() {
    let spares = gallery("bomb-spares");
    let name_at = |run: &Simulation, cell: Point| run.world().thing_at(cell).element;
    let is_exhibit =
        |&cell: &Point| !["empty", "solid", "water", "bomb"].contains(&&*name_at(&spares, cell));
    let cells: Vec<Point> = spares.world().size().bounds().points().filter(is_exhibit).collect();
    assert_eq!(cells.len(), 20);

    let mut scene = spares.scene().clone();
    cells.iter().for_each(|&cell| scene.push_edit(Edit::Put(cell, Thing::new("gem"))));
    let mut run = Simulation::of(scene).unwrap();
    assert_eq!(run.count("gem"), 20);
    run.run_to(26).unwrap();
    assert_eq!(run.count("gem"), 0);
}

#[test]
fn a_scene_without_a_player_gains_none_when_it_is_enlarged() {
    let mut scene = gallery("bomb-shape").scene().clone();
    scene.push(Statement::Size(tickscope::geometry::Size::new(60, 25)));
    assert_eq!(Simulation::of(scene).unwrap().count("player"), 0);
}
