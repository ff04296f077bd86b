//! From a level to a scene.

use super::letters::{self, BONES, ENTRANCE, SIGN};
use super::level::{Level, NO_AUTHOR, NOTHING};
use super::{NamedLevel, kept};
use crate::formats::builder::SceneBuilder;
use crate::formats::notices::{Tally, counted};
use crate::formats::{Choice, Result, Source};
use crate::games::spelunky::GAME;
use crate::games::spelunky::physics::tiles::Tile;
use crate::geometry::{Point, Rect};
use crate::scene::{Edit, Statement, Thing};
use crate::text;

impl Source for NamedLevel {
    fn describe(&self, _: &Choice, area: Rect) -> Result<SceneBuilder> {
        let level = &self.level;
        let mut scene = SceneBuilder::new(&GAME, &[&self.name]);
        if !["", NO_AUTHOR].contains(&level.author.as_str()) {
            scene.push(Statement::Comment(format!("A level by {}", level.author)));
        }
        scene.set("health", level.life);
        scene.set("bombs", level.bombs);
        scene.set("ropes", level.ropes);
        scene.set("buried-treasure", 1);
        kept::heading(level).into_iter().for_each(|line| scene.line(line));

        let start = level.start();
        let cropped = |cell: Point| Point::new(cell.x - area.x, cell.y - area.y);
        let is_in_rows = level.makings_at(start) == (ENTRANCE, false);
        let key_at = |Point { x, y }| match Point::new(x + area.x, y + area.y) {
            cell if cell == start && is_in_rows => None,
            cell => Some(level.makings_at(cell)),
        };
        scene.board(area.size(), key_at, |key| key.map_or_else(player_at_entrance, thing))?;
        let mut put = |cell, thing| scene.push(Statement::Edit(Edit::Put(cropped(cell), thing)));
        for cell in area.points() {
            if level.at(cell) == BONES {
                put(cell, letters::skull_of_heap());
            } else if level.at(cell) == SIGN && !level.text_at(cell).is_empty() {
                let mut sign = thing(level.makings_at(cell));
                sign.fields.set("text", kept::value_of(level.text_at(cell)));
                put(cell, sign);
            }
        }
        if area.contains(start) && !is_in_rows {
            put(start, Thing::new(GAME.player));
        }
        for y in area.y..area.bottom() {
            let row = (area.x..area.right()).map(|x| level.letter_to_keep(Point::new(x, y)));
            kept::letters(y - area.y, row).into_iter().for_each(|line| scene.line(line));
        }
        let is_label =
            |(cell, _): &&(Point, String)| area.contains(*cell) && level.at(*cell) != SIGN;
        for (cell, text) in level.texts.iter().filter(is_label) {
            scene.line(kept::text_at(cropped(*cell), text));
        }
        level.give_notices(&mut scene, area);
        Ok(scene)
    }
}

fn thing((letter, is_flooded): (char, bool)) -> Thing {
    letters::thing_for(letter, is_flooded).expect("an unknown letter has become empty space")
}

fn player_at_entrance() -> Thing {
    let mut player = Thing::new(GAME.player);
    player.fields.set("under", Tile::Entrance as u8);
    player
}

impl Level {
    /// The cell's letter, if the scene's own rows would not give it back.
    fn letter_to_keep(&self, cell: Point) -> Option<char> {
        let letter = self.at(cell);
        let is_flooded = letter == NOTHING && self.ground_at(cell) != NOTHING;
        (is_flooded || !letters::is_known(letter)).then_some(letter)
    }

    fn give_notices(&self, scene: &mut SceneBuilder, area: Rect) {
        let mut unknown = Tally::default();
        for letter in area.points().map(|cell| self.at(cell)).filter(|&it| !letters::is_known(it)) {
            unknown.add(&format!("\"{}\"", text::printable(&letter.to_string())));
        }
        if let Some(list) = unknown.list() {
            scene.notice(format!("These letters are empty space, as in the game: {list}."));
        }
        if self.beyond_the_edge > 0 {
            let letters = counted(self.beyond_the_edge, "letter is", "letters are");
            scene.notice(format!("Rows end after 40 cells, so {letters} ignored, as in the game."));
        }

        if let Some(name) = &self.next_level {
            scene.notice(format!("The next level, \"{name}\", is another file."));
        }
    }
}
