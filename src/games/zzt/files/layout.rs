//! The fixed records of ZZT's files.

use binrw::binrw;

use crate::games::zzt::files::data::{
    self, BoardInfo, Id, Inventory, Pos, ShortText, Stat, Step, Tile,
};

pub const WORLD_MARK: i16 = -1;
pub const SUPER_ZZT_MARK: i16 = -2;
pub const HEADER_BYTES: usize = 512;

/// A length, and room for that many bytes. What lies beyond the length is junk.
#[binrw]
#[derive(Clone, Copy)]
pub struct Text<const ROOM: usize> {
    length: u8,
    bytes: [u8; ROOM],
}

/// What follows the mark. The oldest worlds start with it.
#[binrw]
#[brw(little)]
pub struct Header {
    pub last_board: i16,
    ammo: i16,
    gems: i16,
    keys: [u8; 7],
    health: i16,
    pub current_board: i16,
    torches: i16,
    torch_ticks: i16,
    #[brw(pad_after = 2)]
    energizer_ticks: i16,
    score: i16,
    pub name: Text<20>,
    flags: [Text<20>; 10],
    board_seconds: i16,
    board_clock: i16,
    pub is_saved_game: u8,
}

/// Between a board's cells and its stats.
#[binrw]
#[brw(little)]
pub struct Options {
    max_shots: u8,
    is_dark: u8,
    exits: [u8; 4],
    reenters: u8,
    message: Text<58>,
    entry: [u8; 2],
    #[brw(pad_after = 16)]
    time_limit: i16,
    pub last_stat: i16,
}

#[binrw]
#[brw(little)]
pub struct StatRecord {
    pos: [u8; 2],
    step: [i16; 2],
    cycle: i16,
    parameters: [u8; 3],
    follower: i16,
    leader: i16,
    #[brw(pad_after = 4)]
    under: [u8; 2],
    code_position: i16,
    /// Below 0, it names the slot whose code this stat shares.
    pub code_length: i16,
    /// Read, not skipped, so that a record that is cut short is noticed.
    unused: [u8; 8],
}

impl<const ROOM: usize> From<Text<ROOM>> for ShortText<ROOM> {
    fn from(text: Text<ROOM>) -> Self {
        text.bytes[..ROOM.min(text.length.into())].into()
    }
}

impl<const ROOM: usize> From<ShortText<ROOM>> for Text<ROOM> {
    fn from(text: ShortText<ROOM>) -> Self {
        let mut bytes = [0; ROOM];
        bytes[..text.len()].copy_from_slice(&text);
        Self { length: text.len() as u8, bytes }
    }
}

fn pos_of([x, y]: [u8; 2]) -> Pos {
    Pos::new(x.into(), y.into())
}

fn bytes_of(pos: Pos) -> [u8; 2] {
    [pos.x as u8, pos.y as u8]
}

impl Header {
    pub fn of(world: &data::WorldData, is_saved_game: bool) -> Self {
        let inventory = &world.inventory;
        Self {
            last_board: world.boards.len() as i16 - 1,
            ammo: inventory.ammo,
            gems: inventory.gems,
            keys: inventory.keys.map(u8::from),
            health: inventory.health,
            current_board: world.current_board as i16,
            torches: inventory.torches,
            torch_ticks: inventory.torch_ticks,
            energizer_ticks: inventory.energizer_ticks,
            score: inventory.score,
            name: world.name.into(),
            flags: inventory.flags.map(Text::from),
            board_seconds: inventory.board_seconds,
            board_clock: inventory.board_clock,
            is_saved_game: is_saved_game.into(),
        }
    }

    pub fn inventory(&self) -> Inventory {
        Inventory {
            health: self.health,
            ammo: self.ammo,
            gems: self.gems,
            torches: self.torches,
            score: self.score,
            torch_ticks: self.torch_ticks,
            energizer_ticks: self.energizer_ticks,
            board_seconds: self.board_seconds,
            board_clock: self.board_clock,
            keys: self.keys.map(|key| key != 0),
            flags: self.flags.map(ShortText::from),
        }
    }
}

impl Options {
    pub fn of(board: &data::BoardData) -> Self {
        let info = &board.info;
        Self {
            max_shots: info.max_shots,
            is_dark: info.is_dark.into(),
            exits: info.exits,
            reenters: info.reenters.into(),
            message: info.message.into(),
            entry: bytes_of(info.entry),
            time_limit: info.time_limit,
            last_stat: board.stats.len() as i16 - 1,
        }
    }

    pub fn info(&self, title: Text<50>) -> BoardInfo {
        BoardInfo {
            title: title.into(),
            max_shots: self.max_shots,
            is_dark: self.is_dark != 0,
            exits: self.exits,
            reenters: self.reenters != 0,
            message: self.message.into(),
            entry: pos_of(self.entry),
            time_limit: self.time_limit,
        }
    }
}

impl StatRecord {
    pub fn of(stat: &Stat, code_length: i16) -> Self {
        Self {
            pos: bytes_of(stat.pos),
            step: [stat.step.x, stat.step.y],
            cycle: stat.cycle,
            parameters: [stat.p1, stat.p2, stat.p3],
            follower: stat.follower,
            leader: stat.leader,
            under: [stat.under.id.0, stat.under.color],
            code_position: stat.code_position,
            code_length,
            unused: [0; 8],
        }
    }

    pub fn stat(&self) -> Stat {
        let [p1, p2, p3] = self.parameters;
        Stat {
            pos: pos_of(self.pos),
            step: Step::new(self.step[0], self.step[1]),
            cycle: self.cycle,
            p1,
            p2,
            p3,
            follower: self.follower,
            leader: self.leader,
            under: Tile::new(Id(self.under[0]), self.under[1]),
            code_position: self.code_position,
            ..Stat::BLANK
        }
    }
}
