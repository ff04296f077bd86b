//! Copying cells and blocks within and between the board, the overlay and the vlayer.

use crate::games::megazeux::board::Cell;
use crate::games::megazeux::robotic::images;
use crate::games::megazeux::robotic::layers::Plane;
use crate::games::megazeux::robotic::prefixes::{Pair, sum};
use crate::games::megazeux::robotic::prelude::*;
use crate::games::megazeux::robotic::strings::{self, Splice};

/// `copy x y x y`, `copy block` and `copy overlay block`.
pub fn copy(game: &mut Tick, line: &Line) -> Flow {
    let is_block = line.op() != Op::COPY_XY;
    let (Some(source), corner) = pair(game, line, 0) else { return Flow::Next };
    let Point { x, y } = game.fit(corner, Pair::First, game.size_of(source));
    let size = if is_block { game.pair(line, 2) } else { Point::default() };
    let area = Rect::new(x, y, size.x.max(1), size.y.max(1));
    let area = area.intersection(game.size_of(source).bounds());
    if is_block && copy_to_string(game, line, source, area) {
        game.run.is_resurveying = true;
        return Flow::Next;
    }

    let (destination, corner) = pair(game, line, if is_block { 4 } else { 2 });
    let Some(destination) = destination.or((!is_block).then_some(Plane::Overlay)) else {
        return Flow::Next;
    };
    game.prepare(source);
    game.prepare(destination);
    let Point { x, y } = game.fit(corner, Pair::Last, game.size_of(destination));
    let target = Rect { x, y, ..area }.intersection(game.size_of(destination).bounds());
    let area = Rect { x: area.x, y: area.y, ..target };
    game.spend(area.size().area() as usize / 4);
    match (source, destination) {
        (Plane::Board, Plane::Board) if is_block => copy_things(game, area, target),
        (Plane::Board, Plane::Board) => {
            let [from, to] = [area, target].map(|it| game.board.place(it.origin()));
            super::board::copy_cell(game, from, to);
        }
        _ => {
            let has_board = source == Plane::Board || destination == Plane::Board;
            let skips_spaces = has_board || (is_block && source != destination);
            let block: Vec<_> = cells(area).map(|cell| game.character_on(source, cell)).collect();
            for (character, cell) in block.into_iter().zip(cells(target)) {
                if character.glyph != b' ' || !skips_spaces {
                    game.set_character(destination, cell, character);
                }
            }
        }
    }

    game.run.is_resurveying |= is_block || destination == Plane::Board;
    let is_there = |game: &Tick| game.board.cast.number_of(game.board.top(game.here()));
    if game.is_global() || is_there(game) == Some(game.run.me) { Flow::Next } else { Flow::End }
}

/// In reading order.
pub fn cells(area: Rect) -> impl Iterator<Item = Point> {
    let count = area.size().area() as i32;
    (0..count)
        .map(move |index| sum(area.origin(), Point::new(index % area.width, index / area.width)))
}

/// Two coordinates, and their layer if they agree on one.
fn pair(game: &Tick, line: &Line, place: usize) -> (Option<Plane>, Point) {
    let is_swapped = line.op() == Op::COPY_OVERLAY_BLOCK;
    let coordinate = |place| {
        let sign = line.sign(place).filter(|sign| matches!(sign, b'+' | b'#'));
        let plane = match sign {
            Some(b'#') => Plane::Vlayer,
            _ if sign.is_some() != is_swapped => Plane::Overlay,
            _ => Plane::Board,
        };
        let number = match sign {
            Some(_) => text::decimal(game.text(&line[place], &mut Text::new())),
            None => game.argument(line, place),
        };
        (plane, number)
    };
    let ((plane, x), (other, y)) = (coordinate(place), coordinate(place + 1));
    ((plane == other).then_some(plane), Point::new(x, y))
}

/// Tells whether the destination is a string or a file.
fn copy_to_string(game: &mut Tick, line: &Line, plane: Plane, area: Rect) -> bool {
    let (mut name, sign) = (Text::new(), line.sign(4));
    let is_string =
        !matches!(sign, Some(b'+' | b'#')) && strings::is_name(game.text(&line[4], &mut name));
    let version = game.settings.version;
    if !is_string && sign != Some(b'@') {
        return false;
    }
    let last = game.argument(line, 5);
    game.prepare(plane);
    if sign == Some(b'@') {
        if is_string && version >= V290 {
            images::save(game, &name, plane, area, last != 0);
        }
    } else if let Some(splice) = Splice::of(&name).filter(|it| it.is_whole() || version >= V291) {
        let count = splice.size.unwrap_or(area.size().area() as usize).min(limits::STRING_BYTES);
        let byte_at = |cell| match plane {
            _ if !game.size_of(plane).bounds().contains(cell) => 0,
            Plane::Board => game.board.top(game.board.place(cell)).param,
            _ => game.character_on(plane, cell).glyph,
        };
        let rows = count.div_ceil(area.width as usize) as i32;
        let bytes = cells(Rect { height: rows, ..area }).take(count).map(byte_at);
        let bytes: Vec<u8> = bytes.take_while(|&byte| byte != last as u8 || byte == 0).collect();
        game.spend(bytes.len() / 4);
        strings::write(game, splice, &bytes);
    }
    true
}

/// As [`MegaZeux::replica`], for its cost.
pub fn replica(game: &mut Tick, thing: Layer, bound_for: Point) -> Option<Layer> {
    if thing.id.is_object() {
        let robot = game.board.cast.robot(thing.param).filter(|_| thing.id.is_robot());
        game.spend_on(usize::from(u8::MAX) + robot.map_or(0, |robot| robot.stack.len()));
    }
    game.replica(thing, bound_for)
}

/// Both layers. All is read, and given its new numbers, before anything is written.
fn copy_things(game: &mut Tick, area: Rect, target: Rect) {
    let mut block = Vec::new();
    for (from, to) in cells(area).zip(cells(target)) {
        let Cell { top, under } = game.board.cell(game.board.place(from));
        block.push(match replica(game, top, to) {
            _ if top.id == Id::PLAYER => (under, None),
            Some(top) => (top, Some(under)),
            None => (under, Some(Layer::BLANK)),
        });
    }
    for ((top, under), cell) in block.into_iter().zip(cells(target)) {
        let place = game.board.place(cell);
        if !game.overwrite(place, top, under) {
            game.delete(top);
        }
    }
}
