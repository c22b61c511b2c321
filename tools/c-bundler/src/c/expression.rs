//! C expressions without side effects, with no more parentheses and casts than they need.

use anyhow::{bail, Result};
use itertools::Itertools;
use std::collections::BTreeSet;
use wasmparser::ValType;

/// The type of a C expression. Integers are unsigned, so that they wrap as they do in wasm.
///
/// The C code stores and passes a float as its *bits*, in an integer. It uses a C float only during
/// a computation, because the x87 floating-point unit changes some NaNs when it copies them. Bits
/// that look like such a NaN may really be an integer in another variant of an enum.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Type {
    #[default]
    I32,
    I64,
    F32,
    F64,
}

impl Type {
    /// The C type that stores a wasm value. For a float, that is the integer type of the same
    /// width.
    pub fn of(wasm: ValType) -> Result<Self> {
        Ok(match wasm {
            ValType::I32 | ValType::F32 => Self::I32,
            ValType::I64 | ValType::F64 => Self::I64,
            other => bail!("the translator lacks the type {other}"),
        })
    }

    /// The name of this type in `prelude.c`.
    pub fn in_c(self) -> &'static str {
        match self {
            Self::I32 => "U",
            Self::I64 => "W",
            Self::F32 => "R",
            Self::F64 => "D",
        }
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F64)
    }

    /// The integer type of the same width.
    pub fn integer(self) -> Self {
        match self {
            Self::I32 | Self::F32 => Self::I32,
            Self::I64 | Self::F64 => Self::I64,
        }
    }

    pub fn bits(self) -> i64 {
        if self.integer() == Self::I32 {
            32
        } else {
            64
        }
    }
}

/// The name of a variable or a label: `a` to `z`, then `a0` to `z0`, and so on. Such a name is
/// never a keyword or a global name of the runtime.
pub fn short_name(index: usize) -> String {
    let letter = char::from(b'a' + (index % 26) as u8);
    (index / 26).checked_sub(1).map_or(letter.to_string(), |round| format!("{letter}{round}"))
}

/// What an expression's value depends on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Input {
    Variable(usize),
    /// The value depends on memory or on a global variable.
    State,
}

#[derive(Clone, Default)]
pub struct Expression {
    pub text: String,
    pub kind: Type,
    /// Whether C gives this expression the type `int`, as it does for `5` or `a<b`. The wasm value
    /// is then that `int` converted to `kind`. In `b+5`, C converts the 5 by itself if `b` has the
    /// type `kind`.
    pub is_int: bool,
    pub constant: Option<i64>,
    pub inputs: BTreeSet<Input>,
    /// The precedence of the outermost operator, as an index into [`LEVELS`]. A higher level binds
    /// less tightly.
    level: usize,
    /// The text of the opposite condition, such as `a>=b` for `a<b`. It is shorter than `!(a<b)`.
    opposite: Option<String>,
    /// The text of the same value in its other form. The twin of the bits `a` is the float
    /// `*(MD*)&a`, and the twin of that float is `a`. Without a twin, a function must convert.
    twin: Option<String>,
}

const LEVELS: [&[&str]; 11] = [
    &[],
    &["prefix"],
    &["*", "/", "%"],
    &["+", "-"],
    &["<<", ">>"],
    &["<", ">", "<=", ">="],
    &["==", "!="],
    &["&"],
    &["^"],
    &["|"],
    &["?"],
];

fn level(operator: &str) -> usize {
    LEVELS.iter().position(|level| level.contains(&operator)).expect("the operator is listed")
}

impl Expression {
    fn new(text: String, kind: Type, level: usize, operands: &[&Self]) -> Self {
        let inputs = operands.iter().flat_map(|operand| &operand.inputs).copied().collect();
        Self { text, kind, inputs, level, ..Self::default() }
    }

    pub fn literal(text: String, kind: Type) -> Self {
        Self::new(text, kind, 0, &[])
    }

    pub fn name(text: String, kind: Type, input: Input) -> Self {
        Self::literal(text, kind).reading(input)
    }

    pub fn variable(index: usize, kind: Type) -> Self {
        Self::name(short_name(index), kind, Input::Variable(index)).stored_at(&short_name(index))
    }

    pub fn integer(value: i64, kind: Type) -> Self {
        let is_int = value.unsigned_abs() < 1 << 31;
        let text = if is_int {
            value.to_string()
        } else if kind == Type::I32 {
            format!("{}u", value as u32)
        } else {
            format!("{}ULL", value as u64)
        };
        Self { is_int, constant: Some(value), ..Self::new(text, kind, usize::from(value < 0), &[]) }
    }

    /// Reads memory at `address`. `view` is a type of `prelude.c`, such as `MU` in `*(MU*)&M[a]`.
    /// An empty `view` gives `M[a]`, which is one byte.
    pub fn in_memory(view: &str, kind: Type, address: &Self) -> Self {
        let cast = if view.is_empty() { String::new() } else { format!("*({view}*)&") };
        let byte = format!("M[{}]", address.text);
        let value = Self::new(cast + &byte, kind, usize::from(!view.is_empty()), &[address]);
        value.reading(Input::State).stored_at(&byte)
    }

    /// Records that these bits are stored in `place`, such as `a` or `M[a]`. C can then read the
    /// same place as a float, so the expression gets a twin.
    pub fn stored_at(self, place: &str) -> Self {
        let view = if self.kind == Type::I32 { "MR" } else { "MD" };
        Self { twin: Some(format!("*({view}*)&{place}")), ..self }
    }

    /// The float that has these bits. A float stays as it is.
    pub fn as_float(&self) -> Self {
        self.converted("FLOAT", if self.kind.bits() == 32 { Type::F32 } else { Type::F64 })
    }

    /// The bits of a float. An integer stays as it is.
    pub fn as_bits(&self) -> Self {
        self.converted("BITS", self.kind.integer())
    }

    /// Views these bits as a float if `value` is a float. Otherwise they stay bits.
    pub fn in_form_of(&self, value: &Self) -> Self {
        if value.kind.is_float() {
            self.as_float()
        } else {
            self.clone()
        }
    }

    fn converted(&self, function: &str, kind: Type) -> Self {
        if kind == self.kind {
            return self.clone();
        }
        let Some(text) = self.twin.clone() else {
            return Self::call(&format!("{function}{}", kind.bits()), kind, &[self]);
        };
        Self { twin: Some(self.text.clone()), ..Self::new(text, kind, self.level.max(1), &[self]) }
    }

    /// Returns a statement that copies a double to this variable or place in memory, or `None` if
    /// one side has no twin. The statement is longer than that of [`Self::set_to`], but faster.
    ///
    /// A 32-bit program copies bits in two halves, and the processor must wait if it soon reads
    /// them as one double. So this statement copies the value through the C double `spare`. It
    /// copies only a NaN as bits, because x87 may change a NaN.
    pub fn copy_double(&self, bits: &Self, spare: &str) -> Option<String> {
        let to = self.twin.as_ref()?;
        let from = bits.twin.as_ref()?;
        let otherwise = self.set_to(bits);
        Some(format!("{spare}={from};if({spare}=={spare}){to}={spare};else {otherwise}"))
    }

    /// The statement that stores `value` in this variable or place in memory.
    pub fn set_to(&self, value: &Self) -> String {
        let place = self.in_form_of(value);
        // `a=a+1` is shortened to `a++`, and `a=a+b` to `a+=b`. The right operand must be a single
        // name or number. Otherwise the short form could change the order of the operations.
        let is_word = |text: &str| text.chars().all(|it| it.is_ascii_alphanumeric());
        let rest = value.text.strip_prefix(&place.text).unwrap_or_default();
        match rest.split_at_checked(1) {
            Some((sign @ ("+" | "-"), "1")) if place.level == 0 => {
                format!("{}{sign}{sign};", place.text)
            }
            Some((operator @ ("+" | "-" | "*" | "&" | "|" | "^"), last)) if is_word(last) => {
                format!("{}{operator}={last};", place.text)
            }
            _ => format!("{}={};", place.text, value.text),
        }
    }

    /// A call of a runtime function that has no side effects.
    pub fn call(name: &str, kind: Type, arguments: &[&Self]) -> Self {
        let text = format!("{name}({})", arguments.iter().map(|argument| &argument.text).join(","));
        Self::new(text, kind, 0, arguments)
    }

    pub fn select(condition: &Self, yes: &Self, no: &Self) -> Self {
        let [test, a, b] = [condition, yes, no].map(|operand| operand.within(level("|")));
        let selected =
            Self::new(format!("{test}?{a}:{b}"), yes.kind, level("?"), &[condition, yes, no]);
        let twins = yes.twin.as_ref().zip(no.twin.as_ref());
        let twin = twins.map(|(a, b)| format!("({test}?{a}:{b})"));
        Self { is_int: yes.is_int && no.is_int, twin, ..selected }
    }

    /// Applies C's binary operator, without any cast of the operands.
    pub fn infix(&self, operator: &str, right: &Self) -> Self {
        let level = level(operator);
        // `a-(-b)` and `a/(*b)` need their parentheses, because `--` and `/*` are other tokens.
        let would_merge =
            matches!((operator, right.text.chars().next()), ("-", Some('-')) | ("/", Some('*')));
        let right_text = right.within(if would_merge { 0 } else { level - 1 });
        Self::new(
            format!("{}{operator}{right_text}", self.within(level)),
            self.kind,
            level,
            &[self, right],
        )
    }

    /// Applies a binary operator in unsigned arithmetic, which wraps. If both operands are `int`s,
    /// the left one is cast first.
    pub fn wrapping(&self, operator: &str, right: &Self) -> Self {
        if right.is_int { self.exact() } else { self.clone() }.infix(operator, right)
    }

    /// A unary operator or a cast.
    pub fn prefixed(&self, prefix: &str, kind: Type) -> Self {
        let double_minus = prefix == "-" && self.text.starts_with('-');
        Self::new(format!("{prefix}{}", self.within(usize::from(!double_minus))), kind, 1, &[self])
    }

    /// Returns the text of a C condition that is true when this expression is 0.
    pub fn negated(&self) -> String {
        self.opposite.clone().unwrap_or_else(|| self.prefixed("!", Type::I32).text)
    }

    pub fn cast(&self, kind: Type) -> Self {
        self.prefixed(&format!("({})", kind.in_c()), kind)
    }

    /// Casts an `int` to the C type of its `kind`. Any other expression has that type already.
    pub fn exact(&self) -> Self {
        if self.is_int {
            self.cast(self.kind)
        } else {
            self.clone()
        }
    }

    /// Casts to the signed type of the same width. The caller must make its result unsigned again,
    /// as in `(W)((S)a>>1)`. A result of the type `int`, such as `(S)a<0`, needs no such cast.
    pub fn signed(&self) -> Self {
        if self.is_int {
            return self.clone();
        }
        self.prefixed(if self.kind == Type::I32 { "(int)" } else { "(S)" }, self.kind)
    }

    /// Records that this expression has the C type `int`, and stands for a value of the type
    /// `kind`.
    pub fn int(self, kind: Type) -> Self {
        Self { is_int: true, kind, twin: None, ..self }
    }

    /// Whether this expression is known to be an `int` that is 0 or 1.
    pub fn is_condition(&self) -> bool {
        self.opposite.is_some()
    }

    /// Returns the text of this expression as the condition of an `if`. An `if` treats every value
    /// except 0 as true, so a leading `!!` is removed.
    pub fn as_test(&self) -> &str {
        let is_one_operand = self.level == 1;
        self.text.strip_prefix("!!").filter(|_| is_one_operand).unwrap_or(&self.text)
    }

    pub fn with_opposite(self, opposite: &Self) -> Self {
        Self { opposite: Some(opposite.text.clone()), ..self }
    }

    fn reading(mut self, input: Input) -> Self {
        self.inputs.insert(input);
        self
    }

    fn within(&self, level: usize) -> String {
        if self.level > level {
            format!("({})", self.text)
        } else {
            self.text.clone()
        }
    }
}
