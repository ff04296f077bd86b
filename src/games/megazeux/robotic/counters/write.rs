//! What a write to each built-in counter does.

use super::read::{local, of_robot};
use super::table::Axis;
use super::{BuiltIn, Change, Meaning, cells};
use crate::games::megazeux::robotic::picture::glyphs;
use crate::games::megazeux::robotic::prelude::*;
use crate::ruleset::Xorshift;

const SPEEDS: std::ops::RangeInclusive<i32> = 1..=16;

pub fn write(game: &mut Tick, counter: &BuiltIn, name: &[u8], number: u8, value: i32) {
    let robot = &mut game.board.cast.robots[usize::from(number)];
    match counter.meaning {
        Meaning::FirstLocal => robot.locals[0] = value,
        Meaning::Local => robot.locals[local(counter.number())] = value,
        Meaning::Loopcount => robot.loopcount = value,
        Meaning::BulletType => robot.bullet_type = value as u8,
        Meaning::LavaWalk => robot.lava_walk = value as u8,
        Meaning::GoopWalk => robot.goop_walk = value as u8,
        _ => write_others(game, counter, name, value),
    }
}

#[inline(never)]
fn write_others(game: &mut Tick, counter: &BuiltIn, name: &[u8], value: i32) {
    let (first, version, is_odd) = (counter.number(), game.settings.version, value & 1 == 1);
    let MegaZeux { robotic, board, random, .. } = &mut **game;
    let dials = &mut robotic.dials;
    match counter.meaning {
        Meaning::OfRobot => {
            if let Some((number, name)) = of_robot(game, counter, name) {
                game.change_named(name, number, Change::Set, value);
            }
        }

        Meaning::Facing => board.facing = Direction::ALL[value.clamp(0, 3) as usize],
        Meaning::LastStep => {
            board.last_step = Direction::from_number((value.clamp(0, 4) - 1) as u8);
        }
        Meaning::TimeLimit => board.settings.time_limit = value.clamp(0, i16::MAX.into()),
        Meaning::Commands => dials.commands = value,
        Meaning::CommandsStop => dials.commands_stop = value,
        Meaning::Speed if SPEEDS.contains(&value) => dials.speed = value,
        Meaning::EngineMessages => dials.has_engine_messages = is_odd,
        Meaning::SpaceShoots => dials.space_shoots = is_odd,
        Meaning::Seed => {
            let shift = 32 * (first & 1);
            let other_half = random.state() & !(u64::from(u32::MAX) << shift);
            *random = Xorshift::new(other_half | u64::from(value as u32) << shift);
        }
        Meaning::Input => {
            let mut digits = Text::new();
            text::push_decimal(&mut digits, value);
            (board.stage.input_number, board.stage.input_text) = (value, digits.to_vec());
        }
        Meaning::InputSize => board.stage.input_size = value,
        Meaning::ExitGame if value != 0 => game.stop("ended the game with exit_game"),

        Meaning::Top(aspect)
        | Meaning::Under(aspect)
        | Meaning::Vlayer(aspect)
        | Meaning::Pointed(aspect) => _ = cells::write(game, counter, aspect, value as u8),
        Meaning::VlayerShape(axis) => {
            let cells = robotic.vlayer.reshape(matches!(axis, Axis::X), value, version >= V291);
            game.spend_on(cells);
        }
        Meaning::VlayerSize => robotic.vlayer.resize(value),

        Meaning::GlyphRow => {
            let (glyph, row) = glyphs::pointed_row(game);
            game.glyph_rows_mut(glyph)[row] = value as u8;
        }
        Meaning::Pixel => {
            let (glyph, row, pixel) = glyphs::pointed_pixel(game);
            let row = &mut game.glyph_rows_mut(glyph)[row];
            match value {
                0 | 1 => *row = pixel.with(*row, value as u8),
                2 => *row = pixel.cycled(*row),
                _ => {}
            }
        }
        Meaning::CurrentColor(part) => {
            let entry = robotic.counters.get(b"current_color") as u8;
            game.set_palette_part(entry, part, value);
        }
        Meaning::Palette(part) => game.set_palette_part(first as u8, part, value),

        Meaning::Multiplier => dials.multiplier = value,
        Meaning::Divider => dials.divider = value,
        Meaning::Circle => dials.circle = value,
        // Even a 1 clears the bit, against the help file.
        Meaning::Bit => {
            let int = robotic.counters.get(b"int");
            let bit = 1 << (robotic.counters.get(b"bit_place") & 15);
            let int = if value & 2 != 0 { int ^ bit } else { int & !bit };
            game.change_stored(b"int", Change::Set, int);
        }

        Meaning::LastKey if version.is_dos() => board.stage.last_key = value.clamp(0, 255),
        Meaning::LastKey => robotic.keyboard.last_pressed = value,

        Meaning::Sprite(field) => field.write(game, first as u8, value),
        Meaning::SpriteNumber => {
            robotic.sprites.chosen = if version < V292 { value & 255 } else { value };
        }
        Meaning::SpriteOrder => robotic.sprites.are_drawn_by_height = is_odd,

        Meaning::SmzxMode => dials.smzx_mode = value.rem_euclid(4),
        Meaning::SmzxMessage => dials.smzx_message = value != 0,
        _ => {}
    }
}
