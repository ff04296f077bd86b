//! From the state to a scene's words, the counters and the inspector.

use super::catalogue::number_named;
use super::chance::Chance;
use super::physics::tiles::CELL;
use super::prelude::*;
use super::room::Room;
use super::traps::arrow_trap;
use super::{Spelunky, fields};
use crate::geometry::{Point, Rect, Size};
use crate::ruleset::{Digest, Inspect, Inspection, LooseThing, Observe, Phrase, Reading, Subject};
use crate::scene::{Thing, Value};

/// The kinds that always start so.
const FACING_LEFT: Kinds = enum_set!(Kind::Damsel | Kind::Shopkeeper | Kind::Megamouth);

impl Inspect for Spelunky {
    fn phrases(&self) -> &'static [Phrase] {
        super::phrases::PHRASES
    }

    fn thing_at(&self, cell: Point) -> Thing {
        let Some((id, figure)) = self.top_thing(cell) else {
            let mut terrain = self.terrain(Cell::of(cell));
            terrain.fields.0.retain(|(_, value)| value.is_on() || !value.text().is_empty());
            return terrain;
        };
        let (full, new) = match self.room.objects.find(id) {
            Some(slot) => {
                let position = (figure.x, figure.y);
                let mut new =
                    Object::new(figure.kind, position, &self.numbers, &mut Chance::new(0));
                // Some kinds roll theirs.
                new.facing = Facing::left_if(new.kind.is(FACING_LEFT));
                let read = |object| fields::read_object(&self.room, object);
                (read(&self.room.objects[slot]), read(&new))
            }
            None => {
                let blank = Room::new(Size::default(), Id::FIRST);
                (fields::read_player(&self.room), fields::read_player(&blank))
            }
        };
        fields::in_brief(&full, &new, figure)
    }

    fn inspect(&self, subject: Subject) -> Option<Inspection> {
        let (room, mut facts) = (&self.room, Vec::new());
        let thing = match subject {
            Subject::Cell(cell) if self.size().bounds().contains(cell) => {
                if cfg!(feature = "lab") {
                    let Area { left, top, .. } = Cell::of(cell).area();
                    facts.push(("Position", format!("{left}, {top}")));
                }
                self.terrain(Cell::of(cell))
            }
            Subject::Thing(id) if Id(id) == Id::PLAYER => {
                room.player.figure()?;
                if cfg!(feature = "lab") {
                    facts = player_facts(&room.player);
                }
                fields::read_player(room)
            }
            Subject::Thing(id) => {
                let object = &room.objects[room.objects.find(Id(id))?];
                if cfg!(feature = "lab") {
                    facts = object_facts(object);
                }
                fields::read_object(room, object)
            }
            _ => return None,
        };
        Some(Inspection { thing, facts, script: None })
    }
}

impl Observe for Spelunky {
    fn size(&self) -> Size {
        self.room.tiles.size()
    }

    fn board_index(&self) -> usize {
        self.room_index
    }

    fn element_at(&self, cell: Point) -> u16 {
        match self.top_thing(cell) {
            Some((_, figure)) => figure.kind.element(),
            None => self.room.tiles.tile(Cell::of(cell)) as u16,
        }
    }

    fn loose_things(&self) -> Vec<LooseThing> {
        let loose = |(id, figure): (Id, &Figure)| LooseThing {
            id: id.0,
            element: figure.kind.element(),
            bounds: bounds(figure),
        };
        self.figures().map(loose).collect()
    }

    fn count(&self, counts: &mut [u64]) {
        let tiles = self.room.tiles.all().iter().map(|square| square.tile as u16);
        for element in tiles.chain(self.figures().map(|(_, figure)| figure.kind.element())) {
            counts[usize::from(element)] += 1;
        }
    }

    fn has_player(&self) -> bool {
        self.room.player.is_present
    }

    fn counter(&self, name: &str) -> Reading {
        let player = &self.room.player;
        let item = |kind: Option<Kind>| Reading::Text(kind.map_or("", Kind::name).into());
        match name {
            "held-item" => item(player.pictured_item()),
            "carry" => item(player.carried),
            "equipment" => Reading::Text(self.equipment().collect::<Vec<_>>().join(" ")),
            "room" => Reading::Whole(self.room_index as i32 + 1),
            "x" => Reading::Whole(player.x.round()),
            "y" => Reading::Whole(player.y.round()),
            "state" => Reading::Text(player.stance.name().into()),
            "stunned" => Reading::Switch(player.is_stunned),
            "dead" => Reading::Switch(player.is_dead),
            _ => Reading::Whole(self.read_setting(name).whole()),
        }
    }

    fn message(&self) -> String {
        self.room.signs.message()
    }

    fn setting(&self, name: &str) -> Value {
        self.read_setting(name)
    }

    fn original(&self, name: &str) -> Option<Value> {
        number_named(name).map(|(_, number)| number.original.into())
    }

    fn digest(&self, digest: &mut Digest) {
        self.write_digest(digest);
    }

    fn footprint(&self) -> usize {
        let room = &self.room;
        let others = room.spouts.footprint() + size_of_val(&room.glances[..]);
        size_of::<Self>() + room.tiles.footprint() + room.objects.footprint() + others
    }
}

impl Spelunky {
    /// Every thing, with the player last.
    fn figures(&self) -> impl Iterator<Item = (Id, &Figure)> {
        let player = self.room.player.figure().map(|figure| (Id::PLAYER, figure));
        self.room.things().map(|object| (object.id, &**object)).chain(player)
    }

    fn top_thing(&self, cell: Point) -> Option<(Id, &Figure)> {
        let player = self.room.player.figure().filter(|player| player.cell().point() == cell);
        player.map(|player| (Id::PLAYER, player)).or_else(|| {
            let object =
                &self.room.objects[self.room.things_in(Rect::at(cell)).into_iter().max()?];
            Some((object.id, &**object))
        })
    }

    fn terrain(&self, cell: Cell) -> Thing {
        let (room, square) = (&self.room, self.room.tiles.square(cell));
        let mut thing = Thing::new(square.tile.name());
        for field in square.tile.spec().fields {
            let value = match field.name.as_str() {
                "flooded" => square.is_flooded.into(),
                "spout" => room.spouts.period(cell).into(),
                "fired" => (square.count == arrow_trap::FIRED).into(),
                "text" => Value::Text(room.signs.text(cell).into()),
                _ => square.variant.into(),
            };
            thing.fields.set(field.name, value);
        }
        thing
    }
}

/// A square about its middle, or the hit box of a giant, in the board's pixels.
fn bounds(figure: &Figure) -> Rect {
    if figure.spec().is_wide && figure.kind.is(MONSTERS) {
        let Area { left, top, right, bottom } = figure.envelope();
        return Rect::new(left - CELL, top - CELL, right - left + 1, bottom - top + 1);
    }
    let ((x, y), radius) = (figure.pixel(), figure.spec().radius);
    Rect::new(x - CELL - radius, y - CELL - radius, 2 * radius, 2 * radius)
}

type Facts = Vec<(&'static str, String)>;

fn facts(figure: &Figure, counts: &[(&'static str, i32)]) -> Facts {
    let Area { left, top, right, bottom } = figure.envelope();
    let mut facts = vec![("Hit box", format!("{left}, {top} to {right}, {bottom}"))];
    let frames = figure.shape.frames.len();
    if figure.pose() != Pose::Only {
        facts.push(("Pose", format!("{:?}", figure.pose())));
    }
    if frames > 1 {
        facts.push(("Frame", format!("{} of {frames}", figure.frame_index() + 1)));
    }
    if figure.is_swimming {
        facts.push(("Swimming", "yes".into()));
    }
    let running = counts.iter().filter(|(_, count)| *count > 0);
    facts.extend(running.map(|&(label, steps)| (label, format!("{steps} steps"))));
    facts
}

fn player_facts(player: &Player) -> Facts {
    let immunity = if player.is_exiting || player.is_dead { 0 } else { player.immunity };
    let (stun, fall) = (player.stun_time, player.fall_count);
    facts(player, &[("Immune for", immunity), ("Stun time", stun), ("Falling for", fall)])
}

fn object_facts(object: &Object) -> Facts {
    let mut facts =
        facts(object, &[("Safe for", object.safety.0), ("Grace time", object.grace.into())]);
    let waits = [("Guard", object.guard), ("Next attack in", object.reload)];
    let waits = waits.into_iter().filter(|&(_, steps)| steps > 0 && object.kind != Kind::Ufo);
    facts.extend(waits.map(|(label, steps)| (label, format!("{steps} steps"))));
    if object.is_asleep {
        facts.push(("Asleep", "over 96 pixels outside the view".into()));
    }
    facts
}
