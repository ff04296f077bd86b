//! What is wrong with a scene.

use std::fmt;
use std::ops::Deref;

/// It is read as its [`Fault`]. The box makes each `?` of the parser far less code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct SceneError(Box<Fault>);

/// Both numbers count from 1; line 0 is no line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: u32,
    pub column: u32,
    pub cause: String,
}

impl SceneError {
    pub fn at(line: u32, column: u32, cause: String) -> Self {
        Self(Box::new(Fault { line, column, cause }))
    }

    pub fn on_line(line: u32, cause: impl Into<String>) -> Self {
        Self::at(line, 1, cause.into())
    }

    pub fn into_cause(self) -> String {
        self.0.cause
    }
}

impl Deref for SceneError {
    type Target = Fault;

    fn deref(&self) -> &Fault {
        &self.0
    }
}

impl fmt::Display for SceneError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.line > 0 {
            write!(out, "line {}, column {}: ", self.line, self.column)?;
        }
        out.write_str(&self.cause)
    }
}
