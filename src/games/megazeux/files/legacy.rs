//! The body of a world up to 2.84.

use std::io::Cursor;

use binrw::{BinRead, BinReaderExt};

use super::header::Version;
use super::kept::Kept;
use super::legacy_board;
use super::records::RobotRecord;
use super::{Destination, NO_BOARD, Slot, TITLE_BYTES, World, title_of};
use crate::formats::Result;
use crate::formats::bytes::take;
use crate::formats::limits::Budget;
use crate::games::megazeux::{Id, LookTable};
use crate::geometry::Point;

/// Six names.
pub const STATUS_COUNTER_BYTES: usize = 90;
pub const CHARACTER_SET_BYTES: usize = 256 * 14;
pub const PALETTE_BYTES: usize = 16 * 3;

/// As a death board: the player stays where they died.
pub const STAY: u8 = 254;
/// The same, as the setting `on-death`.
pub const ON_DEATH_STAY: i32 = 1;

#[derive(BinRead)]
#[br(little)]
struct Limits {
    lives: u16,
    lives_limit: u16,
    health: u16,
    health_limit: u16,
}

#[derive(BinRead)]
#[br(little)]
struct Body1 {
    #[br(count = 306)]
    look: Vec<u8>,
    #[br(count = 60)]
    status_counters: Vec<u8>,
    bullet_glyphs: [u8; 4],
    player_glyph: u8,
    #[br(pad_before = 3)]
    edge_color: u8,
    player_color: u8,
    bullet_color: u8,
    missile_color: u8,
    first_board: u8,
    game_over_board: u8,
    death_board: u8,
    game_over_cell: [u8; 2],
    death_cell: [u8; 2],
    limits: Limits,
    enemy_bullets_hurt_enemies: u8,
    #[br(pad_after = 1)]
    game_over_sound: u8,
}

#[derive(BinRead)]
#[br(little)]
struct Body2 {
    #[br(count = LookTable::ENTRIES)]
    look: Vec<u8>,
    #[br(count = STATUS_COUNTER_BYTES)]
    status_counters: Vec<u8>,
    edge_color: u8,
    first_board: u8,
    game_over_board: u8,
    death_board: u8,
    game_over_cell: [u16; 2],
    game_over_sound: u8,
    death_cell: [u16; 2],
    limits: Limits,
    enemy_bullets_hurt_enemies: u8,
    clear_on_exit: u8,
    only_by_swap: u8,
    #[br(count = PALETTE_BYTES)]
    palette: Vec<u8>,
    global_robot_start: u32,
}

pub fn read_world(
    file: &mut Cursor<&[u8]>,
    version: Version,
    budget: &mut Budget,
) -> Result<World> {
    let character_set = take(file, CHARACTER_SET_BYTES)?.to_vec();
    let mut world = match version {
        Version::V100 => Body1::read(file)?.into_world(),
        _ => Body2::read(file)?.into_world(file.get_ref(), version),
    };
    let has_custom_sounds = version != Version::V100 && take(&mut file.clone(), 1)? == [0];
    if has_custom_sounds {
        let (_, length): (u8, u16) = file.read_le()?;
        world.kept.keep(Kept::Sounds, &sound_table(take(file, length.into())?));
    }
    Ok(World { character_set, slots: read_slots(file, version, budget)?, ..world })
}

/// As the zip layout has them: each in a field of one size, and not after its length.
fn sound_table(mut listed: &[u8]) -> Vec<u8> {
    const SOUNDS: usize = 50;
    const FIELD_BYTES: usize = 69;
    let mut table = vec![0; SOUNDS * FIELD_BYTES];
    for field in table.chunks_mut(FIELD_BYTES) {
        let length = listed.split_off_first().map_or(0, |&length| usize::from(length));
        let notes = listed.split_off(..length).unwrap_or_default();
        field.iter_mut().zip(notes).take(FIELD_BYTES - 1).for_each(|(to, from)| *to = *from);
    }
    table
}

fn read_slots(
    file: &mut Cursor<&[u8]>,
    version: Version,
    budget: &mut Budget,
) -> Result<Vec<Option<Slot>>> {
    let count: u8 = file.read_le()?;
    let mut slots = Vec::new();
    for title in take(file, usize::from(count) * TITLE_BYTES)?.chunks(TITLE_BYTES) {
        // The length is not always true, but 0 marks a deleted board.
        let [length, start]: [u32; 2] = file.read_le()?;
        slots.push((length > 0).then(|| {
            let mut board = file.clone();
            board.set_position(start.into());
            Slot { title: title_of(title), board: legacy_board::read(&mut board, version, budget) }
        }));
        budget.check()?;
    }
    Ok(slots)
}

impl Body1 {
    fn into_world(mut self) -> World {
        const RESTART: u8 = 128;
        const GOOP_GLYPH: u8 = 176;
        self.look[usize::from(Id::GOOP.0)] = GOOP_GLYPH;
        self.look.extend(self.bullet_glyphs.repeat(3));
        self.look.extend([self.player_glyph; 4]);
        self.look.extend([self.player_color, self.missile_color]);
        self.look.extend([self.bullet_color; 3]);

        let mut world = World {
            first_board: self.first_board,
            look: vec![(0, self.look)],
            scripted_settings: vec![("edge-color", self.edge_color.into())],
            ..self.limits.into_world(self.enemy_bullets_hurt_enemies, self.game_over_sound)
        };
        world.kept.keep(Kept::StatusCounters, &self.status_counters);
        let death_board = match self.death_board {
            board @ ..RESTART => board,
            RESTART => NO_BOARD,
            _ => STAY,
        };
        world.set_death(death_board, self.death_cell.map(i32::from));
        if self.game_over_board < RESTART {
            world.set_game_over(self.game_over_board, self.game_over_cell.map(i32::from));
        }
        world
    }
}

impl Body2 {
    fn into_world(self, file: &[u8], version: Version) -> World {
        let record = file.get(self.global_robot_start as usize..).unwrap_or_default();
        let global_robot = match RobotRecord::read_legacy(&mut Cursor::new(record), version, false)
        {
            Ok((robot, _)) => robot,
            Err(_) if record.is_empty() => RobotRecord::default(),
            Err(_) => RobotRecord { program: None, ..RobotRecord::default() },
        };
        let mut world = World {
            first_board: self.first_board,
            look: vec![(0, self.look)],
            palette: self.palette,
            global_robot,
            scripted_settings: vec![
                ("edge-color", self.edge_color.into()),
                ("clear-on-exit", self.clear_on_exit.into()),
            ],
            ..self.limits.into_world(self.enemy_bullets_hurt_enemies, self.game_over_sound)
        };
        world.kept.keep_number(Kept::OnlyBySwap, self.only_by_swap);
        world.kept.keep(Kept::StatusCounters, &self.status_counters);
        world.set_death(self.death_board, self.death_cell.map(i32::from));
        world.set_game_over(self.game_over_board, self.game_over_cell.map(i32::from));
        world
    }
}

impl Limits {
    fn into_world(self, enemy_bullets_hurt_enemies: u8, game_over_sound: u8) -> World {
        let settings = vec![
            ("lives", self.lives.into()),
            ("lives-limit", self.lives_limit.into()),
            ("starting-health", self.health.into()),
            ("health-limit", self.health_limit.into()),
            ("enemy-bullets-hurt-enemies", enemy_bullets_hurt_enemies.into()),
            ("game-over-sound", game_over_sound.into()),
        ];
        World { settings, ..World::default() }
    }
}

impl World {
    pub(super) fn set_death(&mut self, board: u8, [x, y]: [i32; 2]) {
        match board {
            NO_BOARD => {}
            STAY => self.settings.push(("on-death", ON_DEATH_STAY)),
            _ => self.after_death = Some(Destination { board, cell: Point::new(x, y) }),
        }
    }

    pub(super) fn set_game_over(&mut self, board: u8, [x, y]: [i32; 2]) {
        let destination = Destination { board, cell: Point::new(x, y) };
        self.after_game_over = (board != NO_BOARD).then_some(destination);
    }
}
