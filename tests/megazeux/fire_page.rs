//! The wiki's Fire page, sentence by sentence.

use tickscope::games::megazeux::GAME;

use crate::{cell, check, first_cell_pixels, run};

const ALL_RULES: [&str; 3] = ["documented", "2.93", "dos"];
const FUELS: [&str; 4] = ["space", "fakes", "trees", "brown"];
const FAKES: [&str; 7] = ["fake", "carpet", "floor", "tiles", "custom-floor", "web", "thick-web"];
const FIRE: u8 = 63;

/// Whether a thing catches from a Fire that is sure to spread, with only these fuels burning.
fn catches(rules: &str, burning: &[&str], thing: &str) -> bool {
    let set = FUELS.map(|fuel| format!("set fire-burns-{fuel} {}", burning.contains(&fuel)));
    let lines = format!(
        "size 2 1; set fire-rules {rules}; set fire-spread-chance 256; {}
         put 0 0 fire; put 1 0 {thing}",
        set.join(";")
    );
    cell(&run(&lines, 1), 1, 0) == [FIRE, 0, 0]
}

#[test]
fn fire_is_id_63_and_is_placed_in_c0c_with_param_0() {
    assert_eq!(cell(&run("size 1 1; put 0 0 fire", 0), 0, 0), [FIRE, 0x0c, 0]);
}

#[test]
fn standing_on_fire_costs_5_with_sound_43_and_a_message() {
    for (rules, message) in [("documented", "Ough!"), ("2.93", "Ouch!"), ("dos", "Ouch!")] {
        check(&format!(
            "size 1 1; set fire-rules {rules}; put 0 0 player under fire
             expect 1 counter health 95; expect 1 sound 43; expect 1 message {message}
             expect 3 counter health 85"
        ));
    }
}

#[test]
fn the_damage_comes_when_a_cycle_starts_and_not_on_arrival() {
    check(
        "set fire-rules documented; legend ^ fire; board; @^; end; input 1 right
         expect 1 cell 1 0 player under fire; expect 1 counter health 100
         expect 2 counter health 95",
    );
}

#[test]
fn the_damage_is_look_entry_390() {
    check("size 1 1; look 390 17; put 0 0 player under fire; expect 1 counter health 83");
}

#[test]
fn firewalker_prevents_the_damage() {
    check(
        "size 1 1; set firewalker 10; put 0 0 player under fire
         expect 9 counter health 100; expect 9 message; expect 10 counter health 95",
    );
}

#[test]
fn a_spread_lights_all_four_neighbours_and_leaves_floor_of_colour_8() {
    check(
        "size 3 3; set fire-rules documented; set fire-spread-chance 256; fill tree; put 1 1 fire
         expect 1 cell 1 1 floor color 8; expect 1 count fire 4; expect 1 count tree 4
         expect 1 cell 1 0 fire; expect 1 cell 0 1 fire
         expect 1 cell 2 1 fire; expect 1 cell 1 2 fire",
    );
}

#[test]
fn fire_that_burns_forever_spreads_and_stays() {
    for rules in ALL_RULES {
        check(&format!(
            "size 5 1; set fire-rules {rules}; set fire-burns-forever on; set fire-burns-fakes off
             fill tree; put 0 0 fire; expect 5000 count fire 5"
        ));
    }
}

/// Whether a thing that starts west of a Fire ever stands on it.
fn crosses(thing: &str) -> bool {
    let lines = format!(
        "size 4 1; set fire-spread-chance 0; put 0 0 {thing}; put 1 0 fire; put 3 0 player"
    );
    let mut simulation = run(&lines, 0);
    (0..200).any(|_| {
        simulation.tick().unwrap();
        cell(&simulation, 1, 0)[0] != FIRE
    })
}

#[test]
fn fire_bars_most_enemies() {
    for enemy in [
        "snake",
        "thief",
        "slime",
        "runner direction east",
        "fish",
        "shark weapon nothing",
        "spider terrain anywhere",
        "goblin",
        "tiger weapon nothing",
        "bear",
        "bear-cub",
    ] {
        assert!(!crosses(enemy), "{enemy}");
    }
}

#[test]
fn projectiles_eyes_ghosts_and_dragons_cross_fire() {
    for mover in [
        "eye",
        "ghost",
        "dragon moves on rate 0",
        "seeker",
        "bullet direction east",
        "missile direction east",
        "shooting-fire direction east",
    ] {
        assert!(crosses(mover), "{mover}");
    }
}

#[test]
fn water_and_lava_put_fire_out_at_once() {
    for liquid in ["still-water", "n-water", "s-water", "e-water", "w-water", "lava"] {
        check(&format!("size 1 1; put 0 0 fire under {liquid}; expect 1 cell 0 0 {liquid}"));
    }
}

#[test]
fn ice_puts_fire_out_and_becomes_still_water() {
    check("size 1 1; put 0 0 fire under ice; expect 1 cell 0 0 still-water color 25");
}

#[test]
fn goop_does_not_put_fire_out() {
    check("size 1 1; set fire-burns-forever on; put 0 0 fire under goop; expect 500 count fire 1");
}

#[test]
fn fire_is_put_out_at_any_stage() {
    for stage in [0, 3, 5, 6, 255] {
        check(&format!("size 1 1; put 0 0 fire stage {stage} under lava; expect 1 count fire 0"));
    }
}

#[test]
fn the_whole_param_is_the_stage_which_goes_from_5_to_0() {
    check(
        "size 1 1; set fire-pause-chance 0; set fire-spread-chance 0; put 0 0 fire param 3
         expect 0 cell 0 0 fire stage 3; expect 2 cell 0 0 fire param 5
         expect 3 cell 0 0 fire stage 0",
    );
}

#[test]
fn each_setting_burns_its_own_things_in_any_colour() {
    let classes = [("space", &["space"][..]), ("fakes", &FAKES), ("trees", &["tree"])];
    for rules in ALL_RULES {
        for (own, things) in classes {
            for (thing, color) in things.iter().flat_map(|thing| [(thing, "c0a"), (thing, "c4e")]) {
                for fuel in FUELS {
                    let caught = catches(rules, &[fuel], &format!("{thing} color {color}"));
                    assert_eq!(caught, fuel == own, "{rules}: {thing} with {fuel}");
                }
            }
        }
    }
}

#[test]
fn every_brown_id_burns_but_six() {
    let spared = ["player", "robot", "pushable-robot", "scroll", "sign", "sensor"];
    for rules in ["documented", "2.93"] {
        for element in GAME.elements.iter() {
            let caught = catches(rules, &["brown"], &format!("{} color c06", element.name));
            assert_eq!(
                caught,
                !spared.contains(&element.name.as_str()),
                "{rules}: {}",
                element.name
            );
        }
    }
}

#[test]
fn brown_means_c06_and_needs_its_setting() {
    assert!(!catches("2.93", &["brown"], "normal color c16"));
    assert!(!catches("2.93", &["brown"], "normal color c60"));
    assert!(!catches("2.93", &["space", "fakes", "trees"], "normal color c06"));
}

#[test]
fn dos_asks_only_the_first_setting() {
    let fakes = FAKES.map(|fake| (fake, "fakes", "brown"));
    for (thing, asked, ignored) in
        [("space", "space", "brown"), ("tree", "brown", "trees")].iter().chain(&fakes)
    {
        let thing = format!("{thing} color c06");
        assert!(catches("dos", &[asked], &thing), "{thing}");
        assert!(!catches("dos", &[ignored], &thing), "{thing}");
        assert!(catches("2.93", &[ignored], &thing), "{thing}");
        assert!(catches("documented", &[ignored], &thing), "{thing}");
    }
}

#[test]
fn in_dos_brown_stops_at_id_120() {
    assert!(catches("dos", &["brown"], "unused-120 color c06"));
    assert!(!catches("dos", &["brown"], "unused-121 color c06"));
}

#[test]
fn glyph_and_colour_are_entries_266_and_272_plus_the_stage() {
    let picture = |lines: &str| first_cell_pixels(&mut run(&format!("size 1 1; {lines}"), 0));
    // The last two reach the colours, Life's glyphs and colours, and the Mine's glyph.
    let looks = [
        (0, 177, 4),
        (1, 178, 6),
        (2, 178, 12),
        (3, 178, 14),
        (4, 177, 12),
        (5, 176, 6),
        (6, 4, 155),
        (16, 15, 143),
    ];
    for (stage, glyph, color) in looks {
        let fire = picture(&format!("put 0 0 fire stage {stage}"));
        assert_eq!(fire, picture(&format!("put 0 0 text glyph {glyph} color {color}")), "{stage}");
    }
    assert_eq!(
        picture("look 268 65; look 274 30; put 0 0 fire stage 2"),
        picture("put 0 0 text glyph 65 color 30")
    );
}

#[test]
fn high_stages_count_on_to_255() {
    check(
        "size 1 1; set fire-pause-chance 0; set fire-burns-forever on; put 0 0 fire stage 6
         expect 1 some fire stage 7; expect 249 some fire stage 255; expect 250 some fire stage 0
         expect 256 some fire stage 0",
    );
}

#[test]
fn spreading_fire_hurts_a_neighbouring_player() {
    let beside = "set fire-spread-chance 256; legend ^ fire; board; ^@; end";
    for rules in ["2.93", "dos"] {
        check(&format!(
            "{beside}; set fire-rules {rules}; expect 1 counter health 95; expect 1 sound 21"
        ));
    }
    check(&format!("{beside}; set fire-rules documented; expect 1 counter health 100"));
    check(&format!("{beside}; set firewalker 5; expect 1 counter health 100"));
}
