use tickscope::games::parse;
use tickscope::text::{decode, print, read_block, write_block, write_number};

use crate::FOREST;
use crate::support::start;

fn error_of(scene: &str) -> String {
    tickscope::Simulation::parse(scene).err().expect("the scene is wrong").to_string()
}

#[test]
fn a_clean_scene_prints_as_it_was_written() {
    assert_eq!(print(&parse(FOREST).unwrap()), FOREST);
}

#[test]
fn typing_habits_make_no_difference() {
    let habits = [
        FOREST.replace('\n', "\r\n"),
        FOREST.replace('\n', "\r"),
        FOREST.replace('\n', " \t\n\n   "),
        FOREST.replace(' ', "\u{a0}"),
        FOREST.replace(' ', "\t"),
        FOREST.replace("...", "…"),
        FOREST.replace("fire-burns-trees on", "Fire_Burns–Trees YES"),
        FOREST.replace("legend", "LEGEND").replace("\nend", "\nEnd").replace(" tree\n", " Tree\n"),
        format!("\u{feff}{}\u{200b}\u{1a}", FOREST.trim_end()),
    ];
    for text in habits {
        assert_eq!(parse(&text), parse(FOREST), "{text:?}");
    }
}

#[test]
fn every_common_encoding_reads_the_same() {
    let text = FOREST.replace("a forest", "a forêt – “slowly”");
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("{mark}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let windows_1252 = text.chars().map(|character| match character {
        '–' => 0x96,
        '“' => 0x93,
        '”' => 0x94,
        other => other as u8,
    });
    let files = [
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        text.clone().into_bytes(),
        windows_1252.collect(),
    ];
    for bytes in files {
        assert_eq!(parse(&decode(&bytes)), parse(&text));
    }
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let error = parse(&decode(&utf16("", unit))).unwrap_err();
        assert!(error.cause.contains("byte-order mark"), "{error}");
    }
}

#[test]
fn a_few_accents_are_read_as_windows_1252() {
    for title in ["Café", "Größe", "El niño", "Où ça?", "Smørbrød", "Não", "½ × 90°", "Æble", "£5"]
    {
        let text = format!("game zzt\ntitle {title}\n");
        let bytes: Vec<u8> = text.chars().map(|character| character as u8).collect();
        assert_eq!(decode(&bytes), text);
    }
}

#[test]
fn two_legends_whose_letters_were_lost_do_not_pass_for_one() {
    let saved = b"game zzt\nlegend \xe9 gem\nlegend \xe8 ammo\nboard\n@\xe9\xe8\nend\n";
    let error = parse(&String::from_utf8_lossy(saved)).unwrap_err();
    assert!(error.line == 3 && error.cause.contains("UTF-8"), "{error}");
}

#[test]
fn an_error_names_line_column_and_the_nearest_word() {
    let cases = [
        (
            "T tree",
            "T tre",
            "line 5, column 10: unknown MegaZeux element \"tre\"; did you mean \"tree\"?",
        ),
        (
            "seed 42",
            "  sead 42",
            "line 3, column 3: unknown keyword \"sead\"; did you mean \"seed\"?",
        ),
        (
            "burns-trees on",
            "burn-trees on",
            "line 4, column 5: unknown setting \"fire-burn-trees\"; did you mean \"fire-burns-trees\"?",
        ),
        (
            "trees on",
            "trees maybe",
            "line 4, column 22: the value of fire-burns-trees must be on or off, not \"maybe\"",
        ),
        ("trees on", "trees", "line 4, column 21: the value of fire-burns-trees is missing"),
        (
            "stage 2",
            "stage 256",
            "line 6, column 21: the value of stage must be a whole number from 0 to 255, not \"256\"",
        ),
        (
            "stage 2",
            "stag 2",
            "line 6, column 15: unknown fire field \"stag\"; did you mean \"stage\"?",
        ),
        ("stage 2", "stage 2 stage 3", "line 6, column 23: stage is given twice"),
        ("seed 42", "seed 42 43", "line 3, column 9: \"43\" is one word too many"),
        ("TT^TT", "\n  TT^TX", "line 10, column 7: no legend line says what \"X\" is"),
        ("TT^TT", "TT^ T", "line 9, column 4: a row cannot hold a space"),
        ("\nend", "", "line 7, column 1: this board has no \"end\" line"),
        (
            "game megazeux",
            "game megazux",
            "line 1, column 6: unknown game \"megazux\"; did you mean \"megazeux\"?",
        ),
        ("game megazeux\n", "", "line 1, column 1: a scene starts with one of \"game megazeux\""),
        (
            "\nend",
            "\nend\nput 8 0 tree",
            "line 12, column 1: cell 8, 0 is outside the board of 8 by 3",
        ),
        ("\nend", "\nend\nat 9 put 0 3 tree", "line 12, column 1: cell 0, 3 is outside the board"),
    ];
    for (right, wrong, message) in cases {
        let error = error_of(&FOREST.replace(right, wrong));
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn an_error_does_not_pass_control_characters_on() {
    let error = error_of(&FOREST.replace("T tree", "T \u{1b}[2Jtree"));
    assert!(error.contains("[2Jtree") && !error.contains('\u{1b}'), "{error:?}");
}

#[test]
fn comments_are_kept() {
    let scene = parse("# above\ngame megazeux\nsize 2 2 # beside\n").unwrap();
    assert_eq!(print(&scene), "game megazeux\n# above\n# beside\nsize 2 2\n");
}

#[test]
fn a_colour_has_several_spellings() {
    for color in ["30", "0x1e", "c1e", "C1E", "yellow-on-blue", "Yellow_on_Dark_Blue"] {
        let simulation = start(&format!("game megazeux\nsize 1 1\nfill tree colour {color}"));
        assert_eq!(simulation.world().raw_cell(Default::default()), Some([3, 30, 0]), "{color}");
    }
}

#[test]
fn an_element_may_be_spelt_as_the_wiki_does() {
    for name in ["still-water", "Still Water", "StillWater", "STILL_WATER"] {
        let simulation = start(&format!("game megazeux\nsize 2 1\nfill {name} color 9"));
        assert_eq!(simulation.count("still-water"), 2, "{name}");
    }
}

#[test]
fn a_flood_stops_at_other_elements_and_at_corners() {
    let scene = "game megazeux\nlegend T tree\nboard\n..T.\n.T..\nT...\nend\nflood 0 0 fire";
    assert_eq!(start(scene).count("fire"), 3);
}

#[test]
fn a_block_loses_only_shared_indentation_and_trailing_space() {
    let lines = ["  @name ", "", "   one\\x20", "  a\\\\b ☻\\x00", "  last\\"];
    assert_eq!(read_block(1, &lines).unwrap(), b"@name\r\r one \ra\\b \x02\0\rlast");
}

#[test]
fn a_printed_block_cannot_end_itself_or_upset_a_wiki() {
    assert_eq!(
        write_block(b"end\r```\ra=b|{~}\r"),
        "\\x65nd\n\\x60``\na\\x3db\\x7c\\x7b\\x7e\\x7d\n"
    );
}

#[test]
fn numbers_print_with_the_fewest_digits() {
    let printed = [0.0, -3.0, 0.6, 0.1 + 0.2, -0.0625, 100.5, 1e9].map(write_number);
    assert_eq!(printed, ["0", "-3", "0.6", "0.3", "-0.0625", "100.5", "1000000000"]);
}

#[test]
fn embed_lines_are_checked_and_printed_in_one_spelling() {
    let typed = "game megazeux\nEmbed BARE\nembed bare no\nembed speed .50 # slow\nembed stop 0x10
embed variants Fire_Burns_Trees yes no\nembed variants seed 1 2 3\n";
    let printed = print(&parse(typed).unwrap());
    let shapes: Vec<_> = printed.lines().filter_map(|line| line.strip_prefix("embed ")).collect();
    let variants = ["variants fire-burns-trees on off", "variants seed 1 2 3"];
    assert_eq!(shapes, [&["bare", "bare off", "speed 0.5", "stop 16"], &variants[..]].concat());

    for (line, cause) in [
        ("sped 2", "did you mean \"speed\""),
        ("speed 0", "from 0.1 to 16"),
        ("stop", "the value of stop is missing"),
        ("variants seed 1", "variants take 2 to 6 values, not 1"),
        ("variants fire-burns-trees on maybe", "on or off"),
    ] {
        let error = error_of(&format!("game megazeux\nembed {line}"));
        assert!(error.starts_with("line 2, column") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_block_is_shown_to_its_author_without_a_wikis_escapes() {
    let body = [&br#"if "a&b&" <= 1 "\"|{~}\n""#[..], br"\x3d \\n \\\n \", b"\0"].join(&b'\r');
    let plain = tickscope::text::plainly(&write_block(&body));
    assert_eq!(plain.lines().next(), Some(r#"if "a&b&" <= 1 "\"|{~}\n""#));
    assert_eq!(read_block(1, &plain.lines().collect::<Vec<_>>()).unwrap(), body);
}
