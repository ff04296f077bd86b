//! Friction and moving, under control or limp; and looking up or down.

use super::climbing;
use super::control::Control;
use super::keys::Key;
use crate::games::spelunky::physics::movement::whole_pixels;
use crate::games::spelunky::prelude::*;

const FASTEST: f64 = 10.0;
/// Steps of the attack key that amount to the run key.
const FULL_RUN_CHARGE: i32 = 10;
/// The highest slope that he could walk up, if the room had slopes.
const LIFT: i32 = 5;
const LOOK_DELAY: i32 = 31;
const LOOK_SPEED: i32 = 4;

pub fn accelerate(game: &mut Tick, control: &mut Control) {
    let across = sideways_friction(game.player, control, game.numbers);
    let down = vertical_friction(game.player, game.tiles);
    if game.player.is_grounded() {
        press_on_ground(game.player, control, game.numbers);
        climbing::start_flip(game, control);
    }
    let player = &mut *game.player;
    player.vx =
        ((player.vx + control.ax.within(9.0)) * across).within(player.speed_cap).unless_under(0.1);
    player.vy = ((player.vy + control.ay.within(6.0)) * down).within(FASTEST).unless_under(0.1);
    if player.is_grounded() && player.vx != 0.0 {
        stride(player, game.tiles, control.contacts.ceiling, game.clock);
    } else {
        let (vx, vy) = (player.vx, player.vy);
        travel(player, game.tiles, vx, vy, game.clock);
    }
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
        0.6
    } else if !player.senses(tiles, Terrain::LIQUID, 0, 0) {
        player.is_swimming = false;
        1.0
    } else if player.stance == Stance::Falling && player.vy > 0.0 {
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
fn travel(player: &mut Player, tiles: &Tiles, vx: Real, vy: Real, clock: u32) -> (i32, i32) {
    let (across, down) = (whole_pixels(vx, clock), whole_pixels(vy, clock));
    let stops_on_tops = !player.keys.buttons.held(Key::Down);
    player.shift(tiles, across, down, stops_on_tops);
    (across, down)
}

/// A move on the ground is made from a few pixels up, and is shortened if it ends up too long.
fn stride(player: &mut Player, tiles: &Tiles, has_ceiling: bool, clock: u32) {
    let lift = if has_ceiling { 0 } else { LIFT };
    let (x, y, vx, vy) = (player.x, player.y, player.vx, player.vy);
    player.y = y - lift;
    let (across, down) = travel(player, tiles, vx, vy + lift, clock);
    let distance = player.distance_to(x, y);
    if distance > across.abs() {
        let share = Real::from(across.abs()) / distance * 0.9;
        let (vx, vy) = ((share * across).round(), (share * down + lift).round());
        (player.x, player.y) = (x, y - lift);
        travel(player, tiles, vx.into(), vy.into(), clock);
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
        player.bounce_off_floor();
        player.has_rebounded = true;
    }
    let (vx, vy) = (player.vx.within(FASTEST), player.vy.within(FASTEST));
    player.speed_cap = FASTEST;
    player.launch(vx, vy);
    travel(player, tiles, vx, vy, game.clock);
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
