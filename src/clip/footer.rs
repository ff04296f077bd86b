//! The author's words at the foot of a picture: what is watched, and the caption.

use std::collections::{BTreeMap, BTreeSet};

use super::callouts::WATCHED;
use super::description::without_links;
use super::lettering::Lettering;
use super::picture::Picture;
use crate::engine::Simulation;
use crate::games::{Sign, SignKind};
use crate::geometry::{Point, Rect, Size};
use crate::screen::{GLYPH_SIZE, Rgb};

/// A narrower picture is widened up to this many pixels, where a line would otherwise wrap.
const COMFORTABLE_WIDTH: i32 = 30 * GLYPH_SIZE.width;
const PADDING: i32 = 4;
const CAPTION: Rgb = [0xff; 3];
const BLACK: Rgb = [0; 3];

/// Learns what the footer must have room for.
pub(super) struct FooterSurvey {
    has_watches: bool,
    has_captions: bool,
    /// Each watch's longest line, by its callout.
    watches: BTreeMap<usize, String>,
    captions: BTreeSet<String>,
}

#[derive(Default)]
pub(super) struct Footer {
    pub size: Size,
    /// Where each watch's line starts, so that all stand still.
    watch_tops: BTreeMap<usize, i32>,
    caption_top: Option<i32>,
}

impl FooterSurvey {
    pub fn new(has_watches: bool, has_captions: bool) -> Self {
        Self { has_watches, has_captions, watches: BTreeMap::new(), captions: BTreeSet::new() }
    }

    pub fn look(&mut self, simulation: &Simulation, signs: &[Sign]) {
        for (callout, line) in readouts(signs).filter(|_| self.has_watches) {
            let longest = self.watches.entry(callout).or_default();
            if line.len() > longest.len() {
                *longest = line;
            }
        }
        if self.has_captions {
            self.captions.extend(caption(simulation));
        }
    }

    /// Below a board of this many pixels.
    pub fn footer(&self, width: i32, lettering: &mut Lettering) -> Footer {
        let texts = self.watches.values().chain(&self.captions);
        let widths = texts.map(|text| lettering.set(text, COMFORTABLE_WIDTH).size.width);
        let Some(widest) = widths.max() else { return Footer::default() };
        let width = width.max(widest + 2 * PADDING);
        let mut height_of = |text: &String| lettering.set(text, width - 2 * PADDING).size.height;
        let (mut bottom, mut watch_tops) = (PADDING, BTreeMap::new());
        for (&callout, line) in &self.watches {
            watch_tops.insert(callout, bottom);
            bottom += height_of(line);
        }
        let caption_height = self.captions.iter().map(height_of).max();
        let size = Size::new(width, bottom + caption_height.unwrap_or(0) + PADDING);
        Footer { size, watch_tops, caption_top: caption_height.map(|_| bottom) }
    }
}

impl Footer {
    pub fn draw(
        &self,
        picture: &mut Picture,
        simulation: &Simulation,
        signs: &[Sign],
        lettering: &mut Lettering,
    ) {
        let whole = picture.size();
        let (x, y) = ((whole.width - self.size.width) / 2, whole.height - self.size.height);
        let area = Rect { x, y, ..self.size.bounds() };
        let watches = readouts(signs)
            .filter_map(|(callout, line)| Some((*self.watch_tops.get(&callout)?, line, WATCHED)));
        let caption = self.caption_top.and_then(|top| Some((top, caption(simulation)?, CAPTION)));
        for (top, text, color) in watches.chain(caption) {
            let mask = lettering.set(&text, area.width - 2 * PADDING);
            // A caption is centred, which suits either direction. A changing number would wander.
            let left = if color == CAPTION { (area.width - mask.size.width) / 2 } else { PADDING };
            picture.write(&mask, Point::new(x + left, y + top), area, (color, BLACK));
        }
    }
}

fn readouts(signs: &[Sign]) -> impl Iterator<Item = (usize, String)> {
    let below = signs.iter().filter(|sign| matches!(sign.kind, SignKind::Readout | SignKind::Plot));
    below.map(|sign| {
        // The numbers on its things say it all, and this only says what they are.
        let has_tags =
            signs.iter().any(|tag| tag.kind == SignKind::Tag && tag.callout == sign.callout);
        (sign.callout, format!("{} {}", sign.text, if has_tags { "" } else { &sign.value }))
    })
}

fn caption(simulation: &Simulation) -> Option<String> {
    let caption = simulation.scene().caption_at(simulation.now());
    caption.filter(|text| !text.is_empty()).map(without_links)
}
