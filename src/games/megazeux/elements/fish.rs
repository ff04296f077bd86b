//! The Fish keeps to water.

use super::creature::{INTELLIGENCE, SPARE_HIT, WITS, bite};
use super::water;
use crate::games::megazeux::prelude::*;

pub const FISH: Definition = Definition {
    color: 14,
    param: 2,
    glyph: Glyph::Fixed(224),
    damage: 10,
    traits: &[Pushable, Creature],
    parts: &[INTELLIGENCE, SLOW, DRIFTS, HURTS, SPARE_HIT, READY],
    turn: Turn::FullSpeed(act),
    touch: Some(touch),
    shot: Fate::Wounded(SPARE_HIT.bits),
    blasted: Fate::Destroyed,
    ..Definition::new("fish", "Fish", Shelf::Creatures)
};

const SLOW: Part = Part::switch("slow", "Slow", 3);
const READY: Part = Part::switch("ready", "Ready", 4);
const DRIFTS: Part = Part::switch("drifts", "Follows currents", 5);
const HURTS: Part = Part::switch("hurts", "Hurts", 6);

const GAIT: Gait = Gait::over(|floor| floor.is(Water));

fn act(game: &mut Tick, here: Place, Layer { id, param, .. }: Layer) {
    let acts = !SLOW.is_set(param) || READY.is_set(param);
    game.advance(here, READY.with(param, u8::from(!acts)), Cause::Paced { id, acts });
    if !acts {
        return;
    }
    let heading = match water::current(game.board.under(here).id) {
        Some(current) if DRIFTS.is_set(param) => Heading::new(current, Motive::Drifting),
        _ => movement::aim(game, here, INTELLIGENCE.of(param), WITS),
    };
    if movement::step(game, here, heading, GAIT) == Step::Touch && HURTS.is_set(param) {
        bite(game, here, id);
    }
}

fn touch(game: &mut Tick, _: Place, fish: Layer) -> Touched {
    let hurts = HURTS.is_set(fish.param);
    if hurts {
        player::hurt_by_walking_into(game, Id::FISH);
    }
    Touched::Collect.only_if(hurts)
}
