//! The message line, text boxes, questions and typed input. No time passes while a window is open.

use super::picture::colored;
use super::prelude::*;
use super::robot::STOPPED;
use crate::ruleset::{EventKind, Subject, Window, WindowLine};
use crate::screen::cp437;

/// In glyphs.
const BOX_WIDTH: usize = 64;
const LONGEST_QUESTION: usize = 76;
const LONGEST_PROMPT: usize = 71;
const LONGEST_INPUT: usize = 70;
/// An option starts with an arrow and a space.
pub const ARROW: [u8; 2] = [16, b' '];
const YES: u16 = 1;
const NO: u16 = 2;

/// A window and its rows are kept until the tick is over, so they cost more than a line.
const STEPS_PER_WINDOW: usize = 4096;
const STEPS_PER_ROW: usize = 64;

/// A window as the game has it.
#[derive(Clone)]
pub struct Panel {
    pub kind: PanelKind,
    pub title: Vec<u8>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PanelKind {
    /// With the row that the cursor starts on.
    Box(usize),
    Scroll,
    Question,
    Prompt,
}

#[derive(Clone, Default)]
pub struct Row {
    /// Without colour codes.
    pub glyphs: Vec<u8>,
    pub is_centred: bool,
    /// What choosing it answers, if it is an option.
    pub answer: Option<u16>,
}

impl Row {
    fn plain(text: &[u8]) -> Self {
        Self { glyphs: text.to_vec(), ..Self::default() }
    }

    fn coded(text: &[u8], longest: usize) -> Self {
        let glyphs = colored(text, 0).map(|character| character.glyph).take(longest).collect();
        Self { glyphs, ..Self::default() }
    }
}

/// Gives the answer, which is 0 for Escape.
fn open(game: &mut Tick, panel: Panel) -> u16 {
    game.spend(STEPS_PER_WINDOW + STEPS_PER_ROW * panel.rows.len());
    let line = |row: &Row| WindowLine {
        text: cp437::decode(&row.glyphs),
        centred: row.is_centred,
        answer: row.answer,
    };
    let (title, lines) = (cp437::decode(&panel.title), panel.rows.iter().map(line).collect());
    let window = Window { title, lines, takes_text: panel.kind == PanelKind::Prompt };
    #[cfg(feature = "cli")]
    game.robotic.seen.panels.push(panel);
    game.open(window)
}

pub fn set_message(game: &mut Tick, line: &Line) {
    let message = Arc::from(game.text(&line[0], &mut Text::new()));
    game.board.banner.show_written(&message);
    game.log.report(Subject::World, EventKind::Message, || Said(plain_words(&message)));
}

/// A message as a reader sees it, with a space between its lines.
pub fn plain_words(message: &[u8]) -> String {
    let glyph = |it: Character| if it.glyph == b'\n' { b' ' } else { it.glyph };
    cp437::decode(&colored(message, 0).map(glyph).collect::<Vec<_>>())
}

struct Said(String);

impl std::fmt::Display for Said {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "The message became \"{}\".", self.0)
    }
}

/// A box holds the whole stretch of box lines about the one that is run, above it too.
pub fn open_box(game: &mut Tick) -> Flow {
    let (program, position) = (game.me().program.clone(), game.run.position);
    let is_box_line = |position: &u32| {
        program.line(*position).is_some()
            && matches!(
                game.me().op_at(*position),
                Op::BLANK
                    | Op::LABEL
                    | Op::BOX_TEXT
                    | Op::BOX_COLORED
                    | Op::BOX_CENTERED
                    | Op::BOX_OPTION
                    | Op::BOX_OPTION_IF
            )
    };
    let first = (1..position).rev().take_while(is_box_line).last().unwrap_or(position);
    let last = (position..).take_while(is_box_line).last().unwrap_or(position);
    game.spend((last - first) as usize);

    let (mut rows, mut options, mut cursor) = (Vec::new(), Vec::new(), 0);
    for at in first..=last {
        let line = &program.lines[at as usize - 1];
        if at == position {
            cursor = rows.len();
        }
        let Some(mut row) = row_of(game, line) else { continue };
        if matches!(line.op(), Op::BOX_OPTION | Op::BOX_OPTION_IF) {
            options.push((line, line.command.arguments.len() - 2));
            row.answer = Some(options.len() as u16);
        }
        rows.push(row);
    }
    let name = &game.me().name;
    let title = if name.is_empty() { b"Interaction".to_vec() } else { name.to_vec() };
    let answer = open(game, Panel { kind: PanelKind::Box(cursor), title, rows });
    if (V283..=V290).contains(&game.settings.version) {
        game.robotic.display.is_faded = false;
    }

    // QUIRK(a_box_at_the_end_of_a_program_loses_its_choice): the robot stops first.
    // Evidence: the recording box-options.
    if last as usize == program.lines.len() {
        game.me_mut().position = STOPPED;
        return Flow::End;
    }
    game.me_mut().position = last;
    if let Some(&(line, label)) = options.get(usize::from(answer).wrapping_sub(1))
        && line.sign(label).is_some()
    {
        game.jump(&line[label]);
    }
    if !game.run.has_jumped {
        game.me_mut().advance();
    }
    Flow::End
}

fn row_of(game: &Tick, line: &Line) -> Option<Row> {
    let mut text = Text::new();
    match line.op() {
        Op::LABEL => return None,
        Op::BOX_OPTION_IF if game.argument(line, 0) == 0 => return None,
        Op::BLANK => {}
        _ => _ = game.text(line.last(), &mut text),
    }
    Some(match line.op() {
        Op::BOX_COLORED => Row::coded(&text, BOX_WIDTH),
        Op::BOX_CENTERED => Row { is_centred: true, ..Row::coded(&text, BOX_WIDTH) },
        Op::BOX_OPTION | Op::BOX_OPTION_IF => Row::coded(&text, BOX_WIDTH - ARROW.len()),
        _ => Row::plain(text::cut(&text, BOX_WIDTH)),
    })
}

/// A Sign's or a Scroll's. Its colour codes work only in 1.x worlds, and from 2.93.
pub fn open_scroll(game: &mut Tick, Layer { id, param, .. }: Layer) {
    let Some(text) = game.board.scenery.scroll(param).filter(|text| !text.is_empty()) else {
        return;
    };
    let has_codes = matches!(game.settings.version, V100 | V293);
    let row = |line| if has_codes { Row::coded(line, BOX_WIDTH) } else { Row::plain(line) };
    let lines = text.strip_suffix(b"\r").unwrap_or(text).split(|&code| code == b'\r');
    let title = if id == Id::SIGN { b"Sign".to_vec() } else { b"Scroll".to_vec() };
    open(game, Panel { kind: PanelKind::Scroll, title, rows: lines.map(row).collect() });
}

/// A window whose first row is the line's text, up to any newline.
fn query(game: &Tick, line: &Line, kind: PanelKind, longest: usize) -> Panel {
    let mut text = Text::new();
    let text = text::cut(text::before(game.text(&line[0], &mut text), b'\n'), longest);
    Panel { kind, title: game.me().name.to_vec(), rows: vec![Row::plain(text)] }
}

pub fn ask(game: &mut Tick, line: &Line) -> Flow {
    let mut panel = query(game, line, PanelKind::Question, LONGEST_QUESTION);
    for (word, answer) in [("Yes", YES), ("No", NO)] {
        panel.rows.push(Row { answer: Some(answer), ..Row::plain(word.as_bytes()) });
    }
    let label: &[u8] = if open(game, panel) == YES { b"yes" } else { b"no" };
    game.jump_to(label)
}

pub fn prompt(game: &mut Tick, line: &Line) {
    let typed = text::before(text::cut(game.next_reply(), LONGEST_INPUT), 0).to_vec();
    let mut panel = query(game, line, PanelKind::Prompt, LONGEST_PROMPT);
    // For a replay to show.
    panel.rows.extend((!typed.is_empty()).then(|| Row::plain(&[&ARROW[..], &typed].concat())));
    open(game, panel);
    game.board.stage.store_input(typed);
}

/// Drops the first word and the spaces after it, but no more than the input's size.
pub fn clip_input(game: &mut Tick) {
    let stage = &mut game.board.stage;
    let word = text::before(&stage.input_text, b' ').len();
    let spaces = stage.input_text[word..].iter().take_while(|&&byte| byte == b' ').count();
    let dropped = (word + spaces).min(stage.input_size.max(0) as usize);
    stage.store_input(stage.input_text[dropped..].to_vec());
}
