//! Which picture shows each thing as it is now.

use super::art::Sheet;
use super::art::items::{ARROW, BOMB, BONES, CAPE, FISH_BONE, JAR, ROCK, SKULL, SPARK};
use super::art::monsters::*;
use super::art::people::*;
use super::brush::{Brush, Sprite};
use crate::games::spelunky::player::harm::IMMUNITY;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::room::Room;
use crate::games::spelunky::settings::Settings;

/// The frame of a humanoid's sheet that has its eyes shut, and the one that throws.
const HURT: usize = 3;
const THROWING: usize = 4;
/// How far a body drops when it lies down.
const LYING: i32 = 3;
const SMALL: Kinds = Kinds::ITEMS.except(Kinds::of(&[Kind::Damsel]));

pub fn draw(brush: &mut Brush, room: &Room, settings: &Settings) {
    let near = brush.visible().grown(24);
    let draw_layer = |brush: &mut Brush, kinds: Kinds, is_held: bool| {
        for object in room.objects.all() {
            if object.kind.is(kinds) && object.is_held == is_held && near.holds(object.x, object.y)
            {
                draw_object(brush, object, room.player.facing, settings);
            }
        }
    };
    draw_layer(brush, Kind::Bones.into(), false);
    draw_layer(brush, Kinds::MONSTERS.and(Kinds::BURNERS).with(Kind::Damsel), false);
    draw_layer(brush, Kinds::ALL.except(SMALL), true);
    if room.player.is_present && !room.player.is_unseen && !room.player.has_left {
        draw_player(brush, &room.player);
    }
    draw_layer(brush, SMALL.and(Kinds::WHIP), false);
    draw_layer(brush, SMALL, true);
}

pub fn picture_of_item(kind: Kind) -> Sheet {
    match kind {
        Kind::FishBone => FISH_BONE,
        Kind::Arrow => ARROW,
        Kind::Jar => JAR,
        Kind::Skull => SKULL,
        Kind::Cape => CAPE,
        Kind::Bomb => BOMB,
        _ => ROCK,
    }
}

fn pixel_of(figure: &Figure) -> (i32, i32) {
    let (x, y) = figure.middle();
    (x.round(), y.round())
}

fn facing(figure: &Figure, sheet: Sheet) -> Sprite {
    Sprite { facing: figure.facing, ..sheet.into() }
}

fn draw_player(brush: &mut Brush, player: &Player) {
    if player.is_limp() {
        return draw_limp(brush, player, PLAYER_STILL.frame(4), !player.is_dead);
    }
    let ((x, y), frame) = (pixel_of(player), player.frame_index());
    let sheet = match player.pose() {
        Pose::LookUp => PLAYER_STILL.frame(1),
        Pose::Jump => PLAYER_STILL.frame(2),
        Pose::Fall => PLAYER_STILL.frame(3),
        Pose::Run | Pose::RunLookUp | Pose::Push => PLAYER_RUN.frame(frame * 2 / 3),
        Pose::Crouch => PLAYER_LOW,
        Pose::Crawl => PLAYER_LOW.frame(1 + frame / 5),
        Pose::Flip if frame < 5 => PLAYER_LOW.frame(1),
        Pose::Climb | Pose::Exit | Pose::Flip => PLAYER_CLIMB.frame(frame / 3 % 2),
        Pose::Hang => PLAYER_CLIMB.frame(2),
        Pose::Whip => PLAYER_ARMS.frame(usize::from(frame >= 4)),
        Pose::Teeter => PLAYER_ARMS.frame(2 + frame / 4),
        _ => PLAYER_STILL,
    };
    let mut sprite = facing(player, sheet);
    sprite.is_flashing = (1..IMMUNITY).contains(&player.immunity) && player.immunity % 6 > 3;
    let progress = frame as i32;
    match player.pose() {
        Pose::Exit => brush.sprite(Sprite { fade: progress / 4, ..sprite }, x, y),
        Pose::Flip => {
            let ahead = player.facing.pick(-1, 1) * progress.min(6);
            brush.sprite(sprite, x + ahead, y + (progress - 4).max(0) * 4);
        }
        _ => brush.sprite(sprite, x, y),
    }
}

fn draw_limp(brush: &mut Brush, figure: &Figure, sheet: Sheet, is_alive: bool) {
    let (x, y) = pixel_of(figure);
    let sprite = facing(figure, sheet);
    if figure.vy < -2.0 && !figure.has_rebounded {
        return brush.sprite(sprite, x, y);
    }
    brush.sprite(sprite.on_its_back(), x, y + LYING);
    if is_alive {
        draw_stars(brush, x + figure.facing.pick(3, -3), y - 6);
    }
}

/// Head first, so that the player does not hide its face.
fn draw_carried(brush: &mut Brush, figure: &Figure, sheet: Sheet) {
    let (x, y) = pixel_of(figure);
    brush.sprite(Sprite { facing: figure.facing.reversed(), ..sheet.into() }.on_its_back(), x, y);
}

fn draw_stars(brush: &mut Brush, x: i32, y: i32) {
    const ORBIT: [(i32, i32); 8] =
        [(-5, 0), (-3, 1), (0, 2), (3, 1), (5, 0), (3, -1), (0, -2), (-3, -1)];
    for star in 0..2 {
        let (across, down) = ORBIT[(brush.clock as usize / 2 + star * 4) % ORBIT.len()];
        brush.stamp(SPARK, x + across - 1, y + down - 1);
    }
}

fn draw_object(brush: &mut Brush, object: &Object, holder: Facing, settings: &Settings) {
    let ((x, y), frame) = (pixel_of(object), object.frame_index());
    // A picture of one cell is an icon, in which a small item belongs in the middle.
    if object.kind.is(SMALL) && brush.visible() == object.cell().area() {
        let (x, y) = object.cell().middle();
        return brush.sprite(picture_of_item(object.kind), x.round(), y.round());
    }
    let beat = brush.clock as usize / 4;
    let sheet = match object.kind {
        Kind::FishBone | Kind::Arrow => {
            return brush.sprite(dart(object, holder, settings), x, y + 1);
        }
        Kind::Lash => return brush.sprite(facing(object, WHIP.frame(1)), x, y + 1),
        Kind::Backswing => {
            return brush.sprite(facing(object, WHIP), x + object.facing.pick(-2, 2), y - 3);
        }
        Kind::Bones => return brush.sprite(BONES, x, y + 4),
        Kind::Damsel => return draw_damsel(brush, object),
        kind if kind.is(Kinds::ITEMS) => return draw_item(brush, object),
        kind if kind.is(Kinds::HUMANOIDS) => return draw_humanoid(brush, object),
        Kind::Snake => SNAKE.frame([0, 1, 0, 2][frame % 4]),
        Kind::Piranha => PIRANHA.frame(beat),
        Kind::DeadFish => DEAD_FISH.frame(beat),
        Kind::Mantrap => MANTRAP.frame(match object.state {
            State::Eating if frame < 5 => 2,
            State::Eating | State::Sleepy => 3 * (beat % 2),
            State::Stunned => 4,
            _ => 1 - beat / 2 % 2,
        }),
        Kind::MagmaMan => MAGMA_MAN.frame(match object.pose() {
            Pose::Dead => 4,
            Pose::Run => 2 + frame / 3,
            _ => frame / 2,
        }),
        _ if object.state == State::Forming => MAGMA_MAN.frame(4),
        _ => MAGMA.frame(beat),
    };
    let fade = if object.state == State::Dead { frame as i32 / 4 } else { 0 };
    brush.sprite(Sprite { fade, ..facing(object, sheet) }, x, y);
    if object.state == State::Stunned {
        draw_stars(brush, x, y - 4);
    }
}

/// It stands on the bottom of its body.
fn draw_item(brush: &mut Brush, item: &Object) {
    let (x, y) = pixel_of(item);
    let pace = if item.alarm.is_running() { 2 } else { 8 };
    let is_lit = item.state == State::Lit;
    let sheet =
        picture_of_item(item.kind).frame(usize::from(is_lit) * (brush.clock as usize / pace));
    let [.., bottom] = item.body;
    brush.sprite(sheet, x, y + i32::from(bottom) + 1 - (sheet.height + 1) / 2);
    if is_lit {
        brush.stamp(SPARK.frame(brush.clock as usize / 2), x + 1, y - 7);
    }
}

/// The game turns an Arrow by its angle. We turn a Fish Bone the way it really flies.
fn dart(dart: &Object, holder: Facing, settings: &Settings) -> Sprite {
    let (across, down) = match dart.kind {
        Kind::FishBone if settings.bone_unturned => (Real(1.0), Real::ZERO),
        _ if dart.is_held => (holder.by(1.0), Real::ZERO),
        Kind::FishBone if dart.vx.abs() > 0.5 || dart.vy.abs() > 2.0 => (dart.vx, dart.vy),
        Kind::FishBone => (dart.vx, Real::ZERO),
        _ => dart.angle.step(),
    };
    let (run, rise, sheet) = (across.abs(), down.abs(), picture_of_item(dart.kind));
    let level = Sprite { facing: Facing::left_if(across < 0.0), ..sheet.into() };
    if rise == 0.0 {
        level
    } else if rise < run * 0.65 {
        Sprite { slant: (down / run).0, ..level }
    } else if run < rise * 0.65 {
        Sprite { slant: (run / rise).0, is_transposed: true, is_upside_down: down < 0.0, ..level }
    } else {
        Sprite { sheet: sheet.frame(1), is_upside_down: down > 0.0, ..level }
    }
}

fn draw_damsel(brush: &mut Brush, damsel: &Object) {
    let ((x, y), frame) = (pixel_of(damsel), damsel.frame_index());
    let sprite = |number| facing(damsel, DAMSEL.frame(number));
    match damsel.state {
        _ if damsel.is_held => draw_carried(brush, damsel, DAMSEL),
        State::Thrown | State::Dead => draw_limp(brush, damsel, DAMSEL.frame(4), damsel.hp > 0),
        State::Exit => {
            brush.sprite(Sprite { fade: frame as i32 / 5, ..sprite(1 + frame / 2 % 2) }, x, y)
        }
        State::Run => brush.sprite(sprite(1 + frame / 2), x, y),
        State::Yell => brush.sprite(sprite(3), x, y - (frame as i32 / 2 % 2)),
        _ => brush.sprite(sprite(0), x, y),
    }
}

fn draw_humanoid(brush: &mut Brush, monster: &Object) {
    let sheet = match monster.kind {
        Kind::Caveman => CAVEMAN,
        Kind::Hawkman => HAWKMAN,
        Kind::Yeti => YETI,
        _ => VAMPIRE,
    };
    let stride = monster.frame_index() * 2 / monster.shape.frames.len();
    let sheet = match monster.state {
        _ if monster.is_held => return draw_carried(brush, monster, sheet.frame(HURT)),
        State::Stunned | State::Dead => {
            return draw_limp(brush, monster, sheet.frame(HURT), monster.hp > 0);
        }
        State::Fly => BAT.frame(stride),
        State::Hang => BAT.frame(2),
        State::Throw => sheet.frame(THROWING),
        _ if matches!(monster.pose(), Pose::Run | Pose::Leap) => sheet.frame(1 + stride),
        _ => sheet,
    };
    let (x, y) = pixel_of(monster);
    brush.sprite(facing(monster, sheet), x, y);
    if monster.is_invincible {
        // The game's only invincible monster has come out of the ice.
        let drip = brush.clock as i32 / 2;
        for (across, start) in [(-8, 0), (7, 5), (-5, 11), (5, 14)] {
            let y = y - 9 + (start + drip) % 16;
            brush.fill(Area::new(x + across, y, x + across, y + 1), b'i');
        }
    }
}
