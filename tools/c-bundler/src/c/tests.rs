//! Tests every integer instruction against Rust's own arithmetic. The tests are written in wasm
//! text, because rustc never emits some of the instructions, nor most mixes of constant and narrow
//! operands.

mod random;

use super::module::Module;
use super::{emit, frame, prune};
use itertools::{iproduct, Itertools};
use runner::output_of;
use std::fs::{self, File};
use std::process::{Command, Output};

const EDGES: [i64; 11] = [
    0,
    1,
    -1,
    33,
    -65,
    0x7FFF_FFFF,
    -0x8000_0000,
    0x8000_8080,
    0x1234_5678_9ABC_DEF0,
    i64::MAX,
    i64::MIN,
];

/// A module in which `$put` prints a value.
fn assemble(functions: &str, main: &str) -> Vec<u8> {
    let text = format!(
        r#"(module
        (import "judge" "put" (func $write (param i32 i32)))
        (import "judge" "get" (func $read (param i32 i32) (result i32)))
        (memory (export "memory") 1)
        (func $put (param i64)
            (i64.store (i32.const 4001) (local.get 0)) (call $write (i32.const 4001) (i32.const 8)))
        {functions}
        (func (export "main") (param i32 i32) (result i32)
            (drop (call $read (i32.const 2048) (i32.const 1000))) {main} (i32.const 0)))"#
    );
    wat::parse_str(text).unwrap()
}

/// Runs a module as C under UBSan, with `EDGES` at address 2048.
fn run(bytes: &[u8]) -> Output {
    let mut module = Module::read(bytes).unwrap();
    let live = prune::prune(&mut module);
    let source = emit::emit(&module, &live).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("test.c"), source).unwrap();
    fs::write(path("edges"), EDGES.map(i64::to_le_bytes).concat()).unwrap();
    // The check for pointer overflow is off, because addresses wrap on purpose.
    let flags = "-m32 -w -std=c89 -fsanitize=undefined -fno-sanitize=pointer-overflow \
        -fno-sanitize-recover test.c -o test"
        .split(' ');
    output_of(Command::new("gcc").current_dir(folder.path()).args(flags)).unwrap();
    Command::new(path("test")).stdin(File::open(path("edges")).unwrap()).output().unwrap()
}

/// Runs `checks` as C, and asserts their values. Each check is a wasm expression whose result has
/// `bits` bits, and the value that the expression must have.
fn assert_values(functions: &str, bits: u32, checks: &[(String, i64)]) {
    let put = |(code, _): &(String, i64)| match bits {
        32 => format!("(call $put (i64.extend_i32_u {code}))"),
        _ => format!("(call $put {code})"),
    };
    let groups = checks.chunks(100).map(|group| group.iter().map(put).join("\n")).collect_vec();
    let defined =
        groups.iter().enumerate().map(|(i, group)| format!("(func $g{i} {group})")).join("\n");
    let main = (0..groups.len()).map(|i| format!("(call $g{i})")).join("");
    let output = run(&assemble(&(defined + functions), &main));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    for ((code, expected), bytes) in checks.iter().zip_eq(output.stdout.chunks(8)) {
        let expected = *expected as u64 & (u64::MAX >> (64 - bits));
        assert_eq!(u64::from_le_bytes(bytes.try_into().unwrap()), expected, "{code}");
    }
}

macro_rules! integer_tests {
    ($test:ident, $signed:ident, $unsigned:ident) => {
        #[test]
        fn $test() {
            let (kind, bits) = (stringify!($signed), $signed::BITS);
            let load =
                |how: &str, i: usize| format!("({kind}.{how} offset={} (i32.const 2048))", 8 * i);
            let mut operands: Vec<(String, $signed)> = vec![];
            for (i, &edge) in EDGES.iter().enumerate() {
                operands.push((format!("({kind}.const {})", edge as $signed), edge as $signed));
                operands.push((load("load", i), edge as $signed));
            }
            operands.push((load("load8_s", 7), -0x80));
            operands.push((load("load16_u", 2), 0xFFFF));

            let mut checks: Vec<(String, i64)> = vec![];
            for ((x, a), (y, b)) in iproduct!(operands.clone(), operands.clone()) {
                let (u, v, count) = (a as $unsigned, b as $unsigned, b as u32);
                let divided = [
                    ("div_s", a.checked_div(b)),
                    ("rem_s", (b != 0).then(|| a.wrapping_rem(b))),
                    ("div_u", u.checked_div(v).map(|it| it as $signed)),
                    ("rem_u", u.checked_rem(v).map(|it| it as $signed)),
                ];
                let total = [
                    ("add", a.wrapping_add(b)),
                    ("sub", a.wrapping_sub(b)),
                    ("mul", a.wrapping_mul(b)),
                    ("and", a & b),
                    ("or", a | b),
                    ("xor", a ^ b),
                    ("shl", a.wrapping_shl(count)),
                    ("shr_s", a.wrapping_shr(count)),
                    ("shr_u", u.wrapping_shr(count) as $signed),
                    ("rotl", a.rotate_left(count)),
                    ("rotr", a.rotate_right(count)),
                ];
                let defined = divided.into_iter().filter_map(|(name, value)| Some((name, value?)));
                for (name, value) in defined.chain(total) {
                    checks.push((format!("({kind}.{name} {x} {y})"), value as i64));
                }
                let names = "eq ne lt_s lt_u gt_s gt_u le_s le_u ge_s ge_u".split(' ');
                let truths =
                    [a == b, a != b, a < b, u < v, a > b, u > v, a <= b, u <= v, a >= b, u >= v];
                for (name, truth) in names.zip_eq(truths) {
                    let code = format!("(select {x} ({kind}.const 7) ({kind}.{name} {x} {y}))");
                    checks.push((code, if truth { a as i64 } else { 7 }));
                }
            }
            for (x, a) in operands {
                for (name, value) in [
                    ("clz", a.leading_zeros().into()),
                    ("ctz", a.trailing_zeros().into()),
                    ("popcnt", a.count_ones().into()),
                    ("extend8_s", (a as i8).into()),
                    ("extend16_s", (a as i16).into()),
                ] {
                    checks.push((format!("({kind}.{name} {x})"), value));
                }
                let code = format!("(select ({kind}.const -1) ({kind}.const 7) ({kind}.eqz {x}))");
                checks.push((code, if a == 0 { -1 } else { 7 }));
            }
            assert_values("", bits, &checks);
        }
    };
}

integer_tests!(arithmetic_in_32_bits, i32, u32);
integer_tests!(arithmetic_in_64_bits, i64, u64);

#[test]
fn loads_stores_and_changes_of_width() {
    let mut checks = vec![];
    for (i, edge) in EDGES.into_iter().enumerate() {
        let (at, whole) = (format!("(i32.const {})", 2048 + 8 * i), format!("(i64.const {edge})"));
        for (width, signed, unsigned) in [
            (8, edge as i8 as i64, edge as u8 as i64),
            (16, edge as i16 as i64, edge as u16 as i64),
            (32, edge as i32 as i64, edge as u32 as i64),
        ] {
            let narrow =
                |suffix: &str| if width < 32 { format!("{width}{suffix}") } else { String::new() };
            let stored = |store: String| {
                let (clear, read) =
                    ("(i64.store (i32.const 3003) (i64.const 0))", "(i64.load (i32.const 3003))");
                format!("(block (result i64) {clear} {store} {read})")
            };
            checks.extend([
                (format!("(i64.load{width}_s {at})"), signed),
                (format!("(i64.load{width}_u {at})"), unsigned),
                (format!("(i64.extend{width}_s (i64.load {at}))"), signed),
                (format!("(i64.extend_i32_s (i32.load{} {at}))", narrow("_s")), signed),
                (format!("(i64.extend_i32_u (i32.load{} {at}))", narrow("_u")), unsigned),
                (stored(format!("(i64.store{width} (i32.const 3003) {whole})")), unsigned),
                (
                    stored(format!(
                        "(i32.store{} (i32.const 3003) (i32.wrap_i64 {whole}))",
                        narrow("")
                    )),
                    unsigned,
                ),
            ]);
        }
    }
    assert_values("", 64, &checks);
}

#[test]
fn control_flow_and_the_order_of_effects() {
    let functions = "
        (func $choose (param i32) (result i32)
            (i32.add (local.get 0) (if (result i32) (local.get 0)
                (then (local.set 0 (i32.const 100)) (local.get 0)) (else (i32.const 20)))))
        (func $table (param i32) (result i32)
            (block (result i32) (i32.add (i32.const 10)
                (block (result i32) (br_table 0 1 0 2 (i32.const 5) (local.get 0))))))
        (func $swap (param i32 i32) (result i32)
            local.get 0 local.get 1 local.set 0 local.set 1 (i32.sub (local.get 0) (local.get 1)))
        (func $bump (result i32)
            (i32.store (i32.const 3000) (i32.add (i32.load (i32.const 3000)) (i32.const 1))) (i32.const 0))
        (func $sum (param i32) (result i32) (local i32)
            (loop (local.set 1 (i32.add (local.get 1) (local.get 0)))
                (br_if 0 (local.tee 0 (i32.sub (local.get 0) (i32.const 1)))))
            (return (local.get 1)) (block (unreachable)) (i32.const 9))";
    let checks = [
        ("(call $choose (i32.const 3))", 103),
        ("(call $choose (i32.const 0))", 20),
        ("(call $table (i32.const 0))", 15),
        ("(call $table (i32.const 1))", 5),
        ("(call $table (i32.const 2))", 15),
        ("(call $table (i32.const -1))", 5),
        ("(call $swap (i32.const 2) (i32.const 9))", 7),
        ("(i32.add (i32.load (i32.const 3000)) (call $bump))", 0),
        ("(i32.add (call $bump) (i32.load (i32.const 3000)))", 2),
        ("(call $sum (i32.const 10))", 55),
        ("(i32.load offset=131068 (i32.shl (memory.grow (i32.const 2)) (i32.const 16)))", 0),
    ];
    assert_values(functions, 32, &checks.map(|(code, value)| (code.to_owned(), value)));
}

/// x87 changes a bit of these NaNs when it loads one. They must survive a copy, because an enum may
/// store an integer in the same bytes as a float.
#[test]
fn a_float_that_is_only_moved_keeps_its_bits() {
    for (bits, nan) in [(32, 0xFF80_0001), (64, 0x7FF0_0000_0000_0001)] {
        let (float, integer) = (format!("f{bits}"), format!("i{bits}"));
        let functions = format!(
            "(func $pass (param {float} i32) (result {float})
                (if (result {float}) (local.get 1)
                    (then (drop (call $pass ({float}.const 2) (i32.const 0))) (local.get 0))
                    (else ({float}.add (local.get 0) (local.get 0)))))
            (func $store (param {float}) (result {float})
                ({float}.store (i32.const 3000) (local.get 0)) ({float}.load (i32.const 3000)))
            (func $looped (param {float}) (result {float}) (local {float})
                (loop
                    (local.set 1 (select (local.get 0) (local.get 1) (i32.load (i32.const 2056))))
                    ({float}.store (i32.const 3008) (local.get 1))
                    (local.set 0 ({float}.load (i32.const 3008))))
                (local.get 0))"
        );
        let sign = if bits == 32 { "-" } else { "" };
        let sources = [
            format!("({float}.const {sign}nan:0x1)"),
            format!("({float}.reinterpret_{integer} ({integer}.const {nan}))"),
        ];
        let checks = sources.map(|source| {
            let chosen = format!("(select {source} ({float}.const 1) (i32.load (i32.const 2056)))");
            let moved = format!("(call $looped (call $store (call $pass {chosen} (i32.const 1))))");
            (format!("({integer}.reinterpret_{float} {moved})"), nan)
        });
        assert_values(&functions, bits, &checks);
    }
}

#[test]
fn a_float_that_is_known_to_fit_becomes_an_integer() {
    let checks = [("f32_s", "-2.5", -2), ("f64_s", "-3e10", -30_000_000_000), ("f64_u", "7.9", 7)];
    let checks = checks.map(|(how, number, value)| {
        (format!("(i64.trunc_{how} ({}.const {number}))", &how[..3]), value)
    });
    assert_values("", 64, &checks);
}

/// rustc may put unrelated instructions between the instructions that allocate a stack frame.
#[test]
fn a_frame_is_measured_however_its_steps_are_spread() {
    let other = "(drop (i32.and (i32.sub (local.get 2) (i32.const 5)) (i32.const -8)))";
    let subtract = "(i32.sub (local.get 0) (i32.const 48))";
    for (steps, expected) in [
        ("i32.const 32 i32.sub global.set 0".to_owned(), Some(32)),
        (format!("local.set 0 {other} (local.set 1 {subtract}) {other}"), Some(48)),
        (
            format!(
                "local.tee 1 local.set 0 (local.set 1 {subtract}) {other}
                (global.set 0 (i32.and (local.get 1) (i32.const -256)))"
            ),
            Some(48 + 256),
        ),
        (format!("local.set 0 (local.set 0 (local.get 2)) (drop {subtract})"), None),
    ] {
        let function = format!("(func (local i32 i32 i32) global.get 0 {steps})");
        let bytes = assemble(&format!("(global (mut i32) (i32.const 0)) {function}"), "");
        let module = Module::read(&bytes).unwrap();
        assert_eq!(frame::size(&module.functions[3].code).ok(), expected, "{steps}");
    }
}

#[test]
fn a_division_that_has_no_value_traps() {
    for (kind, least) in [("i32", i32::MIN.into()), ("i64", i64::MIN)] {
        for (name, divisor) in
            [("div_s", -1), ("div_s", 0), ("div_u", 0), ("rem_s", 0), ("rem_u", 0)]
        {
            let quotient =
                format!("({kind}.{name} ({kind}.const {least}) ({kind}.const {divisor}))");
            let output = run(&assemble("", &format!("({kind}.store (i32.const 3000) {quotient})")));
            assert_eq!(output.status.code(), Some(101), "{quotient}");
        }
    }
}
