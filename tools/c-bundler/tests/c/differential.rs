//! Gives large seeded inputs to the native binary and to the C file, and compares their outputs.

use crate::{compile, native, sandbox, Tool, GCC, SANITIZED};
use fastrand::Rng;
use itertools::{iproduct, Itertools};
use runner::run;
use std::fs;
use test_kit::succeeds;

// These modules are never compiled here. They are declared only so that rustfmt finds their files.
#[cfg(any())]
#[path = "programs"]
mod programs {
    mod allocator;
    mod blocks;
    mod enums;
    mod errors;
    mod float_bits;
    mod float_functions;
    mod float_text;
    mod geometry;
    mod padding;
    mod recursion;
    mod statics;
    mod ties;
    mod wide;
}

const BOTH: &[u32] = &[64, 32];

/// Returns random numbers, with all lengths from one digit to twenty.
fn numbers(count: usize) -> Vec<String> {
    let mut rng = Rng::with_seed(count as u64);
    let mut number = || rng.u64(..) >> if rng.bool() { 0 } else { rng.u32(..64) };
    (0..count).map(|_| number().to_string()).collect()
}

/// Runs the program `name` with `words` as its input, natively and as C, and compares the outputs.
/// It makes a C file for each width of `usize` in `widths`, and returns the size of the largest.
fn compare(name: &str, widths: &[u32], words: &[String], agree: fn(&str, &str) -> bool) -> usize {
    let sandbox = sandbox();
    sandbox.copy(
        &format!("tools/c-bundler/tests/c/programs/{name}.rs"),
        &format!("src/bin/{name}.rs"),
    );
    let binary = native(&sandbox.workspace(), name);
    sandbox.case(name, "0", &run(&binary, b"0").unwrap().stdout);
    let input = format!("{}\n{}\n", words.len(), words.join("\n"));
    let expected = run(&binary, input.as_bytes()).unwrap();
    assert!(expected.code() == Some(0) && expected.stdout.len() > 100, "{expected:?}");
    let size = |&bits: &u32| {
        succeeds(
            &mut sandbox.tool(&format!("bundle-c {name} --bits {bits} --unchecked --limit 999999")),
        );
        let source = sandbox.path(&format!("target/submit/{name}.c"));
        let compilers = if bits == 64 {
            &[GCC[0], GCC[1], GCC[2], GCC[3], SANITIZED][..]
        } else {
            &[GCC[1], "tcc"]
        };
        for compiler in compilers {
            let found = run(&compile(compiler, &source, &sandbox), input.as_bytes()).unwrap();
            assert_eq!((found.code(), &*found.stderr), (Some(0), ""), "{bits} bits, {compiler}");
            for (at, (c, rust)) in found.stdout.lines().zip_eq(expected.stdout.lines()).enumerate()
            {
                assert!(agree(c, rust), "{bits} bits, {compiler}, line {at}:\n{c}\n{rust}");
            }
        }
        fs::read(source).unwrap().len()
    };
    widths.iter().map(size).max().unwrap()
}

#[test]
fn a_usize_has_64_bits() {
    compare("wide", &[64], &numbers(50_000), str::eq);
}

#[test]
fn float_arithmetic_gives_the_same_bits() {
    let same = |c: &str, rust: &str| {
        let rough = |word: &str| u64::from_str_radix(word.strip_prefix('~')?, 16).ok();
        c.split(' ')
            .zip_eq(rust.split(' '))
            .all(|(a, b)| a == b || rough(a).zip(rough(b)).is_some_and(|(a, b)| a.abs_diff(b) == 1))
    };
    compare("float_bits", BOTH, &numbers(4000), same);
}

#[test]
fn an_integer_keeps_its_bits_in_the_place_of_a_float() {
    compare("enums", BOTH, &numbers(2000), str::eq);
}

#[test]
fn a_boxed_error_keeps_the_methods_that_are_called() {
    compare("errors", BOTH, &numbers(200), str::eq);
}

#[test]
fn float_functions_differ_only_in_the_last_digit() {
    let close = |a: &str, b: &str| a.parse::<u64>().unwrap().abs_diff(b.parse().unwrap()) <= 2;
    compare("float_functions", BOTH, &numbers(10_000), close);
}

#[test]
fn geometry_takes_few_bytes_and_whole_powers_are_exact() {
    let points = iproduct!(0..20, 0..12).flat_map(|(x, y)| [x, y]);
    let size = compare("geometry", BOTH, &points.map(|it| it.to_string()).collect_vec(), str::eq);
    assert!(size < 20_000, "{size} bytes");
}

#[test]
fn strings_and_integers_are_padded_as_rust_does() {
    compare("padding", BOTH, &numbers(2000), str::eq);
}

#[test]
fn floats_are_read_and_printed_as_rust_does() {
    let odd = "0 -0 +.5 5. . - + e5 1e 1e+ 1e+-1 1.2.3 1..2 --1 1_0 0x1 inf -INF +Infinity infinit \
        xinf ainfinity NaN -nan 1e309 1e-400 0e999999999999 1e99999999999 1e-99999999999 00.0010 \
        1e23 1E16 9999999999999998 0.0001 0.00009999 0.5 1.5 2.5 0.25 0.125 9.995 99.5 1e15 \
        1.7976931348623158e308 1.797693134862315808e308 2.4703282292062327e-324 \
        2.4703282292062328e-324 9007199254740993 16777217 3.4028235677973366e38 7.006492321624086e-46";
    let mut words = odd.split(' ').map(String::from).collect_vec();
    words.push(format!("9007199254740993.{}1", "0".repeat(2000)));
    words.push(format!("0.{}1e2001", "0".repeat(2000)));
    words.push(format!("{}e-1300", "9".repeat(1000)));
    // Powers of two are a special case. The range of decimals that are parsed as a given power of
    // two is narrower below that power than above it.
    words.extend((0..2047u64).step_by(3).map(|power| format!("{:e}", f64::from_bits(power << 52))));
    let mut rng = Rng::with_seed(0);
    for _ in 0..500 {
        let single = f32::from_bits(rng.u32(..));
        words.extend([
            format!("{:.*e}", rng.usize(..25), f64::from_bits(rng.u64(..) >> rng.u32(..14))),
            format!("{:.120e}", f64::from(single).midpoint(single.next_up().into())),
            format!("{}", f64::from(rng.i32(..) >> rng.u32(..32)) / 64.0),
            format!("{}", rng.u64(..) >> rng.u32(..14)),
            format!("{}.{}", rng.u16(..), rng.u16(..)),
        ]);
    }
    let size = compare("float_text", BOTH, &words, str::eq);
    assert!(size < 29_000, "{size} bytes");
}

#[test]
fn blocks_keep_their_bytes_and_their_alignment() {
    compare("blocks", BOTH, &numbers(3000), str::eq);
}

#[test]
fn recursion_goes_as_deep_as_it_does_natively() {
    compare("recursion", BOTH, &numbers(100_000), str::eq);
}

#[test]
fn a_static_table_takes_few_bytes() {
    let size = compare("statics", BOTH, &numbers(100_000), str::eq);
    assert!(size < 20_000, "{size} bytes");
}

#[test]
fn allocators_and_channels_work() {
    compare("allocator", BOTH, &numbers(100_000), str::eq);
}
