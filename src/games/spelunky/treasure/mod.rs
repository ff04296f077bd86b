//! Treasure, idols, containers and supplies.

pub mod buried;
pub mod chest;
pub mod gems;
pub mod gold;
pub mod idol;
pub mod locked_chest;
pub mod supplies;
pub mod wooden_crate;

use super::fields::{VX, VY};
use super::items::item;
use super::prelude::*;
use super::view::ITEM_MARGIN;

const FASTEST_FALL: f64 = 8.0;
/// Until it has run out, the player cannot collect a piece.
pub const RIPENING: Alarm = Alarm(20);

/// It is no item: it cannot be lifted, and strikes nothing.
const TREASURE: Spec = Spec {
    fields: placed![VX, VY],
    recorded: &[Column::Speeds],
    family: Family::Treasure,
    place_in_cell: (8, 12),
    shapes: &[Shape::new(Pose::Only, &[[-4, -4, 3, 3]])],
    turn: Some(turn),
    layer: Layer::Small,
    draw: |brush, treasure| item::draw(brush, treasure, treasure.spec().art),
    radius: 5,
    ..Spec::INERT
};

const SMALL: Spec = Spec {
    body: [-2, -2, 1, 1],
    place_in_cell: (8, 14),
    shapes: &[Shape::new(Pose::Only, &[[-2, -2, 1, 1]])],
    ..TREASURE
};

/// Its contacts are noted before it moves, and it never bounces off a floor.
fn turn(game: &mut Tick, treasure: &mut Object) {
    treasure.drop_anchor();
    if !game.view.is_near(treasure, ITEM_MARGIN, ITEM_MARGIN) {
        return;
    }
    let contacts = treasure.contacts(game.tiles);
    treasure.advance(game.tiles, game.clock);
    let gain = if contacts.floor { Real::ZERO } else { treasure.gravity(game.numbers) };
    treasure.vy = (treasure.vy + gain).at_most(FASTEST_FALL);
    if treasure.has_contact(game.tiles, Side::Ceiling, 1) {
        treasure.y = treasure.y + i32::from(treasure.vy >= 0.0);
        treasure.bounce_off_ceiling();
    }
    if contacts.side() {
        treasure.bounce_off_wall();
    }
    if contacts.floor {
        treasure.drag();
        treasure.y = treasure.y - i32::from(treasure.has_contact(game.tiles, Side::Floor, 0));
        treasure.vy = Real::ZERO;
    }
    treasure.x += contacts.away_from_wall();
    item::sink_in_lava(game, treasure);
    if item::is_under_lava(game.tiles, treasure) {
        item::melt(game, treasure);
    }
}

/// The container of a kind that the player would open: he must stand in one.
fn within_reach(game: &Tick, kind: Kind) -> Option<Slot> {
    game.first_holding(kind, game.player.middle())?;
    game.first_touching(kind.into(), game.player)
}
