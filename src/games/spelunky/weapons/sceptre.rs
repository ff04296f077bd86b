//! The sceptre, which sends a wave after the nearest monster, and never melts.

use crate::games::spelunky::items::item::POINTING;
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "sceptre",
    label: "Sceptre",
    aliases: &["scepter"],
    palette: Some((Group::Weapons, 8)),
    numbers: &[Reload.is(20.0)],
    shapes: &[Shape::new(Pose::Only, &[[-8, -5, 7, 4]])],
    wielded: Some(wield),
    art: ART,
    ..POINTING
};

fn wield(game: &mut Tick) {
    if super::discharge(game, Kind::Sceptre) {
        let mut wave = game.make(Kind::Wave, game.player.ahead(12, -2));
        wave.heading = Real(game.player.facing.pick(180.0, 0.0));
        game.add_from(Kind::Sceptre, wave);
    }
}

const ART: Sheet = sheet!(
    "
..........yyy.
.........yy.yy
.........ymp.y
.........ypP..
yybyybyybyy...
ooBooBooBo....
"
);
