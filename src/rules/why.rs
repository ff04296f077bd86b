//! What a written rule reports, and its sentence.

use std::fmt;
use std::sync::Arc;

use super::program::{Deed, FACING, FieldId, Program};
use super::{Id, Level, Side};
use crate::catalogue::{Catalogue, Name};
use crate::geometry::Point;

/// The cause of whatever a written rule did, or did not do.
pub struct Report {
    /// Of the test or the action, in the scene's text.
    pub line: u32,
    pub actor: Id,
    pub at: Point,
    /// Of the sentence's last `chance`.
    pub roll: Option<i32>,
    pub outcome: Outcome,
    /// A script, and a step of it.
    pub(super) step: (usize, usize),
    pub(super) program: Arc<Program>,
    pub(super) catalogue: Arc<Catalogue>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A test did not hold.
    Failed(Finding),
    Turned {
        old: Id,
        new: Id,
        level: Level,
    },
    Vanished(Id),
    Moved(Id, Point),
    Set {
        element: Id,
        field: FieldId,
        old: i32,
        new: i32,
    },
    Counted {
        old: i32,
        new: i32,
    },
    Rolled(i32),
    Sent(Id),
    Hurt(Id, i32),
    Stopped,
    /// The action's own words say all.
    Done,
    /// An `each` looked at this cell, which is not of its kind.
    PassedOver(Id),
    Blocked(Id),
    OffTheBoard,
    NoDirection,
    NoOne,
    LiesBeneath,
    Lacks(Id),
    /// The game does not let this be done to such a thing.
    Refused(Id),
}

/// What a test found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    None,
    Roll { roll: i32, below: i32, sides: i32 },
    Value(i32),
    Element(Id),
    Found(bool),
}

impl Report {
    fn label(&self, element: Id) -> Name {
        self.catalogue.element_by_id(element.into()).map_or("thing".into(), |known| known.label)
    }

    fn write_finding(&self, out: &mut fmt::Formatter, finding: Finding) -> fmt::Result {
        match finding {
            Finding::None => Ok(()),
            Finding::Roll { roll, below, sides } => {
                let verdict = if roll < below { "" } else { "not " };
                write!(out, ", since it rolled {roll} of {sides}, which is {verdict}below {below}")
            }
            Finding::Value(value) => write!(out, ", since the value was {value}"),
            Finding::Element(id) => write!(out, ", since {} lay beneath", self.label(id)),
            Finding::Found(true) => out.write_str(", since there was one"),
            Finding::Found(false) => out.write_str(", since there was none"),
        }
    }

    fn write_outcome(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let label = |id| self.label(id);
        match self.outcome {
            Outcome::Failed(finding) => {
                out.write_str(" did not hold")?;
                self.write_finding(out, finding)
            }
            Outcome::Turned { old, new, level } => {
                let place = if level == Level::Beneath { " beneath" } else { "" };
                write!(out, " turned the {}{place} into {}", label(old), label(new))
            }
            Outcome::Vanished(id) => write!(out, " took the {} away", label(id)),
            Outcome::Moved(id, Point { x, y }) => {
                write!(out, " took the {} to {x}, {y}", label(id))
            }
            Outcome::Set { element, field, old, new } => {
                let name = self.program.fields[usize::from(field)].name;
                let [old, new] = [old, new].map(|value| match Side::NAMES.get(value as usize) {
                    Some(side) if field == FACING => side.to_string(),
                    _ => value.to_string(),
                });
                match old == new {
                    true => write!(out, " left the {}'s {name} at {new}", label(element)),
                    false => {
                        write!(out, " took the {}'s {name} from {old} to {new}", label(element))
                    }
                }
            }
            Outcome::Counted { old, new } if old == new => {
                write!(out, " left the counter at {new}")
            }
            Outcome::Counted { old, new } => write!(out, " took the counter from {old} to {new}"),
            Outcome::Rolled(roll) => write!(out, " gave {roll}"),
            Outcome::Sent(id) => write!(out, " reached this {}", label(id)),
            Outcome::Hurt(id, amount) => write!(out, " hurt the {} by {amount}", label(id)),
            Outcome::Stopped => out.write_str(" ended its rules there"),
            Outcome::Done => Ok(()),
            Outcome::PassedOver(id) => write!(out, " passed over this {}", label(id)),
            Outcome::Blocked(id) => write!(out, " did nothing, as {} is not walkable", label(id)),
            Outcome::OffTheBoard => out.write_str(" did nothing, as that is off the board"),
            Outcome::NoDirection => out.write_str(" did nothing, as there was no direction"),
            Outcome::NoOne => out.write_str(" did nothing, as there was nothing to act on"),
            Outcome::LiesBeneath => out.write_str(" did nothing, as that lies beneath"),
            Outcome::Lacks(id) => write!(out, " did nothing, as {} has no such field", label(id)),
            Outcome::Refused(id) => {
                write!(out, " did nothing, as the game does not allow it for this {}", label(id))
            }
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let script = &self.program.scripts[self.step.0];
        let (step, Point { x, y }) = (&script.steps[self.step.1], self.at);
        let verb = match step.deed {
            Deed::When(_) => "did not fire",
            Deed::If(_) => "skipped an action",
            Deed::Act(_) => "fired",
        };
        write!(out, "Line {} {verb} for the {} at {x}, {y}", self.line, self.label(self.actor))?;
        if let Some(word) = script.event {
            write!(out, " on {}", self.program.words[word])?;
        }
        if let Deed::Act(_) = step.deed {
            let opening = script.steps[step.opening..].iter();
            let tests = opening.take_while(|step| matches!(step.deed, Deed::When(_)));
            let tests: Vec<&str> = tests.map(|step| &*step.quote).collect();
            if !tests.is_empty() {
                write!(out, ", as “{}” held", tests.join(" and "))?;
            }
            if let Some(roll) = self.roll {
                write!(out, " (it rolled {roll})")?;
            }
        }
        write!(out, ": “{}”", step.quote)?;
        self.write_outcome(out)?;
        out.write_str(".")
    }
}
