//! The cells, and the things that are part of the ground. `draw/scenery.rs` draws the plainest.

pub mod falling_platform;
pub mod ice;
pub mod push_block;
pub mod sign;
pub mod solids;
pub mod thin_ice;
pub mod tree;
mod vine;
pub mod web;

use super::draw::scenery;
use super::order::Rank;
use super::physics::area::Offsets;
use super::physics::tiles::{CELL, Style};
use super::prelude::*;
use super::traps::{arrow_trap, spear_trap, spikes, spring_trap};
use crate::catalogue::{Field, Kind as Of};

pub const FLOODED: Field = Field::new("flooded", "Under water", Of::Switch);
pub const WHOLE_CELL: Offsets = [0, 0, 15, 15];

/// All that sets one tile apart.
pub struct TileSpec {
    pub label: &'static str,
    pub aliases: &'static [&'static str],
    pub group: Group,
    pub fields: &'static [Field],
    /// The field that gives a cell's variant, unless its neighbours settle that.
    pub variant_field: Option<&'static str>,
    /// In a `.lvl` file, by variant. The last stands for any further ones, as in `boxes`.
    pub letters: &'static str,
    pub numbers: &'static [Number],
    pub boxes: &'static [Offsets],
    /// Of variant 0, and of any other.
    pub ranks: [Rank; 2],
    pub draw: fn(&mut Brush, Cell),
    /// What stands for it when zoomed far out.
    pub color: u8,
}

impl TileSpec {
    pub const PLAIN: Self = Self {
        label: "",
        aliases: &[],
        group: Group::Terrain,
        fields: &[FLOODED],
        variant_field: None,
        letters: "",
        numbers: &[],
        boxes: &[WHOLE_CELL],
        ranks: [Rank::SpringTraps; 2],
        draw: |_, _| {},
        color: b'h',
    };
}

const PLAIN: TileSpec = TileSpec::PLAIN;

/// In the order of `Tile`.
static SPECS: [TileSpec; Tile::ALL.len()] = [
    TileSpec { label: "Empty", aliases: &["space", "air"], fields: &[], letters: "0", ..PLAIN },
    TileSpec {
        label: "Block",
        aliases: &["brick", "solid", "wall"],
        fields: &[Field::new("style", "Style", Of::Choice(Style::NAMES)), FLOODED],
        variant_field: Some("style"),
        letters: "1234",
        draw: scenery::draw_block,
        ..PLAIN
    },
    TileSpec { label: "Water", letters: "w", ranks: [Rank::Water; 2], ..PLAIN },
    TileSpec {
        label: "Lava",
        fields: &[Field::new("spout", "Spout period", Of::Whole(0, 1000)), FLOODED],
        letters: "l",
        ranks: [Rank::Lava; 2],
        color: b'o',
        ..PLAIN
    },
    TileSpec {
        label: "Ladder",
        letters: "L",
        boxes: &[[1, 0, 14, 15]],
        draw: scenery::draw_ladder,
        ..PLAIN
    },
    TileSpec { label: "Ladder Top", letters: "P", draw: scenery::draw_ladder, ..PLAIN },
    TileSpec { label: "Entrance", letters: "@", draw: scenery::draw_door, color: b'e', ..PLAIN },
    TileSpec {
        label: "Exit",
        aliases: &["door"],
        letters: "X",
        draw: scenery::draw_door,
        color: b'e',
        ..PLAIN
    },
    ice::TILE,
    vine::TILE,
    vine::TOP,
    tree::TRUNK,
    tree::TOP,
    tree::LEAVES,
    tree::BRANCH,
    sign::TILE,
    spikes::TILE,
    arrow_trap::TILE,
    spear_trap::TILE,
    spring_trap::TILE,
];

impl Tile {
    pub const fn spec(self) -> &'static TileSpec {
        &SPECS[self as usize]
    }
}

/// Gives new cells the variants that follow from their neighbours.
pub fn settle(tiles: &mut Tiles, new: Area) {
    for cell in Cell::within(new) {
        tree::settle(tiles, cell);
    }
    for cell in Cell::within(new.grown(CELL)) {
        vine::settle(tiles, cell);
    }
}
