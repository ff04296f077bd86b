//! The table of ranks.

use tickscope::catalogue::Element;
use tickscope::games::spelunky::GAME;
use tickscope::games::spelunky::order::{Kind, RANKS, Rank};
use tickscope::geometry::Point;

use crate::support::run;
use crate::{claim, room};

fn names() -> Vec<String> {
    let name = |(rank, kind): &(Rank, Option<Kind>)| match kind {
        Some(kind) => kind.name().to_string(),
        None => format!("({rank:?})").to_lowercase(),
    };
    RANKS.iter().map(name).collect()
}

#[test]
fn every_thing_has_exactly_one_rank() {
    let things = GAME.elements.iter().filter(|element| element.loose).map(|it| it.name.as_str());
    let unnamed = "lash backswing slash machete-back mattock-front mattock-back beam";
    let mut expected: Vec<_> = things.chain(unnamed.split(' ')).collect();
    let mut ranked = names();
    ranked.retain(|name| !name.starts_with('('));
    ranked.sort();
    expected.sort();
    assert_eq!(ranked, expected);
}

#[test]
fn the_ranks_are_in_the_games_order() {
    let games = "(clock) player (caveblocks) caveman bat spider hanging-spider explosion rock bomb \
        gold-nugget gold-chunk (rightarrowtraps) arrow push-block rope-end rope-piece hook chest \
        (jungleblocks) (water) piranha fish-bone big-ruby big-sapphire big-emerald ruby sapphire \
        emerald (icecaveblocks) (ice) falling-platform ufo idol boulder (speartraptops) spears \
        (speartrapbottoms) mantrap laser smash-trap bomb-bag snake (view) frog damsel (glances) \
        yeti (lava) lash (trunks) (leaves) (branches) hawkman gold-bar gold-bars crate backswing \
        (templeblocks) flare jar alien pilot magma-man magma fire skeleton alien-lord bones skull \
        psychic-wave shopkeeper bullet shotgun rope-pile thin-ice (leftarrowtraps) canopy machete \
        slash machete-back pistol bomb-box paste parachute spring-shoes compass mattock \
        mattock-back mattock-front ghost spectacles jetpack cape zombie dead-fish gloves \
        hanging-giant-spider giant-spider web-ball web mattock-head web-cannon bow tomb-lord fly \
        monkey locked-chest key udjat-eye sceptre wave wreck mitt diamond teleporter \
        (springtraps) spike-shoes yeti-king ice-block fire-frog crystal-skull megamouth frog-bomb \
        vampire beam";
    assert_eq!(names().join(" "), games);
}

#[test]
fn every_thing_that_can_move_gets_its_turn() {
    let can_move = |element: &&Element| {
        element.fields.iter().any(|field| field.name == "vy")
            && !["monkey", "megamouth"].contains(&&*element.name)
    };
    for Element { id, name, .. } in GAME.elements.iter().filter(can_move) {
        let top = |ticks| {
            run(&room(&format!("put 5 1 {name} vy 5")), ticks).world().element_at(Point::new(5, 1))
        };
        assert!(top(0) == *id && top(8) != *id, "{name}");
    }
}

#[test]
fn a_new_thing_acts_at_once_only_if_its_kind_comes_later() {
    claim("put 5 2 piranha\nexpect 1 some fish-bone vy 0.2");
    claim("put 5 2 dead-fish\nexpect 1 some fish-bone vy 0\nexpect 2 some fish-bone vy 0.2");
}
