//! A wasm's data, in the pieces that the linker was told to leave apart: one for each constant.

use std::collections::BTreeSet;
use std::ops::Range;

use walrus::ir::{Instr, InstrLocId, Value, Visitor, dfs_in_order};
use walrus::{ConstExpr, DataKind, Module};

const WORD: usize = size_of::<u32>();

pub struct Data {
    /// From address 0.
    memory: Vec<u8>,
    /// In the order of their addresses.
    pieces: Vec<Range<usize>>,
}

impl Data {
    pub fn take_from(wasm: &mut Module) -> Self {
        let (mut memory, mut pieces) = (Vec::new(), Vec::new());
        for id in Vec::from_iter(wasm.data.iter().map(|segment| segment.id())) {
            let segment = wasm.data.get(id);
            if let DataKind::Active { memory: owner, offset: ConstExpr::Value(Value::I32(start)) } =
                segment.kind
            {
                let piece = start as usize..start as usize + segment.value.len();
                memory.resize(memory.len().max(piece.end), 0);
                memory[piece.clone()].copy_from_slice(&segment.value);
                pieces.push(piece);
                wasm.memories.get_mut(owner).data_segments.remove(&id);
                wasm.data.delete(id);
            }
        }
        pieces.sort_by_key(|piece| piece.start);
        Self { memory, pieces }
    }

    /// As one piece.
    pub fn give_to(mut self, wasm: &mut Module) {
        let start = self.pieces.first().map_or(0, |piece| piece.start);
        let memory = wasm.get_memory_id().expect("a Rust program has one memory");
        let offset = ConstExpr::Value(Value::I32(start as i32));
        let id = wasm.data.add(DataKind::Active { memory, offset }, self.memory.split_off(start));
        wasm.memories.get_mut(memory).data_segments.insert(id);
    }

    /// The pieces that the code points into, and those that they do. Any number may be an address.
    pub fn used_by(&self, wasm: &Module) -> BTreeSet<usize> {
        let mut numbers = Numbers(Vec::new());
        for (_, function) in wasm.funcs.iter_local() {
            dfs_in_order(&mut numbers, function, function.entry_block());
        }
        let (Numbers(mut addresses), mut used) = (numbers, BTreeSet::new());
        while let Some(address) = addresses.pop() {
            let place = self.pieces.partition_point(|piece| piece.end <= address);
            if let Some(piece) = self.pieces.get(place).filter(|piece| piece.contains(&address))
                && used.insert(place)
            {
                addresses.extend(words(&self.memory[piece.clone()]));
            }
        }
        used
    }

    pub fn blank(&mut self, piece: usize) {
        self.memory[self.pieces[piece].clone()].fill(0);
    }

    /// A `panic::Location` is four words: the address and length of a file's name, a line and a
    /// column. Functions hand them on to those that may panic, so they seem to be in use.
    pub fn blank_locations(&mut self) {
        let mut dead = Vec::new();
        for piece in &self.pieces {
            let [start, length, _, _] = words(&self.memory[piece.clone()])[..] else { continue };
            let with_terminator = self.memory.get(start..=start + length).unwrap_or_default();
            if with_terminator.ends_with(b".rs\0")
                && with_terminator[..length].iter().all(u8::is_ascii_graphic)
            {
                dead.extend([start..start + length, piece.clone()]);
            }
        }
        for bytes in dead {
            self.memory[bytes].fill(0);
        }
    }
}

fn words(bytes: &[u8]) -> Vec<usize> {
    bytes.as_chunks::<WORD>().0.iter().map(|&word| u32::from_le_bytes(word) as usize).collect()
}

/// All that the code states, and that might be addresses.
struct Numbers(Vec<usize>);

impl Visitor<'_> for Numbers {
    fn visit_instr(&mut self, step: &Instr, _: &InstrLocId) {
        match step {
            Instr::Const(constant) => match constant.value {
                Value::I32(number) => self.0.push(number as u32 as usize),
                Value::I64(number) => self.0.extend(words(&number.to_le_bytes())),
                Value::V128(number) => self.0.extend(words(&number.to_le_bytes())),
                Value::F32(_) | Value::F64(_) => {}
            },
            Instr::Load(load) => self.0.push(load.arg.offset as usize),
            Instr::LoadSimd(load) => self.0.push(load.arg.offset as usize),
            Instr::Store(store) => self.0.push(store.arg.offset as usize),
            _ => {}
        }
    }
}
