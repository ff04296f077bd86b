//! The Piranha, which goes for the player and for any of its prey that swims.

use super::fish::{self, FISH};

use crate::games::spelunky::prelude::*;

const BITING_RANGE: f64 = 4.0;
const BITE_PAUSE: Alarm = Alarm(10);
/// In the order that it prefers them.
const PREY: [Kind; 4] = [Kind::Caveman, Kind::Shopkeeper, Kind::Hawkman, Kind::Yeti];

pub static SPEC: Spec = Spec {
    name: "piranha",
    label: "Piranha",
    palette: Some((Group::Monsters, 1)),
    letter: Some('p'),
    numbers: &[HitPoints.is(1.0), Damage.is(1.0), SwimSpeed.is(1.0), Sight.is(90.0)],
    shapes: SHAPES,
    start: |piranha, chance| fish::start(piranha, Facing::left_if(chance.one_in(2))),
    before_turns: Some(scent_prey),
    turn: Some(turn),
    art: ART,
    ..FISH
};

/// Looks once for all of them, so that none searches a room in which no prey swims.
fn scent_prey(game: &mut Tick) {
    let mut prey = PREY.iter().flat_map(|&kind| game.objects.of_kind(kind));
    game.is_prey_swimming = prey.any(|&slot| game.objects[slot].is_swimming);
}

fn turn(game: &mut Tick, piranha: &mut Object) {
    fish::die_if_spent(game, piranha);
    let eye = piranha.middle();
    match piranha.state {
        State::Patrol => {
            fish::patrol(game, piranha);
            if swimming_prey(game, piranha).is_some() {
                piranha.state = State::Hunt;
                game.log.tell(piranha, Change::StartedHunting);
            } else if fish::sees_swimmer(game, piranha, eye) && !game.player.is_dead {
                fish::give_chase(game, piranha);
            }
        }
        State::Chase => fish::chase(game, piranha, eye),
        State::Hunt => hunt(game, piranha, eye),
        State::Pause => fish::wait(game, piranha),
        _ => {}
    }
    fish::close(game, piranha);
}

#[inline]
fn swimming_prey(game: &Tick, hunter: &Figure) -> Option<Slot> {
    if !game.is_prey_swimming {
        return None;
    }
    let mut nearest = PREY.iter().filter_map(|&kind| game.nearest(kind, hunter.x, hunter.y));
    nearest.find(|&slot| game.objects[slot].hp > 0).filter(|&slot| game.objects[slot].is_swimming)
}

pub(super) fn hunt(game: &mut Tick, hunter: &mut Object, eye: fish::Eye) {
    let Some(slot) = swimming_prey(game, hunter) else { return fish::pause(game, hunter) };
    let target = game.objects[slot].middle();
    if !fish::dart(game, hunter, eye, target) {
        fish::pause(game, hunter);
    }
    let (x, y) = hunter.middle();
    if Real::length(target.0 - x, target.1 - y) < BITING_RANGE {
        game.with(slot, |game, prey| {
            prey.state = State::Charge;
            if !hunter.alarm.is_running() {
                let damage = game.numbers.whole(hunter, Damage);
                hunter.alarm = BITE_PAUSE;
                game.wound(prey, damage);
                game.log.tell(prey, Change::Bitten { by: hunter.kind, wound: prey.wound(damage) });
            }
        });
    }
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Swim, &[[0, 0, 7, 7]; 3]),
];

const ART: Sheet = sheet!(
    "
....RR.... ....RR....
y..rrrr... ...rrrr...
oyRrrrwkr. .yRrrrwkr.
.oRrrrrrrr yoRrrrrwkw
oyRoookwkw .yRooookkk
y..ooooooo ...oookwkw
....y..... ....yoooo.
"
);
