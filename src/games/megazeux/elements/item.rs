//! What the player picks up, and the Lock.

use super::{bomb, potion};
use crate::games::megazeux::output::Message;
use crate::games::megazeux::player::{gain, heal};
use crate::games::megazeux::prelude::*;

/// Of Health and Ammo.
pub const AMOUNT: Part = Part::byte("amount", "Amount");
pub const POUCH_GEMS: Part = Part::number("gems", "Gems, in fives", 0..=3);
pub const POUCH_COINS: Part = Part::number("coins", "Coins, in fives", 4..=7);

/// Gives whether the player takes it away, or nothing if it is no item.
pub fn touch(game: &mut Tick, here: Place, Layer { id, color, param }: Layer) -> Option<bool> {
    match id {
        Id::Gem | Id::MagicGem => {
            game.play(if id == Id::Gem { Sound::Gem } else { Sound::MagicGem });
            gain(&mut game.player.gems, 1);
            gain(&mut game.player.score, 1);
            if id == Id::MagicGem {
                heal(game, 1);
            }
        }
        Id::Health => {
            game.play(Sound::Health);
            heal(game, param);
        }
        Id::Ring | Id::Potion => potion::take_effect(game, param),
        Id::Energizer => {
            game.play(Sound::Energizer);
            game.say("Energize!");
            game.player.invincible = potion::INVINCIBLE_TICKS;
        }
        Id::Ammo => {
            game.play(Sound::Ammo);
            gain(&mut game.player.ammo, param);
        }
        Id::Coin => {
            game.play(Sound::Coin);
            gain(&mut game.player.coins, 1);
            gain(&mut game.player.score, 1);
        }
        Id::Pouch => {
            let (gems, coins) = (5 * POUCH_GEMS.of(param), 5 * POUCH_COINS.of(param));
            game.play(Sound::Pouch);
            gain(&mut game.player.gems, gems);
            gain(&mut game.player.coins, coins);
            gain(&mut game.player.score, gems + coins);
            let text = "The pouch contains # gems and # coins.";
            game.say(Message { text, numbers: [gems, coins] });
        }
        Id::Life => {
            game.play(Sound::Life);
            player::add_lives(game, 1);
            game.say("You find a free life!");
        }
        Id::Bomb => return Some(bomb::touch(game, here, param)),
        Id::Key => return Some(grab_key(game, color)),
        Id::Lock => return Some(open_lock(game, here, color)),
        _ => return None,
    }
    Some(true)
}

fn grab_key(game: &mut Tick, color: u8) -> bool {
    let fits = game.player.keys.add(color);
    game.play(if fits { Sound::Key } else { Sound::TooManyKeys });
    game.say(if fits { "You grab the key." } else { "You can't carry any more keys!" });
    fits
}

fn open_lock(game: &mut Tick, here: Place, color: u8) -> bool {
    let opens = game.player.keys.spend(color);
    if !opens {
        game.refuse(here, why!("The player has no key of this Lock's colour."));
    }
    game.play(if opens { Sound::LockOpened } else { Sound::LockRefused });
    game.say(if opens { "You open the lock." } else { "You need an appropriate key!" });
    opens
}
