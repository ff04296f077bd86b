//! Glances: unseen boxes that some monsters send ahead to find the player.

use crate::games::spelunky::prelude::*;

const WAIT: u8 = 5;
const SPEED: i32 = 10;

#[derive(Clone, Copy)]
pub struct Glance {
    pub area: Area,
    facing: Facing,
}

pub fn look(game: &mut Tick, monster: &mut Object) {
    if monster.glance_wait > 0 {
        monster.glance_wait -= 1;
    } else {
        monster.glance_wait = WAIT;
        let area = Area::at(monster.x, monster.y, [0, 0, 15, 15]);
        game.glances.push(Glance { area, facing: monster.facing });
    }
}

/// One that would fall asleep ends instead, so that they do not pile up in a wide room.
pub fn travel(game: &mut Tick) {
    game.count_work(game.glances.len() as u32);
    game.glances.retain_mut(|glance| {
        glance.area = glance.area.shifted(glance.facing.pick(-SPEED, SPEED), 0);
        game.tiles.awake.reaches(glance.area)
    });
}

pub fn stop_at_blocks(game: &mut Tick) {
    game.glances.retain(|glance| !game.tiles.reaches_block(glance.area));
}

pub fn find_player(game: &mut Tick) {
    let Some(seen) = game.player.frame_box() else { return };
    if !game.glances.iter().any(|glance| glance.area.meets(seen)) {
        return;
    }
    // QUIRK(one_glance_alerts_every_caveman): a glance does not know who sent it, so all near
    // the player that heed glances charge, even those that face away. No recording has two.
    let player = game.player.envelope();
    for slot in game.objects.slots() {
        let monster = &mut game.objects[slot];
        let can_charge = monster.spec().heeds_glances
            && monster.is_active()
            && !monster.is_limp()
            && monster.state != State::Charge;
        if !can_charge {
            continue;
        }
        let (gap, sight) = (monster.envelope().gap_to(player), game.numbers.whole(monster, Sight));
        if gap < sight {
            monster.state = State::Charge;
            game.log.tell(monster, Change::Alerted { distance: gap.round(), sight });
            game.play(Sound::Alert);
        }
    }
}
