//! A robot with its whole state, as an image holds it.

use super::{Image, archive, number_at, push_number};
use crate::games::megazeux::robotic::language::bytecode;
use crate::games::megazeux::robotic::prelude::*;
use crate::games::megazeux::robotic::robot::{Return, STOPPED, Wakefulness, name_of};

// The keys of its properties.
const END: usize = 0;
const NAME: usize = 0x01;
const GLYPH: usize = 0x02;
const X: usize = 0x03;
const Y: usize = 0x04;
const PROGRAM: usize = 0xff;
const POSITION: usize = 0x100;
const PROGRESS: usize = 0x101;
const CYCLE: usize = 0x102;
const CYCLE_COUNT: usize = 0x103;
const BULLET_TYPE: usize = 0x104;
const LOCKED: usize = 0x105;
const LAVA_WALK: usize = 0x106;
const WALK: usize = 0x107;
const LAST_TOUCH: usize = 0x108;
const LAST_SHOT: usize = 0x109;
const WAKEFULNESS: usize = 0x10a;
const LOOPCOUNT: usize = 0x10b;
const LOCALS: usize = 0x10c;
const STACK_DEPTH: usize = 0x110;
const STACK: usize = 0x111;
const GOOP_WALK: usize = 0x120;

/// A record of 2.84 or before: each property's offset and length.
const RECORD: [(usize, usize, usize); 13] = [
    (NAME, 4, 14),
    (GLYPH, 19, 1),
    (POSITION, 20, 2),
    (PROGRESS, 22, 1),
    (CYCLE, 23, 1),
    (CYCLE_COUNT, 24, 1),
    (BULLET_TYPE, 25, 1),
    (LOCKED, 26, 1),
    (LAVA_WALK, 27, 1),
    (WALK, 28, 1),
    (LAST_TOUCH, 29, 1),
    (LAST_SHOT, 30, 1),
    (LOOPCOUNT, 39, 2),
];
const RECORD_BYTES: usize = 41;
const LOCALS_BYTES: usize = 32 * 4;

/// The offset of each line, and that of the program's end.
fn offsets_in(program: &[u8]) -> Vec<usize> {
    let lines = bytecode::lines(program).unwrap_or_default();
    lines.iter().map(|line| line.offset).chain([program.len().saturating_sub(1)]).collect()
}

pub fn write(game: &Tick, robot: &Robot) -> Vec<u8> {
    if !game.spend(robot.program.footprint / 8 + robot.stack.len()) {
        return Vec::new();
    }
    let program = bytecode::write(&robot.commands());
    let offsets = offsets_in(&program);
    let offset =
        |position: u32| offsets.get((position as usize).wrapping_sub(1)).map_or(0, |it| *it);
    let (mut locals, mut stack) = (Vec::new(), Vec::new());
    robot.locals.iter().for_each(|&local| push_number(&mut locals, local as usize, 4));
    for Return { position, progress } in &robot.stack {
        push_number(&mut stack, offset(*position), 4);
        push_number(&mut stack, *progress as usize, 4);
    }

    let mut bytes = Vec::new();
    let mut add = |key: usize, value: &[u8]| {
        push_number(&mut bytes, key, 2);
        push_number(&mut bytes, value.len(), 4);
        bytes.extend_from_slice(value);
    };
    add(NAME, &robot.name);
    add(PROGRAM, &program);
    let Point { x, y } = game.reported_position(robot);
    for (key, number, length) in [
        (GLYPH, robot.glyph.into(), 1),
        (X, x, 2),
        (Y, y, 2),
        (POSITION, offset(robot.position) as i32, 4),
        (PROGRESS, robot.progress, 4),
        (CYCLE, robot.cycle, 1),
        (CYCLE_COUNT, robot.cycle_count, 1),
        (BULLET_TYPE, robot.bullet_type.into(), 1),
        (LOCKED, robot.is_locked.into(), 1),
        (LAVA_WALK, robot.lava_walk.into(), 1),
        (WALK, robot.walk.into(), 1),
        (LAST_TOUCH, robot.last_touch.into(), 1),
        (LAST_SHOT, robot.last_shot.into(), 1),
        (WAKEFULNESS, robot.wakefulness as i32, 1),
        (LOOPCOUNT, robot.loopcount, 4),
        (STACK_DEPTH, 2 * robot.stack.len() as i32, 4),
        (GOOP_WALK, robot.goop_walk.into(), 1),
    ] {
        add(key, &number.to_le_bytes()[..length]);
    }
    add(LOCALS, &locals);
    add(STACK, &stack);
    push_number(&mut bytes, END, 2);
    bytes
}

type Properties<'a> = Vec<(usize, &'a [u8])>;

/// As many as can be read.
pub fn read_all(game: &mut Tick, image: &Image) -> Vec<Robot> {
    let (mut robots, mut rest) = (Vec::new(), image.robot_data);
    let is_zipped = image.version > V284.number();
    while robots.len() < image.robot_count
        && let Some((properties, after)) = if is_zipped { entry(rest) } else { record(rest, image) }
        && game.spend(4 * (rest.len() - after.len()))
    {
        robots.push(robot_of(game, &properties, if is_zipped { 8 } else { 4 }));
        rest = after;
    }
    robots
}

fn entry(bytes: &[u8]) -> Option<(Properties<'_>, &[u8])> {
    let ((mut entry, rest), mut properties) = (archive::first_entry(bytes)?, Vec::new());
    while let (Some(key @ 1..), Some(length)) = (number_at(entry, 0, 2), number_at(entry, 2, 4)) {
        let value;
        (value, entry) = entry[6..].split_at_checked(length)?;
        properties.push((key, value));
    }
    Some((properties, rest))
}

fn record<'a>(bytes: &'a [u8], image: &Image) -> Option<(Properties<'a>, &'a [u8])> {
    let (head, mut rest) = bytes.split_at_checked(RECORD_BYTES)?;
    let mut properties: Properties =
        RECORD.iter().map(|&(key, at, length)| (key, &head[at..at + length])).collect();
    let mut take = |length: usize| rest.split_off(..length);
    if image.was_saved_in_play {
        if image.version == V284.number() {
            properties.push((LOOPCOUNT, take(4)?));
        }
        properties.push((LOCALS, take(LOCALS_BYTES)?));
        let counts = take(8)?;
        let places = take(number_at(counts, 0, 4)?.checked_mul(4)?)?;
        properties.push((STACK, text::cut(places, number_at(counts, 4, 4)?.saturating_mul(4))));
    }
    properties.push((PROGRAM, take(number_at(head, 0, 2)?)?));
    Some((properties, rest))
}

/// A return takes 8 bytes where it has its progress too.
fn robot_of(game: &mut Tick, properties: &Properties, return_bytes: usize) -> Robot {
    let stated = |wanted| properties.iter().rfind(|(key, _)| *key == wanted).map(|(_, it)| *it);
    let bytes = |key| stated(key).unwrap_or_default();
    let whole = |bytes: &[u8]| number_at(bytes, 0, bytes.len()).unwrap_or(0);
    let (number, offsets) = (|key| whole(bytes(key)), offsets_in(bytes(PROGRAM)));
    let position = |offset| offsets.binary_search(&offset).map_or(STOPPED, |it| it as u32 + 1);

    let commands = bytecode::read(bytes(PROGRAM)).unwrap_or_default();
    let mut robot = Robot::new(Arc::new(game.compile(commands)));
    (robot.name, robot.glyph) = (name_of(text::before(bytes(NAME), 0)), number(GLYPH) as u8);
    if stated(POSITION).is_none() {
        return robot;
    }
    robot.move_to(position(number(POSITION)));
    [robot.progress, robot.cycle, robot.cycle_count, robot.loopcount] =
        [PROGRESS, CYCLE, CYCLE_COUNT, LOOPCOUNT].map(|key| number(key) as i32);
    [robot.bullet_type, robot.lava_walk, robot.goop_walk] =
        [BULLET_TYPE, LAVA_WALK, GOOP_WALK].map(|key| number(key) as u8);
    [robot.walk, robot.last_touch, robot.last_shot] =
        [WALK, LAST_TOUCH, LAST_SHOT].map(|key| number(key) as u8);
    robot.is_locked = number(LOCKED) != 0;
    robot.wakefulness = match number(WAKEFULNESS) {
        1 => Wakefulness::Idle,
        2 => Wakefulness::Woken,
        _ => Wakefulness::Busy,
    };
    for (local, stored) in robot.locals.iter_mut().zip(bytes(LOCALS).chunks(4)) {
        *local = whole(stored) as i32;
    }
    for stored in bytes(STACK).chunks_exact(return_bytes) {
        let progress = whole(&stored[4..]) as i32;
        robot.stack.push(Return { position: position(whole(stored)), progress });
    }
    robot
}
