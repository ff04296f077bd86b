//! Why a cell stayed as it was: whose turn it is, the nearest Bomb, Slime, and the player's touch.

use super::Report;
use crate::catalogue::Name;
use crate::games::zzt::Zzt;
use crate::games::zzt::counter::{LAST_COUNT, Turns};
use crate::games::zzt::elements::bomb::{FUSE_EXPLODES, FUSE_SPENT};
use crate::games::zzt::prelude::*;
use crate::rules;
use crate::ruleset::{Lead, Question, Subject, WhyNot};

/// They do nothing until the player walks into them.
const TOUCHED: [Id; 12] = [
    Id::AMMO,
    Id::BOULDER,
    Id::DOOR,
    Id::ENERGIZER,
    Id::FOREST,
    Id::GEM,
    Id::INVISIBLE,
    Id::KEY,
    Id::PASSAGE,
    Id::SLIDER_EW,
    Id::SLIDER_NS,
    Id::TORCH,
];

impl WhyNot for Zzt {
    fn leads(&self, question: Question) -> Vec<Lead> {
        let Subject::Cell(cell) = question.subject else { return Vec::new() };
        if self.paused {
            return vec![Lead::known(said(Fact::StillPaused))];
        }
        let pos = Pos::of(cell);
        let silences = [self.lack_of_turn(pos), self.lack_of_touch(pos)].into_iter().flatten();
        let known = [self.lack_of_blast(pos), self.lack_of_slime(pos, question)];
        let mut leads = self.rules().map_or(Vec::new(), |_| rules::leads(self, cell));
        leads.extend(silences.map(|sentence| Lead::if_silent(question.subject, sentence)));
        leads.extend(known.into_iter().flatten().map(Lead::known));
        leads
    }
}

fn said(fact: Fact) -> String {
    Report { fact, catalogue: None }.to_string()
}

impl Zzt {
    fn label_at(&self, pos: Pos) -> Name {
        self.element_of(self.board.id(pos)).label
    }

    /// The stats that act as this element does in the game.
    fn stats_of(&self, id: Id) -> impl Iterator<Item = &Stat> {
        let keeps_its_rule = self.rules().is_none_or(|rules| !rules.replaces_turn(id.0));
        let stats = self.board.stats.live().iter();
        stats.filter(move |stat| keeps_its_rule && self.board.id(stat.pos) == id)
    }

    fn lack_of_turn(&self, pos: Pos) -> Option<String> {
        let it = self.label_at(pos);
        let Some(slot) = self.own_stat(pos) else {
            let needs_one = self.board.id(pos).has_stat();
            return needs_one.then(|| format!("This {it} has no stat, so it takes no turns."));
        };
        let Stat { cycle, code_position, .. } = self.board.stats[slot];
        match cycle {
            0 => Some(format!("This {it}'s cycle is 0, so it takes no turns.")),
            _ if self.board.id(pos) == Id::OBJECT && code_position < 0 => {
                Some(said(Fact::ProgramStopped))
            }
            cycle if Turns::at(self.counter % LAST_COUNT + 1).is_due(slot, cycle) => None,
            cycle => Some(format!("This {it}'s cycle is {cycle}, and this tick was not its turn.")),
        }
    }

    fn lack_of_touch(&self, pos: Pos) -> Option<String> {
        let awaits_it =
            TOUCHED.contains(&self.board.id(pos)) && self.board.shows(self.board.player_pos());
        awaits_it.then(|| format!("The player did not touch this {}.", self.label_at(pos)))
    }

    /// Of the Bomb that comes closest to a blast here.
    fn lack_of_blast(&self, pos: Pos) -> Option<String> {
        let (id, it, reach) = (self.board.id(pos), self.label_at(pos), self.bomb.reach);
        let is_far = |bomb: &Stat| bomb.pos.oval_distance(pos) >= reach.into();
        let others = self.stats_of(Id::BOMB).filter(|bomb| bomb.pos != pos);
        let bomb = others.min_by_key(|bomb| {
            (is_far(bomb), bomb.p1 == FUSE_SPENT, bomb.pos.oval_distance(pos))
        })?;
        let (at, distance) = (bomb.pos, bomb.pos.oval_distance(pos));
        let is_taken = self.nature(id).is_destructible
            || matches!(id, Id::EMPTY | Id::BREAKABLE | Id::STAR)
            || id.runs_code()
            || self.is_written(id);
        Some(match bomb.p1 {
            _ if id == Id::BOMB => "No blast lights a Bomb: only a touch does.".into(),
            _ if !is_taken => format!("No blast harms this {it}, which is not destructible."),
            _ if is_far(bomb) => format!(
                "This {it} is out of reach of the nearest Bomb, at {at}: \
                 dx² + 2·dy² is {distance}, and must be below {reach}."
            ),
            FUSE_SPENT => format!("The Bomb at {at} would reach this {it}, but is not lit."),
            _ if bomb.cycle == 0 => {
                format!("The Bomb at {at} would reach this {it}, but its cycle is 0.")
            }
            FUSE_EXPLODES => format!("The Bomb at {at} has exploded already."),
            fuse => format!(
                "The Bomb at {at} would reach this {it}, but its P1 was {fuse}, \
                 and it explodes at {FUSE_EXPLODES}."
            ),
        })
    }

    fn lack_of_slime(&self, pos: Pos, question: Question) -> Option<String> {
        let (it, is_floor) = (self.label_at(pos), self.at(pos).is_walkable);
        let slime = self.stats_of(Id::SLIME).find(|slime| slime.pos.is_beside(pos));
        match slime {
            Some(Stat { pos, p1, p2, .. }) if is_floor => Some(format!(
                "The Slime at {pos} had counted to {p1}, and spreads in its turn after {p2}."
            )),
            Some(_) => Some(format!("Slime spreads only over what is walkable, and no {it} is.")),
            None => (is_floor && question.features(Id::SLIME.0))
                .then(|| format!("No Slime was beside this {it}.")),
        }
    }
}
