//! Live, exact examples of game rules. `docs/architecture.md` describes the parts.
//!
//! The crate serves the `tickscope` command and the wasm, which are the stable interfaces.
//! Its Rust items are public for those, and for the tests, and may change in any release.

#[cfg(feature = "clips")]
pub mod clip;
#[cfg(feature = "formats")]
pub mod formats;
pub mod games;
pub mod geometry;
pub mod lab;
pub mod limits;
pub mod link;
#[cfg(feature = "recordings")]
pub mod recordings;
pub mod ruleset;
pub mod scene;
pub mod screen;
pub mod simulation;
pub mod text;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use simulation::Simulation;
