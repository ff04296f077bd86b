//! Live, exact examples of game rules. `docs/architecture.md` describes the parts.

pub mod games;
pub mod geometry;
pub mod ruleset;
pub mod scene;
pub mod screen;
