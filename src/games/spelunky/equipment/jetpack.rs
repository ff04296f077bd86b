//! The jetpack, which lifts the player for as long as its fuel lasts.

use super::EQUIPMENT;
use crate::games::spelunky::items::item;
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "jetpack",
    label: "Jetpack",
    palette: Some((Group::Equipment, 7)),
    letter: Some('J'),
    numbers: &[
        Supply.is(50.0).called(&["jetpack-fuel", "Jetpack's fuel"]),
        JumpSpeed.is(2.0).up_to(6.0).called(&["jetpack-thrust", "Jetpack's thrust"]),
    ],
    body: [-5, -5, 4, 7],
    place_in_cell: (8, 8),
    shapes: &[Shape::new(Pose::Only, &[[-6, -5, 5, 7]])],
    turn: Some(turn),
    art: ART,
    ..EQUIPMENT
};

fn turn(game: &mut Tick, jetpack: &mut Object) {
    item::turn(game, jetpack);
    if game.player.is_unseen {
        game.log.tell(jetpack, Feat::WentWithPlayer);
        game.destroy(jetpack);
    }
}

/// Only the ground does it: no ladder or ledge.
pub fn refuel(game: &mut Tick) {
    if game.player.is_grounded() && game.stock.has(Kind::Jetpack) {
        game.player.fuel = game.numbers.of_kind(Kind::Jetpack, Supply) as i32;
    }
}

/// Gives the upward acceleration.
pub fn burn(game: &mut Tick) -> f64 {
    game.player.vy = Real(-1.0);
    game.player.fuel -= 1;
    game.log.tell_of_player(Routine::Jetted { fuel: game.player.fuel });
    if game.player.fuel % 3 == 0 {
        game.scatter(Debris::Flames, game.player.ahead(-5, 12));
    }
    game.numbers.of_kind(Kind::Jetpack, JumpSpeed)
}

const ART: Sheet = sheet!(
    "
.rr....rr.
rwrr..rrwr
rrrrEErrrr
eweeEEeewe
eweeyyeewe
eweeEEeewe
eweeEEeewe
eeeEEEEeee
EEEE..EEEE
.EE....EE.
EooE..EooE
"
);
