//! A name that costs nothing to copy, whether a game or a scene gave it.

use std::fmt;
use std::ops::Deref;

use arrayvec::ArrayString;
use serde::{Serialize, Serializer};

/// A name or a label, in its canonical spelling. It is used as a `str`.
#[derive(Clone, Copy)]
pub struct Name(Letters);

#[derive(Clone, Copy)]
enum Letters {
    OfGame(&'static str),
    OfScene(ArrayString<{ Name::LONGEST }>),
}

impl Name {
    /// In bytes, of a name that a scene gives.
    pub const LONGEST: usize = 40;

    pub const fn new(name: &'static str) -> Self {
        Self(Letters::OfGame(name))
    }

    /// A scene's own name, unless it is too long.
    pub fn copied(name: &str) -> Option<Self> {
        ArrayString::from(name).ok().map(|letters| Self(Letters::OfScene(letters)))
    }

    /// "Blast reach" for `blast-reach`.
    pub fn as_label(self) -> Self {
        let mut label = self.replace('-', " ");
        if let Some(initial) = label.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        Self::copied(&label).unwrap_or(self)
    }

    pub fn as_str(&self) -> &str {
        match &self.0 {
            Letters::OfGame(name) => name,
            Letters::OfScene(name) => name,
        }
    }
}

impl From<&'static str> for Name {
    fn from(name: &'static str) -> Self {
        Self::new(name)
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.as_str().into()
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl AsRef<str> for Name {
    fn as_ref(&self) -> &str {
        self
    }
}

impl std::borrow::Borrow<str> for Name {
    fn borrow(&self) -> &str {
        self
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Name {}

impl PartialEq<str> for Name {
    fn eq(&self, other: &str) -> bool {
        **self == *other
    }
}

impl PartialEq<&str> for Name {
    fn eq(&self, other: &&str) -> bool {
        **self == **other
    }
}

impl PartialEq<Name> for &str {
    fn eq(&self, other: &Name) -> bool {
        **self == **other
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.as_str().cmp(other)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.as_str().fmt(out)
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.as_str().fmt(out)
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}
