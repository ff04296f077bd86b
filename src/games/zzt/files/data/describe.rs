//! From plain data to tidy scene lines.

use std::collections::{BTreeMap, BTreeSet};

use super::{BoardData, Code, WorldData};
use crate::games::zzt::inventory::{Inventory, Word};
use crate::games::zzt::prelude::*;
use crate::games::zzt::space::{FULL_SIZE, WIDTH};
use crate::games::zzt::thing::{ScriptUse, Writer};
use crate::games::zzt::{GAME, Zzt};
use crate::geometry::Point;
use crate::scene::{Directive, Edit, Scene, Statement, Thing};
use crate::text::board_statements;

/// Adds the lines that build this world: all its boards, with play starting on the current one.
pub fn describe(world: &WorldData, scene: &mut Scene) {
    let usual = Zzt::new(0, FULL_SIZE);
    let start_board = world.current_board as u8;
    let stated = Zzt { name: world.name, inventory: world.inventory, start_board, ..usual.clone() };
    describe_settings(&stated, &usual, scene);
    describe_flags(&world.inventory, scene);

    let mut scripts = Scripts::default();
    for (index, board) in world.boards.iter().enumerate() {
        if index > 0 {
            scene.push(Statement::NextBoard);
        }
        let (mut stated, mut usual) = (usual.clone(), usual.clone());
        stated.board.info = board.info;
        usual.board.info.entry =
            board.stats.first().map_or(board.info.entry, |(player, _)| player.pos);
        describe_settings(&stated, &usual, scene);
        describe_cells(board, &scripts.name_those_of(board), scene);
        scripts.new_blocks.drain(..).for_each(|block| scene.push_edit(Edit::Directive(block)));
    }
}

fn describe_settings(stated: &Zzt, usual: &Zzt, scene: &mut Scene) {
    for name in GAME.settings.iter().map(|setting| setting.field.name) {
        let value = stated.read_setting(&name);
        if value != usual.read_setting(&name) {
            scene.lines.extend(value.map(|value| Statement::Edit(Edit::Set(name, value)).into()));
        }
    }
}

/// A flag names its place unless `#set` would leave it just so.
fn describe_flags(inventory: &Inventory, scene: &mut Scene) {
    for (place, flag) in inventory.flags.iter().enumerate().filter(|(_, flag)| !flag.is_empty()) {
        let earlier = &inventory.flags[..place];
        let is_plain = !earlier.contains(flag)
            && !earlier.contains(&Word::EMPTY)
            && !flag.iter().any(u8::is_ascii_lowercase);
        let line = Directive::new("flag").with("name", &flag[..]);
        scene.push_edit(Edit::Directive(if is_plain {
            line
        } else {
            line.with("place", place as u8)
        }));
    }
}

/// The rows hold the stats as far as those are in reading order. The rest follow, a line each.
fn describe_cells(board: &BoardData, scripts: &[Option<(Vec<u8>, bool)>], scene: &mut Scene) {
    let index = |cell: Point| (cell.y * i32::from(WIDTH) + cell.x) as usize;
    let tile_at = |cell| board.tiles.get(index(cell)).copied().unwrap_or_default();
    let cell_of = |slot: usize| board.stats[slot].0.pos.cell();
    let script_of = |slot: usize| match &scripts[slot] {
        Some((name, is_bound)) => ScriptUse { name: Some(name), is_bound: *is_bound },
        None => ScriptUse::default(),
    };
    let thing_of = |slot: usize| -> Thing {
        let stat = (slot as Slot, &board.stats[slot].0, script_of(slot));
        Writer::terse().thing(tile_at(cell_of(slot)), Some(stat))
    };

    // Only the first stat in a cell can be put with it, and stat 0 only with a player.
    let mut owners: BTreeMap<usize, usize> = BTreeMap::new();
    for slot in (0..board.stats.len()).filter(|&slot| board.size.bounds().contains(cell_of(slot))) {
        if slot > 0 || tile_at(cell_of(slot)).id == Id::PLAYER {
            owners.entry(index(cell_of(slot))).or_insert(slot);
        }
    }
    let is_put = |slot: usize| {
        board.size.bounds().contains(cell_of(slot))
            && owners.get(&index(cell_of(slot))) == Some(&slot)
    };
    let follows_on = |&slot: &usize| {
        is_put(slot) && (slot == 1 || index(cell_of(slot - 1)) < index(cell_of(slot)))
    };
    let in_rows = 1 + (1..board.stats.len()).take_while(follows_on).count();

    let key_at = |cell| match owners.get(&index(cell)) {
        Some(&slot) if slot < in_rows => Err(slot),
        Some(_) => Ok(Tile::EMPTY),
        None => Ok(tile_at(cell)),
    };
    let rows = board_statements(&GAME, board.size, key_at, |key| match *key {
        Ok(tile) => Writer::terse().thing(tile, None),
        Err(slot) => thing_of(slot),
    });
    rows.into_iter().for_each(|statement| scene.push(statement));

    let player = (!board.stats.is_empty() && !is_put(0)).then_some(0);
    for slot in player.into_iter().chain(in_rows..board.stats.len()) {
        scene.push_edit(if is_put(slot) {
            Edit::Put(cell_of(slot), thing_of(slot))
        } else {
            Edit::Directive(stat_line(slot, &board.stats[slot].0, script_of(slot)))
        });
    }
}

fn stat_line(slot: usize, stat: &Stat, script: ScriptUse) -> Directive {
    let mut writer = Writer::terse();
    writer.fields.set("x", stat.pos.cell().x);
    writer.fields.set("y", stat.pos.cell().y);
    if slot == 0 {
        writer.fields.set("slot", PLAYER);
    }
    writer.stat(stat, &Stat::BLANK, script);
    Directive { fields: writer.fields, ..Directive::new("stat") }
}

/// Stats with the same text name one block, on whatever board they are.
#[derive(Default)]
struct Scripts<'a> {
    /// By text, and by how many bound groups of one board have had that text before.
    names: BTreeMap<(&'a [u8], usize), Vec<u8>>,
    taken: BTreeSet<String>,
    /// How many names have been made from each stem.
    numbers: BTreeMap<String, u32>,
    new_blocks: Vec<Directive>,
}

impl<'a> Scripts<'a> {
    /// For each slot: the name of its script, and whether it shares it.
    fn name_those_of(&mut self, board: &'a BoardData) -> Vec<Option<(Vec<u8>, bool)>> {
        let mut roots: Vec<usize> = Vec::new();
        for (slot, (_, code)) in board.stats.iter().enumerate() {
            roots.push(match *code {
                Code::Bound(other) if other < slot => roots[other],
                _ => slot,
            });
        }
        let text_of = |root: usize| match &board.stats[root].1 {
            Code::Own(text) => &text[..],
            Code::Bound(_) => &[],
        };
        let is_bound = |root: usize| roots[root + 1..].contains(&root);
        let name = |&root: &usize| {
            let text = Some(text_of(root)).filter(|text| !text.is_empty())?;
            let rivals = (0..root)
                .filter(|&other| is_bound(root) && is_bound(other) && text_of(other) == text);
            Some((self.name(text, rivals.count()), is_bound(root)))
        };
        roots.iter().map(name).collect()
    }

    fn name(&mut self, text: &'a [u8], rank: usize) -> Vec<u8> {
        if let Some(name) = self.names.get(&(text, rank)) {
            return name.clone();
        }
        let stem = stem_of(text);
        let number = self.numbers.entry(stem.clone()).or_default();
        let name = loop {
            *number += 1;
            let name = if *number == 1 { stem.clone() } else { format!("{stem}-{number}") };
            if self.taken.insert(name.clone()) {
                break name.into_bytes();
            }
        };
        let block = Directive { body: text.into(), ..Directive::new("script") };
        self.new_blocks.push(block.with("name", &name[..]));
        self.names.insert((text, rank), name.clone());
        name
    }
}

/// The first words of the object's name, if it has one.
fn stem_of(text: &[u8]) -> String {
    const MOST_WORDS: usize = 3;
    let title = text.strip_prefix(b"@").and_then(|text| text.split(|&byte| byte == b'\r').next());
    let words = title.unwrap_or_default().split(|byte| !byte.is_ascii_alphanumeric());
    let words = words.filter(|word| !word.is_empty()).take(MOST_WORDS);
    let words: Vec<String> =
        words.map(|word| Word::from(word).to_string().to_lowercase()).collect();
    if words.is_empty() { "code".into() } else { words.join("-") }
}
