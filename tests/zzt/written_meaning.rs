//! Each sentence of what written rules mean, in ZZT. From seed 1, ZZT's first three draws are 2056,
//! 56429 and 13276.

use crate::claims;

#[test]
fn blocks_rules_and_actions_run_in_order_and_see_what_came_before() {
    claims("counter n 1; change gem; add 1 to n, add n to n; end; change gem; add 1 to n if n is 4; end
         put 1 1 gem; expect 1 counter n 5");
}

#[test]
fn an_if_belongs_to_one_action() {
    claims(
        "change gem; add 1 to score if ammo is 1, add 1 to ammo, add 5 to score if ammo is 1; end
         put 1 1 gem; expect 1 counter score 5",
    );
}

#[test]
fn otherwise_joins_the_chain_above_and_shares_its_event() {
    claims("element pad; on touch when ammo is 0, add 1 to ammo; otherwise when ammo is 1, add 5 to ammo
         otherwise add 1 to score; end; put 0 0 player; put 1 0 pad; input 2 right
         expect 1 counter score 0; expect 2 counter ammo 1; expect 3 counter ammo 6
         expect 3 counter score 0; expect 4 counter score 1");
}

#[test]
fn a_bare_field_is_the_actors_own_and_hides_a_counter() {
    claims(
        "element pad; has ammo; add 2 to ammo; end; put 1 1 pad
         expect 2 cell 1 1 pad ammo 4; expect 2 counter ammo 0",
    );
    claims("change bomb; turn each lion p1 p1 in east into gem; end; put 1 1 bomb p1 9; put 2 1 lion cycle 0 p1 9
         put 1 3 bomb p1 9; put 2 3 lion cycle 0; expect 6 cell 2 1 gem; expect 6 cell 2 3 lion");
}

#[test]
fn set_keeps_a_field_within_a_byte_and_add_wraps_it() {
    claims(
        "element pad; has a; has b; set a to 300, add -1 to b; end; put 1 1 pad; expect 1 cell 1 1 pad a 255 b 255",
    );
    claims(
        "change passage; set p1 to -4, add 200 to p2; end; put 1 1 passage cycle 1 p1 9
         expect 2 cell 1 1 passage p1 0 p2 144",
    );
}

#[test]
fn highest_and_lowest_look_at_the_cells_that_have_the_field() {
    claims(
        "element pad; has a; has b; set a to highest p1 in sides, set b to lowest p1 in sides; end
         put 1 1 pad; put 2 1 lion cycle 0 p1 7; put 1 2 bomb cycle 0 p1 3; put 0 1 gem; put 9 9 pad
         expect 1 cell 1 1 pad a 7 b 3; expect 1 cell 9 9 pad a 0 b 255",
    );
}

#[test]
fn it_is_what_was_found_and_before_that_the_sender_or_the_player() {
    claims("element pad; when some gem in east, turn it into ammo; face it; end
         put 5 5 pad; put 6 5 gem; put 5 9 player; expect 1 cell 6 5 ammo; expect 1 cell 5 5 pad facing south");
    claims("element pad; on shot, set score to its p2; end; put 1 1 bullet step east p2 42; put 2 1 pad
         expect 1 counter score 42");
}

#[test]
fn only_turn_and_its_reach_an_it_that_lies_beneath() {
    claims("element pad; when beneath is fake, move it east, swap with it, set score to its color, turn it into water; end
         put 1 1 pad under fake under-color 5; expect 1 cell 1 1 pad under water; expect 1 counter score 5
         expect 1 count fake 0");
}

#[test]
fn an_action_with_no_it_or_no_direction_does_nothing() {
    claims(
        "no-player; element pad; turn it into gem, move arrow; end; put 1 1 pad; expect 2 cell 1 1 pad; expect 2 count gem 0",
    );
}

#[test]
fn places_go_in_the_order_written() {
    claims("element pad; turn each empty in sides into gem color any 0 to 9, vanish; end; put 5 5 pad
         expect 1 cell 5 4 gem color 6; expect 1 cell 5 6 gem color 9; expect 1 cell 6 5 gem color 6");
}

#[test]
fn places_see_only_tops_and_nothing_off_the_board() {
    claims("size 3 3; element pad; set score to count thing in around, set ammo to count fake in around; end
         put 0 0 player; put 2 2 pad; put 1 1 lion cycle 0 under fake; put 1 2 fake
         expect 1 counter score 3; expect 1 counter ammo 1");
}

#[test]
fn each_finds_its_matches_before_it_acts() {
    claims(
        "element pad; turn each gem in east up-to 3 until ammo into ammo; end
         put 1 1 pad; rect 2 1 4 1 gem; expect 1 count ammo 3",
    );
}

#[test]
fn a_ray_ends_with_the_first_cell_that_matches_until() {
    claims(
        "element pad; turn each thing in east up-to 9 until normal into gem, vanish; end
         put 1 1 pad; put 4 1 normal; expect 1 count gem 3; expect 1 cell 4 1 gem",
    );
}

#[test]
fn move_goes_onto_what_is_walkable_and_uncovers_it_again() {
    claims(
        "element pad; move east; end; put 1 1 pad; put 2 1 fake color red; put 4 1 boulder
         expect 1 cell 2 1 pad under fake; expect 2 cell 2 1 fake color red
         expect 5 cell 3 1 pad facing north; expect 5 cell 4 1 boulder",
    );
    claims("element pad; when some bomb in east, move it east; end; put 1 1 pad; put 2 1 bomb p1 7 cycle 0 under water
         put 3 1 fake; expect 1 cell 3 1 bomb p1 7 under fake; expect 1 cell 2 1 water");
}

#[test]
fn face_takes_a_side_and_east_or_west_in_a_tie() {
    claims(
        "element pad; face it; end; put 5 5 player; put 8 8 pad; put 6 9 pad
         expect 1 cell 8 8 pad facing west; expect 1 cell 6 9 pad facing north",
    );
}

#[test]
fn a_built_in_element_faces_its_step_or_else_north() {
    claims(
        "change pusher instead; face right, move ahead; end; put 5 5 pusher step east cycle 1
         expect 1 cell 5 6 pusher step south",
    );
    claims("change gem; move ahead; end; put 5 5 gem; expect 2 cell 5 3 gem");
}

#[test]
fn the_actor_and_it_follow_their_things() {
    claims("element pad; has a; when some bomb in east, swap with it, add 1 to a, set its p1 to 5, move south; end
         put 1 1 pad; put 2 1 bomb cycle 0 under fake
         expect 1 cell 2 2 pad a 1; expect 1 cell 1 1 bomb p1 5 under empty; expect 1 cell 2 1 fake");
}

#[test]
fn after_become_the_block_goes_on_and_later_blocks_and_the_turn_are_skipped() {
    claims(
        "change bomb; become gem, set score to p1 plus 3; end; change bomb; set ammo to 1; end
         put 1 1 bomb p1 2; expect 1 counter score 3; expect 1 counter ammo 0
         expect 1 count breakable 0; expect 1 counter stats 1",
    );
}

#[test]
fn become_keeps_shared_fields_and_any_other_turn_makes_a_fresh_thing() {
    claims(
        "change bomb; become lion; end; put 1 1 bomb p1 7 under fake; expect 1 cell 1 1 lion p1 7 under fake color red",
    );
    claims("element pad; has a; turn each bomb in east into lion, become egg; end; element egg; has b; has a; end
         put 1 1 pad a 9; put 2 1 bomb p1 7 cycle 0
         expect 1 cell 1 1 egg a 9 b 0; expect 1 cell 2 1 lion p1 0 cycle 2");
}

#[test]
fn key_holds_while_held_and_pressed_only_at_first() {
    claims(
        "change gem; add 1 to score if key t, add 1 to ammo if pressed t; end; put 1 1 gem
         input 2 t; input 5 none; expect 6 counter score 3; expect 6 counter ammo 1",
    );
}

#[test]
fn arrow_is_the_first_that_is_pressed_or_else_held() {
    claims(
        "element pad; move arrow; end; put 5 5 pad; input 1 up; input 2 up right; input 4 none
         expect 1 cell 5 4 pad; expect 2 cell 6 4 pad; expect 5 cell 6 3 pad",
    );
}
