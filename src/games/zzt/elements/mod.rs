//! One element in each file, and which of them answers to a turn or a touch.
//!
//! The Solid, Normal and Breakable Walls do nothing, and have only their rows in `id.rs`.

mod ammo;
mod bear;
mod blink_wall;
mod board_edge;
pub mod bomb;
mod boulder;
mod bullet;
mod centipede_head;
mod centipede_segment;
pub mod conveyor;
mod door;
pub mod duplicator;
pub mod energizer;
mod fake;
mod forest;
mod gem;
mod invisible;
mod key;
pub mod line;
mod lion;
mod message_timer;
mod monitor;
mod object;
mod passage;
pub mod pusher;
mod ricochet;
mod ruffian;
mod scroll;
mod shark;
pub mod slider;
mod slime;
pub mod spinning_gun;
pub mod star;
pub mod text;
mod tiger;
pub mod torch;
pub mod transporter;
mod water;

use super::player;
use super::prelude::*;
use crate::rules::Event;

type Turn = fn(&mut Tick, Slot);

static TURNS: [Turn; 1 << u8::BITS] = {
    let mut turns = [turn_of(Id::EMPTY); _];
    let mut id = 0;
    while id < Id::UNKNOWN.0 {
        turns[id as usize] = turn_of(Id(id));
        id += 1;
    }
    turns
};

/// A stat acts as whatever element its cell holds now.
#[inline]
pub fn take_turn(game: &mut Tick, slot: Slot) {
    TURNS[usize::from(game.id(game[slot].pos).0)](game, slot);
}

const fn turn_of(id: Id) -> Turn {
    match id {
        Id::BEAR => bear::tick,
        Id::BLINK_WALL => blink_wall::tick,
        Id::BOMB => bomb::tick,
        Id::BULLET => bullet::tick,
        Id::CLOCKWISE | Id::COUNTER => conveyor::tick,
        Id::DUPLICATOR => duplicator::tick,
        Id::HEAD => centipede_head::tick,
        Id::LION => lion::tick,
        Id::MESSAGE_TIMER => message_timer::tick,
        Id::MONITOR => monitor::tick,
        Id::OBJECT => object::tick,
        Id::PLAYER => player::tick,
        Id::PUSHER => pusher::tick,
        Id::RUFFIAN => ruffian::tick,
        Id::SCROLL => scroll::tick,
        Id::SEGMENT => centipede_segment::tick,
        Id::SHARK => shark::tick,
        Id::SLIME => slime::tick,
        Id::SPINNING_GUN => spinning_gun::tick,
        Id::STAR => star::tick,
        Id::TIGER => tiger::tick,
        Id::TRANSPORTER => transporter::tick,
        _ => |_, _| {},
    }
}

/// A touch counts as stat 0's, in the keyboard's direction, whoever makes it.
pub fn touch(game: &mut Tick, pos: Pos) {
    let Some(pos) = game.raise(Event::Touch, pos, None) else { return };
    match game.id(pos) {
        Id::AMMO => ammo::touch(game, pos),
        Id::BOMB => bomb::touch(game, pos),
        Id::DOOR => door::touch(game, pos),
        Id::EDGE => board_edge::touch(game),
        Id::ENERGIZER => energizer::touch(game, pos),
        Id::FAKE => fake::touch(game),
        Id::FOREST => forest::touch(game, pos),
        Id::GEM => gem::touch(game, pos),
        Id::INVISIBLE => invisible::touch(game, pos),
        Id::KEY => key::touch(game, pos),
        Id::OBJECT => object::notify(game, pos, b"TOUCH", Cause::Touched),
        Id::PASSAGE => passage::touch(game, pos),
        Id::SCROLL => scroll::touch(game, pos),
        Id::SLIME => slime::touch(game, pos),
        Id::TORCH => torch::touch(game, pos),
        Id::TRANSPORTER => transporter::touch(game, pos),
        Id::WATER => water::touch(game),
        Id::LION | Id::TIGER | Id::BEAR | Id::RUFFIAN => game.attack(PLAYER, pos),
        Id::HEAD | Id::SEGMENT | Id::BULLET | Id::STAR => game.attack(PLAYER, pos),
        _ if matches!(game.at(pos).model, Id::BOULDER | Id::SLIDER_NS | Id::SLIDER_EW) => {
            boulder::touch(game, pos)
        }
        _ => {}
    }
}
