//! The Gem, and the Magic Gem, which also heals.

use crate::games::megazeux::prelude::*;

pub const GEM: Definition = Definition {
    glyph: Glyph::Fixed(4),
    traits: &[Pushable],
    touch: Some(touch),
    shot: Fate::Destroyed,
    blasted: Fate::Destroyed,
    ..Definition::new("gem", "Gem", Shelf::Items)
};

pub const MAGIC_GEM: Definition = Definition {
    aliases: &["magicgem"],
    glyph: Glyph::Fixed(4),
    traits: &[Pushable],
    touch: Some(touch),
    shot: Fate::Destroyed,
    blasted: Fate::Destroyed,
    ..Definition::new("magic-gem", "Magic Gem", Shelf::Items)
};

fn touch(game: &mut Tick, _: Place, gem: Layer) -> Touched {
    let is_magic = gem.id == Id::MAGIC_GEM;
    game.play(if is_magic { Sound::MagicGem } else { Sound::Gem });
    gain(&mut game.player.gems, 1);
    gain(&mut game.player.score, 1);
    if is_magic {
        player::heal(game, 1);
    }
    Touched::Collect
}
