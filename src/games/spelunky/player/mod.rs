//! The player. His turn has six parts: condition, control, limp motion or looking, actions, harm
//! and collecting.

mod actions;
mod art;
mod climbing;
mod collecting;
mod condition;
mod control;
mod exit;
mod hands;
pub mod harm;
mod keys;
mod motion;
mod pose;
mod shapes;
mod stock;
mod throwing;
pub mod whip;

use std::ops::{Deref, DerefMut};

pub use art::draw;
pub use keys::{Buttons, KEYS, Key};
pub use pose::animate;
pub use stock::Stock;
pub use throwing::SAFETY;

use super::fields::{FACING, VX, VY};
use super::prelude::*;
use super::weapons::bow::{self, Bowstring};
use crate::catalogue::{Field, Kind as Of};

const FULL_JUMP_AGE: i32 = 10;
const TEETER_TIME: i32 = 30;

pub static SPEC: Spec = Spec {
    name: "player",
    label: "Player",
    aliases: &["spelunker"],
    palette: Some((Group::People, 1)),
    fields: placed![
        FACING,
        Field::new("holding", "Holding", Of::Element),
        Field::new("state", "State", Of::Choice(Stance::NAMES)),
        Field::new("stunned", "Stunned", Of::Switch),
        VX,
        VY
    ],
    numbers: &[
        WalkSpeed.is(3.0).up_to(4.5),
        RunSpeed.is(6.0).called(&["player-run-speed", "Player's running speed"]),
        JumpSpeed.is(4.0).up_to(6.0),
        Gravity.is(1.0),
        SafeFall.is(16.0),
        GraceTime.is(30.0),
        WhipDamage.is(1.0).called(&["whip-damage", "Whip's damage"]),
        StompDamage.is(1.0).called(&["stomp-damage", "Stomp's damage"]),
    ],
    body: [-5, -8, 4, 7],
    shapes: shapes::SHAPES,
    animation_rate: 1.0,
    ..Spec::INERT
};

named! {
    /// What the game calls his state.
    Stance {
        Standing = "standing", Running = "running", Ducking = "ducking", LookingUp = "looking-up",
        Jumping = "jumping", Falling = "falling", Climbing = "climbing", Hanging = "hanging",
        Flipping = "flipping",
    }
}

#[derive(Clone)]
pub struct Player {
    figure: Figure,
    pub is_present: bool,
    pub stance: Stance,
    /// As the last control left it, and the one before.
    earlier_stances: [Stance; 2],
    /// Only control reads the keys. While it is skipped, the last reading stands.
    keys: keys::Reading,

    /// The limit on the size of `vx`. It stays as last set, even in the air.
    speed_cap: f64,
    jump_age: i32,
    /// False while he hangs.
    has_weight: bool,
    /// The share of his gravity in his next airborne step.
    pull: f64,
    pub fall_count: i32,
    run_charge: i32,
    push_count: i32,
    look_count: i32,
    ladder_wait: i32,
    ledge_wait: i32,
    teeter_time: i32,
    pub stun_time: i32,
    pub immunity: i32,
    /// Steps until he can use a weapon again.
    pub reload: i32,
    /// Controls for which a mattock's swing keeps him from jumping.
    pub jump_wait: i32,
    /// Steps until the pending sum starts to become money.
    money_wait: i32,
    /// The jetpack's.
    pub fuel: i32,
    pub bowstring: Bowstring,

    pub is_stunned: bool,
    pub is_dead: bool,
    pub is_whipping: bool,
    pub is_exiting: bool,
    pub is_unseen: bool,
    is_crushed: bool,
    /// He is in the air, and has let go of the key that took him there.
    is_free: bool,
    pub is_cape_open: bool,
    /// As control noted it, before he moved.
    pub had_ceiling: bool,
    /// Who threw him, until he hits something.
    pub flung_by: Option<Kind>,
    pub has_left: bool,

    pub holding: Option<Id>,
    /// The kind that he last lifted or put away.
    pub remembered: Option<Kind>,
    /// What goes with him to the next room.
    pub carried: Option<Kind>,
}

impl Player {
    pub fn absent() -> Self {
        Self {
            figure: Figure::new(Kind::Player, Real::ZERO, Real::ZERO),
            is_present: false,
            stance: Stance::Falling,
            earlier_stances: [Stance::Falling; 2],
            keys: keys::Reading::default(),
            speed_cap: 16.0,
            jump_age: FULL_JUMP_AGE,
            has_weight: true,
            pull: 1.0,
            fall_count: 0,
            run_charge: 0,
            push_count: 0,
            look_count: 0,
            ladder_wait: 0,
            ledge_wait: 0,
            teeter_time: TEETER_TIME,
            stun_time: 0,
            immunity: 0,
            reload: 0,
            jump_wait: 0,
            money_wait: 0,
            fuel: 0,
            bowstring: Bowstring::SLACK,
            is_stunned: false,
            is_dead: false,
            is_whipping: false,
            is_exiting: false,
            is_unseen: false,
            is_crushed: false,
            is_free: false,
            is_cape_open: false,
            had_ceiling: false,
            flung_by: None,
            has_left: false,
            holding: None,
            remembered: None,
            carried: None,
        }
    }

    /// He starts afresh, but keeps his facing and what is in his hands.
    pub fn appear_at(&mut self, position: (Real, Real)) {
        let (holding, remembered, facing) = (self.holding, self.remembered, self.facing);
        *self = Self { is_present: true, holding, remembered, ..Self::absent() };
        ((self.x, self.y), self.facing) = (position, facing);
    }

    pub fn figure(&self) -> Option<&Figure> {
        self.is_present.then_some(&self.figure)
    }

    pub fn is_alive(&self) -> bool {
        self.is_present && !self.is_dead
    }

    pub fn is_limp(&self) -> bool {
        self.is_stunned || self.is_dead
    }

    pub fn is_grounded(&self) -> bool {
        use Stance::*;
        matches!(self.stance, Standing | Running | Ducking | LookingUp)
    }

    pub fn is_airborne(&self) -> bool {
        matches!(self.stance, Stance::Jumping | Stance::Falling)
    }

    /// He then holds things lower.
    pub fn is_low(&self) -> bool {
        self.stance == Stance::Ducking && self.vx.abs() < 2.0
    }

    /// He then puts a weapon down rather than use it.
    pub fn is_crouched(&self) -> bool {
        matches!(self.pose(), Pose::Crouch | Pose::Crawl)
    }

    /// Whether a flier goes for him.
    pub fn is_game(&self) -> bool {
        self.is_alive() && !self.is_swimming
    }

    /// As control last read them.
    pub fn buttons(&self) -> Buttons {
        self.keys.buttons
    }

    /// So far ahead of his position, and so far below it.
    pub fn ahead(&self, distance: i32, down: i32) -> (Real, Real) {
        self.at(distance * self.facing.sign(), down)
    }

    pub fn stun(&mut self, steps: i32) {
        (self.is_stunned, self.stun_time) = (true, steps);
    }

    /// On the ground, a ladder or a ledge.
    fn find_footing(&mut self) {
        (self.is_free, self.is_cape_open) = (false, false);
    }

    /// What the HUD's box shows.
    pub fn pictured_item(&self) -> Option<Kind> {
        self.remembered.filter(|kind| kind.spec().is_keepable)
    }

    /// Whether a point, given from his position, is in this terrain.
    fn senses(&self, tiles: &Tiles, terrain: Terrain, across: impl Into<Real>, down: i32) -> bool {
        tiles.has(terrain, self.x + across, self.y + down)
    }
}

impl Deref for Player {
    type Target = Figure;

    fn deref(&self) -> &Figure {
        &self.figure
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Figure {
        &mut self.figure
    }
}

pub fn turn(game: &mut Tick, buttons: Buttons) {
    game.stock.cut_to_limits();
    bow::burn_fuse(game);
    if condition::update(game) {
        control::control(game, buttons);
    }
    if game.player.is_limp() {
        motion::tumble(game);
    } else {
        motion::look(game);
    }
    actions::act(game, buttons);
    harm::suffer(game);
    collecting::collect(game);
}
