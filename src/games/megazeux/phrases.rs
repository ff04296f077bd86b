//! MegaZeux's own lines, for the text editor.

use crate::phrases;
use crate::ruleset::Phrase;

const LINES: &[Phrase] = phrases! {
    Line "scroll NUMBER" "The text of each Sign or Scroll with this number follows, up to a line with only end.";
    Edit "key COLOR" "Gives the player a key.";
    Edit "look ENTRY VALUE" "Changes an entry of the table of glyphs, colours and damage.";
    Edit "robot NUMBER GLYPH" "The glyph of the robot with this number. Its name, script and line may follow.";
    Edit "sensor NUMBER GLYPH" "The glyph of the sensor with this number.";
    Edit "glyph CODE ROWS" "Redraws a character: two hexadecimal digits for each of its 14 rows.";
    Edit "palette NUMBER RED GREEN BLUE" "Changes one of the 16 colours. Each part goes from 0 to 255.";
    Edit "overlay X Y COLOR TEXT" "Characters that are drawn over the board, from that cell to the right. After it, sprites on shows the game's pictures for accented letters.";
};

#[cfg(all(feature = "editor", feature = "robotic"))]
const ROBOTIC_LINES: &[Phrase] = phrases! {
    Line "next-board" "What follows describes a further board. Boards count from 0.";
    Line "script NAME" "A program in Robotic follows, up to a line with end script. A robot runs it by its script field.";
    Line "reply TICK TEXT" "Types this into the next window that the tick opens.";
    Edit "global-robot" "The robot that is on no cell and runs on every board. It takes a robot's fields, such as script and name.";
    Edit "board-title TITLE" "The name by which programs know this board.";
    Edit "store NAME VALUE" "Sets a counter as a program would.";
    Edit "string NAME TEXT" "Sets a string, whose name starts with $.";
    Edit "message TEXT" "Shows a message. After it, timer says for how many ticks.";
    Edit "input-text TEXT" "What was last typed on this board.";
    Edit "vlayer INDEX COLOR TEXT" "Writes characters into the vlayer, whose cells count from 0 in reading order.";
    Edit "key-order KEYS" "The order in which keys that go down together are pressed.";
    Edit "left-out" "This board only keeps its number and its title, and the ways to it are shut.";
    Edit "for-export WHAT TEXT" "Keeps a part of a game's file that no rule reads, such as a board's music.";
};

/// Only a build with the editor carries them.
pub fn all() -> &'static [Phrase] {
    #[cfg(all(feature = "editor", feature = "robotic"))]
    {
        use std::sync::LazyLock;
        static ALL: LazyLock<Vec<Phrase>> = LazyLock::new(|| {
            [LINES, ROBOTIC_LINES, &super::robotic::language::help::phrases()].concat()
        });
        &ALL
    }
    #[cfg(not(all(feature = "editor", feature = "robotic")))]
    LINES
}
