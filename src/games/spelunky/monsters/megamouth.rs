//! The Megamouth, which chases any swimmer. Only its head can be hit.

use super::SMALL;
use super::fish;
use crate::games::spelunky::physics::movement::whole_pixels;
use crate::games::spelunky::prelude::*;

/// Of the body behind its head.
const TRUNK: i32 = 48;
const PAUSE_AFTER_TURN: i32 = 40;

pub static SPEC: Spec = Spec {
    name: "megamouth",
    label: "Megamouth",
    aliases: &["old-bitey"],
    palette: Some((Group::Monsters, 24)),
    fields: monster_fields![Patrol, Chase, Pause, Turn, Stunned],
    letter: Some('{'),
    recorded: &[Column::Hp, Column::State, Column::Facing],
    numbers: &[HitPoints.is(40.0), Damage.is(1.0), SwimSpeed.is(2.0), RunSpeed.is(3.0)],
    is_wide: true,
    body: [0, 0, 47, 31],
    shapes: SHAPES,
    start: |megamouth, _| fish::start(megamouth, Facing::Left),
    turn: Some(turn),
    finish_pose: Some(finish_turn),
    art: ART,
    draw,
    ..SMALL
};

fn turn(game: &mut Tick, fish: &mut Object) {
    if !game.view.is_near(fish, TRUNK, TRUNK) {
        return;
    }
    if !fish.senses(game.tiles, Terrain::LIQUID, 8, 16) {
        fish.lose(1);
        game.log.tell(fish, Deed::Gasped(fish.wound(1)));
    }
    if fish.hp < 1 {
        super::walker::die_if_spent(game, fish);
        for _ in 0..4 {
            let rise = game.roll(1, 2);
            game.spill(fish.kind, Kind::Crate, fish.at(16, 16), -rise);
        }
    }
    let has_prey = game.player.is_alive() && game.player.is_swimming;
    match fish.state {
        State::Patrol => {
            patrol(game, fish);
            if has_prey {
                fish.state = State::Chase;
                game.log.tell(fish, Deed::ScentedSwimmer);
            }
        }
        State::Chase if has_prey => chase(game, fish),
        State::Pause if count_down(&mut fish.timer) => {}
        State::Chase | State::Pause => {
            let is_leftward = fish.heading > 90.0 && fish.heading < 270.0;
            (fish.state, fish.heading) =
                (State::Patrol, Real(if is_leftward { 180.0 } else { 0.0 }));
        }
        _ => {}
    }
    match fish.pose() {
        Pose::SwimLeft => fish.body = [0, 0, 63, 31],
        Pose::SwimRight => fish.body = [-48, 0, 15, 31],
        _ => {}
    }
}

fn is_open(tiles: &Tiles, (x, y): (Real, Real)) -> bool {
    tiles.liquid_at(x, y) && !tiles.block_at(x, y)
}

fn has_room_to_turn(tiles: &Tiles, fish: &Figure, way: Facing) -> bool {
    !tiles.has_block_in(Area::at(fish.x, fish.y, way.pick([-32, 0, 0, 32], [16, 0, 48, 32])))
}

fn start_turn(fish: &mut Object, way: Facing) {
    fish.enter(State::Turn, way.pick(Pose::TurnLeft, Pose::TurnRight));
    fish::head(fish, way);
    fish.frame = 0.0;
    fish.x -= way.pick(TRUNK, 0);
}

fn patrol(game: &Tick, fish: &mut Object) {
    let way = Facing::right_if(fish.heading == 0.0);
    if is_open(game.tiles, fish.at(way.pick(-2, 18), 16)) {
        fish.x = fish.x + whole_pixels(way.by(game.numbers.of(fish, SwimSpeed)), game.clock);
    } else if has_room_to_turn(game.tiles, fish, way.reversed()) {
        start_turn(fish, way.reversed());
    }
    if !fish.has_contact(game.tiles, Side::Floor, 2) {
        fish.y += 1;
    }
}

fn chase(game: &Tick, fish: &mut Object) {
    let (player, tiles, pose) = (&*game.player, &*game.tiles, fish.pose());
    if matches!(pose, Pose::SwimLeft | Pose::SwimRight) {
        fish.heading = Real::heading(player.x - (fish.x + 8), player.y - 8 - (fish.y + 16));
    }
    let way = game.side_of(fish.x + 8);
    let turns = match way {
        Facing::Left => pose == Pose::SwimRight && has_room_to_turn(tiles, fish, way),
        Facing::Right => pose == Pose::SwimLeft && !fish.senses_block(tiles, -2, 16),
    };
    let (across, down) = fish.heading.step();
    if turns {
        start_turn(fish, way);
    } else if is_open(tiles, (fish.x + across, fish.y + down)) {
        let speed = game.numbers.of(fish, RunSpeed);
        let [across, down] = [across, down].map(|share| whole_pixels(share * speed, game.clock));
        fish.shift(tiles, across, down, false);
    }
}

fn finish_turn(_: &mut Tick, fish: &mut Object) {
    let way = match fish.pose() {
        Pose::TurnLeft => Facing::Left,
        Pose::TurnRight => Facing::Right,
        _ => return,
    };
    fish.enter(State::Pause, way.pick(Pose::SwimLeft, Pose::SwimRight));
    fish.timer = PAUSE_AFTER_TURN;
    fish.x += way.pick(0, TRUNK);
}

/// It reddens with its wounds.
fn draw(brush: &mut Brush, fish: &Object) {
    let colors: &[u8] = match fish.hp {
        20.. => b"",
        10..20 => b"Gr",
        _ => b"GrTRtW",
    };
    let is_turning = matches!(fish.pose(), Pose::TurnLeft | Pose::TurnRight);
    let facing =
        if is_turning && fish.frame_index() < 3 { fish.facing.reversed() } else { fish.facing };
    let ((x, y), sprite) = (fish.pixel(), Sprite { facing, ..ART.recolored(colors) });
    if brush.is_icon() {
        return brush.sprite(sprite, x - 8 * facing.sign(), y);
    }
    let middle = x + if fish.pose() == Pose::SwimRight { -24 } else { 24 };
    let sway = brush.beat() as i32 / 2 % 2;
    brush.sprite(Sprite { is_doubled: true, ..sprite }, middle, y + 8 + sway);
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::SwimLeft, &[
        [2, 4, 15, 29], [2, 4, 15, 29], [2, 4, 15, 29], [2, 4, 15, 29], [2, 4, 15, 29],
        [2, 4, 15, 29], [2, 4, 15, 28], [2, 4, 15, 29], [2, 4, 15, 29],
    ]),
    Shape::new(Pose::SwimRight, &[
        [0, 4, 13, 29], [0, 4, 13, 29], [0, 4, 13, 29], [0, 4, 13, 29], [0, 4, 13, 29],
        [0, 4, 13, 29], [0, 4, 13, 28], [0, 4, 13, 29], [0, 4, 13, 29],
    ]),
    Shape::new(Pose::TurnLeft, &[
        [8, 1, 56, 30], [12, 1, 49, 30], [16, 1, 40, 28], [23, 1, 47, 28], [14, 1, 51, 30],
        [7, 1, 55, 30],
    ]),
    Shape::new(Pose::TurnRight, &[
        [7, 1, 55, 30], [14, 1, 51, 30], [23, 1, 47, 28], [16, 1, 40, 28], [12, 1, 49, 30],
        [8, 1, 56, 30],
    ]),
];

const ART: Sheet = sheet!(
    "
..............RRRRR.............
...........RRRRRRRRRR...........
RR..........TTTTTTTTTTTTT.......
RRR......TTTTTTTTTTGTTTTTTTT....
.RRR...TTTTGTTTGTGTTTTTTTyyTTT..
.RRRRTTTTTTTTTTTTTTTtTTTTykTTTT.
..RRTTTGTTTTTGTTTTTtTTTTTTTTTTT.
..RRTTTTTTGTTTTTGTTtTTTTkwkwkwk.
.RRRRttTTTTTTTTTTTTtTTkkkkkkkk..
.RRR...tttTTTGTTTRRtTkkRRRkkkk..
RRR......ttttttttRRRTTkkwkwkwkw.
RR.........tttttttRRRttttttttttt
..........RRRtttttttttttttttttt.
.........RRR.....tttttttttttt...
..................RR............
................................
"
);
