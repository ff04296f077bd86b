//! MegaZeux's worlds with their programs and boards, in and out.

use tickscope::Simulation;
use tickscope::formats::{Choice, Exported, Imported};
use tickscope::games;

use crate::command::{folder, tickscope};
use crate::support::{assert_claims, files_below, project_path, run, start};
use crate::{assert_lines, import, made, open, read_json, samples};

/// What the test worlds' own runner does before it starts one.
const RUNNER: &str =
    "counter PASS 1\ncounter FAIL -1\ncounter WARN -2\ncounter SKIP 2\nset commands 2147483647\n";

const TWO_ROOMS: &str = r##"game megazeux
title Two rooms
script guard
: "#justloaded"
inc "greeted" by 1
goto "#return"
| "zapped"
if "a" = 1 then "zapped"
* "Hello &greeted&"
end script
script watch
end
end script
set world-version 2.84
set lives 3
set on-death move
set death-board 1
set death-x 1
set first-board 1
global-robot script watch name global
board-title West
set exit-east 1
for-export music "west.mod"
legend R robot script guard
board
@.R
end
next-board
board-title East
legend S sensor name plate robot guard
legend I sign
board
RSI@
end
scroll 1 board 1
Keep out
end
vlayer 300 red hidden
glyph 1 ffffffffffffffffffffffffffff page 2
"##;

fn export(simulation: &Simulation) -> Exported {
    games::files::export(simulation, "x.mzx").unwrap()
}

fn reopened(exported: &Exported) -> Imported {
    let file = open(&exported.bytes);
    import(&file, file.start)
}

#[test]
fn a_world_is_exported_with_its_programs_and_all_its_boards() {
    let exported = export(&start(TWO_ROOMS));
    assert_eq!(exported.notices, [""; 0]);
    assert_eq!(&exported.bytes[..10], b"Two rooms\0");
    let again = reopened(&exported);
    let lines = TWO_ROOMS.lines().filter(|line| {
        !["legend", "script watch", "global", "for-export", "glyph", "@", "RSI"]
            .iter()
            .any(|it| line.starts_with(it))
    });
    assert_lines(&again.text, &lines.collect::<Vec<_>>());
    assert_eq!(again.notices, ["The boards' music is silent."]);
    assert_eq!(export(&again.simulation).bytes, exported.bytes);
    assert_eq!(run(&again.text, 5).hash(), run(TWO_ROOMS, 5).hash());
}

#[test]
fn an_export_during_play_starts_there_and_says_what_only_a_saved_game_holds() {
    let scene = std::fs::read_to_string(project_path("scenes/megazeux/robotic-boards.scene"));
    let exported = export(&run(&scene.unwrap(), 30));
    let lost = "A world file cannot hold the message, stored counters and strings.";
    assert_eq!(exported.notices[1], lost);
    assert_claims(&(reopened(&exported).text + "expect 1 string $where Hall"));

    let board = games::files::export(&start(TWO_ROOMS), "x.mzb").unwrap();
    assert_eq!(
        board.notices[..2],
        [
            "A board file cannot hold the character set, global robot and vlayer.",
            "1 other board is left out; an .MZX holds them all.",
        ]
    );
    assert_lines(&reopened(&board).text, &["title East", "script guard"]);
}

#[test]
fn an_import_names_the_first_line_that_has_only_a_stand_in() {
    let program = "set \"save.dat\" to \"fwrite_open\"\nmod \"a.mod\"\n. \"mousex\"\nmod \"b.mod\"\n\
        set \"x\" to \"('mousex'+1)\"\nswap world \"next.mzx\"";
    let scene = format!(
        "game megazeux\nscript a\n{program}\nend script\nsize 2 1\nput 0 0 player\nput 1 0 robot script a"
    );
    assert_eq!(
        reopened(&export(&start(&scene))).notices,
        [
            "No file is read or written (line 1 of script a).",
            "No other world is swapped to (line 6 of script a).",
            "The mouse stands still (line 5 of script a).",
            "Music and samples are silent (2 lines, from line 2 of script a).",
        ]
    );
}

#[test]
fn what_is_shared_has_no_wiki_markup_and_runs_alike() {
    let shared = start(TWO_ROOMS).to_scene();
    assert!(!shared.contains(['=', '|', '&', '{']), "{shared}");
    assert_eq!(export(&start(&shared)).bytes, export(&start(TWO_ROOMS)).bytes);
}

#[test]
fn one_board_alone_keeps_its_programs() {
    let file = open(&export(&start(TWO_ROOMS)).bytes);
    let alone = file.import(&Choice { alone: true, ..Choice::default() }).unwrap();
    assert_lines(&alone.text, &["title West", "script guard"]);
    assert!(!alone.text.contains("next-board"), "{}", alone.text);
    let dead_end = "The scene has one board: 1 edge will lead to no other.".to_string();
    assert!(alone.notices.contains(&dead_end), "{:?}", alone.notices);
}

#[test]
fn a_shared_run_leaves_out_the_boards_that_it_was_not_on() {
    let whole = std::fs::read_to_string(project_path("scenes/megazeux/robotic-boards.scene"));
    let is_run = |line: &&str| !["input", "expect", "loop"].iter().any(|it| line.starts_with(it));
    let whole = whole.unwrap().lines().filter(is_run).collect::<Vec<_>>().join("\n");
    let whole = whole + "\ninput 1 right\ninput 25 none\n";
    let timeline = tickscope::engine::Timeline::of(games::parse(&whole).unwrap()).unwrap();
    let cut = timeline.cut().unwrap();
    let text = tickscope::text::print(&cut.scene);
    assert_eq!((cut.boards_left_out, text.contains("%%%")), (1, false), "{text}");
    assert_eq!(run(&text, 30).hash(), run(&whole, 30).hash());
    assert_claims(
        &(text + "input 30 right\nexpect 60 message That board is left out of this scene."),
    );
}

#[test]
#[ignore = "needs the sample files"]
fn every_test_world_of_the_engine_passes() {
    let (worlds, folder) = (samples("megazeux/testworlds"), folder("testworlds"));
    let mut failures = Vec::new();
    for world in read_json(worlds.join("worlds.json")).as_array().unwrap() {
        let name = world["file"].as_str().unwrap();
        std::fs::copy(worlds.join(name), folder.join(name)).unwrap();
        let (_, scene, notices) = tickscope(&folder, &format!("import {name}"));
        std::fs::write(folder.join("world.scene"), scene + RUNNER).unwrap();
        let arguments = format!("run world.scene --json --ticks {}", world["ticks"]);
        let (status, state, error) = tickscope(&folder, &arguments);
        let state: serde_json::Value = serde_json::from_str(&state).unwrap_or_default();
        if status != 0 || state["counters"]["result"] != 1 {
            failures.push(format!("{name}: {} {notices}{error}", state["strings"]["$result"]));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// Only a saved game has a place for what old worlds keep of the state of play.
#[test]
#[ignore = "needs the sample files"]
fn every_sample_world_comes_back_from_an_export_but_for_what_the_notices_name() {
    for path in files_below(&samples("megazeux"), ".mzx") {
        let file = open(&std::fs::read(&path).unwrap());
        let before = import(&file, file.start);
        let exported = export(&before.simulation);
        let notices = exported.notices.join(" ");
        let is_named = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
            ["set", name, ..] | [name @ "message", ..] => notices.contains(name),
            ["input-text", ..] => notices.contains("typed input"),
            ["for-export", "password", ..] => notices.contains("password"),
            // A world without a title takes its file's name.
            ["title", "x"] => true,
            _ => false,
        };
        let again = reopened(&exported).text;
        let [before, again] =
            [&before.text, &again].map(|text| text.lines().filter(|it| !is_named(it)));
        for (before, again) in before.chain(["the end"]).zip(again.chain(["the end"])) {
            assert_eq!(before, again, "{}: {notices}", path.display());
        }
    }
}

fn member(file: &[u8], name: &str) -> Vec<u8> {
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(file)).unwrap();
    let mut bytes = Vec::new();
    std::io::copy(&mut zip.by_name(name).unwrap(), &mut bytes).unwrap();
    bytes
}

/// Of one board, as 2.92 saves it, with no title.
fn untitled_world(properties: &[u8], more: &[(&str, &[u8])]) -> Vec<u8> {
    world_after(&[0; 26], properties, more)
}

/// The header is all that comes before the version.
fn world_after(header: &[u8], properties: &[u8], more: &[(&str, &[u8])]) -> Vec<u8> {
    let world = [b"\x08\0\x01\0\0\0\x01", properties].concat();
    let mut members: Vec<(&str, &[u8])> =
        vec![("world", &world), ("b00", b"\x02\0\x01\0\0\0\x01\x03\0\x01\0\0\0\x01")];
    members.push(("b00bid", &[127]));
    members.extend(["b00bco", "b00bpr", "b00uid", "b00uco", "b00upr"].map(|name| (name, &[0][..])));
    members.extend(more);
    made::zip_after(&[header, b"M\x02\x5c"].concat(), &members)
}

#[test]
fn a_world_in_super_mzx_mode_is_exported_in_it() {
    const MODE_3: &[u8] = b"\x30\x80\x01\0\0\0\x03";
    let palette = Vec::from_iter((0..768).map(|place| (place % 64) as u8));
    let indices = Vec::from_iter((0..1024).map(|place| (place / 8 % 3 * 40) as u8));
    let members = [("pal", &palette[..]), ("palsmzx", &palette[3..]), ("palidx", &indices[..])];
    let imported = import(&open(&untitled_world(MODE_3, &members)), 0);
    assert_eq!(
        imported.notices,
        ["The world uses Super MZX mode; it is shown in the normal mode."]
    );

    let simulation = start(&imported.text);
    let exported = export(&simulation).bytes;
    assert!(member(&exported, "world").windows(MODE_3.len()).any(|it| it == MODE_3));
    for (name, bytes) in members {
        assert_eq!(member(&exported, name), bytes, "{name}");
    }
    let board = games::files::export(&simulation, "x.mzb").unwrap();
    assert!(board.notices[0].contains("Super MZX mode"), "{:?}", board.notices);
}

#[test]
fn a_world_without_a_title_gets_one_only_from_its_author() {
    let file = games::files::open("nameless.mzx", &untitled_world(&[], &[])).unwrap();
    let text = import(&file.files[0], 0).text;
    assert_eq!(export(&start(&text)).bytes[..25], [0; 25]);
    let renamed = text.replacen("title nameless", "title Caves", 1);
    assert_eq!(&export(&start(&renamed)).bytes[..6], b"Caves\0");
}

#[test]
fn the_loss_of_a_password_is_told_before_the_download() {
    let header = [&[0; 25][..], &[1], &[7; 15]].concat();
    let scrambled = |key: u8| {
        let mut world = world_after(&header, &[], &[]);
        world[header.len() + 3..].iter_mut().for_each(|byte| *byte ^= key);
        games::files::open("locked.mzx", &world).ok()
    };
    let file = (1..=u8::MAX).find_map(scrambled).expect("one key is this password's");
    let imported = import(&file.files[0], 0);
    assert_eq!(imported.notices, ["The world's password is left out."]);
    assert_eq!(export(&start(&imported.text)).notices, ["A world file cannot hold the password."]);
}
