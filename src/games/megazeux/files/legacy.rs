//! The body of a world up to 2.84.

use std::io::Cursor;

use binrw::{BinRead, BinReaderExt};

use super::header::Version;
use super::legacy_board;
use super::{Destination, NO_BOARD, Slot, TITLE_BYTES, World, is_program, title_of};
use crate::formats::Result;
use crate::formats::bytes::take;
use crate::formats::limits::Budget;
use crate::games::megazeux::{Id, LookTable};
use crate::geometry::Point;

pub const CHARACTER_SET_BYTES: usize = 256 * 14;
pub const PALETTE_BYTES: usize = 16 * 3;

/// As a death board: the player stays where they died.
const STAY: u8 = 254;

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
    #[br(count = 306, pad_after = 60)]
    look: Vec<u8>,
    bullet_glyphs: [u8; 4],
    #[br(pad_after = 4)]
    player_glyph: u8,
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
    #[br(count = LookTable::ENTRIES, pad_after = 90)]
    look: Vec<u8>,
    #[br(pad_before = 1)]
    first_board: u8,
    game_over_board: u8,
    death_board: u8,
    game_over_cell: [u16; 2],
    game_over_sound: u8,
    death_cell: [u16; 2],
    limits: Limits,
    #[br(pad_after = 2)]
    enemy_bullets_hurt_enemies: u8,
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
    let world = match version {
        Version::V100 => Body1::read(file)?.into_world(),
        _ => Body2::read(file)?.into_world(file.get_ref()),
    };
    Ok(World { character_set, slots: read_slots(file, version, budget)?, ..world })
}

fn read_slots(
    file: &mut Cursor<&[u8]>,
    version: Version,
    budget: &mut Budget,
) -> Result<Vec<Option<Slot>>> {
    let mut count: u8 = file.read_le()?;
    let has_custom_sounds = count == 0 && version != Version::V100;
    if has_custom_sounds {
        let length: u16 = file.read_le()?;
        take(file, length.into())?;
        count = file.read_le()?;
    }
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
            ..self.limits.into_world(self.enemy_bullets_hurt_enemies, self.game_over_sound)
        };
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
    fn into_world(self, file: &[u8]) -> World {
        let global_robot = file.get(self.global_robot_start as usize..).unwrap_or_default();
        let program_length = global_robot.first_chunk().map_or(0, |pair| u16::from_le_bytes(*pair));
        let mut world = World {
            first_board: self.first_board,
            look: vec![(0, self.look)],
            palette: self.palette,
            has_global_program: is_program(program_length.into()),
            ..self.limits.into_world(self.enemy_bullets_hurt_enemies, self.game_over_sound)
        };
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
        const ON_DEATH_STAY: i32 = 1;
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
