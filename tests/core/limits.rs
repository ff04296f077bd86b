use tickscope::lab::claims::Checker;
use tickscope::link::{Link, LinkError};
use tickscope::scene::{Edit, Thing};
use tickscope::{Simulation, engine, games, limits};

use crate::support::start;

#[track_caller]
fn assert_refused(scene: &str, cause: &str) {
    let error = Simulation::parse(scene).err().expect("the scene is too much").to_string();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn a_board_of_2048_by_2048_opens() {
    assert_eq!(
        start("game megazeux\nsize 2048 2048\nput 2047 2047 fire").world().size().area(),
        1 << 22
    );
}

#[test]
fn too_large_a_board_is_refused() {
    assert_refused(
        "game megazeux\nsize 4096 4096",
        "line 2, column 1: the board is 4096 by 4096, over the limit",
    );
}

#[test]
fn too_many_large_edits_are_refused() {
    let scene = format!("game megazeux\nsize 2048 2048\n{}", "at 5 fill tree\n".repeat(100));
    assert_refused(&scene, "a scene's edits may cover at most");
}

#[test]
fn too_long_a_text_is_refused() {
    assert_refused(&" ".repeat(limits::SCENE_BYTES + 1), "longer than the limit of 32 MiB");
    assert_refused(&"\n".repeat(limits::SCENE_LINES + 1), "more than the limit of 1000000 lines");
}

#[test]
fn too_far_a_tick_is_refused() {
    assert_refused("game megazeux\ninput 100000001 up", "from 1 to 100000000");
    let link = Link { text: "game megazeux".into(), tick: u32::MAX, hash: 0 };
    assert_eq!(Link::read(&link.fragment()), Err(LinkError::TooFar(u32::MAX)));
}

#[test]
fn a_link_that_unpacks_too_far_is_refused() {
    let link = Link { text: " ".repeat(limits::SCENE_BYTES + 1), tick: 0, hash: 0 };
    assert_eq!(Link::read(&link.fragment()), Err(LinkError::TooLarge));
}

#[test]
fn an_edit_cannot_make_a_scene_that_would_not_open() {
    let scene = format!("game megazeux\nsize 2048 2048\n{}", "at 5 fill tree\n".repeat(32));
    let mut simulation = start(&scene);
    let error = simulation.edit(Edit::Fill(Thing::new("fire"))).unwrap_err();
    assert!(error.cause.contains("may cover at most"), "{error}");
    assert_eq!((simulation.count("fire"), simulation.to_scene()), (0, scene));
}

#[test]
fn many_claims_of_one_tick_share_a_pass_over_the_board_in_each_slice() {
    let claims = "expect 0 count tree 0\nexpect 0 some gem\n".repeat(1100);
    let scene = tickscope::games::parse(&format!("game megazeux\n{claims}")).unwrap();
    let mut checker = Checker::new(scene).unwrap();
    let slices = [(); 3].map(|()| (checker.advance(1), checker.verdicts().len()));
    assert_eq!(slices, [(false, 1024), (false, 2048), (true, 2200)]);
}

#[test]
fn a_scene_weighs_its_cells_its_edits_its_rules_and_its_loose_things() {
    let weight = |scene: &str| engine::weight(&games::parse(scene).unwrap()).unwrap();
    assert_eq!(weight("game megazeux\nsize 10 10\nfill tree\nat 9 rect 0 0 2 3 fire"), 206);
    assert_eq!(weight("game sandbox\nsize 10 10\nelement sand\nend"), 1000);
    assert_eq!(weight("game spelunky\nsize 10 10\nput 1 1 rock\nput 1 2 block"), 1101);
    assert_eq!(weight("game spelunky\nboard\nr.r\nend\nlegend r rock"), 2003);
    assert_eq!(weight("game spelunky\nsize 10 10\nscatter rock 5"), 5200);
}
