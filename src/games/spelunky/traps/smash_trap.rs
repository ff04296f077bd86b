//! The smash trap, which charges at a player who is in line with it.

use crate::games::spelunky::fields::{TIMER, WAY};
use crate::games::spelunky::items::{explosion, strike::TOSS};
use crate::games::spelunky::player::harm;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::terrain::solids::SOLID;

const GAIN: f64 = 0.5;
const SINKING: f64 = 0.05;

pub static SPEC: Spec = Spec {
    name: "smash-trap",
    label: "Smash Trap",
    palette: Some((Group::Traps, 1)),
    fields: placed![states![Idle, Charge, Sinking], WAY, TIMER],
    letter: Some('+'),
    recorded: &[Column::State],
    numbers: &[PlayerDamage.is(10.0), RunSpeed.is(4.0), Sight.is(90.0), Reload.is(50.0)],
    body: [1, 1, 14, 14],
    start: |trap, chance| trap.way = Side::ALL[chance.die(4) as usize],
    turn: Some(turn),
    art: ART,
    draw: |brush, trap| {
        let (x, y) = trap.pixel();
        brush.sprite(ART.frame((trap.state == State::Charge).into()), x, y);
    },
    ..SOLID
};

fn turn(game: &mut Tick, trap: &mut Object) {
    if !game.view.is_near(trap, 16, 16) {
        return;
    }
    match trap.state {
        State::Idle => watch(game, trap),
        State::Charge => charge(game, trap),
        _ => {
            trap.y += SINKING;
            if trap.senses(game.tiles, Terrain::LAVA, 0, -1) {
                game.log.tell(trap, Change::SankInLava);
                game.destroy(trap);
            }
        }
    }
    let is_in_lava = game.tiles.reaches(Terrain::LAVA, Area::at(trap.x, trap.y, [1, 1, 15, 15]));
    if is_in_lava && trap.state != State::Sinking {
        trap.state = State::Sinking;
        game.log.tell(trap, Change::CaughtInLava { sinking: Real(SINKING) });
    }
}

fn watch(game: &mut Tick, trap: &mut Object) {
    count_down(&mut trap.timer);
    let (player, sight) = (&*game.player, game.numbers.whole(trap, Sight));
    if trap.timer > 0 || !player.is_present || player.distance_to(trap.x, trap.y) >= sight {
        return;
    }
    let (right, below) = (player.x - (trap.x + 8), player.y - (trap.y + 8));
    let is_open = |way: &&Side| {
        let (across, down) = way.step();
        let (ahead, aside) = (right * across + below * down, right * down + below * across);
        ahead > 0.0 && aside.abs() < 8.0 && !trap.has_contact(game.tiles, **way, 2)
    };
    if let Some(&way) = Side::ALL.iter().find(is_open) {
        (trap.state, trap.way) = (State::Charge, way);
        game.log.tell(trap, Mechanism::Charged { way, sight });
    }
}

/// Its `vx` is its speed along its way.
fn charge(game: &mut Tick, trap: &mut Object) {
    let (way, (across, down)) = (trap.way, trap.way.step());
    let (contacts, has_met) = (trap.contacts(game.tiles), trap.has_contact(game.tiles, way, 1));
    if !trap.is_stuck && trap.vx < game.numbers.of(trap, RunSpeed) {
        trap.vx += GAIN;
    }
    (trap.x, trap.y) = (trap.x + trap.vx * across, trap.y + trap.vx * down);
    if has_met {
        let back = if trap.has_contact(game.tiles, way, 2) { 3 } else { 1 };
        (trap.x, trap.y) = trap.at(-back * across, -back * down);
    }
    let around = Area::at(trap.x, trap.y, [-1, -1, 17, 17]);
    trap.is_stuck |=
        has_met || game.first_reached(Kind::TombLord.into(), around, trap.id).is_some();
    if trap.is_stuck {
        trap.stop();
        if !contacts.any() {
            (trap.state, trap.is_stuck) = (State::Idle, false);
            trap.timer = game.numbers.whole(trap, Reload);
            game.log.tell(trap, Mechanism::Stopped { steps: trap.timer });
        }
    }
}

pub fn smash_player(game: &mut Tick) {
    let area = Area::at(game.player.x, game.player.y, harm::TRAP_REACH);
    let Some(slot) = game.nearest_if_reached(Kind::SmashTrap.into(), area, game.player) else {
        return;
    };
    let trap = game.objects[slot];
    let lost = game.numbers.whole(&trap, PlayerDamage);
    harm::hurt(game, lost);
    // QUIRK(a_smash_trap_throws_the_player_toward_itself): the test of his side is reversed.
    // Evidence: the recording things/smash-trap-hits.
    let across = explosion::shove(game, Facing::left_if(trap.x + 8 < game.player.x));
    game.player.launch(across, if trap.way == Side::Floor { Real(4.0) } else { TOSS });
    game.empty_hands();
    game.log.tell_of_player(Hurt::Smashed { lost });
}

/// Asleep, and charging.
const ART: Sheet = sheet!(
    "
...w...ww...w... ...w...ww...w...
..eee.eeee.eee.. ..eee.eeee.eee..
.eyyyyyyyyyyyye. .eyyyyyyyyyyyye.
weyaaaaaaaaaayew weyaaaaaaaaaayew
.eyaaaaaaaaaaye. .eyaNNaaaaNNaye.
..yaNNNaaNNNay.. ..yarrNaaNrray..
.eyakkkaakkkaye. .eyarwraarwraye.
weyaaaaaaaaaayew weyaaaaaaaaaayew
weyaaaaaaaaaayew weyakkkkkkkkayew
.eyaaNNNNNNaaye. .eyakwkwwkwkaye.
..yaaaaaaaaaay.. ..yakkkkkkkkay..
.eyaaaaaaaaaaye. .eyakwkwwkwkaye.
weyaaaaaaaaaayew weyaaaaaaaaaayew
.eNNNNNNNNNNNNe. .eNNNNNNNNNNNNe.
..eee.eeee.eee.. ..eee.eeee.eee..
...w...ww...w... ...w...ww...w...
"
);
