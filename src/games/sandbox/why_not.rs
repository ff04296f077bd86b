//! Why a cell stayed as it was. All its rules are written.

use super::Sandbox;
use crate::rules;
use crate::ruleset::{Lead, Question, Subject, WhyNot};

impl WhyNot for Sandbox {
    fn leads(&self, question: Question) -> Vec<Lead> {
        let Subject::Cell(cell) = question.subject else { return Vec::new() };
        rules::leads(self, cell)
    }
}
