//! Each worker tries seeds with one `SeedFinder`.

use wasm_bindgen::prelude::*;

use crate::games;
use crate::lab::claims::Stated;
use crate::lab::find::Finder;
use crate::scene::{SceneError, Tick};
use crate::text::{parse_claim, print};
use crate::wasm::session::Session;

#[wasm_bindgen]
pub struct SeedFinder(Finder);

#[wasm_bindgen]
impl Session {
    /// The page's own, where its session is.
    pub fn seed_finder(
        &self,
        text: &str,
        tick: Tick,
        wanted: Option<String>,
    ) -> Result<SeedFinder, SceneError> {
        SeedFinder::new(text, tick, wanted)
    }
}

#[wasm_bindgen]
impl SeedFinder {
    /// `wanted` is a claim's words for that tick. Without it, the scene's own claims are wanted.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, tick: Tick, wanted: Option<String>) -> Result<SeedFinder, SceneError> {
        let scene = games::parse(text)?;
        let claim = wanted.map(|words| parse_claim(&scene.catalogue, &words)).transpose()?;
        Finder::new(scene, claim.map(|claim| Stated { line: 0, tick, claim })).map(Self)
    }

    /// Whether the seed is one of those wanted, unless its run stops.
    pub fn run(&self, seed: u32) -> Option<bool> {
        self.0.accepts(seed)
    }

    pub fn text(&self, seed: u32) -> String {
        print(&self.0.scene(seed))
    }

    /// That of the last claim.
    pub fn last_tick(&self) -> Tick {
        self.0.claims().last().map_or(0, |stated| stated.tick)
    }
}
