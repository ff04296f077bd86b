//! Commands that change the look table, the colours of boxes, and the palette.

use crate::games::megazeux::look::{self, Group};
use crate::games::megazeux::robotic::picture::{BRIGHTEST, SHOWN_COLORS};
use crate::games::megazeux::robotic::placing::blend;
use crate::games::megazeux::robotic::prelude::*;
use crate::games::megazeux::robotic::strings;

const SIDES: Group = 3;
const DIRECTIONS: Group = 4;

/// Sets entries of the look table, or a box's colour. Any other line that comes here needs a file,
/// music or the original's menus, or is unused.
pub fn set_entries(game: &mut Tick, line: &Line) {
    let op = line.op();
    let place_from = |first: Op| Group::from(op.0 - first.0);
    let is_within = |first: Op, last: Op| (first.0..=last.0).contains(&op.0);
    // The first entry, how many, how far apart, and whether a colour is blended.
    let (first, count, stride, blends) = match op {
        Op::CHANGE_CHAR_ID => {
            (game.argument(line, 0).try_into().unwrap_or(Group::MAX), 1, 0, false)
        }
        Op::PLAYER_CHAR => (look::PLAYER, DIRECTIONS, 1, false),
        Op::PLAYER_CHAR_DIR | Op::CHANGE_THICK_ARROW | Op::CHANGE_THIN_ARROW => {
            let Some(direction) = game.direction(line, 0) else { return };
            let group = match op {
                Op::CHANGE_THICK_ARROW => look::THICK_ARROWS,
                Op::CHANGE_THIN_ARROW => look::THIN_ARROWS,
                _ => look::PLAYER,
            };
            (group + direction as Group, 1, 0, false)
        }
        Op::PLAYERCOLOR if game.player.invincible != 0 => {
            let old = game.player.true_color.unwrap_or(game.look.get(look::PLAYER_COLOR, 0));
            game.player.true_color = Some(blend(game.argument(line, 0), old));
            return;
        }
        Op::PLAYERCOLOR => (look::PLAYER_COLOR, 1, 0, true),
        Op::MISSILECOLOR => (look::MISSILE_COLOR, 1, 0, true),
        Op::BULLETCOLOR => (look::BULLET_COLORS, SIDES, 1, true),
        _ if is_within(Op::BULLETN, Op::BULLETW) => {
            (look::BULLET + place_from(Op::BULLETN), SIDES, DIRECTIONS, false)
        }
        _ if is_within(Op::PLAYER_BULLETN, Op::ENEMY_BULLETW) => {
            (look::BULLET + place_from(Op::PLAYER_BULLETN), 1, 0, false)
        }
        _ if is_within(Op::PLAYER_BULLETCOLOR, Op::ENEMY_BULLETCOLOR) => {
            (look::BULLET_COLORS + place_from(Op::PLAYER_BULLETCOLOR), 1, 0, false)
        }
        _ if is_within(Op::SCROLLBASE_COLOR, Op::SCROLLARROW_COLOR) => {
            let part = usize::from(place_from(Op::SCROLLBASE_COLOR));
            game.robotic.display.box_colors[part] = game.argument(line, 0) as u8;
            return;
        }
        _ => return,
    };
    let value = game.number(line.last());
    for entry in (0..count).map(|index| first + index * stride) {
        let byte = if blends { blend(value, game.look.get(entry, 0)) } else { value as u8 };
        game.look.set(entry, byte);
    }
}

pub fn set_color(game: &mut Tick, line: &Line) {
    let [entry, parts @ ..] = [0, 1, 2, 3].map(|place| game.argument(line, place));
    for (part, level) in (0..).zip(parts) {
        game.set_palette_part(entry as u8, part, level.clamp(0, BRIGHTEST));
    }
}

pub fn set_intensity(game: &mut Tick, line: &Line) {
    let entry = (line.op() == Op::INTENSITY).then(|| usize::from(game.argument(line, 0) as u8));
    let percent = game.number(line.last()).max(0);
    for (index, intensity) in game.robotic.display.intensities.iter_mut().enumerate() {
        if entry.is_none_or(|entry| entry == index) {
            *intensity = percent;
        }
    }
}

/// From a string. Any other name is a file's.
pub fn load_palette(game: &mut Tick, line: &Line) {
    let mut name = Text::new();
    if game.settings.version >= V290 && strings::is_name(game.text(&line[0], &mut name)) {
        let levels = text::cut(strings::read(game, &name).unwrap_or_default(), 3 * SHOWN_COLORS);
        let levels = levels[..levels.len() / 3 * 3].to_vec();
        for (index, level) in (0..).zip(levels) {
            game.set_palette_part(index / 3, index % 3, level.into());
        }
    }
}
