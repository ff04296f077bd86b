//! The one place that lists the games.

use crate::ruleset::Game;

pub static ALL: &[&Game] = &[];

pub fn named(name: &str) -> Option<&'static Game> {
    ALL.iter().copied().find(|game| game.name == name)
}
