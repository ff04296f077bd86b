//! What a world tells about itself.

use super::counter::{FIRST_COUNTS, LAST_COUNT, Turns};
use super::elements::bomb;
use super::prelude::*;
use super::stats::DUMMY;
use super::thing::{ScriptUse, Writer};
use super::written::{Layer, as_rules};
use super::{Zzt, oop};
use crate::catalogue::Element;
use crate::geometry::{Point, Size};
use crate::rules::{self, Rules, Spot};
use crate::ruleset::AsRules;
use crate::ruleset::{
    Cut, Digest, Inspect, Inspection, Luck, Observe, Phrase, Reading, ScriptView, Subject,
};
use crate::scene::{Scene, Thing, Value};
use crate::screen::cp437;

impl Inspect for Zzt {
    fn phrases(&self) -> &'static [Phrase] {
        super::phrases::PHRASES
    }

    fn thing_at(&self, cell: Point) -> Thing {
        self.write_thing(Writer::terse(), Pos::of(cell))
    }

    fn inspect(&self, subject: Subject) -> Option<Inspection> {
        let Subject::Cell(cell) = subject else { return None };
        let pos = Pos::of(cell);
        let script = self.own_stat(pos).filter(|_| cfg!(feature = "editor")).and_then(|slot| {
            let code = self.board.code(slot);
            let line = oop::line_at(code, self.board.stats[slot].code_position);
            let has_script = self.board.id(pos).runs_code() || !code.is_empty();
            has_script.then(|| ScriptView { code: code.into(), line })
        });
        Some(Inspection {
            thing: self.write_thing(Writer::complete(), pos),
            facts: if cfg!(feature = "lab") { self.facts(pos) } else { Vec::new() },
            script,
        })
    }

    #[cfg(feature = "lab")]
    fn runners(&self) -> Vec<crate::ruleset::Runner> {
        self.scripted_stats()
    }

    #[cfg(feature = "lab")]
    fn program_counters(&self, _runner: Option<u32>) -> Vec<(String, Reading)> {
        let names = ["ammo", "gems", "health", "score", "time", "torches", "flags"];
        names.map(|name| (name.into(), self.counter(name))).into()
    }

    /// The generator is linear, so its seeds 1 to N stay in step for ever.
    fn luck(&self) -> Luck {
        Luck { seeds_are_related: true, rolled: &[("counter", FIRST_COUNTS as u32)] }
    }

    fn as_rules(&self, element: &Element) -> AsRules {
        as_rules::of(Id(element.id as u8))
    }

    fn cuts(&self, scene: &Scene) -> Vec<Cut> {
        self.cut_scenes(scene)
    }
}

impl Observe for Zzt {
    fn size(&self) -> Size {
        self.board.size
    }

    fn board_index(&self) -> usize {
        self.board_index
    }

    fn element_at(&self, cell: Point) -> u16 {
        self.element_of(self.board.id(Pos::of(cell))).id
    }

    fn raw_cell(&self, cell: Point) -> Option<[u8; 3]> {
        let (pos, stats) = (Pos::of(cell), &self.board.stats);
        let Tile { id, color } = self.board.tile(pos);
        let first_field =
            || self.board.cell(pos).map_or(0, |cell| rules::first_field(self, Spot::top(cell)));
        Some([id.0, color, stats.at(pos).map_or_else(first_field, |slot| stats[slot].p1)])
    }

    /// One that sits in the wall beyond a small board counts as none.
    fn has_player(&self) -> bool {
        let pos = self.board.player_pos();
        self.board.shows(pos) || !(pos.is_on_board() || pos == Pos::NOWHERE)
    }

    fn counter(&self, name: &str) -> Reading {
        let inventory = &self.inventory;
        let words = |words: &mut dyn Iterator<Item = String>| {
            Reading::Text(words.collect::<Vec<_>>().join(" "))
        };
        Reading::Whole(match name {
            "keys" => {
                let held = (color::BLUE..).zip(inventory.keys).filter(|(_, is_held)| *is_held);
                return words(&mut held.map(|(color, _)| color::NAMES[usize::from(color)].into()));
            }
            "flags" => {
                let set = inventory.flags.iter().filter(|flag| !flag.is_empty());
                return words(&mut set.map(|flag| cp437::decode(flag)));
            }
            "paused" => return Reading::Switch(self.paused),
            _ => self
                .rules()
                .and_then(|rules| rules.counter(name))
                .unwrap_or_else(|| self.whole_counter(name)),
        })
    }

    fn message(&self) -> String {
        if self.has_message() { cp437::decode(&self.board.info.message) } else { String::new() }
    }

    fn setting(&self, name: &str) -> Value {
        self.read_setting(name).unwrap_or(Value::Number(0.0))
    }

    fn original(&self, name: &str) -> Option<Value> {
        let bomb::Rules { reach, damage, fuse } = Default::default();
        match name {
            "bomb-reach" => Some(reach.into()),
            "bomb-damage" => Some(damage.into()),
            "bomb-fuse" => Some(fuse.into()),
            _ => None,
        }
    }

    fn notices(&self) -> Vec<String> {
        let is_unknown = |&id: &Id| id >= Id::UNKNOWN && !self.is_written(id);
        let count = Pos::all().map(|pos| self.board.id(pos)).filter(is_unknown).count();
        let mut notices = self.rules().map_or(Vec::new(), Rules::notices);
        if count > 0 {
            notices.push(format!(
                "Cells with an element that ZZT 3.2 lacks act as walls. This board has {count}."
            ));
        }
        if self.boards.iter().any(|board| board.is_left_out) {
            notices.push(
                "Some of this world's boards are left out, and the ways there are shut.".into(),
            );
        }
        notices
    }

    fn digest(&self, digest: &mut Digest) {
        digest.number(self.random.0);
        self.frame_numbers().into_iter().for_each(|(_, number)| digest.number(number));
        digest.bytes(&self.inventory.keys.map(u8::from));
        self.inventory.flags.iter().for_each(|flag| digest.text(flag));
        digest.text(&self.board.info.message);
        Pos::all().for_each(|pos| digest.bytes(&self.frame_cell(pos)));
        digest.number(self.board.stats.count());
        for (slot, stat) in (0..).zip(self.board.stats.live()) {
            stat.frame_numbers().into_iter().for_each(|number| digest.number(number));
            digest.text(self.board.code(slot));
        }
        if self.rules().is_some() {
            self.digest_written(digest);
        }
    }

    /// Counts one idle board too, as a change of board gives a snapshot its own copy of that.
    fn footprint(&self) -> usize {
        let lines: usize =
            self.output.text_windows.iter().map(|window| size_of_val(&window.lines[..])).sum();
        let idle_board = if self.boards.len() > 1 { size_of_val(&self.board) } else { 0 };
        size_of::<Self>()
            + idle_board
            + 2 * self.board.layer.get().map_or(0, Layer::footprint)
            + self.board.programs.rewritten_bytes()
            + 3 * lines
    }
}

impl Zzt {
    pub(super) fn whole_counter(&self, name: &str) -> i32 {
        let limit = self.board.info.time_limit;
        match name {
            "time" if limit > 0 => i32::from(limit) - i32::from(self.inventory.board_seconds),
            "board" => self.board_index as i32,
            "x" => self.board.player_pos().cell().x,
            "y" => self.board.player_pos().cell().y,
            "stats" => self.board.stats.count().into(),
            _ => self.setting(name).whole(),
        }
    }

    /// The numbers of a recording's frame, by their names there.
    pub(super) fn frame_numbers(&self) -> [(&'static str, i16); 11] {
        let inventory = &self.inventory;
        [
            ("counter", self.counter),
            ("paused", self.paused.into()),
            ("board", self.board_index as i16),
            ("health", inventory.health),
            ("ammo", inventory.ammo),
            ("gems", inventory.gems),
            ("torches", inventory.torches),
            ("score", inventory.score),
            ("torch_ticks", inventory.torch_ticks),
            ("energizer_ticks", inventory.energizer_ticks),
            ("board_seconds", inventory.board_seconds),
        ]
    }

    /// Element and colour, then the glyph and colour on screen.
    pub(super) fn frame_cell(&self, pos: Pos) -> [u8; 4] {
        let (tile, shown) = (self.board.tile(pos), self.display.get(pos));
        [tile.id.0, tile.color, shown.glyph, shown.color]
    }

    /// Stat 0 may be waiting on a passage or an entry cell, and is not that cell's own.
    pub(super) fn own_stat(&self, pos: Pos) -> Option<Slot> {
        if self.board.id(pos) == Id::PLAYER {
            self.board.stats.at(pos)
        } else {
            self.other_stat_at(pos)
        }
    }

    fn write_thing(&self, writer: Writer, pos: Pos) -> Thing {
        let stat = self.own_stat(pos).map(|slot| {
            let stat = &self.board.stats[slot];
            let script = self.board.programs.get(stat.program).map(|program| ScriptUse {
                name: Some(&program.script.name),
                is_bound: program.is_bound,
            });
            (slot, stat, script.unwrap_or_default())
        });
        let is_complete = writer.is_complete;
        let mut thing = writer.thing(self.board.tile(pos), stat);
        self.describe_with_rules(pos, &mut thing, is_complete);
        thing
    }

    fn facts(&self, pos: Pos) -> Vec<(&'static str, String)> {
        let (id, stats) = (self.board.id(pos), &self.board.stats);
        let here = (0..stats.count()).filter(|&slot| stats[slot].pos == pos);
        let slots: Vec<String> = here.map(|slot| slot.to_string()).collect();
        let mut facts = vec![
            ("ZZT's coordinates", format!("{}, {}", pos.x, pos.y)),
            ("Element id", id.0.to_string()),
            ("Character on screen", self.shown(pos).glyph.to_string()),
        ];
        if let Some(slot) = self.own_stat(pos) {
            facts.push(("Stat slot", slots.join(", ")));
            facts.push(("Next turn", self.describe_next_turn(slot)));
        } else if self.rules().is_some_and(|rules| rules.has_turn(id.0)) {
            facts.push(("Next turn", "after the stats, as its rules say".into()));
        } else if id.has_stat() {
            facts.push((
                "Stat slot",
                format!("none: it uses the dummy, whose P1 is {}", stats[DUMMY].p1),
            ));
        }
        facts
    }

    fn describe_next_turn(&self, slot: Slot) -> String {
        let cycle = self.board.stats[slot].cycle;
        let counter_after = |ticks: i16| (self.counter + ticks - 1) % LAST_COUNT + 1;
        match (1..=LAST_COUNT).find(|&ticks| Turns::at(counter_after(ticks)).is_due(slot, cycle)) {
            None => "never".into(),
            Some(_) if self.paused => "after the pause".into(),
            Some(1) => "in the next tick".into(),
            Some(ticks) => format!("in {ticks} ticks"),
        }
    }
}

impl Stat {
    /// In the order of a recording's frame.
    pub(super) fn frame_numbers(&self) -> [i16; 13] {
        let Self { pos, step, cycle, follower, leader, under, code_position, .. } = *self;
        let [p1, p2, p3, floor, floor_color] =
            [self.p1, self.p2, self.p3, under.id.0, under.color].map(i16::from);
        [
            pos.x,
            pos.y,
            step.x,
            step.y,
            cycle,
            p1,
            p2,
            p3,
            follower,
            leader,
            floor,
            floor_color,
            code_position,
        ]
    }
}
