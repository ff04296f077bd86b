//! Labels, and what finds them: messages, events, `#zap` and `#restore`.

use super::{LINE_END, NOTHING, reader};
use crate::games::zzt::inventory::Word;
use crate::games::zzt::prelude::*;
use crate::games::zzt::short_text::ShortText;

const LABEL: u8 = b':';
const ZAPPED: u8 = b'\'';
const RESTART: &[u8] = b"RESTART";
/// Of one board. A whole board of ZZT's can be stored only up to 20,000 bytes.
const MOST_REWRITTEN_BYTES: usize = 256 << 10;

/// A line end, a mark, a word and perhaps another line end.
type Pattern = ShortText<23>;

/// Goes through the stats that a message is for and that have its label.
struct Search {
    sender: Slot,
    message: Word,
    mark: u8,
    /// The last slot that was looked at.
    slot: Slot,
}

impl Search {
    fn new(sender: Slot, message: &[u8], mark: u8) -> Self {
        Self { sender, message: message.into(), mark, slot: PLAYER }
    }

    /// The next stat, and the offset of its label.
    fn next(&mut self, game: &mut Tick) -> Option<(Slot, usize)> {
        let (target, label) = split(&self.message);
        loop {
            self.slot = next_target(game, self.sender, self.slot, target.unwrap_or(b"SELF"))?;
            let pattern = Pattern::joined(&[&[LINE_END, self.mark], label]);
            let offset = if label == RESTART { Some(0) } else { find(game, self.slot, &pattern) };
            if let Some(offset) = offset {
                return Some((self.slot, offset));
            }
        }
    }

    /// Like `next`, for the commands that rewrite labels.
    fn next_to_rewrite(&mut self, game: &mut Tick) -> Option<(Slot, usize)> {
        let found = self.next(game)?;
        // QUIRK(zap_by_name_stops_at_the_first): the search for a name overwrites the command's
        // word with that name, which then counts as a label of the sender's own.
        // Evidence: oop/zap-name-quirk.
        if let (Some(name), _) = split(&self.message)
            && !matches!(name, b"ALL" | b"OTHERS" | b"SELF")
        {
            self.message = name.into();
        }
        Some(found)
    }
}

/// Into its target, if it has one, and its label.
fn split(message: &[u8]) -> (Option<&[u8]>, &[u8]) {
    match message.iter().position(|&byte| byte == b':') {
        Some(colon) => (Some(&message[..colon]), &message[colon + 1..]),
        None => (None, message),
    }
}

/// The first slot above `after` that a target's word selects.
pub(super) fn next_target(
    game: &mut Tick,
    sender: Slot,
    after: Slot,
    target: &[u8],
) -> Option<Slot> {
    let mut later = after + 1..game.board.stats.count();
    match target {
        b"SELF" => (sender > after).then_some(sender),
        b"ALL" => later.next(),
        b"OTHERS" => later.find(|&slot| slot != sender),
        name => later.find(|&slot| is_named(game, slot, name)),
    }
}

fn is_named(game: &mut Tick, slot: Slot, name: &[u8]) -> bool {
    let reads_name =
        |code: &mut reader::Reader| reader::byte(code) == b'@' && *reader::word(code) == *name;
    !game.board.code(slot).is_empty() && reader::read(game, slot, 0, reads_name).0
}

/// The first offset of a pattern, in either case, that no letter or `_` follows.
fn find(game: &mut Tick, slot: Slot, pattern: &[u8]) -> Option<usize> {
    if !game.spend(game.board.code(slot).len() + 1) {
        return None;
    }
    let code = game.board.code(slot);
    let byte_after = |offset: usize| code.get(offset + pattern.len()).copied().unwrap_or(NOTHING);
    // QUIRK(digits_do_not_end_a_label): so `:a1` answers to `a`. Evidence: oop/label-matching.
    let goes_on = |byte: u8| byte.is_ascii_alphabetic() || byte == b'_';
    let is_match = |&(offset, text): &(usize, &[u8])| {
        text[0] == LINE_END && text.eq_ignore_ascii_case(pattern) && !goes_on(byte_after(offset))
    };
    let offset = code.windows(pattern.len()).enumerate().find(is_match).map(|(offset, _)| offset);
    game.last_byte = offset.map_or(NOTHING, byte_after);
    offset
}

/// Makes each target jump unless it is locked, and tells whether the sender did.
/// The sender's own lock does not stop it.
pub fn send(game: &mut Tick, sender: Slot, message: &[u8]) -> bool {
    let mut search = Search::new(sender, message, LABEL);
    let (from, label) = (game[sender].pos, Word::from(split(message).1));
    let cause = Cause::Sent { sender: game.id(from), from };
    let mut has_jumped = false;
    while let Some((slot, offset)) = search.next(game) {
        jump(game, slot, offset, slot == sender, cause, label);
        has_jumped |= slot == sender;
    }
    has_jumped
}

/// Makes a stat jump to one of the game's own labels, unless it is locked.
pub fn send_event(game: &mut Tick, slot: Slot, event: &[u8], cause: Cause) {
    let label = Word::from(event);
    match Search::new(slot, event, LABEL).next(game) {
        Some((slot, offset)) => jump(game, slot, offset, false, cause, label),
        None => {
            game.refuse(game[slot].pos, Fact::NoSuchLabel { cause, label });
        }
    }
}

fn jump(game: &mut Tick, slot: Slot, offset: usize, ignores_lock: bool, cause: Cause, label: Word) {
    let Stat { pos, p2: lock, .. } = game[slot];
    if lock != 0 && !ignores_lock {
        return game.refuse(pos, Fact::Locked { cause, label, lock });
    }
    game[slot].code_position = offset as i16;
    game.changed(pos, Fact::Jumped { cause, label });
}

/// Makes a comment of each target's first such label.
pub(super) fn zap(game: &mut Tick, sender: Slot, message: &[u8]) {
    let mut search = Search::new(sender, message, LABEL);
    while let Some((slot, offset)) = search.next_to_rewrite(game) {
        set_mark(game, slot, offset, ZAPPED, message);
    }
}

/// After a target's first such comment, only those that are the command's whole word come back.
pub(super) fn restore(game: &mut Tick, sender: Slot, message: &[u8]) {
    let mut search = Search::new(sender, message, ZAPPED);
    while let Some((slot, first)) = search.next_to_rewrite(game) {
        let further = Pattern::joined(&[&[LINE_END, ZAPPED], &search.message, &[LINE_END]]);
        let mut next = Some(first);
        while let Some(offset) = next {
            set_mark(game, slot, offset, LABEL, message);
            next = find(game, slot, &further).filter(|&offset| offset > 0);
        }
    }
}

/// Every stat that shares the code sees the change.
fn set_mark(game: &mut Tick, slot: Slot, offset: usize, mark: u8, message: &[u8]) {
    let Stat { pos, program, .. } = game[slot];
    game.board.programs.overwrite(program, offset + 1, mark);
    let message = message.into();
    game.changed(
        pos,
        if mark == ZAPPED { Fact::Zapped { message } } else { Fact::Restored { message } },
    );
    if game.board.programs.rewritten_bytes() > MOST_REWRITTEN_BYTES {
        game.halt("this board's objects have rewritten more code than ZZT has memory for");
    }
}
