//! What the text editor knows of a game's scenes: every line's words, with their help.

use serde::Serialize;

use crate::catalogue::Field;
use crate::engine::Simulation;
use crate::geometry::{Point, Size};
use crate::phrases;
use crate::rules::words::{WORDS, Word};
use crate::ruleset::{Game, Phrase};
use crate::scene::{Edit, Scene, SceneError, Statement, Thing};
use crate::screen::Rgb;

/// The editor reads a line by its usage, so the names in capitals are a fixed set.
const SCENE_PHRASES: &[Phrase] = phrases! {
    Line "game GAME" "Whose rules the scene follows.";
    Line "title TEXT" "A name for the scene.";
    Line "seed N" "Where chance starts. The same seed always gives the same run.";
    Line "legend SYMBOL THING" "What a character means in the board's rows. A dot is empty and @ is the player.";
    Line "board" "The rows of the board follow, a character for each cell, up to a line with only end.";
    Line "size WIDTH HEIGHT" "The board's size in cells, if the rows do not give it.";
    Line "option NAME VALUE [from A to B]" "A switch or a number of the scene's own. It stands wherever a number can, and readers get a slider for it.";
    Edit "set SETTING VALUE" "Changes a setting, a counter, an option or one of a rule's numbers.";
    Edit "put X Y THING" "Puts a thing in one cell. Cells count from 0 at the top left.";
    Edit "rect X Y WIDTH HEIGHT THING" "Fills a rectangle.";
    Edit "fill THING" "Fills the whole board.";
    Edit "flood X Y THING" "Fills a cell, and all that join it by their sides and hold the same element.";
    Edit "scatter THING PERCENT" "Fills that share of the empty cells, which the seed picks.";
    Timed "click X Y" "A reader's click on a cell, for the rules that start with on click.";
    Line "at TICK EDIT" "Makes an edit once that many ticks have run. A label, an arrow or an outline shows from then on, or at one tick to another.";
    Line "input TICK KEYS" "Holds these keys from that tick until the next input line. none lets go.";
    Line "choice TICK N" "Answers the next window that the tick opens. 0 is Escape.";
    Line "note TICK TEXT" "A caption, shown from that tick until the next one.";
    Line "notes-until TICK" "The captions stop here, where the run leaves the one that they tell of.";
    Callout "label X Y TEXT" "Words that point at a cell.";
    Callout "arrow X Y X Y" "An arrow from one cell to another.";
    Callout "outline X Y WIDTH HEIGHT" "A frame round some cells.";
    Callout "watch QUANTITY [plot]" "Shows a number as it changes. With plot, it is drawn against time.";
    Quantity "count ELEMENT" "How many cells, or loose things, are the element.";
    Quantity "counter COUNTER" "One of the player's counters, or of the scene's own.";
    Quantity "each ELEMENT FIELD" "A field, shown on each such thing.";
    Quantity "cell X Y ELEMENT FIELD" "A field of what is in one cell, while that is the element.";
    Line "brush THING" "A reader can drop this thing on the board.";
    Line "sound" "An embed has a button that turns on sound.";
    Line "toggles SETTINGS" "The settings and options that readers are offered beside the board.";
    Line "show X Y WIDTH HEIGHT" "The cells that a reader sees.";
    Line "autoplay" "An embed starts by itself.";
    Line "loop TICK" "Playing starts again after that tick.";
    Line "embed HOW" "How an embed shows it: bare, speed 0.5, stop TICK, or variants SETTING VALUE VALUE.";
    Line "expect TICK CLAIM" "A claim about that tick, which the playground and the command check.";
    Claim "count ELEMENT BOUND N" "That many cells, or loose things, are the element.";
    Claim "cell X Y THING" "The cell holds the element, with the fields that are stated.";
    Claim "some THING" "Some cell or loose thing is the element, with the fields that are stated.";
    Claim "counter COUNTER BOUND N" "The counter has that value.";
    Claim "message TEXT" "The game shows that message. With no text, it shows none.";
    Claim "sound N" "The tick plays that sound.";
};

/// More characters than this are left without a colour.
const MOST_TINTS: usize = 200;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Vocabulary {
    /// The scene format's, then the game's own.
    pub phrases: Vec<Phrase>,
    pub lines: Vec<OwnLine>,
    /// Those of the written rules.
    pub rules: &'static [Word],
}

/// What one of a game's own lines takes.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct OwnLine {
    keyword: &'static str,
    arguments: &'static [Field],
    fields: &'static [Field],
    /// The line that ends it, if it starts a block.
    closing_line: Option<String>,
}

impl Vocabulary {
    pub fn of(game: Option<&'static Game>) -> Result<Self, SceneError> {
        let shared = Self { phrases: SCENE_PHRASES.into(), lines: Vec::new(), rules: WORDS };
        let Some(game) = game else { return Ok(shared) };
        let blank = Simulation::new(game, Scene::new(game))?;
        let lines = game.lines.iter().map(|line| OwnLine {
            keyword: line.keyword,
            arguments: line.arguments,
            fields: line.fields,
            closing_line: line.block.then(|| match game.written.language {
                Some(language) if language.keyword == line.keyword => {
                    format!("end {}", line.keyword)
                }
                _ => "end".into(),
            }),
        });
        let phrases = [SCENE_PHRASES, blank.world().phrases()].concat();
        Ok(Self { phrases, lines: lines.collect(), ..shared })
    }
}

/// The colour that stands for each legend's thing, so that the rows can look like the board.
pub fn tints(scene: &Scene) -> Vec<(char, Rgb)> {
    const CELL: Point = Point::new(1, 1);
    let mut blank = scene.declarations();
    blank.push(Statement::Size(Size::new(3, 3)));
    let color_of = |thing: Thing| {
        let mut sample = blank.clone();
        sample.push_edit(Edit::Put(CELL, thing));
        Some(Simulation::of(sample).ok()?.world().cell_color(CELL))
    };
    let legends = scene.statements().filter_map(|statement| match statement {
        Statement::Legend(symbol, thing) => Some((*symbol, thing)),
        _ => None,
    });
    // A thing that names a script is refused without it.
    let tint = |(symbol, thing): (char, &Thing)| {
        Some((symbol, color_of(thing.clone()).or_else(|| color_of(Thing::new(thing.element)))?))
    };
    legends.take(MOST_TINTS).filter_map(tint).collect()
}
