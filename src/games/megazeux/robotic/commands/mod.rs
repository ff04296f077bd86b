//! What each command does. The shortest rules are here, and the rest in a file for each family.

mod arithmetic;
mod blocks;
mod board;
mod conditions;
mod flow;
mod itself;
mod looks;
mod moving;
mod overlay;
mod travel;
mod view;
mod weapons;

pub use blocks::cells;
pub use conditions::{
    Comparison, condition_reads_survey, is_true_of_condition, is_true_of_numbers, key_of_condition,
};

use super::counters::{Change, Item};
use super::directions::value_of;
use super::picture::glyphs;
use super::placing::blend;
use super::prelude::*;
use super::stage::{CENTRED, FULL_VOLUME, LAST_ROW, Volume};
use super::{prefixes, windows};
use crate::games::megazeux::board::{OverlayMode, SCREEN};
use crate::games::megazeux::elements::potion;

/// Of `mod fade in` and `mod fade out`.
const FADE_RATE: i32 = 8;
/// A sound is kept until the tick is over, so it costs more than a line.
const STEPS_PER_SOUND: usize = 256;

/// The commands that programs spend their time in.
#[inline(always)]
pub fn carry_out(game: &mut Tick, line: &Line) -> Flow {
    match line.op() {
        Op::LABEL | Op::ZAPPED_LABEL => flow::label(game),
        Op::GOTO => game.jump(&line[0]),
        Op::SET => arithmetic::assign(game, line, Change::Set),
        Op::INC => arithmetic::assign(game, line, Change::Add),
        Op::DEC => arithmetic::assign(game, line, Change::Subtract),
        Op::IF_COUNTER => conditions::compare(game, line),
        Op::IF_CONDITION | Op::IF_NOT_CONDITION => conditions::condition(game, line),
        Op::GO if !game.is_global() => moving::go(game, line),
        _ => carry_out_others(game, line),
    }
}

#[inline(never)]
fn carry_out_others(game: &mut Tick, line: &Line) -> Flow {
    let op = line.op();
    match op {
        // Flow
        Op::END => return flow::end(game),
        Op::WAIT => return flow::wait(game, line),
        Op::CYCLE => {
            game.me_mut().cycle = game.argument(line, 0);
            return Flow::Yield;
        }
        Op::COMMENT => flow::comment(game, line),
        Op::ZAP | Op::RESTORE => flow::zap_or_restore(game, line),
        Op::LOCKSELF | Op::UNLOCKSELF => game.me_mut().is_locked = op == Op::LOCKSELF,
        Op::LOOP_START => game.me_mut().loopcount = 0,
        Op::LOOP => flow::repeat(game, line),
        Op::ABORT_LOOP => flow::abort_loop(game, line),
        Op::SEND | Op::SEND_XY | Op::SEND_DIR_OF_PLAYER => flow::send(game, line),
        Op::REL_SELF | Op::REL_SELF_FIRST | Op::REL_SELF_LAST => return prefixes::set(game, op),
        Op::REL_PLAYER | Op::REL_PLAYER_FIRST | Op::REL_PLAYER_LAST => {
            return prefixes::set(game, op);
        }
        Op::REL_COUNTERS | Op::REL_COUNTERS_FIRST | Op::REL_COUNTERS_LAST => {
            return prefixes::set(game, op);
        }

        // Counters and items
        Op::SET_RANDOM => arithmetic::at_random(game, line, Change::Set),
        Op::INC_RANDOM => arithmetic::at_random(game, line, Change::Add),
        Op::DEC_RANDOM => arithmetic::at_random(game, line, Change::Subtract),
        Op::DOUBLE => arithmetic::by(game, line, Change::Multiply, 2),
        Op::HALF => arithmetic::by(game, line, Change::Divide, 2),
        Op::MULTIPLY => arithmetic::by(game, line, Change::Multiply, game.argument(line, 1)),
        Op::DIVIDE => arithmetic::by(game, line, Change::Divide, game.argument(line, 1)),
        Op::MODULO => arithmetic::by(game, line, Change::Modulo, game.argument(line, 1)),
        Op::GIVE | Op::TAKE | Op::TAKE_OR | Op::TRADE => return arithmetic::trade(game, line),
        Op::GIVEKEY | Op::GIVEKEY_OR | Op::TAKEKEY | Op::TAKEKEY_OR => {
            return arithmetic::hand_key(game, line);
        }
        Op::ENDLIFE => Item::Health.change(game, Change::Set, 0),
        Op::ENDGAME => {
            Item::Lives.change(game, Change::Set, 0);
            Item::Health.change(game, Change::Set, 0);
        }
        Op::FILLHEALTH => Item::Health.change(game, Change::Set, game.settings.health_limit),
        Op::SET_MAXHEALTH => {
            game.settings.health_limit = game.argument(line, 0);
            Item::Health.change(game, Change::Add, 0);
        }
        Op::BLIND => game.player.blind = game.argument(line, 0),
        Op::FIREWALKER => game.player.firewalker = game.argument(line, 0),
        Op::FREEZETIME => game.player.freeze_time = game.argument(line, 0),
        Op::SLOWTIME => game.player.slow_time = game.argument(line, 0),
        Op::WIND => game.player.wind = game.argument(line, 0),

        // Tests
        Op::IF_ANY | Op::IF_NO => return conditions::any(game, line),
        Op::IF_THING_XY => return conditions::thing_at(game, line),
        Op::IF_DIR_OF_PLAYER => return conditions::thing_by_player(game, line),
        Op::IF_PLAYER_XY => {
            return game.jump_if(game.fitted_place(line, 0) == game.player.place, line);
        }
        Op::IF_STRING | Op::IF_STRING_NOT | Op::IF_FIRST_STRING | Op::IF_STRING_MATCHES => {
            let holds = conditions::input(game, line);
            return game.jump_if(holds, line);
        }

        // The robot itself
        Op::CHAR => game.me_mut().glyph = game.argument(line, 0) as u8,
        Op::DIE | Op::DIE_ITEM | Op::EXPLODE => return itself::die(game, line),
        Op::DUPLICATE_XY => itself::duplicate_at(game, line),
        Op::COPYROBOT_NAMED | Op::COPYROBOT_XY | Op::COPYROBOT_DIR => {
            return itself::copy_robot(game, line);
        }
        Op::SHOOT | Op::SHOOTMISSILE | Op::SHOOTSEEKER | Op::SPITFIRE => {
            return weapons::shoot(game, line);
        }

        // The board
        Op::PUT_XY => return board::put_at(game, line),
        Op::PUT_DIR_OF_PLAYER => board::put_by_player(game, line),
        Op::MOVE_ALL => return board::move_all(game, line),
        Op::AVALANCHE => {
            game.spend(game.board.size().area() as usize / 4);
            potion::avalanche(game);
        }
        Op::CHANGE => board::change(game, line),
        Op::COPY_XY | Op::COPY_BLOCK | Op::COPY_OVERLAY_BLOCK => return blocks::copy(game, line),

        // The player, and other boards
        Op::MOVE_PLAYER | Op::MOVE_PLAYER_OR => return travel::walk_player(game, line),
        Op::PUT_PLAYER_XY | Op::PUT_PLAYER_DIR => return travel::put_player(game, line),
        Op::LOCKPLAYER | Op::UNLOCKPLAYER => {
            let (it, locks) = (&mut game.board.settings, op == Op::LOCKPLAYER);
            (it.lock_north_south, it.lock_east_west, it.lock_attack) = (locks, locks, locks);
        }
        Op::LOCKPLAYER_NS => game.board.settings.lock_north_south = true,
        Op::LOCKPLAYER_EW => game.board.settings.lock_east_west = true,
        Op::LOCKPLAYER_ATTACK => game.board.settings.lock_attack = true,
        Op::TELEPORT => return travel::teleport(game, line),
        Op::SAVE_POSITION | Op::SAVE_POSITION_N => travel::save_position(game, line),
        Op::RESTORE_POSITION | Op::RESTORE_POSITION_N | Op::RESTORE_POSITION_DUPLICATE => {
            return travel::restore_position(game, line, false);
        }
        Op::EXCHANGE_POSITION | Op::EXCHANGE_POSITION_N | Op::EXCHANGE_POSITION_DUPLICATE => {
            return travel::restore_position(game, line, true);
        }
        Op::BOARD_EXIT | Op::BOARD_NO_EXIT => travel::set_exit(game, line),

        // The message line, boxes and typed input
        Op::MESSAGE => windows::set_message(game, line),
        Op::CLEAR_MESSAGE => game.board.banner.timer = 0,
        Op::MESSAGE_ROW => game.board.stage.message_row = game.argument(line, 0).clamp(0, LAST_ROW),
        Op::MESSAGE_COLUMN => {
            game.board.stage.message_column = game.argument(line, 0).clamp(0, SCREEN.width - 1);
        }
        Op::CENTER_MESSAGE => game.board.stage.message_column = CENTRED,
        Op::ENABLE_MESSAGE_EDGE | Op::DISABLE_MESSAGE_EDGE => {
            game.robotic.display.has_message_edge = op == Op::ENABLE_MESSAGE_EDGE;
        }
        Op::BOX_TEXT | Op::BOX_COLORED | Op::BOX_CENTERED | Op::BOX_OPTION | Op::BOX_OPTION_IF => {
            return windows::open_box(game);
        }
        Op::ASK => return windows::ask(game, line),
        Op::INPUT_STRING => windows::prompt(game, line),
        Op::CLIP_INPUT => windows::clip_input(game),

        // Sound and music
        Op::SFX => {
            game.spend(STEPS_PER_SOUND);
            let number = game.argument(line, 0) as u16;
            game.play_number(number);
        }
        Op::VOLUME | Op::VOLUME_TEXT => {
            let (level, volume) = (volume_in(game, line), &mut game.board.stage.volume);
            (volume.level, volume.target) = (level, level);
        }
        Op::MOD_FADE_OUT => {
            let volume = &mut game.board.stage.volume;
            (volume.target, volume.rate) = (0, -FADE_RATE);
        }
        Op::MOD_FADE_IN => {
            game.board.stage.volume = Volume { level: 0, target: FULL_VOLUME, rate: FADE_RATE };
        }
        Op::MOD_FADE_TO => fade_volume(game, line),
        Op::WAIT_MOD_FADE if game.board.stage.volume.level != game.board.stage.volume.target => {
            return Flow::End;
        }

        // The overlay, the view, glyphs and the palette
        Op::OVERLAY_ON => overlay::set_mode(game, OverlayMode::Scrolling),
        Op::OVERLAY_STATIC => overlay::set_mode(game, OverlayMode::Fixed),
        Op::OVERLAY_TRANSPARENT => overlay::set_mode(game, OverlayMode::Hidden),
        Op::PUT_OVERLAY => overlay::put(game, line),
        Op::WRITE_OVERLAY => overlay::write(game, line),
        Op::CHANGE_OVERLAY | Op::CHANGE_OVERLAY_COLOR => overlay::change(game, line),
        Op::SCROLLVIEW_DIR => view::scroll(game, line),
        Op::SCROLLVIEW_POSITION => view::scroll_to(game, line),
        Op::RESETVIEW => game.board.stage.scroll_offset = Point::default(),
        Op::LOCKSCROLL | Op::UNLOCKSCROLL => view::lock(game, op == Op::LOCKSCROLL),
        Op::VIEWPORT => view::move_viewport(game, line),
        Op::VIEWPORT_SIZE => view::size_viewport(game, line),
        Op::SET_EDGE_COLOR => {
            let old = game.robotic.display.edge_color as u8;
            game.robotic.display.edge_color = blend(game.argument(line, 0), old).into();
        }
        Op::CHAR_EDIT | Op::COPY_CHAR | Op::SCROLL_CHAR | Op::FLIP_CHAR => glyphs::edit(game, line),
        Op::LOAD_CHAR_SET => glyphs::load(game, line),
        Op::SET_COLOR => looks::set_color(game, line),
        Op::INTENSITY_ALL | Op::INTENSITY => looks::set_intensity(game, line),
        Op::COLOR_FADE_OUT | Op::COLOR_FADE_IN => {
            game.robotic.display.is_faded = op == Op::COLOR_FADE_OUT;
        }
        Op::LOAD_PALETTE => looks::load_palette(game, line),

        _ if game.is_global() => looks::set_entries(game, line),
        _ => return carry_out_on_board(game, line),
    }
    Flow::Next
}

/// The commands that do nothing at all for the global robot.
fn carry_out_on_board(game: &mut Tick, line: &Line) -> Flow {
    let (op, here) = (line.op(), game.here());
    match op {
        Op::SLASH | Op::PERSISTENT_GO => return moving::follow_route(game, line),
        Op::TRY => return moving::attempt(game, line),
        Op::WALK => game.me_mut().walk = game.direction(line, 0).map_or(0, value_of),
        Op::GOTOXY => return moving::go_to(game, line),
        Op::SEND_DIR => flow::send(game, line),

        Op::IF_THING_DIR | Op::IF_NOT_THING_DIR => return conditions::thing_beside(game, line),
        Op::IF_AT => return game.jump_if(game.fitted(line, 0) == game.run.origin, line),
        Op::IF_ALIGNEDROBOT => conditions::aligned_robot(game, line),

        Op::COLOR => game.recolor(here, blend(game.argument(line, 0), game.board.color(here))),
        Op::BECOME_PUSHABLE => game.rewrite(here, game.board.top(here).with_id(Id::PUSHABLE_ROBOT)),
        Op::BECOME_NONPUSHABLE => game.rewrite(here, game.board.top(here).with_id(Id::ROBOT)),
        Op::BECOME_LAVAWALKER => game.me_mut().lava_walk = 1,
        Op::BECOME_NONLAVAWALKER => game.me_mut().lava_walk = 0,
        Op::BECOME => itself::turn_into(game, line),
        Op::DUPLICATE_DIR => _ = game.beside(line, 0).map(|place| itself::duplicate(game, place)),

        Op::LAZERWALL => weapons::beam(game, line),
        Op::LAYBOMB | Op::LAYBOMB_HIGH => weapons::lay_bomb(game, line),

        Op::PUT_DIR => board::put_beside(game, line),
        Op::COPY_DIR => board::copy_beside(game, line),
        Op::SWITCH => board::switch(game, line),
        Op::PUSH => board::push(game, line),
        Op::OPEN => board::open(game, line),
        Op::ROTATECW | Op::ROTATECCW => board::rotate(game, op == Op::ROTATECW),
        _ => looks::set_entries(game, line),
    }
    Flow::Next
}

fn volume_in(game: &Tick, line: &Line) -> i32 {
    let level = game.argument(line, 0);
    if game.settings.version.is_dos() { level & FULL_VOLUME } else { level.clamp(0, FULL_VOLUME) }
}

fn fade_volume(game: &mut Tick, line: &Line) {
    let (target, speed) = (volume_in(game, line), game.argument(line, 1).saturating_abs().max(1));
    let volume = &mut game.board.stage.volume;
    volume.rate = speed * (target - volume.level).signum();
    // QUIRK(a_fade_to_the_present_volume_never_ends): the target becomes 0, so `wait mod fade`
    // holds for ever. Evidence: the recordings sound-volume.
    volume.target = if volume.rate == 0 { 0 } else { target };
}
