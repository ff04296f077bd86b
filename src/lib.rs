//! Live, exact examples of game rules. `docs/architecture.md` describes the parts.
//!
//! The crate serves the `tickscope` command and the wasm, which are the stable interfaces.
//! Its Rust items are public for those, and for the tests, and may change in any release.

pub mod catalogue;
#[cfg(feature = "clips")]
pub mod clip;
#[cfg(feature = "editor")]
pub mod editor;
pub mod engine;
#[cfg(feature = "files")]
pub mod formats;
pub mod games;
pub mod geometry;
pub mod lab;
pub mod limits;
pub mod link;
pub mod rules;
pub mod ruleset;
pub mod scene;
pub mod screen;
pub mod text;
#[cfg(all(target_arch = "wasm32", not(feature = "cli")))]
mod wasm;

pub use engine::Simulation;

/// The wasm that an embed loads for one game, where every kilobyte counts.
const IS_SMALL_BUILD: bool = cfg!(all(target_arch = "wasm32", not(feature = "games")));

/// Reading a thing's fields takes code that only Spelunky's small build has room for. The others
/// refuse such a `watch`, and the page loads the whole build.
const WATCHES_FIELDS: bool = !IS_SMALL_BUILD || cfg!(feature = "spelunky");

/// The sandbox is no game's copy: it has no lines of its own, no text in its fields and no
/// numbers to depart from. Its small build does without the code for them.
const HAS_A_GAME: bool = cfg!(any(feature = "megazeux", feature = "zzt", feature = "spelunky"));
const HAS_WINDOWS: bool = cfg!(any(feature = "megazeux", feature = "zzt"));
