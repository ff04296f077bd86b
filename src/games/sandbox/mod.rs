//! A blank grid of square cells, for the rules of any other game. All that happens is written.

mod catalogue;
mod cells;
mod draw;
mod edit;
mod observe;
#[cfg(feature = "lab")]
mod why_not;

use std::sync::Arc;

pub use catalogue::GAME;

use crate::geometry::Size;
use crate::rules::{self, Annex, Id, Rules};
use crate::ruleset::{Refusal, Xorshift};
use crate::scene::Scene;

const EMPTY: Id = 0;
const WALL: Id = 1;

#[derive(Clone)]
pub struct Sandbox {
    size: Size,
    /// By level, then by cell.
    elements: [Vec<Id>; 2],
    annex: Annex,
    rules: Rules,
    random: Xorshift,
    wraps: bool,
    /// It stays until another is said.
    message: Option<Arc<[u8]>>,
    sounds: Vec<u16>,
}

impl Sandbox {
    fn new(scene: &Scene, size: Size) -> Result<Self, Refusal> {
        let rules = Rules::of(scene).unwrap_or_else(|| {
            let mut catalogue = (*scene.catalogue).clone();
            rules::read(&catalogue::DIALECT, &mut catalogue, &[]).expect("nothing can be wrong");
            Rules::of_catalogue(&Arc::new(catalogue)).expect("the rules were just read")
        });
        let blank = vec![EMPTY; size.area() as usize];
        Ok(Self {
            size,
            elements: [blank.clone(), blank],
            annex: rules.new_annex(size)?,
            rules,
            random: Xorshift::new(scene.seed()),
            wraps: false,
            message: None,
            sounds: Vec::new(),
        })
    }
}
