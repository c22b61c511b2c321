//! Prints the largest graph: 1000 vertices with an edge between every two, and 5000 queries.

const VERTICES: usize = 1000;

fn print_list(items: &[usize]) {
    let words: Vec<String> = items.iter().map(|item| format!(" {item}")).collect();
    println!("{}{}", items.len(), words.concat());
}

fn main() {
    let mut random = fastrand::Rng::with_seed(0);
    let mut rank: Vec<usize> = (0..VERTICES).collect();
    random.shuffle(&mut rank);
    println!("{VERTICES}");
    for from in 0..VERTICES {
        print_list(&(0..VERTICES).filter(|&to| rank[to] > rank[from]).collect::<Vec<_>>());
    }
    for _ in 0..5000 {
        print_list(&[0; 10].map(|_| random.usize(..VERTICES)));
    }
    println!("0");
}
