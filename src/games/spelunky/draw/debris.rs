//! Explosions and flying pieces. Each is drawn from its age alone.

use super::brush::Brush;
use super::noise;
use crate::games::spelunky::effects::{Burst, Effects};
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::room::Room;

const PIECES: i32 = 6;
const SHORTEST_LIFE: i32 = 9;
const LONGEST_LIFE: i32 = 16;

/// For each frame: how far out the puffs are, their radius, and their colours from the outside in.
const BLAST: [(i32, i32, &[u8; 3]); 10] = [
    (5, 4, b"ryw"),
    (9, 10, b"oyw"),
    (11, 10, b"oyw"),
    (13, 10, b"roy"),
    (13, 9, b"roy"),
    (14, 8, b"Rro"),
    (15, 7, b"ERr"),
    (16, 6, b"EEe"),
    (17, 4, b"EEe"),
    (18, 2, b"EEE"),
];
/// Eight ways round a circle, in eighths.
const PUFFS: [(i32, i32); 8] =
    [(8, 1), (5, 6), (-1, 8), (-6, 5), (-8, -1), (-5, -6), (1, -8), (6, -5)];

pub fn draw(brush: &mut Brush, room: &Room, effects: &Effects) {
    for &slot in room.objects.of_kind(Kind::Explosion) {
        if room.objects[slot].envelope().meets(brush.visible()) {
            draw_explosion(brush, &room.objects[slot]);
        }
    }
    for burst in effects.bursts.entries() {
        draw_burst(brush, burst);
    }
}

fn draw_explosion(brush: &mut Brush, explosion: &Object) {
    let (x, y, frame) = (explosion.x.round(), explosion.y.round(), explosion.frame_index());
    let (spread, radius, colors) = BLAST[frame];
    for (layer, &color) in (0..).zip(colors) {
        let (spread, radius) = (spread - layer * 2, radius - layer * radius / 4);
        for (puff, (across, down)) in (0..).zip(PUFFS) {
            let radius = radius - noise(puff, x) % 3 * radius / 8;
            brush.disc(x + across * spread / 8, y + down * spread / 8, radius, color);
        }
        if frame < 6 {
            brush.disc(x, y, radius, color);
        }
    }
}

fn draw_burst(brush: &mut Brush, burst: &Burst) {
    let age = (brush.clock - burst.clock) as i32 + 1;
    if age > LONGEST_LIFE {
        return;
    }
    // In sixteenths of a pixel.
    let (colors, gravity) = match burst.debris {
        Debris::Blood => (b"rR", 5),
        Debris::Rubble => (b"nN", 6),
        Debris::Chips => (b"wW", 5),
        Debris::Shards => (b"hn", 5),
        Debris::Droplets => (b"ib", 7),
        Debris::Flames => (b"yo", 2),
        Debris::Treasure => (b"yw", 3),
    };
    let (x, y) = (i32::from(burst.x), i32::from(burst.y));
    for piece in 0..PIECES {
        let roll = noise(x * 31 + y, piece + burst.debris as i32 * PIECES);
        let life = SHORTEST_LIFE + roll % (LONGEST_LIFE - SHORTEST_LIFE);
        let (across, up) = ((2 * piece + 1 - PIECES) * 4 + roll / 8 % 7 - 3, 14 + roll / 64 % 26);
        let (x, y) = (x + across * age / 16, y + (gravity * age / 2 - up) * age / 16);
        let size = i32::from(age < life - 3);
        if age <= life {
            brush.fill(Area::new(x, y, x + size, y + size), colors[piece as usize % 2]);
        }
    }
}
