//! The names of the built-in counters, and the version that brought each.

use Access::*;
use Meaning as M;

use super::cells::Aspect::{self, *};
use super::clock::Dial;
use super::maths::Function;
use super::{Change, Item};
use crate::games::megazeux::robotic::keyboard::Code;
use crate::games::megazeux::robotic::prelude::*;
use crate::games::megazeux::robotic::sprites::Field;

/// A built-in counter, with the numbers that its name holds.
#[derive(Clone, Copy)]
pub struct BuiltIn {
    pub meaning: Meaning,
    access: Access,
    since: Version,
    pub(super) numbers: [i32; 2],
    /// Where the free text starts, in a name that ends in one.
    pub(super) rest: u16,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Access {
    Read,
    Write,
    Both,
}

#[derive(Clone, Copy)]
pub enum Axis {
    X,
    Y,
}

#[derive(Clone, Copy)]
#[rustfmt::skip]
pub enum Meaning {
    Item(Item),
    // The robot
    FirstLocal, Local, Loopcount, BulletType, LavaWalk, GoopWalk, This(Axis), Apart(Axis), Distance,
    ThisChar, ThisColor, OwnNumber, NumberOf, OfRobot,
    // The player and the world
    Player(Axis), Facing, LastStep, TimeLimit, Commands, CommandsStop, Speed, EngineMessages,
    SpaceShoots, Seed, Input, InputSize, ExitGame,
    // Cells
    BoardSize(Axis), Top(Aspect), Under(Aspect), Overlay(Aspect), Vlayer(Aspect), Pointed(Aspect),
    PointedOverlay(Aspect), OverlayMode, View(Axis), ViewportCorner(Axis), ViewportSize(Axis),
    VlayerShape(Axis), VlayerSize,
    // Glyphs and palette, whose number is that of red, green or blue
    GlyphRow, Pixel, CurrentColor(u8), Palette(u8),
    // Arithmetic
    Function(Function), Multiplier, Divider, Circle, Bit,
    // Keys
    Fresh(Code), Held(Code), Released, LastKey,
    // Sprites
    Sprite(Field), SpriteNumber, SpriteOrder, Collisions, Collision,
    // Stand-ins. A `set` whose value is one of the three kinds of file sets nothing.
    Always(i16), File, FileOfRobot, SavedGame, SmzxMode, SmzxMessage, Mouse(Axis), Clock(Dial),
}

/// The stand-in's pointer rests on this cell of the screen.
pub const MOUSE: Point = Point::new(39, 12);

/// `#` stands for a number. Any text may follow `.` and the two names that end in `*`.
#[rustfmt::skip]
const ROWS: &[(&str, Version, Access, Meaning)] = &[
    ("ammo", V100, Both, M::Item(Item::Ammo)),
    ("coins", V100, Both, M::Item(Item::Coins)),
    ("gems", V100, Both, M::Item(Item::Gems)),
    ("lobombs", V100, Both, M::Item(Item::LowBombs)),
    ("hibombs", V100, Both, M::Item(Item::HighBombs)),
    ("score", V100, Both, M::Item(Item::Score)),
    ("time", V100, Both, M::Item(Item::Time)),
    ("lives", V100, Both, M::Item(Item::Lives)),
    ("invinco", V100, Both, M::Item(Item::Invinco)),
    ("health", V100, Both, M::Item(Item::Health)),

    ("local", V251S1, Both, M::FirstLocal),
    ("local#", V269B, Both, M::Local),
    ("loopcount", V251, Both, M::Loopcount),
    ("bullettype", V100, Both, M::BulletType),
    ("lava_walk", V260, Both, M::LavaWalk),
    ("goop_walk", V290, Both, M::GoopWalk),
    ("thisx", V251, Read, M::This(Axis::X)),
    ("thisy", V251, Read, M::This(Axis::Y)),
    ("horizpld", V100, Read, M::Apart(Axis::X)),
    ("vertpld", V100, Read, M::Apart(Axis::Y)),
    ("playerdist", V100, Read, M::Distance),
    ("this_char", V260, Read, M::ThisChar),
    ("this_color", V260, Read, M::ThisColor),
    ("robot_id", V260, Read, M::OwnNumber),
    ("robot_id_*", V265, Read, M::NumberOf),
    ("rid*", V269B, Read, M::NumberOf),
    ("r#.", V265, Both, M::OfRobot),

    ("playerx", V251S1, Read, M::Player(Axis::X)),
    ("playery", V251S1, Read, M::Player(Axis::Y)),
    ("playerfacedir", V251, Both, M::Facing),
    ("playerlastdir", V251, Both, M::LastStep),
    ("timereset", V251, Both, M::TimeLimit),
    ("commands", V260, Both, M::Commands),
    ("commands_stop", V290, Both, M::CommandsStop),
    ("mzx_speed", V260, Both, M::Speed),
    ("bimesg", V260, Write, M::EngineMessages),
    ("spacelock", V284, Write, M::SpaceShoots),
    ("random_seed#", V291, Both, M::Seed),
    ("input", V100, Both, M::Input),
    ("inputsize", V100, Both, M::InputSize),
    ("exit_game", V290, Write, M::ExitGame),

    ("board_w", V265, Read, M::BoardSize(Axis::X)),
    ("board_h", V265, Read, M::BoardSize(Axis::Y)),
    ("bch#,#", V284, Read, M::Top(Char)),
    ("bco#,#", V284, Read, M::Top(Color)),
    ("bid#,#", V284, Both, M::Top(Aspect::Id)),
    ("bpr#,#", V284, Both, M::Top(Param)),
    ("uch#,#", V284, Read, M::Under(Char)),
    ("uco#,#", V284, Read, M::Under(Color)),
    ("uid#,#", V284, Both, M::Under(Aspect::Id)),
    ("upr#,#", V284, Both, M::Under(Param)),
    ("och#,#", V284, Read, M::Overlay(Char)),
    ("oco#,#", V284, Read, M::Overlay(Color)),
    ("vch#,#", V269C, Both, M::Vlayer(Char)),
    ("vco#,#", V269C, Both, M::Vlayer(Color)),
    ("board_char", V260, Read, M::Pointed(Char)),
    ("board_color", V260, Read, M::Pointed(Color)),
    ("board_id", V265, Both, M::Pointed(Aspect::Id)),
    ("board_param", V265, Both, M::Pointed(Param)),
    ("overlay_char", V260, Read, M::PointedOverlay(Char)),
    ("overlay_color", V260, Read, M::PointedOverlay(Color)),
    ("overlay_mode", V260, Read, M::OverlayMode),
    ("scrolledx", V251S1, Read, M::View(Axis::X)),
    ("scrolledy", V251S1, Read, M::View(Axis::Y)),
    ("viewport_x", V293, Read, M::ViewportCorner(Axis::X)),
    ("viewport_y", V293, Read, M::ViewportCorner(Axis::Y)),
    ("viewport_width", V293, Read, M::ViewportSize(Axis::X)),
    ("viewport_height", V293, Read, M::ViewportSize(Axis::Y)),
    ("vlayer_width", V269C, Both, M::VlayerShape(Axis::X)),
    ("vlayer_height", V269C, Both, M::VlayerShape(Axis::Y)),
    ("vlayer_size", V281, Both, M::VlayerSize),

    ("char_byte", V260, Both, M::GlyphRow),
    ("pixel", V260, Both, M::Pixel),
    ("red_value", V260, Both, M::CurrentColor(0)),
    ("green_value", V260, Both, M::CurrentColor(1)),
    ("blue_value", V260, Both, M::CurrentColor(2)),
    ("smzx_r#", V269, Both, M::Palette(0)),
    ("smzx_g#", V269, Both, M::Palette(1)),
    ("smzx_b#", V269, Both, M::Palette(2)),

    ("abs#", V268, Read, M::Function(Function::Abs)),
    ("sqrt#", V268, Read, M::Function(Function::Sqrt)),
    ("min#,#", V284, Read, M::Function(Function::Min)),
    ("max#,#", V284, Read, M::Function(Function::Max)),
    ("sin#", V268, Read, M::Function(Function::Sin)),
    ("cos#", V268, Read, M::Function(Function::Cos)),
    ("tan#", V268, Read, M::Function(Function::Tan)),
    ("asin#", V268, Read, M::Function(Function::Asin)),
    ("acos#", V268, Read, M::Function(Function::Acos)),
    ("atan#", V268, Read, M::Function(Function::Atan)),
    ("arctan#,#", V284, Read, M::Function(Function::Arctan)),
    ("multiplier", V268, Both, M::Multiplier),
    ("divider", V268, Both, M::Divider),
    ("c_divisions", V268, Both, M::Circle),
    ("int#bin", V260, Both, M::Bit),

    ("key_pressed", V260, Read, M::Fresh(Code::Number)),
    ("key_code", V269, Read, M::Fresh(Code::Scan)),
    ("key_release", V269, Read, M::Released),
    ("key#", V269, Read, M::Held(Code::Scan)),
    ("key_pressed#", V293, Read, M::Held(Code::Number)),
    ("key", V100, Both, M::LastKey),

    ("spr#_x", V265, Both, M::Sprite(Field::X)),
    ("spr#_y", V265, Both, M::Sprite(Field::Y)),
    ("spr#_refx", V265, Both, M::Sprite(Field::PictureX)),
    ("spr#_refy", V265, Both, M::Sprite(Field::PictureY)),
    ("spr#_width", V265, Both, M::Sprite(Field::Width)),
    ("spr#_height", V265, Both, M::Sprite(Field::Height)),
    ("spr#_cx", V265, Both, M::Sprite(Field::BoxX)),
    ("spr#_cy", V265, Both, M::Sprite(Field::BoxY)),
    ("spr#_cwidth", V265, Both, M::Sprite(Field::BoxWidth)),
    ("spr#_cheight", V265, Both, M::Sprite(Field::BoxHeight)),
    ("spr#_vlayer", V269C, Write, M::Sprite(Field::OnVlayer)),
    ("spr#_static", V265, Write, M::Sprite(Field::Static)),
    ("spr#_overlaid", V265, Write, M::Sprite(Field::Overlaid)),
    ("spr#_overlay", V269C, Write, M::Sprite(Field::Overlaid)),
    ("spr#_ccheck", V265, Write, M::Sprite(Field::Check)),
    ("spr#_off", V265, Both, M::Sprite(Field::Off)),
    ("spr#_offonexit", V293, Both, M::Sprite(Field::OffOnExit)),
    ("spr#_swap", V265, Write, M::Sprite(Field::Swap)),
    ("spr#_clist", V265, Write, M::Sprite(Field::Collide)),
    ("spr#_setview", V265, Write, M::Sprite(Field::SetView)),
    ("spr#_unbound", V290, Both, M::Sprite(Field::Unbound)),
    ("spr#_offset", V290, Both, M::Sprite(Field::Offset)),
    ("spr#_tcol", V290, Both, M::Sprite(Field::ClearColor)),
    ("spr#_z", V292, Both, M::Sprite(Field::Z)),
    ("spr_num", V265, Both, M::SpriteNumber),
    ("spr_yorder", V265, Write, M::SpriteOrder),
    ("spr_collisions", V265, Read, M::Collisions),
    ("spr_clist#", V265, Read, M::Collision),

    ("fread_open", V260, Read, M::File),
    ("fwrite_open", V260, Read, M::File),
    ("fwrite_append", V260, Read, M::File),
    ("fwrite_modify", V269C, Read, M::File),
    ("save_game", V268, Read, M::SavedGame),
    ("load_game", V268, Read, M::File),
    ("smzx_palette", V269, Read, M::File),
    ("smzx_indices", V291, Read, M::File),
    ("save_counters", V290, Read, M::File),
    ("load_counters", V290, Read, M::File),
    ("load_robot", V270, Read, M::FileOfRobot),
    ("load_robot#", V270, Read, M::FileOfRobot),
    ("save_robot", V270, Read, M::FileOfRobot),
    ("save_robot#", V270, Read, M::FileOfRobot),
    ("load_bc", V270, Read, M::FileOfRobot),
    ("load_bc#", V270, Read, M::FileOfRobot),
    ("save_bc", V270, Read, M::FileOfRobot),
    ("save_bc#", V270, Read, M::FileOfRobot),
    ("fread", V260, Read, M::Always(-1)),
    ("fread_pos", V260, Both, M::Always(-1)),
    ("fwrite_pos", V260, Both, M::Always(-1)),
    ("fread_counter", V265, Read, M::Always(-1)),
    ("fread_length", V292, Read, M::Always(-1)),
    ("fwrite_length", V292, Read, M::Always(-1)),
    ("fwrite", V260, Write, M::Always(0)),
    ("fwrite_counter", V265, Write, M::Always(0)),
    ("fread_delimiter", V284, Write, M::Always(0)),
    ("fwrite_delimiter", V284, Write, M::Always(0)),
    ("play_game", V290, Write, M::Always(0)),
    ("mod_order", V262, Both, M::Always(0)),
    ("mod_frequency", V281, Both, M::Always(0)),
    ("mod_position", V281, Both, M::Always(0)),
    ("mod_length", V291, Read, M::Always(0)),
    ("max_samples", V291, Both, M::Always(0)),
    ("mod_loopstart", V292, Both, M::Always(0)),
    ("mod_loopend", V292, Both, M::Always(0)),
    ("smzx_mode", V269, Both, M::SmzxMode),
    ("smzx_idx#,#", V290, Both, M::Always(0)),
    ("smzx_message", V291, Both, M::SmzxMessage),
    ("mousex", V251S1, Both, M::Always(MOUSE.x as i16)),
    ("mousey", V251S1, Both, M::Always(MOUSE.y as i16)),
    ("mousepx", V282, Both, M::Always(319)),
    ("mousepy", V282, Both, M::Always(174)),
    ("mboardx", V251S1, Read, M::Mouse(Axis::X)),
    ("mboardy", V251S1, Read, M::Mouse(Axis::Y)),
    ("buttons", V251S1, Read, M::Always(0)),
    ("joy#active", V292, Read, M::Always(0)),
    ("joy#.", V292, Read, M::Always(-1)),
    ("joy_simulate_keys", V292, Write, M::Always(0)),
    ("date_year", V260, Read, M::Clock(Dial::Year)),
    ("date_month", V260, Read, M::Clock(Dial::Month)),
    ("date_day", V260, Read, M::Clock(Dial::Day)),
    ("date_weekday", V293, Read, M::Clock(Dial::Weekday)),
    ("time_hours", V260, Read, M::Clock(Dial::Hours)),
    ("time_minutes", V260, Read, M::Clock(Dial::Minutes)),
    ("time_seconds", V260, Read, M::Clock(Dial::Seconds)),
    ("time_millis", V292, Read, M::Clock(Dial::Milliseconds)),
];

/// A name with its numbers left out, at five bits a sign.
type Shape = u128;

const SIGN_BITS: u32 = 5;
const NUMBER_SIGN: Shape = 28;
const LONGEST_NAME: usize = 17;
const ROBOT_ID: Shape = shape("robot_id_");
const RID: Shape = shape("rid");

/// The rows, in the order of their shapes.
static TABLE: ([Shape; ROWS.len()], [(Version, Access, Meaning); ROWS.len()]) = {
    let (mut shapes, mut rows) = ([0; ROWS.len()], [(V100, Read, M::File); ROWS.len()]);
    let mut next = 0;
    while next < ROWS.len() {
        let ((name, since, access, meaning), mut place) = (ROWS[next], next);
        let shape = shape(name);
        while place > 0 && shapes[place - 1] > shape {
            (shapes[place], rows[place]) = (shapes[place - 1], rows[place - 1]);
            place -= 1;
        }
        (shapes[place], rows[place]) = (shape, (since, access, meaning));
        next += 1;
    }
    (shapes, rows)
};

const fn sign(byte: u8) -> Option<Shape> {
    Some(match byte.to_ascii_lowercase() {
        letter @ b'a'..=b'z' => (letter - b'a' + 1) as Shape,
        b'_' => 27,
        b',' => 29,
        b'.' => 30,
        _ => return None,
    })
}

const fn shape(name: &str) -> Shape {
    let (mut shape, mut rest) = (0, name.as_bytes());
    while let [first, others @ ..] = rest
        && *first != b'*'
    {
        let sign = if let Some(sign) = sign(*first) { sign } else { NUMBER_SIGN };
        (shape, rest) = (shape << SIGN_BITS | sign, others);
    }
    shape
}

impl BuiltIn {
    /// In whichever version has it.
    pub fn named(name: &[u8]) -> Option<Self> {
        let is_numeral = |byte: &u8| byte.is_ascii_digit() || *byte == b'-';
        let (mut shape, mut rest, mut numbers, mut count) = (0, name, [-1; 2], 0);
        for _ in 0..LONGEST_NAME {
            let [first, others @ ..] = rest else { break };
            shape <<= SIGN_BITS;
            if is_numeral(first) {
                *numbers.get_mut(count)? = text::decimal(rest);
                rest = &rest[rest.iter().take_while(|byte| is_numeral(byte)).count()..];
                (shape, count) = (shape | NUMBER_SIGN, count + 1);
            } else {
                (shape, rest) = (shape | sign(*first)?, others);
            }
            if *first == b'.' || shape == RID || shape == ROBOT_ID {
                return Self::shaped(shape, numbers, name.len() - rest.len());
            }
        }
        let counter = Self::shaped(shape, numbers, name.len()).filter(|_| rest.is_empty())?;
        (!matches!(counter.meaning, M::Bit) || text::same(name, b"int2bin")).then_some(counter)
    }

    fn shaped(shape: Shape, numbers: [i32; 2], rest: usize) -> Option<Self> {
        let (since, access, meaning) = TABLE.1[TABLE.0.binary_search(&shape).ok()?];
        Some(Self { meaning, access, since, numbers, rest: rest as u16 })
    }

    pub fn exists_in(self, version: Version) -> bool {
        version >= self.since
    }

    /// If it is a local, its place among a robot's.
    pub fn local(self) -> Option<usize> {
        match self.meaning {
            M::FirstLocal => Some(0),
            M::Local => Some(super::read::local(self.number())),
            _ => None,
        }
    }

    /// The first number in its name.
    pub fn number(self) -> i32 {
        self.numbers[0]
    }

    /// A write-only one gives the stored counter of its name.
    pub fn read(&self, game: &Tick, name: &[u8], robot: u8) -> i32 {
        match self.access {
            Write => game.robotic.counters.get(name),
            Read | Both => super::read::read(game, self, name, robot),
        }
    }

    /// Arithmetic on a one-way counter acts on the stored counter of its name.
    pub fn change(&self, game: &mut Tick, name: &[u8], robot: u8, change: Change, amount: i32) {
        match (self.meaning, self.access, change) {
            (M::Item(item), ..) => item.change(game, change, amount),
            (_, Read, Change::Set) => {}
            (_, _, Change::Set) => super::write::write(game, self, name, robot, amount),
            (_, Read | Write, _) => game.change_stored(name, change, amount),
            (_, Both, _) => {
                if let Some(value) = change.apply(self.read(game, name, robot), amount) {
                    super::write::write(game, self, name, robot, value);
                }
            }
        }
    }
}

impl Axis {
    pub fn of(self, point: Point) -> i32 {
        [point.x, point.y][self as usize]
    }

    pub fn of_size(self, size: Size) -> i32 {
        [size.width, size.height][self as usize]
    }
}
