//! The fields that Robotic adds to a frame.

use serde_json::{Map, Value as Json, json};

use super::super::Recorder;
use super::super::megazeux::{self, changes};
use super::record;
use tickscope::engine::Simulation;
use tickscope::games::megazeux::robotic::record::{Record, SpriteRecord, latin};
use tickscope::screen::{Character, Glyph};

const BLANK: Character = Character { glyph: b' ', color: 7 };
const SCREEN_WIDTH: usize = 80;

type Members = Map<String, Json>;

/// What the last frame showed.
#[derive(Default)]
pub struct Frames {
    observes_screen: bool,
    common: megazeux::Frames,
    board: Option<usize>,
    counters: Members,
    strings: Members,
    state: Members,
    robots: Vec<Option<Members>>,
    sprites: Vec<Members>,
    overlay: Vec<Character>,
    vlayer: Vec<Character>,
    screen: Vec<Option<Character>>,
    palette: Vec<Option<[i32; 4]>>,
    glyphs: Vec<Glyph>,
    look: Vec<u8>,
}

impl Recorder for Frames {
    fn frame(&mut self, simulation: &Simulation) -> Json {
        let (world, record) = (simulation.world(), record(simulation));
        let has_travelled = self.board.replace(world.board_index()) != Some(world.board_index());
        if has_travelled {
            self.common.forget_cells();
            self.robots.clear();
            self.overlay.clear();
        }
        if simulation.now() == 0 {
            (self.glyphs, self.look) = (record.glyphs(), record.look());
        }
        let mut frame = self.common.frame(simulation);
        if has_travelled {
            frame["board"] = json!(world.board_index());
        }

        let counters = record.counters().map(|(name, value)| (latin(name), json!(value)));
        let strings = record.strings().map(|(name, text)| (latin(name), json!(latin(text))));
        let screen = (self.observes_screen && simulation.now() > 0).then(|| record.screen());
        let width = world.size().width as usize;
        for (name, value) in [
            ("counters", stored_changes(&mut self.counters, counters, json!(0))),
            ("strings", stored_changes(&mut self.strings, strings, json!(""))),
            ("state", changes(&mut self.state, members(record.state())).into()),
            ("robots", self.changed_robots(&record)),
            ("sprites", self.changed_sprites(&record)),
            ("overlay", self.changed_overlay(&record, width)),
            ("vlayer", self.changed_vlayer(&record)),
            ("screen", screen.flatten().map_or(json!([]), |cells| self.changed_screen(cells))),
            ("palette", self.changed_palette(&record)),
            ("glyphs", self.changed_glyphs(&record)),
            ("look", json!(differences(&mut self.look, record.look(), 0))),
            ("windows", record.windows().map(|window| json!(window)).collect()),
        ] {
            if value != json!([]) && value != json!({}) {
                frame[name] = value;
            }
        }
        frame
    }
}

impl Frames {
    pub fn of(setup: &Json) -> Self {
        Self { observes_screen: setup["observe_screen"] == true, ..Self::default() }
    }

    fn changed_robots(&mut self, record: &Record) -> Json {
        let mut changed = Members::new();
        for (number, robot) in record.robots().enumerate() {
            self.robots.resize(self.robots.len().max(number + 1), None);
            let shown = &mut self.robots[number];
            let change = match robot {
                Some(robot) => json!(changes(shown.get_or_insert_default(), members(robot))),
                None => shown.take().map_or(json!({}), |_| Json::Null),
            };
            if change != json!({}) {
                changed.insert(number.to_string(), change);
            }
        }
        // A board that is reset has only the robots that it was loaded with.
        let gone = self.robots.iter_mut().enumerate().skip(record.robots().count());
        changed.extend(
            gone.filter_map(|(number, it)| it.take().map(|_| (number.to_string(), Json::Null))),
        );
        changed.into()
    }

    fn changed_sprites(&mut self, record: &Record) -> Json {
        self.sprites.resize_with(record.sprites().count(), || members(SpriteRecord::unused()));
        let sprites = self.sprites.iter_mut().zip(record.sprites()).enumerate();
        let changed = sprites.map(|(number, (shown, it))| (number, changes(shown, members(it))));
        changed
            .filter(|(_, it)| !it.is_empty())
            .map(|(number, it)| (number.to_string(), it))
            .collect()
    }

    fn changed_overlay(&mut self, record: &Record, width: usize) -> Json {
        let changed = differences(&mut self.overlay, record.overlay(), BLANK);
        changed.into_iter().map(|(index, character)| cell(index, width, character)).collect()
    }

    /// The cells that a smaller store drops are not listed.
    fn changed_vlayer(&mut self, record: &Record) -> Json {
        let (written, size) = record.vlayer();
        self.vlayer.truncate(size);
        let changed = differences(&mut self.vlayer, written.to_vec(), BLANK);
        changed.into_iter().map(|(index, it)| json!([index, it.glyph, it.color])).collect()
    }

    fn changed_screen(&mut self, cells: Vec<Character>) -> Json {
        let changed = differences(&mut self.screen, cells.into_iter().map(Some).collect(), None);
        changed.into_iter().filter_map(|(index, it)| Some(cell(index, SCREEN_WIDTH, it?))).collect()
    }

    fn changed_palette(&mut self, record: &Record) -> Json {
        let changed = differences(&mut self.palette, record.palette().map(Some).to_vec(), None);
        let row = |(entry, parts): (usize, Option<_>)| Some(numbered(entry, parts?));
        changed.into_iter().filter_map(row).collect()
    }

    fn changed_glyphs(&mut self, record: &Record) -> Json {
        let changed = differences(&mut self.glyphs, record.glyphs(), Glyph::default());
        changed.into_iter().map(|(glyph, rows)| numbered(glyph, rows)).collect()
    }
}

fn members(record: impl serde::Serialize) -> Members {
    match json!(record) {
        Json::Object(members) => members,
        _ => unreachable!("every record is a struct"),
    }
}

fn cell(index: usize, width: usize, Character { glyph, color }: Character) -> Json {
    json!([index % width, index / width, glyph, color])
}

fn numbered<T: Into<Json>, const N: usize>(number: usize, parts: [T; N]) -> Json {
    [json!(number)].into_iter().chain(parts.map(T::into)).collect()
}

/// As `changes`, where a name that is missing has this value.
fn stored_changes(
    shown: &mut Members,
    stored: impl Iterator<Item = (String, Json)>,
    missing: Json,
) -> Json {
    let is_new = |(name, value): &(String, Json)| {
        shown.insert(name.clone(), value.clone()).as_ref().unwrap_or(&missing) != value
    };
    Json::Object(stored.filter(is_new).collect())
}

/// The places that differ from those last shown, which it brings up to date. Either list may be
/// short of the other by items with the missing value.
fn differences<T: Copy + PartialEq>(
    shown: &mut Vec<T>,
    now: Vec<T>,
    missing: T,
) -> Vec<(usize, T)> {
    let before = std::mem::replace(shown, now);
    let at = |list: &[T], index| list.get(index).copied().unwrap_or(missing);
    let places = (0..before.len().max(shown.len())).map(|index| (index, at(shown, index)));
    places.filter(|&(index, item)| item != at(&before, index)).collect()
}
