//! The 54 elements and their fixed traits.

use Coloring::{Any, Background, Fixed};

/// An element. Files can hold numbers above 53, which stand there and do nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(pub u8);

/// In place of a glyph, for an element whose picture depends on its stat or on the moment.
pub const VARIES: u8 = 0;
const UNKNOWN_GLYPH: u8 = b'?';

/// What ZZT-OOP does with a colour word for an element.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Coloring {
    Fixed(u8),
    Any,
    /// The colour goes behind white.
    Background,
}

#[derive(Clone, Copy)]
pub struct Traits {
    pub glyph: u8,
    pub coloring: Coloring,
    /// What a new one gets. With none it is made without a stat.
    pub cycle: Option<u8>,
    pub is_walkable: bool,
    pub is_pushable: bool,
    pub is_destructible: bool,
    pub is_seen_in_the_dark: bool,
    pub points: u8,
}

macro_rules! elements {
    ($($number:literal $name:ident = $traits:expr;)*) => {
        impl Id {
            $(pub const $name: Self = Self($number);)*
        }

        static TRAITS: [Traits; Id::UNKNOWN.0 as usize + 1] = {
            let mut table = [Traits::new(UNKNOWN_GLYPH, Any); _];
            $(table[$number] = $traits;)*
            table
        };
    };
}

elements! {
    0 EMPTY = Traits::new(32, Fixed(0x70)).walkable().pushable();
    1 EDGE = Traits::new(32, Any);
    2 MESSAGE_TIMER = Traits::new(32, Any);
    3 MONITOR = Traits::new(32, Fixed(0x07)).cycle(1);
    4 PLAYER = Traits::new(VARIES, Fixed(0x1F)).cycle(1).pushable().destructible().glowing();
    5 AMMO = Traits::new(132, Fixed(0x03)).pushable();
    6 TORCH = Traits::new(157, Fixed(0x06)).glowing();
    7 GEM = Traits::new(4, Any).pushable().destructible();
    8 KEY = Traits::new(12, Any).pushable();
    9 DOOR = Traits::new(10, Background);
    10 SCROLL = Traits::new(232, Fixed(0x0F)).cycle(1).pushable();
    11 PASSAGE = Traits::new(240, Background).cycle(0).glowing();
    12 DUPLICATOR = Traits::new(VARIES, Fixed(0x0F)).cycle(2);
    13 BOMB = Traits::new(VARIES, Any).cycle(6).pushable();
    14 ENERGIZER = Traits::new(127, Fixed(0x05));
    15 STAR = Traits::new(VARIES, Fixed(0x0F)).cycle(1);
    16 CLOCKWISE = Traits::new(VARIES, Any).cycle(3);
    17 COUNTER = Traits::new(VARIES, Any).cycle(2);
    18 BULLET = Traits::new(248, Fixed(0x0F)).cycle(1).destructible();
    19 WATER = Traits::new(176, Any);
    20 FOREST = Traits::new(176, Fixed(0x20));
    21 SOLID = Traits::new(219, Any);
    22 NORMAL = Traits::new(178, Any);
    23 BREAKABLE = Traits::new(177, Any);
    24 BOULDER = Traits::new(254, Any).pushable();
    25 SLIDER_NS = Traits::new(18, Any);
    26 SLIDER_EW = Traits::new(29, Any);
    27 FAKE = Traits::new(178, Any).walkable();
    28 INVISIBLE = Traits::new(32, Any);
    29 BLINK_WALL = Traits::new(206, Any).cycle(1);
    30 TRANSPORTER = Traits::new(VARIES, Any).cycle(2);
    31 LINE = Traits::new(VARIES, Any);
    32 RICOCHET = Traits::new(42, Fixed(0x0A));
    33 HORIZONTAL_RAY = Traits::new(205, Any);
    34 BEAR = Traits::new(153, Fixed(0x06)).cycle(3).pushable().destructible().points(1);
    35 RUFFIAN = Traits::new(5, Fixed(0x0D)).cycle(1).pushable().destructible().points(2);
    36 OBJECT = Traits::new(VARIES, Any).cycle(3);
    37 SLIME = Traits::new(42, Any).cycle(3);
    38 SHARK = Traits::new(94, Fixed(0x07)).cycle(3);
    39 SPINNING_GUN = Traits::new(VARIES, Any).cycle(2);
    40 PUSHER = Traits::new(VARIES, Any).cycle(4);
    41 LION = Traits::new(234, Fixed(0x0C)).cycle(2).pushable().destructible().points(1);
    42 TIGER = Traits::new(227, Fixed(0x0B)).cycle(2).pushable().destructible().points(2);
    43 VERTICAL_RAY = Traits::new(186, Any);
    44 HEAD = Traits::new(233, Any).cycle(2).destructible().points(1);
    45 SEGMENT = Traits::new(79, Any).cycle(2).destructible().points(3);
    46 UNUSED = Traits::new(32, Any);
    47 BLUE_TEXT = Traits::new(VARIES, Any);
    48 GREEN_TEXT = Traits::new(VARIES, Any);
    49 CYAN_TEXT = Traits::new(VARIES, Any);
    50 RED_TEXT = Traits::new(VARIES, Any);
    51 PURPLE_TEXT = Traits::new(VARIES, Any);
    52 YELLOW_TEXT = Traits::new(VARIES, Any);
    53 WHITE_TEXT = Traits::new(VARIES, Any);
}

impl Id {
    /// Stands in the catalogue for itself and every higher number.
    pub const UNKNOWN: Self = Self(54);

    #[inline]
    pub(super) fn traits(self) -> &'static Traits {
        &TRAITS[usize::from(self.min(Self::UNKNOWN).0)]
    }

    /// Whether a new one gets a stat.
    pub fn has_stat(self) -> bool {
        self.traits().cycle.is_some()
    }

    pub fn is_text(self) -> bool {
        (Self::BLUE_TEXT..=Self::WHITE_TEXT).contains(&self)
    }

    /// Whether it shows behind what is made on it.
    pub fn is_ground(self) -> bool {
        matches!(self, Self::WATER | Self::FAKE)
    }

    pub fn runs_code(self) -> bool {
        matches!(self, Self::OBJECT | Self::SCROLL)
    }
}

impl Traits {
    const fn new(glyph: u8, coloring: Coloring) -> Self {
        Self {
            glyph,
            coloring,
            cycle: None,
            is_walkable: false,
            is_pushable: false,
            is_destructible: false,
            is_seen_in_the_dark: false,
            points: 0,
        }
    }

    const fn cycle(self, cycle: u8) -> Self {
        Self { cycle: Some(cycle), ..self }
    }

    const fn walkable(self) -> Self {
        Self { is_walkable: true, ..self }
    }

    const fn pushable(self) -> Self {
        Self { is_pushable: true, ..self }
    }

    const fn destructible(self) -> Self {
        Self { is_destructible: true, ..self }
    }

    const fn glowing(self) -> Self {
        Self { is_seen_in_the_dark: true, ..self }
    }

    const fn points(self, points: u8) -> Self {
        Self { points, ..self }
    }
}
