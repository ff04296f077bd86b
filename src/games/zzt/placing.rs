//! Putting things on the board as ZZT's editor would.

use super::Zzt;
use super::edit::shown_name;
use super::prelude::*;
use super::programs::{Program, ProgramId};
use super::stats::MOST_STATS;
use super::thing::{ScriptUse, is_on, stat_of, tile_of, usual_stat, wants_stat};
use crate::geometry::Rect;
use crate::ruleset::Refusal;
use crate::scene::{Fields, Thing};

impl Zzt {
    /// A refusal comes before anything in its cell has changed.
    pub(super) fn place(&mut self, area: Rect, thing: &Thing) -> Result<(), Refusal> {
        let (tile, fields) = (tile_of(thing), &thing.fields);
        let mut cells = area.points().map(Pos::of);
        if !wants_stat(tile.id, fields) {
            self.place_statless(area, tile);
            return Ok(());
        }
        let program = self.program_named(ScriptUse::of(fields))?;
        if tile.id == Id::PLAYER && !is_on(fields, "clone") {
            if let Some(pos) = cells.next() {
                self.place_player(pos, tile, fields, program);
            }
            return Ok(());
        }
        cells.try_for_each(|pos| self.place_with_stat(pos, tile, fields, program.clone()))
    }

    /// A `stat` line, which leaves the cell as it is.
    pub(super) fn place_stat(&mut self, pos: Pos, fields: &Fields) -> Result<(), Refusal> {
        let program = self.program_named(ScriptUse::of(fields))?;
        let count = self.board.stats.count();
        let slot = fields.whole("slot").map_or(count, |slot| slot as Slot);
        if slot > count {
            return Err(Refusal(format!(
                "the next free slot is {count}, so there can be no slot {slot}"
            )));
        }
        if slot == count {
            self.check_room()?;
            self.board.stats.push(Stat::BLANK);
        }
        self.write_stat(slot, stat_of(Stat { pos, ..Stat::BLANK }, fields), program);
        match &mut self.setup {
            Some(setup) => setup.has_player |= slot == PLAYER,
            None if pos.is_on_board() => self.redraw(pos),
            None => {}
        }
        Ok(())
    }

    pub(super) fn place_statless(&mut self, area: Rect, tile: Tile) {
        let spared = self.give_way_to_edit(area);
        self.remove_stats_in(area);
        for pos in area.points().map(Pos::of).filter(|&pos| Some(pos) != spared) {
            self.board.set(pos, tile);
        }
    }

    fn place_player(&mut self, pos: Pos, tile: Tile, fields: &Fields, program: Option<Program>) {
        let old = self.standing_player().map(|_| self.board.stats[PLAYER]);
        let stat = match old {
            Some(old) if old.pos == pos => Stat { pos, under: old.under, ..usual_stat(Id::PLAYER) },
            _ => {
                let stat = self.new_stat(pos, Id::PLAYER);
                if let Some(old) = old {
                    self.board.note_uncovering(old.pos);
                    self.board.set(old.pos, old.under);
                }
                self.remove_stats_in(Rect::at(pos.cell()));
                stat
            }
        };
        let from = self.board.player_pos();
        self.write_stat(PLAYER, stat_of(stat, fields), program);
        self.board.set(pos, tile);
        match &mut self.setup {
            Some(setup) => setup.has_player = true,
            None if self.board.info.is_dark => self.redraw_board(),
            None if from.is_on_board() => self.redraw(from),
            None => {}
        }
    }

    /// Over a stat of the same element it keeps the slot, and the floor unless that is stated.
    fn place_with_stat(
        &mut self,
        pos: Pos,
        tile: Tile,
        fields: &Fields,
        program: Option<Program>,
    ) -> Result<(), Refusal> {
        let cell = Rect::at(pos.cell());
        let old = self.other_stat_at(pos);
        if old.is_none() {
            self.check_room()?;
        }
        if self.give_way_to_edit(cell).is_some() {
            return Ok(());
        }
        let mut stat = self.new_stat(pos, tile.id);
        let slot = match old.filter(|_| self.board.id(pos) == tile.id) {
            Some(slot) => {
                stat.under = self.board.stats[slot].under;
                slot
            }
            None => {
                self.remove_stats_in(cell);
                self.board.stats.push(Stat::BLANK);
                self.board.stats.count() - 1
            }
        };
        self.write_stat(slot, stat_of(stat, fields), program);
        self.board.set(pos, tile);
        Ok(())
    }

    /// Water, a fake, or whatever is like them stays beneath it.
    fn new_stat(&self, pos: Pos, id: Id) -> Stat {
        let floor = self
            .other_stat_at(pos)
            .map_or(self.board.tile(pos), |slot| self.board.stats[slot].under);
        let is_kept = self.nature(floor.id).model.is_ground();
        Stat { pos, under: if is_kept { floor } else { Tile::EMPTY }, ..usual_stat(id) }
    }

    pub(super) fn other_stat_at(&self, pos: Pos) -> Option<Slot> {
        (PLAYER + 1..self.board.stats.count()).find(|&slot| self.board.stats[slot].pos == pos)
    }

    /// Where the player is, if it has been placed and its cell shows it.
    fn standing_player(&self) -> Option<Pos> {
        let pos = self.board.player_pos();
        (self.setup.is_none_or(|setup| setup.has_player) && self.board.id(pos) == Id::PLAYER)
            .then_some(pos)
    }

    /// In the set-up, an edit takes the player's cell. In play it must spare it, and gets it.
    fn give_way_to_edit(&mut self, area: Rect) -> Option<Pos> {
        let pos = self.standing_player().filter(|pos| area.contains(pos.cell()))?;
        let Some(setup) = &mut self.setup else { return Some(pos) };
        setup.has_player = false;
        None
    }

    fn remove_stats_in(&mut self, area: Rect) {
        let stats = &mut self.board.stats;
        for slot in (PLAYER + 1..stats.count()).rev() {
            if area.contains(stats[slot].pos.cell()) {
                stats.remove(slot);
            }
        }
    }

    fn check_room(&self) -> Result<(), Refusal> {
        if self.board.stats.is_full() {
            let most = MOST_STATS - 1;
            return Err(Refusal(format!(
                "a ZZT board has room for only {most} stats besides the player"
            )));
        }
        Ok(())
    }

    fn program_named(
        &self,
        ScriptUse { name, is_bound }: ScriptUse,
    ) -> Result<Option<Program>, Refusal> {
        let Some(name) = name else { return Ok(None) };
        let missing = || Refusal(format!("no script block is named {}", shown_name(name)));
        Ok(Some(Program::new(self.scripts.get(name).ok_or_else(missing)?.clone(), is_bound)))
    }

    /// A slot that runs the same script already keeps its program, with whatever was zapped.
    fn write_stat(&mut self, slot: Slot, stat: Stat, program: Option<Program>) {
        let board = &mut self.board;
        let id = program.map_or(ProgramId::NONE, |program| {
            let sharers = if program.is_bound { board.stats.live() } else { &[] };
            let mut ids = [&board.stats[slot]].into_iter().chain(sharers).map(|stat| stat.program);
            let kept =
                ids.find(|&id| board.programs.get(id).is_some_and(|old| old.is_like(&program)));
            kept.unwrap_or_else(|| board.programs.add(program, &board.stats))
        });
        board.stats[slot] = Stat { program: id, ..stat };
    }
}
