# Every recipe is a plain cargo command, so that it runs on Windows too. Arguments reach it by "$@",
# so that no shell reads them. tools/shell does that where there is no sh.
set positional-arguments
set windows-shell := ["cargo", "run", "--quiet", "--package", "shell", "--"]

rules_files := if os_family() == "windows" { "(Resolve-Path tests/rules/*.rs)" } else { "tests/rules/*.rs" }

[private]
default:
    @just --list --unsorted
    @just --evaluate for_contributors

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

# Start a problem, or a second solution such as 2484-mine: PROBLEM [--plain]
[no-exit-message]
new *args:
    @cargo runner new "$@"

# Show who wins the small positions: PROBLEM [RANGE] [--case PATTERN] [--lost]
[no-exit-message]
table *args:
    @cargo runner table "$@"

# Say who wins one case, or each position on stdin, and how: PROBLEM [CASE]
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

# The recipes below are private, so that the list shows them apart from the users' recipes. A
# `[group]` would do that too, but it needs just 1.27.
for_contributors := "
For contributors (docs/testing.md):
    bench *args   # Measure CPU time and memory: [PROBLEM] [--runs N] [--bits 32] [--memory]
    check         # Run rustfmt, clippy and rustdoc
    test-tools    # Test the tools
    test-bundles  # Test the Rust bundles on the judges' compilers
    test-c        # Test the C files
    test-crates   # Test the crates that contestants use, in both bundles
    test-workflow # Use the recipes in a copy of the workspace, and install the package
"

[private]
[no-exit-message]
bench *args:
    @cargo run --quiet --profile test --package progress -- bench --bench limits -- "$@"

[private]
check $RUSTDOCFLAGS="--deny rustdoc::all":
    cargo fmt --all --check
    rustfmt --check --edition 2021 {{ rules_files }}
    cargo clippy --workspace --all-targets --all-features -- --deny warnings
    cargo doc --workspace --no-deps --document-private-items

[private]
test-tools:
    cargo test --workspace --exclude poj-games

[private]
test-bundles:
    cargo test --package bundler --features old-rustc --test compilers

[private]
test-c:
    cargo test --package c-bundler --features c-tools --lib --test c

[private]
test-crates:
    cargo test --package bundler --features old-rustc --test crates
    cargo test --package c-bundler --features crates --test crates

[private]
test-workflow:
    cargo test --package runner --features workflow --test workflow
