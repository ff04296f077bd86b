//! The Hawkman, who charges in leaps and throws the player.

use super::encounter::{self, Encounter};
use super::humanoid::{self, HUMANOID};
use super::{glance, walker};
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "hawkman",
    label: "Hawkman",
    palette: Some((Group::Monsters, 5)),
    letter: Some('H'),
    numbers: &[
        HitPoints.is(4.0),
        Damage.is(1.0),
        WalkSpeed.is(1.5),
        RunSpeed.is(3.0),
        JumpSpeed.is(6.0),
        FlingSpeed.is(6.0).up_to(10.0),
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

fn turn(game: &mut Tick, hawkman: &mut Object) {
    let Some(contacts) = walker::open(game, hawkman) else { return };
    humanoid::check_death(game, hawkman);
    match hawkman.state {
        State::Idle => {
            humanoid::idle(game, hawkman, contacts);
            glance::look(game, hawkman);
        }
        State::Walk => {
            humanoid::walk(game, hawkman, contacts);
            glance::look(game, hawkman);
        }
        State::Charge => charge(game, hawkman, contacts),
        State::Stunned => humanoid::lie_stunned(game, hawkman, contacts),
        State::Dead => humanoid::lie_dead(hawkman, !hawkman.is_still()),
        _ => {}
    }
    humanoid::close(game, hawkman, contacts);
}

fn charge(game: &Tick, hawkman: &mut Object, contacts: Contacts) {
    humanoid::charge(game, hawkman, contacts);
    if contacts.floor && !game.tiles.block_at(hawkman.x, hawkman.y - 16) {
        hawkman.vy = Real(-game.numbers.of(hawkman, JumpSpeed));
    }
}

fn meet_player(game: &mut Tick, hawkman: &mut Object) {
    match encounter::judge(game.player, hawkman, !game.player.is_stunned) {
        _ if hawkman.is_limp() => {}
        Encounter::Stomp => encounter::stomp(game, hawkman),
        Encounter::Attack => humanoid::seize(game, hawkman),
        Encounter::Nothing => {}
    }
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Stand, &[[0, 0, 15, 15]]),
    Shape::new(Pose::Run, &[[0, 0, 15, 15], [0, 1, 15, 15], [0, 0, 15, 15], [0, 0, 15, 15]]),
    Shape::new(Pose::Dazed, &[
        [-2, 7, 17, 15], [-2, 2, 17, 15], [-2, 1, 17, 15], [-2, 0, 17, 15], [-2, 1, 17, 15],
    ]).sized(24, 16),
    Shape::new(Pose::Rebound, &[[0, 2, 15, 15]]),
    Shape::new(Pose::Drop, &[[0, 2, 15, 13]]),
    Shape::new(Pose::Tumble, &[[0, 0, 15, 15]]),
    Shape::new(Pose::TumbleStill, &[[0, 0, 15, 15]]),
    Shape::new(Pose::Carried, &[
        [0, 3, 15, 15], [0, 2, 15, 15], [0, 1, 15, 15], [0, 0, 15, 15], [0, 1, 15, 15],
    ]).sized(24, 16),
    Shape::new(Pose::CarriedDead, &[[0, 3, 15, 15]]).sized(24, 16),
    Shape::new(Pose::Dead, &[[-2, 7, 17, 15]]).sized(24, 16),
    Shape::new(Pose::Throw, &[
        [4, 0, 22, 15], [5, 0, 23, 15], [5, 0, 23, 15], [4, 0, 20, 15], [4, 0, 17, 15],
        [4, 0, 17, 15], [4, 0, 17, 15],
    ]).sized(24, 16),
];

/// Standing, two steps of a run, hurt, and throwing.
const ART: Sheet = sheet!(
    "
................ ................ ....rr.nnnn..... ................ ................
...rr.nnnn...... ....rr.nnnn..... .....rrnhhhnn... ...rr.nnnn...... ...rr.nnnn......
....rrnhhhnn.... .....rrnhhhnn... ....rrnhhwwwyy.. ....rrnhhhnn.... ....rrnhhhnn...N
...rrnhhwwwyy... ....rrnhhwwwyy.. .....nnhwwkwyyy. ...rrnhhwwwyy... ...rrnhhwwwyy.nN
....nnhwwkwyyy.. .....nnhwwkwyyy. .....nnhwwwwooy. ....nnhwkkwyyy.. ....nnhwwkwyyynN
....nnhwwwwooy.. .....nnhwwwwooy. .....Nnnwwww..o. ....nnhwwwwooy.. ....nnhwwwwooynN
....Nnnwwww..o.. .....Nnnwwww..o. ......Nnnww..... ....Nnnwwww..o.. ....Nnnwwww..nnN
.....Nnnww...... ......Nnnww..... ...NnybybybnN... .....Nnnww...... .....Nnnww..nnN.
...NnybybybnN... .NNnnybybybnnNN. ..NnnSwwwwSnnN.. ...NnybybybnN... ...NnybybybnnN..
..NnnSwwwwSnnN.. ..NnnSwwwwSnnN.. ..Nn.Swwww.SnN.. ..NnnSwwwwSnnN.. ..NnnSwwwwS.....
..Nn.Swwww.SnN.. ...N.SwwwwS.N... ..N..syyyys..N.. ..Nn.Swwww.SnN.. ..Nn.SwwwwS.....
..N..syyyys..N.. .....yyyyyy..... .....bwbbwb..... ..N..syyyys..N.. .....yyyyyy.....
.....bwbbwb..... .....bwbbwb..... .....SS.SS...... .....bwbbwb..... .....bwbbwb.....
.....SS..SS..... ....SSS..SSS.... .....yS.SS...... .....SS..SS..... ....SSS..SSS....
.....SS..SS..... ..ySS.....SS.... .....y..SS...... .....SS..SS..... ..ySS.....SS....
.....yyy.yyy.... ..yy......yyy... ........yyy..... .....yyy.yyy.... ..yy......yyy...
"
);
