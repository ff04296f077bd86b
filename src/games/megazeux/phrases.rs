//! MegaZeux's own lines, for the text editor.

use crate::phrases;
use crate::ruleset::Phrase;

const LINES: &[Phrase] = phrases! {
    Line "scroll NUMBER" "The text of each Sign or Scroll with this number follows, up to a line with only end.";
    Edit "key COLOR" "Gives the player a key.";
    Edit "look ENTRY VALUE" "Changes an entry of the table of glyphs, colours and damage.";
    Edit "robot NUMBER GLYPH" "The glyph of the robot with this number.";
    Edit "sensor NUMBER GLYPH" "The glyph of the sensor with this number.";
    Edit "glyph CODE ROWS" "Redraws a character: two hexadecimal digits for each of its 14 rows.";
    Edit "palette NUMBER RED GREEN BLUE" "Changes one of the 16 colours. Each part goes from 0 to 255.";
    Edit "overlay X Y COLOR TEXT" "Characters that are drawn over the board, from that cell to the right. After it, sprites on shows the game's pictures for accented letters.";
};

/// Only a build with the editor carries them.
pub fn all() -> &'static [Phrase] {
    #[cfg(all(feature = "editor", feature = "robotic"))]
    {
        use std::sync::LazyLock;
        static ALL: LazyLock<Vec<Phrase>> =
            LazyLock::new(|| [LINES, &super::robotic::language::help::phrases()].concat());
        &ALL
    }
    #[cfg(not(all(feature = "editor", feature = "robotic")))]
    LINES
}
