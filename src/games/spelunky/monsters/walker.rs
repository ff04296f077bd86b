//! What the monsters that walk and fall share.

use crate::games::spelunky::causes::Rest;
use crate::games::spelunky::items::strike::TOSS;
use crate::games::spelunky::physics::area::Offsets;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::traps::{spear_trap, spikes};

const MARGIN_BEFORE_VIEW: i32 = 20;
const MARGIN_PAST_VIEW: i32 = 4;
pub const FASTEST_FALL: f64 = 10.0;
const LIMP_BODY: Offsets = [2, 6, 13, 15];
const REST_ODDS: u32 = 100;

#[inline]
pub fn is_near_view(game: &Tick, monster: &Figure) -> bool {
    game.view.is_near(monster, MARGIN_BEFORE_VIEW, MARGIN_PAST_VIEW)
}

/// The opening: hands, liquids, traps and being flung. It tells whether the monster acts at all.
pub fn begin(game: &mut Tick, monster: &mut Object) -> bool {
    if !is_near_view(game, monster) {
        return false;
    }
    if monster.is_held {
        monster.stop();
        sit_in_hands(game.player, monster);
        monster.is_held = game.player.holding.is_some() && monster.is_limp();
    }
    monster.medium = meet_liquids(game, monster);
    spear_trap::stab_monster(game, monster);
    spikes::catch(game, monster, 8, 16);
    if monster.state == State::Stunned && monster.is_fast(game.numbers) {
        bowl_over(game, monster);
    }
    true
}

/// The start of a walker's turn. It gives the contacts, unless the monster is too far off to act.
#[inline]
pub fn open(game: &mut Tick, monster: &mut Object) -> Option<Contacts> {
    begin(game, monster).then(|| settle(game, monster, monster.gravity(game.numbers)))
}

/// It moves, and then gains speed.
#[inline]
pub fn fall(game: &Tick, monster: &mut Object, gravity: Real) {
    monster.advance(game.tiles, game.clock);
    monster.vy = (monster.vy + gravity).at_most(FASTEST_FALL);
}

/// The same, for one that a floor stops.
pub fn settle(game: &Tick, monster: &mut Object, gravity: Real) -> Contacts {
    if monster.is_held || matches!(monster.state, State::Hang | State::Fly) {
        monster.advance(game.tiles, game.clock);
    } else {
        fall(game, monster, gravity);
    }
    let contacts = monster.contacts(game.tiles);
    if contacts.floor && monster.state != State::Stunned {
        monster.vy = Real::ZERO;
    }
    contacts
}

pub fn sit_in_hands(player: &Player, monster: &mut Figure) {
    monster.facing = player.facing;
    monster.x = player.x - player.facing.pick(12, 4);
    monster.y = player.y - if player.is_low() { 10 } else { 12 };
}

fn meet_liquids(game: &mut Tick, monster: &mut Object) -> Medium {
    let (x, y) = (monster.x + i32::from(monster.shape.width / 2), monster.y);
    let height = i32::from(monster.shape.height);
    monster.is_swimming = game.tiles.has(Terrain::WATER, x, y + height / 2);
    if game.tiles.has(Terrain::LAVA, x, y - 1) {
        game.log.tell(monster, Change::SankInLava);
        game.destroy(monster);
    }
    if game.tiles.has(Terrain::LAVA, x, y + height - 2) {
        if monster.hp > 0 {
            game.log.tell(monster, Change::Scalded);
            game.scatter(Debris::Flames, monster.middle());
        }
        monster.hp = 0;
        monster.launch(0.0, 0.1);
        return Medium::Lava;
    }
    if monster.is_swimming { Medium::Water } else { Medium::Air }
}

/// A flung monster strikes the first other one in its way, and is none the worse.
fn bowl_over(game: &mut Tick, flung: &mut Object) {
    let area = Area::at(flung.x, flung.y, [0, 0, 16, 16]);
    let Some(slot) = game.first_reached(MONSTERS, area, flung.id) else { return };
    game.with(slot, |game, victim| {
        let (was_limp, spec) = (victim.is_limp(), victim.spec());
        if victim.is_invincible || spec.is_burning || was_limp && spec.is_stunnable {
            return;
        }
        if !was_limp {
            victim.vx = flung.vx;
        }
        if let Some(be_struck) = spec.struck {
            return be_struck(game, flung, victim);
        }
        game.wound(victim, 1);
        if spec.is_stunnable {
            victim.stun(game.numbers);
            victim.vy = TOSS;
        }
        game.log.tell(victim, Change::BowledOver { by: flung.kind, wound: victim.wound(1) });
    });
}

/// The point tested is so far below its top.
#[inline]
pub fn crush_if_buried(game: &mut Tick, monster: &mut Object, depth: i32) {
    if game.tiles.block_at(monster.x + 8, monster.y + depth) {
        game.log.tell(monster, Change::Crushed);
        game.shatter(monster);
    }
}

/// For a monster that leaves no body.
pub fn die_if_spent(game: &mut Tick, monster: &mut Object) {
    if monster.hp < 1 {
        game.log.tell(monster, Change::Died);
        game.shatter(monster);
    }
}

/// The same, or if the point so far across and down is in a block. This tells whether it died.
pub fn perish(game: &mut Tick, monster: &mut Object, across: i32, down: i32) -> bool {
    let is_crushed = monster.senses_block(game.tiles, across, down);
    if is_crushed || monster.hp < 1 {
        game.log.tell(monster, if is_crushed { Change::Crushed } else { Change::Died });
        game.shatter(monster);
    }
    is_crushed || monster.hp < 1
}

/// The idle state of one that sets off in the step in which its timer reaches 0.
pub fn idle(game: &mut Tick, monster: &mut Object) {
    count_down(&mut monster.timer);
    if monster.timer < 1 {
        set_off(game, monster);
    }
}

/// The same, for one that keeps its facing.
pub fn idle_and_walk_on(monster: &mut Object) {
    count_down(&mut monster.timer);
    if monster.timer < 1 {
        monster.state = State::Walk;
    }
}

/// Turns where the side that it faces has neither ground nor wall.
pub fn turn_at_drops(tiles: &Tiles, monster: &mut Figure) {
    if !has_wall(tiles, monster, monster.facing) && !has_ground(tiles, monster, monster.facing) {
        monster.turn_round();
    }
}

pub fn rest(game: &mut Tick, monster: &mut Object, reason: Rest) {
    (monster.state, monster.timer) = (State::Idle, 20 + game.chance.die(31));
    monster.vx = Real::ZERO;
    game.log.tell(monster, Routine::Rested { reason, steps: monster.timer });
}

/// Tells whether it did.
#[inline]
pub fn rest_by_chance(game: &mut Tick, monster: &mut Object) -> bool {
    let rests = game.chance.one_in(REST_ODDS);
    if rests {
        rest(game, monster, Rest::Rolled { odds: REST_ODDS });
    }
    rests
}

/// Its speed across when it walks.
pub fn stride(numbers: &Numbers, monster: &Figure) -> Real {
    monster.facing.by(numbers.of(monster, WalkSpeed))
}

/// Walks on, or rests where the ground ends.
pub fn pace(game: &mut Tick, monster: &mut Object) {
    monster.vx = stride(game.numbers, monster);
    if !has_ground(game.tiles, monster, monster.facing) {
        rest(game, monster, Rest::AtEdge);
    }
}

/// Walks on, or stands where there is a wall or a drop on both sides.
pub fn creep(game: &mut Tick, monster: &mut Object) {
    let tiles = &*game.tiles;
    let is_shut = |side| has_wall(tiles, monster, side) || !has_ground(tiles, monster, side);
    if is_shut(Facing::Left) && is_shut(Facing::Right) {
        monster.facing = Facing::right_if(has_wall(tiles, monster, Facing::Left));
        monster.vx = Real::ZERO;
    } else {
        monster.vx = stride(game.numbers, monster);
    }
    rest_by_chance(game, monster);
}

pub fn set_off(game: &mut Tick, monster: &mut Object) {
    (monster.state, monster.facing) = (State::Walk, Facing::left_if(game.chance.one_in(2)));
    game.log.tell(monster, Routine::SetOff(monster.facing));
}

#[inline]
pub fn has_wall(tiles: &Tiles, monster: &Figure, side: Facing) -> bool {
    tiles.block_at(monster.x + side.pick(-1, 16), monster.y)
}

#[inline]
pub fn has_ground(tiles: &Tiles, monster: &Figure, side: Facing) -> bool {
    tiles.block_at(monster.x + side.pick(-1, 16), monster.y + 16)
}

/// Contact on either side turns it.
pub fn turn_at_walls(monster: &mut Figure, contacts: Contacts) {
    if contacts.side() {
        monster.turn_round();
    }
}

#[inline]
pub fn rise_if_embedded(tiles: &Tiles, monster: &mut Figure) {
    if monster.is_embedded(tiles) {
        monster.y -= 2;
    }
}

/// The action of the stunned state, once its pose is chosen.
pub fn lie_stunned(game: &mut Tick, monster: &mut Object, contacts: Contacts) {
    monster.has_rebounded |= contacts.floor;
    if (monster.is_held || contacts.floor) && !count_down(&mut monster.timer) && monster.hp > 0 {
        game.log.tell(monster, Change::Woke);
        monster.state = State::Idle;
        if std::mem::take(&mut monster.is_held) {
            (game.player.holding, game.player.remembered) = (None, None);
        }
    }
}

pub fn limp_physics(monster: &mut Figure, contacts: Contacts) {
    monster.body = LIMP_BODY;
    if contacts.side() {
        monster.x += if contacts.right { -1 } else { 1 };
        monster.bounce_off_wall();
    }
    if contacts.floor {
        monster.vy =
            if monster.vy > 1.0 { -monster.vy * 0.5 } else { monster.vy.unless_under(1.0) };
        monster.drag();
    } else if contacts.ceiling {
        monster.y += 1;
    }
}
