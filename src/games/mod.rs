//! The one place that lists the games.

pub mod megazeux;
pub mod spelunky;
pub mod zzt;

use crate::ruleset::Game;

pub static ALL: &[&Game] = &[&megazeux::GAME, &zzt::GAME, &spelunky::GAME];

pub fn named(name: &str) -> Option<&'static Game> {
    ALL.iter().copied().find(|game| game.name == name)
}
