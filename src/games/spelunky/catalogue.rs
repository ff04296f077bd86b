//! How Spelunky describes itself to scenes and to the page.

use std::borrow::Cow;

use super::Spelunky;
use super::effects::Sound;
use super::figure::Facing;
use super::kind::Kind::{self, *};
use super::object::State;
use super::player::{KEYS, Stance};
use super::settings::SETTINGS;
use super::tiles::{CELL, Style, Tile};
use crate::catalogue::{Catalogue, Counter, Element, Field, Kind as Of, LineSpec, Shown};
use crate::geometry::Size;
use crate::ruleset::Game;

const LONGEST_SIDE: i32 = 256;
const FARTHEST: i32 = (LONGEST_SIDE + 2) * CELL;

pub static GAME: Game = Game {
    catalogue: CATALOGUE,
    create: |scene, size| Ok(Box::new(Spelunky::new(scene.seed(), size))),
};

const CATALOGUE: Catalogue = Catalogue {
    name: "spelunky",
    label: "Spelunky Classic",
    ticks_per_second: 30.0,
    cell: Size::new(CELL, CELL),
    default_size: Size::new(40, 32),
    max_size: Size::new(LONGEST_SIDE, LONGEST_SIDE),
    max_seed: u32::MAX as u64,
    next_board: Some("next-room"),
    empty: "empty",
    player: "player",
    elements: Cow::Borrowed(ELEMENTS),
    common_fields: &[],
    added_fields: Vec::new(),
    settings: Cow::Borrowed(SETTINGS),
    counters: Cow::Borrowed(
        const {
            &[
                Counter::new("health", "Life", Shown::Always),
                Counter::new("bombs", "Bombs", Shown::Always),
                Counter::new("held-item", "Held item", Shown::WhenSet),
                Counter::new("carry", "Carried out", Shown::WhenSet),
                Counter::new("room", "Room", Shown::Never),
                Counter::new("x", "X", Shown::Never),
                Counter::new("y", "Y", Shown::Never),
                Counter::new("state", "State", Shown::Never),
                Counter::new("stunned", "Stunned", Shown::Never),
                Counter::new("dead", "Dead", Shown::Never),
            ]
        },
    ),
    colors: &crate::catalogue::PC_COLOR_NAMES,
    keys: KEYS,
    sounds: Sound::NAMES,
    lines: &[LineSpec {
        keyword: "view",
        arguments: &[
            Field::new("x", "X", Of::Whole(0, FARTHEST)),
            Field::new("y", "Y", Of::Whole(0, FARTHEST)),
        ],
        fields: &[],
        block: false,
    }],
};

/// A thing's own fields, and then those that place it.
macro_rules! placed {
    ($($own:expr),*) => { &[$($own,)* X, Y, DX, DY, UNDER] };
}

/// A `state` field that offers these.
macro_rules! states {
    ($($state:ident),*) => {
        Field::new("state", "State", Of::Choice(&[$(State::$state.name()),*]))
    };
}

macro_rules! monster {
    ($($state:ident),*) => {
        placed![FACING, states![$($state),*], HP, TIMER, VX, VY, INVINCIBLE, HELD]
    };
}

const POSITION: Of = Of::Real(0.0, FARTHEST as f64);
const SHIFT: Of = Of::Real(-CELL as f64, CELL as f64);
const SPEED: Of = Of::Real(-64.0, 64.0);

const X: Field = Field::new("x", "X", POSITION);
const Y: Field = Field::new("y", "Y", POSITION);
const DX: Field = Field::new("dx", "Shift right", SHIFT);
const DY: Field = Field::new("dy", "Shift down", SHIFT);
const UNDER: Field = Field::new("under", "Under", Of::Element);
const VX: Field = Field::new("vx", "Speed right", SPEED);
const VY: Field = Field::new("vy", "Speed down", SPEED);
const HELD: Field = Field::new("held", "Held", Of::Switch);
const FACING: Field = Field::new("facing", "Facing", Of::Choice(Facing::NAMES));
const HP: Field = Field::new("hp", "Hit points", Of::Whole(-1_000_000, 1_000_000));
const TIMER: Field = Field::new("timer", "Timer", Of::Whole(0, 1_000_000));
const INVINCIBLE: Field = Field::new("invincible", "Invincible", Of::Switch);
const ANGLE: Field = Field::new("angle", "Angle", Of::Real(0.0, 360.0));
const FRESH: Field = Field::new("fresh", "First gravity to come", Of::Switch);

const PLAYER: &[Field] = placed![
    FACING,
    Field::new("holding", "Holding", Of::Element),
    Field::new("state", "State", Of::Choice(Stance::NAMES)),
    Field::new("stunned", "Stunned", Of::Switch),
    VX,
    VY
];
const ITEM: &[Field] = placed![VX, VY, HELD];
const FISH_BONE: &[Field] = placed![VX, VY, HELD, ANGLE, FRESH];
const ARROW: &[Field] =
    placed![VX, VY, HELD, ANGLE, FRESH, Field::new("stuck", "Stuck", Of::Switch)];
const BOMB: &[Field] =
    placed![states![Unlit, Lit], Field::new("fuse", "Fuse", Of::Whole(0, 1_000_000)), VX, VY, HELD];
const HUMANOID: &[Field] = monster![Idle, Walk, Charge, Throw, Stunned, Dead];
const VAMPIRE: &[Field] = monster![Idle, Walk, Charge, Crouch, Leap, Fly, Hang, Stunned, Dead];
const FISH: &[Field] = monster![Patrol, Chase, Pause, Hunt, Stunned];
const MAGMA: &[Field] = placed![states![Flying, Forming], HP, VX, VY];
const DAMSEL: &[Field] =
    placed![FACING, states![Idle, Yell, Run, Thrown, Exit, Dead], HP, TIMER, VX, VY, HELD];

const TERRAIN: &str = "Terrain";
const PEOPLE: &str = "People";
const ITEMS: &str = "Items";
const MONSTERS: &str = "Monsters";

const ELEMENTS: &[Element] = &[
    tile(Tile::Empty, "Empty").aliases(&["space", "air"]),
    tile(Tile::Block, "Block").aliases(&["brick", "solid", "wall"]).fields(&[Field::new(
        "style",
        "Style",
        Of::Choice(Style::NAMES),
    )]),
    tile(Tile::Water, "Water"),
    tile(Tile::Lava, "Lava").fields(&[Field::new("spout", "Spout period", Of::Whole(0, 1000))]),
    tile(Tile::Ladder, "Ladder"),
    tile(Tile::LadderTop, "Ladder Top"),
    tile(Tile::Entrance, "Entrance"),
    tile(Tile::Exit, "Exit").aliases(&["door"]),
    thing(Player, "Player", PEOPLE, PLAYER).aliases(&["spelunker"]),
    thing(Damsel, "Damsel", PEOPLE, DAMSEL),
    thing(FishBone, "Fish Bone", ITEMS, FISH_BONE),
    thing(Rock, "Rock", ITEMS, ITEM),
    thing(Arrow, "Arrow", ITEMS, ARROW),
    thing(Jar, "Jar", ITEMS, ITEM).aliases(&["pot"]),
    thing(Skull, "Skull", ITEMS, ITEM),
    thing(Bones, "Bones", ITEMS, placed![]),
    thing(Cape, "Cape", ITEMS, ITEM),
    thing(Bomb, "Bomb", ITEMS, BOMB),
    thing(Explosion, "Explosion", ITEMS, placed![]),
    thing(Piranha, "Piranha", MONSTERS, FISH),
    thing(DeadFish, "Dead Fish", MONSTERS, FISH),
    thing(Snake, "Snake", MONSTERS, monster![Idle, Walk, Stunned]),
    thing(Caveman, "Caveman", MONSTERS, HUMANOID),
    thing(Hawkman, "Hawkman", MONSTERS, HUMANOID),
    thing(Mantrap, "Mantrap", MONSTERS, monster![Idle, Walk, Eating, Sleepy, Stunned]),
    thing(Yeti, "Yeti", MONSTERS, HUMANOID),
    thing(Vampire, "Vampire", MONSTERS, VAMPIRE),
    thing(MagmaMan, "Magma Man", MONSTERS, monster![Idle, Walk, Dead]),
    thing(Magma, "Magma", MONSTERS, MAGMA).aliases(&["magma-drop"]),
];

const fn tile(tile: Tile, label: &'static str) -> Element {
    Element::new(tile as u16, tile.name(), label, TERRAIN)
}

const fn thing(
    kind: Kind,
    label: &'static str,
    group: &'static str,
    fields: &'static [Field],
) -> Element {
    Element::new(kind.element(), kind.name(), label, group).fields(fields).loose()
}

pub fn fields_of(kind: Kind) -> &'static [Field] {
    GAME.element_by_id(kind.element()).map_or(&[], |element| element.fields)
}

/// The words that a kind's `state` field offers.
pub fn states_of(kind: Kind) -> &'static [&'static str] {
    match fields_of(kind).iter().find(|field| field.name == "state").map(|field| field.kind) {
        Some(Of::Choice(names)) => names,
        _ => &[],
    }
}
