use tickscope::Simulation;
use tickscope::engine::board_size;
use tickscope::ruleset::{Event, Log, Subject};
use tickscope::scene::Scene;

/// Larger boards find nothing more, and slow the search.
const MOST_CELLS: u64 = 100 * 100;
const TICKS: u32 = 40;

/// Does with a scene all that a page would.
pub fn exercise(scene: Scene) {
    let is_large =
        |lines| board_size(&scene.catalogue, lines).is_ok_and(|size| size.area() > MOST_CELLS);
    if scene.boards().any(is_large) {
        return;
    }
    let Ok(mut simulation) = Simulation::of(scene) else { return };
    for tick in 0..TICKS {
        let mut log = Log::keeping(if tick % 8 == 0 { 100 } else { 0 }, None);
        let outcome = simulation.tick_logged(&mut log);
        log.into_events().iter().map(Event::sentence).for_each(drop);
        if outcome.is_err() {
            break;
        }
    }
    simulation.observe();
    simulation.draw();
    let world = simulation.world();
    for cell in world.size().bounds().points().take(200) {
        world.inspect(Subject::Cell(cell));
        world.thing_at(cell);
    }
    for thing in world.loose_things() {
        world.inspect(Subject::Thing(thing.id));
    }
}
