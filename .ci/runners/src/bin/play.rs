//! Firmware that generates a puzzle, and explains and draws each step of it.
#![no_std]
#![no_main]

use core::fmt::Write;
use core::hint::black_box;

use sudokit::{Generator, Level, PencilMarks, Svg};

runners::firmware!({
    let puzzle = Generator::new(black_box(1)).level(Level::Expert).generate();
    let mut marks = PencilMarks::new(&puzzle.givens());
    while let [step] = puzzle.next_step(&marks).steps() {
        let picture = Svg::new(&puzzle.givens()).marks(&marks).step(step);
        write!(runners::Screen, "{step}{picture}").unwrap();
        marks.apply(step);
    }
    assert!(marks.board().is_solved());
});
