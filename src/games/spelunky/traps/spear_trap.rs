//! The spear trap, which thrusts at whatever is level with it, and its spears.

use crate::catalogue::{Field, Kind as Of};
use crate::games::spelunky::fields::FACING;
use crate::games::spelunky::items::{damsel, explosion, strike::TOSS};
use crate::games::spelunky::order::Rank;
use crate::games::spelunky::physics::tiles::CELL;
use crate::games::spelunky::player::harm;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::terrain::push_block::BLOCKS;
use crate::games::spelunky::terrain::{FLOODED, solids};

/// The variants.
pub const TOP: u8 = 0;
pub const BOTTOM: u8 = 1;

const TRAP: Terrain = Terrain::of(Tile::SpearTrap);
const MARGIN: i32 = 8;
const FRAMES: usize = 31;
const KNOCK: f64 = 4.0;

pub const TILE: TileSpec = TileSpec {
    label: "Spear Trap",
    aliases: &["totem-trap"],
    group: Group::Traps,
    fields: &[Field::new("part", "Part", Of::Choice(&["top", "bottom"])), FLOODED],
    variant_field: Some("part"),
    letters: "][",
    numbers: &[Sight.is(64.0).up_to(160.0), Reload.is(50.0)],
    ranks: [Rank::SpearTrapTops, Rank::SpearTrapBottoms],
    draw: |brush, cell| brush.tile(ART.frame(brush.tiles.square(cell).variant.into()), cell),
    color: b'T',
    ..TileSpec::PLAIN
};

pub static SPEARS: Spec = Spec {
    name: "spears",
    label: "Spears",
    palette: Some((Group::Shots, 1)),
    fields: placed![FACING],
    numbers: &[Damage.is(2.0), PlayerDamage.is(4.0)],
    inset: 8,
    place_in_cell: (0, 0),
    shapes: &[
        Shape::new(Pose::Right, &[[0, 0, 8, 14]; FRAMES]),
        Shape::new(Pose::Left, &[[7, 0, 15, 14]; FRAMES]),
    ],
    animation_rate: 1.0,
    turn: Some(|game, spears| {
        if !spears.senses(game.tiles, TRAP, -CELL * spears.facing.sign(), 0) {
            game.log.tell(spears, Mechanism::Unsupported);
            game.destroy(spears);
        }
    }),
    finish_pose: Some(|game, spears| game.destroy(spears)),
    layer: Layer::Small,
    draw: draw_spears,
    ..Spec::INERT
};

pub fn turns(game: &mut Tick, part: u8) {
    game.each_cell(TRAP, &|game, trap| {
        if game.tiles.square(trap).variant == part {
            turn(game, trap);
        }
    });
}

fn turn(game: &mut Tick, trap: Cell) {
    let wait = &mut game.tiles.square_mut(trap).count;
    *wait = wait.saturating_sub(1);
    if *wait == 0
        && let Some((way, seen)) = look(game, trap)
    {
        game.tiles.square_mut(trap).count = game.numbers.of_tile(Tile::SpearTrap, Reload) as u8;
        let mut spears = game.make(Kind::Spears, trap.at(CELL * way.sign(), 0));
        spears.facing = way;
        spears.take_pose(way.pick(Pose::Left, Pose::Right));
        let spears = game.add(spears);
        game.log.tell_of_tile(trap, Tile::SpearTrap, Mechanism::Thrust { seen, way });
        game.log.tell(&spears, Mechanism::Thrust { seen, way });
    }
    if solids::is_undermined(game, trap, MARGIN, MARGIN) {
        game.log.tell_of_tile(trap, Tile::SpearTrap, Mechanism::Undermined);
        solids::remove_cell(game, trap);
    }
}

/// It looks only at the player and at the nearest of each family, and to the left first.
fn look(game: &Tick, trap: Cell) -> Option<(Facing, Kind)> {
    let (sight, corner) = (game.numbers.of_tile(Tile::SpearTrap, Sight), trap.at(0, 0));
    let nearest = |kinds| {
        let slot = game.nearest_within(kinds, corner, sight as i32 + CELL)?;
        Some(&*game.objects[slot])
    };
    // Each with where it is measured from, and where the left ends.
    let candidates = [
        (game.player.figure(), 8, 0),
        (nearest(MONSTERS), 0, 0),
        (nearest(BLOCKS), 0, 0),
        (nearest(ITEMS), 8, 8),
    ];
    let mut found = None;
    for (figure, inset, left) in candidates {
        let (Some(figure), (x, y)) = (figure, trap.at(inset, inset)) else { continue };
        if (figure.y - y).abs() < 4.0 && figure.distance_to(x, y) < sight {
            if figure.x < corner.0 + left {
                return Some((Facing::Left, figure.kind));
            }
            found = found.or((figure.x > x).then_some((Facing::Right, figure.kind)));
        }
    }
    found
}

fn are_thrusting(spears: &Figure) -> bool {
    (20..=23).contains(&spears.frame_index())
}

pub fn stab_player(game: &mut Tick) {
    let area = Area::at(game.player.x, game.player.y, harm::TRAP_REACH);
    let Some(slot) = game.first_reached(Kind::Spears.into(), area, Id::PLAYER) else { return };
    let spears = *game.objects[slot];
    if are_thrusting(&spears) {
        let lost = game.numbers.whole(&spears, PlayerDamage);
        harm::hurt(game, lost);
        let across = explosion::shove(game, spears.facing);
        game.player.y -= 1;
        game.player.launch(across, TOSS);
        game.log.tell_of_player(Hurt::Speared { lost });
    }
}

#[inline]
pub fn stab_monster(game: &mut Tick, monster: &mut Object) {
    if game.objects.of_kind(Kind::Spears).is_empty() || monster.is_sturdy() && monster.hp < 1 {
        return;
    }
    let area = Area::at(monster.x, monster.y, [2, 2, 14, 14]);
    if let Some(spears) = nearest(game, area, monster).filter(are_thrusting) {
        wound(game, &spears, monster);
        if monster.is_sturdy() {
            monster.stun(game.numbers);
            throw(&spears, monster);
        }
    }
}

pub fn stab_damsel(game: &mut Tick, damsel: &mut Object) {
    if !game.objects.of_kind(Kind::Spears).is_empty()
        && let Some(spears) = nearest(game, damsel.area(3), damsel)
        && (19..=27).contains(&spears.frame_index())
        && (damsel.state != State::Thrown || damsel.has_contact(game.tiles, Side::Floor, 1))
    {
        damsel::knock_from_hands(game, damsel);
        wound(game, &spears, damsel);
        throw(&spears, damsel);
    }
}

fn nearest(game: &Tick, area: Area, victim: &Figure) -> Option<Figure> {
    Some(*game.objects[game.nearest_if_reached(Kind::Spears.into(), area, victim)?])
}

fn wound(game: &mut Tick, spears: &Figure, victim: &mut Object) {
    let damage = game.numbers.whole(spears, Damage);
    game.wound(victim, damage);
    game.log.tell(victim, Mechanism::Speared(victim.wound(damage)));
}

fn throw(spears: &Figure, victim: &mut Figure) {
    victim.launch(Facing::right_if(spears.x < victim.x).by(KNOCK), TOSS);
    victim.rate = 0.5;
}

fn draw_spears(brush: &mut Brush, spears: &Object) {
    let length = match spears.frame_index() as i32 {
        _ if brush.is_icon() => 12,
        0..2 => 1,
        2..20 => 2,
        20..28 => 9,
        frame => 2 * (31 - frame),
    };
    let (left, top) = (spears.x.round(), spears.y.round());
    SPEAR.each_pixel(&mut |column, row, color| {
        let out = column + length - SPEAR.width;
        for down in [2, 10].into_iter().filter(|_| out >= 0) {
            brush.plot(left + spears.facing.pick(15 - out, out), top + down + row, color);
        }
    });
}

const SPEAR: Sheet = sheet!(
    "
.......eww..
hhhhhhhewwww
.......EEe..
"
);

/// The top and the bottom of a totem.
const ART: Sheet = sheet!(
    "
.tttttttttttttt. tttttttttttttttt
tTTTTTTTTTTTTTTt TTTTTTTTTTTTTTTT
kTJJJJTTTTJJJJTk kTJJJTTJJTTJJJTk
kTJyyJTttTJyyJTk kTTTJTJyyJTJTTTk
kTJykJTttTJkyJTk kTJJJTJyyJTJJJTk
TTJJJJTttTJJJJTT TTTTTTTJJTTTTTTT
TTTTTTTttTTTTTTT JJJJJJJJJJJJJJJJ
TTTTTTJJJJTTTTTT rRrRrRrRRrRrRrRr
TTJJJJJJJJJJJJTT JJJJJJJJJJJJJJJJ
TJwkwkwkkwkwkwJT TTTTTTTTTTTTTTTT
kJkkkkkkkkkkkkJk kTtttTTTTTTtttTk
kJkkkkkkkkkkkkJk kTtJtTJJJJTtJtTk
kJkwkwkwwkwkwkJk kTtttTJkkJTtttTk
TTJJJJJJJJJJJJTT TTTTTTJkkJTTTTTT
TTTTTTTTTTTTTTTT TTTTTTJkkJTTTTTT
JJJJJJJJJJJJJJJJ JJJJJJJJJJJJJJJJ
"
);
