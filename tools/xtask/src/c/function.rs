//! One wasm function as one C function.
//!
//! The operand stack holds C expressions, so that `a = b + 1` comes out as written. An expression
//! is *spilled* to a variable only when something that it reads is about to change. Control flow is
//! flat `goto`s, since VC++ limits nesting.

use super::expression::{Expression, Input, Type};
use super::module::Module;
use super::numeric;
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

/// The function's definition, in pieces between which a line may end.
pub fn translate(module: &Module, index: usize) -> Result<Vec<String>> {
    let (function, signature) = (&module.functions[index], module.signature(index));
    let variables = signature.params().iter().chain(&function.locals).map(|&kind| Type::of(kind));
    let mut body = Body {
        module,
        variables: variables.try_collect()?,
        returns: result(signature)?.is_some(),
        stack: Vec::new(),
        blocks: Vec::new(),
        labels: 0,
        statements: Vec::new(),
        unreachable: None,
    };
    let mut code = function.code.iter().map(|instruction| &instruction.operator).peekable();
    while let Some(operator) = code.next() {
        body.step(operator, code.peek().copied())?;
    }
    // VC++ insists on a return even where all paths trap, and a last label needs a statement.
    let lacks_return = body.returns && !body.statements.iter().any(|it| it.contains("return"));
    body.emit(if lacks_return { "return 0;}" } else { ";}" }.to_owned());

    let mut pieces =
        vec![format!("static {}{{", declaration(signature, &name(module, index), true)?)];
    let locals = body.variables.iter().enumerate().skip(signature.params().len());
    for (kind, group) in &locals.sorted_by_key(|&(_, kind)| kind).chunk_by(|&(_, kind)| kind) {
        let names = group.map(|(variable, _)| short_name(variable) + "=0").join(",");
        pieces.extend(format!("{} {names};", kind.in_c()).split_inclusive(',').map(String::from));
    }
    Ok([pieces, body.statements].concat())
}

fn result(signature: &FuncType) -> Result<Option<Type>> {
    match signature.results() {
        [] => Ok(None),
        [kind] => Type::of(*kind).map(Some),
        _ => bail!("the translator lacks functions with several results"),
    }
}

/// `a` to `z`, `a0` to `z0`, and so on: never a keyword, and never a name of the runtime.
fn short_name(index: usize) -> String {
    let letter = char::from(b'a' + (index % 26) as u8);
    (index / 26).checked_sub(1).map_or(letter.to_string(), |round| format!("{letter}{round}"))
}

struct Block {
    label: String,
    /// A branch to a loop goes to its start, and to any other block to its end.
    is_loop: bool,
    is_target: bool,
    /// For an `if`, until its `else`: where a false condition goes.
    otherwise: Option<String>,
    result: Option<usize>,
    stack_height: usize,
}

struct Body<'a> {
    module: &'a Module<'a>,
    variables: Vec<Type>,
    returns: bool,
    stack: Vec<Expression>,
    blocks: Vec<Block>,
    labels: usize,
    statements: Vec<String>,
    /// After a jump: how many blocks have been opened in the code being skipped.
    unreachable: Option<usize>,
}

impl Body<'_> {
    fn step(&mut self, operator: &Operator, next: Option<&Operator>) -> Result<()> {
        use Operator::*;
        match (self.unreachable, operator) {
            (Some(depth), Block { .. } | Loop { .. } | If { .. }) => {
                self.unreachable = Some(depth + 1)
            }
            (Some(depth @ 1..), End) => self.unreachable = Some(depth - 1),
            (None | Some(0), Else) => self.otherwise()?,
            (None | Some(0), End) => self.end()?,
            (Some(_), _) => {}

            (_, &Block { blockty }) => self.open(blockty, false)?,
            (_, &Loop { blockty }) => self.open(blockty, true)?,
            (_, &If { blockty }) => {
                let condition = self.pop()?.prefixed("!", Type::I32);
                self.open(blockty, false)?;
                let label = self.label();
                self.emit(format!("J({},{label})", condition.text));
                self.blocks.last_mut().expect("a block was just opened").otherwise = Some(label);
            }
            (_, &Br { relative_depth }) => self.leave(|body| body.jump(relative_depth as usize))?,
            (_, &BrIf { relative_depth }) => {
                let (condition, jump) = (self.pop()?, self.jump(relative_depth as usize)?);
                self.emit(match jump.strip_prefix("G(") {
                    Some(label) => format!("J({},{label}", condition.text),
                    None => format!("if({}){jump}", condition.text),
                });
            }
            (_, BrTable { targets }) => self.leave(|body| body.switch(targets))?,
            (_, Return) => self.leave(|body| body.jump(body.blocks.len()))?,
            (_, Unreachable) => self.leave(|_| Ok("X();".to_owned()))?,

            (_, &Call { function_index }) => {
                let index = function_index as usize;
                self.call(name(self.module, index), self.module.signature(index), next)?
            }
            (_, &CallIndirect { type_index, .. }) => {
                let signature = &self.module.types[type_index as usize];
                let pointer = declaration(signature, "(*)", false)?;
                let slot = self.pop()?;
                self.call(format!("(({pointer})T[{}])", slot.text), signature, next)?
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
        let arguments = self.arguments(signature.params().len())?;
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
        let arguments = self.arguments(count)?;
        self.change(Input::State, format!("{callee}({arguments});"));
        Ok(())
    }

    fn arguments(&mut self, count: usize) -> Result<String> {
        let first = self.stack.len().checked_sub(count).context("the operand stack is short")?;
        Ok(self.stack.drain(first..).map(|argument| argument.text).join(","))
    }

    fn open(&mut self, kind: BlockType, is_loop: bool) -> Result<()> {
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
            is_target: false,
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
            return if falls_through && self.returns {
                self.leave(|body| body.jump(0))
            } else {
                Ok(())
            };
        };
        if let Some(result) = block.result.filter(|_| falls_through) {
            let value = self.pop()?;
            self.emit(format!("{}={};", short_name(result), value.text));
        }
        let end = (block.is_target && !block.is_loop).then_some(block.label);
        self.statements
            .extend(block.otherwise.into_iter().chain(end).map(|label| format!("{label}:")));
        self.stack.truncate(block.stack_height);
        self.stack.extend(block.result.map(|result| self.variable(result)));
        Ok(())
    }

    /// The statement that branches out of `depth` blocks, leaving the stack as it is.
    fn jump(&mut self, depth: usize) -> Result<String> {
        let top = || self.stack.last().map(|value| &value.text).context("a branch lacks its value");
        let Some(block) = self.blocks.iter_mut().rev().nth(depth) else {
            return Ok(if self.returns {
                format!("return {};", top()?)
            } else {
                "return;".to_owned()
            });
        };
        block.is_target = true;
        Ok(match block.result.filter(|_| !block.is_loop) {
            Some(result) => format!("{{{}={};G({})}}", short_name(result), top()?, block.label),
            None => format!("G({})", block.label),
        })
    }

    fn switch(&mut self, table: &BrTable) -> Result<String> {
        let index = self.pop()?;
        self.emit(format!("switch({}){{", index.text));
        let targets: Vec<u32> = table.targets().try_collect()?;
        for &target in targets.iter().unique().filter(|&&target| target != table.default()) {
            self.statements.extend(
                targets.iter().positions(|&it| it == target).map(|case| format!("case {case}:")),
            );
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
