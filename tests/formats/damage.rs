//! Whatever is done to a file, the result is a scene that starts, or an error in words.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::TestRunner;
use tickscope::formats::{Choice, FileError};
use tickscope::games;
use tickscope::geometry::Rect;

use crate::support::{files_below, seeded};
use crate::{made, samples};

#[derive(Clone, Debug)]
enum Damage {
    Cut(Index),
    Write(Index, u8),
    /// Headers are where a byte matters most.
    WriteNearStart(usize, u8),
    WriteNearEnd(usize, u8),
    Insert(Index, u8),
    Remove(Index),
}

impl Damage {
    fn any() -> impl Strategy<Value = Self> {
        let byte = || prop_oneof![any::<u8>(), Just(0), Just(1), Just(127), Just(128), Just(255)];
        prop_oneof![
            1 => any::<Index>().prop_map(Self::Cut),
            6 => (any::<Index>(), byte()).prop_map(|(place, byte)| Self::Write(place, byte)),
            2 => (0..64usize, byte()).prop_map(|(place, byte)| Self::WriteNearStart(place, byte)),
            4 => (0..300usize, byte()).prop_map(|(place, byte)| Self::WriteNearEnd(place, byte)),
            1 => (any::<Index>(), byte()).prop_map(|(place, byte)| Self::Insert(place, byte)),
            1 => any::<Index>().prop_map(Self::Remove),
        ]
    }

    fn apply(&self, bytes: &mut Vec<u8>) {
        let length = bytes.len();
        match *self {
            _ if length == 0 => {}
            Self::Cut(place) => bytes.truncate(place.index(length)),
            Self::Write(place, byte) => bytes[place.index(length)] = byte,
            Self::WriteNearStart(place, byte) => bytes[place % length] = byte,
            Self::WriteNearEnd(place, byte) => bytes[length - 1 - place % length] = byte,
            Self::Insert(place, byte) => bytes.insert(place.index(length), byte),
            Self::Remove(place) => drop(bytes.remove(place.index(length))),
        }
    }
}

/// A zip's checksums would stop nearly all damage, so this is done to a member before packing.
fn damage_member(bytes: &[u8], member: Index, damages: &[Damage]) -> Option<Vec<u8>> {
    let header = &bytes[..bytes.windows(4).position(|part| part == b"PK\x03\x04")?];
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(bytes)).ok()?;
    let mut members: Vec<(String, Vec<u8>)> = (0..zip.len())
        .map(|place| {
            let (mut file, mut content) = (zip.by_index(place).unwrap(), Vec::new());
            std::io::copy(&mut file, &mut content).unwrap();
            (file.name().into(), content)
        })
        .collect();
    let (_, content) = member.get_mut(&mut members);
    damages.iter().for_each(|damage| damage.apply(content));
    let members: Vec<_> = members.iter().map(|(name, bytes)| (&name[..], &bytes[..])).collect();
    Some(made::zip_after(header, &members))
}

/// Tells whether a scene came of it.
fn exercise(name: &str, bytes: &[u8], [board, corner, side]: [Index; 3], crops: bool) -> bool {
    let is_clear = |error: FileError| {
        assert!(error.0.len() > 10 && !error.0.contains("makes no scene"), "{error}");
        false
    };
    let file = match games::files::open(name, bytes) {
        Ok(mut contents) => contents.files.remove(0),
        Err(error) => return is_clear(error),
    };
    let board = board.index(file.boards.len());
    let crop = file.boards[board].size.filter(|_| crops).map(|size| {
        let [x, y] = [size.width, size.height].map(|all| corner.index(all as usize) as i32);
        let [width, height] =
            [size.width - x, size.height - y].map(|left| 1 + side.index(left as usize) as i32);
        Rect::new(x, y, width, height)
    });
    // The whole of a long world would take most of the time.
    let alone = file.boards.len() > 6;
    let mut simulation = match file.import(&Choice { board, crop, alone, plain: false }) {
        Ok(imported) => imported.simulation,
        Err(error) => return is_clear(error),
    };
    // A stop is a result too.
    let _ = simulation.run_to(3);
    simulation.draw();
    for target in games::files::targets().filter(|target| target.game == file.game.name) {
        match games::files::export(&simulation, &format!("x.{}", target.extension)) {
            Ok(exported) => drop(crate::open(&exported.bytes)),
            Err(error) => drop(is_clear(error)),
        }
    }
    true
}

fn check(files: &[(String, Vec<u8>)], cases: u32) {
    let opened = std::cell::Cell::new(0);
    let damages = prop::collection::vec(Damage::any(), 1..5);
    let strategy = (any::<[Index; 2]>(), damages, any::<[Index; 3]>(), any::<[bool; 2]>());
    let test = |([file, member], damages, places, [crops, is_inside]): (
        [Index; 2],
        Vec<Damage>,
        _,
        [bool; 2],
    )| {
        let (name, bytes) = file.get(files);
        let inside = is_inside.then(|| damage_member(bytes, member, &damages)).flatten();
        let bytes = inside.unwrap_or_else(|| {
            let mut bytes = bytes.clone();
            damages.iter().for_each(|damage| damage.apply(&mut bytes));
            bytes
        });
        opened.set(opened.get() + u32::from(exercise(name, &bytes, places, crops)));
        Ok(())
    };
    TestRunner::new(seeded(cases)).run(&strategy, test).unwrap();
    assert!(opened.get() > cases / 5, "only {} damaged files got as far as a scene", opened.get());
}

#[test]
fn damage_to_our_own_files() {
    let files = made::one_of_each().into_iter().map(|(_, bytes)| (String::new(), bytes));
    check(&files.collect::<Vec<_>>(), 600);
}

#[test]
#[ignore = "needs the sample files"]
fn damage_to_the_samples() {
    let folder = samples("");
    let is_game_file = |name: &str| !name.ends_with(".md") && !name.ends_with(".json");
    let files = files_below(&folder, "").into_iter().filter(|path| path.is_file());
    let files = files.map(|path| (path.display().to_string(), std::fs::read(path).unwrap()));
    check(&files.filter(|(name, _)| is_game_file(name)).collect::<Vec<_>>(), 600);
}

/// PKZIP 1 shrank, reduced and imploded, and games of its time are still passed round.
#[test]
fn noise_packed_by_the_oldest_methods() {
    let noise = prop::collection::vec(any::<u8>(), 0..400);
    let test = |(method, flags, noise): (u8, u8, Vec<u8>)| {
        let mut bytes = made::zip(&[("A.ZZT", &noise)]);
        let record = bytes.windows(4).rposition(|part| part == b"PK\x01\x02").unwrap();
        for place in [6, record + 8] {
            (bytes[place], bytes[place + 2]) = (2 * flags, method);
        }
        prop_assert!(crate::refusal("", &bytes).starts_with("A.ZZT in the zip: "));
        Ok(())
    };
    TestRunner::new(seeded(300)).run(&(1..=6u8, 0..4u8, noise), test).unwrap();
}
