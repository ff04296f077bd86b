//! Commands that move the viewport and the view.

use crate::games::megazeux::board::SCREEN;
use crate::games::megazeux::robotic::directions::shifted;
use crate::games::megazeux::robotic::prelude::*;
use crate::games::megazeux::robotic::stage::UNLOCKED;

pub fn scroll(game: &mut Tick, line: &Line) {
    if let Some(direction) = game.direction(line, 0) {
        let offset = shifted(game.board.stage.scroll_offset, direction, game.argument(line, 1));
        game.board.stage.scroll_offset = offset;
    }
}

/// It is still an offset, so the view goes on following the player.
pub fn scroll_to(game: &mut Tick, line: &Line) {
    let (cell, plain) = (game.fitted(line, 0), game.plain_view());
    game.board.stage.scroll_offset = Point::new(cell.x - plain.x, cell.y - plain.y);
}

pub fn lock(game: &mut Tick, locks: bool) {
    let lock = if locks { game.plain_view() } else { Point::new(UNLOCKED, UNLOCKED) };
    game.board.stage.scroll_lock = lock;
}

/// What would not fit goes against the right or the bottom edge.
pub fn move_viewport(game: &mut Tick, line: &Line) {
    let (Point { x, y }, size) = (game.pair(line, 0), game.viewport_on_screen().size());
    let fit = |wanted: i32, last: i32| if wanted < 0 { last } else { wanted.min(last) };
    let corner = Point::new(fit(x, SCREEN.width - size.width), fit(y, SCREEN.height - size.height));
    game.board.stage.corner = corner;
}

pub fn size_viewport(game: &mut Tick, line: &Line) {
    let Point { x: width, y: height } = game.pair(line, 0);
    let fit = |wanted: i32, most: i32| if wanted < 0 { most } else { wanted.clamp(1, most) };
    game.board.stage.corner = game.viewport_on_screen().origin();
    game.board.settings.viewport = Size::new(fit(width, SCREEN.width), fit(height, SCREEN.height));
}
