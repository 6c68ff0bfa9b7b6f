//! Chains in Eureka notation.

use sudokit::Technique::*;
use sudokit::{Generator, Level, PencilMarks, Technique};

/// Whether a step of `technique` in the first Extreme puzzles is written as `text`.
fn is_written(technique: Technique, text: &str) -> bool {
    Generator::new(1).level(Level::Extreme).take(150).any(|puzzle| {
        let mut marks = PencilMarks::new(&puzzle.givens());
        puzzle.steps().any(|step| {
            let is_hard = step.technique() > Technique::HiddenTriple;
            let is_it = is_hard
                && puzzle.find(&marks, technique).any(|it| it.eureka().as_deref() == Some(text));
            marks.apply(&step);
            is_it
        })
    })
}

#[test]
fn chains_are_written_as_on_the_forums() {
    for (technique, text) in [
        (Skyscraper, "(5)r3c4 = r5c4 - r5c9 = r2c9 => r2c56<>5"),
        (XyWing, "(2=7)r2c2 - (7=8)r3c3 - (8=2)r3c8 => r2c8<>2"),
        (EmptyRectangle, "(6)r3c6 = r2c456 - r2c2 = r6c2 => r6c6<>6"),
        (WWing, "(1=5)r1c6 - r1c7 = r2c9 - (5=1)r2c1 => r1c1,r2c6<>1"),
        (Aic, "(5)r6c2 = (5-3)r6c1 = (3-1)r7c1 = r9c2 => r9c2<>5"),
        (AicRing, "(6)r8c5 = r2c5 - r1c6 = r4c6 - r4c8 = r8c8 - loop => r8c1<>6"),
        (AlsXz, "(7=3451)r5789c6 - (1=687)r5c89|r6c7 => r7c7<>7"),
    ] {
        assert!(is_written(technique, text), "{text}");
    }
}

#[test]
fn only_chains_have_a_notation() {
    for puzzle in Generator::new(2).level(Level::Extreme).take(50) {
        for step in puzzle.steps().filter(|step| step.technique() <= AlsChain) {
            let has_links = step.links().next().is_some() || !step.nodes().is_empty();
            let branches = matches!(step.technique(), XyzWing | SimpleColouring);
            assert_eq!(step.eureka().is_some(), has_links && !branches, "{step}");
        }
    }
}
