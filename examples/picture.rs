//! Draws a puzzle at the moment when it needs an XY-Wing, as in the README:
//!
//! ```sh
//! cargo run --example picture > docs/step.svg
//! ```

use std::collections::HashSet;

use sudokit::{Cell, Generator, Level, PencilMarks, Svg, Symmetry, Technique};

fn main() {
    for puzzle in Generator::new(7).level(Level::Expert).symmetry(Symmetry::HalfTurn) {
        let mut marks = PencilMarks::new(&puzzle.givens());
        while let [step] = puzzle.next_step(&marks).steps() {
            // A wing that spans three boxes is the easiest to follow.
            let boxes: HashSet<_> = step.cells().iter().map(Cell::box_index).collect();
            if step.technique() == Technique::XyWing && boxes.len() == 3 {
                print!("{}", Svg::new(&puzzle.givens()).marks(&marks).step(step));
                eprintln!("{step}");
                return;
            }
            marks.apply(step);
        }
    }
}
