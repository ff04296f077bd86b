//! The Yeti, who shrugs off the whip and throws the player.

use super::encounter::{self, Encounter};
use super::humanoid::{self, HUMANOID};
use super::{glance, walker};
use crate::games::spelunky::player::whip::{self, FRONT_PARTS};
use crate::games::spelunky::prelude::*;

pub const PAUSE_BETWEEN_NUDGES: Alarm = Alarm(10);

pub static SPEC: Spec = Spec {
    name: "yeti",
    label: "Yeti",
    palette: Some((Group::Monsters, 7)),
    letter: Some('y'),
    numbers: &[
        HitPoints.is(5.0),
        Damage.is(1.0),
        WalkSpeed.is(1.5),
        RunSpeed.is(3.0),
        FlingSpeed.is(6.0).up_to(10.0),
        Gravity.is(0.6),
        StunTime.is(200.0),
    ],
    shapes: SHAPES,
    turn: Some(turn),
    meet_player: Some(meet_player),
    whipped: Some(be_nudged),
    art: ART,
    ..HUMANOID
};

/// His glances alert others, and never himself. Only a Piranha's bite makes him charge.
fn turn(game: &mut Tick, yeti: &mut Object) {
    let Some(contacts) = walker::open(game, yeti) else { return };
    humanoid::check_death(game, yeti);
    match yeti.state {
        State::Idle => {
            yeti.has_rebounded = false;
            humanoid::idle(game, yeti, contacts);
            glance::look(game, yeti);
        }
        State::Walk => {
            humanoid::walk_if_on_floor(game, yeti, contacts);
            glance::look(game, yeti);
        }
        State::Charge => humanoid::charge(game, yeti, contacts),
        State::Stunned => humanoid::lie_stunned(game, yeti, contacts),
        State::Dead => humanoid::lie_dead(yeti, yeti.vx > 0.0 || yeti.vy > 0.0),
        _ => {}
    }
    humanoid::close(game, yeti, contacts);
}

fn meet_player(game: &mut Tick, yeti: &mut Object) {
    match encounter::judge(game.player, yeti, !game.player.is_stunned) {
        _ if yeti.is_limp() => {}
        Encounter::Stomp => encounter::stomp_hardy(game, yeti),
        Encounter::Attack => humanoid::seize(game, yeti),
        Encounter::Nothing => {}
    }
}

fn be_nudged(game: &mut Tick, part: &mut Object, yeti: &mut Object) {
    if yeti.alarm.is_running() {
        return;
    }
    yeti.alarm = PAUSE_BETWEEN_NUDGES;
    let away = Facing::right_if(match part.kind {
        Kind::MacheteBack => part.x < yeti.x + 8,
        kind if kind.is(FRONT_PARTS) => yeti.x > game.player.x - 8,
        _ => yeti.x > part.x,
    });
    if matches!(part.kind, Kind::Slash | Kind::MacheteBack | Kind::MattockFront) {
        whip::knock_out(game, part, yeti, whip::damage(game.numbers, part), away);
    } else {
        yeti.launch(away.by(1.0), -2.0);
        game.log.tell(yeti, Refusal::OnlyNudged);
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
    Shape::new(Pose::Drop, &[[0, 1, 15, 12]]),
    Shape::new(Pose::Tumble, &[[0, 0, 15, 15]]),
    Shape::new(Pose::TumbleStill, &[[0, 0, 15, 15]]),
    Shape::new(Pose::Carried, &[
        [0, 3, 15, 15], [0, 2, 15, 15], [0, 1, 15, 15], [0, 0, 15, 15], [0, 1, 15, 15],
    ]).sized(24, 16),
    Shape::new(Pose::CarriedDead, &[[0, 3, 15, 15]]).sized(24, 16),
    Shape::new(Pose::Dead, &[[-2, 7, 17, 15]]).sized(24, 16),
    Shape::new(Pose::Throw, &[
        [0, 0, 17, 15], [1, 0, 19, 15], [0, 0, 19, 15], [0, 0, 15, 15], [0, 0, 13, 15],
        [0, 0, 13, 15], [0, 0, 13, 15],
    ]).sized(24, 16),
];

/// Standing, two steps of a run, hurt, and throwing.
const ART: Sheet = sheet!(
    "
................ ................ .......w.ww..... ................ ................
......w.ww...... .......w.ww..... .....wwwwwwww... ......w.ww...... ......w.ww....bb
....wwwwwwww.... .....wwwwwwww... ....wwwwwwwwww.. ....wwwwwwww.... ....wwwwwwww..bb
...wwwwwwwwww... ....wwwwwwwwww.. ....wwwwbBBbBB.. ...wwwwwwwwww... ...wwwwwwwwww.ww
...wwwwbBBbBB... ....wwwwbBBbBB.. ...iwwwbbwkbwk.. ...wwwwbBBbBB... ...wwwwbBBbBB.ww
..iwwwbbwkbwk... ...iwwwbbwkbwk.. ...iwwwbbbbbbb.. ..iwwwbbkkbkk... ..iwwwbbwkbwk.ww
..iwwwbbbbbbb... ...iwwwbbbbbbb.. ..iiiwwbwkkkwb.. ..iwwwbbbbbbb... ..iwwwbbbbbbbiww
..iiwwbwkkkwbi.. ..iiiwwbwkkkwb.. .iwwiwwwbbbbbwi. ..iiwwbwkkkwbi.. ..iwwwbwkkkwbwwi
.iwiwwwbbbbbwwi. .iwwiwwwbbbbbwbb .iwwIwwiiwwIwwi. .iwiwwwbbbbbwwi. .iwwiwwbbbbbwwi.
.iwwIwwiiwwIwwi. iwwiIwwiiwwIiwbb .iwwIwiiiiwIwwi. .iwwIwwiiwwIwwi. .iwwIwwiiwwwi...
.iwwIwiiiiwIwwi. bbi.Iwiiiiw..... ..bbIwwiiwwIbb.. .iwwIwiiiiwIwwi. .iwwIwiiiiww....
..bbIwwiiwwIbb.. bb..Iwwiiww..... ..bb.iwwwwi.bb.. ..bbIwwiiwwIbb.. ..bbIwwiiwww....
..bb.iwwwwi.bb.. ....iiwwwwi..... .....ii.ii...... ..bb.iwwwwi.bb.. ..bb.iwwwwi.....
.....ii..ii..... ....iii..iii.... .....bi.ii...... .....ii..ii..... ....iii..iii....
.....ii..ii..... ..bii.....ii.... .....b..ii...... .....ii..ii..... ..bii.....ii....
.....bbb.bbb.... ..bb......bbb... ........bbb..... .....bbb.bbb.... ..bb......bbb...
"
);
