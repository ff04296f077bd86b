//! A cell and its stat, to and from a scene's fields.

use super::GAME;
use super::catalogue::fields;
use super::id::Coloring;
use super::prelude::*;
use crate::scene::{Fields, Thing, Value};

/// The middle of the editor's sliders, which run from 0 to 8.
const MIDDLE: u8 = 4;

/// The script that a stat names, and whether it shares it.
#[derive(Clone, Copy, Default)]
pub struct ScriptUse<'a> {
    pub name: Option<&'a [u8]>,
    pub is_bound: bool,
}

impl<'a> ScriptUse<'a> {
    pub fn of(fields: &'a Fields) -> Self {
        Self { name: fields.get("script").map(Value::text), is_bound: is_on(fields, "bound") }
    }
}

pub fn is_on(fields: &Fields, name: &str) -> bool {
    fields.get(name).is_some_and(Value::is_on)
}

/// ZZT's own where it is fixed, and otherwise one that tells the elements apart.
pub fn usual_color(id: Id) -> u8 {
    match (id, id.traits().coloring) {
        (Id::EMPTY, _) => color::BLACK,
        (_, Coloring::Fixed(color)) => color,
        (_, Coloring::Background) => color::on(color::WHITE, color::BLUE),
        (Id::WATER, _) => color::on(color::BLUE, color::BLUE),
        (Id::KEY | Id::HEAD | Id::SEGMENT, _) => color::BLUE,
        (Id::BREAKABLE | Id::SLIME, _) => color::GREEN,
        (Id::GEM | Id::BLINK_WALL | Id::HORIZONTAL_RAY | Id::VERTICAL_RAY, _) => color::CYAN,
        (Id::SOLID | Id::NORMAL | Id::FAKE | Id::INVISIBLE | Id::LINE, _) => color::YELLOW,
        _ if id.is_text() => b'A',
        _ => color::WHITE,
    }
}

/// What ZZT's editor gives a new one.
pub fn usual_stat(id: Id) -> Stat {
    let (p1, p2, step) = match id {
        Id::LION | Id::SHARK => (MIDDLE, 0, Step::IDLE),
        Id::TIGER | Id::RUFFIAN | Id::SPINNING_GUN | Id::HEAD => (MIDDLE, MIDDLE, Step::IDLE),
        Id::BLINK_WALL => (MIDDLE, MIDDLE, Step::NORTH),
        Id::DUPLICATOR => (0, MIDDLE, Step::NORTH),
        Id::TRANSPORTER | Id::PUSHER => (0, 0, Step::NORTH),
        Id::SLIME => (0, MIDDLE, Step::IDLE),
        Id::BEAR => (8, 0, Step::IDLE),
        Id::OBJECT => (1, 0, Step::IDLE),
        _ => (0, 0, Step::IDLE),
    };
    Stat { cycle: id.traits().cycle.unwrap_or(0).into(), p1, p2, step, ..Stat::BLANK }
}

fn byte(fields: &Fields, name: &str) -> Option<u8> {
    fields.get(name).map(Value::byte)
}

fn has_color_behind(id: Id) -> bool {
    id.traits().coloring == Coloring::Background
}

/// For a door or a passage, a colour with no background goes behind white.
pub fn color_byte(id: Id, color: u8) -> u8 {
    if color < color::COUNT && has_color_behind(id) {
        color::on(color::WHITE, color)
    } else {
        color
    }
}

/// The other way round.
pub fn written_color(Tile { id, color }: Tile) -> u8 {
    let paper = color::background(color);
    match color {
        _ if !has_color_behind(id) => color,
        color::WHITE => color::BLACK,
        _ if color == color::on(color::WHITE, paper) => paper + color::DARK_COUNT,
        _ => color,
    }
}

pub fn tile_of(Thing { element, fields }: &Thing) -> Tile {
    let listed = GAME.element(element).map_or(Id::UNKNOWN, |element| Id(element.id as u8));
    let id = byte(fields, "id").map_or(listed, Id);
    let color = byte(fields, "color").map(|color| color_byte(id, color));
    let color = byte(fields, "glyph").or(color).or(byte(fields, "exact-color"));
    Tile::new(id, color.unwrap_or(usual_color(id)))
}

/// A field that only a stat can hold asks for one.
pub fn wants_stat(id: Id, fields: &Fields) -> bool {
    let implied = || id.has_stat() || fields.iter().any(|(name, _)| fields::needs_stat(name));
    fields.get("stat").map_or_else(implied, Value::is_on)
}

/// A floor with the stated fields changed.
pub fn floor_of(mut floor: Tile, fields: &Fields) -> Tile {
    if let Some(id) = byte(fields, "under").or(byte(fields, "under-id")).map(Id) {
        let id = byte(fields, "under-id").filter(|_| id >= Id::UNKNOWN).map_or(id, Id);
        floor = Tile::new(id, usual_color(id));
    }
    Tile { color: byte(fields, "under-color").unwrap_or(floor.color), ..floor }
}

/// A stat with the stated fields changed, all but its script.
pub fn stat_of(mut stat: Stat, fields: &Fields) -> Stat {
    if let Some(step) = byte(fields, "step").and_then(|index| Step::NAMED.get(usize::from(index))) {
        stat.step = *step;
    }
    stat.under = floor_of(stat.under, fields);
    for (name, value) in fields.iter() {
        let (byte, number) = (value.byte(), value.whole() as i16);
        match name {
            "p1" => stat.p1 = byte,
            "p2" => stat.p2 = byte,
            "p3" => stat.p3 = byte,
            "cycle" => stat.cycle = number,
            "step-x" => stat.step.x = number,
            "step-y" => stat.step.y = number,
            "follower" => stat.follower = number,
            "leader" => stat.leader = number,
            "position" => stat.code_position = number,
            _ => {}
        }
    }
    stat
}

/// Writes a cell as a thing: with every field, or only with those that are not the usual.
pub struct Writer {
    pub fields: Fields,
    pub is_complete: bool,
}

impl Writer {
    pub fn terse() -> Self {
        Self { fields: Fields::default(), is_complete: false }
    }

    pub fn complete() -> Self {
        Self { fields: Fields::default(), is_complete: true }
    }

    pub fn thing(mut self, tile: Tile, stat: Option<(Slot, &Stat, ScriptUse)>) -> Thing {
        self.tile(tile);
        if let Some((slot, stat, script)) = stat {
            if tile.id == Id::PLAYER {
                self.field("clone", (slot != PLAYER).into(), 0);
            }
            self.stat(stat, &usual_stat(tile.id), script);
        }
        self.field("stat", stat.is_some().into(), tile.id.has_stat().into());
        Thing { element: tile.id.element().name, fields: self.fields }
    }

    fn tile(&mut self, Tile { id, color }: Tile) {
        if id >= Id::UNKNOWN {
            self.field("id", id.0.into(), Id::UNKNOWN.0.into());
        }
        let (name, written) = match color {
            _ if id.is_text() => ("glyph", color),
            ..color::WHITE if has_color_behind(id) => ("exact-color", color),
            _ => ("color", written_color(Tile { id, color })),
        };
        if self.is_complete || color != usual_color(id) {
            self.fields.set(name, written);
        }
    }

    pub fn stat(&mut self, stat: &Stat, usual: &Stat, script: ScriptUse) {
        self.field("p1", stat.p1.into(), usual.p1.into());
        self.field("p2", stat.p2.into(), usual.p2.into());
        self.field("p3", stat.p3.into(), usual.p3.into());
        self.field("cycle", stat.cycle, usual.cycle);
        let named = stat.step.name_index();
        if let Some(index) = named.filter(|_| self.is_complete || stat.step != usual.step) {
            self.fields.set("step", index as u8);
        }
        if self.is_complete || named.is_none() {
            self.field("step-x", stat.step.x, usual.step.x);
            self.field("step-y", stat.step.y, usual.step.y);
        }
        self.field("follower", stat.follower, usual.follower);
        self.field("leader", stat.leader, usual.leader);

        let under = stat.under;
        self.field("under", under.id.element().id as i16, Id::EMPTY.0.into());
        if under.id > Id::UNKNOWN {
            self.fields.set("under-id", under.id.0);
        }
        self.field("under-color", under.color.into(), usual_color(under.id).into());
        if let Some(name) = script.name {
            self.fields.set("script", name);
            self.field("bound", script.is_bound.into(), 0);
        }
        self.field("position", stat.code_position, usual.code_position);
    }

    fn field(&mut self, name: &'static str, value: i16, usual: i16) {
        if self.is_complete || value != usual {
            self.fields.set(name, value);
        }
    }
}
