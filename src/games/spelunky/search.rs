//! Finding things by place. Each search counts towards the work that one step may do.

use super::object::Id;
use super::objects::Slot;
use super::prelude::*;

/// In things looked at. Only a heap of many hundreds in one place comes near it.
pub const MOST_WORK: u32 = 1_000_000;

impl Tick<'_> {
    #[inline]
    pub fn count_work(&self, things: u32) {
        self.work.set(self.work.get().saturating_add(things));
    }

    /// The rest of such a step is left out, and the run stops.
    #[inline]
    pub fn is_overworked(&self) -> bool {
        self.work.get() > MOST_WORK
    }

    /// Looks for something to report. That is not counted, so a watched run ends as any other.
    #[inline]
    pub fn explain(&mut self, look: impl FnOnce(&mut Self)) {
        if self.log.is_on() {
            let work = self.work.get();
            look(self);
            self.work.set(work);
        }
    }

    /// The oldest whose envelope an area reaches, leaving out the one that looks.
    pub fn first_reached(&self, kinds: Kinds, area: Area, seeker: Id) -> Option<Slot> {
        let mut first = None;
        self.count_work(self.objects.each_near(kinds, area, &mut |slot, object| {
            if first.is_none_or(|first| slot < first)
                && object.id != seeker
                && object.is_active()
                && object.envelope().meets(area)
            {
                first = Some(slot);
            }
        }));
        first
    }

    /// If an area reaches any of these kinds, the one nearest to a figure, which may be another.
    pub fn nearest_if_reached(&self, kinds: Kinds, area: Area, from: &Figure) -> Option<Slot> {
        let (reached, x, y) = (self.first_reached(kinds, area, Id::PLAYER)?, from.x, from.y);
        let mut nearest = (self.objects[reached].distance_to(x, y), reached);
        let positions = Area::around(x, y, 1).grown(nearest.0.round());
        self.count_work(self.objects.each_filed(kinds, positions, &mut |slot, object| {
            let candidate = (object.distance_to(x, y), slot);
            if object.is_active() && candidate < nearest {
                nearest = candidate;
            }
        }));
        Some(nearest.1)
    }

    /// Over the whole room. The older wins a tie.
    pub fn nearest(&self, kind: Kind, x: Real, y: Real) -> Option<Slot> {
        let (objects, all) = (&*self.objects, self.objects.of_kind(kind));
        self.count_work(all.len() as u32);
        let active = all.iter().filter(|&&slot| objects[slot].is_active());
        let distances = active.map(|&slot| (objects[slot].distance_to(x, y), slot));
        distances.reduce(|best, next| if next < best { next } else { best }).map(|(_, slot)| slot)
    }
}
