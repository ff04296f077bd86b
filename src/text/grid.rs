//! Choosing characters for things, to write a board as rows.

use std::collections::{BTreeMap, BTreeSet};

use super::values::write_thing;
use crate::catalogue::Catalogue;
use crate::geometry::{Point, Size};
use crate::scene::{EMPTY_SYMBOL, Edit, PLAYER_SYMBOL, Statement, Thing};

/// None means anything to a wiki or in Markdown, and without an E no row can spell `end`.
const PLAIN_SYMBOLS: &str =
    "#ABCDFGHIJKLMNOPQRSTUVWXYZabcdfghijklmnopqrstuvwxyz0123456789$%*+^?/():;,!";

/// The characters of one board, and the things that they stand for.
pub struct Legend<'a> {
    catalogue: &'a Catalogue,
    /// By each thing's text.
    symbols: BTreeMap<String, char>,
    taken: BTreeSet<char>,
    spare: Box<dyn Iterator<Item = char>>,
    added: Vec<Statement>,
}

impl<'a> Legend<'a> {
    /// A legend that goes on from these `legend` lines, of which later ones hide earlier ones.
    pub fn new<'s>(
        catalogue: &'a Catalogue,
        statements: impl Iterator<Item = &'s Statement>,
    ) -> Self {
        let mut stated = BTreeMap::from([
            (EMPTY_SYMBOL, catalogue.empty.into()),
            (PLAYER_SYMBOL, catalogue.player.into()),
        ]);
        for statement in statements {
            if let Statement::Legend(symbol, thing) = statement {
                stated.insert(*symbol, write_thing(catalogue, thing));
            }
        }
        // Letters that Unicode normalisation leaves alone: Latin, Cyrillic, then Chinese.
        let letters = ('À'..='ſ').chain('Ѐ'..='џ').chain('\u{4e00}'..='\u{9fa5}');
        Self {
            catalogue,
            taken: stated.keys().copied().collect(),
            symbols: stated.into_iter().rev().map(|(symbol, thing)| (thing, symbol)).collect(),
            spare: Box::new(PLAIN_SYMBOLS.chars().chain(letters)),
            added: Vec::new(),
        }
    }

    /// The thing's character, which is a letter of its name if one is free.
    /// There are some 21,000 in all.
    pub fn symbol(&mut self, thing: &Thing) -> Option<char> {
        let text = write_thing(self.catalogue, thing);
        if let Some(&symbol) = self.symbols.get(&text) {
            return Some(symbol);
        }
        let initials = thing.element.split('-').filter_map(|word| word.chars().next());
        let own = initials.flat_map(|initial| [initial.to_ascii_uppercase(), initial]);
        let mut candidates =
            own.filter(|&letter| PLAIN_SYMBOLS.contains(letter)).chain(&mut self.spare);
        let symbol = candidates.find(|symbol| !self.taken.contains(symbol))?;
        self.taken.insert(symbol);
        self.symbols.insert(text, symbol);
        self.added.push(Statement::Legend(symbol, thing.clone()));
        Some(symbol)
    }

    /// A `legend` line for each character that was chosen.
    pub fn into_added(self) -> Vec<Statement> {
        self.added
    }
}

/// The `legend` lines and the rows of a board. `thing_of` is asked once for each distinct key.
pub fn board_statements<K: Ord>(
    catalogue: &Catalogue,
    size: Size,
    key_at: impl Fn(Point) -> K,
    mut thing_of: impl FnMut(&K) -> Thing,
) -> Vec<Statement> {
    let mut legend = Legend::new(catalogue, std::iter::empty());
    let mut known: BTreeMap<K, Result<char, Thing>> = BTreeMap::new();
    let mut rows = vec![String::new(); size.height as usize];
    let mut left_over = Vec::new();
    for cell in size.bounds().points() {
        let symbol = known.entry(key_at(cell)).or_insert_with_key(|key| {
            let thing = thing_of(key);
            legend.symbol(&thing).ok_or(thing)
        });
        rows[cell.y as usize].push(*symbol.as_ref().unwrap_or(&EMPTY_SYMBOL));
        if let Err(thing) = symbol {
            left_over.push(Statement::Edit(Edit::Put(cell, thing.clone())));
        }
    }
    let mut statements = legend.into_added();
    statements.push(Statement::Board(rows));
    statements.extend(left_over);
    statements
}
