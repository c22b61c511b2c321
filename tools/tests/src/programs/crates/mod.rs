//! Solutions that use other crates. They are never compiled here, and are declared only so that
//! rustfmt finds their files.

mod algorithms;
mod big;
mod dsu;
mod gcd;
mod hashes;
mod integer;
mod modint;
mod num_glob;
mod num_parts;
mod ordered;
mod random;
mod shuffle;
mod slices;
mod statics;
mod template;
mod together;
mod trees;
mod union_find;
