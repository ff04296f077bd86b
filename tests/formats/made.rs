//! Files of our own making, written byte by byte without the product's help.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

pub fn zip_after(header: &[u8], members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    file.write_all(header).unwrap();
    let mut zip = zip::ZipWriter::new(file);
    for (name, bytes) in members {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    zip_after(&[], members)
}

fn padded(text: &[u8], length: usize) -> Vec<u8> {
    let mut field = text.to_vec();
    field.resize(length, 0);
    field
}

/// A MegaZeux board. The cells are the first few, as ID, colour and param; the rest are Space.
#[derive(Clone, Default)]
pub struct MzxBoard {
    pub title: &'static str,
    pub size: [u16; 2],
    pub cells: Vec<[u8; 3]>,
    pub robot_glyphs: Vec<u8>,
    pub scrolls: Vec<&'static [u8]>,
    /// The first few glyphs, in yellow.
    pub overlay: &'static [u8],
}

impl MzxBoard {
    pub fn new(title: &'static str, size: [u16; 2], cells: &[[u8; 3]]) -> Self {
        Self { title, size, cells: cells.to_vec(), ..Self::default() }
    }

    fn plane(&self, first: &[u8], rest: u8) -> Vec<u8> {
        let mut bytes = self.size.map(u16::to_le_bytes).concat();
        bytes.extend(first.iter().flat_map(|&value| [128 + 1, value]));
        let left = usize::from(self.size[0]) * usize::from(self.size[1]) - first.len();
        bytes.extend([128 + 127, rest].repeat(left / 127));
        if !left.is_multiple_of(127) {
            bytes.extend([128 + (left % 127) as u8, rest]);
        }
        bytes
    }

    /// As 2.84 stores it. Fire burns space and no fakes, and the time limit is 300.
    pub fn legacy(&self) -> Vec<u8> {
        let mut bytes = vec![4, 0, 1];
        bytes.extend([self.plane(self.overlay, b' '), self.plane(&[], 14)].concat());
        for (part, blank) in [0, 7, 0].into_iter().enumerate() {
            bytes.extend(
                self.plane(&self.cells.iter().map(|cell| cell[part]).collect::<Vec<_>>(), blank),
            );
        }
        bytes.extend([0, 7, 0].map(|blank| self.plane(&[], blank)).concat());
        bytes.extend([0, 0]);
        bytes.extend([0, 0, 80, 25, 1, 1, 0, 1, 2, 1, 1, 0, 1, 1, 0, 255, 255, 255, 255, 0, 44, 1]);
        bytes.extend([0, 0, 1, self.robot_glyphs.len() as u8]);
        for &glyph in &self.robot_glyphs {
            let mut record = padded(&[2], 41);
            (record[19], record[38]) = (glyph, 1);
            bytes.extend([&record[..], &[0xff, 0]].concat());
        }
        bytes.push(self.scrolls.len() as u8);
        for text in &self.scrolls {
            bytes.extend([&[1, 0, 0, 0, text.len() as u8, 0, 1], *text].concat());
        }
        bytes.push(0);
        bytes
    }

    pub fn mzb(&self) -> Vec<u8> {
        [b"\xffM\x02\x54", &self.legacy()[..], &padded(self.title.as_bytes(), 25)].concat()
    }
}

/// A 2.84 world. `None` is a deleted board. Every glyph is a solid block, colour 1 is orange,
/// there are 3 lives, play starts on the last board, and a death leads to 1, 0 on the first.
pub fn mzx(boards: &[Option<MzxBoard>]) -> Vec<u8> {
    let mut bytes = [&padded(b"Made world", 26)[..], b"M\x02\x54", &[0xff; 3584]].concat();
    bytes.extend([[255; 128].as_slice(), &[0; 327 + 90]].concat());
    let last = boards.len() as u8 - 1;
    bytes
        .extend([0, last, 255, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 3, 0, 99, 0, 100, 0, 200, 0, 0, 0, 0]);
    bytes.extend([padded(&[0, 0, 0, 63, 32, 0], 48), vec![255; 4]].concat());
    bytes.push(boards.len() as u8);
    for board in boards {
        bytes.extend(padded(board.as_ref().map_or("", |board| board.title).as_bytes(), 25));
    }
    let bodies: Vec<Vec<u8>> =
        boards.iter().map(|b| b.as_ref().map_or(vec![], MzxBoard::legacy)).collect();
    let mut start = bytes.len() + 8 * boards.len();
    for body in &bodies {
        bytes.extend([body.len() as u32, start as u32].map(u32::to_le_bytes).concat());
        start += body.len();
    }
    [bytes, bodies.concat()].concat()
}

/// Makes the first member of a zip claim this unpacked length.
pub fn state_length(zip: &mut [u8], length: u32) {
    let record = zip.windows(4).position(|part| part == b"PK\x01\x02").unwrap();
    zip[record + 24..][..4].copy_from_slice(&length.to_le_bytes());
}

fn short_text(text: &str, room: usize) -> Vec<u8> {
    [vec![text.len() as u8], padded(text.as_bytes(), room)].concat()
}

/// A ZZT board. It starts empty, with the player at 1, 1 in the game's own numbers.
#[derive(Clone)]
pub struct ZztBoard {
    pub title: &'static str,
    pub tiles: Vec<[u8; 2]>,
    /// North, south, west and east.
    pub exits: [u8; 4],
    /// Each with its code.
    pub stats: Vec<Vec<u8>>,
}

impl ZztBoard {
    pub fn new(title: &'static str) -> Self {
        let board = Self { title, tiles: vec![[0, 0]; 1500], exits: [0; 4], stats: Vec::new() };
        board.tile([1, 1], [4, 0x1f]).stat([1, 1], 1, [0; 3], b"")
    }

    pub fn tile(mut self, [x, y]: [usize; 2], tile: [u8; 2]) -> Self {
        self.tiles[(y - 1) * 60 + x - 1] = tile;
        self
    }

    pub fn stat(mut self, [x, y]: [u8; 2], cycle: u8, [p1, p2, p3]: [u8; 3], code: &[u8]) -> Self {
        let mut record = padded(&[x, y, 0, 0, 0, 0, cycle, 0, p1, p2, p3, 255, 255, 255, 255], 33);
        record[23..25].copy_from_slice(&(code.len() as i16).to_le_bytes());
        self.stats.push([&record, code].concat());
        self
    }

    /// Writes over a number in the last stat's record.
    pub fn with_word(mut self, offset: usize, word: i16) -> Self {
        self.stats.last_mut().unwrap()[offset..][..2].copy_from_slice(&word.to_le_bytes());
        self
    }

    /// With its size. The shot limit is 255, and the entry cell 1, 1.
    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = short_text(self.title, 50);
        for run in self.tiles.chunk_by(|one, other| one == other).flat_map(|run| run.chunks(255)) {
            bytes.extend([run.len() as u8, run[0][0], run[0][1]]);
        }
        bytes.extend([&[255, 0][..], &self.exits, &[0; 1 + 59], &[1, 1], &[0; 2 + 16]].concat());
        bytes.extend((self.stats.len() as i16 - 1).to_le_bytes());
        bytes.extend(self.stats.concat());
        [(bytes.len() as u16).to_le_bytes().to_vec(), bytes].concat()
    }
}

/// A ZZT world that starts on its last board, with 5 ammo, 6 gems, the red key, 70 health,
/// 8 torches, a score of 90 and the flag `MET`.
pub fn zzt(boards: &[Vec<u8>]) -> Vec<u8> {
    let last = boards.len() as u8 - 1;
    let mut header = vec![255, 255, last, 0, 5, 0, 6, 0, 0, 0, 0, 1, 0, 0, 0, 70, 0, last, 0, 8, 0];
    header.extend([0, 0, 0, 0, 0, 0, 90, 0]);
    header.extend([short_text("MADE", 20), short_text("MET", 20)].concat());
    [padded(&header, 512), boards.concat()].concat()
}

/// A Spelunky level whose first rows start so, with 3 life, 2 bombs, no ropes, and these labels.
pub fn lvl(rows: &[&str], labels: &[&str]) -> String {
    let row = |place| format!("{:0<40}\r\n", rows.get(place).unwrap_or(&""));
    let rows: String = (0..32).map(row).collect();
    let lines: String = labels.iter().map(|label| format!("{label}\r\n")).collect();
    format!("{rows}ZOË\r\nLUSH\r\n3\r\n2\r\n0\r\nNONE\r\n{}\r\n{lines}0", labels.len())
}

/// A small file of each format, after what it is called.
pub fn one_of_each() -> Vec<(&'static str, Vec<u8>)> {
    let things = [[127, 27, 0], [124, 7, 1], [125, 7, 1], [63, 12, 0], [43, 7, 1]];
    let plain = MzxBoard::new("One", [4, 3], &things);
    let board =
        MzxBoard { robot_glyphs: vec![1], scrolls: vec![b"\x01a\n\0"], overlay: b"ab", ..plain };
    let simulation = crate::import(&crate::open(&board.mzb()), 0).simulation;
    let zipped = tickscope::games::files::export(&simulation, "x.mzb").unwrap().bytes;

    let object = ZztBoard::new("Two").tile([3, 1], [36, 14]).tile([4, 1], [41, 12]);
    let object =
        object.stat([3, 1], 1, [2, 0, 0], b"@a\r/s#put e gem\r").stat([4, 1], 2, [4, 0, 0], b"");
    let world = zzt(&[ZztBoard::new("One").bytes(), object.bytes()]);
    vec![
        ("MegaZeux 2.84 world", mzx(&[Some(board.clone()), None, Some(board.clone())])),
        ("MegaZeux board", board.mzb()),
        ("MegaZeux board", zipped),
        ("MegaZeux image", b"MZM2\x02\0\x01\0\0\0\0\0\0\x01\0\0A\x1eB\x1e".to_vec()),
        ("ZZT world", [&world[2..512], &[0, 0], &world[512..]].concat()),
        ("ZZT world", world),
        ("ZZT board", object.bytes()),
        ("Spelunky Classic level", lvl(&["@nk^pX", "111111"], &["", ""]).into_bytes()),
    ]
}
