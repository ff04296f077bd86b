//! Rules of the written account that no recording shows.

use tickscope::games::spelunky::causes::Feat;
use tickscope::games::spelunky::order::Kind;

use crate::support::start;
use crate::{causes, claim, room};

#[test]
fn blocks_hide_gems_at_their_styles_odds() {
    let level = start("game spelunky\nsize 200 200\nset buried-treasure on\nfill block style ice");
    let expected = 40_000.0 * 0.71 / 40.0;
    assert!((level.count("big-sapphire") as f64 / expected - 1.0).abs() < 0.12);
    assert_eq!(start("game spelunky\nfill block style ice").count("big-sapphire"), 0);
}

#[test]
fn a_crate_holds_ropes_or_bombs_most_of_the_time() {
    let opened = |seed| {
        let lines = format!("seed {seed}\nput 2 5 player\nput 2 5 crate\ninput 3 up attack");
        causes::<Feat>(&room(&lines), 3)
    };
    let finds: Vec<_> = (1..=300).flat_map(opened).collect();
    let count = |find| finds.iter().filter(|&&it| it == find).count();
    assert!((85..130).contains(&count(Feat::WasIn { holder: Kind::Crate, odds: 2 })));
    assert!((85..130).contains(&count(Feat::CameFrom(Kind::Crate))));
}

#[test]
fn a_falling_platform_pushes_the_player_down() {
    claim("put 5 0 falling-platform vy 8\nput 5 1 player\nexpect 1 some player y 42");
}

#[test]
fn a_boulder_carries_a_player_who_stands_on_it() {
    claim("put 5 5 boulder vx 3 fresh off\nput 5 3 player\nexpect 1 some player x 107");
}

#[test]
fn a_rope_that_burns_under_the_player_drops_him() {
    claim(
        "put 5 1 rope-end state flying\nat 12 put 5 3 player state climbing\nat 12 put 5 4 fire
        expect 13 counter state climbing\nexpect 70 counter state standing",
    );
}

#[test]
fn only_the_yeti_king_stays_stunned() {
    claim(
        "put 2 4 tomb-lord state stunned\nput 12 4 yeti-king state stunned
        expect 1 some tomb-lord state walk\nexpect 300 some yeti-king state stunned",
    );
}

#[test]
fn money_and_equipment_go_to_the_next_room_but_a_carried_bow_brings_no_arrows() {
    claim(
        "set has-gloves on\nput 2 5 player holding bow under exit\nput 2 5 gold-bar\ninput 3 up
        next-room\nsize 9 2
        expect 50 counter room 2\nexpect 50 counter money 500\nexpect 50 counter arrows 0
        expect 50 counter equipment gloves\nexpect 50 some bow held on",
    );
}
