use std::collections::BTreeSet;
use std::path::PathBuf;

use tickscope::games::parse;
use tickscope::scene::{Scene, Statement};
use tickscope::text::print;

use crate::support::{assert_claims, files_below, project_path, run};

fn gallery() -> Vec<(PathBuf, Scene)> {
    let paths = files_below(&project_path("scenes"), ".scene");
    assert!(!paths.is_empty());
    let read = |path: PathBuf| {
        let scene = parse(&std::fs::read_to_string(&path).unwrap());
        (path.clone(), scene.unwrap_or_else(|error| panic!("{}: {error}", path.display())))
    };
    paths.into_iter().map(read).collect()
}

#[test]
fn every_gallery_scene_meets_its_claims() {
    for (_, scene) in gallery() {
        assert_claims(&print(&scene));
    }
}

/// The figure is `MOST_LIGHT_CELLS`, as docs/embedding.md gives it.
#[test]
fn no_gallery_scene_is_too_heavy_for_a_pages_own_thread() {
    for (path, scene) in gallery() {
        let weight = tickscope::engine::weight(&scene).unwrap();
        assert!(weight <= 300_000, "{} weighs {weight}", path.display());
    }
}

#[test]
fn every_gallery_scene_has_a_title_a_caption_and_a_name_of_its_own() {
    let mut names = BTreeSet::new();
    for (path, scene) in gallery() {
        let has_note =
            scene.statements().any(|statement| matches!(statement, Statement::Note(0, _)));
        assert!(scene.title().is_some() && has_note, "{}", path.display());
        assert!(path.parent().unwrap().ends_with(scene.catalogue.name), "{}", path.display());
        assert!(names.insert(path.file_name().unwrap().to_owned()), "{}", path.display());
    }
}

/// A readable link holds only a scene's name. Each line has one that was released, the tick at which
/// it ended then, and its hash there. Change a hash only for a run that was wrong, in the changelog.
#[test]
fn a_released_gallery_scene_keeps_its_name_and_its_run() {
    let gallery = gallery();
    let mut changed = Vec::new();
    for line in include_str!("fixtures/released-gallery.txt").lines() {
        let [name, tick, _] = Vec::from_iter(line.split(' '))[..] else { panic!("{line}") };
        let scene = gallery.iter().find(|(path, _)| path.file_stem().unwrap() == name);
        let (_, scene) = scene.unwrap_or_else(|| panic!("{name} has left the gallery"));
        let now =
            format!("{name} {tick} {:016x}", run(&print(scene), tick.parse().unwrap()).hash());
        changed.extend((now != line).then_some(now));
    }
    assert_eq!(changed, [""; 0]);
}
