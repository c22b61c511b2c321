//! Float functions such as `sin`, which the C file takes from C's `math.h`.
//!
//! A native Rust program calls the C library for these functions too. A wasm module has Rust's own
//! libm instead, where `sin` alone would take 14 KB of C.

use super::module::Module;
use itertools::Itertools;
use std::collections::BTreeSet;
use wasmparser::{FuncType, ValType};

/// The functions that the file takes from C89's `math.h`.
pub const FUNCTIONS: [&str; 15] = [
    "acos", "asin", "atan", "atan2", "cos", "cosh", "exp", "fmod", "log", "log10", "pow", "sin",
    "sinh", "tan", "tanh",
];
/// Those of the [`FUNCTIONS`] that have two parameters. The others have one.
const BINARY: [&str; 3] = ["atan2", "fmod", "pow"];

/// How the C file computes one function of libm.
pub struct Call {
    /// The start of the call in C, up to the first argument that comes from Rust.
    start: String,
    parameters: usize,
    /// Whether the function is for `f32`. C89 has only the functions for `double`.
    is_single: bool,
}

impl Call {
    /// The call that replaces the function of libm with this symbol, such as `sin` or `sinf`.
    pub fn of(symbol: &str) -> Option<Self> {
        let name = symbol.strip_suffix('f').unwrap_or(symbol);
        let start = match name {
            // C89 has no `exp2`, but LLVM turns `2f64.powf(x)` into a call of it.
            "exp2" => "pow(2.,".to_owned(),
            _ => FUNCTIONS.contains(&name).then(|| format!("{name}("))?,
        };
        let parameters = if BINARY.contains(&name) { 2 } else { 1 };
        Some(Self { start, parameters, is_single: name != symbol })
    }

    fn signature(&self) -> FuncType {
        let float = if self.is_single { ValType::F32 } else { ValType::F64 };
        FuncType::new(vec![float; self.parameters], [float])
    }

    /// The C function `name`. Like every translated function, it takes and returns floats as bits.
    fn definition(&self, name: &str) -> String {
        let (kind, bits) = if self.is_single { ("U", 32) } else { ("W", 64) };
        let names = &["x", "y"][..self.parameters];
        let parameters = names.iter().map(|it| format!("{kind} {it}")).join(",");
        let arguments = names.iter().map(|it| format!("EXTENDED(FLOAT{bits}({it}))")).join(",");
        let result = format!("ROUNDED({}{arguments}))", self.start);
        format!("static {kind} {name}({parameters}){{return BITS{bits}({result});}}\n")
    }
}

/// Turns each function of libm that has a [`Call`] into an import, and drops its code.
pub fn import(module: &mut Module) {
    for (index, function) in module.functions.iter_mut().enumerate() {
        let signature = &module.types[function.type_index];
        let is_known = Call::of(function.symbol).is_some_and(|it| it.signature() == *signature);
        // An exported function is the user's own `#[no_mangle] fn`, which may compute anything.
        if is_known && !module.exports.values().contains(&index) {
            function.import = Some(function.symbol);
            function.code.clear();
        }
    }
}

/// Returns the C definitions of the functions that [`import`] has turned into imports. Only the
/// `live` functions, which the program can reach, are defined.
pub fn definitions(module: &Module, live: &BTreeSet<usize>) -> String {
    let imports = live.iter().filter_map(|&index| module.functions[index].import);
    imports.filter_map(|it| Some(Call::of(it)?.definition(&it.to_uppercase()))).collect()
}
