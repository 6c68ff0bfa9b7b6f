//! The Rust side of `ratios.py`: for each line `JOB COUNT`, times a loop and prints its seconds.

use std::hint::black_box;
use std::io::stdin;
use std::time::Instant;

use sudokit::{Board, Generator};

fn main() {
    let generator = Generator::new(1);
    let puzzles: Vec<Board> = (0..2000).map(|index| generator.puzzle_at(index).givens()).collect();
    let mut boards = Vec::new();
    for line in stdin().lines().map_while(Result::ok) {
        let (job, count) = line.split_once(' ').expect("a job and a count");
        let count = count.parse().expect("a count");
        if boards.len() != count {
            boards = puzzles.iter().copied().cycle().take(count).collect();
        }
        let start = Instant::now();
        match job {
            "validate" => keep(boards.iter().map(Board::is_valid)),
            "solve" => keep(sudokit::solve_batch(boards.iter().copied())),
            "generate" => keep((0..count as u64).map(|index| generator.puzzle_at(index))),
            _ => panic!("no job {job}"),
        }
        println!("{}", start.elapsed().as_secs_f64());
    }
}

fn keep<T>(results: impl Iterator<Item = T>) {
    black_box(results.collect::<Vec<_>>());
}
