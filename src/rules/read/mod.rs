//! From a scene's definitions to a program, and to what they add to its catalogue.
//!
//! Names are declared first, then fields, and only then are rules read, so that a definition may
//! follow its use. Where a name could also be a word of the language, what follows it decides.

mod actions;
mod blocks;
mod conditions;
mod fields;
mod kinds;
mod mistake;
mod names;
mod pictures;
mod places;
mod tokens;
mod values;

use std::sync::Arc;

use super::program::{Behaviour, EVENTS, FieldId, KindId, Offset, Program};
use super::{Dialect, Id};
use crate::catalogue::{Catalogue, Kind as ValueKind, Name, Passage};
use crate::limits::rules as limits;
use crate::scene::{Keys, SceneError};
use crate::screen::PC_PALETTE;
use mistake::Mistake;
use tokens::{Definition, Sentence, Token};

type Read<T = ()> = Result<T, Mistake>;

/// The keys that `arrow` stands for, in the order in which they are asked.
const ARROWS: [&str; 4] = ["up", "down", "left", "right"];

struct Compiler<'a> {
    dialect: &'a Dialect,
    catalogue: &'a mut Catalogue,
    program: Program,
    groups: Vec<Group<'a>>,
    shapes: Vec<(Name, Arc<[Offset]>)>,
    sprites: Vec<Name>,
    /// By field: the ways in which elements write its values as words.
    spellings: Vec<Vec<ValueKind>>,
    /// Fields that `change` blocks are about to give.
    promised: Vec<FieldId>,
    /// The words that some rule sends, and where others are first listened for.
    sent: Vec<usize>,
    awaited: Vec<(usize, &'a Token<'a>)>,
    /// What is being read.
    sentence: Sentence<'a>,
    scope: Scope,
}

struct Group<'a> {
    name: Name,
    /// From its first kind on. It is taken while the group is being read.
    rest: Option<Sentence<'a>>,
    kind: Option<KindId>,
}

/// What holds where the reader is.
#[derive(Default)]
struct Scope {
    /// What the actor is, or may have become.
    actors: Vec<Id>,
    /// The actor may be anything by now.
    is_open: bool,
    /// The fields that are read in other cells.
    read_afar: Vec<FieldId>,
    uses_it: bool,
    /// Something that was read rolls, or asks how things look.
    is_restless: bool,
    /// Within a kind or a place, which no search may be.
    is_in_search: bool,
    /// How many values or groups are open.
    depth: usize,
}

/// Compiles a scene's definitions, and adds them to its catalogue, which has its options already.
pub fn read(
    dialect: &Dialect,
    catalogue: &mut Catalogue,
    passages: &[Passage],
) -> Result<(), SceneError> {
    compile(dialect, catalogue, passages).map_err(SceneError::from)
}

fn compile(dialect: &Dialect, catalogue: &mut Catalogue, passages: &[Passage]) -> Read {
    let definitions = tokens::definitions(passages)?;
    let mut compiler = Compiler::new(dialect, catalogue);
    compiler.declare_names(&definitions)?;
    let blocks: Vec<&Definition> = definitions.iter().filter(|it| it.is_block()).collect();
    if let Some(block) = blocks.get(limits::BLOCKS) {
        block.keyword().within_limit(blocks.len(), limits::BLOCKS, "blocks of rules")?;
    }
    let subjects = compiler.declare_fields(&blocks)?;
    compiler.read_blocks(&blocks, subjects)?;
    compiler.finish();
    Ok(())
}

impl<'a> Compiler<'a> {
    fn new(dialect: &'a Dialect, catalogue: &'a mut Catalogue) -> Self {
        let count = catalogue.id_count();
        let behaviour = |id: usize| Behaviour {
            model: id as Id,
            is_walkable: id < count && (dialect.is_walkable)(id as Id),
            ..Behaviour::default()
        };
        let key = |name| catalogue.key(name).map_or(Keys::NONE, |key| Keys::NONE.with(key));
        let program = Program {
            elements: Box::new(std::array::from_fn(behaviour)),
            element_count: count,
            has_turn: [false; _],
            first_written: count,
            fields: Vec::new(),
            kinds: vec![kinds::any_thing()],
            blocks: Vec::new(),
            scripts: Vec::new(),
            words: EVENTS.map(Name::new).into(),
            counters: Vec::new(),
            sprites: Vec::new(),
            palette: PC_PALETTE.into(),
            arrows: ARROWS.map(key),
            recalled: Vec::new(),
            looks_back: false,
            notices: Vec::new(),
        };
        Self {
            dialect,
            catalogue,
            program,
            groups: Vec::new(),
            shapes: Vec::new(),
            sprites: Vec::new(),
            spellings: Vec::new(),
            promised: Vec::new(),
            sent: Vec::new(),
            awaited: Vec::new(),
            sentence: Sentence::default(),
            scope: Scope::default(),
        }
    }

    /// Reads something that may hold another of its sort.
    fn nested<T>(&mut self, at: &Token, read: impl FnOnce(&mut Self) -> Read<T>) -> Read<T> {
        at.within_limit(self.scope.depth, limits::DEPTH, "values or groups, one within another")?;
        self.scope.depth += 1;
        let result = read(self);
        self.scope.depth -= 1;
        result
    }

    fn finish(mut self) {
        for (word, token) in &self.awaited {
            if !self.sent.contains(word) {
                let (line, word) = (token.line(), self.program.words[*word]);
                let notice = format!("Line {line} never runs: no rule sends \"{word}\".");
                self.program.notices.push(notice);
            }
        }
        let names = &mut self.catalogue.written.names;
        names.extend(self.groups.iter().map(|group| group.name));
        names.extend(self.shapes.iter().map(|(name, _)| *name));
        names.extend(&self.sprites);
        names.extend(&self.program.words[EVENTS.len()..]);
        self.catalogue.written.program = Some(Arc::new(self.program));
    }
}

/// Adds to a list that holds nothing twice.
fn include<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
