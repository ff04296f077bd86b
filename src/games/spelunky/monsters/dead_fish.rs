//! The Dead Fish, which goes only for the player, and acts only on the screen.

use super::fish::{self, FISH};
use super::piranha;
use crate::games::spelunky::prelude::*;

const MARGIN_BEFORE_VIEW: i32 = 16;

pub static SPEC: Spec = Spec {
    name: "dead-fish",
    label: "Dead Fish",
    palette: Some((Group::Monsters, 2)),
    numbers: &[HitPoints.is(1.0), Damage.is(1.0), SwimSpeed.is(1.0), Sight.is(90.0)],
    shapes: SHAPES,
    start: |dead_fish, _| fish::start(dead_fish, Facing::Right),
    turn: Some(turn),
    art: ART,
    debris: Debris::Chips,
    bleeds: false,
    ..FISH
};

fn turn(game: &mut Tick, dead_fish: &mut Object) {
    if !game.view.is_near(dead_fish, MARGIN_BEFORE_VIEW, 0) {
        if !fish::is_in_liquid(game.tiles, dead_fish) {
            game.log.tell(dead_fish, Refusal::StrandedOffScreen);
        }
        return;
    }
    fish::die_if_spent(game, dead_fish);
    let eye = (dead_fish.x, dead_fish.y);
    match dead_fish.state {
        State::Patrol => {
            fish::patrol(game, dead_fish);
            if fish::sees_swimmer(game, dead_fish, eye) {
                fish::give_chase(game, dead_fish);
            }
        }
        State::Chase => fish::chase(game, dead_fish, eye),
        // Only a scene can start one hunting.
        State::Hunt => piranha::hunt(game, dead_fish, eye),
        State::Pause => fish::wait(game, dead_fish),
        _ => {}
    }
    fish::close(game, dead_fish);
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Swim, &[[0, 1, 7, 6], [0, 2, 7, 6], [0, 2, 7, 6]]),
];

const ART: Sheet = sheet!(
    "
....E.E... ....E.E...
e..eeeee.. ...eeeee..
eeEwkwerke .eEwkwerke
.eEwkweeee eeEwkweeee
eeEwkwekwk .eEwkwekkk
e..eeeeeee ...eeeewew
....E..... ....E.....
"
);
