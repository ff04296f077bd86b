//! What a recording's frame shows of Robotic, in the recordings' own words.

use serde::Serialize;

use super::picture::{Composition, SHOWN_COLORS, camera, glyphs::GLYPHS, message};
use super::prelude::*;
use super::sprites::Sprite;
use super::stage::{LAST_ROW, NO_BOARD};
use super::windows::{ARROW, Panel, PanelKind, Row};
use crate::games::megazeux::board::SCREEN;
use crate::games::megazeux::look::LookTable;
use crate::screen::Glyph as Rows;

/// What the last tick showed, where the state does not tell.
#[derive(Clone, Default)]
pub struct Seen {
    pub(super) panels: Vec<Panel>,
    /// After a change of board: the old board's screen, which a teleport leaves undrawn.
    last_screen: Option<Option<Vec<Character>>>,
}

/// A byte is the code point of the same number.
pub fn latin(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

#[derive(Serialize)]
pub struct RobotRecord {
    name: String,
    glyph: u8,
    x: i32,
    y: i32,
    line: u32,
    progress: i32,
    stack: usize,
    cycle: i32,
    locked: bool,
    walk: u8,
    loopcount: i32,
    locals: Vec<(i32, i32)>,
}

#[derive(Serialize)]
pub struct SpriteRecord {
    x: i32,
    y: i32,
    refx: i32,
    refy: i32,
    width: i32,
    height: i32,
    cx: i32,
    cy: i32,
    cwidth: i32,
    cheight: i32,
    offset: i32,
    tcol: i32,
    z: i32,
    ccheck: u8,
    on: bool,
    vlayer: bool,
    r#static: bool,
    overlaid: bool,
    unbound: bool,
    offonexit: bool,
    color: Option<u8>,
}

#[derive(Serialize)]
pub struct StateRecord {
    viewport: [i32; 4],
    view: [i32; 2],
    exits: [Option<i32>; 4],
    locks: [bool; 3],
    overlay_mode: i32,
    time_limit: i32,
    volume: i32,
    input: i32,
    input_size: i32,
    input_text: String,
    message_row: i32,
    message_column: i32,
    message_edge: bool,
    health_limit: i32,
    commands: i32,
    speed: i32,
    edge_color: i32,
    faded: bool,
    box_colors: [u8; 5],
    vlayer_shape: [i32; 3],
    spr_num: i32,
    collisions: Vec<i32>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum WindowRecord {
    Ask {
        text: String,
    },
    Input {
        text: String,
    },
    Box {
        title: String,
        rows: Vec<String>,
        /// Of a robot's box: what Enter answers on each row, and the row that the cursor starts on.
        #[serde(skip)]
        answers: Option<(Vec<u16>, usize)>,
    },
}

/// The rows of a box that show above its cursor, and below.
const ROWS_IN_SIGHT: usize = 6;
const BORDER: u8 = 177;

/// A world with Robotic, as a recording sees it.
pub struct Record<'a>(&'a MegaZeux);

impl MegaZeux {
    pub fn robotic_record(&self) -> Option<Record<'_>> {
        self.robotic.is_on.then_some(Record(self))
    }

    pub(super) fn keep_last_screen(&mut self, teleports: bool) {
        self.robotic.seen.last_screen = Some((!teleports).then(|| compose_screen(self)));
    }
}

impl SpriteRecord {
    /// As every sprite starts.
    pub fn unused() -> Self {
        Self::of(&Sprite::default())
    }

    fn of(it: &Sprite) -> Self {
        Self {
            x: it.position.x,
            y: it.position.y,
            refx: it.picture.x,
            refy: it.picture.y,
            width: it.picture.width,
            height: it.picture.height,
            cx: it.collision_box.x,
            cy: it.collision_box.y,
            cwidth: it.collision_box.width,
            cheight: it.collision_box.height,
            offset: it.offset,
            tcol: it.clear_color,
            z: it.z,
            ccheck: u8::from(it.skips_spaces) + 2 * u8::from(it.skips_blanks),
            on: it.is_on,
            vlayer: it.is_on_vlayer,
            r#static: it.is_static,
            overlaid: it.is_overlaid,
            unbound: it.is_unbound,
            offonexit: it.is_off_on_exit,
            color: (!it.has_pictures_colors).then_some(it.color),
        }
    }
}

impl Record<'_> {
    /// With its colour codes.
    pub fn message(&self) -> String {
        latin(&self.0.board.banner.glyphs())
    }

    pub fn counters(&self) -> impl Iterator<Item = (&[u8], i32)> {
        self.0.robotic.counters.all()
    }

    pub fn strings(&self) -> impl Iterator<Item = (&[u8], &[u8])> {
        self.0.robotic.strings.all()
    }

    /// By number.
    pub fn robots(&self) -> impl Iterator<Item = Option<RobotRecord>> {
        self.0.board.cast.robots.iter().map(|robot| {
            let Point { x, y } = self.0.reported_position(robot);
            robot.exists.then(|| RobotRecord {
                name: latin(&robot.name),
                glyph: robot.glyph,
                x,
                y,
                line: robot.position,
                progress: robot.progress,
                stack: robot.stack.len(),
                cycle: robot.cycle,
                locked: robot.is_locked,
                walk: robot.walk,
                loopcount: robot.loopcount,
                locals: (1..).zip(robot.locals).filter(|(_, value)| *value != 0).collect(),
            })
        })
    }

    /// By number, as far as any has been written.
    pub fn sprites(&self) -> impl Iterator<Item = SpriteRecord> {
        self.0.robotic.sprites.all().iter().map(SpriteRecord::of)
    }

    pub fn state(&self) -> StateRecord {
        let MegaZeux { board, robotic, settings, .. } = self.0;
        let (stage, display, sprites) = (&board.stage, &robotic.display, &robotic.sprites);
        let (Rect { x, y, width, height }, view) = (self.0.viewport_on_screen(), self.0.view());
        let (own, vlayer) = (&board.settings, &robotic.vlayer);
        StateRecord {
            viewport: [x, y, width, height],
            view: [view.x, view.y],
            exits: Direction::ALL
                .map(|side| Some(*{ stage.exits }.on(side)).filter(|&exit| exit != NO_BOARD)),
            locks: [own.lock_north_south, own.lock_east_west, own.lock_attack],
            overlay_mode: self.0.overlay_mode(),
            time_limit: own.time_limit,
            volume: stage.volume.level,
            input: stage.input_number,
            input_size: stage.input_size,
            input_text: latin(&stage.input_text),
            message_row: stage.message_row,
            message_column: stage.message_column,
            message_edge: display.has_message_edge,
            health_limit: settings.health_limit,
            commands: robotic.dials.commands,
            speed: robotic.dials.speed,
            edge_color: display.edge_color,
            faded: display.is_faded,
            box_colors: display.box_colors,
            vlayer_shape: [vlayer.shape.width, vlayer.shape.height, vlayer.size],
            spr_num: if settings.version < V265 {
                0
            } else {
                sprites.chosen_as_read(settings.version)
            },
            collisions: (0..sprites.collision_count)
                .map(|it| sprites.collision(it as u8))
                .collect(),
        }
    }

    /// Empty, if the board has none.
    pub fn overlay(&self) -> Vec<Character> {
        self.0.board.scenery.overlay.iter().map(|overlaid| overlaid.character).collect()
    }

    /// As far as any cell has been written, and then the store's size.
    pub fn vlayer(&self) -> (&[Character], usize) {
        (self.0.robotic.vlayer.written(), self.0.robotic.vlayer.size as usize)
    }

    /// As far as any has been written.
    pub fn glyphs(&self) -> Vec<Rows> {
        let glyphs = [&self.0.face.glyphs[..], self.0.robotic.display.more_glyphs()].concat();
        debug_assert!(glyphs.len() <= GLYPHS);
        glyphs
    }

    /// Red, green and blue as the counters read them, and the intensity.
    pub fn palette(&self) -> [[i32; 4]; SHOWN_COLORS] {
        std::array::from_fn(|entry| {
            let [red, green, blue] = [0, 1, 2].map(|part| self.0.palette_part(entry as u8, part));
            [red, green, blue, self.0.robotic.display.intensities[entry]]
        })
    }

    pub fn look(&self) -> Vec<u8> {
        (0..LookTable::ENTRIES as u16).map(|entry| self.0.look.get(entry, 0)).collect()
    }

    /// The 80 by 25 cells that the last tick drew, unless it drew none.
    pub fn screen(&self) -> Option<Vec<Character>> {
        self.0.robotic.seen.last_screen.clone().unwrap_or_else(|| Some(compose_screen(self.0)))
    }

    /// Those of the last tick.
    pub fn windows(&self) -> impl Iterator<Item = WindowRecord> {
        self.0.robotic.seen.panels.iter().map(window)
    }
}

fn window(Panel { kind, title, rows }: &Panel) -> WindowRecord {
    let cursor = match *kind {
        PanelKind::Question => return WindowRecord::Ask { text: latin(&rows[0].glyphs) },
        PanelKind::Prompt => return WindowRecord::Input { text: latin(&rows[0].glyphs) },
        PanelKind::Box(cursor) => cursor,
        PanelKind::Scroll => 0,
    };
    let shown = |row: &Row| {
        let start = match row.answer {
            Some(_) => ARROW.to_vec(),
            None if row.is_centred => vec![b' '; 32 - row.glyphs.len() / 2],
            None => Vec::new(),
        };
        let glyphs = [start, row.glyphs.clone()].concat();
        latin(text::cut(&glyphs, 64)).trim_end_matches(' ').to_string()
    };
    let in_sight = (cursor..=cursor + 2 * ROWS_IN_SIGHT)
        .map(|row| rows.get(row.wrapping_sub(ROWS_IN_SIGHT)).map_or(String::new(), shown));
    let answers = rows.iter().map(|row| row.answer.unwrap_or(0)).collect();
    let answers = (*kind != PanelKind::Scroll).then_some((answers, cursor));
    WindowRecord::Box { title: latin(title), rows: in_sight.collect(), answers }
}

/// The original's whole screen. A page shows only the board's part of it.
fn compose_screen(world: &MegaZeux) -> Vec<Character> {
    let (viewport, cells) = (world.viewport_on_screen(), camera(world));
    let (board, color) = (Composition::of(world, cells), world.robotic.display.edge_color as u8);
    let at = |cell: Point| {
        // Whether it is just before the viewport, along it or just after it, on one axis.
        let side = |at: i32, start: i32, end: i32| {
            (start - 1..=end)
                .contains(&at)
                .then(|| usize::from(at >= start) + usize::from(at == end))
        };
        let column = side(cell.x, viewport.x, viewport.right());
        let glyph = match column.zip(side(cell.y, viewport.y, viewport.bottom())) {
            Some((1, 1)) => {
                return board
                    .at(Point::new(cell.x - viewport.x + cells.x, cell.y - viewport.y + cells.y));
            }
            Some((column, row)) => [[201, 205, 187], [186, 0, 186], [200, 205, 188]][row][column],
            None => BORDER,
        };
        Character { glyph, color }
    };
    let mut screen: Vec<Character> = SCREEN.bounds().points().map(at).collect();
    let mut draw = |cell: Point, character| {
        if SCREEN.bounds().contains(cell) {
            screen[(cell.y * SCREEN.width + cell.x) as usize] = character;
        }
    };

    let player = world.board.point(world.player.place);
    if world.player.blind > 0 && !cells.contains(player) {
        let cell = Point::new(player.x - cells.x + viewport.x, player.y - cells.y + viewport.y);
        draw(cell, world.shown(player));
    }
    if let time @ 1.. = world.player.time {
        let ink = if color == 15 { 0xf0 } else { color << 4 | 15 };
        for (x, glyph) in (0..).zip(format!(" {}:{:02} ", time / 60, time % 60).bytes()) {
            let color = if glyph == b' ' { color } else { ink };
            draw(Point::new(x, LAST_ROW), Character { glyph, color });
        }
    }
    message::cells(world).into_iter().for_each(|(cell, character)| draw(cell, character));
    screen
}
