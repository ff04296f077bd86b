//! What the board and the world are set to. `catalogue::settings` gives each its name.

use super::elements::fire::FireSettings;
use crate::geometry::{Point, Size};

#[derive(Clone)]
pub struct Settings {
    pub fire: FireSettings,
    pub explosions_leave: Remains,
    pub can_shoot: bool,
    pub can_bomb: bool,
    pub collect_bombs: bool,
    pub forest_to_floor: bool,
    pub restart_if_hurt: bool,
    pub dragons_move_randomly: bool,
    pub lock_north_south: bool,
    pub lock_east_west: bool,
    pub lock_attack: bool,
    pub time_limit: i32,

    pub version: Version,
    pub enemy_bullets_hurt_enemies: bool,
    pub starting_health: i32,
    pub health_limit: i32,
    pub lives_limit: i32,
    pub on_death: OnDeath,
    pub death_cell: Point,
    pub on_game_over: OnGameOver,
    pub game_over_cell: Point,
    pub game_over_sound: bool,
    pub chest_answer: ChestAnswer,

    pub overlay: OverlayMode,
    /// How many cells the game shows.
    pub viewport: Size,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Remains {
    Space,
    Ash,
    Fire,
}

/// The version that a world was saved by. Today's engine plays them all, with a few exceptions.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Version {
    V100,
    V251,
    V270,
    /// Stands for 2.80 to 2.92.
    V284,
    V293,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnDeath {
    Restart,
    Stay,
    Move,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnGameOver {
    End,
    Move,
}

/// How a chest's offer of a potion or a ring is answered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChestAnswer {
    Ask,
    Yes,
    No,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OverlayMode {
    Hidden,
    Scrolling,
    Fixed,
}

/// The cells of the game's screen.
pub const SCREEN: Size = Size::new(80, 25);

impl Version {
    /// Before 2.80, MegaZeux ran on DOS.
    pub fn is_dos(self) -> bool {
        self <= Self::V270
    }
}

/// Those of a new board in a new world.
impl Default for Settings {
    fn default() -> Self {
        Self {
            fire: FireSettings::default(),
            explosions_leave: Remains::Ash,
            can_shoot: true,
            can_bomb: true,
            collect_bombs: true,
            forest_to_floor: true,
            restart_if_hurt: false,
            dragons_move_randomly: true,
            lock_north_south: false,
            lock_east_west: false,
            lock_attack: false,
            time_limit: 0,
            version: Version::V293,
            enemy_bullets_hurt_enemies: false,
            starting_health: 100,
            health_limit: 200,
            lives_limit: 99,
            on_death: OnDeath::Restart,
            death_cell: Point::default(),
            on_game_over: OnGameOver::End,
            game_over_cell: Point::default(),
            game_over_sound: true,
            chest_answer: ChestAnswer::Ask,
            overlay: OverlayMode::Scrolling,
            viewport: SCREEN,
        }
    }
}
