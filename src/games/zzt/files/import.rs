//! From a world to a scene that starts on one of its boards.

use super::{Slot, World, crop};
use crate::formats::builder::SceneBuilder;
use crate::formats::notices::{Tally, counted};
use crate::formats::{Choice, Result, Source};
use crate::games::zzt::GAME;
use crate::games::zzt::files::data::{
    self, BoardData, BoardInfo, Code, FULL_SIZE, Id, Pos, Stat, Tile, WorldData,
};
use crate::geometry::Rect;

impl Source for World {
    fn describe(&self, choice: &Choice, area: Rect) -> Result<SceneBuilder> {
        let slot = &self.slots[choice.board];
        let mut scene =
            SceneBuilder::new(&GAME, &[&slot.title.to_string(), &self.name.to_string()]);
        let is_cropped = area != FULL_SIZE.bounds();
        let (current_board, boards) = if choice.alone || is_cropped || self.is_lone_board {
            let mut board = slot.board.clone()?;
            if is_cropped {
                board = crop::cropped(&board, area, &mut scene);
            }
            self.isolate(&mut board, &mut scene);
            (0, vec![board])
        } else {
            (choice.board, self.all_boards(&mut scene))
        };

        let mut extended = Tally::default();
        for tile in
            boards.iter().flat_map(|board| &board.tiles).filter(|tile| tile.id >= Id::UNKNOWN)
        {
            extended.add(&format!("id {}", tile.id.0));
        }
        if let Some(list) = extended.list() {
            scene.notice(format!(
                "These elements are an extended engine's, and do nothing: {list}."
            ));
        }
        let world = WorldData { name: self.name, inventory: self.inventory, current_board, boards };
        scene.describe_with(|scene| data::describe(&world, scene));
        Ok(scene)
    }
}

impl World {
    /// A corrupt board keeps its number, so that the ways to later ones stay true.
    fn all_boards(&self, scene: &mut SceneBuilder) -> Vec<BoardData> {
        let corrupt = self.slots.iter().filter(|slot| slot.board.is_err()).count();
        if corrupt > 0 {
            let boards = counted(
                corrupt,
                "board that cannot be opened is",
                "boards that cannot be opened are",
            );
            scene.notice(format!("{boards} blank in the scene."));
        }
        self.slots.iter().map(|slot| slot.board.clone().unwrap_or_else(|_| blank(slot))).collect()
    }

    /// As ZZT's editor imports a board. A Passage keeps its number, and stays on the board.
    fn isolate(&self, board: &mut BoardData, scene: &mut SceneBuilder) {
        let exits = std::mem::take(&mut board.info.exits).into_iter().filter(|&exit| exit != 0);
        let has_others = self.is_lone_board || self.slots.len() > 1;
        let passages = board.tiles.iter().filter(|tile| has_others && tile.id == Id::PASSAGE);
        let ways = [(exits.count(), "edge", "edges"), (passages.count(), "passage", "passages")];
        scene.notice_of_dead_ends(&ways);
    }
}

fn blank(slot: &Slot) -> BoardData {
    let pos = Pos::new(1, 1);
    let mut tiles = vec![Tile::EMPTY; FULL_SIZE.area() as usize];
    tiles[0] = Tile::PLAYER;
    BoardData {
        info: BoardInfo { title: slot.title, entry: pos, ..BoardInfo::default() },
        size: FULL_SIZE,
        tiles,
        stats: vec![(Stat { pos, cycle: 1, ..Stat::BLANK }, Code::Own(Vec::new()))],
    }
}
