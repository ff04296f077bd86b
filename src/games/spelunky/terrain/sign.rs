//! The sign, which shows its text to a player who touches it.

use std::sync::Arc;

use super::FLOODED;
use crate::catalogue::{Field, Kind as Of};
use crate::games::spelunky::prelude::*;
use crate::screen::cp437;

const SHOWING_TIME: i32 = 200;

pub const TILE: TileSpec = TileSpec {
    label: "Sign",
    fields: &[Field::new("text", "Text", Of::Text), FLOODED],
    letters: "I",
    draw: |brush, cell| brush.turned_tile(ART.into(), cell),
    ..TileSpec::PLAIN
};

#[derive(Clone, Default)]
pub struct Signs {
    /// Of those that have one, in reading order.
    texts: Arc<Vec<(Cell, Arc<[u8]>)>>,
    /// The last one touched, and the steps for which it still shows.
    shown: Option<(Cell, i32)>,
}

impl Signs {
    fn find(&self, cell: Cell) -> Result<usize, usize> {
        self.texts.binary_search_by_key(&(cell.row, cell.column), |(at, _)| (at.row, at.column))
    }

    pub fn text(&self, cell: Cell) -> &[u8] {
        self.find(cell).map_or(&[], |place| &self.texts[place].1)
    }

    pub fn set(&mut self, cell: Cell, text: &Arc<[u8]>) {
        match self.find(cell) {
            Ok(place) => Arc::make_mut(&mut self.texts)[place].1 = text.clone(),
            Err(_) if text.is_empty() => {}
            Err(place) => Arc::make_mut(&mut self.texts).insert(place, (cell, text.clone())),
        }
    }

    pub fn count_down(&mut self) {
        self.shown = self.shown.map(|(cell, steps)| (cell, steps - 1)).filter(|it| it.1 > 0);
    }

    pub fn message(&self) -> String {
        self.shown.map_or(String::new(), |(cell, _)| decode(self.text(cell)))
    }
}

/// A scene's text is code page 437. A level's text that needs more is kept as its UTF-8.
pub fn decode(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Ok(text) if !text.contains(char::is_control) => text.into(),
        _ => cp437::decode(bytes),
    }
}

pub fn read(game: &mut Tick, cell: Cell) {
    if game.signs.shown.is_none_or(|(shown, _)| shown != cell) {
        game.log.tell_of_tile(cell, Tile::Sign, Mechanism::Read { steps: SHOWING_TIME });
    }
    game.signs.shown = Some((cell, SHOWING_TIME));
}

const ART: Sheet = sheet!(
    "
................
................
.hhhhhhhhhhhhhh.
.hnnnnnnnnnnnnN.
.hndddnddnddnnN.
.hnnnnnnnnnnnnN.
.hnddnddddnddnN.
.hnnnnnnnnnnnnN.
.hndddnddnnnnnN.
.hnnnnnnnnnnnnN.
.NNNNNNNNNNNNNN.
.......nN.......
.......nN.......
.......nN.......
.......nN.......
.......nN.......
"
);
