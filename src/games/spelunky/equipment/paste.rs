//! Paste, which makes the player's bombs stick to what they meet.

use super::EQUIPMENT;
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "paste",
    label: "Paste",
    palette: Some((Group::Equipment, 10)),
    letter: Some('u'),
    body: [-6, -2, 5, 5],
    shapes: &[Shape::new(Pose::Only, &[[-6, -6, 5, 5]])],
    art: ART,
    ..EQUIPMENT
};

/// For a lit one, at the end of its free move.
pub fn cling(game: &mut Tick, bomb: &mut Object, contacts: Contacts) {
    if contacts.any() {
        if bomb.vx != 0.0 || bomb.vy < 0.0 {
            game.log.tell(bomb, Feat::StuckToBlock);
        }
        bomb.stop();
        bomb.y += i32::from(contacts.floor);
    }
}

/// In place of a strike.
pub fn find_host(game: &mut Tick, bomb: &mut Object) {
    let area = bomb.striking_area();
    let damsel = || game.first_reached(Kind::Damsel.into(), area, bomb.id);
    if bomb.host.is_none()
        && let Some(slot) = game.nearest_if_reached(MONSTERS, area, bomb).or_else(damsel)
    {
        let host = &game.objects[slot];
        (bomb.host, bomb.anchor) = (Some(host.id), (host.x - bomb.x, host.y - bomb.y));
        game.log.tell(bomb, Feat::StuckTo(host.kind));
    }
}

pub fn follow_hosts(game: &mut Tick) {
    for place in 0..game.objects.of_kind(Kind::Bomb).len() {
        let slot = game.objects.of_kind(Kind::Bomb)[place];
        let Some(id) = game.objects[slot].host else { continue };
        game.with(slot, |game, bomb| match game.objects.find(id).map(|host| &game.objects[host]) {
            Some(host) if host.is_active() => {
                (bomb.x, bomb.y) = (host.x - bomb.anchor.0, host.y - bomb.anchor.1)
            }
            _ => bomb.host = None,
        });
    }
}

const ART: Sheet = sheet!(
    "
......hh...
.....hh....
..gggnggg..
.gggggggggg
.egGgeeegGe
.eeGeeeeeGe
.wwwwwwwwww
.wwGGGGGGww
.wwwwwwwwww
.eeeeeeeeee
..EEEEEEEE.
"
);
