//! Criterion benchmarks.

use criterion::Criterion;
use std::hint::black_box;
use sudokit::Board;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let line = Board::EMPTY.to_string();
    criterion.bench_function("parse", |b| b.iter(|| black_box(&line).parse::<Board>()));
    criterion.final_summary();
}
