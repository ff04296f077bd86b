//! What each element does when it is touched.

use super::travel;
use crate::games::zzt::elements::{bomb, item, key, object, scroll, slime, terrain, transporter};
use crate::games::zzt::prelude::*;

/// A touch counts as stat 0's, in the keyboard's direction, whoever makes it.
pub fn touch(game: &mut Tick, pos: Pos) {
    let step = game.keyboard.direction;
    match game.id(pos) {
        Id::AMMO => item::take_ammo(game, pos),
        Id::GEM => item::take_gem(game, pos),
        Id::TORCH => item::take_torch(game, pos),
        Id::ENERGIZER => item::take_energizer(game, pos),
        Id::KEY => key::take(game, pos),
        Id::DOOR => key::open_door(game, pos),
        Id::FOREST => terrain::touch_forest(game, pos),
        Id::FAKE => terrain::touch_fake(game),
        Id::WATER => terrain::touch_water(game),
        Id::INVISIBLE => terrain::touch_invisible(game, pos),
        Id::BOULDER | Id::SLIDER_NS | Id::SLIDER_EW => {
            game.push(pos, step, why!("The player pushed {step}"));
            game.play(Sound::Push);
        }
        Id::LION | Id::TIGER | Id::BEAR | Id::RUFFIAN => game.attack(PLAYER, pos),
        Id::HEAD | Id::SEGMENT | Id::BULLET | Id::STAR => game.attack(PLAYER, pos),
        Id::SLIME => slime::touch(game, pos),
        Id::OBJECT => object::notify(game, pos, b"TOUCH", why!("The player touched it")),
        Id::SCROLL => scroll::touch(game, pos),
        Id::BOMB => bomb::touch(game, pos),
        Id::TRANSPORTER => {
            transporter::carry(game, pos, step);
            game.keyboard.direction = Step::IDLE;
        }
        Id::PASSAGE => travel::take_passage(game, pos),
        Id::EDGE => travel::cross_edge(game),
        _ => {}
    }
}
