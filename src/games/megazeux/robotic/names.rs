//! A table of names, in which A to Z count as lower case.

const LEAST_BUCKETS: usize = 16;

/// Each name is known by its place, in the order added.
#[derive(Clone, Default)]
pub struct Names {
    /// All names, in lower case.
    letters: Vec<u8>,
    /// Where each starts and ends among the letters.
    spans: Vec<[u32; 2]>,
    /// A place plus 1, or 0. At most half are in use, and their number is a power of two.
    buckets: Vec<u32>,
}

impl Names {
    pub fn find(&self, name: &[u8]) -> Option<usize> {
        let mut bucket = hash(name);
        loop {
            let place = self.buckets.get(bucket & self.buckets.len().wrapping_sub(1))?;
            let place = (*place as usize).checked_sub(1)?;
            let known = self.get(place);
            let is_same = |(known, letter): (&u8, &u8)| *known == letter.to_ascii_lowercase();
            if known.len() == name.len() && known.iter().zip(name).all(is_same) {
                return Some(place);
            }
            bucket = bucket.wrapping_add(1);
        }
    }

    /// For a name that is not there yet.
    pub fn add(&mut self, name: &[u8]) -> usize {
        let (place, start) = (self.spans.len(), self.letters.len());
        self.letters.extend_from_slice(name);
        self.letters[start..].make_ascii_lowercase();
        self.spans.push([start as u32, self.letters.len() as u32]);
        if self.buckets.len() < 2 * self.spans.len() {
            self.buckets = vec![0; LEAST_BUCKETS.max(2 * self.buckets.len())];
            (0..place).for_each(|earlier| self.file(earlier));
        }
        self.file(place);
        place
    }

    pub fn get(&self, place: usize) -> &[u8] {
        let [start, end] = self.spans[place];
        &self.letters[start as usize..end as usize]
    }

    pub fn footprint(&self) -> usize {
        self.letters.len() + size_of_val(&*self.spans) + size_of_val(&*self.buckets)
    }

    fn file(&mut self, place: usize) {
        let (mut bucket, last) = (hash(self.get(place)), self.buckets.len() - 1);
        while self.buckets[bucket & last] != 0 {
            bucket = bucket.wrapping_add(1);
        }
        self.buckets[bucket & last] = place as u32 + 1;
    }
}

/// FNV-1a, with its better half folded in.
fn hash(name: &[u8]) -> usize {
    let mix = |hash: u32, letter: &u8| {
        (hash ^ u32::from(letter.to_ascii_lowercase())).wrapping_mul(0x0100_0193)
    };
    let hash = name.iter().fold(0x811c_9dc5, mix);
    (hash ^ hash >> 16) as usize
}
