//! Writes a scene that states only what differs from the game's defaults.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::notices::{counted, listed};
use super::{FileError, Result};
use crate::catalogue::Kind;
use crate::geometry::{Point, Size};
use crate::limits::SCENE_LINES;
use crate::ruleset::{Game, World};
use crate::scene::{Directive, EMPTY_SYMBOL, Edit, PLAYER_SYMBOL, Scene, Statement, Thing, Value};
use crate::text;

/// A legend has some 21,000 characters. Further kinds of cell take a line for each cell.
const LEGEND_ROOM: usize = 20_000;
/// Leaves room below [`SCENE_LINES`], and keeps the lines well within memory.
const MOST_LINES: usize = SCENE_LINES / 2;
/// A larger board's rows leave out the empty cells at their ends.
const MOST_CELLS_IN_FULL_ROWS: u64 = 80 * 50;

pub struct SceneBuilder {
    game: &'static Game,
    defaults: Box<dyn World>,
    scene: Scene,
    notices: Vec<String>,
    /// The lines of text that blocks add.
    block_lines: usize,
    /// Those of `.` and `@` that an earlier board's legend has given fields.
    redefined: Vec<char>,
}

/// A new world of the game, whose settings are the defaults.
pub fn blank_world(game: &Game) -> Box<dyn World> {
    let mut world =
        (game.create)(&Scene::new(game), Size::new(1, 1)).expect("a scene without lines is sound");
    world.begin().expect("a blank board is always accepted");
    world
}

impl SceneBuilder {
    /// Its title is the first of these that is not blank.
    pub fn new(game: &'static Game, titles: &[&str]) -> Self {
        let mut scene = Scene::new(game);
        let mut titles = titles.iter().map(|title| text::tidy(title));
        if let Some(title) = titles.find(|title| !title.is_empty()) {
            scene.push(Statement::Title(title));
        }
        Self {
            game,
            defaults: blank_world(game),
            scene,
            notices: Vec::new(),
            block_lines: 0,
            redefined: Vec::new(),
        }
    }

    pub fn title(&self) -> &str {
        self.scene.title().unwrap_or_default()
    }

    pub fn finish(self) -> (Scene, Vec<String>) {
        (self.scene, self.notices)
    }

    /// It is given once, however many boards call for it.
    pub fn notice(&mut self, sentence: impl Into<String>) {
        let sentence = sentence.into();
        if !self.notices.contains(&sentence) {
            self.notices.push(sentence);
        }
    }

    /// Each kind of way to other boards comes as a count, and its name for one and for several.
    pub fn notice_of_dead_ends(&mut self, ways: &[(usize, &str, &str)]) {
        let ways = ways.iter().filter(|(count, ..)| *count > 0);
        let ways: Vec<String> = ways.map(|&(count, one, many)| counted(count, one, many)).collect();
        if !ways.is_empty() {
            self.notice(format!(
                "The scene has one board: {} will lead to no other.",
                listed(&ways)
            ));
        }
    }

    /// For a game that writes its own lines.
    pub fn describe_with(&mut self, describe: impl FnOnce(&mut Scene)) {
        describe(&mut self.scene);
    }

    pub fn push(&mut self, statement: Statement) {
        self.scene.push(statement);
    }

    pub fn line(&mut self, directive: Directive) {
        self.scene.push_edit(Edit::Directive(directive));
    }

    /// A line with these further fields, each brought within its range.
    pub fn line_with(&mut self, mut directive: Directive, numbers: &[(&str, i32)]) {
        let known = self.game.line(directive.keyword).expect("a line of this game").fields;
        for field in known {
            if let Some(&(_, number)) = numbers.iter().find(|(name, _)| field.name == *name) {
                directive.fields.set(field.name, fitted(field.kind, number));
            }
        }
        self.line(directive);
    }

    pub fn block(&mut self, directive: Directive) -> Result<()> {
        self.block_lines += directive.body.iter().filter(|&&byte| byte == b'\r').count() + 1;
        if self.game.written.language.is_some_and(|it| it.keyword == directive.keyword) {
            Arc::make_mut(&mut self.scene.catalogue).admit_scripts();
        }
        self.line(directive);
        if self.scene.lines.len() + self.block_lines > SCENE_LINES {
            let cause = format!("its scripts take over {SCENE_LINES} lines; take one board alone");
            return Err(FileError(cause));
        }
        Ok(())
    }

    pub fn next_board(&mut self) {
        self.push(Statement::NextBoard);
    }

    /// Fails if this many more lines would be too many.
    pub fn check_room(&self, lines: usize) -> Result<()> {
        if self.scene.lines.len() + lines > MOST_LINES {
            let cause = format!("the board is too varied for {MOST_LINES} lines; crop it");
            return Err(FileError(cause));
        }
        Ok(())
    }

    /// States a setting, brought within its range, unless that is its default.
    pub fn set(&mut self, name: &str, number: i32) {
        let setting = self.game.setting(name).expect("a setting of this game");
        let value = fitted(setting.field.kind, number);
        if value != self.defaults.setting(name) {
            self.scene.push_edit(Edit::Set(setting.field.name, value));
        }
    }

    /// States one of a setting's words.
    pub fn choose(&mut self, name: &str, word: &str) {
        let (_, value) = text::parse_setting(self.game, name, word).expect("one of its words");
        self.set(name, value.whole());
    }

    /// The same, even if it is the default.
    pub fn state(&mut self, name: &str, word: &str) {
        let (setting, value) =
            text::parse_setting(self.game, name, word).expect("one of its words");
        self.scene.push_edit(Edit::Set(setting.field.name, value));
    }

    /// Writes the legend and the rows. Cells with equal keys hold the same thing.
    /// The commonest kind of empty cell is `.`, and the player `@`, whatever their fields.
    pub fn board<K: Ord + Copy>(
        &mut self,
        size: Size,
        key_at: impl Fn(Point) -> K,
        thing_of: impl Fn(&K) -> Thing,
    ) -> Result<()> {
        let kinds = self.count_kinds(size, &key_at)?;
        let mut stand_ins = Vec::new();
        let mut has_plain_blank = true;
        for (symbol, element) in
            [(EMPTY_SYMBOL, self.game.empty), (PLAYER_SYMBOL, self.game.player)]
        {
            let things = || kinds.iter().map(|(key, count)| (*key, thing_of(key), *count));
            let variants = || things().filter(|(_, thing, _)| thing.element == element);
            let commonest = variants().max_by_key(|(.., count)| *count);
            if variants().all(|(_, thing, _)| !thing.fields.is_empty())
                && let Some((key, thing, _)) = commonest
            {
                has_plain_blank &= symbol != EMPTY_SYMBOL;
                stand_ins.push((key, Thing::new(element)));
                self.push(Statement::Legend(symbol, thing));
                self.redefined.push(symbol);
            } else if self.redefined.contains(&symbol) {
                self.redefined.retain(|&other| other != symbol);
                self.push(Statement::Legend(symbol, Thing::new(element)));
            }
        }

        let shown = |key: &K| match stand_ins.iter().find(|(known, _)| known == key) {
            Some((_, plain)) => plain.clone(),
            None => thing_of(key),
        };
        for mut statement in text::board_statements(self.game, size, &key_at, shown) {
            if let Statement::Board(rows) = &mut statement
                && has_plain_blank
                && size.area() > MOST_CELLS_IN_FULL_ROWS
            {
                trim(rows);
                self.push(Statement::Size(size));
            }
            self.push(statement);
        }
        Ok(())
    }

    /// How many cells there are of each kind, for as many kinds as a legend has room for.
    fn count_kinds<K: Ord + Copy>(
        &self,
        size: Size,
        key_at: impl Fn(Point) -> K,
    ) -> Result<BTreeMap<K, usize>> {
        let mut kinds = BTreeMap::new();
        let mut left_over = 0;
        for key in size.bounds().points().map(key_at) {
            if let Some(count) = kinds.get_mut(&key) {
                *count += 1;
            } else if kinds.len() < LEGEND_ROOM {
                kinds.insert(key, 1);
            } else {
                left_over += 1;
                self.check_room(left_over)?;
            }
        }
        Ok(kinds)
    }
}

fn fitted(kind: Kind, number: i32) -> Value {
    Value::from(match kind {
        Kind::Switch => (number != 0).into(),
        Kind::Whole(least, most) => number.clamp(least, most),
        Kind::Choice(words) => number.clamp(0, words.len() as i32 - 1),
        _ => number,
    })
}

/// A row keeps one cell, since a blank line is no row.
fn trim(rows: &mut Vec<String>) {
    for row in rows.iter_mut() {
        row.truncate(row.trim_end_matches(EMPTY_SYMBOL).len());
    }
    rows.truncate(rows.iter().rposition(|row| !row.is_empty()).unwrap_or(0) + 1);
    for row in rows.iter_mut().filter(|row| row.is_empty()) {
        row.push(EMPTY_SYMBOL);
    }
}
