//! Looks, colours and sprites.

use std::collections::BTreeSet;

use tickscope::Simulation;
use tickscope::geometry::Point;

use crate::{after, sandbox};

fn picture(mut simulation: Simulation) -> Vec<u8> {
    simulation.draw().rgba().to_vec()
}

fn look(lines: &str) -> Vec<u8> {
    picture(sandbox(&format!("element a\nhas p\n{lines}\nend\nput 0 0 a p 47"), "."))
}

#[test]
fn the_last_look_that_holds_is_drawn_or_else_the_initial() {
    assert_eq!(
        look("looks \"x\" red\nlooks \"y\" blue if p is 47\nlooks \"z\" red if p is 1"),
        look("looks \"y\" blue")
    );
    assert_eq!(look("looks \"z\" red if p is 1"), look("looks \"a\" white"));
    assert_eq!(look("looks p red"), look("looks \"7\" red"));
    assert_eq!(look("looks \"x\" red\nend\nchange a\nlooks 1 green"), look("looks \"☺\" green"));
    assert_ne!(look("looks \"x\" red"), look("looks \"x\" blue"));
}

#[test]
fn any_rgb_colour_can_be_named() {
    let pixels = look("looks \"x\" #ff8001-on-#020304 # orange");
    let colors: BTreeSet<&[u8]> = pixels.chunks(4).collect();
    assert_eq!(colors, BTreeSet::from([&[2, 3, 4, 255][..], &[255, 128, 1, 255]]));
}

#[test]
fn a_sprite_fills_its_cell_over_what_lies_beneath() {
    let rules = "sprite s\ncolor r #c80000\nrr\nx.\nend\nelement a\nlooks s #0000c8\nend\n\
        element g like empty\nlooks \" \" black-on-#00c800\nend\nput 0 0 a under g";
    let simulation = sandbox(rules, ".");
    assert_eq!(simulation.world().cell_color(Point::new(0, 0)), [200, 0, 0]);
    let pixels = picture(simulation);
    let at = |x: usize, y: usize| &pixels[(y * 16 + x) * 4..][..3];
    assert_eq!([at(15, 7), at(7, 8), at(8, 8)], [[200, 0, 0], [0, 0, 200], [0, 200, 0]]);
}

#[test]
fn a_picture_that_is_kept_up_to_date_is_the_same_as_a_new_one() {
    let (rules, rows) =
        ("element a\nhas p\nlooks p red\nadd 1 to p, move east\nend", "a..a.. #a...#");
    let mut simulation = sandbox(rules, rows);
    for tick in 1..5 {
        simulation.draw();
        simulation.tick().unwrap();
        assert_eq!(simulation.draw().rgba(), picture(after(tick, rules, rows)));
    }
}
