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
        if left % 127 > 0 {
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
