//! From a setup's world to a scene.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Map, Value as Json, json};

use super::super::ReplayError;
use super::super::megazeux::{Cell, describe_cells, describe_setting, set};
use super::bytes;
use tickscope::geometry::Size;
use tickscope::scene::{Directive, Edit, Scene, Statement};

#[derive(Deserialize)]
struct World {
    world_version: Json,
    first_board: Json,
    title_screen: Json,
    player: Map<String, Json>,
    look_overrides: Vec<(u16, u8)>,
    global_robot: Robot,
    #[serde(flatten)]
    first: Board,
    other_boards: Vec<Board>,
}

#[derive(Deserialize)]
struct Board {
    title: String,
    width: i32,
    height: i32,
    viewport: [i32; 4],
    exits: [Option<u8>; 4],
    settings: Map<String, Json>,
    robots: Vec<Robot>,
    sensors: Vec<Sensor>,
    scrolls: Vec<Vec<String>>,
    overlay_mode: usize,
    overlay: Vec<(i32, i32, u8, u8)>,
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Robot {
    name: String,
    glyph: u8,
    program: Vec<String>,
}

#[derive(Deserialize)]
struct Sensor {
    name: String,
    glyph: u8,
    robot: String,
}

pub fn describe(setup: &Json, scene: &mut Scene) -> Result<(), ReplayError> {
    let world = World::deserialize(setup)?;
    Arc::make_mut(&mut scene.catalogue).admit_scripts();
    set(scene, "world-version", &world.world_version)?;
    set(scene, "first-board", &world.first_board)?;
    set(scene, "title-screen", &world.title_screen)?;
    for (entry, value) in world.look_overrides {
        add(scene, Directive::new("look").with("entry", entry).with("value", value));
    }
    // So that nothing depends on a font, each row of a glyph is its number.
    for glyph in 0..=u8::MAX {
        let rows = format!("{:02x}", if glyph == b' ' { 0 } else { glyph }).repeat(14);
        add(scene, Directive::new("glyph").with("glyph", glyph).with("rows", rows.as_bytes()));
    }
    describe_robot(scene, Directive::new("global-robot"), "global", &world.global_robot);

    for (number, board) in (0..).zip([&world.first].into_iter().chain(&world.other_boards)) {
        if number > 0 {
            scene.push(Statement::NextBoard);
        }
        describe_board(scene, number, board)?;
    }

    // The player's counters are stored once the game has started.
    let mut player = scene.declarations();
    for (name, value) in &world.player {
        describe_setting(&mut player, &name.replace('_', "-"), value)?;
    }
    for line in player.lines {
        if let Statement::Edit(edit) = line.statement {
            scene.push(Statement::At(0, edit));
        }
    }
    Ok(())
}

fn describe_board(scene: &mut Scene, board_number: u8, board: &Board) -> Result<(), ReplayError> {
    scene.push(Statement::Size(Size::new(board.width, board.height)));
    add(scene, Directive::new("board-title").with("title", &bytes(&board.title)[..]));
    for (name, value) in &board.settings {
        describe_setting(scene, &name.replace('_', "-"), value)?;
    }
    for (part, value) in ["x", "y", "width", "height"].iter().zip(board.viewport) {
        set(scene, &format!("viewport-{part}"), &json!(value))?;
    }
    for (side, exit) in ["north", "south", "east", "west"].iter().zip(board.exits) {
        set(scene, &format!("exit-{side}"), &json!(exit.map_or(-1, i32::from)))?;
    }

    for (number, robot) in (1..=u8::MAX).zip(&board.robots) {
        let line = Directive::new("robot").with("number", number);
        describe_robot(scene, line, &format!("{board_number}-{number}"), robot);
    }
    for (number, Sensor { name, glyph, robot }) in (1..=u8::MAX).zip(&board.sensors) {
        let line = Directive::new("sensor").with("number", number).with("glyph", *glyph);
        add(scene, line.with("name", &bytes(name)[..]).with("robot", &bytes(robot)[..]));
    }
    for (number, lines) in (1..=u8::MAX).zip(&board.scrolls) {
        let line = Directive::new("scroll").with("number", number).with("board", board_number);
        add(scene, Directive { body: body(lines), ..line });
    }

    if let Some(mode) = [None, Some("scrolling"), Some("fixed"), Some("hidden")][board.overlay_mode]
    {
        set(scene, "overlay-mode", &json!(mode))?;
    }
    for &(x, y, glyph, color) in &board.overlay {
        let line = Directive::new("overlay").with("x", x).with("y", y).with("color", color);
        add(scene, line.with("glyphs", &[glyph][..]).with("sprites", true));
    }
    describe_cells(scene, &board.cells)
}

fn describe_robot(scene: &mut Scene, line: Directive, script: &str, robot: &Robot) {
    let block = Directive::new("script").with("name", script.as_bytes());
    add(scene, Directive { body: body(&robot.program), ..block });
    let line = line.with("glyph", robot.glyph).with("name", &bytes(&robot.name)[..]);
    add(scene, line.with("script", script.as_bytes()));
}

fn body(lines: &[String]) -> Vec<u8> {
    lines.iter().flat_map(|line| bytes(line).into_iter().chain([b'\r'])).collect()
}

fn add(scene: &mut Scene, line: Directive) {
    scene.push_edit(Edit::Directive(line));
}
