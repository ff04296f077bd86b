//! From a running scene to a world or a board as files have them.

use std::collections::{BTreeMap, BTreeSet};

use super::header::Version;
use super::kept::{Keepsakes, Kept};
use super::looks::{BRIGHTEST, SEE_THROUGH, UNWRITTEN_COLOR, has_accents};
use super::properties::{board, robot, world};
use super::records::{FIRST_LINE, Records, RobotRecord, SensorRecord};
use super::repair::{BLANK, PLAYER};
use super::{Board, Cell, Destination, NO_BOARD, Picture, SCREEN, Settings, World, check_size};
use crate::engine::Simulation;
use crate::formats::notices::listed;
use crate::games::megazeux::board::{self as live, OverlayMode};
use crate::games::megazeux::robotic::Robot;
use crate::games::megazeux::robotic::language::bytecode;
use crate::games::megazeux::settings::{OnDeath, OnGameOver};
use crate::games::megazeux::{Id, LookTable, MegaZeux};
use crate::geometry::{Point, Rect, Size};
use crate::ruleset::Observe;
use crate::screen::Character;

pub struct Capture<'a> {
    simulation: &'a Simulation,
    /// A copy, in which each board in turn is put in play.
    game: MegaZeux,
    pub notices: Vec<String>,
    /// What the scene has by now and no file holds.
    pub lost: BTreeSet<&'static str>,
}

impl<'a> Capture<'a> {
    pub fn new(simulation: &'a Simulation) -> Self {
        let mut game = Self::original(simulation).clone();
        // The original greets the robots as it starts, and must not do so a second time.
        if simulation.now() == 0 {
            game.undo_greeting();
        }
        Self { simulation, game, notices: Vec::new(), lost: BTreeSet::new() }
    }

    pub fn original(simulation: &Simulation) -> &MegaZeux {
        simulation.world_as().expect("the target is this game's")
    }

    /// All but its title and its boards.
    pub fn world(&mut self) -> World {
        let game = &self.game;
        let (boards, rules) = (&game.robotic.boards, &game.settings);
        let destination = |board: i32, cell| Destination {
            board: boards.existing(board).unwrap_or(boards.current) as u8,
            cell,
        };
        let is_title_screen = boards.is_title_screen && boards.current == 0;
        let level = |part: &u8| ((2 * BRIGHTEST * u16::from(*part) + 255) / 510) as u8;
        let palette: Vec<u8> = game.face.palette.as_flattened().iter().map(level).collect();
        let shown = palette.iter().map(|&level| (u16::from(level) * 255 / BRIGHTEST) as u8);
        if !shown.eq(game.face.palette.as_flattened().iter().copied()) {
            self.notices.push("The palette is rounded to the game's 64 levels.".into());
        }
        let glyphs = [&game.face.glyphs[..], game.robotic.display.more_glyphs()].concat();
        let vlayer = &game.robotic.vlayer;
        let entries = 0..LookTable::ENTRIES as u16;
        let mut settings = self.settings(&world::SETTINGS);
        settings.extend(
            (rules.on_death == OnDeath::Stay).then_some(("on-death", OnDeath::Stay as i32)),
        );
        let global_robot = game.board.cast.robot(0).map(|it| record_of(it, &mut self.lost));
        World {
            version: Some(Version(rules.version.number())),
            first_board: if is_title_screen { boards.first as u8 } else { boards.current as u8 },
            settings,
            scripted_settings: self.settings(&world::SCRIPTED_SETTINGS),
            after_death: (rules.on_death == OnDeath::Move)
                .then(|| destination(boards.after_death, rules.death_cell)),
            after_game_over: (rules.on_game_over == OnGameOver::Move)
                .then(|| destination(boards.after_game_over, rules.game_over_cell)),
            look: vec![(0, entries.map(|entry| game.look.get(entry, 0)).collect())],
            character_set: glyphs.concat(),
            palette,
            vlayer: Picture::of((0..vlayer.size as usize).map(|index| vlayer.at(index))),
            global_robot: global_robot.unwrap_or_default(),
            kept: Keepsakes::stated_in(&self.simulation.scene().lines, Kept::OF_WORLD),
            ..World::default()
        }
    }

    /// With its title. The one in play comes first, if it is wanted at all.
    pub fn board(&mut self, number: usize) -> (Vec<u8>, Board) {
        let original = Self::original(self.simulation);
        let is_in_play = number == original.board_index();
        if !is_in_play && let Some(waiting) = &original.robotic.boards.waiting[number] {
            self.game.board = live::Board::clone(waiting);
        }
        let live = &self.game.board;
        let cell = |place| [live.top(place).numbers(), live.under(place).numbers()];
        let (mut cells, mut size): (Vec<Cell>, _) =
            (live.places().map(cell).collect(), live.size());
        self.notices.extend(replace_own_elements(&self.game, &mut cells));
        if is_in_play && !original.has_player() {
            self.notices.push(house_a_player(&mut cells, &mut size).into());
        }
        if !live.stage.input_text.is_empty() {
            self.lost.insert("typed input");
        }
        if !is_in_play && live.stage.durations != [0; 5] {
            self.lost.insert("potions at work on other boards");
        }
        if self.game.robotic.is_on && live.banner.timer > 0 {
            self.lost.insert("message");
        }
        let lines = self.simulation.scene().boards().nth(number).unwrap_or_default();
        let exit = |(_, name)| self.game.setting(name).whole().try_into().unwrap_or(NO_BOARD);
        let exits = board::EXITS.map(exit).into();
        let records = self.records(&mut cells);
        let board = Board {
            size,
            planes: Board::planes_of(&cells),
            overlay: self.overlay(size),
            settings: self.settings(&board::SETTINGS),
            scripted_settings: self.settings(&board::SCRIPTED_SETTINGS),
            viewport: self.viewport(size),
            exits,
            records,
            kept: Keepsakes::stated_in(lines, Kept::OF_BOARD),
            ..Board::default()
        };
        (self.game.board.stage.title.clone(), board)
    }

    fn settings(&self, held: &[(u16, &'static str)]) -> Settings {
        held.iter().map(|&(_, name)| (name, self.game.setting(name).whole())).collect()
    }

    /// Only Robotic can tell where it is, so otherwise it goes in the middle.
    fn viewport(&self, size: Size) -> Rect {
        let wanted = self.game.board.settings.viewport;
        let (width, height) = (wanted.width.min(size.width), wanted.height.min(size.height));
        let room = Point::new(SCREEN.width - width, SCREEN.height - height);
        let Point { x, y } = match self.game.robotic.is_on {
            true => self.game.board.stage.corner,
            false => Point::new(room.x / 2, room.y / 2),
        };
        Rect::new(x.min(room.x), y.min(room.y), width, height)
    }

    fn overlay(&mut self, size: Size) -> Option<(u8, Picture)> {
        let live = &self.game.board;
        let cells = &live.scenery.overlay;
        if cells.iter().any(|it| !it.is_sprite && has_accents(&[it.character.glyph])) {
            self.lost.insert("overlay's accented letters");
        }
        let mode = match live.settings.overlay {
            OverlayMode::Scrolling => 1,
            OverlayMode::Fixed => 2,
            OverlayMode::Hidden => 3,
        };
        let blank = Character { glyph: SEE_THROUGH, color: UNWRITTEN_COLOR };
        let characters = cells.iter().map(|it| it.character).chain(std::iter::repeat(blank));
        (!cells.is_empty()).then(|| (mode, Picture::of(characters.take(size.area() as usize))))
    }

    /// The engine wants a record of its own for each robot, scroll and sensor.
    fn records(&mut self, cells: &mut [Cell]) -> Records {
        let live::Board { cast, scenery, .. } = &self.game.board;
        let (is_scripted, notices) = (self.game.robotic.is_on, &mut self.notices);
        let mut records = Records::default();
        for number in 1..=u8::MAX {
            let robot = cast.robot(number).map(|it| record_of(it, &mut self.lost));
            records.robots.extend(robot.map(|it| (number, it)));
            if let Some(it) = cast.sensor(number) {
                let (name, robot) = (it.name.to_vec(), it.robot.to_vec());
                records.sensors.insert(number, SensorRecord { name, glyph: it.glyph, robot });
            }
            let scroll = scenery.scroll(number).filter(|_| is_scripted);
            records.scrolls.extend(scroll.map(|text| (number, stored_scroll(text))));
        }
        let robot = |number: u8| RobotRecord {
            glyph: scenery.robot_glyphs[usize::from(number)],
            ..RobotRecord::default()
        };
        let sensor = |number: u8| SensorRecord {
            glyph: scenery.sensor_glyphs[usize::from(number)],
            ..SensorRecord::default()
        };
        let scroll = |number| stored_scroll(scenery.scroll(number).unwrap_or_default());
        let surpluses = [
            (
                "robots",
                number_apart(cells, &[Id::ROBOT, Id::PUSHABLE_ROBOT], &mut records.robots, &robot),
            ),
            (
                "signs and scrolls",
                number_apart(cells, &[Id::SIGN, Id::SCROLL], &mut records.scrolls, &scroll),
            ),
            ("sensors", number_apart(cells, &[Id::SENSOR], &mut records.sensors, &sensor)),
        ];
        for (what, count) in surpluses.into_iter().filter(|(_, count)| *count > 0) {
            notices.push(format!("A board holds 255 {what}; the other {count} become walls."));
        }
        records
    }
}

impl Picture {
    fn of(characters: impl Iterator<Item = Character>) -> Self {
        let (glyphs, colors) = characters.map(|it| (it.glyph, it.color)).unzip();
        Self { glyphs, colors }
    }
}

fn record_of(robot: &Robot, lost: &mut BTreeSet<&'static str>) -> RobotRecord {
    let commands = robot.commands();
    let position = match (robot.position as usize).checked_sub(1) {
        Some(index) => bytecode::offset_of(&commands, index),
        None if commands.is_empty() => FIRST_LINE,
        None => 0,
    };
    let mut record = RobotRecord {
        name: robot.name.to_vec(),
        glyph: robot.glyph,
        program: Some(bytecode::write(&commands)),
        position,
        ..RobotRecord::default()
    };
    let state: [i32; robot::STATE.len()] = [
        robot.progress,
        robot.cycle,
        robot.cycle_count,
        robot.bullet_type.into(),
        robot.is_locked.into(),
        robot.lava_walk.into(),
        robot.walk.into(),
        robot.last_touch.into(),
        robot.last_shot.into(),
        robot.loopcount,
        robot.goop_walk.into(),
    ];
    robot::STATE.iter().zip(state).for_each(|((_, field, _), value)| record.set(field, value));
    if !robot.stack.is_empty() || robot.locals.iter().any(|&local| local != 0) {
        lost.insert("robots' locals and subroutine returns");
    }
    record
}

fn stored_scroll(body: &[u8]) -> Vec<u8> {
    // These two codes would end the text or the line.
    let safe = |&code: &u8| if matches!(code, 0 | b'\n') { b' ' } else { code };
    let lines = body.strip_suffix(b"\r").unwrap_or(body).split(|&code| code == b'\r');
    lines.flat_map(|line| line.iter().map(safe).chain([b'\n'])).collect()
}

/// Gives each such thing a number that no other has, and tells for how many none was left.
fn number_apart<T: Clone>(
    cells: &mut [Cell],
    ids: &[Id],
    records: &mut BTreeMap<u8, T>,
    unrecorded: &dyn Fn(u8) -> T,
) -> usize {
    let things = cells.iter_mut().flatten().filter(|[id, ..]| ids.contains(&Id(*id)));
    let mut seen = BTreeSet::from([0]);
    let (firsts, others): (Vec<_>, Vec<_>) =
        things.partition(|[_, _, number]| seen.insert(*number));
    for &mut [_, _, number] in firsts {
        records.entry(number).or_insert_with(|| unrecorded(number));
    }
    let free: Vec<u8> = (1..=u8::MAX).filter(|number| !records.contains_key(number)).collect();
    let (surplus, mut free) = (others.len().saturating_sub(free.len()), free.into_iter());
    for [id, _, number] in others {
        let Some(new) = free.next() else {
            (*id, *number) = (Id::SOLID.0, 0);
            continue;
        };
        records.insert(new, records.get(number).cloned().unwrap_or_else(|| unrecorded(*number)));
        *number = new;
    }
    surplus
}

/// The game has no IDs for a scene's own elements.
fn replace_own_elements(game: &MegaZeux, cells: &mut [Cell]) -> Option<String> {
    let mut replaced = BTreeMap::new();
    for [id, ..] in cells.iter_mut().flatten().filter(|[id, ..]| Id::from_number(*id).is_none()) {
        let model = Some(game.board.model(Id(*id))).filter(|&model| model != Id::PLAYER);
        replaced.insert(*id, model.unwrap_or(Id::BOX));
        *id = replaced[id].0;
    }
    let label = |id: u8| game.catalogue().elements[usize::from(id)].label;
    let changes: Vec<_> =
        replaced.iter().map(|(&id, model)| format!("{} becomes {model}", label(id))).collect();
    (!changes.is_empty())
        .then(|| format!("The game has only its own elements: {}.", listed(&changes)))
}

/// The game would put its own on the first floor, which may be the very Fire that is to be shown.
fn house_a_player(cells: &mut Vec<Cell>, size: &mut Size) -> &'static str {
    const WALL: Cell = [[Id::SOLID.0, 8, 0], BLANK];
    let taller = Size::new(size.width, size.height + 2);
    if check_size(taller).is_err() {
        return "The board has no player; MegaZeux puts one on its first floor cell.";
    }
    *size = taller;
    cells.resize(size.area() as usize, WALL);
    let middle_of_last_row = cells.len() - 1 - size.width as usize / 2;
    cells[middle_of_last_row] = [PLAYER, BLANK];
    "MegaZeux needs a player, so two rows of wall are added below, and the player stands in them."
}
