//! The `tickscope` command. `docs/command.md` describes it.

mod check;
mod destination;
mod export;
mod failure;
mod find;
mod gallery;
mod host;
mod import;
mod link;
mod numbers;
mod odds;
mod render;
mod run;
mod source;

use std::ffi::OsString;

use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};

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

fn main() {
    host::run(|words| match parse(words) {
        Ok(arguments) => dispatch(arguments.command).map_or_else(Failure::report, |()| 0),
        Err(usage) => {
            host::show_usage(&usage);
            usage.exit_code() as u8
        }
    });
}

fn parse(words: Vec<OsString>) -> Result<Arguments, clap::Error> {
    // Else `--ticks -1` is told that there is no option -1.
    let signed = |argument: Arg| {
        let takes_values = argument.get_action().takes_values();
        argument.allow_negative_numbers(takes_values)
    };
    let grammar = Arguments::command().mut_subcommands(|command| command.mut_args(signed));
    Arguments::from_arg_matches(&grammar.try_get_matches_from(words)?)
}

fn dispatch(command: Command) -> Result<(), Failure> {
    match command {
        Command::Run(arguments) => run::main(arguments),
        Command::Link(arguments) => link::main(arguments),
        Command::Import(arguments) => import::main(arguments),
        Command::Export(arguments) => export::main(arguments),
        Command::Render(arguments) => render::main(arguments),
        Command::Check(arguments) => check::main(arguments),
        Command::Odds(arguments) => odds::main(arguments),
        Command::Find(arguments) => find::main(arguments),
    }
}
