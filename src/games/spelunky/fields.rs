//! A thing's fields: which there are, from a scene's words to the state, and back.

use super::items::bomb;
use super::monsters::fish;
use super::physics::tiles::{CELL, LONGEST_SIDE};
use super::player::harm::SHORT_STUN;
use super::prelude::*;
use super::room::Room;
use crate::catalogue::{Field, Kind as Of};
use crate::scene::{Fields, Thing, Value};

/// A thing's own fields, and then those that place it.
macro_rules! placed {
    ($($own:expr),*) => {{
        use $crate::games::spelunky::fields::{DX, DY, UNDER, X, Y};
        &[$($own,)* X, Y, DX, DY, UNDER]
    }};
}

/// A `state` field that offers these.
macro_rules! states {
    ($($state:ident),*) => {{
        use $crate::catalogue::{Field, Kind};
        Field::new("state", "State", Kind::Choice(&[$(State::$state.name()),*]))
    }};
}

/// The fields of a monster that has these states.
macro_rules! monster_fields {
    ($($state:ident),*) => {{
        use $crate::games::spelunky::fields::{FACING, HELD, HP, INVINCIBLE, TIMER, VX, VY};
        placed![FACING, states![$($state),*], HP, TIMER, VX, VY, INVINCIBLE, HELD]
    }};
}

pub const FARTHEST: i32 = (LONGEST_SIDE + 2) * CELL;
const POSITION: Of = Of::Real(0.0, FARTHEST as f64);
const SHIFT: Of = Of::Real(-CELL as f64, CELL as f64);
const SPEED: Of = Of::Real(-64.0, 64.0);

pub const X: Field = Field::new("x", "X", POSITION);
pub const Y: Field = Field::new("y", "Y", POSITION);
pub const DX: Field = Field::new("dx", "Shift right", SHIFT);
pub const DY: Field = Field::new("dy", "Shift down", SHIFT);
pub const UNDER: Field = Field::new("under", "Under", Of::Element);
pub const VX: Field = Field::new("vx", "Speed right", SPEED);
pub const VY: Field = Field::new("vy", "Speed down", SPEED);
pub const HELD: Field = Field::new("held", "Held", Of::Switch);
pub const FACING: Field = Field::new("facing", "Facing", Of::Choice(Facing::NAMES));
pub const HP: Field = Field::new("hp", "Hit points", Of::Whole(-1_000_000, 1_000_000));
pub const TIMER: Field = Field::new("timer", "Timer", Of::Whole(0, 1_000_000));
pub const INVINCIBLE: Field = Field::new("invincible", "Invincible", Of::Switch);
pub const ANGLE: Field = Field::new("angle", "Angle", Of::Real(0.0, 360.0));
pub const FRESH: Field = Field::new("fresh", "First gravity to come", Of::Switch);
pub const STUCK: Field = Field::new("stuck", "Stuck", Of::Switch);
pub const FUSE: Field = Field::new("fuse", "Fuse", Of::Whole(0, 1_000_000));
pub const ARMED: Field = Field::new("armed", "Armed", Of::Switch);
pub const STICKY: Field = Field::new("sticky", "Sticky", Of::Switch);
pub const STRENGTH: Field = Field::new("strength", "Strength", Of::Real(-99.0, 999.0));
pub const WAY: Field = Field::new("way", "Way", Of::Choice(Side::NAMES));

/// The words that a kind's `state` field offers.
fn states_of(kind: Kind) -> &'static [&'static str] {
    match kind.spec().fields.iter().find(|field| field.name == "state").map(|field| field.kind) {
        Some(Of::Choice(names)) => names,
        _ => &[],
    }
}

/// Where a thing that is put in a cell goes.
pub fn position(kind: Kind, cell: Cell, fields: &Fields) -> (Real, Real) {
    let (across, down) = kind.spec().place_in_cell;
    let (x, y) = cell.at(across, down);
    let real = |name, default| fields.get(name).map_or(default, |value| Real(value.real()));
    (real("x", x) + real("dx", Real::ZERO), real("y", y) + real("dy", Real::ZERO))
}

fn write_figure(figure: &mut Figure, name: &str, value: &Value) {
    match name {
        "vx" => figure.vx = Real(value.real()),
        "vy" => figure.vy = Real(value.real()),
        "angle" => figure.angle = Real(value.real()),
        "facing" => figure.facing = Facing::right_if(value.is_on()),
        _ => {}
    }
}

pub fn write_player(player: &mut Player, fields: &Fields) {
    for (name, value) in fields.iter() {
        match name {
            "state" => player.stance = Stance::ALL[value.whole() as usize],
            "stunned" if value.is_on() => {
                (player.is_stunned, player.stun_time) = (true, SHORT_STUN)
            }
            _ => write_figure(player, name, value),
        }
    }
    if player.stance == Stance::Flipping {
        player.take_pose(Pose::Flip);
        player.rate = 0.8;
    }
}

/// All but its position, and whether it is held.
pub fn write_object(object: &mut Object, fields: &Fields, numbers: &Numbers) {
    if object.kind.is(MONSTERS) && fields.get("timer").or(fields.get("state")).is_some() {
        object.stop();
    }
    if let Some(index) = fields.whole("state") {
        let name = states_of(object.kind)[index as usize];
        let state = State::ALL.iter().find(|state| state.name() == name);
        start_in(object, state.copied().unwrap_or(object.state), numbers);
    }
    for (name, value) in fields.iter() {
        match name {
            "hp" => (object.hp, object.has_stated_hp) = (value.whole(), true),
            "timer" => object.timer = value.whole(),
            "invincible" => object.is_invincible = value.is_on(),
            "fresh" => object.is_fresh = value.is_on(),
            "stuck" => object.is_stuck = value.is_on(),
            "armed" => object.is_loaded = value.is_on(),
            "sticky" => object.is_sticky = value.is_on(),
            "strength" => (object.strength, object.has_stated_hp) = (Real(value.real()), true),
            "way" => object.way = Side::ALL[value.whole() as usize],
            "fuse" if value.is_on() => {
                object.take_pose(Pose::Lit);
                object.slow_fuse = Default::default();
                bomb::light_quick_fuse(object, value.whole());
            }
            _ => write_figure(object, name, value),
        }
    }
    // A fish's facing follows from its heading, which nothing else reads.
    fish::head(object, object.facing);
    if matches!(object.pose(), Pose::Left | Pose::Right | Pose::SwimLeft) {
        let facing = object.facing;
        object.take_pose(facing.pick(Pose::Left, Pose::Right));
        object.take_pose(facing.pick(Pose::SwimLeft, Pose::SwimRight));
    }
    // These states end only with their poses.
    let facing = object.facing;
    match object.state {
        State::Turn if object.kind == Kind::Megamouth => {
            object.take_pose(facing.pick(Pose::TurnLeft, Pose::TurnRight))
        }
        State::Turn => object.take_pose(facing.pick(Pose::TurnRight, Pose::TurnLeft)),
        State::Roar => object.take_pose(facing.pick(Pose::RoarLeft, Pose::RoarRight)),
        _ => {}
    }
}

/// Gives a stated state what it needs in order to run its course.
fn start_in(object: &mut Object, state: State, numbers: &Numbers) {
    object.state = state;
    match state {
        State::Lit => bomb::light(numbers, object),
        State::Stunned | State::Thrown => object.timer = numbers.whole(object, StunTime),
        State::Dead => (object.hp, object.has_died) = (0, true),
        State::Throw => object.take_pose(Pose::Throw),
        State::Sleepy => object.take_pose(Pose::Sleepy),
        State::Exit => object.take_pose(Pose::Exit),
        State::Open => object.take_pose(Pose::Open),
        State::Spreading => object.take_pose(Pose::Spreading),
        State::Fading => object.take_pose(Pose::Fade),
        State::Floating => object.take_pose(Pose::Float),
        _ => {}
    }
}

fn read_figure(figure: &Figure, name: &str) -> Option<Value> {
    let real = match name {
        "x" => figure.x,
        "y" => figure.y,
        "vx" => figure.vx,
        "vy" => figure.vy,
        "angle" => figure.angle,
        "facing" => return Some((figure.facing as u8).into()),
        _ => return None,
    };
    Some(real.reported().into())
}

pub fn read_player(room: &Room) -> Thing {
    let player = &room.player;
    let holding = room.held().map_or(Tile::Empty as u16, |held| held.kind.element());
    describe(room, player, &|name| match name {
        "state" => Some((player.stance as u8).into()),
        "stunned" => Some(player.is_stunned.into()),
        "holding" => Some(holding.into()),
        _ => None,
    })
}

pub fn read_object(room: &Room, object: &Object) -> Thing {
    let state = states_of(object.kind).iter().position(|name| *name == object.state.name());
    describe(room, object, &|name| match name {
        "state" => state.map(|index| (index as u8).into()),
        "hp" => Some(object.hp.into()),
        "timer" => Some(object.timer.max(0).into()),
        "fuse" => Some(bomb::steps_left(object).into()),
        "held" => Some(object.is_held.into()),
        "invincible" => Some(object.is_invincible.into()),
        "fresh" => Some(object.is_fresh.into()),
        "stuck" => Some(object.is_stuck.into()),
        "armed" => Some(object.is_loaded.into()),
        "sticky" => Some(object.is_sticky.into()),
        "strength" => Some(object.strength.reported().into()),
        "way" => Some((object.way as u8).into()),
        _ => None,
    })
}

/// With every field that has a value now.
fn describe(room: &Room, figure: &Figure, own: &dyn Fn(&str) -> Option<Value>) -> Thing {
    let mut thing = Thing::new(figure.kind.name());
    let under = room.tiles.tile(figure.cell());
    for field in figure.spec().fields {
        let under = (field.name == "under").then(|| (under as u16).into());
        if let Some(value) = own(&field.name).or(read_figure(figure, &field.name)).or(under) {
            thing.fields.set(field.name, value);
        }
    }
    thing
}

/// Keeps the fields that differ from a new thing's, and gives the position as a shift in the
/// cell, so that the thing can be put anywhere.
pub fn in_brief(full: &Thing, new: &Thing, figure: &Figure) -> Thing {
    let mut thing = Thing::new(full.element);
    let differs = |name| full.fields.get(name) != new.fields.get(name);
    for (name, value) in &full.fields.0 {
        let is_needed = match name.as_str() {
            "x" | "y" | "held" => false,
            "under" => value.is_on(),
            // A stated state or timer changes what these start as.
            "hp" | "timer" => differs(name) || differs("state"),
            "vx" if new.fields.get(name).is_some_and(Value::is_on) => {
                ["vx", "state", "timer"].into_iter().any(differs)
            }
            _ => differs(name),
        };
        if is_needed {
            thing.fields.set(*name, value.clone());
        }
    }
    let (x, y) = position(figure.kind, figure.cell(), &Fields::default());
    for (name, shift) in [("dx", figure.x - x), ("dy", figure.y - y)] {
        if shift != 0.0 {
            thing.fields.set(name, shift.reported());
        }
    }
    thing
}
