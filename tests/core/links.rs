use tickscope::link::{Link, LinkError};

use crate::FOREST;
use crate::support::{files_below, project_path, run};

fn forest_link() -> Link {
    Link::to(&run(FOREST, 30))
}

/// Never change a fixture: each stands for the links that people have already shared.
#[test]
fn links_of_every_released_format_replay_to_their_hash() {
    let fixtures = files_below(&project_path("tests/core/fixtures"), ".link");
    assert!(!fixtures.is_empty());
    for path in fixtures {
        let link = Link::read(&std::fs::read_to_string(&path).unwrap()).unwrap();
        assert_eq!(run(&link.text, link.tick).hash(), link.hash, "{}", path.display());
    }
}

#[test]
fn a_link_cut_anywhere_is_refused() {
    let fragment = forest_link().fragment();
    for length in "v1z".len()..fragment.len() {
        assert_eq!(Link::read(&fragment[..length]), Err(LinkError::Damaged(length - "v1z".len())));
    }
}

#[test]
fn a_link_with_any_character_changed_is_refused() {
    let fragment = forest_link().fragment();
    for place in "v1z".len()..fragment.len() {
        let mut changed = fragment.clone();
        changed
            .replace_range(place..=place, if &fragment[place..=place] == "A" { "B" } else { "A" });
        assert!(matches!(Link::read(&changed), Err(LinkError::Damaged(_))), "{place}");
    }
}

#[test]
fn a_link_survives_wrapping_and_punctuation() {
    let link = forest_link();
    let mut url = link.url("https://example.org/play/#old");
    assert!(url.starts_with("https://example.org/play/#v1z"));
    url.insert_str(60, "\r\n");
    assert_eq!(Link::read(&format!(" {url}).\n")), Ok(link));
}

#[test]
fn a_link_survives_mail_and_the_address_bar() {
    let link = forest_link();
    for (inside, after) in
        [(" ", "\""), ("%0A", "%3E"), ("%20", "%22"), ("\n> ", ">"), ("%0D%0A%3E%20", "”")]
    {
        let mut url = link.url("https://example.org/");
        url.insert_str(60, inside);
        url += after;
        assert!(Link::is_link(&url), "{url}");
        assert_eq!(Link::read(&url).as_ref(), Ok(&link), "{url}");
    }
    assert!(!Link::is_link("#v1z was the first try\ngame zzt\n"));
}

#[test]
fn a_link_from_a_newer_format_says_so() {
    let newer = forest_link().fragment().replacen("v1z", "v2z", 1);
    assert_eq!(Link::read(&newer), Err(LinkError::Newer(2)));
}
