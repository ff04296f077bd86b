//! The items and their like, each in a file, and what several of them share.

pub mod arrow;
pub mod bomb;
pub mod bones;
pub mod damsel;
pub mod explosion;
pub mod fish_bone;
pub mod flare;
pub mod jar;
pub mod key;
pub mod rock;
pub mod skull;

mod dart;
pub mod fragile;
pub mod item;
pub mod strike;
