//! The Giant Spider, which hops, crawls through low places, and spits webs.

use super::giant::{self, GIANT};
use super::{FACELESS, spider, walker};
use crate::games::spelunky::chance::Chance;
use crate::games::spelunky::fields::{HP, INVINCIBLE};
use crate::games::spelunky::player::whip::{self, FRONT_PARTS};
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::treasure::gems::{self, BIG_GEMS};

const MARGIN: i32 = 32;
const GUARD: i32 = 10;
const DROPPING_RANGE: i32 = 90;
const LATER_RATE: f64 = 0.4;

pub static SPEC: Spec = Spec {
    name: "giant-spider",
    label: "Giant Spider",
    palette: Some((Group::Monsters, 23)),
    fields: monster_fields![Idle, Wait, Hop, Crawl, Spit, Stunned],
    recorded: FACELESS,
    numbers: &[
        HitPoints.is(10.0),
        Damage.is(2.0),
        WalkSpeed.is(2.5),
        Sight.is(120.0),
        Gravity.is(0.3),
    ],
    body: [2, 16, 29, 31],
    target: Target { centre: 16, width: 16, depth: 16 },
    shapes: SHAPES,
    animation_rate: 0.8,
    start: |spider, chance| (spider.guard, spider.reload) = (GUARD, spit_wait(chance)),
    count_alarms: spring,
    turn: Some(turn),
    finish_pose: Some(finish_pose),
    whipped: Some(be_whipped),
    struck: Some(|game, striker, spider| giant::be_struck(game, striker, spider, GUARD)),
    art: ART,
    draw,
    ..GIANT
};

pub static HANGING: Spec = Spec {
    name: "hanging-giant-spider",
    label: "Hanging Giant Spider",
    palette: Some((Group::Monsters, 22)),
    fields: placed![HP, INVINCIBLE],
    letter: Some('S'),
    recorded: &[Column::Hp],
    numbers: &[HitPoints.is(10.0), Damage.is(1.0)],
    is_wide: true,
    shapes: HANGING_SHAPES,
    turn: Some(hang),
    art: ART,
    draw,
    ..super::SMALL
};

fn spit_wait(chance: &mut Chance) -> i32 {
    100 + chance.die(901)
}

/// The two that come with a hanging one.
pub fn spin_webs(game: &mut Tick, spider: &Object) {
    for across in [0, 16] {
        let mut web = game.make(Kind::Web, spider.at(across, 16));
        (web.is_implied, web.host) = (true, Some(spider.id));
        game.add(web);
    }
}

/// For a thing that is being erased.
pub fn take_down_webs(game: &mut Tick, slot: Slot) {
    let Object { id, .. } = game.objects[slot];
    if game.objects[slot].kind == Kind::HangingGiantSpider {
        for web in game.objects.all_mut().iter_mut().filter(|it| it.kind == Kind::Web) {
            web.is_gone |= web.host == Some(id);
        }
    }
}

fn hang(game: &mut Tick, hanging: &mut Object) {
    if !game.view.is_near(hanging, MARGIN, 0) || perish(game, hanging, 8) {
    } else if hanging.hp < game.numbers.whole(hanging, HitPoints) {
        spider::drop_down(game, hanging, Kind::GiantSpider, "it is wounded");
    } else {
        spider::drop_if_due(game, hanging, Kind::GiantSpider, 16, DROPPING_RANGE);
    }
}

/// Tells whether it died, and left its hoard.
fn perish(game: &mut Tick, spider: &mut Object, depth: i32) -> bool {
    let has_died = walker::perish(game, spider, 16, depth);
    if has_died {
        let (count, position) = (1 + game.chance.die(3), spider.at(16, 24));
        gems::spill(game, spider.kind, &BIG_GEMS, count, position);
        game.emit(spider.kind, Kind::Paste, position, 0.0, 0.0);
    }
    has_died
}

fn turn(game: &mut Tick, spider: &mut Object) {
    if !game.view.is_near(spider, MARGIN, 0) {
        return;
    }
    walker::fall(game, spider, spider.gravity(game.numbers));
    count_down(&mut spider.guard);
    perish(game, spider, 24);
    let contacts = spider.contacts(game.tiles);
    let is_squeezed = contacts.ceiling && contacts.floor;
    spider::press_on_walls(spider, contacts);
    if is_squeezed && spider.state != State::Crawl {
        (spider.state, spider.vx) = (State::Crawl, game.side_of(spider.x + 16).by(1.0));
    }
    count_down(&mut spider.reload);
    match spider.state {
        State::Idle => idle(game, spider),
        State::Wait if contacts.floor => spider.vx = Real::ZERO,
        State::Hop if game.sees_player(spider) => {
            spider.take_pose(Pose::Jump);
            if contacts.floor {
                spider::hop(game, spider, 3, 16);
            }
        }
        State::Crawl => {
            spider.take_pose(Pose::Crawl);
            if !is_squeezed {
                spider.state = State::Idle;
            } else if contacts.side() {
                spider.vx = Facing::left_if(contacts.right).by(1.0);
            }
        }
        State::Spit => spit(game, spider),
        State::Hop | State::Stunned => spider.state = State::Idle,
        _ => {}
    }
    if contacts.ceiling {
        spider.vy = Real(1.0);
    }
}

fn idle(game: &mut Tick, spider: &mut Object) {
    if spider.pose() != Pose::Flip {
        spider.take_pose(Pose::Sit);
    }
    spider::set_spring(game, spider);
    if spider.reload == 0 {
        spider.state = State::Spit;
    }
}

fn spit(game: &mut Tick, spider: &mut Object) {
    spider.take_pose(Pose::Spit);
    if Real(spider.frame) >= 5.0 && spider.reload == 0 {
        let rise = game.chance.fraction(3) + 1;
        let across = Facing::left_if(game.chance.one_in(2)).by(game.roll(1, 3));
        game.emit(spider.kind, Kind::WebBall, spider.at(16, 16), across.0, -rise.0);
        spider.reload = spit_wait(game.chance);
        game.log.tell(spider, Deed::Attacked { with: Kind::WebBall, steps: spider.reload });
    }
}

fn spring(game: &mut Tick, spider: &mut Object) {
    if spider.alarm.count_down() && spider.pose() != Pose::Spit {
        spider.enter(State::Hop, Pose::Jump);
        if spider.has_contact(game.tiles, Side::Floor, 1) {
            spider::jump(game, spider, 2, 16);
        }
    }
}

fn finish_pose(_: &mut Tick, spider: &mut Object) {
    match spider.pose() {
        Pose::Flip => spider.take_pose(Pose::Sit),
        Pose::Spit => spider.state = State::Idle,
        _ => return,
    }
    spider.rate = LATER_RATE;
}

/// No weapon's front part does more than the lash.
fn be_whipped(game: &mut Tick, part: &mut Object, spider: &mut Object) {
    if !part.kind.is(FRONT_PARTS) {
        whip::wound(game, part, spider);
    } else if giant::raise_guard(game, spider, GUARD) {
        whip::wound_by(game, part, spider, game.numbers.whole(game.player, WhipDamage));
    }
}

fn draw(brush: &mut Brush, spider: &Object) {
    let is_rolling = spider.pose() == Pose::Flip && spider.frame_index() < 5 && !brush.is_icon();
    let frame = match spider.pose() {
        Pose::Jump | Pose::Spit => 1,
        Pose::Crawl => brush.beat(),
        _ => 0,
    };
    let is_upside_down = is_rolling || spider.pose() == Pose::Only;
    brush.giant(spider, Sprite { is_upside_down, ..ART.frame(frame).into() });
}

#[rustfmt::skip]
const HANGING_SHAPES: &[Shape] = &[
    Shape::new(Pose::Only, &[[1, 0, 30, 15]]),
];

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Flip, &[
        [1, 0, 30, 14], [1, 0, 30, 13], [1, 3, 30, 16], [1, 3, 30, 19], [1, 4, 30, 22],
        [1, 9, 30, 27], [1, 12, 30, 28], [1, 15, 30, 28], [1, 17, 30, 31],
    ]),
    Shape::new(Pose::Sit, &[[1, 18, 30, 31], [1, 17, 30, 31], [1, 17, 30, 31], [1, 17, 30, 31]]),
    Shape::new(Pose::Jump, &[[3, 12, 28, 31]]),
    Shape::new(Pose::Crawl, &[[1, 17, 30, 31], [1, 18, 31, 31], [2, 16, 30, 31], [0, 16, 29, 31]]),
    Shape::new(Pose::Spit, &[
        [1, 18, 30, 31], [1, 17, 30, 31], [1, 17, 30, 31], [1, 13, 30, 31], [1, 11, 30, 31],
        [2, 8, 29, 31], [1, 13, 30, 31], [1, 17, 30, 31],
    ]),
];

/// Sitting, and rearing.
const ART: Sheet = sheet!(
    "
................ ................
................ ................
................ ................
................ ................
................ ................
................ ................
................ ......RRRR......
................ .....RrRRrR.....
......RRRR...... ..eeRRRrrRRRee..
.ee..RrRRrR..ee. .e..RRRRRRRR..e.
e..eRRRrrRRRe..e e.eeRyRyyRyRee.e
e.eeRRRRRRRRee.e .e..RRrRRrRR..e.
.e..RyRyyRyR..e. .e.eeRwkkwRee.e.
e.eeRRrRRrRRee.e .e.e..wkkw..e.e.
e.e.eRwRRwRe.e.e ...e.e....e.e...
e.e.e.w..w.e.e.e ...e.e....e.e...
"
);
