use tickscope::Simulation;
use tickscope::formats::Choice;
use tickscope::games;
use tickscope::games::zzt::files::data::{Code, Pos, WorldData};
use tickscope::geometry::{Point, Rect, Size};

use crate::made::{ZztBoard, zzt};
use crate::support::{run, start};
use crate::{assert_lines, import, open, refusal};

const OBJECT: [u8; 2] = [36, 14];
const FOLLOWER: usize = 11;
const LEADER: usize = 13;
const CODE_LENGTH: usize = 23;

/// Each with its size.
pub fn boards_of(world: &[u8]) -> Vec<Vec<u8>> {
    let mut rest = &world[512..];
    let take = |_| {
        let size = 2 + usize::from(u16::from_le_bytes([rest[0], rest[1]]));
        rest.split_off(..size).unwrap().to_vec()
    };
    (0..=world[2]).map(take).collect()
}

/// Its numbers, its code, and the first slot that has that code.
type PlainStat = (Vec<u8>, Vec<u8>, usize);

/// A board's tiles and stats.
pub fn without_junk(board: &[u8]) -> (Vec<u8>, Vec<PlainStat>) {
    let mut rest = &board[53..];
    let mut take = |length: usize| rest.split_off(..length).unwrap();
    let mut tiles = Vec::new();
    while tiles.len() < 3000 {
        let run = take(3);
        tiles.extend(run[1..].repeat(if run[0] == 0 { 256 } else { run[0].into() }));
    }
    tiles.truncate(3000);
    let mut stats: Vec<PlainStat> = Vec::new();
    for slot in 0..=usize::from(take(88)[86]) {
        let record = take(33);
        let (code, owner) = match i16::from_le_bytes([record[23], record[24]]) {
            length @ 0.. => (take(length as usize).to_vec(), slot),
            bound => match stats.get(-bound as usize) {
                Some((_, code, owner)) if !code.is_empty() => (code.clone(), *owner),
                _ => (Vec::new(), slot),
            },
        };
        stats.push(([&record[..17], &record[21..23]].concat(), code, owner));
    }
    (tiles, stats)
}

fn two_rooms() -> Vec<u8> {
    let west = ZztBoard { exits: [0, 0, 0, 2], ..ZztBoard::new("West") };
    let east = ZztBoard { exits: [0, 0, 1, 0], ..ZztBoard::new("East") };
    zzt(&[ZztBoard::new("Title").bytes(), west.bytes(), east.tile([9, 9], [11, 0x1f]).bytes()])
}

#[test]
fn a_world_brings_its_counters_keys_and_flags() {
    let file = open(&two_rooms());
    assert_eq!((file.title.as_str(), file.start), ("MADE", 2));
    let counters = ["health 70", "ammo 5", "gems 6", "torches 8", "score 90", "red-key on"];
    let text = import(&file, 2).text;
    assert_lines(&text, &["title East", "flag MET"]);
    counters.iter().for_each(|counter| assert_lines(&text, &[&format!("set {counter}")]));
}

#[test]
fn a_world_is_played_across_its_boards_and_a_board_alone_is_not() {
    let file = open(&two_rooms());
    let board_after_a_step =
        |text: &str| run(&format!("{text}input 1 left"), 1).world().board_index();
    assert_eq!(board_after_a_step(&import(&file, 2).text), 1);

    let alone = file.import(&Choice { board: 2, alone: true, ..Choice::default() }).unwrap();
    assert_eq!(board_after_a_step(&alone.text), 0);
    assert_eq!(
        alone.notices,
        ["The scene has one board: 1 edge and 1 passage will lead to no other."]
    );
}

#[test]
fn a_corrupt_board_spoils_only_itself() {
    let overlong = ZztBoard::new("Overlong").with_word(CODE_LENGTH, 500).bytes();
    let mut crowded = ZztBoard::new("Crowded").bytes();
    let count = crowded.len() - 33 - 2;
    crowded[count] = 200;
    let mut bytes = zzt(&[overlong, crowded, ZztBoard::new("Good").bytes(), vec![]]);
    let file = open(&bytes);
    let faults = [
        "board 0, \"Overlong\", cannot be opened: it is corrupt, with more content than its size allows",
        "board 1, \"Crowded\", cannot be opened: it is corrupt, with 201 stats where ZZT has 1 to 151",
        "board 3 cannot be opened: the file ends before it",
    ];
    assert_eq!(file.faults().collect::<Vec<_>>(), faults);
    let imported = import(&file, file.start);
    assert_eq!(imported.simulation.world().board_index(), 2);
    assert_eq!(imported.notices, ["3 boards that cannot be opened are blank in the scene."]);

    bytes.truncate(600);
    assert!(
        refusal("", &bytes).starts_with("it is a ZZT world, but board 0, \"Overlong\", cannot")
    );
}

#[test]
fn an_extended_engines_elements_are_counted() {
    let board =
        ZztBoard::new("").tile([2, 1], [54, 1]).tile([3, 1], [200, 2]).tile([4, 1], [200, 3]);
    let notice = "These elements are an extended engine's, and do nothing: id 200 (2), id 54 (1).";
    assert_eq!(import(&open(&board.bytes()), 0).notices, [notice]);
}

#[test]
fn odd_stats_and_scripts_survive_an_export() {
    let every_byte: Vec<u8> = (0..=255).collect();
    let board =
        (ZztBoard::new("Odd").tile([1, 1], [3, 7]).tile([5, 5], OBJECT).tile([6, 5], [15, 3]))
            .stat([5, 5], 3, [1, 2, 3], &every_byte)
            .stat([5, 5], 0, [0; 3], b"  end\r\rend \r")
            .stat([0, 0], 1, [0; 3], b"")
            .with_word(CODE_LENGTH, -1)
            .stat([255, 70], 1, [0; 3], b"")
            .with_word(CODE_LENGTH, -3)
            .with_word(FOLLOWER, -300)
            .stat([9, 9], 1, [0; 3], &every_byte)
            .with_word(2, -32768)
            .with_word(15, 0x21ff)
            .with_word(21, 9999)
            .stat([6, 5], 1, [0; 3], b"")
            .bytes();
    let exported = games::files::export(&import(&open(&board), 0).simulation, "odd.brd").unwrap();
    assert_eq!(exported.bytes, board);
}

#[test]
fn a_world_survives_an_export_byte_for_byte() {
    let simulation = import(&open(&two_rooms()), 2).simulation;
    let world = games::files::export(&simulation, "made.zzt").unwrap();
    assert_eq!((world.bytes, world.notices), (two_rooms(), vec![]));
    let saved = games::files::export(&simulation, "x.sav").unwrap().bytes;
    assert_eq!((saved[264], open(&saved).kind.as_str()), (1, "ZZT saved game"));
}

#[test]
fn a_crop_keeps_links_and_shared_code_among_its_stats() {
    let board =
        (ZztBoard::new("").tile([2, 1], OBJECT).tile([11, 6], OBJECT).tile([12, 6], OBJECT))
            .stat([2, 1], 3, [0; 3], b"@shared\r")
            .stat([11, 6], 3, [0; 3], b"")
            .with_word(CODE_LENGTH, -1)
            .with_word(LEADER, 1)
            .with_word(FOLLOWER, 3)
            .stat([12, 6], 3, [0; 3], b"")
            .with_word(CODE_LENGTH, -1);
    let choice = Choice { crop: Some(Rect::new(10, 5, 4, 2)), ..Choice::default() };
    let imported = open(&board.bytes()).import(&choice).unwrap();
    assert_eq!(
        imported.notices,
        ["The player is outside the crop, and waits in the wall around it."]
    );
    assert_eq!(imported.simulation.world().size(), Size::new(4, 2));
    let stats = WorldData::of(&imported.simulation).unwrap().boards.remove(0).stats;
    let facts: Vec<_> =
        stats.into_iter().map(|(s, code)| (s.pos, s.leader, s.follower, code)).collect();
    let first = (Pos::new(1, 1), -1, 2, Code::Own(b"@shared\r".to_vec()));
    assert_eq!(facts[1..], [first, (Pos::new(2, 1), -1, -1, Code::Bound(1))]);
}

#[test]
fn an_export_says_what_it_lacks() {
    let scene = start(
        "game zzt\ntitle Small\nset ammo 3\nset bomb-fuse 4\nboard\n@..\nend\nnext-board\nsize 2 2",
    );
    let board = games::files::export(&scene, "x.brd").unwrap();
    let expected = [
        "ZZT's boards are 60 by 25 cells, so solid wall fills the rest.",
        "A board file is one board; the scene's others are left out.",
        "A board file cannot hold the player's counters, keys and flags.",
        "The file cannot hold these settings: bomb-fuse.",
        "Not the game's rules: Bomb's fuse is 4 (the game has 9). The game will play the file by its own.",
    ];
    assert_eq!(board.notices, expected);
    let again = import(&open(&board.bytes), 0).simulation;
    assert_eq!((again.scene().title(), again.count("solid")), (Some("Small"), 1497));

    let world = games::files::export(&scene, "dir/demo.zzt").unwrap();
    assert!(world.notices.concat().contains("ZZT runs board 0 as the title screen"));
    assert_eq!(open(&world.bytes).title, "DEMO");
    let error = games::files::export(&scene, "x.mzb").err().unwrap();
    assert_eq!(error.0, "the name of a ZZT file must end in .ZZT or .SAV or .BRD");
}

#[test]
fn a_dark_boards_preview_is_lit() {
    let preview = |dark: &str| {
        let scene = start(&format!("game zzt\nset dark {dark}\nput 5 5 gem"));
        open(&games::files::export(&scene, "x.brd").unwrap().bytes).preview(0).unwrap()
    };
    assert_eq!(preview("on").size, Size::new(480, 350));
    assert!(preview("on").rgba == preview("off").rgba);
}

#[test]
fn a_world_takes_its_files_name_and_a_saved_game_keeps_its_worlds() {
    let simulation = import(&open(&two_rooms()), 2).simulation;
    let title = |name| open(&games::files::export(&simulation, name).unwrap().bytes).title;
    assert_eq!([title("armory.zzt"), title("armory.sav")], ["ARMORY", "MADE"]);
}

/// The export as ZZT starts it: paused, until a step succeeds.
fn started(simulation: &Simulation, key: &str) -> Simulation {
    let file = open(&games::files::export(simulation, "x.sav").unwrap().bytes);
    run(&format!("{}set paused on\ninput 1 {key}", import(&file, file.start).text), 1)
}

#[test]
fn an_export_without_a_player_can_be_started() {
    for (board, key) in [("size 5 5", "left"), ("size 59 25", "up"), ("size 60 25", "left")] {
        let scene = start(&format!("game zzt\n{board}\nno-player\nfill gem\nrect 0 0 2 1 empty"));
        let started = started(&scene, key);
        assert!(!started.setting("paused").is_on(), "{board}");
        assert_eq!(started.count("gem"), scene.count("gem"), "{board}");
    }
}

#[test]
fn an_export_just_after_a_passage_keeps_the_passage() {
    let scene = "game zzt\nput 0 0 player\nput 1 0 passage p3 1\nnext-board\nput 5 5 passage p3 7";
    let started = started(&run(&format!("{scene}\ninput 1 right"), 1), "down");
    let passage = started.world().thing_at(Point::new(5, 5));
    assert_eq!((&*passage.element, passage.fields.whole("p3")), ("passage", Some(7)));
}

#[test]
fn a_board_with_152_stats_is_an_extended_engines() {
    let crowd =
        (0..151).fold(ZztBoard::new("Weave"), |board, _| board.stat([5, 5], 1, [0; 3], b""));
    assert!(refusal("", &crowd.bytes()).contains("152 stats, so it is for an extended engine"));
}

#[test]
fn a_music_module_of_mostly_zeros_is_no_world() {
    let mut module = vec![0; 33_852];
    module[500..522].copy_from_slice(b"a sample's long name..");
    module[1080..1084].copy_from_slice(b"M.K.");
    assert!(games::files::open("song.mod", &module).is_err());
}

#[test]
fn an_export_is_read_back_and_says_what_has_changed() {
    let notices = |lines: &str| {
        let scene = start(&format!("game zzt\nput 0 0 player\n{lines}"));
        games::files::export(&scene, "x.sav").unwrap().notices
    };
    assert_eq!(notices("put 5 5 lion"), [""; 0]);
    assert_eq!(
        notices("next-board\nleft-out").pop().unwrap(),
        "The scene lacks 1 board of its world, which the file has blank."
    );
    for path in crate::support::files_below(&crate::support::project_path("scenes/zzt"), ".scene") {
        let simulation = run(&std::fs::read_to_string(&path).unwrap(), 12);
        let notices = games::files::export(&simulation, "x.sav").unwrap().notices.concat();
        assert!(
            !notices.contains("come back") && !notices.contains("not load"),
            "{path:?}: {notices}"
        );
    }
}
