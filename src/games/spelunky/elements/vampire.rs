//! The Vampire's own states.

use crate::games::spelunky::prelude::*;

const SENSING_RANGE: f64 = 96.0;
const DROPPING_RANGE: f64 = 90.0;
const HUNTING_RANGE: f64 = 160.0;
const CHARGE: f64 = 4.0;
const FLIGHT: f64 = 2.0;
const BLOOD_REACH: i8 = 4;

const RIGHT: Real = Real(0.0);
const UP: Real = Real(90.0);
const LEFT: Real = Real(180.0);
const DOWN: Real = Real(270.0);

fn range(player: &Player, vampire: &Figure) -> Real {
    let aim = Area::around(player.x - 8, player.y - 8, 0);
    if player.is_present { vampire.envelope().gap_to(aim) } else { Real(f64::MAX) }
}

/// Follows the action of the idle or the walk state.
pub fn sense_player(game: &mut Tick, vampire: &mut Object, acted: State) {
    let range = range(game.player, vampire);
    if range < SENSING_RANGE {
        vampire.state = State::Charge;
        if acted == State::Idle && game.player.x != vampire.x + 8 {
            vampire.facing = Facing::left_if(game.player.x < vampire.x + 8);
        }
        tell!(game, vampire, Change:
            "The player is {} pixels from this Vampire (under 96 alerts), so it charges.",
            range.round());
    }
}

pub fn act(game: &mut Tick, vampire: &mut Object, contacts: Contacts) {
    match vampire.state {
        State::Charge => charge(game, vampire, contacts),
        State::Crouch if contacts.floor => {
            vampire.vy = Real(-game.roll(3, 4));
            tell!(game, vampire, Routine:
                "This Vampire leaps at {} (a roll from 3 to 6).", -vampire.vy);
        }
        State::Crouch => vampire.state = State::Leap,
        State::Leap => leap(game, vampire, contacts),
        State::Hang => hang(game, vampire),
        State::Fly => fly(game, vampire, contacts),
        State::Dead => crumble(game, vampire),
        _ => {}
    }
}

fn charge(game: &mut Tick, vampire: &mut Object, contacts: Contacts) {
    let (player, (x, y)) = (&*game.player, vampire.middle());
    vampire.rate = 1.0;
    if vampire.has_contact(game.tiles, vampire.facing.into(), 4) {
        if contacts.ceiling {
            vampire.turn_round();
        } else {
            vampire.state = State::Crouch;
        }
    } else if !game.tiles.block_at(vampire.x + vampire.facing.by(8.0), vampire.y + 16) {
        vampire.state = State::Crouch;
    }
    let is_overhead = player.is_present && (player.x - vampire.x).abs() < 32.0 && player.y < y;
    if is_overhead && !game.tiles.liquid_at(x, y) {
        take_wing(game, vampire, "the player is above it");
    }
    vampire.vx = vampire.facing.by(CHARGE);
}

fn take_wing(game: &mut Tick, vampire: &mut Object, reason: &str) {
    vampire.state = State::Fly;
    tell!(game, vampire, Change: "This Vampire flies, because {reason}.");
}

fn leap(game: &mut Tick, vampire: &mut Object, contacts: Contacts) {
    let (x, y) = vampire.middle();
    if contacts.toward(vampire.facing) {
        vampire.turn_round();
        vampire.vx = -vampire.vx;
    } else if contacts.floor {
        (vampire.state, vampire.timer) = (State::Idle, 40 + game.chance.die(61));
        vampire.stop();
    } else if !game.tiles.liquid_at(x, y) {
        if game.chance.one_in(100) {
            take_wing(game, vampire, "it rolled its 1 in 100 during a leap");
        } else if game.tiles.liquid_at(x, vampire.y + 24) {
            take_wing(game, vampire, "there is liquid below it");
        }
    }
}

fn is_prey(player: &Player) -> bool {
    player.is_alive() && !player.is_swimming
}

fn has_perch(tiles: &Tiles, vampire: &Figure) -> bool {
    tiles.block_at(vampire.x + 8, vampire.y - 1)
}

fn hang(game: &mut Tick, vampire: &mut Object) {
    vampire.stop();
    if !is_prey(game.player) {
        return;
    }
    if !has_perch(game.tiles, vampire) {
        take_wing(game, vampire, "it has no block to hang from");
    } else if range(game.player, vampire) < DROPPING_RANGE && game.player.y > vampire.y + 16 {
        take_wing(game, vampire, "the player is below it, less than 90 away");
    }
}

fn fly(game: &mut Tick, vampire: &mut Object, contacts: Contacts) {
    let (player, tiles) = (&*game.player, &*game.tiles);
    vampire.stop();
    if !is_prey(player) {
        return roost(tiles, vampire, 1.0);
    }
    if range(player, vampire) >= HUNTING_RANGE {
        roost(tiles, vampire, FLIGHT);
    } else if !tiles.liquid_at(vampire.x, vampire.y + 12) || player.y < vampire.y {
        let (across, down) = heading(player, tiles, vampire, contacts).step();
        vampire.launch(across * FLIGHT, down * FLIGHT);
    }
    vampire.facing = Facing::left_if(player.x < vampire.x + 8);
    if contacts.floor || tiles.liquid_at(vampire.x, vampire.y) {
        vampire.state = State::Idle;
    }
}

fn roost(tiles: &Tiles, vampire: &mut Object, speed: f64) {
    if has_perch(tiles, vampire) {
        vampire.state = State::Hang;
    } else {
        vampire.vy = Real(-speed);
    }
}

/// Toward the player, but round whatever is in the way.
fn heading(player: &Player, tiles: &Tiles, vampire: &Figure, contacts: Contacts) -> Real {
    let (x, y) = vampire.middle();
    let (across, down) = (player.x - x, player.y - y);
    let mut heading = Real::heading(across, down);
    if across < 0.0 && contacts.left || across > 0.0 && contacts.right {
        heading = if down < 0.0 { UP } else { DOWN };
    }
    let is_cut_off = down < 0.0 && contacts.ceiling || down > 0.0 && contacts.floor;
    if is_cut_off && (player.x - vampire.x).abs() > 8.0 {
        heading = if across < 0.0 { LEFT } else { RIGHT };
    }
    if heading > LEFT && heading < 360.0 && tiles.liquid_at(x, vampire.y + 16) {
        UP
    } else {
        heading
    }
}

fn crumble(game: &mut Tick, vampire: &mut Object) {
    tell!(game, vampire, Change: "This Vampire crumbles, and leaves a Skull and a Cape.");
    game.destroy(vampire);
    game.scatter(Debris::Chips, vampire.middle());
    let mut skull = game.make(Kind::Skull, vampire.middle());
    skull.vy = Real(-game.roll(1, 3));
    skull.vx = Real(game.roll(0, 4) - game.roll(0, 4));
    for remains in [game.objects.add(skull), game.spawn(Kind::Cape, vampire.middle())] {
        tell!(game, remains, Change: "A dead Vampire leaves this {remains}.");
    }
}

/// A drop of blood is shed here. It is tested only where it appears, and does not fly.
pub fn feed(game: &mut Tick, monster: &mut Object, (x, y): (Real, Real)) {
    if monster.kind == Kind::Vampire && monster.touches_area(Area::around(x, y, BLOOD_REACH)) {
        monster.hp += 1;
        tell!(game, monster, Change:
            "A drop of blood touches this Vampire: its hit points rise by 1 to {}.", monster.hp);
    }
}
