//! What an author does to a scene: painting, captions, undo.

mod as_rules;
mod authoring;
mod board_text;
mod cutting;
mod history;
mod painting;

pub use history::History;
