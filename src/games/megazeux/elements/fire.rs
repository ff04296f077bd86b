//! Fire: a floor that flickers, spreads and goes out. Its whole param is the animation's Stage.

use crate::games::megazeux::causes::{Fuel, Spared, Spark};
use crate::games::megazeux::prelude::*;
use crate::games::megazeux::settings::{Chances, FireRules};

pub const FIRE: Definition = Definition {
    color: 12,
    glyph: Glyph::Frames(look::FIRE, STAGE.bits),
    colors: Some((look::FIRE_COLORS, STAGE.bits)),
    damage: 5,
    traits: &[Floor],
    parts: &[STAGE],
    turn: Turn::FullSpeed(act),
    stand: Some(burn_underfoot),
    ..Definition::new("fire", "Fire", Shelf::Terrain)
};

const STAGE: Part = Part::byte("stage", "Stage");

pub const LAST_STAGE: u8 = 5;
const BROWN: u8 = 6;
const DARK_GREY: u8 = 8;
/// Spread Fire is stored with colour 0, and not with the editor's.
const NEW_FIRE: Layer = Layer::new(Id::FIRE, 0, 0);

/// Each version's chances, out of 256 on every turn.
pub const fn chances_in(rules: FireRules) -> Chances {
    match rules {
        FireRules::Documented => Chances { pause: 20, spread: 8, burn_out: 8 },
        FireRules::Current => Chances { pause: 20, spread: 9, burn_out: 1 },
        FireRules::Dos => Chances { pause: 20, spread: 9, burn_out: 2 },
    }
}

/// A Fire's turn, in every cycle.
fn act(game: &mut Tick, here: Place, fire: Layer) {
    let chances = game.settings.fire.chances();

    // QUIRK(high_stages_count_on_to_255): only Stage 5 leads back to 0, so a higher one climbs
    // until the byte wraps, and draws from whatever follows Fire's part of the look table.
    // Evidence: the Fire page, and the recording fire/stage-6-and-up.
    let first = game.roll(256);
    let pauses = u16::from(first) < chances.pause;
    let stage = if pauses { fire.param } else { next_frame(fire.param, LAST_STAGE) };
    game.board.set_param(here, stage);

    if game.board.under(here).id.is(Quenching) {
        return be_put_out(game, here);
    }

    let second = game.roll(256);
    game.routine(here, Cause::Flickered { first, stage, second, chances });
    flare(game, here, second, chances);
}

/// Water, Lava and Ice put out a Fire that lies on them, and the Ice melts.
pub fn be_put_out(game: &mut Tick, here: Place) {
    let floor = game.board.under(here);
    if floor.id == Id::ICE {
        game.board.set_under(here, Layer::fresh(Id::STILL_WATER).with_param(floor.param));
    }
    game.take(here, Cause::PutOut { floor: floor.id });
}

/// One roll decides both whether a Fire burns out and whether it spreads.
#[inline(always)]
pub fn flare(game: &mut Tick, here: Place, roll: u8, chances: Chances) {
    let spreads = u16::from(roll) < chances.spread;
    if !burns_out_on(chances).contains(&roll.into()) {
        if spreads {
            game.routine(here, Cause::BurnedOn { roll, chances });
        }
    } else if game.board.settings.fire_burns_forever {
        game.refuse(here, Cause::BurnsForever { roll, chances });
    } else {
        game.replace(here, ash_of(game.board.top(here)), Cause::BurnedOut { roll, chances });
    }

    if spreads {
        for direction in Direction::SPREADING {
            if let Some(there) = game.board.next(here, direction) {
                reach(
                    game,
                    there,
                    Spark { from: direction.opposite(), roll, chance: chances.spread },
                );
            }
        }
    }
}

// QUIRK(one_spread_in_nine_burns_out): the engine asks for a roll of exactly 1, so a Fire
// spreads nine times, on average, where the page has it spread once.
// Evidence: the recording fire/burns-out.
pub fn burns_out_on(chances: Chances) -> std::ops::Range<u16> {
    if chances.burn_out == 1 && chances.spread > 1 { 1..2 } else { 0..chances.burn_out }
}

/// What a Fire or an Explosion leaves. The param stays.
pub fn ash_of(burnt: Layer) -> Layer {
    Layer::new(Id::FLOOR, DARK_GREY, burnt.param)
}

/// A spreading Fire reaches for one neighbour.
#[inline(always)]
fn reach(game: &mut Tick, there: Place, spark: Spark) {
    match game.board.id(there) {
        // It is alight already, though brown Fire can catch again.
        Id::FIRE if game.board.color(there) != BROWN => {}
        Id::PLAYER => scorch(game, there, spark),
        _ => kindle(game, there, spark),
    }
}

#[inline(never)]
fn kindle(game: &mut Tick, there: Place, spark: Spark) {
    let id = game.board.id(there);
    match fuel_at(game, there) {
        Ok(fuel) => game.put(there, NEW_FIRE, Cause::Caught { spark, fuel, id }),
        Err(spared) => game.refuse(there, Cause::Spared { spark, spared, id }),
    }
}

/// A thing catches if a board setting that applies to it is on.
#[inline(always)]
pub fn fuel_at(game: &MegaZeux, there: Place) -> Result<Fuel, Spared> {
    let id = game.board.id(there);
    let (board, is_dos) = (&game.board.settings, game.settings.fire.rules == FireRules::Dos);
    let is_brown = game.board.color(there) == BROWN;
    let settings = [
        (Fuel::Space, id == Id::SPACE, board.fire_burns_space),
        (Fuel::Fakes, id.is(Fake), board.fire_burns_fakes),
        (Fuel::Brown, is_brown && !is_fireproof(id, is_dos), board.fire_burns_brown),
        (Fuel::Trees, id == Id::TREE, board.fire_burns_trees),
    ];

    let mut spared = if is_brown { Spared::Fireproof } else { Spared::NotBrown };
    for (fuel, applies, is_on) in settings {
        spared = match spared {
            _ if !applies => continue,
            // QUIRK(dos_asks_only_the_first_setting): before 2.80 the first class that a thing
            // falls in decides, so brown Space and brown floors ignore Fire burns brown, and a
            // brown Tree ignores Fire burns trees.
            // Evidence: the Fire page, and the sources of 2.51 and 2.70.
            Spared::Off(off) if is_dos && is_on => Spared::Unasked { off, on: fuel },
            Spared::Off(_) if is_dos => spared,
            _ if is_on => return Ok(fuel),
            Spared::Off(first) => Spared::BothOff(first, fuel),
            _ => Spared::Off(fuel),
        };
    }
    Err(spared)
}

/// The Sensor, both Robots, the Sign, the Scroll and the Player, and in DOS the ID before them.
fn is_fireproof(id: Id, is_dos: bool) -> bool {
    (Id::SENSOR.0 - u8::from(is_dos)..=Id::PLAYER.0).contains(&id.0)
}

// QUIRK(spreading_fire_hurts_a_neighbouring_player): the page has Fire hurt only a player who
// stands on it. Evidence: the recording fire/player-beside.
#[cold]
fn scorch(game: &mut Tick, there: Place, spark: Spark) {
    let spared = if game.settings.fire.rules == FireRules::Documented {
        Spared::Documented
    } else if game.player.firewalker > 0 {
        Spared::Firewalker
    } else {
        return player::hurt(game, Id::FIRE, Harm::Scorched(spark));
    };
    game.refuse(there, Cause::Spared { spark, spared, id: Id::PLAYER });
}

/// The player begins a cycle standing on Fire.
fn burn_underfoot(game: &mut Tick, fire: Id) {
    if game.player.firewalker > 0 {
        return game.refuse(game.player.place, Cause::Firewalked { floor: fire });
    }
    game.play(Sound::FireOuch);
    game.say(if game.settings.fire.rules == FireRules::Documented { "Ough!" } else { "Ouch!" });
    player::damage_by(game, fire, Harm::StoodOn(fire));
}
