//! From a world's look table, palette, glyphs and layers to a scene's lines.

use super::{Picture, World};
use crate::formats::Result;
use crate::formats::builder::SceneBuilder;
use crate::games::megazeux::{FACE, LookTable, displaced_letter};
use crate::geometry::Rect;
use crate::scene::{Directive, Statement};
use crate::screen::Glyph;

pub const SEE_THROUGH: u8 = b' ';
/// Of a cell of the overlay or the vlayer that nothing has been written to.
pub const UNWRITTEN_COLOR: u8 = 7;
/// Of red, green and blue in a file.
pub const BRIGHTEST: u16 = 63;
pub const PAGE_GLYPHS: usize = 256;
/// A line of the vlayer ends after this many cells.
const VLAYER_ROW: usize = 256;

impl World {
    pub(super) fn describe_look(&self, scene: &mut SceneBuilder) {
        let defaults = LookTable::default();
        for (entry, &value) in self.look.iter().flat_map(|(first, values)| (*first..).zip(values)) {
            if value != defaults.get(entry as u16, 0) {
                scene.line(Directive::new("look").with("entry", entry as u16).with("value", value));
            }
        }
    }

    /// Only programs can reach the glyphs after the first page.
    pub(super) fn describe_face(&self, scene: &mut SceneBuilder, is_scripted: bool) {
        let scale = |level: u8| (u16::from(level).min(BRIGHTEST) * 255 / BRIGHTEST) as u8;
        for (number, levels) in (0u8..).zip(self.palette.as_chunks::<3>().0) {
            let color @ [red, green, blue] = levels.map(scale);
            if color != FACE.palette[usize::from(number)] {
                let line = Directive::new("palette").with("number", number);
                scene.line(line.with("red", red).with("green", green).with("blue", blue));
            }
        }

        let glyphs: &[Glyph] = self.character_set.as_chunks().0;
        let glyphs =
            glyphs.iter().enumerate().take(if is_scripted { usize::MAX } else { PAGE_GLYPHS });
        let usual = |code: usize| FACE.glyphs.get(code).copied().unwrap_or_default();
        for (place, (code, rows)) in
            glyphs.filter(|(code, rows)| **rows != usual(*code)).enumerate()
        {
            if place == 0 {
                scene.push(Statement::Comment("The world's character set".into()));
            }
            let digits: String = rows.iter().map(|row| format!("{row:02x}")).collect();
            let line =
                Directive::new("glyph").with("glyph", code as u8).with("rows", digits.as_bytes());
            scene.line(match code / PAGE_GLYPHS {
                0 => line,
                page => line.with("page", page as u8),
            });
        }
    }

    pub(super) fn describe_vlayer(&self, scene: &mut SceneBuilder) -> Result<()> {
        let Picture { glyphs, colors } = &self.vlayer;
        for (row, (glyphs, colors)) in
            glyphs.chunks(VLAYER_ROW).zip(colors.chunks(VLAYER_ROW)).enumerate()
        {
            for (first, text) in runs(glyphs, colors, true) {
                scene.check_room(1)?;
                let line =
                    Directive::new("vlayer").with("index", (row * VLAYER_ROW + first) as i32);
                scene.line(line.with("color", colors[first]).with("glyphs", text));
            }
        }
        Ok(())
    }
}

/// Whether it has codes at which the game has pictures, and the PC letters.
pub fn has_accents(text: &[u8]) -> bool {
    text.iter().any(|&code| displaced_letter(&FACE, code).is_some())
}

pub fn crop<T: Copy>(cells: &[T], board_width: i32, area: Rect) -> Vec<T> {
    let rows = cells.chunks(board_width as usize).skip(area.y as usize).take(area.height as usize);
    rows.map(|row| &row[area.x as usize..area.right() as usize]).collect::<Vec<_>>().concat()
}

/// A line for each run of one colour. Programs can read what the eye cannot see.
pub fn describe_overlay(
    scene: &mut SceneBuilder,
    (mode, overlay): &(u8, Picture),
    board_width: i32,
    area: Rect,
    is_scripted: bool,
) -> Result<()> {
    // A fixed overlay goes with the viewport, so a crop does not move it.
    let (mode, area) = match mode % 4 {
        1 => ("scrolling", area),
        2 => ("fixed", area.size().bounds()),
        3 if is_scripted => ("hidden", area),
        _ => return Ok(()),
    };
    if is_scripted {
        scene.state("overlay-mode", mode);
    } else {
        scene.choose("overlay-mode", mode);
    }
    let [glyphs, colors] =
        [&overlay.glyphs, &overlay.colors].map(|all| crop(all, board_width, area));
    let width = area.width as usize;
    for (y, (glyphs, colors)) in (0..).zip(glyphs.chunks(width).zip(colors.chunks(width))) {
        for (first, text) in runs(glyphs, colors, is_scripted) {
            scene.check_room(1)?;
            let line = Directive::new("overlay").with("x", first as i32).with("y", y);
            let line = line.with("color", colors[first]).with("glyphs", text);
            scene.line(if has_accents(text) { line.with("sprites", true) } else { line });
        }
    }
    Ok(())
}

/// Each with its place. Unless they are to be exact, the colours of spaces do not count.
fn runs<'a>(
    glyphs: &'a [u8],
    colors: &'a [u8],
    is_exact: bool,
) -> impl Iterator<Item = (usize, &'a [u8])> {
    let counts =
        move |&x: &usize| glyphs[x] != SEE_THROUGH || (is_exact && colors[x] != UNWRITTEN_COLOR);
    let mut written = (0..glyphs.len().min(colors.len())).filter(counts).peekable();
    std::iter::from_fn(move || {
        let first = written.next()?;
        let bridges_gaps = !is_exact || colors[first] == UNWRITTEN_COLOR;
        let mut last = first;
        while let Some(x) =
            written.next_if(|&x| colors[x] == colors[first] && (bridges_gaps || x == last + 1))
        {
            last = x;
        }
        Some((first, &glyphs[first..=last]))
    })
}
