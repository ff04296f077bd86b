//! Control: the keys gather an acceleration, and each section sees the stance the last one left.

use super::keys::{Buttons, Key};
use super::{FULL_JUMP_AGE, climbing, motion, pose};
use crate::games::spelunky::physics::area::Offsets;
use crate::games::spelunky::prelude::*;

const STEERING: f64 = 3.0;
/// A key steers from this step of being held.
const STEERING_DELAY: u8 = 3;
const SHORT_BODY: Offsets = [-5, -6, 4, 7];

/// What one step's control notes at its start, and what it gathers.
pub struct Control {
    pub keys: Buttons,
    pub contacts: Contacts,
    pub is_on_top: bool,
    is_in_top: bool,
    is_head_under: bool,
    pub wants_to_run: bool,
    pub gravity: f64,
    /// The acceleration of a jump, which is upward.
    pub jump: f64,
    pub ax: Real,
    pub ay: Real,
}

impl Control {
    pub fn halt(&mut self, player: &mut Player) {
        player.stop();
        (self.ax, self.ay) = (Real::ZERO, Real::ZERO);
    }
}

pub fn control(game: &mut Tick, keys: Buttons) {
    let (player, tiles) = (&mut *game.player, &*game.tiles);
    player.keys.update(keys);
    let control = &mut Control {
        keys,
        contacts: player.contacts(tiles),
        is_on_top: player.is_on_top(tiles),
        is_in_top: player.is_in_top(tiles),
        is_head_under: tiles.reaches(Terrain::LIQUID, player.edge(Side::Ceiling, 1)),
        wants_to_run: false,
        gravity: game.numbers.of(player, Gravity),
        jump: -game.numbers.of(player, JumpSpeed),
        ax: Real::ZERO,
        ay: Real::ZERO,
    };
    steer(player, control);
    climbing::climb(player, tiles, control);
    meet_ground(player, control);
    jump(game, control);
    look_up(game.player, game.tiles, control);
    climbing::catch_ledge(game, control);
    climbing::leave_ledge(game.player, game.tiles, control);
    duck(game.player, game.tiles, control);
    settle(game.player, control);
    climbing::catch_ladder(game.player, game.tiles, control);
    motion::accelerate(game, control);
    pose::choose(game.player, game.tiles);
}

fn steer(player: &mut Player, control: &mut Control) {
    let keys = control.keys;
    let runs_by_attack = keys.held(Key::Attack) && !player.is_whipping;
    control.wants_to_run = keys.held(Key::Run) || runs_by_attack;
    if keys.held(Key::Run) {
        player.run_charge = 100;
    }
    player.run_charge += i32::from(runs_by_attack);
    if !control.wants_to_run || keys.way().is_none() {
        player.run_charge = 0;
    }
    if matches!(player.stance, Stance::Climbing | Stance::Hanging) {
        return;
    }
    let is_at_rest = player.vx.abs() < 0.1;
    for &way in Facing::ALL {
        if keys.released(way.into()) && is_at_rest {
            control.ax += way.by(0.5);
        }
        if keys.held(way) && !keys.held(way.reversed()) {
            if player.keys.steps_held(way) >= STEERING_DELAY && (player.facing == way || is_at_rest)
            {
                control.ax += way.by(STEERING);
            }
            player.facing = way;
        }
    }
}

fn meet_ground(player: &mut Player, control: &mut Control) {
    let contacts = control.contacts;
    let is_supported = contacts.floor || control.is_on_top && !control.is_in_top;
    if player.is_airborne() {
        control.ay += player.pull * control.gravity;
        if is_supported && player.vy >= 0.0 {
            (player.vy, control.ay, player.stance) = (Real::ZERO, Real::ZERO, Stance::Running);
        }
    }
    if is_supported && !control.is_in_top {
        player.vy = Real::ZERO;
    }
    if player.is_grounded() && !is_supported {
        player.stance = Stance::Falling;
        control.ay += f64::from(player.has_weight) * control.gravity;
    }
    if player.stance == Stance::Jumping && contacts.ceiling {
        player.vy = player.vy.abs() * 0.3;
    }
    if contacts.toward(player.facing) {
        player.vx = Real::ZERO;
    }
}

fn jump(game: &mut Tick, control: &mut Control) {
    let player = &mut *game.player;
    let can_jump = control.is_head_under || player.is_grounded() && player.fall_count == 0;
    let jumps = control.keys.pressed(Key::Jump) && can_jump;
    if jumps {
        if control.is_head_under {
            player.vy -= 3;
            control.ax += player.vx / 2;
            player.stance = Stance::Jumping;
        } else {
            control.ax += player.vx * if player.vx.abs() > 3.0 { 2.0 } else { 0.5 };
            (player.stance, player.push_count) = (Stance::Falling, 0);
        }
        control.ay += control.jump;
        (player.has_weight, player.jump_age) = (true, 0);
    }
    // Gravity fades in while the key stays down, and that is what makes a held jump higher.
    let steps = if control.keys.held(Key::Jump) { 1 } else { FULL_JUMP_AGE };
    player.jump_age = (player.jump_age + steps).min(FULL_JUMP_AGE);
    player.pull =
        f64::from(player.jump_age) / f64::from(FULL_JUMP_AGE) * f64::from(player.has_weight);
    if jumps {
        game.play(Sound::Jump);
    }
}

fn look_up(player: &mut Player, tiles: &Tiles, control: &Control) {
    if control.keys.held(Key::Up) {
        let is_at_rest = player.is_grounded() && player.vx == 0.0 && control.ax == 0.0;
        let beside = Area::at(player.x, player.y, [-3, 0, 3, 0]);
        if is_at_rest && !tiles.reaches(Terrain::CLIMBABLE, beside) {
            player.stance = Stance::LookingUp;
        }
    } else if player.stance == Stance::LookingUp {
        player.stance = Stance::Standing;
    }
}

fn duck(player: &mut Player, tiles: &Tiles, control: &mut Control) {
    if !player.is_grounded() || player.is_whipping || !control.keys.held(Key::Down) {
        return;
    }
    if control.contacts.floor {
        player.stance = Stance::Ducking;
    } else if control.is_on_top {
        climbing::step_off_top(player, tiles, control);
    }
}

fn settle(player: &mut Player, control: &mut Control) {
    if player.stance == Stance::Ducking && !control.keys.held(Key::Down) {
        (player.stance, player.vx, control.ax) = (Stance::Standing, Real::ZERO, Real::ZERO);
    }
    player.stance = match player.stance {
        Stance::Running if player.vx == 0.0 && control.ax == 0.0 => Stance::Standing,
        Stance::Standing if control.ax != 0.0 => Stance::Running,
        Stance::Falling if player.vy < 0.0 => Stance::Jumping,
        Stance::Jumping if player.vy > 0.0 => Stance::Falling,
        stance => stance,
    };
    let is_short = player.is_airborne() && player.vy > 0.0;
    player.body = if is_short { SHORT_BODY } else { player.spec().body };
}
