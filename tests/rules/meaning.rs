//! What each word means.

use tickscope::ruleset::Xorshift;

use crate::{after, counter, rows, thing};

/// What one turn of an `a` leaves in the counter `n`.
#[track_caller]
fn value(words: &str, rest: &str, board: &str) -> i32 {
    counter(&after(1, &format!("counter n\nelement a\nset n to {words}\nend\n{rest}"), board), "n")
}

/// The order in which places are gone through: each cell that is found takes the next number.
fn order(places: &str, rest: &str) -> String {
    let rules = format!(
        "counter n\nelement a\nsend next to each thing in {places}\nend\n\
         change thing\nhas k\non next, add 1 to n, set k n\nend\n{rest}"
    );
    let simulation = after(1, &rules, "..... ..... ..a.. ..... .....");
    let digit = |x, y| {
        let number = thing(&simulation, x, y).split(' ').nth(2).map(|k| k.parse().unwrap());
        number.map_or('.', |number| char::from_digit(number, 36).unwrap())
    };
    let rows: Vec<String> = (0..5).map(|y| (0..5).map(|x| digit(x, y)).collect()).collect();
    rows.join(" ")
}

#[test]
fn places_go_in_their_stated_order() {
    assert_eq!(order("sides", ""), "..... ..1.. .4.3. ..2.. .....");
    assert_eq!(order("corners", ""), "..... .1.2. ..... .3.4. .....");
    assert_eq!(order("around", ""), "..... .123. .4.5. .678. .....");
    assert_eq!(order("west southeast north", ""), "..... ..3.. .1... ...2. .....");
    assert_eq!(order("ahead right behind left", ""), "..... ..1.. .4.2. ..3.. .....");
    assert_eq!(order("oval 5", ""), "..... .258. 1369b .47a. .....");
    assert_eq!(order("sides up-to 3", ""), "..2.. ..1.. 87.56 ..3.. ..4..");
    assert_eq!(order("anywhere", ""), "12345 6789a bcdef ghijk lmnop");
    assert_eq!(order("hook", "shape hook\nx..\n.ox\n..x\nend"), "..... .1... ...2. ...3. .....");
    assert_eq!(order("bar", "shape bar\nxOx\nend"), "..... ..... .123. ..... .....");
}

#[test]
fn off_the_board_nothing_matches_unless_it_wraps() {
    assert_eq!(value("count thing around", "", "a.. ... ..."), 3);
    assert_eq!(value("count thing around", "set edges wrap", "a.. ... ..."), 8);
    assert_eq!(value("count wall in west up-to 7", "set edges wrap", "a#."), 2);
}

#[test]
fn a_ray_ends_with_the_cell_that_stops_it() {
    assert_eq!(value("count thing in east up-to 9 until wall", "", "a..#.#"), 3);
    assert_eq!(value("count thing east up-to 2 until wall plus 10", "", "a..#.#"), 12);
    assert_eq!(value("count thing east up-to 0", "", "a..#.#"), 0);
}

#[test]
fn kinds_join_subtract_and_ask_about_fields() {
    let rest = "element b\nhas power\nlooks \"b\" red\nend\nelement c like empty\nend\n\
        group strong b power at-least 3\ngroup solid thing but walkable\ngroup most solid c but strong\n\
        put 1 0 b power 2\nput 2 0 b power 3\nput 3 0 b power 7 under c";
    let count = |kind: &str| value(&format!("count {kind} anywhere"), rest, "a...c#.");
    let counts =
        ["b", "b power 3", "b power at-most 3", "strong", "walkable", "b or wall"].map(count);
    assert_eq!(counts, [3, 1, 2, 2, 2, 4]);
    let counts = ["solid", "most", "thing but b or a", "color red", "b under c", "c"].map(count);
    assert_eq!(counts, [5, 4, 3, 3, 1, 1]);
}

#[test]
fn highest_and_lowest_look_only_at_cells_with_the_field() {
    let rest = "element b\nhas power\nend\nput 1 0 b power 9\nput 2 0 b power 4";
    assert_eq!(value("highest power anywhere", rest, "a..#"), 9);
    assert_eq!(value("lowest power anywhere minus 1", rest, "a..#"), 3);
    assert_eq!(value("highest power in south", rest, "a..#"), 0);
    assert_eq!(value("lowest power in south", rest, "a..#"), 255);
}

#[test]
fn set_keeps_a_field_in_range_and_add_wraps_it() {
    let rules = "counter n 2147483647\nelement a\nhas p\nhas q\nhas r\nhas s\n\
        set p 300, set q to 9, set q -4, add -1 to r, add 259 to s, add 1 to n\nend";
    let simulation = after(1, rules, "a");
    assert_eq!(thing(&simulation, 0, 0), "a p 255 r 255 s 3");
    assert_eq!(counter(&simulation, "n"), i32::MIN);
}

#[test]
fn a_bare_field_is_the_actors_own_and_hides_an_option() {
    let rules = "option power 1\ncounter n\nelement a\nhas power\n\
        set power 5, set n to count b power at-least power anywhere\nend\n\
        element b\nhas power\nend\nput 1 0 b power 4\nput 2 0 b power 5";
    assert_eq!(counter(&after(1, rules, "a.."), "n"), 1);
}

#[test]
fn otherwise_runs_only_if_no_when_of_its_chain_has_held() {
    let run = |k: i32| {
        let rules = format!(
            "option k {k}\ncounter n\nelement a\nwhen k is 1, add 1 to n if k is 0\n\
             otherwise when k is 1 or 2, add 10 to n\notherwise add 100 to n\nadd 1000 to n\nend"
        );
        counter(&after(1, &rules, "a"), "n")
    };
    assert_eq!([1, 2, 3].map(run), [1000, 1010, 1100]);
}

#[test]
fn an_if_is_tested_just_before_its_own_action() {
    let rules = "element a\nhas p\nhas q\nadd 1 to p, set p 7 if p is 1, set q 1 if p is 1, add 2 to q\nend";
    assert_eq!(thing(&after(1, rules, "a"), 0, 0), "a p 7 q 2");
}

#[test]
fn it_lasts_for_one_sentence() {
    let rules = "element a\nwhen some wall east, turn it into b\nturn it into c\nswap with it\nend\n\
        element b\nend\nelement c\nend";
    assert_eq!(rows(&after(1, rules, "a#")), "ab");
}

#[test]
fn only_turn_and_its_reach_an_it_that_lies_beneath() {
    let rules = "element a\nwhen beneath is g, swap with it, move it east, send hit to it, add 2 to its p\n\
        when beneath is g and its p is 2, set facing to east\nend\n\
        element g like empty\nhas p\non hit, set p 100\nend\nput 0 0 a under g";
    assert_eq!(thing(&after(1, rules, ".."), 0, 0), "a under g facing east under-p 2");
}

#[test]
fn the_actor_and_it_follow_their_things() {
    let rules = "element a\nhas p\nwhen some b east, swap with it, set p 1, set its p 2, move it west, \
        add 1 to its p, move east, add 3 to p\nend\nelement b\nhas p\nend";
    let simulation = after(1, rules, ".ab.");
    assert_eq!([0, 3].map(|x| thing(&simulation, x, 0)), ["b p 3", "a p 4"]);
}

#[test]
fn move_needs_a_walkable_cell_and_uncovers_what_lay_beneath() {
    let rules = "element a\nmove east\nend\nelement g like empty\nhas p\nend\nput 1 0 g p 7";
    assert_eq!(thing(&after(1, rules, "a..#"), 1, 0), "a under g under-p 7");
    let simulation = after(5, rules, "a..#");
    assert_eq!((rows(&simulation), thing(&simulation, 1, 0)), (".ga#".into(), "g p 7".into()));
}

#[test]
fn face_it_takes_the_farther_side_and_east_or_west_in_a_tie() {
    let rules = "element a\nwhen some wall anywhere, face it\nend";
    let facing = |board, x, y| thing(&after(1, rules, board), x, y);
    assert_eq!(facing("a. .. .#", 0, 0), "a facing south");
    assert_eq!(facing("a.. ... ..#", 0, 0), "a facing east");
    assert_eq!(facing("#. .a", 1, 1), "a facing west");
    assert_eq!(
        thing(&after(1, &format!("{rules}\nset edges wrap"), "a...#"), 0, 0),
        "a facing west"
    );
}

#[test]
fn become_keeps_shared_fields_and_any_other_turn_does_not() {
    let rules = "element a\nhas p\nhas q\nset p 5, set q 6, face west, turn each thing east into b, \
        become b, add 1 to r, add q to r\nend\nelement b\nhas r\nhas p\nend\nput 1 0 b p 9";
    let simulation = after(1, rules, "a.");
    assert_eq!([0, 1].map(|x| thing(&simulation, x, 0)), ["b facing west r 1 p 5", "b"]);
}

#[test]
fn empty_on_top_gives_way_to_what_is_beneath() {
    let ground = "element g like empty\nend\nput 0 0 a under g";
    for action in ["become empty", "vanish", "when some empty east, swap with it"] {
        let simulation = after(1, &format!("element a\n{action}\nend\n{ground}"), "..");
        assert_eq!(thing(&simulation, 0, 0), "g", "{action}");
    }
}

#[test]
fn each_finds_all_its_matches_before_it_acts() {
    let rules = "element a\nturn each empty in east up-to 9 until wall into wall\nend";
    assert_eq!(rows(&after(1, rules, "a..#.")), "a###.");
}

#[test]
fn changes_run_first_and_may_take_the_place_of_the_own_turn() {
    let run = |change: &str| {
        let own = "counter n\nelement a\nset n to n plus n plus 1\nend\nelement b\nend";
        counter(&after(1, &format!("{own}\n{change}\nend"), "a"), "n")
    };
    assert_eq!(run("change a\nadd 10 to n"), 21);
    assert_eq!(run("change a instead\nadd 10 to n"), 10);
    assert_eq!(run("change a\nadd 10 to n, stop"), 10);
    assert_eq!(run("change a\nbecome b, add 10 to n\nend\nchange a\nadd 100 to n"), 10);
    assert_eq!(run("group both a b\nchange both\nadd 10 to n"), 21);
    assert_eq!(run("group turned a facing east\nchange turned instead"), 1);
}

#[test]
fn an_event_runs_at_once_with_its_sender_as_it() {
    let rules = "element a\nhas p\nsend push to each b in sides, add 1 to p\nend\n\
        element b\nhas p\nacts every 9\non push when its p is 1, vanish\n\
        otherwise set p 4, add 5 to its p, move it west\nend";
    let simulation = after(1, rules, ".ab");
    assert_eq!([0, 2].map(|x| thing(&simulation, x, 0)), ["a p 6", "b p 4"]);
}

#[test]
fn chance_comes_from_the_generator_only_where_it_is_reached() {
    let rules = "counter n\ncounter m\nelement a\nhas p\n\
        when p is 1 and chance 1 in 2, stop\n\
        when some wall in sides, roll 1000, set n rolled\n\
        when not some wall in sides, set its p 1\n\
        when some wall in north, turn it into wall\n\
        when some wall in sides, turn it into b\n\
        when chance 256 in 256, turn each wall in sides into b p any 10 to 19\n\
        set m to any -5 to 5\nend\nelement b\nhas p\nend\nseed 7";
    let simulation = after(1, rules, ".#. #a# ...");
    let mut dice = Xorshift::new(7);
    assert_eq!(counter(&simulation, "n"), dice.below(1000) as i32);
    let mut walls = vec![(1, 0), (2, 1), (0, 1)];
    let (x, y) = walls.remove(dice.below(3) as usize);
    assert_eq!(thing(&simulation, x, y), "b");
    dice.below(256);
    for (x, y) in walls {
        assert_eq!(thing(&simulation, x, y), format!("b p {}", 10 + dice.below(10)));
    }
    assert_eq!(counter(&simulation, "m"), dice.below(11) as i32 - 5);
}

#[test]
fn position_tells_a_name_from_a_word() {
    let rules = "option chance 1\noption some on\ncounter count\ncounter tick 40\ncounter any 2\n\
        element key\nend\nelement each\nend\nelement actor\nhas move\nhas highest\n\
        when some key ahead and key space and some and chance chance in chance, \
        set count to count key ahead plus count plus tick plus any, set move any any to any,\n\
        set highest to highest move in oval 1 plus highest, turn each key ahead into each\nend\n\
        input 1 space";
    let simulation = after(1, rules, "k a");
    assert_eq!((rows(&simulation), counter(&simulation, "count")), ("e a".into(), 43));
    assert_eq!(thing(&simulation, 0, 1), "actor move 2 highest 2");
}

#[test]
fn a_message_stays_and_a_sound_does_not() {
    let rules = "element a\nwhen tick is 1, say \"Well, # done\", sound 200\nend";
    assert_eq!(after(1, rules, "a").world().sounds(), [200]);
    let later = after(2, rules, "a");
    assert_eq!((later.world().message(), later.world().sounds()), ("Well, # done".into(), &[][..]));
}

#[test]
fn a_counter_may_start_at_an_option() {
    let rules = "counter n k\noption k 3\nset k 7\nat 1 set k 0\nelement a\nadd 1 to n\nend";
    assert_eq!(counter(&after(2, rules, "a"), "n"), 9);
}
