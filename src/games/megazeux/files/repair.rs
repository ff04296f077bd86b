//! A board's cells as the engine has them once it has loaded the world.

use std::collections::{BTreeMap, BTreeSet};

use super::{Board, Cell, Layer, Records, World};
use crate::games::megazeux::{Id, Trait};

pub const BLANK: Layer = [Id::SPACE.0, 7, 0];

pub const PLAYER: Layer = [Id::PLAYER.0, 0, 0];
const LOST_ROBOT: Layer = [Id::CUSTOM_BLOCK.0, 0xcf, b'R'];
const LOST_SCROLL: Layer = [Id::CUSTOM_BLOCK.0, 0xcf, b'S'];
const LOST_SENSOR: Layer = [Id::CUSTOM_FLOOR.0, 0xdf, b'S'];

pub fn has(trait_: Trait, [id, ..]: Layer) -> bool {
    Id::from_number(id).is_some_and(|id| id.is(trait_))
}

pub struct Loaded {
    /// In reading order.
    pub cells: Vec<Cell>,
    pub records: Records,
}

impl World {
    /// The board is the one with this index.
    pub(super) fn load(&self, index: usize, board: &Board) -> Loaded {
        let [id, color, param, under_id, under_color, under_param] = &board.planes;
        let known = |id: u8, otherwise: Id| Id::from_number(id).unwrap_or(otherwise).0;
        let cell = |at: usize| {
            let top = [known(id[at], Id::CUSTOM_BLOCK), color[at], param[at]];
            [top, [known(under_id[at], Id::CUSTOM_FLOOR), under_color[at], under_param[at]]]
        };
        let mut cells: Vec<Cell> = (0..id.len()).map(cell).collect();

        let mut records = board.records.clone();
        replace_unrecorded(&mut cells, &records);
        if records.is_legacy {
            close_up(&mut records.robots, &mut cells, &[Id::ROBOT, Id::PUSHABLE_ROBOT]);
            close_up(&mut records.scrolls, &mut cells, &[Id::SIGN, Id::SCROLL]);
            close_up(&mut records.sensors, &mut cells, &[Id::SENSOR]);
        }
        if self.slots.iter().any(Option::is_none) {
            for [top, _] in cells.iter_mut().filter(|[top, _]| has(Trait::Entrance, *top)) {
                top[2] = self.renumbered(top[2]);
            }
        }
        let is_title_screen = index == 0 && self.version.is_some();
        if is_title_screen && !cells.iter().any(|[[id, ..], _]| *id == Id::PLAYER.0) {
            put_player(&mut cells);
        }
        Loaded { cells, records }
    }
}

/// Numbers the records from 1 without gaps, and with them the tops that refer to them.
fn close_up<T>(records: &mut BTreeMap<u8, T>, cells: &mut [Cell], ids: &[Id]) {
    let numbers: BTreeMap<u8, u8> = records.keys().copied().zip(1..=u8::MAX).collect();
    *records = (1..=u8::MAX).zip(std::mem::take(records).into_values()).collect();
    for [[_, _, number], _] in cells.iter_mut().filter(|[[id, ..], _]| ids.contains(&Id(*id))) {
        *number = *numbers.get(number).unwrap_or(number);
    }
}

fn replace_unrecorded(cells: &mut [Cell], records: &Records) {
    let mut robots_seen = BTreeSet::new();
    for [top, _] in cells {
        let [id, _, number] = *top;
        *top = match Id::from_number(id) {
            Some(Id::ROBOT | Id::PUSHABLE_ROBOT)
                if !(records.robots.contains_key(&number) && robots_seen.insert(number)) =>
            {
                LOST_ROBOT
            }
            Some(Id::SIGN | Id::SCROLL) if !records.scrolls.contains_key(&number) => LOST_SCROLL,
            Some(Id::SENSOR) if !records.is_legacy && !records.sensors.contains_key(&number) => {
                LOST_SENSOR
            }
            _ => continue,
        };
    }
}

/// On the first floor, which goes beneath it, or else in place of the first cell.
fn put_player(cells: &mut [Cell]) {
    match cells.iter_mut().find(|[top, _]| has(Trait::Floor, *top)) {
        Some(cell) => *cell = [PLAYER, cell[0]],
        None => cells[0] = [PLAYER, BLANK],
    }
}
