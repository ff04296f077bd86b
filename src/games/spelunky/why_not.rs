//! Why a thing or a block was left alone: what came close to it, and by how much that missed.

use super::Spelunky;
use super::kind::{BLASTED, MEETING_PLAYER, WHIP, WHIPPED};
use super::object::Id;
use super::prelude::*;
use super::view::SLEEP_MARGIN;
use crate::ruleset::{Lead, Miss, Question, Subject, WhyNot};

/// In pixels. What stays further off has not come close.
const NEAR: i32 = 32;

impl WhyNot for Spelunky {
    fn leads(&self, question: Question) -> Vec<Lead> {
        let sleeper = self.object(question.subject).filter(|object| object.is_asleep);
        let sleeps = |Figure { kind, .. }: &Figure| {
            format!("This {kind} is over {SLEEP_MARGIN} pixels outside the view, so it sleeps.")
        };
        Vec::from_iter(sleeper.map(|object| Lead::if_silent(question.subject, sleeps(object))))
    }

    fn near_misses(&self, question: Question) -> Vec<Miss> {
        let others = self.room.things().filter(|other| other.is_active());
        if let Subject::Cell(cell) = question.subject {
            let (area, tile) = (Cell::of(cell).area(), self.room.tiles.tile(Cell::of(cell)));
            let (solid, it) =
                (tile.is(Terrain::BLOCK).then_some(area), format!("this {}", tile.spec().label));
            return others.filter_map(|other| blast(other, &it, solid?)).collect();
        }
        if let Some(own) = self.object(question.subject) {
            let (it, others) = (format!("this {}", own.kind), others.filter(|it| it.id != own.id));
            let both_ways = |other: &Object| {
                let as_actor = || self.miss(own, &it, other, &format!("the {}", other.kind));
                self.miss(other, &format!("the {}", other.kind), own, &it).or_else(as_actor)
            };
            return others.filter_map(both_ways).collect();
        }
        let player =
            self.room.player.figure().filter(|_| question.subject == Subject::Thing(Id::PLAYER.0));
        let threat = |other: &Object| {
            let area = player?.envelope();
            let meets =
                other.kind.is(MEETING_PLAYER) && other.kind.is(MONSTERS) && !other.is_limp();
            let gap = meets.then(|| gap(|by| other.envelope().meets(area.grown(by)))).flatten();
            let touch = || missed(&format!("the {}", other.kind), "the player", gap?);
            blast(other, "the player", area).or_else(touch)
        };
        others.filter_map(threat).collect()
    }
}

impl Spelunky {
    fn object(&self, subject: Subject) -> Option<&Object> {
        let Subject::Thing(id) = subject else { return None };
        Some(&self.room.objects[self.room.objects.find(Id(id))?])
    }

    fn miss(&self, actor: &Object, doer: &str, victim: &Object, whom: &str) -> Option<Miss> {
        let (area, is_alive) = (victim.envelope(), victim.kind.is(MONSTERS | Kind::Damsel));
        if actor.kind == Kind::Explosion && victim.kind.is(BLASTED) {
            return missed(doer, whom, gap(|by| actor.touches_area(area.grown(by)))?);
        }
        if actor.kind.is(WHIP) && victim.kind.is(WHIPPED) {
            return missed(doer, whom, gap(|by| actor.touches_area(area.grown(by)))?);
        }
        if !actor.kind.is(ITEMS) || actor.is_held || actor.is_still() || !is_alive {
            return None;
        }
        match gap(|by| actor.striking_area().meets(area.grown(by)))? {
            0 if !actor.is_fast(&self.numbers) => {
                let (across, down) = (actor.vx.abs(), actor.vy.abs());
                let needed = Real(self.numbers.of(actor, HitSpeed));
                Some(Miss::from(format!(
                    "{} touched {whom} too slowly: {across} across and {down} vertically, \
                     where one must be over {needed}.",
                    capitalised(doer)
                )))
            }
            gap => missed(doer, whom, gap),
        }
    }
}

/// By how many pixels an area must grow to be touched.
fn gap(touches: impl Fn(i32) -> bool) -> Option<i32> {
    touches(NEAR).then(|| (0..NEAR).find(|&by| touches(by)).unwrap_or(NEAR))
}

fn blast(actor: &Object, whom: &str, area: Area) -> Option<Miss> {
    let explosion = Some(actor).filter(|actor| actor.kind == Kind::Explosion)?;
    missed("the Explosion", whom, gap(|by| explosion.touches_area(area.grown(by)))?)
}

/// What touches has its own rule to speak for it.
fn missed(doer: &str, whom: &str, gap: i32) -> Option<Miss> {
    let unit = if gap == 1 { "pixel" } else { "pixels" };
    let sentence = format!("{} missed {whom} by {gap} {unit}.", capitalised(doer));
    (gap > 0).then(|| Miss { gap: Some(gap), ..sentence.into() })
}

fn capitalised(words: &str) -> String {
    words[..1].to_uppercase() + &words[1..]
}
