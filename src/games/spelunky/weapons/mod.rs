//! The weapons: items that the player uses, and cannot throw.

pub mod bow;
mod gun;
pub mod machete;
pub mod mattock;
pub mod pistol;
pub mod sceptre;
pub mod shotgun;
pub mod teleporter;
pub mod web_cannon;

use super::items::item::{self, POINTING};
use super::player::{Key, SAFETY};
use super::prelude::*;

/// One that has a swing, in which its parts are drawn and it is not.
const SWUNG: Spec = Spec {
    draw: |brush, weapon| {
        if !(weapon.is_held && brush.player.is_whipping) {
            item::draw(brush, weapon, weapon.spec().art.facing(weapon.facing));
        }
    },
    ..POINTING
};

pub fn use_or_put_down(game: &mut Tick, slot: Slot, wield: fn(&mut Tick)) {
    if !game.player.is_crouched() {
        wield(game);
    } else if game.player.buttons().held(Key::Down) {
        game.empty_hands();
        game.player.remembered = None;
        let weapon = &mut game.objects[slot];
        weapon.safety = SAFETY;
        weapon.launch((game.player.facing.by(8.0) + game.player.vx) * 0.4, 0.5);
        game.log.tell(weapon, Feat::PutDown);
    }
}

/// Tells whether a weapon can shoot now, and if so starts the wait for the next shot.
fn discharge(game: &mut Tick, weapon: Kind) -> bool {
    let steps = game.player.reload;
    if steps > 0 {
        game.log.tell_of_player(Refusal::Reloading { steps });
        return false;
    }
    game.player.reload = game.numbers.of_kind(weapon, Reload) as i32;
    game.log.tell_of_player(Feat::Fired { weapon, steps: game.player.reload });
    game.play(Sound::Shot);
    true
}
