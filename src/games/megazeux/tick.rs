//! What a rule is given: the state, and ways to change it that each name their cause.

use std::ops::{Deref, DerefMut};

use super::MegaZeux;
use super::board::{Layer, Place};
use super::causes::{Cause, Halt};
use super::hook::hook;
use super::id::Id;
use super::output::{Message, Sound};
use super::param::next_frame;
use crate::limits::ration;
use crate::ruleset::{EventKind, Input, Log, Stop, Subject, Window};

/// The most cells that one tick's pushes, transports and ricochets may pass. Only they can take a
/// tick over a cell more than a few times.
pub const WORK: u32 = 1 << 23;

/// The world during a tick. It can be used as the world itself.
pub struct Tick<'a> {
    world: &'a mut MegaZeux,
    input: Input<'a>,
    pub log: &'a mut Log,
    work_left: u32,
    /// How many searches for a Transport's exit are under way, each within the last.
    pub transports: u32,
    pub halted: Option<Halt>,
    #[cfg(feature = "robotic")]
    pub run: super::robotic::Run,
}

impl Deref for Tick<'_> {
    type Target = MegaZeux;

    #[inline(always)]
    fn deref(&self) -> &MegaZeux {
        self.world
    }
}

impl DerefMut for Tick<'_> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut MegaZeux {
        self.world
    }
}

impl<'a> Tick<'a> {
    pub fn new(world: &'a mut MegaZeux, input: Input<'a>, log: &'a mut Log) -> Self {
        Self {
            world,
            input,
            log,
            work_left: ration::allowance(WORK),
            transports: 0,
            halted: None,
            #[cfg(feature = "robotic")]
            run: Default::default(),
        }
    }

    /// For what happens between two ticks.
    pub fn between(world: &'a mut MegaZeux, log: &'a mut Log) -> Self {
        Self::new(world, Input::default(), log)
    }

    #[cfg(all(feature = "robotic", feature = "lab"))]
    pub fn world_and_log(&mut self) -> (&MegaZeux, &mut Log) {
        (self.world, self.log)
    }

    /// Whether the run can go on.
    #[inline]
    pub fn outcome(&self) -> Result<(), Stop> {
        #[cfg(feature = "robotic")]
        self.run.outcome()?;
        self.written_rules().map_or(Ok(()), |rules| rules.outcome())?;
        self.halted.map_or(Ok(()), |reason| Err(Stop(reason.to_string())))
    }

    #[inline]
    pub fn roll(&mut self, sides: u16) -> u8 {
        self.random.roll(sides)
    }

    #[inline(always)]
    pub fn put(&mut self, place: Place, thing: Layer, cause: Cause) {
        self.changed(place, cause);
        self.board.put(place, thing);
    }

    #[inline(always)]
    pub fn take(&mut self, place: Place, cause: Cause) {
        self.changed(place, cause);
        self.board.take(place);
    }

    /// Changes the top's ID in place. It keeps its colour, what lies under it, and its turn.
    #[inline(always)]
    pub fn turn_into(&mut self, place: Place, id: Id, param: u8, cause: Cause) {
        self.changed(place, cause);
        self.convert(place, id, param);
    }

    fn convert(&mut self, place: Place, id: Id, param: u8) {
        let old = self.board.top(place);
        let mut new = Layer::new(id, old.color, param);
        if self.written_rules().is_some_and(|rules| rules.have_same_fields(old.id.0, id.0)) {
            new.written = old.written;
        }
        self.board.set_top(place, new);
    }

    /// Like `turn_into`, with a new colour too.
    #[inline(always)]
    pub fn replace(&mut self, place: Place, thing: Layer, cause: Cause) {
        self.changed(place, cause);
        self.board.set_top(place, thing);
    }

    /// A new param that a reader would ask about.
    #[inline(always)]
    pub fn alter(&mut self, place: Place, param: u8, cause: Cause) {
        self.changed(place, cause);
        self.board.set_param(place, param);
    }

    /// A new param that is everyday business: an animation's frame, or a count.
    #[inline(always)]
    pub fn advance(&mut self, place: Place, param: u8, cause: Cause) {
        self.routine(place, cause);
        self.board.set_param(place, param);
    }

    /// For a thing whose whole param is its animation's frame.
    pub fn show_next_frame(&mut self, place: Place, Layer { id, param, .. }: Layer, last: u8) {
        let frame = next_frame(param, last);
        self.advance(place, frame, Cause::Frame { id, frame });
    }

    #[inline(always)]
    pub fn changed(&mut self, place: Place, cause: Cause) {
        self.report(place, EventKind::Change, cause);
    }

    #[inline(always)]
    pub fn routine(&mut self, place: Place, cause: Cause) {
        self.report(place, EventKind::Routine, cause);
    }

    /// Says why a rule that could have acted did not.
    #[inline(always)]
    pub fn refuse(&mut self, place: Place, cause: Cause) {
        self.report(place, EventKind::Refusal, cause);
    }

    /// Says that the thing in one cell came from another.
    #[inline(always)]
    pub fn report_move(&mut self, from: Place, to: Place, cause: Cause) {
        if self.log.is_on() {
            self.report(to, EventKind::Move(self.board.point(from)), cause);
        }
    }

    /// As `report_move`, for a thing that takes the place of one that has yet to be moved on.
    #[inline(always)]
    pub fn report_displacing(&mut self, from: Place, to: Place, cause: Cause) {
        if self.log.is_on() {
            self.report(to, EventKind::Displace(self.board.point(from)), cause);
        }
    }

    #[inline(always)]
    pub fn report(&mut self, place: Place, kind: EventKind, cause: Cause) {
        if self.log.is_on() {
            self.tell(place, kind, cause);
        }
    }

    #[cold]
    #[inline(never)]
    fn tell(&mut self, place: Place, kind: EventKind, cause: Cause) {
        let subject = Subject::Cell(self.board.point(place));
        match self.log.wants(subject, kind).then(|| self.with_own_labels(cause)) {
            Some(Some(sentence)) => self.log.report(subject, kind, || sentence),
            Some(None) => self.log.report(subject, kind, || cause),
            None => {}
        }
    }

    pub fn play(&mut self, sound: Sound) {
        self.play_number(sound as u16);
    }

    pub fn play_number(&mut self, number: u16) {
        self.output.sounds.push(number);
        self.log.report(Subject::World, EventKind::Sound(number), || Cause::Played { number });
    }

    pub fn say(&mut self, text: &'static str) {
        self.say_with(text, [0; 2]);
    }

    /// Each `#` in the text stands for the next of the numbers.
    pub fn say_with(&mut self, text: &'static str, numbers: [u8; 2]) {
        if !hook!(has_engine_messages(self) else true) {
            return;
        }
        let message = Message { text, numbers };
        self.board.banner.show(message);
        self.log.report(Subject::World, EventKind::Message, || message);
    }

    /// Shows a window, and gives the player's answer. 0 is Escape.
    pub fn open(&mut self, window: Window) -> u16 {
        let answer = self.input.answers.get(self.output.windows.len());
        self.output.windows.push(window);
        answer.copied().unwrap_or(0)
    }

    /// What is typed in answer to the next window.
    #[cfg(feature = "robotic")]
    pub fn next_reply(&self) -> &'a [u8] {
        self.input.replies.get(self.output.windows.len()).copied().unwrap_or_default()
    }

    /// Counts one cell against the tick's work, and gives whether there was any left.
    #[inline]
    pub fn spend_work(&mut self) -> bool {
        if self.work_left == 0 {
            ration::fall_short();
            self.halt(if self.transports > 0 { Halt::EndlessTransport } else { Halt::Overwork });
            return false;
        }
        self.work_left -= 1;
        true
    }

    /// The run stops once this tick is over.
    pub fn halt(&mut self, reason: Halt) {
        self.halted.get_or_insert(reason);
    }
}
