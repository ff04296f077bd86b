//! Programs as an author's tools see them.

use super::counters::ITEMS;
use super::language::print;
use super::observe::reading;
use super::prelude::*;
use super::program::Piece;
use super::strings::Splice;
use crate::ruleset::{Quote, Reading, Runner, Site, Subject};
use crate::screen::cp437;

/// A program may store millions of counters.
const MOST_LISTED: usize = 1000;

/// The running robot is about to carry out the line at its position.
#[cold]
pub fn before_line(game: &mut Tick) {
    game.give_shared_counters();
    let (number, position) = (game.run.me, game.run.position);
    let (world, log) = game.world_and_log();
    let quote = || {
        let robot = &world.board.cast.robots[usize::from(number)];
        let source = print(&[robot.command_at(position)]);
        Quote { runner: world.runner(number), text: cp437::decode(text::before(&source, b'\r')) }
    };
    log.before_line(Site { runner: number.into(), line: position as usize - 1 }, world, &quote);
}

impl MegaZeux {
    pub(in crate::games::megazeux) fn robots_with_lines(&self) -> Vec<Runner> {
        let cast = &self.board.cast;
        let has_lines =
            |&number: &u8| cast.robot(number).is_some_and(|it| !it.program.lines.is_empty());
        cast.numbers().filter(has_lines).map(|number| self.runner(number)).collect()
    }

    fn runner(&self, number: u8) -> Runner {
        let robot = &self.board.cast.robots[usize::from(number)];
        let name = match (number, &robot.name[..]) {
            (GLOBAL, []) => "The global robot".into(),
            (_, []) => format!("Robot {number}"),
            (_, name) => cp437::decode(name),
        };
        let is_there =
            |&place: &Place| self.board.cast.number_of(self.board.top(place)) == Some(number);
        let cell = robot.cell.filter(is_there).map(|place| self.board.point(place));
        let subject = cell.map_or(Subject::World, Subject::Cell);
        Runner { number: number.into(), name, subject, line: robot.line() }
    }

    /// As this robot reads them: its own, those that its program names, and then all others.
    pub(in crate::games::megazeux) fn counters_for(
        &self,
        robot: Option<u8>,
    ) -> Vec<(String, Reading)> {
        if !self.robotic.is_on {
            return Vec::new();
        }
        let robot = robot.and_then(|number| Some((number, self.board.cast.robot(number)?)));
        let mut names: Vec<Vec<u8>> = Vec::new();
        if let Some((_, robot)) = robot {
            names.extend((robot.loopcount != 0).then(|| b"loopcount".to_vec()));
            for (number, _) in (1..).zip(robot.locals).filter(|(_, value)| *value != 0) {
                names.push(if number == 1 {
                    "local".into()
                } else {
                    format!("local{number}").into()
                });
            }
            let operands = robot.program.lines.iter().flat_map(Line::operands);
            operands.for_each(|operand| self.add_names(operand, &mut names));
        }
        let stored = self.robotic.counters.all().filter(|(name, _)| !name.ends_with(b"_menu"));
        names.extend(stored.map(|(name, _)| name.to_vec()).take(MOST_LISTED));
        names.extend(self.robotic.strings.all().map(|(name, _)| name.to_vec()).take(MOST_LISTED));
        names.extend(ITEMS.iter().map(|(_, name)| name.as_bytes().to_vec()));

        let (mut world, mut log) = (self.clone(), Default::default());
        let mut game = Tick::between(&mut world, &mut log);
        game.run.me = robot.map_or(GLOBAL, |(number, _)| number);
        let mut listed = super::names::Names::default();
        names.retain(|name| listed.find(name).is_none() && listed.add(name) < MOST_LISTED);
        let row =
            |name: &Vec<u8>| (cp437::decode(&name.to_ascii_lowercase()), reading(&game, name));
        names.iter().map(row).collect()
    }

    fn add_names(&self, operand: &Operand, names: &mut Vec<Vec<u8>>) {
        match operand {
            Operand::Stored(place) => names.push(self.robotic.counters.name_at(*place).to_vec()),
            Operand::BuiltIn(_, name) => names.push(name.clone()),
            Operand::Text(pieces) | Operand::Numbered(pieces) => {
                self.add_inserted_names(pieces, names)
            }
            Operand::Chain(first, steps) => {
                self.add_names(first, names);
                steps.iter().for_each(|(_, it)| self.add_names(it, names));
            }
            Operand::Conditional(parts) => parts.iter().for_each(|it| self.add_names(it, names)),
            Operand::Number(_) | Operand::Local(_) | Operand::Unsettled(_) | Operand::Label(_) => {}
        }
    }

    fn add_inserted_names(&self, pieces: &[Piece], names: &mut Vec<Vec<u8>>) {
        if let [Piece::Bytes(name)] = pieces
            && let Some(Splice { name, .. }) = Splice::of(name)
            && self.robotic.strings.get(name).is_some()
        {
            names.push(name.to_vec());
        }
        for piece in pieces {
            match piece {
                Piece::Decimal(operand) => self.add_names(operand, names),
                Piece::Insertion(name) => self.add_inserted_names(name, names),
                Piece::Bytes(_) | Piece::Unsettled(_) => {}
            }
        }
    }
}
