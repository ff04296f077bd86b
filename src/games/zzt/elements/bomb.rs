//! The Bomb. P1 is the fuse: 0 means unlit, and a touch sets it to 9.

use crate::games::zzt::actions::{HURT, USUAL};
use crate::games::zzt::oop;
use crate::games::zzt::prelude::*;
use crate::games::zzt::space::{OVAL_REACH, SURROUNDINGS};
use crate::games::zzt::stats::DUMMY;
use crate::rules::Event;

pub const FUSE_EXPLODES: u8 = 1;
pub const FUSE_SPENT: u8 = 0;
const GLYPH: u8 = 11;

/// The numbers that a scene may change.
#[derive(Clone, Copy)]
pub struct Rules {
    /// The blast takes the cells whose dx² + 2·dy² is below this.
    pub reach: i16,
    pub damage: i16,
    /// What a touch sets P1 to.
    pub fuse: u8,
}

impl Default for Rules {
    fn default() -> Self {
        Self { reach: OVAL_REACH, damage: HURT, fuse: 9 }
    }
}

pub fn glyph(bomb: &Stat) -> u8 {
    // QUIRK(bomb_shows_p1_plus_48): the digit is not kept within 2 to 9, so a bomb that takes
    // no turns is pushable text. Evidence: the Bomb page, under "Quirks"; bomb/glyphs-high.
    if bomb.p1 <= FUSE_EXPLODES { GLYPH } else { bomb.p1.wrapping_add(b'0') }
}

pub fn touch(game: &mut Tick, touched: Pos) {
    // QUIRK(statless_bomb_lights_the_dummy): the fuse is written to the dummy stat, which never
    // has a turn, and which all statless bombs share. Evidence: bomb/statless-shared.
    let bomb = game.board.stats.at_or_dummy(touched);
    let (Stat { pos, p1, .. }, step) = (game[bomb], game.keyboard.direction);
    if p1 != 0 {
        if bomb == DUMMY {
            game.refuse(touched, Fact::DummyPushed);
        }
        return game.push(pos, step, Cause::LitBombPushed { fuse: p1 });
    }

    let fuse = game.bomb.fuse;
    game[bomb].p1 = fuse;
    if bomb == DUMMY {
        game.refuse(touched, Fact::DummyLit { fuse });
    } else {
        game.changed(pos, Fact::BombLit { fuse });
        if game[bomb].cycle == 0 {
            game.refuse(pos, Fact::BombHasNoTurns);
        }
    }
    game.redraw(pos);
    game.flash(USUAL, &[b"Bomb activated!"]);
    game.play(Sound::BombLit);
}

pub fn tick(game: &mut Tick, bomb: Slot) {
    let Stat { pos: centre, p1, cycle, .. } = game[bomb];
    let Some(fuse) = p1.checked_sub(1) else {
        return game.routine(centre, Fact::BombUnlit);
    };
    game[bomb].p1 = fuse;
    game.redraw(centre);

    match fuse {
        FUSE_EXPLODES => {
            game.changed(centre, Fact::Exploded);
            game.play(Sound::BombBlast);
            sweep(game, centre, blast);
        }
        FUSE_SPENT => {
            game.remove(bomb, Cause::BombSpent);
            // QUIRK(moved_bomb_leaves_breakables): the clean-up is centred on where the bomb
            // is now, not where it exploded, so a bomb moved in between strands part of its
            // blast as breakable walls. Evidence: the Bomb page, under "Quirks".
            sweep(game, centre, clean_up);
        }
        _ => {
            game.changed(centre, Fact::FuseBurned { fuse, cycle });
            game.play(Sound::BombTick);
        }
    }
}

/// Acts on each cell of the oval, and redraws a margin around it too. Walls shield nothing.
fn sweep(game: &mut Tick, centre: Pos, act: fn(&mut Tick, Pos, Pos)) {
    let reach = game.bomb.reach;
    let span =
        Step::new(reach.isqrt().max(SURROUNDINGS.x), (reach / 2).isqrt().max(SURROUNDINGS.y));
    for pos in centre.around(span) {
        let (distance, id) = (centre.oval_distance(pos), game.id(pos));
        if distance < reach.into() {
            act(game, centre, pos);
        } else if game.nature(id).is_destructible
            || matches!(id, Id::BREAKABLE | Id::STAR | Id::OBJECT)
        {
            game.refuse(pos, Fact::OutOfReach { id, bomb: centre, distance, reach });
        }
        game.redraw(pos);
    }
}

fn blast(game: &mut Tick, centre: Pos, pos: Pos) {
    if game.raise(Event::Bombed, pos, Some(centre)) != Some(pos) {
        return;
    }
    let id = game.id(pos);
    let cause = Cause::Blast { bomb: centre };
    if id.runs_code()
        && let Some(slot) = game.board.stats.at(pos)
    {
        oop::send_event(game, slot, b"BOMBED", cause);
    }
    if game.nature(id).is_destructible || id == Id::STAR {
        strike(game, centre, pos);
    }

    match game.id(pos) {
        Id::EMPTY | Id::BREAKABLE => {
            let roll = game.random.roll(color::NAMED_COUNT);
            let color = color::BLUE + roll;
            let cause = Cause::BlastColored { bomb: centre, roll };
            game.replace_unseen(pos, Tile::new(Id::BREAKABLE, color), cause);
        }
        Id::PLAYER => {}
        _ if pos == centre => {}
        floor if floor != id => {
            game.refuse(pos, Fact::LeftItsFloor { id, floor });
        }
        Id::BOMB => game.refuse(pos, Fact::BlastLightsNothing { cause }),
        _ => game.refuse(pos, Fact::Indestructible { cause, id }),
    }
}

/// It gives no score, and an energizer does not soften it.
fn strike(game: &mut Tick, bomb: Pos, pos: Pos) {
    let cause = Cause::Blast { bomb };
    if game.board.stats.at(pos) != Some(PLAYER) {
        return game.damage_cell(pos, cause);
    }
    let is_energized = game.inventory.is_energized();
    game.hurt(
        game.bomb.damage,
        if is_energized { Cause::BlastOnEnergized { bomb } } else { cause },
    );
}

/// Takes every breakable, whoever made it.
fn clean_up(game: &mut Tick, centre: Pos, pos: Pos) {
    let cause = Cause::CleanUp { bomb: centre };
    match game.id(pos) {
        Id::BREAKABLE => game.clear_unseen(pos, cause),
        Id::EMPTY => {}
        id => game.routine(pos, Fact::NotCleanedUp { cause, id }),
    }
}
