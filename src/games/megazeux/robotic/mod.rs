//! Robotic, the language of robots.

pub mod language;
