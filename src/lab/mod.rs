//! Tools that replay a scene. They know no rule, and work for every game.

#[cfg(feature = "claims")]
pub mod claims;
#[cfg(feature = "lab")]
pub mod compare;
#[cfg(feature = "claims")]
pub mod draw;
#[cfg(feature = "lab")]
pub mod find;
pub mod judge;
#[cfg(feature = "lab")]
pub mod marks;
#[cfg(feature = "lab")]
pub mod odds;
#[cfg(feature = "lab")]
pub mod proposals;
#[cfg(feature = "lab")]
pub mod steps;
#[cfg(feature = "lab")]
pub mod sweep;
#[cfg(feature = "lab")]
pub mod variants;
#[cfg(feature = "lab")]
pub mod watch;
#[cfg(feature = "lab")]
pub mod why;
