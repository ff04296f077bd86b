//! The boulder, which rolls toward the player and through what is in its way.

use crate::games::spelunky::fields::{FRESH, VX, VY};
use crate::games::spelunky::items::item;
use crate::games::spelunky::physics::tiles::CELL;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::terrain::solids::{self, SOLID};
use crate::games::spelunky::traps::spikes;

/// How near to a side of the room its middle may come.
const BORDER: i32 = 33;

pub static SPEC: Spec = Spec {
    name: "boulder",
    label: "Boulder",
    palette: Some((Group::Traps, 2)),
    fields: placed![VX, VY, FRESH],
    recorded: &[Column::Speeds],
    numbers: &[RunSpeed.is(4.5), Gravity.is(0.6)],
    is_wide: true,
    never_sleeps: true,
    body: [-14, -16, 13, 15],
    inset: 0,
    place_in_cell: (8, 0),
    shapes: &[Shape::new(Pose::Only, &[[-16, -16, 15, 15]])],
    turn: Some(turn),
    layer: Layer::Bodies,
    draw,
    radius: 16,
    ..SOLID
};

/// Its other move is in the clock's turn, with the falling platforms.
fn turn(game: &mut Tick, boulder: &mut Object) {
    boulder.advance(game.tiles, game.clock);
    item::gain_speed(boulder, boulder.gravity(game.numbers), 8.0);
    let width = game.tiles.room_size().width;
    if boulder.vx < 0.0 && boulder.x <= BORDER || boulder.vx > 0.0 && boulder.x >= width - BORDER {
        boulder.x = boulder.x + if boulder.vx < 0.0 { 1 } else { -1 };
        boulder.vx = -boulder.vx;
    }
    let contacts = boulder.contacts(game.tiles);
    if contacts.ceiling {
        boulder.bounce_off_ceiling();
    }
    if contacts.floor {
        roll(game, boulder);
    }
    if !boulder.senses_block(game.tiles, 0, 16) {
        let has_solid = |offsets| game.tiles.has_block_in(Area::at(boulder.x, boulder.y, offsets));
        let away =
            i32::from(has_solid([-16, -16, -8, 16])) - i32::from(has_solid([8, -16, 16, 16]));
        boulder.x += away;
    }
}

fn roll(game: &mut Tick, boulder: &mut Object) {
    boulder.vy = if boulder.vy > 3.0 { -boulder.vy * 0.3 } else { Real::ZERO };
    boulder.vx *= 0.99;
    if boulder.vx == 0.0 && std::mem::take(&mut boulder.is_fresh) {
        let (way, speed) = (game.side_of(boulder.x), game.numbers.of(boulder, RunSpeed));
        boulder.vx = way.by(speed);
        game.log.tell(boulder, Mechanism::Rolled { way, speed: Real(speed) });
    }
    boulder.vx = boulder.vx.unless_under(0.5);
}

pub fn meet_solid(game: &mut Tick, boulder: &mut Object, solid: &Part) {
    if solid.thing.is_none() && game.tiles.is_ring(solid.cell()) {
        // QUIRK(the_ring_turns_a_boulder_twice): each of its cells holds two solids.
        // Evidence: the recording things/extra-boulder.
        if game.tiles.inside().grown(CELL).meets(solid.area) {
            boulder.vx *= 0.25;
        }
    } else if boulder.vx.abs() < 1.0 {
        boulder.bounce_off_wall();
    } else {
        if solid.y - boulder.y > 13.0 {
            boulder.y -= 1;
        } else {
            solids::remove(game, solid, boulder.kind);
            spikes::remove_at(game, (solid.x + 8, solid.y - 1));
            game.play(Sound::Break);
        }
        boulder.coast(1.0);
    }
}

pub fn break_up(game: &mut Tick, boulder: &Object) {
    game.tiles.is_draining = true;
    for _ in 0..3 {
        if game.chance.one_in(3) {
            let position = (boulder.x + game.spread(16), boulder.y + game.spread(16));
            let rock = game.spawn(Kind::Rock, position);
            game.log.tell(&rock, Feat::CameFrom(boulder.kind));
        }
    }
}

/// A ball, with pits that go round as it rolls.
fn draw(brush: &mut Brush, boulder: &Object) {
    let ((x, y), radius) = (boulder.pixel(), if brush.is_icon() { 8 } else { 16 });
    let y = if brush.is_icon() { boulder.cell().middle().1.round() } else { y };
    for (shift, shrink, color) in
        [(0, 0, b'k'), (0, 1, b'N'), (1, 3, b'n'), (radius / 3, radius * 3 / 4, b'h')]
    {
        brush.disc(x - shift, y - shift, radius - shrink, color);
    }
    for pit in 0..5 {
        let (across, down) = Real::from((pit * 144 - x * 4) % 360).step();
        let reach = radius * (3 + pit) / 10;
        brush.disc(x + (across * reach).round(), y + (down * reach).round(), radius / 8, b'N');
    }
}
