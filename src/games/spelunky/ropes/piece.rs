//! What hangs once a rope has unrolled: a hook, and pieces that are climbed as a ladder is.

use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "rope-piece",
    label: "Rope Piece",
    palette: Some((Group::Shots, 2)),
    never_sleeps: true,
    counts_as: Some(Tile::Ladder),
    place_in_cell: (0, 4),
    shapes: &[Shape::new(Pose::Only, &[[6, -4, 9, 3]])],
    turn: Some(turn),
    layer: Layer::Scenery,
    art: ART,
    draw: |brush, piece| brush.stamp(ART, piece.x.round() + 6, piece.y.round() - 4),
    ..Spec::INERT
};

pub static HOOK: Spec = Spec {
    name: "hook",
    label: "Hook",
    palette: Some((Group::Shots, 3)),
    never_sleeps: true,
    shapes: &[Shape::new(Pose::Only, &[[-4, -4, 3, 3]])],
    layer: Layer::Scenery,
    art: HOOK_ART,
    radius: 5,
    ..Spec::INERT
};

fn turn(game: &mut Tick, piece: &mut Object) {
    if piece.state == State::Lit {
        game.log.tell(piece, Feat::BurntAway);
        game.destroy(piece);
        let (x, y) = piece.at(12, 4);
        if game.player.stance == Stance::Climbing && game.player.envelope().holds(x, y) {
            game.player.stance = Stance::Falling;
        }
    } else if piece.senses(game.tiles, Terrain::LAVA, 12, 0) {
        game.emit(piece.kind, Kind::Fire, piece.at(8, 0), 0.0, 0.0);
    }
}

/// Whether one holds a figure's position.
pub fn holds(tiles: &Tiles, figure: &Figure) -> bool {
    tiles.any_piece(Terrain::LADDER, figure.area(0), &mut |piece| {
        piece.area.holds(figure.x, figure.y)
    })
}

const ART: Sheet = sheet!(
    "
khhk
khnk
knhk
khhk
khhk
khnk
knhk
khhk
"
);

const HOOK_ART: Sheet = sheet!(
    "
...ww...
w..ee..w
e..ee..e
.eeeeee.
...ee...
...hh...
...nn...
...hh...
"
);
