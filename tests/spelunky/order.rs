//! The table of ranks.

use tickscope::catalogue::Element;
use tickscope::games::spelunky::GAME;
use tickscope::games::spelunky::order::{RANKS, Rank};
use tickscope::geometry::Point;

use crate::support::run;
use crate::{claim, room};

fn names() -> Vec<String> {
    let name = |rank: &Rank| match rank {
        Rank::Of(kind) => kind.name().to_string(),
        other => format!("({other:?})").to_lowercase(),
    };
    RANKS.iter().map(name).collect()
}

#[test]
fn every_thing_has_exactly_one_rank() {
    let things = GAME.elements.iter().filter(|element| element.loose).map(|it| it.name.as_str());
    let mut expected: Vec<_> = things.chain(["lash", "backswing"]).collect();
    let mut ranked = names();
    ranked.retain(|name| !name.starts_with('('));
    ranked.sort();
    expected.sort();
    assert_eq!(ranked, expected);
}

#[test]
fn the_ranks_are_in_the_games_order() {
    let games = "(clock) player (blocks) caveman explosion rock bomb arrow (water) piranha \
        fish-bone mantrap snake (view) damsel (glances) yeti (lava) lash hawkman backswing jar \
        magma-man magma bones skull cape dead-fish vampire";
    assert_eq!(names().join(" "), games);
}

#[test]
fn every_thing_that_can_move_gets_its_turn() {
    let can_move = |element: &&Element| element.fields.iter().any(|field| field.name == "vy");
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
