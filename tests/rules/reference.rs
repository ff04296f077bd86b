//! A second interpreter, as plain as can be, of rules that are given as values and not as text.
//! It shares nothing with the real one.

use std::fmt::{self, Display};

/// Each but the wall has the field `p`. The first and the third are walkable.
pub const ELEMENTS: [&str; 5] = ["empty", "wall", "moss", "ant", "bee"];
pub const DECLARATIONS: &str = "counter n\nchange empty\nhas p\nend\nelement moss like empty\nhas p\nend\n\
    element ant\nhas p\nend\nelement bee\nhas p\nend\n";
const WALL: usize = 1;

pub const PLACES: [(&str, &[(i32, i32)]); 6] = [
    ("south", &[(0, 1)]),
    ("east", &[(1, 0)]),
    ("northwest", &[(-1, -1)]),
    ("sides", &[(0, -1), (0, 1), (1, 0), (-1, 0)]),
    ("around", &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]),
    ("oval 2", &[(-1, 0), (0, 0), (1, 0)]),
];
/// The first places are directions.
pub const DIRECTIONS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Thing {
    pub element: usize,
    pub p: u8,
}

#[derive(Clone, Debug)]
pub struct Search {
    pub elements: Vec<usize>,
    pub place: usize,
}

#[derive(Clone, Debug)]
pub enum Value {
    Number(i32),
    Mine,
    Counter,
    Any(i32),
    Count(Search),
    Highest(usize),
}

#[derive(Clone, Debug)]
pub enum Test {
    Chance(u32, u32),
    Is(Value, i32, i32),
    AtLeast(Value, i32),
    Some(Search),
    Beneath(usize),
}

#[derive(Clone, Debug)]
pub enum Action {
    Become(usize),
    TurnIt(usize),
    TurnEach(Search, usize),
    Swap,
    Move(usize),
    Vanish,
    Set(Value),
    AddToIts(Value),
    Count(Value),
    Stop,
}

/// Each with whether it is negated.
pub type Tests = Vec<(bool, Test)>;

#[derive(Clone, Debug)]
pub struct Rule {
    pub is_otherwise: bool,
    pub when: Tests,
    pub actions: Vec<(Action, Tests)>,
}

#[derive(Clone, Debug)]
pub struct Block {
    pub element: usize,
    pub is_together: bool,
    pub rules: Vec<Rule>,
}

pub struct World {
    pub width: i32,
    pub wraps: bool,
    /// The top, and what lies beneath.
    pub cells: Vec<[Thing; 2]>,
    pub counter: i32,
    /// Rolls a die of so many sides, as the game does.
    pub roll: Box<dyn FnMut(u32) -> u32>,
}

struct Turn<'a> {
    world: &'a mut World,
    before: &'a [[Thing; 2]],
    has_acted: &'a mut [bool],
    at: usize,
    /// A cell and a level.
    it: Option<(usize, usize)>,
    is_together: bool,
    is_gone: bool,
}

impl World {
    pub fn tick(&mut self, blocks: &[Block]) {
        let (before, mut has_acted) = (self.cells.clone(), vec![false; self.cells.len()]);
        for at in 0..before.len() {
            if has_acted[at] {
                continue;
            }
            let element = self.cells[at][0].element;
            let (before, has_acted) = (&before[..], &mut has_acted[..]);
            let mut turn = Turn {
                world: self,
                before,
                has_acted,
                at,
                it: None,
                is_together: false,
                is_gone: false,
            };
            for block in blocks.iter().filter(|block| block.element == element) {
                if !turn.run(block)
                    || turn.is_gone
                    || turn.world.cells[turn.at][0].element != element
                {
                    break;
                }
            }
        }
    }
}

impl Turn<'_> {
    fn run(&mut self, block: &Block) -> bool {
        self.is_together = block.is_together;
        let mut has_held = false;
        for rule in &block.rules {
            has_held &= rule.is_otherwise;
            self.it = None;
            let needs_it = |(action, _): &(Action, _)| {
                matches!(action, Action::TurnIt(_) | Action::Swap | Action::AddToIts(_))
            };
            let uses_it = rule.actions.iter().any(needs_it);
            if has_held || !self.all_hold(&rule.when, uses_it) {
                continue;
            }
            has_held = !rule.when.is_empty();
            for (action, tests) in &rule.actions {
                if self.all_hold(tests, uses_it) && !self.act(action) {
                    return false;
                }
            }
        }
        true
    }

    fn cells_in(&self, place: usize) -> Vec<usize> {
        let (width, height) = (self.world.width, self.before.len() as i32 / self.world.width);
        let points = PLACES[place]
            .1
            .iter()
            .map(|(x, y)| (self.at as i32 % width + x, self.at as i32 / width + y));
        let points = points.filter(|(x, y)| {
            self.world.wraps || ((0..width).contains(x) && (0..height).contains(y))
        });
        points.map(|(x, y)| (y.rem_euclid(height) * width + x.rem_euclid(width)) as usize).collect()
    }

    fn seen(&self, cell: usize) -> Thing {
        if self.is_together && cell != self.at {
            self.before[cell][0]
        } else {
            self.world.cells[cell][0]
        }
    }

    fn find(&self, search: &Search) -> Vec<usize> {
        let mut cells = self.cells_in(search.place);
        cells.retain(|&cell| search.elements.contains(&self.seen(cell).element));
        cells
    }

    fn value(&mut self, value: &Value) -> i32 {
        match value {
            Value::Number(number) => *number,
            Value::Mine => self.seen(self.at).p.into(),
            Value::Counter => self.world.counter,
            Value::Any(high) => (self.world.roll)(*high as u32 + 1) as i32,
            Value::Count(search) => self.find(search).len() as i32,
            Value::Highest(place) => self
                .cells_in(*place)
                .iter()
                .map(|&cell| self.seen(cell).p)
                .max()
                .unwrap_or(0)
                .into(),
        }
    }

    fn all_hold(&mut self, tests: &Tests, uses_it: bool) -> bool {
        tests.iter().all(|(is_negated, test)| {
            let holds = match test {
                Test::Chance(below, sides) => (self.world.roll)(*sides) < *below,
                Test::Is(value, one, other) => [one, other].contains(&&self.value(value)),
                Test::AtLeast(value, least) => self.value(value) >= *least,
                Test::Beneath(element) => {
                    let holds = self.world.cells[self.at][1].element == *element;
                    if holds && !is_negated {
                        self.it = Some((self.at, 1));
                    }
                    holds
                }
                Test::Some(search) => {
                    let cells = self.find(search);
                    if !is_negated && uses_it && !cells.is_empty() {
                        let pick =
                            if cells.len() > 1 { (self.world.roll)(cells.len() as u32) } else { 0 };
                        self.it = Some((cells[pick as usize], 0));
                    }
                    !cells.is_empty()
                }
            };
            holds != *is_negated
        })
    }

    fn put(&mut self, (cell, level): (usize, usize), thing: Thing) {
        self.world.cells[cell][level] =
            if thing.element == WALL { Thing { p: 0, ..thing } } else { thing };
        self.has_acted[cell] |= level == 0;
    }

    fn uncover(&mut self, cell: usize) {
        self.put((cell, 0), self.world.cells[cell][1]);
        self.put((cell, 1), Thing::default());
    }

    fn give_way(&mut self, cell: usize) {
        if let [Thing { element: 0, .. }, Thing { element: 1.., .. }] = self.world.cells[cell] {
            self.uncover(cell);
        }
    }

    fn make(&mut self, spot: (usize, usize), element: usize) {
        self.put(spot, Thing { element, p: 0 });
        self.give_way(spot.0);
        self.is_gone |= spot == (self.at, 0);
    }

    fn set_p(&mut self, (cell, level): (usize, usize), p: impl Fn(u8) -> u8) {
        let thing = &mut self.world.cells[cell][level];
        thing.p = if thing.element == WALL { 0 } else { p(thing.p) };
    }

    fn act(&mut self, action: &Action) -> bool {
        let (at, me) = (self.at, self.world.cells[self.at][0]);
        match action {
            Action::Become(element) => {
                self.put((at, 0), Thing { element: *element, ..me });
                self.give_way(at);
            }
            Action::TurnIt(element) => self.it.into_iter().for_each(|it| self.make(it, *element)),
            Action::TurnEach(search, element) => {
                self.find(search).into_iter().for_each(|cell| self.make((cell, 0), *element))
            }
            Action::Swap => {
                if let Some((there, 0)) = self.it.filter(|it| it.0 != at) {
                    self.put((at, 0), self.world.cells[there][0]);
                    self.put((there, 0), me);
                    [at, there].into_iter().for_each(|cell| self.give_way(cell));
                    (self.at, self.it) = (there, Some((at, 0)));
                }
            }
            Action::Move(direction) => {
                let is_free =
                    |&&to: &&usize| to != at && [0, 2].contains(&self.world.cells[to][0].element);
                if let Some(&to) = self.cells_in(*direction).iter().find(is_free) {
                    self.put((to, 1), self.world.cells[to][0]);
                    self.put((to, 0), me);
                    self.uncover(at);
                    self.give_way(to);
                    self.at = to;
                    self.it = match self.it {
                        Some(it) if it == (at, 0) => Some((to, 0)),
                        Some(it) if it == (at, 1) => Some((at, 0)),
                        Some(it) if it == (to, 0) => Some((to, 1)),
                        it => it.filter(|&it| it != (to, 1)),
                    };
                }
            }
            Action::Vanish => {
                self.uncover(at);
                self.is_gone = true;
                self.it = self
                    .it
                    .filter(|&it| it != (at, 0))
                    .map(|it| if it == (at, 1) { (at, 0) } else { it });
            }
            Action::Set(value) => {
                let value = self.value(value);
                self.set_p((at, 0), |_| value.clamp(0, 255) as u8);
            }
            Action::AddToIts(value) => {
                let value = self.value(value);
                self.it.into_iter().for_each(|it| self.set_p(it, |p| p.wrapping_add(value as u8)));
            }
            Action::Count(value) => {
                self.world.counter = self.world.counter.wrapping_add(self.value(value))
            }
            Action::Stop => return false,
        }
        true
    }
}

impl Display for Search {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let names: Vec<_> = self.elements.iter().map(|&element| ELEMENTS[element]).collect();
        write!(out, "{} in {}", names.join(" or "), PLACES[self.place].0)
    }
}

impl Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(out, "{number}"),
            Self::Mine => write!(out, "p"),
            Self::Counter => write!(out, "n"),
            Self::Any(high) => write!(out, "any 0 to {high}"),
            Self::Count(search) => write!(out, "count {search}"),
            Self::Highest(place) => write!(out, "highest p in {}", PLACES[*place].0),
        }
    }
}

impl Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Become(element) => write!(out, "become {}", ELEMENTS[*element]),
            Self::TurnIt(element) => write!(out, "turn it into {}", ELEMENTS[*element]),
            Self::TurnEach(search, element) => {
                write!(out, "turn each {search} into {}", ELEMENTS[*element])
            }
            Self::Swap => write!(out, "swap with it"),
            Self::Move(direction) => write!(out, "move {}", PLACES[*direction].0),
            Self::Vanish => write!(out, "vanish"),
            Self::Set(value) => write!(out, "set p to {value}"),
            Self::AddToIts(value) => write!(out, "add {value} to its p"),
            Self::Count(value) => write!(out, "add {value} to n"),
            Self::Stop => write!(out, "stop"),
        }
    }
}

/// The tests between these two pieces of text, or nothing if there are none.
fn write_tests(before: &str, tests: &Tests, after: &str) -> String {
    let words = tests.iter().map(|(is_negated, test)| {
        let test = match test {
            Test::Chance(below, sides) => format!("chance {below} in {sides}"),
            Test::Is(value, one, other) => format!("{value} is {one} or {other}"),
            Test::AtLeast(value, least) => format!("{value} at-least {least}"),
            Test::Some(search) => format!("some {search}"),
            Test::Beneath(element) => format!("beneath is {}", ELEMENTS[*element]),
        };
        if *is_negated { format!("not {test}") } else { test }
    });
    let words = words.collect::<Vec<_>>().join(" and ");
    if tests.is_empty() { words } else { format!("{before}{words}{after}") }
}

impl Display for Block {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let timing = if self.is_together { "acts together" } else { "" };
        writeln!(out, "change {}\n{timing}", ELEMENTS[self.element])?;
        for (index, rule) in self.rules.iter().enumerate() {
            let otherwise = if rule.is_otherwise && index > 0 { "otherwise " } else { "" };
            let actions = rule
                .actions
                .iter()
                .map(|(action, tests)| format!("{action}{}", write_tests(" if ", tests, "")));
            let actions = actions.collect::<Vec<_>>().join(", ");
            writeln!(out, "{otherwise}{}{actions}", write_tests("when ", &rule.when, ", "))?;
        }
        writeln!(out, "end")
    }
}
