//! A scene's lines, as they build a world and as they change it between ticks.

use std::sync::Arc;

use super::Zzt;
use super::board::{Board, Visit};
use super::inventory::Word;
use super::prelude::*;
use super::programs::{LONGEST_SCRIPT, MOST_SCRIPTS, Script};
use super::space::{HEIGHT, WIDTH};
use super::tick::{MINUTE, SECOND};
use crate::geometry::{Point, Rect, Size};
use crate::ruleset::{Edit, Refusal};
use crate::scene::{Directive, Fields, Thing, Value};
use crate::text::write_value;

/// The time of day, until the scene states one or play begins.
pub const UNSET_CLOCK: i16 = -1;

const FAR_CORNER: Pos = Pos::new(WIDTH, HEIGHT);
/// From a board of at most this size, no blast, bear or gun reaches the far corner.
const OUT_OF_REACH: Size = Size::new(40, 16);

/// What the set-up has stated for the board that it is describing.
#[derive(Clone, Copy, Default)]
pub struct Setup {
    pub has_player: bool,
    wants_no_player: bool,
    has_entry_x: bool,
    has_entry_y: bool,
}

impl Edit for Zzt {
    fn put(&mut self, area: Rect, thing: &Thing) -> Result<(), Refusal> {
        if self.rules().is_some() {
            self.place_with_rules(area, thing)
        } else {
            self.place(area, thing)
        }?;
        if self.setup.is_none() {
            self.redraw_edited(area);
        }
        Ok(())
    }

    fn set(&mut self, setting: &str, value: &Value) -> Result<(), Refusal> {
        match (setting, &mut self.setup) {
            ("entry-x", Some(setup)) => setup.has_entry_x = true,
            ("entry-y", Some(setup)) => setup.has_entry_y = true,
            ("start-board", None) => {
                return Err(Refusal("play has started on a board already".into()));
            }
            _ => {}
        }
        self.write_setting(setting, value);
        if self.setup.is_none() && matches!(setting, "dark" | "torch-ticks") {
            self.redraw_board();
        }
        Ok(())
    }

    fn set_option(&mut self, place: usize, value: i32) {
        if let Some(written) = self.written.get_mut() {
            written.rules.set_option(place, value);
        }
    }

    fn apply(&mut self, Directive { keyword, fields, body }: &Directive) -> Result<(), Refusal> {
        let name = fields.get("name").map_or(&[][..], Value::text);
        match *keyword {
            "script" => self.define_script(name, body),
            "flag" => self.raise_flag(name, fields),
            "no-player" => self.do_without_player(),
            "left-out" => self.leave_out(),
            _ => {
                let coordinate = |name| fields.whole(name).unwrap_or(0);
                self.place_stat(Pos::of(Point::new(coordinate("x"), coordinate("y"))), fields)
            }
        }
    }

    fn add_board(&mut self, size: Size) -> Result<(), Refusal> {
        self.finish_board();
        self.board = Board::new(size);
        self.setup = Some(Setup::default());
        self.equip_board()
    }

    /// As the original starts a board, but with no pause and nothing rolled.
    fn begin(&mut self) -> Result<(), Refusal> {
        self.finish_board();
        self.board_index = self.start_board.into();
        let Some(board) = self.boards.get(self.board_index) else {
            let (start, last) = (self.board_index, self.boards.len() - 1);
            return Err(Refusal(format!("start-board is {start}, and the boards are 0 to {last}")));
        };
        self.board = Board::clone(board);
        self.board.visit = Visit::Entered;
        if self.clock == UNSET_CLOCK {
            // The time of day is nearly always a second or more from the board's clock, so a
            // time limit counts its first second at once.
            self.clock = (self.inventory.board_clock.rem_euclid(MINUTE) + SECOND) % MINUTE;
        }
        self.board.set(self.board.player_pos(), Tile::PLAYER);
        self.redraw_board();
        Ok(())
    }
}

impl Zzt {
    fn finish_board(&mut self) {
        let setup = self.setup.take().unwrap_or_default();
        if !setup.has_player {
            self.seat_absent_player(!setup.wants_no_player);
        }
        let (player, entry) = (self.board.player_pos(), &mut self.board.info.entry);
        if !setup.has_entry_x {
            entry.x = player.x;
        }
        if !setup.has_entry_y {
            entry.y = player.y;
        }
        Arc::make_mut(&mut self.boards).push(self.board.clone().into());
    }

    fn seat_absent_player(&mut self, is_wanted: bool) {
        let board = &mut self.board;
        let pos = if is_wanted { default_seat(board) } else { unseen_seat(board) };
        let under = if board.shows(pos) { board.tile(pos) } else { Tile::EMPTY };
        board.stats[PLAYER] = Stat { pos, under, ..super::thing::usual_stat(Id::PLAYER) };
        board.note_covering(pos);
        board.set(pos, Tile::PLAYER);
    }

    fn do_without_player(&mut self) -> Result<(), Refusal> {
        let setup =
            self.setup.as_mut().ok_or(Refusal("play has started on a board already".into()))?;
        setup.wants_no_player = true;
        Ok(())
    }

    /// Solid wall bars its edges.
    fn leave_out(&mut self) -> Result<(), Refusal> {
        self.do_without_player()?;
        self.board.is_left_out = true;
        Pos::all().for_each(|pos| self.board.set(pos, Tile::FILLER));
        Ok(())
    }

    /// Line walls beside the area may join up differently.
    fn redraw_edited(&mut self, area: Rect) {
        let margin = Rect::new(area.x - 1, area.y - 1, area.width + 2, area.height + 2);
        for cell in margin.points() {
            if area.contains(cell) || self.board.id(Pos::of(cell)) == Id::LINE {
                self.redraw(Pos::of(cell));
            }
        }
    }

    fn define_script(&mut self, name: &[u8], text: &[u8]) -> Result<(), Refusal> {
        let (shown, length) = (shown_name(name), text.len());
        let cause = if length > LONGEST_SCRIPT {
            format!("script {shown} has {length} bytes, and ZZT allows at most {LONGEST_SCRIPT}")
        } else if self.setup.is_some() && self.scripts.get(name).is_some() {
            format!("this is a second script named {shown}")
        } else if self.scripts.count() == MOST_SCRIPTS {
            format!("a scene may have at most {MOST_SCRIPTS} scripts")
        } else {
            Arc::make_mut(&mut self.scripts)
                .define(Script { name: name.into(), text: text.into() });
            return Ok(());
        };
        Err(Refusal(cause))
    }

    /// As `#set` would. With a place, the name is stored there exactly as it is written.
    fn raise_flag(&mut self, name: &[u8], fields: &Fields) -> Result<(), Refusal> {
        let (flag, inventory) = (Word::from(&name.to_ascii_uppercase()[..]), &mut self.inventory);
        match fields.whole("place") {
            Some(place) => inventory.flags[place as usize] = name.into(),
            None if inventory.has_flag(&flag) || inventory.has_flag(&Word::EMPTY) => {
                inventory.set_flag(flag)
            }
            None => return Err(Refusal("ZZT has room for only 10 flags".into())),
        }
        Ok(())
    }
}

/// The bottom right cell. If the scene uses that: the wall beyond a small board, or the last
/// empty cell, or water or a fake to stand on.
fn default_seat(board: &Board) -> Pos {
    let corner = Pos::new(board.size.width as i16, board.size.height as i16);
    let is_empty = |&pos: &Pos| board.id(pos) == Id::EMPTY;
    if is_empty(&corner) {
        corner
    } else if corner != FAR_CORNER {
        FAR_CORNER
    } else {
        let ground = Some(corner).filter(|&pos| board.id(pos).is_ground());
        Pos::all().filter(is_empty).last().or(ground).unwrap_or(Pos::NOWHERE)
    }
}

fn unseen_seat(board: &Board) -> Pos {
    let is_small =
        board.size.width <= OUT_OF_REACH.width && board.size.height <= OUT_OF_REACH.height;
    if is_small && !board.is_left_out { FAR_CORNER } else { Pos::NOWHERE }
}

/// As the scene writes it.
pub fn shown_name(name: &[u8]) -> String {
    write_value(&super::GAME, crate::catalogue::Kind::Script, &name.into())
}
