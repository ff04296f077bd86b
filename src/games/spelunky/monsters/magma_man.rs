//! The Magma Man, whose hit points are the steps that he has left to live.

use super::{MONSTER, humanoid, walker};
use crate::games::spelunky::causes::Melting;
use crate::games::spelunky::items::bomb;
use crate::games::spelunky::player::{harm, whip};
use crate::games::spelunky::prelude::*;

const MELTING_ODDS: u32 = 6;
const BURN_STUN: i32 = 50;
/// The frame of his sheet.
pub const SLUMPED: usize = 4;

pub static SPEC: Spec = Spec {
    name: "magma-man",
    label: "Magma Man",
    palette: Some((Group::Monsters, 9)),
    fields: monster_fields![Idle, Walk, Dead],
    numbers: &[HitPoints.is(200.0), Damage.is(2.0), WalkSpeed.is(1.5)],
    heir: Some(Kind::Magma),
    is_burning: true,
    shapes: SHAPES,
    turn: Some(turn),
    meet_player: Some(burn_player),
    finish_pose: Some(finish_dying),
    whipped: Some(be_whipped),
    blasted: Some(burst),
    art: ART,
    draw,
    debris: Debris::Flames,
    bleeds: false,
    ..MONSTER
};

fn turn(game: &mut Tick, man: &mut Object) {
    count_down(&mut man.hp);
    if man.hp < 1 || game.tiles.block_at(man.x + 8, man.y + 8) {
        if man.state != State::Dead {
            game.log.tell(man, if man.hp < 1 { Change::BurnedOut } else { Change::Smothered });
        }
        man.stop();
        man.enter(State::Dead, Pose::Dead);
    }
    let contacts = man.contacts(game.tiles);
    if contacts.floor {
        man.vy = Real::ZERO;
    } else {
        melt(game, man, game.numbers.whole(man, HitPoints), Melting::NoFloor);
    }
    if man.state == State::Idle {
        count_down(&mut man.timer);
        if man.timer < 1 {
            walker::set_off(game, man);
            if game.chance.one_in(MELTING_ODDS) {
                melt(game, man, man.hp, Melting::Rolled { odds: MELTING_ODDS });
            }
        }
    } else if man.state == State::Walk {
        humanoid::walk(game, man, contacts);
    }
    man.advance(game.tiles, game.clock);
    walker::rise_if_embedded(game.tiles, man);
    if man.state != State::Dead {
        let pose = if man.vx == 0.0 { Pose::Stand } else { Pose::Run };
        man.take_pose(pose);
    }
}

fn melt(game: &mut Tick, man: &mut Object, hit_points: i32, reason: Melting) {
    game.destroy(man);
    let mut drop = game.make(Kind::Magma, man.middle());
    drop.hp = hit_points;
    let drop = game.add(drop);
    game.log.tell(man, Change::Melted(reason));
    game.log.tell(&drop, Change::MeltedFromMan(reason));
}

fn finish_dying(game: &mut Tick, man: &mut Object) {
    if man.pose() == Pose::Dead {
        game.destroy(man);
    }
}

fn be_whipped(game: &mut Tick, whip: &mut Object, man: &mut Object) {
    if whip.kind.is(whip::FRONT_PARTS) {
        game.log.tell(man, Refusal::Unlashed);
    } else {
        whip::wound(game, whip, man);
    }
}

fn burst(game: &mut Tick, _explosion: &mut Object, man: &mut Object) {
    game.log.tell(man, Change::Burst);
    game.shatter(man);
    for _ in 0..2 {
        let mut drop = game.make(Kind::Magma, (man.x + 8, man.y - 4));
        drop.vy = Real(-game.roll(1, 3));
        let drop = game.add(drop);
        game.log.tell(&drop, Change::BurstFromMan);
    }
}

pub fn burn_player(game: &mut Tick, burner: &mut Object) {
    if game.player.immunity > 0 {
        return;
    }
    let lost = harm::hurt_if_alive(game, game.numbers.whole(burner, Damage));
    let player = &mut *game.player;
    player.immunity = game.numbers.whole(player, GraceTime);
    player.stun(harm::SHORT_STUN);
    let away = Facing::left_if(player.x < burner.x);
    player.launch(away.by(6.0), -4.0);
    game.log.tell_of_player(Hurt::Burnt { by: burner.kind, lost });
}

pub fn burn_monster(game: &mut Tick, burner: &mut Object, monster: &mut Object) {
    let damage = game.numbers.whole(burner, Damage);
    monster.lose(damage);
    if burner.kind == Kind::Magma || !matches!(monster.kind, Kind::YetiKing | Kind::TombLord) {
        (monster.state, monster.timer) = (State::Stunned, BURN_STUN);
    }
    // QUIRK(a_burnt_monster_is_thrown_toward_the_fire): the push is the reverse of the player's.
    // No recording shows it.
    let toward = Facing::left_if(monster.x > burner.x);
    monster.launch(toward.by(3.0), -4.0);
    game.play(Sound::Hit);
    game.log.tell(monster, Change::Burnt { by: burner.kind, wound: monster.wound(damage) });
}

pub fn light_bomb(game: &mut Tick, man: &mut Object, bomb: &mut Object) {
    if bomb.state == State::Unlit {
        let steps = 8 + game.chance.die(5);
        bomb::light_quick_fuse(bomb, steps);
        game.play(Sound::Fuse);
        game.log.tell(bomb, Change::LitByMagmaMan { steps });
    }
    bomb::push(game, bomb, man);
    if bomb.is_held {
        game.player.holding = None;
    }
}

fn draw(brush: &mut Brush, man: &Object) {
    let frame = match man.pose() {
        Pose::Dead => SLUMPED,
        Pose::Run => 2 + man.frame_index() / 3,
        _ => man.frame_index() / 2,
    };
    brush.creature(man, ART.frame(frame));
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Stand, &[[2, 0, 13, 15], [1, 0, 13, 15], [1, 0, 13, 15], [1, 0, 14, 15]]),
    Shape::new(Pose::Run, &[
        [2, 0, 13, 15], [2, 0, 12, 15], [1, 0, 14, 15], [1, 0, 13, 15], [0, 1, 13, 15],
        [1, 0, 14, 15],
    ]),
    Shape::new(Pose::Dead, &[
        [2, 0, 13, 15], [4, 0, 12, 15], [2, 1, 14, 15], [0, 7, 15, 15], [0, 4, 15, 15],
        [0, 4, 15, 15], [1, 8, 15, 15], [1, 9, 15, 15], [1, 9, 15, 15], [4, 7, 11, 15],
        [4, 14, 10, 15], [4, 13, 10, 15], [4, 12, 10, 15],
    ]),
];

/// Two flickers standing, two steps of a run, and slumped.
const ART: Sheet = sheet!(
    "
................ ................ ................ .....r...o...... ................
......o...r..... ....r...o....... .......o...r.... ......o.ooo.o... ................
.....oo.o.o..... .....o.ooo.o.... ......oo.o.o.... .....ooyoyyoo... ................
....ooyooyoo.... ....ooyoyyoo.... .....ooyooyoo... .....oyyyyyyo... ................
....oyyyyyyo.... ....oyyyyyyo.... .....oyyyyyyo... .....oyykyyko... ................
....oyykyyko.... ....oyykyyko.... .....oyykyyko... .....oyykyyko... ................
....oyykyyko.... ....oyykyyko.... .....oyykyyko... ......oyyyyo.... ................
.....oyyyyo..... .....oyyyyo..... ......oyyyyo.... ....rrooooorr... ................
....rrooooorr... ....rrooooorr... ....rrooooorr... ...roRoyyoRoor.. ................
...roRoyyoRoor.. ...roRoyyoRoor.. ..ooorRyyoRooy.. ..ror.oyyoo.or.. ......o..r......
..ror.oyyoo.or.. ..ror.oyyoo.or.. ..yo..oyyoo..... ..oy..royor.yo.. .....oooooo.....
..oy..royor.yo.. ..oy..royor.yo.. ......royor..... ......rooor..... ....ooykyyko....
......rooor..... ......rooor..... ......rooor..... ......ro.ro..... ...rooyyyyoor...
.....ro.ro...... .....ro.ro...... .....ro..ro..... ......Rr.ro..... ..rrooooooorrr..
.....Rr.Rr...... .....Rr.Rr...... ...RRr....rr.... ......R..Rr..... .RrrRrroorrRrrR.
.....RRR.RR..... .....RRR.RR..... ...RR.....RRR... .........RRR.... .RRRRRRRRRRRRRR.
"
);
