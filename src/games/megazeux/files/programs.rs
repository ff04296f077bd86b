//! From a board's records to a scene's lines and scripts.

use std::collections::{BTreeMap, BTreeSet};

use super::Cell;
use super::header::Version;
use super::records::{Records, RobotRecord};
use super::stand_ins::StandIns;
use crate::formats::Result;
use crate::formats::builder::SceneBuilder;
use crate::formats::notices::counted;
use crate::games::megazeux::Id;
use crate::games::megazeux::robotic::language::{Command, bytecode, print};
use crate::scene::Directive;

/// What the engine makes of a robot whose program it gives up.
const BROKEN_NAME: &[u8] = b"<<error>>";
const BROKEN_GLYPH: u8 = b'R';

/// The scripts of a whole scene. Robots with the same program share one.
pub struct Programs {
    version: Version,
    /// By their bytecode.
    names: BTreeMap<Vec<u8>, String>,
    taken: BTreeSet<String>,
    stand_ins: StandIns,
    broken: usize,
    bad_lines: usize,
    with_memory: usize,
    split_scrolls: usize,
}

/// Which of a board's records a scene takes.
pub struct Taking<'a> {
    /// Only those that these cells refer to, or else all.
    pub cells: Option<&'a [Cell]>,
    /// Otherwise a robot or a sensor is only its glyph.
    pub is_scripted: bool,
    /// The board's number, in a scene of several.
    pub board: Option<usize>,
}

impl Programs {
    pub fn new(version: Version) -> Self {
        Self {
            version,
            names: BTreeMap::new(),
            taken: BTreeSet::new(),
            stand_ins: StandIns::default(),
            broken: 0,
            bad_lines: 0,
            with_memory: 0,
            split_scrolls: 0,
        }
    }

    pub fn describe(
        &mut self,
        scene: &mut SceneBuilder,
        records: &Records,
        taking: &Taking,
    ) -> Result<()> {
        let is_taken = taking.filter();
        for (&number, robot) in &records.robots {
            let line = Directive::new("robot").with("number", number).with("glyph", robot.glyph);
            match is_taken(&[Id::ROBOT, Id::PUSHABLE_ROBOT], number) {
                true if taking.is_scripted => self.describe_robot(scene, line, robot)?,
                true => scene.line(line),
                false => {}
            }
        }
        for (&number, sensor) in &records.sensors {
            let mut line =
                Directive::new("sensor").with("number", number).with("glyph", sensor.glyph);
            for (field, name) in [("name", &sensor.name), ("robot", &sensor.robot)] {
                if taking.is_scripted && !name.is_empty() {
                    line.fields.set(field, &name[..]);
                }
            }
            if is_taken(&[Id::SENSOR], number) {
                scene.line(line);
            }
        }
        for (&number, text) in &records.scrolls {
            if is_taken(&[Id::SIGN, Id::SCROLL], number) {
                self.split_scrolls += usize::from(text.contains(&b'\r'));
                let body = text.iter().map(|&code| if code == b'\n' { b'\r' } else { code });
                let mut line = Directive::new("scroll").with("number", number);
                if let Some(board) = taking.board {
                    line.fields.set("board", board as i32);
                }
                scene.block(Directive { body: body.collect(), ..line })?;
            }
        }
        Ok(())
    }

    /// Completes a `robot` or a `global-robot` line, and writes it with its script.
    pub fn describe_robot(
        &mut self,
        scene: &mut SceneBuilder,
        mut line: Directive,
        robot: &RobotRecord,
    ) -> Result<()> {
        let Some(lines) = robot.program.as_deref().and_then(bytecode::lines) else {
            self.broken += 1;
            scene.line(line.with("glyph", BROKEN_GLYPH).with("name", BROKEN_NAME));
            return Ok(());
        };
        if !robot.name.is_empty() {
            line.fields.set("name", &robot.name[..]);
        }
        let position = lines.iter().position(|line| line.offset == robot.position);
        let mut script = None;
        if !lines.is_empty() {
            self.bad_lines += lines.iter().filter(|line| line.command.is_none()).count();
            let commands = lines.into_iter().map(|it| it.command.unwrap_or(Command::BLANK));
            let commands: Vec<_> = commands.collect();
            let bytes = bytecode::write(&commands);
            if !self.names.contains_key(&bytes) {
                let name = self.new_name(&robot.name, line.keyword);
                self.stand_ins.search(&name, &commands, self.version);
                let block = Directive::new("script").with("name", name.as_bytes());
                script = Some(Directive { body: print(&commands), ..block });
                self.names.insert(bytes.clone(), name);
            }
            line.fields.set("script", self.names[&bytes].as_bytes());
            if position != Some(0) {
                line.fields.set("line", position.map_or(0, |index| index as i32 + 1));
            }
        }
        self.with_memory += usize::from(robot.has_memory);
        scene.line_with(line, &robot.state);
        script.map_or(Ok(()), |script| scene.block(script))
    }

    /// From the robot's own name, as far as that is plain.
    fn new_name(&mut self, robot: &[u8], otherwise: &str) -> String {
        let words = robot.split(|byte| !byte.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        let words: Vec<_> =
            words.map(|word| String::from_utf8_lossy(word).to_lowercase()).collect();
        let stem = if words.is_empty() { otherwise.into() } else { words.join("-") };
        let numbered = (self.taken.len() + 1..).map(|number| format!("{stem}-{number}"));
        let mut names = std::iter::once(stem.clone()).chain(numbered);
        names.find(|name| self.taken.insert(name.clone())).unwrap_or_default()
    }

    pub fn give_notices(&self, scene: &mut SceneBuilder) {
        #[rustfmt::skip]
        let faults = [
            (self.broken, "robot has", "robots have", "a damaged program, which MegaZeux gives up too"),
            (self.bad_lines, "damaged line is", "damaged lines are", "blank, as in MegaZeux"),
            (self.with_memory, "robot loses", "robots lose", "the locals and subroutine returns saved in play"),
            (self.split_scrolls, "scroll has", "scrolls have", "a line break in place of the character ♪"),
        ];
        for (count, one, several, rest) in faults.into_iter().filter(|(count, ..)| *count > 0) {
            scene.notice(format!("{} {rest}.", counted(count, one, several)));
        }
        self.stand_ins.notices().for_each(|notice| scene.notice(notice));
    }
}

impl Taking<'_> {
    /// Tells of a record by the IDs of its kind, and its number.
    fn filter(&self) -> impl Fn(&[Id], u8) -> bool {
        let used = self.cells.map(|cells| {
            let layers = cells.iter().flatten().filter(|[id, ..]| *id >= Id::SENSOR.0);
            layers.map(|&[id, _, number]| (id, number)).collect::<BTreeSet<_>>()
        });
        move |ids, number| {
            used.as_ref().is_none_or(|used| ids.iter().any(|id| used.contains(&(id.0, number))))
        }
    }

    /// Whether any of those that it takes is more than a glyph or a text.
    pub fn finds_script_in(&self, records: &Records) -> bool {
        let is_taken = self.filter();
        let mut robots = records.robots.iter().filter(|(_, robot)| robot.is_scripted());
        let mut sensors =
            records.sensors.iter().filter(|(_, it)| !it.name.is_empty() || !it.robot.is_empty());
        robots.any(|(&number, _)| is_taken(&[Id::ROBOT, Id::PUSHABLE_ROBOT], number))
            || sensors.any(|(&number, _)| is_taken(&[Id::SENSOR], number))
    }
}
