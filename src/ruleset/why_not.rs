//! Why a tick left something alone. No rule reports what it never looked at, so a game works that
//! out here, from the state before the tick and from what the neighbours said during it.

use super::{Event, Subject};

pub trait WhyNot {
    /// The ways in which the coming tick could change the subject.
    fn leads(&self, question: Question) -> Vec<Lead>;

    /// What came close to it in the tick that has just run.
    fn near_misses(&self, _question: Question) -> Vec<Miss> {
        Vec::new()
    }
}

#[derive(Clone, Copy)]
pub struct Question<'a> {
    /// A cell lies on the board.
    pub subject: Subject,
    /// By id: whether the element has a part in the scene. No one asks about the others' rules.
    pub cast: &'a [bool],
}

impl Question<'_> {
    pub fn features(&self, element: impl Into<usize>) -> bool {
        self.cast.get(element.into()) == Some(&true)
    }
}

/// One reason why nothing happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    pub sentence: String,
    /// Of a written rule. The sentence starts with it.
    pub line: Option<u32>,
    /// How far it was from happening. Of several like it, the closest is told.
    pub gap: Option<i32>,
}

impl From<String> for Miss {
    fn from(sentence: String) -> Self {
        Self { sentence, line: None, gap: None }
    }
}

type Follow = Box<dyn FnOnce(&[Event]) -> Vec<Miss>>;

pub struct Lead {
    /// Their events tell what came of it. The subject's own are always heard.
    pub witnesses: Vec<Subject>,
    /// It is given the tick's events, if the tick has left the subject alone.
    pub follow: Follow,
}

impl Lead {
    pub fn new(
        witnesses: Vec<Subject>,
        follow: impl FnOnce(&[Event]) -> Vec<Miss> + 'static,
    ) -> Self {
        Self { witnesses, follow: Box::new(follow) }
    }

    /// One that is settled before the tick.
    pub fn known(miss: impl Into<Miss>) -> Self {
        let miss = miss.into();
        Self::new(Vec::new(), |_| vec![miss])
    }

    /// One that holds if no rule speaks of the subject.
    pub fn if_silent(subject: Subject, sentence: String) -> Self {
        Self::new(Vec::new(), move |events| {
            let is_silent = events.iter().all(|event| event.subject != subject);
            Vec::from_iter(is_silent.then(|| sentence.into()))
        })
    }
}
