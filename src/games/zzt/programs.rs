//! A scene's scripts, and the programs that stats run from them.

use std::sync::Arc;

use super::stats::Stats;

/// A code position is a signed 16-bit number.
pub const LONGEST_SCRIPT: usize = i16::MAX as usize;
/// More than the stats of all the boards that a scene may have.
pub const MOST_SCRIPTS: usize = 40_000;

pub struct Script {
    pub name: Vec<u8>,
    pub text: Vec<u8>,
}

/// Sorted by name.
#[derive(Clone, Default)]
pub struct Scripts(Vec<Arc<Script>>);

impl Scripts {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, name: &[u8]) -> Option<&Arc<Script>> {
        self.search(name).ok().map(|place| &self.0[place])
    }

    pub fn define(&mut self, script: Script) {
        match self.search(&script.name) {
            Ok(place) => self.0[place] = script.into(),
            Err(place) => self.0.insert(place, script.into()),
        }
    }

    fn search(&self, name: &[u8]) -> Result<usize, usize> {
        self.0.binary_search_by(|script| script.name.iter().map(fold).cmp(name.iter().map(fold)))
    }
}

/// In a script's name, letter case, and `_` for `-`, make no difference.
pub fn fold(&byte: &u8) -> u8 {
    if byte == b'_' { b'-' } else { byte.to_ascii_lowercase() }
}

/// Stats with the same one share their code: each sees what another zaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProgramId(u8);

impl ProgramId {
    pub const NONE: Self = Self(u8::MAX);
}

#[derive(Clone)]
pub struct Program {
    pub script: Arc<Script>,
    /// Its own copy of the text, made at the first `#zap` or `#restore`.
    rewritten: Option<Arc<[u8]>>,
    /// Whether it is meant to be shared.
    pub is_bound: bool,
}

impl Program {
    pub fn new(script: Arc<Script>, is_bound: bool) -> Self {
        Self { script, rewritten: None, is_bound }
    }

    /// Whether both come from one script, and both or neither are bound.
    pub fn is_like(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.script, &other.script) && self.is_bound == other.is_bound
    }

    pub fn text(&self) -> &[u8] {
        self.rewritten.as_deref().unwrap_or(&self.script.text)
    }
}

/// One board's programs.
#[derive(Clone, Default)]
pub struct Programs(Vec<Program>);

impl Programs {
    pub fn get(&self, id: ProgramId) -> Option<&Program> {
        self.0.get(usize::from(id.0))
    }

    pub fn get_mut(&mut self, id: ProgramId) -> Option<&mut Program> {
        self.0.get_mut(usize::from(id.0))
    }

    #[inline]
    pub fn text(&self, id: ProgramId) -> &[u8] {
        self.get(id).map_or(&[], Program::text)
    }

    /// Takes the place of a program that no stat has, so there are never more than the slots.
    pub fn add(&mut self, program: Program, stats: &Stats) -> ProgramId {
        let mut is_used = [false; 1 << u8::BITS];
        stats.all().iter().for_each(|stat| is_used[usize::from(stat.program.0)] = true);
        let place = is_used.iter().take_while(|&&is_used| is_used).count();
        match self.0.get_mut(place) {
            Some(unused) => *unused = program,
            None => self.0.push(program),
        }
        ProgramId(place as u8)
    }

    /// A program with the same text that shares nothing from now on.
    pub fn copy(&mut self, id: ProgramId, stats: &Stats) -> ProgramId {
        match self.get(id) {
            Some(program) => self.add(Program { is_bound: false, ..program.clone() }, stats),
            None => ProgramId::NONE,
        }
    }

    /// Does nothing beyond the end of the text.
    pub fn overwrite(&mut self, id: ProgramId, offset: usize, byte: u8) {
        let Some(Program { script, rewritten, .. }) = self.get_mut(id) else { return };
        let text = rewritten.get_or_insert_with(|| script.text[..].into());
        if let Some(old) = Arc::make_mut(text).get_mut(offset) {
            *old = byte;
        }
    }

    /// The bytes that are this board's own, and no script's.
    pub fn rewritten_bytes(&self) -> usize {
        self.0.iter().filter_map(|program| program.rewritten.as_ref()).map(|text| text.len()).sum()
    }
}
