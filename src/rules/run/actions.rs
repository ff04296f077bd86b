//! What each action does.

use arrayvec::ArrayVec;

use super::frame::It;
use super::runner::Runner;
use crate::geometry::Point;
use crate::limits::rules as limits;
use crate::rules::program::{
    Action, Direction, FACING, FieldId, Offset, Place, Product, Search, THING, Target, Value, Whom,
    Word,
};
use crate::rules::things::{transform, write_field};
use crate::rules::why::Outcome;
use crate::rules::{Cell, Cells, Grid, Level, Making, Side, Spot};
use crate::ruleset::EventKind;

/// In cell reads: about what it takes to act on one cell of an `each`.
const COST_OF_A_MATCH: i64 = 4;

impl<G: Grid> Runner<'_, G> {
    pub fn act(&mut self, action: &Action) {
        match action {
            Action::Turn(whom, product) => {
                let is_own = matches!(whom, Whom::Actor | Whom::Beneath);
                let making = if is_own { Making::Changed } else { Making::Fresh };
                self.each(whom, &mut |runner, spot| runner.turn(spot, product, making));
            }
            Action::Swap => self.each(&Whom::It, &mut Self::swap),
            Action::Move(whom, direction) => {
                self.each(whom, &mut |runner, spot| runner.step(spot, *direction));
            }
            Action::Face(direction) => {
                let offset = self.reader().offset(*direction);
                self.face(offset);
            }
            Action::FaceIt => self.each(&Whom::It, &mut Self::face_toward),
            Action::Vanish => self.vanish(),
            Action::Set(target, value) => self.write(*target, value, false),
            Action::Add(target, value) => self.write(*target, value, true),
            Action::Roll(sides) => {
                self.frame.rolled = self.read(|reader| {
                    let sides = reader.value(sides);
                    reader.roll(sides.into())
                });
                self.report_here(EventKind::Routine, Outcome::Rolled(self.frame.rolled));
            }
            Action::Send(whom, word) => self.each(whom, &mut |runner, to| runner.send(to, *word)),
            Action::Hurt(whom, amount) => {
                self.each(whom, &mut |runner, it| runner.hurt(it, amount))
            }
            Action::Say(text) => {
                self.quietly(|grid| grid.say(text));
                self.report(None, EventKind::Message, Outcome::Done);
            }
            Action::Sound(number) => self.sound(number),
            Action::Stop => {}
        }
    }

    fn value(&mut self, value: &Value) -> i32 {
        self.read(|reader| reader.value(value))
    }

    fn each(&mut self, whom: &Whom, act: &mut dyn FnMut(&mut Self, Spot)) {
        let spot = match whom {
            Whom::Actor => Some(self.frame.actor),
            Whom::It => self.reader().it(),
            Whom::Beneath => self.frame.actor.top_cell().map(Spot::beneath),
            Whom::Player => self.grid.cells().player().map(Spot::top),
            Whom::Each(search) => return self.each_match(search, act),
        };
        match spot {
            Some(spot) => act(self, spot),
            None => self.report_here(EventKind::Refusal, Outcome::NoOne),
        }
    }

    fn each_match(&mut self, search: &Search, act: &mut dyn FnMut(&mut Self, Spot)) {
        if self.grid.log().is_on() {
            self.report_misses(search);
        }
        if self.read(|reader| reader.surely_finds_nothing(search)) {
            return;
        }
        let mut matches = std::mem::take(&mut self.grid.rules_mut().matches);
        let start = matches.len();
        self.read(|reader| {
            reader.search(search, &mut |reader, cell| {
                reader.budget -= COST_OF_A_MATCH;
                matches.push(cell);
                true
            });
        });
        let end = matches.len();
        self.grid.rules_mut().matches = matches;
        for index in start..end {
            if self.is_overdrawn() {
                break;
            }
            act(self, Spot::top(self.grid.cells().rules().matches[index]));
        }
        self.grid.rules_mut().matches.truncate(start);
    }

    /// Tells the nearby cells that an `each` passes over. It costs no rolls and no budget.
    #[cold]
    fn report_misses(&mut self, search: &Search) {
        if search.places.iter().any(|place| matches!(place, Place::Anywhere)) {
            return;
        }
        let (kinds, mut misses) = (&self.program.kinds, Vec::new());
        let mut reader = self.reader();
        reader.budget = reader.budget.min(limits::MISSES_EXPLAINED);
        reader.search_for(&kinds[THING], search, &mut |reader, cell| {
            if !reader.is_of_kind(&kinds[search.kind], Spot::top(cell)) {
                misses.push((cell, reader.element(Spot::top(cell))));
            }
            true
        });
        for (cell, element) in misses {
            self.report(Some(cell), EventKind::Routine, Outcome::PassedOver(element));
        }
    }

    fn turn(&mut self, spot: Spot, product: &Product, making: Making) {
        let mut stated = ArrayVec::<(FieldId, i32), { limits::STATED_FIELDS }>::new();
        for (field, value) in &product.fields {
            stated.push((*field, self.value(value)));
        }
        let (program, old, new) = (self.program, self.grid.cells().element(spot), product.element);
        if !self.quietly(|grid| transform(grid, program, spot, (new, making), &stated)) {
            return self.report(Some(spot.cell), EventKind::Refusal, Outcome::Refused(old));
        }
        self.frame.is_gone |= spot == self.frame.actor && making == Making::Fresh;
        let outcome = Outcome::Turned { old, new, level: spot.level };
        self.report(Some(spot.cell), EventKind::Change, outcome);
    }

    fn vanish(&mut self) {
        let (actor, element) = (self.frame.actor, self.grid.cells().element(self.frame.actor));
        if !self.quietly(|grid| grid.vanish(actor)) {
            return self.report_here(EventKind::Refusal, Outcome::Refused(element));
        }
        self.report_here(EventKind::Change, Outcome::Vanished(element));
        self.grid.annex_mut().note_rewriting(actor.cell);
        let moves = [(actor, None), (Spot::beneath(actor.cell), Some(actor))];
        self.frame.follow(self.grid.cells().annex(), &moves);
    }

    fn swap(&mut self, it: Spot) {
        let actor = self.frame.actor;
        let (Some(here), Some(there)) = (actor.top_cell(), it.top_cell()) else {
            return self.report_here(EventKind::Refusal, Outcome::LiesBeneath);
        };
        let [mine, its] = [actor, it].map(|spot| self.grid.cells().element(spot));
        if here == there || !self.quietly(|grid| grid.swap(here, there)) {
            return self.report_here(EventKind::Refusal, Outcome::Refused(its));
        }
        if self.grid.log().is_on() {
            let [from, to] = [here, there].map(|cell| self.grid.cells().annex().point(cell));
            self.report(Some(there), EventKind::Displace(from), Outcome::Moved(mine, to));
            self.report(Some(here), EventKind::Move(to), Outcome::Moved(its, from));
        }
        self.frame.follow(self.grid.cells().annex(), &[(actor, Some(it)), (it, Some(actor))]);
    }

    fn step(&mut self, mover: Spot, direction: Direction) {
        let Some(from) = mover.top_cell() else {
            return self.report_here(EventKind::Refusal, Outcome::LiesBeneath);
        };
        let origin = self.grid.cells().annex().point(from);
        let reader = self.reader();
        let to = reader.offset(direction).map(|(x, y)| reader.cell_at(origin.x + x, origin.y + y));
        let Some(Some(to)) = to else {
            let outcome = if to.is_some() { Outcome::OffTheBoard } else { Outcome::NoDirection };
            return self.report(Some(from), EventKind::Refusal, outcome);
        };
        let [element, ground] = [from, to].map(|cell| self.grid.cells().element(Spot::top(cell)));
        if from == to || !self.program.is_walkable(ground) {
            return self.report(Some(from), EventKind::Refusal, Outcome::Blocked(ground));
        }
        if !self.quietly(|grid| grid.step(from, to)) {
            return self.report(Some(from), EventKind::Refusal, Outcome::Refused(element));
        }
        let goal = self.grid.cells().annex().point(to);
        self.report(Some(to), EventKind::Move(origin), Outcome::Moved(element, goal));
        let moves = [
            (mover, Some(Spot::top(to))),
            (Spot::beneath(from), Some(mover)),
            (Spot::top(to), Some(Spot::beneath(to))),
            (Spot::beneath(to), None),
        ];
        self.frame.follow(self.grid.cells().annex(), &moves);
    }

    fn face_toward(&mut self, it: Spot) {
        if it.level == Level::Beneath {
            return self.report_here(EventKind::Refusal, Outcome::LiesBeneath);
        }
        let cells = self.grid.cells();
        let (Point { x, y }, size) = (cells.annex().point(it.cell), cells.annex().size);
        let shortest = |way: i32, side: i32| match cells.wraps() && 2 * way.abs() > side {
            true => way - side * way.signum(),
            false => way,
        };
        let dx = shortest(x - self.frame.point.x, size.width);
        let dy = shortest(y - self.frame.point.y, size.height);
        self.face(Some(if dx.abs() >= dy.abs() { (dx.signum(), 0) } else { (0, dy.signum()) }));
    }

    fn face(&mut self, offset: Option<Offset>) {
        match Side::ALL.into_iter().find(|side| Some(side.offset()) == offset) {
            Some(side) => self.write_field(self.frame.actor, FACING, side as i32, false),
            None => self.report_here(EventKind::Routine, Outcome::NoDirection),
        }
    }

    fn write(&mut self, target: Target, value: &Value, adds: bool) {
        let value = self.value(value);
        let after = |old: i32| if adds { old.wrapping_add(value) } else { value };
        let (old, new) = match target {
            Target::Mine(field) => return self.write_field(self.frame.actor, field, value, adds),
            Target::Its(field) => {
                let write = &mut |runner: &mut Self, it| runner.write_field(it, field, value, adds);
                return self.each(&Whom::It, write);
            }
            Target::Counter(place) => {
                let counter = &mut self.grid.rules_mut().counters[place];
                (std::mem::replace(counter, after(*counter)), *counter)
            }
            Target::Game(handle) => {
                let old = self.grid.cells().number(handle);
                self.quietly(|grid| grid.set_number(handle, after(old)));
                (old, self.grid.cells().number(handle))
            }
        };
        let kind = if old == new { EventKind::Routine } else { EventKind::Change };
        self.report_here(kind, Outcome::Counted { old, new });
    }

    fn write_field(&mut self, spot: Spot, field: FieldId, value: i32, adds: bool) {
        let program = self.program;
        let written = self.quietly(|grid| write_field(grid, program, (spot, field), value, adds));
        if self.grid.log().is_on() {
            let element = self.grid.cells().element(spot);
            let Some((old, new)) = written else {
                return self.report(Some(spot.cell), EventKind::Refusal, Outcome::Lacks(element));
            };
            // A thing that counts in one of its own fields does so in every turn.
            let is_routine = old == new || (adds && spot == self.frame.actor);
            let kind = if is_routine { EventKind::Routine } else { EventKind::Change };
            self.report(Some(spot.cell), kind, Outcome::Set { element, field, old, new });
        }
    }

    fn send(&mut self, to: Spot, word: Word) {
        let Some(cell) = to.top_cell() else {
            return self.report_here(EventKind::Refusal, Outcome::LiesBeneath);
        };
        let element = self.grid.cells().element(to);
        self.report(Some(cell), EventKind::Routine, Outcome::Sent(element));
        let sender = self.frame.actor;
        let mut receiver = Runner::new(self.grid, self.program, to, It::At(sender));
        let unanswered = receiver.answer(word).and_then(Spot::top_cell);
        let sender_now = match receiver.frame.sender {
            It::At(spot) => Some(spot),
            It::Nothing | It::Player => None,
        };
        let moves = [(sender, sender_now), (to, Some(receiver.frame.actor))];
        self.frame.follow(self.grid.cells().annex(), &moves);
        if let Some(cell) = unanswered {
            self.grid.answer(cell, &self.program.words[word]);
        }
    }

    fn hurt(&mut self, spot: Spot, amount: &Value) {
        let amount = self.value(amount).max(0);
        let element = self.grid.cells().element(spot);
        let is_player = self.grid.cells().player() == Some(spot.cell);
        let hurt = |cell: Cell| self.quietly(|grid| grid.hurt(cell, amount));
        let (kind, outcome) = match spot.top_cell().is_some_and(hurt) {
            false => (EventKind::Refusal, Outcome::Refused(element)),
            true if is_player => (EventKind::Hurt, Outcome::Hurt(element, amount)),
            true => (EventKind::Change, Outcome::Hurt(element, amount)),
        };
        self.report(Some(spot.cell), kind, outcome);
    }

    fn sound(&mut self, number: &Value) {
        let number = self.value(number);
        let rules = self.grid.rules_mut();
        if (0..=rules.catalogue.last_sound()).contains(&number) && rules.sounds < limits::SOUNDS {
            rules.sounds += 1;
            self.quietly(|grid| grid.sound(number as u16));
            self.report(None, EventKind::Sound(number as u16), Outcome::Done);
        }
    }
}
