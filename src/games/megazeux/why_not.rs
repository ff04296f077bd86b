//! Why a cell stayed as it was: its own turn, and the three things that spread.

use super::causes::Spared;
use super::elements::{explosion, fire};
use super::prelude::*;
use super::settings::FireRules;
use crate::catalogue::Name;
use crate::rules;
use crate::ruleset::{self, Lead, Miss, Question, Subject, WhyNot};

const FIRE_MAKERS: [Id; 3] = [Id::FIRE, Id::SHOOTING_FIRE, Id::DRAGON];
const EXPLOSIVES: [Id; 6] = [Id::EXPLOSION, Id::LIT_BOMB, Id::BOMB, Id::MINE, Id::MISSILE, Id::EYE];

impl WhyNot for MegaZeux {
    fn leads(&self, question: Question) -> Vec<Lead> {
        let Subject::Cell(cell) = question.subject else { return Vec::new() };
        let place = self.board.place(cell);
        let site = Site { world: self, question, place, id: self.board.id(place) };
        if self.player.freeze_time > 0 && site.id != Id::PLAYER {
            return vec![Lead::known("Time is frozen, so nothing takes a turn.".to_string())];
        }
        let own =
            [site.turn(), site.fire(), site.blast(), site.slime(), site.touch(), site.cover()];
        let written = self.written_rules().map_or(Vec::new(), |_| rules::leads(self, cell));
        written.into_iter().chain(own.into_iter().flatten()).collect()
    }
}

/// The cell that is asked about.
struct Site<'a> {
    world: &'a MegaZeux,
    question: Question<'a>,
    place: Place,
    id: Id,
}

impl Site<'_> {
    fn label(&self, id: Id) -> Name {
        self.world.catalogue().elements[usize::from(id.0)].label
    }

    fn sides(&self) -> impl Iterator<Item = (Direction, Place)> {
        let side = |direction| Some((direction, self.world.board.next(self.place, direction)?));
        Direction::ALL.into_iter().filter_map(side)
    }

    fn beside(&self, id: Id) -> impl Iterator<Item = (Direction, Place)> {
        self.sides().filter(move |&(_, place)| self.world.board.id(place) == id)
    }

    fn keeps_its_rule(&self, id: Id) -> bool {
        self.world.written_rules().is_none_or(|rules| !rules.replaces_turn(id.0))
    }

    /// Whether a reader could have expected this element to act here.
    fn expects(&self, id: Id, makers: &[Id]) -> bool {
        let is_about = makers.iter().any(|maker| self.question.features(maker.0));
        let board = &self.world.board;
        let is_near = self.sides().any(|(_, it)| board.id(it) == id || board.under(it).id == id);
        self.id != id && self.keeps_its_rule(id) && (is_about || is_near)
    }

    /// Words what the neighbours report. If none says anything, `otherwise` holds.
    fn ask_sides(
        &self,
        otherwise: String,
        word: impl Fn(Direction, Cause) -> Option<String> + 'static,
    ) -> Lead {
        let subject = |(side, place)| (side, Subject::Cell(self.world.board.point(place)));
        let sides: Vec<_> = self.sides().map(subject).collect();
        Lead::new(sides.iter().map(|side| side.1).collect(), move |events| {
            let hear = |event: &ruleset::Event| {
                let (side, _) = sides.iter().find(|side| side.1 == event.subject)?;
                word(*side, *event.cause::<Cause>()?).map(Miss::from)
            };
            let heard: Vec<Miss> = events.iter().filter_map(hear).collect();
            if heard.is_empty() { vec![otherwise.into()] } else { heard }
        })
    }

    fn turn(&self) -> Option<Lead> {
        let (subject, it) = (self.question.subject, self.label(self.id));
        match self.id.turn() {
            _ if !self.keeps_its_rule(self.id) => None,
            _ if self.id == Id::FIRE => Some(self.burning_on()),
            Turn::HalfSpeed(_) => {
                let sentence = format!("This {it} takes a turn only in every other tick.");
                (!self.world.clocks.beat).then(|| Lead::if_silent(subject, sentence))
            }
            _ => None,
        }
    }

    fn burning_on(&self) -> Lead {
        if self.world.board.settings.fire_burns_forever {
            let sentence = "Fire burns forever is on, so this Fire cannot burn out.".to_string();
            return Lead { witnesses: vec![self.question.subject], ..Lead::known(sentence) };
        }
        let subject = self.question.subject;
        Lead::new(vec![subject], move |events| {
            let own = events.iter().filter(|event| event.subject == subject);
            let word = |cause: &Cause| {
                let &Cause::Flickered { second, chances, .. } = cause else { return None };
                let needed = match fire::burns_out_on(chances) {
                    rolls if rolls.start > 0 => format!("exactly {}", rolls.start),
                    rolls => format!("less than {}", rolls.end),
                };
                Some(format!("This Fire rolled {second} of 256, and needed {needed} to burn out."))
            };
            own.filter_map(ruleset::Event::cause).filter_map(word).map(Miss::from).collect()
        })
    }

    fn fire(&self) -> Option<Lead> {
        if !self.expects(Id::FIRE, &FIRE_MAKERS) {
            return None;
        }
        if let Some(sentence) = self.fireproofing() {
            return Some(Lead::known(sentence));
        }
        Some(self.ask_sides(self.lack_of_fire(), |side, cause| match cause {
            Cause::Flickered { second, chances, .. } => Some(match chances.spread {
                needed if u16::from(second) < needed => {
                    format!("The Fire to the {side} spread, but this cell did not catch.")
                }
                needed => format!(
                    "The Fire to the {side} rolled {second} of 256, and needed less than {needed}."
                ),
            }),
            Cause::PutOut { floor } => Some(format!(
                "The Fire to the {side} lay on {floor}, and went out before it rolled."
            )),
            _ => None,
        }))
    }

    /// Why no roll would do.
    fn fireproofing(&self) -> Option<String> {
        let (world, it) = (self.world, self.label(self.id));
        if self.id == Id::PLAYER {
            return if world.settings.fire.rules == FireRules::Documented {
                Some("Documented Fire hurts only a player who stands on it.".into())
            } else {
                (world.player.firewalker > 0).then(|| "Firewalker is active.".into())
            };
        }
        let cause = match fire::fuel_at(world, self.place).err()? {
            Spared::Off(fuel) => format!("{fuel} is off"),
            Spared::BothOff(one, other) => format!("{one} and {other} are off"),
            Spared::Unasked { off, on } => {
                format!("{off} is off, and the DOS rules never ask {on}")
            }
            Spared::NotBrown => "it is not brown (c06), and no other setting burns it".into(),
            _ => "none burns, not even a brown one".into(),
        };
        Some(format!("No Fire can light this {it}: {cause}."))
    }

    fn lack_of_fire(&self) -> String {
        let (board, it) = (&self.world.board, self.label(self.id));
        let is_covered = |&(_, place): &(Direction, Place)| board.under(place).id == Id::FIRE;
        let is_at_a_corner = self.sides().any(|(side, place)| {
            board.next(place, side.right()).is_some_and(|corner| board.id(corner) == Id::FIRE)
        });
        if let Some((side, _)) = self.beside(Id::FIRE).next() {
            format!("The Fire to the {side} took no turn.")
        } else if let Some((side, place)) = self.sides().find(is_covered) {
            let cover = self.label(board.id(place));
            format!("The Fire to the {side} lay under the {cover}, where it takes no turns.")
        } else if is_at_a_corner {
            format!("No Fire was beside this {it}, and one at a corner does not reach it.")
        } else {
            format!("No Fire was beside this {it}.")
        }
    }

    fn blast(&self) -> Option<Lead> {
        if !self.expects(Id::EXPLOSION, &EXPLOSIVES) {
            return None;
        }
        let (board, it) = (&self.world.board, self.label(self.id));
        let fate = board.model(self.id).when_blasted().of(board.top(self.place).param);
        let withstands = fate == Fate::Withstands && !board.is(self.id, Floor);
        let is_spent =
            |&(_, place): &(Direction, Place)| !explosion::will_grow(board.top(place).param);
        Some(Lead::known(if withstands && self.id != Id::PLAYER {
            format!("This {it} withstands explosions.")
        } else if let Some((side, _)) = self.beside(Id::EXPLOSION).find(is_spent) {
            format!("The Explosion to the {side} had grown as far as its size takes it.")
        } else {
            format!("No Explosion reached this {it}.")
        }))
    }

    fn slime(&self) -> Option<Lead> {
        if !self.expects(Id::SLIME, &[Id::SLIME]) {
            return None;
        }
        let (model, it) = (self.world.board.model(self.id), self.label(self.id));
        if model != Id::SPACE && !model.is(Fake) {
            let sentence =
                format!("Slime spreads over Space and plain floors, and no {it} is one.");
            return self.beside(Id::SLIME).next().map(|_| Lead::known(sentence));
        }
        let otherwise = match self.beside(Id::SLIME).next() {
            Some((side, _)) => format!("The Slime to the {side} takes a turn in every other tick."),
            None => format!("No Slime was beside this {it}."),
        };
        Some(self.ask_sides(otherwise, |side, cause| match cause {
            Cause::SlimeWaited { count, delay } => Some(format!(
                "The Slime to the {side} had counted {count}, and spreads at {delay}."
            )),
            _ => None,
        }))
    }

    fn touch(&self) -> Option<Lead> {
        let sentence = format!("The player did not touch this {}.", self.label(self.id));
        let awaits_it = self.world.player.is_present && self.id.when_touched().is_some();
        awaits_it.then(|| Lead::if_silent(self.question.subject, sentence))
    }

    fn cover(&self) -> Option<Lead> {
        let under = self.world.board.under(self.place).id;
        let (beneath, it) = (self.label(under), self.label(self.id));
        let sentence = format!("The {beneath} beneath takes no turns while this {it} covers it.");
        self.world.board.is(under, Active).then(|| Lead::known(sentence))
    }
}
