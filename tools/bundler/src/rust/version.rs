//! Finds the oldest Rust that compiles a file. A version is its minor number, such as 75 for 1.75.

use super::compiler;
use super::tokens::{listed, tokenize, Cursor};
use anyhow::Result;
use fs_err as fs;
use proc_macro2::{TokenStream, TokenTree};
use quote::quote;
use std::process::Command;
use syn::visit_mut::{self, VisitMut};
use syn::{BinOp, Expr, Pat, RangeLimits};

/// The oldest and the newest Rust among the judges of docs/submitting.md.
pub const OLDEST: u32 = 75;
pub const NEWEST: u32 = 89;

const LINT: &str = "clippy::incompatible_msrv";

/// A version of Rust, and the call or the syntax that needs it.
pub type Need = (u32, String);

/// Asks clippy for the parts of std in `text` that are newer than [`OLDEST`]. Returns `None` if
/// clippy is missing or gives no clear answer.
pub fn of_calls(text: &str, edition: &str) -> Option<Vec<Need>> {
    let settings = tempfile::tempdir().ok()?;
    fs::write(settings.path().join("clippy.toml"), format!("msrv = '1.{OLDEST}'")).ok()?;
    let mut clippy = compiler::as_on_a_judge(Command::new("clippy-driver"), text, edition).ok()?;
    clippy.env("CLIPPY_CONF_DIR", settings.path());
    clippy.args(["--cap-lints=allow", "--force-warn", LINT]);
    let linted = compiler::check(&mut clippy, text).ok().filter(|it| it.succeeded)?;
    let needs = linted.with_code(LINT).map(|found| {
        // The message ends with the version, as in "stable since `1.84.0`".
        let (_, version) = found["message"].as_str()?.rsplit_once("`1.")?;
        let version = version.split(['.', '`']).next()?.parse().ok()?;
        let call = text.get(found["spans"][0]["byte_start"].as_usize()?..)?;
        let name = call.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':').next()?;
        let name = name.trim_end_matches(':');
        Some((version, format!("`{name}`")))
    });
    needs.collect()
}

/// Finds the common kinds of syntax that are newer than [`OLDEST`].
pub fn of_syntax(text: &str) -> Result<Vec<Need>> {
    let mut syntax = Syntax(Vec::new());
    if let Ok(mut file) = syn::parse2(tokenize(text)?) {
        syntax.visit_file_mut(&mut file);
    }
    Ok(syntax.0.into_iter().map(|(version, name)| (version, name.to_owned())).collect())
}

struct Syntax(Vec<(u32, &'static str)>);

impl Syntax {
    /// Visits each group among the `tokens` of a macro that is plain Rust, at any depth.
    fn visit_groups(&mut self, tokens: TokenStream) {
        // `thread_local!` has taken `const { .. }` since long before that was an expression.
        for at in Cursor::each(&listed(tokens)).filter(|at| !at.is(-2, "thread_local")) {
            let TokenTree::Group(group) = at.token() else { continue };
            let inner = group.stream();
            match syn::parse2(quote!({ #inner })).or_else(|_| syn::parse2(quote!([#inner]))) {
                Ok(mut code) => self.visit_expr_mut(&mut code),
                Err(_) => self.visit_groups(inner),
            }
        }
    }
}

impl VisitMut for Syntax {
    fn visit_macro_mut(&mut self, call: &mut syn::Macro) {
        self.visit_groups(quote!(#call));
    }

    fn visit_expr_mut(&mut self, expression: &mut Expr) {
        self.0.extend(match expression {
            Expr::Const(_) => Some((79, "a `const` block")),
            Expr::RawAddr(_) => Some((82, "`&raw`")),
            Expr::Binary(_) if has_let(expression) => Some((88, "a `let` chain")),
            _ => None,
        });
        visit_mut::visit_expr_mut(self, expression);
    }

    fn visit_pat_mut(&mut self, pattern: &mut Pat) {
        self.0.extend(match pattern {
            Pat::Range(range) if matches!(range.limits, RangeLimits::HalfOpen(_)) => {
                range.end.as_ref().map(|_| (80, "a pattern `a..b`"))
            }
            Pat::Guard(arm) if has_let(&arm.guard) => {
                Some((95, "`if let` in the arm of a `match`"))
            }
            _ => None,
        });
        visit_mut::visit_pat_mut(self, pattern);
    }

    fn visit_precise_capture_mut(&mut self, _: &mut syn::PreciseCapture) {
        self.0.push((82, "`use<>`"));
    }
}

/// Whether a condition is a `let`, or joins one with `&&`.
fn has_let(condition: &Expr) -> bool {
    match condition {
        Expr::Binary(both) if matches!(both.op, BinOp::And(_)) => {
            has_let(&both.left) || has_let(&both.right)
        }
        _ => matches!(condition, Expr::Let(_)),
    }
}
