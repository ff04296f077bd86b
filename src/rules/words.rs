//! The language's words with a line of help each, for an editor's completion and hover.

use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Word {
    pub word: &'static str,
    pub part: Part,
    pub usage: &'static str,
    pub help: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Part {
    /// It starts a line of a scene.
    Definition,
    /// It starts a line of a block.
    Line,
    Direction,
    Place,
    Kind,
    Test,
    Value,
    Action,
    Event,
    /// It stands between others.
    Joiner,
}

macro_rules! words {
    ($($part:ident { $($word:literal $usage:literal $help:literal)* })*) => {
        pub const WORDS: &[Word] =
            &[$($(Word { word: $word, part: Part::$part, usage: $usage, help: $help }),*),*];
    };
}

words! {
    Definition {
        "element" "element NAME [like ELEMENT]" "A new element. Its rules follow, up to \"end\"."
        "change" "change ELEMENT [instead]" "Rules that run before an element's own, or in their place."
        "group" "group NAME KIND..." "A name for a set of kinds."
        "counter" "counter NAME [N]" "A number that rules change, shown below the board."
        "shape" "shape NAME" "Places, drawn as rows of x and . around one o, up to \"end\"."
        "sprite" "sprite NAME" "A small picture for \"looks\" in the sandbox, drawn as rows up to \"end\"."
        "speed" "speed N" "How many ticks the sandbox plays in a second."
    }
    Line {
        "has" "has FIELD" "Gives each such thing a number from 0 to 255, at first 0."
        "looks" "looks GLYPH COLOR [if TEST]" "How it is drawn. The last one whose test holds wins."
        "acts" "acts every N, acts together" "In which ticks this block acts, and what it sees."
        "when" "when TEST, ACTION, ..." "A rule: the actions run if the test holds."
        "on" "on EVENT [when TEST], ACTION, ..." "A rule that runs at an event, and not in the turn."
        "otherwise" "otherwise [when TEST], ACTION, ..." "Runs only if no \"when\" of the chain above has held."
        "end" "end" "Ends the block."
    }
    Direction {
        "north" "north" "One cell up."
        "south" "south" "One cell down."
        "east" "east" "One cell to the right of the board."
        "west" "west" "One cell to the left of the board."
        "northeast" "northeast" "One cell up and to the right."
        "northwest" "northwest" "One cell up and to the left."
        "southeast" "southeast" "One cell down and to the right."
        "southwest" "southwest" "One cell down and to the left."
        "ahead" "ahead" "The side that the thing faces."
        "behind" "behind" "The side opposite to the one that it faces."
        "left" "left" "A quarter turn to the left of its facing."
        "right" "right" "A quarter turn to the right of its facing."
        "arrow" "arrow" "Where the arrow key that is pressed, or else held, points. As a key, any arrow."
    }
    Place {
        "sides" "sides" "The four cells to the north, south, east and west."
        "corners" "corners" "The four cells that touch only at a corner."
        "around" "around" "All eight neighbours."
        "oval" "oval N" "The cells whose dx² + 2·dy² is below N, as in ZZT's blast."
        "anywhere" "anywhere" "The whole board."
        "up-to" "PLACES up-to N [until KIND]" "Repeats each step N times, as a ray."
        "until" "up-to N until KIND" "Ends a ray with the first cell of this kind."
    }
    Kind {
        "thing" "thing" "Any cell."
        "walkable" "walkable" "Any cell that can be stepped on."
        "color" "color C" "Any cell of this colour."
    }
    Test {
        "chance" "chance A in B" "Rolls from 0 to one less than B, and holds below A."
        "some" "some KIND in PLACES" "Holds if a cell matches. That cell is then \"it\"."
        "beneath" "beneath is KIND" "Asks what the thing lies on. That is then \"it\"."
        "key" "key K" "Holds while the key is held."
        "pressed" "pressed K" "Holds in the first tick in which the key is held."
        "not" "not TEST" "Holds if the test does not."
    }
    Value {
        "my" "my FIELD" "A field of the thing that acts."
        "its" "its FIELD" "A field of what the last \"some\" or \"beneath is\" found."
        "tick" "tick" "The number of this tick, from 1."
        "rolled" "rolled" "What the last \"roll\" gave."
        "any" "any A to B" "A number by chance, both ends included."
        "count" "count KIND in PLACES" "How many cells match."
        "highest" "highest FIELD in PLACES" "The highest value among the cells that have the field, or 0."
        "lowest" "lowest FIELD in PLACES" "The lowest value among the cells that have the field, or 255."
    }
    Action {
        "become" "become THING" "Changes the thing that acts. It keeps the fields that both have."
        "turn" "turn it | beneath | each KIND in PLACES into THING" "Changes other things."
        "swap" "swap with it" "Changes places with what was found."
        "move" "move [it] DIRECTION" "Takes one step, if the cell there is walkable."
        "face" "face DIRECTION, face it" "Turns to a side."
        "vanish" "vanish" "Takes the thing away. What lay beneath stays."
        "set" "set [its] FIELD [to] N" "Sets a field, within its range, or a counter."
        "add" "add N to [its] FIELD" "Adds to a field, which wraps, or to a counter."
        "roll" "roll N" "Rolls from 0 to one less than N, and keeps that as \"rolled\"."
        "send" "send WORD to it | each KIND in PLACES" "Runs their \"on WORD\" rules at once."
        "hurt" "hurt player | each KIND in PLACES N" "Does damage as the game does."
        "say" "say \"TEXT\"" "Shows a message."
        "sound" "sound N" "Plays a sound."
        "stop" "stop" "Ends this turn or event."
    }
    Event {
        "touch" "on touch" "The player walks into it."
        "stand" "on stand" "The player stands on it."
        "shot" "on shot" "A bullet hits it."
        "bombed" "on bombed" "A blast reaches it."
        "click" "on click" "The reader clicks or taps it."
    }
    Joiner {
        "like" "element NAME like ELEMENT" "It blocks, is pushed, shot or walked on as this element is."
        "instead" "change ELEMENT instead" "These rules replace its turn, and its answers to the events named."
        "every" "acts every N" "It acts in the ticks that N divides."
        "together" "acts together" "It sees other cells as the tick began."
        "if" "ACTION if TEST" "Runs this one action only if the test holds."
        "and" "TEST and TEST" "Both must hold. The second is not asked if the first fails."
        "or" "KIND or KIND, is N or M" "Either will do."
        "but" "KIND but KIND" "Leaves the second out."
        "is" "VALUE is N" "Holds if the two are equal."
        "at-least" "VALUE at-least N" "Holds for N or more."
        "at-most" "VALUE at-most N" "Holds for N or less."
        "plus" "A plus B" "The sum."
        "minus" "A minus B" "The difference."
        "it" "it" "What this sentence last found, or else the event's sender or the player."
        "each" "each KIND in PLACES" "All the cells that match, found before any is acted on."
        "in" "KIND in PLACES" "Says where to look. It may be left out."
        "into" "turn it into THING" "Says what to make."
        "to" "add N to FIELD" "Says what is added to, sent to or set."
        "with" "swap with it" "Says what to change places with."
    }
}
