//! The web, which stops nearly all that touches it.

use crate::games::spelunky::fields::STRENGTH;
use crate::games::spelunky::kind::TREASURE;
use crate::games::spelunky::prelude::*;

pub const UNCAUGHT: Kinds = enum_set!(Kind::Spider | Kind::GiantSpider | Kind::RopeEnd);
/// What one that was a web ball loses in a step.
const FADING: f64 = 0.02;

pub static SPEC: Spec = Spec {
    name: "web",
    label: "Web",
    aliases: &["cobweb"],
    palette: Some((Group::Terrain, 5)),
    fields: placed![STRENGTH, states![Idle, Fading]],
    letter: Some('&'),
    recorded: &[Column::Strength],
    numbers: &[Strength.is(12.0)],
    inset: 8,
    place_in_cell: (0, 0),
    shapes: &[Shape::new(Pose::Only, &[super::WHOLE_CELL])],
    outline: |_| Some(&OUTLINE),
    turn: Some(turn),
    whipped: Some(|game, part, web| {
        if part.kind == Kind::Slash {
            tear(game, web, part.kind);
        }
    }),
    blasted: Some(|game, explosion, web| tear(game, web, explosion.kind)),
    layer: Layer::Scenery,
    art: ART,
    draw,
    debris: Debris::Chips,
    ..Spec::INERT
};

fn turn(game: &mut Tick, web: &mut Object) {
    if web.state == State::Fading {
        web.strength -= FADING;
    }
    if web.strength <= 1 {
        game.log.tell(web, Mechanism::WornAway);
        game.destroy(web);
    }
}

pub fn tear(game: &mut Tick, web: &mut Object, by: Kind) {
    game.log.tell(web, Mechanism::Broken { by });
    game.shatter(web);
}

pub fn dissolve(game: &mut Tick, web: &mut Object, _liquid: &Part) {
    game.log.tell(web, Mechanism::Dissolved);
    game.destroy(web);
}

pub fn catch(game: &mut Tick, web: &mut Object, thing: &mut Object) {
    if thing.is_held && thing.kind.is(ITEMS) {
        return;
    }
    if !thing.is_still() {
        game.log.tell(thing, Refusal::CaughtInWeb);
    }
    thing.stop();
    match thing.kind {
        Kind::Shopkeeper if thing.hp > 0 => thing.state = State::Charge,
        Kind::MagmaMan => tear(game, web, thing.kind),
        kind if kind.is(TREASURE) => thing.go_back(),
        _ => {}
    }
}

pub fn holds_player(game: &Tick) -> bool {
    game.first_holding(Kind::Web, game.player.middle()).is_some()
}

/// For a jump of the player's.
pub fn strain(game: &mut Tick) {
    if let Some(slot) = game.first_touching(Kind::Web.into(), game.player) {
        let web = &mut game.objects[slot];
        web.strength -= 1;
        game.log.tell(web, Mechanism::Strained { left: web.strength });
    }
}

/// It dims as it weakens.
fn draw(brush: &mut Brush, web: &Object) {
    let (left, top) = (web.x.round(), web.y.round());
    let shade = b"EEEew"[(web.strength.round() / 3).clamp(0, 4) as usize];
    ART.each_pixel(&mut |x, y, color| {
        if web.strength > 4 || (x + y) % 2 == 0 {
            brush.plot(left + x, top + y, if shade == b'w' { color } else { shade });
        }
    });
}

#[rustfmt::skip]
const OUTLINE: Outline = Outline { first_row: 0, rows: &[
    [1, 13], [2, 12], [3, 12], [2, 13], [1, 13], [1, 15], [0, 15], [0, 14], [1, 13], [1, 13],
    [2, 14], [2, 14], [2, 14], [3, 14], [2, 15], [1, 15],
] };

const ART: Sheet = sheet!(
    "
w......w.......w
.w...eewee....w.
..wee..w..eeew..
..ew...w....we..
..e.w.ewee.w.e..
.e...w.w..w...e.
.e..e.ww.w.e..e.
wwwwwwwwwwwwwwww
.e..e..ww..e..e.
.e..e.ww.w.e..e.
..e..w.w..w..e..
..e.w.ewee.w.e..
..ew...w....we..
..wee..w..eeew..
.w...eewee....w.
w......w.......w
"
);
