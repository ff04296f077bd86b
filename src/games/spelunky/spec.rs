//! All that sets one kind apart. Each kind's file states its own, over that of its family.

use super::chance::Chance;
use super::physics::area::Offsets;
use super::prelude::*;
use crate::catalogue::Field;

pub type Rule = fn(&mut Tick, &mut Object);
/// Of the one that acts, and the one that it acts on.
pub type Meeting = fn(&mut Tick, &mut Object, &mut Object);

pub struct Spec {
    // How scenes and levels name it.
    pub name: &'static str,
    pub label: &'static str,
    pub aliases: &'static [&'static str],
    /// Its heading in the palette, and its place there. No scene can name a kind that has none.
    pub palette: Option<(Group, u8)>,
    pub fields: &'static [Field],
    /// In a `.lvl` file.
    pub letter: Option<char>,
    /// What a recording's frame, and so the hash, shows besides its kind and position.
    pub recorded: &'static [Column],

    // What it is.
    pub numbers: &'static [Number],
    /// Another kind, for which its settings hold too.
    pub heir: Option<Kind>,
    pub family: Family,
    /// It has a stun timer, and can be carried while it is limp.
    pub is_stunnable: bool,
    /// The HUD has a picture of it, and it can be put away or taken through an exit.
    pub is_keepable: bool,
    /// It breaks on the first thing that it strikes.
    pub is_dart: bool,
    /// The player cannot throw it far.
    pub is_heavy: bool,
    /// It burns what it touches, and nothing thrown can strike it.
    pub is_burning: bool,
    /// It charges when any glance finds the player.
    pub heeds_glances: bool,
    /// Its hit box reaches far from its position. The player cannot lift such a monster.
    pub is_wide: bool,
    pub never_sleeps: bool,
    /// The terrain that tests take it for: a block or a ladder.
    pub counts_as: Option<Tile>,

    // Its measurements.
    pub body: Offsets,
    /// From its position to its middle, both across and down.
    pub inset: i32,
    /// Its position when it is placed in a cell, from the cell's top left corner.
    pub place_in_cell: (i32, i32),
    /// How far below the player it is held.
    pub grip: Grip,
    /// How far from its position an item strikes.
    pub reach: i8,
    pub target: Target,
    /// It starts in the first.
    pub shapes: &'static [Shape],
    /// What touches, where that is not the whole of its frame's box.
    pub outline: fn(&Figure) -> Option<&'static Outline>,
    /// Frames a step, until a rule changes it.
    pub animation_rate: f64,

    // What it does.
    pub start: fn(&mut Object, &mut Chance),
    pub count_alarms: Rule,
    /// Once in a step, for all of its kind.
    pub before_turns: Option<fn(&mut Tick)>,
    pub turn: Option<Rule>,
    pub meet_player: Option<Rule>,
    pub finish_pose: Option<Rule>,

    // What is done to it.
    pub whipped: Option<Meeting>,
    pub blasted: Option<Meeting>,
    /// By a fast item or a flung monster, in place of the usual harm.
    pub struck: Option<Meeting>,
    /// In place of being held.
    pub lifted: Option<Rule>,
    /// The attack of a player who holds this weapon.
    pub wielded: Option<fn(&mut Tick)>,
    /// By a fast Jar or Skull.
    pub pelted: Option<Meeting>,
    /// The hit points that any other fast item takes from it.
    pub damage_from: fn(&Numbers, &Figure) -> i32,

    // How it looks.
    pub layer: Layer,
    pub art: Sheet,
    pub draw: fn(&mut Brush, &Object),
    /// Of the square about its middle that a pointer picks it by.
    pub radius: i32,
    /// What it flies apart into.
    pub debris: Debris,
    pub bleeds: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Item,
    Monster,
    Treasure,
    /// A part of a swing, of the whip or of a weapon.
    Whip,
    Other,
}

named! {
    Group {
        Terrain = "Terrain", People = "People", Items = "Items", Monsters = "Monsters",
        Traps = "Traps", Treasure = "Treasure", Weapons = "Weapons", Equipment = "Equipment",
        Shots = "Shots and ropes",
    }
}

#[derive(Clone, Copy)]
pub enum Column {
    Speeds,
    /// `vy` alone.
    Fall,
    Hp,
    State,
    Facing,
    Held,
    Angle,
    Armed,
    Strength,
}

/// Where the player must be to meet a monster that he touches.
#[derive(Clone, Copy)]
pub struct Target {
    /// He must be within `width` of the column so far right of its position.
    pub centre: i8,
    pub width: i8,
    /// He stomps on it if he is less than this far below its position.
    pub depth: i8,
}

#[derive(Clone, Copy)]
pub struct Grip {
    pub standing: i32,
    pub crouching: i32,
}

/// From back to front. The player stands between bodies and small things.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Scenery,
    Bodies,
    Small,
    Blasts,
}

impl Spec {
    /// Of a thing that does nothing, and to which nothing is done.
    pub const INERT: Self = Self {
        name: "",
        label: "",
        aliases: &[],
        palette: None,
        fields: placed![],
        letter: None,
        recorded: &[],

        numbers: &[],
        heir: None,
        family: Family::Other,
        is_stunnable: false,
        is_keepable: false,
        is_dart: false,
        is_heavy: false,
        is_burning: false,
        heeds_glances: false,
        is_wide: false,
        never_sleeps: false,
        counts_as: None,

        body: [-4, -4, 3, 3],
        inset: 0,
        place_in_cell: (8, 8),
        grip: Grip { standing: 2, crouching: 4 },
        reach: 2,
        target: Target { centre: 8, width: 12, depth: 8 },
        shapes: &[],
        outline: |_| None,
        animation_rate: 0.0,

        start: |_, _| {},
        count_alarms: |_, object| _ = object.alarm.count_down(),
        before_turns: None,
        turn: None,
        meet_player: None,
        finish_pose: None,

        whipped: None,
        blasted: None,
        struck: None,
        lifted: None,
        wielded: None,
        pelted: None,
        damage_from: |numbers, item| numbers.whole(item, Damage),

        layer: Layer::Bodies,
        art: Sheet::BLANK,
        draw: |brush, object| brush.thing(object, object.spec().art),
        radius: 8,
        debris: Debris::Blood,
        bleeds: true,
    };
}
