//! Whatever a program says, its scene runs or stops with a cause.

use proptest::prelude::*;
use tickscope::games;
use tickscope::ruleset::{Event, Log};

use crate::support::{seeded, start};

#[path = "../support/programs.rs"]
mod programs;

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_program_runs_alike_with_the_log_on_and_can_be_exported(
        bytes in prop::collection::vec(any::<u8>(), 40..400),
    ) {
        let scene = programs::scene_of(&bytes);
        let (mut plain, mut logged) = (start(&scene), start(&scene));
        for tick in 1..=12 {
            let mut log = Log::keeping(100, None);
            let outcomes = [plain.run_to(tick).is_ok(), logged.tick_logged(&mut log).is_ok()];
            log.into_events().iter().map(Event::sentence).for_each(drop);
            prop_assert_eq!((outcomes[0], plain.hash()), (outcomes[1], logged.hash()), "{}", scene);
            if !outcomes[0] {
                break;
            }
        }
        plain.draw();
        let exported = games::files::export(&plain, "x.mzb").unwrap();
        prop_assert!(games::files::open("", &exported.bytes).is_ok());
    }
}
