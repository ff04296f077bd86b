//! Spelunky's own lines, for the text editor.

use crate::phrases;
use crate::ruleset::Phrase;

pub const PHRASES: &[Phrase] = phrases! {
    Line "next-room" "What follows describes the room behind the exit.";
    Edit "view X Y" "Puts the top left corner of the game's view at this pixel. Most things stop outside the view.";
    Edit "level [FIELD VALUE]..." "What a level file says of itself. It is kept for the export, and does nothing in a run.";
    Edit "level-letters X Y TEXT" "A level file's letters that are not simulated, from that cell to the right.";
    Edit "level-text X Y TEXT" "The label of the door, or the words of the sign, in that cell of a level file.";
};
