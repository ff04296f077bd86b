//! The Cape, which a Vampire leaves. Open, it halves the player's speed up and down.

use super::EQUIPMENT;
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "cape",
    label: "Cape",
    palette: Some((Group::Equipment, 6)),
    letter: Some('\\'),
    numbers: &[
        ThrowSpeed.is(8.0),
        ThrowRise.is(3.0),
        Gravity.is(0.6),
        HitSpeed.is(2.0),
        Damage.is(1.0),
    ],

    shapes: &[Shape::new(Pose::Only, &[[-7, -7, 6, 7]])],
    art: ART,
    ..EQUIPMENT
};

/// On his back.
pub fn draw_worn(brush: &mut Brush, player: &Player) {
    let frame = if player.is_cape_open { 2 } else { (player.vx != 0.0).into() };
    let (x, y) = player.ahead(-5, 0);
    brush.sprite(WORN.frame(frame).facing(player.facing), x.round(), y.round());
}

/// Hanging, streaming and spread.
const WORN: Sheet = sheet!(
    "
............ ............ ............
............ ............ ..PPPPPP....
............ ............ .PrrrrrrPP..
............ ............ PrrRRRRrrrP.
............ ............ PrRRRRRRRrP.
............ ............ P.RR.RRRRrP.
........PP.. .......PPP.. ......RRrP..
.......PrP.. ...PPPPrrP.. .......PPP..
......PrrP.. PPPrrrrRRP.. ............
......PrrP.. .PrrRRRRP... ............
.....PrRRP.. PPRRRPPP.... ............
.....PrRRP.. .PPP........ ............
.....PrRRP.. ............ ............
.....P.R.P.. ............ ............
"
);

const ART: Sheet = sheet!(
    "
..rr....rr..
..Rrr..rrR..
...PPyyPP...
..PpPrrPpP..
..PpPrrPpP..
.PpPrrrrPpP.
.PpPrRRrPpP.
PpPrRRRRrPpP
PpPrRRRRrPpP
P.PR.RR.RP.P
"
);
