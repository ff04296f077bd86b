//! The Monkey, which climbs vines, tosses items, and clings to the player to rob him.

use super::encounter::{self, Encounter};
use super::{SMALL, hopper, walker};
use crate::games::spelunky::items::bomb;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::treasure::RIPENING;

// It keeps three waits: `wait` for vines, `guard` for clinging, and `reload` for tossing.
const PAUSE: i32 = 60;
const VINE_WAIT: i32 = 20;
const VINE_WAIT_AFTER_POUNCE: i32 = 30;
const LOOT: i32 = 500;

pub static SPEC: Spec = Spec {
    name: "monkey",
    label: "Monkey",
    palette: Some((Group::Monsters, 18)),
    fields: monster_fields![Hang, Idle, Walk, Crouch, Leap, Climb, Cling, Stunned],
    letter: Some('m'),
    numbers: &[HitPoints.is(1.0), WalkSpeed.is(2.0), Sight.is(64.0), Gravity.is(0.6)],
    body: [4, 6, 11, 15],
    target: Target { centre: 8, width: 4, depth: 2 },
    shapes: SHAPES,
    animation_rate: 0.4,
    start: |monkey, chance| {
        (monkey.state, monkey.reload) = (State::Hang, PAUSE);
        monkey.facing = Facing::left_if(chance.one_in(2));
    },
    turn: Some(turn),
    meet_player: Some(meet_player),
    art: ART,
    draw,
    ..SMALL
};

fn turn(game: &mut Tick, monkey: &mut Object) {
    if !walker::begin(game, monkey) {
        return;
    }
    let is_holding_on = matches!(monkey.state, State::Hang | State::Climb | State::Cling);
    let gravity = if is_holding_on { Real::ZERO } else { monkey.gravity(game.numbers) };
    let (contacts, _) = hopper::fall(game, monkey, gravity);
    for wait in [&mut monkey.wait, &mut monkey.guard, &mut monkey.reload] {
        count_down(wait);
    }
    act(game, monkey, contacts);
    if monkey.state != State::Cling && monkey.has_contact(game.tiles, Side::Ceiling, 1) {
        monkey.vy = Real(1.0);
    }
    let pose = match monkey.state {
        State::Hang => Pose::Hang,
        State::Climb | State::Cling => Pose::Climb,
        _ if !contacts.floor => Pose::Jump,
        State::Walk => Pose::Walk,
        _ => Pose::Stand,
    };
    monkey.take_pose(pose);
}

fn act(game: &mut Tick, monkey: &mut Object, contacts: Contacts) {
    match monkey.state {
        State::Idle => {
            monkey.vx = Real::ZERO;
            if !count_down(&mut monkey.timer) {
                monkey.state = State::Walk;
            }
            if game.sees_player(monkey) {
                monkey.state = State::Crouch;
            }
        }
        State::Walk => {
            walker::turn_at_walls(monkey, contacts);
            monkey.vx = walker::stride(game.numbers, monkey);
            walker::rest_by_chance(game, monkey);
        }
        State::Crouch if contacts.floor => {
            let (way, rise) = (game.side_of(monkey.x + 8), game.roll(4, 2));
            jump(game, monkey, way, 2.0, rise);
        }
        State::Crouch => monkey.state = State::Leap,
        State::Leap => leap(game, monkey, contacts),
        State::Hang => {
            monkey.stop();
            if !count_down(&mut monkey.timer) {
                monkey.state = State::Climb;
            }
        }
        State::Climb => climb(game, monkey),
        State::Cling => cling(game, monkey),
        _ => {}
    }
}

fn jump(game: &mut Tick, monkey: &mut Object, way: Facing, across: f64, rise: f64) {
    (monkey.state, monkey.facing) = (State::Crouch, way);
    monkey.launch(way.by(across), -rise);
    game.log.tell(monkey, Routine::Hopped { way, speed: Real(rise) });
}

fn pounce(game: &mut Tick, monkey: &mut Object, way: Facing, vine_wait: i32) {
    let rise = game.roll(2, 3);
    jump(game, monkey, way, 3.0, rise);
    monkey.wait = vine_wait;
}

fn pause(game: &mut Tick, monkey: &mut Object, state: State) {
    (monkey.state, monkey.timer) = (state, 10 + game.chance.die(31));
}

fn leap(game: &mut Tick, monkey: &mut Object, contacts: Contacts) {
    let grasp = Area::at(monkey.x, monkey.y, [4, 8, 12, 14]);
    if contacts.floor || monkey.wait == 0 && game.tiles.reaches(Terrain::CLIMBABLE, grasp) {
        pause(game, monkey, if contacts.floor { State::Idle } else { State::Hang });
        monkey.stop();
    }
}

fn climb(game: &mut Tick, monkey: &mut Object) {
    let (speed, look) = if monkey.way == Side::Ceiling { (-1.0, 0) } else { (1.0, 22) };
    monkey.launch(0.0, speed);
    if !monkey.senses(game.tiles, Terrain::of(Tile::Vine), 8, look) {
        monkey.way = monkey.way.reversed();
        pause(game, monkey, State::Hang);
    }
    if game.sees_player(monkey) && game.player.y > monkey.y {
        pounce(game, monkey, game.side_of(monkey.x), VINE_WAIT_AFTER_POUNCE);
    }
}

fn cling(game: &mut Tick, monkey: &mut Object) {
    monkey.stop();
    if !game.player.is_present {
        return pause(game, monkey, State::Idle);
    }
    // One that a scene starts so has no offset yet.
    let (across, down) = if monkey.is_fresh { (Real(-8.0), Real(-8.0)) } else { monkey.anchor };
    (monkey.x, monkey.y) = (game.player.x + across, game.player.y + down);
    monkey.facing = game.player.facing;
    if !count_down(&mut monkey.timer) {
        play_trick(game, monkey);
        pounce(game, monkey, Facing::left_if(game.player.x > monkey.x + 8), VINE_WAIT);
        monkey.guard = PAUSE;
    }
}

fn play_trick(game: &mut Tick, monkey: &Object) {
    let stock = &mut *game.stock;
    let loot = if game.chance.one_in(4) {
        return trip(game, monkey);
    } else if stock.money >= LOOT && game.chance.die(10) < 8 {
        stock.money -= LOOT;
        Kind::GoldNugget
    } else if game.chance.one_in(2) && count_down(&mut stock.ropes) {
        Kind::RopeEnd
    } else if count_down(&mut stock.bombs) {
        Kind::Bomb
    } else {
        return;
    };
    let mut stolen = game.make(loot, monkey.at(0, 0));
    stolen.launch(game.spread(3), -game.roll(3, 2));
    if loot == Kind::GoldNugget {
        stolen.alarm = RIPENING;
    } else if loot == Kind::Bomb && game.chance.one_in(10) {
        bomb::light_quick_fuse(&mut stolen, 40);
    }
    game.add_from(monkey.kind, stolen);
    game.log.tell(monkey, Deed::Stole(loot));
    game.log.tell_of_player(Deed::Robbed(loot));
}

fn trip(game: &mut Tick, monkey: &Object) {
    let across = game.player.facing.by(3.0);
    game.player.stun(40);
    game.player.launch(across, -3.0);
    if let Some(held) = game.let_go() {
        game.objects[held].stop();
    }
    game.log.tell(monkey, Deed::Tripped);
    game.log.tell_of_player(Deed::Tripped);
}

/// It never bites.
fn meet_player(game: &mut Tick, monkey: &mut Object) {
    match encounter::judge(game.player, monkey, true) {
        _ if monkey.state == State::Cling => {}
        Encounter::Stomp => encounter::stomp_with(game, monkey, 1),
        Encounter::Attack if monkey.guard == 0 => {
            let (x, y) = game.player.middle();
            monkey.y = y - 8 + (monkey.y + 8 - y).within(2.0);
            (monkey.anchor, monkey.is_fresh) = ((monkey.x - x, monkey.y - y), false);
            (monkey.state, monkey.timer) = (State::Cling, 40 + game.chance.die(41));
            monkey.stop();
            game.log.tell(monkey, Deed::Clung { steps: monkey.timer });
        }
        _ => {}
    }
}

/// For a player who starts to flip over an edge, or to exit.
pub fn shake_off(game: &mut Tick) {
    game.each(Kind::Monkey, |game, monkey| {
        if monkey.state == State::Cling {
            let across =
                if game.player.is_exiting { game.spread(2) } else { game.player.facing.by(1.0).0 };
            monkey.launch(across, -4.0);
            (monkey.state, monkey.wait, monkey.guard) = (State::Crouch, VINE_WAIT, PAUSE);
        }
    });
}

pub fn toss(game: &mut Tick, monkey: &mut Object, item: &mut Object) {
    let is_free = !item.is_held && !matches!(item.state, State::Exit | State::Unrolling);
    if monkey.reload > 0 || monkey.state == State::Cling || !is_free {
        return;
    }
    item.launch(monkey.facing.by(5.0), -4.0);
    let (height, look) = if item.kind == Kind::RopeEnd { (monkey.y, 0) } else { (item.y, -2) };
    if !item.senses_block(game.tiles, 0, look) {
        item.y = height - 2;
    }
    (monkey.state, monkey.timer, monkey.reload) = (State::Idle, 20 + game.chance.die(41), PAUSE);
    game.log.tell(item, Deed::Tossed);
}

fn draw(brush: &mut Brush, monkey: &Object) {
    let frame = match monkey.pose() {
        Pose::Hang | Pose::Climb => 2,
        Pose::Jump => 1,
        Pose::Walk => brush.beat() % 2,
        _ => 0,
    };
    brush.creature(monkey, ART.frame(frame));
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Stand, &[[2, 4, 14, 15]]),
    Shape::new(Pose::Walk, &[
        [2, 4, 14, 15], [3, 2, 14, 15], [2, 2, 14, 14], [2, 3, 13, 15], [2, 3, 13, 15],
        [2, 4, 13, 15],
    ]),
    Shape::new(Pose::Jump, &[[3, 1, 14, 14]]),
    Shape::new(Pose::Hang, &[[4, 1, 15, 14]]),
    Shape::new(Pose::Climb, &[[4, 1, 15, 14], [5, 1, 14, 14], [5, 1, 14, 15]]),
];

/// Sitting, bounding, and holding on.
const ART: Sheet = sheet!(
    "
................ ................ ................
................ ................ ........ss......
................ ................ .......nn.......
................ ................ ....nnnnn.......
.......nnnnn.... ........nnnnn... ...nnnnnnn......
......nnnnnnn... .......nnnnnnn.. ..snnsksks......
.....snnsksks... .nn...snnsksks.. ..snnsksks......
.....snnsksks... n..n..snnsksks.. ...nsssssss.....
..nn..nsssssss.. n......nsssssss. ....nssRRs......
.n..n..nssRRs... .n...nnnnssRRs.. ....nnnnnss.....
.n....nnnnn..... ..nnnnnnnnn..... ...nnnhh........
.n...nnnhhn..... ....nnhhhnnnss.. ...nnnhhn.......
..n..nNnhhnn.... ...nnNN......... .n..nnnnnss.....
...nnnNnhhNn.... ..nn.nn......... n...n...........
.....nnnn.Nn.... ..s..s.......... .nnn............
.....sss..ss.... ................ ................
"
);
