//! What a board is set to. `catalogue::settings` gives each its name.

use crate::geometry::Size;

/// The cells of the game's screen.
pub const SCREEN: Size = Size::new(80, 25);

#[derive(Clone)]
pub struct BoardSettings {
    pub fire_burns_space: bool,
    pub fire_burns_fakes: bool,
    pub fire_burns_trees: bool,
    pub fire_burns_brown: bool,
    pub fire_burns_forever: bool,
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
    pub overlay: OverlayMode,
    /// How many cells the game shows.
    pub viewport: Size,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remains {
    Space,
    Ash,
    Fire,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OverlayMode {
    Hidden,
    Scrolling,
    Fixed,
}

impl Remains {
    pub const NAMES: &[&str] = &["space", "ash", "fire"];
}

/// Those of a new board.
impl Default for BoardSettings {
    fn default() -> Self {
        Self {
            fire_burns_space: false,
            fire_burns_fakes: true,
            fire_burns_trees: true,
            fire_burns_brown: false,
            fire_burns_forever: false,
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
            overlay: OverlayMode::Scrolling,
            viewport: SCREEN,
        }
    }
}
