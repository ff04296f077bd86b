//! Tools that replay a scene. They know no rule, and work for every game.

#[cfg(feature = "lab")]
pub mod claims;
pub mod timeline;
