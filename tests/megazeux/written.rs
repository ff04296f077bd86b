//! Written rules in MegaZeux: each sentence of the language's meaning and time, and each hook.

use proptest::prelude::*;
use tickscope::Simulation;
use tickscope::games::megazeux::{GAME, MegaZeux};
use tickscope::geometry::Point;
use tickscope::rules::Report;
use tickscope::ruleset::{Log, Subject};
use tickscope::text::{print, write_thing};

use crate::support::{seeded, start};
use crate::{cell, check, first_cell_pixels, random_boards, run};

/// One row, in which `a` and `b` are the scene's own elements.
#[track_caller]
fn check_row(row: &str, lines: &str) {
    let own = |name: &str| {
        let is_declared = lines.contains(&format!("element {name}"));
        let declaration = if is_declared { String::new() } else { format!("element {name}; end") };
        format!("{declaration}; legend {name} {name}")
    };
    check(&format!(
        "{}; {}; legend T tree; legend o boulder; legend w still-water; legend _ floor
         legend ^ fire; board; {row}; end; {lines}",
        own("a"),
        own("b"),
    ));
}

/// The generator's state after one tick.
fn state_after(lines: &str) -> u64 {
    run(lines, 1).world_as::<MegaZeux>().unwrap().generator_state()
}

/// The state after so many draws from seed 1.
fn after_draws(draws: usize) -> u64 {
    [1, 33_554_433, 1_126_174_793_148_417, 3_659_449_627_584_515][draws]
}

#[test]
fn blocks_rules_and_actions_run_in_order_and_an_if_is_tested_just_before_its_action() {
    check_row(
        "T",
        "counter n; change tree; set n 1, add n to n, add 100 to n if n is 1; add 1 to n if n is 2; end
         change tree; add n to n; end; expect 1 counter n 6",
    );
}

#[test]
fn otherwise_runs_only_if_no_when_of_its_chain_held_and_shares_its_event() {
    check_row(
        "@a",
        "counter n; element a; on touch when n is 0, set n 1; otherwise when n is 1, set n 5
         otherwise add 10 to n; end; input 2 right
         expect 1 counter n 0; expect 2 counter n 1; expect 5 counter n 5; expect 6 counter n 15",
    );
}

#[test]
fn a_field_hides_an_option_and_set_clamps_where_add_wraps() {
    check_row(
        "a",
        "option f 9; element a; has f; has g; has h; set g 300, set h 250, add 10 plus f to h; end
         expect 1 cell 0 0 a g 255 h 4",
    );
    check_row(
        "^",
        "change fire instead; set stage 300, add 3 to stage; end; expect 1 some fire stage 2",
    );
}

#[test]
fn highest_and_lowest_look_at_the_cells_that_have_the_field() {
    check_row(
        "Ta^",
        "put 2 0 fire stage 4; change fire instead; end; element a; has p; has q; has r; has s
         set p highest stage in sides, set q lowest stage in sides
         set r highest stage in west, set s lowest stage in west; end
         expect 1 cell 1 0 a p 4 q 4 r 0 s 255",
    );
}

#[test]
fn it_is_the_player_until_something_is_found_and_lasts_one_sentence() {
    check_row(
        "@.aT",
        "element a; when some tree in east, turn it into gem; face it; end
         expect 1 cell 3 0 gem; expect 1 cell 2 0 a facing west",
    );
    check_row(
        "a.",
        "element a; face it, turn it into gem, move arrow; end; expect 1 cell 0 0 a facing north",
    );
}

#[test]
fn only_turn_and_its_reach_an_it_that_lies_beneath() {
    check_row(
        "a.",
        "put 0 0 a under fire under-param 3; element a; has seen
         when beneath is fire, swap with it, move it east, set seen its stage, turn it into ice; end
         expect 1 cell 0 0 a seen 3 under ice; expect 1 cell 1 0 space",
    );
}

#[test]
fn places_see_only_tops_and_each_finds_its_matches_before_it_acts() {
    check_row(
        "oaT",
        "put 0 0 boulder under fire; counter n; element a; set n count thing but boulder in around
         turn each tree in east up-to 9 into gem; end; expect 1 counter n 1; expect 1 count gem 1",
    );
    check_row(
        "a.T.T",
        "element a; turn each thing in east up-to 9 until tree into gem; end
         expect 1 count gem 2; expect 1 cell 3 0 space",
    );
}

#[test]
fn move_goes_onto_a_floor_which_stays_beneath_and_pushes_nothing() {
    check_row(
        "awo.",
        "put 0 0 a under ice; element a; move east; end; expect 1 cell 0 0 ice
         expect 1 cell 1 0 a under still-water facing north; expect 5 cell 1 0 a; expect 5 cell 2 0 boulder",
    );
    check_row(
        "a_w",
        "element a like floor; move east; end; expect 2 cell 2 0 a under still-water; expect 2 cell 1 0 floor",
    );
}

#[test]
fn a_rule_can_move_and_swap_the_player_but_not_make_or_replace_one() {
    check_row(
        "a@w",
        "element a; move it east; end; expect 1 counter x 2; expect 1 some player under still-water",
    );
    check_row(
        "a@",
        "element a; when tick is 1, swap with it; end; expect 1 counter x 0; expect 1 cell 1 0 a",
    );
    check_row(
        ".a@",
        "element a; turn it into gem, turn each space in west into player; end
         expect 1 count player 1; expect 1 cell 2 0 player",
    );
}

#[test]
fn a_built_in_element_faces_its_direction_or_else_north() {
    check(
        "size 3 3; put 1 1 spike direction east; put 0 2 tree
         change spike; face right, turn each space ahead into gem; end
         change tree; turn each space ahead into coin; end
         expect 1 cell 1 1 spike direction south; expect 1 cell 1 2 gem; expect 1 cell 0 1 coin",
    );
    check(
        "size 3 3; put 0 0 a; put 2 2 player; element a; face it; end; expect 1 cell 0 0 a facing east",
    );
}

#[test]
fn the_actor_follows_its_thing_and_the_games_turn_is_taken_where_it_went() {
    check_row(
        "...",
        "put 0 0 energizer; change energizer; move east, set color 4; end
         expect 1 cell 1 0 energizer color 4 frame 1",
    );
}

#[test]
fn later_blocks_and_the_own_turn_are_skipped_once_it_is_gone() {
    check_row(
        ".",
        "put 0 0 energizer frame 2; counter n; change energizer; become ice, set n frame; end
         change energizer; set n 99; end; expect 1 counter n 2; expect 1 cell 0 0 ice frame 2",
    );
}

#[test]
fn become_keeps_the_param_and_shared_fields_and_any_other_turn_is_fresh() {
    check_row(
        "ab",
        "put 0 0 a age 7 param 9; put 1 0 b age 5; element a; has age; become b; turn each b east into b; end
         element b; has age; end; expect 1 cell 0 0 b age 7 param 9; expect 1 cell 1 0 b age 0",
    );
    check_row(
        ".",
        "put 0 0 snake direction west; change snake instead; become missile-gun; end
         expect 1 cell 0 0 missile-gun direction west",
    );
    let lines = "legend T tree; legend o boulder under ice; board; oT; end
        change tree; turn each boulder west into fire; end";
    assert_eq!(cell(&run(lines, 1), 0, 0), [63, 0, 0]);
}

#[test]
fn what_lies_beneath_stays_and_space_gives_way_to_it() {
    check_row(
        "oao",
        "rect 0 0 3 1 boulder under goop; put 1 0 a under lava
         element a; turn each thing west into gem, turn each thing east into space, vanish; end
         expect 1 cell 0 0 gem under goop; expect 1 cell 1 0 lava; expect 1 cell 2 0 goop",
    );
}

#[test]
fn keys_are_held_and_pressed() {
    check_row(
        "a...",
        "counter held; counter hit; element a; add 1 to held if key space, add 1 to hit if pressed space
         move arrow if pressed arrow; end; input 2 space right; input 5 none
         expect 9 counter held 3; expect 9 counter hit 1; expect 9 cell 1 0 a",
    );
}

#[test]
fn written_turns_are_within_the_games_own_scan() {
    let lines = "counter n; element a; add highest frame in sides to n; end";
    check_row("a.", &format!("{lines}; put 1 0 energizer; expect 1 counter n 0"));
    check_row(".a", &format!("{lines}; put 0 0 energizer; expect 1 counter n 1"));
    check_row(
        "a",
        "counter n; set freeze-time 3; element a; add 1 to n; end; expect 5 counter n 2",
    );
}

#[test]
fn elements_with_no_turn_get_one_and_a_group_changes_each_member() {
    check_row(
        ".To_",
        "counter n; group things space tree boulder; change things; add 1 to n; end; expect 2 counter n 6",
    );
}

#[test]
fn what_was_made_moved_or_uncovered_in_a_tick_does_not_act_in_it() {
    check_row("a...", "element a; turn each space east into a; end; expect 1 count a 2");
    check_row("a...", "element a; move east; end; expect 1 cell 1 0 a");
    let counts = "counter n; element a like boulder; add 1 to n; end";
    check_row(
        "@aa..",
        &format!(
            "{counts}; input 1 right; input 2 none; expect 1 counter n 0; expect 2 counter n 2"
        ),
    );
    check_row(
        "@.",
        "put 0 0 player under floor; counter n; change floor; add 1 to n; end; input 3 right
         expect 3 counter n 0; expect 4 counter n 1",
    );
    check_row(
        "@a",
        "element a; on touch, become energizer; end; input 1 right; input 2 none
         expect 1 cell 1 0 energizer frame 0; expect 2 cell 1 0 energizer frame 1",
    );
    check_row("..", &format!("{counts}; at 1 put 0 0 a; expect 2 counter n 1"));
}

#[test]
fn a_block_that_acts_together_sees_other_cells_as_the_tick_began() {
    let rule = "when some b in west, become b";
    check_row("baaa", &format!("element a; {rule}; end; expect 1 count b 4"));
    check_row("baaa", &format!("element a; acts together; {rule}; end; expect 1 count b 2"));
    check_row(
        ".a",
        "put 0 0 energizer; element a; has seen; acts together; set seen highest frame in west; end
         expect 3 cell 1 0 a seen 2",
    );
}

#[test]
fn acts_every_counts_from_the_first_tick() {
    check_row(
        "a",
        "counter n; element a; acts every 3; add tick to n; end; expect 2 counter n 0; expect 7 counter n 9",
    );
}

#[test]
fn a_sent_event_runs_at_once_even_for_what_was_just_made() {
    check_row(
        "a.",
        "counter n; element a; turn each space east into b, send ping to each b east, add n to n; end
         element b; on ping, add 3 to n, face it; end; expect 1 counter n 6; expect 1 cell 1 0 b facing west",
    );
}

#[test]
fn chance_comes_from_the_games_generator_and_only_where_a_test_is_reached() {
    let draws = |rule: &str| {
        state_after(&format!("legend T tree; legend a a; board; TaT; end; element a; {rule}; end"))
    };
    assert_eq!(draws("when tick is 9 and chance 1 in 2, stop"), after_draws(0));
    assert_eq!(draws("when chance 1 in 1 and chance 1 in 2, stop"), after_draws(2));
    assert_eq!(draws("when some tree in sides, stop"), after_draws(0));
    assert_eq!(draws("when some tree in west, face it"), after_draws(0));
    assert_eq!(draws("when some tree in sides, face it"), after_draws(1));
    assert_eq!(draws("turn each tree in sides into gem color any 1 to 15"), after_draws(2));
    // Seed 1's second roll of 256 is 171.
    check_row(
        "a",
        "counter n; element a; roll 256, roll 256, set n rolled; end; expect 1 counter n 171",
    );
}

#[test]
fn touch_runs_before_the_games_answer_or_in_its_place() {
    let touch = "counter n; put 1 0 gem; input 1 right; input 2 none; expect 1 counter n 1";
    check_row(
        "@..",
        &format!("{touch}; change gem; on touch, add 1 to n; end; expect 1 counter gems 1"),
    );
    check_row(
        "@..",
        &format!("{touch}; change gem instead; on touch, add 1 to n; end; expect 1 cell 1 0 gem"),
    );
    check_row(
        "@_",
        "change floor instead; on touch, say \"Café\"; end; input 1 right
         expect 1 counter x 1; expect 1 message Café",
    );
    check_row("@a", "element a; on touch, vanish; end; input 1 right; expect 1 counter x 1");
}

#[test]
fn stand_runs_as_each_tick_begins_on_it() {
    let fire = "put 0 0 player under fire; set fire-spread-chance 0";
    check_row(
        ".",
        &format!("{fire}; change fire; on stand, hurt player 1; end; expect 2 counter health 88"),
    );
    check_row(
        ".",
        &format!(
            "{fire}; change fire instead; on stand, vanish; end; expect 2 some player under space; expect 2 counter health 100"
        ),
    );
    check_row(".", &format!("{fire}; change fire instead; end; expect 2 counter health 90"));
}

#[test]
fn shot_and_bombed_run_before_the_games_answer_or_in_its_place() {
    for (weapon, event, fate) in
        [("bullet direction east", "shot", "space"), ("explosion size 1", "bombed", "explosion")]
    {
        let lines = |manner: &str| {
            format!(
                "counter n; put 0 0 {weapon}; put 1 0 breakaway
                 change breakaway {manner}; on {event}, add 1 to n; end; expect 1 counter n 1"
            )
        };
        check_row("..", &format!("{}; expect 1 cell 1 0 {fate}", lines("")));
        check_row("..", &format!("{}; expect 1 cell 1 0 breakaway", lines("instead")));
    }
    check_row(
        ".a",
        "put 0 0 explosion size 1; element a; on bombed, face it; end; expect 1 some a facing west",
    );
}

#[test]
fn a_click_and_the_players_counters_reach_rules() {
    check_row(
        "@T",
        "change tree; on click, add 500 to health, add -9 to gems, set score x plus 7; end; at 1 click 1 0
         expect 1 counter health 200; expect 1 counter gems 0; expect 1 counter score 7",
    );
    check_row(
        "Ta.",
        "put 2 0 dragon rate 0 spare-hits 1; element a; hurt each thing in sides 1; end
         expect 1 some dragon spare-hits 0; expect 2 count dragon 0; expect 2 count tree 1",
    );
}

#[test]
fn an_element_takes_nothing_else_from_its_model() {
    check_row(
        "@a.",
        "element a like gem; end; input 1 right; expect 1 cell 2 0 a; expect 1 counter gems 0",
    );
    check_row(
        "@a",
        "element a like lava; end; input 1 right; expect 3 counter x 1; expect 3 counter lives 7",
    );
    check_row("a.", "element a like snake; end; expect 20 cell 0 0 a");
    check_row(
        "a^b",
        "set fire-spread-chance 256; element a like tree; end; element b like floor; end; expect 1 count fire 1",
    );
}

#[test]
fn written_fields_go_wherever_the_game_moves_their_thing() {
    let a = "element a like boulder; has tag; end";
    check_row(
        "@aa.",
        &format!(
            "{a}; put 1 0 a tag 1; put 2 0 a tag 2; input 1 right; expect 1 cell 2 0 a tag 1; expect 1 cell 3 0 a tag 2"
        ),
    );
    check_row(
        "@a...",
        &format!(
            "{a}; put 1 0 a tag 1; put 2 0 transport direction east; input 1 right; expect 1 cell 3 0 a tag 1"
        ),
    );
    check(&format!("size 3 3; {a}; put 0 0 a tag 1; put 1 1 cw-rotate; expect 2 cell 1 0 a tag 1"));
    check_row(
        "....",
        "change bullet; has age; add 1 to age; end; put 0 0 bullet direction east; expect 3 cell 3 0 bullet age 3",
    );
    check_row(
        "@a.",
        "change player; has tag; end; element a like floor; has tag; end; put 0 0 player tag 3; put 1 0 a tag 4
         input 1 right; expect 1 cell 1 0 player tag 3 under a under-tag 4; expect 4 cell 1 0 a tag 4",
    );
}

#[test]
fn looks_are_drawn_and_hashed() {
    let picture = |lines: &str| first_cell_pixels(&mut run(&format!("size 1 1; {lines}"), 0));
    let keg = "element keg; has fuse; looks \"k\" red; looks fuse yellow if fuse at-least 2; end";
    assert_eq!(picture(&format!("{keg}; put 0 0 keg")), picture("put 0 0 text glyph 107 color 4"));
    assert_eq!(
        picture(&format!("{keg}; put 0 0 keg fuse 13 under still-water")),
        picture("put 0 0 text glyph 51 color c1e")
    );
    let tree = "change tree; looks \"Y\" red if color is 2; end";
    assert_eq!(picture(&format!("{tree}; fill tree")), picture("fill tree"));
    assert_eq!(
        picture(&format!("{tree}; fill tree color 2")),
        picture("fill text glyph 89 color 4")
    );
    let hash = |fuse| run(&format!("size 1 1; {keg}; put 0 0 keg fuse {fuse}"), 0).hash();
    assert_ne!(hash(0), hash(1));
}

#[test]
fn the_inspector_why_and_an_export_know_the_scenes_own_elements() {
    let lines = "size 4 1; element keg like box; has fuse; add 1 to fuse; end
        put 0 0 player; put 1 0 keg fuse 4 under carpet; input 1 right; input 2 none";
    let mut simulation = run(lines, 0);
    let keg = Point::new(1, 0);
    let words = write_thing(simulation.catalogue(), &simulation.world().thing_at(keg));
    assert_eq!(words, "keg under carpet fuse 4");
    let facts = simulation.world().inspect(Subject::Cell(keg)).unwrap().facts;
    assert_eq!(facts[0], ("Like", "Box".into()));

    let mut log = Log::keeping(usize::MAX, Some(Subject::Cell(Point::new(2, 0))));
    (0..2).for_each(|_| simulation.tick_logged(&mut log).unwrap());
    let events = log.into_events();
    assert_eq!(events[0].sentence(), "The Player pushed the Keg east.");
    assert_eq!(events[1].cause::<Report>().map(|report| report.line), Some(5), "{events:?}");

    let exported = tickscope::games::files::export(&simulation, "keg.mzb").unwrap();
    assert_eq!(exported.notices[0], "The game has only its own elements: Keg becomes Box.");
    assert!(exported.notices.iter().any(|notice| notice.starts_with("Not the game's rules")));
}

#[test]
fn a_rule_that_passes_its_budget_stops_the_run_and_names_its_line() {
    let lines = "size 200 200; counter n; change space; set n count tree anywhere; end";
    let stop = run(lines, 0).tick().unwrap_err();
    assert!(stop.0.starts_with("line 5:"), "{stop}");
}

/// Those that have no rule of their own, and that no other element's rule names.
const MODELS: [&str; 9] = [
    "normal",
    "breakaway",
    "boulder",
    "box",
    "slider-ns",
    "slider-ew",
    "floor",
    "web",
    "still-water",
];

fn ids(simulation: &Simulation) -> Vec<u16> {
    let world = simulation.world();
    world.size().bounds().points().map(|cell| world.element_at(cell)).collect()
}

proptest! {
    #![proptest_config(seeded(80))]

    /// Fire and the end of an Explosion ask more of a floor than whether it is walked on.
    #[test]
    fn an_element_blocks_is_pushed_shot_and_walked_on_as_its_model_is(
        scene in random_boards::scene(),
        model in proptest::sample::select(&MODELS[..]),
    ) {
        let sprinkled = |name| format!(
            "{}set fire-spread-chance 0\nset explosions-leave space\nchange fire instead\nend\n\
             element copy like {model}\nend\nscatter {name} color 7 70",
            print(&scene)
        );
        let (mut built_in, mut own) = (start(&sprinkled(model)), start(&sprinkled("copy")));
        let model = GAME.element(model).unwrap().id;
        while built_in.now() < 40 && built_in.tick().is_ok() {
            own.tick().unwrap();
            let as_model = |id| if id == 128 { model } else { id };
            prop_assert_eq!(ids(&own).into_iter().map(as_model).collect::<Vec<_>>(), ids(&built_in));
        }
    }

    #[test]
    fn any_board_runs_under_rules_that_upset_everything(scene in random_boards::scene()) {
        let rules = "element a like floor\nhas n\nadd 1 to n, face right, move ahead\nend
            change thing\nhas m
            when chance 1 in 9 and some thing in around, swap with it, set its param any 0 to 255
            when chance 1 in 30, set under any 0 to 128, hurt each thing in sides 3, move it west
            on touch when chance 1 in 3, become a
            on stand when chance 1 in 3, vanish, swap with it
            on shot, move north, turn it into a
            on bombed, swap with it\nend";
        let mut plain = start(&format!("{}{rules}", print(&scene)));
        let mut explained = plain.clone();
        while plain.now() < 30 && plain.tick().is_ok() {
            let mut log = Log::keeping(300, None);
            explained.tick_logged(&mut log).unwrap();
            prop_assert!(log.into_events().iter().all(|event| !event.sentence().contains("ID 1")));
            prop_assert_eq!(plain.hash(), explained.hash());
        }
        plain.draw();
    }
}
