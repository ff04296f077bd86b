use super::Spelunky;
use crate::geometry::{Point, Rect};
use crate::ruleset::Draw;
use crate::screen::{Rgb, Screen};
impl Draw for Spelunky {
    fn draw(&self, _: &mut Screen) {}
    fn cell_color(&self, _: Point) -> Rgb {
        [0; 3]
    }
    fn camera(&self) -> Rect {
        Rect::new(0, 0, 320, 240)
    }
}
