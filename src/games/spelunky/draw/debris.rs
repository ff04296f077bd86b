//! Flying pieces. Each is drawn from its age alone.

use super::noise;
use crate::games::spelunky::effects::{Burst, Effects};
use crate::games::spelunky::prelude::*;

const PIECES: i32 = 6;
const SHORTEST_LIFE: i32 = 9;
const LONGEST_LIFE: i32 = 16;

pub fn draw(brush: &mut Brush, effects: &Effects) {
    for burst in effects.bursts.entries() {
        draw_burst(brush, burst);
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
        Debris::Foliage => (b"gG", 2),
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
