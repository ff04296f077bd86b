//! Finds what programs use that has only a stand-in. `docs/games/robotic.md` lists those.

use std::collections::BTreeMap;

use super::header::Version;
use crate::formats::notices::counted;
use crate::games::megazeux::robotic::language::{Argument, Command, Op};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Feature {
    Files,
    SavedGames,
    Swaps,
    Leaving,
    SuperMzx,
    Mouse,
    Joysticks,
    Clock,
    Music,
    Speaker,
}

/// Built-in counters, each with the first version that has it. A `#` stands for anything.
#[rustfmt::skip]
const COUNTERS: &[(Feature, u16, &str)] = &[
    (Feature::Files, 0x0209, "fread fread_open fread_pos fwrite fwrite_open fwrite_append fwrite_pos"),
    (Feature::Files, 0x0241, "fread_counter fwrite_counter"),
    (Feature::Files, 0x0248, "fwrite_modify"),
    (Feature::Files, 0x0249, "load_robot# save_robot# load_bc# save_bc#"),
    (Feature::Files, 0x0254, "fread_delimiter fwrite_delimiter"),
    (Feature::Files, 0x025a, "save_counters load_counters"),
    (Feature::Files, 0x025c, "fread_length fwrite_length"),
    (Feature::SavedGames, 0x0244, "save_game load_game"),
    (Feature::Leaving, 0x025a, "exit_game play_game"),
    (Feature::SuperMzx, 0x0245, "smzx_mode smzx_palette"),
    (Feature::SuperMzx, 0x025a, "smzx_idx# smzx_indices smzx_message"),
    (Feature::Mouse, 0x0208, "mousex mousey mboardx mboardy buttons"),
    (Feature::Mouse, 0x0252, "mousepx mousepy"),
    (Feature::Joysticks, 0x025c, "joy#active joy#.# joy_simulate_keys"),
    (Feature::Clock, 0x0209, "date_day date_month date_year time_hours time_minutes time_seconds"),
    (Feature::Clock, 0x025c, "time_millis date_weekday"),
    (Feature::Music, 0x0232, "mod_order mod_name"),
    (Feature::Music, 0x0251, "mod_frequency mod_position mod_length mod_loopstart mod_loopend"),
];

impl Feature {
    fn stand_in(self) -> &'static str {
        match self {
            Self::Files => "No file is read or written",
            Self::SavedGames => "No game is saved or loaded",
            Self::Swaps => "No other world is swapped to",
            Self::Leaving => "There is no title screen to leave a game for",
            Self::SuperMzx => "Super MZX mode is shown in the normal mode",
            Self::Mouse => "The mouse stands still",
            Self::Joysticks => "There is no joystick",
            Self::Clock => "The clock starts from a fixed date, and counts the ticks",
            Self::Music => "Music and samples are silent",
            Self::Speaker => "Notes for the PC's speaker are silent, and are not waited for",
        }
    }
}

/// For each feature, how many lines use it and where the first is.
#[derive(Default)]
pub struct StandIns(BTreeMap<Feature, (usize, String)>);

impl StandIns {
    pub fn search(&mut self, script: &str, program: &[Command], version: Version) {
        for (line, command) in (1..).zip(program) {
            if let Some(feature) = of_command(command).or_else(|| of_counters(command, version)) {
                let first = || (0, format!("line {line} of script {script}"));
                self.0.entry(feature).or_insert_with(first).0 += 1;
            }
        }
    }

    pub fn notices(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(feature, (count, first))| match count {
            1 => format!("{} ({first}).", feature.stand_in()),
            _ => format!(
                "{} ({}, from {first}).",
                feature.stand_in(),
                counted(*count, "line", "lines")
            ),
        })
    }
}

fn of_command(command: &Command) -> Option<Feature> {
    const IMAGE_FILE: Argument = Argument::Number(100);
    let text = |place| match command.arguments.get(place) {
        Some(Argument::Text(text)) => &text[..],
        _ => &[],
    };
    let names_image_file = |place| matches!(text(place), [b'@', first, ..] if *first != b'$');
    Some(match command.op {
        Op::LOAD_CHAR_SET | Op::LOAD_PALETTE if !text(0).contains(&b'$') => Feature::Files,
        Op::PUT_XY if command.arguments[1] == IMAGE_FILE && names_image_file(0) => Feature::Files,
        Op::COPY_BLOCK | Op::COPY_OVERLAY_BLOCK if names_image_file(4) => Feature::Files,
        Op::SWAP_WORLD => Feature::Swaps,
        Op::MOD | Op::SAM | Op::MOD_SAM | Op::MOD_FADE_IN | Op::JUMP_MOD_ORDER => Feature::Music,
        Op::PLAY | Op::PLAY_SFX | Op::WAIT_THEN_PLAY | Op::WAIT_PLAY | Op::CHANGE_SFX => {
            Feature::Speaker
        }
        _ => return None,
    })
}

fn of_counters(command: &Command, version: Version) -> Option<Feature> {
    let texts = command.arguments.iter().filter_map(|argument| match argument {
        Argument::Text(text) => Some(text.to_ascii_lowercase()),
        Argument::Number(_) => None,
    });
    let texts: Vec<_> = texts.collect();
    // A string holds a program without any file.
    let is_of_string =
        command.op == Op::SET && texts.first().is_some_and(|it| it.starts_with(b"$"));
    let names = match command.op {
        Op::COMMENT | Op::LABEL | Op::ZAPPED_LABEL | Op::GOTO | Op::SEND => return None,
        _ => texts.iter().flat_map(|text| text.split(|byte| b"&'".contains(byte))),
    };
    let mut names = names.filter(|name| !(is_of_string && name.get(4..10) == Some(b"_robot")));
    names.find_map(|name| {
        let is_it = |pattern: &str| matches(name, pattern.as_bytes());
        let known = COUNTERS.iter().filter(|(_, since, _)| version.0 >= *since);
        known.into_iter().find(|(.., all)| all.split(' ').any(is_it)).map(|(feature, ..)| *feature)
    })
}

fn matches(name: &[u8], pattern: &[u8]) -> bool {
    match (pattern, name) {
        ([b'#', rest @ ..], _) => {
            !name.contains(&b' ') && (0..=name.len()).any(|cut| matches(&name[cut..], rest))
        }
        ([wanted, rest @ ..], [byte, after @ ..]) => wanted == byte && matches(after, rest),
        _ => pattern.is_empty() && name.is_empty(),
    }
}
