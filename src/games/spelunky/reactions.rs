//! What happens when two things touch, or a thing and the terrain.

use enumset::{enum_set_difference, enum_set_union};

use super::equipment::parachute;
use super::items::{explosion, fragile};
use super::kind::{BLASTED, BURNERS, TREASURE, WHIP, WHIPPED};
use super::monsters::{ghost, magma, magma_man, mantrap, monkey, pilot, shopkeeper, ufo};
use super::player::whip;
use super::prelude::*;
use super::shots::{bullet, fly, laser, wave, web_ball};
use super::spec::Meeting;
use super::terrain::push_block::BLOCKS;
use super::terrain::{falling_platform, web};
use super::traps::{arrow_trap, boulder, spring_trap};
use super::treasure::{gems, locked_chest};

const LIVING: Kinds = with(MONSTERS, Kind::Damsel);
const LOOSE: Kinds = enum_set_union!(ITEMS, MONSTERS);
const CATCHABLE: Kinds = enum_set_union!(LOOSE, TREASURE);
const NOTICED: Kinds = enum_set_union!(CATCHABLE, BLOCKS, Kind::Boulder);

const fn with(kinds: Kinds, kind: Kind) -> Kinds {
    enum_set_union!(kinds, kind)
}

const fn without(kinds: Kinds, others: Kinds) -> Kinds {
    enum_set_difference!(kinds, others)
}

const fn only(kind: Kind) -> Kinds {
    enum_set!(kind)
}

/// Who acts, on whom, and how.
pub static WITH_THINGS: [(Kinds, Kinds, Meeting); 20] = [
    (enum_set!(Kind::Explosion), BLASTED, explosion::blast),
    (WHIP, WHIPPED, whip::strike),
    (enum_set!(Kind::Mantrap), mantrap::FOOD, mantrap::eat),
    (BURNERS, without(MONSTERS, BURNERS), magma_man::burn_monster),
    (enum_set!(Kind::MagmaMan), enum_set!(Kind::Bomb), magma_man::light_bomb),
    (enum_set!(Kind::Monkey), ITEMS, monkey::toss),
    (enum_set!(Kind::Shopkeeper), enum_set!(Kind::Shotgun), shopkeeper::take_gun),
    (enum_set!(Kind::Ghost), gems::BIG, ghost::make_diamond),
    (enum_set!(Kind::Wreck), MONSTERS, |game, wreck, _| ufo::crash(game, wreck)),
    (enum_set!(Kind::Laser), without(with(LIVING, Kind::Web), only(Kind::Ufo)), laser::hit),
    (enum_set!(Kind::PsychicWave | Kind::Wave), without(LIVING, only(Kind::AlienLord)), wave::hit),
    (enum_set!(Kind::Fly), without(LIVING, only(Kind::TombLord)), fly::hit),
    (enum_set!(Kind::Bullet), LIVING, bullet::hit),
    (enum_set!(Kind::Bullet), enum_set!(Kind::Jar | Kind::Skull), fragile::be_shot),
    (
        enum_set!(Kind::WebBall),
        without(with(LOOSE, Kind::Web), only(Kind::GiantSpider)),
        |game, ball, _| web_ball::spread(game, ball),
    ),
    (enum_set!(Kind::Web), without(CATCHABLE, web::UNCAUGHT), web::catch),
    (enum_set!(Kind::Pilot), enum_set!(Kind::Web), |game, pilot, _| pilot::land(game, pilot)),
    (enum_set!(Kind::Canopy), ITEMS, parachute::tear),
    (enum_set!(Kind::LockedChest), enum_set!(Kind::Key), locked_chest::unlock),
    (enum_set!(Kind::Beam), NOTICED, arrow_trap::notice),
];

pub type Contact = fn(&mut Tick, &mut Object, &Part);

static WITH_TERRAIN: [(Kinds, Terrain, Contact); 10] = [
    (enum_set!(Kind::Explosion), Terrain::BLOCK, explosion::break_solid),
    (enum_set!(Kind::Laser), Terrain::BLOCK, laser::break_solid),
    (enum_set!(Kind::Boulder), Terrain::BLOCK, boulder::meet_solid),
    (enum_set!(Kind::FallingPlatform), Terrain::BLOCK, falling_platform::crash),
    (enum_set!(Kind::Wreck), Terrain::BLOCK, |game, wreck, _| ufo::crash(game, wreck)),
    (enum_set!(Kind::Bullet | Kind::Fly), Terrain::BLOCK, bullet::meet_solid),
    (enum_set!(Kind::WebBall), Terrain::WATERTIGHT, |game, ball, _| web_ball::spread(game, ball)),
    (enum_set!(Kind::Magma), Terrain::LIQUID, magma::quench),
    (enum_set!(Kind::Web), Terrain::LIQUID, web::dissolve),
    (without(LOOSE, spring_trap::FLIERS), Terrain::of(Tile::SpringTrap), spring_trap::throw),
];

/// The kinds that a kind acts on, or that act on it.
pub fn partners_of(kind: Kind) -> Kinds {
    WITH_THINGS.iter().fold(Kinds::empty(), |partners, &(actors, targets, _)| {
        let acted_on = if kind.is(actors) { targets } else { Kinds::empty() };
        let acting = if kind.is(targets) { actors } else { Kinds::empty() };
        partners | acted_on | acting
    })
}

/// The kinds that react to any of this terrain.
pub fn meeting(terrain: Terrain) -> Kinds {
    let rows = WITH_TERRAIN.iter().filter(|(_, own, _)| own.meets(terrain));
    rows.fold(Kinds::empty(), |all, &(kinds, ..)| all | kinds)
}

/// No kind has two.
pub fn contact_of(kind: Kind) -> Option<(Terrain, Contact)> {
    let found = WITH_TERRAIN.iter().find(|(kinds, ..)| kind.is(*kinds));
    found.map(|&(_, terrain, contact)| (terrain, contact))
}
