//! The boards to solve and to count.

use std::error::Error;
use std::fs;
use std::path::Path;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sudokit::{Board, Cell, Generator, Level, Puzzle};

/// Longer files are thinned evenly to about this many boards.
const MOST_BOARDS: usize = 10_000;

pub type Sets = Vec<(String, Vec<Board>)>;

/// Each `.txt` file of `folder`, one board a line. Published sets are often in a canonical form,
/// which flatters some solvers, so each board gets a random isomorphism.
pub fn read(folder: &Path) -> Result<Sets, Box<dyn Error>> {
    let mut paths: Vec<_> = fs::read_dir(folder)?
        .map(|entry| entry.map(|entry| entry.path()))
        .collect::<Result<_, _>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let read_set = |path: &Path| {
        let text = fs::read_to_string(path)?;
        let mut boards = Vec::new();
        for (index, line) in
            text.lines().enumerate().step_by(text.lines().count() / MOST_BOARDS + 1)
        {
            let board: Board = line
                .parse()
                .map_err(|error| format!("{}:{}: {error}", path.display(), index + 1))?;
            boards.push(board.transformed(&rng.random()));
        }
        Ok((path.file_stem().unwrap_or_default().display().to_string(), boards))
    };
    paths.iter().map(|path| path.as_path()).map(read_set).collect()
}

pub fn generate() -> Sets {
    let set = |generator: Generator| generator.take(MOST_BOARDS).map(Board::from).collect();
    let mut ambiguous: Vec<Board> = set(Generator::new(0));
    for board in &mut ambiguous {
        board.filled().iter().take(1).for_each(|cell| board.clear(cell));
    }
    vec![
        ("easy".into(), set(Generator::new(1).level(Level::Easy))),
        ("minimal".into(), set(Generator::new(1))),
        ("extreme".into(), set(Generator::new(1).level(Level::Extreme))),
        ("ambiguous".into(), ambiguous),
    ]
}

/// Boards with many solutions, by the power of ten that their number reaches.
pub fn ambiguous() -> Sets {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut set = |power: u32, size: usize, start: fn(Puzzle) -> Board| {
        let least = 10u64.pow(power);
        let thin = |mut board: Board| {
            while board.count_solutions(least) < least {
                board.clear(Cell::ALL[rng.random_range(0..81)]);
            }
            board.transformed(&rng.random())
        };
        let boards = Generator::new(power.into()).map(start).map(thin);
        boards.filter(|board| board.count_solutions(10 * least) < 10 * least).take(size).collect()
    };
    let without_a_band = |puzzle: Puzzle| {
        let mut board = puzzle.solution();
        Cell::ALL[..27].iter().for_each(|&cell| board.clear(cell));
        board
    };
    let mut sets = Sets::new();
    for (power, size) in [(2, 100), (3, 100), (4, 20), (5, 6), (6, 2)] {
        sets.push((format!("10^{power} to 10^{}", power + 1), set(power, size, Board::from)));
    }
    for (power, size) in [(2, 100), (3, 20), (4, 20)] {
        let name = format!("10^{power} to 10^{}, one band empty", power + 1);
        sets.push((name, set(power, size, without_a_band)));
    }
    sets
}
