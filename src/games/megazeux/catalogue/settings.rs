//! Every setting's name, and the part of the state that it stands for.

use crate::catalogue::{Kind, Setting, SettingGroup};
use crate::games::megazeux::MegaZeux;
use crate::games::megazeux::board::{OverlayMode, Remains, SCREEN};
use crate::games::megazeux::direction::Direction;
use crate::games::megazeux::player::BombType;
use crate::games::megazeux::settings::*;

/// Written to a rule's number, it takes the scene's own away.
pub const LEFT_TO_THE_GAME: i32 = -1;

const SWITCH: Kind = Kind::Switch;
const COUNT: Kind = Kind::Whole(0, i32::MAX);
const WORD: Kind = Kind::Whole(0, u16::MAX as i32);
const CHANCE: Kind = Kind::Whole(0, 256);
const DAMAGE: Kind = Kind::BYTE;
const FIRE_RULES: Kind = Kind::Choice(&["documented", "2.93", "dos"]);
const REMAINS: Kind = Kind::Choice(Remains::NAMES);
const VERSIONS: Kind = Kind::Choice(Version::NAMES);
const ON_DEATH: Kind = Kind::Choice(&["restart", "stay", "move"]);
const ON_GAME_OVER: Kind = Kind::Choice(&["end", "move"]);
const ANSWERS: Kind = Kind::Choice(&["ask", "yes", "no"]);
const BOMB_TYPES: Kind = Kind::Choice(BombType::NAMES);
const DIRECTIONS: Kind = Kind::Choice(Direction::NAMES);
const STEPS: Kind = Kind::Choice(&["none", "north", "south", "east", "west"]);
const OVERLAY_MODES: Kind = Kind::Choice(&["hidden", "scrolling", "fixed"]);
const LAZER_TIMES: Kind = Kind::Whole(-7, 7);
const COLUMNS: Kind = Kind::Whole(1, SCREEN.width);
const ROWS: Kind = Kind::Whole(1, SCREEN.height);
/// -1 is none.
#[cfg(feature = "robotic")]
const BOARD: Kind = Kind::Whole(-1, u8::MAX as i32);
#[cfg(feature = "robotic")]
const SIGNED: Kind = Kind::Whole(i16::MIN as i32, i16::MAX as i32);
#[cfg(feature = "robotic")]
const VLAYER: Kind = Kind::Whole(1, crate::limits::robotic::VLAYER_CELLS);

/// The rows after the semicolon are Robotic's, and are hidden.
macro_rules! settings {
    (
        $($group:ident { $($name:literal $label:literal $kind:ident => $($path:ident).+;)* })*;
        $($its_name:literal $its_label:literal $its_kind:expr => $($its_path:ident).+;)*
    ) => {
        pub static SETTINGS: &[Setting] = &[
            $($(Setting::new(SettingGroup::$group, $name, $label, $kind),)*)*
            $(#[cfg(feature = "robotic")]
            Setting::new(SettingGroup::Hidden, $its_name, $its_label, $its_kind),)*
        ];

        /// By the setting's place. A rule's number that is left to the game gives nothing.
        static READERS: &[fn(&MegaZeux) -> Option<i32>] = &[
            $($(|it| it.$($path).+.read(),)*)*
            $(#[cfg(feature = "robotic")] |it| it.$($its_path).+.read(),)*
        ];

        impl MegaZeux {
            pub(in crate::games::megazeux) fn write_setting_at(&mut self, place: usize, number: i32) {
                [
                    $($(&mut self.$($path).+ as &mut dyn Stated,)*)*
                    $(#[cfg(feature = "robotic")] &mut self.$($its_path).+,)*
                ][place].write(number);
            }
        }

        #[cfg(feature = "robotic")]
        pub fn is_robotic_setting(name: &str) -> bool {
            place_of(name) >= Some(SETTINGS.len() - [$($its_name),*].len())
        }
    };
}

settings! {
    Featured {
        "fire-burns-space" "Fire burns space" SWITCH => board.settings.fire_burns_space;
        "fire-burns-fakes" "Fire burns fakes" SWITCH => board.settings.fire_burns_fakes;
        "fire-burns-trees" "Fire burns trees" SWITCH => board.settings.fire_burns_trees;
        "fire-burns-brown" "Fire burns brown" SWITCH => board.settings.fire_burns_brown;
        "fire-burns-forever" "Fire burns forever" SWITCH => board.settings.fire_burns_forever;
        "fire-rules" "Fire rules" FIRE_RULES => settings.fire.rules;
    }
    Board {
        "explosions-leave" "Explosions leave" REMAINS => board.settings.explosions_leave;
        "can-shoot" "Can shoot" SWITCH => board.settings.can_shoot;
        "can-bomb" "Can bomb" SWITCH => board.settings.can_bomb;
        "collect-bombs" "Collect bombs" SWITCH => board.settings.collect_bombs;
        "forest-to-floor" "Forest to floor" SWITCH => board.settings.forest_to_floor;
        "restart-if-hurt" "Restart if hurt" SWITCH => board.settings.restart_if_hurt;
        "dragons-move-randomly" "Dragons move randomly" SWITCH => board.settings.dragons_move_randomly;
        "lock-north-south" "Lock north-south" SWITCH => board.settings.lock_north_south;
        "lock-east-west" "Lock east-west" SWITCH => board.settings.lock_east_west;
        "lock-attack" "Lock attack" SWITCH => board.settings.lock_attack;
        "time-limit" "Time limit" WORD => board.settings.time_limit;
    }
    World {
        "world-version" "World version" VERSIONS => settings.version;
        "enemy-bullets-hurt-enemies" "Enemy bullets hurt enemies" SWITCH
            => settings.enemy_bullets_hurt_enemies;
        "starting-health" "Starting health" WORD => settings.starting_health;
        "health-limit" "Health limit" WORD => settings.health_limit;
        "lives-limit" "Lives limit" WORD => settings.lives_limit;
        "on-death" "On death" ON_DEATH => settings.on_death;
        "death-x" "Column after death" WORD => settings.death_cell.x;
        "death-y" "Row after death" WORD => settings.death_cell.y;
        "on-game-over" "On game over" ON_GAME_OVER => settings.on_game_over;
        "game-over-x" "Column after game over" WORD => settings.game_over_cell.x;
        "game-over-y" "Row after game over" WORD => settings.game_over_cell.y;
        "game-over-sound" "Game over sound" SWITCH => settings.game_over_sound;
    }
    Player {
        "health" "Health" COUNT => player.health;
        "lives" "Lives" COUNT => player.lives;
        "ammo" "Ammo" COUNT => player.ammo;
        "gems" "Gems" COUNT => player.gems;
        "coins" "Coins" COUNT => player.coins;
        "score" "Score" COUNT => player.score;
        "low-bombs" "Low bombs" COUNT => player.low_bombs;
        "high-bombs" "High bombs" COUNT => player.high_bombs;
        "bomb-type" "Bomb type" BOMB_TYPES => player.bomb_type;
        "time" "Time" COUNT => player.time;
        "invincible" "Invincible" COUNT => player.invincible;
        "blind" "Blind" COUNT => player.blind;
        "firewalker" "Firewalker" COUNT => player.firewalker;
        "freeze-time" "Freeze time" COUNT => player.freeze_time;
        "slow-time" "Slow time" COUNT => player.slow_time;
        "wind" "Wind" COUNT => player.wind;
    }
    Rule {
        "fire-spread-chance" "Fire spreads (in 256)" CHANCE => settings.fire.spread_chance;
        "fire-burn-out-chance" "Fire burns out (in 256)" CHANCE => settings.fire.burn_out_chance;
        "fire-pause-chance" "Fire keeps its Stage (in 256)" CHANCE => settings.fire.pause_chance;
        "fire-damage" "Fire's damage" DAMAGE => settings.fire.damage;
    }
    Hidden {
        "chest-answer" "Answer to chests" ANSWERS => settings.chest_answer;
        "facing" "Facing" DIRECTIONS => board.facing;
        "last-step" "Last step" STEPS => board.last_step;
        "lazer-clock" "Lazer clock" LAZER_TIMES => board.lazer_clock;
        "odd-cycle" "Half-speed things rest" SWITCH => clocks.beat;
        "overlay-mode" "Overlay" OVERLAY_MODES => board.settings.overlay;
        "viewport-width" "Viewport width" COLUMNS => board.settings.viewport.width;
        "viewport-height" "Viewport height" ROWS => board.settings.viewport.height;
    };

    "commands" "Lines in a robot's run" Kind::Whole(1, i32::MAX) => robotic.dials.commands;
    "first-board" "First board" Kind::BYTE => robotic.boards.first;
    "title-screen" "Title screen" SWITCH => robotic.boards.is_title_screen;
    "death-board" "Board after death" BOARD => robotic.boards.after_death;
    "game-over-board" "Board after game over" BOARD => robotic.boards.after_game_over;
    "clear-on-exit" "Clear on exit" SWITCH => robotic.boards.clears_on_exit;
    "edge-color" "Edge colour" Kind::Color => robotic.display.edge_color;
    "vlayer-size" "Vlayer size" VLAYER => robotic.vlayer.size;
    "vlayer-width" "Vlayer width" VLAYER => robotic.vlayer.shape.width;
    "vlayer-height" "Vlayer height" VLAYER => robotic.vlayer.shape.height;
    "exit-north" "Exit to the north" BOARD => board.stage.exits.north;
    "exit-south" "Exit to the south" BOARD => board.stage.exits.south;
    "exit-east" "Exit to the east" BOARD => board.stage.exits.east;
    "exit-west" "Exit to the west" BOARD => board.stage.exits.west;
    "reset-on-entry" "Reset on entry" SWITCH => board.stage.resets_on_entry;
    "reset-on-same-board" "Reset from the same board" SWITCH => board.stage.resets_on_same_board;
    "viewport-x" "Viewport column" Kind::Whole(0, SCREEN.width - 1) => board.stage.corner.x;
    "viewport-y" "Viewport row" Kind::Whole(0, SCREEN.height - 1) => board.stage.corner.y;
    "message-row" "Message row" Kind::BYTE => board.stage.message_row;
    "message-column" "Message column" SIGNED => board.stage.message_column;
    "scroll-x" "Columns scrolled" SIGNED => board.stage.scroll_offset.x;
    "scroll-y" "Rows scrolled" SIGNED => board.stage.scroll_offset.y;
    "scroll-lock-x" "Locked column" SIGNED => board.stage.scroll_lock.x;
    "scroll-lock-y" "Locked row" SIGNED => board.stage.scroll_lock.y;
    "volume" "Volume" Kind::BYTE => board.stage.volume.level;
    "volume-rate" "Volume's rate" SIGNED => board.stage.volume.rate;
    "volume-target" "Volume's target" Kind::BYTE => board.stage.volume.target;
    "input-number" "Input number" Kind::Whole(i32::MIN, i32::MAX) => board.stage.input_number;
    "input-size" "Input size" WORD => board.stage.input_size;
    "last-key" "Last key" Kind::BYTE => board.stage.last_key;
}

pub fn place_of(name: &str) -> Option<usize> {
    SETTINGS.iter().position(|setting| setting.field.name == name)
}

impl MegaZeux {
    #[inline]
    pub(in crate::games::megazeux) fn read_setting_at(&self, place: usize) -> Option<i32> {
        READERS[place](self)
    }

    pub(in crate::games::megazeux) fn read_setting(&self, name: &str) -> Option<i32> {
        self.read_setting_at(place_of(name)?)
    }

    pub(in crate::games::megazeux) fn write_setting(&mut self, name: &str, number: i32) {
        if let Some(place) = place_of(name) {
            self.write_setting_at(place, number);
        }
    }
}

/// State that a scene writes as a number within the setting's kind.
trait Stated {
    fn read(&self) -> Option<i32>;
    fn write(&mut self, number: i32);
}

impl Stated for bool {
    fn read(&self) -> Option<i32> {
        Some((*self).into())
    }

    fn write(&mut self, number: i32) {
        *self = number != 0;
    }
}

impl Stated for i32 {
    fn read(&self) -> Option<i32> {
        Some(*self)
    }

    fn write(&mut self, number: i32) {
        *self = number;
    }
}

impl Stated for Option<u16> {
    fn read(&self) -> Option<i32> {
        self.map(i32::from)
    }

    fn write(&mut self, number: i32) {
        *self = number.try_into().ok();
    }
}

impl Stated for Option<Direction> {
    fn read(&self) -> Option<i32> {
        Some(self.map_or(0, |direction| direction as i32 + 1))
    }

    fn write(&mut self, number: i32) {
        *self = (number as u8).checked_sub(1).and_then(Direction::from_number);
    }
}

/// Each list is in the order of the enum and of the choice's words.
macro_rules! choices {
    ($($choice:ident: $($variant:ident)+;)*) => {$(
        impl Stated for $choice {
            fn read(&self) -> Option<i32> {
                Some(*self as i32)
            }

            fn write(&mut self, number: i32) {
                *self = *[$(Self::$variant),+].get(number as usize).unwrap_or(self);
            }
        }
    )*};
}

choices! {
    FireRules: Documented Current Dos;
    Remains: Space Ash Fire;
    Version: V100 V251 V251S1 V260 V262 V265 V268 V269 V269B V269C V270 V280 V281 V282 V283 V284
        V290 V291 V292 V293;
    OnDeath: Restart Stay Move;
    OnGameOver: End Move;
    ChestAnswer: Ask Yes No;
    BombType: Low High;
    Direction: North South East West;
    OverlayMode: Hidden Scrolling Fixed;
}
