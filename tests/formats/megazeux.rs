use tickscope::Simulation;
use tickscope::formats::Choice;
use tickscope::games;
use tickscope::geometry::{Point, Rect, Size};
use tickscope::ruleset::Subject;
use tickscope::text::write_thing;

use crate::made::{MzxBoard, mzx, zip_after};
use crate::support::{run, start};
use crate::{assert_lines, import, open, refusal};

const TREE: [u8; 3] = [3, 10, 0];
const PLAYER: [u8; 3] = [127, 0x1b, 0];
const STAIRS: u8 = 43;
const ROBOT: u8 = 124;
const SIGN: u8 = 125;

fn row(cells: &[[u8; 3]]) -> MzxBoard {
    MzxBoard::new("Row", [cells.len() as u16, 1], cells)
}

fn cells(simulation: &Simulation) -> Vec<[u8; 3]> {
    let world = simulation.world();
    world.size().bounds().points().map(|cell| world.raw_cell(cell).unwrap()).collect()
}

#[test]
fn a_board_file_is_a_tidy_scene() {
    let board = MzxBoard { overlay: b"Hi  u", ..MzxBoard::new("Glade", [5, 2], &[TREE, PLAYER]) };
    let expected = "game megazeux
title Glade
set fire-burns-space on
set fire-burns-fakes off
set time-limit 300
set lock-attack on
legend T tree
board
T@...
.....
end
overlay 0 0 yellow \"Hi \\x20u\"
";
    assert_eq!(import(&open(&board.mzb()), 0).text, expected);
}

#[test]
fn a_world_brings_its_counters_look_palette_and_character_set() {
    let file = open(&mzx(&[Some(row(&[TREE, PLAYER]))]));
    assert_eq!((file.kind.as_str(), file.title.as_str()), ("MegaZeux 2.84 world", "Made world"));
    let solid = format!("glyph 65 {}", "f".repeat(28));
    let rules = [
        "set lives 3",
        "set world-version 2.84",
        "set on-death move",
        "set death-x 1",
        "look 3 255",
    ];
    let text = import(&file, 0).text;
    assert_lines(&text, &rules);
    assert_lines(&text, &["palette 1 255 129 0", &solid]);

    let plain = file.import(&Choice { plain: true, ..Choice::default() }).unwrap().text;
    assert_lines(&plain, &rules);
    assert!(!plain.contains("\npalette") && !plain.contains("\nglyph"), "{plain}");
}

#[test]
fn deleted_boards_close_up_and_entrances_follow() {
    let stairs = row(&[PLAYER, [STAIRS, 7, 2], [STAIRS, 7, 1]]);
    let file = open(&mzx(&[Some(stairs), None, Some(row(&[TREE]))]));
    assert_eq!((file.boards.len(), file.start), (2, 1));
    let imported = file.import(&Choice { alone: true, ..Choice::default() }).unwrap();
    assert_eq!(cells(&imported.simulation)[1..], [[STAIRS, 7, 1], [STAIRS, 7, 255]]);
    assert_eq!(imported.notices, ["The scene has one board: 2 entrances will lead to no other."]);
}

#[test]
fn of_boards_that_are_alone_only_the_title_screen_is_given_a_player() {
    let board = Some(row(&[TREE, [15, 3, 0]]));
    let file = open(&mzx(&[board.clone(), board]));
    let title = import(&file, 0).simulation;
    let thing = title.world().thing_at(Point::new(1, 0));
    assert_eq!(
        write_thing(title.catalogue(), &thing),
        "player color black under floor under-color cyan"
    );
    let alone = file.import(&Choice { board: 1, alone: true, ..Choice::default() }).unwrap();
    assert!(!alone.simulation.world().has_player());
    assert_eq!(import(&file, 1).simulation.count("player"), 1);
}

#[test]
fn the_first_of_two_players_is_the_player() {
    let simulation = import(&open(&row(&[TREE, PLAYER, PLAYER]).mzb()), 0).simulation;
    assert_eq!(simulation.count("player"), 2);
    assert_eq!(simulation.world().counter("x"), tickscope::ruleset::Reading::Whole(1));
}

#[test]
fn cells_without_a_record_are_repaired_as_by_the_engine() {
    let things = [[ROBOT, 7, 1], [ROBOT, 7, 1], [ROBOT, 7, 2], [SIGN, 7, 1], [200, 1, 2]];
    let imported = import(&open(&MzxBoard { robot_glyphs: vec![1], ..row(&things) }.mzb()), 0);
    let (robot, sign) = ([5, 0xcf, 82], [5, 0xcf, 83]);
    assert_eq!(cells(&imported.simulation), [things[0], robot, robot, sign, [5, 1, 2]]);
}

#[test]
fn a_crop_takes_its_cells_and_their_records_alone() {
    let board = MzxBoard {
        robot_glyphs: vec![65, 66],
        scrolls: vec![b"\x01Keep\nout\n\0"],
        overlay: b"abcd",
        ..row(&[[ROBOT, 7, 1], PLAYER, [ROBOT, 7, 2], [SIGN, 7, 1]])
    };
    let file = open(&mzx(&[Some(board)]));
    let crop = |area| file.import(&Choice { crop: Some(area), ..Choice::default() });
    let imported = crop(Rect::new(2, 0, 2, 1)).unwrap();
    assert_eq!(cells(&imported.simulation), [[ROBOT, 7, 2], [SIGN, 7, 1]]);
    assert!(
        imported
            .text
            .contains("end\nrobot 2 66\nscroll 1\nKeep\nout\nend\noverlay 0 0 yellow cd\n")
    );
    assert!(imported.notices[0].contains("a death moves the player elsewhere"));
    let error = crop(Rect::new(2, 0, 3, 1)).err().unwrap();
    assert_eq!(error.0, "the crop must have a cell, and lie within 4 by 1");
}

#[test]
fn a_corrupt_board_is_named_and_the_others_open() {
    let mut bytes = mzx(&[Some(row(&[PLAYER])), Some(MzxBoard::new("Torn", [9, 9], &[]))]);
    bytes.truncate(bytes.len() - 40);
    let file = open(&bytes);
    let fault = "board 1, \"Torn\", cannot be opened: it is cut short";
    assert_eq!(file.faults().collect::<Vec<_>>(), [fault]);
    assert_eq!(file.import(&Choice { board: 1, ..Choice::default() }).err().unwrap().0, fault);
    assert_eq!(cells(&import(&file, file.start).simulation), [PLAYER]);
}

#[test]
fn each_version_of_an_image_opens() {
    let stored = [3, 0, 10, 0, 0, 7, 127, 1, 2, 122, 1, 2];
    let headers: [&[u8]; 3] = [
        b"MZMX\x02\x01\0\0\0\0\0\0\0\0\0\0",
        b"MZM2\x02\0\x01\0\0\0\0\0\0\0\0\0",
        b"MZM3\x02\0\x01\0\0\0\0\0\0\0\0\x5d\x02\0\0\0",
    ];
    for header in headers {
        let simulation = import(&open(&[header, &stored].concat()), 0).simulation;
        assert_eq!(cells(&simulation), [TREE, [0, 2, 1]]);
    }
    let layer = b"MZM2\x01\0\x01\0\0\0\0\0\0\x01\0\0A\x1e";
    assert_eq!(cells(&import(&open(layer), 0).simulation), [[5, 0x1e, b'A']]);
}

#[test]
fn a_later_version_is_refused() {
    let error = refusal("", b"\xffM\x02\x5ePK");
    assert_eq!(error, "as a MegaZeux board, it is from version 2.94, and 2.93 is the last known");
}

#[test]
fn a_board_of_2048_by_2048_opens_in_a_few_lines() {
    let imported = import(&open(&MzxBoard::new("Wide", [2048, 2048], &[TREE]).mzb()), 0);
    assert_eq!(imported.simulation.world().size(), Size::new(2048, 2048));
    assert!(imported.text.ends_with("size 2048 2048\nboard\nT\nend\n"), "{}", imported.text);
}

#[test]
fn an_exported_board_holds_every_board_setting() {
    let scene = "game megazeux
title Everything
set fire-burns-space on
set fire-burns-fakes off
set fire-burns-trees off
set fire-burns-brown on
set fire-burns-forever on
set explosions-leave fire
set can-shoot off
set can-bomb off
set collect-bombs off
set forest-to-floor off
set restart-if-hurt on
set time-limit 999
set lock-north-south on
set lock-east-west on
set lock-attack on
set dragons-move-randomly off
set viewport-width 3
legend F fish under still-water
legend S sign
legend s sensor
board
@FSs
end
sensor 1 63
scroll 1
Two
lines
end
set overlay-mode fixed
overlay 1 0 red ab
";
    let exported = games::files::export(&start(scene), "any.MZB").unwrap();
    assert_eq!(exported.notices, [""; 0]);
    assert_eq!(import(&open(&exported.bytes), 0).text, scene);
}

#[test]
fn an_export_is_of_the_tick_and_says_what_it_lacks() {
    let scene = "game megazeux\nseed 7\nset ammo 5\nset fire-rules dos\npalette 0 1 2 3\n\
        title A title that is much too long\nsize 300 1\nfill robot\nput 0 0 lit-bomb\nat 9 fill tree";
    let simulation = run(scene, 2);
    let exported = games::files::export(&simulation, "x.mzb").unwrap();
    let expected = [
        "MegaZeux needs a player, so two rows of wall are added below, and the player stands in them.",
        "A board holds 255 robots; the other 44 become walls.",
        "The title becomes \"A title that is much too\".",
        "A board file cannot hold the palette.",
        "The file differs from the scene in 44 cells, starting at 256, 0.",
        "The file cannot hold these settings: fire-rules.",
        "The file cannot hold the player's ammo.",
        "The file cannot hold the scene's seed and later edits.",
    ];
    assert_eq!(exported.notices, expected);
    let again = import(&open(&exported.bytes), 0).simulation;
    assert_eq!((cells(&again)[0], again.count("robot")), (cells(&simulation)[0], 255));
    assert_ne!(cells(&again)[0], cells(&start(scene))[0], "the fuse has burnt");
}

fn exported(scene: &str, ticks: u32) -> tickscope::formats::Exported {
    games::files::export(&run(&format!("game megazeux\n{scene}"), ticks), "x.mzb").unwrap()
}

#[test]
fn a_board_without_a_player_gets_one_who_is_out_of_its_way() {
    let scene = "size 5 3\nfill tree\nput 2 2 fire\nset fire-burns-forever on";
    let mut again = import(&open(&exported(scene, 0).bytes), 0).simulation;
    assert_eq!(cells(&again)[..15], cells(&start(&format!("game megazeux\n{scene}"))));
    again.run_to(1000).unwrap();
    assert_eq!((again.count("fire"), again.count("player")), (15, 1));
    assert_eq!(again.setting("health").whole(), 100);
}

#[test]
fn cells_that_do_not_come_back_are_counted() {
    let crowd = exported("size 20 14\nfill sign\nput 0 0 player", 0).notices;
    let expected = "The file differs from the scene in 24 cells, starting at 16, 12.";
    assert!(crowd.iter().any(|notice| notice == expected), "{crowd:?}");
    assert_eq!(exported("size 20 12\nfill sign\nput 0 0 player", 0).notices, [""; 0]);
}

#[test]
fn an_exported_board_allows_saving() {
    let bytes = exported("board\n@\nend", 0).bytes;
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
    let mut stated = Vec::new();
    std::io::copy(&mut zip.by_name("b00").unwrap(), &mut stated).unwrap();
    assert!(stated.windows(7).any(|property| property == [0x1c, 0, 1, 0, 0, 0, 0]));
}

#[test]
fn an_export_names_what_the_player_has_gained_in_play() {
    let scene = "set time-limit 9\nlegend g gem\nlegend k key\nboard\n@gk\nend\ninput 1 right";
    let lost = "The file cannot hold the player's gems, score, time and keys.";
    assert!(exported(scene, 5).notices.iter().any(|notice| notice == lost));
    assert!(!exported(scene, 0).notices.iter().any(|notice| notice.contains("player's")));
}

#[test]
fn an_overlays_sprites_stay_sprites_and_its_letters_are_said_to_be_lost() {
    let letters = exported("board\n@.\nend\noverlay 1 0 7 é", 0);
    assert_eq!(letters.notices, ["A board file cannot hold the overlay's accented letters."]);
    let again = import(&open(&letters.bytes), 0);
    assert!(again.text.ends_with(" sprites on\n"), "{}", again.text);
    assert_eq!(games::files::export(&again.simulation, "x.mzb").unwrap().notices, [""; 0]);
}

#[test]
fn an_images_robots_have_their_glyphs() {
    let cells = [[ROBOT, 9, 7, 0, 0, 7], [ROBOT, 9, 7, 0, 0, 7]].concat();
    let start = |version: u8, in_play: u8| {
        [&b"MZM3\x02\0\x01\0\x20\0\0\0\x02\0"[..], &[in_play, version, 2, 0, 0, 0], &cells].concat()
    };
    let record = |glyph: u8, state: &[u8]| {
        [&[2, 0][..], &[0; 17], &[glyph], &[0; 18], &[1; 3], state, b"\xff\0"].concat()
    };
    let in_play = [&[0; 132][..], &[1, 0, 0, 0], &[0; 8]].concat();
    let [q, r] = [b"Q", b"R"]
        .map(|glyph| [b"\x02\0\x01\0\0\0", &glyph[..], b"\xff\0\x02\0\0\0\xff\0"].concat());
    let zipped = [("r00", &q[..]), ("r01", &r)];
    for bytes in [
        [start(0x54, 0), record(b'Q', &[]), record(b'R', &[])].concat(),
        [start(0x54, 1), record(b'Q', &in_play), record(b'R', &in_play)].concat(),
        zip_after(&start(0x5d, 0), &zipped),
    ] {
        let imported = import(&open(&bytes), 0);
        assert_lines(&imported.text, &["robot 1 81", "robot 2 82"]);
        assert_eq!(imported.notices, [""; 0]);
    }
    let notices = import(&open(&start(0x54, 0)), 0).notices;
    assert!(notices[0].contains("robots cannot be read"), "{notices:?}");
}

#[test]
fn a_coloured_line_of_a_1x_scroll_is_one_line() {
    let text = b"\x01!\x0aGreen\n!\x4eWarm\nWow!\n\0";
    let mut bytes = [SIGN, 7, 1, 0, 7, 0].map(|value| [1, 1, 1, value]).concat();
    bytes
        .extend([&[0; 13 + 22 + 186][..], &[0, 1], &[0; 6], &[text.len() as u8, 0, 0, 0]].concat());
    bytes.extend([&text[..], &[0], &[0; 25]].concat());
    let imported = import(&games::files::open("old.mzb", &bytes).unwrap().files[0], 0);
    let shown = imported.simulation.world().inspect(Subject::Cell(Point::new(0, 0))).unwrap();
    assert_eq!(shown.script.unwrap().code, b"  Green\r  Warm\rWow!\r");
    assert!(imported.notices[0].contains("without their colours"));
}

#[test]
fn a_board_file_that_is_cut_in_its_title_says_so() {
    let bytes = row(&[PLAYER]).mzb();
    assert_eq!(import(&open(&bytes), 0).notices, [""; 0]);
    assert!(import(&open(&bytes[..bytes.len() - 10]), 0).notices[0].contains("cut short"));
}
