//! Touches: each pair that overlaps reacts, in the order of their kinds.

use enumset::{enum_set, enum_set_difference};

use super::items::explosion;
use super::kind::{BLASTED, BURNERS, MEETING_PLAYER, WHIP, WHIPPED};
use super::monsters::{glance, magma, magma_man, mantrap};
use super::objects::Slot;
use super::order::{RANKS, Rank};
use super::prelude::*;
use super::spec::Meeting;

/// Who acts, on whom, and how.
const REACTIONS: [(Kinds, Kinds, Meeting); 5] = [
    (enum_set!(Kind::Explosion), BLASTED, explosion::blast),
    (WHIP, WHIPPED, super::player::whip::strike),
    (enum_set!(Kind::Mantrap), mantrap::FOOD, mantrap::eat),
    (BURNERS, enum_set_difference!(MONSTERS, BURNERS), magma_man::burn_monster),
    (enum_set!(Kind::MagmaMan), enum_set!(Kind::Bomb), magma_man::light_bomb),
];

/// How many things could be looked at in the time that a pair takes to react.
const WORK_OF_A_PAIR: u32 = 16;

pub fn react(game: &mut Tick) {
    for &rank in RANKS {
        match rank {
            Rank::Of(Kind::Player) if game.player.is_present => touch_player(game),
            Rank::Of(kind) if kind.is(game.objects.present()) => touch_later_kinds(game, kind),
            Rank::Blocks => {
                explosion::break_blocks(game);
                glance::stop_at_blocks(game);
            }
            Rank::Water => magma::quench_all(game, Terrain::WATER),
            Rank::Lava => magma::quench_all(game, Terrain::LAVA),
            Rank::Of(_) | Rank::Clock | Rank::View | Rank::Glances => {}
        }
    }
}

fn touch_player(game: &mut Tick) {
    // Being thrown moves him, so this looks further than he reaches.
    let area = game.player.area(48);
    gather(game, MEETING_PLAYER, area);
    let mut place = 0;
    for &rank in RANKS {
        if rank == Rank::Glances {
            glance::find_player(game);
        }
        while let Some(&(own_rank, slot)) = game.touched.get(place)
            && matches!(rank, Rank::Of(kind) if kind as u8 == own_rank)
        {
            let other = &game.objects[slot];
            if let Some(meet) = other.spec().meet_player
                && other.is_active()
                && game.player.touches(other)
            {
                game.with(slot, meet);
            }
            place += 1;
        }
    }
}

fn touch_later_kinds(game: &mut Tick, kind: Kind) {
    let present = partners_of(kind) & game.objects.present();
    let partners: Kinds = present.iter().filter(|&other| other as u8 > kind as u8).collect();
    if partners.is_empty() {
        return;
    }
    for place in 0..game.objects.of_kind(kind).len() {
        let slot = game.objects.of_kind(kind)[place];
        let object = &game.objects[slot];
        let Some(area) = object.frame_box().filter(|_| object.is_active()) else { continue };
        gather(game, partners, area);
        game.count_work(game.touched.len() as u32 * WORK_OF_A_PAIR);
        for place in 0..game.touched.len() {
            let (_, other) = game.touched[place];
            react_pair(game, slot, other);
        }
        if game.is_overworked() {
            return;
        }
    }
}

fn partners_of(kind: Kind) -> Kinds {
    REACTIONS.iter().fold(Kinds::empty(), |partners, &(actors, targets, _)| {
        let acted_on = if kind.is(actors) { targets } else { Kinds::empty() };
        let acting = if kind.is(targets) { actors } else { Kinds::empty() };
        partners | acted_on | acting
    })
}

/// Lists, by rank and then by age, those whose envelopes an area reaches.
fn gather(game: &mut Tick, kinds: Kinds, area: Area) {
    let touched = &mut *game.touched;
    touched.clear();
    let work = game.objects.each_near(kinds, area, &mut |slot, object| {
        // A mirrored frame box can stand a pixel or two outside its envelope.
        if object.envelope().grown(2).meets(area) {
            let entry = (object.kind as u8, slot);
            touched.insert(touched.partition_point(|other| *other < entry), entry);
        }
    });
    game.count_work(work);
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
