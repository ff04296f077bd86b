//! How things get from cell to cell.

mod heading;
mod push;
mod step;
mod transport;

#[cfg(feature = "robotic")]
pub use heading::seek_from;
pub use heading::{Heading, aim, seek};
pub use push::push;
#[cfg(feature = "robotic")]
pub use push::slides;
pub use step::{Gait, Step, step};
pub use transport::transport;
