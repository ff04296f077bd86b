//! The bow, which shoots harder the longer it is drawn.

use crate::games::spelunky::items::item::{self, POINTING};
use crate::games::spelunky::items::{bomb, explosion};
use crate::games::spelunky::player::{Key, SAFETY};
use crate::games::spelunky::prelude::*;

const PULL: f64 = 0.2;
const FUSE: i32 = 80;

pub static SPEC: Spec = Spec {
    name: "bow",
    label: "Bow",
    palette: Some((Group::Weapons, 6)),
    letter: Some('}'),
    numbers: &[
        ShotSpeed.is(12.0).called(&["bow-power", "Bow's full power"]),
        Supply.is(6.0),
        Reload.is(10.0),
    ],
    shapes: SHAPES,
    start: |bow, _| bow.is_loaded = true,
    turn: Some(turn),
    wielded: Some(nock),
    art: ART,
    draw,
    ..POINTING
};

#[derive(Clone, Copy)]
pub struct Bowstring {
    is_drawn: bool,
    power: Real,
    has_bomb: bool,
    /// A bomb arrow's.
    fuse: i32,
}

impl Bowstring {
    pub const SLACK: Self =
        Self { is_drawn: false, power: Real::ZERO, has_bomb: false, fuse: FUSE };
}

fn turn(game: &mut Tick, bow: &mut Object) {
    item::turn_and_point(game, bow);
    let power = if bow.is_held { game.player.bowstring.power } else { Real::ZERO };
    bow.frame = f64::from(u8::from(power > 2.0) + u8::from(power > 6.0) + u8::from(power >= 10.0));
}

fn is_held(game: &Tick) -> bool {
    game.held().is_some_and(|slot| game.objects[slot].kind == Kind::Bow)
}

/// A bow that the player makes, or starts with, brings no arrows.
pub fn count_as_lifted(object: &mut Object) {
    object.is_loaded &= object.kind != Kind::Bow;
}

/// For any thing that he lifts.
pub fn take_arrows(game: &mut Tick, slot: Slot) {
    let bow = &mut game.objects[slot];
    if bow.kind == Kind::Bow && std::mem::take(&mut bow.is_loaded) {
        let count = game.numbers.whole(bow, Supply);
        game.stock.arrows += count;
        game.log.tell(bow, Feat::Supplied { count, of: "arrows" });
    }
}

fn nock(game: &mut Tick) {
    let player = &mut *game.player;
    if player.reload > 0 {
        game.log.tell_of_player(Refusal::Reloading { steps: player.reload });
    } else if game.stock.arrows < 1 {
        game.log.tell_of_player(Refusal::NoArrows);
    } else if !player.buttons().held(Key::Down) {
        (player.bowstring.is_drawn, player.bowstring.power) = (true, Real::ZERO);
    }
}

/// The bomb key. This tells whether the bow is drawn, and so takes it.
pub fn tip_with_bomb(game: &mut Tick) -> bool {
    let string = &mut game.player.bowstring;
    string.has_bomb |= string.is_drawn;
    string.is_drawn
}

pub fn burn_fuse(game: &mut Tick) {
    let string = &mut game.player.bowstring;
    if string.has_bomb && !count_down(&mut string.fuse) {
        (string.has_bomb, string.fuse) = (false, FUSE);
        explosion::start(game, Kind::Arrow, game.player.middle());
    }
}

/// After the step's action.
pub fn pull(game: &mut Tick) {
    let (keys, has_hands_full) = (game.player.buttons(), game.player.holding.is_some());
    let (string, full) = (&mut game.player.bowstring, game.numbers.of_kind(Kind::Bow, ShotSpeed));
    if string.is_drawn && keys.held(Key::Attack) && string.power < full {
        // QUIRK(a_bomb_arrow_needs_full_power): each step of pulling puts a plain arrow on the
        // string. Evidence: the recording things/bow-bomb-arrow.
        string.power = if has_hands_full { string.power + PULL } else { Real::ZERO };
        (string.is_drawn, string.has_bomb) = (has_hands_full, false);
    }
    if keys.released(Key::Attack) {
        shoot_if_drawn(game);
    }
}

pub fn shoot_if_drawn(game: &mut Tick) {
    if game.player.bowstring.is_drawn {
        shoot(game);
    }
}

/// If he holds the bow.
pub fn shoot(game: &mut Tick) {
    if !is_held(game) {
        return;
    }
    let Bowstring { power, has_bomb, fuse, .. } =
        std::mem::replace(&mut game.player.bowstring, Bowstring::SLACK);
    let (player, facing) = (&*game.player, game.player.facing);
    let is_blocked = player.senses_block(game.tiles, 14 * facing.sign(), 0);
    let position = player
        .ahead(if is_blocked { 0 } else { 14 }, if player.pose() == Pose::Crouch { 4 } else { 0 });
    let speed = (player.vx * facing.sign() + 1 + power).0.max(1.0);
    let mut arrow = game.make(Kind::Arrow, position);
    (arrow.vx, arrow.angle, arrow.safety) =
        (facing.by(speed), Real(facing.pick(180.0, 0.0)), SAFETY);
    if has_bomb {
        arrow.take_pose(Pose::Lit);
        bomb::light_quick_fuse(&mut arrow, fuse);
    }
    let arrow = game.add(arrow);
    game.stock.arrows -= 1;
    game.player.reload = game.numbers.of_kind(Kind::Bow, Reload) as i32;
    game.log.tell(&arrow, Feat::Loosed { power, speed: Real(speed) });
    game.play(Sound::Throw);
}

pub fn gather(game: &mut Tick, reach: Area) {
    if is_held(game)
        && let Some(slot) = game.nearest_if_reached(Kind::Arrow.into(), reach, game.player)
        && let arrow = &mut game.objects[slot]
        && arrow.vx.abs() < 1.0
        && arrow.vy.abs() < 1.0
        && !arrow.is_stuck
    {
        arrow.is_gone = true;
        game.stock.arrows += 1;
        game.log.tell(arrow, Feat::Gathered);
    }
}

fn draw(brush: &mut Brush, bow: &Object) {
    let (string, (x, y), way) = (brush.player.bowstring, bow.pixel(), bow.facing.sign());
    let is_drawn = bow.is_held && string.is_drawn;
    item::draw(brush, bow, ART.frame((bow.frame_index() > 0).into()).facing(bow.facing));
    if is_drawn {
        let x = x + way * (4 - bow.frame_index() as i32);
        brush.sprite(Kind::Arrow.spec().art.facing(bow.facing), x, y - 1);
        if string.has_bomb {
            bomb::draw_lit(brush, x + way * 5, y - 2);
        }
    }
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Right, &[[-2, -6, 4, 4], [-3, -6, 4, 4], [-5, -6, 4, 4], [-7, -6, 3, 4]]),
    Shape::new(Pose::Left, &[[-5, -6, 1, 4], [-5, -6, 2, 4], [-5, -6, 4, 4], [-4, -6, 6, 4]]),
];

/// Slack, and drawn.
const ART: Sheet = sheet!(
    "
...hh... ....h...
...wnh.. ...wnh..
...w.nh. ..w..nh.
...w..nh .w....nh
...w..nh w.....nh
...w..rr w.....rr
...w..nh w.....nh
...w..nh .w....nh
...w.nh. ..w..nh.
...wnh.. ...wnh..
...hh... ....h...
"
);
