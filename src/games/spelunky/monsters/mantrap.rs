//! The Mantrap, which eats the player, Cavemen, Shopkeepers and Damsels, and then sleeps.

use super::encounter::{self, Encounter};
use super::{STURDY, shopkeeper, walker};
use crate::games::spelunky::player::harm;

use crate::games::spelunky::prelude::*;

pub const FOOD: Kinds = enum_set!(Kind::Caveman | Kind::Shopkeeper | Kind::Damsel);

pub static SPEC: Spec = Spec {
    name: "mantrap",
    label: "Mantrap",
    palette: Some((Group::Monsters, 6)),
    fields: monster_fields![Idle, Walk, Eating, Sleepy, Stunned],
    letter: Some('M'),
    numbers: &[
        HitPoints.is(3.0),
        WalkSpeed.is(1.0),
        Gravity.is(0.6),
        StunTime.is(200.0),
        SleepTime.is(400.0),
    ],
    shapes: SHAPES,
    turn: Some(turn),
    meet_player: Some(meet_player),
    finish_pose: Some(finish_pose),
    draw,
    ..STURDY
};

fn turn(game: &mut Tick, mantrap: &mut Object) {
    let Some(contacts) = walker::open(game, mantrap) else { return };
    walker::die_if_spent(game, mantrap);
    if mantrap.hp < 1 {
        release_shopkeeper(game, mantrap);
    }
    match mantrap.state {
        State::Idle => walker::idle(game, mantrap),
        State::Walk => walk(game, mantrap, contacts),
        State::Stunned => lie_stunned(game, mantrap, contacts),
        _ => {}
    }
    if mantrap.is_limp() {
        walker::limp_physics(mantrap, contacts);
    }
    if contacts.floor {
        mantrap.drag();
    }
    walker::rise_if_embedded(game.tiles, mantrap);
    if matches!(mantrap.state, State::Idle | State::Walk) {
        mantrap.take_pose(Pose::Walk);
    }
}

fn walk(game: &mut Tick, mantrap: &mut Object, contacts: Contacts) {
    walker::turn_at_walls(mantrap, contacts);
    walker::turn_at_drops(game.tiles, mantrap);
    walker::creep(game, mantrap);
}

fn lie_stunned(game: &mut Tick, mantrap: &mut Object, contacts: Contacts) {
    let was_held = mantrap.is_held;
    mantrap.take_pose(Pose::Dazed);
    walker::lie_stunned(game, mantrap, contacts);
    if mantrap.state == State::Stunned {
        return;
    }
    release_shopkeeper(game, mantrap);
    mantrap.timer = 20 + game.chance.die(31);
    if was_held {
        mantrap.y = game.player.y - 8;
        if game.tiles.block_at(mantrap.x + 16, mantrap.y + 8) {
            mantrap.x = game.player.x - 12;
        } else if game.tiles.block_at(mantrap.x, mantrap.y + 8) {
            mantrap.x = game.player.x - 4;
        }
    }
}

/// One that it ate alive bursts out of it.
fn release_shopkeeper(game: &mut Tick, mantrap: &mut Object) {
    if std::mem::take(&mut mantrap.is_loaded) {
        game.log.tell(mantrap, Deed::Became(Kind::Shopkeeper));
        game.shatter(mantrap);
        let mut freed = game.make(Kind::Shopkeeper, mantrap.at(0, 0));
        (freed.state, freed.is_loaded) = (State::Charge, false);
        game.add_from(mantrap.kind, freed);
    }
}

fn is_hungry(mantrap: &Object) -> bool {
    !matches!(mantrap.state, State::Stunned | State::Eating)
}

fn start_eating(game: &mut Tick, mantrap: &mut Object, facing: Facing, pose: Pose) {
    (mantrap.vx, mantrap.facing) = (Real::ZERO, facing);
    mantrap.enter(State::Eating, pose);
    game.play(Sound::Bite);
}

pub fn eat(game: &mut Tick, mantrap: &mut Object, victim: &mut Object) {
    if is_hungry(mantrap) {
        let pose = match victim.kind {
            Kind::Damsel => Pose::EatDamsel,
            Kind::Shopkeeper => {
                shopkeeper::drop_gun(game, victim);
                mantrap.is_loaded |= victim.hp > 0;
                Pose::EatShopkeeper
            }
            _ => Pose::EatCaveman,
        };
        start_eating(game, mantrap, Facing::right_if(victim.x > mantrap.x), pose);
        game.destroy(victim);
        game.log.tell(mantrap, Change::StartedEating(victim.kind));
        game.log.tell(victim, Change::Eaten { by: mantrap.kind });
    }
}

/// To land on one is safe only while its mouth is full, or in spike shoes.
fn meet_player(game: &mut Tick, mantrap: &mut Object) {
    let is_safe = mantrap.state == State::Eating || game.stock.has(Kind::SpikeShoes);
    let can_be_stomped = !game.player.is_stunned && is_safe;
    match encounter::judge(game.player, mantrap, can_be_stomped) {
        Encounter::Stomp => encounter::stomp(game, mantrap),
        Encounter::Attack if is_hungry(mantrap) && !game.player.is_unseen => {
            eat_player(game, mantrap);
        }
        _ => {}
    }
}

fn eat_player(game: &mut Tick, mantrap: &mut Object) {
    let facing = Facing::right_if(game.player.x > mantrap.x + 8);
    start_eating(game, mantrap, facing, Pose::EatPlayer);
    game.log.tell(mantrap, Change::StartedEating(Kind::Player));
    game.log.tell_of_player(Hurt::Eaten { by: mantrap.kind });
    harm::be_taken(game, facing);
    game.player.remembered = None;
}

fn finish_pose(game: &mut Tick, mantrap: &mut Object) {
    if mantrap.state == State::Eating {
        mantrap.enter(State::Sleepy, Pose::Sleepy);
    } else if mantrap.pose() == Pose::Sleepy {
        mantrap.enter(State::Stunned, Pose::Dazed);
        mantrap.timer = game.numbers.whole(mantrap, SleepTime);
        game.log.tell(mantrap, Change::SleptOffMeal { steps: mantrap.timer });
    }
}

fn draw(brush: &mut Brush, mantrap: &Object) {
    let frame = match mantrap.state {
        State::Eating if mantrap.frame_index() < 5 => 2,
        State::Eating | State::Sleepy => 3 * (brush.beat() % 2),
        State::Stunned => 4,
        _ => 1 - brush.beat() / 2 % 2,
    };
    brush.creature(mantrap, ART.frame(frame));
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Walk, &[[0, 0, 15, 15], [0, 0, 15, 15], [0, 0, 15, 15], [0, 1, 15, 15]]),
    Shape::new(Pose::EatPlayer, &[
        [0, 0, 15, 15], [-4, 2, 15, 15], [-8, -6, 15, 15], [-6, -14, 15, 15], [-3, -14, 16, 15],
        [-3, -10, 16, 15], [0, -6, 16, 15], [0, -5, 16, 15], [0, -5, 16, 15], [0, -6, 16, 15],
        [0, -2, 16, 15], [0, 0, 16, 15], [0, 0, 15, 15], [0, 1, 15, 15],
    ]).sized(32, 32),
    Shape::new(Pose::EatCaveman, &[
        [0, 0, 15, 15], [-4, 2, 15, 15], [-8, -6, 15, 15], [-8, -14, 15, 15], [-3, -14, 16, 15],
        [-4, -12, 16, 15], [0, -7, 16, 15], [0, -6, 16, 15], [0, -5, 16, 15], [0, -3, 16, 15],
        [0, -4, 16, 15], [0, 0, 16, 15], [0, 0, 15, 15], [0, 1, 15, 15],
    ]).sized(32, 32),
    Shape::new(Pose::EatDamsel, &[
        [0, 0, 15, 15], [-4, 2, 15, 15], [-8, -5, 15, 15], [-4, -15, 15, 15], [-3, -16, 16, 15],
        [-3, -10, 16, 15], [0, -6, 16, 15], [0, -5, 16, 15], [0, -4, 16, 15], [0, -3, 16, 15],
        [0, -3, 16, 15], [0, 0, 16, 15], [0, 0, 15, 15], [0, 1, 15, 15],
    ]).sized(32, 32),
    Shape::new(Pose::EatShopkeeper, &[
        [0, 0, 15, 15], [-4, 2, 15, 15], [-8, -6, 15, 15], [-8, -14, 15, 15], [-2, -14, 16, 15],
        [-4, -12, 16, 15], [0, -6, 16, 15], [0, -5, 16, 15], [0, -5, 16, 15], [0, -6, 16, 15],
        [0, -2, 16, 15], [0, 0, 16, 15], [0, 0, 15, 15], [0, 1, 15, 15],
    ]).sized(32, 32),
    Shape::new(Pose::Sleepy, &[
        [0, 0, 15, 15], [0, 0, 15, 15], [0, 0, 15, 15], [0, 1, 15, 15], [0, 0, 15, 15],
        [0, 1, 15, 15], [0, 0, 15, 15], [0, 1, 15, 15], [0, 0, 15, 15], [0, 1, 15, 15],
        [0, 0, 15, 15], [0, 0, 15, 15], [0, 2, 15, 15], [0, 5, 15, 15], [0, 7, 15, 15],
        [0, 7, 15, 15],
    ]),
    Shape::new(Pose::Dazed, &[
        [0, 7, 15, 15], [0, 2, 15, 15], [0, 1, 15, 15], [0, 0, 15, 15], [0, 1, 15, 15],
    ]),
];

/// Two steps of a walk, gaping, gorged, and wilted.
const ART: Sheet = sheet!(
    "
................ ................ ....mmmmmmw..... .....mmmmmm..... ................
.....mmmmmm..... .....mmmmmmm.... ...mwmmmRw...... ...mmwmmmmmmm... ................
...mmwmmmmmmm... ...mmwmmmmmmmm.. ..mmmmmRRw...... ..mmmmmmmwmmmm.. ................
..mmmmmmwmmmmm.. ..mmmmmmwmmmrr.. ..rmwmRRR....... .mmmmwmmmmmmmmm. ................
..rmwmmmmmmmrr.. ..rmwmmRwRwRw... ..rrmRRRR....... .rmmmmmmmmmwmmr. ................
..rrmrRwRwRwRw.. ..rrmrRRRRR..... ..rrrRRRR....... .rrmwmmmmrrrrrr. ................
..rrrrwRwRwRwR.. ..rrrRRRRR...... ..rrrRRRRR...... .rrrrrrrRwRwRwR. ................
..Rrrrrrrrrrrr.. ..rrrrRwRwRwRw.. ..rrrrRRRRw.w.w. .rrrrrrrrrrrrrr. ................
...RRrrrrrrRR... ..Rrrrrrrrrrrr.. ..Rrrrrrrrrrrrr. .RrrrrrrrrrrrrR. .......mmmmm....
.....RRRRRR..... ...RRrrrrrrRR... ...RRrrrrrrrRR.. ..RRrrrrrrrrRR.. ..gggmmwmmmmmm..
.......gG....... .....RRRRRR..... .....RRRRRRR.... ....RRRRRRRR.... .gG.mmmmmmmwmmm.
.gg....gG...gg.. .......gG....... .gg....gG...gg.. .......gG....... .gG.rmwmmmmmmmmr
.Gggg.gG..gggG.. .gggg..gG.gggg.. .Gggg.gG..gggG.. .gggg..gG.gggg.. .gG.rrrRwRwRwRwr
..GGggggGggGG... .GGGggggGggGGG.. ..GGggggGggGG... .GGGggggGggGGG.. ggGgrrrrrrrrrrrr
....GgGGGg...... ....GgGGGg...... ....GgGGGg...... ....GgGGGg...... GgGGgRrrrrrrrrR.
...GG....GG..... .....GG.GG...... ...GG....GG..... .....GG.GG...... GG..GGRRRRRRRR..
"
);
