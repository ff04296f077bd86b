//! Written elements and fields, to and from a scene's things, and in the hash.

use crate::games::zzt::Zzt;
use crate::games::zzt::catalogue::fields::needs_stat;
use crate::games::zzt::prelude::*;
use crate::games::zzt::thing::{floor_of, tile_of, usual_color};
use crate::geometry::Rect;
use crate::rules::{self, Cells, Own, Spot};
use crate::ruleset::{Digest, Refusal};
use crate::scene::{Thing, Value};

const OF_FLOOR: [&str; 3] = ["under", "under-id", "under-color"];

impl Zzt {
    pub(in crate::games::zzt) fn place_with_rules(
        &mut self,
        area: Rect,
        thing: &Thing,
    ) -> Result<(), Refusal> {
        let rules = Cells::rules(self);
        let listed = |name| thing.fields.get(name).map(Value::byte);
        if let Some(id) = [listed("id"), listed("under-id")]
            .into_iter()
            .flatten()
            .find(|&id| rules.is_written(id))
        {
            let name = self.element_of(Id(id)).name;
            return Err(Refusal(format!(
                "in this scene, id {id} is that of the written element {name}"
            )));
        }
        let top =
            rules.catalogue().element(&thing.element).map_or(Id::UNKNOWN, |it| Id(it.id as u8));
        let under = listed("under").map(Id);
        let (mut thing, [fields, floor_fields]) =
            rules.split(thing, top.0, under.unwrap_or_default().0);
        if let Some(under) = under.filter(|_| thing.fields.get("under-color").is_none()) {
            thing.fields.set("under-color", self.fresh_color(under));
        }
        let tile =
            if self.is_written(top) { self.written_tile(top, &thing)? } else { tile_of(&thing) };

        // A new stat keeps water, a fake or a written floor beneath it, with that one's fields.
        let cells: Vec<_> = area.points().map(|point| self.annex().cell(point)).collect();
        let ground = |&cell: &usize| {
            if self.stat_in(cell).is_some() { Spot::beneath(cell) } else { Spot::top(cell) }
        };
        let grounds: Vec<Own> = cells.iter().map(|cell| self.annex().lift(ground(cell))).collect();
        let floors: Vec<Tile> =
            cells.iter().map(|&cell| std::mem::take(&mut self.layer_mut().floors[cell])).collect();
        if self.is_written(top) {
            self.place_statless(area, tile);
        } else if let Err(refusal) = self.place(area, &thing) {
            cells
                .iter()
                .zip(floors)
                .for_each(|(&cell, floor)| self.layer_mut().floors[cell] = floor);
            return Err(refusal);
        }

        for (cell, ground) in cells.into_iter().zip(grounds) {
            let (pos, has_stat) = (self.pos(cell), self.stat_in(cell).is_some());
            if self.board.id(pos) != tile.id {
                continue;
            }
            let keeps_ground =
                under.is_none() && has_stat && self.tile_in(Spot::beneath(cell)).id != Id::EMPTY;
            let annex = &mut self.layer_mut().annex;
            annex.lay(Spot::top(cell), fields);
            annex.lay(Spot::beneath(cell), if keeps_ground { ground } else { floor_fields });
            if !has_stat {
                self.set_floor(cell, floor_of(Tile::EMPTY, &thing.fields));
                self.board.note_top(pos);
            }
        }
        Ok(())
    }

    fn written_tile(&self, id: Id, Thing { element, fields }: &Thing) -> Result<Tile, Refusal> {
        let asks_for_stat = |&(name, value): &(&str, &Value)| {
            (needs_stat(name) && !OF_FLOOR.contains(&name)) || (name == "stat" && value.is_on())
        };
        match fields.iter().find(asks_for_stat) {
            Some((name, _)) => Err(Refusal(format!(
                "{element} is a written element, which has no stat and so no {name}; \
                 give it a field with \"has\""
            ))),
            None => {
                Ok(Tile::new(id, fields.get("color").map_or(self.fresh_color(id), Value::byte)))
            }
        }
    }

    fn fresh_color(&self, id: Id) -> u8 {
        if self.is_written(id) { Cells::rules(self).color(id.0) } else { usual_color(id) }
    }

    /// Completes a thing that was written as if the scene had no rules.
    pub(in crate::games::zzt) fn describe_with_rules(
        &self,
        pos: Pos,
        thing: &mut Thing,
        is_complete: bool,
    ) {
        let Some(cell) = self.board.cell(pos) else { return };
        let [top, floor] = [Spot::top(cell), Spot::beneath(cell)].map(|spot| self.tile_in(spot));
        if self.is_written(top.id) {
            *thing = Thing::new(self.element_of(top.id).name);
            if is_complete || top.color != self.fresh_color(top.id) {
                thing.fields.set("color", top.color);
            }
        }
        let has_stat = self.stat_in(cell).is_some();
        let is_told = floor.id != Id::EMPTY || (is_complete && self.is_written(top.id));
        if self.is_written(floor.id) || (!has_stat && is_told) {
            thing.fields.0.retain(|(name, _)| !OF_FLOOR.contains(&name.as_str()));
            thing.fields.set("under", self.element_of(floor.id).id);
            if floor.color != self.fresh_color(floor.id) && floor.id != Id::EMPTY {
                thing.fields.set("under-color", floor.color);
            }
            if !has_stat && !self.is_written(top.id) {
                thing.fields.set("stat", false);
            }
        }
        rules::describe(self, cell, thing, is_complete);
    }

    /// It writes nothing for rules that only restate the game's.
    pub(in crate::games::zzt) fn digest_written(&self, digest: &mut Digest) {
        for (cell, floor) in self.layer().floors.iter().enumerate() {
            if floor.id != Id::EMPTY {
                digest.number(cell as u32);
                digest.bytes(&[floor.id.0, floor.color]);
            }
        }
        rules::digest(self, digest);
    }
}
