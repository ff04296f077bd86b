//! The explosion, which acts on all that it touches in each of its 13 steps.

use crate::games::spelunky::draw::noise;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::terrain::solids;
use crate::games::spelunky::traps::spikes;

pub const LIFT: f64 = 6.0;

pub static SPEC: Spec = Spec {
    name: "explosion",
    label: "Explosion",
    palette: Some((Group::Items, 9)),
    numbers: &[
        Damage.is(30.0).up_to(100.0),
        PlayerDamage.is(10.0),
        DamselDamage.is(100.0).up_to(100.0),
    ],
    shapes: &[Shape::new(Pose::Only, &[[-24, -22, 23, 21]; OUTLINES.len()])],
    outline: |explosion| OUTLINES.get(explosion.frame_index()),
    is_wide: true,
    never_sleeps: true,
    animation_rate: 0.8,
    finish_pose: Some(end),
    layer: Layer::Blasts,
    draw,
    radius: 22,
    ..Spec::INERT
};

pub fn start(game: &mut Tick, by: Kind, position: (Real, Real)) {
    let explosion = game.spawn(Kind::Explosion, position);
    game.log.tell(&explosion, Change::SetOff(by));
    game.view.start_shaking();
    game.play(Sound::Explosion);
}

fn end(game: &mut Tick, explosion: &mut Object) {
    game.log.tell(explosion, Change::BlastEnded);
    game.destroy(explosion);
}

/// How fast it throws a thing across.
pub fn shove(game: &mut Tick, direction: Facing) -> Real {
    direction.by(game.roll(4, 3))
}

pub fn break_solid(game: &mut Tick, explosion: &mut Object, solid: &Part) {
    if solids::remove(game, solid, explosion.kind)
        && solid.thing.is_none()
        && solid.tile == Tile::Block
    {
        let frame = explosion.frame_index();
        game.log.tell_of_cell(solid.cell(), Change::BlockBlasted { frame });
    }
    spikes::remove_unsupported(game);
}

pub fn blast(game: &mut Tick, explosion: &mut Object, victim: &mut Object) {
    if victim.is_held && victim.kind.is(ITEMS) && victim.kind != Kind::Damsel {
        victim.is_held = false;
        (game.player.holding, game.player.remembered) = (None, None);
    }
    if let Some(be_blasted) = victim.spec().blasted {
        be_blasted(game, explosion, victim);
    }
}

pub fn destroy_item(game: &mut Tick, _explosion: &mut Object, item: &mut Object) {
    game.log.tell(item, Change::DestroyedByBlast);
    game.shatter(item);
}

pub fn throw_item(game: &mut Tick, explosion: &mut Object, item: &mut Object) {
    let down = Real(if item.y < explosion.y { -LIFT } else { LIFT });
    let across = shove(game, Facing::left_if(item.x < explosion.x));
    item.vx += across;
    item.vy += down;
    game.log.tell(item, Change::ThrownByBlast { across, down });
}

pub fn maim_monster(game: &mut Tick, explosion: &mut Object, monster: &mut Object) {
    if monster.is_invincible {
        game.log.tell(monster, Refusal::BlastOnInvincible);
    } else {
        maim(game, explosion, monster, game.numbers.whole(explosion, Damage));
    }
}

pub fn maim(game: &mut Tick, explosion: &Object, victim: &mut Object, damage: i32) {
    victim.lose(damage);
    let across = shove(game, Facing::right_if(victim.x > explosion.x));
    victim.launch(across, -LIFT);
    game.log.tell(victim, Change::Maimed { damage, across });
}

/// For each frame: how far out the puffs are, their radius, and their colours from the outside in.
const BLAST: [(i32, i32, &[u8; 3]); 10] = [
    (5, 4, b"ryw"),
    (9, 10, b"oyw"),
    (11, 10, b"oyw"),
    (13, 10, b"roy"),
    (13, 9, b"roy"),
    (14, 8, b"Rro"),
    (15, 7, b"ERr"),
    (16, 6, b"EEe"),
    (17, 4, b"EEe"),
    (18, 2, b"EEE"),
];
/// Eight ways round a circle, in eighths.
const PUFFS: [(i32, i32); 8] =
    [(8, 1), (5, 6), (-1, 8), (-6, 5), (-8, -1), (-5, -6), (1, -8), (6, -5)];

fn draw(brush: &mut Brush, explosion: &Object) {
    let (x, y, frame) = (explosion.x.round(), explosion.y.round(), explosion.frame_index());
    let (spread, radius, colors) = BLAST[frame];
    for (layer, &color) in (0..).zip(colors) {
        let (spread, radius) = (spread - layer * 2, radius - layer * radius / 4);
        for (puff, (across, down)) in (0..).zip(PUFFS) {
            let radius = radius - noise(puff, x) % 3 * radius / 8;
            brush.disc(x + across * spread / 8, y + down * spread / 8, radius, color);
        }
        if frame < 6 {
            brush.disc(x, y, radius, color);
        }
    }
}

const GAP: [i8; 2] = [i8::MAX, i8::MIN];

#[rustfmt::skip]
const OUTLINES: [Outline; 10] = [
    Outline { first_row: -12, rows: &[
        [-4, 2], [-6, 4], [-8, 6], [-9, 7], [-10, 8], [-11, 9], [-12, 10], [-12, 10], [-12, 10],
        [-13, 11], [-13, 11], [-13, 11], [-13, 11], [-13, 11], [-13, 11], [-12, 10], [-12, 10],
        [-12, 10], [-11, 9], [-10, 8], [-9, 7], [-8, 6], [-6, 4], [-4, 2],
    ] },
    Outline { first_row: -19, rows: &[
        [-3, 2], [-7, 6], [-9, 8], [-10, 9], [-12, 11], [-13, 12], [-14, 13], [-15, 14], [-15, 14],
        [-16, 15], [-17, 16], [-17, 16], [-18, 17], [-18, 17], [-18, 17], [-18, 17], [-19, 18],
        [-19, 18], [-19, 18], [-19, 18], [-19, 18], [-19, 18], [-18, 17], [-18, 17], [-18, 17],
        [-18, 17], [-17, 16], [-17, 16], [-16, 15], [-15, 14], [-15, 14], [-14, 13], [-13, 12],
        [-12, 11], [-10, 9], [-9, 8], [-7, 6], [-3, 2],
    ] },
    Outline { first_row: -21, rows: &[
        [0, 0], [0, 0], [-4, 0], [-4, 0], [-4, 6], [-4, 6], [-4, 8], [-5, 8], [-14, 12], [-14, 12],
        [-12, 11], [-18, 11], [-18, 16], [-17, 16], [-17, 16], [-16, 19], [-16, 19], [-19, 18],
        [-19, 18], [-18, 17], [-15, 17], [-15, 16], [-15, 16], [-15, 16], [-15, 15], [-15, 15],
        [-16, 17], [-17, 18], [-17, 18], [-17, 18], [-17, 18], [-16, 17], [-14, 15], [-12, 13],
        [-12, 13], [-12, 12], [-11, 12], [-11, 11], [-10, 10], [-9, 9], [-7, 7],
    ] },
    Outline { first_row: -21, rows: &[
        [-12, 5], [-13, 7], [-14, 14], [-14, 14], [-12, 11], [-14, 13], [-15, 15], [-16, 16],
        [-16, 16], [-17, 17], [-17, 18], [-18, 19], [-19, 19], [-21, 20], [-22, 21], [-23, 22],
        [-24, 23], [-24, 23], [-24, 23], [-24, 23], [-24, 23], [-24, 23], [-24, 23], [-24, 23],
        [-24, 22], [-23, 22], [-22, 21], [-21, 20], [-21, 20], [-20, 19], [-20, 18], [-19, 17],
        [-19, 17], [-18, 17], [-17, 17], [-16, 16], [-19, 15], [-19, 14], [-19, 17], [-18, 17],
        [-7, 16], [-6, 5], [-3, 3],
    ] },
    Outline { first_row: -15, rows: &[
        [-3, 5], [-5, 7], [-7, 8], [-8, 9], [-9, 10], [-10, 11], [-13, 11], [-14, 13], [-14, 13],
        [-14, 14], [-14, 14], [-14, 15], [-16, 15], [-17, 15], [-17, 14], [-17, 15], [-16, 16],
        [-13, 16], [-14, 16], [-14, 16], [-13, 14], [-12, 12], [-10, 12], [-10, 11], [-9, 9],
        [-7, 7], [-6, 6], [-5, 5],
    ] },
    Outline { first_row: -19, rows: &[
        [-5, 5], [-7, 6], [-9, 8], [-10, 9], [-11, 10], [-11, 11], [-13, 12], [-14, 13], [-15, 15],
        [-16, 16], [-17, 17], [-18, 17], [-18, 17], [-18, 18], [-19, 18], [-19, 18], [-19, 18],
        [-19, 18], [-19, 18], [-19, 17], [-19, 17], [-18, 16], [-18, 17], [-18, 17], [-18, 17],
        [-18, 16], [-17, 15], [-14, 14], [-15, 17], [-15, 13], [-15, 12], [-15, 15], [-14, 15],
        [-9, 9], [-11, 8], [-12, 7], [-12, 6], [-11, 2], [-3, 1], [-2, 0],
    ] },
    Outline { first_row: -21, rows: &[
        [-4, 5], [-7, 7], [-9, 9], [-10, 10], [-11, 11], [-11, 12], [-18, 12], [-18, 14], [-13, 16],
        [-15, 17], [-16, 17], [-17, 18], [-21, 18], [-22, 18], [-22, 18], [-22, 19], [-22, 19],
        [-22, 19], [-22, 19], [-21, 19], [-20, 19], [-20, 19], [-20, 19], [-19, 18], [-19, 18],
        [-18, 17], [-18, 17], [-17, 16], [-16, 15], [-14, 15], [-15, 17], [-15, 11], [-15, 11],
        [-15, 15], [-14, 15], [-7, 9], [-11, 8], [-11, 3], [-10, 2], [1, 1],
    ] },
    Outline { first_row: -16, rows: &[
        [-5, 16], [-7, 16], [-18, 16], [-18, 16], [-13, 12], [-16, 17], [-18, 18], [-19, 19],
        [-21, 20], [-22, 20], [-22, 20], [-22, 20], [-22, 20], [-22, 19], [-21, 20], [-20, 20],
        [-20, 20], [-20, 20], [-20, 19], [-19, 18], [-19, 18], [-18, 17], [-18, 17], [-17, 16],
        [-16, 15], [-14, 15], [-15, 9], [-15, 17], [-15, 11], [-14, 10], [-9, 2], [-10, 1],
        [-2, -1],
    ] },
    Outline { first_row: -19, rows: &[
        [-5, -5], [-6, 6], [-7, 2], [-7, 9], [-6, 11], [-9, 12], [-10, 12], [-14, 13], [-11, 13],
        [-12, 14], [-12, 14], [-13, 15], [-14, 15], [-15, 15], [-16, 15], [-16, 15], [-16, 15],
        [-15, 15], [-15, 14], [-15, 14], [-14, 14], [-12, 14], [-12, 13], [-11, 12], [-11, 12],
        [-10, 10], [-9, 9], [-8, 8], [-7, 6], [-6, 5], [-5, 4], [1, 6], [-4, -1], [-1, 0], [-1, -1],
    ] },
    Outline { first_row: -22, rows: &[
        [-2, -1], [-2, 0], [-4, 5], [-5, 5], [-6, 5], [-8, 6], [-7, 6], [-7, 4], [-7, 9], [-6, 11],
        [-9, 12], [-9, 12], [-10, 13], [-11, 13], [-10, 13], [-10, 12], [-10, 12], [-11, 12],
        [-12, 12], [-12, 11], [-12, 11], [-12, 10], [-12, 9], [-12, 8], [-11, 8], [-9, 7], [-6, 7],
        [-5, 6], [-4, 3], [-3, 3], [-1, 2], [0, 1], [0, 1], [-2, 1], [-2, 3], [-2, 0], [0, 0], GAP,
        [1, 1], [0, 0],
    ] },
];
