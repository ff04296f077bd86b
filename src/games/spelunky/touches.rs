//! Touches: each pair that overlaps reacts, in the order of their ranks and then of their ages.

use std::sync::LazyLock;

use super::kind::MEETING_PLAYER;
use super::monsters::glance;
use super::order::{RANKS, Rank};
use super::prelude::*;
use super::reactions::{self, WITH_THINGS};
use super::terrain::sign;
use super::traps::spring_trap;

/// How many things could be looked at in the time that a pair takes to react.
const WORK_OF_A_PAIR: u32 = 16;
const MET_BY_PLAYER: Terrain = Terrain::of(Tile::Sign).or(Terrain::of(Tile::SpringTrap));

#[derive(Clone, Copy)]
enum Other {
    Thing(Slot),
    Part(Part),
    Glances,
}

/// A pair that may touch.
#[derive(Clone, Copy)]
pub struct Touched {
    /// The age of the part whose turn it is to be tested, if it is a part's. Then the other's
    /// rank and age.
    order: (u32, Rank, u32),
    /// Unless it is the player.
    own: Option<Slot>,
    other: Other,
}

/// The kinds of later ranks that a rank's things meet, and that its parts of the terrain do.
#[derive(Clone, Copy)]
struct Partners {
    of_things: Kinds,
    of_terrain: Kinds,
}

/// By rank.
static PARTNERS: LazyLock<[Partners; RANKS.len()]> = LazyLock::new(|| {
    let mut later = Kinds::all();
    std::array::from_fn(|place| {
        let (rank, kind) = RANKS[place];
        later -= kind.map_or(Kinds::empty(), Kinds::only);
        Partners {
            of_things: kind.map_or(Kinds::empty(), reactions::partners_of) & later,
            of_terrain: reactions::meeting(terrain_of(rank)) & later,
        }
    })
});

pub fn react(game: &mut Tick) {
    for (&(rank, kind), partners) in RANKS.iter().zip(&*PARTNERS) {
        match (rank, kind) {
            (Rank::Player, _) if game.player.is_present => take_in_order(game, &|game| {
                gather(game, None, MEETING_PLAYER, MET_BY_PLAYER);
                note(game.touched, (0, Rank::Glances, 0), None, Other::Glances);
            }),
            (_, Some(kind)) if game.objects.of_kind(kind).is_empty() => {}
            (_, Some(kind)) => {
                if kind.spec().counts_as == Some(Tile::Block) {
                    touch_terrain_of(game, rank, partners.of_terrain);
                }
                touch_all(game, kind, partners.of_things);
            }
            (Rank::Glances, _) => glance::stop_at_blocks(game),
            (Rank::Clock | Rank::View | Rank::Leaves | Rank::Branches, _) => {}
            _ => touch_terrain_of(game, rank, partners.of_terrain),
        }
    }
}

fn terrain_of(rank: Rank) -> Terrain {
    match rank {
        Rank::Water | Rank::Lava => Terrain::LIQUID,
        Rank::SpringTraps => Terrain::of(Tile::SpringTrap),
        _ => Terrain::BLOCK,
    }
}

/// Each part of the terrain of one rank meets the things of these kinds.
fn touch_terrain_of(game: &mut Tick, rank: Rank, kinds: Kinds) {
    let terrain = terrain_of(rank);
    if kinds.is_disjoint(game.objects.present()) || !terrain.meets(game.tiles.present) {
        return;
    }
    take_in_order(game, &|game| {
        for kind in kinds & game.objects.present() {
            for &slot in game.objects.of_kind(kind) {
                let noted = game.touched.len();
                let area = game.objects[slot].frame_box().filter(|_| !game.is_overworked());
                let Some(area) = area else { continue };
                game.tiles.any_part(terrain, area, &mut |part| {
                    if part.rank == rank {
                        note(
                            game.touched,
                            (part.age, kind.rank(), slot.place()),
                            Some(slot),
                            Other::Part(*part),
                        );
                    }
                    false
                });
                // Each note moves those that come after it.
                game.count_work(1 + ((game.touched.len() - noted) * noted / 64) as u32);
            }
        }
    });
}

fn touch_all(game: &mut Tick, kind: Kind, partners: Kinds) {
    let terrain = reactions::contact_of(kind).map_or(Terrain::NONE, |(terrain, _)| terrain);
    if partners.is_disjoint(game.objects.present()) && !terrain.meets(game.tiles.present) {
        return;
    }
    // One that is made meanwhile takes part.
    let mut place = 0;
    while let Some(&slot) = game.objects.of_kind(kind).get(place).filter(|_| !game.is_overworked())
    {
        if game.objects[slot].is_active() {
            take_in_order(game, &|game| gather(game, Some(slot), partners, terrain));
        }
        place += 1;
    }
}

fn figure<'a>(game: &'a Tick, own: Option<Slot>) -> &'a Figure {
    own.map_or(&**game.player, |slot| &*game.objects[slot])
}

/// Lets the pairs that `list` notes react.
fn take_in_order(game: &mut Tick, list: &dyn Fn(&mut Tick)) {
    let mut done = None;
    'listing: loop {
        game.touched.clear();
        list(game);
        game.count_work(game.touched.len() as u32 * WORK_OF_A_PAIR);
        for place in 0..game.touched.len() {
            let Touched { order, own, other } = game.touched[place];
            let situation = |game: &Tick| (figure(game, own).middle(), game.objects.next_id);
            let before = situation(game);
            match own {
                _ if game.is_overworked() => return,
                _ if done >= Some(order) => {}
                Some(slot) if game.objects[slot].is_active() => meet(game, slot, other),
                Some(_) => {}
                None => meet_player(game, other),
            }
            // A reaction can move a thing, or make one, and so change what touches.
            if situation(game) != before {
                done = Some(order);
                continue 'listing;
            }
        }
        return;
    }
}

fn note(touched: &mut Vec<Touched>, order: (u32, Rank, u32), own: Option<Slot>, other: Other) {
    let place = touched.partition_point(|earlier| earlier.order <= order);
    touched.insert(place, Touched { order, own, other });
}

/// Notes those whose boxes are near enough to a thing's, or else to the player's.
fn gather(game: &mut Tick, own: Option<Slot>, kinds: Kinds, terrain: Terrain) {
    let Some(area) = figure(game, own).frame_box() else { return };
    let (own_id, own_rank) = (own.map(|slot| game.objects[slot].id), figure(game, own).kind.rank());
    let touched = &mut *game.touched;
    // A reaction can change a pose, and a mirrored frame box can stand outside its envelope.
    let near = area.grown(if own.is_some() { 2 } else { 8 });
    let searched = if own.is_some() { area } else { near };
    let work = game.objects.each_near(kinds, searched, &mut |slot, object| {
        if object.envelope().meets(near) {
            note(touched, (0, object.kind.rank(), slot.place()), own, Other::Thing(slot));
        }
    });
    if terrain.meets(game.tiles.present) {
        game.tiles.any_part(terrain, area, &mut |part| {
            let is_own = part.thing.is_some_and(|(id, _)| Some(id) == own_id);
            if part.rank >= own_rank && !is_own {
                note(touched, (0, part.rank, part.age), own, Other::Part(*part));
            }
            false
        });
    }
    game.count_work(work);
}

fn is_there(game: &Tick, part: &Part) -> bool {
    match part.thing {
        Some((id, _)) => game.objects.find(id).is_some(),
        None => game.tiles.is(part.cell(), Terrain::of(part.tile)),
    }
}

fn meet_player(game: &mut Tick, other: Other) {
    match other {
        Other::Thing(slot) => {
            let other = &game.objects[slot];
            if let Some(meet) = other.spec().meet_player
                && other.is_active()
                && game.player.touches(other)
            {
                game.with(slot, meet);
            }
        }
        Other::Part(part) if !part.is_touched_by(game.player) => {}
        Other::Part(part) if part.tile == Tile::Sign => sign::read(game, part.cell()),
        Other::Part(part) => spring_trap::throw_player(game, &part),
        Other::Glances => glance::find_player(game),
    }
}

fn meet(game: &mut Tick, own: Slot, other: Other) {
    let object = &game.objects[own];
    match other {
        Other::Thing(other)
            if game.objects[other].is_active() && object.touches(&game.objects[other]) =>
        {
            react_pair(game, own, other);
        }
        Other::Part(part) if is_there(game, &part) && part.is_touched_by(object) => {
            if let Some((_, contact)) = reactions::contact_of(object.kind) {
                game.with(own, |game, object| contact(game, object, &part));
            }
        }
        _ => {}
    }
}

fn react_pair(game: &mut Tick, one: Slot, other: Slot) {
    for (actor, target) in [(one, other), (other, one)] {
        let (acting, acted_on) = (game.objects[actor].kind, game.objects[target].kind);
        for &(actors, targets, reaction) in &WITH_THINGS {
            if acting.is(actors) && acted_on.is(targets) {
                game.with(actor, |game, actor| {
                    game.with(target, |game, target| reaction(game, actor, target));
                });
            }
        }
    }
}
