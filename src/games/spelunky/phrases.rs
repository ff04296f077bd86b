//! Spelunky's own lines, for the text editor.

use crate::phrases;
use crate::ruleset::Phrase;

pub const PHRASES: &[Phrase] = phrases! {
    Line "next-room" "What follows describes the room behind the exit.";
    Edit "view X Y" "Puts the top left corner of the game's view at this pixel. Most things stop outside the view.";
    Edit "level [FIELD VALUE]..." "What a level file says of itself. It is kept for the export, and does nothing in a run.";
    Edit "level-letters X Y TEXT" "Letters of a level file that make nothing, from that cell to the right. They are kept for the export.";
    Edit "level-text X Y TEXT" "The label of the door in that cell of a level file.";
};
