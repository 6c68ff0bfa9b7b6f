//! Makes a paperback, from children's 4x4 to killers: `cargo run --example book --features pdf`.

use std::error::Error;
use std::{env, fs};

use sudokit::book::{Book, Section};
use sudokit::{Generator, Level, Symmetry, variant};

const SEED: u64 = 2024;

fn variants(kind: &str, level: Level, count: u64) -> Result<Section, Box<dyn Error>> {
    let generator = variant::Generator::new(SEED, kind.parse()?).level(level);
    let puzzles: Result<Vec<_>, _> = (0..count).map(|nth| generator.puzzle_at(nth)).collect();
    Ok(Section::new(puzzles?))
}

fn classics(level: Level) -> Section {
    Section::new(Generator::new(SEED).level(level).symmetry(Symmetry::HalfTurn).take(8))
}

fn main() -> Result<(), Box<dyn Error>> {
    let first_steps = variants("4x4", Level::Easy, 6)?
        .heading("First Steps")
        .rules("Each row, column and box needs a 1, a 2, a 3 and a 4.")
        .per_page(6);
    let book = Book::new("The Long Way Up")
        .title_page("Sudoku from first steps to killers")
        .paper("6x9".parse()?)
        .section(first_steps)
        .section(variants("6x6", Level::Easy, 4)?)
        .sections([Level::Easy, Level::Medium, Level::Hard].map(classics))
        .section(variants("9x9 jigsaw", Level::Medium, 4)?)
        .section(variants("9x9 diagonal anti-knight", Level::Medium, 2)?.per_page(2))
        .section(variants("9x9 thermo", Level::Medium, 2)?.per_page(2))
        .section(variants("9x9 killer", Level::Hard, 4)?.per_page(1));

    let path = env::args().nth(1).unwrap_or("book.pdf".into());
    fs::write(&path, book.to_pdf()?)?;
    println!("wrote {path}");
    Ok(())
}
