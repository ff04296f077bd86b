//! The Damsel: a heavy item with a life of her own.

use super::explosion;
use super::item::{self, ITEM};
use super::strike::{KNOCK, TOSS};
use crate::games::spelunky::fields::{FACING, HELD, HP, TIMER, VX, VY};
use crate::games::spelunky::physics::shape::NO_BOX;
use crate::games::spelunky::player::whip;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::traps::{spear_trap, spikes};

const STEPS_BETWEEN_YELLS: i32 = 200;

pub static SPEC: Spec = Spec {
    name: "damsel",
    label: "Damsel",
    palette: Some((Group::People, 2)),
    fields: placed![FACING, states![Idle, Yell, Run, Thrown, Exit, Dead], HP, TIMER, VX, VY, HELD],
    letter: Some('D'),
    recorded: &[Column::Speeds, Column::Hp, Column::State, Column::Facing, Column::Held],
    numbers: &[
        HitPoints.is(4.0),
        RunSpeed.is(1.5).called(&["damsel-run-speed", "Damsel's speed"]),
        Gravity.is(0.6),
        StunTime.is(120.0),
        GraceTime.is(10.0),
    ],
    is_heavy: true,
    body: [-4, -4, 3, 7],
    place_in_cell: (8, 8),
    grip: Grip { standing: 0, crouching: 2 },
    shapes: SHAPES,
    animation_rate: 0.5,
    start: |damsel, _| (damsel.timer, damsel.facing) = (STEPS_BETWEEN_YELLS, Facing::Left),
    turn: Some(turn),
    finish_pose: Some(finish_pose),
    whipped: Some(be_startled),
    blasted: Some(be_blasted),
    layer: Layer::Bodies,
    draw,
    radius: 8,
    ..ITEM
};

fn turn(game: &mut Tick, damsel: &mut Object) {
    item::turn(game, damsel);

    if damsel.state != State::Thrown && !damsel.has_died && !damsel.is_held {
        leave_if_at_exit(game, damsel, (damsel.x, damsel.y));
    }
    damsel.grace = damsel.grace.saturating_sub(1);
    let is_in_water = game.tiles.has(Terrain::WATER, damsel.x, damsel.y);
    damsel.medium = if is_in_water { Medium::Water } else { Medium::Air };
    if damsel.state != State::Exit {
        meet_hazards(game, damsel);
    }
    if damsel.is_held {
        damsel.facing = game.player.facing;
        return;
    }
    if damsel.vy > 2.0 {
        damsel.state = State::Thrown;
    }
    match damsel.state {
        State::Idle => idle(game, damsel),
        State::Run => run(game, damsel),
        State::Thrown => tumble(game, damsel),
        _ => {}
    }
}

/// Tells whether the point is in an exit.
pub fn leave_if_at_exit(game: &mut Tick, damsel: &mut Object, (x, y): (Real, Real)) -> bool {
    let Some(exit) = game.tiles.holding(Terrain::EXIT, x, y) else { return false };
    (damsel.x, damsel.y) = exit.middle();
    damsel.is_held = false;
    damsel.stop();
    if damsel.state != State::Exit {
        game.log.tell(damsel, Change::DamselReachedExit);
        game.play(Sound::Exit);
    }
    damsel.enter(State::Exit, Pose::Exit);
    true
}

fn meet_hazards(game: &mut Tick, damsel: &mut Object) {
    if !damsel.is_held && game.tiles.block_at(damsel.x, damsel.y) {
        game.log.tell(damsel, Change::DamselCrushed);
        game.shatter(damsel);
    }
    if game.tiles.has(Terrain::LAVA, damsel.x, damsel.y + 6) {
        die(game, damsel, Change::DamselDiedInLava);
        (damsel.hp, damsel.medium) = (damsel.hp.min(0), Medium::Lava);
        damsel.launch(0.0, 0.1);
    }
    if spikes::catch(game, damsel, 0, 6) {
        damsel.enter(State::Dead, Pose::Dead);
        damsel.has_died = true;
    }
    spear_trap::stab_damsel(game, damsel);
}

fn die(game: &mut Tick, damsel: &mut Object, cause: Change) {
    if !damsel.has_died {
        game.log.tell(damsel, cause);
    }
    (damsel.state, damsel.has_died) = (State::Dead, true);
}

fn idle(game: &mut Tick, damsel: &mut Object) {
    damsel.take_pose(Pose::Stand);
    if !count_down(&mut damsel.timer) {
        damsel.enter(State::Yell, Pose::Yell);
        game.play(Sound::Yell);
        game.log.tell(damsel, Routine::Yelled);
    }
}

fn run(game: &Tick, damsel: &mut Object) {
    damsel.take_pose(Pose::Run);
    damsel.rate = 0.8;
    for &side in Facing::ALL {
        if damsel.facing == side && damsel.has_contact(game.tiles, side.into(), 2) {
            damsel.turn_round();
        }
    }
    damsel.vx = damsel.facing.by(game.numbers.of(damsel, RunSpeed));
}

fn tumble(game: &mut Tick, damsel: &mut Object) {
    let has_died = damsel.has_died;
    damsel.take_limp_pose(has_died);
    damsel.has_rebounded |= damsel.has_contact(game.tiles, Side::Floor, 1);
    let area = Area::at(damsel.x, damsel.y, [-4, -6, 4, 8]);
    let is_in_web = || game.first_reached(Kind::Web.into(), area, damsel.id).is_some();
    if !damsel.has_contact(game.tiles, Side::Floor, 2) && !is_in_web() {
        return;
    }
    let is_recovered = !count_down(&mut damsel.timer) && !has_died;
    if damsel.hp < 1 {
        die(game, damsel, Change::DamselDiedOnLanding);
        damsel.take_pose(Pose::Dead);
    } else if is_recovered {
        damsel.state = State::Run;
        game.log.tell(damsel, Change::DamselGotUp);
    }
}

pub fn throw(numbers: &Numbers, damsel: &mut Object) {
    (damsel.state, damsel.timer) = (State::Thrown, numbers.whole(damsel, StunTime));
}

/// He keeps his remembered kind.
pub fn knock_from_hands(game: &mut Tick, damsel: &mut Object) {
    if std::mem::take(&mut damsel.is_held) {
        game.player.holding = None;
    }
    throw(game.numbers, damsel);
}

pub fn take_hit(game: &mut Tick, damsel: &mut Object, item: &Object) {
    knock_from_hands(game, damsel);
    let damage = game.numbers.whole(item, Damage);
    game.wound(damsel, damage);
    damsel.launch(item.vx * KNOCK, TOSS);
    game.log.tell(damsel, Change::DamselHit { by: item.kind, wound: damsel.wound(damage) });
}

fn be_startled(game: &mut Tick, part: &mut Object, damsel: &mut Object) {
    if damsel.grace > 0 {
        return;
    } else if part.kind.is(whip::MACHETE_PARTS) {
        whip::wound(game, part, damsel);
    } else if matches!(damsel.state, State::Idle | State::Yell | State::Run) {
        damsel.vy = Real(-2.0);
        game.log.tell(damsel, Refusal::OnlyStartled);
    } else {
        return;
    }
    damsel.grace = game.numbers.whole(damsel, GraceTime) as u8;
}

fn be_blasted(game: &mut Tick, explosion: &mut Object, damsel: &mut Object) {
    if damsel.state == State::Exit {
        return game.log.tell(damsel, Refusal::BlastOnLeaving);
    }
    explosion::maim(game, explosion, damsel, game.numbers.whole(explosion, DamselDamage));
    damsel.state = State::Thrown;
}

pub fn mirror_all(game: &mut Tick) {
    for place in 0..game.objects.of_kind(Kind::Damsel).len() {
        let slot = game.objects.of_kind(Kind::Damsel)[place];
        let damsel = &mut game.objects[slot];
        damsel.is_mirrored = damsel.facing == Facing::Right;
    }
}

fn finish_pose(game: &mut Tick, damsel: &mut Object) {
    if damsel.pose() == Pose::Exit {
        game.log.tell(damsel, Change::DamselLeft);
        game.destroy(damsel);
    } else if damsel.state == State::Yell {
        (damsel.state, damsel.timer) = (State::Idle, STEPS_BETWEEN_YELLS);
    }
}

fn draw(brush: &mut Brush, damsel: &Object) {
    let ((x, y), frame) = (damsel.pixel(), damsel.frame_index());
    let sprite = |number| ART.frame(number).facing(damsel.facing);
    match damsel.state {
        _ if damsel.is_held => brush.carried(damsel, ART),
        State::Thrown | State::Dead => brush.limp(damsel, ART.frame(4), damsel.hp > 0),
        State::Exit => {
            brush.sprite(Sprite { fade: frame as i32 / 5, ..sprite(1 + frame / 2 % 2) }, x, y)
        }
        State::Run => brush.sprite(sprite(1 + frame / 2), x, y),
        State::Yell => brush.sprite(sprite(3), x, y - (frame as i32 / 2 % 2)),
        _ => brush.sprite(sprite(0), x, y),
    }
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Stand, &[[-6, -8, 5, 7]]),
    Shape::new(Pose::Yell, &[
        [-6, -8, 5, 7], [-5, -8, 6, 7], [-5, -8, 7, 7], [-5, -8, 6, 7], [-7, -8, 4, 7],
        [-7, -8, 4, 7], [-7, -8, 4, 7], [-7, -8, 4, 7], [-7, -8, 4, 7], [-7, -8, 4, 7],
    ]),
    Shape::new(Pose::Run, &[[-6, -8, 6, 7], [-6, -8, 7, 7], [-6, -8, 7, 7], [-6, -7, 7, 7]]),
    Shape::new(Pose::Carried, &[[-6, -7, 6, 6]]),
    Shape::new(Pose::Exit, &[
        NO_BOX, [-6, -8, 5, 7], [-6, -7, 5, 7], [-6, -8, 5, 7], [-6, -7, 5, 7], [-6, -7, 5, 7],
        [-6, -6, 5, 7], [-6, -7, 5, 7], [-6, -6, 5, 7], [-6, -6, 5, 7], [-6, -5, 5, 7],
        [-6, -6, 5, 7], [-6, -5, 5, 7], [-6, -5, 5, 7], [-6, -4, 5, 7], [-6, -5, 5, 7],
        [-6, -4, 5, 7],
    ]),
    Shape::new(Pose::Dazed, &[
        [-8, -2, 7, 7], [-8, -6, 7, 7], [-8, -7, 7, 7], [-8, -8, 7, 7], [-8, -7, 7, 7],
    ]),
    Shape::new(Pose::Dead, &[[-8, -2, 7, 7]]),
    Shape::new(Pose::Rebound, &[[-7, -7, 7, 7]]),
    Shape::new(Pose::Drop, &[[-8, -3, 7, 6]]),
    Shape::new(Pose::TumbleLeft, &[[-6, -8, 6, 6]]),
    Shape::new(Pose::TumbleRight, &[[-7, -8, 5, 7]]),
];

/// Standing, two steps of a run, calling, and hurt.
const ART: Sheet = sheet!(
    "
................ ................ ......mmoooo.... ................ ................
......mmoooo.... ......mmoooo.... .....omooyooo... ......mmoooo.... ......mmoooo....
.....omooyooo... .....omooyooo... .....ooooosso... .....omooyooo... .....omooyooo...
.....ooooosso... .....ooooosso... .....oossksks... .....ooooosso... .....ooooosso...
.....oossksks... .....oossksks... ....ooSssksks... .....oossksks... .....oossssss...
....ooSssksks... ....ooSssksks... ....ooosssms.... ....ooSssksks... ....ooSskkskk...
....ooosssms.... ....ooosssms.... ...oo..pppp..... ....ooosssRR..s. ....ooosssms....
...ooo.pppp..... ...oo..pppp..... .....sspmppss... ...ooo.pppp...s. ...ooo.pppp.....
....o.spmpps.... .....sspmppss... .......pppp..... ....o.spmppsss.. ....o.spmpps....
......spppps.... .......pppp..... .......wwww..... ......spppp..... ......spppps....
.......wwww..... .......wwww..... .....ppppppp.... .......wwww..... .......wwww.....
......pppppp.... .....ppppppp.... ....pppmppppp... ......pppppp.... ......pppppp....
.....ppmppppp... ....pppmppppp... ....PPPPPPPP.... .....ppmppppp... .....ppmppppp...
.....PPPPPPPP... ....PPPPPPPP.... ......rs.s...... .....PPPPPPPP... .....PPPPPPPP...
.......s..s..... ....rs.....s.... .........s...... .......s..s..... .......s..s.....
.......r..rr.... ...........rr... .........rr..... .......r..rr.... .......r..rr....
"
);
