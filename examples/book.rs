//! Makes a paperback that is ready for a print shop: `cargo run --release --example book --features pdf`.

use std::error::Error;
use std::{env, fs};

use sudokit::book::{Book, Section};
use sudokit::variant::{Generator, Order};
use sudokit::{Level, Symmetry};

const SEED: u64 = 2024;

const COPYRIGHT: &str = "\
The Long Way Up
First edition

All rights reserved. No part of this book may be reproduced without the publisher's permission.
";

/// Puzzles of one kind and level, from the least work to the most.
fn section(kind: &str, level: Level, count: u64, order: Order) -> Result<Section, Box<dyn Error>> {
    let generator = Generator::new(SEED, kind.parse()?).level(level).symmetry(Symmetry::HalfTurn);
    let puzzles = (0..count).map(|index| generator.search_at(index, &order));
    Ok(Section::new(puzzles.collect::<Result<Vec<_>, _>>()?).sort_by_effort())
}

fn main() -> Result<(), Box<dyn Error>> {
    let book = Book::new("The Long Way Up")
        .title_page("Sudoku from first steps to samurai")
        .front(COPYRIGHT)
        .contents(true)
        .how_to_play(true)
        .paper("6x9".parse()?)
        // The two sides of the cover count as pages.
        .first_page(3)
        .bookmarks(false)
        .metadata(false)
        .section(
            section("9x9", Level::Easy, 40, Order::new().clues(38..=42))?.heading("First Steps"),
        )
        .section(section("9x9", Level::Medium, 40, Order::new())?)
        .section(section("9x9", Level::Hard, 40, Order::new().minimal())?)
        .section(section("9x9 killer", Level::Medium, 35, Order::new().clues(10..=14))?.per_page(2))
        .section(section("9x9 sandwich", Level::Hard, 30, Order::new())?.per_page(2))
        .section(section("9x9 samurai", Level::Medium, 15, Order::new())?.per_page(1));

    let path = env::args().nth(1).unwrap_or("book.pdf".into());
    fs::write(&path, book.to_pdf()?)?;
    println!("wrote {path}");
    Ok(())
}
