//! The look table, which holds a world's glyphs, colours and damage, and what a cell shows.

use super::MegaZeux;
use super::board::{Cell, Layer, Place};
use super::direction::Direction;
use super::elements::{bomb, door, explosion, gun, lazer, mine, projectile, transport};
use super::id::{DEFAULTS, Id, PARAM, RULE};
use crate::screen::Character;

/// Entries are numbered as on the wiki. The first 128 are each ID's glyph.
#[derive(Clone)]
pub struct LookTable([u8; Self::ENTRIES]);

const DAMAGE: usize = 327;
/// For each direction of a Transport or a Lazer.
const FRAMES: u8 = 4;
const BACKGROUND: u8 = 0xf0;

macro_rules! groups {
    ($($start:literal $group:ident [$($value:literal)+];)*) => {
        $(pub const $group: usize = $start;)*
        const GROUPS: &[u8] = &[$($($value,)+)*];
    };
}

groups! {
    128 THIN_JOINS [249 179 179 179 196 192 218 195 196 217 191 180 196 193 194 197];
    144 THICK_JOINS [249 186 186 186 205 200 201 204 205 188 187 185 205 202 203 206];
    160 ICE [32 252 253 255];
    164 LAVA [176 177 178];
    167 AMMO [163 164];
    169 LIT_BOMB [171 170 169 168 167 166 165];
    176 ENERGIZER_COLORS [1 9 3 11 15 11 3 9];
    184 EXPLOSION_COLORS [239 206 76 4];
    188 DOOR [196 179];
    190 CLOCKWISE [47 196 92 179];
    194 COUNTER_CLOCKWISE [47 179 92 196];
    198 OPEN_DOOR [47 47 92 92 92 92 47 47 179 196 179 196 179 196 179 196 179 196 179 196 179 196
        179 196 47 47 92 92 92 92 47 47];
    230 TRANSPORT [45 94 126 94 86 118 95 118 93 41 62 41 91 40 60 40 94 62 118 60];
    250 THICK_ARROWS [30 31 16 17];
    254 THIN_ARROWS [24 25 26 27];
    258 LAZER [130 196 131 196 128 179 129 179];
    266 FIRE [177 178 178 178 177 176];
    272 FIRE_COLORS [4 6 12 14 12 6];
    278 LIFE [155 156 157 158];
    282 LIFE_COLORS [15 11 3 11];
    286 RICOCHET_PANEL [28 23];
    288 MINE [143 144];
    290 SHOOTING_FIRE [15 42];
    292 SHOOTING_FIRE_COLORS [12 14];
    294 SEEKER [47 45 92 124];
    298 SEEKER_COLORS [11 14 10 12];
    302 WHIRLPOOL_COLORS [11 3 9 15];
    306 BULLET [145 146 147 148 145 146 147 148 145 146 147 148];
    318 PLAYER [2 2 2 2];
    322 PLAYER_COLOR [27];
    323 MISSILE_COLOR [8];
    324 BULLET_COLORS [15 15 15];
}

impl LookTable {
    pub const ENTRIES: usize = DAMAGE + Id::COUNT;

    /// A large offset runs on into later groups, and past the end reads 255.
    pub fn get(&self, group: usize, offset: u8) -> u8 {
        self.0.get(group + usize::from(offset)).copied().unwrap_or(u8::MAX)
    }

    pub fn set(&mut self, entry: usize, value: u8) {
        if let Some(entry) = self.0.get_mut(entry) {
            *entry = value;
        }
    }

    pub fn damage(&self, id: Id) -> u8 {
        self.get(DAMAGE, id as u8)
    }
}

impl Default for LookTable {
    fn default() -> Self {
        let mut entries = [0; Self::ENTRIES];
        entries[Id::COUNT..DAMAGE].copy_from_slice(GROUPS);
        for (id, defaults) in DEFAULTS.iter().enumerate() {
            entries[id] = defaults.glyph;
            entries[DAMAGE + id] = defaults.damage;
        }
        Self(entries)
    }
}

/// A colour with a black background takes that of the colour behind it.
pub fn over(color: u8, behind: u8) -> u8 {
    if color & BACKGROUND == 0 { color | behind & BACKGROUND } else { color }
}

impl MegaZeux {
    /// Without the overlay, the message or blindness.
    pub(super) fn character(&self, place: Place) -> Character {
        let Cell { top, under } = self.board.cell(place);
        let glyph = match self.look.get(0, top.id as u8) {
            RULE => self.glyph_by_rule(place, top),
            PARAM => top.param,
            glyph => glyph,
        };
        Character { glyph, color: over(self.color(top), under.color) }
    }

    fn glyph_by_rule(&self, place: Place, Layer { id, param, .. }: Layer) -> u8 {
        let (group, offset) = match id {
            Id::Line => (THICK_JOINS, self.joins(place, |side| side == Id::Line)),
            Id::Web => (THIN_JOINS, self.joins(place, |side| side != Id::Space)),
            Id::ThickWeb => (THICK_JOINS, self.joins(place, |side| side != Id::Space)),
            Id::Ice => (ICE, param),
            Id::Lava => (LAVA, param),
            Id::Ammo => (AMMO, u8::from(param >= 10)),
            Id::ClockwiseRotator => (CLOCKWISE, param),
            Id::CounterClockwiseRotator => (COUNTER_CLOCKWISE, param),
            Id::Pusher | Id::Missile | Id::Spike => (THICK_ARROWS, param),
            Id::LitBomb => (LIT_BOMB, bomb::FUSE.of(param)),
            Id::Door => (DOOR, door::ORIENTATION.of(param)),
            Id::OpenDoor => (OPEN_DOOR, door::POSE.of(param)),
            Id::Transport => {
                let direction = transport::DIRECTION.of(param).min(transport::ANY);
                (TRANSPORT, FRAMES * direction + transport::FRAME.of(param))
            }
            Id::MissileGun => (THICK_ARROWS, gun::DIRECTION.of(param)),
            Id::BulletGun | Id::SpinningGun => (THIN_ARROWS, gun::DIRECTION.of(param)),
            Id::Lazer => (LAZER, FRAMES * lazer::ORIENTATION.of(param) + lazer::FRAME.of(param)),
            Id::Mine => (MINE, mine::FRAME.of(param)),
            Id::ShootingFire => (SHOOTING_FIRE, projectile::FIRE_FRAME.of(param)),
            Id::Seeker => (SEEKER, projectile::SEEKER_FRAME.of(param)),
            Id::Fire => (FIRE, param),
            Id::Life => (LIFE, param),
            Id::RicochetPanel => (RICOCHET_PANEL, param),
            Id::Bullet => (BULLET, param),
            Id::Player => (PLAYER, self.player.facing as u8),
            Id::Sensor => return self.artwork.sensor_glyphs[usize::from(param)],
            Id::Robot | Id::PushableRobot => return self.artwork.robot_glyphs[usize::from(param)],
            _ => return 0,
        };
        self.look.get(group, offset)
    }

    /// A bit for each direction in which a line goes on. It always goes on off the board.
    fn joins(&self, place: Place, joins_with: fn(Id) -> bool) -> u8 {
        let joins = |&side: &Direction| {
            self.board.next(place, side).is_none_or(|next| joins_with(self.board.id(next)))
        };
        Direction::ALL.into_iter().filter(joins).map(|side| 1 << side as u8).sum()
    }

    fn color(&self, Layer { id, color, param }: Layer) -> u8 {
        let (group, offset) = match id {
            Id::Energizer => (ENERGIZER_COLORS, param),
            Id::Explosion => (EXPLOSION_COLORS, explosion::STAGE.of(param)),
            Id::ShootingFire => (SHOOTING_FIRE_COLORS, projectile::FIRE_FRAME.of(param)),
            Id::Seeker => (SEEKER_COLORS, projectile::SEEKER_FRAME.of(param)),
            Id::Fire => (FIRE_COLORS, param),
            Id::Life => (LIFE_COLORS, param),
            Id::Whirlpool1 | Id::Whirlpool2 | Id::Whirlpool3 | Id::Whirlpool4 => {
                (WHIRLPOOL_COLORS, id as u8 - Id::Whirlpool1 as u8)
            }
            Id::Scroll => return over(self.clocks.shimmer, color),
            Id::Player => return self.look.get(PLAYER_COLOR, 0),
            _ => return color,
        };
        over(self.look.get(group, offset), color)
    }
}
