//! The mitt, which throws hard and flat, and catches Rocks.

use super::EQUIPMENT;
use crate::games::spelunky::player::Key;
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "mitt",
    label: "Mitt",
    aliases: &["pitchers-mitt"],
    palette: Some((Group::Equipment, 3)),
    letter: Some('g'),
    numbers: &[ShotSpeed.is(6.0).called(&["mitt-added-speed", "Speed that the Mitt adds"])],
    body: [-6, -6, 5, 7],
    place_in_cell: (8, 8),
    shapes: &[Shape::new(Pose::Only, &[[-7, -6, 6, 7]])],
    art: ART,
    ..EQUIPMENT
};

/// Changes a throw.
pub fn pitch(game: &Tick, missile: &mut Object) {
    let (keys, added) = (game.player.buttons(), game.numbers.of_kind(Kind::Mitt, ShotSpeed));
    missile.vx = missile.vx + Facing::left_if(missile.vx < 0.0).by(added);
    if keys.held(Key::Down) {
        missile.vy = Real(6.0);
    } else if !keys.held(Key::Up) {
        missile.vy = Real(-0.4);
    }
    missile.medium = Medium::Pitched;
}

/// For an item that would hurt the player. This tells whether he caught it.
pub fn catch(game: &mut Tick, slot: Slot) -> bool {
    let catches = game.objects[slot].kind == Kind::Rock
        && game.stock.has(Kind::Mitt)
        && game.held().is_none();
    if catches {
        game.hold(slot);
        game.player.remembered = Some(Kind::Rock);
        game.log.tell(&game.objects[slot], Feat::Caught);
    }
    catches
}

const ART: Sheet = sheet!(
    "
..hh.hh......
.hhnhhnhh....
hhhnhhnhh....
hhhnhhnhh..hh
hhhhhhhhhNhhh
hhnnnnnhhNhhh
hhnnwwnnhhhh.
hhnnwwnnhhhn.
.hhnnnnhhhn..
.nhhhhhhhn...
..NNNNNNN....
..nnnnnnn....
"
);
