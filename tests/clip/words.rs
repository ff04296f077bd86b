use tickscope::clip::{Format, Request, file_line};
use tickscope::link::Link;

use crate::support::run;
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
