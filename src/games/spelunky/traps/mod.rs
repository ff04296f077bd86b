//! What a cell does by itself, a trap to a file.

pub mod spout;
