//! "Show its rules": the elements that the language can state exactly, and why it cannot state
//! the others. `tests/zzt/as_rules.rs` holds each text equal to its element.

use crate::games::zzt::id::Id;
use crate::ruleset::AsRules;

const BOMB: &str = r#"# ZZT's Bomb. P1 is its fuse, and its cycle gives it a turn in every sixth tick.
# A Star just outside a blast also changes colour in ZZT, which these rules leave out.
group destructible player gem bullet star lion tiger bear ruffian head segment
change bomb
  # A touch that does not light it is left to ZZT, which pushes it.
  on touch when p1 is 0 and stat is 1, set p1 to bomb-fuse,
    say "Bomb activated!", sound 23, stop
end
change bomb instead
  when p1 is 0, stop
  add -1 to p1
  when p1 at-least 2, sound 24, stop
  when p1 is 1, sound 25,
    send bombed to each thing in oval bomb-reach,
    hurt each destructible in oval bomb-reach bomb-damage,
    turn each empty or breakable in oval bomb-reach into breakable color any 9 to 15,
    stop
  vanish, turn each breakable in oval bomb-reach into empty
end
"#;

const AMMO: &str = r#"# ZZT's Ammo. It explains itself only the first time.
counter ammo-hint
change ammo instead
  on touch, add 5 to ammo, become empty, sound 9,
    say "Ammunition - 5 shots per container." if ammo-hint is 0, set ammo-hint to 1
end
"#;

const GEM: &str = r#"# ZZT's Gem. It explains itself only the first time.
counter gem-hint
change gem instead
  on touch, add 1 to gems, add 1 to health, add 10 to score, become empty, sound 10,
    say "Gems give you Health!" if gem-hint is 0, set gem-hint to 1
end
"#;

const TORCH: &str = r#"# Picking up ZZT's Torch, which explains itself only the first time. Lighting one is the player's rule.
counter torch-hint
change torch instead
  on touch, add 1 to torches, become empty, sound 11,
    say "Torch - used for lighting in the underground." if torch-hint is 0, set torch-hint to 1
end
"#;

const FOREST: &str = r#"# ZZT's Forest. It explains itself only the first time.
counter forest-hint
change forest instead
  on touch, become empty, sound 17,
    say "A path is cleared through the forest." if forest-hint is 0, set forest-hint to 1
end
"#;

const SEGMENT: &str = r#"# ZZT's Centipede Segment. Its Head moves it. After two turns without a leader, it is a Head.
change segment instead
  when leader at-most -2, become head color my color, stop
  when leader is -1, set leader to -2
end
"#;

pub fn of(id: Id) -> AsRules {
    let rules = match id {
        Id::BOMB => BOMB,
        Id::AMMO => AMMO,
        Id::GEM => GEM,
        Id::TORCH => TORCH,
        Id::FOREST => FOREST,
        Id::SEGMENT => SEGMENT,
        _ => return AsRules::Reason(reason(id).into()),
    };
    AsRules::Rules(rules.into())
}

fn reason(id: Id) -> &'static str {
    match id {
        Id::LION | Id::SHARK | Id::TIGER | Id::RUFFIAN | Id::BEAR | Id::STAR | Id::SPINNING_GUN => {
            "It steers or aims by comparing its row and column with the player's, which written rules cannot do."
        }
        Id::HEAD => {
            "It leads a chain of Segments in one turn, and written rules move one thing at a time."
        }
        Id::BOULDER | Id::SLIDER_NS | Id::SLIDER_EW | Id::PUSHER => {
            "Its rule is to push a whole row, and written rules push nothing."
        }
        Id::CLOCKWISE | Id::COUNTER => {
            "It turns eight cells as one body, and written rules move one thing at a time."
        }
        Id::TRANSPORTER | Id::BLINK_WALL | Id::HORIZONTAL_RAY | Id::VERTICAL_RAY => {
            "It works along a line and shoves what is in the way, and written rules push nothing."
        }
        Id::BULLET | Id::RICOCHET => {
            "A Bullet flies over Water, and written rules move things only onto what is walkable."
        }
        Id::SLIME => {
            "A new Slime can act in the tick that made it, and what written rules make must wait."
        }
        Id::DUPLICATOR => {
            "It copies whatever is beside it, and written rules make only what they name."
        }
        Id::OBJECT | Id::SCROLL => "Its rules are its own program, in ZZT-OOP.",
        Id::ENERGIZER => {
            "Its touch sends a message to every Object, and a written event cannot send."
        }
        Id::KEY | Id::DOOR => "Written rules cannot give the player a key, or take one away.",
        Id::WATER | Id::FAKE | Id::INVISIBLE => {
            "Its message is shown for less time than written rules can ask for."
        }
        Id::PASSAGE | Id::EDGE => "It leads to another board, which written rules cannot do.",
        Id::PLAYER | Id::MONITOR | Id::MESSAGE_TIMER => {
            "It runs the game itself: the keys, the pause and the message."
        }
        Id::LINE => "It does nothing, and only its picture follows its neighbours.",
        _ => "It has no rules: it does nothing by itself, and nothing when it is touched.",
    }
}
