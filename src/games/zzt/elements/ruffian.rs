//! The Ruffian rests, then rushes. P1 is intelligence, and P2 makes both spells last longer.

use crate::games::zzt::prelude::*;

pub fn tick(game: &mut Tick, ruffian: Slot) {
    if game[ruffian].step.is_idle() { rest(game, ruffian) } else { rush(game, ruffian) }
}

fn rest(game: &mut Tick, ruffian: Slot) {
    let Stat { pos, p1: intelligence, .. } = game[ruffian];
    if !changes_pace(game, ruffian, "wakes") {
        return;
    }
    let roll = game.random.roll(9);
    let step = if roll <= intelligence { game.seek(pos) } else { game.random.direction() };
    game[ruffian].step = step;
    let sentence = why!(
        "The Ruffian woke, rolled {roll} of 9 (it seeks at {intelligence} or less) and faced {step}."
    );
    game.changed(pos, sentence);
}

fn rush(game: &mut Tick, ruffian: Slot) {
    let Stat { pos, p1: intelligence, .. } = game[ruffian];
    if pos.is_aligned_with(game.board.player_pos()) {
        let roll = game.random.roll(9);
        let sentence = why!(
            "In line with the player, the Ruffian rolled {roll} of 9 (it seeks at {intelligence} or less)."
        );
        game.routine(pos, sentence);
        if roll <= intelligence {
            game[ruffian].step = game.seek(pos);
        }
    }
    let ahead = game[ruffian].ahead();
    match game.id(ahead) {
        Id::PLAYER => game.attack(ruffian, ahead),
        id if id.is_walkable() => {
            game.move_stat(ruffian, ahead, why!("It is rushing"));
            if changes_pace(game, ruffian, "stops") {
                game[ruffian].step = Step::IDLE;
            }
        }
        id => {
            game[ruffian].step = Step::IDLE;
            game.routine(pos, why!("The {id} ahead brought the Ruffian to rest."));
        }
    }
}

fn changes_pace(game: &mut Tick, ruffian: Slot, change: &str) -> bool {
    let (roll, least) = (game.random.roll(17), u16::from(game[ruffian].p2) + 8);
    let sentence = why!("The Ruffian rolled {roll} of 17 (it {change} at {least} or more).");
    game.routine(game[ruffian].pos, sentence);
    u16::from(roll) >= least
}
