//! Robotic's source text and bytecode.

use proptest::prelude::*;
use tickscope::games::megazeux::robotic::language::{
    Argument, Command, Op, Part, Slot, bytecode, parse, parse_line, print, words,
};

use crate::support::seeded;

#[track_caller]
fn canonical(line: &str) -> String {
    let commands = parse(line.as_bytes()).unwrap_or_else(|mistake| panic!("{line}: {mistake:?}"));
    String::from_utf8(commands[0].canonical()).unwrap()
}

#[track_caller]
fn mistake(source: &str) -> String {
    let mistake = parse(source.as_bytes()).unwrap_err();
    format!("{}:{}: {}", mistake.line, mistake.column, mistake.message)
}

#[test]
fn typed_lines_become_canonical() {
    for (typed, expected) in [
        ("SET hp $10", r#"set "hp" to 16"#),
        ("  set big 40000", r#"set "big" to -25536"#),
        ("go opp cw n , 3", "go CW OPP NORTH for 3"),
        ("go opp to n 3", "go NORTH for 3"),
        ("if not blocked seek then chase", r#"if not blocked SEEK then "chase""#),
        ("if walking then q", r#"if walking IDLE then "q""#),
        ("if touching at opp up q", r#"if touching OPP NORTH then "q""#),
        ("put c0E gem 0 at 1 -2", "put c0e Gem p00 at 1 -2"),
        ("put c1? floor 65 to left of player", "put c1? Floor p41 to WEST of player"),
        ("put c?? customblock p?? under", "put c?? CustomBlock p?? to BENEATH"),
        ("char 65", "char 'A'"),
        ("char '''", "char '''"),
        (r"char '\0'", r"char '\0'"),
        ("copy char 300 to 'a'", "copy char 300 to 'a'"),
        (r#".a "note""#, r#". "a \"note\"""#),
        (r#"* Hello "there" \n  "#, r#"* "Hello \"there\" \\n""#),
        (r#": "skipped"#, r#": "skipped""#),
        (r#"set "$t" "a\tb\\c\qd\0e""#, r#"set "$t" to "a\tb\\c\\qd""#),
        ("if hp >< 3 chase", r#"if "hp" != 3 then "chase""#),
        ("take 'a' score else broke", r#"take 97 SCORE else "broke""#),
        ("set x 99999999999999999999", r#"set "x" to -1"#),
    ] {
        assert_eq!(canonical(typed), expected);
    }
    assert_eq!(parse_line(b"volume hp").unwrap().op, Op::VOLUME_TEXT);
    assert_eq!(parse_line(b"* a ").unwrap().canonical(), br#"* "a ""#);
}

#[test]
fn any_line_ending_will_do() {
    let program = parse(b"end\r\rdie\r").unwrap();
    assert_eq!(program.iter().map(|it| it.op).collect::<Vec<_>>(), [Op::END, Op::BLANK, Op::DIE]);
    assert_eq!(parse(b"end\r\n\r\ndie").unwrap(), program);
    assert_eq!(parse(b"end\n  \ndie\n").unwrap(), program);
}

#[test]
fn a_mistake_has_its_place_and_the_nearest_command() {
    for (source, start, nearest) in [
        ("end\nwiat 3", "2:1: unknown command \"wiat\"", "wait for NUMBER"),
        ("go nroth 3", "1:4: expected a direction", "go DIRECTION for NUMBER"),
        ("go n", "1:5: expected a number", "go DIRECTION for NUMBER"),
        ("put gem n", "1:5: expected a colour", "put COLOR THING PARAM to DIRECTION"),
        ("lockplayer atack", "1:12: expected \"attack\", not \"atack\"", "lockplayer attack"),
        (
            "goto loop",
            "1:6: expected a text in double quotes, not \"loop\", which",
            "goto \"LABEL\"",
        ),
        ("wait 1 2", "1:8: expected the end of the line", "wait for NUMBER"),
        ("*\"hi\"", "1:1: unknown command", "* \"TEXT\""),
    ] {
        let mistake = mistake(source);
        assert!(mistake.starts_with(start) && mistake.ends_with(nearest), "{mistake}");
    }
    assert_eq!(mistake("wait -"), "1:6: a minus sign needs digits after it");
    assert!(mistake("char 'ab'").starts_with("1:6: single quotes hold one character"));
    assert_eq!(mistake(&format!("* {}", "a".repeat(260))), "1:1: this line is 8 bytes too long");
    assert!(mistake("bytecode 33 1 9").contains("not the arguments of: give NUMBER ITEM"));
}

#[test]
fn every_command_can_be_typed_as_it_is_printed() {
    let example = |slot| match slot {
        Slot::Text => Argument::Text(b"a".to_vec()),
        _ => Argument::Number(3),
    };
    let typed: Vec<Op> = Op::all().filter(|op| op.can_be_typed()).collect();
    for &op in &typed {
        let command = Command { op, arguments: op.slots().map(example).collect() };
        assert_eq!(parse_line(&command.canonical()), Ok(command));
    }
    let mut keywords = vec!["dir"];
    keywords.extend(typed.iter().flat_map(|op| op.parts()).filter_map(|part| match part {
        Part::Keyword(word) => Some(word),
        _ => None,
    }));
    keywords.sort_unstable();
    keywords.dedup();
    let mut listed = words::KEYWORDS.to_vec();
    listed.sort_unstable();
    assert_eq!(listed, keywords);
}

#[test]
fn what_the_editor_cannot_type_is_written_exactly() {
    let program = parse(b"bytecode 20 300 127 -1 \"a\"\rbytecode 64").unwrap();
    assert_eq!(program[0].canonical(), br#"if any c?? Player pff then "a""#);
    assert_eq!(print(&program), b"bytecode 20 300 127 -1 \"a\"\rbytecode 64\r");
}

#[test]
fn bytecode_is_repaired_as_the_original_repairs_it() {
    let go = [0xff, 7, 4, 0, 1, 0, 2, b'n', 0, 7];
    let program = parse(b"go n \"n\"").unwrap();
    assert_eq!(bytecode::write(&program), [&go[..], &[0]].concat());
    for ending in [&[][..], &[0], &[9], &[9, 0], &[0, 1, 2, 3]] {
        assert_eq!(bytecode::read(&[&go, ending].concat()).as_ref(), Some(&program));
    }
    let item_9 = [0xff, 7, 33, 0, 1, 0, 0, 9, 0, 7, 1, 0, 1, 0];
    assert_eq!(bytecode::read(&item_9), Some(parse(b"\rend").unwrap()));
    assert_eq!([1, 2, 10].map(|at| bytecode::line_at(&item_9, at)), [Some(0), None, Some(1)]);
    assert_eq!(bytecode::read(&[0xff, 1, 0, 2, 0]), None);
    assert_eq!(bytecode::read(&[0xff, 9, 0, 1, 0]), None);
    assert_eq!(bytecode::read(&[0, 1, 0, 1, 0]), None);
    assert_eq!(bytecode::read(&[7, 7]), Some(Vec::new()));
}

/// Any command that a file can hold.
fn any_command() -> impl Strategy<Value = Command> {
    let argument = prop_oneof![
        4 => (0..9i16).prop_map(Argument::Number),
        2 => (-2..300i16).prop_map(Argument::Number),
        1 => any::<i16>().prop_map(Argument::Number),
        3 => prop::collection::vec(1..=255u8, 0..6).prop_map(Argument::Text),
    ];
    (any::<u8>(), prop::collection::vec(argument, 15)).prop_map(|(number, arguments)| {
        let loadable = |(slot, argument)| match (slot, argument) {
            (Slot::Thing, Argument::Number(id)) => Argument::Number(id.rem_euclid(128)),
            (Slot::Thing | Slot::Item, _) => Argument::Number(8),
            (_, argument) => argument,
        };
        Command {
            op: Op(number),
            arguments: Op(number).slots().zip(arguments).map(loadable).collect(),
        }
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_program_survives_source_and_bytecode(
        program in prop::collection::vec(any_command(), 0..8),
    ) {
        prop_assert_eq!(&parse(&print(&program)).unwrap(), &program);
        let bytes = bytecode::write(&program);
        prop_assert_eq!(&bytecode::read(&bytes).unwrap(), &program);
        for line in 0..program.len() {
            prop_assert_eq!(bytecode::line_at(&bytes, bytecode::offset_of(&program, line)), Some(line));
        }
    }

    #[test]
    fn damaged_source_and_bytecode_are_read_or_refused(
        program in prop::collection::vec(any_command(), 1..4),
        damage in prop::collection::vec((any::<usize>(), any::<u8>()), 1..3),
    ) {
        let [source, bytes] = [print(&program), bytecode::write(&program)].map(|mut bytes| {
            for &(place, byte) in &damage {
                let place = place % bytes.len();
                bytes[place] = byte;
            }
            bytes
        });
        for read in parse(&source).into_iter().chain(bytecode::read(&bytes)) {
            prop_assert_eq!(&parse(&print(&read)).unwrap(), &read);
            prop_assert_eq!(&bytecode::read(&bytecode::write(&read)).unwrap(), &read);
        }
    }
}
