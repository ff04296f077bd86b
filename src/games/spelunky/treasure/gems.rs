//! Gems, which cannot be collected in their first 20 steps.

use super::{RIPENING, SMALL, TREASURE};
use crate::games::spelunky::chance::Chance;
use crate::games::spelunky::prelude::*;

/// Each in the order that a die picks them.
pub const SMALL_GEMS: [Kind; 3] = [Kind::Emerald, Kind::Sapphire, Kind::Ruby];
pub const BIG_GEMS: [Kind; 3] = [Kind::BigEmerald, Kind::BigSapphire, Kind::BigRuby];
pub const BIG: Kinds = enum_set!(Kind::BigEmerald | Kind::BigSapphire | Kind::BigRuby);

const SMALL_GEM: Spec = Spec { start, ..SMALL };
const BIG_GEM: Spec = Spec { start, ..TREASURE };

pub static EMERALD: Spec = Spec {
    name: "emerald",
    label: "Emerald",
    palette: Some((Group::Treasure, 5)),
    numbers: &[Worth.is(200.0)],
    art: SMALL_ART,
    ..SMALL_GEM
};

pub static SAPPHIRE: Spec = Spec {
    name: "sapphire",
    label: "Sapphire",
    palette: Some((Group::Treasure, 6)),
    numbers: &[Worth.is(400.0)],
    art: SMALL_ART.frame(1),
    ..SMALL_GEM
};

pub static RUBY: Spec = Spec {
    name: "ruby",
    label: "Ruby",
    palette: Some((Group::Treasure, 7)),
    numbers: &[Worth.is(400.0)],
    art: SMALL_ART.frame(2),
    ..SMALL_GEM
};

pub static BIG_EMERALD: Spec = Spec {
    name: "big-emerald",
    label: "Big Emerald",
    palette: Some((Group::Treasure, 8)),
    letter: Some('5'),
    numbers: &[Worth.is(800.0)],
    art: BIG_ART,
    ..BIG_GEM
};

pub static BIG_SAPPHIRE: Spec = Spec {
    name: "big-sapphire",
    label: "Big Sapphire",
    palette: Some((Group::Treasure, 9)),
    letter: Some('6'),
    numbers: &[Worth.is(1200.0)],
    art: BIG_ART.frame(1),
    ..BIG_GEM
};

pub static BIG_RUBY: Spec = Spec {
    name: "big-ruby",
    label: "Big Ruby",
    palette: Some((Group::Treasure, 10)),
    letter: Some('7'),
    numbers: &[Worth.is(1600.0)],
    art: BIG_ART.frame(2),
    ..BIG_GEM
};

pub static DIAMOND: Spec = Spec {
    name: "diamond",
    label: "Diamond",
    palette: Some((Group::Treasure, 11)),
    letter: Some('8'),
    numbers: &[Worth.is(5000.0)],
    art: BIG_ART.frame(3),
    ..BIG_GEM
};

fn start(gem: &mut Object, _: &mut Chance) {
    gem.alarm = RIPENING;
}

/// So many fly out, each of a colour that is rolled for it.
pub fn spill(game: &mut Tick, source: Kind, gems: &[Kind; 3], count: i32, position: (Real, Real)) {
    for _ in 0..count {
        let gem = gems[game.chance.die(3) as usize];
        game.spill(source, gem, position, -2.0);
    }
}

const SMALL_ART: Sheet = sheet!(
    "
.gg. .bb. .rr.
gwgg bwbb rwrr
gggG bbbB rrrR
.GG. .BB. .RR.
"
);

const BIG_ART: Sheet = sheet!(
    "
..gggg.. ...bb... .rrrrrr. ........
.gwwggG. ..bwbb.. rwwrrrrR .wwiwwi.
ggwgggGG .bwbbbB. rwrrrrRR wwiwwiiI
ggggggGG bbbbbbBB rrrrrrRR iiiIIIII
ggggggGG .bbbbBB. .rrrrRR. .wiwiII.
.gGGGGG. ..bbBB.. ..rrRR.. ..wiiI..
..GGGG.. ...BB... ...RR... ...wI...
"
);
