//! The traps, one to a file.

pub mod arrow_trap;
pub mod boulder;
pub mod smash_trap;
pub mod spear_trap;
pub mod spikes;
pub mod spout;
pub mod spring_trap;
