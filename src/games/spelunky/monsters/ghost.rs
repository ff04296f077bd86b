//! The Ghost, which nothing harms and no block stops. It never comes in a custom level.

use super::skeleton;
use crate::games::spelunky::fields::FACING;
use crate::games::spelunky::player::harm;
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "ghost",
    label: "Ghost",
    palette: Some((Group::Monsters, 28)),
    fields: placed![FACING, states![Chasing, Fading]],
    recorded: &[Column::State],
    numbers: &[FlightSpeed.is(1.0)],
    is_wide: true,
    never_sleeps: true,
    inset: 8,
    place_in_cell: (0, 0),
    shapes: SHAPES,
    animation_rate: 0.5,
    start: |ghost, _| ghost.state = State::Chasing,
    turn: Some(turn),
    meet_player: Some(take_player),
    finish_pose: Some(finish_pose),
    layer: Layer::Blasts,
    draw,
    radius: 12,
    ..Spec::INERT
};

fn turn(game: &mut Tick, ghost: &mut Object) {
    ghost.drop_anchor();
    if ghost.state != State::Chasing || !game.player.is_present {
        return;
    }
    let (x, y) = ghost.middle();
    let speed = game.numbers.of(ghost, FlightSpeed);
    ghost.drift_on(Real::heading(game.player.x - x, game.player.y - y), speed);
    let way = game.side_of(ghost.x + 8);
    if ghost.pose() == way.pick(Pose::Right, Pose::Left) {
        ghost.take_pose(way.pick(Pose::TurnLeft, Pose::TurnRight));
        ghost.facing = way;
    }
}

fn finish_pose(game: &mut Tick, ghost: &mut Object) {
    match ghost.pose() {
        Pose::TurnLeft => ghost.take_pose(Pose::Left),
        Pose::TurnRight => ghost.take_pose(Pose::Right),
        Pose::Fade => {
            game.log.tell(ghost, Deed::Faded);
            game.destroy(ghost);
        }
        _ => {}
    }
}

fn take_player(game: &mut Tick, ghost: &mut Object) {
    if game.player.immunity == 0 {
        let skull = skeleton::toss_skull(game, game.player.at(0, -2));
        game.log.tell(&skull, Change::LeftBy(Kind::Player));
        game.log.tell_of_player(Hurt::Haunted);
        harm::be_taken(game, Facing::Right);
        ghost.enter(State::Fading, Pose::Fade);
        ghost.rate = 0.2;
    }
}

pub fn make_diamond(game: &mut Tick, ghost: &mut Object, gem: &mut Object) {
    ghost.go_back();
    gem.go_back();
    game.log.tell(gem, Deed::Haunted);
    game.destroy(gem);
    game.emit(gem.kind, Kind::Diamond, gem.middle(), 0.0, 0.0);
}

fn draw(brush: &mut Brush, ghost: &Object) {
    let fade = if ghost.state == State::Fading { 1 + ghost.frame_index() as i32 / 5 } else { 0 };
    let ((x, y), is_doubled) = (ghost.pixel(), !brush.is_icon());
    let shift = 4 * i32::from(is_doubled);
    brush.sprite(Sprite { fade, is_doubled, ..ART.facing(ghost.facing) }, x + shift, y + shift);
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Right, &[[0, 0, 23, 23], [0, 1, 22, 23], [0, 1, 22, 23], [0, 1, 22, 23]]),
    Shape::new(Pose::Left, &[[0, 0, 23, 23], [1, 1, 23, 23], [1, 1, 23, 23], [1, 1, 23, 23]]),
    Shape::new(Pose::TurnLeft, &[
        [0, 0, 23, 23], [1, 0, 21, 23], [2, 0, 19, 23], [2, 0, 22, 23], [4, 0, 21, 23],
        [2, 0, 22, 23], [0, 0, 23, 23],
    ]),
    Shape::new(Pose::TurnRight, &[
        [0, 0, 23, 23], [2, 0, 22, 23], [4, 0, 21, 23], [1, 0, 21, 23], [2, 0, 19, 23],
        [1, 0, 21, 23], [0, 0, 23, 23],
    ]),
    Shape::new(Pose::Fade, &[
        [3, 0, 20, 23], [2, 0, 21, 23], [1, 1, 22, 23], [2, 0, 21, 21], [2, 0, 21, 20],
        [2, 0, 21, 18], [3, 0, 20, 17], [5, 0, 17, 11], [8, 0, 14, 8], [9, 1, 14, 6],
        [8, 2, 12, 6], [9, 4, 13, 7], [10, 3, 12, 6], [9, 3, 11, 4],
    ]),
];

const ART: Sheet = sheet!(
    "
....wwwww...
..wwwwwwwww.
.wwwwwwwwwww
.iwwkkwwkkww
.iwwkkwwkkww
.iwwwwwwwwww
iiwwwwkkwwww
iwwwwkkkkwww
iiwwwkkkkwwi
.iiwwwwwwwi.
.Iiiwiiwiii.
II.Ii.Ii.I..
"
);
