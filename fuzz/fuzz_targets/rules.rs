//! Any words of the written rules, in any order, are refused or else run, in each grid game.
//! Each byte picks a word, so that the search is spent on sentences and not on spelling.
#![no_main]

mod exercise;

use tickscope::rules::words::WORDS;
use tickscope::text::print;

/// Each with a built-in element that has a turn or a field, if the game has one.
const GAMES: [(&str, &str); 3] = [("sandbox", "wall"), ("megazeux", "fire"), ("zzt", "lion")];
const OTHERS: [&str; 28] = [
    ",",
    ",",
    "\n",
    "\n",
    "\n",
    "\nend\nchange",
    "a",
    "b",
    "all",
    "empty",
    "player",
    "p",
    "facing",
    "under",
    "k",
    "n",
    "health",
    "ring",
    "hit",
    "space",
    "red",
    "\"x\"",
    "0",
    "1",
    "3",
    "-1",
    "255",
    "2147483647",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((first, bytes)) = bytes.split_first() else { return };
    let (game, native) = GAMES[usize::from(*first) % GAMES.len()];
    let words: Vec<&str> =
        WORDS.iter().map(|word| word.word).chain(OTHERS).chain([native]).collect();
    let rules: Vec<&str> =
        bytes.iter().map(|&byte| words[usize::from(byte) % words.len()]).collect();
    let text = format!(
        "game {game}\nsize 7 5\noption k 2\ncounter n\ngroup all a b {native}\nshape ring\nxox\nend\n\
         scatter a 20\nscatter b 20\nscatter {native} 20\ninput 2 right space\nat 3 click 3 2\n\
         element b like empty\nhas p\nend\nelement a\nhas p\n{}\nend",
        rules.join(" ")
    );
    if let Ok(scene) = tickscope::games::parse(&text) {
        assert_eq!(tickscope::games::parse(&print(&scene)).as_ref(), Ok(&scene));
        exercise::exercise(scene);
    }
});
