//! A set of cells that is walked in reading order, and emptied, at the cost of what it holds.

/// Cells in a word, and words in a group.
const WORD: usize = u64::BITS as usize;

#[derive(Clone)]
pub struct CellSet {
    words: Vec<u64>,
    /// A bit for each word that is not zero.
    groups: Vec<u64>,
    /// A bit for each group that is not zero. A million cells need four of these.
    summary: Vec<u64>,
}

impl CellSet {
    /// Cells in a word.
    pub const WORD: usize = WORD;

    pub fn new(cells: usize) -> Self {
        let words = cells.div_ceil(WORD);
        let groups = words.div_ceil(WORD);
        let summary = groups.div_ceil(WORD);
        Self { words: vec![0; words], groups: vec![0; groups], summary: vec![0; summary] }
    }

    #[inline]
    pub fn contains(&self, cell: usize) -> bool {
        self.words[cell / WORD] & bit(cell) != 0
    }

    #[inline]
    pub fn insert(&mut self, cell: usize) {
        let word = &mut self.words[cell / WORD];
        if std::mem::replace(word, *word | bit(cell)) == 0 {
            self.open_word(cell / WORD);
        }
    }

    #[inline]
    pub fn remove(&mut self, cell: usize) {
        let word = cell / WORD;
        if self.contains(cell) {
            self.words[word] &= !bit(cell);
            if self.words[word] == 0 {
                self.empty_word(word);
            }
        }
    }

    #[inline]
    pub fn word(&self, word: usize) -> u64 {
        self.words[word]
    }

    /// The first word that holds a cell, from this word on.
    #[inline]
    pub fn next_word(&self, from: usize) -> Option<usize> {
        let ahead = self.groups.get(from / WORD)? >> (from % WORD);
        if ahead != 0 {
            return Some(from + ahead.trailing_zeros() as usize);
        }
        let group = self.next_group(from / WORD + 1)?;
        Some(group * WORD + self.groups[group].trailing_zeros() as usize)
    }

    pub fn clear(&mut self) {
        for (index, groups) in self.summary.iter_mut().enumerate() {
            while let Some(group) = take_lowest(groups, index) {
                while let Some(word) = take_lowest(&mut self.groups[group], group) {
                    self.words[word] = 0;
                }
            }
        }
    }

    pub fn footprint(&self) -> usize {
        (self.words.len() + self.groups.len() + self.summary.len()) * size_of::<u64>()
    }

    fn next_group(&self, from: usize) -> Option<usize> {
        let mut index = from / WORD;
        let mut groups = self.summary.get(index)? & (u64::MAX << (from % WORD));
        while groups == 0 {
            index += 1;
            groups = *self.summary.get(index)?;
        }
        Some(index * WORD + groups.trailing_zeros() as usize)
    }

    fn open_word(&mut self, word: usize) {
        let group = word / WORD;
        self.groups[group] |= bit(word);
        self.summary[group / WORD] |= bit(group);
    }

    fn empty_word(&mut self, word: usize) {
        let group = word / WORD;
        self.words[word] = 0;
        self.groups[group] &= !bit(word);
        if self.groups[group] == 0 {
            self.summary[group / WORD] &= !bit(group);
        }
    }
}

/// Clears the lowest bit of the word at this index, and gives its place among all words' bits.
#[inline]
fn take_lowest(bits: &mut u64, index: usize) -> Option<usize> {
    let lowest = (*bits != 0).then(|| bits.trailing_zeros() as usize)?;
    *bits &= *bits - 1;
    Some(index * WORD + lowest)
}

const fn bit(index: usize) -> u64 {
    1 << (index % WORD)
}
