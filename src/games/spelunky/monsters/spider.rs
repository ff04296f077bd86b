//! The Spider, which drops from its ceiling and hops at the player.

use super::{FACELESS, SMALL, walker};
use crate::games::spelunky::fields::{HP, INVINCIBLE};
use crate::games::spelunky::prelude::*;

const DROWNING_TIME: Alarm = Alarm(30);
const CALLING_OFF_ODDS: u32 = 4;

pub static SPEC: Spec = Spec {
    name: "spider",
    label: "Spider",
    palette: Some((Group::Monsters, 13)),
    fields: monster_fields![Idle, Wait, Hop, Drowning, Stunned],
    recorded: FACELESS,
    numbers: &[
        HitPoints.is(1.0),
        Damage.is(1.0),
        WalkSpeed.is(2.5),
        Sight.is(90.0),
        Gravity.is(0.2),
    ],
    heir: Some(Kind::HangingSpider),
    body: [1, 5, 14, 15],
    shapes: SHAPES,
    animation_rate: 0.4,
    count_alarms,
    turn: Some(turn),
    finish_pose: Some(|_, spider| {
        if spider.pose() == Pose::Flip {
            spider.take_pose(Pose::Sit);
        }
    }),
    art: ART,
    draw,
    ..SMALL
};

pub static HANGING: Spec = Spec {
    name: "hanging-spider",
    label: "Hanging Spider",
    palette: Some((Group::Monsters, 12)),
    fields: placed![HP, INVINCIBLE],
    letter: Some('s'),
    recorded: &[Column::Hp],
    shapes: HANGING_SHAPES,
    turn: Some(|game, spider| {
        if walker::is_near_view(game, spider) && !walker::perish(game, spider, 8, 4) {
            let sight = game.numbers.whole(spider, Sight);
            drop_if_due(game, spider, Kind::Spider, 8, sight);
        }
    }),
    art: ART,
    draw,
    ..SMALL
};

/// It is due when it has no ceiling, or the player is under the column so far right of it.
pub fn drop_if_due(game: &mut Tick, hanging: &mut Object, kind: Kind, centre: i32, sight: i32) {
    let player = &*game.player;
    let is_below = player.y > hanging.y && (player.x - (hanging.x + centre)).abs() < 8.0;
    if !hanging.senses_block(game.tiles, 0, -16) {
        drop_down(game, hanging, kind, "it has no block above it");
    } else if is_below && game.gap(hanging) < sight {
        drop_down(game, hanging, kind, "the player is close below it");
    }
}

pub fn drop_down(game: &mut Tick, hanging: &mut Object, kind: Kind, reason: &'static str) {
    game.log.tell(hanging, Deed::Dropped { reason });
    game.destroy(hanging);
    let mut spider = game.make(kind, hanging.at(0, 0));
    (spider.hp, spider.has_stated_hp) = (hanging.hp, hanging.has_stated_hp);
    game.add_from(hanging.kind, spider);
}

fn turn(game: &mut Tick, spider: &mut Object) {
    if walker::begin(game, spider) {
        walker::fall(game, spider, spider.gravity(game.numbers));
        walker::perish(game, spider, 8, 8);
        let contacts = spider.contacts(game.tiles);
        press_on_walls(spider, contacts);
        match spider.state {
            State::Idle => set_spring(game, spider),
            State::Wait if contacts.floor => spider.vx = Real::ZERO,
            State::Hop if !game.sees_player(spider) => spider.state = State::Idle,
            State::Hop if contacts.floor => hop(game, spider, 2, 8),
            _ => {}
        }
        if contacts.ceiling {
            spider.vy = Real(1.0);
        }
    }
    if spider.state != State::Drowning && spider.senses(game.tiles, Terrain::LIQUID, 8, 8) {
        spider.enter(State::Drowning, Pose::Drowning);
        spider.launch(0.0, 0.2);
        spider.slow_fuse = DROWNING_TIME;
        game.log.tell(spider, Deed::StartedDrowning { steps: DROWNING_TIME.0 });
    }
}

pub fn press_on_walls(spider: &mut Figure, contacts: Contacts) {
    // QUIRK(a_spider_presses_toward_a_wall): a Frog is turned back, but a Spider's signs are the
    // other way round. Evidence: the small monsters' rules.
    if contacts.side() {
        spider.vx = Facing::left_if(contacts.left).by(1.0);
    }
}

/// Its alarm is its spring.
pub fn set_spring(game: &mut Tick, spider: &mut Object) {
    (spider.state, spider.alarm) = (State::Wait, Alarm(5 + game.chance.die(16)));
}

/// Toward the player's side of the column so far right of it.
pub fn jump(game: &mut Tick, spider: &mut Object, strength: i32, centre: i32) {
    let (way, speed) = (game.side_of(spider.x + centre), game.roll(strength, 4));
    if spider.kind == Kind::GiantSpider {
        spider.take_pose(Pose::Sit);
    }
    let across = way.by(game.numbers.of(spider, WalkSpeed));
    spider.launch(across, -speed);
    game.log.tell(spider, Routine::Hopped { way, speed: Real(speed) });
}

/// A jump that may be called off.
pub fn hop(game: &mut Tick, spider: &mut Object, strength: i32, centre: i32) {
    jump(game, spider, strength, centre);
    if game.chance.one_in(CALLING_OFF_ODDS) {
        spider.state = State::Idle;
        spider.stop();
        game.log.tell(spider, Refusal::JumpCalledOff { odds: CALLING_OFF_ODDS });
    }
}

fn count_alarms(game: &mut Tick, spider: &mut Object) {
    if spider.alarm.count_down() {
        spider.state = State::Hop;
        if spider.has_contact(game.tiles, Side::Floor, 1) {
            jump(game, spider, 2, 0);
        }
    }
    if spider.slow_fuse.count_down() {
        game.log.tell(spider, Deed::Drowned);
        game.shatter(spider);
    }
}

fn draw(brush: &mut Brush, spider: &Object) {
    let is_rolling = spider.pose() == Pose::Flip && spider.frame_index() < 5 && !brush.is_icon();
    let is_upside_down = is_rolling || matches!(spider.pose(), Pose::Only | Pose::Drowning);
    let frame =
        if spider.state == State::Drowning { brush.beat() } else { (spider.vy < 0.0).into() };
    brush.creature(spider, Sprite { is_upside_down, ..ART.frame(frame).into() });
}

#[rustfmt::skip]
const HANGING_SHAPES: &[Shape] = &[
    Shape::new(Pose::Only, &[[0, 0, 15, 9]]),
];

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Flip, &[
        [0, 0, 15, 9], [0, 0, 15, 8], [0, 1, 15, 9], [0, 1, 15, 9], [0, 1, 15, 12],
        [0, 2, 15, 13], [0, 4, 15, 12], [0, 6, 15, 14], [0, 6, 15, 15],
    ]),
    Shape::new(Pose::Sit, &[[0, 6, 15, 15], [0, 5, 15, 15], [1, 5, 14, 15], [0, 5, 15, 15]]),
    Shape::new(Pose::Drowning, &[[0, 0, 15, 9], [1, 0, 14, 9]]),
];

/// Sitting, and leaping.
const ART: Sheet = sheet!(
    "
................ ................
................ ................
................ ................
................ ................
................ ................
................ ................
................ ......PPPP......
......PPPP...... .....PppppP.....
.....PppppP..... ....PPpPPpPP....
.ee.PPpPPpPP.ee. ..eePPPPPPPPee..
e..ePPPPPPPPe..e .e..PrrPPrrP..e.
e.eePrrPPrrPee.e e.eePryPPyrPee.e
.e..PryPPyrP..e. .e..ePPPPPPe..e.
e..eePPPPPPee..e .e.e.Pw..wP.e.e.
e.e..Pw..wP..e.e ...e.e....e.e...
e.e..e....e..e.e ...e.e....e.e...
"
);
