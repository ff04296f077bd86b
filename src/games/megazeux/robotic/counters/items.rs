//! The player's counters, and the rule that each new value of one must keep.

use super::Change;
use crate::games::megazeux::robotic::labels;
use crate::games::megazeux::robotic::prelude::*;

#[derive(Clone, Copy)]
pub enum Item {
    Gems,
    Ammo,
    Time,
    Score,
    Health,
    Lives,
    LowBombs,
    HighBombs,
    Coins,
    Invinco,
}

/// By the number that `give` and `take` know it by. They do not know the last.
pub const ITEMS: [(Item, &str); 10] = [
    (Item::Gems, "gems"),
    (Item::Ammo, "ammo"),
    (Item::Time, "time"),
    (Item::Score, "score"),
    (Item::Health, "health"),
    (Item::Lives, "lives"),
    (Item::LowBombs, "lobombs"),
    (Item::HighBombs, "hibombs"),
    (Item::Coins, "coins"),
    (Item::Invinco, "invinco"),
];

const MOST_TIME: i32 = i16::MAX as i32;

impl Item {
    pub fn of(self, world: &MegaZeux) -> i32 {
        let it = &world.player;
        [
            it.gems,
            it.ammo,
            it.time,
            it.score,
            it.health,
            it.lives,
            it.low_bombs,
            it.high_bombs,
            it.coins,
            it.invincible,
        ][self as usize]
    }

    pub fn change(self, game: &mut Tick, change: Change, amount: i32) {
        let old = self.of(game);
        let Some(value) = change.apply(old, amount) else { return };
        let value = match self {
            _ if change == Change::Modulo => value,
            Self::Health => {
                return set_health(game, value, change == Change::Subtract && amount > 0);
            }
            Self::Invinco => {
                watch_color(game, old, value);
                value
            }
            Self::Score if !game.settings.version.is_dos() => value,
            Self::Time => value.clamp(0, MOST_TIME),
            Self::Lives => value.min(game.settings.lives_limit).max(0),
            _ => value.max(0),
        };
        let it = &mut game.player;
        *[
            &mut it.gems,
            &mut it.ammo,
            &mut it.time,
            &mut it.score,
            &mut it.health,
            &mut it.lives,
            &mut it.low_bombs,
            &mut it.high_bombs,
            &mut it.coins,
            &mut it.invincible,
        ][self as usize] = value;
        if it.invincible == 0 {
            it.true_color = None;
        }
    }
}

fn watch_color(game: &mut Tick, old: i32, new: i32) {
    if old == 0 {
        game.player.true_color = Some(game.look.get(look::PLAYER_COLOR, 0));
    } else if new == 0 {
        game.play(Sound::InvincibilityOver);
        player::restore_color(game);
    }
}

/// Before 2.80 only a subtraction is damage. From then on any fall is.
fn set_health(game: &mut Tick, value: i32, is_subtraction: bool) {
    let health = value.min(game.settings.health_limit).max(0);
    let falls = health < game.player.health;
    if if game.settings.version.is_dos() { is_subtraction } else { falls } {
        if game.player.invincible > 0 {
            return;
        }
        labels::tell_all(game, b"playerhurt");
        player::restart_if_hurt(game);
    }
    game.player.health = health;
}
