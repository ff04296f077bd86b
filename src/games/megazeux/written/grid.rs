//! The world as written rules change it.

use std::sync::Arc;

use super::cells::Field;
use crate::catalogue::SettingGroup;
use crate::games::megazeux::catalogue::SETTINGS;
use crate::games::megazeux::elements::bullet;
use crate::games::megazeux::prelude::*;
use crate::rules::{self, Annex, Cell, Grid, Handle, Level, Making, Rules, Side, Spot};
use crate::ruleset::{Log, Xorshift};

impl Grid for Tick<'_> {
    type Cells = MegaZeux;

    #[inline]
    fn cells(&self) -> &MegaZeux {
        self
    }

    #[inline]
    fn rules_mut(&mut self) -> &mut Rules {
        self.rules.get_mut().expect("only a scene with rules runs any")
    }

    #[inline]
    fn annex_mut(&mut self) -> &mut Annex {
        &mut self.board.extension.get_mut().expect("only a scene with rules runs any").annex
    }

    #[inline]
    fn set_dice(&mut self, dice: Xorshift) {
        self.random = dice;
    }

    #[inline]
    fn log(&mut self) -> &mut Log {
        self.log
    }

    /// No rule makes or replaces a Player, so that the game always has the one that it began with.
    fn make(&mut self, spot: Spot, element: rules::Id, making: Making) -> bool {
        let (old, mut new) = (self.board.stored(spot), self.made_in_play(Id(element)));
        if old.id == Id::PLAYER || new.id == Id::PLAYER {
            return false;
        }
        if making == Making::Changed {
            new.param = converted_param(old.id, old.param, new.id);
        }
        let place = Place(spot.cell);
        match spot.level {
            Level::Beneath => self.board.set_under(place, new),
            Level::Top => {
                // As when Fire spreads, what catches burns with all that lay beneath it.
                if new.id == Id::FIRE && making == Making::Fresh {
                    self.board.set_under(place, Layer::BLANK);
                }
                self.board.set_top(place, new);
                self.board.hold(place);
            }
        }
        true
    }

    /// Space on top gives way to anything else that lies beneath.
    #[inline]
    fn settle(&mut self, cell: Cell) {
        let [top, under] = [Spot::top(cell), Spot::beneath(cell)].map(|it| self.board.id_at(it));
        if top == Id::SPACE && under != Id::SPACE {
            self.vanish(Spot::top(cell));
        }
    }

    fn vanish(&mut self, spot: Spot) -> bool {
        let place = Place(spot.cell);
        if spot.level == Level::Top {
            self.board.take(place);
            self.board.hold(place);
        } else if self.board.id(place) == Id::PLAYER {
            let deeper = std::mem::replace(&mut self.board.spare, Layer::BLANK);
            self.board.set_under(place, deeper);
        } else {
            self.board.set_under(place, Layer::BLANK);
        }
        true
    }

    fn swap(&mut self, one: Cell, other: Cell) -> bool {
        let [one, other] = [one, other].map(Place);
        let moves = [(one, other), (other, one)].map(|(from, to)| (self.board.top(from), from, to));
        let known = self.player.place;
        for (thing, from, to) in moves {
            self.board.set_top(to, thing);
            self.board.hold(to);
            self.settle(to.0);
            if thing.id == Id::PLAYER && from == known {
                self.player.place = to;
            }
        }
        true
    }

    fn step(&mut self, from: Cell, to: Cell) -> bool {
        let [from, to] = [from, to].map(Place);
        let (thing, ground) = (self.board.top(from), self.board.top(to));
        self.board.take(from);
        self.board.put(to, thing);
        // The game's own put would not keep a floor beneath another.
        self.board.set_under(to, ground);
        self.board.hold(from);
        self.board.hold(to);
        self.settle(to.0);
        if thing.id == Id::PLAYER && from == self.player.place {
            self.player.place = to;
        }
        true
    }

    fn set_field(&mut self, spot: Spot, field: Handle, value: i32) {
        let (value, beneath) = (value as u8, Spot::beneath(spot.cell));
        match Field::of(field) {
            Field::Part(bits) => {
                let thing = self.board.stored_mut(spot);
                thing.param = bits.with(thing.param, value);
            }
            Field::Color => self.board.stored_mut(spot).color = value,
            Field::Under => drop(self.make(beneath, value, Making::Fresh)),
            Field::UnderColor => self.board.stored_mut(beneath).color = value,
            Field::UnderParam => self.board.stored_mut(beneath).param = value,
        }
    }

    fn face(&mut self, spot: Spot, side: Side) {
        let thing = self.board.stored_mut(spot);
        thing.param = thing.id.direction().with(thing.param, side as u8);
        if thing.id == Id::PLAYER {
            self.board.facing = Direction::ALL[side as usize];
        }
    }

    /// Health and lives keep to the world's limits, as when they are picked up.
    fn set_number(&mut self, counter: Handle, value: i32) {
        let place = usize::from(counter);
        let Some(setting) = SETTINGS.get(place) else { return };
        let Some((least, most)) = setting.field.kind.range() else { return };
        let (health, lives) = (self.player.health, self.player.lives);
        self.write_setting_at(place, value.clamp(least as i32, most as i32));
        if setting.group == SettingGroup::Player {
            let MegaZeux { player, settings, .. } = &mut **self;
            if player.health != health {
                player.health = player.health.min(settings.health_limit);
            } else if player.lives != lives {
                player.lives = player.lives.min(settings.lives_limit);
            }
        }
    }

    /// Any other thing suffers what one Bullet does, whatever the amount.
    fn hurt(&mut self, cell: Cell, amount: i32) -> bool {
        let place = Place(cell);
        if self.player.is_present && place == self.player.place
            || self.board.id(place) == Id::PLAYER
        {
            player::damage(self, amount, Harm::Rule);
            return self.player.invincible == 0;
        }
        let is_hurt = amount > 0 && bullet::injure(self, place, bullet::Side::NEUTRAL);
        if is_hurt {
            self.board.hold(place);
        }
        is_hurt
    }

    fn say(&mut self, text: &Arc<[u8]>) {
        self.board.banner.show_written(text);
    }

    fn sound(&mut self, number: u16) {
        self.output.sounds.push(number);
    }
}

impl MegaZeux {
    #[inline]
    fn made_in_play(&self, id: Id) -> Layer {
        let color = match id {
            Id::FIRE | Id::EXPLOSION | Id::SHOOTING_FIRE | Id::SEEKER => 0,
            _ => self.placed(id).color,
        };
        Layer { color, ..Layer::fresh(id) }
    }
}

/// The param stays, but for the parts that both elements name, which may lie in other bits.
fn converted_param(old: Id, param: u8, new: Id) -> u8 {
    new.parts().fold(param, |converted, part| {
        match old.parts().find(|known| known.field.name == part.field.name) {
            Some(known) => part.with(converted, known.of(param).min(part.max)),
            None => converted,
        }
    })
}
