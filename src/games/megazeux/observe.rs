//! From the state back to a scene's words, counters and the hash.

use super::MegaZeux;
use super::board::{Cell, Place};
use super::catalogue::{SETTINGS, place_of};
use super::direction::Direction;
use super::hook::hook;
use super::id::Id;
use super::player::BombType;
use super::settings::{FireRules, FireSettings};
use crate::geometry::{Point, Size};
use crate::rules::{self, Rules};
use crate::ruleset::{Digest, Observe, Reading};
use crate::scene::Value;

impl Observe for MegaZeux {
    fn size(&self) -> Size {
        self.board.size()
    }

    #[cfg(feature = "robotic")]
    fn board_index(&self) -> usize {
        self.robotic.boards.current
    }

    fn element_at(&self, cell: Point) -> u16 {
        self.board.id(self.board.place(cell)).0.into()
    }

    fn raw_cell(&self, cell: Point) -> Option<[u8; 3]> {
        Some(self.board.top(self.board.place(cell)).numbers())
    }

    fn count(&self, counts: &mut [u64]) {
        for id in self.board.ids() {
            counts[usize::from(id.0)] += 1;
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
            "facing" => Reading::Text(Direction::NAMES[self.board.facing as usize].into()),
            "bomb-type" => Reading::Text(BombType::NAMES[player.bomb_type as usize].into()),
            "keys" => Reading::Whole(self.key_colors().count() as i32),
            "game-over" => Reading::Switch(player.is_game_over),
            _ => {
                #[cfg(feature = "robotic")]
                if self.catalogue().counters.iter().all(|counter| counter.name != name) {
                    return super::robotic::hooks::named_counter(self, name);
                }
                let written = self.written_rules().and_then(|rules| rules.counter(name));
                Reading::Whole(written.or_else(|| self.read_setting(name)).unwrap_or(0))
            }
        }
    }

    fn message(&self) -> String {
        hook!(message(self) else self.board.banner.words())
    }

    #[cfg(feature = "robotic")]
    fn stored(&self) -> Option<crate::ruleset::Stored> {
        self.stored_by_robotic()
    }

    #[cfg(feature = "robotic")]
    fn pace(&self) -> f64 {
        let ticks_per_second = 1000.0 / f64::from(self.robotic.dials.tick_milliseconds());
        ticks_per_second / self.catalogue().ticks_per_second
    }

    fn setting(&self, name: &str) -> Value {
        place_of(name).map_or(0, |place| self.setting_at(place)).into()
    }

    /// The page's Fire is no engine's. A number that the scene leaves alone is no further change.
    fn original(&self, name: &str) -> Option<Value> {
        let rules = match self.settings.fire.rules {
            FireRules::Documented => FireRules::Current,
            engine => engine,
        };
        let number = match self.read_setting(name) {
            _ if name == "fire-rules" => rules as i32,
            Some(_) => {
                self.fire_number_under(FireSettings { rules, ..Default::default() }, name)?
            }
            None => self.fire_number(name)?,
        };
        Some(number.into())
    }

    fn notices(&self) -> Vec<String> {
        let notices = self.written_rules().map_or(Vec::new(), Rules::notices);
        #[cfg(feature = "robotic")]
        if self.robotic.boards.count_left_out() > 0 {
            let shut = "Some of this world's boards are left out, and the ways there are shut.";
            return [notices, vec![shut.into()]].concat();
        }
        notices
    }

    /// `docs/games/megazeux.md` gives this order, and links rely on it.
    fn digest(&self, digest: &mut Digest) {
        let player = &self.player;
        digest.number(self.generator_state() as i64);
        digest.number(self.size().width);
        digest.number(self.size().height);
        // A large board is mostly runs of like cells.
        let (mut record, mut may_repeat) = ([0; _], false);
        for place in self.board.places() {
            if !(may_repeat && self.board.repeats_last(place)) {
                record = self.record_at(place);
                may_repeat = self.looks_alike_anywhere(place);
            }
            digest.bytes(&record);
        }
        let known = if player.is_present { self.board.point(player.place) } else { NOWHERE };
        #[rustfmt::skip]
        let numbers = [
            known.x, known.y, self.board.facing as i32, player.health, player.lives, player.ammo,
            player.gems, player.coins, player.score, player.low_bombs, player.high_bombs,
            player.time, player.invincible, player.blind, player.firewalker, player.freeze_time,
            player.slow_time, player.wind, player.bomb_type as i32, player.is_game_over.into(),
        ];
        for number in numbers {
            digest.number(number);
        }
        digest.text(&self.key_colors().collect::<Vec<_>>());
        digest.text(&self.board.banner.glyphs());
        digest.text(&self.output.sounds.iter().map(|&sound| sound as u8).collect::<Vec<_>>());
        if self.rules.get().is_some() {
            rules::digest(self, digest);
        }
        hook!(digest(self, digest));
    }

    fn footprint(&self) -> usize {
        size_of::<Self>()
            + self.board.footprint()
            + hook!(footprint(self) else 0)
            + self.written_rules().map_or(0, Rules::footprint)
    }
}

const NOWHERE: Point = Point::new(-1, -1);

impl MegaZeux {
    pub fn generator_state(&self) -> u64 {
        self.random.state()
    }

    /// ID, colour and param of the top and of the under layer, then the glyph and colour shown.
    pub fn cell_record(&self, cell: Point) -> [u8; 8] {
        self.record_at(self.board.place(cell))
    }

    fn record_at(&self, place: Place) -> [u8; 8] {
        let (Cell { top, under }, shown) = (self.board.cell(place), self.character(place));
        let ([id, color, param], [under, under_color, under_param]) =
            (top.numbers(), under.numbers());
        [id, color, param, under, under_color, under_param, shown.glyph, shown.color]
    }

    pub fn key_colors(&self) -> impl Iterator<Item = u8> {
        self.player.keys.colors()
    }

    /// The setting at this place, as it is in force.
    #[inline]
    pub(super) fn setting_at(&self, place: usize) -> i32 {
        let own = || self.fire_number(&SETTINGS[place].field.name);
        self.read_setting_at(place).or_else(own).unwrap_or(0)
    }

    pub(super) fn fire_damage(&self) -> i32 {
        self.settings.fire.damage.unwrap_or(self.look.damage(Id::FIRE).into()).into()
    }

    /// One of Fire's numbers, as it is in force.
    pub(super) fn fire_number(&self, name: &str) -> Option<i32> {
        self.fire_number_under(self.settings.fire, name)
    }

    fn fire_number_under(&self, fire: FireSettings, name: &str) -> Option<i32> {
        let number = match name {
            "fire-spread-chance" => fire.chances().spread,
            "fire-burn-out-chance" => fire.chances().burn_out,
            "fire-pause-chance" => fire.chances().pause,
            "fire-damage" => fire.damage.unwrap_or(self.look.damage(Id::FIRE).into()),
            _ => return None,
        };
        Some(number.into())
    }
}
