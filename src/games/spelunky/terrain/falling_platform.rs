//! The falling platform, which comes loose under the player. A boulder moves as it does.

use super::solids::{self, SOLID};
use crate::games::spelunky::fields::{STRENGTH, VY};
use crate::games::spelunky::physics::movement::whole_pixels;
use crate::games::spelunky::prelude::*;

const FASTEST_FALL: f64 = 10.0;

pub static SPEC: Spec = Spec {
    name: "falling-platform",
    label: "Falling Platform",
    palette: Some((Group::Terrain, 3)),
    fields: placed![STRENGTH, VY],
    letter: Some('d'),
    recorded: &[Column::Fall],
    numbers: &[Strength.is(20.0), Gravity.is(1.0)],
    shapes: &[Shape::new(Pose::Only, &[[0, 0, 15, 8]])],
    outline: |_| Some(&OUTLINE),
    turn: Some(turn),
    art: ART,
    draw: |brush, platform| {
        let is_strained = platform.timer > 0 || platform.state == State::Loose;
        let shake = i32::from(is_strained && brush.clock % 4 < 2);
        brush.stamp(ART.frame(is_strained.into()), platform.x.round(), platform.y.round() + shake);
    },
    ..SOLID
};

/// Its timer counts the steps of strain, which it recovers from.
fn turn(game: &mut Tick, platform: &mut Object) {
    if !borders(game.player, platform, Side::Floor, 1) {
        count_down(&mut platform.timer);
    } else if platform.state != State::Loose {
        platform.timer += 1;
        if platform.strength <= platform.timer {
            platform.state = State::Loose;
            game.log.tell(platform, Mechanism::CameLoose { steps: platform.timer });
        }
    }
    platform.vy = platform.vy.at_most(FASTEST_FALL);
}

/// Whether it is in the line so far out from a side of the player.
fn borders(player: &Player, solid: &Figure, side: Side, distance: i8) -> bool {
    player.is_present && solid.touches_area(player.edge(side, distance))
}

/// Whether the player has contact with it, or with any other solid.
fn hems_in(game: &Tick, solid: &Figure, side: Side) -> bool {
    game.player.has_contact(game.tiles, side, 1) || borders(game.player, solid, side, 1)
}

/// In the clock's turn these go through anything, and take the player along.
pub fn move_all(game: &mut Tick) {
    game.each_of(Kind::FallingPlatform | Kind::Boulder, |game, solid| {
        if solid.state == State::Loose {
            solid.vy = solid.vy + game.numbers.of(solid, Gravity);
        }
        (solid.vx, solid.vy) = (solid.vx.unless_under(0.1), solid.vy.unless_under(0.1));
        let [across, down] = [solid.vx, solid.vy].map(|speed| whole_pixels(speed, game.clock));
        travel(game, solid, if across < 0 { Side::Left } else { Side::Right }, across.abs());
        travel(game, solid, if down < 0 { Side::Ceiling } else { Side::Floor }, down.abs());
    });
}

fn travel(game: &mut Tick, solid: &mut Object, way: Side, distance: i32) {
    let (across, down) = way.step();
    for _ in 0..distance {
        let is_ridden = way != Side::Ceiling
            && borders(game.player, solid, Side::Floor, if way == Side::Floor { 2 } else { 1 });
        let takes_player = if is_ridden {
            !hems_in(game, &solid.shifted(0, 5 * down), way)
        } else if borders(game.player, solid, way.reversed(), 1) {
            if hems_in(game, solid, way) {
                return;
            }
            true
        } else {
            false
        };
        if takes_player {
            (game.player.x, game.player.y) = game.player.at(across, down);
        }
        (solid.x, solid.y) = solid.at(across, down);
    }
}

pub fn crash(game: &mut Tick, platform: &mut Object, solid: &Part) {
    game.log.tell(platform, Mechanism::Crashed);
    solids::destroy(game, platform);
    game.play(Sound::Break);
    if solid.is_a(Kind::FallingPlatform.into()) {
        solids::remove(game, solid, platform.kind);
    }
}

#[rustfmt::skip]
const OUTLINE: Outline = Outline { first_row: 0, rows: &[
    [1, 14], [0, 15], [0, 15], [0, 15], [0, 15], [0, 15], [0, 15], [1, 14], [2, 12],
] };

/// Sound, and under strain.
const ART: Sheet = sheet!(
    "
.wwwwwwwwwwwwww. .wwwwwkwwwwwwww.
iwiwwiwwwwiwwiwi iwiwwikwwwikwiwi
BAiAAiAAAAiAAiAB BAiAAkAAAAikAiAB
BbbbbbbbbbbbbbbB BbbbbkbbbbkbbbbB
BbBbbbbBbbbbBbbB BbBbbbkBbbkbBbbB
BbbbbBbbbbBbbbBB BbbbbBkbbbBkbbBB
BBbBBBBBbBBBBBBB BBbBBkBBbBBkBBBB
.BBBBPBBBBPBBBB. .BBBBkBBBBPBBBB.
..PP..PPP..PP... ..PP..PPP..PP...
"
);
