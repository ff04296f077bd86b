//! What the characters of a board's rows stand for.

/// A table by character, which costs an embed 2 KB less than a map.
pub struct Symbols<T>(Vec<Option<T>>);

impl<T: Copy> Symbols<T> {
    /// With the two that need no legend.
    pub fn new(empty: T, player: T) -> Self {
        let mut symbols = Self(Vec::new());
        symbols.insert(super::EMPTY_SYMBOL, empty);
        symbols.insert(super::PLAYER_SYMBOL, player);
        symbols
    }

    /// Gives what it stood for until now.
    pub fn insert(&mut self, symbol: char, meaning: T) -> Option<T> {
        let place = symbol as usize;
        self.0.resize(self.0.len().max(place + 1), None);
        self.0[place].replace(meaning)
    }

    pub fn get(&self, symbol: char) -> Option<T> {
        *self.0.get(symbol as usize)?
    }
}
