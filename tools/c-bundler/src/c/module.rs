//! Reads a wasm module, with its relocations.
//!
//! A relocation marks a number in the module as an address. The relocations come after the code,
//! the data and the symbols. Their offsets count from the start of the code or data section.

use super::expression::Type;
use anyhow::{bail, Context, Result};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::ops::Range;
use wasmparser::{
    ConstExpr, DataKind, DefinedDataSymbol, ElementItems, ElementKind, ExternalKind, FuncType,
    FunctionBody, KnownCustom, Linking, Name, Operator, Parser, Payload, RelocSectionReader,
    RelocationEntry, RelocationType, SymbolInfo, TypeRef, ValType,
};

#[derive(Default)]
pub struct Module<'a> {
    pub types: Vec<FuncType>,
    /// All functions, by their index in the module. The imported functions come first.
    pub functions: Vec<Function<'a>>,
    pub main: usize,
    /// The index of each exported function, by its name.
    pub exports: BTreeMap<&'a str, usize>,
    pub memory_pages: u64,
    /// The type of an address, which has 32 or 64 bits.
    pub address: Type,
    /// The function in each slot of the table for indirect calls.
    pub table: BTreeMap<u32, usize>,
    pub segments: Vec<Segment<'a>>,
    /// Maps the address of each pointer in the static data to what it points to.
    pub pointers: BTreeMap<u32, Pointee>,
    /// The Rust path of each static, by its address.
    pub statics: BTreeMap<u32, String>,
    symbols: Vec<SymbolInfo<'a>>,
    /// The offset of the code section in the file.
    code_start: u64,
}

#[derive(Default)]
pub struct Function<'a> {
    /// The demangled name, such as `core::fmt::write`.
    pub name: String,
    /// The name as the linker sees it.
    pub symbol: &'a str,
    pub type_index: usize,
    pub import: Option<&'a str>,
    /// If this is an import that no C file has, these words name it in an error.
    pub missing: Option<String>,
    /// The types of the locals. The first locals are the parameters.
    pub locals: Vec<ValType>,
    pub code: Vec<Instruction<'a>>,
}

pub struct Instruction<'a> {
    pub operator: Operator<'a>,
    /// The function or data whose address this instruction uses, if there is one.
    pub target: Option<Pointee>,
    /// Whether this instruction is a trap that follows a request for too much memory.
    pub is_out_of_memory: bool,
    file_offset: u64,
}

#[derive(Clone)]
pub enum Pointee {
    Function(usize),
    Data(Range<u32>),
}

pub struct Segment<'a> {
    pub address: u32,
    pub bytes: &'a [u8],
    section_offset: u64,
}

impl<'a> Module<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self> {
        let mut module = Self::default();
        for payload in Parser::new(0).parse_all(bytes) {
            module.section(payload?)?;
        }
        Ok(module)
    }

    pub fn signature(&self, function: usize) -> &FuncType {
        &self.types[self.functions[function].type_index]
    }

    fn section(&mut self, payload: Payload<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(types) => {
                self.types = types.into_iter_err_on_gc_types().try_collect()?
            }
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let import = import?;
                    let TypeRef::Func(index) = import.ty else { bail!("it imports {import:?}") };
                    let missing = match import.module {
                        "judge" => None,
                        "refused" => Some(format!("`{}`", import.name)),
                        _ => Some(format!("the foreign function `{}`", import.name)),
                    };
                    self.functions.push(Function {
                        import: Some(import.name),
                        missing,
                        type_index: index as usize,
                        ..Function::default()
                    });
                }
            }
            Payload::FunctionSection(types) => {
                for index in types {
                    let type_index = index? as usize;
                    let locals = self.types[type_index].params().to_vec();
                    self.functions.push(Function { type_index, locals, ..Function::default() });
                }
            }
            Payload::MemorySection(memories) => {
                let memory = memories.into_iter().next().context("no memory")??;
                (self.memory_pages, self.address) =
                    (memory.initial, Type::of(memory.index_type())?);
            }
            Payload::ExportSection(exports) => {
                for export in exports.into_iter().flatten() {
                    if export.kind == ExternalKind::Func {
                        self.exports.insert(export.name, export.index as usize);
                    }
                }
                self.main = *self.exports.get("main").context("the module has no main")?;
            }
            Payload::ElementSection(elements) => {
                for element in elements {
                    let element = element?;
                    let ElementKind::Active { offset_expr, .. } = element.kind else { continue };
                    let ElementItems::Functions(functions) = element.items else { continue };
                    for (slot, function) in (constant(&offset_expr)?..).zip(functions) {
                        self.table.insert(slot, function? as usize);
                    }
                }
            }
            Payload::CodeSectionStart { unchecked_range, .. } => {
                self.code_start = unchecked_range.start
            }
            Payload::CodeSectionEntry(body) => {
                let next =
                    self.functions.iter_mut().find(|it| it.import.is_none() && it.code.is_empty());
                next.context("a body without a function")?.read_body(&body)?;
            }
            Payload::DataSection(segments) => {
                let start = segments.range().start;
                for segment in segments {
                    let segment = segment?;
                    let DataKind::Active { offset_expr, .. } = segment.kind else {
                        bail!("the translator lacks passive data segments");
                    };
                    self.segments.push(Segment {
                        address: constant(&offset_expr)?,
                        bytes: segment.data,
                        section_offset: segment.range.end - segment.data.len() as u64 - start,
                    });
                }
            }
            Payload::CustomSection(custom) => self.custom(custom.name(), custom.as_known())?,
            _ => {}
        }
        Ok(())
    }

    fn custom(&mut self, name: &str, section: KnownCustom<'a>) -> Result<()> {
        match (name, section) {
            (_, KnownCustom::Name(names)) => {
                for names in names {
                    let Name::Function(names) = names? else { continue };
                    for naming in names {
                        let naming = naming?;
                        let function = &mut self.functions[naming.index as usize];
                        (function.name, function.symbol) = (demangled(naming.name), naming.name);
                    }
                }
            }
            (_, KnownCustom::Linking(linking)) => {
                for part in linking {
                    if let Linking::SymbolTable(symbols) = part? {
                        self.symbols = symbols.into_iter().try_collect()?;
                    }
                }
                for symbol in &self.symbols {
                    if let SymbolInfo::Data { name, symbol: Some(data), .. } = symbol {
                        let address = self.addresses(data).map(|it| it.start);
                        self.statics.extend(address.map(|it| (it, demangled(name))));
                    }
                }
            }
            ("reloc.CODE", KnownCustom::Reloc(list)) => {
                let targets = self.targets(&list, self.code_start)?;
                for Function { code, .. } in &mut self.functions {
                    for index in 1..code.len() {
                        let bytes = code[index - 1].file_offset..code[index].file_offset;
                        code[index - 1].target = targets.range(bytes).next().map(|it| it.1.clone());
                    }
                }
            }
            ("reloc.DATA", KnownCustom::Reloc(list)) => {
                let targets = self.targets(&list, 0)?;
                for &Segment { address, bytes, section_offset: start } in &self.segments {
                    for (at, target) in targets.range(start..start + bytes.len() as u64) {
                        self.pointers.insert(address + (at - start) as u32, target.clone());
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Maps the offset of each relocation, plus `start`, to what the relocation points to.
    fn targets(&self, list: &RelocSectionReader, start: u64) -> Result<BTreeMap<u64, Pointee>> {
        let target = |it: RelocationEntry| Some((start + u64::from(it.offset), self.target(&it)?));
        Ok(list.entries().into_iter().filter_map_ok(target).try_collect()?)
    }

    /// Returns what a relocation points to. It is `None` if the relocation is not an address, and
    /// for data that starts as zeros, which has no segment.
    fn target(&self, entry: &RelocationEntry) -> Option<Pointee> {
        use RelocationType::*;
        match (entry.ty, self.symbols.get(entry.index as usize)?) {
            (
                TableIndexSleb | TableIndexI32 | TableIndexSleb64 | TableIndexI64,
                SymbolInfo::Func { index, .. },
            ) => Some(Pointee::Function(*index as usize)),
            (
                MemoryAddrLeb | MemoryAddrSleb | MemoryAddrI32 | MemoryAddrLeb64 | MemoryAddrSleb64
                | MemoryAddrI64,
                SymbolInfo::Data { symbol: Some(data), .. },
            ) => self.addresses(data).map(Pointee::Data),
            _ => None,
        }
    }

    fn addresses(&self, data: &DefinedDataSymbol) -> Option<Range<u32>> {
        let start = self.segments.get(data.index as usize)?.address.wrapping_add(data.offset);
        Some(start..start.saturating_add(data.size))
    }
}

impl<'a> Function<'a> {
    /// The functions that this function calls directly.
    pub fn callees(&self) -> impl Iterator<Item = usize> + '_ {
        self.code.iter().filter_map(Instruction::callee)
    }

    fn read_body(&mut self, body: &FunctionBody<'a>) -> Result<()> {
        for run in body.get_locals_reader()? {
            let (count, kind) = run?;
            self.locals.extend((0..count).map(|_| kind));
        }
        for found in body.get_operators_reader()?.into_iter_with_offsets() {
            let (operator, file_offset) = found?;
            self.code.push(Instruction {
                operator,
                target: None,
                is_out_of_memory: false,
                file_offset,
            });
        }
        Ok(())
    }
}

impl Instruction<'_> {
    pub fn callee(&self) -> Option<usize> {
        match self.operator {
            Operator::Call { function_index } => Some(function_index as usize),
            _ => None,
        }
    }
}

fn demangled(symbol: &str) -> String {
    format!("{:#}", rustc_demangle::demangle(symbol))
}

fn constant(expression: &ConstExpr) -> Result<u32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value as u32),
        Operator::I64Const { value } => u32::try_from(value).context("its statics take over 4 GB"),
        other => bail!("the translator lacks {other:?} in a constant"),
    }
}
