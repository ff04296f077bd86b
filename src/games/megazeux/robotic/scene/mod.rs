//! From a scene's words to Robotic's state.

mod catalogue;
mod characters;

pub use catalogue::*;
pub use characters::{describe, put};

use super::boards;
use super::counters::Change;
use super::keyboard::KEYS;
use super::language::{Command, parse};
use super::names::Names;
use super::prelude::*;
use super::program::Program;
use super::strings::{self, Splice};
use crate::games::megazeux::GAME;
use crate::games::megazeux::board::Board;
use crate::games::megazeux::catalogue::is_robotic_setting;
use crate::ruleset::{Log, Refusal};
use crate::scene::{Directive, Edit, Scene, Statement, Value};
use crate::screen::cp437;
use crate::text::spells;

/// They start at 1, and govern only the original's menus.
const MENUS: [&str; 5] = ["enter_menu", "escape_menu", "f2_menu", "help_menu", "load_menu"];

/// A scene's blocks, which come before any board.
#[derive(Clone, Default)]
pub struct Scripts {
    names: Names,
    /// By the name's place.
    programs: Vec<Arc<Program>>,
    /// The `scroll` blocks: the board, if they name one, their number and their text.
    scrolls: Vec<(Option<usize>, u8, Arc<[u8]>)>,
}

impl MegaZeux {
    /// Turns Robotic on if the scene's set-up has anything of its.
    pub(in crate::games::megazeux) fn adopt_robotic(&mut self, scene: &Scene) {
        if !scene.statements().any(is_robotic) {
            return;
        }
        self.robotic.is_on = true;
        self.robotic.boards.waiting.push(None);
        ready(&mut self.board);
        for name in MENUS {
            let place = self.robotic.counters.place_of(name.as_bytes());
            self.robotic.counters.change_at(place, Change::Set, 1);
        }
        for statement in scene.statements() {
            match statement {
                // Scripts are compiled before any setting is made.
                Statement::Edit(Edit::Set(name, value)) if *name == "world-version" => {
                    self.write_setting(name, value.whole());
                }
                Statement::Definition(text) => self.share_counter(text),
                _ => {}
            }
        }
    }

    /// The written rules hold a `counter` line's value. Programs know it as it is spelt there.
    fn share_counter(&mut self, definition: &str) {
        let mut words = definition.split_whitespace();
        if words.next().is_some_and(|keyword| spells(keyword, "counter")) {
            let name = cp437::encode_roughly(words.next().unwrap_or_default());
            let place = self.robotic.counters.place_of(&name);
            self.robotic.counters.shared.push(place);
        }
    }

    pub(super) fn compile(&mut self, commands: Vec<Command>) -> Program {
        Program::compile(commands, self.settings.version, &mut self.robotic.counters)
    }

    fn script(&self, name: &[u8]) -> Result<Arc<Program>, Refusal> {
        let scripts = &self.robotic.scripts;
        let unknown = || Refusal(format!("no script is named \"{}\"", cp437::decode(name)));
        Ok(scripts.programs[scripts.names.find(name).ok_or_else(unknown)?].clone())
    }

    fn add_script(&mut self, name: &[u8], source: &[u8]) -> Result<(), Refusal> {
        if self.robotic.scripts.names.find(name).is_some() {
            return Err(Refusal(format!("two scripts are named \"{}\"", cp437::decode(name))));
        }
        let mut program = self.compile(parse(source).map_err(|mistake| Refusal(mistake.message))?);
        program.name = name.to_vec();
        let scripts = Arc::make_mut(&mut self.robotic.scripts);
        scripts.names.add(name);
        scripts.programs.push(Arc::new(program));
        Ok(())
    }

    /// Gives whether the line was one that only Robotic reads, or reads in a way of its own.
    pub(in crate::games::megazeux) fn apply_robotic(
        &mut self,
        line: &Directive,
    ) -> Result<bool, Refusal> {
        if !self.robotic.is_on {
            return if is_robotic_line(line) { Err(needs_robotic()) } else { Ok(false) };
        }
        let whole = |name| line.fields.whole(name).unwrap_or(0);
        let text = |name| line.fields.get(name).map_or(&[][..], Value::text);
        match line.keyword {
            "script" => self.add_script(text("name"), &line.body)?,
            "robot" => self.state_robot(whole("number") as u8, &line.fields)?,
            "global-robot" => self.state_global_robot(&line.fields)?,
            "sensor" => self.state_sensor(whole("number") as u8, &line.fields)?,
            "scroll" => {
                let board = line.fields.whole("board").map(|board| board as usize);
                let scroll = (board, whole("number") as u8, line.body[..].into());
                Arc::make_mut(&mut self.robotic.scripts).scrolls.push(scroll);
            }
            "board-title" => self.board.stage.title = text("title").to_vec(),
            "input-text" => self.board.stage.input_text = text::cut(text("text"), 511).to_vec(),
            "message" => {
                self.board.banner.show_written(&text::cut(text("text"), 511).into());
                let banner = &mut self.board.banner;
                banner.timer = line.fields.get("timer").map_or(banner.timer, Value::byte);
            }
            "vlayer" => {
                let (first, color) = (whole("index") as usize, whole("color") as u8);
                for (index, &glyph) in (first..limits::VLAYER_CELLS as usize).zip(text("glyphs")) {
                    self.robotic.vlayer.set(index, Character { glyph, color });
                }
            }
            "store" if self.setup.is_some() => {
                self.robotic.unstored.push((text("name").to_vec(), whole("value")));
            }
            "store" => self.between_ticks(&mut |game| store(game, text("name"), whole("value")))?,
            "string" => self.state_string(text("name"), text("text"))?,
            "left-out" => self.board.stage.is_left_out = true,
            "for-export" => {}
            "key-order" => self.robotic.keyboard.order = keys_in(text("keys"))?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn state_string(&mut self, name: &[u8], text: &[u8]) -> Result<(), Refusal> {
        let Some(splice) = Splice::of(name).filter(|_| strings::is_name(name)) else {
            return Err(Refusal("a string's name starts with $, and has no dot".into()));
        };
        self.between_ticks(&mut |game| strings::write(game, splice, text))
    }

    fn between_ticks(&mut self, act: &mut dyn FnMut(&mut Tick)) -> Result<(), Refusal> {
        let mut log = Log::default();
        let mut game = Tick::between(self, &mut log);
        act(&mut game);
        game.outcome().map_err(|stop| Refusal(stop.0))
    }

    /// After a setting has been written.
    pub(super) fn follow_setting(&mut self, setting: &str) {
        if setting == "overlay-mode" {
            let mode = self.board.settings.overlay;
            self.overlay_mut();
            self.board.settings.overlay = mode;
        } else if self.setup.is_none() {
            self.robotic.vlayer.settle();
        }
    }

    pub(in crate::games::megazeux) fn add_next_board(&mut self, size: Size) -> Result<(), Refusal> {
        let earlier = self.robotic.boards.waiting.iter().flatten().map(|board| board.size().area());
        if earlier.sum::<u64>() + self.board.size().area() + size.area() > limits::WORLD_CELLS {
            let limit = limits::WORLD_CELLS;
            return Err(Refusal(format!("a world's boards may have {limit} cells together")));
        }
        let mut board = Board::new(size);
        ready(&mut board);
        if let Some(rules) = self.written_rules() {
            board.extend(rules)?;
        }
        self.finish_board();
        let left = self.exchange_board(board);
        let boards = &mut self.robotic.boards;
        boards.waiting[boards.current] = Some(Arc::new(left));
        boards.waiting.push(None);
        boards.current += 1;
        (self.player.is_present, self.player.place) = (false, Place::FIRST);
        Ok(())
    }

    /// A scroll that names this board hides one that names none.
    fn finish_board(&mut self) {
        let (scripts, current) = (self.robotic.scripts.clone(), self.robotic.boards.current);
        let mut is_used = [false; 256];
        for top in self.board.places().map(|place| self.board.top(place)) {
            is_used[usize::from(top.param)] |= matches!(top.id, Id::SIGN | Id::SCROLL);
        }
        let scrolls = &mut self.scenery_mut().scrolls;
        for wanted in [None, Some(current)] {
            for (_, number, text) in scripts.scrolls.iter().filter(|(board, ..)| *board == wanted) {
                scrolls.retain(|(known, _)| known != number);
                scrolls.push((*number, text.clone()));
                is_used[usize::from(*number)] = false;
            }
        }
        // A Sign without a text has its number all the same.
        let textless = (0..=u8::MAX).filter(|&number| is_used[usize::from(number)]);
        scrolls.extend(textless.map(|number| (number, Arc::default())));
    }

    /// Ends the set-up, and starts the game.
    pub(super) fn start_game(&mut self) -> Result<(), Refusal> {
        self.finish_board();
        self.robotic.vlayer.settle();
        if self.resets(&self.board) {
            let boards = &mut self.robotic.boards;
            boards.waiting[boards.current] = Some(Arc::new(self.board.clone()));
        }
        let mut others = self.robotic.boards.waiting.iter().flatten();
        self.player.is_present |= others.any(|board| board.find(|id| id == Id::PLAYER).is_some());
        self.between_ticks(&mut boards::start)
    }

    /// Whether any counter is not as a new game has it.
    #[cfg(feature = "files")]
    pub(in crate::games::megazeux) fn has_stored_counters(&self) -> bool {
        let is_among = |names: &[&str], name| names.iter().any(|it| it.as_bytes() == name);
        let items = super::counters::ITEMS.map(|(_, name)| name);
        let mut counters = self.robotic.counters.all().filter(|(name, _)| !is_among(&items, *name));
        counters.any(|(name, value)| value != i32::from(is_among(&MENUS, name)))
    }

    /// What `counter` and `store` lines say, once the player's counters have their first values.
    pub(super) fn store_counters(&mut self) -> Result<(), Refusal> {
        self.take_shared_counters();
        let mut stated = self.robotic.counters.shared_values();
        stated.append(&mut self.robotic.unstored);
        self.between_ticks(&mut |game| {
            stated.iter().for_each(|(name, value)| store(game, name, *value));
        })
    }
}

fn store(game: &mut Tick, name: &[u8], value: i32) {
    game.change_named(text::cut(name, 511), GLOBAL, Change::Set, value);
    game.give_shared_counters();
}

/// Gives a blank board a place for the global robot, and lets its scan visit robots.
fn ready(board: &mut Board) {
    board.cast.set_robot(GLOBAL, Robot::without_lines());
    board.give_robots_turns();
}

fn needs_robotic() -> Refusal {
    Refusal("this is Robotic's, so the scene needs a script, even an empty one".into())
}

fn keys_in(names: &[u8]) -> Result<Vec<usize>, Refusal> {
    let key = |name: &[u8]| {
        let unknown = || Refusal(format!("no key is named \"{}\"", cp437::decode(name)));
        KEYS.iter().position(|key| text::same(key.name.as_bytes(), name)).ok_or_else(unknown)
    };
    names.split(|&byte| byte == b' ').filter(|name| !name.is_empty()).map(key).collect()
}

fn is_robotic(statement: &Statement) -> bool {
    match statement {
        Statement::NextBoard => true,
        Statement::Legend(_, thing) => characters::is_robotic(thing),
        Statement::Edit(Edit::Directive(line)) => is_robotic_line(line),
        Statement::Edit(Edit::Set(name, _)) => *name != "commands" && is_robotic_setting(name),
        Statement::Edit(edit) => edit.thing().is_some_and(characters::is_robotic),
        _ => false,
    }
}

/// Whether it is one of Robotic's own lines, or has a field that Robotic adds to another.
fn is_robotic_line(line: &Directive) -> bool {
    let Some(spec) = GAME.line(line.keyword) else { return false };
    let has_fields = line.fields.0.len() > spec.arguments.len();
    LINES.iter().any(|own| own.keyword == line.keyword) || (has_fields && line.keyword != "overlay")
}
