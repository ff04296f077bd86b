use tickscope::editor::When::{Now, Start};
use tickscope::geometry::Size;

use super::Desk;
use crate::FOREST;
use crate::support::{files_below, project_path};

const TYPED: &str = "# My forest

GAME MegaZeux   # of course
  Set Fire_Burns_Trees YES\t# try it
seed 0x2a

Legend  T  Tree

# The map
Board
    TTT

    T@.
END

Note 5   It   burns.
";

#[test]
fn each_edit_changes_only_the_lines_that_it_is_about() {
    for ending in ["\n", "\r\n"] {
        let mut desk = Desk::new(&TYPED.replace('\n', ending));
        let mut expected = String::from(TYPED);
        let mut check = |desk: &Desk, old: &str, new: &str| {
            assert!(expected.contains(old), "{old}");
            expected = expected.replace(old, new);
            assert_eq!(desk.text(), expected.replace('\n', ending));
        };
        desk.paint(Start, 2, 1, "tree");
        check(&desk, "T@.", "T@T");
        desk.paint(Start, 0, 0, "fire");
        check(
            &desk,
            "Tree\n\n# The map\nBoard\n    T",
            "Tree\nlegend F fire\n\n# The map\nBoard\n    F",
        );
        desk.set("fire-burns-trees", "off");
        check(&desk, "Set Fire_Burns_Trees YES", "set fire-burns-trees off");
        desk.timeline.reseed(7).unwrap();
        check(&desk, "0x2a", "7");
        desk.editing().set_note(5, "It does not.").unwrap();
        check(&desk, "Note 5   It   burns.", "note 5 It does not.");
        desk.editing().present(true, tickscope::scene::Statement::Title("Wood".into())).unwrap();
        check(&desk, "course\n", "course\ntitle Wood\n");
        desk.edit(|editing| editing.resize(Size::new(3, 3)));
        check(&desk, "END", "    ...\nEND");
        desk.seek(3);
        desk.paint(Now, 1, 2, "gem");
        check(&desk, "not.\n", "not.\nat 3 put 1 2 gem\n");
    }
}

#[test]
fn painting_leaves_written_rules_as_typed() {
    let rules =
        "Element Sand  # falls\n\n  # down\n  when some empty in south,\n      swap with it\nEND\n";
    let mut desk = Desk::new(&format!("game sandbox\nboard\n..\nend\n\n{rules}"));
    desk.paint(Start, 0, 0, "sand");
    assert_eq!(desk.text(), format!("game sandbox\nlegend S sand\nboard\nS.\nend\n\n{rules}"));
}

#[test]
fn every_gallery_scene_keeps_its_lines_through_a_caption() {
    for path in files_below(&project_path("scenes"), ".scene") {
        let typed = std::fs::read_to_string(&path).unwrap().replace("\nlegend", "\n\n legend");
        let mut desk = Desk::new(&typed);
        desk.editing().set_note(99_999, "Late").unwrap();
        assert_eq!(desk.text().replace("note 99999 Late\n", ""), typed);
    }
}

#[test]
fn a_new_scene_starts_at_0_as_typed_and_a_changed_setting_stays_at_its_tick() {
    let mut desk = Desk::new(FOREST);
    desk.seek(200);
    desk.edit(|editing| editing.retype(&FOREST.replace("trees on", "trees off")));
    assert_eq!(desk.timeline.now(), 200);
    desk.edit(|editing| editing.retype(TYPED));
    assert_eq!((desk.timeline.now(), desk.text()), (0, TYPED.into()));
}
