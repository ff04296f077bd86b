//! Spelunky's own lines, for the text editor.

use crate::ruleset::{Phrase, phrases};

pub const PHRASES: &[Phrase] = phrases! {
    Line "next-room" "What follows describes the room behind the exit.";
    Edit "view X Y" "Puts the top left corner of the game's view at this pixel. Most things stop outside the view.";
};
