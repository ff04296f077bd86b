//! The lists of keys and values that describe things from 2.90 on.

use std::collections::BTreeMap;

pub const TITLE: u16 = 0x01;
/// Of a robot or a sensor.
pub const GLYPH: u16 = 0x02;
pub const PROGRAM: u16 = 0xff;
pub const SCROLL_TEXT: u16 = 0x02;

pub mod board {
    pub const WIDTH: u16 = 0x02;
    pub const HEIGHT: u16 = 0x03;
    pub const OVERLAY_MODE: u16 = 0x04;
    pub const ROBOTS: u16 = 0x05;
    pub const SCROLLS: u16 = 0x06;
    pub const SENSORS: u16 = 0x07;
    pub const VERSION: u16 = 0x08;
    pub const VIEWPORT_X: u16 = 0x11;
    pub const VIEWPORT_Y: u16 = 0x12;
    pub const VIEWPORT_WIDTH: u16 = 0x13;
    pub const VIEWPORT_HEIGHT: u16 = 0x14;
    /// 0 allows saving anywhere. Where it is absent, the game forbids it.
    pub const SAVE_MODE: u16 = 0x1c;
    pub const EXITS: [u16; 4] = [0x20, 0x21, 0x22, 0x23];
    pub const TIME_LIMIT: u16 = 0x25;
    /// The one setting that is on when it is absent.
    pub const DRAGONS_MOVE_RANDOMLY: u16 = 0x2d;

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
    pub const FIRST_BOARD: u16 = 0x21;
    /// The board, x and y.
    pub const GAME_OVER: [u16; 3] = [0x22, 0x24, 0x25];
    pub const DEATH: [u16; 3] = [0x23, 0x27, 0x28];
    pub const SUPER_MZX_MODE: u16 = 0x8030;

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
        let mut bytes = Vec::new();
        for (key, value) in &self.0 {
            bytes.extend(key.to_le_bytes());
            bytes.extend((value.len() as u32).to_le_bytes());
            bytes.extend(value);
        }
        bytes.extend(END.to_le_bytes());
        bytes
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

    pub fn set_word(&mut self, key: u16, value: u16) -> &mut Self {
        self.set(key, &value.to_le_bytes())
    }
}
