//! The items, and the HUD's figures.

use super::Sheet;

/// Level, and rising at 45 degrees.
pub const FISH_BONE: Sheet = Sheet::of(
    "
............ .......wwww.
............ ......wwkww.
............ ....w.wwww..
w..w.w..ww.. .....w.wwWW.
ww.w.w.wwkw. ..w...w.WW..
.wWwWwWwwwww ...w.W.w....
ww.w.w.wwW.. ....w...W...
w..W.W..WWW. .wwW.w......
............ ..ww..W.....
............ ...w........
............ ............
",
);

/// Level, and rising at 45 degrees.
pub const ARROW: Sheet = Sheet::of(
    "
............ ............
............ ......eeew..
............ .......eee..
............ .......hee..
rrr.....ee.. ......h..e..
.hhhhhhhewww .....h......
rrr.....ee.. ....h.......
............ .rrh........
............ ..rr........
............ ...r........
............ ............
",
);

pub const ROCK: Sheet = Sheet::of(
    "
..eee...
.ewweee.
eeweeeeE
eeeeeeEE
eeeEeeEE
.EEEEEE.
",
);

pub const JAR: Sheet = Sheet::of(
    "
..hhhhhh..
...nNNn...
...hnnn...
..hhnnnn..
.hwhnnnnN.
.tttTtTTT.
.hyhnynyN.
.tttTtTTT.
.hhnnnnNN.
..nnnnNN..
...NNNN...
",
);

pub const SKULL: Sheet = Sheet::of(
    "
.wwwwww.
wwwwwwwW
wkkwwkkW
wkkwwkkW
wwwkkwWW
.wwwwww.
.wEwEwW.
",
);

pub const BONES: Sheet = Sheet::of(
    "
.w.........w.
ww.........ww
..ww.....ww..
....ww.ww....
......w......
....ww.WW....
wwww.....WWWW
.w.........W.
",
);

pub const CAPE: Sheet = Sheet::of(
    "
..rr....rr..
..Rrr..rrR..
...PPyyPP...
..PpPrrPpP..
..PpPrrPpP..
.PpPrrrrPpP.
.PpPrRRrPpP.
PpPrRRRRrPpP
PpPrRRRRrPpP
P.PR.RR.RP.P
",
);

/// Cold, and flashing.
pub const BOMB: Sheet = Sheet::of(
    "
....hh.. ....hh..
...ee... ...ee...
..EEEE.. ..rrrr..
.EwwEEE. .rwwrrr.
EEwEEEEB rrwrrrrR
EEEEEEEB rrrrrrrR
EEEEEEBB rrrrrrRR
.EEEBBB. .rrrRRR.
..BBBB.. ..RRRR..
",
);

/// Of a fuse, and for the stars over a dazed head.
pub const SPARK: Sheet = Sheet::of(
    "
.y. o.o
ywy .y.
.y. o.o
",
);

pub const HEART: Sheet = Sheet::of(
    "
.rr...rr.
rwrr.rrrr
rwrrrrrrr
rrrrrrrrR
.rrrrrrR.
..rrrrR..
...rRR...
....R....
",
);

pub const DIGITS: Sheet = Sheet::of(
    "
.www. ..ww. .www. wwww. ww.ww wwwww .www. wwwww .www. .www.
ww.ww .www. ww.ww ...ww ww.ww ww... ww... ...ww ww.ww ww.ww
ww.ww ..ww. ...ww ...ww ww.ww wwww. wwww. ...ww ww.ww ww.ww
ww.ww ..ww. ..ww. .www. wwwww ...ww ww.ww ..ww. .www. ww.ww
ww.ww ..ww. .ww.. ...ww ...ww ...ww ww.ww ..ww. ww.ww .wwww
ww.ww ..ww. ww... ...ww ...ww ww.ww ww.ww .ww.. ww.ww ...ww
.www. .wwww wwwww wwww. ...ww .www. .www. .ww.. .www. .www.
",
);
