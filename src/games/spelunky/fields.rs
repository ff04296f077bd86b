//! A thing's fields: from a scene's words to the state, and back.

use super::catalogue::{fields_of, states_of};
use super::elements::{bomb, fish};
use super::player::harm::SHORT_STUN;
use super::prelude::*;
use super::room::Room;
use super::tiles::Tile;
use crate::scene::{Fields, Thing, Value};

/// Where a thing that is put in a cell goes.
pub fn position(kind: Kind, cell: Cell, fields: &Fields) -> (Real, Real) {
    let (across, down) = kind.place_in_cell();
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
pub fn write_object(object: &mut Object, fields: &Fields) {
    if object.kind.is(Kinds::MONSTERS) && fields.get("timer").or(fields.get("state")).is_some() {
        object.stop();
    }
    if let Some(index) = fields.whole("state") {
        let name = states_of(object.kind)[index as usize];
        let state = State::ALL.iter().find(|state| state.name() == name);
        start_in(object, state.copied().unwrap_or(object.state));
    }
    for (name, value) in fields.iter() {
        match name {
            "hp" => object.hp = value.whole(),
            "timer" => object.timer = value.whole(),
            "invincible" => object.is_invincible = value.is_on(),
            "fresh" => object.is_fresh = value.is_on(),
            "stuck" => object.is_stuck = value.is_on(),
            "fuse" if value.is_on() => {
                object.slow_fuse = Default::default();
                bomb::light_quick_fuse(object, value.whole());
            }
            _ => write_figure(object, name, value),
        }
    }
    if object.kind.is(Kinds::FISH) {
        fish::head(object, object.facing);
    }
}

/// Gives a stated state what it needs in order to run its course.
fn start_in(object: &mut Object, state: State) {
    object.state = state;
    match state {
        State::Lit => bomb::light(object),
        State::Stunned | State::Thrown => object.timer = object.kind.stun_timer(),
        State::Dead => (object.hp, object.has_died) = (0, true),
        State::Throw => object.take_pose(Pose::Throw),
        State::Sleepy => object.take_pose(Pose::Sleepy),
        State::Exit => object.take_pose(Pose::Exit),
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
        _ => None,
    })
}

/// With every field that has a value now.
fn describe(room: &Room, figure: &Figure, own: &dyn Fn(&str) -> Option<Value>) -> Thing {
    let mut thing = Thing::new(figure.kind.name());
    let under = room.tiles.tile(figure.cell());
    for field in fields_of(figure.kind) {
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
