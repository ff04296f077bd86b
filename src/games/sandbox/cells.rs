//! The grid as written rules see and change it.

use std::sync::Arc;

use super::{EMPTY, Sandbox};
use crate::geometry::Point;
use crate::rules::{
    self, Annex, Cell, Cells, Event, Grid, Handle, Id, Level, Making, Own, Rules, Spot,
};
use crate::ruleset::{Input, Log, Play, Stop, Xorshift};

struct Tick<'a> {
    world: &'a mut Sandbox,
    log: &'a mut Log,
}

impl Play for Sandbox {
    fn tick(&mut self, input: Input, log: &mut Log) -> Result<(), Stop> {
        self.sounds.clear();
        let tick = &mut Tick { world: self, log };
        rules::begin_tick(tick, input.keys);
        rules::sweep(tick);
        self.rules.outcome()
    }

    fn click(&mut self, cell: Point, log: &mut Log) -> Result<(), Stop> {
        let spot = Spot::top(self.annex.cell(cell));
        rules::raise(&mut Tick { world: self, log }, Event::Click, spot, None);
        self.rules.outcome()
    }

    fn sounds(&self) -> &[u16] {
        &self.sounds
    }
}

impl Sandbox {
    #[inline]
    pub(super) fn place(&mut self, spot: Spot, element: Id, own: Own) {
        self.elements[spot.level as usize][spot.cell] = element;
        self.annex.lay(spot, own);
        if spot.level == Level::Top {
            self.annex.note(spot.cell, element);
        }
    }

    /// `empty` on top gives way to anything else that lies beneath.
    #[inline]
    pub(super) fn give_way(&mut self, cell: Cell) {
        if self.element(Spot::beneath(cell)) != EMPTY && self.element(Spot::top(cell)) == EMPTY {
            self.uncover(cell);
        }
    }

    fn carry(&mut self, from: Spot, to: Spot) {
        self.place(to, self.element(from), self.annex.lift(from));
    }

    fn uncover(&mut self, cell: Cell) {
        self.carry(Spot::beneath(cell), Spot::top(cell));
        self.place(Spot::beneath(cell), EMPTY, Own::ZERO);
    }
}

impl Cells for Sandbox {
    type Dice = Xorshift;

    const IS_INERT: bool = true;

    #[inline]
    fn rules(&self) -> &Rules {
        &self.rules
    }

    #[inline]
    fn annex(&self) -> &Annex {
        &self.annex
    }

    #[inline]
    fn element(&self, spot: Spot) -> Id {
        self.elements[spot.level as usize][spot.cell]
    }

    /// The only one is `under`.
    fn field(&self, spot: Spot, _: Handle) -> Option<i32> {
        Some(self.element(Spot::beneath(spot.top_cell()?)).into())
    }

    /// The only one is `edges`.
    fn number(&self, _: Handle) -> i32 {
        self.wraps.into()
    }

    fn player(&self) -> Option<Cell> {
        None
    }

    #[inline]
    fn wraps(&self) -> bool {
        self.wraps
    }

    #[inline]
    fn dice(&self) -> Xorshift {
        self.random
    }

    #[inline]
    fn roll(dice: &mut Xorshift, sides: u32) -> u32 {
        dice.below(sides)
    }

    fn copy_tops(&self, first: Cell, tops: &mut [Id]) {
        tops.copy_from_slice(&self.elements[Level::Top as usize][first..][..tops.len()]);
    }
}

impl Grid for Tick<'_> {
    type Cells = Sandbox;

    #[inline]
    fn cells(&self) -> &Sandbox {
        self.world
    }

    #[inline]
    fn rules_mut(&mut self) -> &mut Rules {
        &mut self.world.rules
    }

    #[inline]
    fn annex_mut(&mut self) -> &mut Annex {
        &mut self.world.annex
    }

    #[inline]
    fn set_dice(&mut self, dice: Xorshift) {
        self.world.random = dice;
    }

    #[inline]
    fn log(&mut self) -> &mut Log {
        self.log
    }

    #[inline]
    fn make(&mut self, spot: Spot, element: Id, _: Making) -> bool {
        self.world.place(spot, element, Own::ZERO);
        true
    }

    #[inline]
    fn settle(&mut self, cell: Cell) {
        self.world.give_way(cell);
    }

    fn vanish(&mut self, spot: Spot) -> bool {
        match spot.level {
            Level::Top => self.world.uncover(spot.cell),
            Level::Beneath => self.world.place(spot, EMPTY, Own::ZERO),
        }
        true
    }

    fn swap(&mut self, one: Cell, other: Cell) -> bool {
        let world = &mut *self.world;
        let (element, own) = (world.element(Spot::top(one)), world.annex.lift(Spot::top(one)));
        world.carry(Spot::top(other), Spot::top(one));
        world.place(Spot::top(other), element, own);
        world.give_way(one);
        world.give_way(other);
        true
    }

    fn step(&mut self, from: Cell, to: Cell) -> bool {
        self.world.carry(Spot::top(to), Spot::beneath(to));
        self.world.carry(Spot::top(from), Spot::top(to));
        self.world.uncover(from);
        self.world.give_way(to);
        true
    }

    fn set_field(&mut self, spot: Spot, _: Handle, element: i32) {
        self.world.place(Spot::beneath(spot.cell), element as Id, Own::ZERO);
        self.world.give_way(spot.cell);
    }

    /// It has no counters of its own.
    fn set_number(&mut self, _: Handle, _: i32) {}

    /// Nothing here has health.
    fn hurt(&mut self, _: Cell, _: i32) -> bool {
        false
    }

    fn say(&mut self, text: &Arc<[u8]>) {
        self.world.message = Some(text.clone());
    }

    fn sound(&mut self, number: u16) {
        self.world.sounds.push(number);
    }
}
