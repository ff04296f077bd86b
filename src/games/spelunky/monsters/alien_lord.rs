//! The Alien Lord, who sits still and sends Psychic Waves.

use super::giant::{GIANT, MARGIN};
use super::{FACELESS, walker};
use crate::games::spelunky::items::strike;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::treasure::gems::{self, BIG_GEMS};

const SITTING_RATE: f64 = 0.25;

pub static SPEC: Spec = Spec {
    name: "alien-lord",
    label: "Alien Lord",
    aliases: &["alien-boss"],
    palette: Some((Group::Monsters, 25)),
    fields: monster_fields![Idle, Stunned, Dead],
    letter: Some('E'),
    recorded: FACELESS,
    numbers: &[HitPoints.is(10.0), Damage.is(1.0), Sight.is(96.0), Reload.is(100.0)],
    body: [0, 0, 31, 31],
    target: Target { centre: 16, width: i8::MAX, depth: 8 },
    shapes: SHAPES,
    animation_rate: SITTING_RATE,
    start: |lord, _| (lord.vx, lord.reload) = (Real(2.5), 100),
    turn: Some(turn),
    finish_pose: Some(|_, lord| match lord.pose() {
        Pose::Dying => lord.take_pose(Pose::Dead),
        Pose::Hurt => lord.take_pose(Pose::Sit),
        _ => {}
    }),
    struck: Some(be_struck),
    art: ART,
    draw,
    ..GIANT
};

fn turn(game: &mut Tick, lord: &mut Object) {
    if !game.view.is_near(lord, MARGIN, 0) {
        return;
    }
    if lord.senses_block(game.tiles, 8, 8) {
        lord.hp = 0;
    }
    // QUIRK(a_stunned_corpse_gives_its_gems_again): only the state says that it has died already.
    // Evidence: the big monsters' rules.
    if lord.hp < 1 && lord.state != State::Dead {
        lord.enter(State::Dead, Pose::Dying);
        game.log.tell(lord, Change::Died);
        gems::spill(game, lord.kind, &BIG_GEMS, 4, lord.at(16, 16));
    }
    lord.vy = (lord.vy + lord.gravity(game.numbers)).at_most(walker::FASTEST_FALL);
    lord.coast(0.5);
    if lord.state != State::Stunned && lord.has_contact(game.tiles, Side::Floor, 1) {
        lord.vy = Real::ZERO;
    }
    if lord.state == State::Idle {
        lord.vx = Real::ZERO;
    }
    lord.advance(game.tiles, game.clock);
    walker::rise_if_embedded(game.tiles, lord);
    let is_open = !game.player.is_limp() && game.player.immunity == 0;
    if !count_down(&mut lord.reload)
        && lord.state != State::Dead
        && is_open
        && game.sees_player(lord)
    {
        game.emit(lord.kind, Kind::PsychicWave, lord.at(16, 16), 0.0, 0.0);
        lord.reload = game.numbers.whole(lord, Reload);
        game.log.tell(lord, Deed::Attacked { with: Kind::PsychicWave, steps: lord.reload });
        game.play(Sound::Teleport);
    }
    if lord.pose() != Pose::Hurt {
        lord.rate = SITTING_RATE;
        if lord.state != State::Dead {
            lord.take_pose(Pose::Sit);
        }
    }
}

fn be_struck(game: &mut Tick, striker: &mut Object, lord: &mut Object) {
    if lord.state == State::Dead || lord.pose() == Pose::Hurt {
        game.log.tell(lord, Refusal::StillReeling);
    } else {
        strike::wound(game, striker, lord);
        lord.take_pose(Pose::Hurt);
        lord.rate = 0.8;
    }
}

fn draw(brush: &mut Brush, lord: &Object) {
    let is_down =
        lord.state == State::Dead && (lord.pose() != Pose::Dying || lord.frame_index() > 4);
    let is_flashing = matches!(lord.pose(), Pose::Hurt | Pose::Dying) && brush.clock % 4 < 2;
    brush.giant(lord, Sprite { is_flashing, ..ART.frame(is_down.into()).into() });
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Sit, &[[1, 1, 31, 31], [1, 1, 31, 31], [1, 2, 31, 31], [1, 3, 31, 31]]),
    Shape::new(Pose::Hurt, &[
        [1, 1, 31, 31], [1, 1, 31, 31], [2, 2, 31, 31], [1, 3, 31, 31], [1, 3, 31, 31],
    ]),
    Shape::new(Pose::Dying, &[
        [1, 1, 31, 31], [1, 1, 31, 31], [1, 2, 31, 31], [1, 3, 31, 31], [1, 7, 31, 31],
        [1, 11, 31, 31], [1, 15, 31, 31], [1, 20, 31, 31], [1, 22, 31, 31],
    ]),
    Shape::new(Pose::Dead, &[[1, 22, 31, 31]]),
];

/// Sitting, and dead.
const ART: Sheet = sheet!(
    "
....mmmmmmmm.... ................
...mpmmppmmpm... ................
..mmmpmppmpmmm.. ................
..mpmmmppmmmpm.. ................
..mmpmppppmpmm.. ................
...pppppppppp... ................
...ppwwwwwwpp... ................
...pwwryyrwwp... ................
...pwwrkkrwwp... ................
....pwwwwwwp.... ................
.p..PppppppP..p. ................
p..PPPkkkkPPP..p .....mmmmmm.....
p.PpPPPPPPPPpP.p ...mmpmppmpmm...
.PPpPPyyyyPPpPP. ..pmmmppppmmmp..
..PPpPPPPPPpPP.. .pPppkkkkkkppPp.
.pp.ppPPPPpp.pp. pPPpPPPPPPPPpPPp
"
);
