//! One wasm function as one C function.
//!
//! The operand stack holds C expressions, so that `a = b + 1` comes out as written. An expression
//! is *spilled* to a variable only when something that it reads is about to change. Control flow is
//! `goto`s, and [`statements`](super::statements) turns the simplest back into `if`s.

use super::expression::{Expression, Input, Type};
use super::locals::read_before_set;
use super::module::{Instruction, Module};
use super::numeric;
use super::recursion::Recursion;
use super::statements::{Skip, Statements};
use anyhow::{bail, Context, Result};
use itertools::Itertools;
use wasmparser::{BlockType, BrTable, FuncType, Operator};

/// Old compilers limit the depth of an expression.
const LONGEST_EXPRESSION: usize = 200;

/// The C name of a function.
pub fn name(module: &Module, index: usize) -> String {
    module.functions[index].import.map_or(format!("F{index}"), str::to_uppercase)
}

/// A declaration of `name` with this signature; the parameters have names only if `named`.
pub fn declaration(signature: &FuncType, name: &str, named: bool) -> Result<String> {
    let mut parameters: Vec<String> = Vec::new();
    for (index, &kind) in signature.params().iter().enumerate() {
        let name = if named { format!(" {}", short_name(index)) } else { String::new() };
        parameters.push(format!("{}{name}", Type::of(kind)?.in_c()));
    }
    let parameters = if parameters.is_empty() { "void".to_owned() } else { parameters.join(",") };
    Ok(format!("{} {name}({parameters})", result(signature)?.map_or("void", Type::in_c)))
}

/// The function's definition.
pub fn translate(module: &Module, index: usize) -> Result<String> {
    let (function, signature) = (&module.functions[index], module.signature(index));
    let variables = signature.params().iter().chain(&function.locals).map(|&kind| Type::of(kind));
    let variables: Vec<Type> = variables.try_collect()?;
    let parameters = signature.params().len();
    let call_to_itself = Operator::Call { function_index: index as u32 };
    let is_recursive = function.code.iter().any(|it| it.operator == call_to_itself);
    let mut body = Body {
        module,
        recursion: is_recursive.then(|| (index, Recursion::default())),
        variables,
        returns: result(signature)?.is_some(),
        stack: Vec::new(),
        blocks: Vec::new(),
        labels: 0,
        statements: Statements::default(),
        unreachable: None,
    };
    for at in 0..function.code.len() {
        body.step(&function.code[at..])?;
    }

    let added = body.variables.iter().enumerate().skip(parameters).map(|(at, &kind)| (kind, at));
    let declared = added.into_group_map().into_iter().sorted().map(|(kind, group)| {
        format!("{} {};", kind.in_c(), group.into_iter().map(short_name).join(","))
    });
    let zeroed = read_before_set(&function.code).into_iter().filter(|&local| local >= parameters);
    let mut text = zeroed.map(|local| short_name(local) + "=0;").join("") + &body.statements.text();
    if let Some((_, recursion)) = body.recursion {
        text = recursion.around(&text, &body.variables, parameters, result(signature)?);
    }
    // VC++ insists on a return even where all paths trap.
    let last = if body.returns && !text.contains("return") { "return 0;" } else { "" };
    let text = text.strip_suffix(";return;").map_or(text.clone(), |rest| format!("{rest};"));
    let head = declaration(signature, &name(module, index), true)?;
    Ok(format!("static {head}{{{}{text}{last}}}", declared.format("")))
}

fn result(signature: &FuncType) -> Result<Option<Type>> {
    match signature.results() {
        [] => Ok(None),
        [kind] => Type::of(*kind).map(Some),
        _ => bail!("the translator lacks functions with several results"),
    }
}

/// `a` to `z`, `a0` to `z0`, and so on: never a keyword, and never a name of the runtime.
pub fn short_name(index: usize) -> String {
    let letter = char::from(b'a' + (index % 26) as u8);
    (index / 26).checked_sub(1).map_or(letter.to_string(), |round| format!("{letter}{round}"))
}

/// The statement for an instruction that is a trap.
fn trap(instruction: &Instruction) -> Option<&'static str> {
    let statement = if instruction.lacks_memory { "FULL();" } else { "X();" };
    (instruction.operator == Operator::Unreachable).then_some(statement)
}

/// The instruction after the end of the block that `code` starts with.
fn after_block<'a, 'b>(code: &'a [Instruction<'b>]) -> Option<&'a Instruction<'b>> {
    let mut depth = 0;
    let end = code.iter().position(|instruction| {
        match instruction.operator {
            Operator::Block { .. } | Operator::Loop { .. } | Operator::If { .. } => depth += 1,
            Operator::End => depth -= 1,
            _ => {}
        }
        depth == 0
    });
    code.get(end? + 1)
}

struct Block {
    label: String,
    /// A branch to a loop goes to its start, and to any other block to its end.
    is_loop: bool,
    /// The statement of the trap that follows the block, if one does. It stands in for a branch.
    trap: Option<&'static str>,
    branches: usize,
    /// The last branch, if it is a plain `if` and `goto`.
    skip: Option<Skip>,
    /// For an `if`, until its `else`: where a false condition goes.
    otherwise: Option<String>,
    result: Option<usize>,
    stack_height: usize,
}

struct Body<'a> {
    module: &'a Module<'a>,
    /// If the function calls itself: its index, and those calls.
    recursion: Option<(usize, Recursion)>,
    variables: Vec<Type>,
    returns: bool,
    stack: Vec<Expression>,
    blocks: Vec<Block>,
    labels: usize,
    statements: Statements,
    /// After a jump: how many blocks have been opened in the code being skipped.
    unreachable: Option<usize>,
}

impl Body<'_> {
    /// Translates the first instruction of `code`.
    fn step(&mut self, code: &[Instruction]) -> Result<()> {
        use Operator::*;
        let (operator, next) = (&code[0].operator, code.get(1).map(|next| &next.operator));
        match (self.unreachable, operator) {
            (Some(depth), Block { .. } | Loop { .. } | If { .. }) => {
                self.unreachable = Some(depth + 1)
            }
            (Some(depth @ 1..), End) => self.unreachable = Some(depth - 1),
            (None | Some(0), Else) => self.otherwise()?,
            (None | Some(0), End) => self.end()?,
            (Some(_), _) => {}

            (_, &Block { blockty }) => {
                self.open(blockty, false, after_block(code).and_then(trap))?
            }
            (_, &Loop { blockty }) => self.open(blockty, true, None)?,
            (_, &If { blockty }) => {
                let condition = self.pop()?.negated();
                self.open(blockty, false, None)?;
                let label = self.label();
                self.emit(format!("if({condition})goto {label};"));
                self.blocks.last_mut().expect("a block was just opened").otherwise = Some(label);
            }
            (_, &Br { relative_depth }) => self.leave(|body| body.jump(relative_depth as usize))?,
            (_, &BrIf { relative_depth }) => {
                let (condition, jump) = (self.pop()?, self.jump(relative_depth as usize)?);
                let skip = self.statements.branch(&condition, &jump);
                if let Some(block) = self.blocks.iter_mut().rev().nth(relative_depth as usize) {
                    block.skip = block.result.is_none().then_some(skip);
                }
            }
            (_, BrTable { targets }) => self.leave(|body| body.switch(targets))?,
            (_, Return) => self.leave(|body| body.jump(body.blocks.len()))?,
            (_, Unreachable) => {
                self.leave(|_| Ok(trap(&code[0]).unwrap_or_default().to_owned()))?
            }

            (_, &Call { function_index }) => {
                let index = function_index as usize;
                match self.recursion {
                    Some((own, _)) if own == index => self.recur(self.module.signature(index))?,
                    _ => self.call(name(self.module, index), self.module.signature(index), next)?,
                }
            }
            (_, &CallIndirect { type_index, .. }) => {
                let signature = &self.module.types[type_index as usize];
                let pointer = declaration(signature, "(*)", false)?;
                let slot = self.pop()?;
                self.call(format!("(({pointer})TABLE[{}])", slot.text), signature, next)?
            }
            _ => self.data(operator, next)?,
        }
        Ok(())
    }

    /// The instructions that move and compute values.
    fn data(&mut self, operator: &Operator, next: Option<&Operator>) -> Result<()> {
        use Operator::*;
        let state = |text: String| Expression::name(text, Type::I32, Input::State);
        match *operator {
            Nop => {}
            Drop => drop(self.pop()?),
            LocalGet { local_index } => self.push(self.variable(local_index as usize)),
            LocalSet { local_index } | LocalTee { local_index } => {
                let (value, variable) = (self.pop()?, self.variable(local_index as usize));
                if value.text != variable.text {
                    self.change(
                        Input::Variable(local_index as usize),
                        format!("{}={};", variable.text, value.text),
                    );
                }
                if let LocalTee { .. } = operator {
                    self.push(variable);
                }
            }
            GlobalGet { global_index: 0 } => self.push(state("SP".to_owned())),
            GlobalSet { global_index: 0 } => self.call_procedure("Z", 1)?,
            MemorySize { .. } => self.push(state("PAGES".to_owned())),
            MemoryCopy { .. } => self.call_procedure("COPY", 3)?,
            MemoryFill { .. } => self.call_procedure("FILL", 3)?,
            MemoryGrow { .. } => {
                let signature =
                    FuncType::new([wasmparser::ValType::I32], [wasmparser::ValType::I32]);
                self.call("GROW".to_owned(), &signature, next)?
            }
            Select | TypedSelect { .. } => {
                let (condition, no, yes) = (self.pop()?, self.pop()?, self.pop()?);
                self.push(Expression::select(&condition, &yes, &no));
            }
            _ => self.compute(operator)?,
        }
        Ok(())
    }

    fn compute(&mut self, operator: &Operator) -> Result<()> {
        let name = numeric::name(operator);
        let lacking = || format!("the translator lacks the instruction {name}");
        let (kind, operation) = numeric::split(&name).with_context(lacking)?;
        if let Some(constant) = numeric::constant(operator) {
            self.push(constant);
            return Ok(());
        }
        let top = self.pop()?;
        let value = match numeric::offset(operator) {
            Some(offset) if operation.starts_with("Store") => {
                let place = numeric::memory(kind, operation, &self.pop()?, offset);
                self.change(Input::State, format!("{}={};", place.text, top.text));
                return Ok(());
            }
            Some(offset) => Some(numeric::memory(kind, operation, &top, offset)),
            None => numeric::unary(kind, operation, &top)
                .or_else(|| numeric::binary(kind, operation, &self.stack.pop()?, &top)),
        };
        self.push(value.with_context(lacking)?);
        Ok(())
    }

    fn call(
        &mut self,
        callee: String,
        signature: &FuncType,
        next: Option<&Operator>,
    ) -> Result<()> {
        let Some(kind) = result(signature)? else {
            return self.call_procedure(&callee, signature.params().len());
        };
        let arguments = self.arguments(signature.params().len())?.join(",");
        // A result that is about to be stored goes straight to its variable.
        let variable = match next {
            Some(&Operator::LocalSet { local_index } | &Operator::LocalTee { local_index }) => {
                local_index as usize
            }
            _ => self.fresh(kind),
        };
        self.spill(|value| value.inputs.contains(&Input::Variable(variable)));
        self.change(Input::State, format!("{}={callee}({arguments});", short_name(variable)));
        self.push(self.variable(variable));
        Ok(())
    }

    fn call_procedure(&mut self, callee: &str, count: usize) -> Result<()> {
        let arguments = self.arguments(count)?.join(",");
        self.change(Input::State, format!("{callee}({arguments});"));
        Ok(())
    }

    fn recur(&mut self, signature: &FuncType) -> Result<()> {
        let arguments = self.arguments(signature.params().len())?;
        let variable = result(signature)?.map(|kind| self.fresh(kind));
        let (_, recursion) = self.recursion.as_mut().expect("the function calls itself");
        let statement = recursion.call(&arguments, variable);
        self.change(Input::State, statement);
        self.stack.extend(variable.map(|variable| self.variable(variable)));
        Ok(())
    }

    fn arguments(&mut self, count: usize) -> Result<Vec<String>> {
        let first = self.stack.len().checked_sub(count).context("the operand stack is short")?;
        Ok(self.stack.drain(first..).map(|argument| argument.text).collect())
    }

    fn open(&mut self, kind: BlockType, is_loop: bool, trap: Option<&'static str>) -> Result<()> {
        // A spill inside the block would not run on every path.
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
        self.blocks.push(Block {
            label,
            is_loop,
            trap,
            branches: 0,
            skip: None,
            otherwise: None,
            result,
            stack_height,
        });
        Ok(())
    }

    fn otherwise(&mut self) -> Result<()> {
        if self.unreachable.take().is_none() {
            let jump = self.jump(0)?;
            self.emit(jump);
        }
        let block = self.blocks.last_mut().context("an else outside a block")?;
        let label = block.otherwise.take().context("an else without an if")?;
        self.stack.truncate(block.stack_height);
        self.emit(format!("{label}:"));
        Ok(())
    }

    fn end(&mut self) -> Result<()> {
        let falls_through = self.unreachable.take().is_none();
        let Some(block) = self.blocks.pop() else {
            return if falls_through { self.leave(|body| body.jump(0)) } else { Ok(()) };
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

    /// The statement that branches out of `depth` blocks, leaving the stack as it is.
    fn jump(&mut self, depth: usize) -> Result<String> {
        let top = || self.stack.last().map(|value| &value.text).context("a branch lacks its value");
        let Some(block) = self.blocks.iter_mut().rev().nth(depth) else {
            let value = if self.returns { Some(top()?) } else { None };
            return Ok(match (&self.recursion, value) {
                (Some(_), _) => Recursion::back(value),
                (None, Some(value)) => format!("return {value};"),
                (None, None) => "return;".to_owned(),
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

    fn switch(&mut self, table: &BrTable) -> Result<String> {
        let index = self.pop()?;
        self.emit(format!("switch({}){{", index.text));
        let targets: Vec<u32> = table.targets().try_collect()?;
        for &target in targets.iter().unique().filter(|&&target| target != table.default()) {
            let cases = targets.iter().positions(|&it| it == target);
            self.emit(cases.map(|case| format!("case {case}:")).collect());
            let jump = self.jump(target as usize)?;
            self.emit(jump);
        }
        Ok(format!("default:{}}}", self.jump(table.default() as usize)?))
    }

    /// Emits a statement after which control never goes on.
    fn leave(&mut self, statement: impl FnOnce(&mut Self) -> Result<String>) -> Result<()> {
        let statement = statement(self)?;
        self.emit(statement);
        self.unreachable = Some(0);
        Ok(())
    }

    /// Emits a statement that changes `input`, after saving what still needs the old value.
    fn change(&mut self, input: Input, statement: String) {
        self.spill(|value| value.inputs.contains(&input));
        self.emit(statement);
    }

    /// Values below the current block were spilled when it opened, and cannot change any more.
    fn spill(&mut self, is_at_risk: impl Fn(&Expression) -> bool) {
        for index in self.blocks.last().map_or(0, |block| block.stack_height)..self.stack.len() {
            if is_at_risk(&self.stack[index]) {
                self.stack[index] = self.spilled(&self.stack[index].clone());
            }
        }
    }

    fn spilled(&mut self, value: &Expression) -> Expression {
        let variable = self.fresh(value.kind);
        self.emit(format!("{}={};", short_name(variable), value.text));
        self.variable(variable)
    }

    fn push(&mut self, value: Expression) {
        let value =
            if value.text.len() > LONGEST_EXPRESSION { self.spilled(&value) } else { value };
        self.stack.push(value);
    }

    fn pop(&mut self) -> Result<Expression> {
        self.stack.pop().context("the operand stack is empty")
    }

    fn variable(&self, index: usize) -> Expression {
        Expression::name(short_name(index), self.variables[index], Input::Variable(index))
    }

    fn fresh(&mut self, kind: Type) -> usize {
        self.variables.push(kind);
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
