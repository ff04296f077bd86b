//! Spelunky Classic, through the public interface.

#[path = "../support/mod.rs"]
mod support;

mod recordings;
