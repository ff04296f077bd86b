//! The Message Timer draws the message from outside the board. P2 is the time left.

use crate::games::zzt::actions::{TIMER_POS, message_start};
use crate::games::zzt::board::Message;
use crate::games::zzt::prelude::*;
use crate::ruleset::EventKind;
use crate::screen::Character;

pub fn tick(game: &mut Tick, timer: Slot) {
    let Stat { pos, p2: time_left, .. } = game[timer];
    if pos.x != TIMER_POS.x {
        return;
    }
    let message = game.board.info.message;
    let color = color::BLUE + time_left % color::NAMED_COUNT;
    let start = message_start(&message);
    for (x, &glyph) in (start.x..).zip([b" ", &message[..], b" "].into_iter().flatten()) {
        game.display.write(Pos { x, ..start }, Character { glyph, color });
    }

    game[timer].p2 = time_left.wrapping_sub(1);
    if game[timer].p2 == 0 {
        game.remove(timer, Cause::MessageExpired);
        game.lower_cursor();
        game.redraw_border();
        game.board.info.message = Message::EMPTY;
        game.announce(EventKind::Routine, Fact::MessageExpired);
    }
}
