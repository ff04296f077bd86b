//! Spelunky Classic's recordings.

use serde::Deserialize;
use serde_json::{Map, Value as Json, json};

use super::{Format, Recorder, ReplayError, hold_keys};
use tickscope::catalogue::{Field, Kind};
use tickscope::engine::Simulation;
use tickscope::games::spelunky::files::things_of_rows;
use tickscope::games::spelunky::{GAME, Room, Shown, Spelunky};
use tickscope::geometry::Point;
use tickscope::ruleset::Subject;
use tickscope::scene::{Directive, Edit, Scene, Statement, Thing, Value};

pub static FORMAT: Format = Format {
    game: &GAME,
    describe,
    play: hold_keys,
    recorder: |setup| {
        Box::new(Frames { is_extended: setup["extended"] == true, ..Frames::default() })
    },
};

type Members = Map<String, Json>;

#[derive(Deserialize)]
struct Setup {
    tiles: Vec<String>,
    view: (i32, i32),
    life: Json,
    bombs: Json,
    player: Members,
    objects: Vec<Members>,
    // Only an extended setup has these.
    #[serde(default)]
    ropes: u32,
    #[serde(default)]
    money: u32,
    #[serde(default)]
    arrows: u32,
    #[serde(default)]
    equipment: Vec<String>,
}

fn describe(setup: &Json, scene: &mut Scene) -> Result<(), ReplayError> {
    let mut setup = Setup::deserialize(setup)?;
    scene.push(Statement::Size(GAME.default_size));
    let settings = [
        ("chance", json!("keyed")),
        ("lava-spouts", json!(false)),
        ("health", setup.life),
        ("bombs", setup.bombs),
        ("ropes", json!(setup.ropes)),
        ("money", json!(setup.money)),
        ("arrows", json!(setup.arrows)),
    ];
    let equipment = setup.equipment.iter().map(|kind| (format!("has-{kind}"), json!(true)));
    for (name, value) in
        settings.map(|(name, value)| (name.into(), value)).into_iter().chain(equipment)
    {
        let unknown = || ReplayError::Setup(format!("there is no setting {name}"));
        let field = GAME.setting(&name).ok_or_else(unknown)?.field;
        scene.push_edit(Edit::Set(field.name, value_of(&field, &value)?));
    }
    let (x, y) = setup.view;
    scene.push_edit(Edit::Directive(Directive::new("view").with("x", x).with("y", y)));

    for (cell, thing) in things_of_rows(&setup.tiles) {
        scene.push_edit(Edit::Put(cell, thing));
    }

    let holding = setup.player.remove("holding").and_then(|index| index.as_u64());
    put(scene, GAME.player, &setup.player)?;
    for (index, mut object) in (0..).zip(setup.objects) {
        let kind = object.remove("kind").unwrap_or_default();
        if holding == Some(index) {
            object.insert("held".into(), json!(true));
        }
        put(scene, kind.as_str().unwrap_or_default(), &object)?;
    }
    Ok(())
}

fn put(scene: &mut Scene, kind: &str, members: &Members) -> Result<(), ReplayError> {
    let unknown = |what: String| ReplayError::Setup(format!("there is no {what}"));
    let element = GAME.element(kind).ok_or_else(|| unknown(format!("kind {kind:?}")))?;
    let mut thing = Thing::new(element.name);
    for (name, value) in members {
        let field = element.fields.iter().find(|field| field.name == **name);
        let field = field.ok_or_else(|| unknown(format!("{name} for a {kind}")))?;
        thing.fields.set(field.name, value_of(field, value)?);
    }
    // A scene gives a state its usual timer and hit points, and a setup leaves them as they were.
    let fields = &mut thing.fields;
    if fields.get("state").is_some() || fields.get("timer").is_some() {
        for (name, value) in new_thing(&element.name)?.fields.0 {
            if matches!(&*name, "timer" | "hp" | "vx") && fields.get(&name).is_none() {
                fields.set(name, value);
            }
        }
    }
    let cell = |axis, cells: i32| {
        (fields.whole(axis).unwrap_or(0) / GAME.cell.width - 1).clamp(0, cells - 1)
    };
    let cell = Point::new(cell("x", GAME.default_size.width), cell("y", GAME.default_size.height));
    scene.push_edit(Edit::Put(cell, thing));
    Ok(())
}

/// With the fields that it starts with.
fn new_thing(element: &'static str) -> Result<Thing, ReplayError> {
    let simulation = Simulation::parse(&format!("game spelunky\nput 0 0 {element}"))?;
    let world = simulation.world();
    let made = world.loose_things().pop().and_then(|thing| world.inspect(Subject::Thing(thing.id)));
    Ok(made.map_or(Thing::new(element), |inspection| inspection.thing))
}

fn value_of(field: &Field, value: &Json) -> Result<Value, ReplayError> {
    let number = match (field.kind, value) {
        (Kind::Choice(words), _) => words.iter().position(|word| value == word).map(|at| at as f64),
        (Kind::Switch, _) => value.as_bool().map(f64::from),
        _ => value.as_f64(),
    };
    let refused = || ReplayError::Setup(format!("{} cannot be {value}", field.name));
    number.map(Value::Number).ok_or_else(refused)
}

/// What the last frame showed.
#[derive(Default)]
struct Frames {
    is_extended: bool,
    world: Members,
    player: Members,
    /// Each with our own id. Its place here is its id in the recording. One that is gone is empty.
    objects: Vec<(u32, Members)>,
    /// How many layers each cell had.
    tiles: Vec<u8>,
}

impl Recorder for Frames {
    fn frame(&mut self, simulation: &Simulation) -> Json {
        let world: &Spelunky = simulation.world_as().expect("the setup made a Spelunky scene");
        let room = &world.room;
        let mut now = members(|show| world.show(show));
        if self.is_extended {
            now.extend(members(|show| world.show_supplies(show)));
            now.insert("equipment".into(), world.equipment().collect());
        }
        now.insert("tick".into(), json!(simulation.now()));
        now.insert("view".into(), json!([room.view.x, room.view.y]));
        let mut frame = update(&mut self.world, now);

        let lists = [
            ("gone", self.gone(room)),
            ("objects", self.changed_objects(room)),
            ("tiles", self.changed_tiles(room)),
        ];
        for (name, list) in lists {
            if !list.is_empty() || name == "objects" && simulation.now() == 0 {
                frame.insert(name.into(), list.into());
            }
        }
        let mut player = members(|show| room.player.show(show));
        player.insert("holding".into(), json!(room.held().and_then(|held| self.number(held.id.0))));
        let player = update(&mut self.player, player);
        if !player.is_empty() {
            frame.insert("player".into(), player.into());
        }
        frame.into()
    }
}

impl Frames {
    fn number(&self, id: u32) -> Option<usize> {
        self.objects.iter().position(|(known, _)| *known == id)
    }

    fn gone(&mut self, room: &Room) -> Vec<Json> {
        let mut gone = Vec::new();
        for (number, (id, shown)) in self.objects.iter_mut().enumerate() {
            if !shown.is_empty() && room.things().all(|thing| thing.id.0 != *id) {
                shown.clear();
                gone.push(json!(number));
            }
        }
        gone
    }

    fn changed_objects(&mut self, room: &Room) -> Vec<Json> {
        let mut changed = Vec::new();
        for thing in room.things() {
            let number = self.number(thing.id.0).unwrap_or_else(|| {
                self.objects.push((thing.id.0, Members::new()));
                self.objects.len() - 1
            });
            let mut changes = update(&mut self.objects[number].1, members(|show| thing.show(show)));
            if !changes.is_empty() {
                changes.insert("id".into(), json!(number));
                changed.push(changes.into());
            }
        }
        changed
    }

    fn changed_tiles(&mut self, room: &Room) -> Vec<Json> {
        let now =
            room.tiles.all().iter().map(|it| u8::from(it.tile as u8 > 0) + u8::from(it.is_flooded));
        let before = std::mem::replace(&mut self.tiles, now.collect());
        let cells = room.tiles.size().bounds().points().zip(before.iter().zip(&self.tiles));
        let changed = cells.filter(|(_, (before, now))| before != now);
        changed.map(|(cell, _)| json!([cell.x, cell.y, "0"])).collect()
    }
}

fn members(source: impl FnOnce(&mut dyn FnMut(&'static str, Shown))) -> Members {
    let mut members = Members::new();
    source(&mut |name, value| {
        let value = match value {
            Shown::Number(number) if number.reported().fract() == 0.0 => json!(number.round()),
            Shown::Number(number) => json!(number.reported()),
            Shown::Switch(is_on) => json!(is_on),
            Shown::Word(word) => json!(word),
        };
        members.insert(name.into(), value);
    });
    members
}

/// Gives the members that have changed.
fn update(shown: &mut Members, now: Members) -> Members {
    let mut changes = now.clone();
    changes.retain(|name, value| shown.get(name) != Some(value));
    *shown = now;
    changes
}
