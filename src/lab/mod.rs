//! Tools that replay a scene. They know no rule, and work for every game.

pub mod claims;
pub mod compare;
pub mod find;
pub mod marks;
pub mod odds;
pub mod proposals;
pub mod sweep;
pub mod variants;
pub mod watch;
pub mod why;
