//! The explosion, which acts on all that it touches in each of its 13 steps.

use super::{Smash, bomb, magma, smash};
use crate::games::spelunky::prelude::*;

const MONSTER_DAMAGE: i32 = 30;
const DAMSEL_DAMAGE: i32 = 100;
pub const LIFT: f64 = 6.0;

pub fn start(game: &mut Tick, bomb: &Object) {
    let explosion = game.spawn(Kind::Explosion, (bomb.x, bomb.y));
    tell!(game, explosion, Change: "A Bomb sets off this Explosion, which lasts 13 steps.");
    game.view.start_shaking();
    game.play(Sound::Explosion);
}

/// How fast it throws a thing across.
pub fn shove(game: &mut Tick, direction: Facing) -> Real {
    direction.by(game.roll(4, 3))
}

pub fn break_blocks(game: &mut Tick) {
    for place in 0..game.objects.of_kind(Kind::Explosion).len() {
        let explosion = game.objects[game.objects.of_kind(Kind::Explosion)[place]];
        for cell in Cell::within(explosion.envelope()) {
            let block = game.tiles.part(cell, Terrain::BLOCK).filter(|_| !game.tiles.is_ring(cell));
            if block.is_some_and(|block| explosion.touches_area(block)) {
                tell!(game, cell, Change:
                    "Frame {} of an explosion touches this Block and removes it, so liquids start \
                     to drain.", explosion.frame_index());
                game.tiles.clear(cell);
                game.liquids.is_draining = true;
                game.scatter(Debris::Rubble, cell.middle());
            }
        }
    }
}

pub fn blast(game: &mut Tick, explosion: &mut Object, victim: &mut Object) {
    if victim.is_held && victim.kind.is(Kinds::ITEMS) && victim.kind != Kind::Damsel {
        victim.is_held = false;
        (game.player.holding, game.player.remembered) = (None, None);
    }
    match victim.kind {
        Kind::FishBone | Kind::Arrow => {
            tell!(game, victim, Change: "An explosion touches this {victim}, and destroys it.");
            game.shatter(victim);
        }
        Kind::Jar | Kind::Skull => smash(game, victim, Smash::Blast),
        Kind::Bomb => {
            let steps = 4 + game.chance.die(5);
            bomb::light_quick_fuse(victim, steps);
            bomb::push(game, victim, explosion);
            tell!(game, victim, Change:
                "An explosion touches this Bomb, and sets its fuse to {steps} steps (a roll from \
                 4 to 8).");
        }
        Kind::Rock | Kind::Cape => {
            let lift = if victim.y < explosion.y { -LIFT } else { LIFT };
            let shove = shove(game, Facing::left_if(victim.x < explosion.x));
            victim.vx += shove;
            victim.vy += lift;
            tell!(game, victim, Change:
                "An explosion cannot destroy this {victim}, but adds {shove} across (a roll from \
                 4 to 6) and {} down to its speed.", Real(lift));
        }
        Kind::MagmaMan => magma::burst(game, victim),
        _ if victim.is_invincible || victim.state == State::Exit => {
            let reason = if victim.is_invincible { "invincible" } else { "leaving" };
            tell!(game, victim, Refusal:
                "An explosion does nothing to this {victim}, who is {reason}.");
        }
        _ => maim(game, explosion, victim),
    }
}

fn maim(game: &mut Tick, explosion: &Object, victim: &mut Object) {
    let is_damsel = victim.kind == Kind::Damsel;
    let damage = if is_damsel { DAMSEL_DAMAGE } else { MONSTER_DAMAGE };
    victim.lose(damage);
    let shove = shove(game, Facing::right_if(victim.x > explosion.x));
    victim.launch(shove, -LIFT);
    if is_damsel {
        victim.state = State::Thrown;
    }
    tell!(game, victim, Change:
        "An explosion takes {damage} hit points from this {victim}, and throws it at {shove} \
         across (a roll from 4 to 6).");
}
