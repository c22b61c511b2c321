//! Translates one wasm function, or a group of functions that call each other, to one C function.
//!
//! The operand stack holds C expressions, so that `a = b + 1` comes out as written. An expression
//! is *spilled* to a variable only when something that it reads is about to change. Control flow is
//! `goto`s, and [`statements`](super::statements) turns the simplest back into `if`s.

use super::expression::{short_name, Expression, Input, Type};
use super::frame;
use super::locals::{block, read_before_set};
use super::module::{Instruction, Module};
use super::numeric;
use super::recursion::{self, Entry};
use super::statements::{Skip, Statements};
use anyhow::{bail, Context, Result};
use itertools::Itertools;
use std::collections::BTreeSet;
use wasmparser::{BlockType, BrTable, FuncType, Operator, ValType};

/// An expression with more characters than this is spilled to a variable, because old C compilers
/// limit the depth of an expression.
const LONGEST_EXPRESSION: usize = 200;
/// The variable for [`Expression::copy_double`].
const SPARE: &str = "SPARE";

/// The C name of a function.
pub fn name(module: &Module, index: usize) -> String {
    module.functions[index].import.map_or(format!("F{index}"), str::to_uppercase)
}

/// The C type of a variable in `body`. If `body` accesses the variable as a float, the variable
/// itself must be `volatile`, because GCC ignores `volatile` in a cast of a plain variable.
fn type_in(body: &str, variable: usize, kind: Type) -> String {
    let cast = format!("*)&{}", short_name(variable));
    let ends_name = |rest: &str| !rest.starts_with(|it: char| it.is_ascii_alphanumeric());
    let volatile = if body.split(&cast).skip(1).any(ends_name) { "volatile " } else { "" };
    format!("{volatile}{}", kind.in_c())
}

/// A declaration of `name` with this signature. The parameters have names only if it has a `body`.
fn declaration(signature: &FuncType, name: &str, body: Option<&str>) -> Result<String> {
    let mut parameters: Vec<String> = Vec::new();
    for (index, &kind) in signature.params().iter().enumerate() {
        let kind = Type::of(kind)?;
        parameters.push(match body {
            Some(body) => format!("{} {}", type_in(body, index, kind), short_name(index)),
            None => kind.in_c().to_owned(),
        });
    }
    let parameters = if parameters.is_empty() { "void".to_owned() } else { parameters.join(",") };
    Ok(format!("{} {name}({parameters})", result(signature)?.map_or("void", Type::in_c)))
}

/// Translates the functions of a [`recursion::cycle`], which are called its *members*. A member
/// that is listed in `entries` is called by other code, so it gets a C function of its own name.
pub fn translate(module: &Module, cycle: &[usize], entries: &[usize]) -> Result<String> {
    let mut body = Body {
        module,
        members: Vec::new(),
        current: 0,
        is_recursive: module.functions[cycle[0]].callees().any(|it| cycle.contains(&it)),
        sites: 0,
        variables: Vec::new(),
        stack: Vec::new(),
        blocks: Vec::new(),
        labels: 0,
        statements: Statements::default(),
        unreachable: None,
    };
    for &index in cycle {
        body.add_member(index, cycle)?;
    }
    for member in 0..cycle.len() {
        body.translate_member(member)?;
    }

    if !body.is_recursive {
        return body.plain_definition(cycle[0]);
    }
    let mut text = String::new();
    let mut wrappers = Vec::<Entry>::new();
    for &Member { index, first, .. } in &body.members {
        let signature = module.signature(index);
        let kind = result(signature)?;
        text.extend(
            kind.map(|kind| format!("static {} {};", kind.in_c(), recursion::result(index))),
        );
        if entries.contains(&index) {
            let head = declaration(signature, &name(module, index), Some(""))?;
            let parameters = body.variables[first..][..signature.params().len()].to_vec();
            wrappers.push(Entry {
                function: index,
                head,
                parameters,
                first,
                returns: kind.is_some(),
            });
        }
    }
    let statements = body.statements.text();
    let declarations = body.declarations(0, &statements);
    Ok(text + &recursion::around(&wrappers, &declarations, &statements, body.sites))
}

fn result(signature: &FuncType) -> Result<Option<Type>> {
    match signature.results() {
        [] => Ok(None),
        [kind] => Type::of(*kind).map(Some),
        _ => bail!("the translator lacks functions with several results"),
    }
}

/// If the instruction is a trap (wasm's `unreachable`), returns the C statement that ends the
/// program.
fn trap(instruction: &Instruction) -> Option<&'static str> {
    let statement = if instruction.is_out_of_memory { "OUT_OF_MEMORY();" } else { "PANIC();" };
    (instruction.operator == Operator::Unreachable).then_some(statement)
}

/// One of the wasm functions that are translated together into a single C function.
struct Member {
    index: usize,
    /// The index of the C variable that holds this function's first local.
    first: usize,
    /// The variables that this function may read after a recursive call, which must therefore be
    /// saved.
    kept: BTreeSet<usize>,
}

#[derive(Default)]
struct Block {
    label: String,
    /// Whether the block is a loop. A branch to a loop goes to the start of the loop. A branch to
    /// any other block goes to the end of that block.
    is_loop: bool,
    /// If a trap follows the block, this is the trap's statement. It is written in place of each
    /// branch to the block's end.
    trap: Option<&'static str>,
    branches: usize,
    /// The last branch to this block, if that is a plain `if` with a `goto`.
    skip: Option<Skip>,
    /// The label that a false condition jumps to. Only an `if` block has one, until its `else` is
    /// reached.
    otherwise: Option<String>,
    result: Option<usize>,
    stack_height: usize,
}

struct Body<'a> {
    module: &'a Module<'a>,
    members: Vec<Member>,
    /// The member that is being translated.
    current: usize,
    is_recursive: bool,
    /// The number of recursive calls so far.
    sites: usize,
    variables: Vec<Type>,
    stack: Vec<Expression>,
    blocks: Vec<Block>,
    labels: usize,
    statements: Statements,
    /// This is `Some` while the unreachable code after a jump is skipped. It counts the blocks that
    /// are open in that code.
    unreachable: Option<usize>,
}

impl Body<'_> {
    fn plain_definition(&self, index: usize) -> Result<String> {
        let signature = self.module.signature(index);
        let text = self.statements.text();
        // VC++ requires a `return` in a function with a result, even if every path ends in a trap.
        let lacks_return = result(signature)?.is_some() && !text.contains("return");
        let last = if lacks_return { "return 0;" } else { "" };
        let text = text.strip_suffix(";return;").map_or(text.clone(), |rest| format!("{rest};"));
        let head = declaration(signature, &name(self.module, index), Some(&text))?;
        let declarations = self.declarations(signature.params().len(), &text);
        Ok(format!("static {head}{{{declarations}{text}{last}}}"))
    }

    /// Declares the variables from index `first` on.
    fn declarations(&self, first: usize, body: &str) -> String {
        let variables = self.variables.iter().enumerate().skip(first);
        let groups = variables.map(|(at, &kind)| (type_in(body, at, kind), at)).into_group_map();
        let declaration = |(kind, group): (String, Vec<usize>)| {
            format!("{kind} {};", group.into_iter().map(short_name).join(","))
        };
        let spare = body.contains(SPARE).then(|| format!("D {SPARE};"));
        groups.into_iter().sorted().map(declaration).chain(spare).collect()
    }

    fn add_member(&mut self, index: usize, cycle: &[usize]) -> Result<()> {
        let function = &self.module.functions[index];
        let first = self.variables.len();
        for &kind in &function.locals {
            self.fresh(Type::of(kind)?);
        }
        let recurs = |it: &Instruction| it.callee().is_some_and(|callee| cycle.contains(&callee));
        let kept = read_before_set(function, function.locals.len(), recurs);
        let kept = kept.into_iter().map(|local| first + local).collect();
        self.members.push(Member { index, first, kept });
        Ok(())
    }

    fn translate_member(&mut self, member: usize) -> Result<()> {
        (self.current, self.unreachable) = (member, None);
        self.stack.clear();
        let Member { index, first, .. } = self.members[member];
        if self.is_recursive {
            self.emit(recursion::start(index));
        }
        let function = &self.module.functions[index];
        let parameters = self.module.signature(index).params().len();
        for local in read_before_set(function, parameters, |_| false) {
            self.emit(short_name(first + local) + "=0;");
        }
        (0..function.code.len()).try_for_each(|at| self.step(&function.code[at..]))
    }

    /// Translates the first instruction of `code`.
    fn step(&mut self, code: &[Instruction]) -> Result<()> {
        use Operator::*;
        let operator = &code[0].operator;
        let next = &code[1..];
        match (self.unreachable, operator) {
            (Some(depth), Block { .. } | Loop { .. } | If { .. }) => {
                self.unreachable = Some(depth + 1)
            }
            (Some(depth @ 1..), End) => self.unreachable = Some(depth - 1),
            (None | Some(0), Else) => self.otherwise()?,
            (None | Some(0), End) => self.end()?,
            (Some(_), _) => {}

            (_, &Block { blockty }) => {
                self.open(blockty, false, code.get(block(code).len()).and_then(trap))?
            }
            (_, &Loop { blockty }) => self.open(blockty, true, None)?,
            (_, &If { blockty }) => {
                let condition = self.pop()?.negated();
                self.open(blockty, false, None)?;
                let label = self.label();
                self.emit(format!("if({condition})goto {label};"));
                self.blocks.last_mut().expect("a block was just opened").otherwise = Some(label);
            }
            (_, &Br { relative_depth }) => self.leave(relative_depth as usize)?,
            (_, &BrIf { relative_depth }) => {
                let condition = self.pop()?;
                let jump = self.jump(relative_depth as usize)?;
                let skip = self.statements.branch(&condition, &jump);
                if let Some(block) = self.blocks.iter_mut().rev().nth(relative_depth as usize) {
                    block.skip = block.result.is_none().then_some(skip);
                }
            }
            (_, BrTable { targets }) => self.switch(targets)?,
            (_, Return) => self.leave(self.blocks.len())?,
            (_, Unreachable) => {
                self.emit(trap(&code[0]).unwrap_or_default().to_owned());
                self.unreachable = Some(0);
            }

            (_, &Call { function_index }) => {
                let index = function_index as usize;
                if let Some(member) = self.members.iter().position(|it| it.index == index) {
                    return self.recur(member);
                }
                let callee = name(self.module, index);
                let signature = self.module.signature(index);
                self.call(&callee, signature.params().len(), result(signature)?, next)?
            }
            (_, &CallIndirect { type_index, .. }) => {
                let signature = &self.module.types[type_index as usize];
                let pointer = declaration(signature, "(*)", None)?;
                let callee = format!("(({pointer})TABLE[{}])", self.pop()?.text);
                self.call(&callee, signature.params().len(), result(signature)?, next)?
            }
            (_, GlobalGet { global_index: 0 }) => {
                let size = Expression::integer(frame::size(code)?, Type::I32);
                self.push(Expression::call("STACK", self.module.address, &[&size]))
            }
            _ => self.data(operator, next)?,
        }
        Ok(())
    }

    /// Translates an instruction that moves or computes a value.
    fn data(&mut self, operator: &Operator, next: &[Instruction]) -> Result<()> {
        use Operator::*;
        match *operator {
            Nop => {}
            Drop => drop(self.pop()?),
            LocalGet { local_index } => self.push(self.variable(self.local(local_index))),
            LocalSet { local_index } | LocalTee { local_index } => {
                let index = self.local(local_index);
                let value = self.pop_as_it_is()?;
                let variable = self.variable(index);
                if value.text != variable.text {
                    let locals = &self.module.functions[self.members[self.current].index].locals;
                    let is_double = locals[local_index as usize] == ValType::F64;
                    self.change(Input::Variable(index), self.store(&variable, &value, is_double));
                }
                if let LocalTee { .. } = operator {
                    self.push(variable.in_form_of(&value));
                }
            }
            GlobalSet { global_index: 0 } => {
                let value = self.pop()?;
                self.emit(format!("SP={};", value.text));
            }
            MemoryCopy { .. } => self.call("COPY", 3, None, next)?,
            MemoryFill { .. } => self.call("FILL", 3, None, next)?,
            MemoryGrow { .. } => self.call("GROW", 1, Some(self.module.address), next)?,
            Select | TypedSelect { .. } => {
                let condition = self.pop()?;
                let no = self.pop()?;
                let yes = self.pop()?;
                self.push(Expression::select(&condition, &yes, &no));
            }
            _ => self.compute(operator, next)?,
        }
        Ok(())
    }

    fn compute(&mut self, operator: &Operator, next: &[Instruction]) -> Result<()> {
        use Operator::*;
        let name = numeric::name(operator);
        let lacking = || format!("the translator lacks the instruction {name}");
        let (kind, operation) = numeric::split(&name).with_context(lacking)?;
        if let Some(constant) = numeric::constant(operator) {
            self.push(constant);
            return Ok(());
        }
        let top = self.pop_as_it_is()?;
        let operand = |value: &Expression| numeric::operand(kind, operation, value);
        let value = match numeric::offset(operator) {
            Some(offset) if operation.starts_with("Store") => {
                let place = numeric::memory(kind, operation, &self.pop()?, offset);
                let value = if kind.is_float() { top } else { top.as_bits() };
                self.change(Input::State, self.store(&place, &value, kind == Type::F64));
                return Ok(());
            }
            Some(offset) => Some(numeric::memory(kind, operation, &top.as_bits(), offset)),
            None => numeric::unary(kind, operation, &operand(&top)).or_else(|| {
                numeric::binary(kind, operation, &operand(&self.stack.pop()?), &operand(&top))
            }),
        };
        let value = value.with_context(lacking)?;
        // A store rounds a float to its type. If none follows, the float goes through a variable,
        // which `type_in` makes `volatile`.
        let is_stored = matches!(
            next[0].operator,
            LocalSet { .. } | LocalTee { .. } | F32Store { .. } | F64Store { .. }
        );
        let rounds = numeric::needs_rounding(kind, operation) && !is_stored;
        let value = if rounds { self.spilled(&value) } else { value };
        self.push(value);
        Ok(())
    }

    /// Returns the statement that stores `value` at `place`. In a loop, a double is copied quickly.
    fn store(&self, place: &Expression, value: &Expression, is_double: bool) -> String {
        let is_copy = is_double && !value.kind.is_float();
        let is_quick = is_copy && self.blocks.iter().any(|block| block.is_loop);
        let quick = if is_quick { place.copy_double(value, SPARE) } else { None };
        quick.unwrap_or_else(|| place.set_to(value))
    }

    /// Pops `count` arguments, and calls `callee` with them.
    fn call(
        &mut self,
        callee: &str,
        count: usize,
        result: Option<Type>,
        next: &[Instruction],
    ) -> Result<()> {
        use Operator::*;
        let first = self.stack.len().checked_sub(count).context("the operand stack is short")?;
        let arguments = self.stack.drain(first..).map(|it| it.as_bits().text).join(",");
        let call = format!("{callee}({arguments})");
        let Some(kind) = result else {
            self.change(Input::State, call + ";");
            return Ok(());
        };
        let call = Expression::name(call, kind, Input::State);
        self.spill(|value| value.inputs.contains(&Input::State));
        // Expressions on the stack must have no side effects. So the call may stay there only if
        // the next instruction uses it.
        let value = match next.iter().take(2).map(|it| &it.operator).collect_vec()[..] {
            [LocalSet { .. } | LocalTee { .. } | BrIf { .. }, ..]
            | [I32Eqz | I64Eqz, BrIf { .. }] => call,
            [Drop, ..] => {
                self.emit(format!("{};", call.text));
                call
            }
            _ => self.spilled(&call),
        };
        self.stack.push(value);
        Ok(())
    }

    fn recur(&mut self, callee: usize) -> Result<()> {
        let Member { index, first, .. } = self.members[callee];
        let count = self.module.signature(index).params().len();
        let mut passing: Vec<String> = Vec::new();
        for parameter in (first..first + count).rev() {
            let mut value = self.pop()?;
            // The parameters are assigned in order. If this argument reads an earlier parameter,
            // the argument must be saved in a variable before that parameter changes.
            if (first..parameter).any(|it| value.inputs.contains(&Input::Variable(it))) {
                value = self.spilled(&value);
            }
            if value.text != short_name(parameter) {
                passing.insert(0, format!("{}={};", short_name(parameter), value.text));
            }
        }
        self.spill(|value| value.inputs.contains(&Input::State));
        let mut kept = self.members[self.current].kept.clone();
        for input in self.stack.iter().flat_map(|value| &value.inputs) {
            if let Input::Variable(variable) = *input {
                kept.insert(variable);
            }
        }
        let saved = kept.into_iter().map(|it| (it, self.variables[it])).collect_vec();
        self.emit(recursion::call(self.sites, index, &saved, &passing.concat()));
        self.sites += 1;
        if let Some(kind) = result(self.module.signature(index))? {
            self.push(Expression::name(recursion::result(index), kind, Input::State));
        }
        Ok(())
    }

    fn open(&mut self, kind: BlockType, is_loop: bool, trap: Option<&'static str>) -> Result<()> {
        // Spill everything now, because a spill inside the block would not run on every path.
        self.spill(|value| !value.inputs.is_empty());
        let result = match kind {
            BlockType::Empty => None,
            BlockType::Type(kind) => Some(self.fresh(Type::of(kind)?)),
            BlockType::FuncType(_) => bail!("the translator lacks blocks with several values"),
        };
        let label = self.label();
        if is_loop {
            self.emit(format!("{label}:"));
        }
        let stack_height = self.stack.len();
        self.blocks.push(Block { label, is_loop, trap, result, stack_height, ..Block::default() });
        Ok(())
    }

    fn otherwise(&mut self) -> Result<()> {
        if self.unreachable.is_none() {
            self.leave(0)?;
        }
        self.unreachable = None;
        let block = self.blocks.last_mut().context("an else outside a block")?;
        let label = block.otherwise.take().context("an else without an if")?;
        self.stack.truncate(block.stack_height);
        self.emit(format!("{label}:"));
        Ok(())
    }

    fn end(&mut self) -> Result<()> {
        let falls_through = self.unreachable.take().is_none();
        let Some(block) = self.blocks.pop() else {
            return if falls_through { self.leave(0) } else { Ok(()) };
        };
        if let Some(result) = block.result.filter(|_| falls_through) {
            let value = self.pop()?;
            self.emit(format!("{}={};", short_name(result), value.text));
        }
        let is_target = block.branches > 0 && !block.is_loop;
        if !falls_through && !is_target && block.otherwise.is_none() {
            self.unreachable = Some(0);
        }
        let skip = block.skip.filter(|_| block.branches == 1);
        if is_target && !skip.is_some_and(|skip| self.statements.end_skip(skip)) {
            self.emit(format!("{}:", block.label));
        }
        block.otherwise.into_iter().for_each(|label| self.emit(format!("{label}:")));
        self.stack.truncate(block.stack_height);
        self.stack.extend(block.result.map(|result| self.variable(result)));
        Ok(())
    }

    /// Returns the C statement for a branch to the open block at `depth`, where 0 is the innermost
    /// block. If no block is that deep, the statement returns from the function. The operand stack
    /// is not changed.
    fn jump(&mut self, depth: usize) -> Result<String> {
        let top =
            || anyhow::Ok(self.stack.last().context("a branch lacks its value")?.as_bits().text);
        let Some(block) = self.blocks.iter_mut().rev().nth(depth) else {
            let member = &self.members[self.current];
            let returns = !self.module.signature(member.index).results().is_empty();
            return Ok(match returns.then(top).transpose()? {
                value if self.is_recursive => recursion::back(member.index, value.as_ref()),
                Some(value) => format!("return {value};"),
                None => "return;".to_owned(),
            });
        };
        if let Some(trap) = block.trap {
            return Ok(trap.to_owned());
        }
        block.branches += 1;
        Ok(match block.result.filter(|_| !block.is_loop) {
            Some(result) => format!("{{{}={};goto {};}}", short_name(result), top()?, block.label),
            None => format!("goto {};", block.label),
        })
    }

    fn switch(&mut self, table: &BrTable) -> Result<()> {
        let index = self.pop()?;
        self.emit(format!("switch({}){{", index.text));
        let targets: Vec<u32> = table.targets().try_collect()?;
        for &target in targets.iter().unique().filter(|&&target| target != table.default()) {
            let cases = targets.iter().positions(|&it| it == target);
            self.emit(cases.map(|case| format!("case {case}:")).collect());
            self.leave(target as usize)?;
        }
        self.emit("default:".to_owned());
        self.leave(table.default() as usize)?;
        self.emit("}".to_owned());
        Ok(())
    }

    /// Emits a [`jump`](Self::jump), and marks the code after it as unreachable.
    fn leave(&mut self, depth: usize) -> Result<()> {
        let statement = self.jump(depth)?;
        self.emit(statement);
        self.unreachable = Some(0);
        Ok(())
    }

    /// Emits a statement that changes `input`. Before that, it spills each expression on the stack
    /// that reads the old value of `input`.
    fn change(&mut self, input: Input, statement: String) {
        self.spill(|value| value.inputs.contains(&input));
        self.emit(statement);
    }

    /// Moves each value on the stack to a variable if `is_at_risk` returns true for the value. The
    /// values that were on the stack before the current block were spilled when that block opened,
    /// so they are safe already.
    fn spill(&mut self, is_at_risk: impl Fn(&Expression) -> bool) {
        for index in self.blocks.last().map_or(0, |block| block.stack_height)..self.stack.len() {
            if is_at_risk(&self.stack[index]) {
                self.stack[index] = self.spilled(&self.stack[index].clone());
            }
        }
    }

    fn spilled(&mut self, value: &Expression) -> Expression {
        let index = self.fresh(value.kind);
        let variable = self.variable(index);
        self.emit(variable.set_to(value));
        variable.in_form_of(value)
    }

    fn push(&mut self, value: Expression) {
        let value =
            if value.text.len() > LONGEST_EXPRESSION { self.spilled(&value) } else { value };
        self.stack.push(value);
    }

    /// Pops a value. A float is converted to its bits.
    fn pop(&mut self) -> Result<Expression> {
        Ok(self.pop_as_it_is()?.as_bits())
    }

    fn pop_as_it_is(&mut self) -> Result<Expression> {
        self.stack.pop().context("the operand stack is empty")
    }

    /// The variable for a local of the current member.
    fn local(&self, index: u32) -> usize {
        self.members[self.current].first + index as usize
    }

    fn variable(&self, index: usize) -> Expression {
        Expression::variable(index, self.variables[index])
    }

    fn fresh(&mut self, kind: Type) -> usize {
        self.variables.push(kind.integer());
        self.variables.len() - 1
    }

    fn label(&mut self) -> String {
        self.labels += 1;
        short_name(self.labels - 1)
    }

    fn emit(&mut self, statement: String) {
        self.statements.push(statement);
    }
}
