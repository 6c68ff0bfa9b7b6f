//! Hunts for the board that takes the most guesses: a million random ones, then a hill climb from
//! the worst of those.
//!
//! Usage: `stalls [SEED [STEPS]]`.

use std::array;
use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus as Stream;
use rand::{Rng, RngExt, SeedableRng};
use sudokit::internals::InstructionSet;
use sudokit::{Board, Cell, Digit};

const RANDOM_BOARDS: usize = 1_000_000;
const CLIMBERS: usize = 10;

/// The guesses that one way of searching takes on a board.
type Work<'a> = &'a dyn Fn(InstructionSet, &Board) -> u64;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1).map(|argument| argument.parse::<u64>());
    let mut rng = Stream::seed_from_u64(arguments.next().unwrap_or(Ok(0))?);
    let steps = arguments.next().unwrap_or(Ok(100_000))?;
    let ranks: [u64; 81] = array::from_fn(|_| rng.next_u64());
    let searches: [(&str, Work); 3] = [
        ("solve, count_solutions", &|instructions, board| instructions.count_solutions(board, 2).1),
        ("solutions", &|instructions, board| instructions.first_solution(board, &[0; 81]).1),
        ("complete", &|instructions, board| instructions.first_solution(board, &ranks).1),
    ];
    let clue_counts = (10..=25).cycle().take(RANDOM_BOARDS);
    let boards: Vec<Board> = clue_counts.map(|clues| random_board(&mut rng, clues)).collect();
    for (name, work) in searches {
        // Reaching any solution of a sparse board takes many guesses, which would hide the slope
        // that leads to a long refutation. So the two kinds climb apart.
        for (kind, solutions) in [("solvable", 1), ("unsolvable", 0)] {
            let scored = |board: Board| match board.count_solutions(1) == solutions {
                true => (work(InstructionSet::best(), &board), board),
                false => (0, board),
            };
            let mut worst: Vec<_> = boards.iter().copied().map(scored).collect();
            worst.sort_by(|a, b| b.cmp(a));
            report(&format!("{name}, {kind}, at random"), worst[0], work);

            let climbed = worst[..CLIMBERS].iter().map(|&start| {
                (0..steps).fold(start, |top, _| {
                    let next = scored(neighbour(&mut rng, top.1));
                    if next.0 >= top.0 { next } else { top }
                })
            });
            report(&format!("{name}, {kind}, climbed"), climbed.max().unwrap_or(worst[0]), work);
        }
    }
    Ok(())
}

fn report(name: &str, (guesses, board): (u64, Board), work: Work) {
    print!("{name}: {guesses} guesses");
    for (back_end, instructions) in InstructionSet::available() {
        let time = |_| {
            let start = Instant::now();
            black_box(work(instructions, &board));
            start.elapsed()
        };
        print!(", {back_end} {:.0?}", (0..20).map(time).fold(Duration::MAX, Duration::min));
    }
    println!("\n  {board}");
}

fn random_board(rng: &mut Stream, clues: usize) -> Board {
    let mut board = Board::EMPTY;
    while board.clue_count() < clues {
        try_clue(rng, &mut board);
    }
    board
}

fn try_clue(rng: &mut Stream, board: &mut Board) {
    let (cell, digit) = (Cell::ALL[rng.random_range(0..81)], Digit::ALL[rng.random_range(0..9)]);
    if board.can_place(cell, digit) {
        board.set(cell, digit);
    }
}

/// The board with a few clues changed, or else an isomorph of it.
fn neighbour(rng: &mut Stream, board: Board) -> Board {
    let mut changed = board;
    for _ in 0..rng.random_range(1..4) {
        let filled = changed.filled();
        if let Some(cell) = filled.iter().nth(rng.random_range(0..=2 * filled.len())) {
            changed.clear(cell);
        }
        if rng.random() {
            try_clue(rng, &mut changed);
        }
    }
    if changed == board { board.transformed(&rng.random()) } else { changed }
}
