//! What is wrong with a definition.

use crate::IS_SMALL_BUILD;
use crate::scene::SceneError;

/// A small build has no words for its errors, so there this is nothing, and each early return is short.
pub struct Mistake([SceneError; !IS_SMALL_BUILD as usize]);

impl Mistake {
    #[inline]
    pub fn new(word: impl FnOnce() -> SceneError) -> Self {
        let mut word = Some(word);
        Self(std::array::from_fn(|_| word.take().expect("there is at most one")()))
    }
}

impl From<SceneError> for Mistake {
    fn from(error: SceneError) -> Self {
        Self::new(|| error)
    }
}

impl From<Mistake> for SceneError {
    fn from(Mistake(error): Mistake) -> Self {
        error.into_iter().next().unwrap_or_else(|| Self::on_line(0, ""))
    }
}
