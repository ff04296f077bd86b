//! The Caveman, who wanders until he sees the player, and then charges.

use super::encounter::{self, Encounter};
use super::humanoid::{self, HUMANOID};
use super::{glance, walker};
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "caveman",
    label: "Caveman",
    palette: Some((Group::Monsters, 4)),
    letter: Some('h'),
    numbers: &[
        HitPoints.is(3.0),
        Damage.is(1.0),
        WalkSpeed.is(1.5),
        RunSpeed.is(3.0),
        Sight.is(100.0),
        Gravity.is(0.6),
        StunTime.is(200.0),
    ],
    heeds_glances: true,
    shapes: SHAPES,
    turn: Some(turn),
    meet_player: Some(meet_player),
    art: ART,
    ..HUMANOID
};

fn turn(game: &mut Tick, caveman: &mut Object) {
    let Some(contacts) = walker::open(game, caveman) else { return };
    humanoid::check_death(game, caveman);
    match caveman.state {
        State::Idle => {
            caveman.has_rebounded = false;
            humanoid::idle(game, caveman, contacts);
            glance::look(game, caveman);
        }
        State::Walk => {
            walk(game, caveman, contacts);
            glance::look(game, caveman);
        }
        State::Charge => humanoid::charge(game, caveman, contacts),
        State::Stunned => humanoid::lie_stunned(game, caveman, contacts),
        State::Dead => humanoid::lie_dead(caveman, !caveman.is_still()),
        _ => {}
    }
    humanoid::close(game, caveman, contacts);
}

fn walk(game: &mut Tick, caveman: &mut Object, contacts: Contacts) {
    walker::turn_at_walls(caveman, contacts);
    walker::pace(game, caveman);
    // QUIRK(a_resting_caveman_slides_over_the_edge): he alone keeps his speed when he stops at
    // an edge. Evidence: the recording objects/caveman-wanders.
    caveman.vx = walker::stride(game.numbers, caveman);
    walker::rest_by_chance(game, caveman);
}

fn meet_player(game: &mut Tick, caveman: &mut Object) {
    match encounter::judge(game.player, caveman, true) {
        _ if caveman.is_limp() => {}
        Encounter::Stomp => encounter::stomp(game, caveman),
        Encounter::Attack => encounter::maul(game, caveman),
        Encounter::Nothing => {}
    }
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Stand, &[[1, 0, 14, 15]]),
    Shape::new(Pose::Run, &[[0, 0, 13, 15], [1, 1, 14, 15], [1, 0, 14, 15], [0, 0, 15, 15]]),
    Shape::new(Pose::Dazed, &[
        [0, 7, 15, 15], [0, 3, 15, 15], [0, 2, 15, 15], [0, 1, 15, 15], [0, 2, 15, 15],
    ]),
    Shape::new(Pose::Rebound, &[[0, 2, 15, 13]]),
    Shape::new(Pose::Drop, &[[0, 2, 15, 13]]),
    Shape::new(Pose::Tumble, &[[1, 0, 14, 15]]),
    Shape::new(Pose::TumbleStill, &[[0, 0, 14, 15]]),
    Shape::new(Pose::Carried, &[
        [0, 4, 15, 15], [0, 3, 15, 15], [0, 2, 15, 15], [0, 1, 15, 15], [0, 2, 15, 15],
    ]),
    Shape::new(Pose::CarriedDead, &[[0, 4, 15, 15]]),
    Shape::new(Pose::Dead, &[[0, 7, 15, 15]]),
];

/// Standing, two steps of a run, and hurt.
const ART: Sheet = sheet!(
    "
................ ................ ......N.NNN..... ................
.....N.NNN...... ......N.NNN..... ....wwNNNNNNN... .....N.NNN......
...wwNNNNNNN.... ....wwNNNNNNN... .....NNNssssss.. ...wwNNNNNNN....
....NNNssssss... .....NNNssssss.. ....NNNsdddddd.. ....NNNssssss...
...NNNsdddddd... ....NNNsdddddd.. ....NNNssksskS.. ...NNNsdddddd...
...NNNssksskS... ....NNNssksskS.. ....NNSsssSSss.. ...NNNskkskkS...
...NNSsssSSss... ....NNSsssSSss.. .....NNNsNNNNN.. ...NNSsssSSss...
....NNNsNNNNN... .....NNNsNNNNN.. ....ssNNNNwwNN.. ....NNNsNNNNN...
....sNNNNwwNN... ....ssNNNNwwNN.. ...sSoNooooSs... ....sNNNNwwNN...
...sSoNooooSs... .ssSSoNooooSSss. ...sSoooNooSs... ...sSoNooooSs...
...sSoooNooSs... .ss..oooNoo..ss. ...ssooooooss... ...sSoooNooSs...
...ssooooooss... .....oooooo..... .....oNoooN..... ...ssooooooss...
.....oNoooN..... .....oNoooN..... .....SS.SS...... .....oNoooN.....
.....SS..SS..... ....SSS..SSS.... .....sS.SS...... .....SS..SS.....
.....SS..SS..... ..sSS.....SS.... .....s..SS...... .....SS..SS.....
.....sss.sss.... ..ss......sss... ........sss..... .....sss.sss....
"
);
