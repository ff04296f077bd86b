//! A game's list of settings, with any options that a scene adds.

use std::borrow::Cow;
use std::ops::Deref;

use serde::{Serialize, Serializer};

use super::Setting;

#[derive(Clone, Debug)]
pub enum Settings {
    Listed(Cow<'static, [Setting]>),
    /// Hundreds that follow a pattern are a smaller download if they are made at first use.
    #[cfg(feature = "spelunky")]
    Derived(fn() -> &'static [Setting]),
}

impl Settings {
    pub const fn of(list: &'static [Setting]) -> Self {
        Self::Listed(Cow::Borrowed(list))
    }

    pub fn push(&mut self, setting: Setting) {
        let mut list = self.to_vec();
        list.push(setting);
        *self = Self::Listed(list.into());
    }
}

impl Deref for Settings {
    type Target = [Setting];

    fn deref(&self) -> &[Setting] {
        match self {
            Self::Listed(list) => list,
            #[cfg(feature = "spelunky")]
            Self::Derived(list) => list(),
        }
    }
}

impl Serialize for Settings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (**self).serialize(serializer)
    }
}
