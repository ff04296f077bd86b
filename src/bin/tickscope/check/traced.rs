//! Text that remembers where each of its lines was written.

use std::fmt::{self, Display};
use std::ops::{Deref, Range};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub file: Arc<str>,
    pub line: u32,
}

impl Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}", self.file, self.line)
    }
}

#[derive(Clone)]
pub struct Traced {
    text: String,
    /// Where each piece starts, and its place. There is always one at 0.
    marks: Vec<(usize, Place)>,
}

impl Deref for Traced {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl Traced {
    /// No text yet.
    pub fn at(place: &Place) -> Self {
        Self { text: String::new(), marks: vec![(0, place.clone())] }
    }

    /// Text that all stands for one place.
    pub fn of(text: &str, place: &Place) -> Self {
        Self { text: text.into(), ..Self::at(place) }
    }

    /// A whole file, with one kind of line end.
    pub fn of_file(name: &str, text: &str) -> Self {
        let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        let file: Arc<str> = name.into();
        let starts = [0].into_iter().chain(text.match_indices('\n').map(|(end, _)| end + 1));
        let marks =
            starts.zip(1..).map(|(start, line)| (start, Place { file: file.clone(), line }));
        Self { marks: marks.collect(), text }
    }

    pub fn place(&self, offset: usize) -> &Place {
        &self.marks[self.mark_at(offset)].1
    }

    /// The place of each line, by its first character.
    pub fn line_places(&self) -> Vec<&Place> {
        self.line_ranges().map(|line| self.place(line.start)).collect()
    }

    /// Each with its line end.
    pub fn line_ranges(&self) -> impl Iterator<Item = Range<usize>> {
        self.text.split_inclusive('\n').scan(0, |start, line| {
            let range = *start..*start + line.len();
            *start = range.end;
            Some(range)
        })
    }

    /// Adds text that all stands for one place.
    pub fn push(&mut self, text: &str, place: &Place) {
        if self.marks.last().is_some_and(|(_, last)| last != place) && !text.is_empty() {
            self.marks.push((self.text.len(), place.clone()));
        }
        self.text += text;
    }

    pub fn copy(&mut self, source: &Self, range: Range<usize>) {
        let mut start = range.start;
        for index in source.mark_at(start).. {
            let next = source.marks.get(index + 1).map_or(usize::MAX, |(next, _)| *next);
            self.push(&source[start..next.min(range.end)], &source.marks[index].1);
            if next >= range.end {
                break;
            }
            start = next;
        }
    }

    pub fn append(&mut self, source: &Self) {
        self.copy(source, 0..source.len());
    }

    /// Adds what a part of the source has become, such as by escaping, line for line.
    pub fn push_for(&mut self, text: &str, source: &Self, range: Range<usize>) {
        let mut starts = source[range.clone()].match_indices('\n').map(|(end, _)| end + 1);
        let mut start = 0;
        for line in text.split_inclusive('\n') {
            self.push(line, source.place(range.start + start));
            start = starts.next().unwrap_or(start);
        }
    }

    pub fn part(&self, range: Range<usize>) -> Self {
        let mut part = Self::at(self.place(range.start));
        part.copy(self, range);
        part
    }

    pub fn trimmed(&self) -> Self {
        let start = self.len() - self.trim_start().len();
        self.part(start..start + self.trim().len())
    }

    fn mark_at(&self, offset: usize) -> usize {
        self.marks.partition_point(|(start, _)| *start <= offset) - 1
    }
}
