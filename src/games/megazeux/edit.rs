//! From a scene's words to the state.

use std::sync::Arc;

use super::board::{Cell, Layer, Overlaid, Place, Scenery};
use super::catalogue::LEFT_TO_THE_GAME;
use super::draw::SEE_THROUGH;
use super::hook::hook;
use super::id::Id;
use super::{GAME, MegaZeux};
use crate::catalogue::Kind;
use crate::geometry::{Point, Rect};
use crate::ruleset::{Edit, Refusal};
use crate::scene::{Directive, Thing, Value};
use crate::screen::{Character, Glyph};

/// The counters that the set-up has stated. The others start from their settings.
#[derive(Clone, Copy, Default)]
pub struct Setup {
    has_health: bool,
    has_time: bool,
}

impl Edit for MegaZeux {
    fn put(&mut self, area: Rect, thing: &Thing) -> Result<(), Refusal> {
        let unknown = || Refusal(format!("MegaZeux cannot make this {}", thing.element));
        let cell = self.cell_of(thing).ok_or_else(unknown)?;
        if cell.top.id == Id::PLAYER && thing.fields.whole("duplicate").unwrap_or(0) == 0 {
            if let Some(point) = area.points().next() {
                let place = self.board.place(point);
                let cell = self.numbered(place, cell, thing)?;
                self.move_player(place, cell);
            }
            return Ok(());
        }
        for point in area.points() {
            let place = self.board.place(point);
            let cell = self.numbered(place, cell, thing)?;
            self.write_cell(place, cell);
        }
        if area.contains(self.board.point(self.player.place)) {
            self.player.is_present = false;
            self.board.spare = Layer::BLANK;
        }
        Ok(())
    }

    fn set(&mut self, setting: &str, value: &Value) -> Result<(), Refusal> {
        let number = match GAME.setting(setting).map(|setting| setting.field.kind) {
            Some(Kind::Whole(least, most)) => value.whole().clamp(least, most),
            _ => value.whole(),
        };
        // A rule's number that is put back during a run follows `fire-rules` again.
        self.write_setting(setting, LEFT_TO_THE_GAME);
        let is_put_back = self.setup.is_none() && self.fire_number(setting) == Some(number);
        if !is_put_back {
            self.write_setting(setting, number);
        }
        match (setting, &mut self.setup) {
            ("health", Some(setup)) => setup.has_health = true,
            ("time", Some(setup)) => setup.has_time = true,
            ("time-limit", None) => self.player.time = self.board.settings.time_limit,
            _ => {}
        }
        hook!(follow_setting(self, setting));
        Ok(())
    }

    fn set_option(&mut self, place: usize, value: i32) {
        if let Some(rules) = self.rules.get_mut() {
            rules.set_option(place, value);
        }
    }

    fn apply(&mut self, line: &Directive) -> Result<(), Refusal> {
        #[cfg(feature = "robotic")]
        if self.apply_robotic(line)? {
            return Ok(());
        }
        let Directive { keyword, fields, body } = line;
        let whole = |name| fields.whole(name).unwrap_or(0);
        let byte = |name| whole(name) as u8;
        let index = |name| usize::from(byte(name));
        let text = |name| fields.get(name).map_or(&[][..], Value::text);
        match *keyword {
            "key" if self.player.keys.add(byte("color")) => {}
            "key" => return Err(Refusal("the player can hold only 16 keys".into())),
            "look" => self.look.set(whole("entry") as u16, byte("value")),
            "robot" => self.scenery_mut().robot_glyphs[index("number")] = byte("glyph"),
            "sensor" => self.scenery_mut().sensor_glyphs[index("number")] = byte("glyph"),
            #[cfg(feature = "robotic")]
            "glyph" if whole("page") > 0 => {
                *self.glyph_rows_mut(256 * index("page") + index("glyph")) = glyph_of(text("rows"))?
            }
            "glyph" => {
                Arc::make_mut(&mut self.face).glyphs[index("glyph")] = glyph_of(text("rows"))?
            }
            "palette" => {
                let palette = &mut Arc::make_mut(&mut self.face).palette;
                palette[index("number") % palette.len()] = ["red", "green", "blue"].map(byte);
            }
            "overlay" => {
                let start = Point::new(whole("x"), whole("y"));
                self.write_overlay(start, byte("color"), text("glyphs"), whole("sprites") != 0)?;
            }
            "scroll" => self.scenery_mut().scrolls.push((byte("number"), body[..].into())),
            _ => return Err(Refusal(format!("MegaZeux has no line \"{keyword}\""))),
        }
        Ok(())
    }

    #[cfg(feature = "robotic")]
    fn add_board(&mut self, size: crate::geometry::Size) -> Result<(), Refusal> {
        self.add_next_board(size)
    }

    fn begin(&mut self) -> Result<(), Refusal> {
        let setup = self.setup.take().unwrap_or_default();
        if !self.player.is_present
            && let Some(duplicate) = self.board.find(|id| id == Id::PLAYER)
        {
            self.move_player(duplicate, self.board.cell(duplicate));
        }
        self.player.home = self.player.place;
        hook!(start_game(self) else Ok(()))?;
        let health = self.settings.starting_health.min(self.settings.health_limit);
        let (health, time) =
            hook!(first_counters(self) else (health, self.board.settings.time_limit));
        if !setup.has_health {
            self.player.health = health;
        }
        if !setup.has_time {
            self.player.time = time;
        }
        hook!(store_counters(self) else Ok(()))
    }
}

impl MegaZeux {
    /// With the number of its own that Robotic gives a robot or a sensor.
    #[inline]
    fn numbered(&mut self, _place: Place, cell: Cell, _thing: &Thing) -> Result<Cell, Refusal> {
        #[cfg(feature = "robotic")]
        let cell =
            Cell { top: super::robotic::scene::put(self, _place, cell.top, _thing)?, ..cell };
        Ok(cell)
    }

    pub(super) fn scenery_mut(&mut self) -> &mut Scenery {
        Arc::make_mut(&mut self.board.scenery)
    }

    fn write_cell(&mut self, place: Place, cell: Cell) {
        self.board.set_top(place, cell.top);
        self.board.set_under(place, cell.under);
    }

    fn move_player(&mut self, place: Place, cell: Cell) {
        if !self.player.is_present {
            self.player.home = place;
        } else if self.board.id(self.player.place) == Id::PLAYER {
            self.board.take(self.player.place);
        }
        self.write_cell(place, cell);
        self.player.place = place;
        self.player.is_present = true;
    }

    fn write_overlay(
        &mut self,
        start: Point,
        color: u8,
        glyphs: &[u8],
        is_sprite: bool,
    ) -> Result<(), Refusal> {
        let size = self.board.size();
        if !size.bounds().contains(start) || start.x as usize + glyphs.len() > size.width as usize {
            return Err(Refusal("this piece of overlay runs off the board".into()));
        }
        let overlay = &mut self.scenery_mut().overlay;
        overlay.resize(size.area() as usize, Overlaid { character: SEE_THROUGH, is_sprite });
        let row = &mut overlay[(start.y * size.width + start.x) as usize..];
        for (overlaid, &glyph) in row.iter_mut().zip(glyphs) {
            *overlaid = Overlaid { character: Character { glyph, color }, is_sprite };
        }
        Ok(())
    }
}

/// From two hexadecimal digits for each row.
fn glyph_of(digits: &[u8]) -> Result<Glyph, Refusal> {
    let digit = |digit: &u8| char::from(*digit).to_digit(16).map(|value| value as u8);
    let row = |pair: &[u8]| Some(digit(pair.first()?)? * 16 + digit(pair.get(1)?)?);
    let rows: Option<Vec<u8>> = digits.chunks(2).map(row).collect();
    rows.and_then(|rows| rows.try_into().ok()).ok_or_else(|| {
        Refusal("a glyph needs 28 hexadecimal digits, two for each of its 14 rows".into())
    })
}
