//! `just test-crates`: the crates that contestants use, in both bundles.
