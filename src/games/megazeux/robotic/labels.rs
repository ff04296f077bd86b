//! Sending labels to robots.

use super::prelude::*;
use super::sensors;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Plain,
    /// In spite of its lock.
    Forced,
    /// By cell, to the sender itself.
    Own,
    /// The running robot's own, in spite of its lock.
    Jump,
}

pub fn send(game: &mut MegaZeux, number: u8, label: &[u8], manner: Manner) -> bool {
    let (version, cast) = (game.settings.version, &mut game.board.cast);
    let Some(robot) = cast.robot_mut(number) else { return false };
    let hears = !robot.is_locked || matches!(manner, Manner::Forced | Manner::Jump);
    let is_own_call = matches!(manner, Manner::Own | Manner::Jump);
    let took = hears && robot.follow(robot.program.label(label), is_own_call, version);
    cast.has_woken |= took;
    took
}

/// Sends one of the engine's labels, and from 2.84 its subroutine too.
pub fn tell(game: &mut MegaZeux, number: u8, label: &[u8], manner: Manner) -> bool {
    let took = send(game, number, label, manner);
    let mut subroutine = Text::new();
    text::push(&mut subroutine, b"#");
    text::push(&mut subroutine, label);
    (game.settings.version >= V284 && send(game, number, &subroutine, manner)) || took
}

/// Tells the robot that is on top of a cell, if one is.
pub fn tell_at(game: &mut MegaZeux, place: Place, label: &[u8]) {
    if let Some(number) = game.board.cast.number_of(game.board.top(place)) {
        tell(game, number, label, Manner::Plain);
    }
}

pub fn tell_all(game: &mut Tick, label: &[u8]) {
    game.spend(game.board.cast.robots.len());
    for number in game.board.cast.numbers() {
        tell(game, number, label, Manner::Plain);
    }
}

pub fn send_all(game: &mut MegaZeux, label: &[u8]) {
    for number in game.board.cast.numbers() {
        send(game, number, label, Manner::Plain);
    }
}

/// To the robots of that name, or to all, and then to such sensors.
pub fn send_by_name(game: &mut Tick, name: &[u8], label: &[u8]) {
    let cast = &game.board.cast;
    game.spend_on(cast.robots.len() + cast.sensors.len());
    let name = Some(name).filter(|name| !text::same(name, b"all"));
    for number in cast.numbers() {
        if name.is_none_or(|name| game.board.cast.is_named(number, name)) {
            game.spend(1);
            send(game, number, label, Manner::Plain);
        }
    }
    sensors::obey(game, name, label);
}

impl Tick<'_> {
    /// A missing label is no error: the run goes on.
    pub(super) fn jump(&mut self, label: &Operand) -> Flow {
        let Operand::Label(label) = *label else { return self.jump_by_name(label) };
        let version = self.settings.version;
        self.run.has_jumped = self.me_mut().follow(label, true, version);
        Flow::Next
    }

    #[inline(never)]
    fn jump_by_name(&mut self, label: &Operand) -> Flow {
        self.jump_to(self.text(label, &mut Text::new()))
    }

    pub(super) fn jump_to(&mut self, label: &[u8]) -> Flow {
        let me = self.run.me;
        self.run.has_jumped = send(self, me, label, Manner::Jump);
        Flow::Next
    }

    /// To the line's last argument.
    #[inline]
    pub(super) fn jump_if(&mut self, holds: bool, line: &Line) -> Flow {
        if holds { self.jump(line.last()) } else { Flow::Next }
    }
}
