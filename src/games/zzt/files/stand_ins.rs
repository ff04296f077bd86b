//! ZZT knows no written element, and may crash on its id.

use std::collections::BTreeSet;

use super::data::{Id, WorldData};
use crate::engine::Simulation;
use crate::games::zzt::Zzt;

/// Each becomes its model. Gives the notice, if there were any.
pub fn replace_written_elements(world: &mut WorldData, simulation: &Simulation) -> Option<String> {
    let game: &Zzt = simulation.world_as()?;
    let (rules, mut replaced) = (game.rules()?, BTreeSet::new());
    for board in &mut world.boards {
        let floors = board.stats.iter_mut().map(|(stat, _)| &mut stat.under);
        for tile in board.tiles.iter_mut().chain(floors).filter(|tile| game.is_written(tile.id)) {
            replaced.insert(tile.id);
            tile.id = Id(rules.model(tile.id.0));
        }
    }
    let pair = |id: Id| {
        format!("{} as {}", game.element_of(id).label, Id(rules.model(id.0)).element().label)
    };
    let pairs: Vec<String> = replaced.into_iter().map(pair).collect();
    let notice = format!(
        "ZZT has no written elements, so each is saved as its model: {}.",
        pairs.join(", ")
    );
    (!pairs.is_empty()).then_some(notice)
}
