//! Criterion benchmarks. The comparison with a peer is the package in ../compare.

use std::hint::black_box;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, Throughput};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sudokit::internals::InstructionSet;
use sudokit::{Board, Cell, Generator, Level, Order, Technique, UniformSolution};

#[path = "../baseline/mod.rs"]
mod baseline;

/// Too many boards for a branch predictor to learn.
const BOARDS: usize = 4096;

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .sample_size(20)
        .configure_from_args();
    validating(&mut criterion);
    parsing(&mut criterion);
    solving(&mut criterion);
    generating(&mut criterion);
    explaining(&mut criterion);
    criterion.final_summary();
}

/// Times `work` on all of `inputs`; the throughput is per input.
fn each<T, R>(
    group: &mut BenchmarkGroup<WallTime>,
    name: &str,
    inputs: &[T],
    mut work: impl FnMut(&T) -> R,
) {
    group.throughput(Throughput::Elements(inputs.len() as u64));
    group.bench_function(name, |bencher| {
        bencher.iter(|| inputs.iter().for_each(|input| _ = black_box(work(black_box(input)))));
    });
}

fn validating(criterion: &mut Criterion) {
    let mut generator = Generator::new(1);
    let full: Vec<Board> = (0..BOARDS).map(|_| generator.solved_board()).collect();
    let thirty = Order::new().clues(30..=30);
    let partial = (0..BOARDS).map(|_| generator.search(&thirty).unwrap().givens()).collect();
    let mut invalid = full.clone();
    for (board, index) in invalid.iter_mut().zip((0..81).cycle()) {
        let peer = Cell::ALL[index].peers().first().unwrap();
        board.set(Cell::ALL[index], board.get(peer).unwrap());
    }

    for (kind, boards) in [("full", full), ("30 clues", partial), ("invalid", invalid)] {
        let mut group = criterion.benchmark_group(format!("is_valid/{kind}"));
        let arrays: Vec<[u8; 81]> = boards.iter().map(|&board| board.into()).collect();
        each(&mut group, "flag tables", &arrays, baseline::flag_tables);
        each(&mut group, "read floor", &arrays, baseline::read_floor);
        each(&mut group, "Board::is_valid", &boards, Board::is_valid);
        for (name, instructions) in InstructionSet::available() {
            each(&mut group, name, &boards, |board| instructions.is_valid(board));
        }
    }
}

fn parsing(criterion: &mut Criterion) {
    let lines: Vec<String> =
        Generator::new(2).take(BOARDS).map(|puzzle| puzzle.to_string()).collect();
    each(&mut criterion.benchmark_group("parse"), "line", &lines, |line| line.parse::<Board>());
}

fn solving(criterion: &mut Criterion) {
    for level in [Level::Easy, Level::Medium, Level::Extreme] {
        let boards: Vec<Board> =
            Generator::new(3).level(level).take(BOARDS).map(Board::from).collect();
        let mut group = criterion.benchmark_group(format!("solve/{level}"));
        for (name, instructions) in InstructionSet::available() {
            each(&mut group, name, &boards, |board| instructions.solve(board));
        }
    }
}

fn generating(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("generate");
    let mut generator = Generator::new(4);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    group.bench_function("solved board", |bencher| bencher.iter(|| generator.solved_board()));
    group.bench_function("uniform grid", |bencher| bencher.iter(|| rng.sample(UniformSolution)));
    group.bench_function("minimal", |bencher| bencher.iter(|| generator.generate()));
    for level in Level::ALL {
        let mut generator = Generator::new(4).level(level);
        group.bench_function(level.to_string(), |bencher| bencher.iter(|| generator.generate()));
    }
    let order = Order::new().needs(Technique::XyWing);
    group.bench_function("needs XY-Wing", |bencher| bencher.iter(|| generator.search(&order)));
}

fn explaining(criterion: &mut Criterion) {
    let puzzles: Vec<_> = Generator::new(5).take(256).collect();
    let mut group = criterion.benchmark_group("explain");
    each(&mut group, "level", &puzzles, |puzzle| puzzle.level());
    each(&mut group, "rating", &puzzles, |puzzle| puzzle.rating());
    each(&mut group, "effort", &puzzles, |puzzle| puzzle.effort());
    each(&mut group, "steps", &puzzles, |puzzle| puzzle.steps().count());
}
