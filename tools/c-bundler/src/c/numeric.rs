//! The instructions that compute: arithmetic, comparisons, conversions, loads and stores.
//!
//! This module recognises an instruction by its name, which is a type followed by an operation. For
//! example, `I64ShrS` is `I64` and `ShrS`.

use super::expression::{Expression, Type};
use itertools::Itertools;
use wasmparser::Operator;
use Type::{F32, F64, I32, I64};

/// The variable of a float constant has this name, followed by the constant's bits.
const CONSTANT: &str = "CONSTANT";

/// An instruction's name without its immediates.
pub fn name(operator: &Operator) -> String {
    format!("{operator:?}").split(' ').next().unwrap_or_default().to_owned()
}

pub fn split(name: &str) -> Option<(Type, &str)> {
    let kinds = [("I32", I32), ("I64", I64), ("F32", F32), ("F64", F64)];
    kinds.into_iter().find_map(|(prefix, kind)| Some((kind, name.strip_prefix(prefix)?)))
}

/// The offset of a load or store.
pub fn offset(operator: &Operator) -> Option<u64> {
    macro_rules! of {
        ($($name:ident)*) => {
            match operator {
                $(Operator::$name { memarg })|* => Some(memarg.offset),
                _ => None,
            }
        };
    }
    of!(I32Load I32Load8S I32Load8U I32Load16S I32Load16U I32Store I32Store8 I32Store16
        I64Load I64Load8S I64Load8U I64Load16S I64Load16U I64Load32S I64Load32U
        I64Store I64Store8 I64Store16 I64Store32 F32Load F32Store F64Load F64Store)
}

/// The value in memory that `operation` loads, or the place that it stores to.
pub fn memory(kind: Type, operation: &str, base: &Expression, offset: u64) -> Expression {
    let address = match (base.constant, offset) {
        (_, 0) => base.clone(),
        (Some(0), _) => Expression::integer(offset as i64, I32),
        _ => base.infix("+", &Expression::integer(offset as i64, I32)),
    };
    let at = |view: &str, kind: Type| Expression::in_memory(view, kind, &address);
    match (kind, operation.trim_start_matches("Load").trim_start_matches("Store")) {
        (_, "8" | "8U") => at("", kind).int(kind),
        (_, "16" | "16U") => at("MH", kind).int(kind),
        (_, "8S") => at("", kind).prefixed("(signed char)", kind).int(kind),
        (_, "16S") => at("MH", kind).prefixed("(short)", kind).int(kind),
        (_, "32S") => at("MU", I32).signed().int(I64),
        (_, "32U") => at("MU", I32).cast(I64),
        (I32 | F32, _) | (_, "32") => at("MU", I32),
        (I64 | F64, _) => at("MW", I64),
    }
}

pub fn constant(operator: &Operator) -> Option<Expression> {
    let (value, bits, kind) = match *operator {
        Operator::I32Const { value } => return Some(Expression::integer(value.into(), I32)),
        Operator::I64Const { value } => return Some(Expression::integer(value, I64)),
        Operator::F32Const { value } => {
            let bits = Expression::integer((value.bits() as i32).into(), I32);
            (f32::from_bits(value.bits()).into(), bits, F32)
        }
        Operator::F64Const { value } => {
            (f64::from_bits(value.bits()), Expression::integer(value.bits() as i64, I64), F64)
        }
        _ => return None,
    };
    // A float is written as a decimal only if that is short and exact. Compilers may round other
    // decimals differently, so those floats are read from a static variable that has their bits.
    if value.is_sign_positive() && value < 1e7 && (value * 256.0).fract() == 0.0 {
        let suffix = if kind == F32 { "f" } else { "" };
        return Some(Expression::literal(format!("{value:?}{suffix}"), kind));
    }
    let name = format!("{CONSTANT}{}", bits.constant? as u64);
    Some(if value.is_nan() { bits } else { bits.exact().stored_at(&name).as_float() })
}

/// Defines the static variable of each float constant that `program` reads.
pub fn constants(program: &str) -> String {
    let words = program.split(|c: char| !c.is_ascii_alphanumeric());
    let all = words.filter_map(|word| word.strip_prefix(CONSTANT)).unique();
    all.map(|bits| format!("static W {CONSTANT}{bits}={bits}ULL;")).collect()
}

/// Converts an operand to the form that the instruction needs: a C float, or an integer.
pub fn operand(kind: Type, operation: &str, value: &Expression) -> Expression {
    let is_from_integer = operation.starts_with("Convert") || operation.starts_with("Reinterpret");
    if (kind.is_float() && !is_from_integer) || operation.starts_with("Trunc") {
        value.as_float()
    } else {
        value.as_bits()
    }
}

pub fn unary(kind: Type, operation: &str, a: &Expression) -> Option<Expression> {
    let helper =
        |name: &str| Expression::call(&format!("{name}{}", kind.bits()), kind, &[&a.exact()]);
    let math_call = |name: &str| Expression::call(name, F64, &[a]).cast(kind);
    Some(match operation {
        "Eqz" => a.prefixed("!", I32).int(I32).with_opposite(a),
        "Clz" => helper("CLZ"),
        "Ctz" => helper("CTZ"),
        "Popcnt" => helper("POPCNT"),
        "Extend8S" => a.prefixed("(signed char)", kind).int(kind),
        "Extend16S" => a.prefixed("(short)", kind).int(kind),
        "Extend32S" => a.prefixed("(int)", kind).int(kind),
        "ExtendI32S" => a.signed().int(I64),
        "WrapI64" | "DemoteF64" | "PromoteF32" => a.cast(kind),
        "ExtendI32U" if a.is_condition() => a.clone().int(I64),
        "ExtendI32U" | "ConvertI32U" => a.exact().cast(kind),
        "ConvertI64U" => helper("UNSIGNED"),
        "ConvertI32S" | "ConvertI64S" => a.signed().cast(kind),
        // Rust uses the instructions without `Sat` only where the number is known to fit, so the
        // saturating helper is right for them too.
        "TruncSatF32S" | "TruncSatF64S" | "TruncF32S" | "TruncF64S" => helper("SATS"),
        "TruncSatF32U" | "TruncSatF64U" | "TruncF32U" | "TruncF64U" => helper("SATU"),
        "Neg" => a.prefixed("-", kind),
        "Abs" => math_call("FABS"),
        "Sqrt" => math_call("SQRT"),
        "Floor" => math_call("FLOOR"),
        "Ceil" => math_call("CEIL"),
        "Nearest" => math_call("NEAREST"),
        "Trunc" => math_call("TRUNC"),
        "ReinterpretI32" | "ReinterpretI64" | "ReinterpretF32" | "ReinterpretF64" => a.clone(),
        _ => return None,
    })
}

pub fn binary(kind: Type, operation: &str, a: &Expression, b: &Expression) -> Option<Expression> {
    let helper =
        |name: &str| Expression::call(&format!("{name}{}", kind.bits()), kind, &[&a.exact(), b]);
    // wasm takes a shift's count modulo the width; C leaves a larger one undefined.
    let count = match b.constant {
        Some(count) => Expression::integer(count & (kind.bits() - 1), I32),
        None => b.infix("&", &Expression::integer(kind.bits() - 1, I32)),
    };
    let is_safe_divisor = b.constant.is_some_and(|divisor| divisor != 0 && divisor != -1);
    let nonzero = || Expression::call(&format!("NONZERO{}", kind.bits()), kind, &[b]);
    let divisor = if is_safe_divisor { b.clone() } else { nonzero() };
    let signed =
        |operator: &str, right: &Expression| a.exact().signed().infix(operator, right).cast(kind);
    Some(match operation {
        "Div" => a.infix("/", b),
        "Add" => match b.constant {
            Some(value) if b.is_int && value < 0 => {
                a.wrapping("-", &Expression::integer(-value, kind))
            }
            _ => a.wrapping("+", b),
        },
        "Sub" => a.wrapping("-", b),
        "Mul" => a.wrapping("*", b),
        "DivU" => a.wrapping("/", &divisor),
        "RemU" => a.wrapping("%", &divisor),
        "DivS" if is_safe_divisor => signed("/", &b.signed()),
        "RemS" if is_safe_divisor => signed("%", &b.signed()),
        "DivS" => helper("DIVS"),
        "RemS" => helper("REMS"),
        "And" => bitwise(a, "&", b),
        "Or" => bitwise(a, "|", b),
        "Xor" if b.constant == Some(-1) => a.exact().prefixed("~", kind),
        "Xor" => bitwise(a, "^", b),
        "Shl" => a.exact().infix("<<", &count),
        "ShrU" => a.exact().infix(">>", &count),
        "ShrS" => signed(">>", &count),
        "Rotl" => helper("ROTL"),
        "Rotr" => helper("ROTR"),
        "Min" => Expression::call("MINIMUM", F64, &[a, b]).cast(kind),
        "Max" => Expression::call("MAXIMUM", F64, &[a, b]).cast(kind),
        "Eq" if b.constant == Some(0) => return unary(kind, "Eqz", a),
        "Ne" if b.constant == Some(0) => return unary(I32, "Eqz", &unary(kind, "Eqz", a)?),
        "Copysign" => helper("COPYSIGN"),
        _ => return comparison(operation, a, b),
    })
}

/// Whether the x87 floating-point unit may compute the result of this operation with more digits
/// than the result's type has.
pub fn needs_rounding(kind: Type, operation: &str) -> bool {
    let inexact = ["Add", "Sub", "Mul", "Div", "Sqrt", "Demote", "Convert"];
    kind.is_float() && inexact.iter().any(|it| operation.starts_with(it))
}

/// Bitwise operators cannot overflow, so two `int` operands need no cast to an unsigned type.
fn bitwise(a: &Expression, operator: &str, b: &Expression) -> Expression {
    let result = a.infix(operator, b);
    if a.is_int && b.is_int {
        result.int(a.kind)
    } else {
        result
    }
}

fn comparison(operation: &str, a: &Expression, b: &Expression) -> Option<Expression> {
    let (operator, opposite) = match operation.trim_end_matches(['S', 'U']) {
        "Eq" => ("==", "!="),
        "Ne" => ("!=", "=="),
        "Lt" => ("<", ">="),
        "Gt" => (">", "<="),
        "Le" => ("<=", ">"),
        "Ge" => (">=", "<"),
        _ => return None,
    };
    let compared = |operator: &str| match operation.chars().last() {
        Some('S') => a.signed().infix(operator, &b.signed()),
        Some('U') => a.wrapping(operator, b),
        _ => a.infix(operator, b),
    };
    // A comparison of floats gets no opposite. If an operand is NaN, `a<b` and `a>=b` are both
    // false.
    let result = compared(operator).int(I32);
    Some(if a.kind.is_float() { result } else { result.with_opposite(&compared(opposite)) })
}
