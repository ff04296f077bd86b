//! How large a clip may be, and what a wiki does to a large one.

use super::{Clip, ClipError, Crop, Request, Span, ticks_in};
use crate::engine::Simulation;
use crate::geometry::Size;
use crate::limits::{TICKS, VIEW_PIXELS};

/// A GIF can hold one frame for no more than 655 seconds.
pub const SECONDS: u32 = 600;
pub const SCALE: i32 = 8;
/// Width times height times ticks.
pub const PIXELS: u64 = 2_000_000_000;
pub const BYTES: usize = 100 << 20;

/// MediaWiki's default for `$wgMaxAnimatedGifArea`: width times height times frames.
const ANIMATED_THUMBNAIL_PIXELS: u64 = 12_500_000;
/// Many wikis take no larger upload.
const USUAL_UPLOAD_BYTES: usize = 10 << 20;

pub(super) const ADVICE: &str = "choose fewer ticks, a smaller region or a smaller scale";

pub(super) fn check_request(
    simulation: &Simulation,
    request: &Request,
    span: Span,
) -> Result<(), ClipError> {
    let refuse = |cause| Err(ClipError(cause));
    let Span { first, last } = span;
    let longest = ticks_in(simulation, SECONDS);
    let scale = request.scale.unwrap_or(1);
    if last < first {
        return refuse(format!("the clip would end at tick {last}, before it starts at {first}"));
    }
    if last > TICKS {
        return refuse(format!("tick {last} is past the limit of {TICKS}"));
    }
    if last - first > longest {
        return refuse(format!(
            "ticks {first} to {last} last longer than the limit of {} minutes, or {longest} ticks \
             of {}; end earlier or start later",
            SECONDS / 60,
            simulation.catalogue().label,
        ));
    }
    if !(1..=SCALE).contains(&scale) {
        return refuse(format!("the scale must be from 1 to {SCALE}, not {scale}"));
    }

    let crop = request.crop(simulation);
    let area = crop.area(simulation);
    if area.is_empty() {
        let Size { width, height } = simulation.world().size();
        return refuse(format!("the region holds none of the board's {width} by {height} cells"));
    }
    // How much of the view the action takes is known only after the survey.
    check_picture(area.size(), if crop == Crop::Action { 1 } else { scale }, span).map(drop)
}

/// Gives the size after scaling.
pub(super) fn check_picture(size: Size, scale: i32, span: Span) -> Result<Size, ClipError> {
    let (width, height) = (size.width.saturating_mul(scale), size.height.saturating_mul(scale));
    if width.max(height) > VIEW_PIXELS {
        return Err(ClipError(format!(
            "the picture would be {width} by {height} pixels, past the limit of {VIEW_PIXELS} a \
             side; choose a smaller region or a smaller scale"
        )));
    }
    let size = Size::new(width, height);
    if size.area() * u64::from(span.ticks()) > PIXELS {
        return Err(ClipError(format!(
            "at {width} by {height} pixels a clip may have {} ticks, not {}; {ADVICE}",
            PIXELS / size.area(),
            span.ticks(),
        )));
    }
    Ok(size)
}

pub(super) fn wiki_warnings(clip: &Clip) -> Vec<String> {
    let mut warnings = Vec::new();
    let most_frames = (ANIMATED_THUMBNAIL_PIXELS / clip.size.area()).max(1);
    if u64::from(clip.frames) > most_frames {
        warnings.push(format!(
            "MediaWiki will animate this GIF only at its full size, so add no \"thumb\" or width \
             to its wikitext: a thumbnail may have {most_frames} such frames, and this has {}",
            clip.frames,
        ));
    }
    if clip.bytes.len() > USUAL_UPLOAD_BYTES {
        let limit = USUAL_UPLOAD_BYTES >> 20;
        warnings.push(format!("many wikis refuse a file of more than {limit} MiB; {ADVICE}"));
    }
    warnings
}
