//! Takes from a wasm all that only serves to word a panic. A panic still traps.

use std::collections::HashSet;

use walrus::ir::{Call, Instr, InstrSeq, Unreachable, VisitorMut, dfs_pre_order_mut};
use walrus::{FunctionId, Module};

use crate::data::Data;

/// Parts of the names of the functions that only ever panic, or word a panic's values.
const PANICS: [&str; 10] = [
    "]::panicking::panic",
    "::unwrap_failed",
    "::expect_failed",
    "::assert_failed",
    "::slice_index_fail",
    "::slice_error_fail",
    "::len_mismatch_fail",
    "::handle_alloc_error",
    "<char>::escape_debug_ext",
    "::fmt::builders::",
];

pub fn mute_panics(wasm: &mut Module) {
    let mut data = Data::take_from(wasm);
    let used_before = data.used_by(wasm);
    cut_panics(wasm);
    walrus::passes::gc::run(wasm);
    let used = data.used_by(wasm);
    used_before.difference(&used).for_each(|&piece| data.blank(piece));
    data.blank_locations();
    data.give_to(wasm);
}

/// A function that comes to nothing but a panic is one too.
fn cut_panics(wasm: &mut Module) {
    let is_panic = |name: &str| PANICS.iter().any(|part| name.contains(part)) || is_debugging(name);
    let named = wasm.funcs.iter().filter(|it| it.name.as_deref().is_some_and(is_panic));
    let mut panics = Panics(named.map(|function| function.id()).collect());
    loop {
        let known = panics.0.len();
        for (id, function) in wasm.funcs.iter_local_mut() {
            let entry = function.entry_block();
            if panics.0.contains(&id) {
                trap_from(0, function.block_mut(entry));
            }
            dfs_pre_order_mut(&mut panics, function, entry);
            if let [(Instr::Unreachable(_), _)] = function.block(entry).instrs[..] {
                panics.0.insert(id);
            }
        }
        if panics.0.len() == known {
            return;
        }
    }
}

/// Only a panic shows a value with `Debug`. A reference's may be one function with its `Display`.
fn is_debugging(name: &str) -> bool {
    name.contains("::fmt::Debug>::fmt") && !name.starts_with("<&")
}

struct Panics(HashSet<FunctionId>);

/// Cuts each call of one, with the work that leads straight to it.
impl VisitorMut for Panics {
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        let is_panic =
            |step: &Instr| matches!(step, Instr::Call(Call { func }) if self.0.contains(func));
        if let Some(call) = block.instrs.iter().position(|(step, _)| is_panic(step)) {
            let last_turn = block.instrs[..call].iter().rposition(|(step, _)| !is_straight(step));
            trap_from(last_turn.map_or(0, |turn| turn + 1), block);
        }
    }
}

/// Whether it can only go on to the next, and nothing outside the instance sees what it does.
fn is_straight(step: &Instr) -> bool {
    use Instr::*;
    matches!(
        step,
        Const(_)
            | LocalGet(_)
            | LocalSet(_)
            | LocalTee(_)
            | GlobalGet(_)
            | GlobalSet(_)
            | Load(_)
            | Store(_)
            | Binop(_)
            | Unop(_)
            | Select(_)
    )
}

fn trap_from(place: usize, block: &mut InstrSeq) {
    block.instrs.truncate(place);
    block.instrs.push((Unreachable {}.into(), Default::default()));
}
