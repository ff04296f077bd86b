//! The Ruffian rests, then rushes. P1 is intelligence, and P2 makes both spells last longer.

use crate::games::zzt::prelude::*;

pub fn tick(game: &mut Tick, ruffian: Slot) {
    if game[ruffian].step.is_idle() { rest(game, ruffian) } else { rush(game, ruffian) }
}

fn rest(game: &mut Tick, ruffian: Slot) {
    let Stat { pos, p1: intelligence, .. } = game[ruffian];
    if !changes_pace(game, ruffian) {
        return;
    }
    let roll = game.random.roll(9);
    let step = if roll <= intelligence { game.seek(pos) } else { game.random.direction() }.step();
    game[ruffian].step = step;
    game.changed(pos, Fact::RuffianWoke { roll, intelligence, step });
}

fn rush(game: &mut Tick, ruffian: Slot) {
    let Stat { pos, p1: intelligence, .. } = game[ruffian];
    if pos.is_aligned_with(game.board.player_pos()) {
        let roll = game.random.roll(9);
        game.routine(pos, Fact::RuffianInLine { roll, intelligence });
        if roll <= intelligence {
            game[ruffian].step = game.seek(pos).step();
        }
    }
    let ahead = game[ruffian].ahead();
    match game.id(ahead) {
        Id::PLAYER => game.attack(ruffian, ahead),
        id if game.nature(id).is_walkable => {
            game.move_stat(ruffian, ahead, Cause::Rushing);
            if changes_pace(game, ruffian) {
                game[ruffian].step = Step::IDLE;
            }
        }
        obstacle => {
            game[ruffian].step = Step::IDLE;
            game.routine(pos, Fact::RuffianStopped { obstacle });
        }
    }
}

fn changes_pace(game: &mut Tick, ruffian: Slot) -> bool {
    let is_resting = game[ruffian].step.is_idle();
    let (roll, least) = (game.random.roll(17), u16::from(game[ruffian].p2) + 8);
    game.routine(game[ruffian].pos, Fact::RuffianRolledPace { roll, least, is_resting });
    u16::from(roll) >= least
}
