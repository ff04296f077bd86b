//! What the gallery's scenes offer, and what their claims alone cannot show.

use tickscope::Simulation;
use tickscope::games::spelunky::GAME;
use tickscope::games::spelunky::causes::Refusal;
use tickscope::scene::Statement;

use crate::support::{files_below, project_path, start};
use crate::{causes, gallery};

#[test]
fn every_scene_offers_a_control_and_each_that_is_no_overlay_changes_its_run() {
    let mut idle = Vec::new();
    for path in files_below(&project_path("scenes/spelunky"), ".scene") {
        let text = std::fs::read_to_string(&path).unwrap();
        let plain = start(&text);
        let toggles = plain.scene().statements().flat_map(|statement| match statement {
            Statement::Toggles(names) => &names[..],
            _ => &[],
        });
        let controls: Vec<_> = toggles
            .map(|name| plain.catalogue().setting(name).unwrap())
            .filter(|setting| setting.group != tickscope::catalogue::SettingGroup::Drawing)
            .collect();
        assert!(!controls.is_empty(), "{path:?}");
        for control in controls {
            let (name, (least, most)) = (control.field.name, control.field.kind.range().unwrap());
            let with = |value| start(&format!("{text}set {name} {value}"));
            let parts = |value| runs_differ(plain.clone(), with(value));
            if !parts(least) && !parts(most) {
                idle.push((name, path.clone()));
            }
        }
    }
    assert!(idle.is_empty(), "{idle:?}");
}

fn runs_differ(mut one: Simulation, mut other: Simulation) -> bool {
    (0..=one.scene().loop_tick().unwrap()).step_by(10).any(|tick| {
        one.run_to(tick).and(other.run_to(tick)).unwrap();
        one.hash() != other.hash()
    })
}

/// A count cannot tell a thing that is spared from one that is missed.
#[test]
fn what_is_spared_is_touched() {
    let steps_touching = |scene, ticks, is_it: fn(&Refusal) -> bool| {
        causes(&gallery(scene), ticks).iter().filter(|cause| is_it(cause)).count()
    };
    assert!(
        steps_touching("fish-bone-damsel", 125, |it| matches!(it, Refusal::SparedDamsel(_))) > 0
    );
    assert!(steps_touching("fish-bone-harmless", 60, |it| *it == Refusal::HarmlessToPlayer) > 0);
    assert!(steps_touching("fish-bone-speed", 55, |it| matches!(it, Refusal::TooSlow { .. })) > 0);
    assert!(steps_touching("spelunky-yeti", 30, |it| *it == Refusal::OnlyNudged) > 0);
    let rebounds =
        |ticks| steps_touching("fish-bone-rebound", ticks, |it| *it == Refusal::HarmlessToPlayer);
    assert!(0 < rebounds(80) && rebounds(80) < rebounds(120));
    let passes = |ticks| {
        steps_touching("fish-bone-flies-on", ticks, |it| matches!(it, Refusal::FlewOn { .. }))
    };
    assert!(0 < passes(60) && passes(60) < passes(120));
}

#[test]
fn every_element_is_seen_in_some_scene() {
    let mut unseen: Vec<_> = GAME.elements.iter().map(|element| element.name).collect();
    for path in files_below(&project_path("scenes/spelunky"), ".scene") {
        let mut simulation = start(&std::fs::read_to_string(&path).unwrap());
        for tick in (0..simulation.scene().loop_tick().unwrap()).step_by(5) {
            simulation.run_to(tick).unwrap();
            unseen.retain(|name| simulation.count(name) == 0);
        }
    }
    assert!(unseen.is_empty(), "{unseen:?}");
}
