//! A table of names, in which A to Z count as lower case.

const LEAST_BUCKETS: usize = 16;
/// A name this short is told from any other of its length by its key.
const LONGEST_EXACT: usize = 7;

/// Each name is known by its place, in the order added.
#[derive(Clone, Default)]
pub struct Names {
    /// All names, in lower case.
    letters: Vec<u8>,
    entries: Vec<Entry>,
    /// A place plus 1, or 0. At most half are in use, and their number is a power of two.
    buckets: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    /// Among the letters.
    start: u32,
    length: u32,
}

impl Names {
    pub fn find(&self, name: &[u8]) -> Option<usize> {
        let (key, last) = (key_of(name), self.buckets.len().checked_sub(1)?);
        let mut bucket = bucket_of(key);
        loop {
            let place = (self.buckets[bucket & last] as usize).wrapping_sub(1);
            let entry = self.entries.get(place)?;
            if entry.key == key
                && entry.length as usize == name.len()
                && (name.len() <= LONGEST_EXACT || self.is_at(place, name))
            {
                return Some(place);
            }
            bucket = bucket.wrapping_add(1);
        }
    }

    /// For a name that is not there yet.
    pub fn add(&mut self, name: &[u8]) -> usize {
        let (place, start) = (self.entries.len(), self.letters.len());
        self.letters.extend_from_slice(name);
        self.letters[start..].make_ascii_lowercase();
        self.entries.push(Entry {
            key: key_of(name),
            start: start as u32,
            length: name.len() as u32,
        });
        if self.buckets.len() < 2 * self.entries.len() {
            self.buckets = vec![0; LEAST_BUCKETS.max(2 * self.buckets.len())];
            (0..place).for_each(|earlier| self.file(earlier));
        }
        self.file(place);
        place
    }

    pub fn get(&self, place: usize) -> &[u8] {
        let Entry { start, length, .. } = self.entries[place];
        &self.letters[start as usize..][..length as usize]
    }

    pub fn footprint(&self) -> usize {
        self.letters.len() + size_of_val(&*self.entries) + size_of_val(&*self.buckets)
    }

    #[inline(never)]
    fn is_at(&self, place: usize, name: &[u8]) -> bool {
        self.get(place).eq_ignore_ascii_case(name)
    }

    fn file(&mut self, place: usize) {
        let (mut bucket, last) = (bucket_of(self.entries[place].key), self.buckets.len() - 1);
        while self.buckets[bucket & last] != 0 {
            bucket = bucket.wrapping_add(1);
        }
        self.buckets[bucket & last] = place as u32 + 1;
    }
}

/// The name in lower case, as a number in base 257.
#[inline]
fn key_of(name: &[u8]) -> u64 {
    let add = |key: u64, letter: &u8| {
        key.wrapping_mul(257).wrapping_add(letter.to_ascii_lowercase().into())
    };
    name.iter().fold(0, add)
}

/// Fibonacci hashing, before it is cut to the number of buckets.
#[inline]
fn bucket_of(key: u64) -> usize {
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize
}
