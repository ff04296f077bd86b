//! A part of a board, moved to the top left with its stats.

use crate::formats::builder::SceneBuilder;
use crate::games::zzt::files::data::{
    BoardData, BoardInfo, Code, FULL_SIZE, Pos, ShortText, Stat, Tile,
};
use crate::geometry::{Point, Rect};

const NO_LINK: i16 = Stat::BLANK.follower;

pub fn cropped(board: &BoardData, area: Rect, scene: &mut SceneBuilder) -> BoardData {
    let moved = |pos: Pos| {
        let cell = pos.cell();
        area.contains(cell).then(|| Pos::of(Point::new(cell.x - area.x, cell.y - area.y)))
    };
    let index = |cell: Point| (cell.y * FULL_SIZE.width + cell.x) as usize;
    let mut tiles = vec![Tile::EMPTY; board.tiles.len()];
    for (from, to) in area.points().zip(area.size().bounds().points()) {
        tiles[index(to)] = board.tiles[index(from)];
    }

    let is_kept = |&slot: &usize| slot == 0 || moved(board.stats[slot].0.pos).is_some();
    let kept: Vec<usize> = (0..board.stats.len()).filter(is_kept).collect();
    let relink = |link: i16| match usize::try_from(link) {
        Ok(slot) => kept.binary_search(&slot).map_or(NO_LINK, |slot| slot as i16),
        Err(_) => link,
    };
    let owners: Vec<usize> = kept.iter().map(|&slot| owner_of_code(board, slot)).collect();
    let corner = Pos::new(FULL_SIZE.width as i16, FULL_SIZE.height as i16);
    let restate = |(new, &old): (usize, &usize)| {
        let stat = board.stats[old].0;
        let (follower, leader) = (relink(stat.follower), relink(stat.leader));
        let code = match owners[..new].iter().position(|&owner| owner == owners[new]) {
            Some(sharer) => Code::Bound(sharer),
            None => match &board.stats[owners[new]].1 {
                Code::Own(text) => Code::Own(text.clone()),
                Code::Bound(_) => Code::Own(Vec::new()),
            },
        };
        (Stat { pos: moved(stat.pos).unwrap_or(corner), follower, leader, ..stat }, code)
    };
    let stats: Vec<_> = kept.iter().enumerate().map(restate).collect();

    if moved(board.stats[0].0.pos).is_none() {
        scene.notice("The player is outside the crop, and waits in the wall around it.");
    }
    let entry = moved(board.info.entry).unwrap_or(stats[0].0.pos);
    // A message's timer is a stat off the board, which no crop holds.
    let info = BoardInfo { entry, message: ShortText::EMPTY, ..board.info };
    BoardData { info, size: area.size(), tiles, stats }
}

/// The slot at the start of a chain of bound code.
fn owner_of_code(board: &BoardData, mut slot: usize) -> usize {
    while let Code::Bound(earlier) = board.stats[slot].1
        && earlier < slot
    {
        slot = earlier;
    }
    slot
}
