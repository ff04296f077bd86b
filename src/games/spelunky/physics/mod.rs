//! Numbers, shapes and cells as the game has them, and how a body moves among the cells.

pub mod area;
pub mod figure;
pub mod liquids;
pub mod movement;
pub mod parts;
pub mod real;
pub mod shape;
pub mod tiles;
