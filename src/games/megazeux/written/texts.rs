//! "Show its rules": the built-in elements as written rules, where those can state them exactly.

use std::fmt::Write;

use crate::games::megazeux::elements::{energizer, fire};
use crate::games::megazeux::prelude::*;
use crate::games::megazeux::settings::{Chances, FireRules};
use crate::ruleset::AsRules;

/// Half-speed things begin their turn with it.
const RESTS: &str = "when odd-cycle, stop";

pub fn as_rules(world: &MegaZeux, id: Id) -> AsRules {
    match (id, rules_of(world, id)) {
        (Id::FIRE, _) => AsRules::Rules(fire_rules(world)),
        (Id::WHIRLPOOL_1 | Id::WHIRLPOOL_2 | Id::WHIRLPOOL_3 | Id::WHIRLPOOL_4, _) => {
            let frame = |frame: u8| {
                let next = format!("{RESTS}\nbecome whirlpool-{} color my color", frame % 4 + 1);
                block(&format!("whirlpool-{frame}"), &next)
            };
            AsRules::Rules((1..=4).map(frame).collect())
        }
        (_, Some(rules)) => AsRules::Rules(block(&world.name_of(id), &rules)),
        (_, None) => AsRules::Reason(match obstacle(id) {
            Some(obstacle) => format!("Written rules cannot state the {id} exactly: {obstacle}."),
            None => format!(
                "The {id} has no rule of its own: other elements act on it. \
                 Write \"change {}\" to give it one.",
                world.name_of(id)
            ),
        }),
    }
}

fn block(name: &str, rules: &str) -> String {
    let lines: String = rules.lines().map(|line| format!("  {line}\n")).collect();
    format!("change {name} instead\n{lines}end\n")
}

fn rules_of(world: &MegaZeux, id: Id) -> Option<String> {
    let damage = world.look.damage(id);
    let hurts = format!("hurt player {damage}, sound 21, say \"Ouch!\"");
    let next_frame = |count: u8| format!("add 1 to frame, set frame 0 if frame is {count}");
    let explodes = |size: u8| format!("become explosion color my color stage 0 size {size}");
    Some(match id {
        Id::ICE => format!(
            "# The game itself slides a player who stands on it.\n\
             when frame is 0, set frame 1 if chance 1 in 256\n\
             otherwise {}",
            next_frame(4)
        ),
        Id::LAVA => format!(
            "{RESTS}\n\
             when not chance 20 in 256, {}\n\
             on stand when firewalker is 0, hurt player {damage}, sound 22, say \"Augh!\"",
            next_frame(3)
        ),
        Id::GOOP => "on touch, sound 48, say \"There is goop in your way!\"".into(),
        Id::FOREST => "on touch, sound 13\n\
             on touch when forest-to-floor, become floor color my color\n\
             otherwise vanish"
            .into(),
        Id::INVISIBLE_WALL => "on touch, become normal color my color, sound 12,\n  \
             say \"Oof! You ran into an invisible wall.\""
            .into(),
        Id::SPIKE | Id::CUSTOM_HURT => format!("on touch, {hurts}"),
        Id::GEM => "on touch, sound 0, add 1 to gems, add 1 to score, vanish".into(),
        Id::MAGIC_GEM => {
            "on touch, sound 1, add 1 to gems, add 1 to score, add 1 to health, vanish".into()
        }
        Id::HEALTH => "on touch, sound 2, add amount to health, vanish".into(),
        Id::AMMO => "on touch, sound 3, add amount to ammo, vanish".into(),
        Id::COIN => "on touch, sound 4, add 1 to coins, add 1 to score, vanish".into(),
        Id::LIFE => format!(
            "{RESTS}\n{}\n\
             on touch, sound 5, add 1 to lives, say \"You find a free life!\", vanish",
            next_frame(4)
        ),
        Id::ENERGIZER => format!(
            "{}\non touch, sound 16, say \"Energize!\", set invincible {}, vanish",
            next_frame(8),
            energizer::INVINCIBLE_TICKS
        ),
        Id::BOMB if world.board.settings.collect_bombs => {
            "on touch when strength is low, sound 6, add 1 to low-bombs, vanish\n\
             otherwise sound 7, add 1 to high-bombs, vanish"
                .into()
        }
        Id::LIT_BOMB => format!(
            "{RESTS}\n\
             when not fuse is 6 or 7 or 14 or 15, add 1 to fuse\n\
             otherwise when strength is high, {}, sound 36\n\
             otherwise {}, sound 36",
            explodes(4),
            explodes(2)
        ),
        Id::OPEN_GATE => "when timer is 0, become gate color my color, sound 25\n\
             otherwise add -1 to timer"
            .into(),
        Id::LAZER => format!(
            "when lifetime is 1, vanish, stop\n\
             {RESTS}\n\
             add -1 to lifetime, add 1 to frame\n\
             on touch, {hurts}"
        ),
        Id::MISSILE => format!(
            "when direction at-most 3 and not some walkable or player ahead, face right\n\
             when direction at-most 3 and not some walkable or player ahead, face behind\n\
             when direction at-most 3 and some walkable ahead, move ahead\n\
             otherwise {}, sound 36\n\
             on touch, {hurts}",
            explodes(3)
        ),
        Id::SHOOTING_FIRE => format!(
            "# The game itself hurts a player who walks into it.\n\
             add 1 to frame\n\
             when direction at-most 3 and some walkable ahead, move ahead\n\
             otherwise when direction at-most 3 and some player ahead,\n  {hurts}, vanish\n\
             otherwise when beneath is stairs or cave or whirlpool-1 or whirlpool-2 \
             or whirlpool-3 or whirlpool-4, vanish\n\
             otherwise become fire color my color stage 0"
        ),
        _ => return None,
    })
}

/// What the language lacks for an element that has a rule.
fn obstacle(id: Id) -> Option<&'static str> {
    Some(match id {
        Id::PLAYER => "the game walks, shoots and dies for it",
        Id::SLIME | Id::EXPLOSION | Id::LAZER_GUN => {
            "it lays new things over floors that stay beneath, and \"turn\" replaces a floor"
        }
        Id::RUNNER | Id::PUSHER | Id::DOOR | Id::OPEN_DOOR | Id::TRANSPORT => PUSHES,
        Id::NORTH_MOVING_WALL | Id::SOUTH_MOVING_WALL => PUSHES,
        Id::EAST_MOVING_WALL | Id::WEST_MOVING_WALL => PUSHES,
        Id::CLOCKWISE_ROTATOR | Id::COUNTER_CLOCKWISE_ROTATOR => {
            "it moves up to eight things as one, and a rule moves one"
        }
        Id::BULLET | Id::RICOCHET | Id::RICOCHET_PANEL => {
            "a Bullet passes any number of Ricochets in one tick, and rules have no loops"
        }
        Id::MINE | Id::BOMB => {
            "what a touch makes of it acts in that same tick, and what a rule makes never does"
        }
        Id::KEY | Id::LOCK | Id::GATE => "no rule can give or spend a key of one colour",
        Id::CHEST | Id::POUCH => "its message holds numbers, and \"say\" takes only words",
        Id::POTION | Id::RING => "Blast and Avalanche lay things over floors that stay beneath",
        Id::SIGN | Id::SCROLL => "no rule can open a window",
        Id::SENSOR => "only the player can stand on it, and a thing is walkable for all or none",
        Id::ROBOT | Id::PUSHABLE_ROBOT => "its rules are a Robotic program",
        _ if id.when_stood_on().is_some() => "it makes the player walk, push and pick up",
        _ if id.is(Active) => {
            "it seeks the player by a roll between the two axes, and \"face it\" takes the longer"
        }
        _ => return None,
    })
}

const PUSHES: &str = "it pushes whole rows, and a rule moves one thing";

fn fire_rules(world: &MegaZeux) -> String {
    let rules = world.settings.fire.rules;
    let chances @ Chances { pause, spread, burn_out } = world.settings.fire.chances();
    let damage = world.fire_damage();
    let (is_dos, is_documented) = (rules == FireRules::Dos, rules == FireRules::Documented);

    let mut text = format!(
        "# It flickers, and water puts it out.\n\
         when not chance {pause} in 256, add 1 to stage, set stage 0 if stage is 6\n\
         when beneath is quencher, turn beneath into still-water if beneath is ice, vanish, stop\n\
         # Most turns end here. In the others it may go out.\n"
    );
    let mut line = |line: std::fmt::Arguments| writeln!(text, "{line}").expect("it is a string");
    if burn_out == spread {
        line(format_args!("when not chance {spread} in 256, stop"));
        line(format_args!("when not fire-burns-forever, become floor color 8"));
    } else {
        line(format_args!("roll 256\nwhen rolled at-least {}, stop", spread.max(burn_out)));
        let burns_out = match fire::burns_out_on(chances) {
            rolls if rolls.start > 0 => format!("is {}", rolls.start),
            rolls => format!("at-most {}", i32::from(rolls.end) - 1),
        };
        line(format_args!(
            "when rolled {burns_out} and not fire-burns-forever, become floor color 8"
        ));
        if burn_out > spread {
            line(format_args!("when rolled at-least {spread}, stop"));
        }
    }

    // The order of the sides shows only if a hurt moves the player, or if there are several.
    let players = world.board.ids().filter(|&id| id == Id::PLAYER).count();
    let is_ordered = !is_documented && (world.board.settings.restart_if_hurt || players > 1);
    let (brown, trees) = match is_dos {
        true => ("color brown but spared or space or fakes", "tree but color brown"),
        false => ("color brown but spared", "tree"),
    };
    let fuels = [("space", "space"), ("fakes", "fakes"), ("brown", brown), ("trees", trees)];
    line(format_args!("# It spreads to what the switches allow."));
    for sides in if is_ordered { &["west", "east", "south", "north"][..] } else { &["sides"] } {
        for (fuel, kind) in fuels {
            line(format_args!("when fire-burns-{fuel}, turn each {kind} in {sides} into fire"));
        }
        if !is_documented {
            line(format_args!(
                "when some player in {sides} and firewalker is 0, \
                 hurt player {damage}, sound 21, say \"Ouch!\""
            ));
        }
    }
    line(format_args!("# It burns a player who stands in it."));
    let cry = if is_documented { "Ough!" } else { "Ouch!" };
    line(format_args!(
        "on stand when firewalker is 0, hurt player {damage}, sound 43, say \"{cry}\""
    ));

    format!(
        "group quencher still-water north-water south-water east-water west-water lava ice\n\
         group fakes fake carpet floor tiles custom-floor web thick-web\n\
         group spared player robot pushable-robot scroll sign sensor{}\n{}",
        if is_dos { " unused-121" } else { "" },
        block("fire", &text)
    )
}
