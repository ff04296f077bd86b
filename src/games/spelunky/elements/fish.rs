//! The Piranha and the Dead Fish, which become Fish Bones out of the water.

use crate::games::spelunky::chance::Chance;
use crate::games::spelunky::movement::whole_pixels;
use crate::games::spelunky::object::{Alarm, count_down};
use crate::games::spelunky::objects::Slot;
use crate::games::spelunky::prelude::*;

const REACH: f64 = 90.0;
const BITING_RANGE: f64 = 4.0;
const BITE_PAUSE: Alarm = Alarm(10);
const DEAD_FISH_MARGIN: i32 = 16;
/// In the order that a Piranha prefers them.
const PREY: [Kind; 3] = [Kind::Caveman, Kind::Hawkman, Kind::Yeti];

pub fn start(fish: &mut Object, chance: &mut Chance) {
    fish.state = State::Patrol;
    head(fish, Facing::left_if(fish.kind == Kind::Piranha && chance.one_in(2)));
}

pub fn head(fish: &mut Object, facing: Facing) {
    (fish.heading, fish.facing) = (Real(facing.pick(180.0, 0.0)), facing);
}

pub fn turn(game: &mut Tick, fish: &mut Object) {
    if fish.kind == Kind::DeadFish && !game.view.is_near(fish, DEAD_FISH_MARGIN, 0) {
        if !is_in_liquid(game.tiles, fish) {
            tell!(game, fish, Refusal:
                "This Dead Fish is out of the water, but stays a fish while it is off the screen.");
        }
        return;
    }
    if fish.hp < 1 {
        let remains = if fish.kind == Kind::Piranha { "blood" } else { "three plain bones" };
        tell!(game, fish, Change:
            "This {fish} has no hit points left. It dies, and leaves {remains}.");
        game.shatter(fish);
    }
    let (player, (x, y)) = (&*game.player, eye(fish));
    let is_near = player.is_present && player.is_swimming && player.distance_to(x, y) < REACH;
    let is_in_reach = is_near && !player.is_dead;
    match fish.state {
        State::Patrol => {
            patrol(game.tiles, fish);
            if fish.kind == Kind::Piranha && swimming_prey(game, fish).is_some() {
                fish.state = State::Hunt;
                tell!(game, fish, Change: "This Piranha's prey is in the water, so it hunts.");
            } else if is_in_reach || is_near && fish.kind == Kind::DeadFish {
                fish.state = State::Chase;
                tell!(game, fish, Change:
                    "The player is swimming less than 90 pixels from this {fish}, so it gives \
                     chase.");
            }
        }
        State::Chase if is_in_reach => _ = dart(game, fish, (game.player.x, game.player.y)),
        State::Chase => pause(game, fish),
        State::Pause => {
            fish.alarm = Alarm(0);
            if !count_down(&mut fish.timer) {
                fish.state = State::Patrol;
                head(fish, Facing::right_if(game.chance.one_in(2)));
            }
        }
        State::Hunt => hunt(game, fish),
        _ => {}
    }
    fish.facing = Facing::left_if(fish.heading > 90.0 && fish.heading < 270.0);

    // QUIRK(a_fish_killed_in_the_air_still_leaves_a_bone): a destroyed fish finishes its turn.
    // No recording shows it.
    if !is_in_liquid(game.tiles, fish) {
        game.destroy(fish);
        let (bone, (x, y)) = (game.spawn(Kind::FishBone, (fish.x, fish.y)), fish.middle());
        tell!(game, fish, Change:
            "This {fish}'s middle, at {x}, {y}, is not in water, so it turns into a Fish Bone.");
        tell!(game, bone, Change:
            "This Fish Bone is what is left of a {fish} whose middle was out of the water.");
    }
}

fn is_in_liquid(tiles: &Tiles, fish: &Figure) -> bool {
    let (x, y) = fish.middle();
    tiles.liquid_at(x, y)
}

/// Where it measures and aims from.
fn eye(fish: &Figure) -> (Real, Real) {
    if fish.kind == Kind::Piranha { fish.middle() } else { (fish.x, fish.y) }
}

fn patrol(tiles: &Tiles, fish: &mut Object) {
    let way = Facing::right_if(fish.heading == 0.0);
    if tiles.liquid_at(fish.x + way.pick(-2, 10), fish.y) {
        fish.x += way.by(1.0);
    } else {
        head(fish, way.reversed());
    }
}

fn pause(game: &mut Tick, fish: &mut Object) {
    (fish.state, fish.timer) = (State::Pause, 20 + game.chance.die(21));
    tell!(game, fish, Routine:
        "This {fish} pauses for {} steps (a roll from 20 to 40).", fish.timer);
}

/// Tells whether there was liquid to dart into.
fn dart(game: &mut Tick, fish: &mut Object, target: (Real, Real)) -> bool {
    let (x, y) = eye(fish);
    fish.heading = Real::heading(target.0 - x, target.1 - y) + game.roll(0, 2) - game.roll(0, 2);
    let (across, down) = fish.heading.step();
    let is_open = game.tiles.liquid_at(fish.x + across, fish.y + down);
    if is_open {
        fish.shift(
            game.tiles,
            whole_pixels(across, game.clock),
            whole_pixels(down, game.clock),
            false,
        );
    }
    is_open
}

fn swimming_prey(game: &Tick, piranha: &Figure) -> Option<Slot> {
    if !game.is_prey_swimming {
        return None;
    }
    let mut nearest =
        PREY.iter().filter_map(|&kind| game.objects.nearest(kind, piranha.x, piranha.y));
    nearest.find(|&slot| game.objects[slot].hp > 0).filter(|&slot| game.objects[slot].is_swimming)
}

/// Looks once for all the Piranhas, so that none searches a room in which no prey swims.
pub fn scent_prey(game: &mut Tick) {
    let mut prey = PREY.iter().flat_map(|&kind| game.objects.of_kind(kind));
    game.is_prey_swimming = prey.any(|&slot| game.objects[slot].is_swimming);
}

fn hunt(game: &mut Tick, piranha: &mut Object) {
    let Some(slot) = swimming_prey(game, piranha) else { return pause(game, piranha) };
    let target = game.objects[slot].middle();
    if !dart(game, piranha, target) {
        pause(game, piranha);
    }
    let (x, y) = piranha.middle();
    if Real::length(target.0 - x, target.1 - y) < BITING_RANGE {
        game.with(slot, |game, prey| {
            prey.state = State::Charge;
            if !piranha.alarm.is_running() {
                piranha.alarm = BITE_PAUSE;
                game.wound(prey, 1);
                tell!(game, prey, Change:
                    "A Piranha bites this {prey}: its hit points fall by 1 to {}, and it charges.",
                    prey.hp);
            }
        });
    }
}
