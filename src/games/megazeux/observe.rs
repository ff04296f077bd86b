//! From the state back to a scene's words, counters and the hash.

use super::MegaZeux;
use super::board::{Cell, Layer, Place};
use super::direction::Direction;
use super::id::Id;
use super::player::BombType;
use crate::geometry::{Point, Size};
use crate::ruleset::{Digest, Inspection, Observe, Reading, Subject};
use crate::scene::{Name, Thing, Value};

impl Observe for MegaZeux {
    fn size(&self) -> Size {
        self.board.size()
    }

    fn element_at(&self, cell: Point) -> u16 {
        self.board.id(self.board.place(cell)) as u16
    }

    fn thing_at(&self, cell: Point) -> Thing {
        let place = self.board.place(cell);
        let Cell { top, under } = self.board.cell(place);
        let mut thing = Thing::new(top.id.element().name);
        let mut state = |name: Name, value: u8, default: u8| {
            if value != default {
                thing.fields.set(name, value);
            }
        };

        let fresh = Layer::fresh(top.id);
        let nameable = || top.id.parts().filter(|part| part.can_state(part.of(top.param)));
        let named =
            nameable().fold(fresh.param, |param, part| part.with(param, part.of(top.param)));
        if named == top.param {
            for part in nameable() {
                state(part.field.name, part.of(top.param), part.of(fresh.param));
            }
        } else {
            state("param", top.param, fresh.param);
        }
        state("duplicate", self.is_duplicate(place).into(), 0);
        state("color", top.color, fresh.color);
        state("under", under.id as u8, Id::Space as u8);
        state("under-color", under.color, under.id.defaults().color);
        state("under-param", under.param, under.id.defaults().param);
        thing
    }

    fn raw_cell(&self, cell: Point) -> Option<[u8; 3]> {
        Some(self.board.top(self.board.place(cell)).numbers())
    }

    fn count(&self, counts: &mut [u64]) {
        for cell in self.board.cells() {
            counts[cell.top.id as usize] += 1;
        }
    }

    fn inspect(&self, subject: Subject) -> Option<Inspection> {
        let Subject::Cell(cell) = subject else { return None };
        let place = self.size().bounds().contains(cell).then(|| self.board.place(cell))?;
        let Cell { top, under } = self.board.cell(place);
        let mut thing = Thing::new(top.id.element().name);
        for part in top.id.parts().filter(|part| part.can_state(part.of(top.param))) {
            thing.fields.set(part.field.name, part.of(top.param));
        }
        if top.id == Id::Player {
            thing.fields.set("duplicate", self.is_duplicate(place));
        }
        let thing = thing
            .with("color", top.color)
            .with("param", top.param)
            .with("under", under.id as u8)
            .with("under-color", under.color)
            .with("under-param", under.param);
        let facts = if cfg!(feature = "lab") { self.facts(place) } else { Vec::new() };
        Some(Inspection { thing, facts, script: None })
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
            "keys" => Reading::Whole(player.keys.colors().count() as i32),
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
        digest.number(self.random.state() as i64);
        digest.number(self.size().width);
        digest.number(self.size().height);
        for place in self.board.places() {
            let (Cell { top, under }, shown) = (self.board.cell(place), self.character(place));
            digest.bytes(&top.numbers());
            digest.bytes(&under.numbers());
            digest.bytes(&[shown.glyph, shown.color]);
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
        digest.text(&player.keys.colors().collect::<Vec<_>>());
        digest.text(self.message().as_bytes());
        digest.text(&self.output.sounds.iter().map(|&sound| sound as u8).collect::<Vec<_>>());
    }

    fn footprint(&self) -> usize {
        size_of::<Self>() + self.board.footprint()
    }
}

const NOWHERE: Point = Point::new(-1, -1);

impl MegaZeux {
    fn is_duplicate(&self, place: Place) -> bool {
        self.board.id(place) == Id::Player && place != self.player.place
    }

    fn facts(&self, place: Place) -> Vec<(&'static str, String)> {
        let id = self.board.id(place);
        let shown = self.character(place);
        vec![
            ("ID", (id as u8).to_string()),
            ("Shown as", format!("char {} in c{:02x}", shown.glyph, shown.color)),
        ]
    }
}
