//! The strip below the board: whose rules these are, the counters that change during a clip, and
//! the game's messages.

use std::collections::BTreeSet;

use crate::catalogue::{Counter, Shown};
use crate::engine::{DepartureKind, Simulation};
use crate::geometry::{Rect, Size};
use crate::ruleset::Reading;
use crate::scene::{Figure, Quantity, Scene, Statement, Ticks};
use crate::screen::{Character, Face, GLYPH_SIZE, Screen, cp437};

/// A narrower picture is widened up to this, where a line would otherwise wrap.
const COMFORTABLE_COLUMNS: usize = 24;
const COUNTER_GAP: &str = "  ";
/// Pixels above the text and below it.
const PADDING: i32 = 3;
const GREY: u8 = 7;
const LIGHT_RED: u8 = 12;
const YELLOW: u8 = 14;

/// Learns what the strip must have room for.
pub(super) struct StatusSurvey {
    warning: &'static str,
    counters: Vec<Watched>,
    messages: BTreeSet<String>,
}

struct Watched {
    counter: Counter,
    opening: String,
    widest: usize,
    has_changed: bool,
}

pub(super) struct Strip {
    warning: Vec<Vec<char>>,
    /// Each with the most letters that it takes, so that the line stands still.
    counters: Vec<(Counter, usize)>,
    columns: usize,
    counter_rows: usize,
    message_rows: usize,
    screen: Screen,
}

impl StatusSurvey {
    pub fn new(simulation: &Simulation) -> Self {
        let shown = simulation.catalogue().counters.iter().filter(|counter| {
            counter.shown != Shown::Never && !is_in_footer(simulation.scene(), counter)
        });
        let counters = shown.map(|counter| Watched {
            counter: *counter,
            opening: readout(simulation, counter),
            widest: 0,
            has_changed: false,
        });
        Self {
            warning: warning(simulation),
            counters: counters.collect(),
            messages: BTreeSet::new(),
        }
    }

    /// The picture holds these pixels of the board.
    pub fn look(&mut self, simulation: &Simulation, area: Rect) {
        for watched in &mut self.counters {
            let text = readout(simulation, &watched.counter);
            watched.widest = watched.widest.max(letters(&text));
            watched.has_changed |= text != watched.opening;
        }
        self.messages.insert(unseen_message(simulation, area));
    }

    /// For a board this many pixels wide, unless there is nothing to say. Even a bare picture
    /// says that its rules are not the game's.
    pub fn strip(&self, width: i32, is_bare: bool) -> Option<Strip> {
        let changed = self.counters.iter().filter(|watched| watched.has_changed && !is_bare);
        let counters: Vec<_> = changed.map(|watched| (watched.counter, watched.widest)).collect();
        let blanks: Vec<_> = counters.iter().map(|&(_, widest)| " ".repeat(widest)).collect();

        let messages = self.messages.iter().filter(|_| !is_bare);
        let texts = [&*blanks.join(COUNTER_GAP), self.warning].map(letters);
        let longest = messages.clone().map(|text| letters(text)).chain(texts).max()?;
        let columns = ((width / GLYPH_SIZE.width) as usize).max(longest.min(COMFORTABLE_COLUMNS));
        let counter_rows = wrap(&blanks, COUNTER_GAP, columns).len();
        let message_rows = messages.map(|text| wrap_words(text, columns).len()).max().unwrap_or(0);
        let warning = wrap_words(self.warning, columns);
        let screen = Screen::default();
        (warning.len() + counter_rows + message_rows > 0).then_some(Strip {
            warning,
            counters,
            columns,
            counter_rows,
            message_rows,
            screen,
        })
    }
}

/// Whether a `watch` line shows it throughout.
fn is_in_footer(scene: &Scene, counter: &Counter) -> bool {
    scene.statements().any(|statement| {
        let Statement::Callout(callout) = statement else { return false };
        let Figure::Watch(watch) = &callout.figure else { return false };
        callout.ticks == Ticks::default() && watch.quantity == Quantity::Counter(counter.name)
    })
}

impl Strip {
    pub fn size(&self) -> Size {
        let rows = self.warning.len() + self.counter_rows + self.message_rows;
        let cells = Rect::new(0, 0, self.columns as i32, rows as i32);
        let text = cells.to_pixels(GLYPH_SIZE);
        Size::new(text.width, text.height + 2 * PADDING)
    }

    pub fn draw(&mut self, simulation: &Simulation, area: Rect) -> &Screen {
        let padded = |&(counter, width): &_| format!("{:width$}", readout(simulation, &counter));
        let readouts: Vec<_> = self.counters.iter().map(padded).collect();
        let mut parts = vec![
            (self.warning.clone(), LIGHT_RED),
            (wrap(&readouts, COUNTER_GAP, self.columns), GREY),
        ];
        if self.message_rows > 0 {
            parts.push((wrap_words(&unseen_message(simulation, area), self.columns), YELLOW));
        }
        let colored = parts.iter().flat_map(|(rows, color)| rows.iter().map(|row| (row, *color)));
        let (rows, columns) = (Vec::from_iter(colored), self.columns);
        let letter_at = |x: i32, y: i32| {
            let &(row, color) = rows.get(usize::try_from(y).ok()?)?;
            let letter = row.get((x as usize).checked_sub((columns - row.len()) / 2)?)?;
            Some(Character { glyph: cp437::from_char(*letter).unwrap_or(b'?'), color })
        };
        self.screen.set_view(Rect { y: -PADDING, ..self.size().bounds() });
        self.screen.draw_text(&Face::PC, |cell| letter_at(cell.x, cell.y).unwrap_or_default());
        &self.screen
    }
}

/// The alt text has the particulars.
fn warning(simulation: &Simulation) -> &'static str {
    match &simulation.departures()[..] {
        [] => "",
        [only] if only.kind == DepartureKind::Wiki => "The wiki's rules, not the game's",
        _ => "Not the game's rules",
    }
}

/// The game's message, unless the game itself draws all of it within the area.
fn unseen_message(simulation: &Simulation, area: Rect) -> String {
    match simulation.world().message_area() {
        Some(banner) if banner.intersection(area) == banner => String::new(),
        _ => simulation.world().message(),
    }
}

/// Such as `Health 95`, or nothing for a player's counter without a player.
fn readout(simulation: &Simulation, counter: &Counter) -> String {
    if simulation.live_counters().iter().all(|live| live.name != counter.name) {
        return String::new();
    }
    let value = match simulation.world().counter(&counter.name) {
        Reading::Whole(number) => number.to_string(),
        Reading::Switch(is_on) => if is_on { "on" } else { "off" }.into(),
        Reading::Text(text) if text.is_empty() => "none".into(),
        Reading::Text(text) => {
            simulation.catalogue().element(&text).map_or(text, |it| it.label.into())
        }
    };
    format!("{} {value}", counter.label)
}

fn letters(text: &str) -> usize {
    text.chars().count()
}

pub(super) fn wrap_words(text: &str, columns: usize) -> Vec<Vec<char>> {
    wrap(&Vec::from_iter(text.split_whitespace()), " ", columns)
}

/// Fills rows with whole parts. Only a part that is longer than a row is broken.
fn wrap(parts: &[impl AsRef<str>], gap: &str, columns: usize) -> Vec<Vec<char>> {
    let mut rows: Vec<Vec<char>> = Vec::new();
    for part in parts {
        let part: Vec<char> = part.as_ref().chars().collect();
        match rows.last_mut() {
            Some(row) if row.len() + gap.len() + part.len() <= columns => {
                row.extend(gap.chars().chain(part));
            }
            _ => rows.extend(part.chunks(columns).map(<[char]>::to_vec)),
        }
    }
    rows
}
