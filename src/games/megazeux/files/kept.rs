//! What no rule reads, and a scene keeps only for an export: its `for-export` lines.

use crate::formats::builder::SceneBuilder;
use crate::scene::{Directive, Edit, Line, Statement, Value};

const KEYWORD: &str = "for-export";
/// This many zeros end a line, and the next says where it starts.
const GAP: [u8; 4] = [0; 4];

/// In the order of the line's words.
#[derive(Clone, Copy, PartialEq)]
pub enum Kept {
    Music,
    /// Where a game may be saved, as the file's number in digits.
    Saving,
    CharacterSetFile,
    PaletteFile,
    OnlyBySwap,
    /// The world's, where a scene's title cannot have its spaces.
    Title,
    /// These two are as the zip layout of the world's version has them.
    StatusCounters,
    Sounds,
    /// The scene's title in UTF-8, where that only stands in for one that the world lacks.
    Untitled,
    /// As digits. The next three are kept only with it.
    SuperMode,
    /// What follows the 16 colours of the palette, before 2.93.
    SuperColors,
    SuperPalette,
    SuperIndices,
    /// 1, if the world had one. No file that is written today can.
    Password,
}

/// A board's or a world's. What is missing is empty.
#[derive(Default)]
pub struct Keepsakes(Vec<(Kept, Vec<u8>)>);

impl Kept {
    pub const OF_BOARD: [Self; 4] =
        [Self::Music, Self::Saving, Self::CharacterSetFile, Self::PaletteFile];
    pub const OF_WORLD: [Self; 10] = [
        Self::OnlyBySwap,
        Self::Title,
        Self::StatusCounters,
        Self::Sounds,
        Self::Untitled,
        Self::SuperMode,
        Self::SuperColors,
        Self::SuperPalette,
        Self::SuperIndices,
        Self::Password,
    ];

    fn notice(self) -> Option<&'static str> {
        match self {
            Self::Music => Some("The boards' music is silent."),
            Self::Sounds => Some("The world's own sound effects are not played."),
            Self::Password => Some("The world's password is left out."),
            Self::CharacterSetFile | Self::PaletteFile => {
                Some("No character set or palette is loaded from a file on entering a board.")
            }
            _ => None,
        }
    }
}

impl Keepsakes {
    /// Mere zeros are not worth keeping.
    pub fn keep(&mut self, what: Kept, bytes: &[u8]) {
        if bytes.iter().any(|&byte| byte != 0) {
            self.0.push((what, bytes.to_vec()));
        }
    }

    pub fn keep_number(&mut self, what: Kept, number: u8) {
        if number != 0 {
            self.keep(what, number.to_string().as_bytes());
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, what: Kept) -> &[u8] {
        self.0.iter().find(|(kind, _)| *kind == what).map_or(&[], |(_, bytes)| bytes)
    }

    pub fn number(&self, what: Kept) -> u8 {
        String::from_utf8_lossy(self.get(what)).parse().unwrap_or(0)
    }

    /// Of those that a player would miss.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().filter_map(|(what, _)| match what {
            Kept::Sounds => Some("sound effects"),
            Kept::StatusCounters => Some("status counters"),
            Kept::SuperMode => Some("Super MZX mode"),
            _ => None,
        })
    }

    pub fn describe(&self, scene: &mut SceneBuilder) {
        for (what, bytes) in &self.0 {
            let mut start = 0;
            loop {
                start += bytes[start..].iter().take_while(|&&byte| byte == 0).count();
                let rest = &bytes[start..];
                let length = rest.windows(GAP.len()).position(|it| it == GAP).unwrap_or(rest.len());
                let line = Directive::new(KEYWORD).with("what", *what as u8);
                let line = line.with("text", &rest[..length]);
                scene.line(if start == 0 { line } else { line.with("offset", start as i32) });
                start += length;
                if start == bytes.len() {
                    break;
                }
            }
            what.notice().into_iter().for_each(|notice| scene.notice(notice));
        }
    }

    /// Those of these kinds that the lines state.
    pub fn stated_in<const N: usize>(lines: &[Line], kinds: [Kept; N]) -> Self {
        let mut kept = kinds.map(|kind| (kind, Vec::new()));
        for line in lines {
            if let Statement::Edit(Edit::Directive(Directive { keyword: KEYWORD, fields, .. })) =
                &line.statement
                && let Some((_, bytes)) =
                    kept.iter_mut().find(|(kind, _)| fields.whole("what") == Some(*kind as i32))
            {
                bytes.resize(fields.whole("offset").unwrap_or(0) as usize, 0);
                bytes.extend(fields.get("text").map_or(&[][..], Value::text));
            }
        }
        Self(kept.into_iter().filter(|(_, bytes)| !bytes.is_empty()).collect())
    }
}
