//! The licence notices for the parts of Rust's standard library that are in a C file.
//!
//! The texts come from the toolchain's `share/doc/rust/COPYRIGHT-library.html` and
//! `licenses/Unicode-3.0.txt`, and from `LICENSE.txt` and the sources of libm in rust-src.

use super::module::Module;
use super::prune::Live;
use wasmparser::ValType;

/// Every C file gets these two copyright lines. The code of std and of hashbrown is often inlined,
/// and then no symbol shows that it is in the file.
const ALWAYS: [&str; 2] = [
    "Rust's standard library: Copyright The Rust Project Developers",
    "hashbrown: Copyright (c) 2016 Amanieu d'Antras",
];

const LIBM: &str = "libm: Copyright (c) 2018 Jorge Aparicio, (c) 2005-2020 Rich Felker, et al.";
const CBRT: &str = "libm's cbrt: Copyright (c) 2021-2022 Alexei Sibidanov";

/// The functions of libm that stable Rust can call, that `math.h` does not replace, and that come
/// from the library of Sun Microsystems. `cbrtf` comes from that library, but `cbrt` does not.
const FROM_SUN: [&str; 7] = ["cbrtf", "expm1", "expm1f", "log1p", "log1pf", "log2", "log2f"];

pub struct Notices {
    /// The copyright lines of the code that is under the MIT licence.
    pub mit: Vec<&'static str>,
    /// The whole notices of the code that is under other licences.
    pub others: String,
}

pub fn of(module: &Module, live: &Live) -> Notices {
    let functions = live.functions.iter().map(|&index| &module.functions[index]);
    let functions = functions.filter(|function| function.import.is_none());
    // A function of libm is recognised by its float parameter and its unmangled name, such as
    // `hypot`. The other code of libm may be inlined into such a function, and then has no symbol.
    let has_libm = functions.clone().any(|function| {
        let takes_float = |it: &ValType| matches!(it, ValType::F32 | ValType::F64);
        function.name == function.symbol
            && module.types[function.type_index].params().iter().any(takes_float)
    });
    let statics = live.data.iter().filter_map(|(start, _)| module.statics.get(start));
    let names: Vec<&str> = functions.map(|it| &it.name).chain(statics).map(|it| &**it).collect();
    let has = |part: &str| names.iter().any(|name| name.split("::").any(|it| it == part));

    let mut mit: Vec<&str> = ALWAYS.into();
    mit.extend(has_libm.then_some(LIBM));
    mit.extend(has("cbrt").then_some(CBRT));
    let mut others = String::new();
    if FROM_SUN.into_iter().any(has) {
        others += concat!("\nParts of libm:\n", include_str!("sun.txt"));
    }
    if has("unicode_data") {
        others += concat!("\nRust's Unicode tables:\n", include_str!("unicode.txt"));
    }
    Notices { mit, others }
}
