//! The Shopkeeper. In a custom level he has no shop, and is hostile from the start.

use super::encounter::{self, Encounter};
use super::humanoid::{self, HUMANOID};
use super::{walker, yeti};
use crate::games::spelunky::causes::Rest;
use crate::games::spelunky::fields::{ARMED, FACING, HELD, HP, INVINCIBLE, TIMER, VX, VY};
use crate::games::spelunky::items::strike::{self, TOSS};
use crate::games::spelunky::player::whip::{self, MACHETE_PARTS};
use crate::games::spelunky::prelude::*;

const FASTEST_FALL: f64 = 8.0;
const TURN_WAIT: i32 = 20;
const FIRING_RANGE: f64 = 96.0;
const BULLETS: i32 = 6;

pub static SPEC: Spec = Spec {
    name: "shopkeeper",
    label: "Shopkeeper",
    palette: Some((Group::People, 3)),
    fields: placed![
        FACING,
        states![Idle, Walk, Charge, Throw, Stunned, Dead],
        HP,
        TIMER,
        VX,
        VY,
        INVINCIBLE,
        HELD,
        ARMED
    ],
    letter: Some('!'),
    recorded: &[
        Column::Speeds,
        Column::Hp,
        Column::State,
        Column::Facing,
        Column::Held,
        Column::Armed,
    ],
    numbers: &[
        HitPoints.is(20.0),
        Damage.is(1.0),
        WalkSpeed.is(1.5),
        RunSpeed.is(3.0),
        FlingSpeed.is(6.0).up_to(10.0),
        Sight.is(64.0),
        StunTime.is(5.0),
        Reload.is(30.0),
    ],
    shapes: SHAPES,
    start: |keeper, _| (keeper.facing, keeper.is_loaded) = (Facing::Left, true),
    turn: Some(turn),
    meet_player: Some(meet_player),
    finish_pose: Some(|_, keeper| {
        if keeper.pose() == Pose::Throw {
            keeper.enter(State::Charge, Pose::Stand);
        }
    }),
    whipped: Some(be_whipped),
    struck: Some(be_struck),
    art: ART,
    draw,
    ..HUMANOID
};

fn turn(game: &mut Tick, keeper: &mut Object) {
    let Some(contacts) = walker::open(game, keeper) else { return };
    keeper.vy = keeper.vy.at_most(FASTEST_FALL);
    if !keeper.is_limp() && !keeper.is_held && keeper.senses_block(game.tiles, 8, 8) {
        drop_gun(game, keeper);
    }
    humanoid::check_death(game, keeper);
    if matches!(keeper.state, State::Idle | State::Walk) && is_provoked(game, keeper) {
        keeper.state = State::Charge;
        game.log.tell(keeper, Deed::Provoked);
        game.play(Sound::Alert);
    }
    match keeper.state {
        State::Idle => {
            keeper.has_rebounded = false;
            humanoid::wait(game, keeper, contacts);
        }
        State::Walk => walk(game, keeper, contacts),
        State::Charge => charge(game, keeper, contacts),
        State::Stunned => lie_stunned(game, keeper, contacts),
        State::Dead => lie_dead(game, keeper),
        _ => {}
    }
    if keeper.is_limp() {
        drop_gun(game, keeper);
    }
    humanoid::close(game, keeper, contacts);
}

fn is_provoked(game: &Tick, keeper: &Figure) -> bool {
    let player = &*game.player;
    player.is_alive() && game.sees_player(keeper) && player.y < keeper.y + 24
        || player.is_present && (player.x - (keeper.x + 8)).abs() < 4.0
}

fn walk(game: &mut Tick, keeper: &mut Object, contacts: Contacts) {
    keeper.rate = 0.5;
    walker::turn_at_walls(keeper, contacts);
    // QUIRK(a_shopkeeper_only_shuffles): he looks for ground ahead at the height of his head.
    // Evidence: the big monsters' rules.
    if !walker::has_wall(game.tiles, keeper, keeper.facing) {
        walker::rest(game, keeper, Rest::NoWall);
    }
    keeper.vx = walker::stride(game.numbers, keeper);
    walker::rest_by_chance(game, keeper);
}

fn charge(game: &mut Tick, keeper: &mut Object, contacts: Contacts) {
    let (gap, (x, y)) = (game.gap(keeper), game.player.middle());
    let (across, down) = (x - (keeper.x + 8), y - (keeper.y + 8));
    if !count_down(&mut keeper.wait) && contacts.floor && gap > 16.0 && down.abs() < 8.0 {
        (keeper.facing, keeper.wait) = (game.side_of(keeper.x), TURN_WAIT);
    }
    humanoid::charge(game, keeper, contacts);
    let is_in_sights =
        gap < FIRING_RANGE && down.abs() < 32.0 && across * keeper.facing.sign() > 0.0;
    if keeper.is_loaded && !count_down(&mut keeper.reload) && is_in_sights {
        fire(game, keeper);
    }
    let has_block = |down| keeper.senses_block(game.tiles, keeper.facing.pick(-16, 32), down);
    let is_close_below = y > keeper.y && across.abs() < 64.0;
    let wants_to_jump = !is_close_below && (has_block(0) || !has_block(16) && y <= keeper.y + 16);
    if wants_to_jump && contacts.floor && !keeper.has_contact(game.tiles, Side::Ceiling, 4) {
        keeper.vy = Real(-game.roll(7, 2));
    }
    if !contacts.floor && down > 0.0 {
        keeper.vx = walker::stride(game.numbers, keeper);
    }
    if !game.player.is_alive() {
        keeper.state = State::Walk;
    }
}

fn fire(game: &mut Tick, keeper: &mut Object) {
    for _ in 0..BULLETS {
        let mut bullet = game.make(Kind::Bullet, keeper.at(keeper.facing.pick(4, 12), 8));
        bullet.launch(keeper.facing.by(game.roll(9, 3)), game.stray());
        bullet.safety = Alarm(i32::MAX);
        if !bullet.senses_block(game.tiles, 0, 0) {
            game.add_from(keeper.kind, bullet);
        }
    }
    (keeper.vx, keeper.vy) = (Real::ZERO, keeper.vy - 1);
    keeper.reload = game.numbers.whole(keeper, Reload);
    game.log.tell(keeper, Deed::Attacked { with: Kind::Shotgun, steps: keeper.reload });
    game.play(Sound::Shot);
}

fn lie_stunned(game: &mut Tick, keeper: &mut Object, contacts: Contacts) {
    let pose = match keeper.has_rebounded {
        _ if contacts.floor => Pose::Dazed,
        true if keeper.vy < 0.0 => Pose::Rebound,
        true => Pose::Drop,
        false if keeper.vx < 0.0 => Pose::TumbleLeft,
        false => Pose::TumbleRight,
    };
    keeper.take_pose(pose);
    walker::lie_stunned(game, keeper, contacts);
    if keeper.state == State::Idle {
        keeper.state = State::Charge;
    }
}

fn lie_dead(game: &mut Tick, keeper: &mut Object) {
    if std::mem::take(&mut keeper.is_fresh) {
        for _ in 0..=game.chance.die(4) {
            let across = game.spread(3);
            game.emit(keeper.kind, Kind::GoldNugget, keeper.middle(), across, -1.0);
        }
    }
    humanoid::lie_dead(keeper, !keeper.is_still());
}

pub fn drop_gun(game: &mut Tick, keeper: &mut Object) {
    if std::mem::take(&mut keeper.is_loaded) {
        let (across, down) =
            (Facing::left_if(keeper.vx < 0.0).by(game.roll(4, 3)), game.roll(4, 3));
        game.emit(keeper.kind, Kind::Shotgun, keeper.middle(), across.0, down);
    }
}

pub fn take_gun(game: &mut Tick, keeper: &mut Object, gun: &mut Object) {
    if keeper.state == State::Charge && keeper.hp > 0 && !keeper.is_loaded {
        keeper.is_loaded = true;
        game.log.tell(keeper, Deed::Rearmed);
        game.log.tell(gun, Feat::UsedUp(keeper.kind));
        game.use_up(gun);
    }
}

fn meet_player(game: &mut Tick, keeper: &mut Object) {
    match encounter::judge(game.player, keeper, true) {
        _ if keeper.is_limp() || keeper.hp < 1 || game.player.is_limp() => {}
        Encounter::Stomp => encounter::stomp_hardy(game, keeper),
        Encounter::Attack => humanoid::seize(game, keeper),
        Encounter::Nothing => {}
    }
}

fn be_whipped(game: &mut Tick, part: &mut Object, keeper: &mut Object) {
    if keeper.alarm.is_running() {
        return;
    }
    let away = Facing::right_if(part.x < keeper.x);
    keeper.launch(away.by(1.0), -2.0);
    (keeper.state, keeper.alarm) = (State::Charge, yeti::PAUSE_BETWEEN_NUDGES);
    if part.kind.is(MACHETE_PARTS) {
        whip::wound(game, part, keeper);
    } else {
        game.log.tell(keeper, Refusal::OnlyNudged);
    }
}

fn be_struck(game: &mut Tick, striker: &mut Object, keeper: &mut Object) {
    if keeper.is_limp() {
        game.log.tell(keeper, Refusal::AlreadyStunned { by: striker.kind });
    } else {
        strike::wound(game, striker, keeper);
        (keeper.state, keeper.vy) = (State::Charge, TOSS);
    }
}

fn draw(brush: &mut Brush, keeper: &Object) {
    humanoid::draw(brush, keeper);
    if keeper.is_loaded && !keeper.is_limp() {
        let (x, y) = keeper.pixel();
        brush.sprite(
            Kind::Shotgun.spec().art.facing(keeper.facing),
            x + 2 * keeper.facing.sign(),
            y + 4,
        );
    }
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Stand, &[[2, 1, 13, 15]]),
    Shape::new(Pose::Run, &[
        [0, 1, 15, 15], [1, 2, 13, 15], [1, 3, 13, 15], [4, 0, 13, 15], [1, 2, 13, 15],
        [2, 1, 13, 15],
    ]),
    Shape::new(Pose::Throw, &[
        [0, 1, 15, 15], [1, 1, 16, 15], [3, 1, 18, 15], [1, 0, 12, 15], [1, 0, 12, 15],
        [0, 1, 11, 15], [0, 1, 11, 15],
    ]).sized(24, 16),
    Shape::new(Pose::Dazed, &[
        [0, 9, 15, 15], [0, 9, 15, 15], [0, 2, 15, 15], [0, 1, 15, 15], [0, 0, 15, 15],
        [0, 1, 15, 15],
    ]),
    Shape::new(Pose::Rebound, &[[0, 2, 15, 14]]),
    Shape::new(Pose::Drop, &[[0, 2, 15, 13]]),
    Shape::new(Pose::TumbleLeft, &[[2, 0, 14, 14]]),
    Shape::new(Pose::TumbleRight, &[[1, 0, 14, 15]]),
    Shape::new(Pose::Carried, &[
        [0, 3, 15, 15], [0, 3, 15, 15], [0, 2, 15, 15], [0, 1, 15, 15], [0, 0, 15, 15],
        [0, 1, 15, 15],
    ]),
    Shape::new(Pose::CarriedDead, &[[0, 3, 15, 15]]),
    Shape::new(Pose::Dead, &[[0, 9, 15, 15]]),
];

/// Standing, two steps of a run, hurt, and throwing.
const ART: Sheet = sheet!(
    "
................ ................ ......rrrr...... ................ ................
......rrrr...... ......rrrr...... .....yrrrrr..... ......rrrr...... ......rrrr......
.....yrrrrr..... .....yrrrrr..... .....RRRRRR..... .....yrrrrr..... .....yrrrrr...ss
.....RRRRRR..... .....RRRRRR..... ....wwswwsww.... .....RRRRRR..... .....RRRRRR...gg
....wwswwsww.... ....wwswwsww.... ....wsskssks.... ....wwssssss.... ....wwswwsww..gg
....wsskssks.... ....wsskssks.... ....wSsssSSs.... ....wskkskks.... ....wsskssks..gg
....wSsssSSs.... ....wSsssSSs.... ....wwwwwwww.... ....wSsssSSs.... ....wSsssSSs.gg.
....wwwwwwww.... ....wwwwwwww.... .....wwwRRww.... ....wwwwwwww.... ....wwwwwwwwgg..
.....wwwRRww.... .....wwwRRww.... ....ggwwwwwg.... .....wwwRRww.... .....wwwRRwwg...
....ggwwwwwg.... ....ggwwwwwg.... ...gGggwwwgG.... ....ggwwwwwg.... ....ggwwwwwg....
...gGggwwwgG.... ...gGggwwwgG.... ...sGgggwggs.... ...gGggwwwgG.... ...gGggwwwg.....
...sGgggwggs.... ...sGgggwggs.... ....yyyyyyy..... ...sGgggwggs.... ...sGgggwgg.....
....yyyyyyy..... ....yyyyyyy..... .....NN.NN...... ....yyyyyyy..... ....yyyyyyy.....
.....NN.NN...... ....NNN..NNN.... .....dN.NN...... .....NN.NN...... ....NNN..NNN....
.....NN.NN...... ..dNN.....NN.... .....d..NN...... .....NN.NN...... ..dNN.....NN....
.....ddd.ddd.... ..dd......ddd... ........ddd..... .....ddd.ddd.... ..dd......ddd...
"
);
