//! Labels, arrows, outlines and watched fields, drawn over the board.

use super::lettering::{Lettering, Mask};
use super::picture::Picture;
use crate::games::{Sign, SignKind};
use crate::geometry::{Point, Rect, Size};
use crate::screen::{GLYPH_SIZE, Rgb};

/// As in `www/callouts/callouts.css`.
const INK: Rgb = [0x14, 0x16, 0x1a];
const PAPER: Rgb = [0xff, 0xff, 0xff];
pub(super) const WATCHED: Rgb = [0xff, 0xd6, 0x66];

/// Sizes are in pixels.
const WIDEST_LABEL: i32 = 24 * GLYPH_SIZE.width;
const LABEL_PADDING: Size = Size::new(3, 1);
const POINTER_LENGTH: i32 = 4;
const BARB_LENGTH: f64 = 4.5;
/// In cells: an arrow stops this far short of its cell's middle, so that the cell can be seen.
const CLEARANCE: f64 = 0.4;

type Spot = [f64; 2];

/// With its border, and the room for its pointer on any side.
pub(super) fn label_room(lettering: &mut Lettering, text: &str) -> Size {
    let chip = chip_around(&lettering.set(text, WIDEST_LABEL), LABEL_PADDING);
    Size::new(chip.width, chip.height + POINTER_LENGTH)
}

/// Draws within `stage`, the picture's part for the board. `origin` is the board's pixel at its
/// top left, and `view` is the part of the board that it shows.
pub(super) struct Pen<'a> {
    pub picture: &'a mut Picture,
    pub lettering: &'a mut Lettering,
    pub stage: Rect,
    pub origin: Point,
    pub view: Rect,
}

impl Pen<'_> {
    pub fn draw(&mut self, signs: &[Sign]) {
        let mut labels = Vec::new();
        // Words lie over lines.
        for kind in [SignKind::Outline, SignKind::Arrow, SignKind::Tag, SignKind::Label] {
            for sign in signs.iter().filter(|sign| sign.kind == kind) {
                let is_in_view = !sign.ends[0].intersection(self.view).is_empty();
                let [start, end] = sign.ends.map(|end| moved(end, -self.origin.x, -self.origin.y));
                match kind {
                    SignKind::Outline => self.outline(start),
                    SignKind::Arrow => self.arrow(start, end),
                    SignKind::Tag if is_in_view => self.tag(start, &sign.value),
                    SignKind::Label if is_in_view => self.label(start, &sign.text, &mut labels),
                    _ => {}
                }
            }
        }
    }

    fn outline(&mut self, area: Rect) {
        // One on the picture's very edge is drawn just inside it.
        let is_inside = area.intersection(self.stage) == area;
        let area = if is_inside { grown(area, 1).intersection(self.stage) } else { grown(area, 1) };
        for (growth, color) in [(1, INK), (0, PAPER), (-1, INK)] {
            let frame = grown(area, growth);
            self.fill(Rect { height: 1, ..frame }, color);
            self.fill(Rect { width: 1, ..frame }, color);
            self.fill(Rect { y: frame.bottom() - 1, height: 1, ..frame }, color);
            self.fill(Rect { x: frame.right() - 1, width: 1, ..frame }, color);
        }
    }

    fn arrow(&mut self, tail: Rect, head: Rect) {
        // One that goes nowhere comes from above.
        let tail = if tail == head { moved(tail, 0, -2 * tail.height) } else { tail };
        let (from, to) = (middle(tail), middle(head));
        let length = libm::hypot(to[0] - from[0], to[1] - from[1]);
        let [across, down] = [0, 1].map(|axis| (to[axis] - from[axis]) / length);
        let tip = [
            to[0] - across * CLEARANCE * f64::from(head.width),
            to[1] - down * CLEARANCE * f64::from(head.height),
        ];
        let barb = |side: f64| {
            [
                tip[0] - (across + side * down) * BARB_LENGTH,
                tip[1] - (down - side * across) * BARB_LENGTH,
            ]
        };
        for (thickness, color) in [(4, INK), (2, PAPER)] {
            for start in [from, barb(0.7), barb(-0.7)] {
                self.line(start, tip, thickness, color);
            }
        }
    }

    /// Only the steps that are near the stage are taken.
    fn line(&mut self, from: Spot, to: Spot, thickness: i32, color: Rgb) {
        let along = usize::from((to[1] - from[1]).abs() > (to[0] - from[0]).abs());
        let slope = (to[1 - along] - from[1 - along]) / (to[along] - from[along]);
        let reach = [self.stage.width, self.stage.height][along] + thickness;
        let [first, last] = [from[along], to[along]].map(|end| libm::round(end) as i32);
        for step in first.min(last).max(-thickness)..=first.max(last).min(reach) {
            let mut spot = [step; 2];
            spot[1 - along] =
                libm::round(from[1 - along] + slope * (f64::from(step) - from[along])) as i32;
            let [x, y] = spot.map(|middle| middle - thickness / 2);
            self.fill(Rect::new(x, y, thickness, thickness), color);
        }
    }

    fn tag(&mut self, thing: Rect, value: &str) {
        let (mask, padding) = (self.lettering.set_small(value, WIDEST_LABEL), Size::new(1, 1));
        let size = chip_around(&mask, padding);
        let x = thing.x + (thing.width - size.width).div_euclid(2);
        let chip = self.kept_on_stage(Rect { x, y: thing.y - size.height + 2, ..size.bounds() });
        self.chip(chip, &mask, padding, WATCHED);
    }

    /// On the first side of its cell where it covers neither that nor an earlier label.
    fn label(&mut self, cell: Rect, text: &str, earlier: &mut Vec<Rect>) {
        let mask = self.lettering.set(text, WIDEST_LABEL);
        let Size { width, height } = chip_around(&mask, LABEL_PADDING);
        let (x, y) = (cell.x + (cell.width - width) / 2, cell.y + (cell.height - height) / 2);
        let around = grown(cell, POINTER_LENGTH);
        let corners = [
            (x, around.y - height),
            (x, around.bottom()),
            (around.right(), y),
            (around.x - width, y),
        ];
        let places = corners.map(|(x, y)| self.kept_on_stage(Rect::new(x, y, width, height)));
        let misses = |chip: &Rect, other: &Rect| chip.intersection(*other).is_empty();
        let mut clear = places.into_iter().filter(|chip| misses(chip, &cell));
        let free = clear.clone().find(|chip| earlier.iter().all(|other| misses(chip, other)));
        let chip = free.or(clear.next()).unwrap_or(places[0]);
        self.chip(chip, &mask, LABEL_PADDING, PAPER);
        if misses(&chip, &cell) {
            self.pointer(chip, cell);
        }
        earlier.push(chip);
    }

    /// A triangle on the chip's side that faces the cell.
    fn pointer(&mut self, chip: Rect, cell: Rect) {
        let (x, y) = (cell.x + cell.width / 2, cell.y + cell.height / 2);
        for step in 0..=POINTER_LENGTH {
            let half = POINTER_LENGTH - step;
            for (half, color) in [(half, INK), (half - 1, PAPER)] {
                let span = 2 * half;
                let row = if chip.bottom() <= cell.y {
                    Rect::new(x - half, chip.bottom() - 1 + step, span, 1)
                } else if chip.y >= cell.bottom() {
                    Rect::new(x - half, chip.y - step, span, 1)
                } else if chip.x >= cell.right() {
                    Rect::new(chip.x - step, y - half, 1, span)
                } else {
                    Rect::new(chip.right() - 1 + step, y - half, 1, span)
                };
                self.fill(row, color);
            }
        }
    }

    fn chip(&mut self, chip: Rect, mask: &Mask, padding: Size, color: Rgb) {
        self.fill(chip, INK);
        self.fill(grown(chip, -1), color);
        let corner = Point::new(chip.x + 1 + padding.width, chip.y + 1 + padding.height);
        self.picture.write(mask, corner, self.stage, (INK, color));
    }

    fn kept_on_stage(&self, chip: Rect) -> Rect {
        let x = chip.x.min(self.stage.width - chip.width).max(0);
        Rect { x, y: chip.y.min(self.stage.height - chip.height).max(0), ..chip }
    }

    fn fill(&mut self, area: Rect, color: Rgb) {
        self.picture.fill(area.intersection(self.stage), color);
    }
}

/// With a border of one pixel.
fn chip_around(mask: &Mask, padding: Size) -> Size {
    Size::new(
        mask.size.width + 2 * (padding.width + 1),
        mask.size.height + 2 * (padding.height + 1),
    )
}

fn moved(area: Rect, right: i32, down: i32) -> Rect {
    Rect { x: area.x + right, y: area.y + down, ..area }
}

fn grown(area: Rect, by: i32) -> Rect {
    Rect::new(area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by)
}

fn middle(area: Rect) -> Spot {
    [f64::from(2 * area.x + area.width) / 2.0, f64::from(2 * area.y + area.height) / 2.0]
}
