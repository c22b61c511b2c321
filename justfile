# Every recipe is a plain cargo command, so that it runs on Windows too.
set windows-shell := ["powershell.exe", "-NoLogo", "-NoProfile", "-Command"]

[private]
default:
    @just --list --unsorted

# Run all the tests, or those of one problem
[no-exit-message]
test problem="":
    @cargo test {{ if problem == "" { "" } else { "--quiet --test cases --test rules --no-fail-fast -- --problem " + quote(problem) } }}

# Run rustfmt, clippy and rustdoc
check:
    cargo fmt --all --check
    cargo clippy --all-targets --all-features -- --deny warnings
    cargo doc --no-deps --document-private-items
