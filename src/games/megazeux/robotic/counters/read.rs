//! What each built-in counter reads as.

use super::table::{Axis, MOUSE};
use super::{BuiltIn, Meaning, cells};
use crate::games::megazeux::robotic::picture::glyphs;
use crate::games::megazeux::robotic::prefixes::{Pair, Prefix};
use crate::games::megazeux::robotic::prelude::*;

pub fn read(game: &Tick, counter: &BuiltIn, name: &[u8], number: u8) -> i32 {
    let robot = &game.board.cast.robots[usize::from(number)];
    match counter.meaning {
        Meaning::FirstLocal => robot.locals[0],
        Meaning::Local => robot.locals[local(counter.number())],
        Meaning::Loopcount => robot.loopcount,
        Meaning::Item(item) => item.of(game),
        _ => read_others(game, counter, name, number),
    }
}

/// The place of the local with this number.
pub fn local(number: i32) -> usize {
    number.wrapping_sub(1).rem_euclid(32) as usize
}

/// The robot that `r5.` names, and the rest of the name.
pub fn of_robot<'a>(game: &Tick, counter: &BuiltIn, name: &'a [u8]) -> Option<(u8, &'a [u8])> {
    let number = u8::try_from(counter.number()).ok()?;
    game.spend(1);
    game.board.cast.robot(number).map(|_| (number, &name[counter.rest.into()..]))
}

#[inline(never)]
fn read_others(game: &Tick, counter: &BuiltIn, name: &[u8], number: u8) -> i32 {
    let (robot, stage) = (&game.board.cast.robots[usize::from(number)], &game.board.stage);
    let (robotic, version) = (&game.robotic, game.settings.version);
    let (dials, stored) = (&robotic.dials, |name: &str| robotic.counters.get(name.as_bytes()));
    let [first, second] = counter.numbers;
    let from_player =
        |axis: Axis| axis.of(game.reported_position(robot)) - axis.of(game.player_cell());
    match counter.meaning {
        Meaning::BulletType => robot.bullet_type.into(),
        Meaning::LavaWalk => robot.lava_walk.into(),
        Meaning::GoopWalk => robot.goop_walk.into(),
        Meaning::This(axis) if game.prefix(Pair::Plain) == Prefix::Player => from_player(axis),
        Meaning::This(axis) => axis.of(game.reported_position(robot)),
        Meaning::Apart(axis) => from_player(axis).abs(),
        Meaning::Distance => from_player(Axis::X).abs() + from_player(Axis::Y).abs(),
        Meaning::ThisChar => robot.glyph.into(),
        Meaning::ThisColor => top_of(game, robot).map_or(-1, |top| top.color.into()),
        Meaning::OwnNumber => number.into(),
        Meaning::NumberOf => number_of(game, &name[counter.rest.into()..]).map_or(-1, i32::from),
        Meaning::OfRobot => of_robot(game, counter, name)
            .map_or(-1, |(number, name)| game.counter_named(name, number)),

        Meaning::Player(axis) => axis.of(game.player_cell()),
        Meaning::Facing => game.board.facing as i32,
        Meaning::LastStep => game.board.last_step.map_or(0, |step| step as i32 + 1),
        Meaning::TimeLimit => game.board.settings.time_limit,
        Meaning::Commands => dials.commands,
        Meaning::CommandsStop => dials.commands_stop,
        Meaning::Speed => dials.speed,
        Meaning::Seed => (game.random.state() >> (32 * (first & 1))) as i32,
        Meaning::Input => stage.input_number,
        Meaning::InputSize => stage.input_size,

        Meaning::BoardSize(axis) => axis.of_size(game.board.size()),
        Meaning::Top(aspect)
        | Meaning::Under(aspect)
        | Meaning::Overlay(aspect)
        | Meaning::Vlayer(aspect)
        | Meaning::Pointed(aspect)
        | Meaning::PointedOverlay(aspect) => {
            cells::read(game, counter, aspect).map_or(-1, i32::from)
        }
        Meaning::OverlayMode => game.overlay_mode(),
        Meaning::View(axis) => axis.of(game.view()),
        Meaning::ViewportCorner(axis) => axis.of(game.viewport_on_screen().origin()),
        Meaning::ViewportSize(axis) => axis.of_size(game.viewport_on_screen().size()),
        Meaning::VlayerShape(axis) => axis.of_size(robotic.vlayer.shape),
        Meaning::VlayerSize => robotic.vlayer.size,

        Meaning::GlyphRow => {
            let (glyph, row) = glyphs::pointed_row(game);
            game.glyph_rows(glyph)[row].into()
        }
        Meaning::Pixel => {
            let (glyph, row, pixel) = glyphs::pointed_pixel(game);
            pixel.of(game.glyph_rows(glyph)[row]).into()
        }
        Meaning::CurrentColor(part) => game.palette_part(stored("current_color") as u8, part),
        Meaning::Palette(part) => game.palette_part(first as u8, part),

        Meaning::Function(function) => function.of(first, second, dials),
        Meaning::Multiplier => dials.multiplier,
        Meaning::Divider => dials.divider,
        Meaning::Circle => dials.circle,
        Meaning::Bit => stored("int") >> (stored("bit_place") & 15) & 1,

        Meaning::Fresh(code) => robotic.keyboard.fresh(code),
        Meaning::Held(code) => robotic.keyboard.holds(code, first).into(),
        Meaning::Released => robotic.keyboard.released,
        Meaning::LastKey if version.is_dos() => stage.last_key,
        Meaning::LastKey => robotic.keyboard.last_pressed,

        Meaning::Sprite(field) => field.read(robotic.sprites.get(first as u8), version),
        Meaning::SpriteNumber => robotic.sprites.chosen_as_read(version),
        Meaning::Collisions => robotic.sprites.collision_count as i32,
        Meaning::Collision => robotic.sprites.collision(first as u8),

        Meaning::Always(value) => value.into(),
        Meaning::FileOfRobot => first,
        Meaning::SmzxMode => dials.smzx_mode,
        Meaning::SmzxMessage => dials.smzx_message.into(),
        Meaning::Mouse(axis) => {
            axis.of(MOUSE) - axis.of(game.viewport_on_screen().origin()) + axis.of(game.view())
        }
        Meaning::Clock(dial) => dial.after(dials.milliseconds),
        _ => 0,
    }
}

/// At its reported position.
fn top_of(game: &Tick, robot: &Robot) -> Option<Layer> {
    game.board.place_within(game.reported_position(robot)).map(|place| game.board.top(place))
}

fn number_of(game: &Tick, name: &[u8]) -> Option<u8> {
    let cast = &game.board.cast;
    game.spend_on(cast.robots.len());
    match top_of(game, cast.robot(cast.first_named(name)?)?) {
        Some(top) if top.id.is_robot() => Some(top.param),
        _ => cast.numbers().skip(1).find(|&number| cast.is_named(number, name)),
    }
}
