//! Robots and sensors as a scene states them: by a line with their number, or by a thing's fields.

use super::needs_robotic;
use crate::games::megazeux::robotic::cast::Sensor;
use crate::games::megazeux::robotic::prelude::*;
use crate::games::megazeux::robotic::robot::{Name, name_of};
use crate::ruleset::Refusal;
use crate::scene::{Fields, Thing, Value};

const SENSOR_GLYPH: u8 = b'S';

/// Whether it is a robot or a sensor with any of the fields that Robotic gives them.
pub(super) fn is_robotic(thing: &Thing) -> bool {
    ["robot", "pushable-robot", "sensor"].contains(&&*thing.element)
        && ["script", "name", "glyph", "robot"].iter().any(|name| thing.fields.get(name).is_some())
}

fn name_in(fields: &Fields, field: &str) -> Result<Option<Name>, Refusal> {
    let Some(name) = fields.get(field).map(Value::text) else { return Ok(None) };
    let too_long = || Refusal("a robot's or a sensor's name has at most 14 characters".into());
    Name::try_from(name).map(Some).map_err(|_| too_long())
}

/// Gives the top that a thing puts on this cell, with the number of its robot or sensor.
pub fn put(
    world: &mut MegaZeux,
    place: Place,
    top: Layer,
    thing: &Thing,
) -> Result<Layer, Refusal> {
    let has_fields = is_robotic(thing);
    if !world.robotic.is_on {
        return if has_fields { Err(needs_robotic()) } else { Ok(top) };
    }
    let old = world.board.top(place);
    if is_unnumbered(world, old) {
        world.delete(old);
    }
    if !top.id.is_robot() && top.id != Id::SENSOR {
        return Ok(top);
    }

    // A bare `robot` is number 1, as it is without Robotic, unless that one stands elsewhere.
    let has_number = ["number", "param"].iter().any(|name| thing.fields.get(name).is_some());
    let is_own = !has_number
        && (has_fields
            || (!is_unnumbered(world, top) && body(world, top).is_some_and(|it| it != place)));
    let top = if is_own { top.with_param(free_number(world, top.id)?) } else { top };
    make_way(world, top)?;
    let cast = &world.board.cast;
    if top.id == Id::SENSOR && (has_fields || cast.sensor(top.param).is_none()) {
        world.state_sensor(top.param, &thing.fields)?;
        world.board.cast.sensors[usize::from(top.param)]
            .iter_mut()
            .for_each(|it| it.is_unnumbered = is_own);
    } else if top.id.is_robot() && top.param != GLOBAL {
        if has_fields || cast.robot(top.param).is_none() {
            world.state_robot(top.param, &thing.fields)?;
        }
        let cell = world.board.point(place);
        let robot = &mut world.board.cast.robots[usize::from(top.param)];
        (robot.is_unnumbered, robot.noted_origin) = (is_own, cell);
        if thing.fields.get("script").is_some() && thing.fields.get("name").is_none() {
            robot.name = name_of(&robot.program.name);
        }
    }
    Ok(top)
}

fn is_unnumbered(world: &MegaZeux, top: Layer) -> bool {
    let cast = &world.board.cast;
    match top.id {
        Id::SENSOR => cast.sensor(top.param).is_some_and(|sensor| sensor.is_unnumbered),
        _ => cast.number_of(top).and_then(|it| cast.robot(it)).is_some_and(|it| it.is_unnumbered),
    }
}

/// The cell of the robot or sensor with this number.
fn body(world: &MegaZeux, wanted: Layer) -> Option<Place> {
    let is_there = |&place: &Place| {
        let Layer { id, param, .. } = world.board.top(place);
        param == wanted.param && (id == wanted.id || (id.is_robot() && wanted.id.is_robot()))
    };
    match wanted.id {
        Id::SENSOR => world.board.places().find(is_there),
        _ => world.board.cast.robot(wanted.param)?.cell.filter(is_there),
    }
}

fn free_number(world: &MegaZeux, id: Id) -> Result<u8, Refusal> {
    let cast = &world.board.cast;
    let free = if id == Id::SENSOR { cast.free_sensor() } else { cast.free_robot() };
    free.ok_or_else(|| Refusal("a board may have 255 robots, and as many sensors".into()))
}

/// In the set-up, one that was given this number by chance takes another.
fn make_way(world: &mut MegaZeux, wanted: Layer) -> Result<(), Refusal> {
    if world.setup.is_none() || !is_unnumbered(world, wanted) {
        return Ok(());
    }
    let (number, place) = (free_number(world, wanted.id)?, body(world, wanted));
    let (cast, old) = (&mut world.board.cast, usize::from(wanted.param));
    if wanted.id == Id::SENSOR {
        cast.set_sensor(number, cast.sensors[old].clone());
    } else {
        cast.set_robot(number, Robot { rank: number.into(), ..cast.robots[old].clone() });
    }
    world.delete(wanted);
    place.into_iter().for_each(|place| world.board.set_param(place, number));
    Ok(())
}

impl MegaZeux {
    pub(super) fn state_sensor(&mut self, number: u8, fields: &Fields) -> Result<(), Refusal> {
        make_way(self, Layer::new(Id::SENSOR, 0, number))?;
        let mut sensor = self.board.cast.sensor(number).cloned().unwrap_or(Sensor {
            name: Name::new(),
            glyph: SENSOR_GLYPH,
            robot: Name::new(),
            is_unnumbered: false,
        });
        sensor.name = name_in(fields, "name")?.unwrap_or(sensor.name);
        sensor.robot = name_in(fields, "robot")?.unwrap_or(sensor.robot);
        sensor.glyph = fields.get("glyph").map_or(sensor.glyph, Value::byte);
        self.board.cast.set_sensor(number, Some(sensor));
        Ok(())
    }

    pub(super) fn state_robot(&mut self, number: u8, fields: &Fields) -> Result<(), Refusal> {
        if number == GLOBAL {
            return Err(Refusal(
                "robots count from 1; write global-robot for the global one".into(),
            ));
        }
        make_way(self, Layer::new(Id::ROBOT, 0, number))?;
        let new = || Robot { rank: number.into(), ..Robot::without_lines() };
        let robot =
            self.stated(self.board.cast.robot(number).cloned().unwrap_or_else(new), fields)?;
        self.board.cast.set_robot(number, robot);
        Ok(())
    }

    pub(super) fn state_global_robot(&mut self, fields: &Fields) -> Result<(), Refusal> {
        self.board.cast.robots[0] = self.stated(self.board.cast.robots[0].clone(), fields)?;
        Ok(())
    }

    /// What is left out stays as it is.
    fn stated(&self, mut robot: Robot, fields: &Fields) -> Result<Robot, Refusal> {
        if let Some(name) = fields.get("script") {
            robot.load(self.script(name.text())?);
        }
        robot.name = name_in(fields, "name")?.unwrap_or(robot.name);
        for (field, value) in fields.iter() {
            match field {
                "glyph" => robot.glyph = value.byte(),
                "line" => robot.move_to(value.whole() as u32),
                "progress" => robot.progress = value.whole(),
                "cycle" => robot.cycle = value.whole(),
                "cycle-count" => robot.cycle_count = value.whole(),
                "bullet-type" => robot.bullet_type = value.byte(),
                "locked" => robot.is_locked = value.is_on(),
                "lava-walk" => robot.lava_walk = value.byte(),
                "goop-walk" => robot.goop_walk = value.byte(),
                "walk" => robot.walk = value.byte(),
                "last-touch" => robot.last_touch = value.byte(),
                "last-shot" => robot.last_shot = value.byte(),
                "loopcount" => robot.loopcount = value.whole(),
                _ => {}
            }
        }
        Ok(robot)
    }
}

/// Adds the fields of a robot or a sensor. In brief, one that has no number of the scene's is told
/// by those alone, and any other by its number alone.
pub fn describe(world: &MegaZeux, top: Layer, thing: &mut Thing, in_full: bool) {
    let cast = &world.board.cast;
    let robot = cast.number_of(top).and_then(|number| cast.robot(number));
    let (glyph, texts) = match (robot, cast.sensor(top.param).filter(|_| top.id == Id::SENSOR)) {
        (Some(it), _) => (it.glyph, [("script", &it.program.name[..]), ("name", &it.name)]),
        (_, Some(it)) => (it.glyph, [("name", &it.name[..]), ("robot", &it.robot)]),
        _ => return,
    };
    if !in_full && !is_unnumbered(world, top) {
        return thing.fields.set("number", top.param);
    } else if !in_full {
        thing.fields.0.retain(|(name, _)| *name != "number");
    }
    for (field, text) in texts {
        if !text.is_empty() || (in_full && field != "script") {
            thing.fields.set(field, text);
        }
    }
    thing.fields.set("glyph", glyph);
}
