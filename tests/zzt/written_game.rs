//! Where written rules meet ZZT's own: models, events, moves, boards, pictures and files.

use tickscope::geometry::Point;
use tickscope::ruleset::{Log, Subject};
use tickscope::scene::Edit;
use tickscope::text::{parse_thing, write_thing};
use tickscope::{Simulation, games};

use crate::support::{files_below, project_path, start};
use crate::{claims, run, scene};

/// As the manual of the language has it.
const KEG: &str = r#"option reach 50 from 1 to 400
    group blown empty breakable star lion gem
    element keg like boulder
      has fuse
      looks "♂" red
      looks "!" yellow if fuse at-least 2
      acts every 6
      on touch when fuse is 0, set fuse 9, say "Bomb activated!"
      when fuse is 1, turn each breakable in oval reach into empty, vanish, stop
      when fuse at-least 2, add -1 to fuse
      when fuse is 1, send bombed to each thing in oval reach,
        hurt each player in oval reach 10,
        turn each blown in oval reach into breakable color any 9 to 15
      on bombed when fuse is 0, set fuse 3
    end"#;

fn picture(lines: &str, ticks: u32) -> Vec<u8> {
    run(&format!("size 9 3; {lines}"), ticks).draw().rgba().to_vec()
}

#[test]
fn the_keg_is_lit_explodes_and_lights_its_neighbour() {
    claims(&format!(
        "{KEG}; put 18 12 player; put 19 12 keg; put 26 12 keg; put 40 12 keg; put 20 10 lion cycle 0
         put 20 14 object cycle 1 script a; script a; #end; :bombed; #give gems 1; end
         input 1 right; input 2 none
         expect 1 message Bomb activated!; expect 1 cell 20 12 keg fuse 9; expect 47 count breakable 0
         expect 48 cell 20 10 breakable; expect 48 counter health 90; expect 48 counter stats 3
         expect 48 cell 26 12 keg fuse 2; expect 49 counter gems 1; expect 54 count keg 2
         expect 60 count keg 1; expect 60 count breakable 0; expect 60 cell 40 12 keg fuse 0"
    ));
}

#[test]
fn an_element_blocks_is_pushed_or_is_walked_on_as_its_model_is() {
    for (model, x) in [
        ("", 0),
        ("like boulder", 2),
        ("like sliderew", 2),
        ("like sliderns", 0),
        ("like fake", 2),
        ("like empty", 2),
        ("like water", 0),
        ("like gem", 0),
        ("like lion", 0),
    ] {
        claims(&format!(
            "element pad {model}; end; put 0 0 player; put 1 0 pad; input 1 right; expect 2 counter x {x}
             expect 2 count pad 1; expect 2 counter health 100; expect 2 counter stats 1"
        ));
    }
    claims(
        "element pad like gem; end; put 0 0 pusher step east cycle 1; put 1 0 pad; expect 1 cell 2 0 pad",
    );
}

#[test]
fn an_element_is_shot_as_its_model_is() {
    for (model, left, beyond) in
        [("solid", 1, 1), ("breakable", 0, 1), ("lion", 0, 1), ("water", 1, 0)]
    {
        claims(&format!(
            "element pad like {model}; end; put 0 0 bullet step east; put 2 0 pad; put 4 0 gem
             expect 9 count pad {left}; expect 9 count gem {beyond}; expect 9 counter score 0"
        ));
    }
    claims(
        "element pad like ricochet; end; put 1 0 bullet step east; put 2 0 pad; expect 1 cell 0 0 bullet",
    );
}

#[test]
fn a_change_runs_before_the_games_answer_or_instead_of_it() {
    claims(
        "change gem; on touch, add 5 to ammo; end; put 0 0 player; put 1 0 gem; input 1 right
         expect 1 counter ammo 5; expect 1 counter gems 1",
    );
    claims("change gem instead; on touch, add 5 to ammo; end; put 0 0 player; put 1 0 gem; input 1 right
         expect 2 counter ammo 10; expect 2 counter gems 0");
    claims(
        "group loot gem ammo; change loot; on touch, add 1 to torches; end
         put 0 0 player; put 1 0 gem; put 2 0 ammo; input 1 right; expect 2 counter torches 2",
    );
}

#[test]
fn instead_takes_only_the_events_that_it_names() {
    claims("change lion instead; on shot, add 1 to gems; end; put 0 0 bullet step east; put 2 0 lion cycle 0
         put 2 1 player; input 5 up; expect 4 counter gems 1; expect 4 count lion 1; expect 4 count bullet 0
         expect 5 counter health 90");
}

#[test]
fn stand_is_raised_in_each_turn_of_the_player_on_it() {
    claims(
        "element lava like fake; has uses; on stand, hurt player 1, add 1 to uses; end
         put 0 0 player; put 1 0 lava; input 1 right; input 2 none; input 4 right
         expect 5 counter health 97; expect 5 cell 1 0 lava uses 3",
    );
}

#[test]
fn shot_is_raised_at_point_blank_range_too() {
    claims("set ammo 5; element pad; on shot, add 1 to score; end; put 0 0 player; put 1 0 pad; input 1 shift right
         expect 2 counter score 2");
}

#[test]
fn a_shot_is_still_answered_when_its_rule_slides_the_slots() {
    claims("change lion; on shot, hurt each bear in south 1; end; put 5 1 bear cycle 0; put 4 0 bullet step east
         put 5 0 lion cycle 0; expect 1 counter stats 1; expect 1 counter score 1");
}

#[test]
fn the_built_in_blast_raises_bombed() {
    claims("change bomb; on bombed when p1 is 0, set p1 to 3; end; put 5 5 bomb p1 2; put 9 5 bomb; put 30 5 bomb
         expect 1 cell 9 5 bomb p1 3; expect 30 count bomb 1");
    claims(
        "change gem instead; on bombed, become ammo; end; put 5 5 bomb p1 2; put 6 5 gem; expect 1 cell 6 5 ammo",
    );
}

#[test]
fn a_click_is_an_event() {
    claims(
        "element pad; on click, become gem; end; put 1 1 pad; at 2 click 1 1; expect 1 count gem 0; expect 2 count gem 1",
    );
}

#[test]
fn an_object_hears_a_sent_word_at_its_label() {
    claims("element pad; send open to each object in sides, vanish; end; put 1 1 pad; put 2 1 object cycle 1 script a
         script a; #end; :open; #die; end; expect 1 count object 1; expect 2 count object 0");
}

#[test]
fn no_rule_replaces_the_player_or_passes_the_limit_of_stats() {
    claims(
        "element pad; turn each thing in sides into lion; end; put 0 0 player; put 1 0 pad; expect 1 cell 0 0 player",
    );
    claims(
        "element pad; turn each empty in anywhere into bomb; end; put 1 1 pad; expect 1 count bomb 150",
    );
}

#[test]
fn fields_go_wherever_the_game_takes_a_thing() {
    for (mover, x, y) in [
        ("put 4 5 player; input 1 right", 6, 5),
        ("put 4 5 pusher step east", 6, 5),
        ("put 5 6 clockwise", 6, 5),
        ("put 4 5 player; put 6 5 transporter step east; input 1 right", 7, 5),
        ("put 6 5 duplicator step west p1 5 cycle 1", 7, 5),
    ] {
        let pad = "element pad like boulder; has a; end; put 5 5 pad a 7";
        claims(&format!("{pad}; {mover}; expect 1 cell {x} {y} pad a 7"));
    }
    claims("change bullet; has range; add 1 to range, vanish if range is 4; end; put 0 0 bullet step east
         expect 3 cell 3 0 bullet range 3; expect 4 count bullet 0");
    claims(
        "element mat like fake; has a; end; put 0 0 bullet step east; put 1 0 mat a 7
         expect 1 cell 1 0 bullet under mat under-a 7; expect 2 cell 1 0 mat a 7",
    );
}

#[test]
fn what_the_game_makes_starts_afresh() {
    claims(
        "change gem; has a; end; put 1 1 gem a 7; put 2 1 object cycle 1 script a
         script a; #change gem ammo; #change ammo gem; end; expect 1 cell 1 1 gem a 0",
    );
}

#[test]
fn a_thing_that_is_taken_away_uncovers_its_floor() {
    claims(
        "element pad like breakable; end; put 0 0 bullet step east; put 1 0 pad under fake; expect 1 cell 1 0 fake",
    );
}

#[test]
fn each_board_keeps_its_own_things_and_the_player_his_fields() {
    claims(
        "element pad; has a; add 1 to a; end; change player; has steps; add 1 to steps; end
         put 0 0 player; put 1 0 passage p3 1; put 5 5 pad
         next-board; size 9 9; put 1 1 passage p3 0; put 5 5 pad a 100
         input 3 right; input 5 none; input 7 left; input 8 down; input 9 none
         expect 3 cell 5 5 pad a 100; expect 6 cell 5 5 pad a 102; expect 6 cell 2 1 player steps 5
         expect 8 counter board 0; expect 8 cell 5 5 pad a 2; expect 9 cell 1 1 player steps 7",
    );
}

#[test]
fn looks_are_drawn_and_darkness_hides_them() {
    let pad = r#"element pad; has a; looks "♦" cyan; looks "■" white if a is 2; add 1 to a; end; put 1 1 pad"#;
    assert!(picture(pad, 1) == picture("put 1 1 gem", 1));
    assert!(picture(pad, 2) == picture("put 1 1 boulder", 2));
    assert!(picture(&format!("set dark on; {pad}"), 1) == picture("set dark on", 1));
    assert!(
        picture(r#"change gem; looks "■" white; end; put 1 1 gem"#, 0)
            == picture("put 1 1 boulder", 0)
    );
}

#[test]
fn putting_a_thing_back_changes_nothing() {
    let mut simulation = run(
        "element pad; has a; end; element mat like fake; has b; end; change gem; has c; move east; end
         put 1 1 pad a 1 facing east color red; put 2 1 pad under mat under-b 2; put 3 1 mat b 3
         put 4 1 mat b 4; put 4 1 lion cycle 0; put 5 1 gem c 5; put 6 1 fake; put 7 1 pad under fake",
        1,
    );
    let hash = simulation.hash();
    let mut texts = Vec::new();
    for cell in (1..8).map(|x| Point::new(x, 1)) {
        let text = write_thing(simulation.catalogue(), &simulation.world().thing_at(cell));
        simulation
            .edit(Edit::Put(cell, parse_thing(simulation.catalogue(), &text).unwrap()))
            .unwrap();
        assert_eq!(simulation.hash(), hash, "{text}");
        texts.push(text);
    }
    assert_eq!(texts[1], "pad under mat under-b 2");
    assert_eq!(texts[3], "lion cycle 0 under mat under-b 4");
}

#[test]
fn a_written_element_refuses_a_stat_and_an_id_that_it_has() {
    let refusal = |line| {
        Simulation::parse(&scene(&format!("element pad; end; {line}"))).err().unwrap().into_cause()
    };
    assert!(refusal("put 1 1 pad p1 3").contains("has no stat and so no p1"));
    assert!(refusal("put 1 1 unknown id 55").contains("written element pad"));
}

#[test]
fn why_names_the_line_and_the_game_names_the_element() {
    let mut log = Log::keeping(99, None);
    run("element pad like boulder; add 1 to score; end; put 0 0 player; put 1 0 pad; put 5 5 pad; input 1 right", 0)
        .tick_logged(&mut log)
        .unwrap();
    let events = log.into_events();
    let about = |x, y| {
        events
            .iter()
            .find(|event| event.subject == Subject::Cell(Point::new(x, y)))
            .unwrap()
            .sentence()
    };
    assert_eq!(about(2, 0), "The player pushed east, so the Pad moved east.");
    assert!(about(5, 5).to_lowercase().contains("line 3"), "{}", about(5, 5));
}

#[test]
fn an_export_holds_models_and_says_so() {
    let exported = games::files::export(&run(&format!("{KEG}; put 1 1 keg"), 0), "x.brd").unwrap();
    let notices = exported.notices.concat();
    assert!(
        notices.contains("Keg as Boulder") && notices.contains("Not the game's rules"),
        "{notices}"
    );
    assert!(exported.bytes.windows(2).any(|run| run == [1, 24]), "a run of one Boulder");
}

#[test]
fn rules_that_do_nothing_leave_every_gallery_run_as_it_is() {
    for path in files_below(&project_path("scenes/zzt"), ".scene") {
        let text = std::fs::read_to_string(&path).unwrap();
        let idle = "change thing\nwhen tick is 0, stop\non touch when tick is 0, stop\nend";
        let (mut own, mut ruled) = (start(&text), start(&format!("{text}{idle}")));
        let last = own.scene().loop_tick().unwrap().min(60);
        assert_eq!(
            (own.run_to(last), own.hash()),
            (ruled.run_to(last), ruled.hash()),
            "{}",
            path.display()
        );
    }
}
