//! Our solutions against a plain search, on inputs that a judge would not hold: too many cases,
//! empty heaps, repeats, huge numbers and any graph.
//!
//! The files under `tests/rules` judge a learner's solution too, so they make no such inputs. These
//! tests do not import them, because a user may delete them.

use crate::answers::assert_answers;
use fastrand::Rng;
use itertools::{chain, iproduct, Itertools};
use referee::rules::graphs::{attached, Edges};
use referee::rules::{counted, multisets, replaced, spaced, Frame, Play};
use std::collections::HashMap;
use std::hash::Hash;
use std::iter::{repeat_with, successors};
use time::{Date, Month};

/// Returns a function that says whether the player to move wins. It remembers each position.
fn search<P: Clone + Eq + Hash>(play: Play, moves: impl Fn(&P) -> Vec<P>) -> impl FnMut(P) -> bool {
    fn is_won<P: Clone + Eq + Hash>(
        position: P,
        play: Play,
        moves: &impl Fn(&P) -> Vec<P>,
        known: &mut HashMap<P, bool>,
    ) -> bool {
        if let Some(&won) = known.get(&position) {
            return won;
        }
        let options = moves(&position);
        let won = (options.is_empty() && play == Play::Misere)
            || options.into_iter().any(|next| !is_won(next, play, moves, known));
        known.insert(position, won);
        won
    }
    let mut known = HashMap::new();
    move |position| is_won(position, play, &moves, &mut known)
}

/// A list of 1 to `longest` items.
fn random_list<T>(rng: &mut Rng, longest: usize, mut item: impl FnMut(&mut Rng) -> T) -> Vec<T> {
    (0..rng.usize(1..=longest)).map(|_| item(rng)).collect()
}

/// 500 random values, the same ones every time.
fn random<T>(mut value: impl FnMut(&mut Rng) -> T) -> impl Iterator<Item = T> {
    let mut rng = Rng::with_seed(0);
    repeat_with(move || value(&mut rng)).take(500)
}

fn tidy(heaps: impl IntoIterator<Item = u64>) -> Vec<u64> {
    heaps.into_iter().filter(|&heap| heap > 0).sorted().collect()
}

of_each!(on_every_date: poj1082);
fn on_every_date(problem: &str) {
    let goal = Date::from_calendar_date(2001, Month::November, 4).unwrap();
    let mut is_won = search(Play::Normal, |date: &Date| {
        let year = date.year() + i32::from(date.month() == Month::December);
        let a_month_on = Date::from_calendar_date(year, date.month().next(), date.day());
        chain(a_month_on, date.next_day()).filter(|&next| next <= goal).collect()
    });
    let dates = successors(Some(goal), |date| date.previous_day());
    let cases = dates.take_while(|date| date.year() >= 1900).map(|date| {
        let case = format!("{} {} {}", date.year(), u8::from(date.month()), date.day());
        (case, if is_won(date) { "YES" } else { "NO" })
    });
    assert_answers(problem, Frame::Counted, cases);
}

of_each!(on_every_strip_of_12_cells: poj1704);
fn on_every_strip_of_12_cells(problem: &str) {
    let mut is_won = search(Play::Normal, |cells: &Vec<u64>| {
        let free = |i: usize| (1..cells[i]).rev().take_while(|to| !cells.contains(to));
        (0..cells.len()).flat_map(|i| free(i).map(move |to| replaced(cells, i, [to]))).collect()
    });
    let cases = (1..=12).powerset().skip(1).map(|cells| {
        (counted(&cells), if is_won(cells) { "Georgia will win" } else { "Bob will win" })
    });
    assert_answers(problem, Frame::Counted, cases);
}

of_each!(on_handouts_with_empty_heaps: poj1740);
fn on_handouts_with_empty_heaps(problem: &str) {
    let mut is_won = search(Play::Normal, |heaps: &Vec<u64>| {
        let mut options = vec![];
        for (i, &heap) in heaps.iter().enumerate() {
            // One stone is thrown away. Each other stone goes to a heap, or to an extra place that
            // stands for throwing it away too.
            for places in (0..=heaps.len()).combinations_with_replacement(heap as usize - 1) {
                let mut next = [replaced(heaps, i, [0]), vec![0]].concat();
                places.into_iter().for_each(|place| next[place] += 1);
                next.pop();
                options.push(tidy(next));
            }
        }
        options
    });
    let cases = random(|rng| random_list(rng, 6, |rng| rng.u64(0..=3)))
        .map(|heaps| (counted(&heaps), if is_won(tidy(heaps)) { "1" } else { "0" }));
    assert_answers(problem, Frame::ClosedBy("0"), cases);
}

of_each!(on_nim_with_empty_heaps: poj2234 poj2975 poj3480);
fn on_nim_with_empty_heaps(problem: &str) {
    let moves = |heaps: &Vec<u64>| {
        let lowered = |i| (0..heaps[i]).map(move |left| tidy(replaced(heaps, i, [left])));
        (0..heaps.len()).flat_map(lowered).collect_vec()
    };
    let mut is_won = search(if problem == "poj3480" { Play::Misere } else { Play::Normal }, moves);
    let unsorted = |most| random(move |rng| random_list(rng, 8, |rng| rng.u64(0..=most)));
    let cases = chain!(multisets(0..=9, 4), unsorted(1), unsorted(2), unsorted(7)).map(|heaps| {
        let answer = match (problem, is_won(tidy(heaps.clone()))) {
            ("poj2234", won) => if won { "Yes" } else { "No" }.to_owned(),
            ("poj3480", won) => if won { "John" } else { "Brother" }.to_owned(),
            _ => moves(&heaps).into_iter().filter(|next| !is_won(next.clone())).count().to_string(),
        };
        (counted(heaps), answer)
    });
    let frame = match problem {
        "poj2234" => Frame::ToTheEnd,
        "poj3480" => Frame::Counted,
        _ => Frame::ClosedBy("0"),
    };
    assert_answers(problem, frame, cases);
}

of_each!(on_pairs_of_64_bits: poj2348);
/// Each pair is built from small quotients of Euclid's algorithm, so its search is short.
fn on_pairs_of_64_bits(problem: &str) {
    let mut is_won = search(Play::Normal, |&(a, b): &(u64, u64)| {
        let (small, large) = (a.min(b), a.max(b));
        (1..=large.checked_div(small).unwrap_or(0)).map(|k| (small, large - k * small)).collect()
    });
    let pairs = random(|rng| {
        let start = (rng.u64(1..=50), 0);
        let (a, b) = (0..rng.u32(1..=60)).fold(start, |(a, b), _| {
            let next = a.checked_mul(rng.u64(1..=3)).and_then(|multiple| multiple.checked_add(b));
            next.map_or((a, b), |next| (next, a))
        });
        [(a, b), (b, a)]
    });
    let cases = pairs
        .flatten()
        .map(|(a, b)| (spaced([a, b]), if is_won((a, b)) { "Stan wins" } else { "Ollie wins" }));
    assert_answers(problem, Frame::ClosedBy("0 0"), cases);
}

of_each!(on_repeated_edges: poj2425);
fn on_repeated_edges(problem: &str) {
    let cases = random(|rng| {
        let n = rng.usize(1..=9);
        let mut order = (0..n).collect_vec();
        rng.shuffle(&mut order);
        let mut successors = vec![vec![]; n];
        for at in 1..n {
            successors[order[at]] = random_list(rng, 6, |rng| order[rng.usize(..at)]);
        }
        let mut is_won = search(Play::Normal, |tokens: &Vec<usize>| {
            let moved =
                |i: usize| successors[tokens[i]].iter().map(move |&to| replaced(tokens, i, [to]));
            (0..tokens.len()).flat_map(moved).collect()
        });
        let tokens = random_list(rng, 4, |rng| rng.usize(..n));
        let case = format!("{n}\n{}\n0", chain(&successors, [&tokens]).map(counted).join("\n"));
        (case, if is_won(tokens) { "WIN" } else { "LOSE" })
    });
    assert_answers(problem, Frame::ToTheEnd, cases);
}

of_each!(on_many_trees_and_on_busy_airports: poj2599);
fn on_many_trees_and_on_busy_airports(problem: &str) {
    let moves = |(at, flights): &(u32, Edges)| {
        let (from_here, others): (Edges, Edges) = flights.iter().partition(|it| it.contains(at));
        let neighbours = from_here.into_iter().flatten().filter(|end| end != at);
        neighbours.map(|next| (next, attached(next, &others))).collect_vec()
    };
    let mut is_won = search(Play::Normal, moves);
    // Each list has the parents of the airports from 2 on.
    let small = (1..=7).flat_map(|n| (1..n).map(|last| 1..=last).multi_cartesian_product());
    let busy = (0..30).map(|stem| (0..30).map(|i| 1 + u32::from(i > stem)).collect_vec());
    let cases = chain(small, busy).flat_map(|parents| {
        let flights: Edges = parents.into_iter().zip(2..).map(<[u32; 2]>::from).collect();
        (1..=flights.len() as u32 + 1).map(move |start| (start, flights.clone()))
    });
    let cases = cases.map(|trip| {
        let answer = match moves(&trip).into_iter().filter(|next| !is_won(next.clone())).min() {
            Some((airport, _)) => format!("First player wins flying to airport {airport}"),
            None => "First player loses".to_owned(),
        };
        (format!("{} {} {}", trip.1.len() + 1, trip.0, spaced(trip.1.concat())), answer)
    });
    assert_answers(problem, Frame::ToTheEnd, cases);
}

of_each!(on_many_sets_and_on_repeated_members: poj2960);
fn on_many_sets_and_on_repeated_members(problem: &str) {
    let small = iproduct!((1..=6).powerset().skip(1), multisets(1..=12, 2).collect_vec());
    let repeated = random(|rng| {
        (random_list(rng, 5, |rng| rng.u64(1..=9)), random_list(rng, 3, |rng| rng.u64(0..=16)))
    });
    let cases = chain(small, repeated).map(|(steps, heaps)| {
        let mut is_won = search(Play::Normal, |heaps: &Vec<u64>| {
            let taken = |(i, &step): (usize, &u64)| {
                Some(tidy(replaced(heaps, i, [heaps[i].checked_sub(step)?])))
            };
            iproduct!(0..heaps.len(), &steps).filter_map(taken).collect()
        });
        let case = format!("{}\n1\n{}", counted(&steps), counted(&heaps));
        (case, if is_won(heaps) { "W" } else { "L" })
    });
    assert_answers(problem, Frame::ClosedBy("0"), cases);
}

of_each!(on_lights_that_are_named_twice: poj3533);
fn on_lights_that_are_named_twice(problem: &str) {
    /// The lights on the grid that are flipped an odd number of times, ascending.
    fn lit(flips: impl IntoIterator<Item = (u8, u8, u8)>) -> Vec<(u8, u8, u8)> {
        let on_the_grid = flips.into_iter().filter(|&(x, y, z)| x > 0 && y > 0 && z > 0);
        let counts = on_the_grid.sorted().dedup_with_count();
        counts.filter(|(count, _)| count % 2 == 1).map(|(_, light)| light).collect()
    }
    let mut is_won = search(Play::Normal, |lights: &Vec<(u8, u8, u8)>| {
        let boxes = |&(x, y, z): &(u8, u8, u8)| {
            iproduct!(0..x, 0..y, 0..z).map(move |(a, b, c)| iproduct!([a, x], [b, y], [c, z]))
        };
        lights.iter().flat_map(boxes).map(|corners| lit(chain(lights.clone(), corners))).collect()
    });
    let cases = random(|rng| {
        let mut shape = [[1, 1, 8], [2, 2, 2], [1, 3, 3], [1, 2, 5]][rng.usize(..4)];
        rng.shuffle(&mut shape);
        let lights = random_list(rng, 4, |rng| shape.map(|side| rng.u8(1..=side)));
        let case = format!("{}\n{}", lights.len(), lights.iter().map(spaced).join("\n"));
        (case, if is_won(lit(lights.into_iter().map(Into::into))) { "No" } else { "Yes" })
    });
    assert_answers(problem, Frame::ToTheEnd, cases);
}

of_each!(on_any_graph: poj3710);
/// The graphs have loops, cycles that share edges, and parts that are not joined to the root.
fn on_any_graph(problem: &str) {
    let mut is_won = search(Play::Normal, |graphs: &Vec<Edges>| {
        let cut =
            |i: usize, edge| replaced(graphs, i, [attached(1, &replaced(&graphs[i], edge, []))]);
        (0..graphs.len()).flat_map(|i| (0..graphs[i].len()).map(move |edge| cut(i, edge))).collect()
    });
    let pairs = iproduct!(1..=5, 1..=5).filter(|(a, b)| a < b).map(<[u32; 2]>::from);
    let small = (1..=5).flat_map(|k| pairs.clone().combinations_with_replacement(k));
    let sums = random(|rng| {
        let longest = &[7, 3, 3][..rng.usize(1..=3)];
        let edge = |rng: &mut Rng| [rng.u32(1..=5), rng.u32(1..=5)];
        longest.iter().map(|&longest| random_list(rng, longest, edge)).collect_vec()
    });
    let cases = chain(small.map(|edges| vec![edges]), sums).map(|graphs| {
        let text = |edges: &Edges| format!("5 {} {}", edges.len(), spaced(edges.concat()));
        let case = format!("{}\n{}", graphs.len(), graphs.iter().map(text).join("\n"));
        let won = is_won(graphs.iter().map(|edges| attached(1, edges)).collect());
        (case, if won { "Sally" } else { "Harry" })
    });
    assert_answers(problem, Frame::ToTheEnd, cases);
}
