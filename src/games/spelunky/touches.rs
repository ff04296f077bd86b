//! Touches: each pair that overlaps reacts, in the order of their kinds.

use super::elements::{encounter, explosion, glance, magma, mantrap};
use super::objects::Slot;
use super::player::whip;
use super::prelude::*;

const BLASTED: Kinds = Kinds::MONSTERS.and(Kinds::ITEMS);
const WHIPPED: Kinds = Kinds::MONSTERS.with(Kind::Damsel).with(Kind::Jar);
const EATEN: Kinds = Kinds::of(&[Kind::Caveman, Kind::Damsel]);
const BURNT: Kinds = Kinds::MONSTERS.except(Kinds::BURNERS);

/// Who acts, on whom, and how.
type Reaction = (Kinds, Kinds, fn(&mut Tick, &mut Object, &mut Object));

const REACTIONS: [Reaction; 5] = [
    (Kinds::of(&[Kind::Explosion]), BLASTED, explosion::blast),
    (Kinds::WHIP, WHIPPED, whip::strike),
    (Kinds::of(&[Kind::Mantrap]), EATEN, mantrap::eat),
    (Kinds::BURNERS, BURNT, magma::burn_monster),
    (Kinds::of(&[Kind::MagmaMan]), Kinds::of(&[Kind::Bomb]), magma::light_bomb),
];

pub fn react(game: &mut Tick) {
    if game.player.is_present {
        touch_player(game);
    }
    explosion::break_blocks(game);
    glance::stop_at_blocks(game);
    for &kind in Kind::ALL {
        // Water ranks just before the Piranha, and lava just before the lash.
        match kind {
            Kind::Piranha => magma::quench_drops(game, Terrain::WATER),
            Kind::Lash => magma::quench_drops(game, Terrain::LAVA),
            _ => {}
        }
        if kind.is(game.objects.present()) {
            touch_later_kinds(game, kind);
        }
    }
}

fn touch_player(game: &mut Tick) {
    // Being thrown moves him, so this looks further than he reaches.
    let area = game.player.area(48);
    gather(game, Kinds::MONSTERS.with(Kind::Magma), area);
    // Glances rank just before the Yeti.
    let early = game.touched.partition_point(|&(rank, _)| rank < Kind::Yeti as u8);
    meet_player(game, 0..early);
    glance::find_player(game);
    meet_player(game, early..game.touched.len());
}

fn meet_player(game: &mut Tick, places: std::ops::Range<usize>) {
    for place in places {
        let (_, slot) = game.touched[place];
        let other = &game.objects[slot];
        if other.is_active() && game.player.touches(other) {
            let burns = other.kind.is(Kinds::BURNERS);
            game.with(slot, if burns { magma::burn_player } else { encounter::meet_player });
        }
    }
}

fn touch_later_kinds(game: &mut Tick, kind: Kind) {
    let partners = partners_of(kind).after(kind).among(game.objects.present());
    if partners.is_empty() {
        return;
    }
    for place in 0..game.objects.of_kind(kind).len() {
        let slot = game.objects.of_kind(kind)[place];
        let object = &game.objects[slot];
        let Some(area) = object.frame_box().filter(|_| object.is_active()) else { continue };
        gather(game, partners, area);
        for place in 0..game.touched.len() {
            let (_, other) = game.touched[place];
            react_pair(game, slot, other);
        }
    }
}

fn partners_of(kind: Kind) -> Kinds {
    REACTIONS.iter().fold(Kinds::NONE, |partners, &(actors, targets, _)| {
        let acted_on = if kind.is(actors) { targets } else { Kinds::NONE };
        let acting = if kind.is(targets) { actors } else { Kinds::NONE };
        partners.and(acted_on).and(acting)
    })
}

/// Lists, by rank and then by age, those whose envelopes an area reaches.
fn gather(game: &mut Tick, kinds: Kinds, area: Area) {
    let touched = &mut *game.touched;
    touched.clear();
    game.objects.each_near(kinds, area, &mut |slot, object| {
        // A mirrored frame box can stand a pixel or two outside its envelope.
        if object.envelope().grown(2).meets(area) {
            let entry = (object.kind as u8, slot);
            touched.insert(touched.partition_point(|other| *other < entry), entry);
        }
    });
}

fn react_pair(game: &mut Tick, one: Slot, other: Slot) {
    let (first, second) = (&game.objects[one], &game.objects[other]);
    if !(first.is_active() && second.is_active() && first.touches(second)) {
        return;
    }
    for (actors, targets, reaction) in REACTIONS {
        for (actor, target) in [(one, other), (other, one)] {
            if game.objects[actor].kind.is(actors) && game.objects[target].kind.is(targets) {
                game.with(actor, |game, actor| {
                    game.with(target, |game, target| reaction(game, actor, target));
                });
            }
        }
    }
}
