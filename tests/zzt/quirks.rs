//! A test for each `QUIRK` comment, by the same name.

use crate::{claims, run, shown};

#[test]
fn moved_bomb_leaves_breakables() {
    claims(
        "put 19 12 player; put 20 12 bomb p1 2; put 21 12 fake; input 2 right; input 3 none
         expect 1 cell 13 12 breakable; expect 2 cell 21 12 bomb
         expect 7 cell 14 12 empty; expect 7 cell 13 12 breakable; expect 7 count breakable 9",
    );
}

#[test]
fn bomb_shows_p1_plus_48() {
    for (p1, glyph) in [(0, 11), (1, 11), (2, b'2'), (17, b'A'), (207, 255), (208, 0), (255, 47)] {
        assert_eq!(shown(&run(&format!("put 3 3 bomb cycle 0 p1 {p1}"), 20), 3, 3).0, glyph);
    }
    claims(
        "put 2 3 player; put 3 3 bomb cycle 0 p1 17; input 1 right; expect 5 cell 8 3 bomb p1 17",
    );
}

const TOUCHES_A_STATLESS_BOMB: &str = "put 2 9 player; put 3 9 bomb stat off; input 1 right";

#[test]
fn statless_bomb_lights_the_dummy() {
    let lines = format!("{TOUCHES_A_STATLESS_BOMB}; at 1 put 9 9 bomb stat off");
    assert_eq!(shown(&run(&lines, 1), 9, 9).0, b'9');
    claims(&format!("{lines}; expect 1 message Bomb activated!; expect 99 cell 3 9 bomb"));
}

#[test]
fn column_0_is_drawn_inside_the_board() {
    let lines = format!("{TOUCHES_A_STATLESS_BOMB}; put 15 3 solid");
    assert_eq!(shown(&run(&lines, 0), 15, 3), (219, 14));
    assert_eq!(shown(&run(&lines, 1), 15, 3), (32, 0));
}

#[test]
fn drawing_recolours_a_star() {
    claims(
        "put 20 12 bomb p1 2; put 28 12 star cycle 0 color green
         expect 0 cell 28 12 star color cyan; expect 1 cell 28 12 star color red",
    );
}

#[test]
fn duplicator_touches_for_the_player() {
    claims(
        "put 2 3 player; put 3 3 duplicator step east p1 5 cycle 1; put 4 3 gem
         expect 1 counter gems 1; expect 1 count gem 0",
    );
}

#[test]
fn clone_moves_the_real_player() {
    claims(
        "put 2 3 player; put 9 9 player clone on; input 1 right
         expect 1 cell 10 9 player clone off; expect 1 cell 9 9 player clone on",
    );
}

#[test]
fn removing_itself_skips_the_next_stat() {
    claims(
        "put 3 3 star p2 1; put 3 5 bullet step east
         expect 1 cell 3 5 bullet; expect 2 cell 4 5 bullet",
    );
}

#[test]
fn boulder_wipes_out_a_fake() {
    claims("put 2 3 player; put 3 3 boulder; put 4 3 fake; input 1 right; expect 9 count fake 0");
}

#[test]
fn full_list_overwrites_the_last_stat() {
    claims(
        "rect 0 10 50 3 object; put 2 3 player; set ammo 1; input 1 shift up
         expect 1 count bullet 0; expect 1 counter ammo 0
         expect 1 cell 49 12 object p1 0 p2 100 step north",
    );
}

#[test]
fn energized_player_scores_the_wrong_stat() {
    claims(
        "set energizer-ticks 9; put 2 3 player; put 3 3 bear cycle 1; put 9 9 segment cycle 0
         expect 1 count bear 0; expect 1 counter score 3",
    );
}

#[test]
fn black_key_is_256_gems() {
    claims(
        "set gems 3; put 2 3 player; put 3 3 key color black; put 4 3 door color black
         input 1 right; expect 1 counter gems 259; expect 2 counter gems 3; expect 2 count door 0",
    );
}

#[test]
fn vertical_ray_always_moves_the_player_east() {
    claims(
        "put 5 2 blinkwall step south p1 0; put 5 4 player; put 6 4 solid
         expect 1 cell 6 4 player under solid; expect 1 counter health 90",
    );
}

#[test]
fn dead_object_walks_its_heir() {
    claims(
        "put 3 3 object cycle 1 script a; put 9 9 pusher cycle 0 step east; script a; #die; end
         expect 1 cell 10 9 pusher",
    );
}

#[test]
fn statless_object_passes_events_to_slot_1() {
    claims(
        "put 2 3 player; put 3 3 object stat off; put 9 9 object cycle 1 p2 1 script a
         script a; #end; :touch; #char 3; end
         input 1 right; expect 1 cell 9 9 object p1 3",
    );
}

#[test]
fn put_misses_the_bottom_row() {
    claims(
        "put 3 23 object cycle 1 script a; script a; #put s gem; #put n gem; end
         expect 1 cell 3 22 gem; expect 1 cell 3 24 empty",
    );
}

#[test]
fn no_word_names_the_board_edge() {
    claims("put 3 3 object cycle 1 script a; script a; #put n; end; expect 1 cell 3 2 board-edge");
}

#[test]
fn last_byte_is_read_twice() {
    claims(r"put 3 3 object cycle 1 script a; script a; /s\; end; expect 2 message s");
}

#[test]
fn window_eats_the_key() {
    let reads = |text| format!("put 2 3 player; put 3 3 scroll script a; script a; {text}; end");
    claims(&format!("{}; input 1 right; expect 1 counter x 3", reads("One")));
    claims(&format!("{}; input 1 right; expect 1 counter x 2", reads("One; Two")));
}

#[test]
fn failed_search_stops_a_program() {
    let program = |padding: usize| {
        format!(
            "put 3 3 object cycle 1 script a; put 9 9 object script b; script b; #end; end
             script a; {}#all:next; :next; #char 3; end",
            "#lock; ".repeat(padding)
        )
    };
    claims(&format!("{}; expect 9 cell 3 3 object p1 3", program(31)));
    claims(&format!("{}; expect 9 cell 3 3 object p1 1 position -1", program(32)));
}

#[test]
fn zap_by_name_stops_at_the_first() {
    claims(
        "put 3 3 object cycle 1 script a; rect 5 5 2 1 object cycle 1 script twin
         script a; #zap twin:x; #twin:x; end
         script twin; @twin; #end; :x; #char 3; end
         expect 2 cell 5 5 object p1 1; expect 2 cell 6 5 object p1 3",
    );
}

#[test]
fn digits_do_not_end_a_label() {
    claims(
        "put 3 3 object cycle 1 script a; script a; #x; :x1; #char 3; #end; :x; #char 4; end
         expect 1 cell 3 3 object p1 3",
    );
}
