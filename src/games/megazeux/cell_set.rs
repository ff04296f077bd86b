//! A set of cells that is walked in reading order, and emptied, at the cost of what it holds.

/// Cells in a word, and words in a word of the summary.
pub const WORD: usize = u64::BITS as usize;

#[derive(Clone)]
pub struct CellSet {
    words: Vec<u64>,
    /// A bit for each word that is not zero.
    summary: Vec<u64>,
}

impl CellSet {
    pub fn new(cells: usize) -> Self {
        let words = cells.div_ceil(WORD);
        Self { words: vec![0; words], summary: vec![0; words.div_ceil(WORD)] }
    }

    #[inline]
    pub fn contains(&self, cell: usize) -> bool {
        self.words[cell / WORD] & bit(cell) != 0
    }

    #[inline]
    pub fn insert(&mut self, cell: usize) {
        let word = cell / WORD;
        self.words[word] |= bit(cell);
        self.summary[word / WORD] |= bit(word);
    }

    #[inline]
    pub fn remove(&mut self, cell: usize) {
        let word = cell / WORD;
        self.words[word] &= !bit(cell);
        if self.words[word] == 0 {
            self.summary[word / WORD] &= !bit(word);
        }
    }

    #[inline]
    pub fn word(&self, word: usize) -> u64 {
        self.words[word]
    }

    /// The first word that holds a cell, from this word on.
    pub fn next_word(&self, from: usize) -> Option<usize> {
        let (first, later) = self.summary.get(from / WORD..)?.split_first()?;
        let ahead = first >> (from % WORD);
        if ahead != 0 {
            return Some(from + ahead.trailing_zeros() as usize);
        }
        let skipped = later.iter().position(|&words| words != 0)?;
        Some((from / WORD + 1 + skipped) * WORD + later[skipped].trailing_zeros() as usize)
    }

    pub fn clear(&mut self) {
        let mut from = 0;
        while let Some(word) = self.next_word(from) {
            self.words[word] = 0;
            self.summary[word / WORD] &= !bit(word);
            from = word;
        }
    }

    pub fn footprint(&self) -> usize {
        size_of_val(&self.words[..]) + size_of_val(&self.summary[..])
    }
}

const fn bit(index: usize) -> u64 {
    1 << (index % WORD)
}
