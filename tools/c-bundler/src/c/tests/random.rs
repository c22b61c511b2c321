//! Runs seeded random programs as C and in the interpreter wasmi, and compares the results.

use super::{assemble, run};
use fastrand::Rng;
use itertools::Itertools;
use wasmi::{Caller, Engine, Linker, Module, Store};

const FUNCTIONS: usize = 12;
/// The addresses of two variables of the random program. The variable at `PAGE` points to a page
/// that the program has added with `memory.grow`. The variable at `FUEL` counts how many more loop
/// iterations and calls the program may make.
const PAGE: &str = "(i32.const 16)";
const FUEL: &str = "(i32.const 20)";

struct Writer {
    rng: Rng,
    function: usize,
    /// The open blocks, each with the width in bits of the value that a branch to it carries. A
    /// block whose branches carry no value has `None`, and a loop has `Some(0)`.
    blocks: Vec<Option<u32>>,
}

/// The width of a function's result, in bits.
fn bits_of(function: usize) -> u32 {
    [32, 64][function % 2]
}

impl Writer {
    fn pick<'a>(&mut self, words: &'a str) -> &'a str {
        self.rng.choice(words.split(' ').collect_vec()).unwrap()
    }

    /// Picks a random local of this width. The locals with an even index have 32 bits, and the
    /// others have 64. Most locals are read before they are set.
    fn local(&mut self, bits: u32) -> usize {
        2 * self.rng.usize(..5) + usize::from(bits == 64)
    }

    fn within(&mut self, carries: Option<u32>, write: impl FnOnce(&mut Self) -> String) -> String {
        self.blocks.push(carries);
        let text = write(self);
        self.blocks.pop();
        text
    }

    /// Picks an open block whose branches carry a value of this width, and returns its depth. A
    /// loop counts as carrying 0 bits.
    fn target(&mut self, carries: Option<u32>) -> Option<usize> {
        self.rng.choice(self.blocks.iter().rev().positions(|&it| it == carries).collect_vec())
    }

    fn has_fuel() -> String {
        let left = format!("(i32.load {FUEL})");
        format!(
            "(block (result i32) (i32.store {FUEL} (i32.sub {left} (i32.const 1)))
                (i32.gt_s {left} (i32.const 0)))"
        )
    }

    /// A load or store of any width, at any alignment, in the first page or the added one.
    fn access(&mut self, bits: u32, verb: &str, depth: u32) -> String {
        let width = self.pick(if bits == 32 { " 8 16" } else { " 8 16 32" });
        let sign = if verb == "load" && !width.is_empty() { self.pick("_s _u") } else { "" };
        let added = format!("(i32.load {PAGE})");
        let base = if self.rng.u8(..4) == 0 { &added } else { "(i32.const 100)" };
        let (offset, index) = (self.rng.u8(..9), self.value(32, depth));
        let address = format!("(i32.add {base} (i32.and {index} (i32.const 31)))");
        format!("i{bits}.{verb}{width}{sign} offset={offset} {address}")
    }

    fn value(&mut self, bits: u32, depth: u32) -> String {
        let Some(depth) = depth.checked_sub(1) else {
            let constant = self.rng.i64(..) >> (64 - bits) >> self.rng.u32(..bits);
            return match self.rng.u8(..4) {
                0 => format!("(i{bits}.const {constant})"),
                _ => format!("(local.get {})", self.local(bits)),
            };
        };
        let any = self.rng.choice([32, 64]).unwrap();
        let value = |writer: &mut Self| writer.value(bits, depth);
        let body = |writer: &mut Self| writer.statements(depth) + &value(writer);
        match self.rng.u8(..14) {
            0..=2 => {
                let operation = self.pick("add sub mul and or xor shl shr_s shr_u rotl rotr");
                format!("(i{bits}.{operation} {} {})", value(self), value(self))
            }
            3 => {
                let (operation, a, b) = (self.pick("div_u rem_u rem_s"), value(self), value(self));
                format!("(i{bits}.{operation} {a} (i{bits}.or {b} (i{bits}.const 1)))")
            }
            4 if bits == 32 => format!("(i32.wrap_i64 {})", self.value(64, depth)),
            4 => format!("(i64.extend_i32_{} {})", self.pick("s u"), self.value(32, depth)),
            5 => format!("({})", self.access(bits, "load", depth)),
            6 => format!("(local.tee {} {})", self.local(bits), value(self)),
            7 => format!("(select {} {} {})", value(self), value(self), self.test(any, depth)),
            8 => format!("(block (result i{bits}) {})", self.within(Some(bits), body)),
            9 => {
                let test = self.test(any, depth);
                let [yes, no] = [0, 1].map(|_| self.within(Some(bits), body));
                format!("(if (result i{bits}) {test} (then {yes}) (else {no}))")
            }
            10 => match self.target(Some(bits)) {
                Some(block) => format!("(br_if {block} {} {})", value(self), self.test(any, depth)),
                None => value(self),
            },
            11 | 12 => {
                // The callee is often the function itself, and otherwise any other function, so
                // that cycles occur.
                let is_self = bits_of(self.function) == bits && self.rng.bool();
                let other = 2 * self.rng.usize(..FUNCTIONS / 2) + usize::from(bits == 64);
                let callee = if is_self { self.function } else { other };
                format!("(call $f{callee} {} {})", self.value(32, depth), self.value(64, depth))
            }
            _ => format!("(i{bits}.{} {})", self.pick("clz ctz popcnt extend8_s"), value(self)),
        }
    }

    fn test(&mut self, bits: u32, depth: u32) -> String {
        let (a, b) = (self.value(bits, depth), self.value(bits, 0));
        match self.pick("eqz and eq ne lt_s lt_u gt_s gt_u le_s le_u ge_s ge_u") {
            "eqz" => format!("(i{bits}.eqz {a})"),
            "and" => format!("(i32.and {} (i32.const 1))", self.value(32, depth)),
            comparison => format!("(i{bits}.{comparison} {a} {b})"),
        }
    }

    fn statements(&mut self, depth: u32) -> String {
        (0..self.rng.u8(1..4)).map(|_| self.statement(depth)).join("\n")
    }

    fn statement(&mut self, depth: u32) -> String {
        let (bits, inner) = (self.rng.choice([32, 64]).unwrap(), depth.saturating_sub(1));
        let body = |writer: &mut Self| writer.statements(inner);
        let near = depth.min(2);
        match (self.rng.u8(if depth == 0 { 0..3 } else { 0..16 }), self.target(None)) {
            (1, _) => format!("({} {})", self.access(bits, "store", near), self.value(bits, near)),
            (2 | 3, Some(block)) => format!("(br_if {block} {})", self.test(bits, near)),
            (4..=7, _) => format!("(block {})", self.within(None, body)),
            (8 | 9, _) => {
                format!("(loop {} (br_if 0 {}))", self.within(Some(0), body), Self::has_fuel())
            }
            (10, _) => format!("(if {} (then {}))", self.test(bits, near), self.within(None, body)),
            (11, Some(_)) => {
                let targets = (0..self.rng.u8(1..6)).map(|_| self.target(None).unwrap()).join(" ");
                format!("(br_table {targets} (i32.and {} (i32.const 7)))", self.value(32, near))
            }
            (12, Some(block)) if self.rng.bool() => format!("(br {block})"),
            (12, _) => {
                let result = self.within(None, |it| it.value(bits_of(it.function), near));
                format!("(if {} (then (return {result})))", self.test(bits, near))
            }
            // This check traps if it fails, as Rust's bounds checks do. It almost always passes.
            (14, _) => {
                let checked = self.within(None, |it| it.within(Some(0), body));
                let fails = "(i32.eq (local.get 0) (i32.const 123456789))";
                format!("(block (block (br_if 0 {fails}) {checked} (br 1)) unreachable)")
            }
            (15, _) => format!("(call $put {})", self.value(64, near)),
            _ => format!("(local.set {} {})", self.local(bits), self.value(bits, depth.min(3))),
        }
    }

    fn define(&mut self, function: usize) -> String {
        self.function = function;
        let (bits, has_fuel) = (bits_of(function), Self::has_fuel());
        let body = (0..3).map(|_| self.statements(5)).join("\n") + &self.value(bits, 3);
        format!(
            "(func $f{function} (param i32 i64) (result i{bits}) (local {})
                (if (i32.eqz {has_fuel}) (then (return (local.get {})))) {body})",
            ["i32 i64"; 4].join(" "),
            function % 2,
        )
    }

    /// Calls a function, and prints its result and the memory that it may have changed.
    fn call(&mut self, function: usize) -> String {
        let (a, b) = (self.rng.i32(..) >> self.rng.u8(..32), self.rng.i64(..));
        let widen = if bits_of(function) == 32 { "i64.extend_i32_u" } else { "" };
        format!(
            "(i32.store {FUEL} (i32.const 60)) (call $f{function} (i32.const {a}) (i64.const {b}))
            {widen} (call $put) (call $write (i32.const 100) (i32.const 48))"
        )
    }
}

fn interpret(bytes: &[u8]) -> Vec<u8> {
    let engine = Engine::default();
    let (mut store, mut linker) = (Store::new(&engine, vec![]), Linker::new(&engine));
    let put = |mut caller: Caller<Vec<u8>>, at: u32, length: u32| {
        let memory = caller.get_export("memory").unwrap().into_memory().unwrap();
        let (memory, printed) = memory.data_and_store_mut(&mut caller);
        printed.extend(&memory[at as usize..][..length as usize]);
    };
    linker.func_wrap("judge", "put", put).unwrap();
    linker.func_wrap("judge", "get", |_: u32, _: u32| 0).unwrap();
    let module = Module::new(&engine, bytes).unwrap();
    let instance = linker.instantiate_and_start(&mut store, &module).unwrap();
    let main = instance.get_typed_func::<(i32, i32), i32>(&store, "main").unwrap();
    main.call(&mut store, (0, 0)).unwrap();
    store.into_data()
}

#[test]
fn random_functions_agree_with_an_interpreter() {
    for seed in 0..12 {
        let mut writer = Writer { rng: Rng::with_seed(seed), function: 0, blocks: vec![] };
        let functions = (0..FUNCTIONS).map(|function| writer.define(function)).join("\n");
        let calls = (0..10 * FUNCTIONS).map(|turn| writer.call(turn % FUNCTIONS)).join("\n");
        let main = format!(
            "(i32.store {PAGE} (i32.shl (memory.grow (i32.const 1)) (i32.const 16))) {calls}"
        );
        let module = assemble(&functions, &main);
        let (expected, found) = (interpret(&module), run(&module));
        assert!(found.status.success(), "seed {seed}: {}", String::from_utf8_lossy(&found.stderr));
        assert!(expected.len() >= 56 * 10 * FUNCTIONS && found.stdout == expected, "seed {seed}");
    }
}
