//! The player's turn, which every clone takes too.

mod keyboard;
mod pause;

pub use keyboard::{Command, KEYS, Keyboard};
pub use pause::wait_for_step;

use super::actions::{HURT, Hint, Owner, USUAL};
use super::elements::{energizer, torch, touch};
use super::inventory;
use super::prelude::*;
use super::tick::{MINUTE, SECOND};
use crate::ruleset::EventKind;

const FACE: u8 = 2;
const HOLLOW_FACE: u8 = 1;
const GAME_OVER_DURATION: u16 = 32000;
const WARNING_SECONDS: i16 = 10;

/// What the player and all clones share, and no saved game holds.
#[derive(Clone)]
pub struct Player {
    pub glyph: u8,
    /// Where the space bar shoots.
    pub facing: Step,
    /// Stays set even if a script gives health back.
    pub has_died: bool,
    pub hints_shown: [bool; Hint::COUNT],
}

impl Default for Player {
    fn default() -> Self {
        Self { glyph: FACE, facing: Step::IDLE, has_died: false, hints_shown: Default::default() }
    }
}

pub fn tick(game: &mut Tick, own: Slot) {
    update_appearance(game, own);
    if game.inventory.health <= 0 {
        end_game(game);
    }
    if game.keyboard.shift || game.keyboard.command == Some(Command::Shoot) {
        shoot(game, own);
    } else if !game.keyboard.direction.is_idle() {
        walk(game, own);
    }
    match game.keyboard.command {
        Some(Command::Torch) => torch::light(game, game[own].pos),
        Some(Command::Pause) if game.inventory.health > 0 => {
            game.pause();
            game.announce(EventKind::Change, Fact::Paused);
        }
        _ => {}
    }
    torch::burn(game, game[own].pos);
    energizer::drain(game, game[own].pos);
    count_time(game);
}

fn update_appearance(game: &mut Tick, own: Slot) {
    let pos = game[own].pos;
    let (glyph, color) = if game.inventory.is_energized() {
        let paper = if game.counter % 2 == 1 { color::BLACK } else { (game.counter % 7 + 1) as u8 };
        (if game.player.glyph == FACE { HOLLOW_FACE } else { FACE }, color::on(color::WHITE, paper))
    } else {
        (FACE, Tile::PLAYER.color)
    };
    if (glyph, color) != (game.player.glyph, game.board.tile(pos).color) {
        game.player.glyph = glyph;
        game.board.set_color(pos, color);
        game.redraw(pos);
    }
}

/// The board goes on running.
fn end_game(game: &mut Tick) {
    game.keyboard.direction = Step::IDLE;
    game.keyboard.shift = false;
    if !game.is_flashing() {
        game.flash(GAME_OVER_DURATION, &[b" Game over  -  Press ESCAPE"]);
    }
    game.player.has_died = true;
}

fn shoot(game: &mut Tick, own: Slot) {
    if game.keyboard.shift && !game.keyboard.direction.is_idle() {
        game.player.facing = game.keyboard.direction;
    }
    let (pos, facing, limit) = (game[own].pos, game.player.facing, game.board.info.max_shots);
    if facing.is_idle() {
        game.refuse(pos, Fact::NotFacing);
    } else if limit == 0 {
        game.refuse(pos, Fact::ShotsForbidden);
        game.hint(Hint::NoShooting);
    } else if game.inventory.ammo == 0 {
        game.refuse(pos, Fact::NoAmmo);
        game.hint(Hint::NoAmmo);
    } else if shots_in_flight(game) >= limit.into() {
        game.refuse(pos, Fact::TooManyShots { limit });
    } else if game.shoot(Id::BULLET, pos, facing, Owner::Player, Cause::PlayerShot { step: facing })
    {
        inventory::add(&mut game.inventory.ammo, -1);
        game.keyboard.direction = Step::IDLE;
        game.play(Sound::Shot);
    }
}

fn shots_in_flight(game: &Tick) -> usize {
    let is_shot = |stat: &&Stat| stat.p1 == Owner::Player as u8 && game.id(stat.pos) == Id::BULLET;
    game.board.stats.live().iter().filter(is_shot).count()
}

fn walk(game: &mut Tick, own: Slot) {
    game.player.facing = game.keyboard.direction;
    touch(game, game[own].pos + game.keyboard.direction);
    let (pos, step) = (game[own].pos, game.keyboard.direction);
    if step.is_idle() {
        return;
    }
    let ahead = game.id(pos + step);
    if !game.nature(ahead).is_walkable {
        game.routine(pos, Fact::InTheWay { cause: Cause::KeyHeld { step }, obstacle: ahead });
    } else if own == PLAYER {
        game.move_stat(PLAYER, pos + step, Cause::KeyHeld { step });
    } else {
        // QUIRK(clone_moves_the_real_player): a clone's step is given to stat 0, which jumps to
        // the clone's side. Evidence: elements/player-clones.
        game.move_stat(PLAYER, pos + step, Cause::CloneStepped { clone: pos, step });
    }
}

fn count_time(game: &mut Tick) {
    let limit = game.board.info.time_limit;
    if limit <= 0 || game.inventory.health <= 0 {
        return;
    }
    let elapsed = (game.clock + MINUTE).wrapping_sub(game.inventory.board_clock) % MINUTE;
    if elapsed < SECOND {
        return;
    }
    game.inventory.board_clock = game.clock;
    inventory::add(&mut game.inventory.board_seconds, 1);
    if game.inventory.board_seconds == limit - WARNING_SECONDS {
        game.flash(USUAL, &[b"Running out of time!"]);
        game.play(Sound::TimeLow);
    } else if game.inventory.board_seconds > limit {
        game.hurt(HURT, Cause::TimeUp { limit });
    }
}
