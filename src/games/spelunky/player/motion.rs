//! Friction and moving, under control or limp; and looking up or down.

use super::climbing;
use super::control::Control;
use super::keys::Key;
use crate::games::spelunky::equipment::parachute;
use crate::games::spelunky::physics::movement::whole_pixels;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::terrain::{ice::ICE, push_block, web};

const FASTEST: f64 = 10.0;
/// Steps of the attack key that amount to the run key.
const FULL_RUN_CHARGE: i32 = 10;
/// The highest slope that he could walk up, if the room had slopes.
const LIFT: i32 = 5;
const WEB_FRICTION: f64 = 0.2;
const GLIDING_FRICTION: f64 = 0.5;
const LOOK_DELAY: i32 = 31;
const LOOK_SPEED: i32 = 4;

pub fn accelerate(game: &mut Tick, control: &mut Control) {
    let (across, down) = friction(game, control);
    if game.player.is_grounded() {
        press_on_ground(game.player, control, game.numbers);
        climbing::start_flip(game, control);
    }
    let player = &mut *game.player;
    player.vx =
        ((player.vx + control.ax.within(9.0)) * across).within(player.speed_cap).unless_under(0.1);
    player.vy = ((player.vy + control.ay.within(6.0)) * down).within(FASTEST).unless_under(0.1);
    if player.is_grounded() && player.vx != 0.0 {
        stride(game, control.contacts.ceiling);
    } else {
        travel(game, game.player.vx, game.player.vy);
    }
}

/// The factors across and down. Each later rule replaces what an earlier one chose.
fn friction(game: &mut Tick, control: &Control) -> (f64, f64) {
    let mut across = sideways_friction(game.player, control, game.numbers);
    let mut down = if game.player.stance != Stance::Climbing && web::holds_player(game) {
        (game.player.fall_count, across) = (0, WEB_FRICTION);
        game.log.tell_of_player(Routine::Entangled);
        WEB_FRICTION
    } else {
        vertical_friction(game.player, game.tiles)
    };
    if control.is_on_ice && game.player.stance != Stance::Ducking {
        (across, down) = (game.numbers.of_tile(Tile::Ice, Factor), 1.0);
        if game.player.vx != 0.0 {
            game.log.tell_of_player(Routine::Slid { kept: Real(across) });
        }
    }
    if game.player.is_cape_open || parachute::is_open(game) {
        down = GLIDING_FRICTION;
    }
    (across, down)
}

fn sideways_friction(player: &mut Player, control: &Control, numbers: &Numbers) -> f64 {
    let way = control.keys.way();
    let is_ducking = player.stance == Stance::Ducking;
    let is_slow = player.vx.abs() < 2.0;
    let is_sprinting =
        player.is_grounded() && control.wants_to_run && player.run_charge >= FULL_RUN_CHARGE;
    if is_sprinting || is_ducking && !is_slow && way.is_some() {
        player.vx += way.map_or(Real::ZERO, |way| way.by(0.1));
        player.speed_cap = numbers.of(player, RunSpeed);
        0.98
    } else if is_ducking {
        if !is_slow {
            // QUIRK(a_slide_to_the_left_stops_at_once): the test forgets the speed's sign.
            // No recording shows both ways.
            let slowed = player.vx * 0.8;
            player.vx = if slowed < 0.5 { Real::ZERO } else { slowed };
        }
        (player.speed_cap, player.rate) = (numbers.of(player, WalkSpeed), 0.8);
        0.2
    } else if player.is_airborne() {
        0.8
    } else {
        0.6
    }
}

fn vertical_friction(player: &mut Player, tiles: &Tiles) -> f64 {
    if player.stance == Stance::Climbing {
        return 0.6;
    }
    if !player.senses(tiles, Terrain::LIQUID, 0, 0) {
        player.is_swimming = false;
        return 1.0;
    }
    player.is_cape_open = false;
    if player.stance == Stance::Falling && player.vy > 0.0 {
        0.5
    } else if player.senses(tiles, Terrain::LIQUID, 0, -9) {
        0.9
    } else {
        1.0
    }
}

fn press_on_ground(player: &mut Player, control: &Control, numbers: &Numbers) {
    let pushes = |&way: &Facing| control.keys.held(way) && control.contacts.toward(way);
    let is_pushing = player.stance == Stance::Running && Facing::ALL.iter().any(pushes);
    player.push_count = if is_pushing { player.push_count + 1 } else { 0 };
    if !control.keys.held(Key::Jump) && !control.keys.held(Key::Down) && !control.wants_to_run {
        player.speed_cap = numbers.of(player, WalkSpeed);
    }
}

/// Gives the whole distances that he tried to go.
fn travel(game: &mut Tick, vx: Real, vy: Real) -> (i32, i32) {
    let (across, down) = (whole_pixels(vx, game.clock), whole_pixels(vy, game.clock));
    let way = Facing::left_if(across < 0);
    for _ in 0..across.abs() {
        let ahead = game.player.look_ahead(way.into());
        match game.tiles.first(Terrain::BLOCK, ahead, &|solid| solid.touches(ahead)) {
            Some(solid) if !push_block::push(game, &solid, way.sign()) => break,
            _ => game.player.x += way.sign(),
        }
    }
    let stops_on_tops = !game.player.keys.buttons.held(Key::Down);
    game.player.shift(game.tiles, 0, down, stops_on_tops);
    (across, down)
}

/// A move on the ground is made from a few pixels up, and is shortened if it ends up too long.
fn stride(game: &mut Tick, has_ceiling: bool) {
    let lift = if has_ceiling { 0 } else { LIFT };
    let Figure { x, y, vx, vy, .. } = **game.player;
    game.player.y = y - lift;
    let (across, down) = travel(game, vx, vy + lift);
    let distance = game.player.distance_to(x, y);
    if distance > across.abs() {
        let share = Real::from(across.abs()) / distance * 0.9;
        let (vx, vy) = ((share * across).round(), (share * down + lift).round());
        (game.player.x, game.player.y) = (x, y - lift);
        travel(game, vx.into(), vy.into());
    }
}

pub fn tumble(game: &mut Tick) {
    game.let_go();
    let (player, tiles) = (&mut *game.player, &*game.tiles);
    let (contacts, share) = (player.contacts(tiles), if player.has_rebounded { 1.0 } else { 0.6 });
    player.vy = player.vy + share * game.numbers.of(player, Gravity);
    if contacts.ceiling {
        player.bounce_off_ceiling();
    }
    if contacts.side() {
        player.bounce_off_wall();
    }
    if contacts.floor || player.is_on_top(tiles) {
        let on_ice = player.vx.unless_under(0.1) * 0.8;
        player.bounce_off_floor();
        if player.senses(tiles, ICE, 0, 16) {
            player.vx = on_ice;
        }
        player.has_rebounded = true;
    }
    let (vx, vy) = (player.vx.within(FASTEST), player.vy.within(FASTEST));
    player.speed_cap = FASTEST;
    player.launch(vx, vy);
    travel(game, vx, vy);
}

pub fn look(game: &mut Tick) {
    let (keys, player) = (game.player.keys.buttons, &mut *game.player);
    let is_steady =
        (player.is_grounded() || player.stance == Stance::Hanging) && keys.way().is_none();
    if !is_steady || !(keys.held(Key::Down) || keys.held(Key::Up)) {
        player.look_count = 0;
    } else if player.look_count < LOOK_DELAY {
        player.look_count += 1;
    } else {
        game.view.y += if keys.held(Key::Down) { LOOK_SPEED } else { -LOOK_SPEED };
    }
}
