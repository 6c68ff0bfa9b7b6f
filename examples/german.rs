//! Hints in German, in stages. All the German is in `german.txt`.

use sudokit::{Generator, Language, Level, Stage};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let german: Language = include_str!("german.txt").parse()?;
    let puzzle = Generator::new(42).level(Level::Extreme).generate();
    println!("{puzzle:#}");
    for step in puzzle.steps().filter(|step| step.placement().is_none()) {
        println!();
        for stage in Stage::ALL {
            println!("{}.", step.cue(stage, &german));
        }
    }
    Ok(())
}
