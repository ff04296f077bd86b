//! ZZT's recordings.

use serde::Deserialize;
use serde_json::{Map, Value as Json, json};

use super::{Format, Recorder, ReplayError, hold_keys};
use tickscope::engine::Simulation;
use tickscope::games::zzt::GAME;
use tickscope::games::zzt::files::data::{
    self, BoardData, BoardInfo, Code, FULL_SIZE, Frame, Id, Inventory, Pos, Stat, Step, Tile,
    WorldData,
};
use tickscope::ruleset::{Input, Log};
use tickscope::scene::{Edit, Scene, Statement, Tick};
use tickscope::text::parse_keys;

pub static FORMAT: Format =
    Format { game: &GAME, describe, play: hold_keys, recorder: |_| Box::<Frames>::default() };

/// What frame 0 leaves out.
const BLANK_CELL: [u8; 4] = [0, 0, b' ', 15];

#[derive(Deserialize)]
struct Setup {
    ticks: Tick,
    inputs: Vec<(Tick, String)>,
    counter: i16,
    paused: bool,
    choices: Vec<u16>,
    world: WorldSetup,
    boards: Vec<BoardSetup>,
}

#[derive(Deserialize)]
struct WorldSetup {
    board: usize,
    health: i16,
    ammo: i16,
    gems: i16,
    torches: i16,
    score: i16,
    torch_ticks: i16,
    energizer_ticks: i16,
    board_seconds: i16,
    board_clock: i16,
    keys: [u8; 7],
    flags: [String; 10],
}

#[derive(Deserialize)]
struct BoardSetup {
    title: String,
    tiles: Vec<(u16, u8, u8)>,
    stats: Vec<StatSetup>,
    max_shots: u8,
    time_limit: i16,
    dark: bool,
    reenter: bool,
    exits: [u8; 4],
    enter: (u8, u8),
    message: String,
}

#[derive(Deserialize)]
struct StatSetup {
    x: u8,
    y: u8,
    step_x: i16,
    step_y: i16,
    cycle: i16,
    p1: u8,
    p2: u8,
    p3: u8,
    follower: i16,
    leader: i16,
    under: (u8, u8),
    code: String,
    code_pos: i16,
    bind: usize,
}

fn describe(setup: &Json, scene: &mut Scene) -> Result<(), ReplayError> {
    let Setup { ticks, inputs, counter, paused, choices, world, boards } =
        Setup::deserialize(setup)?;
    scene.push_edit(Edit::Set("counter".into(), counter.into()));
    scene.push_edit(Edit::Set("time-of-day".into(), 0.into()));
    scene.push_edit(Edit::Set("paused".into(), paused.into()));
    let world = WorldData {
        inventory: world.inventory(),
        current_board: world.board,
        boards: boards.iter().map(BoardSetup::data).collect(),
        ..Default::default()
    };
    data::describe(&world, scene);
    describe_choices(&choices, &inputs, ticks, scene)
}

/// A scene says in which tick each choice is made, so the run is tried out to find that.
fn describe_choices(
    mut choices: &[u16],
    inputs: &[(Tick, String)],
    ticks: Tick,
    scene: &mut Scene,
) -> Result<(), ReplayError> {
    let mut world = Simulation::of(scene.clone())?.world().duplicate();
    for tick in 1..=ticks {
        let held = inputs.iter().rfind(|(from, _)| *from <= tick).map_or("", |(_, keys)| keys);
        let input = Input { keys: parse_keys(&GAME, held)?, answers: choices, replies: &[] };
        if choices.is_empty() || world.tick(input, &mut Log::default()).is_err() {
            break;
        }
        let (made, rest) = choices.split_at(world.windows().len().min(choices.len()));
        made.iter().for_each(|&choice| scene.push(Statement::Choice(tick, choice)));
        choices = rest;
    }
    Ok(())
}

/// A recording's strings have a character for each byte.
fn bytes(text: &str) -> Vec<u8> {
    text.chars().map(|character| character as u8).collect()
}

fn text(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

impl WorldSetup {
    fn inventory(&self) -> Inventory {
        Inventory {
            health: self.health,
            ammo: self.ammo,
            gems: self.gems,
            torches: self.torches,
            score: self.score,
            torch_ticks: self.torch_ticks,
            energizer_ticks: self.energizer_ticks,
            board_seconds: self.board_seconds,
            board_clock: self.board_clock,
            keys: self.keys.map(|key| key != 0),
            flags: self.flags.each_ref().map(|flag| bytes(flag)[..].into()),
        }
    }
}

impl BoardSetup {
    fn data(&self) -> BoardData {
        let run = |&(count, id, color): &(u16, u8, u8)| {
            std::iter::repeat_n(Tile::new(Id(id), color), count.into())
        };
        BoardData {
            info: BoardInfo {
                title: bytes(&self.title)[..].into(),
                max_shots: self.max_shots,
                is_dark: self.dark,
                exits: self.exits,
                reenters: self.reenter,
                message: bytes(&self.message)[..].into(),
                entry: Pos::new(self.enter.0.into(), self.enter.1.into()),
                time_limit: self.time_limit,
            },
            size: FULL_SIZE,
            tiles: self.tiles.iter().flat_map(run).take(FULL_SIZE.area() as usize).collect(),
            stats: self.stats.iter().map(StatSetup::data).collect(),
        }
    }
}

impl StatSetup {
    fn data(&self) -> (Stat, Code) {
        let Self { cycle, p1, p2, p3, follower, leader, .. } = *self;
        let stat = Stat {
            pos: Pos::new(self.x.into(), self.y.into()),
            step: Step::new(self.step_x, self.step_y),
            cycle,
            p1,
            p2,
            p3,
            follower,
            leader,
            under: Tile::new(Id(self.under.0), self.under.1),
            code_position: self.code_pos,
            ..Stat::BLANK
        };
        (stat, if self.bind > 0 { Code::Bound(self.bind) } else { Code::Own(bytes(&self.code)) })
    }
}

#[derive(Default)]
struct Frames {
    last: Option<Frame>,
}

impl Recorder for Frames {
    fn frame(&mut self, simulation: &Simulation) -> Json {
        let now = Frame::of(simulation).expect("the setup made a ZZT scene");
        let old: Vec<_> = self.last.iter().flat_map(members).collect();
        let mut frame: Map<_, _> = members(&now).filter(|member| !old.contains(member)).collect();
        frame.insert("tick".into(), simulation.now().into());
        for (name, list) in lists(self.last.as_ref(), &now) {
            if !list.is_empty() {
                frame.insert(name.into(), list.into());
            }
        }
        self.last = Some(now);
        Json::Object(frame)
    }
}

/// What a frame gives whole, when it has changed.
fn members(now: &Frame) -> impl Iterator<Item = (String, Json)> {
    let number =
        |&(name, number)| (name, if name == "paused" { json!(number != 0) } else { json!(number) });
    let others = [
        ("seed", json!(now.seed.to_string())),
        ("keys", json!(now.inventory.keys.map(u8::from))),
        ("flags", json!(now.inventory.flags.map(|flag| text(&flag)))),
        ("message", json!(text(&now.message))),
        ("stat_count", json!(now.stats.len())),
    ];
    now.numbers.iter().map(number).chain(others).map(|(name, value)| (name.into(), value))
}

/// What a frame gives entry by entry.
fn lists(last: Option<&Frame>, now: &Frame) -> [(&'static str, Vec<Json>); 4] {
    let (mut cells, mut stats, mut code) = (Vec::new(), Vec::new(), Vec::new());
    for (index, &(pos, cell)) in now.cells.iter().enumerate() {
        if cell != last.map_or(BLANK_CELL, |last| last.cells[index].1) {
            cells.push([pos.x, pos.y].into_iter().chain(cell.map(i16::from)).collect());
        }
    }
    for (slot, (numbers, program)) in now.stats.iter().enumerate() {
        let old = last.and_then(|last| last.stats.get(slot));
        if old.is_none_or(|(old, _)| old != numbers) {
            stats.push([slot as i16].into_iter().chain(*numbers).collect());
        }
        if old.map_or(&[][..], |(_, old)| old) != program {
            code.push(json!([slot, text(program)]));
        }
    }
    let windows = now.windows.iter().map(|(title, lines)| {
        json!({ "title": text(title), "lines": lines.iter().map(|line| text(line)).collect::<Json>() })
    });
    [("cells", cells), ("stats", stats), ("code", code), ("windows", windows.collect())]
}
