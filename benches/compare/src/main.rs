//! Times sudokit beside the `sudoku` crate and prints Markdown tables.
//!
//! Usage: `compare [FOLDER [CHART.svg]]`. Without a folder of puzzle sets, it generates its own.

#[path = "../../baseline/mod.rs"]
mod baseline;
mod chart;
mod race;
mod sets;

use std::error::Error;
use std::path::PathBuf;

use race::{Race, print_head, print_row};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sudokit::internals::InstructionSet;
use sudokit::{Board, Generator, Level, Order, Puzzle, Technique, UniformSolution};
use sudoku::Sudoku;

/// A power of two, and too many for a branch predictor to learn.
const BOARDS: usize = 4096;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1).map(PathBuf::from);
    let sets =
        arguments.next().map_or_else(|| Ok(sets::generate()), |folder| sets::read(&folder))?;
    let back_ends: Vec<&str> = InstructionSet::available().map(|(name, _)| name).collect();

    print_head(&[&["`solve`", "`sudoku`"], &back_ends[..]].concat());
    let mut rows = Vec::new();
    for (name, boards) in &sets {
        let times = solving(boards);
        print_row(name, &times);
        rows.push((name.as_str(), times));
    }
    if let Some(path) = arguments.next() {
        std::fs::write(path, chart::svg(&back_ends, &rows)?)?;
    }

    print_head(&[&["`count_solutions`", "`sudoku`"], &back_ends[..]].concat());
    for (name, boards) in sets::ambiguous() {
        print_row(&name, &counting(&boards));
    }

    print_head(
        &[&["`is_valid`", "Flag tables", "`Board::is_valid`"], &back_ends[..], &["Only reading"]]
            .concat(),
    );
    let (mut generator, thirty) = (Generator::new(0), Order::new().clues(30..=30));
    let puzzles = (0..BOARDS).map(|_| generator.search(&thirty)).collect::<Result<Vec<_>, _>>()?;
    print_row("Full grids", &validating(puzzles.iter().map(Puzzle::solution).collect()));
    print_row("30 clues", &validating(puzzles.iter().map(Puzzle::givens).collect()));

    print_head(&["Work", "`sudoku`", "sudokit"]);
    let puzzles: Vec<Puzzle> = Generator::new(0).take(BOARDS).collect();
    single_boards(&puzzles);
    generating(&puzzles);
    Ok(())
}

fn for_peer(board: Board) -> Sudoku {
    Sudoku::from_bytes(board.into()).expect("a board holds only 0 to 9")
}

fn solving(boards: &[Board]) -> Vec<f64> {
    let theirs: Vec<Sudoku> = boards.iter().copied().map(for_peer).collect();
    for (board, peer) in boards.iter().zip(&theirs) {
        assert_eq!(board.solve().ok().map(for_peer), peer.solution(), "{board}");
    }
    let mut race = Race::over(boards.len()).each(|index| theirs[index].solution());
    for (_, instructions) in InstructionSet::available() {
        race = race.each(move |index| instructions.solve(&boards[index]));
    }
    race.run()
}

/// Nanoseconds a solution.
fn counting(boards: &[Board]) -> Vec<f64> {
    let counts: Vec<u64> = boards.iter().map(|board| board.count_solutions(u64::MAX)).collect();
    let counts = &counts;
    let mut race = Race::over(boards.len()).rounds(3).each(|index| {
        let count = for_peer(boards[index]).solutions_count_up_to(usize::MAX);
        assert_eq!(count as u64, counts[index], "{}", boards[index]);
    });
    for (_, instructions) in InstructionSet::available() {
        race = race.each(move |index| {
            assert_eq!(instructions.count_solutions(&boards[index], u64::MAX).0, counts[index]);
        });
    }
    let mean = counts.iter().sum::<u64>() as f64 / boards.len() as f64;
    race.run().iter().map(|time| time / mean).collect()
}

fn validating(boards: Vec<Board>) -> Vec<f64> {
    let arrays: Vec<[u8; 81]> = boards.iter().map(|&board| board.into()).collect();
    let (arrays, boards) = (&arrays[..BOARDS], &boards[..BOARDS]);
    let mut race = Race::over(BOARDS * 100)
        .each(|index| baseline::flag_tables(&arrays[index % BOARDS]))
        .each(|index| boards[index % BOARDS].is_valid());
    for (_, instructions) in InstructionSet::available() {
        race = race.each(move |index| instructions.is_valid(&boards[index % BOARDS]));
    }
    race.each(|index| baseline::read_floor(&arrays[index % BOARDS])).run()
}

fn single_boards(puzzles: &[Puzzle]) {
    let lines: Vec<String> = puzzles.iter().map(Puzzle::to_string).collect();
    let race = Race::over(BOARDS * 50)
        .each(|index| Sudoku::from_str_line(&lines[index % BOARDS]))
        .each(|index| lines[index % BOARDS].parse::<Board>());
    print_row("Parse a line", &race.run());

    let race = Race::over(BOARDS)
        .each(|index| for_peer(puzzles[index].givens()).canonicalized())
        .each(|index| puzzles[index].givens().canonical());
    print_row("Canonical form of a puzzle", &race.run());

    let (mut generator, mut rng) = (Generator::new(0), Xoshiro256PlusPlus::seed_from_u64(0));
    let times = Race::over(BOARDS)
        .each(|_| Sudoku::generate_solved())
        .each(|_| generator.solved_board())
        .each(|_| rng.sample(UniformSolution))
        .run();
    print_row("Solved board", &[times[0], times[1]]);
    print_row("Uniform grid (the peer's is biased)", &[times[0], times[2]]);
}

/// The peer's time for a minimal puzzle is the yardstick for what it cannot do.
fn generating(puzzles: &[Puzzle]) {
    let mut names = vec!["Minimal puzzle".to_owned(), "Rating of a minimal puzzle *".to_owned()];
    let mut race = Race::over(1000)
        .each(|_| Sudoku::generate_with_symmetry(sudoku::Symmetry::None))
        .each(|index| Generator::new(1).puzzle_at(index as u64))
        .each(|index| puzzles[index].rating());
    for level in Level::ALL {
        names.push(format!("{level:?} puzzle *"));
        race = race.each(move |index| Generator::new(1).level(level).puzzle_at(index as u64));
    }
    let times = race.run();
    names.iter().zip(&times[1..]).for_each(|(name, &time)| print_row(name, &[times[0], time]));

    let order = Order::new().needs(Technique::XyWing);
    let race = Race::over(200)
        .each(|_| Sudoku::generate_with_symmetry(sudoku::Symmetry::None))
        .each(|index| Generator::new(1).search_at(index as u64, &order));
    print_row("Puzzle that needs an XY-Wing *", &race.run());
    println!("\n\\* Beside the peer's time to generate an ungraded minimal puzzle.");
}
