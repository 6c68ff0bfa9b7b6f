//! Checks a board, solves it, and generates a puzzle from a seed.

use sudokit::{Board, Generator, Level, Symmetry};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let board: Board = line.parse()?;
    println!("{board}\nvalid: {}\n{}\n", board.is_valid(), board.solve()?);

    let mut generator = Generator::new(42).level(Level::Hard).symmetry(Symmetry::HalfTurn);
    let puzzle = generator.generate();
    println!(
        "Seed {} gives this {} puzzle everywhere:\n\n{puzzle:#}",
        generator.seed(),
        puzzle.level()
    );
    Ok(())
}
