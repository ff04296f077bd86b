//! What the fish share. Out of the water each becomes a Fish Bone.

use super::MONSTER;
use crate::games::spelunky::physics::movement::whole_pixels;
use crate::games::spelunky::prelude::*;

pub const FISH: Spec = Spec {
    fields: monster_fields![Patrol, Chase, Pause, Hunt, Stunned],
    recorded: &[Column::Speeds, Column::Hp, Column::State, Column::Facing],
    body: [0, 0, 7, 7],
    inset: 4,
    place_in_cell: (4, 4),
    draw: |brush, fish| brush.creature(fish, fish.spec().art.frame(brush.beat())),
    radius: 5,
    ..MONSTER
};

/// Where a fish measures and aims from.
pub type Eye = (Real, Real);

pub fn start(fish: &mut Object, facing: Facing) {
    fish.state = State::Patrol;
    head(fish, facing);
}

pub fn head(fish: &mut Object, facing: Facing) {
    (fish.heading, fish.facing) = (Real(facing.pick(180.0, 0.0)), facing);
}

#[inline]
pub fn is_in_liquid(tiles: &Tiles, fish: &Figure) -> bool {
    let (x, y) = fish.middle();
    tiles.liquid_at(x, y)
}

#[inline]
pub fn die_if_spent(game: &mut Tick, fish: &mut Object) {
    if fish.hp < 1 {
        game.log.tell(fish, Change::FishDied { leaves_blood: fish.spec().bleeds });
        game.shatter(fish);
    }
}

/// Alive or dead.
#[inline]
pub fn sees_swimmer(game: &Tick, fish: &Figure, (x, y): Eye) -> bool {
    let player = &*game.player;
    player.is_present
        && player.is_swimming
        && player.distance_to(x, y) < game.numbers.of(fish, Sight)
}

pub fn patrol(game: &Tick, fish: &mut Object) {
    let way = Facing::right_if(fish.heading == 0.0);
    if game.tiles.liquid_at(fish.x + way.pick(-2, 10), fish.y) {
        // A middle that stopped between two cells would be in neither, and so out of the water.
        let distance = whole_pixels(way.by(game.numbers.of(fish, SwimSpeed)), game.clock);
        fish.x += distance;
    } else {
        head(fish, way.reversed());
    }
}

pub fn give_chase(game: &mut Tick, fish: &mut Object) {
    fish.state = State::Chase;
    game.log.tell(fish, Change::GaveChase { sight: game.numbers.whole(fish, Sight) });
}

pub fn chase(game: &mut Tick, fish: &mut Object, eye: Eye) {
    if sees_swimmer(game, fish, eye) && !game.player.is_dead {
        dart(game, fish, eye, (game.player.x, game.player.y));
    } else {
        pause(game, fish);
    }
}

/// Tells whether there was liquid to dart into.
pub fn dart(game: &mut Tick, fish: &mut Object, (x, y): Eye, target: (Real, Real)) -> bool {
    fish.heading = Real::heading(target.0 - x, target.1 - y) + game.roll(0, 2) - game.roll(0, 2);
    let ((across, down), speed) = (fish.heading.step(), game.numbers.of(fish, SwimSpeed));
    let (across, down) = (across * speed, down * speed);
    let is_open = game.tiles.liquid_at(fish.x + across, fish.y + down);
    if is_open {
        let [across, down] = [across, down].map(|speed| whole_pixels(speed, game.clock));
        fish.shift(game.tiles, across, down, false);
    }
    is_open
}

pub fn pause(game: &mut Tick, fish: &mut Object) {
    (fish.state, fish.timer) = (State::Pause, 20 + game.chance.die(21));
    game.log.tell(fish, Routine::Paused { steps: fish.timer });
}

/// The action of the pause.
pub fn wait(game: &mut Tick, fish: &mut Object) {
    fish.alarm = Alarm(0);
    if !count_down(&mut fish.timer) {
        start(fish, Facing::right_if(game.chance.one_in(2)));
    }
}

/// The end of the turn.
pub fn close(game: &mut Tick, fish: &mut Object) {
    fish.facing = Facing::left_if(fish.heading > 90.0 && fish.heading < 270.0);
    // QUIRK(a_fish_killed_in_the_air_still_leaves_a_bone): a destroyed fish finishes its turn.
    // No recording shows it.
    if !is_in_liquid(game.tiles, fish) {
        game.destroy(fish);
        let (bone, (x, y)) = (game.spawn(Kind::FishBone, (fish.x, fish.y)), fish.middle());
        game.log.tell(fish, Change::Stranded { x, y });
        game.log.tell(&bone, Change::RemainsOf(fish.kind));
    }
}
