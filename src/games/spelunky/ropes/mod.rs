//! A rope: its end, which is thrown, and the hook and the pieces that the end leaves.

pub mod end;
pub mod fire;
pub mod piece;
