//! The player's own walking, and what happens to each thing that they walk into.

use crate::games::megazeux::elements::*;
use crate::games::megazeux::prelude::*;

/// Gives whether it counts as moving. Each part is done as written, even if damage has just sent
/// the player home. The reason is a clause.
pub fn walk(game: &mut Tick, direction: Direction, reason: &'static str) -> bool {
    let Some(there) = game.board.next(game.player.place, direction) else { return false };
    let thing = game.board.top(there);
    if thing.id == Id::Transport {
        return transport::touch(game, there, direction);
    }
    let outcome = touch(game, there, thing, direction);
    if outcome == Outcome::Collect {
        let verb = match thing.id {
            Id::Lock => "spent a key on",
            Id::Forest => "cleared",
            Id::Ghost | Id::Fish => "walked into, and destroyed,",
            _ => "picked up",
        };
        game.take(there, why!("The player {verb} this {}.", thing.id));
    }
    if outcome != Outcome::Stay {
        let from = game.player.place;
        game.report_move(from, there, why!("The player moved {direction}: {reason}."));
        if from != there {
            game.board.take(from);
        }
        game.board.put(there, Layer::PLAYER);
        game.player.place = there;
        game.player.last_step = Some(direction);
    }
    outcome != Outcome::Stay
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Stay,
    Enter,
    /// Take the cell's top, then enter.
    Collect,
}

impl Outcome {
    fn only_if(self, happens: bool) -> Self {
        if happens { self } else { Self::Stay }
    }
}

fn touch(game: &mut Tick, there: Place, thing: Layer, direction: Direction) -> Outcome {
    let Layer { id, param, .. } = thing;
    if let Some(is_taken) = item::touch(game, there, thing) {
        return Outcome::Collect.only_if(is_taken);
    }
    let touched = why!("The player touched this {id}");
    match id {
        Id::Sensor => return Outcome::Enter,
        Id::Bullet | Id::Robot => {}
        Id::Chest => chest::touch(game, there, param),
        Id::Door => door::touch(game, there, thing),
        Id::Gate => gate::touch(game, there, thing),
        Id::Mine => explosion::set_off(game, there, mine::SIZE.of(param), touched),
        Id::Eye => explosion::ignite(game, there, eye::SIZE.of(param), touched),
        Id::Thief => thief::touch(game, param),
        Id::Slime => slime::touch(game, there, param),
        Id::Dragon => hurt_by_walking_into(game, id),
        Id::Goop => {
            game.play(Sound::Goop);
            game.say("There is goop in your way!");
        }
        Id::InvisibleWall => {
            game.turn_into(there, Id::Normal, param, why!("{}, and it showed.", touched()));
            game.say("Oof! You ran into an invisible wall.");
            game.play(Sound::InvisibleWall);
        }
        Id::Forest => {
            game.play(Sound::Forest);
            if !game.settings.forest_to_floor {
                return Outcome::Collect;
            }
            let why = why!("{}, and Forest to floor is on, so it became Floor.", touched());
            game.turn_into(there, Id::Floor, param, why);
            return Outcome::Enter;
        }
        Id::Ghost => {
            hurt_by_walking_into(game, id);
            return Outcome::Collect.only_if(!ghost::INVINCIBLE.is_set(param));
        }
        Id::Fish if fish::HURTS.is_set(param) => {
            hurt_by_walking_into(game, id);
            return Outcome::Collect;
        }
        Id::Fish => {}
        Id::Sign | Id::Scroll => {
            scroll::read(game, thing);
            return Outcome::Collect.only_if(id == Id::Scroll);
        }
        _ if id.is(Floor) => {
            if id.is(Entrance) {
                game.play(Sound::Entrance);
            }
            return Outcome::Enter;
        }
        _ if id.is(Foe) => {
            hurt_by_walking_into(game, id);
            game.take(there, why!("The player walked into this {id}, which destroys it."));
            let is_open = !game.settings.restart_if_hurt && game.board.id(there) != Id::Goop;
            return Outcome::Enter.only_if(is_open);
        }
        _ if id.is(Harmful) => hurt_by_walking_into(game, id),
        _ if movement::push(game, game.player.place, direction) => return Outcome::Enter,
        _ => game.routine(there, why!("{}, and it did not give way.", touched())),
    }
    Outcome::Stay
}

pub fn hurt_by_walking_into(game: &mut Tick, id: Id) {
    player::hurt(game, id, why!("The player walked into the {id}"));
}

/// Mends the known position after something else has moved the player.
pub fn locate(game: &mut Tick) {
    if game.board.id(game.player.place) == Id::Player {
        return;
    }
    game.player.place = game.board.find(|id| id == Id::Player).unwrap_or_else(|| {
        let place = game.board.find(|id| id.is(Floor)).unwrap_or(Place::FIRST);
        let why = why!("The player had vanished, so a new one appeared on the first free cell.");
        game.put(place, Layer::PLAYER, why);
        place
    });
}
