//! Telling formats apart, zips, refusals and limits.

use tickscope::formats::{self, limits};
use tickscope::games;

use crate::made::{self, MzxBoard, ZztBoard, mzx, zip, zip_after, zzt};
use crate::{import, open, refusal};

fn names(bytes: &[u8]) -> Vec<String> {
    games::files::open("game.zip", bytes).unwrap().files.into_iter().map(|file| file.name).collect()
}

fn world() -> Vec<u8> {
    zzt(&[ZztBoard::new("Title").bytes()])
}

#[test]
fn the_content_tells_the_format_whatever_the_name() {
    for (kind, bytes) in made::one_of_each() {
        for name in ["", "x.txt", "X.ZZT", "x.mzx", "x.lvl", "x.zip"] {
            assert_eq!(games::files::open(name, &bytes).unwrap().files[0].kind, kind, "as {name}");
        }
        assert_eq!(open(&zip(&[("data.bin", &bytes)])).kind, kind, "in a zip");
    }
}

#[test]
fn a_zip_offers_its_worlds_first_and_passes_over_the_rest() {
    let board = ZztBoard::new("Alone").bytes();
    let bytes = zip(&[
        ("README.TXT", b"Have fun"),
        ("a.brd", &board),
        ("auto.sav", &world()),
        ("game/Part2.zzt", &world()),
        ("__MACOSX/game/._Part2.zzt", b"\0\x05\x16\x07"),
        ("game/PART1.ZZT", &world()),
    ]);
    assert_eq!(names(&bytes), ["game/PART1.ZZT", "game/Part2.zzt", "auto.sav", "a.brd"]);
    assert_eq!(games::files::open("", &bytes).unwrap().notices, [""; 0]);
}

#[test]
fn a_guess_never_outranks_a_signature() {
    let marked = world();
    let unmarked = [&marked[2..512], &[0, 0], &marked[512..]].concat();
    let board = MzxBoard::new("Signed", [2, 2], &[]).mzb();
    assert_eq!(names(&zip(&[("a.dat", &unmarked), ("b.mzb", &board)])), ["b.mzb", "a.dat"]);

    // A module whose first samples happen to read as a whole world.
    let mut module = unmarked;
    module.resize(33_852, 0);
    module[1080..1084].copy_from_slice(b"M.K.");
    assert!(refusal("song.mod", &module).starts_with("it is a music module"));
    assert_eq!(names(&zip(&[("song.mod", &module), ("b.mzb", &board)])), ["b.mzb"]);
    assert_eq!(
        names(&zip(&[("OLD.ZZT", &module)])),
        ["OLD.ZZT"],
        "its name settles a chance match"
    );
}

#[test]
fn a_zips_bad_member_is_named_and_the_others_open() {
    let bytes = zip(&[("TORN.ZZT", b"\xff\xff\0"), ("GOOD.ZZT", &world())]);
    let contents = games::files::open("", &bytes).unwrap();
    assert_eq!(contents.notices, ["TORN.ZZT in the zip: as a ZZT world, it is cut short"]);
    assert_eq!(names(&bytes), ["GOOD.ZZT"]);
}

#[test]
fn a_self_extracting_zip_opens() {
    let program = [b"MZ".as_slice(), &[0x90; 900]].concat();
    assert_eq!(names(&[program, zip(&[("A.ZZT", &world())])].concat()), ["A.ZZT"]);
}

#[test]
fn a_refusal_says_what_the_file_is() {
    let super_zzt = [b"\xfe\xff\x01\0".as_slice(), &[0; 2000]].concat();
    let super_board = [&[206, 0][..], &[0; 61], &[0; 3 * 30], &[0; 30 + 25]].concat();
    let cases: [(&str, &[u8], &str); 15] = [
        ("", b"", "it is empty"),
        ("MONSTER.ZZT", &super_zzt, "it is a Super ZZT world"),
        ("", &zip(&[("M.SZT", &super_zzt)]), "M.SZT in the zip: it is a Super ZZT world"),
        ("", &super_board, "it is a Super ZZT board"),
        ("SAVED.SAV", b"MZS\x02\x5d\0\0\0", "it is a MegaZeux saved game"),
        ("town.zzt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "it is a picture (PNG)"),
        ("", b"Rar!\x1a\x07\0\0", "it is an archive (RAR); unpack it first"),
        ("", b"Dear reader,\nhello.", "it is text, but no game's level"),
        ("", &b"0\n".repeat(999), "it is text, but no game's level"),
        ("", b"game zzt\n", "it is a scene already"),
        ("", &[7, 0, 200, 1, 2], "it is in no format that Tickscope knows"),
        ("", &[0; 4000], "it is in no format that Tickscope knows"),
        ("", &zip(&[("a.txt", b"hello")]), "it is a zip with no game's file in it"),
        ("", &zip(&[("A.ZZT", &world())])[..60], "its zip is damaged or cut short"),
        ("X.MZX", &[7, 0, 200, 1, 2], "as a MegaZeux world, it lacks the header"),
    ];
    for (name, bytes, expected) in cases {
        let error = refusal(name, bytes);
        assert!(error.starts_with(expected), "\"{error}\" should start \"{expected}\"");
    }
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let bytes = vec![0; limits::FILE_BYTES + 1];
    assert_eq!(refusal("", &bytes), "it is longer than the limit of 256 MiB");
}

#[test]
fn a_board_over_the_limit_is_named_and_the_others_open() {
    let boards = [[4096, 2049], [2, 2]].map(|size| Some(MzxBoard::new("B", size, &[])));
    let file = open(&mzx(&boards));
    let fault = "it is 4096 by 2049, over the limit of 8388608 cells";
    assert_eq!(file.boards[0].fault.as_deref(), Some(fault));
    assert_eq!(import(&file, 1).simulation.world().size(), tickscope::geometry::Size::new(2, 2));
}

#[test]
fn what_unpacks_beyond_the_limit_is_refused() {
    let expected = "it unpacks to more than the limit of 256 MiB";
    assert_eq!(refusal("", &mzx(&vec![Some(MzxBoard::new("B", [4096, 2048], &[])); 5])), expected);

    let long = [world(), vec![0; 1 << 17]].concat();
    for (header, name) in [(vec![], "A.ZZT"), ([&[0; 26][..], b"M\x02\x5d"].concat(), "world")] {
        let mut bytes = zip_after(&header, &[(name, &long)]);
        made::state_length(&mut bytes, 1 << 30);
        assert!(refusal("", &bytes).ends_with(expected));
    }
}

#[test]
fn a_member_that_is_longer_than_it_says_is_not_unpacked() {
    let mut bytes = zip(&[("A.ZZT", &world())]);
    made::state_length(&mut bytes, 600);
    assert!(refusal("", &bytes).contains("it is longer than the zip says"));
}

#[test]
fn a_board_too_varied_for_a_scene_can_still_be_cropped() {
    let cell = |place: u32| [5, place as u8, (place >> 8) as u8, 0, 0, 7];
    let header = b"MZM2\0\x04\0\x04\0\0\0\0\0\0\0\0".iter().copied();
    let file = open(&header.chain((0..1 << 20).flat_map(cell)).collect::<Vec<_>>());
    let error = file.import(&Default::default()).err().unwrap();
    assert_eq!(error.0, "the board is too varied for 500000 lines; crop it");
    let crop = Some(tickscope::geometry::Rect::new(0, 0, 8, 8));
    let cropped = file.import(&formats::Choice { crop, ..Default::default() }).unwrap();
    assert_eq!(cropped.simulation.count("custom-block"), 64);
}

#[test]
fn a_zip_of_false_directories_is_given_up() {
    let end = b"PK\x05\x06\0\0\0\0\x05\0\x05\0\x64\0\0\0\x0a\0\0\0\0\0";
    assert!(refusal("", &end.repeat(200_000)).starts_with("its zip is damaged"));
}

#[test]
fn a_zip_that_claims_too_many_members_is_refused() {
    let counts = [70_000u64; 2].map(u64::to_le_bytes).concat();
    let parts: [&[u8]; 6] =
        [b"PK\x03\x04", &[0; 80_000], b"PK\x06\x06", &[0; 20], &counts, b"PK\x06\x07"];
    assert_eq!(refusal("", &parts.concat()), "its zip has more than the limit of 65535 members");
}

/// The zip with one field of its only member changed, in its header and in the directory.
fn with_field(mut zip: Vec<u8>, offset_in_header: usize, value: u8) -> Vec<u8> {
    let directory = zip.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
    zip[offset_in_header] = value;
    zip[directory + offset_in_header + 2] = value;
    zip
}

#[test]
fn a_zip_opens_in_deflate64_and_is_refused_in_our_own_words() {
    const FLAGS: usize = 6;
    const METHOD: usize = 8;
    const CHECKSUM: usize = 14;
    // A stream with no match of the longest length means the same in Deflate64.
    let board = zip(&[("A.BRD", &ZztBoard::new("Short").bytes())]);
    assert_eq!(names(&with_field(board.clone(), METHOD, 9)), ["A.BRD"]);
    for (field, value, cause) in [
        (METHOD, 14, "it is packed by a rare method; unpack it first"),
        (FLAGS, 1, "it has a password"),
        (CHECKSUM, !board[CHECKSUM], "it is damaged or cut short"),
    ] {
        let error = refusal("", &with_field(board.clone(), field, value));
        assert!(error.ends_with(cause), "{error}");
    }
    assert!(refusal("", &board[..60]).ends_with("the list of its files is incomplete"));
}
