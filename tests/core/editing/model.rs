//! Random edits, undos, seeks and reloads, beside a plain grid that a person would keep in mind.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use tickscope::catalogue::Catalogue;
use tickscope::editor::When;
use tickscope::engine::describe;
use tickscope::games;
use tickscope::geometry::{Point, Rect, Size};
use tickscope::ruleset::{Subject, World};

use super::Desk;
use crate::support::{seeded, start};

struct Game {
    heading: &'static str,
    /// What `#` and `w` stand for, then what else is painted.
    things: &'static [&'static str],
}

const GAMES: &[Game] = &[
    Game {
        heading: "game megazeux",
        things: &["solid", "still-water", "space", "tree", "fire", "player"],
    },
    Game { heading: "game zzt", things: &["solid", "water", "empty", "lion", "shark", "player"] },
    Game {
        heading: "game spelunky",
        things: &["block", "water", "empty", "ladder", "snake", "jar", "player"],
    },
    Game {
        heading: "game sandbox\nelement sand\n  when some empty in south, swap with it\nend",
        things: &["wall", "sand", "empty"],
    },
];

/// The ways in which authors write a board. `A` and `B` are the game's first two things.
const SET_UPS: &[&str] = &[
    "board\n  #######\n  #.@.#w#\n  #...###\n  #######\nend",
    "size 7 5\nboard\n###\n#.#.w\nend\nput 5 3 B",
    "size 6 4\nfill B\nrect 1 1 3 2 A",
    "size 6 4\nput 1 1 A\nput 2 1 B",
    "board\n#####.\n#.#...\n####..\nend\nflood 1 1 B\nflood 5 0 A",
    "size 6 5\nscatter A 40",
    "board\n#.....\n......\n...w..\nend\nat 0 put 2 1 A",
];

#[derive(Clone, Debug)]
enum Action {
    Paint(When, Tool, Index),
    Resize(Size),
    Seek(u32),
    Press(&'static str),
    Caption(u32),
    Undo,
    Redo,
    Reload,
}

#[derive(Clone, Debug)]
enum Tool {
    Brush(Point),
    Rect(Rect),
    Fill(Point),
}

fn action() -> impl Strategy<Value = Action> {
    let point = || (0..7, 0..5).prop_map(|(x, y)| Point::new(x, y));
    let tool = prop_oneof![
        3 => point().prop_map(Tool::Brush),
        1 => (point(), 1..4, 1..3).prop_map(|(at, width, height)| Tool::Rect(Rect::new(at.x, at.y, width, height))),
        1 => point().prop_map(Tool::Fill),
    ];
    prop_oneof![
        10 => (select(&[When::Start, When::Start, When::Now]), tool, any::<Index>())
            .prop_map(|(when, tool, thing)| Action::Paint(when, tool, thing)),
        1 => (3..9, 3..7).prop_map(|(width, height)| Action::Resize(Size::new(width, height))),
        3 => (0..12_u32).prop_map(Action::Seek),
        1 => select(&["left", "right", "up"]).prop_map(Action::Press),
        1 => (0..3_u32).prop_map(Action::Caption),
        2 => Just(Action::Undo),
        1 => Just(Action::Redo),
        1 => Just(Action::Reload),
    ]
}

/// Element names: each cell's own, and the loose things over it, the topmost last.
#[derive(Clone, Debug, PartialEq)]
struct Board(Vec<Vec<(String, Vec<String>)>>);

impl Board {
    fn of(catalogue: &Catalogue, world: &dyn World) -> Self {
        let Size { width, height } = world.size();
        let ground =
            |x, y| world.inspect(Subject::Cell(Point::new(x, y))).unwrap().thing.element.into();
        let row = |y| (0..width).map(|x| (ground(x, y), Vec::new())).collect();
        let mut board = Self((0..height).map(row).collect());
        for thing in world.loose_things() {
            let Rect { x, y, width, height } = thing.bounds;
            let cell =
                Rect::new(x + width / 2, y + height / 2, 1, 1).to_cells(catalogue.cell).origin();
            if board.has(cell) {
                board.at(cell).1.push(catalogue.element_by_id(thing.element).unwrap().name.into());
            }
        }
        board
    }

    fn has(&self, cell: Point) -> bool {
        Size::new(self.0[0].len() as i32, self.0.len() as i32).bounds().contains(cell)
    }

    fn at(&mut self, cell: Point) -> &mut (String, Vec<String>) {
        &mut self.0[cell.y as usize][cell.x as usize]
    }

    fn cells_of(&mut self, tool: &Tool) -> Vec<Point> {
        let mut cells = match *tool {
            Tool::Brush(cell) | Tool::Fill(cell) => vec![cell],
            Tool::Rect(area) => area.points().collect(),
        };
        cells.retain(|&cell| self.has(cell));
        let mut next = 0;
        while let (Tool::Fill(_), Some(&Point { x, y })) = (tool, cells.get(next)) {
            let ground = self.at(cells[0]).0.clone();
            for side in
                [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].map(|(x, y)| Point::new(x, y))
            {
                if self.has(side) && !cells.contains(&side) && self.at(side).0 == ground {
                    cells.push(side);
                }
            }
            next += 1;
        }
        cells
    }

    /// Fails unless `after` is this board with the thing painted.
    fn check_painted(
        mut self,
        mut after: Self,
        catalogue: &Catalogue,
        tool: &Tool,
        thing: &str,
        is_timed: bool,
    ) {
        let is_loose = catalogue.element(thing).unwrap().loose;
        let cells = self.cells_of(tool);
        if thing == "player" && !cells.is_empty() {
            // What he leaves behind is the game's affair.
            for (old, new) in self.0.iter_mut().flatten().zip(after.0.iter().flatten()) {
                old.1.retain(|loose| loose != thing);
                if old.0 == thing && new.0 != thing {
                    old.0 = new.0.clone();
                }
            }
        }
        for cell in cells {
            let (ground, loose) = self.at(cell);
            if is_loose {
                // It may take the place of one of its kind.
                let made = &after.at(cell).1;
                let count = |things: &[String]| things.iter().filter(|name| *name == thing).count();
                let others = |things: &[String]| things.len() - count(things);
                assert!((count(loose).max(1)..=count(loose) + 1).contains(&count(made)));
                assert_eq!(others(made), others(loose));
                *loose = made.clone();
            } else if thing == catalogue.empty
                && matches!(tool, Tool::Brush(_))
                && !loose.is_empty()
            {
                loose.pop();
            } else if !(catalogue.name == "zzt" && is_timed && ground == "player") {
                *ground = thing.into();
                loose.retain(|_| thing != catalogue.empty);
            }
        }
        assert_eq!(after, self);
    }
}

fn start_of(desk: &Desk) -> Board {
    let scene = desk.timeline.scene();
    // Only a world that has begun shows the `at 0` lines.
    if desk.text().contains("\nat 0 ") {
        return Board::of(&scene.catalogue, start(&desk.text()).world());
    }
    Board::of(&scene.catalogue, describe(games::of(scene), scene, 0).unwrap().world())
}

fn shown(desk: &Desk) -> Board {
    Board::of(&desk.timeline.scene().catalogue, desk.world())
}

fn paint(desk: &mut Desk, when: When, tool: &Tool, name: &str) {
    let (catalogue, thing) = (desk.timeline.scene().catalogue.clone(), desk.thing(name));
    let is_timed = when == When::Now && desk.timeline.now() > 0;
    let (start, now) = (start_of(desk), shown(desk));
    let done = desk.try_edit(|editing| match *tool {
        Tool::Brush(cell) => editing.paint(when, &[cell], &thing),
        Tool::Rect(area) => editing.rect(when, area, &thing),
        Tool::Fill(cell) => editing.flood(when, cell, &thing),
    });
    if let Err(error) = done {
        assert!(
            ["outside the board", "has stopped"].iter().any(|cause| error.cause.contains(cause)),
            "{error}"
        );
        assert_eq!((start_of(desk), shown(desk)), (start, now));
    } else if is_timed {
        now.check_painted(shown(desk), &catalogue, tool, name, true);
        assert_eq!(start_of(desk), start);
    } else {
        assert_eq!(desk.timeline.now(), 0);
        start.check_painted(
            start_of(desk),
            &catalogue,
            tool,
            name,
            desk.text().contains("\nat 0 "),
        );
    }
}

fn resize(desk: &mut Desk, size: Size) {
    let (mut before, is_scattered) = (start_of(desk), desk.text().contains("scatter"));
    desk.edit(|editing| editing.resize(size));
    assert_eq!(desk.world().size(), size);
    if !is_scattered && !desk.text().contains("\nat 0 ") {
        let mut after = start_of(desk);
        for cell in size.bounds().points().filter(|&cell| before.has(cell)).collect::<Vec<_>>() {
            assert_eq!(after.at(cell), before.at(cell), "{cell:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_board_is_the_one_that_the_person_made(
        game in 0..GAMES.len(),
        set_up in select(SET_UPS),
        actions in proptest::collection::vec(action(), 1..25),
    ) {
        let Game { heading, things } = GAMES[game];
        let (wall, water) = (things[0], things[1]);
        let top = format!("# Mine\n\n{heading}\n Legend  #  {wall} # hard\nlegend w {water}\n");
        let player = if things.contains(&"player") { "@" } else { "." };
        let set_up = set_up.replace('A', wall).replace('B', water).replace('@', player);
        let mut desk = Desk::new(&format!("{top}\n{set_up}\n\nNOTE  50  Kept\n"));
        let (mut past, mut future) = (Vec::<String>::new(), Vec::<String>::new());
        for action in actions {
            let before = desk.text();
            match action {
                Action::Paint(when, ref tool, thing) => {
                    let name = *thing.get(things);
                    let tool = match *tool {
                        Tool::Rect(area) if name == "player" => Tool::Brush(area.origin()),
                        Tool::Fill(cell) if name == "player" => Tool::Brush(cell),
                        ref tool => tool.clone(),
                    };
                    paint(&mut desk, when, &tool, name);
                }
                Action::Resize(size) => resize(&mut desk, size),
                Action::Seek(tick) => desk.seek(tick),
                Action::Press(key) => desk.press(key),
                Action::Caption(tick) => {
                    desk.editing().checkpoint();
                    desk.editing().set_note(tick, "A caption").unwrap();
                }
                Action::Undo | Action::Redo => {
                    let is_undo = matches!(action, Action::Undo);
                    let (from, to) = if is_undo { (&mut past, &mut future) } else { (&mut future, &mut past) };
                    let expected = from.pop().inspect(|_| to.push(before.clone()));
                    prop_assert_eq!(if is_undo { desk.undo() } else { desk.redo() }, expected.is_some());
                    prop_assert_eq!(desk.text(), expected.unwrap_or(before.clone()));
                }
                Action::Reload => {
                    let (saved, tick) = (desk.editing().save_history(), desk.timeline.now());
                    desk = Desk::new(&before);
                    prop_assert!(desk.editing().restore_history(saved));
                    desk.seek(tick);
                }
            }
            let text = desk.text();
            if text != before && !matches!(action, Action::Undo | Action::Redo) {
                past.push(before);
                future.clear();
            }
            let kept = ["# Mine\n\n", "\n Legend  #  ", " # hard\n", "\n\nNOTE  50  Kept\n"];
            prop_assert!(kept.iter().all(|typed| text.contains(typed)), "{}", text);
            let mut replayed = start(&text);
            let _ = replayed.run_to(desk.timeline.now());
            prop_assert_eq!(desk.timeline.simulation().observe(), replayed.observe());
        }
    }
}
