use tickscope::editor::When::{Now, Start};
use tickscope::geometry::Point;
use tickscope::ruleset::Subject;

use super::{Desk, cell};

const WALKER: &str = "game zzt
legend O object script walker
board
@.O...
......
end
script walker
  /e
  #end
end
input 8 down
input 9 none
";
const LIONS: &str =
    "game zzt\noption wits 7 from 0 to 8\nlegend L lion p1 wits\nboard\n@.LL\nend\n";

fn set_script(desk: &mut Desk, x: i32, y: i32, code: &str) {
    desk.edit(|editing| editing.set_script(Point::new(x, y), code.into()));
}

fn script_at(desk: &Desk, x: i32, y: i32) -> String {
    String::from_utf8(desk.world().inspect(cell(x, y)).unwrap().script.unwrap().code).unwrap()
}

#[test]
fn a_script_that_is_mended_in_mid_run_holds_from_the_start_and_the_keys_stay() {
    let mut desk = Desk::new(WALKER);
    desk.seek(5);
    set_script(&mut desk, 3, 0, "/s\r#end\r");
    assert_eq!(desk.text(), WALKER.replace("/e", "/s"));
    assert_eq!((desk.timeline.now(), desk.count("object")), (5, 1));
    assert!(desk.at(2, 1).starts_with("object"));
}

#[test]
fn an_eyedropped_object_paints_after_its_script_is_edited_and_its_copy_is_its_own() {
    let mut desk = Desk::new(WALKER);
    let brush = desk.editing().thing_at(Point::new(2, 0));
    set_script(&mut desk, 2, 0, "one\r");
    desk.edit(|editing| editing.paint(Start, &[Point::new(5, 1)], &brush));
    assert_eq!(script_at(&desk, 5, 1), "one\r");
    set_script(&mut desk, 5, 1, "two\r");
    assert_eq!([script_at(&desk, 2, 0), script_at(&desk, 5, 1)], ["one\r", "two\r"]);
}

#[test]
fn a_new_object_gets_a_script_whenever_it_was_painted() {
    for (when, tick) in [(Start, 0), (Now, 4)] {
        let mut desk = Desk::new(WALKER);
        desk.seek(tick);
        desk.paint(when, 5, 1, "object");
        desk.seek(6);
        set_script(&mut desk, 5, 1, "#end\r");
        desk.seek(tick);
        assert_eq!(script_at(&desk, 5, 1), "#end\r");
    }
}

#[test]
fn each_scroll_has_its_own_text() {
    let mut desk = Desk::new("game megazeux\nlegend S scroll\nboard\n@SS\nend\n");
    set_script(&mut desk, 1, 0, "First\r");
    set_script(&mut desk, 2, 0, "Second\r");
    set_script(&mut desk, 1, 0, "Again\r");
    assert_eq!([script_at(&desk, 1, 0), script_at(&desk, 2, 0)], ["Again\r", "Second\r"]);
    assert_eq!(desk.text().matches("\nscroll ").count(), 2);
}

#[test]
fn a_snakes_fields_can_be_changed() {
    let scene =
        "game spelunky\nlegend # block\nlegend s snake timer 900\nboard\n#@..s#\n######\nend\n";
    for (when, tick) in [(Start, 0), (Start, 3), (Now, 3)] {
        let mut desk = Desk::new(scene);
        desk.seek(tick);
        let snake = Subject::Thing(desk.world().loose_things()[0].id);
        let outcome = desk.edit(|editing| editing.set_field(when, snake, "hp", "5"));
        assert!(desk.inspect(outcome.subject.unwrap()).contains(" hp 5"));
        assert_eq!(desk.count("snake"), 1);
        assert_eq!(desk.text() == scene.replace("900", "900 hp 5"), when == Start);
    }
}

#[test]
fn a_field_overrules_another_name_for_the_same_bits() {
    let mut desk = Desk::new("game megazeux\nput 0 0 fire stage 2 color red\n");
    desk.edit(|editing| editing.set_field(Start, cell(0, 0), "param", "4"));
    assert_eq!(desk.text(), "game megazeux\nput 0 0 fire color red param 4\n");
}

#[test]
fn an_option_stays_in_the_eyedropper_and_in_a_thing_whose_other_field_changes() {
    let mut desk = Desk::new(LIONS);
    let brush = desk.editing().thing_at(Point::new(2, 0));
    desk.edit(|editing| editing.paint(Start, &[Point::new(1, 0)], &brush));
    assert_eq!(desk.text(), LIONS.replace("@.", "@L"));
    desk.edit(|editing| editing.set_field(Start, cell(3, 0), "cycle", "5"));
    desk.set("wits", "2");
    assert_eq!([desk.at(2, 0), desk.at(3, 0)], ["lion p1 2", "lion p1 2 cycle 5"]);
}

#[test]
fn a_field_becomes_a_slider() {
    let mut desk = Desk::new("game zzt\nlegend L lion p1 6  # both\nboard\n@.LL\nend\n");
    desk.edit(|editing| editing.add_slider(cell(2, 0), "p1"));
    let text = desk.text();
    assert!(text.starts_with("game zzt\noption intelligence 6 from 0 to "), "{text}");
    assert!(
        text.contains("lion p1 intelligence  # both\n") && text.ends_with("toggles intelligence\n")
    );
    desk.set("intelligence", "1");
    assert_eq!(desk.at(3, 0), "lion p1 1");
}

#[test]
fn a_new_slider_reaches_about_twice_its_value() {
    for (value, range) in [(0, "0 to 10"), (4, "0 to 10"), (30, "0 to 60"), (200, "0 to 255")] {
        let mut desk = Desk::new(&format!("game zzt\nput 2 0 lion p1 {value}\n"));
        desk.edit(|editing| editing.add_slider(cell(2, 0), "p1"));
        assert!(desk.text().contains(&format!(" {value} from {range}\n")), "{}", desk.text());
    }
}

#[test]
fn a_scene_names_the_elements_that_it_puts_and_not_those_in_its_prose() {
    let text =
        "game megazeux\ntitle No goblin\nlegend T Tree\nat 9 put 0 0 fire under ice\nbrush bear";
    let names = tickscope::editor::named_elements(&tickscope::games::parse(text).unwrap());
    assert_eq!(names.join(" "), "tree ice fire bear");
}
