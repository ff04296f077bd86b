//! Finds a scene's lines by their tick.

use std::collections::BinaryHeap;

use crate::scene::{Edit, Keys, Line, Scene, Statement, Tick};

/// A tick and a place among the scene's lines, sorted by both.
type Entry = (Tick, usize);

#[derive(Default)]
pub(super) struct Schedule {
    inputs: Vec<Entry>,
    choices: Vec<Entry>,
    edits: Vec<Entry>,
}

/// The timed lines that act on the world, each kind in the order of time.
pub(super) struct Timed<'a> {
    pub inputs: Vec<&'a Statement>,
    pub choices: Vec<&'a Statement>,
    pub edits: Vec<&'a Statement>,
}

impl Schedule {
    pub fn of(scene: &Scene) -> Self {
        let mut schedule = Self::default();
        for (place, line) in scene.lines.iter().enumerate() {
            if let Some((entries, tick)) = schedule.entries_for(line) {
                entries.push((tick, place));
            }
        }
        for entries in [&mut schedule.inputs, &mut schedule.choices, &mut schedule.edits] {
            // A heap's sort is far less code than a slice's, which every embed would carry.
            *entries = BinaryHeap::from(std::mem::take(entries)).into_sorted_vec();
        }
        schedule
    }

    pub fn add_last_line(&mut self, scene: &Scene) {
        if let Some((entries, tick)) = scene.lines.last().and_then(|line| self.entries_for(line)) {
            entries.insert(up_to(entries, tick).len(), (tick, scene.lines.len() - 1));
        }
    }

    fn entries_for(&mut self, line: &Line) -> Option<(&mut Vec<Entry>, Tick)> {
        match line.statement {
            Statement::Input(tick, _) => Some((&mut self.inputs, tick)),
            Statement::Choice(tick, _) => Some((&mut self.choices, tick)),
            #[cfg(feature = "robotic")]
            Statement::Reply(tick, _) => Some((&mut self.choices, tick)),
            Statement::At(tick, _) => Some((&mut self.edits, tick)),
            _ => None,
        }
    }

    pub fn statements<'a>(&self, scene: &'a Scene) -> Timed<'a> {
        let of = |entries: &[Entry]| {
            entries.iter().map(|&(_, place)| &scene.lines[place].statement).collect()
        };
        Timed { inputs: of(&self.inputs), choices: of(&self.choices), edits: of(&self.edits) }
    }

    #[inline]
    pub fn keys(&self, scene: &Scene, tick: Tick) -> Keys {
        match up_to(&self.inputs, tick).last().map(|&(_, place)| &scene.lines[place].statement) {
            Some(Statement::Input(_, keys)) => *keys,
            _ => Keys::NONE,
        }
    }

    pub fn answers(&self, scene: &Scene, tick: Tick) -> impl Iterator<Item = u16> {
        lines_at(&self.choices, scene, tick).filter_map(|line| match line.statement {
            Statement::Choice(_, answer) => Some(answer),
            #[cfg(feature = "robotic")]
            Statement::Reply(..) => Some(0),
            _ => None,
        })
    }

    /// One for each answer.
    #[cfg(feature = "robotic")]
    pub fn replies<'a>(&self, scene: &'a Scene, tick: Tick) -> Vec<&'a [u8]> {
        let text = |line: &'a Line| match &line.statement {
            Statement::Reply(_, text) => &text[..],
            _ => &[],
        };
        lines_at(&self.choices, scene, tick).map(text).collect()
    }

    /// With their line numbers.
    pub fn edits<'a>(&self, scene: &'a Scene, tick: Tick) -> impl Iterator<Item = (u32, &'a Edit)> {
        lines_at(&self.edits, scene, tick).filter_map(|line| match &line.statement {
            Statement::At(_, edit) => Some((line.number, edit)),
            _ => None,
        })
    }
}

#[inline]
fn up_to(entries: &[Entry], last: Tick) -> &[Entry] {
    &entries[..entries.partition_point(|&(tick, _)| tick <= last)]
}

#[inline]
fn lines_at<'a>(entries: &[Entry], scene: &'a Scene, now: Tick) -> impl Iterator<Item = &'a Line> {
    let entries = up_to(entries, now);
    let first = entries.partition_point(|&(tick, _)| tick < now);
    entries[first..].iter().map(|&(_, place)| &scene.lines[place])
}
