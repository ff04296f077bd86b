//! Blocks, ladders and doors.

use super::{Sheet, sheet};

/// Three kinds of earth, ice and masonry. The digits are shades, which a style colours.
pub const BLOCKS: Sheet = sheet!(
    "
1111111111111111 1111111111111111 1111111111111111 2222222222222220 3222222222222220
1111111111111111 1111112111111111 1111111111111111 2111111111111110 2111111111111110
1111111111121111 1111111111111111 1111111111111111 2111113211111110 2111000001011110
1113331111111111 1111111111111111 1111111111113211 2111132111111110 2111011101011110
1132222111111111 1100111111321111 1113211111110011 2111321111111110 2111010001011110
1122220111111001 1111111113220111 1110011121111111 2113211111111110 2111011111011110
1110001111111111 1111111111001111 1111111111111111 2132111111111110 2111111111111110
1111111111111111 1111111111111111 1111111111111111 2121111111111110 0000000000000000
1111111111111111 1111111111111111 1111111111111111 2111111111112110 2222222032222222
1111111111132111 1113211111111101 1112111133311111 2111111111121110 1111111021111111
0111111111322011 1110011111111111 1111111322221111 2111111111211110 1111111021111111
1111111111100111 1111111111111111 1111111222201111 2111111112111110 1101111021111111
1111321111111111 1111111111112111 1111111100011111 2111111121111110 1111111021121111
1111001111111111 1111111001111111 1001111111111111 2111111111111110 1111111021111111
1111111121111111 1111111111111111 1111111111111121 2111111111111110 1111111021111111
1111111111111111 1111111111111111 1111111111111111 0000000000000000 0000000000000000
"
);

/// What lies on an open top, from two pixels above it: dust, moss, snow and gilt.
pub const CRUSTS: Sheet = sheet!(
    "
................ ..g.......g..... ................ ................
................ g.g...g...gg..g. ..wwww.....www.. ................
hhhhhhhhhhhhhhhh gggggggggggggggg wwwwwwwwwwwwwwww yyyyyyyyyyyyyyyy
hnhhhnnhhhhnhhnn ggGgggggGggggGgg wwwiwwwwwiwwwwww hhhhhhhhhhhhhhhh
nnnnn.nnnnnnnnn. GGGGgGGGGGgGGGGG iwi.iwwii.iwwi.i NNNNNNNNNNNNNNNN
.n.d...nn.d..n.. G.GGGG.G.GGG.GG. .i...ii....ii... ................
................ ...G......G..... ................ ................
"
);

/// What now and then hangs under a block: a root, a vine, icicles and a chain.
pub const HANGINGS: Sheet = sheet!(
    "
.NNNNn..Nn. ..G....G... .IiiI..Ii.. ....E......
..NNn...N.. ..Gg...G... ..iI...Ii.. ...E.E.....
..Nn....... .gG...gG... ..iI....i.. ....E......
...N....... ..G....G... ..i........ ...E.E.....
...N....... ..Gg....... ..i........ ....E......
........... ..G........ ........... ...........
........... .gG........ ........... ...........
........... ..G........ ........... ...........
"
);

/// Plain, and with a top.
pub const LADDER: Sheet = sheet!(
    "
..hN........hN.. hhhhhhhhhhhhhhhh
..hnhhhhhhhhnN.. nnEnnnnnnnnnnEnn
..hNNNNNNNNNhN.. NNNNNNNNNNNNNNNN
..hN........hN.. ..hN........hN..
..hN........hN.. ..hN........hN..
..hnhhhhhhhhnN.. ..hnhhhhhhhhnN..
..hNNNNNNNNNhN.. ..hNNNNNNNNNhN..
..hN........hN.. ..hN........hN..
..hN........hN.. ..hN........hN..
..hnhhhhhhhhnN.. ..hnhhhhhhhhnN..
..hNNNNNNNNNhN.. ..hNNNNNNNNNhN..
..hN........hN.. ..hN........hN..
..hN........hN.. ..hN........hN..
..hnhhhhhhhhnN.. ..hnhhhhhhhhnN..
..hNNNNNNNNNhN.. ..hNNNNNNNNNhN..
..hN........hN.. ..hN........hN..
"
);

/// The entrance, boarded up, and the exit, with light on its stairs.
pub const DOORS: Sheet = sheet!(
    "
....eeeEeeee.... ....eeeEeeee....
..eeEeeEeeEeee.. ..eeEeeEeeEeee..
.eeeEEEEEEEEeeE. .eeeEEEEEEEEeeE.
.EEEkkkkkkkkEEE. .EEEkkkkkkkkEEE.
eeEkkkkkkkkkkeeE eeEkkkkyykkkkeeE
eeEnnnnnnnnnneeE eeEkkkkyykkkkeeE
EEENENNNNNNENEEE EEEkkyyyyyykkEEE
eeEkkkkkkkkkkeeE eeEkkkyyyykkkeeE
eeEkkkkkkkkkkeeE eeEkkkkyykkkkeeE
EEEnnnnnnnnnnEEE EEEkkkkkkkkkkEEE
eeENENNNNNNENeeE eeEkkkddddkkkeeE
eeEkkkkkkkkkkeeE eeEkkNNNNNNkkeeE
EEEkkkkkkkkkkEEE EEEkkddddddkkEEE
eeEnnnnnnnnnneeE eeEknnnnnnnnkeeE
eeENENNNNNNENeeE eeEkNNNNNNNNkeeE
EEEkkkkkkkkkkEEE EEEhhhhhhhhhhEEE
"
);
