//! From a scene's lines to the state.

use std::sync::Arc;

use super::items::item;
use super::monsters::{giant_spider, walker};
use super::physics::tiles::{Awake, Square};
use super::player::whip;
use super::prelude::*;
use super::room::Room;
use super::terrain::{self, ice};
use super::traps::arrow_trap;
use super::weapons::bow;
use super::{Spelunky, fields};
use crate::geometry::{Point, Rect, Size};
use crate::ruleset::{Edit, Log, Refusal};
use crate::scene::{Directive, Fields, Thing, Value};

/// In all of a scene's rooms together. It bounds the work of a step.
const MOST_THINGS: u64 = 2500;

impl Edit for Spelunky {
    fn put(&mut self, area: Rect, thing: &Thing) -> Result<(), Refusal> {
        let named = |name: &&str| *name == thing.element;
        if let Some(index) = Tile::NAMES.iter().position(named) {
            self.put_tiles(area, Tile::ALL[index], &thing.fields);
            if Tile::ALL[index] == Tile::Empty {
                self.erase_things(area);
            }
            return Ok(());
        }
        let kind = Kind::named(&thing.element)
            .ok_or_else(|| Refusal(format!("Spelunky has no {}", thing.element)))?;
        self.put_things(area, kind, &thing.fields)
    }

    fn set(&mut self, setting: &str, value: &Value) -> Result<(), Refusal> {
        self.write_setting(setting, value);
        Ok(())
    }

    fn apply(&mut self, Directive { keyword, fields, .. }: &Directive) -> Result<(), Refusal> {
        if *keyword != "view" {
            return Ok(());
        }
        let whole = |name| fields.whole(name).unwrap_or(0);
        (self.room.view.x, self.room.view.y) = (whole("x"), whole("y"));
        self.room.has_stated_view = true;
        self.room.fit_view();
        Ok(())
    }

    fn add_board(&mut self, size: Size) -> Result<(), Refusal> {
        let next = Room::new(size, self.room.objects.next_id);
        let described = std::mem::replace(&mut self.room, next);
        Arc::make_mut(&mut self.rooms).push(described);
        Ok(())
    }

    fn begin(&mut self) -> Result<(), Refusal> {
        if !self.rooms.is_empty() {
            let next_id = self.room.objects.next_id;
            self.add_board(Size::default())?;
            self.room = self.rooms[0].clone();
            self.room.objects.next_id = next_id;
        }
        if !self.room.player.is_present {
            self.remove_player();
        }
        self.has_begun = true;
        self.open_room();
        Ok(())
    }
}

impl Spelunky {
    /// Makes a change by the means that the rules have.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Tick)) {
        change(&mut Tick::new(self, &mut Log::default()));
        self.room.objects.tidy();
    }

    fn put_tiles(&mut self, area: Rect, tile: Tile, fields: &Fields) {
        let whole = |name| fields.whole(name).unwrap_or(0);
        let variant = tile.spec().variant_field.map_or(0, whole) as u8;
        let mut square = Square::of(tile, variant).flooded(whole("flooded") == 1);
        square.count = arrow_trap::FIRED * whole("fired") as u8;
        let text = fields.get("text").map_or(&[][..], Value::text).into();
        let has_begun = self.has_begun;
        let mut has_removed = false;
        let mut log = Log::default();
        let game = &mut Tick::new(self, &mut log);
        for cell in area.points().map(Cell::of) {
            has_removed |= !has_begun && ice::forget_caveman(game, cell);
            game.tiles.set(cell, square);
            game.spouts.set(cell, whole("spout"));
            game.signs.set(cell, &text);
            if tile == Tile::Ice && !has_begun {
                ice::freeze_caveman(game, cell);
            }
        }
        if has_begun {
            let (first, last) = (area.origin(), Point::new(area.right() - 1, area.bottom() - 1));
            terrain::settle(game.tiles, Cell::of(first).area().joined(Cell::of(last).area()));
        }
        if has_removed {
            game.objects.tidy();
        }
    }

    fn erase_things(&mut self, area: Rect) {
        if self.room.player.is_present && area.contains(self.room.player.cell().point()) {
            self.remove_player();
        }
        let mut erased = self.room.things_in(area);
        // The rest of a board's rows must not erase what came with a thing above them.
        erased.retain(|&slot| self.has_begun || !self.room.objects[slot].is_implied);
        if !erased.is_empty() {
            self.change(|game| {
                for slot in erased {
                    if game.held() == Some(slot) {
                        game.player.remembered = None;
                    }
                    giant_spider::take_down_webs(game, slot);
                    game.with(slot, Tick::destroy);
                }
            });
        }
    }

    fn remove_player(&mut self) {
        self.change(|game| {
            whip::end_swing(game);
            game.objects.all_mut().iter_mut().for_each(|object| object.is_held = false);
            *game.player = Player::absent();
        });
        self.room.fit_view();
    }

    /// Everything is checked before anything is changed.
    fn put_things(&mut self, area: Rect, kind: Kind, fields: &Fields) -> Result<(), Refusal> {
        let area = if kind == Kind::Player { Rect::at(area.origin()) } else { area };
        let under = fields.whole("under").map(tile_under).transpose()?;
        let holding = fields.whole("holding").map(kind_held).transpose()?;
        let is_held = fields.whole("held") == Some(1);
        if is_held {
            kind_held(kind.element().into())?;
            if self.has_begun && !self.room.player.is_present {
                return Err(Refusal(format!("there is no player to hold this {kind}")));
            }
        }
        let added = if kind == Kind::Player {
            holding.flatten().iter().len() as u64
        } else {
            area.size().area()
        };
        self.check_room_for(added)?;
        for cell in area.points().map(Cell::of) {
            self.check_position(kind, cell, fields)?;
        }

        if let Some(tile) = under {
            self.put_tiles(area, tile, &Fields::default());
        }
        for cell in area.points().map(Cell::of) {
            let position = fields::position(kind, cell, fields);
            if kind == Kind::Player {
                self.put_player(position, fields, holding);
            } else {
                self.put_object(kind, position, fields, is_held);
            }
        }
        Ok(())
    }

    fn check_room_for(&self, added: u64) -> Result<(), Refusal> {
        let earlier = if self.has_begun { &[][..] } else { &self.rooms[..] };
        let placed: usize =
            earlier.iter().chain([&self.room]).map(|room| room.objects.all().len()).sum();
        if added > 0 && placed as u64 + added > MOST_THINGS {
            return Err(Refusal(format!("a Spelunky scene may hold at most {MOST_THINGS} things")));
        }
        Ok(())
    }

    fn check_position(&self, kind: Kind, cell: Cell, fields: &Fields) -> Result<(), Refusal> {
        let (x, y) = fields::position(kind, cell, fields);
        // The next cell of a board's rows would erase a thing that was shifted into it.
        if fields.get("x").or(fields.get("y")).is_none() && Figure::new(kind, x, y).cell() != cell {
            return Err(Refusal(format!("dx and dy must leave this {kind}'s middle in its cell")));
        }
        let inside @ Area { left, right, bottom, .. } = self.room.tiles.inside();
        if inside.meets(Figure::new(kind, x, y).cell().area()) {
            return Ok(());
        }
        Err(Refusal(format!(
            "at x {x}, y {y} this {kind} is outside the room, whose pixels run from \
             {left}, {left} to {right}, {bottom}"
        )))
    }

    fn put_object(&mut self, kind: Kind, position: (Real, Real), fields: &Fields, is_held: bool) {
        let mut object = Object::new(kind, position, &self.numbers, &mut self.chance);
        fields::write_object(&mut object, fields, &self.numbers);
        if !self.has_begun && fields.get("x").or(fields.get("y")).is_none() {
            object.home = Some(self.room.tiles.age(object.cell()));
        }
        let mut log = Log::default();
        let game = &mut Tick::new(self, &mut log);
        let id = game.add(object).id;
        if kind == Kind::HangingGiantSpider {
            giant_spider::spin_webs(game, &object);
        }
        if is_held {
            self.change(|game| _ = hand_over(game, id));
        }
    }

    fn put_player(
        &mut self,
        position: (Real, Real),
        fields: &Fields,
        holding: Option<Option<Kind>>,
    ) {
        if self.room.player.is_whipping {
            self.change(whip::end_swing);
        }
        let room = &mut self.room;
        room.player.appear_at(position);
        fields::write_player(&mut room.player, fields);
        room.fit_view();
        if self.has_begun {
            room.view.follow(&room.player);
            room.tiles.awake = Awake::ALL;
        }
        let held = room.held().map(|held| held.kind);
        if let Some(wanted) = holding.filter(|wanted| *wanted != held) {
            self.change(|game| fill_hands(game, wanted));
        }
    }
}

fn hand_over(game: &mut Tick, id: Id) -> Option<Slot> {
    let slot = game.objects.find(id)?;
    game.empty_hands();
    game.hold(slot);
    bow::count_as_lifted(&mut game.objects[slot]);
    game.player.remembered = Some(game.objects[slot].kind);
    Some(slot)
}

fn fill_hands(game: &mut Tick, kind: Option<Kind>) {
    game.put_away();
    game.player.remembered = None;
    let Some(kind) = kind else { return };
    let id = game.spawn(kind, game.player.middle()).id;
    let Some(slot) = hand_over(game, id) else { return };
    game.with(slot, |game, held| {
        held.stop();
        held.take_pose(Pose::Carried);
        if kind.is(ITEMS) {
            item::sit_in_hands(game.player, held);
        } else {
            held.stun(game.numbers);
            walker::sit_in_hands(game.player, held);
        }
    });
}

fn tile_under(element: i32) -> Result<Tile, Refusal> {
    let tile = Tile::ALL.get(element as usize).copied();
    tile.ok_or_else(|| Refusal("only terrain, such as water, can be under a thing".into()))
}

/// Nothing, for the empty element.
fn kind_held(element: i32) -> Result<Option<Kind>, Refusal> {
    let kind = Kind::of_element(element as u16);
    if element == Tile::Empty as i32
        || kind.is_some_and(|kind| kind.is(ITEMS) || kind.spec().is_stunnable)
    {
        return Ok(kind);
    }
    Err(Refusal(
        "the player can hold only an item, the Damsel or a monster that can be stunned".into(),
    ))
}
