//! Each statement of the wiki's Bomb page, as the original bears it out or corrects it.

use tickscope::geometry::Point;

use crate::{claims, run, shown};

/// It explodes in tick 1 and cleans up in tick 2.
const ABOUT_TO_EXPLODE: &str = "put 20 12 bomb p1 2 cycle 1";

fn blast_claims(lines: &str) {
    claims(&format!("{ABOUT_TO_EXPLODE}; {lines}"));
}

#[test]
fn its_id_is_13_its_glyph_11_and_its_cycle_6() {
    let simulation = run("put 3 3 bomb color red", 0);
    assert_eq!(simulation.world().raw_cell(Point::new(3, 3)), Some([13, 12, 0]));
    assert_eq!(shown(&simulation, 3, 3), (11, 12));
    claims("put 3 3 bomb; expect 0 cell 3 3 bomb cycle 6 p1 0");
}

#[test]
fn zzt_oop_names_it_with_a_colour() {
    claims(
        "put 3 3 object cycle 1 script a; script a; #put e purple bomb; end
         expect 1 cell 4 3 bomb color 13 cycle 6",
    );
}

#[test]
fn a_touch_lights_it_and_only_the_next_pushes_it() {
    claims(
        "put 3 3 player; put 4 3 bomb; input 2 right
         expect 2 message Bomb activated!; expect 2 cell 4 3 bomb p1 9; expect 2 cell 3 3 player
         expect 3 cell 5 3 bomb p1 9; expect 3 cell 4 3 player",
    );
}

#[test]
fn a_clone_lights_it() {
    claims("put 3 3 player clone on; put 4 3 bomb; input 3 right; expect 3 cell 4 3 bomb p1 9");
}

#[test]
fn it_counts_from_9_to_2_in_its_own_turns_then_explodes_then_cleans_up() {
    let counts = (1..=7).map(|turn| format!("expect {} cell 20 12 bomb p1 {}", 6 * turn, 9 - turn));
    claims(&format!(
        "put 20 12 bomb p1 9; {}
         expect 42 count breakable 0; expect 43 count breakable 106; expect 48 count bomb 1
         expect 49 count bomb 0; expect 49 count breakable 0",
        counts.collect::<Vec<_>>().join("; ")
    ));
}

#[test]
fn the_blast_is_15_by_9_and_is_what_a_torch_lights() {
    const DARKNESS: (u8, u8) = (176, 7);
    let blast = run(ABOUT_TO_EXPLODE, 1);
    let torch = run("put 20 12 player; set dark on; set torch-ticks 50", 0);
    let mut widths = Vec::new();
    for y in 0..24 {
        let is_hit = |&x: &i32| blast.world().element_at(Point::new(x, y)) != 0;
        let is_lit = |&x: &i32| shown(&torch, x as usize, y as usize) != DARKNESS;
        let hit: Vec<i32> = (0..60).filter(is_hit).collect();
        assert_eq!(hit, (0..60).filter(is_lit).collect::<Vec<_>>(), "row {y}");
        widths.extend((!hit.is_empty()).then_some(hit.len()));
    }
    assert_eq!(widths, [9, 11, 13, 13, 15, 13, 13, 11, 9]);
}

#[test]
fn objects_in_reach_are_sent_bombed() {
    blast_claims(
        "put 27 12 object cycle 1 script a; put 28 12 object cycle 1 script a
         script a; #end; :bombed; #char 3; end
         at 0 put 20 12 bomb p1 3 cycle 1
         expect 2 cell 27 12 object p1 3; expect 9 cell 28 12 object p1 1",
    );
}

#[test]
fn it_costs_10_health_even_when_energized() {
    blast_claims("put 21 12 player; expect 2 counter health 90");
    blast_claims("put 21 12 player; set energizer-ticks 50; expect 2 counter health 90");
    blast_claims("put 28 12 player; expect 2 counter health 100");
}

#[test]
fn it_destroys_gems_bullets_creatures_stars_and_clones() {
    for name in ["gem", "bullet", "lion", "tiger", "bear", "ruffian", "head", "segment", "star"] {
        blast_claims(&format!(
            "put 22 12 {name}; expect 1 cell 22 12 breakable; expect 1 counter score 0"
        ));
    }
    blast_claims("put 22 12 player clone on; expect 1 count player 1; expect 1 counter health 100");
}

#[test]
fn it_spares_sharks_slimes_machines_and_other_bombs() {
    for name in ["shark", "slime", "spinninggun", "pusher", "bomb"] {
        blast_claims(&format!("put 22 12 {name} cycle 0; expect 2 cell 22 12 {name}"));
    }
}

#[test]
fn empties_and_breakables_take_the_seven_named_colours() {
    let simulation = run(&format!("rect 10 5 10 15 breakable color brown; {ABOUT_TO_EXPLODE}"), 1);
    let cells = (16..25).flat_map(|x| (8..17).map(move |y| Point::new(x, y)));
    let cells = cells.filter_map(|cell| simulation.world().raw_cell(cell));
    let mut colors: Vec<u8> = cells.filter(|cell| cell[0] == 23).map(|cell| cell[1]).collect();
    assert_eq!(colors.len(), 80);
    colors.sort_unstable();
    colors.dedup();
    assert_eq!(colors, [9, 10, 11, 12, 13, 14, 15]);
}

#[test]
fn the_clean_up_takes_every_breakable_in_reach() {
    claims(&format!("fill breakable; {ABOUT_TO_EXPLODE}; expect 2 count empty 107"));
}

#[test]
fn the_blast_lingers_if_the_bomb_is_deleted() {
    blast_claims("at 1 put 20 12 empty; expect 50 count breakable 106");
}

#[test]
fn the_blast_lingers_if_it_is_changed() {
    blast_claims(
        "put 1 1 object cycle 1 script a; script a; #change breakable water; end
         expect 9 count water 106; expect 9 count bomb 0",
    );
}

#[test]
fn a_changed_reach_damage_and_fuse_are_obeyed() {
    blast_claims("set bomb-reach 2; expect 1 count breakable 2");
    blast_claims(
        "set bomb-reach 145; expect 1 cell 32 12 breakable; expect 1 cell 20 20 breakable",
    );
    blast_claims("set bomb-damage 35; put 21 12 player; expect 1 counter health 65");
    claims("set bomb-fuse 3; put 3 3 player; put 4 3 bomb; input 2 right; expect 2 some bomb p1 3");
}
