//! Ladders and ledges.

use super::control::Control;
use super::keys::Key;
use crate::games::spelunky::monsters::monkey;
use crate::games::spelunky::physics::tiles::CELL;
use crate::games::spelunky::prelude::*;

const CLIMB: f64 = 0.6;
const LADDER_WAIT: i32 = 10;
const LADDER_WAIT_AFTER_JUMP: i32 = 5;
const MOUNTING_RANGE: f64 = 4.0;

pub fn climb(player: &mut Player, tiles: &Tiles, control: &mut Control) {
    if player.stance != Stance::Climbing {
        count_down(&mut player.ladder_wait);
        return;
    }
    let keys = control.keys;
    player.ladder_wait = LADDER_WAIT;
    player.find_footing();
    if let Some(ladder) = tiles.holding(Terrain::LADDER, player.x, player.y) {
        player.x = ladder.middle().0;
    }
    player.facing = keys.way().unwrap_or(player.facing);
    if keys.held(Key::Up) {
        if player.senses(tiles, Terrain::CLIMBABLE, 0, -8) {
            control.ay -= CLIMB;
        }
    } else if keys.held(Key::Down) {
        if player.senses(tiles, Terrain::CLIMBABLE, 0, 8) {
            control.ay += CLIMB;
        } else {
            player.stance = Stance::Falling;
        }
        if control.contacts.floor {
            player.stance = Stance::Standing;
        }
    }
    if keys.pressed(Key::Jump) && !player.is_whipping {
        player.vx = keys.way().map_or(Real::ZERO, |way| way.by(4.0));
        control.ay += control.jump;
        (player.stance, player.jump_age) = (Stance::Jumping, 0);
        player.ladder_wait = LADDER_WAIT_AFTER_JUMP;
    }
}

/// The ladder that he would touch if he were so much lower.
fn ladder_below(player: &Player, tiles: &Tiles, distance: i32) -> Option<Part> {
    tiles.first_touched(Terrain::LADDER, &player.shifted(0, distance))
}

/// Tells whether he was near enough to its centre line.
fn mount(player: &mut Player, ladder: Part, control: &mut Control) -> bool {
    let (centre, _) = ladder.middle();
    let is_near = (player.x - centre).abs() < MOUNTING_RANGE;
    if is_near {
        (player.x, player.stance) = (centre, Stance::Climbing);
        control.halt(player);
    }
    is_near
}

pub fn step_off_top(player: &mut Player, tiles: &Tiles, control: &mut Control) {
    player.fall_count = 0;
    if let Some(ladder) = ladder_below(player, tiles, CELL) {
        mount(player, ladder, control);
    } else {
        player.y += 1;
        player.stance = Stance::Falling;
        control.ay += 1;
    }
}

pub fn catch_ladder(player: &mut Player, tiles: &Tiles, control: &mut Control) {
    let senses = |terrain, down| player.senses(tiles, terrain, 0, down);
    let going_up = control.keys.held(Key::Up)
        && (senses(Terrain::CLIMBABLE, 0) || player.is_airborne() && senses(Terrain::LADDER, -8));
    let going_down = control.keys.held(Key::Down)
        && (player.is_grounded() && player.vx == 0.0)
        && (senses(Terrain::CLIMBABLE, 0) && senses(Terrain::of(Tile::LadderTop), 9));
    if player.ladder_wait == 0
        && (going_up || going_down)
        && let Some(ladder) = ladder_below(player, tiles, -8)
        && mount(player, ladder, control)
        && !player.senses(tiles, Terrain::CLIMBABLE, 0, 0)
    {
        player.y = ladder.y + 14;
    }
}

fn snap_to_ledge(player: &mut Player) {
    player.y = ((player.y / 8).round() * 8).into();
}

pub fn catch_ledge(game: &mut Tick, control: &mut Control) {
    let player = &*game.player;
    if !player.is_grounded()
        && !control.contacts.ceiling
        && player.ledge_wait == 0
        && player.y > CELL
    {
        let hold =
            Facing::ALL.iter().find_map(|&way| hold_on_wall(player, game.tiles, control, way));
        if let Some(caught) = hold.or_else(|| has_arrow(game).then_some(Routine::CaughtArrow)) {
            let player = &mut *game.player;
            if player.stance != Stance::Hanging {
                game.log.tell_of_player(caught);
            }
            if hold.is_some() {
                snap_to_ledge(player);
            }
            (player.stance, player.has_weight) = (Stance::Hanging, false);
            (player.vy, control.ay) = (Real::ZERO, Real::ZERO);
        }
    }
    count_down(&mut game.player.ledge_wait);
}

fn hold_on_wall(player: &Player, tiles: &Tiles, control: &Control, way: Facing) -> Option<Routine> {
    let has = |terrain, down| player.senses(tiles, terrain, way.by(9.0), down);
    let reaches = |terrain| has(terrain, -5) || has(terrain, -6);
    if !(control.keys.held(way) && control.contacts.toward(way) && reaches(Terrain::BLOCK)) {
        None
    } else if control.has_gloves && player.vy > 0.0 {
        Some(Routine::CaughtWall)
    } else if reaches(Terrain::TRUNK) {
        Some(Routine::CaughtTrunk)
    } else {
        let is_clear = !has(Terrain::BLOCK, -9) && !player.senses_block(tiles, 0, 9);
        is_clear.then_some(Routine::CaughtCorner)
    }
}

fn has_arrow(game: &Tick) -> bool {
    let (player, objects) = (&*game.player, &*game.objects);
    let is_in_arrow = |down| game.first_holding(Kind::Arrow, player.at(0, down)).is_some();
    let nearest = || game.nearest(Kind::Arrow, player.x, player.y - 5);
    player.stance == Stance::Falling
        && (is_in_arrow(-5) || is_in_arrow(-6))
        && !(is_in_arrow(-9) || is_in_arrow(9))
        && nearest().is_some_and(|slot| objects[slot].is_stuck)
}

pub fn leave_ledge(player: &mut Player, tiles: &Tiles, control: &mut Control) {
    if player.stance != Stance::Hanging {
        player.has_weight = true;
        return;
    }
    player.find_footing();
    let (keys, facing, jump) = (control.keys, player.facing, control.jump);
    let wait_after_drop = if control.has_gloves { 10 } else { 5 };
    let mut leave = |player: &mut Player, stance, push: f64, wait| {
        (player.stance, player.has_weight, player.ledge_wait) = (stance, true, wait);
        control.ay += push;
    };
    if keys.pressed(Key::Jump) {
        if keys.held(Key::Down) {
            leave(player, Stance::Falling, -1.0, wait_after_drop);
        } else if keys.held(facing.reversed()) {
            leave(player, Stance::Falling, -1.0, 3);
        } else {
            player.x -= facing.by(2.0);
            leave(player, Stance::Jumping, jump, 3);
        }
    }
    if !player.has_contact(tiles, facing.into(), 2) {
        leave(player, Stance::Falling, -1.0, 4);
    }
}

/// Crawling over an edge starts a flip.
pub fn start_flip(game: &mut Tick, control: &mut Control) {
    let (player, facing) = (&*game.player, game.player.facing);
    let has_floor = |ahead| player.senses(game.tiles, Terrain::BLOCK, facing.by(ahead), 9);
    let is_crawling = player.stance == Stance::Ducking && player.vx.abs() < 3.0;
    if !(is_crawling && control.keys.held(facing) && has_floor(0.0) && !has_floor(1.0)) {
        return;
    }
    game.lose_grip(facing.by(1.0), Real(-4.0));
    monkey::shake_off(game);
    (game.player.stance, game.player.has_weight) = (Stance::Flipping, false);
    control.halt(game.player);
    game.log.tell_of_player(Routine::Flipped);
}

pub fn finish_flip(player: &mut Player, tiles: &Tiles) {
    let facing = player.facing;
    player.y += CELL;
    snap_to_ledge(player);
    player.stop();
    player.has_weight = false;
    if let Some(ladder) = tiles.holding(Terrain::CLIMBABLE, player.x + facing.by(8.0), player.y) {
        (player.x, player.stance) = (ladder.middle().0, Stance::Climbing);
    } else {
        player.x += facing.pick(-5, 6);
        player.turn_round();
        player.stance = Stance::Hanging;
    }
}
