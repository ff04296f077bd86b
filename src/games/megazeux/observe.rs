//! From the state back to a scene's words, counters and the hash.

use super::MegaZeux;
use super::board::{Cell, Place};
use super::direction::Direction;
use super::id::{Id, Trait};
use super::player::BombType;
use crate::geometry::{Point, Size};
use crate::ruleset::{Digest, Inspect, Inspection, Observe, Reading, ScriptView, Subject};
use crate::scene::{Thing, Value};

impl Inspect for MegaZeux {
    fn thing_at(&self, cell: Point) -> Thing {
        let place = self.board.place(cell);
        self.noting_duplicates(place, self.board.cell(place).in_brief())
    }

    fn inspect(&self, subject: Subject) -> Option<Inspection> {
        let Subject::Cell(cell) = subject else { return None };
        let place = self.size().bounds().contains(cell).then(|| self.board.place(cell))?;
        let thing = self.noting_duplicates(place, self.board.cell(place).in_full());
        let facts = if cfg!(feature = "lab") { self.facts(place) } else { Vec::new() };
        let top = self.board.top(place);
        let script = matches!(top.id, Id::Sign | Id::Scroll).then(|| {
            let text = self.artwork.scrolls.iter().rfind(|(number, _)| *number == top.param);
            ScriptView { code: text.map(|(_, text)| text.clone()).unwrap_or_default(), line: None }
        });
        Some(Inspection { thing, facts, script })
    }
}

impl Observe for MegaZeux {
    fn size(&self) -> Size {
        self.board.size()
    }

    fn element_at(&self, cell: Point) -> u16 {
        self.board.id(self.board.place(cell)) as u16
    }

    fn raw_cell(&self, cell: Point) -> Option<[u8; 3]> {
        Some(self.board.top(self.board.place(cell)).numbers())
    }

    fn count(&self, counts: &mut [u64]) {
        for cell in self.board.cells() {
            counts[cell.top.id as usize] += 1;
        }
    }

    fn has_player(&self) -> bool {
        self.player.is_present
    }

    fn counter(&self, name: &str) -> Reading {
        let player = &self.player;
        match name {
            "x" => Reading::Whole(self.board.point(player.place).x),
            "y" => Reading::Whole(self.board.point(player.place).y),
            "facing" => Reading::Text(Direction::NAMES[player.facing as usize].into()),
            "bomb-type" => Reading::Text(BombType::NAMES[player.bomb_type as usize].into()),
            "keys" => Reading::Whole(self.key_colors().count() as i32),
            "game-over" => Reading::Switch(player.is_game_over),
            _ => Reading::Whole(self.read_setting(name).unwrap_or(0)),
        }
    }

    fn message(&self) -> String {
        self.output.message()
    }

    fn setting(&self, name: &str) -> Value {
        let stated = self.read_setting(name).map(Value::from);
        stated.or_else(|| self.original(name)).unwrap_or(0.into())
    }

    fn original(&self, name: &str) -> Option<Value> {
        let chances = self.settings.fire.original_chances();
        match name {
            "fire-spread-chance" => Some(chances.spread.into()),
            "fire-burn-out-chance" => Some(chances.burn_out.into()),
            "fire-pause-chance" => Some(chances.pause.into()),
            "fire-damage" => Some(self.look.damage(Id::Fire).into()),
            _ => None,
        }
    }

    fn notices(&self) -> Vec<String> {
        let is_robot = |cell: &&Cell| matches!(cell.top.id, Id::Robot | Id::PushableRobot);
        match self.board.cells().iter().filter(is_robot).count() {
            0 => Vec::new(),
            1 => vec!["Robotic is not run: 1 robot stands inert.".into()],
            robots => vec![format!("Robotic is not run: {robots} robots stand inert.")],
        }
    }

    /// `docs/games/megazeux.md` gives this order, and links rely on it.
    fn digest(&self, digest: &mut Digest) {
        let player = &self.player;
        digest.number(self.generator_state() as i64);
        digest.number(self.size().width);
        digest.number(self.size().height);
        for cell in self.size().bounds().points() {
            digest.bytes(&self.cell_record(cell));
        }
        let known = if player.is_present { self.board.point(player.place) } else { NOWHERE };
        #[rustfmt::skip]
        let numbers = [
            known.x, known.y, player.facing as i32, player.health, player.lives, player.ammo,
            player.gems, player.coins, player.score, player.low_bombs, player.high_bombs,
            player.time, player.invincible, player.blind, player.firewalker, player.freeze_time,
            player.slow_time, player.wind, player.bomb_type as i32, player.is_game_over.into(),
        ];
        for number in numbers {
            digest.number(number);
        }
        digest.text(&self.key_colors().collect::<Vec<_>>());
        digest.text(self.message().as_bytes());
        digest.text(&self.output.sounds.iter().map(|&sound| sound as u8).collect::<Vec<_>>());
    }

    fn footprint(&self) -> usize {
        size_of::<Self>() + self.board.footprint()
    }
}

const NOWHERE: Point = Point::new(-1, -1);

impl MegaZeux {
    pub fn generator_state(&self) -> u64 {
        self.random.state()
    }

    /// ID, colour and param of the top and of the under layer, then the glyph and colour shown.
    pub fn cell_record(&self, cell: Point) -> [u8; 8] {
        let place = self.board.place(cell);
        let (Cell { top, under }, shown) = (self.board.cell(place), self.character(place));
        let ([id, color, param], [under, under_color, under_param]) =
            (top.numbers(), under.numbers());
        [id, color, param, under, under_color, under_param, shown.glyph, shown.color]
    }

    pub fn key_colors(&self) -> impl Iterator<Item = u8> {
        self.player.keys.colors()
    }

    fn noting_duplicates(&self, place: Place, thing: Thing) -> Thing {
        let is_duplicate = self.board.id(place) == Id::Player && place != self.player.place;
        if is_duplicate { thing.with("duplicate", true) } else { thing }
    }

    /// What the wiki's box of facts says about an element.
    fn facts(&self, place: Place) -> Vec<(&'static str, String)> {
        let Cell { top, under } = self.board.cell(place);
        let shown = self.character(place);
        let attributes = [
            (Trait::Floor, "Floor"),
            (Trait::Entrance, "Entrance"),
            (Trait::Active, "Active"),
            (Trait::Pushable, "Pushable"),
            (Trait::Foe, "Enemy"),
            (Trait::Harmful, "Hurts"),
            (Trait::Fragile, "Blows up"),
            (Trait::Volatile, "Explosive"),
        ];
        let attributes = attributes.iter().filter(|(attribute, _)| top.id.is(*attribute));
        let attributes: Vec<_> = attributes.map(|(_, name)| *name).collect();
        let damage = self.look.damage(top.id);
        let facts = [
            (true, "ID", (top.id as u8).to_string()),
            (true, "Shown as", format!("char {} in c{:02x}", shown.glyph, shown.color)),
            (!attributes.is_empty(), "Attributes", attributes.join(", ")),
            (damage > 0, "ID damage", damage.to_string()),
            (under.id.is(Trait::Active), "Paused beneath it", under.id.to_string()),
        ];
        facts.into_iter().filter(|fact| fact.0).map(|(_, label, text)| (label, text)).collect()
    }
}
