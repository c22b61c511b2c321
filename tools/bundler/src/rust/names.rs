//! The names that a piece of code mentions.

use super::tokens::{flattened, listed, modules_in, Cursor};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::HashSet;

/// The name that is recorded for a method that a macro gets as an argument, as in `.$method` or
/// `Type::$method`.
const METAVARIABLE: &str = "$";

/// A name, and the way in which code uses it. `x`, `.x`, `x!` and `#[x]` are different names here.
/// Otherwise a local variable named `new` would prevent the pruning of every constructor `new`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Name {
    Plain(String),
    /// A function called as `module::name`: the module, and then the name.
    Scoped(String, String),
    /// A path segment in lower case that comes before `::`.
    Module(String),
    /// The first segment of a path, which may be a crate.
    Root(String),
    /// A segment of an import that ends in `*` or renames a module. The traits of that module may
    /// be in scope.
    GlobImported(String),
    /// The name of a module, where `mod` declares it.
    Declared(String),
    /// The name of a module that is not empty.
    Filled(String),
    /// A method that is called, or a field or an associated constant that is used.
    Method(String),
    /// The name of a function, where `fn` defines it. The function may override a trait's method.
    Defined(String),
    Macro(String),
    /// A word among a macro's arguments. A macro that has `.$method` may call it as a method.
    Argument(String),
    Attribute(String),
}

#[derive(Clone, Default)]
pub struct Names(HashSet<Name>);

impl Names {
    pub fn of(stream: TokenStream) -> Self {
        let mut names = Self::default();
        names.scan(stream.clone(), Place::Code, &modules_in(&listed(stream)));
        names
    }

    pub fn has(&self, name: &Name) -> bool {
        self.0.contains(name)
    }

    pub fn has_plain(&self, name: impl ToString) -> bool {
        self.has(&Name::Plain(name.to_string()))
    }

    /// Whether a module or a crate of this name is mentioned.
    pub fn has_module(&self, name: impl ToString) -> bool {
        self.has(&Name::Module(name.to_string())) || self.has_plain(name)
    }

    /// Whether the code may use an import of this name. A call of a method with the same name does
    /// not count as a use of the import.
    pub fn mentions(&self, name: &str) -> bool {
        self.has_module(name)
            || self.has_macro(name)
            || self.has(&Name::Attribute(name.to_owned()))
            || !self.scopes_of(name).is_empty()
    }

    /// Whether a path starts with this name, so that the name may be a crate. For example, neither
    /// a variable `num` nor the path `std::num` refers to the crate `num`.
    pub fn has_crate(&self, name: impl ToString) -> bool {
        self.has(&Name::Root(name.to_string()))
    }

    /// Like [`Self::has_crate`], but false if the code also declares a module of this name. The
    /// workspace's library needs this check because it shares its dependencies with the solutions:
    /// a user may add a crate that has the same name as one of the library's modules.
    pub fn has_crate_and_no_such_module(&self, name: &str) -> bool {
        self.has_crate(name) && !self.has(&Name::Declared(name.to_owned()))
    }

    pub fn has_glob_import(&self, name: impl ToString) -> bool {
        self.has(&Name::GlobImported(name.to_string()))
    }

    pub fn insert(&mut self, name: Name) {
        self.0.insert(name);
    }

    pub fn has_method(&self, name: impl ToString) -> bool {
        self.has(&Name::Defined(name.to_string())) || self.has_call(name)
    }

    pub fn has_call(&self, name: impl ToString) -> bool {
        self.has(&Name::Method(name.to_string()))
            || (self.has(&Name::Argument(name.to_string()))
                && self.has(&Name::Method(METAVARIABLE.into())))
    }

    pub fn has_macro(&self, name: impl ToString) -> bool {
        self.has(&Name::Macro(name.to_string()))
    }

    /// The modules through which `name` is called.
    pub fn scopes_of(&self, name: impl ToString) -> Vec<&str> {
        let name = name.to_string();
        // Each call of the form `module::name` is also recorded as a method. Looking up a method is
        // quick, so that check comes before the search through all names.
        if !self.has_method(&name) {
            return Vec::new();
        }
        let scopes = self.0.iter().filter_map(|found| match found {
            Name::Scoped(module, called) if *called == name => Some(module.as_str()),
            _ => None,
        });
        scopes.collect()
    }

    pub fn methods(&self) -> Self {
        let may_be_method =
            |name: &&Name| matches!(name, Name::Method(_) | Name::Defined(_) | Name::Argument(_));
        Self(self.0.iter().filter(may_be_method).cloned().collect())
    }

    /// Adds the other names, and says whether any was new.
    pub fn merge(&mut self, other: &Self) -> bool {
        let before = self.0.len();
        self.0.extend(other.0.iter().cloned());
        self.0.len() > before
    }

    /// Records the names in `stream`. `modules` are the modules that are declared in this scope. A
    /// path that starts with one of them names no crate.
    fn scan(&mut self, stream: TokenStream, outer: Place, modules: &[String]) {
        let mut place = outer;
        for at in Cursor::each(&listed(stream)) {
            match at.token() {
                TokenTree::Group(body) if at.is(-2, "mod") => {
                    let name = at.get(-1).filter(|_| !body.stream().is_empty());
                    self.0.extend(name.map(|name| Name::Filled(name.to_string())));
                    self.scan(body.stream(), place, &modules_in(&listed(body.stream())))
                }
                TokenTree::Group(group) => {
                    if at.is(-1, "!") {
                        self.note_arguments(&flattened(group.stream()));
                    }
                    let is_attribute = at.is(-1, "#") && group.delimiter() == Delimiter::Bracket;
                    let inner = match place {
                        _ if is_attribute => Place::Attribute,
                        Place::Import if at.is_separator(-2) => Place::ImportList,
                        _ => place,
                    };
                    self.scan(group.stream(), inner, modules)
                }
                // A format string can name a constant: "{LIMIT}" or "{:WIDTH$}".
                TokenTree::Literal(literal) => {
                    let text = literal.to_string();
                    let fields = text.split('{').skip(1).filter_map(|rest| rest.split('}').next());
                    let words = fields
                        .flat_map(|field| field.split(|c: char| !c.is_alphanumeric() && c != '_'));
                    self.0.extend(words.map(|word| Name::Plain(word.to_owned())));
                }
                // `use<'a>` in a return type imports nothing.
                TokenTree::Ident(_) if at.is(0, "use") && !at.is(1, "<") => place = Place::Import,
                TokenTree::Punct(_) if at.is(0, ";") => place = outer,
                TokenTree::Ident(ident) => self.note(ident.to_string(), at, place, modules),
                _ if at.is(0, "$") && (at.is_member() || at.is_separator(-2)) => {
                    self.insert(Name::Method(METAVARIABLE.into()))
                }
                TokenTree::Punct(_) => {}
            }
        }
    }

    /// Records a macro's arguments. One of them may be a method or a macro that this macro calls.
    fn note_arguments(&mut self, arguments: &[TokenTree]) {
        if let Some(TokenTree::Ident(first)) = arguments.first() {
            self.insert(Name::Macro(first.to_string()));
        }
        let words = Cursor::each(arguments).filter(|at| !at.is(-1, "$") && !at.is(1, ":"));
        self.0.extend(words.map(|at| Name::Argument(at.token().to_string())));
    }

    fn note(&mut self, name: String, at: Cursor, place: Place, modules: &[String]) {
        let is_last_segment = !at.is_separator(1) || at.is(3, "<");
        let is_lower = |text: &str| text.starts_with(|c: char| c.is_lowercase() || c == '_');
        let is_root = match place {
            Place::ImportList => false,
            Place::Import => !at.is_separator(-2) && !at.is(-1, "as"),
            _ => at.starts_path(),
        };
        if (is_root && !modules.contains(&name)) || at.starts_global_path() || at.is(-2, "extern") {
            self.0.insert(Name::Root(name.clone()));
        }
        if matches!(place, Place::Import | Place::ImportList) || at.is(-2, "extern") {
            let path = at.onward().take_while(|at| !at.is(0, ";") && !at.is(0, ","));
            let rest = flattened(path.map(|at| at.token().clone()).collect());
            let renames = |at: Cursor| at.is(1, "as") && is_lower(&at.token().to_string());
            if Cursor::each(&rest).any(|at| at.is(0, "*") || renames(at)) {
                self.0.insert(Name::GlobImported(name.clone()));
            }
        }
        let kinds: &[fn(String) -> Name] = match place {
            Place::Attribute => &[Name::Attribute],
            Place::Import | Place::ImportList if is_last_segment => &[Name::Plain, Name::Macro],
            _ if at.is(-1, "mod") => &[Name::Declared],
            _ if !is_last_segment && is_lower(&name) => &[Name::Module],
            _ if at.calls_macro() => &[Name::Macro],
            _ if at.is_member() => &[Name::Method],
            _ if at.is(-1, "fn") => &[Name::Defined],
            _ if at.is_separator(-2) && is_last_segment => {
                match at.get(-3).map(ToString::to_string).filter(|owner| is_lower(owner)) {
                    Some(module) if is_lower(&name) => {
                        self.0.insert(Name::Scoped(module, name.clone()));
                        &[Name::Method]
                    }
                    // The owner may be a module, or a type such as `u32`.
                    Some(_) => &[Name::Plain, Name::Method],
                    None => &[Name::Method],
                }
            }
            _ => &[Name::Plain],
        };
        self.0.extend(kinds.iter().map(|kind| kind(name.clone())));
    }
}

#[derive(Clone, Copy)]
enum Place {
    Code,
    Import,
    /// Within the braces of `use path::{...}`.
    ImportList,
    Attribute,
}
