//! Equipment: items that vanish as the player lifts them, and are his from then on.

pub mod cape;
pub mod compass;
pub mod gloves;
pub mod jetpack;
pub mod mitt;
pub mod parachute;
pub mod paste;
pub mod spectacles;
pub mod spike_shoes;
pub mod spring_shoes;
pub mod udjat_eye;

use super::items::item::ITEM;
use super::prelude::*;

const EQUIPMENT: Spec =
    Spec { body: [-6, -6, 5, 5], place_in_cell: (8, 10), lifted: Some(put_on), radius: 6, ..ITEM };

fn put_on(game: &mut Tick, item: &mut Object) {
    game.log.tell(item, Feat::PutOn);
    game.destroy(item);
    game.play(Sound::Lift);
    if let Some(other) = game.stock.equip(item.kind) {
        let dropped = game.toss(other, game.player.middle(), 0.0, -1.0);
        game.log.tell(&dropped, Feat::TakenOff { instead: item.kind });
    }
}
