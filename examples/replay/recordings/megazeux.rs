//! MegaZeux's recordings.

use serde::Deserialize;
use serde_json::{Map, Value as Json, json};

use super::{Format, Recorder, ReplayError, hold_keys};
use tickscope::catalogue::Kind;
use tickscope::engine::Simulation;
use tickscope::games::megazeux::{self, GAME, MegaZeux};
use tickscope::geometry::{Point, Size};
use tickscope::ruleset::{Observe, Play};
use tickscope::scene::{Directive, Edit, Scene, Statement, Value};

pub static FORMAT: Format =
    Format { game: &GAME, describe, play: hold_keys, recorder: |_| Box::<Frames>::default() };

#[derive(Deserialize)]
struct Setup {
    width: i32,
    height: i32,
    world_version: Json,
    settings: Map<String, Json>,
    player: Map<String, Json>,
    look_overrides: Vec<(u16, u8)>,
    robot_chars: Vec<u8>,
    sensor_chars: Vec<u8>,
    cells: Vec<Cell>,
}

/// Column and row, then ID, colour and param of the top and of the under layer.
pub type Cell = (i32, i32, u8, u8, u8, u8, u8, u8);

fn describe(setup: &Json, scene: &mut Scene) -> Result<(), ReplayError> {
    let setup = Setup::deserialize(setup)?;
    scene.push(Statement::Size(Size::new(setup.width, setup.height)));
    set(scene, "world-version", &setup.world_version)?;
    for (name, value) in setup.settings.iter().chain(&setup.player) {
        describe_setting(scene, &name.replace('_', "-"), value)?;
    }

    let mut add = |line| scene.push_edit(Edit::Directive(line));
    for (entry, value) in setup.look_overrides {
        add(Directive::new("look").with("entry", entry).with("value", value));
    }
    for (keyword, glyphs) in [("robot", setup.robot_chars), ("sensor", setup.sensor_chars)] {
        for (number, glyph) in (1..).zip(glyphs) {
            add(Directive::new(keyword).with("number", number).with("glyph", glyph));
        }
    }

    describe_cells(scene, &setup.cells)
}

pub fn describe_cells(scene: &mut Scene, cells: &[Cell]) -> Result<(), ReplayError> {
    for &(x, y, id, color, param, under, under_color, under_param) in cells {
        let thing = megazeux::thing_of([id, color, param], [under, under_color, under_param]);
        let unknown = || ReplayError::Setup(format!("cell {x}, {y} has an ID above 127"));
        scene.push_edit(Edit::Put(Point::new(x, y), thing.ok_or_else(unknown)?));
    }
    Ok(())
}

/// Most of a setup's settings and counters have the names of ours.
pub fn describe_setting(scene: &mut Scene, name: &str, value: &Json) -> Result<(), ReplayError> {
    match (name, value) {
        ("accept-prompts", Json::Bool(yes)) => {
            set(scene, "chest-answer", &json!(if *yes { "yes" } else { "no" }))
        }
        ("keys", colors) => {
            for color in Vec::<u8>::deserialize(colors)? {
                scene.push_edit(Edit::Directive(Directive::new("key").with("color", color)));
            }
            Ok(())
        }
        ("on-death" | "on-game-over", Json::Array(cell)) => {
            for (axis, coordinate) in ["x", "y", "board"].iter().zip(cell) {
                set(scene, &format!("{}-{axis}", name.trim_start_matches("on-")), coordinate)?;
            }
            set(scene, name, &json!("move"))
        }
        _ => set(scene, name, value),
    }
}

pub fn set(scene: &mut Scene, name: &str, value: &Json) -> Result<(), ReplayError> {
    let refused = || ReplayError::Setup(format!("{name} cannot be set to {value}"));
    let field = GAME.setting(name).ok_or_else(refused)?.field;
    let number = match (field.kind, value) {
        (Kind::Switch, Json::Bool(is_on)) => Some(f64::from(*is_on)),
        (Kind::Choice(words), Json::String(word)) => {
            words.iter().position(|known| known == word).map(|index| index as f64)
        }
        _ => value.as_f64(),
    };
    scene.push_edit(Edit::Set(field.name, Value::Number(number.ok_or_else(refused)?)));
    Ok(())
}

/// What the last frame showed.
#[derive(Default)]
pub struct Frames {
    cells: Vec<Option<[u8; 8]>>,
    player: Map<String, Json>,
    others: Map<String, Json>,
}

impl Recorder for Frames {
    fn frame(&mut self, simulation: &Simulation) -> Json {
        let world: &MegaZeux = simulation.world_as().expect("the setup made a MegaZeux scene");
        let others = [
            ("tick".into(), json!(simulation.now())),
            ("rng".into(), json!(world.generator_state().to_string())),
            (
                "message".into(),
                json!(world.robotic_record().map_or(world.message(), |it| it.message())),
            ),
        ];
        let mut frame = changes(&mut self.others, others);
        let cells = self.changed_cells(world);
        let player = changes(&mut self.player, player(world));
        for (name, is_empty, value) in [
            ("cells", cells.is_empty(), Json::Array(cells)),
            ("player", player.is_empty(), Json::Object(player)),
            ("sfx", world.sounds().is_empty(), json!(world.sounds())),
        ] {
            if !is_empty {
                frame.insert(name.into(), value);
            }
        }
        Json::Object(frame)
    }
}

impl Frames {
    /// The next frame lists every cell.
    pub fn forget_cells(&mut self) {
        self.cells.clear();
    }

    fn changed_cells(&mut self, world: &MegaZeux) -> Vec<Json> {
        self.cells.resize(world.size().area() as usize, None);
        let changed = |(old, cell): (&mut Option<_>, Point)| {
            let numbers = world.cell_record(cell);
            let record = [cell.x, cell.y].into_iter().chain(numbers.map(i32::from));
            (old.replace(numbers) != Some(numbers)).then(|| record.collect())
        };
        self.cells.iter_mut().zip(world.size().bounds().points()).filter_map(changed).collect()
    }
}

fn player(world: &MegaZeux) -> impl Iterator<Item = (String, Json)> {
    GAME.counters.iter().map(|counter| {
        let value = match counter.name.as_str() {
            "keys" => world.key_colors().collect(),
            "facing" => json!(world.setting("facing").whole()),
            name => json!(world.counter(name)),
        };
        (counter.name.replace('-', "_"), value)
    })
}

/// The members that differ from those last shown, which it brings up to date.
pub fn changes(
    shown: &mut Map<String, Json>,
    members: impl IntoIterator<Item = (String, Json)>,
) -> Map<String, Json> {
    let is_new = |(name, value): &(String, Json)| {
        shown.insert(name.clone(), value.clone()).as_ref() != Some(value)
    };
    members.into_iter().filter(is_new).collect()
}
