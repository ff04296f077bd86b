//! The cells: a cave wall, and the blocks, liquids, ladders and doors in front of it.

use super::brush::Brush;
use super::noise;
use super::palette::{BACKDROP, BACKDROP_STONE, OUTLINE, SHADOW, UNDER_WATER, WHITE};
use super::scenery_art::{BLOCKS, CRUSTS, DOORS, HANGINGS, LADDER};
use crate::games::spelunky::physics::tiles::{CELL, Style};
use crate::games::spelunky::prelude::*;

/// From dark to light.
fn shades(style: Style) -> &'static [u8; 4] {
    match style {
        Style::Cave => b"dNcn",
        Style::Jungle => b"JjNn",
        Style::Ice => b"bAIi",
        Style::Temple => b"cahy",
    }
}

pub fn color_of(tiles: &Tiles, cell: Cell) -> u8 {
    match tiles.tile(cell) {
        Tile::Empty => BACKDROP,
        Tile::Block => shades(tiles.style(cell))[1],
        Tile::Water => BACKDROP + UNDER_WATER,
        tile => tile.spec().color,
    }
}

pub fn draw_behind(brush: &mut Brush) {
    for cell in Cell::within(brush.visible()) {
        let (tile, is_wet) = (brush.tiles.tile(cell), brush.tiles.is(cell, Terrain::WATER));
        if tile != Tile::Block {
            draw_wall(brush, cell, if is_wet { UNDER_WATER } else { 0 });
        }
        if is_wet {
            draw_water(brush, cell);
        }
        (tile.spec().draw)(brush, cell);
    }
    // These reach into the cells above and below.
    for cell in Cell::within(brush.visible().grown(CELL)) {
        if is_block(brush.tiles, cell) {
            draw_trimmings(brush, cell);
        }
    }
}

pub fn draw_ladder(brush: &mut Brush, cell: Cell) {
    brush.tile(LADDER.frame((brush.tiles.tile(cell) == Tile::LadderTop).into()), cell);
}

pub fn draw_door(brush: &mut Brush, cell: Cell) {
    brush.tile(DOORS.frame((brush.tiles.tile(cell) == Tile::Exit).into()), cell);
}

fn is_block(tiles: &Tiles, cell: Cell) -> bool {
    tiles.tile(cell) == Tile::Block && !tiles.is_ring(cell)
}

fn draw_wall(brush: &mut Brush, cell: Cell, tint: u8) {
    let area = cell.area();
    brush.fill(area, BACKDROP + tint);
    for half in 0..2 {
        let roll = noise(cell.column, cell.row * 2 + half);
        let (left, width) = (roll % 5, 5 + roll / 5 % 7);
        let stone = Area::new(left, 1, left + width, 4 + roll / 35 % 3)
            .shifted(area.left, area.top + half * 8);
        if roll / 105 % 5 < 2 {
            brush.fill(Area { top: stone.top + 1, ..stone }, BACKDROP_STONE + tint);
            brush.fill(
                Area { left: stone.left + 1, right: stone.right - 1, ..stone },
                BACKDROP_STONE + tint,
            );
            brush.fill(
                Area { top: stone.bottom, left: stone.left + 1, ..stone }.shifted(0, 1),
                SHADOW + tint,
            );
        }
    }
    if is_block(brush.tiles, cell.beside(0, -1)) {
        brush.fill(Area { bottom: area.top + 3, ..area }, SHADOW + tint);
    }
    if is_block(brush.tiles, cell.beside(-1, 0)) {
        brush.fill(Area { right: area.left + 2, ..area }, SHADOW + tint);
    }
}

pub fn draw_block(brush: &mut Brush, cell: Cell) {
    let (style, area) = (brush.tiles.style(cell), cell.area());
    let shades = shades(style);
    let frame = match style {
        Style::Cave | Style::Jungle => noise(cell.column, cell.row) % 3,
        Style::Ice => 3,
        Style::Temple => 4,
    };
    BLOCKS.frame(frame as usize).each_pixel(&mut |x, y, digit| {
        brush.plot(area.left + x, area.top + y, shades[usize::from(digit - b'0')]);
    });
    let edges = [
        (-1, 0, Area { right: area.left, ..area }, shades[2]),
        (1, 0, Area { left: area.right - 1, ..area }, shades[0]),
        (0, 1, Area { top: area.bottom - 1, ..area }, shades[0]),
    ];
    for (across, down, edge, color) in edges {
        if brush.tiles.tile(cell.beside(across, down)) != Tile::Block {
            brush.fill(edge, color);
        }
    }
}

fn draw_trimmings(brush: &mut Brush, cell: Cell) {
    let (style, area) = (brush.tiles.style(cell) as usize, cell.area());
    let tile = |down| brush.tiles.tile(cell.beside(0, down));
    let (above, below) = (tile(-1), tile(1));
    if brush.tiles.was_cleared(cell.beside(0, -1)) {
        brush.fill(Area { bottom: area.top, ..area }, shades(brush.tiles.style(cell))[3]);
    } else if !above.is(Terrain::WATERTIGHT) {
        brush.stamp(CRUSTS.frame(style), area.left, area.top - 2);
    } else if above != Tile::Block {
        brush.fill(Area { bottom: area.top, ..area }, OUTLINE);
    }
    let roll = noise(cell.row, cell.column);
    if below == Tile::Empty && !brush.tiles.was_cleared(cell.beside(0, 1)) && roll % 3 == 0 {
        brush.stamp(HANGINGS.frame(style), area.left + roll / 3 % 5, area.bottom + 1);
    }
}

/// How far a liquid's surface dips in this column, from 0 to 2.
fn ripple(x: i32, time: u32) -> i32 {
    const WAVE: [i32; 16] = [0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 2, 1, 1, 1];
    WAVE[(x as usize + time as usize) % WAVE.len()]
}

fn has_surface(tiles: &Tiles, cell: Cell) -> bool {
    !tiles.is(cell.beside(0, -1), Terrain::WATERTIGHT)
}

fn draw_water(brush: &mut Brush, cell: Cell) {
    let Area { left, top, right, bottom } = cell.area();
    let roll = noise(cell.column, cell.row);
    let rise = (brush.clock as i32 / 3 + roll / 12 % 48) % 48;
    if rise < CELL - 2 {
        brush.plot(left + 2 + roll % 12 + rise / 4 % 2, bottom - rise, b'I' + UNDER_WATER);
    }
    if has_surface(brush.tiles, cell) {
        for x in left..=right {
            let dip = ripple(x, brush.clock / 3);
            let y = top + dip / 2;
            brush.plot(x, top, BACKDROP);
            brush.plot(x, y, if dip == 0 { WHITE } else { b'I' });
            brush.plot(x, y + 1, b'b');
        }
    }
}

/// From so far below its surface.
pub fn draw_lava(brush: &mut Brush, from_depth: i32) {
    let tiles = brush.tiles;
    for cell in Cell::within(brush.visible()).filter(|&cell| tiles.tile(cell) == Tile::Lava) {
        let Area { left, top, right, bottom } = cell.area();
        let is_surface = has_surface(tiles, cell);
        let from_depth = if is_surface { from_depth } else { 0 };
        for x in left..=right {
            let dip = ripple(x, brush.clock / 5);
            let bands: &[(i32, u8)] = if is_surface {
                &[(dip / 2, b'y'), (2 + dip / 2, b'o'), (5 + ripple(x + 6, brush.clock / 8), b'r')]
            } else {
                &[(0, b'r')]
            };
            for &(depth, color) in bands {
                brush.fill(Area::new(x, top + depth.max(from_depth), x, bottom), color);
            }
        }
        for blob in 0..2 {
            let time = brush.clock as i32 / 5 + noise(cell.column, cell.row + blob) % 6;
            let roll = noise(cell.column + time / 6, cell.row * 2 + blob);
            let (x, y) = (left + 3 + roll % 10, bottom - 2 - roll / 10 % 4 - time % 6 / 2);
            brush.disc(x, y, 1 + time % 6 / 3, if blob == 0 { b'o' } else { b'R' });
        }
    }
}
