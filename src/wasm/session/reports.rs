//! What a session tells the page.

use serde::Serialize;
use tsify::Tsify;

use crate::catalogue::{Name, SettingGroup};
use crate::engine::{Departure, Simulation, Table, Timeline};
use crate::geometry::{Rect, Size};
use crate::limits;
use crate::ruleset::{Reading, Window};
use crate::scene::{Statement, Tick};
use crate::text::{self, write_keys, write_value};

#[derive(Serialize, Tsify)]
pub(super) struct SceneInfo<'a> {
    game: &'a str,
    /// A scene with only the `game` line and those that add to the catalogue.
    declarations: String,
    title: &'a str,
    seed: String,
    toggles: Vec<Name>,
    /// A page leaves room for it.
    longest_note: Option<&'a str>,
    /// The tick from which the run is not the one that the notes tell of.
    notes_until: Option<Tick>,
    departures: Vec<Departure>,
    /// Whether the scene plays keys of its own.
    has_keys: bool,
    takes_clicks: bool,
    has_callouts: bool,
    /// The things that a reader may drop.
    brushes: Vec<String>,
    offers_sound: bool,
    autoplay: bool,
    loop_tick: Option<Tick>,
    /// What follows `embed` in each such line.
    shapes: Vec<String>,
    /// The last tick that any line mentions.
    last_tick: Tick,
    /// No run goes beyond it.
    tick_limit: Tick,
    /// In cells.
    show: Option<Rect>,
    /// What the scene holds that is not simulated.
    notices: Vec<String>,
}

impl<'a> SceneInfo<'a> {
    pub fn of(simulation: &'a Simulation) -> Self {
        let scene = simulation.scene();
        let mut info = Self {
            game: scene.catalogue.name,
            declarations: text::print(&scene.declarations()),
            title: scene.title().unwrap_or_default(),
            seed: scene.seed().to_string(),
            toggles: Vec::new(),
            longest_note: None,
            notes_until: scene.notes_until(),
            departures: simulation.departures(),
            has_keys: false,
            has_callouts: false,
            brushes: Vec::new(),
            offers_sound: false,
            takes_clicks: scene.catalogue.written.takes_clicks,
            tick_limit: limits::TICKS,
            autoplay: false,
            loop_tick: scene.loop_tick(),
            shapes: Vec::new(),
            last_tick: scene.last_tick(),
            show: scene.shown_cells(),
            notices: simulation.world().notices(),
        };
        // Scripts add to the catalogue too, by the keys that they ask about.
        #[cfg(feature = "robotic")]
        if scene.catalogue.written.has_scripts {
            info.declarations += &format!("# keys: {}\n", scene.catalogue.written.keys.join(" "));
        }
        for statement in scene.statements() {
            match statement {
                Statement::Note(_, text) if Some(text.len()) > info.longest_note.map(str::len) => {
                    info.longest_note = Some(text)
                }
                Statement::Input(..) => info.has_keys = true,
                Statement::Embed(shape) => info.shapes.push(shape.clone()),
                Statement::Callout(_) => info.has_callouts = true,
                Statement::Brush(thing) => {
                    info.brushes.push(text::write_thing(&scene.catalogue, thing))
                }
                Statement::Sound => info.offers_sound = true,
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

/// A game may search its board for them, which on a larger one is too slow for each frame.
const MOST_CELLS_FOR_NOTICES: u64 = 256 * 256;

#[derive(Serialize, Tsify)]
pub(super) struct RunState<'a> {
    tick: Tick,
    /// The latest tick that this future has been played to.
    furthest: Tick,
    /// In cells.
    size: Size,
    /// In pixels: the scene's `show` line, or else what the game would show.
    camera: Rect,
    board: usize,
    /// What a program has made of the game's ticks a second, as a factor.
    #[cfg(feature = "robotic")]
    #[tsify(optional)]
    pace: f64,
    message: String,
    caption: &'a str,
    has_player: bool,
    /// The player's and the scene's own, if there are any.
    counters: Option<Table<Reading>>,
    /// Those held during this tick, as in an `input` line.
    keys: String,
    /// Those played during this tick.
    sounds: &'a [u16],
    /// Those that this tick opened.
    windows: Vec<AnsweredWindow<'a>>,
    stopped: Option<&'a str>,
    /// Whether it may have stopped only for want of more than its ration.
    fell_short: bool,
    /// What is not simulated, as of this tick. A large board has only those of `SceneInfo`.
    notices: Option<Vec<String>>,
}

#[derive(Serialize, Tsify)]
struct AnsweredWindow<'a> {
    window: &'a Window,
    /// 0 is Escape.
    answer: u16,
    /// How long a replay shows it.
    seconds: f64,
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
            #[cfg(feature = "robotic")]
            pace: world.pace(),
            message: world.message(),
            caption: simulation.scene().caption_at(tick).unwrap_or_default(),
            has_player: world.has_player(),
            counters: simulation.counters(),
            keys: write_keys(simulation.catalogue(), simulation.keys_during(tick)),
            sounds: world.sounds(),
            windows: Vec::from_iter(simulation.windows().map(|(window, answer)| AnsweredWindow {
                window,
                answer,
                seconds: window.seconds_to_read(),
            })),
            stopped: simulation.stopped().map(|stop| stop.0.as_str()),
            fell_short: simulation.stopped().is_some() && limits::ration::has_fallen_short(),
            notices: (world.size().area() <= MOST_CELLS_FOR_NOTICES).then(|| world.notices()),
        }
    }
}

#[derive(Serialize, Tsify)]
pub(super) struct SettingState {
    name: Name,
    value: String,
    /// For a rule's number, the game's own value.
    original: Option<String>,
}

impl SettingState {
    pub fn all(simulation: &Simulation) -> Vec<Self> {
        let (game, world) = (simulation.catalogue(), simulation.world());
        let offered = game.settings.iter().filter(|setting| setting.group != SettingGroup::Hidden);
        let states = offered.map(|setting| {
            let name = setting.field.name;
            let write = |value| write_value(game, setting.field.kind, &value);
            Self {
                name,
                value: write(simulation.setting(&name)),
                original: world.original(&name).map(write),
            }
        });
        states.collect()
    }
}
