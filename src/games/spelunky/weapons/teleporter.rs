//! The teleporter, which moves the player a rolled distance, whatever is there.

use crate::games::spelunky::items::item::POINTING;
use crate::games::spelunky::physics::tiles::CELL;
use crate::games::spelunky::player::Key;
use crate::games::spelunky::prelude::*;

const TRIES: i32 = 3;

pub static SPEC: Spec = Spec {
    name: "teleporter",
    label: "Teleporter",
    palette: Some((Group::Weapons, 7)),
    letter: Some('?'),
    numbers: &[Length.is(4.0).called(&["teleporter-range", "Teleporter's least range"])],
    shapes: SHAPES,
    animation_rate: 1.0,
    wielded: Some(wield),
    art: ART,
    ..POINTING
};

fn wield(game: &mut Tick) {
    let keys = game.player.buttons();
    if keys.held(Key::Down) {
        return;
    }
    let cells = game.numbers.of_kind(Kind::Teleporter, Length) as i32 + game.chance.die(5);
    let (mut x, mut y) = game.player.middle();
    if keys.held(Key::Up) {
        y -= CELL * cells;
        while y < CELL {
            y += CELL;
        }
    } else {
        let last = game.tiles.room_size().width - CELL / 2;
        x = Real(game.player.ahead(CELL * cells, 0).0.0.max(8.0)).at_most(last.into());
    }
    for _ in 0..TRIES {
        if y > CELL && game.tiles.has_block_in(Area::around(x, y, 4)) {
            y -= CELL;
        }
    }
    game.scatter(Debris::Droplets, game.player.middle());
    (game.player.x, game.player.y, game.player.stance) = (x, y, Stance::Falling);
    game.log.tell_of_player(Feat::Teleported { cells });
    game.play(Sound::Teleport);
    if let Some(slot) = game.first_touching(MONSTERS, game.player) {
        game.log.tell(&game.objects[slot], Feat::Displaced);
        game.with(slot, Tick::shatter);
    }
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Only, &[
        [-4, -10, 2, 3], [-4, -10, 2, 3], [-4, -10, 2, 3], [-4, -10, 2, 3], [-4, -10, 2, 3],
        [-4, -10, 2, 3], [-4, -10, 2, 3], [-4, -10, 2, 3], [-4, -10, 2, 3], [-4, -10, 2, 3],
        [-4, -10, 2, 3], [-4, -10, 2, 3], [-4, -10, 2, 3], [-4, -11, 2, 3], [-5, -11, 3, 3],
        [-6, -10, 4, 3],
    ]),
];

const ART: Sheet = sheet!(
    "
.rr.....
.rr.....
..e.....
..e.....
..e.....
eeeeeeee
etttttte
etwtttte
eTTTTTTe
eeeeeeee
erEyEgEe
EEEEEEEE
"
);
