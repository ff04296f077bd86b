use tickscope::engine::Timeline;
use tickscope::lab::why::{Entry, EntryKind, Row, TickLog, Trace};
use tickscope::ruleset::{EventKind, Log, Subject};

use crate::support::start;
use crate::{FUSE, cell, gallery, timeline_at};

/// Read in the smallest slices.
fn rows(timeline: &Timeline, subject: Subject, follows_moves: bool) -> Vec<Row> {
    let mut trace = Trace::new(timeline, subject, follows_moves);
    while !trace.advance(timeline, 1, usize::MAX) {}
    assert_eq!(trace.unread(), None);
    trace.rows().to_vec()
}

/// What is not folded away.
pub fn history(timeline: &Timeline, subject: Subject) -> Vec<Entry> {
    let shown = |row| if let Row::Entry(entry) = row { Some(entry) } else { None };
    rows(timeline, subject, true).into_iter().filter_map(shown).collect()
}

pub fn tick_log(timeline: &Timeline, limit: usize, with_routine: bool) -> Vec<Entry> {
    let mut log = TickLog::new(timeline, limit, with_routine);
    std::iter::repeat_with(|| log.advance(1)).flatten().next().unwrap()
}

fn outline(entries: &[Entry]) -> Vec<(u32, EntryKind)> {
    entries.iter().map(|entry| (entry.tick, entry.kind)).collect()
}

#[test]
fn a_history_gives_the_roll_and_the_setting_that_lit_a_tree() {
    let entries = history(&timeline_at(FUSE, 3), cell(1, 0));
    let caught = entries.iter().find(|entry| entry.kind == EntryKind::Change).unwrap();
    assert_eq!(caught.tick, 3);
    assert!(caught.sentence.starts_with("The Fire to the east rolled "), "{caught:?}");
    assert!(caught.sentence.ends_with("Fire burns trees is on, so this Tree caught."));
    assert_eq!(entries.last().unwrap().sentence, "The scene starts with Tree at 1, 0.");
}

#[test]
fn what_did_not_happen_is_told_once_and_its_repeats_are_folded() {
    let timeline = timeline_at(&format!("{FUSE}set fire-burns-trees off"), 1000);
    let [Row::Entry(stood), Row::Fold(fold), Row::Entry(_)] =
        &rows(&timeline, cell(3, 0), true)[..]
    else {
        panic!("not a refusal, a fold and the start");
    };
    assert_eq!((stood.tick, stood.kind), (1000, EntryKind::Refusal));
    assert!(stood.sentence.ends_with("Fire burns trees is off, so this Tree stood."));
    assert_eq!((fold.repeats, fold.routine, fold.first_tick), (999, 0, 1));
    assert!(fold.entries.len() < 100 && fold.entries[0].tick == 999);
}

#[test]
fn edits_of_the_cell_and_of_settings_are_entries() {
    let scene = "game megazeux\nsize 4 1\nat 2 put 1 0 tree\nat 3 put 2 0 boulder
at 4 set fire-burns-trees off\nat 5 flood 0 0 crate\nat 6 rect 0 0 2 1 box\nat 7 flood 0 0 gem";
    let entries = history(&timeline_at(scene, 9), cell(1, 0));
    use EntryKind::{Edit, Setting, Start};
    assert_eq!(outline(&entries), [(7, Edit), (6, Edit), (4, Setting), (2, Edit), (0, Start)]);
    assert_eq!(entries[2].sentence, "An edit set Fire burns trees to off.");
}

const PUSH: &str = "game megazeux\nsize 400 1\nput 0 0 player\nput 1 0 boulder\ninput 1 right";

#[test]
fn a_history_follows_a_pushed_thing_back_across_snapshots() {
    let timeline = timeline_at(PUSH, 300);
    let world = timeline.simulation().world();
    let mut cells = world.size().bounds().points();
    let boulder = cells.find(|&cell| world.thing_at(cell).element == "boulder").unwrap();
    assert!(boulder.x > 200);

    let [Row::Entry(latest), Row::Fold(fold), Row::Entry(first)] =
        &rows(&timeline, Subject::Cell(boulder), true)[..]
    else {
        panic!("not a push, a fold and the start");
    };
    assert_eq!((latest.kind, latest.subject), (EntryKind::Move, Subject::Cell(boulder)));
    assert_eq!(fold.repeats, boulder.x as u64 - 2);
    assert_eq!(fold.entries[0].subject, cell(boulder.x - 1, 0));
    assert_eq!(first.sentence, "The scene starts with Boulder at 1, 0.");
}

#[test]
fn each_thing_of_a_pushed_row_or_a_turned_ring_keeps_its_own_history() {
    let legend = "game megazeux\nlegend o boulder\nlegend c crate\nlegend g gem\nlegend b box";
    let row = format!("{legend}\nboard\n@ocgb.........\nend\ninput 1 right");
    let ring = format!("{legend}\nlegend R cw-rotate\nboard\nocg\nbRb\ngco\nend");
    for (scene, tick) in [(&row, 1), (&row, 14), (&ring, 2), (&ring, 15)] {
        let (before, timeline) = (start(scene), timeline_at(scene, tick));
        let world = timeline.simulation().world();
        let mut moved = 0;
        for cell in world.size().bounds().points() {
            let first = history(&timeline, Subject::Cell(cell)).pop().unwrap();
            let Subject::Cell(origin) = first.subject else { panic!("{first:?}") };
            if world.thing_at(cell).element != "space" {
                assert_eq!(before.world().element_at(origin), world.element_at(cell), "{cell:?}");
                moved += usize::from(origin != cell);
            }
        }
        assert!(moved >= 5, "{moved} moved by tick {tick} in\n{scene}");
    }
}

#[test]
fn what_only_passed_through_a_cell_is_not_followed() {
    let entries = history(&timeline_at(PUSH, 40), cell(3, 0));
    assert!(entries.iter().all(|entry| entry.subject == cell(3, 0)));
    assert!(entries.iter().any(|entry| entry.sentence.contains("Boulder")));
    assert_eq!(entries.last().unwrap().sentence, "The scene starts with Space at 3, 0.");
}

#[test]
fn a_trace_rests_once_it_has_enough_rows_and_can_go_on() {
    let edits: String = (1..=40).map(|step| format!("at {} put 0 0 gem\n", step * 100)).collect();
    let timeline = timeline_at(&format!("game megazeux\nsize 1 1\n{edits}"), 4000);
    let mut trace = Trace::new(&timeline, cell(0, 0), true);
    assert!(trace.advance(&timeline, 1000, 3), "three rows need few ticks");
    assert!(trace.unread().is_some_and(|tick| tick > 3000));
    assert!(trace.advance(&timeline, u32::MAX, usize::MAX));
    assert_eq!(trace.rows().len(), 41);
}

/// Against one plain run with the whole log on, which must also end in the same hash.
#[test]
fn in_every_gallery_scene_a_history_has_each_event_of_its_subject() {
    for scene in gallery() {
        let timeline = timeline_at(&scene, 140);
        let mut logged = start(&scene);
        let mut events = Vec::new();
        while logged.now() < timeline.now() {
            let mut log = Log::keeping(usize::MAX, None).quoting();
            let _ = logged.tick_logged(&mut log);
            if logged.world().board_index() == timeline.simulation().world().board_index() {
                events.extend(log.into_events());
            }
        }
        assert_eq!(logged.hash(), timeline.simulation().hash(), "{scene}");

        let mut subjects = events.iter().map(|event| event.subject);
        let Some(subject) = subjects.rfind(|&subject| subject != Subject::World) else { continue };
        let leaves = |kind: EventKind| kind.origin().map(Subject::Cell) == Some(subject);
        let own = events.iter().filter(|event| event.subject == subject || leaves(event.kind));
        let told = rows(&timeline, subject, false).into_iter().map(|row| match row {
            Row::Fold(fold) => fold.repeats + fold.routine,
            Row::Entry(Entry { kind, .. }) => {
                (!matches!(kind, EntryKind::Start | EntryKind::Edit | EntryKind::Setting)).into()
            }
        });
        assert_eq!(told.sum::<u64>(), own.count() as u64, "{subject:?} in\n{scene}");
    }
}

#[test]
fn a_ticks_log_has_its_keys_then_its_events_then_its_edits() {
    let scene = "game megazeux\nsize 3 1\nput 0 0 player\nput 1 0 gem\ninput 200 right
at 200 put 2 0 tree";
    let timeline = timeline_at(scene, 200);
    let entries = tick_log(&timeline, 100, false);
    assert_eq!(entries[0].sentence, "The keys held were: right.");
    assert!(entries.iter().any(|entry| entry.kind == EntryKind::Move));
    assert_eq!(entries.last().unwrap().sentence, "An edit put Tree at 2, 0.");
    assert_eq!(tick_log(&timeline, 2, false), entries[..2]);
}

#[test]
fn a_ticks_log_leaves_routine_out_unless_asked() {
    let timeline = timeline_at(FUSE, 2);
    let is_routine = |entry: &Entry| entry.kind == EntryKind::Routine;
    let mut all = tick_log(&timeline, 100, true);
    assert!(all.iter().any(is_routine));
    all.retain(|entry| !is_routine(entry));
    assert_eq!(tick_log(&timeline, 100, false), all);
}

#[test]
fn in_every_gallery_scene_a_sound_is_logged_by_number_and_name() {
    for scene in gallery() {
        let mut timeline = timeline_at(&scene, 0);
        let is_silent = |timeline: &Timeline| timeline.simulation().world().sounds().is_empty();
        for tick in 1..100 {
            if is_silent(&timeline) {
                timeline.seek(tick, 1);
            }
        }
        let mut entries = tick_log(&timeline, 10_000, false);
        entries.retain(|entry| entry.kind == EntryKind::Sound);
        let simulation = timeline.simulation();
        assert_eq!(entries.len(), simulation.world().sounds().len(), "{scene}");
        for (Entry { sentence, .. }, &sound) in entries.iter().zip(simulation.world().sounds()) {
            let name = simulation.catalogue().sounds[usize::from(sound)];
            assert!(sentence.contains(&sound.to_string()) && sentence.contains(name), "{sentence}");
        }
    }
}
