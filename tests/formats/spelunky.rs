use tickscope::Simulation;
use tickscope::formats::{self, Choice};
use tickscope::games;
use tickscope::geometry::Rect;
use tickscope::ruleset::{Reading, Subject};

use crate::made::lvl;
use crate::support::{files_below, project_path, start};
use crate::{assert_lines, import, open, refusal, samples};

fn level(rows: &[&str], labels: &[&str]) -> formats::Imported {
    import(&open(lvl(rows, labels).as_bytes()), 0)
}

/// In the game's pixels, of the first such thing.
fn position(simulation: &Simulation, element: &str) -> [i32; 2] {
    let world = simulation.world();
    let mut things =
        world.loose_things().into_iter().map(|loose| world.inspect(Subject::Thing(loose.id)));
    let thing = things.find_map(|found| found.filter(|found| found.thing.element == element));
    ["x", "y"].map(|axis| thing.as_ref().unwrap().thing.fields.whole(axis).unwrap())
}

fn exported(scene: &Simulation) -> (Vec<String>, Vec<String>) {
    let file = games::files::export(scene, "x.lvl").unwrap();
    (String::from_utf8(file.bytes).unwrap().split("\r\n").map(String::from).collect(), file.notices)
}

#[test]
fn each_letter_makes_its_thing_at_its_offset() {
    let offsets = [
        ("r", "rock", [8, 12]),
        ("j", "jar", [8, 10]),
        ("k", "bones", [0, 0]),
        ("k", "skull", [12, 12]),
        ("D", "damsel", [8, 8]),
        ("n", "snake", [0, 0]),
        ("h", "caveman", [0, 0]),
        ("H", "hawkman", [0, 0]),
        ("M", "mantrap", [0, 0]),
        ("y", "yeti", [0, 0]),
        ("A", "vampire", [0, 0]),
        ("p", "piranha", [4, 4]),
        ("\\", "cape", [8, 10]),
        ("@", "player", [8, 8]),
        ("$", "gold-bar", [8, 12]),
        ("*", "gold-bars", [8, 8]),
        ("#", "idol", [8, 12]),
        ("R", "rope-pile", [8, 11]),
        ("(", "mattock", [8, 10]),
        ("J", "jetpack", [8, 8]),
        ("S", "hanging-giant-spider", [0, 0]),
        ("{", "megamouth", [0, 0]),
    ];
    for (letter, element, [x, y]) in offsets {
        let simulation = level(&["", &format!("00{letter}")], &[]).simulation;
        assert_eq!(position(&simulation, element), [48 + x, 32 + y], "{element}");
    }
}

#[test]
fn the_player_starts_where_the_game_puts_him() {
    let doors = ["00000@X", "0@", "000@"];
    let start = |rows, labels| position(&level(rows, labels).simulation, "player");
    assert_eq!(start(&doors, &[]), [104, 24], "the first entrance");
    assert_eq!(start(&doors, &["A", "", "B", ""]), [72, 56], "the first without a label");
    assert_eq!(start(&doors, &["A"]), [40, 40], "the nearest to the corner");
    assert_eq!(start(&["00X"], &[]), [24, 24], "no entrance");
}

#[test]
fn only_letters_that_the_game_does_not_know_are_left_out() {
    let imported = level(&["@^^b^é{"], &[]);
    let expected = ["These letters are empty space, as in the game: \"é\" (1)."];
    assert_eq!(imported.notices, expected);
    let counts = ["spikes", "bat", "megamouth", "water"].map(|it| imported.simulation.count(it));
    assert_eq!(counts, [3, 1, 1, 8]);
    assert_lines(&imported.text, &["# A level by ZOË", "set health 3", "set bombs 2"]);
}

#[test]
fn a_crop_moves_things_with_their_cells() {
    let file = open(lvl(&["@", "00nk", "1111"], &[]).as_bytes());
    let choice = Choice { crop: Some(Rect::new(2, 1, 2, 2)), ..Choice::default() };
    let simulation = file.import(&choice).unwrap().simulation;
    assert_eq!(
        [position(&simulation, "snake"), position(&simulation, "skull")],
        [[16, 16], [44, 28]]
    );
    assert!(!simulation.world().has_player());
}

#[test]
fn a_level_reads_the_same_however_it_was_saved() {
    let clean = lvl(&["@0n...-X0@", "1111"], &["A", "", ""]);
    let utf16 = |unit: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(unit).collect();
    let marked = format!("\u{feff}{clean}");
    let texts = [
        marked.clone(),
        clean.replace("\r\n", "\n"),
        clean.replace("\r\n", "\r"),
        clean.replace("\r\n", "\r\r\n"),
        clean.replace("\r\n", "\n\n"),
        clean.replace("\r\n", " \t\n"),
        clean.replace("\r\n", "\n\u{a0} "),
        clean.replacen("\r\n", "\n\n", 3),
        clean.replace("...", "…").replace('-', "–"),
        clean.replace("\r\n3\r\n", "\r\n3.0\r\n"),
        clean.replacen("000000\r\n", "\r\n", 1),
        format!("\n\n{clean}\n\n\u{1a}"),
    ];
    let encodings: [Vec<u8>; 3] = [
        utf16(u16::to_le_bytes, &marked),
        utf16(u16::to_be_bytes, &marked),
        clean.chars().map(|character| character as u8).collect(),
    ];
    let expected = import(&open(clean.as_bytes()), 0).text;
    for (place, bytes) in texts.map(String::into_bytes).iter().chain(&encodings).enumerate() {
        assert_eq!(import(&open(bytes), 0).text, expected, "variant {place}");
    }
}

#[test]
fn a_level_that_could_be_misread_is_refused() {
    let clean = lvl(&[], &[]);
    let cases = [
        (clean[42..].to_string(), "it has 31 lines where a level has its 32 rows"),
        (format!("My level\n{clean}"), "it has 33 lines where a level has its 32 rows"),
        (clean[..42 * 32].to_string(), "it is cut short: after the rows come the author"),
        (clean.replace("\n2\r", "\ntwo\r"), "line 36 must be a number, the starting bombs"),
    ];
    for (text, expected) in cases {
        let error = refusal("", text.as_bytes());
        assert!(error.starts_with(&format!("as a Spelunky level, {expected}")), "{error}");
    }
}

#[test]
fn a_level_survives_an_export() {
    let rows = ["@1234wlLPX0@", "rjkDnhHMyAp\\"];
    let (lines, notices) = exported(&level(&rows, &["A", "", ""]).simulation);
    assert_eq!([&lines[0][..12], &lines[1][..12]], rows);
    assert_eq!(lines[32..], ["ZOË", "LUSH", "3", "2", "0", "NONE", "3", "A", "", "", "0", ""]);
    assert_eq!(notices, [""; 0]);
}

#[test]
fn an_export_says_what_a_level_cannot_hold() {
    let scene = "game spelunky\nset bone-gravity 1\nset lava-spouts off\nlegend f fish-bone\nlegend s snake timer 900\n\
        legend r rock under ladder\nboard\n.@fsr\nend";
    let (lines, notices) = exported(&start(scene));
    assert_eq!([&lines[0][..7], &lines[1][..7]], ["0@0nL11", "1111111"]);
    let expected = [
        "A level is 40 by 32 cells, so blocks fill it beyond the room's 5 by 1.",
        "The player's cell becomes an entrance.",
        "A level has no letter for: Fish Bone (1).",
        "A thing needs an empty cell of its own, and a Piranha water. Left out: Rock (1).",
        "1 thing loses its exact place, speed or state.",
        "The file cannot hold these settings: lava-spouts.",
        "Not the game's rules: Bone's gravity is 1 (the game has 0.6). The game will play the file by its own.",
    ];
    assert_eq!(notices, expected);
}

#[test]
#[ignore = "needs the sample files"]
fn every_sample_opens_and_is_written_back_whole() {
    let folder = samples("spelunky");
    for path in files_below(&folder, ".lvl") {
        let text = std::fs::read_to_string(&path).unwrap();
        let mut imported = import(&open(text.as_bytes()), 0);
        let (mut lines, notices) = exported(&imported.simulation);
        lines.pop();
        assert_eq!(
            (lines, notices),
            (text.lines().map(String::from).collect(), vec![]),
            "{path:?}"
        );
        assert!(imported.notices.iter().all(|it| it.starts_with("The next level")), "{path:?}");
        imported.simulation.run_to(300).unwrap();
    }
}

#[test]
fn every_letter_and_every_text_survives_an_export() {
    let rows = [
        "@0{0^w0I0IX0é",
        "00Lp1b",
        "^<>[]_+#$*\"'=|}~&`%(:.-/?!",
        "idBvt|x)q5678OcCuRo~VGgJWbsSKfFzmYaUET",
        "0000000q000{",
    ];
    let mut lines: Vec<String> =
        (0..32).map(|y| format!("{:0<40}", rows.get(y).unwrap_or(&""))).collect();
    let tail =
        ["José", "TEMPLE", "9", "0", "7", "二", "2", "", "UP", "2", "A \"B\" # C", "D\\", ""];
    lines.extend(tail.map(String::from));
    let imported = import(&open(lines.join("\r\n").as_bytes()), 0);
    assert_eq!(exported(&start(&imported.text)), (lines, vec![]));

    let (lines, notices) = exported(&start(&format!("{}put 0 2 ladder flooded on", imported.text)));
    assert!(lines[2].starts_with("L<>"));
    let lost =
        "1 cell gains or loses water: only a Megamouth floods a cell that holds something else.";
    assert_eq!(notices, [lost]);
}

#[test]
fn a_moved_player_starts_at_his_own_entrance() {
    let text = level(&["@0X0@"], &["", "B", ""]).text;
    let (lines, _) = exported(&start(&format!("{text}put 8 0 player")));
    assert_eq!(lines[38..43], ["4", "OTHER", "B", "OTHER", ""]);
}

#[test]
fn the_player_that_the_game_adds_is_safe_and_sees_the_example() {
    let mut scenes = 0;
    for path in files_below(&project_path("scenes/spelunky"), ".scene") {
        let scene = start(&std::fs::read_to_string(&path).unwrap());
        if scene.world().has_player() {
            continue;
        }
        scenes += 1;
        let (lines, notices) = exported(&scene);
        assert!(notices.concat().contains("an entrance is made for him"), "{path:?}");
        let mut level = import(&open(lines.join("\n").as_bytes()), 0).simulation;
        level.run_to(100).unwrap();
        assert_eq!(level.world().counter("health"), Reading::Whole(4), "{path:?}");
        let room = scene.world().size().bounds().to_pixels(scene.catalogue().cell);
        assert_eq!(level.default_view().intersection(room), room, "{path:?}");
    }
    assert!(scenes >= 10);

    let (lines, _) = exported(&start("game spelunky\nrect 0 31 9 1 lava\nput 30 31 snake"));
    assert_eq!(lines[31], "lllllllll000000000000000000000n00000000@", "far, with it in view");
}
