//! The one place that lists the games, and what needs that list.

#[cfg(feature = "files")]
pub mod files;
#[cfg(feature = "megazeux")]
pub mod megazeux;
#[cfg(feature = "sandbox")]
pub mod sandbox;
mod signs;
#[cfg(feature = "spelunky")]
pub mod spelunky;
#[cfg(feature = "zzt")]
pub mod zzt;

use std::any::Any;

pub use signs::{Sign, SignKind};

use crate::catalogue::Element;
use crate::engine::{Simulation, Timeline};
use crate::geometry::Point;
use crate::limits::ration;
use crate::ruleset::{AsRules, Cut, Game, Inspect, Inspection, Luck, Phrase, Subject, World};
use crate::scene::{Scene, SceneError, Thing};
use crate::text;

/// Each game's feature, its folder, the type of its world, and the module of its files.
macro_rules! games {
    ($($feature:literal: $folder:ident::$world:ident $(with $files:ident)?,)*) => {
        pub static ALL: &[&Game] = &[$(#[cfg(feature = $feature)] &$folder::GAME),*];

        #[cfg(feature = "files")]
        static FILES: &[&crate::formats::Files] =
            &[$($(#[cfg(feature = $feature)] &$folder::$files::FILES,)?)*];

        /// Calls a method of [`Inspect`] on a world as its game's own type. Through a `dyn`, a
        /// build that called one of them would carry them all.
        macro_rules! inspecting {
            ($any:ident.$method:ident $arguments:tt) => {{
                $(#[cfg(feature = $feature)]
                if let Some(world) = ($any as &dyn Any).downcast_ref::<$folder::$world>() {
                    return world.$method $arguments;
                })*
                unreachable!("every world is of a listed game")
            }};
        }

        #[cfg(feature = "lab")]
        impl dyn World {
            pub fn why_not(&self) -> &dyn crate::ruleset::WhyNot {
                $(#[cfg(feature = $feature)]
                if let Some(world) = (self as &dyn Any).downcast_ref::<$folder::$world>() {
                    return world;
                })*
                unreachable!("every world is of a listed game")
            }
        }
    };
}

games! {
    "megazeux": megazeux::MegaZeux with files,
    "zzt": zzt::Zzt with files,
    "spelunky": spelunky::Spelunky with files,
    "sandbox": sandbox::Sandbox,
}

pub fn named(name: &str) -> Option<&'static Game> {
    ALL.iter().copied().find(|game| game.name == name)
}

pub fn of(scene: &Scene) -> &'static Game {
    named(scene.catalogue.name).expect("every catalogue is of a listed game")
}

/// Reads a scene of any game.
pub fn parse(text: &str) -> Result<Scene, SceneError> {
    ration::admit(|| Ok(ration::weight_of_text(text)))?;
    let catalogues: Vec<_> = ALL.iter().map(|game| &game.catalogue).collect();
    text::parse(&catalogues, text)
}

impl Simulation {
    pub fn of(scene: Scene) -> Result<Self, SceneError> {
        Self::new(of(&scene), scene)
    }

    pub fn parse(text: &str) -> Result<Self, SceneError> {
        Self::of(parse(text)?)
    }
}

impl Timeline {
    pub fn of(scene: Scene) -> Result<Self, SceneError> {
        Simulation::of(scene).map(Self::new)
    }

    /// Starts again with another scene, of any game. A wrong one changes nothing.
    pub fn load(&mut self, scene: Scene) -> Result<(), SceneError> {
        *self = Self::of(scene)?;
        Ok(())
    }
}

/// The methods of [`Inspect`], which only a build that calls them carries.
impl dyn World {
    pub fn thing_at(&self, cell: Point) -> Thing {
        inspecting!(self.thing_at(cell))
    }

    pub fn inspect(&self, subject: Subject) -> Option<Inspection> {
        inspecting!(self.inspect(subject))
    }

    pub fn phrases(&self) -> &'static [Phrase] {
        inspecting!(self.phrases())
    }

    #[cfg(feature = "lab")]
    pub fn runners(&self) -> Vec<crate::ruleset::Runner> {
        inspecting!(self.runners())
    }

    #[cfg(feature = "lab")]
    pub fn program_counters(&self, runner: Option<u32>) -> Vec<(String, crate::ruleset::Reading)> {
        inspecting!(self.program_counters(runner))
    }

    pub fn luck(&self) -> Luck {
        inspecting!(self.luck())
    }

    pub fn cuts(&self, scene: &Scene) -> Vec<Cut> {
        inspecting!(self.cuts(scene))
    }

    pub fn as_rules(&self, element: &Element) -> AsRules {
        inspecting!(self.as_rules(element))
    }
}
