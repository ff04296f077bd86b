//! Images in strings: a block saved as `MZM3`, and put back.

mod archive;
mod robots;

use super::commands::cells;
use super::layers::Plane;
use super::placing::ANY_PARAM;
use super::prefixes::{Pair, sum};
use super::prelude::*;
use super::strings::{self, Splice};
use crate::games::megazeux::board::Cell;

const HEADER: usize = 20;
const OLD_HEADER: usize = 16;
/// The bytes of a cell, by the number of the storage mode: board, then layer.
const CELL_BYTES: [usize; 2] = [6, 2];
/// What stands for a robot that cannot be read.
const LOST_ROBOT: u8 = b'R';
const NOTHING: Layer = Layer::new(Id::SPACE, 0, 0);

struct Image<'a> {
    size: Size,
    is_layer: bool,
    cells: &'a [u8],
    version: u16,
    robot_count: usize,
    robot_data: &'a [u8],
    was_saved_in_play: bool,
}

/// The little-endian number in some bytes.
fn number_at(bytes: &[u8], at: usize, length: usize) -> Option<usize> {
    let bytes = bytes.get(at..)?.get(..length)?;
    Some(bytes.iter().take(4).rfold(0, |number, &byte| number << 8 | usize::from(byte)))
}

fn push_number(bytes: &mut Vec<u8>, number: usize, length: usize) {
    bytes.extend_from_slice(&(number as u32).to_le_bytes()[..length]);
}

/// Nothing happens if it would be too long for a string.
pub fn save(game: &mut Tick, name: &[u8], plane: Plane, area: Rect, as_shown: bool) {
    let is_layer = as_shown || plane != Plane::Board;
    let end = HEADER + area.size().area() as usize * CELL_BYTES[usize::from(is_layer)];
    if end > limits::STRING_BYTES || !game.spend(end / 8) {
        return;
    }
    let (mut body, mut robots) = (Vec::new(), Vec::new());
    for cell in cells(area) {
        let Character { glyph, color } = game.character_on(plane, cell);
        if is_layer {
            body.extend([glyph, color]);
            continue;
        }
        let Cell { mut top, under } = game.board.cell(game.board.place(cell));
        if let Some(number) = game.board.cast.number_of(top).filter(|_| robots.len() < 255) {
            robots.push(robots::write(game, &game.board.cast.robots[usize::from(number)]));
            top.param = 0;
        } else if top.id.is_object() {
            top = Layer::new(Id::CUSTOM_BLOCK, color, glyph);
        }
        body.extend([top.id.0, top.param, top.color, under.id.0, under.param, under.color]);
    }

    let (mut image, has_robots) = (b"MZM3".to_vec(), !robots.is_empty());
    for (number, length) in [
        (area.width as usize, 2),
        (area.height as usize, 2),
        (if has_robots { end } else { 0 }, 4),
        (robots.len(), 1),
        (is_layer.into(), 1),
        (has_robots.into(), 1),
        (V293.number().into(), 2),
        (0, 3),
    ] {
        push_number(&mut image, number, length);
    }
    image.append(&mut body);
    if has_robots {
        archive::append(&mut image, &robots);
    }
    if image.len() <= limits::STRING_BYTES {
        strings::write(game, Splice::whole(name), &image);
    }
}

impl<'a> Image<'a> {
    fn read(bytes: &'a [u8]) -> Option<Self> {
        let at = |place, length| number_at(bytes, place, length);
        let (size, header, version, [offset, count, storage, in_play]) = match bytes.get(..4)? {
            b"MZMX" => ([at(4, 1)?, at(5, 1)?], OLD_HEADER, 0, [0; 4]),
            magic @ (b"MZM2" | b"MZM3") => {
                let rest = [at(8, 4)?, at(12, 1)?, at(13, 1)?, at(14, 1)?];
                let (header, version) = match magic {
                    b"MZM2" => (OLD_HEADER, V283.number()),
                    _ => (HEADER, at(15, 2)? as u16),
                };
                ([at(4, 2)?, at(6, 2)?], header, version, rest)
            }
            _ => return None,
        };
        let length = (size[0] * size[1]).checked_mul(*CELL_BYTES.get(storage)?)?;
        Some(Self {
            size: Size::new(size[0] as i32, size[1] as i32),
            is_layer: storage == 1,
            cells: bytes.get(header..)?.get(..length).filter(|cells| !cells.is_empty())?,
            version,
            robot_count: count,
            robot_data: bytes.get(offset..)?,
            was_saved_in_play: in_play == 1,
        })
    }

    /// Of its objects, an image keeps only robots.
    fn cell(bytes: &[u8]) -> Cell {
        let &[id, param, color, under, under_param, under_color] = bytes else {
            return Cell { top: Layer::new(Id::CUSTOM_BLOCK, bytes[1], bytes[0]), under: NOTHING };
        };
        let id = if id < Id::SENSOR.0 || Id(id).is_robot() { Id(id) } else { Id::SPACE };
        let under = Layer::new(Id(under), under_color, under_param);
        let under = if under.id.0 < Id::SENSOR.0 { under } else { Layer::BLANK };
        Cell { top: Layer::new(id, color, param), under }
    }
}

/// `put "@$name" Image_file`. The run goes on as whichever robot is then at the origin.
pub fn put(game: &mut Tick, line: &Line) -> Flow {
    let mut name = Text::new();
    let plane = match game.argument(line, 2) {
        ANY_PARAM => Some(&Plane::Overlay),
        param => [Plane::Board, Plane::Overlay, Plane::Vlayer].get((param % 3) as usize),
    };
    if let Some(&plane) = plane
        && game.settings.version >= V290
        && strings::is_name(game.text(&line[0], &mut name))
        && let Some(bytes) = strings::read(game, &name).map(<[u8]>::to_vec)
        && game.spend(bytes.len() / 8)
        && let Some(image) = Image::read(&bytes)
    {
        let corner = game.fit(game.pair(line, 3), Pair::Plain, game.size_of(plane));
        load(game, &image, plane, corner);
    }
    game.run.is_resurveying = true;
    if !game.is_global() {
        let Some(number) = game.board.cast.number_of(game.board.top(game.here())) else {
            return Flow::End;
        };
        game.run.me = number;
    }
    Flow::Next
}

fn load(game: &mut Tick, image: &Image, plane: Plane, corner: Point) {
    // For each of the image's Robot cells, where it has been put.
    let mut bodies = Vec::new();
    let stored = image.cells.chunks(CELL_BYTES[usize::from(image.is_layer)]);
    for (within, bytes) in cells(image.size.bounds()).zip(stored) {
        let (Cell { top, under }, cell) = (Image::cell(bytes), sum(corner, within));
        let fits = game.size_of(plane).bounds().contains(cell);
        if plane != Plane::Board {
            if fits {
                game.set_character(plane, cell, Character { glyph: top.param, color: top.color });
            }
            continue;
        }
        let top = if top.id.is_robot() { top.with_param(GLOBAL) } else { top };
        let place =
            game.board.place_within(cell).filter(|&it| game.overwrite(it, top, Some(under)));
        if top.id.is_robot() {
            bodies.push(place);
        }
    }
    if bodies.is_empty() {
        return;
    }

    let mut robots = robots::read_all(game, image).into_iter();
    for body in bodies {
        let (robot, Some(place)) = (robots.next(), body) else { continue };
        let (top, cell) = (game.board.top(place), game.board.point(place));
        let top = match robot {
            Some(robot) if image.version <= V293.number() => {
                game.board.cast.add_robot(robot, cell).map_or(Layer::BLANK, |it| top.with_param(it))
            }
            _ => Layer::new(Id::CUSTOM_BLOCK, top.color, robot.map_or(LOST_ROBOT, |it| it.glyph)),
        };
        game.board.set_top(place, top);
    }
    game.check_memory(true);
}
