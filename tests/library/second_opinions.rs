//! Positions too large for the literal rules, against a method that the solution does not use.

use crate::answers::{answers, assert_answers};
use itertools::{iproduct, Itertools};
use referee::rules::Frame;

of_each!(follows_euclids_algorithm: poj2348);
/// The first player who has a choice, or can make a 0, wins. Each pair is next to a point where the
/// winner changes.
fn follows_euclids_algorithm(problem: &str) {
    fn wins(small: u64, large: u64) -> bool {
        large == small || large / small >= 2 || !wins(large - small, small)
    }
    let mut rng = fastrand::Rng::with_seed(0);
    let pairs = (0..3200).flat_map(|_| {
        let a = u64::max(rng.u64(1..u64::MAX / 2) >> rng.u32(0..60), 2);
        let (mut lost, mut won) = (a, 2 * a);
        while lost + 1 < won {
            let middle = lost + (won - lost) / 2;
            *(if wins(a, middle) { &mut won } else { &mut lost }) = middle;
        }
        [(format!("{a} {lost}"), "Ollie wins"), (format!("{won} {a}"), "Stan wins")]
    });
    assert_answers(problem, Frame::ToTheEnd, pairs);
}

of_each!(collapses_to_dawsons_kayles: poj2311);
/// A sheet is lost exactly when both sides are lost as strips of width 2, and such a strip is
/// Dawson's Kayles.
fn collapses_to_dawsons_kayles(problem: &str) {
    let mut kayles = vec![0, 0];
    for n in 2..2000 {
        let options = (0..n / 2).map(|left| kayles[left] ^ kayles[n - 2 - left]).collect_vec();
        kayles.push((0..).find(|value| !options.contains(value)).unwrap());
    }
    let lost = |w: usize, h: usize| kayles[w - 2] == 0 && kayles[h - 2] == 0;
    assert_eq!(iproduct!(2..=200, 2..=200).filter(|&(w, h)| lost(w, h)).count(), 1089);
    // The solution's table grows first along a few long rows, and then across them.
    let sheets = iproduct!(2..=7, 2..=2000).chain(iproduct!(2..=400, 2..=400));
    assert_answers(
        problem,
        Frame::ToTheEnd,
        sheets.map(|(w, h)| (format!("{w} {h}"), if lost(w, h) { "LOSE" } else { "WIN" })),
    );
}

of_each!(on_a_chain_of_100_000: poj2425);
/// On a path the mover wins from an odd distance.
fn on_a_chain_of_100_000(problem: &str) {
    let edges = (1..100_000).map(|next| format!("1 {next}")).join("\n");
    assert_eq!(answers(problem, &format!("100000\n{edges}\n0\n1 0\n1 1\n0")), ["WIN", "LOSE"]);
}

of_each!(on_a_complete_graph: poj2425);
/// With an edge to every later vertex, a token is a Nim heap.
fn on_a_complete_graph(problem: &str) {
    let edges = (0..1000).map(|v| format!("{} {}", 999 - v, (v + 1..1000).join(" "))).join("\n");
    let query = |heaps: [u32; 3]| format!("3 {}", heaps.map(|heap| 999 - heap).iter().join(" "));
    let queries = [[999, 512, 487], [999, 512, 486]].map(query).join("\n");
    assert_eq!(answers(problem, &format!("1000\n{edges}\n{queries}\n0")), ["LOSE", "WIN"]);
}

of_each!(on_a_full_range_of_steps: poj2960);
/// With S = 1..=k a heap is worth its size modulo k + 1.
fn on_a_full_range_of_steps(problem: &str) {
    let input = format!("1000 {}\n3\n1 99099\n1 100000\n2 100000 901\n0", (1..=1000).join(" "));
    assert_eq!(answers(problem, &input), ["LWL"]);
}

of_each!(on_the_greedy_pairs: poj1067);
/// Each lost pair starts at the least number that no earlier pair holds.
fn on_the_greedy_pairs(problem: &str) {
    let mut used = vec![false; 300_000];
    let mut cases = vec![];
    let mut a = 0;
    for d in 0..100_000 {
        a = (a..).find(|&a| !used[a]).unwrap();
        (used[a], used[a + d]) = (true, true);
        cases.push((format!("{a} {}", a + d), "0"));
        cases.push((format!("{} {}", a + d + 1, a + 1), "1"));
    }
    assert_answers(problem, Frame::ToTheEnd, cases);
}

of_each!(on_every_row: poj3537);
/// Counting the cells that a cross leaves usable, with no octal game.
fn on_every_row(problem: &str) {
    let mut values = vec![0];
    for n in 1..=2000usize {
        let mut seen = [false; 2001];
        for cell in 1..=n {
            seen[values[cell.saturating_sub(3)] ^ values[(n - cell).saturating_sub(2)]] = true;
        }
        values.push(seen.iter().position(|seen| !seen).unwrap());
    }
    assert_answers(
        problem,
        Frame::ToTheEnd,
        (3..=2000).map(|n| (n.to_string(), if values[n] != 0 { "1" } else { "2" })),
    );
}

of_each!(on_long_paths: poj3710);
/// A path is a Nim heap, so the deepest one allowed cancels two that xor to its length.
fn on_long_paths(problem: &str) {
    let path =
        |k: u32| format!("{} {k}\n{}", k + 1, (1..=k).map(|v| format!("{v} {}", v + 1)).join("\n"));
    let case = |lengths: [u32; 3]| format!("3\n{}", lengths.map(path).join("\n"));
    assert_answers(
        problem,
        Frame::ToTheEnd,
        [(case([999, 512, 487]), "Harry"), (case([999, 512, 488]), "Sally")],
    );
}

of_each!(on_the_least_winning_takes: poj3922);
/// With no sequence: the least winning take x from a heap is the least for which the opponent's
/// least winning take is above kx.
fn on_the_least_winning_takes(problem: &str) {
    let n = 3000;
    for k in (1..=50).chain([97]) {
        let mut least = vec![usize::MAX];
        for heap in 1..=n {
            least.push((1..=heap).find(|&x| least[heap - x] > k * x).unwrap());
        }
        let input = format!("{n}\n{}", (1..=n).map(|heap| format!("{heap} {k}")).join("\n"));
        let answer = |heap: usize| {
            if least[heap] == heap {
                "lose".to_owned()
            } else {
                least[heap].to_string()
            }
        };
        let expected = (1..=n).map(|heap| format!("Case {heap}: {}", answer(heap)));
        assert_eq!(answers(problem, &input), expected.collect_vec());
    }
}
