//! Random rules on crowded boards.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use tickscope::ruleset::{Log, Subject};

use crate::as_rules::crowded_scene;
use crate::support::{seeded, start};

const SUBJECTS: &str =
    "thing,player,empty,pad,mat,lion,bullet,bomb,object,star,head,boulder,passage";
const OPENINGS: &str =
    "when chance 1 in 9 and,on touch when,on shot when,on bombed when,on stand when";
const ACTIONS: &str = "swap with it,move it south,move east,move arrow,vanish,become pad,become mat,\
    become lion,become player,become empty,turn it into mat,turn it into bomb p1 2,turn it into empty,\
    turn it into passage p3 1,turn it into message-timer,turn it into board-edge,turn beneath into mat,\
    turn beneath into lion,hurt each thing in sides 3,hurt player 1,face it,set its cycle to -3,\
    set its under to 55,set its leader to 300,set its step to 4,add 99 to its color,say \"Hello\",\
    add 40000 to health,set paused to 1,add 1 to torch-ticks,roll 100000,sound 4";

fn block() -> impl Strategy<Value = String> {
    let one_of = |list: &'static str| select(list.split(',').collect::<Vec<_>>());
    (one_of(SUBJECTS), one_of(OPENINGS), vec(one_of(ACTIONS), 1..4)).prop_map(
        |(subject, opening, actions)| {
            format!(
                "change {subject}\n{opening} some thing in around, {}\nend\n",
                actions.join(", ")
            )
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(30) })]

    #[test]
    fn any_rules_run_alike_whether_or_not_they_are_explained(
        scene in crowded_scene(),
        blocks in vec(block(), 1..8),
    ) {
        let text = format!(
            "{scene}\nrect 14 0 2 9 pad\nrect 16 0 2 9 mat\nnext-board\nsize 4 4\nput 1 1 passage
element pad like boulder\nhas a\nend\nelement mat like empty\nhas b\nend\n{}",
            blocks.concat()
        );
        let (mut plain, mut logged) = (start(&text), start(&text));
        for _ in 0..40 {
            prop_assert_eq!(plain.tick(), logged.tick_logged(&mut Log::keeping(200, None)));
        }
        for cell in logged.world().size().bounds().points() {
            prop_assert!(logged.world().inspect(Subject::Cell(cell)).is_some());
        }
        prop_assert_eq!(plain.observe(), logged.observe());
    }
}
