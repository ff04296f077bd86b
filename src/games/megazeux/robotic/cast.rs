//! A board's robots, sensors and scrolls: their numbers, and the order of robots' names.

use std::cmp::Ordering;

use super::prelude::*;
use super::robot::{NOWHERE, Name};

#[derive(Clone, Default)]
pub struct Cast {
    /// By number. The board in play has the global robot at 0.
    pub robots: Vec<Robot>,
    /// By number.
    pub sensors: Vec<Option<Sensor>>,
    /// Whether a robot may have been woken since the scan began.
    pub has_woken: bool,
    /// A robot that is named goes before all that were named earlier.
    lowest_rank: i64,
}

#[derive(Clone)]
pub struct Sensor {
    pub name: Name,
    pub glyph: u8,
    /// The name that it reports to.
    pub robot: Name,
    /// As a robot's.
    pub is_unnumbered: bool,
}

impl Id {
    pub fn is_robot(self) -> bool {
        matches!(self, Self::ROBOT | Self::PUSHABLE_ROBOT)
    }

    /// A sensor, a robot, a sign, a scroll or the player.
    pub fn is_object(self) -> bool {
        (Self::SENSOR.0..=Self::PLAYER.0).contains(&self.0)
    }
}

impl Cast {
    /// Number 0 is the global robot.
    pub fn robot(&self, number: u8) -> Option<&Robot> {
        self.robots.get(usize::from(number)).filter(|robot| robot.exists)
    }

    pub fn robot_mut(&mut self, number: u8) -> Option<&mut Robot> {
        self.robots.get_mut(usize::from(number)).filter(|robot| robot.exists)
    }

    pub fn sensor(&self, number: u8) -> Option<&Sensor> {
        self.sensors.get(usize::from(number))?.as_ref()
    }

    /// Every number that may be in use, from that of the global robot.
    pub fn numbers(&self) -> std::ops::RangeInclusive<u8> {
        0..=self.robots.len().saturating_sub(1) as u8
    }

    /// The number of the robot that a top is, unless it has been deleted.
    #[inline]
    pub fn number_of(&self, top: Layer) -> Option<u8> {
        let is_alive = top.id.is_robot() && top.param != GLOBAL && self.robot(top.param).is_some();
        is_alive.then_some(top.param)
    }

    #[inline]
    pub fn note_arrival(&mut self, place: Place, number: u8) {
        if let Some(robot) = self.robot_mut(number).filter(|_| number != GLOBAL) {
            robot.cell = Some(place);
        }
    }

    pub fn free_robot(&self) -> Option<u8> {
        lowest_free(&|number| self.robot(number).is_some())
    }

    pub fn free_sensor(&self) -> Option<u8> {
        lowest_free(&|number| self.sensor(number).is_some())
    }

    pub fn set_robot(&mut self, number: u8, robot: Robot) {
        while self.robots.len() <= number.into() {
            self.robots.push(Robot { exists: false, ..Robot::without_lines() });
        }
        self.robots[usize::from(number)] = robot;
    }

    pub fn set_sensor(&mut self, number: u8, sensor: Option<Sensor>) {
        self.sensors.resize(self.sensors.len().max(usize::from(number) + 1), None);
        self.sensors[usize::from(number)] = sensor;
    }

    /// Gives its number, if one was free.
    pub fn add_robot(&mut self, robot: Robot, origin: Point) -> Option<u8> {
        let (number, rank) = (self.free_robot()?, self.new_rank());
        self.has_woken = true;
        self.set_robot(number, Robot { rank, cell: None, noted_origin: origin, ..robot });
        Some(number)
    }

    pub fn new_rank(&mut self) -> i64 {
        self.lowest_rank -= 1;
        self.lowest_rank
    }

    /// The first board robot in name order whose name is not before this one.
    pub fn first_from(&self, name: &[u8]) -> Option<u8> {
        let robots = (1..=u8::MAX).zip(self.robots.iter().skip(1));
        let later = robots.filter(|(_, it)| it.exists && text::order(&it.name, name).is_ge());
        later.min_by(|(_, one), (_, other)| name_order(one, other)).map(|(number, _)| number)
    }

    /// The first board robot in name order with this name.
    pub fn first_named(&self, name: &[u8]) -> Option<u8> {
        self.first_from(name).filter(|&number| self.is_named(number, name))
    }

    pub fn is_named(&self, number: u8, name: &[u8]) -> bool {
        self.robot(number).is_some_and(|robot| text::same(&robot.name, name))
    }

    pub fn footprint(&self) -> usize {
        self.robots.iter().map(Robot::footprint).sum::<usize>() + size_of_val(&*self.sensors)
    }
}

fn name_order(one: &Robot, other: &Robot) -> Ordering {
    text::order(&one.name, &other.name).then(one.rank.cmp(&other.rank))
}

fn lowest_free(is_taken: &dyn Fn(u8) -> bool) -> Option<u8> {
    (1..=u8::MAX).find(|&number| !is_taken(number))
}

impl MegaZeux {
    /// Where counters and other robots take a robot to be.
    pub(super) fn reported_position(&self, robot: &Robot) -> Point {
        if self.settings.version < V292 {
            return robot.noted_origin;
        }
        robot.cell.map_or(NOWHERE, |place| self.board.point(place))
    }

    /// Frees the number of a robot, sensor, sign or scroll. Any other thing has none.
    pub(super) fn delete(&mut self, thing: Layer) {
        let (cast, number) = (&mut self.board.cast, thing.param);
        match thing.id {
            _ if cast.number_of(thing).is_some() => cast.robots[usize::from(number)].exists = false,
            Id::SENSOR => cast.set_sensor(number, None),
            Id::SIGN | Id::SCROLL => {
                self.scenery_mut().scrolls.retain(|(known, _)| *known != number)
            }
            _ => {}
        }
    }

    /// The same thing under a new number, if it needs one and one is free. A robot is cloned.
    pub(super) fn replica(&mut self, thing: Layer, bound_for: Point) -> Option<Layer> {
        let (is_dos, board) = (self.settings.version.is_dos(), &mut self.board);
        let number = match thing.id {
            Id::ROBOT | Id::PUSHABLE_ROBOT => {
                let robot = board.cast.robot(board.cast.number_of(thing)?)?;
                let clone = if is_dos { robot.clone() } else { robot.duplicate() };
                board.cast.add_robot(clone, bound_for)?
            }
            Id::SENSOR => {
                let number = board.cast.free_sensor()?;
                board.cast.set_sensor(number, board.cast.sensor(thing.param).cloned());
                number
            }
            Id::SIGN | Id::SCROLL => {
                let scrolls = &board.scenery.scrolls;
                let mut is_taken = [false; 256];
                scrolls.iter().for_each(|(number, _)| is_taken[usize::from(*number)] = true);
                let number = lowest_free(&|number| is_taken[usize::from(number)])?;
                let text = scrolls.iter().rfind(|(known, _)| *known == thing.param);
                let text = text.map(|(_, text)| (number, text.clone()));
                self.scenery_mut().scrolls.extend(text);
                number
            }
            _ => thing.param,
        };
        Some(thing.with_param(number))
    }
}
