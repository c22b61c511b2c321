//! Crates that contestants use, with the notices that their licences ask for.

use crate::sandbox::{fails, succeeds};
use crate::{solution, with_target};
use referee::Workspace;

#[test]
fn other_crates_go_into_the_file() {
    let sandbox = with_target("c-crates");
    sandbox.write("src/bin/p.rs", "fn main() {}");
    for added in ["ac-library-rs@0.2 superslice@1 rustc-hash@2 rand@0.8", "rand@0.9 --rename newer"]
    {
        let mut cargo = Workspace { root: sandbox.path("") }.cargo();
        succeeds(cargo.arg("add").args(added.split(' ')));
    }
    let body = "use superslice::Ext;
        let mut joined = ac_library::Dsu::new(n);
        let set: rustc_hash::FxHashSet<usize> = (1..n).map(|it| joined.merge(it / 2, it)).collect();
        println!(\"{} {} {}\", joined.size(0), set.len(), [1, 4, 4, 9].upper_bound(&n))";
    sandbox.add("p", &solution(body), "4", "4 1 3\n");
    succeeds(&mut sandbox.xtask("bundle-c p"));
    let text = sandbox.read("target/submit/p.c");
    let comment = text.split_once("*/").unwrap().0;
    for notice in ["is under CC0-1.0", "\nsuperslice 1.", "Apache License", "\nrustc-hash 2."] {
        assert!(comment.contains(notice), "{notice} in {comment}");
    }

    // Each of these two has its own version of getrandom.
    for (rand, draw, unseeded) in
        [("rand", "gen_range", "thread_rng"), ("newer", "random_range", "rng")]
    {
        let with = |rng: &str| {
            let imports = format!("use {rand}::{{Rng, SeedableRng}};");
            solution(&format!("{imports} println!(\"{{}}\", {rand}::{rng}.{draw}(0..n) < n)"))
        };
        sandbox.add("p", &with(&format!("{unseeded}()")), "1000", "true\n");
        fails(&mut sandbox.xtask("bundle-c p"), "`StdRng::seed_from_u64(1)`");
        sandbox.write("src/bin/p.rs", &with("rngs::StdRng::seed_from_u64(1)"));
        succeeds(&mut sandbox.xtask("bundle-c p"));
    }
}
