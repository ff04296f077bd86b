//! The whip: a backswing behind him, then a lash in front.

use crate::games::spelunky::kind::WHIP;
use crate::games::spelunky::prelude::*;

const LENGTH: f64 = 16.0;
const BACKSWING_LIFE: Alarm = Alarm(3);

const PART: Spec = Spec {
    family: Family::Whip,
    shapes: &[Shape::new(Pose::Only, &[[-8, -8, 7, 3]])],
    turn: Some(follow),
    layer: Layer::Small,
    ..Spec::INERT
};

pub static LASH: Spec = Spec {
    name: "lash",
    label: "lash",
    outline: |lash| Some(lash.facing.pick(&LASH_LEFT, &LASH_RIGHT)),
    draw: |brush, lash| {
        let (x, y) = lash.pixel();
        brush.sprite(ART.frame(1).facing(lash.facing), x, y + 1);
    },
    ..PART
};

pub static BACKSWING: Spec = Spec {
    name: "backswing",
    label: "backswing",
    outline: |part| Some(part.facing.pick(&BACKSWING_FACING_LEFT, &BACKSWING_FACING_RIGHT)),
    start: |part, _| part.alarm = BACKSWING_LIFE,
    count_alarms: |game, part| {
        if part.alarm.count_down() {
            game.destroy(part);
        }
    },
    draw: |brush, part| {
        let (x, y) = part.pixel();
        brush.sprite(ART.facing(part.facing), x + part.facing.pick(-2, 2), y - 3);
    },
    ..PART
};

pub fn start_swing(game: &mut Tick) {
    let player = &mut *game.player;
    player.take_pose(Pose::Whip);
    (player.is_whipping, player.frame, player.rate) = (true, 0.0, 0.6);
    game.log.tell_of_player(Routine::SwungWhip);
}

pub fn swing(game: &mut Tick) {
    if !game.player.is_whipping {
        return;
    }
    if game.player.is_limp() {
        return end_swing(game);
    }
    let part = match Real(game.player.frame) {
        frame if frame < 2.0 => Kind::Backswing,
        frame if frame > 4.0 => Kind::Lash,
        _ => return,
    };
    if game.objects.of_kind(part).is_empty() {
        let mut part = game.make(part, game.player.middle());
        part.facing = game.player.facing;
        if part.kind == Kind::Lash {
            game.play(Sound::Whip);
        }
        game.objects.add(part);
    }
}

pub fn end_swing(game: &mut Tick) {
    game.player.is_whipping = false;
    for part in game.objects.all_mut().iter_mut().filter(|part| part.kind.is(WHIP)) {
        part.is_gone = true;
    }
}

/// A part stays on the side where it appeared, even if he turns.
fn follow(game: &mut Tick, part: &mut Object) {
    let side = if part.kind == Kind::Lash { part.facing } else { part.facing.reversed() };
    (part.x, part.y) = (game.player.x + side.by(LENGTH), game.player.y);
}

pub fn strike(game: &mut Tick, whip: &mut Object, victim: &mut Object) {
    if let Some(be_whipped) = victim.spec().whipped {
        be_whipped(game, whip, victim);
    }
}

/// In every step that it touches.
pub fn wound(game: &mut Tick, _whip: &mut Object, monster: &mut Object) {
    let damage = game.numbers.whole(game.player, WhipDamage);
    game.wound(monster, damage);
    game.log.tell(monster, Change::Whipped(monster.wound(damage)));
}

pub fn stun(game: &mut Tick, whip: &mut Object, monster: &mut Object) {
    if monster.is_limp() {
        return;
    }
    let damage = game.numbers.whole(game.player, WhipDamage);
    game.wound(monster, damage);
    monster.stun(game.numbers);
    let away = Facing::right_if(whip.x < monster.x + 8);
    monster.launch(away.by(2.0), -3.0);
    monster.rate = 0.5;
    game.log.tell(monster, Change::StunnedByWhip(monster.wound(damage)));
}

#[rustfmt::skip]
const LASH_LEFT: Outline = Outline { first_row: -2, rows: &[
    [-4, -4], [-5, 7], [-5, 7], [-4, 7], [-1, 3],
] };

#[rustfmt::skip]
const LASH_RIGHT: Outline = Outline { first_row: -2, rows: &[
    [3, 3], [-8, 4], [-8, 4], [-8, 3], [-4, 0],
] };

#[rustfmt::skip]
const BACKSWING_FACING_LEFT: Outline = Outline { first_row: -8, rows: &[
    [-4, -2], [-5, -1], [-6, 0], [-7, 1], [-8, 1], [-8, 0], [-8, -1], [-8, -4], [-6, -2], [-5, -1],
    [-4, -1], [-3, -2],
] };

#[rustfmt::skip]
const BACKSWING_FACING_RIGHT: Outline = Outline { first_row: -8, rows: &[
    [1, 3], [0, 4], [-1, 5], [-2, 6], [-2, 7], [-1, 7], [0, 7], [3, 7], [1, 5], [0, 4], [0, 3],
    [1, 2],
] };

/// The backswing and the lash.
const ART: Sheet = Sheet::of(
    "
....hhh......... ................
...h...hh....... ................
..h......hh..... ................
..w........hh... .............ww.
.............hnn nnnhhh.....hh...
................ ......hhhhh.....
................ ................
................ ................
",
);
