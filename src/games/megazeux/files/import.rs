//! From a world's board to a scene.

use std::collections::BTreeSet;

use super::header::Version;
use super::repair::has;
use super::{Board, Cell, Destination, NO_BOARD, Overlay, Records, World, until_zero};
use crate::formats::builder::SceneBuilder;
use crate::formats::{Choice, Result, Source};
use crate::games::megazeux::{FACE, GAME, Id, LookTable, Trait, displaced_letter, thing_of};
use crate::geometry::{Point, Rect};
use crate::scene::{Directive, Statement};
use crate::screen::Glyph;

pub const DEFAULT_ROBOT_GLYPH: u8 = 2;
pub const SEE_THROUGH: u8 = b' ';
/// The game stores this byte before a scroll's text.
pub const SCROLL_START: u8 = 1;

impl Source for World {
    fn describe(&self, choice: &Choice, area: Rect) -> Result<SceneBuilder> {
        let slot = self.boards().nth(choice.board).expect("a board that was listed");
        let board = slot.board.as_ref().map_err(Clone::clone)?;
        let cells = crop(&self.loaded_cells(choice.board, board), board.size.width, area);

        let mut scene = SceneBuilder::new(&GAME, &[&slot.title, &self.title]);
        for &(name, number) in board.settings.iter().chain(&self.settings) {
            scene.set(name, number);
        }
        self.describe_rules(&mut scene, choice.board, area);
        board.describe_viewport(&mut scene, area);
        describe_cells(&mut scene, &cells, area)?;
        if let Some(records) = &board.records {
            records.describe(&mut scene, &cells);
        }
        if let Some(overlay) = &board.overlay {
            overlay.describe(&mut scene, board.size.width, area)?;
        }
        self.describe_look(&mut scene);
        if !choice.plain {
            self.describe_face(&mut scene);
        }
        self.give_notices(&mut scene, board, &cells);
        Ok(scene)
    }
}

fn crop<T: Copy>(cells: &[T], board_width: i32, area: Rect) -> Vec<T> {
    let rows = cells.chunks(board_width as usize).skip(area.y as usize).take(area.height as usize);
    rows.map(|row| &row[area.x as usize..area.right() as usize]).collect::<Vec<_>>().concat()
}

fn describe_cells(scene: &mut SceneBuilder, cells: &[Cell], area: Rect) -> Result<()> {
    let is_player = |[[id, ..], _]: &Cell| *id == Id::PLAYER.0;
    let first_player = cells.iter().position(is_player);
    // One number is much quicker to compare than seven.
    let key_at = |Point { x, y }| {
        let place = (y * area.width + x) as usize;
        let is_duplicate = is_player(&cells[place]) && Some(place) != first_player;
        let [[a, b, c], [d, e, f]] = cells[place];
        u64::from_be_bytes([0, a, b, c, d, e, f, is_duplicate.into()])
    };
    scene.board(area.size(), key_at, |key| {
        let [_, a, b, c, d, e, f, is_duplicate] = key.to_be_bytes();
        let thing = thing_of([a, b, c], [d, e, f]).expect("loading leaves no ID above 127");
        if is_duplicate == 0 { thing } else { thing.with("duplicate", true) }
    })
}

impl World {
    fn describe_rules(&self, scene: &mut SceneBuilder, index: usize, area: Rect) {
        let Some(version) = self.version else { return };
        let rules = match version {
            Version::V100 => "1.00",
            _ if version <= Version::V251_S1 => "2.51",
            _ if version < Version::V280 => "2.70",
            _ if version < Version::V293 => "2.84",
            _ => "2.93",
        };
        scene.choose("world-version", rules);

        let mut describe =
            |destination: Option<Destination>, [name, x, y]: [&'static str; 3], notice| {
                let Some(Destination { board, cell }) = destination else { return };
                match self.renumbered(board) {
                    NO_BOARD => {}
                    board if usize::from(board) == index && area.contains(cell) => {
                        scene.choose(name, "move");
                        scene.set(x, cell.x - area.x);
                        scene.set(y, cell.y - area.y);
                    }
                    _ => scene.notice(notice),
                }
            };
        describe(
            self.after_death,
            ["on-death", "death-x", "death-y"],
            "In the world, a death moves the player elsewhere; here it restarts the board.",
        );
        describe(
            self.after_game_over,
            ["on-game-over", "game-over-x", "game-over-y"],
            "In the world, a game over moves the player elsewhere; here it ends the game.",
        );
    }

    fn describe_look(&self, scene: &mut SceneBuilder) {
        let defaults = LookTable::default();
        for (entry, &value) in self.look.iter().flat_map(|(first, values)| (*first..).zip(values)) {
            if value != defaults.get(entry as u16, 0) {
                scene.line(Directive::new("look").with("entry", entry as u16).with("value", value));
            }
        }
    }

    fn describe_face(&self, scene: &mut SceneBuilder) {
        const BRIGHTEST: u16 = 63;
        let scale = |level: u8| (u16::from(level).min(BRIGHTEST) * 255 / BRIGHTEST) as u8;
        for (number, levels) in (0u8..).zip(self.palette.as_chunks::<3>().0) {
            let color @ [red, green, blue] = levels.map(scale);
            if color != FACE.palette[usize::from(number)] {
                let line = Directive::new("palette").with("number", number);
                scene.line(line.with("red", red).with("green", green).with("blue", blue));
            }
        }

        let glyphs: &[Glyph] = self.character_set.as_chunks().0;
        let changed =
            (0..=u8::MAX).zip(glyphs).filter(|(code, rows)| **rows != FACE.glyphs[*code as usize]);
        for (place, (code, rows)) in changed.enumerate() {
            if place == 0 {
                scene.push(Statement::Comment("The world's character set".into()));
            }
            let digits: String = rows.iter().map(|row| format!("{row:02x}")).collect();
            scene.line(Directive::new("glyph").with("glyph", code).with("rows", digits.as_bytes()));
        }
    }

    fn give_notices(&self, scene: &mut SceneBuilder, board: &Board, cells: &[Cell]) {
        board.notices.iter().for_each(|&notice| scene.notice(notice));
        if self.has_global_program {
            scene.notice("The world's global robot is not run.");
        }
        if self.uses_super_mzx {
            scene.notice("The world uses Super MZX mode; it is shown in the normal mode.");
        }
        let is_entrance = |cell: &&Cell| cell.iter().any(|layer| has(Trait::Entrance, *layer));
        let ways = [
            (cells.iter().filter(is_entrance).count(), "entrance", "entrances"),
            (board.exits.iter().filter(|&&exit| exit != NO_BOARD).count(), "edge", "edges"),
        ];
        scene.notice_of_dead_ends(&ways);
    }
}

impl Board {
    fn describe_viewport(&self, scene: &mut SceneBuilder, area: Rect) {
        let sides = [
            ("viewport-width", self.viewport.width, area.width),
            ("viewport-height", self.viewport.height, area.height),
        ];
        for (name, shown, _) in
            sides.into_iter().filter(|(_, shown, all)| (1..*all).contains(shown))
        {
            scene.set(name, shown);
        }
    }
}

impl Records {
    /// Those that the cells refer to.
    fn describe(&self, scene: &mut SceneBuilder, cells: &[Cell]) {
        let layers = cells.iter().flatten().filter(|[id, ..]| *id >= Id::SENSOR.0);
        let used: BTreeSet<(u8, u8)> = layers.map(|&[id, _, number]| (id, number)).collect();
        let is_used = |ids: &[Id], number| ids.iter().any(|&id| used.contains(&(id.0, number)));

        for (keyword, ids, glyphs) in [
            ("robot", &[Id::ROBOT, Id::PUSHABLE_ROBOT][..], &self.robot_glyphs),
            ("sensor", &[Id::SENSOR], &self.sensor_glyphs),
        ] {
            for (&number, &glyph) in glyphs.iter().filter(|(number, _)| is_used(ids, **number)) {
                scene.line(Directive::new(keyword).with("number", number).with("glyph", glyph));
            }
        }
        for (&number, text) in &self.scroll_texts {
            if is_used(&[Id::SIGN, Id::SCROLL], number) {
                let text = until_zero(text.strip_prefix(&[SCROLL_START]).unwrap_or(text));
                let body = text.iter().map(|&code| if code == b'\n' { b'\r' } else { code });
                let line = Directive::new("scroll").with("number", number);
                scene.line(Directive { body: body.collect(), ..line });
            }
        }
    }
}

/// Whether it has codes at which the game has pictures, and the PC letters.
pub fn has_accents(text: &[u8]) -> bool {
    text.iter().any(|&code| displaced_letter(&FACE, code).is_some())
}

impl Overlay {
    /// A line for each run of one colour.
    fn describe(&self, scene: &mut SceneBuilder, board_width: i32, area: Rect) -> Result<()> {
        // A fixed overlay goes with the viewport, so a crop does not move it.
        let (mode, area) = match self.mode % 4 {
            1 => ("scrolling", area),
            2 => ("fixed", area.size().bounds()),
            _ => return Ok(()),
        };
        scene.choose("overlay-mode", mode);
        let [glyphs, colors] = [&self.glyphs, &self.colors].map(|all| crop(all, board_width, area));
        let width = area.width as usize;
        for (y, (glyphs, colors)) in (0..).zip(glyphs.chunks(width).zip(colors.chunks(width))) {
            let mut shown = (0..width).filter(|&x| glyphs[x] != SEE_THROUGH).peekable();
            while let Some(first) = shown.next() {
                let rest = std::iter::from_fn(|| shown.next_if(|&x| colors[x] == colors[first]));
                let text = &glyphs[first..=rest.last().unwrap_or(first)];
                scene.check_room(1)?;
                let line = Directive::new("overlay").with("x", first as i32).with("y", y);
                let line = line.with("color", colors[first]).with("glyphs", text);
                scene.line(if has_accents(text) { line.with("sprites", true) } else { line });
            }
        }
        Ok(())
    }
}
