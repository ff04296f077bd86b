//! Reads a recording's setup on standard input, and prints its frames, one a line.
//! With `--scene` it prints the setup as a scene instead.

mod recordings;

use std::error::Error;
use std::io::{BufWriter, Write, stdin, stdout};
use std::process::ExitCode;

use recordings::Replay;

fn main() -> ExitCode {
    match replay() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("replay: {error}");
            ExitCode::from(2)
        }
    }
}

fn replay() -> Result<(), Box<dyn Error>> {
    let mut setup = String::new();
    stdin().read_line(&mut setup)?;
    let replay = Replay::of(&serde_json::from_str(&setup)?)?;

    let mut out = BufWriter::new(stdout().lock());
    let mut written = Ok(());
    if std::env::args().any(|argument| argument == "--scene") {
        written = write!(out, "{}", replay.scene_text);
    } else {
        replay.run(|frame| {
            if written.is_ok() {
                written = writeln!(out, "{frame}");
            }
        })?;
    }
    Ok(written.and_then(|()| out.flush())?)
}
