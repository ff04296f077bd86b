//! The push block, and the ice block that a Yeti King shakes loose.

use super::ice;
use super::solids::SOLID;
use crate::games::spelunky::fields::VY;
use crate::games::spelunky::prelude::*;

pub const BLOCKS: Kinds = enum_set!(Kind::PushBlock | Kind::IceBlock);
const FASTEST_FALL: f64 = 8.0;
const SINKING: f64 = 0.05;

const BLOCK: Spec = Spec {
    fields: placed![VY],
    recorded: &[Column::Fall],
    numbers: &[Gravity.is(0.6)],
    turn: Some(sink),
    ..SOLID
};

pub static SPEC: Spec = Spec {
    name: "push-block",
    label: "Push Block",
    palette: Some((Group::Terrain, 1)),
    letter: Some('B'),
    art: ART,
    ..BLOCK
};

pub static ICE_BLOCK: Spec = Spec {
    name: "ice-block",
    label: "Ice Block",
    palette: Some((Group::Terrain, 2)),
    art: ice::ART,
    draw: |brush, block| {
        (SOLID.draw)(brush, block);
        brush.outline(block.envelope(), b'B');
    },
    debris: Debris::Droplets,
    ..BLOCK
};

pub fn fall_all(game: &mut Tick) {
    game.each_of(BLOCKS, |game, block| {
        if !game.view.is_near(block, 16, 0) {
            return;
        }
        let was_at_rest = block.vy == 0.0;
        block.vy = (block.vy + block.gravity(game.numbers)).at_most(FASTEST_FALL);
        let goal = block.y + block.vy;
        while block.y < goal {
            if is_stopped(game.tiles, block, 0, 1) {
                block.vy = Real::ZERO;
                return;
            }
            block.y += 1;
        }
        if was_at_rest && block.vy > 0.0 {
            game.log.tell(block, Mechanism::StartedFalling);
        }
    });
}

fn is_stopped(tiles: &Tiles, block: &Figure, across: i32, down: i32) -> bool {
    tiles.reaches(Terrain::BLOCK, block.shifted(across, down).envelope())
}

/// Whether the player has contact with one on this side.
pub fn borders(tiles: &Tiles, player: &Figure, side: Facing) -> bool {
    tiles.any_piece(Terrain::BLOCK, player.edge(side.into(), 1), &mut |solid| solid.is_a(BLOCKS))
}

/// By one pixel, unless it is jammed. This tells whether the solid is a push block at all.
pub fn push(game: &mut Tick, solid: &Part, across: i32) -> bool {
    let block = solid.thing.filter(|_| solid.is_a(BLOCKS));
    let Some(slot) = block.and_then(|(id, _)| game.objects.find(id)) else { return false };
    game.with(slot, |game, block| {
        if is_stopped(game.tiles, block, across, 0) {
            game.log.tell(block, Refusal::Jammed);
        } else {
            block.x += across;
            game.log.tell(block, Routine::Pushed);
        }
    });
    true
}

fn sink(game: &mut Tick, block: &mut Object) {
    let is_stone = block.kind == Kind::PushBlock;
    let is_in_lava = block.senses(game.tiles, Terrain::LAVA, 8, if is_stone { 14 } else { 16 });
    if !is_in_lava || block.senses_block(game.tiles, 8, 17) {
        return;
    }
    if block.medium != Medium::Lava {
        game.log.tell(block, Change::CaughtInLava { sinking: Real(SINKING) });
    }
    (block.vy, block.medium) = (Real::ZERO, Medium::Lava);
    let mut lower = **block;
    while is_stone && let Some(slot) = resting_on(game, &lower) {
        game.count_work(1);
        game.with(slot, |_, upper| upper.y += SINKING);
        lower = *game.objects[slot];
    }
    block.y += SINKING;
}

fn resting_on(game: &Tick, lower: &Figure) -> Option<Slot> {
    let area = lower.shifted(0, -1).envelope();
    game.first(BLOCKS, area, &|upper| upper.y < lower.y - 1 && upper.envelope().meets(area))
}

const ART: Sheet = sheet!(
    "
kkkkkkkkkkkkkkkk
kwweeeeeeeeeeeEk
kweeeeeeeeeeeEEk
keeEEEEEEEEEeEEk
keeEeeeeeeeewEEk
keeEeeeeeeeewEEk
keeEeeEEEweewEEk
keeEeeEeeweewEEk
keeEeeEeeweewEEk
keeEeewwwweewEEk
keeEeeeeeeeewEEk
keeEeeeeeeeewEEk
keeewwwwwwwwwEEk
keEEEEEEEEEEEEEk
kEEEEEEEEEEEEEEk
kkkkkkkkkkkkkkkk
"
);
