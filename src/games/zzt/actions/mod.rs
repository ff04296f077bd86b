//! What many rules do, as methods of a tick. Each takes its cause, and reports the outcome.

mod cells;
mod harm;
mod message;
mod movement;
mod travel;

pub use harm::{HURT, Owner};
pub use message::{BRIEF, Hint, TIMER_POS, USUAL, message_start};
