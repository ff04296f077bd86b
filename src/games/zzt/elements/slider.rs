//! The two Sliders: Boulders that go only along their arrows, and that no Conveyor carries.

use crate::games::zzt::prelude::*;

pub fn slides(id: Id, step: Step) -> bool {
    (id == Id::SLIDER_NS && step.x == 0) || (id == Id::SLIDER_EW && step.y == 0)
}
