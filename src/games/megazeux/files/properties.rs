//! The lists of keys and values that describe things from 2.90 on.

use std::collections::BTreeMap;

pub const TITLE: u16 = 0x01;
/// Of a robot or a sensor.
pub const GLYPH: u16 = 0x02;
pub const SENSOR_ROBOT: u16 = 0x03;
pub const SCROLL_LINES: u16 = 0x01;
pub const SCROLL_TEXT: u16 = 0x02;

pub mod robot {
    pub const X: u16 = 0x03;
    pub const Y: u16 = 0x04;
    pub const PROGRAM: u16 = 0xff;
    pub const POSITION: u16 = 0x100;
    pub const LOCALS: u16 = 0x10c;
    pub const STACK_DEPTH: u16 = 0x110;

    /// Each with its field of a `robot` line, and its value in a new robot.
    pub const STATE: [(u16, &str, i32); 11] = [
        (0x101, "progress", 0),
        (0x102, "cycle", 0),
        (0x103, "cycle-count", 0),
        (0x104, "bullet-type", 1),
        (0x105, "locked", 0),
        (0x106, "lava-walk", 0),
        (0x107, "walk", 0),
        (0x108, "last-touch", 0),
        (0x109, "last-shot", 0),
        (0x10b, "loopcount", 0),
        (0x120, "goop-walk", 0),
    ];
    /// A legacy record has this many of them, a byte each and in this order.
    pub const IN_LEGACY: usize = 9;
}

pub mod board {
    pub const WIDTH: u16 = 0x02;
    pub const HEIGHT: u16 = 0x03;
    pub const OVERLAY_MODE: u16 = 0x04;
    pub const ROBOTS: u16 = 0x05;
    pub const SCROLLS: u16 = 0x06;
    pub const SENSORS: u16 = 0x07;
    pub const VERSION: u16 = 0x08;
    pub const MUSIC: u16 = 0x10;
    /// Its x, y, width and height.
    pub const VIEWPORT: [u16; 4] = [0x11, 0x12, 0x13, 0x14];
    /// 0 allows saving anywhere. Where it is absent, the game forbids it.
    pub const SAVE_MODE: u16 = 0x1c;
    pub const TIME_LIMIT: u16 = 0x25;
    pub const CHARACTER_SET_FILE: u16 = 0x2a;
    pub const PALETTE_FILE: u16 = 0x2b;
    pub const RESET_ON_SAME_BOARD: u16 = 0x2c;
    pub const DRAGONS_MOVE_RANDOMLY: u16 = 0x2d;
    /// The settings that are on when they are absent.
    pub const ON_IF_ABSENT: [u16; 2] = [RESET_ON_SAME_BOARD, DRAGONS_MOVE_RANDOMLY];

    pub const EXITS: [(u16, &str); 4] =
        [(0x20, "exit-north"), (0x21, "exit-south"), (0x22, "exit-east"), (0x23, "exit-west")];

    pub const SCRIPTED_SETTINGS: [(u16, &str); 2] =
        [(0x29, "reset-on-entry"), (RESET_ON_SAME_BOARD, "reset-on-same-board")];

    pub const SETTINGS: [(u16, &str); 16] = [
        (0x18, "fire-burns-space"),
        (0x19, "fire-burns-fakes"),
        (0x1a, "fire-burns-trees"),
        (0x17, "fire-burns-brown"),
        (0x1f, "fire-burns-forever"),
        (0x1b, "explosions-leave"),
        (0x15, "can-shoot"),
        (0x16, "can-bomb"),
        (0x1e, "collect-bombs"),
        (0x1d, "forest-to-floor"),
        (0x24, "restart-if-hurt"),
        (TIME_LIMIT, "time-limit"),
        (0x26, "lock-north-south"),
        (0x27, "lock-east-west"),
        (0x28, "lock-attack"),
        (DRAGONS_MOVE_RANDOMLY, "dragons-move-randomly"),
    ];

    /// The endings of the members that hold a board's planes, in the order of ours.
    pub const PLANES: [&str; 6] = ["bid", "bco", "bpr", "uid", "uco", "upr"];
    pub const OVERLAY_PLANES: [&str; 2] = ["och", "oco"];
}

pub mod world {
    pub const RULES_VERSION: u16 = 0x02;
    pub const FILE_VERSION: u16 = 0x03;
    pub const BOARDS: u16 = 0x08;
    pub const STATUS_COUNTERS: u16 = 0x18;
    pub const FIRST_BOARD: u16 = 0x21;
    /// The board, x and y.
    pub const GAME_OVER: [u16; 3] = [0x22, 0x24, 0x25];
    pub const DEATH: [u16; 3] = [0x23, 0x27, 0x28];
    pub const ONLY_BY_SWAP: u16 = 0x2f;
    pub const SUPER_MZX_MODE: u16 = 0x8030;
    pub const VLAYER_SIZE: u16 = 0x8033;

    /// The vlayer's size comes first, since it limits the shape.
    pub const SCRIPTED_SETTINGS: [(u16, &str); 5] = [
        (0x20, "edge-color"),
        (0x2e, "clear-on-exit"),
        (VLAYER_SIZE, "vlayer-size"),
        (0x8031, "vlayer-width"),
        (0x8032, "vlayer-height"),
    ];
    /// The members that hold its glyphs and its colours.
    pub const VLAYER_PLANES: [&str; 2] = ["vch", "vco"];

    /// Each with the entries of the look table that it holds.
    pub const LOOK: [(u16, std::ops::Range<usize>); 4] =
        [(0x10, 0..323), (0x11, 323..324), (0x12, 324..327), (0x13, 327..455)];

    pub const SETTINGS: [(u16, &str); 6] = [
        (0x29, "lives"),
        (0x2a, "lives-limit"),
        (0x2b, "starting-health"),
        (0x2c, "health-limit"),
        (0x2d, "enemy-bullets-hurt-enemies"),
        (0x26, "game-over-sound"),
    ];
}

const END: u16 = 0;

/// They are written in the order of their keys, which the engine insists on for the first few.
#[derive(Default)]
pub struct Properties(BTreeMap<u16, Vec<u8>>);

impl Properties {
    /// Takes all that comes before the end, or before a value that is cut short.
    pub fn read(mut bytes: &[u8]) -> Self {
        let mut properties = Self::default();
        while let Some((key, rest)) = bytes.split_first_chunk()
            && let key @ 1.. = u16::from_le_bytes(*key)
            && let Some((length, rest)) = rest.split_first_chunk()
            && let Some((value, rest)) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)
        {
            properties.set(key, value);
            bytes = rest;
        }
        properties
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.to_bytes_led_by(&[])
    }

    pub fn to_bytes_led_by(&self, leading: &[u16]) -> Vec<u8> {
        let mut bytes = Vec::new();
        let first = leading.iter().filter_map(|key| self.0.get_key_value(key));
        for (key, value) in first.chain(self.0.iter().filter(|(key, _)| !leading.contains(key))) {
            bytes.extend(key.to_le_bytes());
            bytes.extend((value.len() as u32).to_le_bytes());
            bytes.extend(value);
        }
        bytes.extend(END.to_le_bytes());
        bytes
    }

    pub fn has(&self, key: u16) -> bool {
        self.0.contains_key(&key)
    }

    pub fn bytes(&self, key: u16) -> &[u8] {
        self.0.get(&key).map_or(&[], Vec::as_slice)
    }

    pub fn number(&self, key: u16) -> Option<i32> {
        Some(match **self.0.get(&key)? {
            [byte] => byte.into(),
            [low, high] => u16::from_le_bytes([low, high]).into(),
            [a, b, c, d] => i32::from_le_bytes([a, b, c, d]),
            _ => 0,
        })
    }

    /// Its lowest byte, or 0 if it is absent.
    pub fn byte(&self, key: u16) -> u8 {
        self.number(key).unwrap_or(0) as u8
    }

    pub fn set(&mut self, key: u16, value: &[u8]) -> &mut Self {
        self.0.insert(key, value.to_vec());
        self
    }

    /// In as few bytes as it takes.
    pub fn set_number(&mut self, key: u16, value: i32) -> &mut Self {
        let length = match value {
            0..=0xff => 1,
            0x100..=0xffff => 2,
            _ => 4,
        };
        self.set(key, &value.to_le_bytes()[..length])
    }

    /// Each setting under the key that the table gives it.
    pub fn set_all(&mut self, keys: &[(u16, &str)], settings: &[(&str, i32)]) {
        for &(key, name) in keys {
            let stated = settings.iter().find(|(known, _)| *known == name);
            self.set_number(key, stated.map_or(0, |(_, number)| *number));
        }
    }

    pub fn set_word(&mut self, key: u16, value: u16) -> &mut Self {
        self.set(key, &value.to_le_bytes())
    }
}
