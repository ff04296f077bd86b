//! Fire: a floor that flickers, spreads and goes out. Its whole param is the animation's Stage.

use std::fmt;

use crate::games::megazeux::board::{Board, Due};
use crate::games::megazeux::prelude::*;
use crate::games::megazeux::random::Generator;

pub const STAGE: Part = Part::byte("stage", "Stage");

const ASH: u8 = 8;
const BROWN: u8 = 6;
const LAST_STAGE: u8 = 5;
const PAUSE_CHANCE: u16 = 20;
const NEW_FIRE: Layer = Layer::new(Id::Fire, 0, 0);

/// A table, since it is cheaper than the comparison.
static NEXT_STAGE: [u8; 256] = {
    let (mut next, mut stage) = ([0; 256], 0);
    while stage < next.len() {
        next[stage] = next_frame(stage as u8, LAST_STAGE);
        stage += 1;
    }
    next
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FireRules {
    /// The wiki's Fire page, to the letter.
    Documented,
    /// The engine since 2.80.
    Current,
    /// The engine before 2.80, on today's generator.
    Dos,
}

#[derive(Clone, Copy)]
pub struct FireSettings {
    pub rules: FireRules,
    pub burns_space: bool,
    pub burns_fakes: bool,
    pub burns_trees: bool,
    pub burns_brown: bool,
    pub burns_forever: bool,
    // Numbers that a scene tries in place of the game's own.
    pub spread_chance: Option<u16>,
    pub burn_out_chance: Option<u16>,
    pub pause_chance: Option<u16>,
    pub damage: Option<u16>,
}

/// Each out of 256, on every turn.
#[derive(Clone, Copy)]
pub struct Chances {
    pub pause: u16,
    pub spread: u16,
    pub burn_out: u16,
}

/// What a board setting lets Fire burn.
#[derive(Clone, Copy)]
enum Fuel {
    Space,
    Fakes,
    Brown,
    Trees,
}

/// Why a Fire's turn is more than a flicker.
enum Flare {
    Quenched,
    /// It may spread on this second roll.
    Rolled(u8),
}

/// Gives this Fire its turn, and then the Fires that follow it, for as long as they only flicker,
/// as they do in 96 turns of 100. Returns where the scan goes on.
pub fn act(game: &mut Tick, due: Due) -> Place {
    let chances = game.settings.fire.chances();
    let mut before = *game.random;
    // An explanation hears of every turn, so there each Fire ends the run.
    let quiet_from = if game.log.is_on() { u16::MAX } else { chances.spread };
    let (here, flare) = flicker(game.board, game.random, due, chances.pause, quiet_from);
    match flare {
        None => return here,
        Some(Flare::Quenched) => quench(game, here),
        Some(Flare::Rolled(roll)) => {
            if game.log.is_on() {
                explain_rolls(game, here, before.roll(256), roll, chances);
            }
            if u16::from(roll) < chances.spread {
                spread(game, here, roll, chances);
            }
        }
    }
    here.following()
}

/// As a function of its own, this loop keeps all that it needs in registers.
#[inline(never)]
fn flicker(
    board: &mut Board,
    random: &mut Generator,
    due: Due,
    pause_chance: u16,
    quiet_from: u16,
) -> (Place, Option<Flare>) {
    let mut dice = *random;
    let end = board.run_of(Id::Fire, due, |stage, beneath| {
        // QUIRK(high_stages_count_on_to_255): only Stage 5 leads back to 0, so a higher one climbs
        // until the byte wraps, and draws from whatever follows Fire's part of the look table.
        // Evidence: the Fire page, and the recording fire/stage-6-and-up.
        if u16::from(dice.roll(256)) >= pause_chance {
            *stage = NEXT_STAGE[usize::from(*stage)];
        }
        if beneath.is(Quenching) {
            return Some(Flare::Quenched);
        }
        let roll = dice.roll(256);
        (u16::from(roll) < quiet_from).then_some(Flare::Rolled(roll))
    });
    *random = dice;
    end
}

#[cold]
fn explain_rolls(game: &mut Tick, here: Place, first: u8, second: u8, chances: Chances) {
    let Chances { pause, spread, .. } = chances;
    let stage = game.board.top(here).param;
    let why = why!(
        "This Fire rolled {first} of 256 (pauses below {pause}) and {} Stage {stage}, \
         then rolled {second} (spreads below {spread}).",
        if u16::from(first) < pause { "stayed at" } else { "went to" }
    );
    game.routine(here, why);
}

#[cold]
fn quench(game: &mut Tick, here: Place) {
    let beneath = game.board.under(here);
    if beneath.id == Id::Ice {
        game.board.set_under(here, Layer::fresh(Id::StillWater).with_param(beneath.param));
        game.take(here, why!("This Fire lay on Ice, so it went out and left Still Water."));
    } else {
        game.take(here, why!("This Fire lay on {}, so it went out.", beneath.id));
    }
}

fn spread(game: &mut Tick, here: Place, roll: u8, chances: Chances) {
    // QUIRK(one_spread_in_nine_burns_out): the engine asks for a roll of exactly 1, so a Fire
    // spreads nine times, on average, where the page has it spread once.
    // Evidence: the recording fire/burns-out.
    let (burns_out, rolls) = match chances.burn_out {
        1 => (roll == 1, "on"),
        chance => (u16::from(roll) < chance, "below"),
    };
    let rolled = why!("This Fire rolled {roll} of 256 (burns out {rolls} {})", chances.burn_out);
    match (burns_out, game.settings.fire.burns_forever) {
        (true, false) => {
            let ash = ash_of(game.board.top(here));
            let why = why!("{}, and Fire burns forever is off, so it became Floor.", rolled());
            game.replace(here, ash, why);
        }
        (true, true) => game.refuse(here, why!("{}, but Fire burns forever is on.", rolled())),
        (false, _) => game.routine(here, why!("{}, so it spread and burned on.", rolled())),
    }

    for direction in Direction::SPREADING {
        let Some(there) = game.board.next(here, direction) else { continue };
        // In a blaze most neighbours are alight already, and only brown Fire can catch again.
        let neighbour = game.board.top(there);
        if neighbour.id != Id::Fire || neighbour.color == BROWN {
            reach(game, there, Spark { from: direction.opposite(), roll, chance: chances.spread });
        }
    }
}

/// What a Fire or an Explosion leaves. The param stays.
pub fn ash_of(burnt: Layer) -> Layer {
    Layer::new(Id::Floor, ASH, burnt.param)
}

/// A spreading Fire, as its neighbour sees it.
#[derive(Clone, Copy)]
struct Spark {
    from: Direction,
    roll: u8,
    chance: u16,
}

#[inline(never)]
fn reach(game: &mut Tick, there: Place, spark: Spark) {
    let settings = game.settings.fire;
    let thing = game.board.top(there);
    let id = thing.id;
    if id == Id::Player {
        return scorch(game, there, spark);
    }
    match settings.fuels_in(thing).find(|&fuel| settings.burns(fuel)) {
        Some(fuel) => {
            game.put(there, NEW_FIRE, why!("{spark}, and {fuel} is on, so this {id} caught."));
        }
        None => game.refuse(there, why!("{spark}, but {}.", settings.why_spared(thing))),
    }
}

// QUIRK(spreading_fire_hurts_a_neighbouring_player): the page has Fire hurt only a player who
// stands on it. Evidence: the recording fire/player-beside.
fn scorch(game: &mut Tick, there: Place, spark: Spark) {
    if game.settings.fire.rules == FireRules::Documented {
        let why = why!("{spark}, but documented Fire hurts only a player who stands on it.");
        game.refuse(there, why);
    } else if game.player.firewalker > 0 {
        game.refuse(there, why!("{spark}, but Firewalker is active."));
    } else {
        player::hurt(game, Id::Fire, why!("{spark} and reached the player"));
    }
}

pub fn burn_underfoot(game: &mut Tick) {
    game.play(Sound::FireOuch);
    game.say(if game.settings.fire.rules == FireRules::Documented { "Ough!" } else { "Ouch!" });
    player::damage_by(game, Id::Fire, why!("The player began the cycle standing on Fire"));
}

impl FireSettings {
    /// Those of the chosen rules, whatever the scene tries in their place.
    #[inline]
    pub fn original_chances(&self) -> Chances {
        let (spread, burn_out) = match self.rules {
            // On the page, every spread is the Fire's last.
            FireRules::Documented => (8, self.spread_chance.unwrap_or(8)),
            FireRules::Current => (9, 1),
            FireRules::Dos => (9, 2),
        };
        Chances { pause: PAUSE_CHANCE, spread, burn_out }
    }

    #[inline]
    pub fn chances(&self) -> Chances {
        let original = self.original_chances();
        Chances {
            pause: self.pause_chance.unwrap_or(original.pause),
            spread: self.spread_chance.unwrap_or(original.spread),
            burn_out: self.burn_out_chance.unwrap_or(original.burn_out),
        }
    }

    fn burns(&self, fuel: Fuel) -> bool {
        match fuel {
            Fuel::Space => self.burns_space,
            Fuel::Fakes => self.burns_fakes,
            Fuel::Brown => self.burns_brown,
            Fuel::Trees => self.burns_trees,
        }
    }

    /// The settings that are asked about a thing. Any one of them is enough.
    fn fuels_in(&self, thing: Layer) -> impl Iterator<Item = Fuel> + use<> {
        let is_dos = self.rules == FireRules::Dos;
        let first_fireproof = if is_dos { Id::Unused121 } else { Id::Sensor };
        let fuels = [
            (Fuel::Space, thing.id == Id::Space),
            (Fuel::Fakes, thing.id.is(Fake)),
            (Fuel::Brown, thing.color == BROWN && thing.id < first_fireproof),
            (Fuel::Trees, thing.id == Id::Tree),
        ];
        // QUIRK(dos_asks_only_the_first_setting): before 2.80 the first class that a thing falls
        // in decides, so brown Space and brown floors ignore Fire burns brown, and a brown Tree
        // ignores Fire burns trees. Evidence: the Fire page, and the sources of 2.51 and 2.70.
        let asked = if is_dos { 1 } else { fuels.len() };
        fuels.into_iter().filter_map(|(fuel, applies)| applies.then_some(fuel)).take(asked)
    }

    fn why_spared(&self, thing: Layer) -> String {
        let id = thing.id;
        let today = Self { rules: FireRules::Current, ..*self };
        let mut asked = self.fuels_in(thing);
        match (asked.next(), asked.next(), today.fuels_in(thing).find(|&fuel| self.burns(fuel))) {
            (Some(off), _, Some(on)) => {
                format!("{off} is off and the DOS rules never ask {on}, so this brown {id} stood")
            }
            (Some(one), Some(other), _) => {
                format!("{one} and {other} are off, so this brown {id} stood")
            }
            (Some(off), ..) => format!("{off} is off, so this {id} stood"),
            (None, ..) if thing.color == BROWN => format!("no {id} burns, not even a brown one"),
            (None, ..) => format!("this {id} is not brown (c06), and no other setting burns it"),
        }
    }
}

impl Default for FireSettings {
    fn default() -> Self {
        Self {
            rules: FireRules::Current,
            burns_space: false,
            burns_fakes: true,
            burns_trees: true,
            burns_brown: false,
            burns_forever: false,
            spread_chance: None,
            burn_out_chance: None,
            pause_chance: None,
            damage: None,
        }
    }
}

impl fmt::Display for Fuel {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Fire burns {}", ["space", "fakes", "brown", "trees"][*self as usize])
    }
}

impl fmt::Display for Spark {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { from, roll, chance } = self;
        write!(formatter, "The Fire to the {from} rolled {roll} of 256 (spreads below {chance})")
    }
}
