//! How a Bat, or a Vampire in that shape, finds its way.

use crate::games::spelunky::prelude::*;

const RIGHT: Real = Real(0.0);
pub const UP: Real = Real(90.0);
const LEFT: Real = Real(180.0);
const DOWN: Real = Real(270.0);

pub fn has_perch(tiles: &Tiles, flier: &Figure) -> bool {
    flier.senses_block(tiles, 8, -1)
}

/// It keeps the speeds that it had rather than follow him down into liquid.
pub fn steer(player: &Player, tiles: &Tiles, flier: &mut Figure, contacts: Contacts, speed: f64) {
    if !flier.senses(tiles, Terrain::LIQUID, 0, 12) || player.y < flier.y {
        flier.head(heading(player, tiles, flier, contacts), speed);
    }
}

/// Toward the player, but round whatever is in the way.
fn heading(player: &Player, tiles: &Tiles, flier: &Figure, contacts: Contacts) -> Real {
    let (x, y) = flier.middle();
    let (across, down) = (player.x - x, player.y - y);
    let mut heading = Real::heading(across, down);
    if across < 0.0 && contacts.left || across > 0.0 && contacts.right {
        heading = if down < 0.0 { UP } else { DOWN };
    }
    let is_cut_off = down < 0.0 && contacts.ceiling || down > 0.0 && contacts.floor;
    if is_cut_off && (player.x - flier.x).abs() > 8.0 {
        heading = if across < 0.0 { LEFT } else { RIGHT };
    }
    if heading > LEFT && heading < 360.0 && tiles.liquid_at(x, flier.y + 16) { UP } else { heading }
}
