//! The drop of Magma, which forms a Magma Man where it lands.

use super::magma_man;
use crate::games::spelunky::chance::Chance;
use crate::games::spelunky::fields::{HP, VX, VY};
use crate::games::spelunky::items::item;
use crate::games::spelunky::prelude::*;

const LIFE: i32 = 60;
const MARGIN: i32 = 4;

pub static SPEC: Spec = Spec {
    name: "magma",
    label: "Magma",
    aliases: &["magma-drop"],
    palette: Some((Group::Monsters, 10)),
    fields: placed![states![Flying, Forming], HP, VX, VY],
    recorded: &[Column::Speeds, Column::State],

    is_burning: true,
    body: [-8, -8, 7, 7],
    shapes: SHAPES,
    animation_rate: 0.3,
    start,
    turn: Some(turn),
    meet_player: Some(magma_man::burn_player),
    finish_pose: Some(form_man),
    draw,
    debris: Debris::Flames,
    ..Spec::INERT
};

fn start(drop: &mut Object, chance: &mut Chance) {
    (drop.state, drop.timer) = (State::Flying, LIFE);
    drop.vx = chance.fraction(4) - chance.fraction(4);
    drop.vy = Real(-1.0) - chance.fraction(2);
    drop.gravity_in_tenths = 1 + chance.die(6) as u8;
}

fn turn(game: &mut Tick, drop: &mut Object) {
    let is_in_view = game.view.area().grown(MARGIN).holds(drop.x, drop.y);
    if !count_down(&mut drop.timer) || !is_in_view {
        let cause = if is_in_view { Change::DropSpent { steps: LIFE } } else { Change::DropUnseen };
        game.log.tell(drop, cause);
        game.destroy(drop);
    }
    drop.advance(game.tiles, game.clock);
    item::gain_speed(drop, Real(f64::from(drop.gravity_in_tenths) * 0.1), item::FASTEST_GAIN);
    let contacts = drop.contacts(game.tiles);
    if contacts.ceiling {
        drop.bounce_off_ceiling();
    }
    if contacts.side() {
        drop.bounce_off_wall();
    }
    if contacts.floor {
        drop.stop();
        drop.enter(State::Forming, Pose::Forming);
    }
}

fn form_man(game: &mut Tick, drop: &mut Object) {
    if drop.state == State::Forming {
        let mut man = game.make(Kind::MagmaMan, (drop.x - 8, drop.y - 8));
        (man.hp, man.has_stated_hp) = (drop.hp, drop.has_stated_hp);
        let man = game.add(man);
        game.destroy(drop);
        game.log.tell(drop, Change::FormedMan);
        game.log.tell(&man, Change::FormedFromDrop { hit_points: man.hp });
    }
}

pub fn quench(game: &mut Tick, drop: &mut Object, _liquid: &Part) {
    game.log.tell(drop, Change::Quenched);
    game.shatter(drop);
}

fn draw(brush: &mut Brush, drop: &Object) {
    let sheet = match drop.state {
        State::Forming => magma_man::SPEC.art.frame(magma_man::SLUMPED),
        _ => ART.frame(brush.beat()),
    };
    brush.creature(drop, sheet);
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Flying, &[[-6, -5, 4, 5], [-6, -5, 4, 4], [-6, -4, 4, 5], [-6, -5, 4, 4]]),
    Shape::new(Pose::Forming, &[
        [-6, -6, 5, 6], [-8, -4, 7, 7], [-8, -1, 7, 7], [-8, -4, 7, 7], [-6, -7, 6, 7],
        [-4, -8, 4, 7], [-6, -8, 5, 7],
    ]),
];

const ART: Sheet = sheet!(
    "
...r..... .....r...
...or.r.. ..r.ro...
..roooo.. ..ooooo..
.rooyyor. .royyoor.
.royywyo. .oywyyor.
rooyyyyor royyyyoor
rroyyyoor rooyyyorr
.rrooorr. .rrooorr.
..RRRRR.. ..RRRRR..
"
);
