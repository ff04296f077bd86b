//! The counters that read and write a cell of the board, the overlay or the vlayer.

use super::{BuiltIn, Meaning};
use crate::games::megazeux::robotic::layers::Plane;
use crate::games::megazeux::robotic::prefixes::clamped;
use crate::games::megazeux::robotic::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aspect {
    Char,
    Color,
    Id,
    Param,
}

impl Aspect {
    fn of(self, character: Character) -> u8 {
        if self == Self::Char { character.glyph } else { character.color }
    }
}

/// The cell that the counters `board_x` and `board_y` name.
pub fn pointed(game: &Tick) -> Place {
    let cell = game.robotic.counters.point("board_x", "board_y");
    game.board.place(clamped(cell, game.board.size()))
}

pub fn read(game: &Tick, counter: &BuiltIn, aspect: Aspect) -> Option<u8> {
    let cell = Point::new(counter.numbers[0], counter.numbers[1]);
    let overlaid = |index: usize| Some(aspect.of(game.board.scenery.overlay.get(index)?.character));
    let (place, layer) = match counter.meaning {
        Meaning::Overlay(_) => return overlaid(game.board.place_within(cell)?.0),
        Meaning::PointedOverlay(_) => {
            let Point { x, y } = game.robotic.counters.point("overlay_x", "overlay_y");
            return overlaid(y.wrapping_mul(game.board.size().width).wrapping_add(x) as usize);
        }
        Meaning::Vlayer(_) => {
            return game.character_within(Plane::Vlayer, cell).map(|it| aspect.of(it));
        }
        Meaning::Pointed(Aspect::Color) if (V280..=V283).contains(&game.settings.version) => {
            return Some(game.character(pointed(game)).color);
        }
        _ => layer_of(game, counter)?,
    };
    Some(match aspect {
        Aspect::Char => game.glyph(place, layer),
        Aspect::Color => game.color(layer),
        Aspect::Id => layer.id.0,
        Aspect::Param => layer.param,
    })
}

/// No write makes or alters a sensor, a robot, a sign, a scroll or the player.
pub fn write(game: &mut Tick, counter: &BuiltIn, aspect: Aspect, byte: u8) -> Option<()> {
    if let Meaning::Vlayer(_) = counter.meaning {
        let cell = Point::new(counter.numbers[0], counter.numbers[1]);
        let mut it = game.character_within(Plane::Vlayer, cell)?;
        *if aspect == Aspect::Char { &mut it.glyph } else { &mut it.color } = byte;
        game.set_character(Plane::Vlayer, cell, it);
        return Some(());
    }
    let (place, old) = layer_of(game, counter)?;
    let new = if aspect == Aspect::Id { old.with_id(Id(byte)) } else { old.with_param(byte) };
    if old.id.0.max(new.id.0) >= Id::SENSOR.0 {
        return None;
    } else if let Meaning::Under(_) = counter.meaning {
        game.changed(place, Cause::PlacedBeneath { id: new.id });
        game.board.set_under(place, new);
    } else {
        game.rewrite(place, new);
    }
    Some(())
}

/// A floor has nothing under it.
fn layer_of(game: &Tick, counter: &BuiltIn) -> Option<(Place, Layer)> {
    let place = match counter.meaning {
        Meaning::Pointed(_) => pointed(game),
        _ => game.board.place_within(Point::new(counter.numbers[0], counter.numbers[1]))?,
    };
    match counter.meaning {
        Meaning::Under(_) if game.board.is(game.board.id(place), Floor) => None,
        Meaning::Under(_) => Some((place, game.board.under(place))),
        _ => Some((place, game.board.top(place))),
    }
}
