//! The `tickscope` command. `docs/command.md` describes it.

mod check;
mod destination;
mod export;
mod failure;
mod find;
mod gallery;
mod import;
mod link;
mod odds;
mod render;
mod run;
mod source;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::Failure;

/// Live, exact examples of game rules: MegaZeux, ZZT and Spelunky Classic.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run a scene, and print its board
    Run(run::Arguments),
    /// Print the link that opens a scene in the playground
    Link(link::Arguments),
    /// Print a board of a game's own file as a scene
    Import(import::Arguments),
    /// Write a scene as a file that the original game loads
    Export(export::Arguments),
    /// Write a GIF or a PNG of a scene, and print the wikitext that shows it
    Render(render::Arguments),
    /// Check the `expect` lines of scenes, also inside Markdown, wikitext and HTML
    Check(check::Arguments),
    /// Run a scene with many seeds, and print how its counts and claims come out
    Odds(odds::Arguments),
    /// Print the seeds in which all of a scene's claims hold
    Find(find::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Run(arguments) => run::main(arguments),
        Command::Link(arguments) => link::main(arguments),
        Command::Import(arguments) => import::main(arguments),
        Command::Export(arguments) => export::main(arguments),
        Command::Render(arguments) => render::main(arguments),
        Command::Check(arguments) => check::main(arguments),
        Command::Odds(arguments) => odds::main(arguments),
        Command::Find(arguments) => find::main(arguments),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
