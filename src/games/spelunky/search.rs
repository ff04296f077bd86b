//! Finding things by place. Each search counts towards the work that one step may do.

use super::prelude::*;
use crate::limits::ration::allowance;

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
        self.work.get() > allowance(MOST_WORK)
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
        self.first(kinds, area, &|object| object.id != seeker && object.envelope().meets(area))
    }

    /// The oldest whose envelope holds a point.
    pub fn first_holding(&self, kind: Kind, (x, y): (Real, Real)) -> Option<Slot> {
        self.first(kind.into(), Area::around(x, y, 1), &|object| object.envelope().holds(x, y))
    }

    pub fn first_touching(&self, kinds: Kinds, figure: &Figure) -> Option<Slot> {
        self.first(kinds, figure.frame_box()?.grown(2), &|object| figure.touches(object))
    }

    /// The oldest near an area that passes a test.
    pub fn first(&self, kinds: Kinds, area: Area, test: &dyn Fn(&Object) -> bool) -> Option<Slot> {
        let mut first = None;
        self.count_work(self.objects.each_near(kinds, area, &mut |slot, object| {
            if first.is_none_or(|first| slot < first) && object.is_active() && test(object) {
                first = Some(slot);
            }
        }));
        first
    }

    /// If an area reaches any of these kinds, the one nearest to a figure, which may be another.
    pub fn nearest_if_reached(&self, kinds: Kinds, area: Area, from: &Figure) -> Option<Slot> {
        let reached = self.first_reached(kinds, area, Id::PLAYER)?;
        let distance = self.objects[reached].distance_to(from.x, from.y);
        self.nearest_within(kinds, (from.x, from.y), distance.round() + 1)
    }

    /// The nearest to a point, of those no further from it than this, across or down.
    pub fn nearest_within(&self, kinds: Kinds, (x, y): (Real, Real), reach: i32) -> Option<Slot> {
        let mut nearest: Option<(Real, Slot)> = None;
        let positions = Area::around(x, y, 0).grown(reach);
        self.count_work(self.objects.each_filed(kinds, positions, &mut |slot, object| {
            let candidate = (object.distance_to(x, y), slot);
            if object.is_active() && nearest.is_none_or(|nearest| candidate < nearest) {
                nearest = Some(candidate);
            }
        }));
        Some(nearest?.1)
    }

    /// From a thing to the player. With no player it is endless.
    pub fn gap(&self, figure: &Figure) -> Real {
        let gap = |player: &Figure| figure.envelope().gap_to(player.envelope());
        self.player.figure().map_or(Real(f64::MAX), gap)
    }

    /// Whether that is less than its sight.
    pub fn sees_player(&self, figure: &Figure) -> bool {
        self.gap(figure) < self.numbers.of(figure, Sight)
    }

    /// Left, if the player's x is less than this, and otherwise right.
    pub fn side_of(&self, x: Real) -> Facing {
        Facing::left_if(self.player.x < x)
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
