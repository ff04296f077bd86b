//! The lines and fields that Robotic adds to MegaZeux's catalogue, and how its scripts are read.

use crate::catalogue::{Catalogue, Field, Kind, Language, LineSpec};
use crate::games::megazeux::catalogue::{COLOR, GLYPH, line};
use crate::games::megazeux::robotic::commands::key_of_condition;
use crate::games::megazeux::robotic::counters::{BuiltIn, Meaning};
use crate::games::megazeux::robotic::keyboard::{Code, GAMES_KEYS, KEYS};
use crate::games::megazeux::robotic::language::{Argument, Op, parse};
use crate::games::megazeux::robotic::program::stores;
use crate::games::megazeux::robotic::text;
use crate::limits;
use crate::scene::SceneError;

pub const NAME: Field = Field::new("name", "Name", Kind::Text);
pub const SCRIPT: Field = Field::new("script", "Script", Kind::Script);
pub const REPORTS_TO: Field = Field::new("robot", "Reports to", Kind::Text);
const TEXT: Field = Field::new("text", "Text", Kind::Text);
const ANY: Kind = Kind::Whole(i32::MIN, i32::MAX);

/// What a file has that no rule reads.
#[rustfmt::skip]
const KEPT: &[&str] = &[
    "music", "saving", "character-set-file", "palette-file",
    "only-by-swap", "title", "status-counters", "sounds", "untitled",
    "super-mode", "super-colors", "super-palette", "super-indices", "password",
];

/// The first is for the global robot alone, since the other's line has it as an argument.
const OF_ANY_ROBOT: &[Field] = &[
    GLYPH,
    NAME,
    SCRIPT,
    Field::new("line", "Line", Kind::Whole(0, i32::MAX)),
    Field::new("progress", "Progress", ANY),
    Field::new("cycle", "Cycle", ANY),
    Field::new("cycle-count", "Cycle count", ANY),
    Field::new("bullet-type", "Bullet type", Kind::BYTE),
    Field::new("locked", "Locked", Kind::Switch),
    Field::new("lava-walk", "Lava walk", Kind::BYTE),
    Field::new("goop-walk", "Goop walk", Kind::BYTE),
    Field::new("walk", "Walk direction", Kind::BYTE),
    Field::new("last-touch", "Last touch", Kind::BYTE),
    Field::new("last-shot", "Last shot", Kind::BYTE),
    Field::new("loopcount", "Loop count", ANY),
];

// What the game's other lines gain.
pub const OF_ROBOT: &[Field] = OF_ANY_ROBOT.split_at(1).1;
pub const OF_SENSOR: &[Field] = &[NAME, REPORTS_TO];
pub const OF_GLYPH: &[Field] = &[Field::new("page", "Page", Kind::Whole(0, 14))];
pub const OF_SCROLL: &[Field] = &[Field::new("board", "Board", Kind::BYTE)];

pub const LINES: &[LineSpec] = &[
    LineSpec { block: true, ..line("script", &[NAME]) },
    LineSpec { fields: OF_ANY_ROBOT, ..line("global-robot", &[]) },
    line("board-title", &[Field::new("title", "Title", Kind::Text)]),
    LineSpec { fields: &[Field::new("timer", "Timer", Kind::BYTE)], ..line("message", &[TEXT]) },
    line("input-text", &[TEXT]),
    line(
        "vlayer",
        &[
            Field::new("index", "Index", Kind::Whole(0, limits::robotic::VLAYER_CELLS - 1)),
            COLOR,
            Field::new("glyphs", "Glyphs", Kind::Text),
        ],
    ),
    line("store", &[NAME, Field::new("value", "Value", ANY)]),
    line("string", &[NAME, TEXT]),
    LineSpec {
        fields: &[Field::new("offset", "Offset", Kind::Whole(0, u16::MAX as i32))],
        ..line("for-export", &[Field::new("what", "What", Kind::Choice(KEPT)), TEXT])
    },
    line("left-out", &[]),
    line("key-order", &[Field::new("keys", "Keys", Kind::Text)]),
];

pub static LANGUAGE: Language = Language {
    keyword: "script",
    keys: KEYS,
    games_keys: GAMES_KEYS,
    is_built_in: |name| BuiltIn::named(name).is_some(),
    read,
};

/// Checks a script, and notes the keys that it asks about and the names that it stores under.
fn read(catalogue: &mut Catalogue, source: &[u8]) -> Result<(), SceneError> {
    let commands = parse(source).map_err(|it| SceneError::at(it.line, it.column, it.message))?;
    let mut is_wanted = vec![false; KEYS.len()];
    for command in &commands {
        if let (true, [Argument::Text(name), ..]) = (stores(command.op), &command.arguments[..]) {
            catalogue.note_stored(name);
        }
        for argument in &command.arguments {
            match (command.op, argument) {
                (Op::LABEL | Op::ZAPPED_LABEL, Argument::Text(label)) => {
                    key_of_label(label).into_iter().for_each(|key| is_wanted[key] = true);
                }
                (Op::COMMENT | Op::MESSAGE | Op::BOX_TEXT | Op::BOX_COLORED, _) => {}
                (_, Argument::Text(text)) => want_keys_of_counters(text, &mut is_wanted),
                (Op::IF_CONDITION | Op::IF_NOT_CONDITION, Argument::Number(condition)) => {
                    key_of_condition(*condition as u8)
                        .into_iter()
                        .for_each(|key| is_wanted[key] = true);
                }
                _ => {}
            }
        }
    }
    for (key, _) in KEYS.iter().zip(is_wanted).filter(|(_, is_wanted)| *is_wanted) {
        if !catalogue.written.keys.contains(&key.name) {
            catalogue.written.keys.push(key.name);
        }
    }
    Ok(())
}

fn key_of_label(label: &[u8]) -> Option<usize> {
    match text::after(label.strip_prefix(b"#").unwrap_or(label), "key")? {
        [byte] => Code::Number.key(byte.to_ascii_lowercase().into()),
        name => KEYS.iter().position(|key| key.name == "enter" && text::same(name, b"enter")),
    }
}

/// A counter that reads whichever key was pressed, or whose name is computed, wants them all.
fn want_keys_of_counters(text: &[u8], is_wanted: &mut [bool]) {
    let ends_name = |byte: &u8| matches!(byte, b'\'' | b'&' | b'(');
    for name in text.split(ends_name).filter(|name| text::after(name, "key").is_some()) {
        let Some(counter) = BuiltIn::named(name) else { continue };
        match counter.meaning {
            Meaning::Held(code) => {
                code.key(counter.number()).into_iter().for_each(|key| is_wanted[key] = true);
            }
            // Escape is the page's, as it is the original's menu.
            _ => {
                (KEYS.iter().zip(&mut *is_wanted)).for_each(|(key, is)| *is |= key.name != "escape")
            }
        }
    }
}
