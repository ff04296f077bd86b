//! From a world to a scene: of all its boards, or of one.

use super::header::Version;
use super::kept::{Keepsakes, Kept};
use super::looks::{crop, describe_overlay};
use super::programs::{Programs, Taking};
use super::properties::board::EXITS;
use super::repair::{Loaded, PLAYER, has};
use super::{Board, Cell, Destination, NO_BOARD, SCREEN, Slot, World};
use crate::formats::builder::SceneBuilder;
use crate::formats::notices::counted;
use crate::formats::{Choice, Result, Source};
use crate::games::megazeux::{GAME, Id, Trait, settings, thing_of};
use crate::geometry::{Point, Rect};
use crate::scene::Directive;
use crate::screen::cp437;
use crate::text;

struct Import<'a> {
    world: &'a World,
    scene: SceneBuilder,
    programs: Programs,
    /// The one board that is taken, by its index, and which of its cells. Otherwise all are.
    part: Option<(usize, Rect)>,
    /// Whether the scene needs Robotic. One that does not stays within MegaZeux's small build.
    is_scripted: bool,
}

impl Source for World {
    fn describe(&self, choice: &Choice, area: Rect) -> Result<SceneBuilder> {
        let slot = self.boards().nth(choice.board).expect("a board that was listed");
        let board = slot.board.as_ref().map_err(Clone::clone)?;
        let is_whole = self.version.is_some() && !choice.alone && area == board.size.bounds();
        let [own, worlds] = [&slot.title, &self.title].map(|title| cp437::decode(title));
        let titles = if is_whole { [&*worlds, &own] } else { [&*own, &worlds] };
        let mut import = Import {
            world: self,
            scene: SceneBuilder::new(&GAME, &[titles[0], titles[1], &self.file_name]),
            programs: Programs::new(self.version.unwrap_or(Version::V293)),
            part: (!is_whole).then_some((choice.board, area)),
            is_scripted: is_whole,
        };
        if is_whole {
            import.describe_all(choice.board)?;
        } else {
            import.describe_one(slot, board, choice.board, area)?;
        }
        import.describe_rest(choice.plain)?;
        Ok(import.scene)
    }
}

impl Import<'_> {
    fn describe_all(&mut self, start: usize) -> Result<()> {
        let world = self.world;
        self.describe_rules();
        let first = world.first_board();
        // Board 0 is only ever seen as the title screen, unless a game starts there.
        let is_title_screen = start == 0 && first != 0;
        self.scene.set("first-board", if is_title_screen { first } else { start } as i32);
        self.scene.set("title-screen", is_title_screen.into());

        let stand_in = Board::blank();
        for (index, slot) in world.boards().enumerate() {
            let board = slot.board.as_ref().unwrap_or(&stand_in);
            if index > 0 {
                self.scene.next_board();
            }
            self.describe_board(
                slot,
                board,
                &world.load(index, board),
                board.size.bounds(),
                index,
            )?;
        }
        let corrupt = world.boards().filter(|slot| slot.board.is_err()).count();
        if corrupt > 0 {
            let (one, several) =
                ("board that cannot be opened is", "boards that cannot be opened are");
            self.scene.notice(format!("{} blank in the scene.", counted(corrupt, one, several)));
        }
        Ok(())
    }

    fn describe_one(&mut self, slot: &Slot, board: &Board, index: usize, area: Rect) -> Result<()> {
        let mut loaded = self.world.load(index, board);
        loaded.cells = crop(&loaded.cells, board.size.width, area);
        let is_cropped = area != board.size.bounds();
        let cells = is_cropped.then_some(&loaded.cells[..]);
        let is_own_file = self.world.version.is_none() && !is_cropped;
        self.is_scripted = self.world.global_robot.is_scripted()
            || (is_own_file && board.has_more_than_a_plain_scene())
            || Taking { cells, is_scripted: true, board: None }.finds_script_in(&loaded.records);
        self.describe_rules();
        self.describe_board(slot, board, &loaded, area, index)?;

        let leads_away = |board: u8| self.number_in_scene(board).is_none();
        let is_entrance = |[top, _]: &&Cell| has(Trait::Entrance, *top);
        let exits = board.exits.iter().filter(|&&exit| exit != NO_BOARD && leads_away(exit));
        self.scene.notice_of_dead_ends(&[
            (loaded.cells.iter().filter(is_entrance).count(), "entrance", "entrances"),
            (exits.count(), "edge", "edges"),
        ]);
        if self.is_scripted && area.origin() != Point::default() {
            self.scene.notice("Programs still count cells from the corner of the whole board.");
        }
        Ok(())
    }

    /// Of the board that the file calls so, if the scene has it.
    fn number_in_scene(&self, stored: u8) -> Option<i32> {
        let index = Some(self.world.renumbered(stored)).filter(|&index| index != NO_BOARD)?;
        match self.part {
            None => Some(index.into()),
            Some((taken, _)) => {
                (self.world.version.is_some() && taken == usize::from(index)).then_some(0)
            }
        }
    }

    fn describe_rules(&mut self) {
        let world = self.world;
        let Some(version) = world.version else { return };
        self.scene.choose("world-version", settings::Version::of_number(version.0).name());
        self.set_all(&world.settings);
        if self.is_scripted {
            self.set_all(&world.scripted_settings);
        }
        self.describe_destination(
            world.after_death,
            ["on-death", "death-board", "death-x", "death-y"],
            "In the world, a death moves the player elsewhere; here it restarts the board.",
        );
        self.describe_destination(
            world.after_game_over,
            ["on-game-over", "game-over-board", "game-over-x", "game-over-y"],
            "In the world, a game over moves the player elsewhere; here it ends the game.",
        );
    }

    fn describe_destination(
        &mut self,
        destination: Option<Destination>,
        [rule, board_name, x, y]: [&str; 4],
        notice: &str,
    ) {
        let exists = |it: &Destination| self.world.renumbered(it.board) != NO_BOARD;
        let Some(Destination { board, cell }) = destination.filter(exists) else { return };
        let corner = match (self.number_in_scene(board), self.part) {
            (Some(board), None) => {
                self.scene.set(board_name, board);
                Point::default()
            }
            (Some(_), Some((_, area))) if area.contains(cell) => area.origin(),
            _ => return self.scene.notice(notice),
        };
        self.scene.choose(rule, "move");
        self.scene.set(x, cell.x - corner.x);
        self.scene.set(y, cell.y - corner.y);
    }

    /// The cells are those of the area.
    fn describe_board(
        &mut self,
        slot: &Slot,
        board: &Board,
        Loaded { cells, records }: &Loaded,
        area: Rect,
        index: usize,
    ) -> Result<()> {
        let (is_scripted, is_cropped) = (self.is_scripted, area != board.size.bounds());
        if is_scripted && (self.part.is_none() || !slot.title.is_empty()) {
            self.scene.line(Directive::new("board-title").with("title", &slot.title[..]));
        }
        self.set_all(&board.settings);
        self.describe_viewport(board, area);
        if is_scripted {
            self.set_all(&board.scripted_settings);
            board.lines.iter().for_each(|line| self.scene.line(line.clone()));
            for ((_, name), &exit) in EXITS.iter().zip(&board.exits) {
                // A board file's exits lead nowhere, but an export wants them.
                let is_foreign = self.world.version.is_none() && (1..NO_BOARD).contains(&exit);
                let exit = self.number_in_scene(exit).or(is_foreign.then_some(exit.into()));
                if let Some(exit) = exit.filter(|_| !is_cropped) {
                    self.scene.set(name, exit);
                }
            }
        }
        if is_scripted && !is_cropped {
            board.kept.describe(&mut self.scene);
        }
        describe_cells(&mut self.scene, cells, area)?;
        let taking = Taking {
            cells: (is_cropped || !is_scripted).then_some(cells),
            is_scripted,
            board: self.part.is_none().then_some(index),
        };
        self.programs.describe(&mut self.scene, records, &taking)?;
        if let Some(overlay) = &board.overlay {
            describe_overlay(&mut self.scene, overlay, board.size.width, area, is_scripted)?;
        }
        board.notices.iter().for_each(|&notice| self.scene.notice(notice));
        Ok(())
    }

    fn describe_viewport(&mut self, board: &Board, area: Rect) {
        let Rect { x, y, width, height } = board.viewport;
        for (place, at, size, shown, all) in [
            ("viewport-x", x, "viewport-width", width, area.width),
            ("viewport-y", y, "viewport-height", height, area.height),
        ] {
            if (1..all).contains(&shown) {
                self.scene.set(size, shown);
            }
            if self.is_scripted {
                self.scene.set(place, at);
            }
        }
    }

    /// What belongs to no board, and is long.
    fn describe_rest(&mut self, is_plain: bool) -> Result<()> {
        let (world, scene) = (self.world, &mut self.scene);
        if world.global_robot.is_scripted() {
            let line = Directive::new("global-robot").with("glyph", world.global_robot.glyph);
            self.programs.describe_robot(scene, line, &world.global_robot)?;
        }
        if self.is_scripted {
            world.describe_vlayer(scene)?;
        }
        if self.part.is_none() {
            world.kept.describe(scene);
            let (title, mut exact) = (cp437::decode(&world.title), Keepsakes::default());
            if text::tidy(&title) != title {
                exact.keep(Kept::Title, &world.title);
            }
            if text::tidy(&title).is_empty() {
                exact.keep(Kept::Untitled, scene.title().as_bytes());
            }
            exact.describe(scene);
        }
        world.describe_look(scene);
        if !is_plain {
            world.describe_face(scene, self.is_scripted);
        }

        self.programs.give_notices(scene);
        if world.kept.number(Kept::SuperMode) != 0 {
            scene.notice("The world uses Super MZX mode; it is shown in the normal mode.");
        }
        Ok(())
    }

    fn set_all(&mut self, settings: &[(&str, i32)]) {
        settings.iter().for_each(|&(name, number)| self.scene.set(name, number));
    }
}

fn describe_cells(scene: &mut SceneBuilder, cells: &[Cell], area: Rect) -> Result<()> {
    let is_player = |[[id, ..], _]: &Cell| *id == Id::PLAYER.0;
    let first_player = cells.iter().position(is_player);
    // One number is much quicker to compare than seven.
    let key_at = |Point { x, y }| {
        let place = (y * area.width + x) as usize;
        let is_duplicate = is_player(&cells[place]) && Some(place) != first_player;
        let [[a, b, c], [d, e, f]] = cells[place];
        u64::from_be_bytes([0, a, b, c, d, e, f, is_duplicate.into()])
    };
    scene.board(area.size(), key_at, |key| {
        let [_, a, b, c, d, e, f, is_duplicate] = key.to_be_bytes();
        let thing = thing_of([a, b, c], [d, e, f]).expect("loading leaves no ID above 127");
        if is_duplicate == 0 { thing } else { thing.with("duplicate", true) }
    })
}

impl Board {
    /// Whether an export would lose something unless the scene had Robotic's lines.
    fn has_more_than_a_plain_scene(&self) -> bool {
        let Rect { x, y, width, height } = self.viewport;
        let (width, height) = (width.min(self.size.width), height.min(self.size.height));
        let middle = ((SCREEN.width - width) / 2, (SCREEN.height - height) / 2);
        let is_placed = self.viewport.width <= self.size.width && width > 0 && (x, y) != middle;
        is_placed
            || !self.kept.is_empty()
            || self.exits.iter().any(|&exit| exit != NO_BOARD)
            || self.overlay.as_ref().is_some_and(|(mode, _)| mode % 4 == 3)
            || self.scripted_settings.contains(&("reset-on-entry", 1))
    }

    /// In place of one that cannot be read.
    fn blank() -> Self {
        let mut cells = vec![[super::repair::BLANK; 2]; SCREEN.area() as usize];
        cells[0][0] = PLAYER;
        Self { size: SCREEN, planes: Self::planes_of(&cells), ..Self::default() }
    }
}
