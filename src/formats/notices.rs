//! Words for notices.

use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Such as "1 robot" or "3 robots".
pub fn counted(count: usize, one: &str, several: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { several })
}

/// Such as "a, b and c".
pub fn listed<S: AsRef<str>>(items: &[S]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// Counts things by name.
#[derive(Default)]
pub struct Tally(BTreeMap<String, usize>);

impl Tally {
    pub fn add(&mut self, name: &str) {
        *self.0.entry(name.into()).or_default() += 1;
    }

    /// Such as "spikes (9), Bat (2)", with the commonest first.
    pub fn list(&self) -> Option<String> {
        let mut counts: Vec<_> = self.0.iter().collect();
        counts.sort_by_key(|(_, count)| Reverse(**count));
        let items: Vec<_> =
            counts.iter().map(|(name, count)| format!("{name} ({count})")).collect();
        (!items.is_empty()).then(|| items.join(", "))
    }
}
