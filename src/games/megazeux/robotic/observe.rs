//! What a world with Robotic tells of itself: its counters and strings, and its part of the hash.

use super::counters::ITEMS;
use super::prelude::*;
use super::{language, strings, windows};
use crate::ruleset::{Digest, Log, Reading, ScriptView, Stored};
use crate::screen::cp437;

pub fn message(world: &MegaZeux) -> String {
    windows::plain_words(&world.board.banner.glyphs())
}

/// A counter as the global robot reads it, or a string. Quotes about the name are dropped.
pub fn named_counter(world: &MegaZeux, name: &str) -> Reading {
    let name = cp437::encode_roughly(name.trim_matches(['"']));
    if strings::is_name(&name) {
        return string(world, &name);
    } else if world.built_in(&name).is_none() && !name.starts_with(b"$") {
        return Reading::Whole(world.robotic.counters.get(&name));
    }
    // Counters are read in a tick, though reading changes nothing.
    let (mut world, mut log) = (world.clone(), Log::default());
    reading(&Tick::between(&mut world, &mut log), &name)
}

/// A counter as the running robot reads it, or a string.
pub fn reading(game: &Tick, name: &[u8]) -> Reading {
    match strings::is_name(name) {
        true => string(game, name),
        false => Reading::Whole(game.counter_named(name, game.run.me)),
    }
}

fn string(world: &MegaZeux, name: &[u8]) -> Reading {
    Reading::Text(cp437::decode(strings::read(world, name).unwrap_or_default()))
}

/// The program of the robot that a top is, with what `zap` and `restore` have done to it.
pub fn script_of(world: &MegaZeux, top: Layer) -> Option<ScriptView> {
    let robot = world.board.cast.robot(world.board.cast.number_of(top)?)?;
    Some(ScriptView { code: language::print(&robot.commands()), line: robot.line() })
}

impl MegaZeux {
    pub(in crate::games::megazeux) fn stored_by_robotic(&self) -> Option<Stored> {
        let own = &self.catalogue().counters[crate::games::megazeux::GAME.counters.len()..];
        if !self.robotic.is_on && own.is_empty() {
            return None;
        }
        let mut stored = Stored { board: self.robotic.boards.current, ..Stored::default() };
        let items = ITEMS.iter().map(|(item, name)| (name.as_bytes(), item.of(self)));
        let is_shadow = |name: &[u8]| ITEMS.iter().any(|(_, item)| item.as_bytes() == name);
        let others = self.robotic.counters.all().filter(|(name, _)| !is_shadow(name));
        for (name, value) in items.chain(others) {
            stored.counters.push((cp437::decode(name), value));
        }
        for counter in own.iter().filter(|_| !self.robotic.is_on) {
            let value = self.written_rules().and_then(|rules| rules.counter(&counter.name));
            stored.counters.push((counter.name.into(), value.unwrap_or(0)));
        }
        for (name, text) in self.robotic.strings.all() {
            stored.strings.push((cp437::decode(name), cp437::decode(text)));
        }
        Some(stored)
    }
}

/// `docs/games/robotic.md` gives this order, and links rely on it.
pub fn digest(world: &MegaZeux, digest: &mut Digest) {
    let robotic = &world.robotic;
    // A sum does not depend on the order in which names were first met.
    let mut sum = 0u64;
    let mut add = |name: &[u8], value: &[u8]| {
        let mut digest = Digest::default();
        digest.text(name);
        digest.text(value);
        sum = sum.wrapping_add(digest.finish());
    };
    for (name, value) in robotic.counters.all().filter(|(_, value)| *value != 0) {
        add(name, &value.to_le_bytes());
    }
    for (name, text) in robotic.strings.all().filter(|(_, text)| !text.is_empty()) {
        add(name, text);
    }
    digest.number(sum as i64);

    let mut numbers = |numbers: &[i32]| numbers.iter().for_each(|&number| digest.number(number));
    let view = world.view();
    numbers(&[robotic.boards.current as i32, view.x, view.y]);
    for (number, it) in (0..).zip(&world.board.cast.robots).filter(|(_, robot)| robot.exists) {
        numbers(&[number, it.position as i32, it.progress, it.stack.len() as i32, it.loopcount]);
        numbers(&it.locals);
    }
    for (number, sprite) in (0..).zip(robotic.sprites.all()).filter(|(_, sprite)| sprite.is_on) {
        let Rect { x, y, width, height } = sprite.picture;
        numbers(&[number, sprite.position.x, sprite.position.y, x, y, width, height]);
    }
    for overlaid in &world.board.scenery.overlay {
        digest.bytes(&[overlaid.character.glyph, overlaid.character.color]);
    }
    digest.bytes(&[world.overlay_mode() as u8]);
}

/// What is shared with other snapshots counts too, since a program may change it at any time.
pub fn footprint(world: &MegaZeux) -> usize {
    let robotic = &world.robotic;
    robotic.counters.footprint()
        + robotic.strings.footprint()
        + robotic.boards.footprint()
        + size_of_val(robotic.vlayer.written())
        + size_of_val(robotic.sprites.all())
        + size_of_val(robotic.display.more_glyphs())
        + size_of_val(&*world.face)
}
