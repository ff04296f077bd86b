//! The Zombie, which hops as a Frog does, but mostly in small hops, and never at a swimmer.

use super::hopper::{self, HOPPER};
use super::{skeleton, walker};
use crate::games::spelunky::prelude::*;

/// Nearer than this, it does not wait for its timer.
const EAGER_RANGE: f64 = 48.0;
const FULL_JUMP_ODDS: u32 = 4;

pub static SPEC: Spec = Spec {
    name: "zombie",
    label: "Zombie",
    aliases: &["jiang-shi"],
    palette: Some((Group::Monsters, 17)),
    letter: Some('z'),
    shapes: SHAPES,
    turn: Some(turn),
    art: ART,
    ..HOPPER
};

fn turn(game: &mut Tick, zombie: &mut Object) {
    if !walker::begin(game, zombie) {
        return;
    }
    let (contacts, has_died) = hopper::fall(game, zombie, zombie.gravity(game.numbers));
    if has_died {
        skeleton::leave_skull(game, zombie);
    }
    match zombie.state {
        State::Idle => {
            hopper::sit(game, zombie);
            if game.player.is_swimming {
                zombie.state = State::Idle;
            } else if game.gap(zombie) < EAGER_RANGE {
                zombie.state = State::Crouch;
            }
        }
        State::Crouch if !contacts.floor => zombie.state = State::Leap,
        State::Crouch if game.chance.one_in(FULL_JUMP_ODDS) => hopper::full_jump(game, zombie),
        State::Crouch => {
            let rise = game.roll(1, 2);
            hopper::jump(game, zombie, 1.0, rise);
        }
        State::Leap if contacts.floor => hopper::land(zombie, 40 + game.chance.die(61)),
        _ => {}
    }
    hopper::close(zombie, contacts);
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Sit, &[[0, 0, 15, 15], [0, 1, 15, 15], [1, 1, 15, 15], [0, 1, 14, 15]]),
    Shape::new(Pose::Jump, &[[0, 0, 14, 15]]),
];

/// Standing, and hopping.
const ART: Sheet = sheet!(
    "
......rr........ ......rr........
....BBBBBB...... ....BBBBBB......
...BBBBBBBB..... ...BBBBBBBB.....
...ttttyytt..... ...ttttyytt.....
....tTtyytr..... ....tTtyytr.....
....ttrttt...... ....ttrttt......
....Tttkkkt..... ....TttkkktBBtt.
....BBBB........ ....BBBBbbbBB.t.
...BbbbbbbbbBtt. ...BbbbbBBB.....
...BbbBBBBBBB.t. ...Bbbbyb.......
...Bbbbyb....... ...Bbbbyb.......
...Bbbbyb....... ..Bbbbybb.......
...Bbbbybb...... ..BBBBBB........
...BBBBBBB...... ...E.E..........
.....E.E........ ...E.E..........
.....EEEE....... ................
"
);
