//! The lines of an `element` or a `change`, and how its sentences become steps.

use super::fields::Subject;
use super::tokens::{Definition, Sentence};
use super::{Compiler, Read, Scope};
use crate::limits::rules as limits;
use crate::rules::program::{
    Action, Block, Clause, Deed, EVENTS, Event, Script, Step, Value, Word,
};
use crate::text::lexis::PLACES;

const OPENINGS: [&str; 7] = ["when", "on", "otherwise", "has", "looks", "acts", "end"];
/// What could have been meant by a word that comes after all that was expected.
const SEQUELS: [&str; 7] = ["if", "and", "plus", "minus", "up-to", "until", "or"];
/// Stands for the step after a chain's last rule, until that is known.
const CHAIN_END: usize = usize::MAX;
/// A step costs one cell read, and one more for so many words.
const WORDS_PER_READ: usize = 8;

/// A block while it is read.
struct Draft {
    block: Block,
    /// The first is for its turn.
    scripts: Vec<Script>,
    /// The script of the rule above, and where that rule's chain starts.
    chain: Option<(usize, usize)>,
}

impl<'a> Compiler<'a> {
    pub(super) fn read_blocks(
        &mut self,
        blocks: &[&'a Definition<'a>],
        subjects: Vec<Subject>,
    ) -> Read {
        self.give_initials();
        for (definition, subject) in blocks.iter().zip(subjects) {
            self.read_block(definition, subject)?;
        }
        self.check_awaited_words()?;
        self.order_blocks();
        Ok(())
    }

    fn read_block(&mut self, definition: &'a Definition<'a>, subject: Subject) -> Read {
        let Subject { members, guard, is_instead } = subject;
        let (index, line) = (self.program.blocks.len(), definition.keyword().line());
        self.scope = Scope { actors: members.clone(), ..Scope::default() };
        let mut draft = Draft {
            block: Block {
                guard,
                is_instead,
                is_own: definition.is("element"),
                ..Block::default()
            },
            scripts: vec![Script { block: index, event: None, line, cost: 0, steps: Vec::new() }],
            chain: None,
        };
        for sentence in definition.body() {
            self.sentence = sentence;
            self.scope.uses_it = false;
            match self.sentence.accept_among(&["has", "looks", "acts"]) {
                Some(0) => {}
                Some(1) => draft.block.looks.push(self.appearance()?),
                Some(_) => self.timing(&mut draft.block)?,
                None => self.rule(&mut draft)?,
            }
        }
        draft.close_chain();
        if draft.block.is_together {
            self.program.looks_back = true;
            self.recall_fields_read_afar();
        }

        let first = self.program.scripts.len();
        for member in members {
            let behaviour = &mut self.program.elements[usize::from(member)];
            if is_instead || !draft.scripts[0].steps.is_empty() {
                behaviour.turn.push(first);
            }
            behaviour.answers.extend(first + 1..first + draft.scripts.len());
            if !draft.block.looks.is_empty() {
                behaviour.looks.push(index);
            }
            if draft.block.is_own {
                behaviour.color = draft.block.plain_color().unwrap_or(behaviour.color);
            }
        }
        self.program.blocks.push(draft.block);
        self.program.scripts.extend(draft.scripts);
        Ok(())
    }

    fn timing(&mut self, block: &mut Block) -> Read {
        match self.sentence.one_of(&["together", "every"])? {
            0 => block.is_together = true,
            _ if block.every.is_some() => {
                return self.sentence.last().error("this block has an \"acts every\" already");
            }
            _ => {
                let start = self.sentence.at;
                let every = self.value()?;
                if let Value::Number(_) = every {
                    self.sentence.at = start;
                    self.integer("the number of ticks", 1, i32::MAX)?;
                }
                block.every = Some(every);
            }
        }
        self.sentence.finish(&[])
    }

    fn rule(&mut self, draft: &mut Draft) -> Read {
        let script = self.script_for_rule(draft)?;
        let script = &mut draft.scripts[script];
        let opening = script.steps.len();
        let has_when = self.sentence.accept("when");
        if has_when {
            self.clauses(Deed::When, &mut script.steps)?;
            if !self.sentence.accept_comma() && !self.sentence.is_done() {
                return self.lacks_comma();
            }
        }
        let actions = script.steps.len();
        loop {
            self.guarded_action(script)?;
            if !self.sentence.accept_comma() {
                break;
            }
        }
        if !self.sentence.is_done() {
            return self.lacks_comma();
        }

        let end = script.steps.len();
        for (at, step) in (opening..).zip(&mut script.steps[opening..]) {
            // Once a `when` has held, the rest of its chain is left out.
            let way = |to: usize| if has_when && to == end { CHAIN_END } else { to };
            step.otherwise = if at < actions { end } else { way(step.otherwise) };
            (step.next, step.opening, step.uses_it) = (way(at + 1), opening, self.scope.uses_it);
        }
        script.cost += (end - opening + self.sentence.at / WORDS_PER_READ) as i64;
        Ok(())
    }

    /// Reads `[otherwise] [on EVENT]`.
    fn script_for_rule(&mut self, draft: &mut Draft) -> Read<usize> {
        let otherwise = self.sentence.accept("otherwise").then(|| self.sentence.last());
        let event = self.sentence.accept("on").then(|| self.awaited_word()).transpose()?;
        if self.sentence.at > 0 {
            self.sentence.accept_comma();
        }
        match (otherwise, draft.chain) {
            (Some(token), None) => return token.error("\"otherwise\" needs a rule above it"),
            (Some(token), Some((script, _))) => {
                return match event.is_none() || event == draft.scripts[script].event {
                    true => Ok(script),
                    false => token.error("\"otherwise\" shares the event of the rule above it"),
                };
            }
            (None, _) => draft.close_chain(),
        }
        let script = draft.scripts.iter().position(|it| it.event == event).unwrap_or_else(|| {
            let (block, line) = (draft.scripts[0].block, self.sentence.last().line());
            draft.scripts.push(Script { block, event, line, cost: 0, steps: Vec::new() });
            draft.scripts.len() - 1
        });
        draft.chain = Some((script, draft.scripts[script].steps.len()));
        Ok(script)
    }

    fn awaited_word(&mut self) -> Read<Word> {
        let word = self.event_word()?;
        self.catalogue.written.takes_clicks |= word == Event::Click as Word;
        if word >= EVENTS.len() {
            self.awaited.push((word, self.sentence.last()));
        }
        Ok(word)
    }

    /// A word that nothing sends is taken for a slip only if it is close to one of the game's.
    fn check_awaited_words(&self) -> Read {
        let mut unsent = self.awaited.iter().filter(|(word, _)| !self.sent.contains(word));
        match unsent.find(|(_, token)| EVENTS.iter().any(|event| token.0.is_slip_for(event))) {
            Some((_, token)) => Err(token.unknown("event", &EVENTS)),
            None => Ok(()),
        }
    }

    /// Reads `ACTION [if TEST]`. The test's steps come first.
    fn guarded_action(&mut self, script: &mut Script) -> Read {
        let start = self.sentence.at;
        let others = if start == 0 { &OPENINGS[..] } else { &OPENINGS[..1] };
        let (actors, is_open) = (self.scope.actors.clone(), self.scope.is_open);
        let action = self.action(others)?;
        if script.event.is_some() && matches!(action, Action::Send(..)) {
            return self.sentence.tokens()[start].error("a rule that answers an event cannot send");
        }
        let action = step(Deed::Act(action), &self.sentence, start);
        let first = script.steps.len();
        if self.sentence.accept("if") {
            // The test comes before any `become`.
            let after = std::mem::replace(&mut self.scope.actors, actors);
            let is_open_after = std::mem::replace(&mut self.scope.is_open, is_open);
            self.clauses(Deed::If, &mut script.steps)?;
            (self.scope.actors, self.scope.is_open) = (after, is_open_after);
        }
        script.steps.push(action);
        let end = script.steps.len();
        script.steps[first..].iter_mut().for_each(|step| step.otherwise = end);
        Ok(())
    }

    fn clauses(&mut self, deed: fn(Clause) -> Deed, steps: &mut Vec<Step>) -> Read {
        loop {
            let start = self.sentence.at;
            let clause = self.clause()?;
            steps.push(step(deed(clause), &self.sentence, start));
            if !self.sentence.accept("and") {
                return Ok(());
            }
        }
    }

    fn lacks_comma(&mut self) -> Read {
        let token = self.sentence.next("")?;
        if self.starts_action(token) || token.is("then") || token.is("and") {
            return token
                .error("a comma must come here: it parts a rule's test and each of its actions");
        }
        if token.among(&["or", "is", "at-least", "at-most"]).is_some() {
            return token
                .error("only \"and\" joins tests; for \"or\", add a rule with \"otherwise\"");
        }
        self.sentence.at -= 1;
        self.sentence.finish(&[&SEQUELS[..], &PLACES].concat())
    }

    /// An element's own rules run after its changes, and its own looks give way to theirs.
    fn order_blocks(&mut self) {
        let program = &mut self.program;
        for (behaviour, has_turn) in program.elements.iter_mut().zip(&mut program.has_turn) {
            let is_own = |script: &usize| program.blocks[program.scripts[*script].block].is_own;
            for scripts in [&mut behaviour.turn, &mut behaviour.answers] {
                let own: Vec<usize> = scripts.iter().copied().filter(is_own).collect();
                scripts.retain(|script| !is_own(script));
                scripts.extend(own);
            }
            if let Some(own) = behaviour.looks.iter().position(|&it| program.blocks[it].is_own) {
                // The first is its initial.
                behaviour.looks[1..=own].rotate_right(1);
            }
            behaviour.fixed_look =
                behaviour.looks.last().and_then(|&last| program.blocks[last].fixed_look());
            let cost: i64 = behaviour.turn.iter().map(|&it| program.scripts[it].cost + 1).sum();
            behaviour.turn_cost = (cost - limits::FREE_TURN).max(0);
            *has_turn = !behaviour.turn.is_empty();
        }
    }
}

fn step(deed: Deed, sentence: &Sentence, start: usize) -> Step {
    let (line, quote) = (sentence.tokens()[start].line(), sentence.quote_from(start));
    Step { deed, next: 0, otherwise: 0, opening: 0, uses_it: false, line, quote }
}

impl Draft {
    fn close_chain(&mut self) {
        let Some((script, start)) = self.chain.take() else { return };
        let steps = &mut self.scripts[script].steps;
        let end = steps.len();
        for step in &mut steps[start..] {
            (step.next, step.otherwise) = (step.next.min(end), step.otherwise.min(end));
        }
    }
}
