# Every recipe is a plain cargo command, so that it runs on Windows too.
set windows-shell := ["powershell.exe", "-NoLogo", "-NoProfile", "-Command"]

[private]
default:
    @just --list --unsorted

# Run the tests: all, or those of one problem
[no-exit-message]
test problem="":
    @cargo test {{ if problem == "" { "" } else { "--quiet --test cases --test rules --no-fail-fast -- --problem " + quote(problem) } }}

# Write one Rust file to paste into a judge: [PROBLEM] [--copy] [--limit BYTES]
[no-exit-message]
bundle *args:
    @cargo xtask bundle {{ args }}

# Write one C file to paste into POJ: [PROBLEM] [--copy] [--limit BYTES]
[no-exit-message]
bundle-c *args:
    @cargo xtask bundle-c {{ args }}

# Start a problem: its solution, its rules and its cases
[no-exit-message]
new problem:
    @cargo xtask new {{ quote(problem) }}

# Show who wins the small positions: PROBLEM [RANGE]
[no-exit-message]
table *args:
    @cargo explore table {{ args }}

# Say who wins each position on stdin, and how: PROBLEM
[no-exit-message]
explain *args:
    @cargo explore explain {{ args }}

# Compare a solution with its rules on random inputs: PROBLEM [SECONDS] [--seed N]
[no-exit-message]
stress *args:
    @cargo explore stress {{ args }}

# Measure CPU time and memory: [PROBLEM] [--runs N]
[no-exit-message]
bench *args:
    @cargo bench --quiet --bench limits -- {{ args }}

# Run rustfmt, clippy and rustdoc
check:
    cargo fmt --all --check
    cargo clippy --all-targets --all-features -- --deny warnings
    cargo doc --no-deps --document-private-items

# Test the Rust bundles on the judges' compilers (needs Rust 1.78)
test-bundles:
    cargo test --package xtask --features old-rustc --test compilers

# Test the C files (needs the wasm target, 32-bit gcc and g++, i686 MinGW and tcc)
test-c:
    cargo test --package xtask --features c-tools --bin xtask --test c

# Follow docs/workflow.md in a copy of the workspace, and install the package
test-workflow:
    cargo test --package xtask --features workflow --test workflow
