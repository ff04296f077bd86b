//! A swing: a back part behind him, then a front part. With empty hands it is the whip's.

use crate::games::spelunky::kind::WHIP;
use crate::games::spelunky::prelude::*;

const LENGTH: f64 = 16.0;
const BACK_PART_LIFE: Alarm = Alarm(3);
pub const FRONT_PARTS: Kinds = enum_set!(Kind::Lash | Kind::Slash | Kind::MattockFront);
pub const MACHETE_PARTS: Kinds = enum_set!(Kind::Slash | Kind::MacheteBack);

pub const PART: Spec = Spec {
    family: Family::Whip,
    shapes: &[Shape::new(Pose::Only, &[[-8, -8, 7, 3]])],
    turn: Some(follow),
    layer: Layer::Small,
    ..Spec::INERT
};

pub const BACK_PART: Spec = Spec {
    start: |part, _| part.alarm = BACK_PART_LIFE,
    count_alarms: |game, part| {
        if part.alarm.count_down() {
            game.destroy(part);
        }
    },
    // A weapon is held up over his shoulder.
    draw: |brush, part| {
        let ((x, y), art) = (part.pixel(), weapon_of(part.kind).spec().art);
        brush.sprite(art.facing(part.facing.reversed()), x + part.facing.sign() * 4, y - 4);
    },
    ..PART
};

pub static LASH: Spec = Spec {
    name: "lash",
    label: "lash",
    outline: |_| Some(&LASH_OUTLINE),
    draw: |brush, lash| {
        let (x, y) = lash.pixel();
        brush.sprite(ART.frame(1).facing(lash.facing), x, y + 1);
    },
    ..PART
};

pub static BACKSWING: Spec = Spec {
    name: "backswing",
    label: "backswing",
    outline: |_| Some(&BACKSWING_OUTLINE),
    draw: |brush, part| {
        let (x, y) = part.pixel();
        brush.sprite(ART.facing(part.facing), x + part.facing.pick(-2, 2), y - 3);
    },
    ..BACK_PART
};

/// The player stands for his whip.
fn weapon_of(part: Kind) -> Kind {
    match part {
        Kind::Slash | Kind::MacheteBack => Kind::Machete,
        Kind::MattockFront | Kind::MattockBack => Kind::Mattock,
        _ => Kind::Player,
    }
}

/// The rate is of its first step.
pub fn start_swing(game: &mut Tick, front: Kind, rate: f64) {
    let player = &mut *game.player;
    player.take_pose(Pose::Whip);
    (player.is_whipping, player.frame, player.rate) = (true, 0.0, rate);
    game.log.tell_of_player(match weapon_of(front) {
        Kind::Player => Routine::SwungWhip,
        weapon => Routine::Swung(weapon),
    });
}

pub fn swing(game: &mut Tick) {
    if !game.player.is_whipping {
        return remove_parts(game, WHIP);
    }
    let [back, front] = match game.held().map(|slot| game.objects[slot].kind) {
        None => [Kind::Backswing, Kind::Lash],
        Some(Kind::Machete) => [Kind::MacheteBack, Kind::Slash],
        Some(Kind::Mattock) => [Kind::MattockBack, Kind::MattockFront],
        Some(_) => return,
    };
    let lacks = |kinds: Kinds| kinds.is_disjoint(game.objects.present());
    let part = match Real(game.player.frame) {
        frame if frame < 2.0 && lacks(Kind::Backswing.into()) => back,
        frame if frame > 4.0 && lacks(FRONT_PARTS) => front,
        _ => return,
    };
    if part == front {
        game.play(Sound::Whip);
    }
    let mut part = game.make(part, game.player.middle());
    part.facing = game.player.facing;
    game.add(part);
}

/// For a player who is limp. A back part lasts until his next turn.
pub fn break_off(game: &mut Tick) {
    game.player.is_whipping = false;
    remove_parts(game, FRONT_PARTS);
}

pub fn end_swing(game: &mut Tick) {
    game.player.is_whipping = false;
    remove_parts(game, WHIP);
}

fn remove_parts(game: &mut Tick, kinds: Kinds) {
    game.each_of(kinds, |game, part| game.destroy(part));
}

/// A part stays on the side where it appeared, even if he turns.
fn follow(game: &mut Tick, part: &mut Object) {
    let side = if part.kind.is(FRONT_PARTS) { part.facing } else { part.facing.reversed() };
    (part.x, part.y) = (game.player.x + side.by(LENGTH), game.player.y);
}

pub fn strike(game: &mut Tick, whip: &mut Object, victim: &mut Object) {
    if let Some(be_whipped) = victim.spec().whipped {
        be_whipped(game, whip, victim);
    }
}

/// The hit points that a part takes.
pub fn damage(numbers: &Numbers, part: &Figure) -> i32 {
    numbers.of_kind(weapon_of(part.kind), WhipDamage) as i32
}

/// In every step that it touches.
pub fn wound(game: &mut Tick, part: &mut Object, monster: &mut Object) {
    wound_by(game, part, monster, damage(game.numbers, part));
}

pub fn wound_by(game: &mut Tick, part: &Object, victim: &mut Object, damage: i32) {
    game.wound(victim, damage);
    let wound = victim.wound(damage);
    game.log.tell(
        victim,
        match weapon_of(part.kind) {
            Kind::Player => Change::Whipped(wound),
            by => Change::Hacked { by, wound, stuns: false },
        },
    );
}

pub fn stun(game: &mut Tick, part: &mut Object, monster: &mut Object) {
    let is_machete = part.kind.is(MACHETE_PARTS);
    let is_plant = monster.kind == Kind::Mantrap;
    if !monster.is_limp() || is_machete && !is_plant {
        let damage = damage(game.numbers, part) * if is_machete && is_plant { 2 } else { 1 };
        knock_out(game, part, monster, damage, Facing::right_if(part.x < monster.x + 8));
    }
}

pub fn knock_out(game: &mut Tick, part: &Object, monster: &mut Object, damage: i32, way: Facing) {
    game.wound(monster, damage);
    monster.stun(game.numbers);
    monster.launch(way.by(2.0), -3.0);
    monster.rate = 0.5;
    let wound = monster.wound(damage);
    game.log.tell(
        monster,
        match weapon_of(part.kind) {
            Kind::Player => Change::StunnedByWhip(wound),
            by => Change::Hacked { by, wound, stuns: true },
        },
    );
}

#[rustfmt::skip]
const LASH_OUTLINE: Outline = Outline { first_row: -2, rows: &[
    [3, 3], [-8, 4], [-8, 4], [-8, 3], [-4, 0],
] };

#[rustfmt::skip]
const BACKSWING_OUTLINE: Outline = Outline { first_row: -8, rows: &[
    [1, 3], [0, 4], [-1, 5], [-2, 6], [-2, 7], [-1, 7], [0, 7], [3, 7], [1, 5], [0, 4], [0, 3],
    [1, 2],
] };

/// The backswing and the lash.
const ART: Sheet = sheet!(
    "
....hhh......... ................
...h...hh....... ................
..h......hh..... ................
..w........hh... .............ww.
.............hnn nnnhhh.....hh...
................ ......hhhhh.....
................ ................
................ ................
"
);
