//! The idol and the crystal skull, which are worth money only at the exit.

use crate::games::spelunky::items::item::HEAVY;
use crate::games::spelunky::prelude::*;

pub const IDOLS: Kinds = enum_set!(Kind::Idol | Kind::CrystalSkull);

const IDOL: Spec = Spec {
    grip: Grip { standing: 0, crouching: 2 },
    shapes: &[Shape::new(Pose::Only, &[[-6, -11, 5, 3]])],
    ..HEAVY
};

pub static SPEC: Spec = Spec {
    name: "idol",
    label: "Idol",
    aliases: &["gold-idol"],
    palette: Some((Group::Treasure, 12)),
    letter: Some('#'),
    numbers: &[Worth.is(5000.0)],
    art: ART,
    ..IDOL
};

pub static CRYSTAL_SKULL: Spec = Spec {
    name: "crystal-skull",
    label: "Crystal Skull",
    palette: Some((Group::Treasure, 13)),
    letter: Some('O'),
    numbers: &[Worth.is(15000.0)],
    art: ART.frame(1),
    ..IDOL
};

const ART: Sheet = sheet!(
    "
.y.y.yy.y.y. ............
.yyyyyyyyyy. ...wwwwww...
.ywyyyyyywy. .wwiiiiiiww.
oyoooyyoooyo wwiiiiiiiiww
oyrkyyyykryo wiiiiiiiiiiw
oyyyyooyyyyo iiBBiiiiBBii
.yyyooooyyy. iBBbBiiBbBBi
.ykkkkkkkky. iiBBiiiiBBii
.ywkwkkwkwy. IiiiiBBiiiiI
.oyyyyyyyyo. .IIiiiiiiII.
...oooooo... ..iBiBBiBi..
..yyyyyyyy.. ..wiwiiwiw..
.oooooooooo. ..IIIIIIII..
"
);
