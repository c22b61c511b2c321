//! Reads a wasm module, with its relocations.

use super::wasm::UNSUPPORTED;
use anyhow::{bail, Context, Result};
use std::collections::BTreeMap;
use std::ops::Range;
use wasmparser::{
    ConstExpr, DataKind, DefinedDataSymbol, ElementItems, ElementKind, ExternalKind, FuncType,
    FunctionBody, KnownCustom, Linking, Name, Operator, Parser, Payload, RelocationEntry,
    RelocationType, SymbolInfo, TypeRef, ValType,
};

#[derive(Default)]
pub struct Module<'a> {
    pub types: Vec<FuncType>,
    /// All functions, by their index in the module. The imported functions come first.
    pub functions: Vec<Function<'a>>,
    pub main: usize,
    /// The index of the function `c_std_replacements` of `tools/c-std`. Its code has the addresses
    /// of pairs of functions: first a function of std, and then the replacement for that function.
    pub replacements: Option<usize>,
    pub memory_pages: u64,
    /// Whether an address has 64 bits, and not 32.
    pub is_64_bits: bool,
    /// The function in each slot of the table for indirect calls.
    pub table: BTreeMap<u32, usize>,
    pub segments: Vec<Segment<'a>>,
    /// Maps the address of each pointer in the static data to what it points to.
    pub pointers: BTreeMap<u32, Pointee>,
    /// The Rust path of each static, by its address.
    pub statics: BTreeMap<u32, String>,
}

#[derive(Default)]
pub struct Function<'a> {
    /// The demangled name, such as `core::fmt::write`.
    pub name: String,
    /// The name as the linker sees it.
    pub symbol: &'a str,
    pub is_exported: bool,
    pub type_index: usize,
    pub import: Option<&'a str>,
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
    file_offset: u64,
}

/// A relocation marks a number in the module as an address. The relocations come last in the file,
/// and their offsets count from the start of the code section or the data section.
#[derive(Default)]
struct Relocations<'a> {
    symbols: Vec<SymbolInfo<'a>>,
    code_start: u64,
    data_start: u64,
    code: Vec<RelocationEntry>,
    data: Vec<RelocationEntry>,
}

impl<'a> Module<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self> {
        let mut module = Self::default();
        let mut relocations = Relocations::default();
        for payload in Parser::new(0).parse_all(bytes) {
            module.section(payload?, &mut relocations)?;
        }
        module.relocate(&relocations);
        Ok(module)
    }

    pub fn signature(&self, function: usize) -> &FuncType {
        &self.types[self.functions[function].type_index]
    }

    fn section(&mut self, payload: Payload<'a>, relocations: &mut Relocations<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(types) => {
                self.types = types.into_iter_err_on_gc_types().collect::<Result<_, _>>()?
            }
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let import = import?;
                    let ("judge", TypeRef::Func(index)) = (import.module, import.ty) else {
                        bail!("it calls the foreign function `{}`\n{UNSUPPORTED}", import.name);
                    };
                    let (import, type_index) = (Some(import.name), index as usize);
                    self.functions.push(Function { import, type_index, ..Function::default() });
                }
            }
            Payload::FunctionSection(types) => {
                for index in types {
                    self.functions
                        .push(Function { type_index: index? as usize, ..Function::default() });
                }
            }
            Payload::MemorySection(memories) => {
                let memory = memories.into_iter().next().context("no memory")??;
                (self.memory_pages, self.is_64_bits) = (memory.initial, memory.memory64);
            }
            Payload::ExportSection(exports) => {
                let index = |name: &str| {
                    let export = exports.clone().into_iter().flatten().find(|it| it.name == name);
                    export.map(|export| export.index as usize)
                };
                for export in exports.clone().into_iter().flatten() {
                    if export.kind == ExternalKind::Func {
                        self.functions[export.index as usize].is_exported = true;
                    }
                }
                self.main = index("main").context("the module has no main")?;
                self.replacements = index("c_std_replacements");
            }
            Payload::ElementSection(elements) => {
                for element in elements {
                    let element = element?;
                    if let (
                        ElementKind::Active { offset_expr, .. },
                        ElementItems::Functions(functions),
                    ) = (element.kind, element.items)
                    {
                        for (slot, function) in (constant(&offset_expr)?..).zip(functions) {
                            self.table.insert(slot, function? as usize);
                        }
                    }
                }
            }
            Payload::CodeSectionStart { unchecked_range, .. } => {
                relocations.code_start = unchecked_range.start
            }
            Payload::CodeSectionEntry(body) => {
                let next =
                    self.functions.iter_mut().find(|it| it.import.is_none() && it.code.is_empty());
                next.context("a body without a function")?.read_body(&body)?;
            }
            Payload::DataSection(segments) => {
                relocations.data_start = segments.range().start;
                for segment in segments {
                    let segment = segment?;
                    let DataKind::Active { offset_expr, .. } = segment.kind else {
                        bail!("the translator lacks passive data segments");
                    };
                    self.segments.push(Segment {
                        address: constant(&offset_expr)?,
                        bytes: segment.data,
                        file_offset: segment.range.end - segment.data.len() as u64,
                    });
                }
            }
            Payload::CustomSection(custom) => {
                self.custom(custom.name(), custom.as_known(), relocations)?
            }
            _ => {}
        }
        Ok(())
    }

    fn custom(
        &mut self,
        name: &str,
        section: KnownCustom<'a>,
        found: &mut Relocations<'a>,
    ) -> Result<()> {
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
                        found.symbols = symbols.into_iter().collect::<Result<_, _>>()?;
                    }
                }
            }
            ("reloc.CODE", KnownCustom::Reloc(list)) => {
                found.code = list.entries().into_iter().collect::<Result<_, _>>()?
            }
            ("reloc.DATA", KnownCustom::Reloc(list)) => {
                found.data = list.entries().into_iter().collect::<Result<_, _>>()?
            }
            _ => {}
        }
        Ok(())
    }

    fn relocate(&mut self, relocations: &Relocations) {
        let targets = |entries: &[RelocationEntry], start: u64| -> BTreeMap<u64, Pointee> {
            let target = |entry: &RelocationEntry| {
                Some((start + u64::from(entry.offset), self.target(entry, &relocations.symbols)?))
            };
            entries.iter().filter_map(target).collect()
        };
        let in_code = targets(&relocations.code, relocations.code_start);
        let in_data = targets(&relocations.data, relocations.data_start);
        for symbol in &relocations.symbols {
            if let SymbolInfo::Data { name, symbol: Some(data), .. } = symbol {
                self.statics.extend(self.addresses(data).map(|it| (it.start, demangled(name))));
            }
        }
        for function in &mut self.functions {
            for index in 1..function.code.len() {
                let bytes = function.code[index - 1].file_offset..function.code[index].file_offset;
                function.code[index - 1].target =
                    in_code.range(bytes).next().map(|(_, it)| it.clone());
            }
        }
        for &Segment { address, bytes, file_offset } in &self.segments {
            for (at, target) in in_data.range(file_offset..file_offset + bytes.len() as u64) {
                self.pointers.insert(address + (at - file_offset) as u32, target.clone());
            }
        }
    }

    /// Returns what a relocation points to. It is `None` if the relocation is not an address, and
    /// for data that starts as zeros, which has no segment.
    fn target(&self, entry: &RelocationEntry, symbols: &[SymbolInfo]) -> Option<Pointee> {
        use RelocationType::*;
        match (entry.ty, symbols.get(entry.index as usize)?) {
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
