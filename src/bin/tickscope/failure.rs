//! How a command ends badly, and how it writes to a terminal.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use tickscope::text::printable;

pub enum Failure {
    /// The cause, for standard error.
    Error(String),
    /// The failed claims have been printed.
    ClaimsFailed,
    /// Whoever read our output has had enough.
    PipeClosed,
}

impl Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Error(cause) => cause,
            Self::ClaimsFailed => "a claim failed",
            Self::PipeClosed => "standard output is closed",
        })
    }
}

impl Failure {
    /// An error that belongs to a file or another input.
    pub fn of(place: impl Display, cause: impl Display) -> Self {
        Self::Error(format!("{place}: {cause}"))
    }

    pub fn report(self) -> ExitCode {
        match self {
            Self::Error(cause) => {
                warn(cause);
                ExitCode::from(2)
            }
            Self::ClaimsFailed => ExitCode::from(1),
            Self::PipeClosed => ExitCode::SUCCESS,
        }
    }
}

/// One line on standard error.
pub fn warn(message: impl Display) {
    // There is nowhere left to report a failure to.
    let _ = writeln!(io::stderr(), "tickscope: {}", printable(&message.to_string()));
}

/// Writes to standard output, where `println!` would panic on a closed pipe.
pub fn output(text: impl Display) -> Result<(), Failure> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    write!(out, "{text}").and_then(|()| out.flush()).map_err(|error| match error.kind() {
        ErrorKind::BrokenPipe => Failure::PipeClosed,
        _ => Failure::of("standard output", error),
    })
}
