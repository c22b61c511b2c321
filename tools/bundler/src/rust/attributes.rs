//! Expands proconio's `#[fastout]` and `#[derive_readable]` to plain Rust. They are procedural
//! macros, which need a crate of their own, so a single file cannot hold them.

use super::cfg;
use super::tokens::{edited, listed, tokenize, Cursor, Edit};
use anyhow::{Context, Result};
use proc_macro2::{TokenStream, TokenTree};
use std::ops::Range;
use syn::spanned::Spanned;

const FASTOUT: &str = "fastout";
const READABLE: &str = "derive_readable";

/// The text of the macro `__fastout!`, which wraps the body of a function that had `#[fastout]`.
/// It makes `print!` and `println!` write to a buffer, which is printed when the body ends.
///
/// The two inner macros need the sign `$` for their own patterns, but the outer macro cannot write
/// that sign. So each call passes the sign in, as in `__fastout!(($) { ... })`, and `$d` stands
/// for it.
const BUFFERED: &str = "
// What #[fastout] does: a function prints through one buffer.
#[macro_export]
macro_rules! __fastout {
    (($d:tt) $body:tt) => {{
        #[allow(unused_mut, unused_variables)]
        let mut buffer = ::std::io::BufWriter::new(::std::io::stdout().lock());
        #[allow(unused_macros)]
        macro_rules! print {
            ($d($d text:tt)*) => {{
                use ::std::io::Write as _;
                ::std::write!(buffer, $d($d text)*).unwrap();
            }};
        }
        #[allow(unused_macros)]
        macro_rules! println {
            ($d($d text:tt)*) => {{
                use ::std::io::Write as _;
                ::std::writeln!(buffer, $d($d text)*).unwrap();
            }};
        }
        $body
    }};
}
";

const CALL: &str = "crate::__fastout!";

/// Returns the solution with plain Rust in place of the two attributes, and without their imports.
pub fn expand(text: &str) -> Result<String> {
    let mut edits: Vec<Edit> = Vec::new();
    let tokens = tokenize(text)?;
    let mut names: Vec<(String, &str)> = [FASTOUT, READABLE].map(|it| (it.to_owned(), it)).into();
    drop_imports(tokens.clone(), None, &mut names, &mut edits);
    visit(tokens, text, &names, &mut edits)?;
    let text = edited(text.to_owned(), edits);
    Ok(if text.contains(CALL) { format!("{}\n{BUFFERED}", text.trim_end()) } else { text })
}

/// Adds edits that remove the imports of the two attributes. If an import renames an attribute, as
/// in `use proconio::fastout as fast;`, this function adds the new name to `names`.
///
/// `outer` says where `stream` is. It is `Some(true)` in the braces of `use proconio::{...}`,
/// `Some(false)` in the braces of any other import, and `None` outside imports.
fn drop_imports(
    stream: TokenStream,
    outer: Option<bool>,
    names: &mut Vec<(String, &str)>,
    edits: &mut Vec<Edit>,
) {
    let tokens = listed(stream);
    let mut import = outer;
    for at in Cursor::each(&tokens) {
        let found = [FASTOUT, READABLE].into_iter().find(|name| at.is(0, name));
        if let TokenTree::Group(group) = at.token() {
            drop_imports(group.stream(), import, names, edits);
        } else if let (Some(name), Some(true)) = (found, import) {
            let renamed = at.get(2).filter(|_| at.is(1, "as"));
            names.extend(renamed.map(|new| (new.to_string(), name)));
            edits.push(removal(at, if renamed.is_some() { 3 } else { 1 }));
        } else if at.is(0, "use") && !at.is(1, "<") {
            import = Some(false);
        } else if at.is(0, "proconio") {
            import = import.and(Some(true));
        } else if at.is(0, ";") || at.is(0, ",") {
            import = outer;
        }
    }
}

/// Returns the edit that removes one name from an import. The name starts at `at` and has `length`
/// tokens: one in `fastout`, and three in `fastout as fast`.
fn removal(at: Cursor, length: isize) -> Edit {
    let edge = |offset: isize| at.get(offset).map_or(0..0, |token| token.span().byte_range());
    let span = |first: isize, last: isize| edge(first).start..edge(last).end;
    // `use proconio::fastout;` is removed as a whole only if it comes first or follows a `;`.
    // Otherwise it may have an attribute or a `pub`, which would then apply to the next statement.
    // So in that case the statement stays, as `use proconio::{};`.
    if at.is(-4, "use") && (at.get(-5).is_none() || at.is(-5, ";")) {
        (span(-4, length), String::new())
    } else if at.is_separator(-2) {
        (span(0, length - 1), "{}".to_owned())
    } else {
        let last = if at.is(length, ",") { length } else { length - 1 };
        (span(0, last), String::new())
    }
}

/// Adds the edits that expand each use of the two attributes in `stream`. `names` pairs each name
/// that the solution may write with the attribute that it stands for.
fn visit(
    stream: TokenStream,
    text: &str,
    names: &[(String, &str)],
    edits: &mut Vec<Edit>,
) -> Result<()> {
    let tokens = listed(stream);
    for at in Cursor::each(&tokens) {
        let TokenTree::Group(group) = at.token() else { continue };
        // `#[cfg_attr(condition, fastout)]` counts as `#[fastout]`, unless the condition is known to
        // be false.
        let (words, is_off) = match &listed(group.stream())[..] {
            [name, TokenTree::Group(inner)] if name.to_string() == "cfg_attr" => {
                (inner.stream(), cfg::holds(&listed(inner.stream())) == Some(false))
            }
            _ => (group.stream(), false),
        };
        let last = words.into_iter().last().map(|token| token.to_string());
        let known = names.iter().find(|(name, _)| at.is(-1, "#") && Some(name) == last.as_ref());
        let Some(&(_, attribute)) = known else {
            visit(group.stream(), text, names, edits)?;
            continue;
        };
        let start = tokens[at.index - 1].span().byte_range().start;
        let blanks = text[group.span().byte_range().end..].trim_start();
        edits.push((start..text.len() - blanks.len(), String::new()));
        if is_off {
            continue;
        }

        if attribute == READABLE {
            let end = at.onward().find(|at| at.is_block(0) || at.is(0, ";"));
            let item = &tokens[at.index + 1..=end.context("#[derive_readable] has no item")?.index];
            readable(&syn::parse2(item.iter().cloned().collect())?, text, edits);
        } else {
            let body = function_body(at, text).context(
                "cannot bundle a #[fastout] whose function is a macro's argument: put #[fastout] \
                 on the function itself",
            )?;
            edits.push((body.start..body.start, format!("{{ {CALL}(($) ")));
            edits.push((body.end..body.end, ") }".to_owned()));
        }
    }
    Ok(())
}

/// Returns the byte range of the body of the function that follows `attribute`. In the definition
/// of a macro, that body may be a parameter of the macro, as in `fn main() $body`.
fn function_body(attribute: Cursor, text: &str) -> Option<Range<usize>> {
    let unspaced: String = text.split_whitespace().collect();
    let is_fragment = |at: Cursor, kind: &str| {
        at.is(-1, "$") && unspaced.contains(&format!("${}:{kind}", at.token()))
    };
    let ends = |at: &Cursor| at.is_block(0) || at.is(0, ";") || is_fragment(*at, "item");
    let keyword = attribute.onward().take_while(|at| !ends(at)).find(|at| at.is(0, "fn"))?;
    // A parameter such as `$x:tt` may also be the function's name or return type. So it counts as
    // the body only if nothing follows it, or if the next function starts right after it.
    let is_last =
        |at: Cursor| at.get(1).is_none() || ["fn", "pub", "#"].iter().any(|it| at.is(1, it));
    let body = keyword.onward().find(|&at| {
        at.is_block(0) || is_fragment(at, "block") || (at.is(-1, "$") && is_last(at))
    })?;
    let first = body.get(if body.is_block(0) { 0 } else { -1 })?;
    Some(first.span().byte_range().start..body.token().span().byte_range().end)
}

/// Expands `#[derive_readable]`. The type of each field becomes the type that proconio reads for
/// it: for example, `Usize1` becomes `usize`. The struct also gets an `impl Readable`, which reads
/// the fields in order.
fn readable(item: &syn::ItemStruct, text: &str, edits: &mut Vec<Edit>) {
    let mut reads = String::new();
    for (index, field) in item.fields.iter().enumerate() {
        let range = field.ty.span().byte_range();
        let reader = format!("<{} as proconio::source::Readable>", &text[range.clone()]);
        let name = field.ident.as_ref().map_or(index.to_string(), ToString::to_string);
        reads += &format!("            {name}: {reader}::read(_source),\n");
        edits.push((range, reader + "::Output"));
    }
    let name = &item.ident;
    let end = item.span().byte_range().end;
    let reading = format!(
        "

// What #[derive_readable] does.
impl proconio::source::Readable for {name} {{
    type Output = Self;
    fn read<R: ::std::io::BufRead, S: proconio::source::Source<R>>(_source: &mut S) -> Self {{
        Self {{
{reads}        }}
    }}
}}"
    );
    edits.push((end..end, reading));
}
