//! Criterion benchmarks of other sizes and variants, set-up included, on seeded puzzles.

use std::cell::LazyCell;
use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, Throughput};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::SliceRandom;
use sudokit::variant::{Board, Solver};

#[path = "../../tests/library/variant/naive.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod naive;
#[path = "../../tests/library/variant/random.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod random;

const BOARDS: u64 = 16;

type Make = fn(&mut Rng) -> Board;

const PUZZLES: [(&str, Make); 10] = [
    ("6x6", |rng| dug(0, random::boxed(2, 3, rng), rng)),
    ("9x9", |rng| dug(0, random::boxed(3, 3, rng), rng)),
    ("16x16", |rng| dug(100, random::boxed(4, 4, rng), rng)),
    ("25x25", |rng| dug(320, random::boxed(5, 5, rng), rng)),
    ("any regions", |rng| dug(0, random::grid(9, rng), rng)),
    ("small cages", |rng| killer(3, rng)),
    ("large cages", |rng| killer(5, rng)),
    ("little killer", |rng| {
        let mut board = random::boxed(3, 3, rng);
        random::little_killers(16, &mut board, rng);
        // With fewer givens, making the boards takes minutes.
        dug(12, board, rng)
    }),
    ("lines", |rng| mixture(["thermometer", "arrow", "renban", "whisper"], rng)),
    ("outside clues", |rng| mixture(["sandwich", "x_sum", "skyscraper", "sum"], rng)),
];

/// Takes out digits, down to `fewest`, while the solution stays the only one. The result does not
/// depend on how the solver searches.
fn dug(fewest: usize, mut board: Board, rng: &mut Rng) -> Board {
    let mut cells: Vec<_> = board.cells().collect();
    cells.shuffle(rng);
    for cell in cells {
        let mut fewer = board.clone();
        fewer.clear(cell);
        if board.clue_count() > fewest && fewer.count_solutions(2) == 1 {
            board = fewer;
        }
    }
    board
}

fn killer(most: usize, rng: &mut Rng) -> Board {
    let mut board = random::boxed(3, 3, rng);
    random::cage_all(most, &mut board, rng);
    dug(0, board, rng)
}

fn mixture(rules: [&str; 4], rng: &mut Rng) -> Board {
    let mut board = random::boxed(3, 3, rng);
    rules.repeat(3).into_iter().for_each(|name| random::plant(name, &mut board, rng));
    dug(0, board, rng)
}

/// Times `work` on boards that are made only if the benchmark runs; the throughput is per board.
fn each<R>(criterion: &mut Criterion, [group, name]: [&str; 2], make: Make, work: fn(&Board) -> R) {
    let boards =
        LazyCell::new(|| Vec::from_iter((0..BOARDS).map(|it| make(&mut Rng::seed_from_u64(it)))));
    let mut group = criterion.benchmark_group(group);
    group.throughput(Throughput::Elements(BOARDS)).bench_function(name, |bencher| {
        let boards = &*boards;
        bencher.iter(|| boards.iter().for_each(|board| _ = black_box(work(black_box(board)))));
    });
}

fn main() {
    let criterion = &mut Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .sample_size(10)
        .configure_from_args();
    for (name, make) in PUZZLES {
        each(criterion, ["variant solve", name], make, |board| board.solve().unwrap());
    }
    let unique: Make = |rng| killer(3, rng);
    let open: Make = |rng| {
        let mut board = killer(3, rng);
        (0..8).for_each(|_| drop(board.remove_rule(0)));
        board
    };
    let name = |question| ["variant killer", question];
    each(criterion, name("conflicts"), unique, Board::conflicts);
    each(criterion, name("spare clues"), unique, |it| Solver::new(it).spare_clues());
    each(criterion, name("count to 1000"), open, |it| it.count_solutions(1000));
    each(criterion, name("true candidates"), open, |it| Solver::new(it).true_candidates());
    criterion.final_summary();
}
