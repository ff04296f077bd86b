//! A stretch of a run as a GIF, or one tick of it as a PNG. `docs/sharing.md` describes both.
//!
//! The ticks are played twice: a survey learns what the picture must hold, and then they are filmed.

mod animation;
mod callouts;
mod camera;
mod description;
mod footer;
mod lettering;
pub mod limits;
mod picture;
mod request;
mod status;
mod still;
mod survey;
mod wikitext;
mod window;

use serde::Serialize;

pub use animation::Animation;
pub use lettering::{Mask, Typesetter};
pub use picture::Picture;
pub use request::{Crop, Format, Request, Span};
pub use wikitext::file_line;

use crate::engine::{Simulation, State};
use crate::geometry::{Point, Size};
use crate::link::Link;
use crate::scene::Tick;
use camera::Camera;
use description::Ending;
use lettering::Lettering;
use survey::Survey;

/// Why there is no clip, with what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ClipError(pub String);

/// A finished file, and what a page needs to present it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Clip {
    #[serde(skip)]
    pub bytes: Vec<u8>,
    pub size: Size,
    pub scale: i32,
    /// The board's pixel at the top left of the first frame.
    pub origin: Point,
    pub span: Span,
    pub frames: u32,
    /// How long it plays, with the time to read its windows.
    pub seconds: f64,
    pub alt: String,
    /// Of a link to the first tick.
    pub fragment: String,
    pub warnings: Vec<String>,
}

/// Makes a clip a tick at a time, so that its caller can show progress and give up.
pub struct Recorder {
    simulation: Simulation,
    request: Request,
    span: Span,
    stage: Stage,
    ticks_played: u64,
    lettering: Lettering,
}

enum Stage {
    Seeking,
    Surveying { start: State, survey: Box<Survey> },
    Filming { camera: Box<Camera>, animation: Box<Animation>, clip: Clip },
}

impl Recorder {
    /// Refuses here what is past a limit, as far as that can be known before any tick has run.
    pub fn new(mut simulation: Simulation, request: Request) -> Result<Self, ClipError> {
        let span = request.span(&simulation);
        if simulation.now() > span.first {
            simulation.restart();
        }
        limits::check_request(&simulation, &request, span)?;
        let ticks_played = simulation.now().into();
        Ok(Self {
            simulation,
            request,
            span,
            stage: Stage::Seeking,
            ticks_played,
            lettering: Lettering::default(),
        })
    }

    /// For the labels and captions whose letters the PC's font lacks.
    pub fn with_typesetter(mut self, typesetter: Typesetter) -> Self {
        self.lettering.typesetter = Some(typesetter);
        self
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let total = u64::from(self.span.first) + 2 * u64::from(self.span.ticks());
        (self.ticks_played as f64 / total as f64).min(1.0)
    }

    /// Does one tick's work. After a clip or an error, the recorder is spent.
    pub fn step(&mut self) -> Result<Option<Clip>, ClipError> {
        let is_last =
            self.simulation.now() >= self.span.last || self.simulation.stopped().is_some();
        match &mut self.stage {
            Stage::Seeking if self.simulation.now() == self.span.first => {
                let survey = Box::new(Survey::new(&self.simulation, &self.request));
                self.stage = Stage::Surveying { start: self.simulation.state().clone(), survey };
                return Ok(None);
            }
            Stage::Seeking => {
                if let Some(stop) = stop_notice(&self.simulation) {
                    return Err(ClipError(format!("{stop}; choose an earlier tick")));
                }
            }
            Stage::Surveying { start, survey } => {
                survey.look(&mut self.simulation, &mut self.lettering);
                if is_last {
                    let (start, camera) =
                        (start.clone(), survey.camera(&self.request, &mut self.lettering));
                    let ending = Ending::of(&self.simulation, survey.first_window());
                    return self.start_filming(start, camera, &ending);
                }
            }
            Stage::Filming { camera, animation, clip } => {
                let picture = camera.shoot(&mut self.simulation, &mut self.lettering);
                for (window, answer) in self.simulation.windows() {
                    let pages = window::pages(window, answer, &picture, camera.stage());
                    let seconds = window.seconds_to_read() / pages.len() as f64;
                    pages.into_iter().try_for_each(|page| animation.hold(page, seconds))?;
                }
                animation.add(picture)?;
                if is_last {
                    clip.seconds = animation.seconds();
                    (clip.bytes, clip.frames) = animation.finish()?;
                    clip.warnings.extend(limits::wiki_warnings(clip));
                    return Ok(Some(clip.clone()));
                }
            }
        }
        // A stop ends the clip at the next step, which still films the tick that stopped.
        let _ = self.simulation.tick();
        self.ticks_played += 1;
        Ok(None)
    }

    pub fn finish(mut self) -> Result<Clip, ClipError> {
        loop {
            if let Some(clip) = self.step()? {
                return Ok(clip);
            }
        }
    }

    /// Goes from the survey's last tick back to its first. A PNG is complete there.
    fn start_filming(
        &mut self,
        start: State,
        mut camera: Camera,
        ending: &Ending,
    ) -> Result<Option<Clip>, ClipError> {
        let simulation = &mut self.simulation;
        let span = Span { last: simulation.now(), ..self.span };
        let scale = self.request.scale(camera.size());
        let size = limits::check_picture(camera.size(), scale, span)?;
        let warnings =
            Vec::from_iter(stop_notice(simulation).into_iter().chain(self.lettering.warning()));

        simulation.restore(start);
        let clip = Clip {
            bytes: Vec::new(),
            size,
            scale,
            origin: camera.origin(simulation),
            span,
            frames: 1,
            seconds: 0.0,
            alt: description::alt_text(simulation, span, ending),
            fragment: Link::to(simulation).fragment(),
            warnings,
        };
        if self.request.format == Format::Png {
            let bytes = still::encode(&camera.shoot(simulation, &mut self.lettering), scale)?;
            return Ok(Some(Clip { bytes, ..clip }));
        }
        let animation =
            Animation::new(camera.size(), scale, simulation.catalogue().ticks_per_second)?;
        let (camera, animation) = (Box::new(camera), Box::new(animation));
        self.stage = Stage::Filming { camera, animation, clip };
        Ok(None)
    }
}

fn stop_notice(simulation: &Simulation) -> Option<String> {
    simulation.stopped().map(|stop| format!("the run stops in tick {}: {stop}", simulation.now()))
}

/// How many ticks of this run's game take about that long.
fn ticks_in(simulation: &Simulation, seconds: u32) -> Tick {
    (f64::from(seconds) * simulation.catalogue().ticks_per_second) as Tick
}
