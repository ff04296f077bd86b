//! The player's own walking, and what happens to a thing that has no answer of its own to it.

use crate::games::megazeux::elements::transport;
use crate::games::megazeux::prelude::*;

/// Gives whether it counts as moving. Each part is done as written, even if damage has just sent
/// the player home.
pub fn walk(game: &mut Tick, direction: Direction, motive: Motive) -> bool {
    let Some(there) = game.board.next(game.player.place, direction) else {
        return hook!(use_exit(game, direction) else false);
    };
    let covered = game.board.under(there);
    let answers = game.answers(Event::Touch, there, None);
    if answers {
        hook!(touch(game, there, direction));
    }
    let thing = game.board.top(there);
    let touched = match thing.id.when_touched() {
        // Written rules have answered. What they uncovered is entered, as under what is picked up.
        _ if !answers => {
            let is_uncovered = thing == covered && game.board.under(there) == Layer::BLANK;
            let is_open = game.board.is(thing.id, Floor) && !is_goop(game, there);
            Touched::Enter.only_if(is_uncovered || is_open)
        }
        _ if thing.id == Id::TRANSPORT => return transport::enter(game, there, direction),
        Some(touch) => touch(game, there, thing),
        None => touch_by_traits(game, there, thing.id, direction),
    };
    if touched == Touched::Collect {
        game.take(there, Cause::Collected { id: thing.id });
    }
    if touched != Touched::Stay {
        let (from, player) = (game.player.place, moving(game));
        game.report_move(from, there, Cause::Walked { direction, motive });
        if from != there {
            game.board.take(from);
        }
        game.board.put(there, player);
        game.player.place = there;
        game.board.last_step = Some(direction);
    }
    touched != Touched::Stay
}

/// The player, as the engine puts them on their next cell.
pub fn moving(game: &Tick) -> Layer {
    match game.board.top(game.player.place) {
        Layer { id: Id::PLAYER, written, .. } => Layer { written, ..Layer::PLAYER },
        _ => Layer::PLAYER,
    }
}

fn is_goop(game: &Tick, place: Place) -> bool {
    game.board.model(game.board.id(place)) == Id::GOOP
}

fn touch_by_traits(game: &mut Tick, there: Place, id: Id, direction: Direction) -> Touched {
    if game.board.is(id, Floor) {
        if id.is(Entrance) {
            game.play(Sound::Entrance);
        }
        return Touched::Enter.only_if(!is_goop(game, there));
    } else if id.is(Foe) {
        hurt_by_walking_into(game, id);
        game.take(there, Cause::Trampled { id });
        return Touched::Enter
            .only_if(!game.board.settings.restart_if_hurt && !is_goop(game, there));
    } else if id.is(Harmful) {
        hurt_by_walking_into(game, id);
    } else if movement::push(game, game.player.place, direction) {
        return Touched::Enter;
    } else {
        game.routine(there, Cause::Immovable { id });
    }
    Touched::Stay
}

pub fn hurt_by_walking_into(game: &mut Tick, id: Id) {
    player::hurt(game, id, Harm::WalkedInto(id));
}

/// Mends the known position after something else has moved the player.
pub fn locate(game: &mut Tick) {
    if game.board.id(game.player.place) == Id::PLAYER {
        return;
    }
    game.player.place = game.board.find(|id| id == Id::PLAYER).unwrap_or_else(|| {
        let place = game.board.find(|id| game.board.is(id, Floor)).unwrap_or(Place::FIRST);
        game.put(place, Layer::PLAYER, Cause::Reappeared);
        place
    });
}
