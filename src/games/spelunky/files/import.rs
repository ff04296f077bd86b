//! From a level to a scene.

use super::letters::{self, BONES, ENTRANCE};
use super::level::{Level, NO_AUTHOR, NOTHING};
use super::{NamedLevel, kept};
use crate::formats::builder::SceneBuilder;
use crate::formats::notices::{Tally, counted};
use crate::formats::{Choice, Result, Source};
use crate::games::spelunky::GAME;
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
        kept::heading(level).into_iter().for_each(|line| scene.line(line));

        let start = level.start();
        let cropped = |cell: Point| Point::new(cell.x - area.x, cell.y - area.y);
        let words_at = |Point { x, y }| match Point::new(x + area.x, y + area.y) {
            cell if cell == start && level.at(cell) == ENTRANCE => "player under entrance",
            cell => level.words_at(cell),
        };
        scene.board(area.size(), words_at, |words| thing(words))?;
        let mut put =
            |cell, words| scene.push(Statement::Edit(Edit::Put(cropped(cell), thing(words))));
        for cell in area.points().filter(|&cell| level.at(cell) == BONES) {
            put(cell, letters::SKULL);
        }
        if area.contains(start) && level.at(start) != ENTRANCE {
            put(start, GAME.player);
        }
        for y in area.y..area.bottom() {
            let row = (area.x..area.right()).map(|x| level.letter_to_keep(Point::new(x, y)));
            kept::letters(y - area.y, row).into_iter().for_each(|line| scene.line(line));
        }
        for (cell, text) in level.texts.iter().filter(|(cell, _)| area.contains(*cell)) {
            scene.line(kept::text_at(cropped(*cell), text));
        }
        level.give_notices(&mut scene, area);
        Ok(scene)
    }
}

fn thing(words: &str) -> Thing {
    text::parse_thing(&GAME, words).expect("the table is in the game's words")
}

impl Level {
    fn words_at(&self, cell: Point) -> &'static str {
        let letter =
            if self.letter_to_keep(cell).is_some() { self.ground_at(cell) } else { self.at(cell) };
        letters::words_for(letter).unwrap_or_default()
    }

    /// The cell's letter, if the scene's own rows would not give it back.
    fn letter_to_keep(&self, cell: Point) -> Option<char> {
        let letter = self.at(cell);
        let is_flooded = letter == NOTHING && self.ground_at(cell) != NOTHING;
        (is_flooded || letters::words_for(letter).is_none()).then_some(letter)
    }

    fn give_notices(&self, scene: &mut SceneBuilder, area: Rect) {
        let (mut unsimulated, mut unknown) = (Tally::default(), Tally::default());
        for letter in area.points().map(|cell| self.at(cell)) {
            match letters::name_of_unsimulated(letter) {
                Some(name) => unsimulated.add(name),
                None if letters::words_for(letter).is_none() => {
                    unknown.add(&format!("\"{}\"", text::printable(&letter.to_string())));
                }
                None => {}
            }
        }
        if let Some(list) = unsimulated.list() {
            scene.notice(format!("Not simulated, and left out: {list}."));
            // The scene outlives the notice.
            scene
                .push(Statement::Comment(format!("Not simulated, but kept for an export: {list}")));
        }
        if let Some(list) = unknown.list() {
            scene.notice(format!("These letters are empty space, as in the game: {list}."));
        }
        if self.beyond_the_edge > 0 {
            let letters = counted(self.beyond_the_edge, "letter is", "letters are");
            scene.notice(format!("Rows end after 40 cells, so {letters} ignored, as in the game."));
        }
        if self.ropes > 0 {
            scene.notice(format!("Ropes are not simulated; the level gives {}.", self.ropes));
        }
        if let Some(name) = &self.next_level {
            scene.notice(format!("The next level, \"{name}\", is another file."));
        }
    }
}
