use tickscope::clip::{Format, Request, file_line};
use tickscope::link::Link;

use crate::support::{project_path, run};
use crate::{FOREST, record, up_to};

#[test]
fn alt_text_has_the_title_and_the_captions_that_are_in_the_clip() {
    let scene =
        format!("{FOREST}note 30 Too late\nnote 9 It spreads!\nnote 2 A spark\nnote 0 Gone");
    let clip = record(&scene, Request { first: Some(5), ..up_to(20) });
    assert_eq!(clip.alt, "MegaZeux animation: Fire crosses a forest. A spark. It spreads!");
    let still = record(&scene, Request { format: Format::Png, ..up_to(3) });
    assert_eq!(still.alt, "MegaZeux board: Fire crosses a forest. A spark.");
}

#[test]
fn without_captions_alt_text_says_what_changes() {
    let scene = "game megazeux\nsize 4 1\nput 0 0 boulder\nat 2 fill tree\n";
    let expected = "MegaZeux animation. Tree goes from 0 to 4. Boulder goes from 1 to 0.";
    assert_eq!(record(scene, up_to(3)).alt, expected);
}

#[test]
fn a_clip_links_to_its_first_tick() {
    let clip = record(FOREST, Request { first: Some(7), ..up_to(9) });
    assert_eq!(Link::read(&clip.fragment).unwrap(), Link::to(&run(FOREST, 7)));
}

#[test]
fn the_file_line_keeps_text_as_text() {
    assert_eq!(
        file_line(
            "a|b.gif",
            "https://w.example/~me/a b|?x=1&y#v1zA",
            "It's ''a'' ]] {{b}}\n| <i> ~~~"
        ),
        "[[File:a-b.gif|link=https://w.example/~me/a%20b%7C?x=1&y#v1zA|alt=It's '&#39;a'&#39; \
         &#93;&#93; &#123;&#123;b&#125;&#125; &#124; &#60;i&#62; ~&#126;&#126;]]"
    );
}

#[test]
fn alt_text_has_no_captions_of_a_run_that_leaves_its_authors() {
    let scene = format!("{FOREST}note 0 All will burn\nnotes-until 10");
    assert!(record(&scene, up_to(9)).alt.contains("All will burn"));
    assert!(!record(&scene, up_to(10)).alt.contains("All will burn"));
}

#[test]
fn even_a_bare_picture_says_that_the_rules_are_changed() {
    let request = Request { format: Format::Png, bare: true, ..up_to(0) };
    let own = record(FOREST, request);
    let changed = record(&format!("{FOREST}set fire-spread-chance 255"), request);
    assert!(changed.size.height > own.size.height);
    let warning = "Not the game's rules: Fire spreads (in 256) is 255 (the game has 9).";
    assert!(changed.alt.ends_with(warning), "{}", changed.alt);
}

#[test]
fn alt_text_compares_no_counts_across_boards() {
    let scene = std::fs::read_to_string(project_path("scenes/zzt/passages.scene")).unwrap();
    let lines = scene.lines().filter(|line| !line.starts_with("note"));
    let scene = Vec::from_iter(lines).join("\n");
    let arrival = (1..500).find(|&tick| run(&scene, tick).world().board_index() == 1).unwrap();
    let alt = record(&scene, up_to(arrival)).alt;
    assert!(alt.ends_with("The player goes to another board.") && !alt.contains("from"), "{alt}");
}

#[test]
fn a_gif_shows_a_window_for_long_enough_to_read_it() {
    let scene = |keys| {
        format!(
            "game zzt\nsize 9 3\nput 0 0 player\nput 1 0 scroll script note\n\
             script note\nBeware of the lions.\nThey bite.\nend\ninput 2 {keys}\ninput 3 none"
        )
    };
    let [unread, read] = ["down", "right"].map(|keys| record(&scene(keys), up_to(8)));
    assert!(read.seconds > unread.seconds + 2.0);
    assert!(read.size.width >= 8 * "Beware of the lions.".len() as i32);
    assert!(
        read.alt.contains("A window says: \"Beware of the lions. They bite.\""),
        "{}",
        read.alt
    );
}
