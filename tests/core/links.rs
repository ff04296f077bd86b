use tickscope::link::{Link, LinkError, Readable};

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

fn follow(query: &str) -> Result<tickscope::link::Opened, String> {
    Readable::read(query).unwrap().open(FOREST)
}

#[test]
fn a_readable_link_gives_its_seed_tick_and_settings_and_is_written_back() {
    let query = "?scene=forest&seed=7&tick=60&fire-burns-trees=off";
    let opened = follow(&format!("https://example.org/{query}&fbclid=1&utm_source=a).")).unwrap();
    assert_eq!((opened.tick, opened.notice), (Some(60), None));
    let by_hand = FOREST.replace("seed 42", "seed 7").replace("trees on", "trees off");
    let by_hand = run(&by_hand, 60);
    assert_eq!(run(&opened.text, 60).hash(), by_hand.hash());
    assert_eq!(Readable::to(by_hand.scene(), 60, "forest", FOREST).unwrap().query(), query);
}

#[test]
fn a_readable_link_survives_mail_wherever_it_is_wrapped() {
    let link = "https://example.org/?scene=forest-fire&seed=42&fire-burns-trees=off";
    for inside in [" ", "%0A", "%20", "\n> ", "%0D%0A%3E%20"] {
        for place in link.find("scene").unwrap()..link.len() {
            let wrapped = format!("{}{inside}{}\">", &link[..place], &link[place..]);
            assert_eq!(Readable::read(&wrapped), Readable::read(link), "{wrapped}");
        }
    }
    assert_eq!(Readable::read(&link.replace('&', "&amp;")), Readable::read(link));
}

#[test]
fn no_readable_link_is_made_for_what_it_cannot_say() {
    for line in ["put 0 0 fire", "input 3 left", "at 5 set fire-burns-trees off", "note 0 Mine"] {
        let changed = run(&format!("{FOREST}{line}\n"), 9);
        assert_eq!(Readable::to(changed.scene(), 9, "forest", FOREST), None, "{line}");
    }
}

#[test]
fn a_wrong_parameter_is_blamed_on_the_address() {
    assert!(follow("?scene=a&sed=7").unwrap().notice.unwrap().contains("\"sed\""));
    for pair in ["seed=banana", "tick=-1", "tick=100000001", "fire-burns-trees=maybe"] {
        let error = follow(&format!("?scene=a&{pair}")).err().unwrap();
        assert!(
            error.starts_with(&format!("{pair} in the address: ")) && !error.contains("line"),
            "{error}"
        );
    }
}
