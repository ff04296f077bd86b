//! Several boards: starting on one, asking for a change, and making it at the end of the tick.

use super::counters::{Change, Item};
use super::labels::{self, Manner};
use super::placing::unswirled;
use super::prefixes::clamped;
use super::prelude::*;
use super::stage::NO_BOARD;
use crate::games::megazeux::board::Board;

/// Of saved positions.
pub const SLOTS: usize = 8;

#[derive(Clone)]
pub struct Boards {
    /// By number. The board in play is missing, unless it is reset on entry: it is then as loaded.
    pub waiting: Vec<Option<Arc<Board>>>,
    pub current: usize,
    /// Those that have been in play.
    pub visited: Vec<usize>,
    pub pending: Option<Journey>,
    /// The last tick ended with a change, so this one has no key labels and ignores `insert`.
    pub has_just_changed: bool,
    pub saved: [(usize, Point); SLOTS],

    pub first: i32,
    pub is_title_screen: bool,
    pub after_death: i32,
    pub after_game_over: i32,
    pub clears_on_exit: bool,
    /// The first board's robots before the start sent them any label.
    #[cfg(feature = "files")]
    ungreeted: Arc<Vec<Robot>>,
}

#[derive(Clone, Copy)]
pub struct Journey {
    pub board: usize,
    pub arrival: Arrival,
}

#[derive(Clone, Copy)]
pub enum Arrival {
    /// At the entrance that is most like this one.
    Entrance(Layer),
    Position(Point),
    Teleport(Point),
}

impl Default for Boards {
    fn default() -> Self {
        Self {
            waiting: Vec::new(),
            current: 0,
            visited: Vec::new(),
            pending: None,
            has_just_changed: false,
            saved: Default::default(),
            first: 0,
            is_title_screen: false,
            after_death: NO_BOARD,
            after_game_over: NO_BOARD,
            clears_on_exit: false,
            #[cfg(feature = "files")]
            ungreeted: Arc::default(),
        }
    }
}

impl Boards {
    pub fn count(&self) -> usize {
        self.waiting.len()
    }

    pub fn existing(&self, number: i32) -> Option<usize> {
        usize::try_from(number).ok().filter(|&number| number < self.count())
    }

    pub fn count_left_out(&self) -> usize {
        self.waiting.iter().flatten().filter(|board| board.stage.is_left_out).count()
    }

    fn played(&self) -> impl Iterator<Item = &Arc<Board>> {
        self.waiting.iter().flatten().filter(|board| board.stage.has_been_played)
    }

    /// Without those that are still as the scene describes them.
    pub fn footprint(&self) -> usize {
        self.played().map(|board| board.footprint()).sum()
    }

    pub fn footprint_of_casts(&self) -> usize {
        self.played().map(|board| board.cast.footprint()).sum()
    }
}

impl MegaZeux {
    /// As the player would find it on entering.
    fn board_numbered(&self, number: usize) -> &Board {
        self.robotic.boards.waiting[number].as_deref().unwrap_or(&self.board)
    }

    pub(super) fn board_titled(&self, title: &[u8]) -> Option<usize> {
        let has_title =
            |&number: &usize| text::same(&self.board_numbered(number).stage.title, title);
        (0..self.robotic.boards.count()).find(has_title)
    }

    /// A copy in which another board is in play, as it waits.
    pub fn with_board(&self, number: usize) -> Self {
        let mut world = self.clone();
        if number != self.robotic.boards.current && number < self.robotic.boards.count() {
            world.enter(number);
            world.player.place = world.board.find(|id| id == Id::PLAYER).unwrap_or(Place::FIRST);
        }
        world
    }

    /// Before the first tick: takes back the labels that the start has sent.
    #[cfg(feature = "files")]
    pub(in crate::games::megazeux) fn undo_greeting(&mut self) {
        for (robot, was) in self.board.cast.robots.iter_mut().zip(&*self.robotic.boards.ungreeted) {
            if Arc::ptr_eq(&robot.program, &was.program) {
                (robot.position, robot.stack) = (was.position, was.stack.clone());
                (robot.progress, robot.cycle_count) = (was.progress, was.cycle_count);
            }
        }
    }

    pub(super) fn resets(&self, board: &Board) -> bool {
        board.stage.resets_on_entry && self.settings.version >= V290
    }

    /// Makes a board current. The global robot comes along, and so does the known position.
    fn enter(&mut self, number: usize) {
        let known = self.board.point(self.player.place);
        let Some(waiting) = self.robotic.boards.waiting[number].take() else { return };
        let (from, version) = (self.robotic.boards.current, self.settings.version);
        let is_kept = number == from && !(version >= V293 && waiting.stage.resets_on_same_board);
        if self.resets(&waiting) || is_kept {
            self.robotic.boards.waiting[number] = Some(waiting.clone());
        }
        if is_kept {
            return;
        }
        let left = self.exchange_board(Arc::unwrap_or_clone(waiting));
        self.robotic.boards.waiting[from].get_or_insert_with(|| Arc::new(left));
        self.robotic.boards.current = number;
        self.player.place = self.board.place(within(known, self.board.size()));
    }

    /// Gives the board that was in play.
    pub(super) fn exchange_board(&mut self, mut board: Board) -> Board {
        std::mem::swap(&mut board, &mut self.board);
        std::mem::swap(&mut board.cast.robots[0], &mut self.board.cast.robots[0]);
        if self.settings.version == V100 {
            let durations = self.player.durations().into_iter().zip(&mut board.stage.durations);
            for ((now, left), own) in durations.zip(self.board.stage.durations) {
                (*left, *now) = (*now, own);
            }
        }
        board
    }
}

/// A coordinate that is off the board counts as 0.
fn within(Point { x, y }: Point, size: Size) -> Point {
    Point::new(if x < size.width { x } else { 0 }, if y < size.height { y } else { 0 })
}

impl Tick<'_> {
    /// Where locating would find the player on a board.
    pub(super) fn player_on(&self, number: usize) -> Point {
        let board = self.board_numbered(number);
        let known = board.place(within(self.player_cell(), board.size()));
        self.spend_on(board.size().area() as usize);
        let found = Some(known).filter(|&known| board.id(known) == Id::PLAYER);
        let found = found.or_else(|| board.find(|id| id == Id::PLAYER));
        board.point(found.or_else(|| board.find(|id| board.is(id, Floor))).unwrap_or(Place::FIRST))
    }
}

/// Starts a game, or the title screen.
pub fn start(game: &mut Tick) {
    let boards = &game.robotic.boards;
    let is_title_screen = boards.is_title_screen;
    let first = boards.existing(boards.first).filter(|_| !is_title_screen).unwrap_or(0);
    if boards.count() > 1 {
        game.enter(0);
        game.player.place = game.board.find(|id| id == Id::PLAYER).unwrap_or(Place::FIRST);
        game.enter(first);
    }
    #[cfg(feature = "files")]
    {
        game.robotic.boards.ungreeted = Arc::new(game.board.cast.robots.clone());
    }
    if !is_title_screen {
        labels::send_all(game, b"justentered");
    }
    if is_title_screen && game.resets(&game.board) {
        // The board's robots hear it too, but before they are reset.
        labels::send(game, GLOBAL, b"justloaded", Manner::Plain);
    } else {
        labels::send_all(game, b"justloaded");
    }
    settle_in(game);
}

fn settle_in(game: &mut Tick) {
    let boards = &mut game.robotic.boards;
    if !boards.visited.contains(&boards.current) {
        boards.visited.push(boards.current);
    }
    game.board.stage.has_been_played = true;
    game.locate();
    game.player.home = game.player.place;
}

/// The player walks onto an entrance, or has been carried onto one.
pub fn use_entrance(game: &mut Tick, entrance: Layer) {
    let is_first_version = game.settings.version == V100;
    let boards = &mut game.robotic.boards;
    if let Some(board) = boards.existing(entrance.param.into())
        && (board != boards.current || is_first_version)
    {
        boards.pending = Some(Journey { board, arrival: Arrival::Entrance(entrance) });
    }
}

/// The player walks off the board. Tells whether there is an exit that way.
pub fn use_exit(game: &mut Tick, side: Direction) -> bool {
    let exit = *game.board.stage.exits.on(side);
    let Some(board) = game.robotic.boards.existing(exit) else {
        return false;
    };
    let Point { x, y } = game.player_cell();
    let cell = match side {
        Direction::North => Point::new(x, i32::MAX),
        Direction::South => Point::new(x, 0),
        Direction::East => Point::new(0, y),
        Direction::West => Point::new(i32::MAX, y),
    };
    game.robotic.boards.pending = Some(Journey { board, arrival: Arrival::Position(cell) });
    game.board.last_step = Some(side);
    true
}

/// In full, even if the destination is the board in play.
pub fn travel(game: &mut Tick, Journey { board, arrival }: Journey) {
    if game.board_numbered(board).stage.is_left_out {
        return game
            .board
            .banner
            .show_written(&b"That board is left out of this scene."[..].into());
    }
    if game.robotic.boards.clears_on_exit {
        game.board.banner.timer = 0;
        take_all(game, &[Id::BULLET, Id::SHOOTING_FIRE]);
    }
    game.robotic.sprites.leave_board();
    let (facing, last_step, known) = (game.board.facing, game.board.last_step, game.player_cell());
    game.enter(board);
    (game.board.spare, game.clocks.beat) = (Layer::BLANK, false);

    match arrival {
        _ if !game.player.is_present => {}
        Arrival::Entrance(entrance) => {
            let last_player = take_all(game, &[Id::PLAYER]);
            let known = game.board.place(clamped(known, game.board.size()));
            game.player.place = way_in(game, entrance).or(last_player).unwrap_or(known);
            game.put(game.player.place, Layer::PLAYER, Cause::Travelled { board: board as u8 });
        }
        Arrival::Position(cell) | Arrival::Teleport(cell) => {
            game.locate();
            let place = game.board.place(clamped(cell, game.board.size()));
            game.move_player_to(place, Cause::Travelled { board: board as u8 });
        }
    }
    labels::send_all(game, b"justentered");
    Item::Time.change(game, Change::Set, game.board.settings.time_limit);
    settle_in(game);
    game.board.facing = facing;
    if game.board.under(game.player.place).id == Id::ICE {
        game.board.last_step = last_step;
    }
    game.check_memory(true);
}

/// Gives the last cell that had one.
fn take_all(game: &mut Tick, ids: &[Id]) -> Option<Place> {
    let mut last = None;
    for place in game.board.places() {
        if ids.contains(&game.board.id(place)) {
            game.board.take(place);
            last = Some(place);
        }
    }
    last
}

/// The last of the entrances that are most like the one that was used.
fn way_in(game: &Tick, used: Layer) -> Option<Place> {
    let likeness = |top: Layer| {
        let (same_id, same_color) =
            (unswirled(top.id) == unswirled(used.id), top.color == used.color);
        let same_foreground = top.color % 16 == used.color % 16;
        match game.settings.version {
            _ if !top.id.is(Entrance) => [false; 3],
            V100 => [same_color, false, same_id && !same_color],
            _ => [same_color, same_foreground, same_id],
        }
    };
    let ranked = game.board.places().map(|place| (place, likeness(game.board.top(place))));
    let best = ranked.max_by_key(|(_, likeness)| *likeness);
    best.filter(|(_, likeness)| likeness.contains(&true)).map(|(place, _)| place)
}
