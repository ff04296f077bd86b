//! The end of a rope: an item that flies up, catches, and unrolls.

use crate::games::spelunky::fields::{HELD, VX, VY};
use crate::games::spelunky::items::explosion;
use crate::games::spelunky::items::item::{self, ITEM};
use crate::games::spelunky::physics::tiles::CELL;
use crate::games::spelunky::player::Key;
use crate::games::spelunky::prelude::*;

const PIECE: i32 = 8;

pub static SPEC: Spec = Spec {
    name: "rope-end",
    label: "Rope End",
    aliases: &["rope"],
    palette: Some((Group::Items, 12)),
    fields: placed![states![Loose, Flying, Unrolling], VX, VY, HELD],
    recorded: &[Column::Speeds, Column::State, Column::Held],
    numbers: &[
        ThrowSpeed.is(12.0).called(&["rope-throw-speed", "Rope's throwing speed"]),
        Length.is(16.0).called(&["rope-length", "Rope's length in half cells"]),
    ],
    never_sleeps: true,
    shapes: &[Shape::new(Pose::Only, &[[-4, -4, 3, 3]])],
    start: |end, _| end.state = State::Loose,
    turn: Some(turn),
    blasted: Some(|game, explosion, end| {
        if end.state != State::Unrolling {
            explosion::throw_item(game, explosion, end);
        }
    }),
    art: ART,
    ..ITEM
};

fn turn(game: &mut Tick, end: &mut Object) {
    item::act(game, end);
    if end.state == State::Flying && end.vy >= 0.0 {
        let (line, y) = (nearest_line(end.x), Real::from(end.y.round()));
        let side = Facing::left_if(end.anchor.0 < line).by(8.0);
        (end.x, end.y) = (line + if game.tiles.block_at(line + side, y) { -side } else { side }, y);
        fix(game, end);
    }
    if end.state == State::Unrolling {
        unroll(game, end);
    }
}

/// Between two columns of cells.
fn nearest_line(x: Real) -> Real {
    ((x / CELL).round() * CELL).into()
}

fn fix(game: &mut Tick, end: &mut Object) {
    end.state = State::Unrolling;
    game.emit(end.kind, Kind::Hook, end.middle(), 0.0, 0.0);
    game.log.tell(end, Feat::Hooked);
}

/// Its timer counts the pieces that it has made.
fn unroll(game: &mut Tick, end: &mut Object) {
    end.stop();
    end.y += PIECE;
    if end.has_contact(game.tiles, Side::Floor, 1) || end.timer >= game.numbers.whole(end, Length) {
        game.log.tell(end, Feat::Unrolled { pieces: end.timer });
        game.destroy(end);
    } else {
        end.timer += 1;
        game.emit(end.kind, Kind::RopePiece, end.at(-PIECE, 0), 0.0, 0.0);
    }
}

/// The rope key.
pub fn use_from_stock(game: &mut Tick) {
    let (x, y) = game.player.ahead(8, 0);
    let is_used = if game.player.buttons().held(Key::Down) {
        !game.tiles.block_at(x, y) && lower(game)
    } else if !game.player.had_ceiling {
        let mut end = game.make_own(Kind::RopeEnd);
        throw_up(game, &mut end);
        let end = game.add(end);
        game.log.tell(&end, Feat::RopeThrown { speed: -end.vy });
        true
    } else {
        false
    };
    game.stock.ropes -= i32::from(is_used);
    if !is_used {
        game.log.tell_of_player(Refusal::NoRoomForRope);
    }
}

/// The attack key.
pub fn use_from_hands(game: &mut Tick, slot: Slot) {
    if game.player.buttons().held(Key::Down) {
        let position = game.objects[slot].middle();
        game.put_away();
        if !lower(game) {
            game.log.tell_of_player(Refusal::NoRoomForRope);
            game.toss(Kind::RopeEnd, position, game.player.facing.by(3.2).0, 0.5);
        }
    } else if game.player.had_ceiling {
        return game.log.tell_of_player(Refusal::NoRoomForRope);
    } else {
        game.empty_hands();
        game.with(slot, |game, end| {
            throw_up(game, end);
            game.log.tell(end, Feat::RopeThrown { speed: -end.vy });
        });
    }
    game.take_out_remembered();
}

fn throw_up(game: &mut Tick, end: &mut Object) {
    (end.state, end.x) = (State::Flying, game.player.x);
    end.drop_anchor();
    end.launch(0.0, -game.numbers.of_kind(Kind::RopeEnd, ThrowSpeed));
    game.play(Sound::Throw);
}

/// Over the edge ahead of him. This tells whether there was a place for it.
fn lower(game: &mut Tick) -> bool {
    let (facing, (x, y)) = (game.player.facing, game.player.ahead(CELL, 0));
    let (line, y) = (nearest_line(x), Real::from(y.round()));
    let is_clear = |side: &Facing| {
        !game.tiles.has_block_in(Area::at(line, y, side.pick([-8, 0, -7, 16], [7, 0, 8, 16])))
    };
    let Some(side) = [facing.reversed(), facing].into_iter().find(is_clear) else { return false };
    let end = game.spawn(Kind::RopeEnd, (line + side.by(8.0), y));
    if let Some(slot) = game.objects.find(end.id) {
        game.with(slot, fix);
    }
    game.play(Sound::Throw);
    true
}

const ART: Sheet = sheet!(
    "
..hhhh..
.hhnnhh.
hhn..nhh
hn.hh.nh
hn.nhhnh
hhn...hh
.hhhhhhn
..nnnn.h
"
);
