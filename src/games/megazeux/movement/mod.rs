//! How things get from cell to cell.

mod heading;
mod push;
mod step;
mod transport;

pub use heading::{Heading, aim, seek};
pub use push::push;
pub use step::{Gait, Step, step};
pub use transport::transport;
