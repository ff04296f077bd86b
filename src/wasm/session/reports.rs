//! What a session tells the page. `types.d.ts` has the same shapes.

use serde::Serialize;

use crate::geometry::{Rect, Size};
use crate::lab::timeline::Timeline;
use crate::link::Link;
use crate::ruleset::{Reading, SettingGroup};
use crate::scene::{Name, Statement, Tick};
use crate::simulation::{Simulation, Table};
use crate::text::{write_keys, write_value};

#[derive(Serialize)]
pub(super) struct Unpacked {
    text: String,
    tick: Tick,
    hash: String,
}

impl From<Link> for Unpacked {
    fn from(Link { text, tick, hash }: Link) -> Self {
        Self { text, tick, hash: format!("{hash:016x}") }
    }
}

#[derive(Serialize)]
pub(super) struct SceneInfo<'a> {
    game: Name,
    title: &'a str,
    seed: String,
    toggles: Vec<Name>,
    notes: Vec<Note<'a>>,
    autoplay: bool,
    loop_tick: Option<Tick>,
    last_tick: Tick,
    show: Option<Rect>,
    notices: Vec<String>,
}

#[derive(Serialize)]
struct Note<'a> {
    tick: Tick,
    text: &'a str,
}

impl<'a> SceneInfo<'a> {
    pub fn of(simulation: &'a Simulation) -> Self {
        let scene = simulation.scene();
        let mut info = Self {
            game: scene.game,
            title: scene.title().unwrap_or_default(),
            seed: scene.seed().to_string(),
            toggles: Vec::new(),
            notes: Vec::new(),
            autoplay: false,
            loop_tick: scene.loop_tick(),
            last_tick: scene.last_tick(),
            show: scene.shown_cells(),
            notices: simulation.world().notices(),
        };
        for statement in scene.statements() {
            match statement {
                Statement::Note(tick, text) => info.notes.push(Note { tick: *tick, text }),
                Statement::Autoplay => info.autoplay = true,
                Statement::Toggles(names) => {
                    info.toggles.retain(|name| !names.contains(name));
                    info.toggles.extend(names);
                }
                _ => {}
            }
        }
        info
    }
}

#[derive(Serialize)]
pub(super) struct RunState<'a> {
    tick: Tick,
    furthest: Tick,
    size: Size,
    camera: Rect,
    board: usize,
    message: String,
    caption: &'a str,
    counters: Option<Table<Reading>>,
    keys: String,
    sounds: &'a [u16],
    stopped: Option<&'a str>,
}

impl<'a> RunState<'a> {
    pub fn of(timeline: &'a Timeline) -> Self {
        let (simulation, tick) = (timeline.simulation(), timeline.now());
        let world = simulation.world();
        Self {
            tick,
            furthest: timeline.furthest(),
            size: world.size(),
            camera: simulation.default_view(),
            board: world.board_index(),
            message: world.message(),
            caption: simulation.scene().caption_at(tick).unwrap_or_default(),
            counters: simulation.counters(),
            keys: write_keys(simulation.game(), simulation.keys_during(tick)),
            sounds: world.sounds(),
            stopped: simulation.stopped().map(|stop| stop.0.as_str()),
        }
    }
}

#[derive(Serialize)]
pub(super) struct SettingState {
    name: Name,
    value: String,
    original: Option<String>,
}

impl SettingState {
    pub fn all(simulation: &Simulation) -> Vec<Self> {
        let (game, world) = (simulation.game(), simulation.world());
        let offered = game.settings.iter().filter(|setting| setting.group != SettingGroup::Hidden);
        let states = offered.map(|setting| {
            let name = setting.field.name;
            let write = |value| write_value(game, setting.field.kind, &value);
            Self {
                name,
                value: write(world.setting(name)),
                original: world.original(name).map(write),
            }
        });
        states.collect()
    }
}
