//! Runs a scene of the game that it is handed. [`Timeline`] is the one driver of live play.

mod departures;
mod edits;
mod narration;
mod observation;
mod options;
mod parting;
mod playing;
mod scatter;
mod schedule;
mod setting;
mod setup;
mod simulation;
mod snapshots;
mod timeline;
mod view;
mod weight;

pub use departures::{Departure, DepartureKind};
pub use edits::check_within;
pub use narration::Narration;
pub use observation::{Observation, Table};
pub use parting::parting;
pub use setting::state_setting;
pub use setup::{board_size, check, describe};
pub use simulation::{Simulation, State};
pub use snapshots::Snapshots;
pub use timeline::Timeline;
pub use view::View;
pub use weight::weight;
