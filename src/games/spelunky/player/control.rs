//! Control: the keys gather an acceleration, and each section sees the stance the last one left.

use super::keys::{Buttons, Key};
use super::{FULL_JUMP_AGE, climbing, motion, pose};
use crate::games::spelunky::equipment::jetpack;
use crate::games::spelunky::physics::area::Offsets;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::terrain::{ice::ICE, push_block, web};

const STEERING: f64 = 3.0;
/// A key steers from this step of being held.
const STEERING_DELAY: u8 = 3;
const MOST_PUSH_COUNT: i32 = 100;
const SHORT_BODY: Offsets = [-5, -6, 4, 7];

/// What one step's control notes at its start, and what it gathers.
pub struct Control {
    pub keys: Buttons,
    pub contacts: Contacts,
    pub is_on_top: bool,
    is_in_top: bool,
    is_head_under: bool,
    pub is_on_ice: bool,
    pub has_gloves: bool,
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

pub fn control(game: &mut Tick, mut keys: Buttons) {
    if count_down(&mut game.player.jump_wait) {
        keys.ignore(Key::Jump);
    }
    let (player, tiles) = (&mut *game.player, &*game.tiles);
    player.keys.update(keys);
    let control = &mut Control {
        keys,
        contacts: player.contacts(tiles),
        is_on_top: player.is_on_top(tiles),
        is_in_top: player.is_in_top(tiles),
        is_head_under: tiles.reaches(Terrain::LIQUID, player.edge(Side::Ceiling, 1)),
        is_on_ice: player.senses(tiles, ICE, 0, 8) && !game.stock.has(Kind::SpikeShoes),
        has_gloves: game.stock.has(Kind::Gloves),
        wants_to_run: false,
        gravity: game.numbers.of(player, Gravity),
        jump: -game.numbers.of(player, JumpSpeed),
        ax: Real::ZERO,
        ay: Real::ZERO,
    };
    player.had_ceiling = control.contacts.ceiling;
    steer(player, tiles, control);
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

fn steer(player: &mut Player, tiles: &Tiles, control: &mut Control) {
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
            let has_block = |side| push_block::borders(tiles, player, side);
            let is_prompt = way == Facing::Right && has_block(Facing::Left);
            if has_block(way) {
                if player.is_grounded() && player.stance != Stance::Ducking {
                    control.ax += way.by(1.0);
                    player.push_count = (player.push_count + 10).min(MOST_PUSH_COUNT);
                }
            } else if (is_prompt || player.keys.steps_held(way) >= STEERING_DELAY)
                && (player.facing == way || is_at_rest)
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
        player.is_free = true;
        if control.has_gloves {
            player.ledge_wait = 5;
        }
    }
    if player.stance == Stance::Jumping && contacts.ceiling {
        player.vy = player.vy.abs() * 0.3;
    }
    if contacts.toward(player.facing) {
        player.vx = Real::ZERO;
    }
}

fn jump(game: &mut Tick, control: &mut Control) {
    if control.keys.released(Key::Jump) && game.player.is_airborne() {
        game.player.is_free = true;
    } else if game.player.is_grounded() {
        game.player.find_footing();
    }
    if begin_jump(game, control) {
        game.player.jump_age = 0;
    }
    let player = &mut *game.player;
    // Gravity fades in while the key stays down, and that is what makes a held jump higher.
    let steps = if control.keys.held(Key::Jump) { 1 } else { FULL_JUMP_AGE };
    player.jump_age = (player.jump_age + steps).min(FULL_JUMP_AGE);
    player.pull =
        f64::from(player.jump_age) / f64::from(FULL_JUMP_AGE) * f64::from(player.has_weight);
}

/// The first kind of jump that fits applies. This tells whether one began.
fn begin_jump(game: &mut Tick, control: &mut Control) -> bool {
    let (is_pressed, is_aloft) =
        (control.keys.pressed(Key::Jump), game.player.is_airborne() && game.player.is_free);
    let is_in_web = is_pressed && web::holds_player(game);
    if is_in_web {
        web::strain(game);
    }
    let player = &mut *game.player;
    if is_in_web || is_pressed && control.is_head_under {
        player.vy -= 3;
        control.ax += player.vx / 2;
        control.ay += control.jump;
        player.stance = Stance::Jumping;
    } else if is_pressed && is_aloft && game.stock.has(Kind::Cape) {
        player.is_cape_open ^= true;
        game.log.tell_of_player(Feat::WorkedCape { is_open: player.is_cape_open });
        return false;
    } else if control.keys.held(Key::Jump)
        && is_aloft
        && player.fuel > 0
        && game.stock.has(Kind::Jetpack)
    {
        (player.stance, player.has_weight) = (Stance::Jumping, false);
        control.ay -= jetpack::burn(game);
        return true;
    } else if is_pressed && player.is_grounded() && player.fall_count == 0 {
        control.ax += player.vx * if player.vx.abs() > 3.0 { 2.0 } else { 0.5 };
        control.ay += control.jump;
        (player.stance, player.push_count) = (Stance::Falling, 0);
        if game.stock.has(Kind::SpringShoes) {
            let factor = Real(game.numbers.of_kind(Kind::SpringShoes, Factor));
            control.ay *= factor;
            game.log.tell_of_player(Feat::Sprang { factor });
        }
    } else {
        return false;
    }
    player.has_weight = true;
    game.play(Sound::Jump);
    true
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
