//! Tables that stand in for simple rules. They change no result, and the budget does not see them.

mod automaton;
mod shortcut;

pub use automaton::{Automaton, Fate};
pub use shortcut::{Resume, Shortcut};

use super::program::{Block, Clause, Program, Step, Test, Value};
use super::{Cells, Id};

/// Worked out for the options as they are.
pub struct Plans {
    /// By element.
    pub shortcuts: Vec<Option<Shortcut>>,
    pub automaton: Option<Automaton>,
}

impl Plans {
    /// Only a game with a scan of its own takes shortcuts.
    pub fn new<C: Cells>(program: &Program, options: &[i32]) -> Self {
        let all = (0..program.element_count).map(|id| Shortcut::new(program, options, id as Id));
        let shortcuts = if C::IS_INERT { Vec::new() } else { all.collect() };
        Self { shortcuts, automaton: Automaton::new(program, options) }
    }
}

/// An element's turn, if it is one block that always runs, and is short enough to cost nothing.
fn sole_turn(program: &Program, element: Id) -> Option<(&Block, &[Step])> {
    let behaviour = program.behaviour(element);
    let [script] = behaviour.turn[..] else { return None };
    let script = &program.scripts[script];
    let block = &program.blocks[script.block];
    let is_simple = behaviour.turn_cost == 0 && block.guard.is_none() && block.every.is_none();
    is_simple.then_some((block, &script.steps))
}

/// Works out what needs only the options, and the values that `known` gives.
struct Folder<'a> {
    options: &'a [i32],
    known: &'a dyn Fn(&Value) -> Option<i32>,
}

impl Folder<'_> {
    fn value(&self, value: &Value) -> Option<i32> {
        match value {
            Value::Number(number) => Some(*number),
            Value::Option(place) => Some(self.options[*place]),
            Value::Sum(terms) => terms.iter().try_fold(0, |sum: i32, (sign, term)| {
                Some(sum.saturating_add(self.value(term)?.saturating_mul(*sign)))
            }),
            _ => (self.known)(value),
        }
    }

    fn holds(&self, clause: &Clause) -> Option<bool> {
        let Test::Compare(value, comparison) = &clause.test else { return None };
        let value = self.value(value)?;
        let holds = comparison.values.iter().try_fold(false, |holds, stated| {
            Some(holds | comparison.bound.admits(value, self.value(stated)?))
        });
        Some(holds? != clause.is_negated)
    }
}
