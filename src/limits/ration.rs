//! The share of the limits that a page's own thread may use. What falls short of that is done again
//! in a worker, with no ration, so no result depends on it.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::scene::SceneError;

/// A tick gets a 32nd of its budget.
const SHARE_BITS: u32 = 5;
/// Of the playground's scenes, as `engine::weight` counts.
const MOST_WEIGHT: u64 = 1_200_000;
/// Reading and writing a byte or a line of a scene's text is as much work as this many cells.
const BYTE_WEIGHT: u64 = 3;
const LINE_WEIGHT: u64 = 500;

/// In bytes, of programs' counters and strings. The page reads them all whenever a run rests.
const MOST_STORED: usize = 1 << 20;

/// By how many bits each budget is shifted down.
static SHIFT: AtomicU32 = AtomicU32::new(0);
static SHORTFALLS: AtomicU32 = AtomicU32::new(0);

pub fn set(is_rationed: bool) {
    SHIFT.store(if is_rationed { SHARE_BITS } else { 0 }, Relaxed);
}

fn is_on() -> bool {
    SHIFT.load(Relaxed) > 0
}

/// What a tick may spend of a game's budget.
pub fn allowance(budget: u32) -> u32 {
    budget >> SHIFT.load(Relaxed)
}

pub fn has_room_for(stored: usize) -> bool {
    stored <= MOST_STORED || !is_on()
}

/// A game calls this when a tick has spent its allowance.
pub fn fall_short() {
    SHORTFALLS.fetch_add(is_on().into(), Relaxed);
}

/// How often the ration has stopped a run, or refused a scene.
pub fn shortfalls() -> u32 {
    SHORTFALLS.load(Relaxed)
}

pub fn has_fallen_short() -> bool {
    is_on() && shortfalls() > 0
}

pub fn weight_of_text(text: &str) -> u64 {
    let bytes = text.len() as u64 * BYTE_WEIGHT;
    if bytes > MOST_WEIGHT { bytes } else { bytes + text.lines().count() as u64 * LINE_WEIGHT }
}

/// Any edit may make a scene heavy, so the playground asks before each build. An embed weighs its
/// scene once, for itself.
pub fn admit(weigh: impl FnOnce() -> Result<u64, SceneError>) -> Result<(), SceneError> {
    if cfg!(feature = "editor") && is_on() && weigh()? > MOST_WEIGHT {
        fall_short();
        return Err(SceneError::on_line(0, "this scene is too heavy for the page's own thread"));
    }
    Ok(())
}
