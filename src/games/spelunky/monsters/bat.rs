//! The Bat, which hangs until the player passes below, and then flies at him.

use super::{FACELESS, SMALL, flier, walker};
use crate::games::spelunky::causes::Flight;
use crate::games::spelunky::prelude::*;

const HUNTING_RANGE: f64 = 160.0;

pub static SPEC: Spec = Spec {
    name: "bat",
    label: "Bat",
    palette: Some((Group::Monsters, 11)),
    fields: monster_fields![Hang, Fly, Stunned],
    letter: Some('b'),
    recorded: FACELESS,
    numbers: &[HitPoints.is(1.0), Damage.is(1.0), FlightSpeed.is(1.0), Sight.is(90.0)],
    body: [2, 2, 13, 13],
    shapes: SHAPES,
    start: |bat, _| bat.state = State::Hang,
    turn: Some(turn),
    art: ART,
    draw: |brush, bat| {
        let is_flying = bat.state != State::Hang || brush.is_icon();
        brush.creature(bat, ART.frame(if is_flying { brush.beat() % 2 } else { 2 }));
    },
    ..SMALL
};

fn turn(game: &mut Tick, bat: &mut Object) {
    if !walker::is_near_view(game, bat) {
        return;
    }
    bat.advance(game.tiles, game.clock);
    walker::perish(game, bat, 8, 8);
    let (player, tiles, (x, y)) = (&*game.player, &*game.tiles, bat.middle());
    let (range, speed) = (player.distance_to(x, y), game.numbers.of(bat, FlightSpeed));
    match bat.state {
        State::Hang => hang(game, bat, range),
        State::Fly => {
            if player.is_game() && range < HUNTING_RANGE {
                let contacts = bat.contacts(tiles);
                flier::steer(player, tiles, bat, contacts, speed);
            } else if flier::has_perch(tiles, bat) {
                bat.state = State::Hang;
            } else {
                bat.head(flier::UP, speed);
            }
            if player.is_game() {
                bat.take_pose(game.side_of(x).pick(Pose::FlyLeft, Pose::FlyRight));
            }
        }
        _ => {}
    }
}

fn hang(game: &mut Tick, bat: &mut Object, range: Real) {
    bat.take_pose(Pose::Hang);
    let sight = game.numbers.whole(bat, Sight);
    let reason = if !game.player.is_game() {
        return;
    } else if !flier::has_perch(game.tiles, bat) {
        Flight::NoPerch
    } else if range < sight && game.player.y > bat.y + 16 {
        Flight::PlayerBelow { range: sight }
    } else {
        return;
    };
    bat.state = State::Fly;
    game.log.tell(bat, Change::TookWing(reason));
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Hang, &[[3, 0, 13, 11]]),
    Shape::new(Pose::FlyLeft, &[[0, 4, 15, 13], [0, 4, 15, 11], [2, 3, 12, 12]]),
    Shape::new(Pose::FlyRight, &[[0, 4, 15, 13], [0, 4, 15, 11], [3, 3, 13, 12]]),
];

/// Two beats of the wings, and hanging.
const ART: Sheet = sheet!(
    "
................ ................ ......E..E......
................ ................ ......bbbb......
................ ................ .....bBBBBb.....
................ ................ ....bBBBBBBb....
b..............b ................ ....bBBbbBBb....
bb....b..b....bb ......b..b...... ....bBBBBBBb....
bBb...bbbb...bBb ......bbbb...... .....bBBBBb.....
bBBb.bbbbbb.bBBb .....bbbbbb..... .....bwbbwb.....
bBBBbbybbybbBBBb ...bbbybbybbb... .....bybbyb.....
.BBBBbbbbbbBBBB. .bbBBbbbbbbBBbb. ......bbbb......
.B.BBbwbbwbBB.B. bBBBBbwbbwbBBBBb ......b..b......
....B.bbbb.B.... bBBB..bbbb..BBBb ................
................ bB............Bb ................
................ b..............b ................
................ ................ ................
................ ................ ................
"
);
