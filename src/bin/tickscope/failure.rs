//! How a command ends badly, and how it writes to a terminal.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind};

use tickscope::text::printable;

use crate::host;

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

    /// Gives the exit status.
    pub fn report(self) -> u8 {
        match self {
            Self::Error(cause) => {
                warn(cause);
                2
            }
            Self::ClaimsFailed => 1,
            Self::PipeClosed => 0,
        }
    }
}

/// One line on standard error.
pub fn warn(message: impl Display) {
    // There is nowhere left to report a failure to.
    let _ = host::write_error(&format!("tickscope: {}\n", printable(&message.to_string())));
}

/// Writes to standard output, where `println!` would panic on a closed pipe.
pub fn output(text: impl Display) -> Result<(), Failure> {
    host::write_output(&text.to_string()).map_err(|error| match error.kind() {
        ErrorKind::BrokenPipe => Failure::PipeClosed,
        _ => Failure::of("standard output", unwritable(&error)),
    })
}

/// Why a file cannot be read. The system's own words differ from one to the next.
pub fn unreadable(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => "there is no such file".into(),
        _ => because("it cannot be read", error),
    }
}

pub fn unwritable(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => "its folder is not there".into(),
        _ => because("it cannot be written", error),
    }
}

fn because(fault: &str, error: &io::Error) -> String {
    let cause = match error.kind() {
        ErrorKind::PermissionDenied => "its permissions do not allow that",
        ErrorKind::IsADirectory => "it is a folder",
        ErrorKind::InvalidFilename => "its name is too long, or not allowed",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full",
        ErrorKind::FileTooLarge => "it would be larger than a file may be here",
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only",
        _ => return fault.into(),
    };
    format!("{fault}: {cause}")
}
