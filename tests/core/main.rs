//! All that is no one game's: scene text, links, the timeline, the command and the gallery.

#[path = "../support/mod.rs"]
mod support;

mod arbitrary;
mod callouts;
mod check;
mod check_dump;
mod command;
mod editing;
mod gallery;
mod honesty;
mod limits;
mod links;
mod options;
mod round_trips;
mod text;
mod timeline;
mod view;
mod workloads;

const FOREST: &str = "game megazeux
title Fire crosses a forest
seed 42
set fire-burns-trees on
legend T tree
legend ^ fire stage 2
board
TTTTTTTT
TT^TT...
TTTTT.@.
end
";
