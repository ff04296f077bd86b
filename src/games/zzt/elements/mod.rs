//! One element, or one family, in each file.

mod bear;
mod blink_wall;
pub mod bomb;
mod bullet;
mod centipede;
pub mod conveyor;
pub mod duplicator;
pub mod gun;
pub mod item;
pub mod key;
pub mod line;
mod lion;
pub mod object;
pub mod pusher;
mod ruffian;
pub mod scroll;
pub mod slime;
pub mod star;
pub mod terrain;
pub mod transporter;

use super::actions;
use super::player::{self, Command};
use super::prelude::*;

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
        Id::MESSAGE_TIMER => actions::run_timer,
        Id::MONITOR => monitor,
        Id::PLAYER => player::tick,
        Id::SCROLL => scroll::tick,
        Id::DUPLICATOR => duplicator::tick,
        Id::BOMB => bomb::tick,
        Id::STAR => star::tick,
        Id::CLOCKWISE | Id::COUNTER => conveyor::tick,
        Id::BULLET => bullet::tick,
        Id::BLINK_WALL => blink_wall::tick,
        Id::TRANSPORTER => transporter::tick,
        Id::BEAR => bear::tick,
        Id::RUFFIAN => ruffian::tick,
        Id::OBJECT => object::tick,
        Id::SLIME => slime::tick,
        Id::SHARK => lion::tick_shark,
        Id::SPINNING_GUN => gun::tick,
        Id::PUSHER => pusher::tick,
        Id::LION => lion::tick,
        Id::TIGER => gun::tick_tiger,
        Id::HEAD => centipede::tick_head,
        Id::SEGMENT => centipede::tick_segment,
        _ => |_, _| {},
    }
}

/// The Monitor stands in for the player on the title screen, where P means Play.
fn monitor(game: &mut Tick, _: Slot) {
    if game.keyboard.command == Some(Command::Pause) {
        game.halt("a Monitor saw the P key, which makes ZZT leave the game");
    }
}
