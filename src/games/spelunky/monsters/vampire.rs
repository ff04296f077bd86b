//! The Vampire, who leaps, flies as a bat, and gains from each drop of blood.

use super::encounter::{self, Encounter};
use super::humanoid::{self, HUMANOID};
use super::{flier, skeleton, walker};
use crate::games::spelunky::causes::Flight;
use crate::games::spelunky::items::fragile;
use crate::games::spelunky::prelude::*;

const STUNNED_GRAVITY: f64 = 0.6;
const DROPPING_RANGE: i32 = 90;
const HUNTING_RANGE: f64 = 160.0;
const FLIGHT_ODDS: u32 = 100;
const BLOOD_REACH: i8 = 4;

pub static SPEC: Spec = Spec {
    name: "vampire",
    label: "Vampire",
    palette: Some((Group::Monsters, 8)),
    fields: monster_fields![Idle, Walk, Charge, Crouch, Leap, Fly, Hang, Stunned, Dead],
    letter: Some('A'),
    numbers: &[
        HitPoints.is(6.0),
        Damage.is(1.0),
        ArrowDamage.is(4.0).called(&["vampire-arrow-damage", "Arrow's damage to a Vampire"]),
        WalkSpeed.is(1.5),
        RunSpeed.is(4.0),
        FlightSpeed.is(2.0),
        Sight.is(96.0),
        Gravity.is(0.2),
        StunTime.is(60.0),
    ],
    shapes: SHAPES,
    turn: Some(turn),
    meet_player: Some(meet_player),
    pelted: Some(be_pelted),
    damage_from,
    art: ART,
    draw,
    bleeds: false,
    ..HUMANOID
};

fn turn(game: &mut Tick, vampire: &mut Object) {
    if !walker::begin(game, vampire) {
        return;
    }
    let gravity = match vampire.medium {
        Medium::Lava => 0.0,
        _ if vampire.state == State::Stunned => STUNNED_GRAVITY,
        _ => game.numbers.of(vampire, Gravity),
    };
    let contacts = walker::settle(game, vampire, Real(gravity));
    humanoid::check_death(game, vampire);
    match vampire.state {
        State::Idle => {
            vampire.has_rebounded = false;
            humanoid::idle(game, vampire, contacts);
            if sense_player(game, vampire) && game.player.x != vampire.x + 8 {
                vampire.facing = Facing::left_if(game.player.x < vampire.x + 8);
            }
        }
        State::Walk => {
            humanoid::walk_if_on_floor(game, vampire, contacts);
            sense_player(game, vampire);
        }
        State::Charge => charge(game, vampire, contacts),
        State::Crouch if contacts.floor => {
            vampire.vy = Real(-game.roll(3, 4));
            game.log.tell(vampire, Routine::Leapt { speed: -vampire.vy });
        }
        State::Crouch => vampire.state = State::Leap,
        State::Leap => leap(game, vampire, contacts),
        State::Hang => hang(game, vampire),
        State::Fly => fly(game, vampire, contacts),
        // On the floor it keeps the pose in which it landed.
        State::Stunned if contacts.floor => walker::lie_stunned(game, vampire, contacts),
        State::Stunned => humanoid::lie_stunned(game, vampire, contacts),
        State::Dead => crumble(game, vampire),
        _ => {}
    }
    humanoid::close(game, vampire, contacts);
}

fn range(player: &Player, vampire: &Figure) -> Real {
    let aim = Area::around(player.x - 8, player.y - 8, 0);
    if player.is_present { vampire.envelope().gap_to(aim) } else { Real(f64::MAX) }
}

/// Tells whether it charges.
fn sense_player(game: &mut Tick, vampire: &mut Object) -> bool {
    let (range, sight) = (range(game.player, vampire), game.numbers.whole(vampire, Sight));
    if range < sight {
        vampire.state = State::Charge;
        game.log.tell(vampire, Change::SensedPlayer { distance: range.round(), sight });
    }
    range < sight
}

fn charge(game: &mut Tick, vampire: &mut Object, contacts: Contacts) {
    let (player, (x, y)) = (&*game.player, vampire.middle());
    vampire.rate = 1.0;
    if vampire.has_contact(game.tiles, vampire.facing.into(), 4) {
        if contacts.ceiling {
            vampire.turn_round();
        } else {
            vampire.state = State::Crouch;
        }
    } else if !game.tiles.block_at(vampire.x + vampire.facing.by(8.0), vampire.y + 16) {
        vampire.state = State::Crouch;
    }
    let is_overhead = player.is_present && (player.x - vampire.x).abs() < 32.0 && player.y < y;
    if is_overhead && !game.tiles.liquid_at(x, y) {
        take_wing(game, vampire, Flight::PlayerAbove);
    }
    vampire.vx = vampire.facing.by(game.numbers.of(vampire, RunSpeed));
}

fn take_wing(game: &mut Tick, vampire: &mut Object, reason: Flight) {
    vampire.state = State::Fly;
    game.log.tell(vampire, Change::TookWing(reason));
}

fn leap(game: &mut Tick, vampire: &mut Object, contacts: Contacts) {
    let (x, y) = vampire.middle();
    if contacts.toward(vampire.facing) {
        vampire.turn_round();
        vampire.vx = -vampire.vx;
    } else if contacts.floor {
        (vampire.state, vampire.timer) = (State::Idle, 40 + game.chance.die(61));
        vampire.stop();
    } else if !game.tiles.liquid_at(x, y) {
        if game.chance.one_in(FLIGHT_ODDS) {
            take_wing(game, vampire, Flight::Rolled { odds: FLIGHT_ODDS });
        } else if game.tiles.liquid_at(x, vampire.y + 24) {
            take_wing(game, vampire, Flight::LiquidBelow);
        }
    }
}

fn hang(game: &mut Tick, vampire: &mut Object) {
    vampire.stop();
    if !game.player.is_game() {
        return;
    }
    if !flier::has_perch(game.tiles, vampire) {
        take_wing(game, vampire, Flight::NoPerch);
    } else if range(game.player, vampire) < DROPPING_RANGE && game.player.y > vampire.y + 16 {
        take_wing(game, vampire, Flight::PlayerBelow { range: DROPPING_RANGE });
    }
}

fn fly(game: &mut Tick, vampire: &mut Object, contacts: Contacts) {
    let (player, tiles) = (&*game.player, &*game.tiles);
    let speed = game.numbers.of(vampire, FlightSpeed);
    vampire.stop();
    if !player.is_game() {
        return roost(tiles, vampire, speed / 2.0);
    }
    if range(player, vampire) >= HUNTING_RANGE {
        roost(tiles, vampire, speed);
    } else {
        flier::steer(player, tiles, vampire, contacts, speed);
    }
    vampire.facing = Facing::left_if(player.x < vampire.x + 8);
    if contacts.floor || tiles.liquid_at(vampire.x, vampire.y) {
        vampire.state = State::Idle;
    }
}

fn roost(tiles: &Tiles, vampire: &mut Object, speed: f64) {
    if flier::has_perch(tiles, vampire) {
        vampire.state = State::Hang;
    } else {
        vampire.vy = Real(-speed);
    }
}

fn crumble(game: &mut Tick, vampire: &mut Object) {
    game.log.tell(vampire, Change::Crumbled);
    game.destroy(vampire);
    game.scatter(Debris::Chips, vampire.middle());
    for remains in
        [skeleton::toss_skull(game, vampire.middle()), game.spawn(Kind::Cape, vampire.middle())]
    {
        game.log.tell(&remains, Change::LeftBy(vampire.kind));
    }
}

fn meet_player(game: &mut Tick, vampire: &mut Object) {
    match encounter::judge(game.player, vampire, true) {
        _ if vampire.is_limp() => {}
        Encounter::Stomp => encounter::stomp(game, vampire),
        Encounter::Attack => {
            encounter::maul(game, vampire);
            feed(game, vampire, game.player.middle());
        }
        Encounter::Nothing => {}
    }
}

fn damage_from(numbers: &Numbers, item: &Figure) -> i32 {
    match item.kind {
        Kind::Arrow => numbers.of_kind(Kind::Vampire, ArrowDamage) as i32,
        _ => numbers.whole(item, Damage),
    }
}

fn be_pelted(game: &mut Tick, item: &mut Object, vampire: &mut Object) {
    fragile::wound(game, item, vampire);
    feed(game, vampire, vampire.middle());
}

/// A drop of blood is shed here. It is tested only where it appears, and does not fly.
fn feed(game: &mut Tick, vampire: &mut Object, (x, y): (Real, Real)) {
    if vampire.touches_area(Area::around(x, y, BLOOD_REACH)) {
        vampire.hp += 1;
        game.log.tell(vampire, Change::Fed { hit_points: vampire.hp });
    }
}

fn draw(brush: &mut Brush, vampire: &Object) {
    let frame = match vampire.state {
        State::Fly if !vampire.is_held => humanoid::step_of(vampire),
        State::Hang if !vampire.is_held => 2,
        _ => return humanoid::draw(brush, vampire),
    };
    humanoid::draw_upright(brush, vampire, BAT.frame(frame));
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Stand, &[[2, 0, 15, 15]]),
    Shape::new(Pose::Run, &[
        [0, 0, 15, 15], [1, 1, 15, 15], [1, 1, 15, 15], [3, 0, 15, 15], [1, 0, 15, 15],
        [2, 0, 15, 15],
    ]),
    Shape::new(Pose::Dazed, &[
        [0, 9, 15, 15], [0, 9, 15, 15], [0, 2, 15, 15], [0, 1, 15, 15], [0, 0, 15, 15],
        [0, 1, 15, 15],
    ]),
    Shape::new(Pose::Rebound, &[[0, 0, 15, 14]]),
    Shape::new(Pose::Drop, &[[0, 2, 15, 14]]),
    Shape::new(Pose::Tumble, &[[1, 0, 15, 15]]),
    Shape::new(Pose::TumbleStill, &[[0, 0, 14, 15]]),
    Shape::new(Pose::Carried, &[
        [0, 3, 15, 15], [0, 3, 15, 15], [0, 2, 15, 15], [0, 1, 15, 15], [0, 0, 15, 15],
        [0, 1, 15, 15],
    ]),
    Shape::new(Pose::CarriedDead, &[[0, 3, 15, 15]]),
    Shape::new(Pose::Leap, &[[0, 0, 15, 15]]),
    Shape::new(Pose::Fly, &[[0, 1, 15, 15], [0, 1, 15, 15], [0, 0, 15, 14], [0, 0, 15, 15]]),
    Shape::new(Pose::Hang, &[[1, 0, 14, 14]]),
];

/// Standing, two steps of a run, and hurt.
const ART: Sheet = sheet!(
    "
................ ................ .......BBBBB.... ................
......BBBBB..... .......BBBBB.... ......BBBBBBBB.. ......BBBBB.....
.....BBBBBBBB... ......BBBBBBBB.. ...r..BBiiBBii.. .....BBBBBBBB...
..r..BBiiBBii... ...r..BBiiBBii.. ...rr.Biiriiri.. ..r..BBiiBBii...
..rr.Biiriiri... ...rr.Biiriiri.. ...Rrriiiiiiii.. ..rr.Biikkikk...
..Rrriiiiiiii... ...Rrriiiiiiii.. ....RrrIiRRRRi.. ..Rrriiiiiiii...
...RrrIiRRRRi... ....RrrIiRRRRi.. .....RrrIwIIw... ...RrrIiRRRRi...
....RrrIwIIw.... .....RrrIwIIw... ....PPPwrwPP.... ....RrrIwIIw....
....PPPwrwPP.... ..PPPPPwrwPP.... ...PPrPwwwPrP... ....PPPwrwPP....
...PPrPwwwPrP... PPPrrrPwwwPPPi.. ...PrrPPwPPrP... ...PPrPwwwPrP...
...PrrPPwPPrP... .PrrRRPPwPP..... ..PPrriPPPPiPP.. ...PrrPPwPPrP...
..PPrriPPPPiPP.. PPRRR.PPPPP..... ..PRRRPPPPRRRP.. ..PPrriPPPPiPP..
..PRRRPPPPRRRP.. P.R...PPPP...... .....PP.PP...... ..PRRRPPPPRRRP..
.....PP..PP..... ....PPP..PPP.... .....EP.PP...... .....PP..PP.....
.....PP..PP..... ..EPP.....PP.... .....E..PP...... .....PP..PP.....
.....EEE.EEE.... ..EE......EEE... ........EEE..... .....EEE.EEE....
"
);

/// Two beats of the wings, and hanging.
const BAT: Sheet = sheet!(
    "
................ ................ ......E..E......
................ ................ ......pppp......
p..............p ................ .....pPPPPp.....
pp....p..p....pp ......p..p...... ....pPPpPPPp....
pPp...pppp...pPp ......pppp...... ....pPPPpPPp....
pPPp.pppppp.pPPp .....pppppp..... ....pPPPPpPp....
pPPPppryprypPPPp ...pppryprypp... .....pPPPPp.....
.PPPPppppppPPPP. .ppPPppppppPPpp. .....pwppwp.....
.P.PPpwppwpPP.P. pPPPPpwppwpPPPPp .....pryryp.....
....P.pppp.P.... pPPP..pppp..PPPp ......pppp......
.......pp....... pP.....pp.....Pp ......p..p......
................ p..............p ................
................ ................ ................
................ ................ ................
................ ................ ................
................ ................ ................
"
);
