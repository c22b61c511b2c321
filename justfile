# Every recipe is a plain cargo command, so that it runs on Windows too. Arguments reach it by "$@",
# so that no shell reads them. tools/shell does that where there is no sh.
set positional-arguments
set windows-shell := ["cargo", "run", "--quiet", "--package", "shell", "--"]

rules_files := if os_family() == "windows" { "(Resolve-Path tests/rules/*.rs)" } else { "tests/rules/*.rs" }

[private]
default:
    @just --list --unsorted

# Test the solutions and the library, or one problem: [PROBLEM] [--fresh]
[no-exit-message]
test *args:
    @cargo runner test "$@"

# Write one Rust file to paste into a judge: [PROBLEM] [--copy] [--limit BYTES] [--unchecked]
[no-exit-message]
bundle *args:
    @cargo bundler bundle "$@"

# Write one C file to paste into POJ: [PROBLEM] [--copy] [--limit BYTES] [--unchecked] [--bits 32]
[no-exit-message]
bundle-c *args:
    @cargo c-bundler bundle-c "$@"

# Start a problem with its solution, its rules and its cases: PROBLEM [--plain]
[no-exit-message]
new *args:
    @cargo runner new "$@"

# Show who wins the small positions: PROBLEM [RANGE] [--case PATTERN] [--lost]
[no-exit-message]
table *args:
    @cargo runner table "$@"

# Say who wins each position on stdin, and how: PROBLEM
[no-exit-message]
explain *args:
    @cargo runner explain "$@"

# Play a game against the computer: PROBLEM CASE
[no-exit-message]
play *args:
    @cargo runner play "$@"

# Compare a solution with its rules or a brute force: PROBLEM [SECONDS] [--seed N] [--case PATTERN]
[no-exit-message]
stress *args:
    @cargo runner stress "$@"

# Measure CPU time and memory: [PROBLEM] [--runs N] [--bits 32] [--memory]
[no-exit-message]
bench *args:
    @cargo run --quiet --profile test --package progress -- bench --bench limits -- "$@"

# Run rustfmt, clippy and rustdoc
check:
    cargo fmt --all --check
    rustfmt --check --edition 2021 {{ rules_files }}
    cargo clippy --workspace --all-targets --all-features -- --deny warnings
    cargo doc --workspace --no-deps --document-private-items

# Test the tools
test-tools:
    cargo test --workspace --exclude poj-games

# Test the Rust bundles on the judges' compilers (needs Rust 1.75)
test-bundles:
    cargo test --package bundler --features old-rustc --test compilers

# Test the C files (needs rust-src, the wasm32 target, 32-bit gcc and g++, i686 MinGW and tcc)
test-c:
    cargo test --package c-bundler --features c-tools --lib --test c

# Test the crates that contestants use, in both bundles (needs Rust 1.75 and what test-c needs)
test-crates:
    cargo test --package c-bundler --features crates --test crates

# Use the recipes in a copy of the workspace, and install the package
test-workflow:
    cargo test --package runner --features workflow --test workflow
